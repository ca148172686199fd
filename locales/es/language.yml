name: Spanish
# The game's codes for its dialects and older forms.
also_serves: [esan]
morphology:
  plain_letters: áa ée íi óo úu üu ñn
  endings: s e es
