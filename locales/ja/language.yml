name: Japanese
morphology:
  verb_last: true
