## Containers and villagers

help-find = tes coffres et tes villageois
find-usage = Utilise /panda find OBJET, par exemple /panda find iron_ingot ou /panda find mending.
find-off = Ce serveur a désactivé ma mémoire des coffres et des villageois.
find-unread = Je ne peux pas chercher pour l'instant, car je n'arrive pas à lire tes données.
find-forgotten = Je ne m'en souviens plus.
find-none = { $name } : je n'en ai vu ni dans les conteneurs que tu as ouverts, ni dans les offres de tes villageois.
find-none-stored = { $name } : je n'en ai pas vu dans les conteneurs que tu as ouverts.
find-none-sold = { $name } : je n'en ai pas vu dans les offres de tes villageois.
find-total =
    { $count ->
        [one] { $name } : { $total } dans { $count } conteneur.
       *[other] { $name } : { $total } dans { $count } conteneurs.
    }
find-container = { $place } : j'y ai vu { $items } { $ago }.
find-packed = { $items } (dans une boîte ou un sac)
find-some-unread = Je n'ai pas pu lire toutes les cases : il y en a peut-être dans l'une d'elles.
find-partial = Je n'ai pas pu tout y lire.
find-seller = { $villager } ({ $way }) proposait { $item } contre { $price }, offre vue { $ago }.
find-sold-out = Le stock était alors épuisé.
find-more-sellers =
    { $count ->
        [one] Un autre villageois en propose.
       *[other] { $count } autres villageois en proposent.
    }
more-in-container = { $place } : j'y ai vu { $items } de plus { $ago }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (dernière ouverture : { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Comment en obtenir]
guess-find = [Chercher : { $name }]
