# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: il, lo, la, i, gli, le, l, un, uno, una, di, d, del, dello, della, dell, dei, degli, delle, <my>
courtesies: per favore, per piacere, grazie
fillers: panda, ciao, ehi, io, mi, si, è, sono, posso, puoi, può, dimmi, sai, adesso
question-openers: dove, dov, perché

lists:
  my: mio, mia, miei, mie
  how: come
  make: faccio, fa, fanno, fare, creo, creare, costruire, costruisco, costruisce, <craft>
  craft: fabbricare, fabbrico, craftare, crafto
  recipe: ricetta, ingredienti
  need: cosa serve per, cosa mi serve per, che serve per, di cosa ho bisogno per
  what-is: cos è, che cos è, cosa sono, informazioni su
  obtain: >-
    dove trovo, dove trovare, dove posso trovare, dove si trovano, come ottengo, come ottenere, come si ottiene
  where: dove, dov
  stored: ho messo, ho lasciato, ho riposto, ho conservato
  which-chest: in quale baule, in che baule, quale baule, in quale cassa, in quale barile
  died: sono morto
  why: come, perché, quando
  last-death: cosa mi ha ucciso, chi mi ha ucciso, ultima morte, luogo della mia morte
  deaths: =morti
  lead: >-
    portami, guidami, riportami, accompagnami, portarmi, guidarmi, come arrivo, come torno, come vado,
    mostrami la strada
  to: a, al, alla, all, ai, alle, verso, fino, da, dalle, dai, in
  remains: mia morte, mio corpo, mie cose, miei oggetti, dove sono morto
  stop-guiding: smetti di guidarmi, ferma la guida, annulla il percorso, sono arrivato
  far: quanto dista, quanto è lontana, in che direzione, coordinate
  save: salva, salvare, segna, ricorda, memorizza, imposta
  spot: qui, questo posto, questo luogo, questo punto, questa posizione, mia posizione
  as: come, con il nome, col nome
  home: casa, home
  this-is-home: questa è casa mia, questa è la mia casa, abito qui
  places: =luoghi, =posti, =posizioni
  quiet: >-
    stai zitto, zitto, silenzio, smetti di parlare, basta consigli, basta suggerimenti, niente consigli,
    disattiva i consigli, lasciami in pace
  resume: parlare di nuovo, parla di nuovo, torna a parlare, attiva i consigli, riattiva i consigli
  help-word: aiuto
  help: cosa sai fare, cosa puoi fare, che cosa sai fare, che cosa puoi fare, chi sei, come funzioni
  remind: ricordami, avvisami, promemoria
  show: mostra, mostrami, elenca, lista, elenco, quali, tutti, ho, salvati, ultime

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, per, a, qual, mostrami, dammi

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, ho, c è, trovo, trovano

  - name: about
    exact: |
      {thing}
    plain: |
      <what-is> {thing}
      <obtain> + {thing}
    unless: <my>

  - name: deaths
    plain: |
      <deaths>
      ultime =morti
    with: <show>

  - name: death
    plain: |
      <where>|<why> + <died>
      <last-death>
    with: <where>, ultima volta

  - name: guide-death
    plain: |
      <lead> + <remains>
    with: <to>

  - name: guide
    plain: |
      <lead> + {place}
    with: <to>

  - name: guide-stop
    plain: |
      <stop-guiding>

  - name: locate
    exact: |
      {place}
    plain: |
      <where>|<far> + {place}
    with: <where>, <far>, trova, da qui

  - name: save-home
    plain: |
      <save> + <spot> + <as> <home>
      <save> + <as> <home>
      <save> <home>
      <this-is-home>
    with: <spot>
    unless: '{number}'

  - name: save-place
    plain: |
      <save> + <spot> + <as> + {text}
      <save> + <as> + {text}

  - name: places
    plain: |
      <places>
    with: <show>

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: tra, fra, di, che, per, un
    unless: ogni, annulla, cancella, elimina, quanto
    not-after: non

  - name: quiet
    plain: |
      <quiet>

  - name: resume
    plain: |
      <resume>

  - name: help
    exact: |
      <help-word>
    plain: |
      <help>
