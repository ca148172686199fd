# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: le, la, les, l, un, une, des, du, de, d, <my>
courtesies: stp, svp, s il te plaît, s il vous plaît, merci
fillers: >-
  panda, salut, je, j, me, m, moi, on, tu, il, se, c, est, sont, suis, est ce que, est ce qu, peux, peut, puis,
  dois, déjà, dis moi
question-openers: comment, où, pourquoi, quel, quelle

lists:
  my: mon, ma, mes
  how: comment
  make: faire, fais, fait, créer, construire, <craft>
  craft: fabriquer, fabrique, crafter, craft
  recipe: recette, ingrédients
  need: >-
    que faut il pour, qu est ce qu il faut pour, il faut quoi pour, il me faut quoi pour,
    de quoi ai je besoin pour
  what-is: c est quoi, qu est ce que, qu est ce qu, infos sur
  obtain: >-
    où trouver, où trouve t on, où est ce que je trouve, où je trouve, comment obtenir, comment trouver,
    comment avoir
  where: où
  stored: rangé, mis, stocké, laissé
  which-chest: dans quel coffre, quel coffre, dans quel tonneau
  died: suis mort, suis je mort
  why: comment, pourquoi, quand, de quoi
  last-death: qui m a tué, qu est ce qui m a tué, ma dernière mort, lieu de ma mort, point de mort
  deaths: mes morts, mes dernières morts, liste des morts, historique des morts
  lead: >-
    guide moi, emmène moi, amène moi, ramène moi, conduis moi, me guider, m emmener, me ramener,
    montre moi le chemin, comment aller, comment rentrer, comment retourner, itinéraire
  to: à, au, aux, vers, jusqu à, jusqu au, pour
  remains: ma mort, ma dernière mort, mon corps, mes affaires, mon stuff, lieu de ma mort
  stop-guiding: arrête de me guider, arrête le guidage, stop guidage, annule le guidage, je suis arrivé
  far: à quelle distance, dans quelle direction, coordonnées
  save: enregistre, enregistrer, sauvegarde, sauvegarder, retiens, marque, mémorise, définis
  spot: ici, cet endroit, ce lieu, cette position, ma position, ce point
  as: comme, sous le nom, sous le nom de, en tant que
  home: maison, chez moi, home
  this-is-home: c est ma maison, ici c est chez moi, j habite ici
  places: =lieux, =endroits, =repères, points de repère
  quiet: >-
    tais toi, silence, arrête de parler, arrête les conseils, désactive les conseils, pas de conseils,
    laisse moi tranquille, ne me dérange pas
  resume: >-
    reparler, parler à nouveau, réactive les conseils, active les conseils, remets les conseils,
    reprends les conseils
  help-word: aide
  help: >-
    que peux tu faire, que sais tu faire, qu est ce que tu sais faire, qu est ce que tu peux faire,
    tu sais faire quoi, tu peux faire quoi, qui es tu
  remind: rappelle moi, préviens moi, minuteur, rappel
  show: montre, liste, affiche, quels, tous, enregistrés, sauvegardés, ai

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, pour, quelle, quoi, montre, donne

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, ai, trouve, trouvent, trouver, contient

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
    with: <where>, la dernière fois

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
    with: <where>, <far>, trouve, ici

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
    with: dans, de, d, pour, que, mets, un
    unless: toutes les, chaque, il y a, annule, supprime, arrête, combien, pas
    not-after: ne, pas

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
