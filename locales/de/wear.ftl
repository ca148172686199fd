## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item } fast kaputt: noch { $count } Nutzung!
       *[other] ⚠ { $item } fast kaputt: noch { $count } Nutzungen!
    }
