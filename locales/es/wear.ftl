## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item } a punto de romperse: ¡queda { $count } uso!
       *[other] ⚠ { $item } a punto de romperse: ¡quedan { $count } usos!
    }
