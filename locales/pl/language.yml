name: Polish
morphology:
  plain_letters: ąa ćc ęe łl ńn óo śs źz żz
  endings: a e i o u y em om ow ach ami ia ie iu ii iem iom iach iami ego emu ej ym im ych ich ymi imi iego
    iej
