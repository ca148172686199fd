name: Russian
# The game's codes for its dialects and older forms.
also_serves: [rpr]
morphology:
  plain_letters: ёе
  endings: а я у ю ы и е о ь й ом ем ой ей ью ов ев ам ям ах ях ами ями ый ий ая яя ое ее ые ие ую юю ого
    его ому ему ым им ых их ыми ими ья ье ьи
