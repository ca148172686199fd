## Questions in the player's own words

hello = 你好！可以问我“活塞怎么做”“我家在哪”之类的问题。
welcome = 不客气。
answered-in-chat = 答案已经发在聊天栏里了。
unsure = 我不太确定你的意思。也许是这些：
guess-recipe = [{ $name }怎么做]
guess-uses = [{ $name }的用途]
guess-about = [关于{ $name }]
guess-target = [你正看着的东西]
guess-count = [你有多少{ $name }]
guess-craftable = [现在能合成什么]
guess-bag = [你的背包]
guess-gear = [你的装备]
guess-vitals = [生命值和饥饿值]
guess-here = [你的位置]
guess-mobs = [看得见的生物]
guess-death = [上次死亡]
guess-locate = [{ $name }在哪]
guess-guide = [带路去{ $name }]
guess-places = [你的地点]
guess-goal = [你的目标]
guess-reminders = [你的提醒]
guess-notes = [你的备忘]
guess-quiet = [关闭提示]
guess-balance = [你的余额]
guess-commands = [服务器命令]
guess-command = [/{ $name } 的用法]
guess-faq = [服务器指南：{ $name }]
guess-help = [我能做什么]

## Asked before a match of the player's words deletes or replaces anything

ask-change = 这会替换或删除你保存的内容。继续吗？
ask-forget-place = 要删除地点“{ $name }”吗？
ask-move-place = 你已经有一个叫“{ $name }”的地点。要把它改到这里吗？
ask-clear-goal = 要放弃你的目标（{ $goal }）吗？
ask-replace-goal = 你已经有一个目标。要换成{ $goal }吗？
ask-cancel-reminder = 要取消提醒“{ $text }”吗？
ask-forget-note = 要删除备忘“{ $text }”吗？
reminder-which = 要取消其中一条，请用 /panda remind cancel 编号。
note-which = 要删除其中一条，请用 /panda note forget 编号。
timer = 时间到了

## The player and what they see

vitals = 生命值：{ $health }（{ $hearts } ❤）。饥饿值：{ $food }/20。
vitals-unknown = 我现在不知道你的生命值和饥饿值。
bag-has = 你身上有 { $items }。
bag-packed = 你的潜影盒和收纳袋里有 { $items }。
bag-empty = 你身上什么都没有。
bag-none = 你身上没有。
bag-none-seen = 我没看到。
mobs-in-sight = { $range } 格内看得见的生物：
mobs-none = { $range } 格内我没看到生物，视线之外可能还有。
mobs-kind =
    { $count ->
        [1] { $mob }，{ $heading }
       *[other] { $count } × { $mob }，最近的在{ $heading }
    }
blocks-seen = { $when }你视野里有：{ $blocks }。
blocks-none = { $when }你视野里没有我认识的方块。

## The server

help-server = 关于本服
slot-command = 命令
balance-on-screen = 服务器显示你的余额是 { $balance }。
balance-answered = 服务器{ $when }给出的余额是 { $balance }。
commands-list = 你的命令：{ $commands }。
commands-similar = 没有正好叫这个名字的命令，但有：{ $commands }。
command-missing = 服务器没有向你提供这个命令。
command-usage =
    这样输入：
    { $usage }
faq-usage = 请输入 /panda faq 加几个关键词，例如 /panda faq 规则。
faq-off = 本服没有给我可以查阅的指南。
faq-nothing = 我在本服的指南里没有找到相关内容。
faq-excerpt =
    本服指南“{ $heading }”一节写道：
    { $text }
regions-unknown = 我不知道这个世界的保护区域。
regions-none = 据我所知，你不在任何保护区域内。
region-entry = 你在区域“{ $name }”内。
region-global = 整个世界：
region-owner = 你是它的主人。
region-member = 你是它的成员。
region-flags = 规则：{ $flags }。
