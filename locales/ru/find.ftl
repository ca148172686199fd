## Containers and villagers

help-find = твои сундуки и крестьяне
find-usage = Используй /panda find ПРЕДМЕТ, например /panda find iron_ingot или /panda find mending.
find-off = На этом сервере мне отключили память о сундуках и крестьянах.
find-unread = Сейчас поискать не выйдет: я не могу прочитать твои сохранённые данные.
find-forgotten = Этого я уже не помню.
find-none = { $name }: мне такое не попадалось ни в открытых тобой хранилищах, ни в предложениях твоих крестьян.
find-none-stored = { $name }: в открытых тобой хранилищах мне такое не попадалось.
find-none-sold = { $name }: в предложениях твоих крестьян мне такое не попадалось.
find-total =
    { $count ->
        [one] { $name }: { $total } шт. в { $count } хранилище.
        [few] { $name }: { $total } шт. в { $count } хранилищах.
       *[many] { $name }: { $total } шт. в { $count } хранилищах.
    }
find-container = { $items } — { $place }, замечено { $ago }.
find-packed = { $items } (в ящике или мешке)
find-some-unread = Не все ячейки удалось прочитать, так что это может лежать в одной из пропущенных.
find-partial = Прочитать удалось не всё.
find-seller = { $villager } ({ $way }): { $item }, цена — { $price }, замечено { $ago }.
find-sold-out = Тогда товар был распродан.
find-more-sellers =
    { $count ->
        [one] Это предлагает ещё { $count } крестьянин.
        [few] Это предлагают ещё { $count } крестьянина.
       *[many] Это предлагают ещё { $count } крестьян.
    }
more-in-container = Есть ещё: { $items } — { $place }, замечено { $ago }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (где открывался в последний раз: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Как получить]
guess-find = [Найти: { $name }]
