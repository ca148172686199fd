name: French
morphology:
  plain_letters: àa âa çc ée èe êe ëe îi ïi ôo ùu ûu œoe
  endings: s x e es
  elisions: c d j l m n s t qu jusqu
