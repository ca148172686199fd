# The words by which Panda checks what a model writes. The format is that of vocabulary.yml.
words:
  # Each of these in a request may join one more step to it: "go to spawn and then home".
  step-joiners: [and then, and, then, after, afterwards, before, also, both, followed by]
