# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: <my>
courtesies: пожалуйста, пж, плиз, спасибо
fillers: >-
  панда, привет, эй, я, мне, меня, у меня, ты, а, же, ну, можно, можешь, скажи, подскажи, вообще, сейчас
question-openers: как, где, куда, почему

lists:
  my: мой, моя, моё, мои, мою, моего, моей, моему, моим, моих, свой, свои, своё, свою
  how: как
  make: сделать, делать, делается, делают, создать, собрать, изготовить, <craft>
  craft: скрафтить, крафтить, крафтится, крафтятся
  recipe: рецепт, крафт
  need: что нужно для, что надо для, что нужно чтобы, из чего сделать, из чего делается, из чего крафтится
  what-is: что такое, расскажи про, расскажи о
  obtain: где найти, где взять, где добыть, где искать, как получить, как добыть, как найти
  where: где, куда
  stored: положил, оставил, сложил, спрятал, убрал, лежит, лежат, хранится, хранятся
  which-chest: в каком сундуке, в какой бочке
  died: я умер, я умерла, я погиб, я погибла, умер, погиб
  why: как, почему, когда, от чего
  last-death: кто меня убил, что меня убило, последняя смерть, место смерти, точка смерти, координаты смерти
  deaths: мои смерти, мои последние смерти, список смертей, история смертей
  lead: >-
    веди, отведи, проведи, приведи, отвести, проводи, покажи дорогу, покажи путь, как добраться, как дойти,
    как вернуться, как попасть, маршрут
  to: к, до, в, на, обратно, назад
  remains: месту смерти, точке смерти, моим вещам, вещам, трупу
  stop-guiding: хватит вести, останови навигацию, выключи навигацию, отмени маршрут, я пришёл, я пришла
  far: как далеко, далеко ли, в какой стороне, координаты
  save: сохрани, сохранить, запомни, запомнить, отметь, отметить, установи
  spot: здесь, тут, это, это место, эту точку, место, точку, эту позицию
  as: как, под названием, под именем
  home: дом
  this-is-home: это мой дом, здесь мой дом, тут мой дом, я живу здесь
  places: =места, =мест, =точки, =точек, =метки, =меток
  quiet: >-
    замолчи, помолчи, молчи, заткнись, хватит советов, хватит подсказок, выключи подсказки, отключи подсказки,
    выключи советы, не надо подсказок, не мешай
  resume: снова говорить, говори снова, включи подсказки, включи советы, верни подсказки
  help-word: помощь, справка
  help: что ты умеешь, что умеешь, что ты можешь, кто ты, как тобой пользоваться, что можно спросить
  remind: напомни, таймер, напоминание
  show: покажи, список, какие, все, есть, сохранённые, сохранил

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, для, какой, покажи, дай

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, есть, найти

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
    with: <where>, в последний раз, последний раз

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
    with: <where>, <far>, находится, до, отсюда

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
    with: через, на, что, о, про, мне, поставь
    unless: каждые, каждый, каждую, назад, отмени, удали, убери, сколько
    not-after: не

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
