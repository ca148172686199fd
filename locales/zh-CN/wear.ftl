## Gear that is about to break

warn-wear = ⚠ { $item }快要损坏了：耐久度只剩 { $count }！
