## Earlier deaths

death-earlier = 你那次死亡（{ $when }）的位置：{ $way }。
death-entry = { $number }. { $when }：{ $way }。
death-unknown =
    { $count ->
        [1] 我只記得一次死亡。請用 /panda death 1。
       *[other] 我記得 { $count } 次死亡。請用 1 到 { $count } 的編號。
    }
death-forgotten = 那次死亡我已經不記得了。/panda death list 會列出我還記得的。
death-spot-earlier = 先前的死亡地點
guess-deaths = [最近的死亡紀錄]

## What was carried

button-carried = [物品]
death-carried = 你當時帶著 { $items }
death-carried-nothing = 你當時什麼都沒帶。
death-carried-unknown = 我沒看到你當時帶了什麼。
death-carried-partial = 可能還有別的：有些欄位我沒看到。
death-vanished = 因為消失詛咒而沒有掉落：{ $items }
death-items-kept = 全部或大部分都還在你身上。

## What became of it

items-timer-estimate = 這只是估計：掉落物只在該區域載入時計時，而我只算你待在附近的時間。
items-void = 如果有掉落物，都被虛空吞掉了。
items-lava = 熔岩會燒掉幾乎所有掉落物。
items-lava-but-netherite = 除了獄髓物品，熔岩會燒掉幾乎所有掉落物。
items-fireproof-last = 這些應該還會留大約 { $count } 分鐘：{ $items }。

## The action bar, when the tip is withheld

notice-items = 掉落物（如果有）：{ $way }
notice-items-lava = 掉落物（如果有）掉進了熔岩：{ $way }
notice-items-void = 如果有掉落物，都被虛空吞掉了。
