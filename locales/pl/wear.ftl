## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item }: jeszcze { $count } użycie do zniszczenia!
        [few] ⚠ { $item }: jeszcze { $count } użycia do zniszczenia!
       *[many] ⚠ { $item }: jeszcze { $count } użyć do zniszczenia!
    }
