## Gear that is about to break

warn-wear = ⚠ { $item }が壊れそう：残り{ $count }回！
