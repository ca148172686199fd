# The sentences that Panda understands with no model. docs/understanding.md describes the format.

spellings: { q: que, dnd: donde }
articles: el, la, los, las, un, una, unos, unas, de, del, <my>
courtesies: por favor, porfa, gracias
fillers: panda, hola, oye, yo, me, se, es, está, están, puedo, puedes, puede, dime, sabes, ahora, ya
question-openers: dónde, cuál, por qué

lists:
  my: mi, mis
  how: cómo
  make: hago, hace, hacen, hacer, crear, creo, crea, <craft>
  craft: fabricar, fabrico, fabrica, fabrican, craftear, crafteo, craftea
  recipe: receta, ingredientes
  need: qué necesito para, qué se necesita para, qué hace falta para, con qué se hace
  what-is: qué es, qué son, información sobre
  obtain: >-
    dónde encuentro, dónde encontrar, dónde puedo encontrar, dónde consigo, dónde hay, cómo consigo,
    cómo conseguir, cómo se consigue
  where: dónde, adónde
  stored: guardé, dejé, puse, metí, he guardado, he dejado
  which-chest: en qué cofre, qué cofre, en qué barril
  died: morí, he muerto
  why: cómo, por qué, cuándo, de qué
  last-death: qué me mató, quién me mató, qué me ha matado, mi última muerte, lugar de mi muerte
  deaths: =muertes
  lead: >-
    llévame, guíame, llevarme, guiarme, cómo llego, cómo llegar, cómo vuelvo, cómo voy, muéstrame el camino,
    ruta
  to: a, al, hacia, hasta, de vuelta
  remains: mi muerte, mi última muerte, mi cuerpo, mis cosas, mis objetos, donde morí
  stop-guiding: deja de guiarme, para la guía, cancela la ruta, detén la guía, ya llegué, he llegado
  far: a qué distancia, qué tan lejos, en qué dirección, coordenadas
  save: guarda, guardar, marca, marcar, recuerda, establece
  spot: aquí, esto, este lugar, este sitio, este punto, esta posición, esta ubicación, mi posición
  as: como, con el nombre, con el nombre de
  home: casa, hogar, home
  this-is-home: esta es mi casa, aquí es mi casa, vivo aquí
  places: =lugares, =sitios, =ubicaciones
  quiet: >-
    cállate, silencio, deja de hablar, no más consejos, desactiva los consejos, no quiero consejos,
    déjame en paz, no me molestes
  resume: vuelve a hablar, volver a hablar, habla de nuevo, activa los consejos, reactiva los consejos
  help-word: ayuda
  help: qué puedes hacer, qué sabes hacer, quién eres, cómo funcionas, qué puedo preguntar
  remind: recuérdame, avísame, temporizador, recordatorio
  show: muestra, muéstrame, lista, ver, cuáles, son, qué, todos, tengo, guardados, guardadas, últimas

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, para, cuál, dame, muéstrame

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, tengo, tiene, hay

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
    with: <show>

  - name: death
    plain: |
      <where>|<why> + <died>
      <last-death>
    with: <where>, la última vez, fue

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
    with: <where>, <far>, queda, aquí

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
    with: en, dentro de, que, de, para, pon, un
    unless: cada, cancela, borra, elimina, quita, cuánto
    not-after: >-
      no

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
