## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item } quase quebrando: resta { $count } uso!
       *[other] ⚠ { $item } quase quebrando: restam { $count } usos!
    }
