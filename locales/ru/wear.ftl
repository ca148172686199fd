## Gear that is about to break

warn-wear =
    { $count ->
        [one] ⚠ { $item }: ещё { $count } использование до поломки!
        [few] ⚠ { $item }: ещё { $count } использования до поломки!
       *[many] ⚠ { $item }: ещё { $count } использований до поломки!
    }
