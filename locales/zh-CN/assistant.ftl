## Joining text

verbatim = { $text }
space = { "" }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = ，
unknown = 未知

## Basics

greeting = 你好，我是本服助手 Panda。输入 /panda help 查看用法，输入 /panda quiet 让我保持安静。{ $model }
model-on = 你问我的话和你的游戏状态会发送给外部 AI 模型。
model-off = 本服没有使用外部 AI 模型。
no-permission = 你没有使用 Panda 的权限。
log-in-first = 请先登录服务器。如果你已经登录，说明熊猫没能识别服务器的提示，请告诉管理员。
too-long = 内容太长了，请不要超过 { $limit } 个字符。
perception-off = 本服不允许我观察游戏或记录地点。
task-failed = 出了点问题，我没能算出结果。

## Help

help =
    输入 /panda 加上你的问题，或者使用：
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = 我知道些什么
help-gear = 装备、背包和生命值
help-here = 你的位置和看到的东西
help-quiet = 关闭或恢复提醒
help-places = 家和地点
help-deaths = 死亡的位置和当时带的物品
help-guidance = 带路，也可以去 X Z 或 X Y Z
help-goals = 目标
help-recipes = 怎么制作
help-reminders = 定时提醒
help-notes = 备忘
help-proposals = 回应提议
help-erasure = 删除我保存的你的数据
slot-name = 地点
slot-item = 物品
slot-count = 数量
slot-when = 时间
slot-text = 内容
slot-number = 编号

## Questions

no-model = 这个我不知道。你可以问我配方、物品和生物、你的背包、你的地点或本服的事，也可以看 /panda help。
nothing-run = 我没有执行任何命令。我只能提议命令，由你来确认。
model-failed = 我暂时没能得到答案。/panda help 里的命令仍然可用。
budget-own = 你今天的提问额度已用完，UTC 零点恢复。/panda help 里的命令仍然可用。
budget-total = 本服今天的提问额度已用完，UTC 零点恢复。/panda help 里的命令仍然可用。
question-too-soon = 每 5 秒只能问一个问题。
thinking = Panda 正在思考…
balance-unknown = 服务器没有向你显示我能读懂的余额。
commands-unknown = 我看不到你有哪些命令。
question-busy = 我还在处理你的上一个问题。

## The store

store-unread = 我暂时读不到你保存的数据。
store-failed = 保存失败，没有做任何更改。请稍后再试。
store-unknown = 存储没有回应，我不知道是否已经保存。请先确认一下。
store-busy = 我还在处理你之前的请求。
quiet-saved = 好的，你不问我就不出声。输入 /panda resume 恢复提醒。
quiet-unsaved = 本次在线期间我会保持安静，但这个设置没能保存。我会继续尝试。
resume-saved = 提醒已恢复。
resume-unsaved = 本次在线期间提醒已恢复，但这个设置没能保存。
erase-proposal = 要永久删除你的地点、传送门、箱子、交易、死亡记录、目标、定时提醒、备忘、设置和提醒记录吗？
erased-by-admin = 管理员已删除我保存的关于你的全部数据。
erased = 我保存的关于你的数据已全部删除。
erase-failed = 没能删除你的数据，请稍后再试。

## Places

home = 家
coordinates = { $x }, { $y }, { $z }
heading = { $bearing } { $distance } 格
way = { $heading }，坐标 { $at }
way-here = 就在这里，坐标 { $at }
spot-elsewhere = 另一个世界（{ $dimension }）的 { $at }
coordinates-hidden = 已被本服隐藏
way-here-hidden = 就在这里
spot-hidden = 这个世界的某处
spot-elsewhere-hidden = 另一个世界（{ $dimension }）
north = 北方
north-east = 东北方
east = 东方
south-east = 东南方
south = 南方
south-west = 西南方
west = 西方
north-west = 西北方
above = 上方
below = 下方
overworld = 主世界
nether = 下界
end = 末地
place-entry = { $name }：{ $way }
place-saved = 已保存“{ $name }”，坐标 { $at }。
place-moved = 已保存“{ $name }”，坐标 { $at }。它原来在 { $old }。
place-forgotten = 已删除“{ $name }”，它原来在 { $at }。
place-saved-hidden = 已保存“{ $name }”。
place-moved-hidden = 已保存“{ $name }”，替换了原来的地点。
place-forgotten-hidden = 已删除“{ $name }”，它原来的位置：{ $way }。
place-unknown = 你没有叫“{ $name }”的地点。
place-bad-name = 地点名称需要 1 到 { $limit } 个字符。
place-usage = 用法：/panda place save 名称 [X Y Z]、place list、place rename 旧名称 新名称 或 place forget 名称。
places-none = 你还没有保存地点。用 /panda place save 名称 来保存。
places-full = 你已经有 { $limit } 个地点了，请先删除一个。
home-proposal = 要让我也把 { $at } 记为你的家吗？
home-proposal-hidden = 要让我也把这里记为你的家吗？
home-unknown = 你还没有设置家。站到那里，然后输入 /panda home set。
position-unknown = 我暂时不知道你在哪里。请步行走一步再试。

## Deaths

death-none = 我没有见过你死亡。
death-nowhere = 我不知道你死在哪里。
death-spot = 死亡地点
death-last = 你上次死亡是在{ $when }：{ $way }。
death-near = 那里靠近“{ $name }”。
death-cause = 死因：{ $cause }
minutes-ago =
    { $count ->
        [0] 刚才
       *[other] { " " }{ $count } 分钟前
    }
hours-ago = { " " }{ $count } 小时前
days-ago = { " " }{ $count } 天前
items-last = 如果有掉落物，大约还能保留 { $count } 分钟。
items-maybe-gone = 如果有掉落物，现在可能已经消失了。

## Tips

tip-health = 你的生命值很低（{ $health }），先找个安全的地方恢复一下。
tip-hunger = 你很饿了：饥饿值只剩 { $food }（满值 20）。
tip-nightfall = 天快黑了，家在{ $heading }。
tip-eat = 快吃点东西。
tip-meal = 你身上有 { $amount }。
tip-no-food = 你身上没有能放心吃的食物。
tip-remedy = 吃东西有助于恢复，你身上有 { $amount }。
tip-departure = 去挖矿之前：{ $items }。
tip-materials = 合成 { $goal } 的材料已经齐了。
tip-table = { $heading }处有一个工作台。
button-guide = [➜ 带路]
tip-death = 你死在了 { $at }。
tip-death-hidden = 你的死亡地点：{ $way }。

## Status

status-player =
    生命值 { $health }，饥饿值 { $food }，游戏模式 { $mode }，管理员等级 { $level }。
    位置 { $at }（{ $dimension }），当天时间 { $time }。
survival = 生存
creative = 创造
adventure = 冒险
spectator = 旁观
status-bag = 我能看到你的整个物品栏。
status-bag-partial = 我看不全你的物品栏。
untrusted-blocks = 我无法识别这个服务器的方块，所以不会提醒岩浆、火和坠落，也看不到你的周围。
untrusted-items = 我无法识别这个服务器的物品，所以帮不了物品栏和配方的忙。
untrusted-entities = 我无法识别这个服务器的生物，所以说不出附近有什么。
status-terrain-limit = 这个世界的地形我存不下了，只保留了最近的部分。缺少地形的地方，我不会提醒岩浆、火和坠落。
status-mob-limit = 这里的生物太多，我只跟踪了最近的那些。
status-seed = 这个世界的种子与我之前在这里见到的不同，所以那时保存的地点被算作另一个世界的。如果其实是同一个世界，请让服主把 panda.worlds_by_seed 设为 false。
status-tips-on = 提醒已开启。
status-quiet = 安静模式已开启。
status-tips-off = 本服已关闭提醒。
status-unreadable = 本服发来的{ $subjects }数据有我读不懂的部分。在弄清之前，我不会说任何依赖它的话。
subject-world = 世界
subject-vitals = 生命值、饱食度或游戏模式
subject-position = 位置
subject-time = 时间
subject-commands = 命令
subject-scoreboard = 侧边栏
subject-inventory = 物品栏
subject-terrain = 地形
subject-entities = 生物
subject-recipes = 配方
subject-effects = 状态效果、等级或生物群系
status-silence = 我上次没有提醒{ $fact }，因为{ $why }。
fact-death = 你的死亡
fact-departure = 挖矿装备
fact-table = 附近的工作台
fact-materials = 材料已齐
fact-health = 生命值过低
fact-hunger = 饥饿
fact-nightfall = 天黑
silence-muted = 提醒已关闭
silence-told = 已经告诉过你了
silence-gap = 距离上一条提醒太近
silence-cap = 半小时内的提醒已达上限
silence-busy = 你当时正忙
silence-stale = 情况已经变了
silence-model = 似乎没有必要说

## Gear and the player's spot

gear-main-hand = 主手：{ $item }
gear-off-hand = 副手：{ $item }
gear-head = 头部：{ $item }
gear-chest = 胸部：{ $item }
gear-legs = 腿部：{ $item }
gear-feet = 脚部：{ $item }
gear-nothing = 空
gear-no-armour = 你没有穿盔甲。
gear-uses = 耐久度 { $left }/{ $max }
gear-unbreakable = 无法破坏
gear-details-unknown = 耐久度和魔咒未知
gear-enchantment-unknown = 一种我不认识的魔咒
gear-potion-long = { $potion }（延长版）
gear-potion-strong = { $potion }（增强版）
gear-contents = 装有 { $items }
gear-contents-more = { $items }，以及另外 { $count } 种物品
gear-effects = 状态效果：{ $effects }
gear-effect = { $effect }（{ $time }）
gear-effect-unknown = 一种我不认识的效果
gear-no-effects = 你没有状态效果。
gear-level = 经验等级：{ $level }
here-position = 位置 { $at }（{ $dimension }），面朝{ $facing }。
here-biome = 生物群系：{ $biome }。
here-time-day =
    { $minutes ->
        [0] 现在是 { $clock }，不到一分钟就到黄昏。
       *[other] 现在是 { $clock }，离黄昏还有大约 { $minutes } 分钟。
    }
here-time-night =
    { $minutes ->
        [0] 现在是 { $clock }，不到一分钟就到黎明。
       *[other] 现在是 { $clock }，离黎明还有大约 { $minutes } 分钟。
    }
here-time-stopped = 现在是 { $clock }，时间是静止的。
here-time-unknown = 我不知道这里的时间。
here-weather = 天气：{ $weather }。
weather-clear = 晴
weather-rain = 雨
weather-thunder = 雷暴
here-target = 你正看着：{ $name }，距离 { $distance } 格。
here-target-none = 你的视线前方附近没有方块或生物。
here-target-unknown = 我看不出你正看着什么。
here-portal = { $dimension }中对应的位置是 x { $x }，z { $z }。

## Proposals

proposal =
    { $count ->
        [1] 要为你发送这条命令吗？
       *[other] 要为你发送这 { $count } 条命令吗？
    }
proposal-reason = （理由：“{ $reason }”）
then = 然后
button-confirm = [✔ 确认]
button-cancel = [✖ 取消]
sent = 已发送 { $command }
chat-box = 这条命令需要你自己签名。点击它即可填入聊天框：
cancelled = 已取消。
nothing-pending = 现在没有等你确认的事。
wrong-token = 这个按钮已经失效。
outdated = 你提出之后它已经变了，所以我没有改动。请重新提出。
expired = 这个提议已过期，请重新提出。
batch-running = 我还在发送你之前的命令，请稍后再确认。
batch-stopped = { $why }，所以还有 { $count } 条命令没有发送。
batch-stopped-error = 服务器返回了错误
batch-stopped-refused = 那条命令被拒绝了
batch-stopped-cancelled = 你取消了
batch-stopped-moved = 你切换了服务器
refused = 我不能为你发送 { $command }：{ $reason }。
refusal-off = 本服不允许我发送命令
refusal-permission = 你没有让我代发命令的权限
refusal-not-in-play = 现在无法安全地发送
refusal-admin = 它是管理命令，或者会执行其他命令
refusal-not-allowed = 它不在本服允许的命令列表中
refusal-not-on-server = 服务器没有向你提供这条命令
refusal-characters = 它含有不允许的字符
refusal-namespace = 不允许带命名空间的命令
refusal-too-long = 它太长了
refusal-too-many = 一次最多 { $count } 条

## Warnings and guidance

warn-lava = ⚠ 前方有熔岩！
warn-fire = ⚠ 前方有火！
warn-fall = ⚠ 前方有 { $blocks } 格落差！
guide-usage = 用法：/panda guide 地点、guide X Z、guide X Y Z、guide home、guide death、guide spawn、guide back 或 guide stop。
guide-started = { $name }：请跟着快捷栏上方的箭头走。输入 /panda guide stop 结束。
guide-stopped = 已停止带路。
guide-none = 我现在没有在带路。
guide-elsewhere = 从这里没法带你过去：它在{ $at }。
guide-elsewhere-hidden = 我没法从这里带你过去：它在{ $way }。
guide-arrow = { $name } { $arrow } { $distance } 格
guide-arrived = { $name }：你到了。
nothing-seen = 我还没有观察过这附近。

## Recipes and goals

amount = { $count } × { $item }
item-modded = 模组物品
item-unknown = 我不认识叫“{ $name }”的物品。请使用英文 ID，例如 iron_pickaxe。
item-misspelt = 我不认识叫“{ $name }”的物品。你是指 { $names } 吗？
bad-count = 数量必须是 1 到 { $limit } 之间的整数。
uncraftable = 按我知道的配方，{ $item }无法通过合成或烧炼得到。
gathered = { $item }需要去开采或寻找：你身上没有能做出它的材料。
gathered-unless = { $item }需要去开采或寻找，除非你有能做出它的材料。
recipe-usage = 用法：/panda recipe 物品 [数量]、/panda uses 物品 或 /panda craftable。
plan-too-long = 这是最后一步。之前的步骤太多，我算不出来。
plan-cut-short = 可能的做法太多，我没有算完，实际所需可能更少。
recipe-heading = 制作 { $amount }：
step-hand = 合成 { $takes } → { $makes }
step-table = 在工作台合成 { $takes } → { $makes }
step-furnace = 烧炼 { $takes } → { $makes }
step-smithing = 在锻造台锻造 { $takes } → { $makes }
step-stonecutter = 用切石机切制 { $takes } → { $makes }
or-smelt = { $amount }（或用{ $item }烧炼）
or-similar = { $amount }（或同类物品）
materials-ready = 材料已经齐了。
materials-missing = 还缺：{ $items }。
materials-unknown = 我看不全你的物品栏，所以说不准还缺什么。
needs-table = 需要工作台。
needs-furnace = 需要熔炉和燃料。
needs-smithing-table = 需要锻造台。
fuel-needed = { $amount } 就够了，也可以用任何能烧炼 { $count } 个物品的燃料。
grid-key = { $letter } = { $item }
recipe-other-way = 或者：{ $step }
recipe-unreadable = { $item }的配方类型是 { $type }，我读不懂这种配方。
special-potion = 请说出药水的名字，例如 /panda recipe 夜视药水。
special-tipped-arrow = { $item }：在工作台上用 8 支箭围住一瓶滞留药水。
special-suspicious-stew = { $item }：从 1.14 起，用碗、红色蘑菇、棕色蘑菇和一朵小花合成。
special-firework-rocket = { $item }：用纸和 1 到 3 个火药合成，可再加烟火之星。
special-firework-star = { $item }：用火药和任意染料合成。
special-filled-map = { $item }：手持空地图并使用。
special-written-book = { $item }：在书与笔中写好内容并署名。
special-shulker-box = { $item }：用任意潜影盒和对应颜色的染料合成。
list-and-more = { $items }，另有 { $count } 种
craftable-hand = 随身可以合成：{ $items }。
craftable-table = 在工作台可以合成：{ $items }。
craftable-none = 你身上的东西没有能一步合成的。
craftable-partial = 我看不到你的全部物品，你能合成的可能比我知道的多。
uses-heading = { $item }的用途：
uses-none = 我不知道{ $item }能用来合成、酿造、喂养或作燃料。
uses-crafting = 合成：{ $items }。
uses-smelting = 烧炼成：{ $items }。
uses-smithing = 锻造：{ $items }。
uses-stonecutting = 切石：{ $items }。
uses-brewing = 酿造：{ $potions }。
uses-longer = 它能延长药水的时间。
uses-stronger = 它能增强药水的效果。
uses-splash = 它能把药水变成喷溅药水。
uses-lingering = 它能把喷溅药水变成滞留药水。
uses-brewing-fuel = 它是酿造台的燃料。
brew-heading = 酿造{ $potion }：
step-brew = 在{ $base }中加入{ $ingredient } → { $makes }
ingredients-ready = 原料已经齐了。
needs-brewing-stand = 需要酿造台，一次可以放 3 个水瓶。
brewing-fuel = 酿造台的燃料是{ $item }。
brew-longer = 加入{ $item }可以延长时间。
brew-stronger = 加入{ $item }可以增强效果。
brew-splash = 加入{ $item }可以变成喷溅药水。
brew-lingering = 加入{ $item }可以变成滞留药水。
potion-longer = { $potion }（延长）
potion-stronger = { $potion }（增强）
potion-no-longer = 它没有延长版。
potion-no-stronger = 它没有增强版。
water-bottle = 水瓶
potion-named = 药水（{ $name }）
splash-potion-named = 喷溅药水（{ $name }）
goal-saved = 已保存目标：{ $goal }。
goal-is = 你的目标：{ $goal }。
goal-none = 你还没有目标。用 /panda goal 物品 [数量] 或 /panda goal mine 来设置。
goal-cleared = 目标已清除。
goal-held = 你已经有 { $amount } 了。想要更多请填更大的数量。
goal-gather = 我不知道它的配方，我会统计你收集到的数量。
goal-reached = 目标达成：{ $goal }
goal-mine = 去挖矿
kit-ready = 火把、镐和食物都带齐了。
kit-short = 还没准备好：{ $items }。
short-torches = 火把只有 { $count } 支（建议 { $wanted } 支）
short-pickaxe = 没有镐
short-pickaxe-worn = 你的镐只剩 { $count } 点耐久
short-food = 没有食物
bar = 目标：{ $goal }（{ $percent }%）
bar-ready = 目标：{ $goal }（已就绪）
bar-unknown = 目标：{ $goal }（进度未知）

## Notes

note-saved = 已保存备忘：{ $text }
note-entry = { $number }. { $text }
note-forgotten = 已删除备忘：{ $text }
note-unknown = 没有这个编号的备忘。请看 /panda note list。
note-bad-text = 备忘内容需要 1 到 { $limit } 个字符。
note-usage = 用法：/panda note 内容、/panda note list 或 /panda note forget 编号。
notes-none = 你没有备忘。
notes-full = 你已经有 { $limit } 条备忘了，请先删除一条。

## Reminders

reminder = 提醒：{ $text }
reminder-saved = 已保存提醒（{ $when }）：{ $text }
reminder-entry = { $number }. { $when }：{ $text }
reminder-cancelled = 已取消提醒：{ $text }
reminder-unknown = 没有这个编号的提醒。请看 /panda remind list。
reminder-bad-text = 提醒内容需要 1 到 { $limit } 个字符。
reminder-no-clock = 我现在看不到这里的时间，日落或日出的提醒要等我能看到时间后才会触发。
reminders-none = 你没有定时提醒。
reminders-full = 你已经有 { $limit } 条提醒了，请先取消一条。
remind-usage = 用法：/panda remind 时间 内容。时间可以是“日落”“日出”或“10分钟”“2小时”，最长 7 天。
in-minutes = { $count } 分钟后
at-sunset = 日落时
at-sunrise = 日出时
