## Gear that is about to break

warn-wear = ⚠ { $item } 파손 직전: { $count }회 남음!
