name: Brazilian Portuguese
morphology:
  plain_letters: áa àa âa ãa çc ée êe íi óo ôo õo úu
  endings: s e es
