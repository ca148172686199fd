name: German
# The game's codes for its dialects and older forms.
also_serves: [bar, fra_de, ksh, nds_de, swg, sxu]
morphology:
  plain_letters: äa öo üu ßss
  endings: e n s en er es em ern
