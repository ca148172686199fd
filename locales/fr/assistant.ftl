## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = aucune info

## Basics

greeting = Salut, je suis Panda, l'assistant de ce serveur. Essaie /panda help, ou /panda quiet pour me faire taire. { $model }
model-on = Un modèle d'IA externe reçoit tes questions et des infos sur ta partie.
model-off = Aucun modèle d'IA externe n'est utilisé.
no-permission = Tu n'as pas la permission d'utiliser Panda.
log-in-first = Identifie-toi d'abord sur le serveur. Si c'est déjà fait, Panda n'a pas reconnu le message du serveur : préviens un admin.
too-long =
    { $limit ->
        [one] C'est trop long pour moi. Pas plus de { $limit } caractère, s'il te plaît.
       *[other] C'est trop long pour moi. Pas plus de { $limit } caractères, s'il te plaît.
    }
perception-off = Ce serveur ne me laisse ni observer le jeu ni retenir des lieux.
task-failed = Il y a eu un problème, et je n'ai pas pu trouver la réponse.

## Help

help =
    Tape /panda suivi de ta question, ou utilise :
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = ce que je sais
help-gear = ton équipement, ton inventaire et ta santé
help-here = où tu es et ce que tu vois
help-quiet = couper ou remettre les conseils
help-places = tes lieux
help-deaths = les lieux de tes morts et ce que tu portais
help-guidance = une flèche à suivre, aussi vers X Z ou X Y Z
help-goals = suivre un objectif
help-recipes = comment fabriquer des objets
help-reminders = des rappels
help-notes = des notes à garder
help-proposals = répondre à une proposition
help-erasure = effacer ce que je garde sur toi
slot-name = LIEU
slot-item = OBJET
slot-count = QUANTITÉ
slot-when = QUAND
slot-text = TEXTE
slot-number = NUMÉRO

## Questions

no-model = Ça, je ne sais pas. Interroge-moi sur les recettes, les objets et les créatures, ton inventaire, tes lieux ou ce serveur, ou consulte /panda help.
nothing-run = Je n'ai exécuté aucune commande. Je peux seulement t'en proposer une à confirmer.
model-failed = Je n'ai pas pu obtenir de réponse pour l'instant. Les commandes de /panda help marchent toujours.
budget-own = Tu as épuisé tes questions du jour. Elles reviennent à minuit UTC, et les commandes de /panda help marchent toujours.
budget-total = Ce serveur a épuisé ses questions du jour. Elles reviennent à minuit UTC, et les commandes de /panda help marchent toujours.
question-too-soon = Une question toutes les 5 secondes, s'il te plaît.
thinking = Panda réfléchit…
balance-unknown = Le serveur ne t'a montré aucun solde que je sache lire.
commands-unknown = Je ne vois pas quelles commandes tu as.
question-busy = Je travaille encore sur ta dernière question.

## The store

store-unread = Je ne peux pas lire tes données pour l'instant.
store-failed = Je n'ai pas pu l'enregistrer, donc rien n'a changé. Réessaie plus tard.
store-unknown = Le stockage n'a pas répondu, donc je ne sais pas si c'est enregistré. Vérifie avant de compter dessus.
store-busy = Je traite encore tes dernières demandes.
quiet-saved = Je me tais, sauf si tu me parles. /panda resume remet les conseils.
quiet-unsaved = Je me tais jusqu'à ta déconnexion, mais je n'ai pas pu l'enregistrer pour la prochaine fois. Je continue d'essayer.
resume-saved = Les conseils sont de retour.
resume-unsaved = Les conseils sont de retour jusqu'à ta déconnexion, mais je n'ai pas pu l'enregistrer pour la prochaine fois.
erase-proposal = Effacer pour de bon tes lieux, portails, coffres, échanges, morts, objectif, rappels, notes, réglages et l'historique des conseils ?
erased-by-admin = Un admin a effacé tout ce que je gardais sur toi.
erased = J'ai effacé tout ce que je gardais sur toi.
erase-failed = Je n'ai pas pu effacer tes données. Réessaie plus tard.

## Places

home = Maison
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] à { $distance } bloc { $bearing }
       *[other] à { $distance } blocs { $bearing }
    }
way = { $heading }, en { $at }
way-here = ici même, en { $at }
spot-elsewhere = { $at } dans un autre monde ({ $dimension })
coordinates-hidden = masquée par ce serveur
way-here-hidden = ici même
spot-hidden = quelque part dans ce monde
spot-elsewhere-hidden = dans un autre monde ({ $dimension })
north = au nord
north-east = au nord-est
east = à l'est
south-east = au sud-est
south = au sud
south-west = au sud-ouest
west = à l'ouest
north-west = au nord-ouest
above = au-dessus de toi
below = en dessous de toi
overworld = Surface
nether = Nether
end = End
place-entry = { $name } : { $way }
place-saved = Lieu « { $name } » enregistré en { $at }.
place-moved = Lieu « { $name } » enregistré en { $at }. Avant, il était en { $old }.
place-forgotten = J'ai oublié le lieu « { $name } », qui était en { $at }.
place-saved-hidden = Lieu « { $name } » enregistré.
place-moved-hidden = Lieu « { $name } » enregistré à la place de l'ancien.
place-forgotten-hidden = J'ai oublié le lieu « { $name } », qui était { $way }.
place-unknown = Tu n'as aucun lieu nommé « { $name } ».
place-bad-name =
    { $limit ->
        [one] Le nom d'un lieu doit faire de 1 à { $limit } caractère.
       *[other] Le nom d'un lieu doit faire de 1 à { $limit } caractères.
    }
place-usage = Utilise /panda place save NOM [X Y Z], place list, place rename ANCIEN to NOUVEAU ou place forget NOM.
places-none = Tu n'as aucun lieu enregistré. Ajoutes-en un avec /panda place save NOM.
places-full =
    { $limit ->
        [one] Tu as déjà { $limit } lieu. Oublies-en un d'abord.
       *[other] Tu as déjà { $limit } lieux. Oublies-en un d'abord.
    }
home-proposal = Je retiens aussi { $at } comme ta maison ?
home-proposal-hidden = Je retiens aussi cet endroit comme ta maison ?
home-unknown = Tu n'as pas encore de maison. Va sur place et utilise /panda home set.
position-unknown = Je ne sais pas où tu es pour l'instant. Fais un pas à pied et réessaie.

## Deaths

death-none = À ma connaissance, tu n'as pas perdu la vie.
death-nowhere = Je ne connais pas le lieu de ta mort.
death-spot = Lieu de ta mort
death-last = Ta dernière mort, { $when } : { $way }.
death-near = C'est près du lieu « { $name } ».
death-cause = Cause : { $cause }
minutes-ago =
    { $count ->
        [0] à l'instant
        [one] il y a une minute
       *[other] il y a { $count } minutes
    }
hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
items-last =
    { $count ->
        [one] Si tu as perdu des objets, ils restent encore environ { $count } minute.
       *[other] Si tu as perdu des objets, ils restent encore environ { $count } minutes.
    }
items-maybe-gone = Si tu as perdu des objets, ils ont peut-être déjà disparu.

## Tips

tip-health = Ta santé est basse ({ $health }). Mets-toi à l'abri et récupère.
tip-hunger = Tu meurs de faim : nourriture à { $food } sur 20.
tip-nightfall = La nuit tombe, et ta maison est { $heading }.
tip-eat = Pense à manger bientôt.
tip-meal = Tu as { $amount }.
tip-no-food = Tu n'as rien à manger sans risque.
tip-remedy = Manger t'aiderait, et tu as { $amount }.
tip-departure = Avant d'aller miner : { $items }.
tip-materials = Tu as les matériaux pour { $goal }.
tip-table = Il y a un établi { $heading }.
button-guide = [➜ Y aller]
tip-death = Tu as perdu la vie en { $at }.
tip-death-hidden = Tu as perdu la vie { $way }.

## Status

status-player =
    Santé : { $health }, nourriture : { $food }, mode de jeu : { $mode }, niveau d'opérateur : { $level }.
    Position : { $at } ({ $dimension }), heure : { $time }.
survival = Survie
creative = Créatif
adventure = Aventure
spectator = Spectateur
status-bag = Je vois tout ton inventaire.
status-bag-partial = Je ne vois pas tout ton inventaire.
untrusted-blocks = Je ne sais pas lire les blocs de ce serveur : je ne t'avertirai pas de la lave, du feu ou des chutes, et je ne vois pas ce qui t'entoure.
untrusted-items = Je ne sais pas lire les objets de ce serveur : je ne peux pas t'aider pour l'inventaire ou les recettes.
untrusted-entities = Je ne sais pas lire les créatures de ce serveur : je ne peux pas te dire ce qui est proche.
status-terrain-limit = J'ai manqué de place pour le terrain de ce monde, et j'ai gardé le plus proche. Là où il me manque, je ne t'avertirai pas de la lave, du feu ou des chutes.
status-mob-limit = Il y avait trop de créatures à suivre ici, alors j'ai gardé les plus proches.
status-seed = La graine de ce monde diffère d'une autre que j'ai déjà vue ici : les lieux enregistrés à l'époque comptent donc pour un autre monde. Si c'est le même, demande au propriétaire de mettre panda.worlds_by_seed sur false.
status-tips-on = Les conseils sont activés.
status-quiet = Le mode silencieux est activé.
status-tips-off = Ce serveur a désactivé les conseils.
status-unreadable = Ce serveur a envoyé des données que je ne sais pas lire sur { $subjects }. Tant qu'elles me manquent, je ne dis rien qui en dépende.
subject-world = le monde
subject-vitals = ta santé, ta nourriture ou ton mode de jeu
subject-position = ta position
subject-time = l'heure
subject-commands = ses commandes
subject-scoreboard = le panneau latéral
subject-inventory = ton inventaire
subject-terrain = le terrain
subject-entities = les créatures
subject-recipes = les recettes
subject-effects = tes effets, ton niveau ou les biomes
status-silence = La dernière fois, je n'ai rien dit sur { $fact }, car { $why }.
fact-death = ta mort
fact-departure = ton matériel de minage
fact-table = l'établi
fact-materials = tes matériaux
fact-health = ta santé basse
fact-hunger = la faim
fact-nightfall = la tombée de la nuit
silence-muted = les conseils étaient désactivés
silence-told = je te l'avais déjà dit
silence-gap = le dernier conseil était trop récent
silence-cap = la limite de conseils par demi-heure était atteinte
silence-busy = tu avais autre chose à faire
silence-stale = ce n'était plus vrai
silence-model = ça ne semblait pas utile

## Gear and the player's spot

gear-main-hand = Main principale : { $item }
gear-off-hand = Main secondaire : { $item }
gear-head = Tête : { $item }
gear-chest = Torse : { $item }
gear-legs = Jambes : { $item }
gear-feet = Pieds : { $item }
gear-nothing = rien
gear-no-armour = Tu ne portes pas d'armure.
gear-uses =
    { $left ->
        [one] encore { $left } utilisation sur { $max }
       *[other] encore { $left } utilisations sur { $max }
    }
gear-unbreakable = incassable
gear-details-unknown = usure et enchantements inconnus
gear-enchantment-unknown = un enchantement que je ne connais pas
gear-potion-long = { $potion } (effet prolongé)
gear-potion-strong = { $potion } (effet renforcé)
gear-contents = contient { $items }
gear-contents-more =
    { $count ->
        [one] { $items } et { $count } autre type
       *[other] { $items } et { $count } autres types
    }
gear-effects = Effets : { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = un effet que je ne connais pas
gear-no-effects = Tu n'as aucun effet.
gear-level = Niveau d'expérience : { $level }
here-position = Position : { $at } ({ $dimension }), orientation : { $facing }.
here-biome = Biome : { $biome }.
here-time-day =
    { $minutes ->
        [0] Il est { $clock }, et la nuit tombe dans moins d'une minute.
        [one] Il est { $clock }, et la nuit tombe dans environ une minute.
       *[other] Il est { $clock }, et la nuit tombe dans environ { $minutes } minutes.
    }
here-time-night =
    { $minutes ->
        [0] Il est { $clock }, et le jour se lève dans moins d'une minute.
        [one] Il est { $clock }, et le jour se lève dans environ une minute.
       *[other] Il est { $clock }, et le jour se lève dans environ { $minutes } minutes.
    }
here-time-stopped = Il est { $clock }, et le temps est figé.
here-time-unknown = Je ne sais pas quelle heure il est ici.
here-weather = Météo : { $weather }.
weather-clear = temps clair
weather-rain = pluie
weather-thunder = orage
here-target =
    { $distance ->
        [one] Tu regardes : { $name }, à { $distance } bloc.
       *[other] Tu regardes : { $name }, à { $distance } blocs.
    }
here-target-none = Tu ne regardes aucun bloc ni aucune créature à proximité.
here-target-unknown = Je ne sais pas ce que tu regardes.
here-portal = Le point correspondant ({ $dimension }) est en x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Envoyer cette commande pour toi ?
       *[other] Envoyer ces { $count } commandes pour toi ?
    }
proposal-reason = (raison : « { $reason } »)
then = puis
button-confirm = [✔ Confirmer]
button-cancel = [✖ Annuler]
sent = Commande envoyée : { $command }
chat-box = Il n'y a que toi qui puisses signer celle-ci. Clique dessus pour la mettre dans ta barre de tchat :
cancelled = Annulé.
nothing-pending = Rien n'attend ta réponse.
wrong-token = Ce bouton n'est plus valable.
outdated = Ça a changé depuis ta demande, alors je n'y ai pas touché. Redemande-moi.
expired = Cette proposition a expiré. Redemande-moi.
batch-running = J'envoie encore tes dernières commandes. Confirme à nouveau dans un instant.
batch-stopped =
    { $count ->
        [one] { $why }, donc { $count } commande n'a pas été envoyée.
       *[other] { $why }, donc { $count } commandes n'ont pas été envoyées.
    }
batch-stopped-error = Le serveur a signalé une erreur
batch-stopped-refused = Celle-ci a été refusée
batch-stopped-cancelled = Tu as annulé
batch-stopped-moved = Tu as changé de serveur
refused = Je ne peux pas envoyer { $command } pour toi : { $reason }.
refusal-off = ce serveur ne me laisse pas envoyer de commandes
refusal-permission = tu n'as pas la permission de me faire envoyer des commandes
refusal-not-in-play = impossible de l'envoyer sans risque pour l'instant
refusal-admin = c'est une commande d'admin, ou elle en exécute d'autres
refusal-not-allowed = elle n'est pas dans la liste des commandes autorisées de ce serveur
refusal-not-on-server = le serveur ne te propose pas cette commande
refusal-characters = elle contient un caractère interdit
refusal-namespace = les commandes avec un espace de noms sont interdites
refusal-too-long = elle est trop longue
refusal-too-many = la limite est de { $count } à la fois

## Warnings and guidance

warn-lava = ⚠ Lave devant !
warn-fire = ⚠ Feu devant !
warn-fall =
    { $blocks ->
        [one] ⚠ Chute de { $blocks } bloc devant !
       *[other] ⚠ Chute de { $blocks } blocs devant !
    }
guide-usage = Utilise /panda guide LIEU, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back ou guide stop.
guide-started = { $name } : suis la flèche au-dessus de ta barre d'action. /panda guide stop y met fin.
guide-stopped = J'ai arrêté de te guider.
guide-none = Je ne te guide nulle part.
guide-elsewhere = Je ne peux pas t'y guider d'ici : c'est en { $at }.
guide-elsewhere-hidden = Je ne peux pas t'y guider d'ici : c'est { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } bloc
       *[other] { $name } { $arrow } { $distance } blocs
    }
guide-arrived = { $name } : tu y es.
nothing-seen = Je n'ai pas encore regardé par ici.

## Recipes and goals

amount = { $count } × { $item }
item-modded = objet d'un mod
item-unknown = Je ne connais aucun objet nommé « { $name } ». Utilise son identifiant anglais, comme iron_pickaxe.
item-misspelt = Je ne connais aucun objet nommé « { $name } ». Tu voulais dire { $names } ?
bad-count = La quantité doit être un nombre entier de 1 à { $limit }.
uncraftable = { $item } : je ne connais aucune recette pour en fabriquer ou en cuire.
gathered = { $item } : il faut en miner ou en trouver, car tu n'as rien sur toi pour en faire.
gathered-unless = { $item } : il faut en miner ou en trouver, sauf si tu as de quoi en faire.
recipe-usage = Utilise /panda recipe OBJET [QUANTITÉ], /panda uses OBJET ou /panda craftable.
plan-too-long = C'est la dernière étape. Les précédentes sont trop nombreuses pour que je les calcule.
plan-cut-short = La recherche était trop vaste pour aller au bout : il en faut peut-être moins.
recipe-heading = Pour faire { $amount } :
step-hand = Fabrique { $takes } → { $makes }
step-table = Sur un établi, fabrique { $takes } → { $makes }
step-furnace = Fais cuire { $takes } → { $makes }
step-smithing = Sur une table de forge, combine { $takes } → { $makes }
step-stonecutter = Au tailleur de pierre, taille { $takes } → { $makes }
or-smelt = { $amount } (ou, à cuire : { $item })
or-similar = { $amount } (ou similaire)
materials-ready = Tu as tous les matériaux.
materials-missing = Il manque encore : { $items }.
materials-unknown = Je ne vois pas tout ton inventaire, donc je ne peux pas dire ce qui manque.
needs-table = Il faut un établi.
needs-furnace = Il faut un fourneau et du combustible.
needs-smithing-table = Il faut une table de forge.
fuel-needed =
    { $count ->
        [one] Il suffirait de { $amount }, ou de tout combustible pour { $count } cuisson.
       *[other] Il suffirait de { $amount }, ou de tout combustible pour { $count } cuissons.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Ou : { $step }
recipe-unreadable = { $item } : sa recette est du type { $type }, que je ne sais pas lire.
special-potion = Précise la potion, par exemple /panda recipe potion of night vision.
special-tipped-arrow = { $item } : sur un établi, place 8 flèches autour d'une potion persistante.
special-suspicious-stew = { $item } : depuis la 1.14, combine un bol, un champignon rouge, un champignon brun et une petite fleur.
special-firework-rocket = { $item } : combine du papier, 1 à 3 poudres à canon et, si tu veux, des étoiles de feu d'artifice.
special-firework-star = { $item } : combine de la poudre à canon et n'importe quelle teinture.
special-filled-map = { $item } : prends une carte vierge en main et utilise-la.
special-written-book = { $item } : écris dans un livre et plume, puis signe-le.
special-shulker-box = { $item } : combine n'importe quelle boîte de Shulker et une teinture de cette couleur.
list-and-more =
    { $count ->
        [one] { $items } et { $count } autre
       *[other] { $items } et { $count } autres
    }
craftable-hand = Sans établi, tu peux fabriquer : { $items }.
craftable-table = Sur un établi, tu peux fabriquer : { $items }.
craftable-none = Ce que tu as sur toi ne permet de rien fabriquer en une étape.
craftable-partial = Je ne vois pas tout ton inventaire : tu peux peut-être fabriquer d'autres choses.
uses-heading = { $item } – utilisations :
uses-none = { $item } : je ne lui connais aucun usage en fabrication, en alchimie, comme nourriture animale ou comme combustible.
uses-crafting = Fabrication : { $items }.
uses-smelting = Donne à la cuisson : { $items }.
uses-smithing = Forge : { $items }.
uses-stonecutting = Taille de pierre : { $items }.
uses-brewing = Alchimie : { $potions }.
uses-longer = Prolonge l'effet des potions.
uses-stronger = Renforce les potions.
uses-splash = Rend les potions jetables.
uses-lingering = Rend persistantes les potions jetables.
uses-brewing-fuel = Sert de combustible à l'alambic.
brew-heading = Pour concocter : { $potion }
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Tu as les ingrédients.
needs-brewing-stand = Il faut un alambic, qui prend 3 fioles d'eau à la fois.
brewing-fuel = Son combustible : { $item }.
brew-longer = Pour prolonger l'effet : { $item }.
brew-stronger = Pour renforcer l'effet : { $item }.
brew-splash = Pour une potion jetable : { $item }.
brew-lingering = Pour une potion persistante : { $item }.
potion-longer = { $potion } (effet prolongé)
potion-stronger = { $potion } (effet renforcé)
potion-no-longer = Il n'en existe pas de version prolongée.
potion-no-stronger = Il n'en existe pas de version renforcée.
water-bottle = Fiole d'eau
potion-named = Potion ({ $name })
splash-potion-named = Potion jetable ({ $name })
goal-saved = Objectif enregistré : { $goal }.
goal-is = Ton objectif : { $goal }.
goal-none = Tu n'as pas d'objectif. Choisis-en un avec /panda goal OBJET [QUANTITÉ] ou /panda goal mine.
goal-cleared = Objectif effacé.
goal-held = Tu as déjà { $amount }. Indique une quantité plus élevée pour en avoir plus.
goal-gather = Je ne connais pas de recette pour ça, alors je compterai ce que tu récoltes.
goal-reached = Objectif atteint : { $goal }
goal-mine = une sortie à la mine
kit-ready = Tu as des torches, une pioche et de quoi manger.
kit-short = Tout n'est pas prêt : { $items }.
short-torches =
    { $count ->
        [one] tu as { $count } torche sur { $wanted }
       *[other] tu as { $count } torches sur { $wanted }
    }
short-pickaxe = tu n'as pas de pioche
short-pickaxe-worn =
    { $count ->
        [one] il reste seulement { $count } utilisation à ta pioche
       *[other] il reste seulement { $count } utilisations à ta pioche
    }
short-food = tu n'as rien à manger
bar = Objectif : { $goal } ({ $percent } %)
bar-ready = Objectif : { $goal } (tout est prêt)
bar-unknown = Objectif : { $goal } (progression inconnue)

## Notes

note-saved = Note enregistrée : { $text }
note-entry = { $number }. { $text }
note-forgotten = Note oubliée : { $text }
note-unknown = Tu n'as aucune note avec ce numéro. Consulte /panda note list.
note-bad-text =
    { $limit ->
        [one] Une note doit faire de 1 à { $limit } caractère.
       *[other] Une note doit faire de 1 à { $limit } caractères.
    }
note-usage = Utilise /panda note TEXTE, /panda note list ou /panda note forget NUMÉRO.
notes-none = Tu n'as aucune note.
notes-full =
    { $limit ->
        [one] Tu as déjà { $limit } note. Oublies-en une d'abord.
       *[other] Tu as déjà { $limit } notes. Oublies-en une d'abord.
    }

## Reminders

reminder = Rappel : { $text }
reminder-saved = Rappel enregistré, prévu { $when } : { $text }
reminder-entry = { $number }. { $when } : { $text }
reminder-cancelled = Rappel annulé : { $text }
reminder-unknown = Tu n'as aucun rappel avec ce numéro. Consulte /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] Le texte d'un rappel doit faire de 1 à { $limit } caractère.
       *[other] Le texte d'un rappel doit faire de 1 à { $limit } caractères.
    }
reminder-no-clock = Je ne vois pas l'heure ici : un rappel au coucher ou au lever du soleil attendra que je la voie.
reminders-none = Tu n'as aucun rappel.
reminders-full =
    { $limit ->
        [one] Tu as déjà { $limit } rappel. Annules-en un d'abord.
       *[other] Tu as déjà { $limit } rappels. Annules-en un d'abord.
    }
remind-usage = Utilise /panda remind QUAND TEXTE, où QUAND est sunset (coucher du soleil), sunrise (lever du soleil) ou une durée comme 10m ou 2h, jusqu'à 7 jours.
in-minutes =
    { $count ->
        [one] dans { $count } minute
       *[other] dans { $count } minutes
    }
at-sunset = au coucher du soleil
at-sunrise = au lever du soleil
