name: Italian
morphology:
  plain_letters: àa èe ée ìi òo ùu
  endings: a e i o ia ie io he hi
  elisions: l d c un all dall dell nell sull quest dov cos com
