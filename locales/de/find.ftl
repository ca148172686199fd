## Containers and villagers

help-find = deine Truhen und Dorfbewohner
find-usage = Nutze /panda find GEGENSTAND, etwa /panda find iron_ingot oder /panda find mending.
find-off = Dieser Server hat mein Gedächtnis für Truhen und Dorfbewohner ausgeschaltet.
find-unread = Ich kann gerade nicht nachsehen, weil ich deine gespeicherten Daten nicht lesen kann.
find-forgotten = Daran erinnere ich mich nicht mehr.
find-none = { $name }: Das habe ich weder in einem von dir geöffneten Behälter noch in den Angeboten deiner Dorfbewohner gesehen.
find-none-stored = { $name }: Das habe ich in keinem von dir geöffneten Behälter gesehen.
find-none-sold = { $name }: Das habe ich in den Angeboten deiner Dorfbewohner nicht gesehen.
find-total =
    { $count ->
        [one] { $name }: { $total } in { $count } Behälter.
       *[other] { $name }: { $total } in { $count } Behältern.
    }
find-container = { $place }: { $items }, { $ago } gesehen.
find-packed = { $items } (in Shulker-Kiste oder Bündel)
find-some-unread = Ich konnte nicht jedes Feld lesen, vielleicht habe ich es also übersehen.
find-partial = Ich konnte nicht alles darin lesen.
find-seller = { $villager } ({ $way }) bot { $item } für { $price } an, { $ago } gesehen.
find-sold-out = Da war es ausverkauft.
find-more-sellers =
    { $count ->
        [one] Ein weiterer Dorfbewohner bietet es an.
       *[other] { $count } weitere Dorfbewohner bieten es an.
    }
more-in-container = { $place }: noch { $items }, { $ago } gesehen.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (zuletzt geöffnet: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Woher bekommen?]
guess-find = [Suchen: { $name }]
