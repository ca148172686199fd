## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ Quasi in pezzi: { $item }, ancora { $count } uso!
       *[other] ⚠ Quasi in pezzi: { $item }, ancora { $count } usi!
    }
