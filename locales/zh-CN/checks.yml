# ../en/checks.yml explains each list.
words:
  step-joiners: [然后再, 然后, 再, 接着, 之后, 并且, 并, 和, 顺便]
