## Questions in the player's own words

hello = Salut ! Demande-moi par exemple « comment fabriquer un piston » ou « où est ma base ».
welcome = De rien.
answered-in-chat = Je t'ai montré la réponse dans le tchat.
unsure = Je ne suis pas sûr de comprendre. Peut-être l'un de ces choix :
guess-recipe = [Recette : { $name }]
guess-uses = [Utilisations : { $name }]
guess-about = [Infos : { $name }]
guess-target = [Ce que tu regardes]
guess-count = [Compter : { $name }]
guess-craftable = [Ce que tu peux fabriquer]
guess-bag = [Ton inventaire]
guess-gear = [Ton équipement]
guess-vitals = [Santé et nourriture]
guess-here = [Où tu es]
guess-mobs = [Créatures en vue]
guess-death = [Ta dernière mort]
guess-locate = [Situer : { $name }]
guess-guide = [Y aller : { $name }]
guess-places = [Tes lieux]
guess-goal = [Ton objectif]
guess-reminders = [Tes rappels]
guess-notes = [Tes notes]
guess-quiet = [Couper les conseils]
guess-balance = [Ton solde]
guess-commands = [Commandes du serveur]
guess-command = [Comment taper /{ $name }]
guess-faq = [Guide du serveur : { $name }]
guess-help = [Ce que je sais faire]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Ça remplacerait ou supprimerait quelque chose que tu as enregistré. Continuer ?
ask-forget-place = Oublier le lieu « { $name } » ?
ask-move-place = Tu as déjà un lieu nommé « { $name } ». Le déplacer ici ?
ask-clear-goal = Abandonner ton objectif ({ $goal }) ?
ask-replace-goal = Tu as déjà un objectif. Le remplacer par { $goal } ?
ask-cancel-reminder = Annuler le rappel « { $text } » ?
ask-forget-note = Oublier la note « { $text } » ?
reminder-which = Pour en annuler un, utilise /panda remind cancel NUMÉRO.
note-which = Pour en oublier une, utilise /panda note forget NUMÉRO.
timer = Le temps est écoulé

## The player and what they see

vitals = Santé : { $health } ({ $hearts } ❤). Nourriture : { $food } sur 20.
vitals-unknown = Je ne connais ni ta santé ni ta nourriture pour l'instant.
bag-has = Tu as sur toi : { $items }.
bag-packed = Tes boîtes de Shulker et tes sacs contiennent { $items }.
bag-empty = Tu n'as rien sur toi.
bag-none = Tu n'en as pas sur toi.
bag-none-seen = Je n'en vois pas.
mobs-in-sight =
    { $range ->
        [one] Bien en vue dans un rayon de { $range } bloc :
       *[other] Bien en vue dans un rayon de { $range } blocs :
    }
mobs-none =
    { $range ->
        [one] Je ne vois aucune créature dans un rayon de { $range } bloc. Il peut y en avoir hors de vue.
       *[other] Je ne vois aucune créature dans un rayon de { $range } blocs. Il peut y en avoir hors de vue.
    }
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }, au plus près : { $heading }
    }
blocks-seen = Dans ton champ de vision { $when } : { $blocks }.
blocks-none = Aucun bloc connu de moi n'était dans ton champ de vision { $when }.

## The server

help-server = à propos de ce serveur
slot-command = COMMANDE
balance-on-screen = Le serveur affiche ton solde : { $balance }.
balance-answered = Le serveur a indiqué ton solde { $when } : { $balance }.
commands-list = Tes commandes : { $commands }.
commands-similar = Tu n'as aucune commande de ce nom exact, mais tu as celles-ci : { $commands }.
command-missing = Le serveur ne te propose pas cette commande.
command-usage =
    Tape-la comme ceci :
    { $usage }
faq-usage = Utilise /panda faq suivi de quelques mots, par exemple /panda faq rules.
faq-off = Ce serveur ne m'a donné aucun guide à lire.
faq-nothing = Je n'ai rien trouvé là-dessus dans le guide de ce serveur.
faq-excerpt =
    Extrait du guide de ce serveur, rubrique « { $heading } » :
    { $text }
regions-unknown = Je ne connais pas les régions protégées de ce monde.
regions-none = Tu n'es dans aucune région protégée, à ma connaissance.
region-entry = Tu es dans la région « { $name } ».
region-global = Pour tout ce monde :
region-owner = Tu en es propriétaire.
region-member = Tu en es membre.
region-flags = Règles : { $flags }.
