## Buttons and hovers

button = [{ $label }]
button-next = [下一页]
button-forget = [删除]
button-goal = [设为目标]
button-get = [获取{ $name }]
button-undo = [撤销]
hover-item =
    { $id }
    点击查看详情。
hover-place =
    { $at }
    点击开始带路。
page = 第 { $number } 页，共 { $count } 页
page-gone = 那一页已经过期了，请再问一次。

## Lengths of time, which follow in-time

in-time = { $time }后
time-gap = { " " }
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天

## Help

help-menu = 菜单和你的设置
help-heading = 命令（{ $summary }）：
help-example = 试试：{ $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = 活塞怎么做
example-find = 我的铁放哪了
example-places = place save 刷铁机
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = 我死在哪了
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m 去看熔炉
example-notes = note 多买点烟花
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = 设置项
slot-state = on|off

## Settings

settings = 点击即可切换：
settings-tips = 各类提示：
settings-quiet = 安静模式已开启，所以没有提示和警告。/panda resume 可以关闭它。
settings-saved = 已保存你的设置。
settings-usage = 使用 /panda settings，或在后面加上其中一项和 on 或 off：{ $names }。
setting-tip = 关于{ $fact }的提示
setting-warnings = 警告
setting-sound = 提示音
setting-locator-bar = 定位栏
setting-now-on = { $name }：已开启。
setting-now-off = { $name }：已关闭。
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = 点击开启。
hover-turn-off = 点击关闭。
hover-locator-bar = 带路期间，它会遮住经验条。

## The menu

menu-title = Panda
menu-question = 问我点什么
menu-ask = 提问
menu-settings = 设置
menu-goal = 你的目标
menu-places = 所有地点
menu-help = 帮助
menu-guide = ➜ { $name }
menu-save = 保存
menu-close = 关闭
