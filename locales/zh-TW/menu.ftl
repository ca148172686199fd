## Buttons and hovers

button = [{ $label }]
button-next = [下一頁]
button-forget = [刪除]
button-goal = [設為目標]
button-get = [取得{ $name }]
button-undo = [復原]
hover-item =
    { $id }
    點一下了解更多。
hover-place =
    { $at }
    點一下顯示箭頭。
page = 第 { $number } 頁，共 { $count } 頁
page-gone = 那一頁我已經沒有了，請再問一次。

## Lengths of time, which follow in-time

in-time = { $time }後
time-gap = { " " }
minutes = { $count } 分鐘
hours = { $count } 小時
days = { $count } 天

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = 選單和你的設定
help-heading = 指令（{ $summary }）：
help-example = 試試看：{ $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save 鐵魔像農場
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m 去看熔爐
example-notes = note 多買一些煙火
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = 設定
slot-state = on|off

## Settings

settings = 點一下就能切換：
settings-tips = 提示主題：
settings-quiet = 安靜模式已開啟，所以不會有提示或警告。輸入 /panda resume 可以結束。
settings-saved = 已儲存你的設定。
settings-usage = 輸入 /panda settings，或在後面加上其中一項和 on 或 off：{ $names }。
setting-tip = 「{ $fact }」提示
setting-warnings = 警告
setting-sound = 音效
setting-locator-bar = 定位條
setting-now-on = { $name }：開啟。
setting-now-off = { $name }：關閉。
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = 點一下開啟。
hover-turn-off = 點一下關閉。
hover-locator-bar = 跟著箭頭走時，它會遮住經驗條。

## The menu

menu-title = Panda
menu-question = 問我問題吧
menu-ask = 提問
menu-settings = 設定
menu-goal = 你的目標
menu-places = 所有地點
menu-help = 說明
menu-guide = ➜ { $name }
menu-save = 儲存
menu-close = 關閉
