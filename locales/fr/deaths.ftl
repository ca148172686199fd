## Earlier deaths

death-earlier = Tu as perdu la vie { $when } : { $way }.
death-entry = { $number }. { $when } : { $way }.
death-unknown =
    { $count ->
        [one] Je ne me souviens que d'une mort. Utilise /panda death 1.
       *[other] Je me souviens de { $count } morts. Choisis un numéro de 1 à { $count }.
    }
death-forgotten = Je ne me souviens plus de cette mort. /panda death list montre celles dont je me souviens.
death-spot-earlier = Lieu d'une mort passée
guess-deaths = [Tes dernières morts]

## What was carried

button-carried = [Objets]
death-carried = Tu avais sur toi : { $items }
death-carried-nothing = Tu n'avais rien sur toi.
death-carried-unknown = Je n'ai pas pu voir ce que tu avais sur toi.
death-carried-partial = Il y en avait peut-être plus : je ne voyais pas toutes les cases.
death-vanished = Objets non lâchés à cause de la Malédiction de disparition : { $items }
death-items-kept = Tu as tout gardé, ou presque.

## What became of it

items-timer-estimate = C'est une estimation : les objets ne vieillissent que si la zone est chargée, et je ne compte que ton temps à proximité.
items-void = Si tu as perdu des objets, le vide les a détruits.
items-lava = La lave brûle presque tous les objets lâchés.
items-lava-but-netherite = La lave brûle presque tous les objets lâchés, sauf la Netherite.
items-fireproof-last =
    { $count ->
        [one] Ceci devrait rester encore environ { $count } minute : { $items }.
       *[other] Ceci devrait rester encore environ { $count } minutes : { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Objets perdus éventuels : { $way }
notice-items-lava = Objets éventuels tombés dans la lave : { $way }
notice-items-void = Le vide a détruit tout objet lâché.
