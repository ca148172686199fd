## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ Casse imminente : { $item }, encore { $count } utilisation !
       *[other] ⚠ Casse imminente : { $item }, encore { $count } utilisations !
    }
