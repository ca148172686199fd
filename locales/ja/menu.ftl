## Buttons and hovers

button = [{ $label }]
button-next = [次のページ]
button-forget = [削除]
button-goal = [目標にする]
button-get = [{ $name }を入手]
button-undo = [元に戻す]
hover-item =
    { $id }
    クリックで詳しく見る
hover-place =
    { $at }
    クリックで矢印を表示
page = { $number }/{ $count }ページ
page-gone = そのページはもうありません。もう一度聞いてください。

## Lengths of time, which follow in-time

in-time = { $time }後
time-gap = { "" }
minutes = { $count }分
hours = { $count }時間
days = { $count }日

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = メニューと設定
help-heading = コマンド（{ $summary }）：
help-example = 例：{ $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save アイアンゴーレムトラップ
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m かまどを見る
example-notes = note ロケット花火を買い足す
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = 設定項目
slot-state = on|off

## Settings

settings = クリックで切り替えられます：
settings-tips = ヒントの種類：
settings-quiet = サイレントモード中なので、ヒントも警告も出ません。/panda resume で解除できます。
settings-saved = 設定を保存しました。
settings-usage = /panda settings と入力するか、続けて次のどれかと on か off を付けてください：{ $names }。
setting-tip = 「{ $fact }」のヒント
setting-warnings = 警告
setting-sound = サウンド
setting-locator-bar = 方向バー
setting-now-on = { $name }：オン。
setting-now-off = { $name }：オフ。
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = クリックでオンにします。
hover-turn-off = クリックでオフにします。
hover-locator-bar = 矢印で案内している間、経験値バーが隠れます。

## The menu

menu-title = Panda
menu-question = 質問をどうぞ
menu-ask = 質問する
menu-settings = 設定
menu-goal = 目標
menu-places = すべての場所
menu-help = ヘルプ
menu-guide = ➜ { $name }
menu-save = 保存
menu-close = 閉じる
