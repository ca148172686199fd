## Buttons and hovers

button = [{ $label }]
button-next = [Page suivante]
button-forget = [Oublier]
button-goal = [En faire l'objectif]
button-get = [Obtenir : { $name }]
button-undo = [Annuler]
hover-item =
    { $id }
    Clique pour en savoir plus.
hover-place =
    { $at }
    Clique pour avoir une flèche.
page = Page { $number } sur { $count }
page-gone = Je n'ai plus cette page. Redemande-moi.

## Lengths of time, which follow in-time

in-time = dans { $time }
time-gap = { " et " }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = un menu et tes réglages
help-heading = Commandes ({ $summary }) :
help-example = Essaie : { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save ferme à fer
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m vérifier le fourneau
example-notes = note acheter des fusées
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = RÉGLAGE
slot-state = on|off

## Settings

settings = Clique sur un réglage pour le changer :
settings-tips = Conseils sur :
settings-quiet = Le mode silencieux est activé : tu ne reçois ni conseils ni alertes. /panda resume y met fin.
settings-saved = Réglages enregistrés.
settings-usage = Utilise /panda settings, ou ajoute l'un de ces noms suivi de on ou off : { $names }.
setting-tip = Conseils sur { $fact }
setting-warnings = Alertes
setting-sound = Son
setting-locator-bar = Barre de localisation
setting-now-on = Option activée : { $name }.
setting-now-off = Option désactivée : { $name }.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Clique pour activer.
hover-turn-off = Clique pour désactiver.
hover-locator-bar = Quand tu suis une flèche, elle masque la barre d'expérience.

## The menu

menu-title = Panda
menu-question = Pose-moi une question
menu-ask = Demander
menu-settings = Réglages
menu-goal = Ton objectif
menu-places = Tous les lieux
menu-help = Aide
menu-guide = ➜ { $name }
menu-save = Enregistrer
menu-close = Fermer
