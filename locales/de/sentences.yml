# The sentences that Panda understands with no model. docs/understanding.md describes the format.

spellings: { fuer: für, fuehr: führ, fuehre: führe }
articles: der, die, das, den, dem, des, ein, eine, einen, einem, einer, <my>
courtesies: bitte, danke
fillers: >-
  panda, hey, hallo, ich, mir, mich, man, du, ist, sind, bin, es, kann, kannst, muss, denn, mal, eigentlich,
  nochmal, jetzt, gerade, sag, sag mir, weißt du
question-openers: wie, wo, was, warum, wohin

lists:
  my: mein, meine, meinen, meinem, meiner
  how: wie
  make: mache, mach, macht, machen, baue, bau, baut, bauen, stelle, stellt, herstellen, hergestellt, gemacht
  craft: crafte, craftet, craften, herstellen
  recipe: rezept, craftingrezept, bauanleitung, zutaten
  need: was brauche ich für, was brauch ich für, was braucht man für, woraus besteht, woraus macht man
  what-is: was ist, was sind, infos zu, infos über
  obtain: >-
    wo finde ich, wo findet man, wo gibt es, wo gibts, wie bekomme ich, wie bekommt man, woher bekomme ich,
    woher bekommt man, wie finde ich
  where: wo, wohin
  stored: gelagert, hingelegt, verstaut, gelassen, hingetan, aufbewahrt
  which-chest: in welcher truhe, in welcher kiste, welche truhe, welche kiste, in welchem fass
  died: gestorben, starb, draufgegangen
  why: wie, warum, wieso, woran, wann
  last-death: >-
    was hat mich getötet, wer hat mich getötet, mein letzter tod, letzter tod, todespunkt, todesort,
    todesursache
  deaths: =tode, todesliste, wo bin ich überall gestorben
  lead: >-
    bring mich, bringe mich, führ mich, führe mich, leite mich, navigiere, navigier, zeig mir den weg, weg nach,
    weg zu, weg zur, weg zum, wie komme ich, wie komm ich, mich führen, mich bringen
  to: zu, zum, zur, nach, zurück, bis, führen, bringen
  remains: todespunkt, todesort, meinen sachen, meinen items, meinem tod, meiner leiche
  stop-guiding: >-
    navigation stoppen, navigation beenden, navigation aus, stopp die navigation, beende die navigation,
    hör auf mich zu führen, ich bin angekommen
  far: wie weit, in welcher richtung, koordinaten
  save: speichere, speicher, speichern, merk dir, merke dir, markiere, markieren, setze, setz
  spot: hier, das hier, diesen ort, den ort, diese stelle, diesen platz, diese position, meine position
  as: als, unter dem namen
  home: zuhause, zu hause, heim, home
  this-is-home: hier ist mein zuhause, das ist mein zuhause, hier wohne ich
  places: =orte, =wegpunkte, was habe ich gespeichert
  quiet: >-
    sei still, sei leise, sei ruhig, halt die klappe, keine tipps, keine tipps mehr, tipps aus,
    tipps ausschalten, schalte die tipps aus, hör auf zu reden, lass mich in ruhe, nerv nicht
  resume: >-
    tipps an, tipps wieder an, tipps einschalten, schalte die tipps wieder ein, wieder reden, rede wieder,
    sprich wieder, gib mir wieder tipps
  help-word: hilfe, menü
  help: >-
    was kannst du, was kannst du alles, was kannst du tun, wer bist du, wie funktionierst du,
    was kann ich fragen
  remind: erinnere mich, erinner mich, timer, wecker
  show: zeig, zeige, liste, alle, welche, habe, hab, gespeichert, gespeicherten, gespeicherte, letzten, auf

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, her, für, von, zum, wird, geht, was ist, zeig, zeige

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, habe, hab, hat, liegt, liegen, finde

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
    with: <where>, zuletzt, eben, war, liegt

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
    with: <where>, <far>, liegt, weg, entfernt, von, bis, zu, zum, zur, hier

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
    with: in, an, ans, daran, dass, für, auf, stell, stelle, einen
    unless: alle, jede, jeden, vor, lösche, löschen, abbrechen, stopp, wie lange, nicht
    not-after: nicht, kein, keinen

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
