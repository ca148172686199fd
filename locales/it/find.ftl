## Containers and villagers

help-find = i tuoi bauli e villici
find-usage = Usa /panda find OGGETTO, per esempio /panda find iron_ingot o /panda find mending.
find-off = Questo server ha disattivato la mia memoria di bauli e villici.
find-unread = Ora non posso cercare, perché non riesco a leggere i tuoi dati salvati.
find-forgotten = Non me lo ricordo più.
find-none = Non ho visto { $name } in nessun contenitore che hai aperto, né tra le offerte dei tuoi villici.
find-none-stored = Non ho visto { $name } in nessun contenitore che hai aperto.
find-none-sold = Non ho visto { $name } tra le offerte dei tuoi villici.
find-total =
    { $count ->
        [one] { $name }: { $total } in { $count } contenitore.
       *[other] { $name }: { $total } in { $count } contenitori.
    }
find-container = { $place }: { $ago } ci ho visto { $items }.
find-packed = { $items } (in una scatola o un sacchetto)
find-some-unread = Non ho potuto leggere tutti gli slot, quindi potrebbe essere in uno che mi è sfuggito.
find-partial = Non ho potuto leggerne tutto il contenuto.
find-seller = { $villager } ({ $way }) offriva { $item } per { $price }, offerta vista { $ago }.
find-sold-out = In quel momento le scorte erano esaurite.
find-more-sellers =
    { $count ->
        [one] Ne offre anche un altro villico.
       *[other] Ne offrono anche altri { $count } villici.
    }
more-in-container = { $place }: { $ago } ci ho visto anche { $items }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (ultima apertura: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Come si ottiene]
guess-find = [Cerca { $name }]
