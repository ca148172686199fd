## Gear that is about to break

warn-wear = ⚠ { $item }快壞了：只能再用 { $count } 次！
