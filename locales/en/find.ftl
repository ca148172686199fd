## Containers and villagers

help-find = your chests and villagers
find-usage = Use /panda find ITEM, such as /panda find iron_ingot or /panda find mending.
find-off = This server has turned off my memory of chests and villagers.
find-unread = I can't look right now, because I can't read your saved data.
find-forgotten = I no longer remember that one.
find-none = I haven't seen { $name } in any container that you opened, or among your villagers' offers.
find-none-stored = I haven't seen { $name } in any container that you opened.
find-none-sold = I haven't seen { $name } among your villagers' offers.
find-total = { $name }: { $total } in { $count } containers.
find-container = { $items } in { $place }, seen { $ago }.
find-packed = { $items } (packed in a box or bundle)
find-some-unread = I couldn't read every slot, so it may be in one that I missed.
find-partial = I couldn't read all of it.
find-seller = { $villager } ({ $way }) offered { $item } for { $price }, seen { $ago }.
find-sold-out = It was sold out then.
find-more-sellers =
    { $count ->
        [one] One more villager offers it.
       *[other] { $count } more villagers offer it.
    }
more-in-container = { $items } more are in { $place }, seen { $ago }.
container-at = the { $container } ({ $way })
container-ender = your { $container }
container-ender-at = your { $container } (last opened { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [How to get it]
guess-find = [Find your { $name }]
