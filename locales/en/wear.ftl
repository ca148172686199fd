## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item } about to break: 1 use left!
       *[other] ⚠ { $item } about to break: { $count } uses left!
    }
