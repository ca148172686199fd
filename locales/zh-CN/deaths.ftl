## Earlier deaths

death-earlier = 你之前有一次死亡是在{ $when }：{ $way }。
death-entry = { $number }. { $when }：{ $way }。
death-unknown = 我只记得 { $count } 次死亡，请用 /panda death list 查看编号。
death-forgotten = 我已经不记得那次死亡了。用 /panda death list 查看我还记得的。
death-spot-earlier = 之前的死亡地点
guess-deaths = [最近的死亡记录]

## What was carried

button-carried = [物品]
death-carried = 你当时带着 { $items }
death-carried-nothing = 你当时什么都没带。
death-carried-unknown = 我没看到你当时带着什么。
death-carried-partial = 可能还有别的：有些格子我没看到。
death-vanished = 因消失诅咒而没有掉落：{ $items }
death-items-kept = 这些物品全部或大部分都保留了下来。

## What became of it

items-timer-estimate = 这只是估计：区块加载时才会计时，而我只算了你在附近的时间。
items-void = 如果有掉落物，已经被虚空吞没了。
items-lava = 熔岩会烧毁几乎所有掉落物。
items-lava-but-netherite = 除了下界合金物品，熔岩会烧毁几乎所有掉落物。
items-fireproof-last = 你的{ $items }大约还能保留 { $count } 分钟。

## The action bar, when the tip is withheld

notice-items = 如果有掉落物，位置是：{ $way }
notice-items-lava = 如果有掉落物，已掉进熔岩：{ $way }
notice-items-void = 如果有掉落物，已经被虚空吞没了。
