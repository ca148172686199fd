## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Je n'arrive pas à lire ces coordonnées. Tape X Z ou X Y Z, par exemple 1200 64 -300.
coordinates-outside = C'est en dehors du monde. L'ordre est X, Y (la hauteur), puis Z.
coordinates-elsewhere = Ces coordonnées sont dans un autre monde ({ $dimension }). Redemande-moi quand tu y seras.
coordinates-refused = Ce serveur masque les coordonnées, donc je ne peux pas utiliser celles que tu tapes.

## Places

slot-new_name = NOM
place-needs-height = Un lieu a aussi besoin de sa hauteur : /panda place save NOM X Y Z.
place-renamed = « { $old } » s'appelle maintenant « { $name } ».
place-taken = Tu as déjà un lieu nommé « { $name } » dans ce monde-là. Oublie-le ou renomme-le d'abord.
ask-rename-place = Renommer « { $old } » en « { $name } » ?
place-published = { $name } (lieu du serveur)
place-not-own = « { $name } » est un lieu de ce serveur : seul son propriétaire peut le modifier.
place-in-doubt = Je ne sais pas dans quel monde se trouve « { $name } ». Si c'est celui-ci, le propriétaire peut régler sa dimension sur { $world }.
place-proposal = Je retiens aussi { $at } sous le nom « { $name } » ?
place-proposal-hidden = Je retiens aussi cet endroit sous le nom « { $name } » ?

## Guidance

guide-arrow-up = { $line }, { $count } plus haut
guide-arrow-down = { $line }, { $count } plus bas
guide-other-world = { $name } : c'est dans un autre monde ({ $dimension }).
guide-by-portal = { $name } : suis la flèche jusqu'à un portail que tu as déjà pris, direction { $dimension }. /panda guide stop y met fin.
guide-portal = { $name } : portail
guide-enter = { $name } : traverse le portail.
guide-portal-gone = Le portail qui était ici a disparu, alors je l'ai oublié.
guide-no-portal = Je ne connais aucun portail qui y mène.
guide-paused = La flèche ({ $name }) est en pause, et reprendra quand je connaîtrai le chemin.
spawn = Point d'apparition du monde
spawn-unknown = Je ne sais pas où est le point d'apparition du monde.
spawn-hidden = Ce serveur masque les coordonnées, et le chemin vers le point d'apparition du monde les trahirait. Une boussole l'indique.
trail = Chemin du retour
trail-started = Suis la flèche au-dessus de ta barre d'action pour revenir sur tes pas. /panda guide stop y met fin.
trail-none = Je n'ai aucune trace à remonter. Elle repart de zéro quand tu te connectes, réapparais, te téléportes ou changes de monde.
trail-broken = Tu n'as pas marché jusqu'ici, alors j'ai arrêté de remonter ta trace.
trail-off = Ce serveur ne me laisse pas remonter ta trace.
