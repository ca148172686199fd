# The sentences that Panda understands with no model. docs/understanding.md describes the format.

spellings: { vc: você, q: que, pq: porque }
articles: o, a, os, as, um, uma, de, do, da, dos, das, <my>
courtesies: por favor, pfv, obrigado, obrigada, valeu
fillers: panda, oi, ei, eu, me, se, você, é, é que, está, estão, tá, posso, pode, me diz, sabe, agora, mesmo
question-openers: onde, cadê, qual, por que

lists:
  my: meu, minha, meus, minhas
  how: como
  make: faço, faz, fazer, criar, crio, cria, <craft>
  craft: fabricar, fabrico, fabrica, craftar, crafto, crafta
  recipe: receita, ingredientes
  need: >-
    o que preciso para, o que eu preciso para, o que preciso pra, o que eu preciso pra, o que precisa para,
    o que precisa pra, do que é feito
  what-is: o que é, o que são, informações sobre
  obtain: >-
    onde encontro, onde eu encontro, onde acho, onde eu acho, onde encontrar, onde achar, como consigo,
    como conseguir
  where: onde, cadê, aonde
  stored: guardei, deixei, coloquei
  which-chest: em qual baú, em que baú, qual baú, em qual barril
  died: morri
  why: como, por que, porque, quando, do que
  last-death: o que me matou, quem me matou, minha última morte, local da minha morte
  deaths: =mortes
  lead: >-
    me leva, me leve, me levar, leve me, me guia, me guie, me guiar, guie me, como chego, como chegar,
    como volto, como eu volto, como eu chego, mostra o caminho, rota
  to: para, pra, pro, até, ao, em, na, no, de volta
  remains: minha morte, minha última morte, meu corpo, minhas coisas, meus itens, onde morri, onde eu morri
  stop-guiding: pare de me guiar, para de me guiar, cancela a rota, parar navegação, cheguei
  far: a que distância, qual a distância, em que direção, coordenadas
  save: salva, salve, salvar, marca, marque, marcar, guarda, guarde, defina
  spot: aqui, este lugar, esse lugar, este local, esse local, esta posição, essa posição, minha posição
  as: como, com o nome, com o nome de
  home: casa, lar, home
  this-is-home: aqui é minha casa, aqui é a minha casa, esta é minha casa, moro aqui
  places: =lugares, =locais
  quiet: >-
    fica quieto, fique quieto, cala a boca, silêncio, pare de falar, para de falar, chega de dicas, sem dicas,
    desativa as dicas, desative as dicas, não quero dicas
  resume: voltar a falar, volte a falar, falar de novo, ativa as dicas, ative as dicas, reative as dicas
  help-word: ajuda
  help: o que você faz, o que você pode fazer, o que você sabe fazer, quem é você, como você funciona
  remind: me lembra, me lembre, lembre me, me avisa, me avise, lembrete
  show: mostra, mostre, lista, liste, ver, quais, são, todos, tenho, salvos, salvei, últimas

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, para, pra, qual, mostra, mostre

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, tem, tenho, fica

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
      [<my>] últimas =mortes
    with: <show>

  - name: death
    plain: |
      <where>|<why> + <died>
      <last-death>
    with: <where>, pela última vez, foi, foi que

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
    with: <where>, <far>, fica, daqui, até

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
    with: em, daqui a, daqui, de, que, para, pra, um
    unless: cada, cancela, cancele, apaga, apague, remova, quanto
    not-after: não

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
