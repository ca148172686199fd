name: Korean
morphology:
  verb_last: true
