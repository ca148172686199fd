# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: <my>
courtesies: proszę, dzięki, dziękuję
fillers: >-
  panda, hej, cześć, ja, mi, mnie, się, jest, są, a, no, czy, mogę, można, możesz, powiedz, teraz, właściwie
question-openers: gdzie, dlaczego

lists:
  my: mój, moja, moje, mojego, mojej, moich, moim, swoje, swój
  how: jak
  make: zrobić, robi, robić, zrobię, stworzyć, zbudować, <craft>
  craft: wytworzyć, scraftować, skraftować, craftować, wycraftować
  recipe: przepis, receptura, crafting
  need: >-
    czego potrzebuję do, czego potrzeba do, co potrzeba do, co jest potrzebne do, z czego zrobić,
    z czego się robi
  what-is: co to, co to jest, czym jest, opowiedz o
  obtain: gdzie znaleźć, gdzie znajdę, gdzie szukać, jak zdobyć, jak znaleźć, skąd wziąć
  where: gdzie
  stored: schowałem, schowałam, zostawiłem, zostawiłam, włożyłem, włożyłam, położyłem, położyłam, trzymam
  which-chest: w której skrzyni, w jakiej skrzyni, w której skrzynce, w której beczce
  died: zginąłem, zginęłam, umarłem, umarłam
  why: jak, dlaczego, czemu, kiedy, od czego
  last-death: co mnie zabiło, kto mnie zabił, ostatnia śmierć, miejsce śmierci
  deaths: moje śmierci, moje zgony, lista śmierci, historia śmierci
  lead: >-
    prowadź, zaprowadź, poprowadź, doprowadź, zaprowadzić, nawiguj, pokaż drogę, jak dojść, jak dotrzeć,
    jak wrócić
  to: do, na, z powrotem
  remains: miejsca śmierci, moich rzeczy, moich przedmiotów, mojego ciała
  stop-guiding: >-
    przestań prowadzić, przestań mnie prowadzić, wyłącz nawigację, zatrzymaj nawigację, dotarłem, dotarłam
  far: jak daleko, w którą stronę, współrzędne, kordy
  save: zapisz, zapisać, zapamiętaj, oznacz, ustaw
  spot: tu, tutaj, to, to miejsce, ten punkt, tę pozycję
  as: jako, pod nazwą
  home: dom
  this-is-home: to mój dom, to jest mój dom, tu jest mój dom, tu mieszkam
  places: =miejsca, =miejsc, =punkty, =lokalizacje
  quiet: >-
    bądź cicho, cicho, zamknij się, przestań mówić, przestań gadać, wyłącz podpowiedzi, wyłącz porady,
    wyłącz wskazówki, nie chcę podpowiedzi, nie przeszkadzaj
  resume: znowu mówić, mów znowu, włącz podpowiedzi, włącz porady, włącz wskazówki
  help-word: pomoc
  help: co potrafisz, co umiesz, co możesz zrobić, kim jesteś, jak działasz
  remind: przypomnij, minutnik, przypomnienie
  show: pokaż, lista, wypisz, jakie, wszystkie, mam, zapisane

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, na, jaki, pokaż, podaj

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, mam, leży, leżą, znajdę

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
    with: <where>, ostatnio, ostatni raz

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
    with: <where>, <far>, do, stąd, znajduje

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
    with: za, na, o, że, żeby, mi, ustaw
    unless: co, temu, anuluj, usuń, ile
    not-after: nie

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
