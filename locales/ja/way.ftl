## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = 座標として読み取れません。1200 64 -300 のように、X Z か X Y Z で入力してください。
coordinates-outside = そこはワールドの外です。順番は X、Y（高さ）、Z です。
coordinates-elsewhere = その座標は別のワールド（{ $dimension }）のものです。そちらに着いたら、もう一度聞いてください。
coordinates-refused = このサーバーは座標を隠しているので、入力された座標は使えません。

## Places

slot-new_name = 名前
place-needs-height = 場所には高さも必要です：/panda place save 名前 X Y Z。
place-renamed = 「{ $old }」の名前を「{ $name }」に変えました。
place-taken = そのワールドには「{ $name }」という場所がもうあります。先に削除するか、名前を変えてください。
ask-rename-place = 「{ $old }」の名前を「{ $name }」に変えますか？
place-published = { $name }（サーバーの場所）
place-not-own = 「{ $name }」はこのサーバーの場所なので、変更できるのはオーナーだけです。
place-in-doubt = 「{ $name }」がどのワールドにあるのかわかりません。このワールドなら、オーナーがその dimension を { $world } に設定できます。
place-proposal = わたしも { $at } を「{ $name }」として覚えましょうか？
place-proposal-hidden = わたしもここを「{ $name }」として覚えましょうか？

## Guidance

guide-arrow-up = { $line }、上に{ $count }
guide-arrow-down = { $line }、下に{ $count }
guide-other-world = { $name }：別のワールド（{ $dimension }）にあります。
guide-by-portal = { $name }：{ $dimension }へ向かうため、矢印に沿って、使ったことのあるポータルへ進んでください。/panda guide stop で終了します。
guide-portal = { $name }：ポータル
guide-enter = { $name }：ポータルをくぐってください。
guide-portal-gone = ここにあったポータルがなくなっていたので、記録から消しました。
guide-no-portal = そこへ通じるポータルは知りません。
guide-paused = 矢印（{ $name }）は一時停止中です。道がわかったら再開します。
spawn = ワールドのスポーン地点
spawn-unknown = ワールドのスポーン地点がどこかわかりません。
spawn-hidden = このサーバーは座標を隠していて、ワールドのスポーン地点へ案内すると座標がわかってしまいます。コンパスがそこを指しますよ。
trail = 帰り道
trail-started = ホットバーの上の矢印に沿って、来た道を戻りましょう。/panda guide stop で終了します。
trail-none = たどれる足跡がありません。足跡は、参加・リスポーン・テレポート・ワールド移動のたびにリセットされます。
trail-broken = ここへは歩いて来ていないので、帰り道の案内を終了しました。
trail-off = このサーバーでは、来た道を戻る案内はできません。
