## Earlier deaths

death-earlier = 死亡地点（{ $when }）：{ $way }。
death-entry = { $number }. { $when }：{ $way }。
death-unknown =
    { $count ->
        [1] 覚えている死亡は1回だけです。/panda death 1 をどうぞ。
       *[other] 覚えている死亡は{ $count }回です。1～{ $count }の番号を指定してください。
    }
death-forgotten = その死亡はもう覚えていません。覚えている分は /panda death list で見られます。
death-spot-earlier = 以前の死亡地点
guess-deaths = [最近の死亡記録]

## What was carried

button-carried = [持ち物]
death-carried = そのときの持ち物：{ $items }
death-carried-nothing = そのときは何も持っていませんでした。
death-carried-unknown = そのときの持ち物は見えませんでした。
death-carried-partial = 見えないスロットがあったので、ほかにもあったかもしれません。
death-vanished = 消滅の呪いでドロップしなかったもの：{ $items }
death-items-kept = 全部かほとんどが手元に残りました。

## What became of it

items-timer-estimate = これは目安です。消えるまでの時間はその場所が読み込まれている間だけ進み、わたしはあなたが近くにいた時間だけを数えています。
items-void = 落としたアイテムがあれば、奈落に消えました。
items-lava = 落としたアイテムは、溶岩でほぼすべて燃えてしまいます。
items-lava-but-netherite = 落としたアイテムは、ネザライト以外ほぼすべて溶岩で燃えてしまいます。
items-fireproof-last = { $items }は、あと約{ $count }分残るはずです。

## The action bar, when the tip is withheld

notice-items = 落としたアイテムがあれば：{ $way }
notice-items-lava = 落としたアイテムがあれば溶岩の中：{ $way }
notice-items-void = 落としたアイテムがあれば、奈落に消えました。
