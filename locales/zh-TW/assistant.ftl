## Joining text

verbatim = { $text }
space = { "" }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = 、
unknown = 不明

## Basics

greeting = 嗨，我是這個伺服器的小幫手 Panda。輸入 /panda help 看看用法，或用 /panda quiet 讓我安靜。{ $model }
model-on = 你問我的內容和你的遊戲資訊會傳給外部 AI 模型。
model-off = 目前沒有使用外部 AI 模型。
no-permission = 你沒有使用 Panda 的權限。
log-in-first = 請先登入伺服器。如果已經登入，表示 Panda 沒認出伺服器的訊息，請告訴管理員。
too-long = 這對我來說太長了，請控制在 { $limit } 個字元以內。
perception-off = 這個伺服器不讓我觀察遊戲或記住地點。
task-failed = 出了點狀況，我沒能算出結果。

## Help

help =
    輸入 /panda 再加上你的問題，或使用：
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = 我知道的事
help-gear = 你的裝備、物品欄和生命值
help-here = 你在哪裡、看到什麼
help-quiet = 關閉或恢復提示
help-places = 你的地點
help-deaths = 死亡地點和當時帶的東西
help-guidance = 用箭頭帶路，也能前往 X Z 或 X Y Z
help-goals = 追蹤目標
help-recipes = 東西怎麼做
help-reminders = 提醒
help-notes = 隨手筆記
help-proposals = 回覆提議
help-erasure = 清除我存的你的資料
slot-name = 地點
slot-item = 物品
slot-count = 數量
slot-when = 時間
slot-text = 內容
slot-number = 編號

## Questions

no-model = 這個我不知道。你可以問我配方、物品和生物、身上的東西、你的地點或這個伺服器的事，或是看看 /panda help。
nothing-run = 我沒有執行任何指令。我只能提議，再由你確認。
model-failed = 我剛才沒能取得答案。/panda help 裡的指令還是能用。
budget-own = 你今天的提問額度用完了，UTC 午夜會恢復。/panda help 裡的指令還是能用。
budget-total = 這個伺服器今天的提問額度用完了，UTC 午夜會恢復。/panda help 裡的指令還是能用。
question-too-soon = 每 5 秒只能問一題喔。
thinking = Panda 思考中…
balance-unknown = 伺服器還沒向你顯示過我看得懂的餘額。
commands-unknown = 我看不到你能用哪些指令。
question-busy = 我還在想你的上一個問題。

## The store

store-unread = 我現在讀不到你儲存的資料。
store-failed = 沒能儲存，所以什麼都沒變。請稍後再試。
store-unknown = 資料庫沒有回應，我不確定有沒有存到。請先確認一下再使用。
store-busy = 我還在處理你先前的要求。
quiet-saved = 你不問，我就不出聲。輸入 /panda resume 可以恢復提示。
quiet-unsaved = 你登出前我都會保持安靜，但這個設定沒能存到下次。我會繼續試。
resume-saved = 提示已恢復。
resume-unsaved = 提示已恢復，到你登出為止，但這個設定沒能存到下次。
erase-proposal = 要永久清除你的地點、傳送門、儲物箱、交易、死亡紀錄、目標、提醒、筆記、設定和提示紀錄嗎？
erased-by-admin = 管理員已清除我存的所有關於你的資料。
erased = 我已清除所有關於你的資料。
erase-failed = 沒能清除你的資料，請稍後再試。

## Places

home = 家
coordinates = { $x }, { $y }, { $z }
heading = { $bearing } { $distance } 格
way = { $heading }，座標 { $at }
way-here = 就在這裡，座標 { $at }
spot-elsewhere = 另一個世界（{ $dimension }）的 { $at }
coordinates-hidden = 已被伺服器隱藏
way-here-hidden = 就在這裡
spot-hidden = 這個世界的某處
spot-elsewhere-hidden = 另一個世界（{ $dimension }）
north = 北方
north-east = 東北方
east = 東方
south-east = 東南方
south = 南方
south-west = 西南方
west = 西方
north-west = 西北方
above = 上方
below = 下方
overworld = 主世界
nether = 地獄
end = 終界
place-entry = { $name }：{ $way }
place-saved = 已儲存「{ $name }」，座標 { $at }。
place-moved = 已儲存「{ $name }」，座標 { $at }。原本在 { $old }。
place-forgotten = 已刪除「{ $name }」，原本在 { $at }。
place-saved-hidden = 已儲存「{ $name }」。
place-moved-hidden = 已儲存「{ $name }」，取代了舊的地點。
place-forgotten-hidden = 已刪除「{ $name }」，原本的位置：{ $way }。
place-unknown = 你沒有叫做「{ $name }」的地點。
place-bad-name = 地點名稱要有 1 到 { $limit } 個字元。
place-usage = 用法：/panda place save 名稱 [X Y Z]、place list、place rename 舊名稱 新名稱，或 place forget 名稱。
places-none = 你還沒有儲存任何地點。用 /panda place save 名稱 存一個吧。
places-full = 你已經有 { $limit } 個地點了，請先刪除一個。
home-proposal = 要我也把 { $at } 記成你的家嗎？
home-proposal-hidden = 要我也把這裡記成你的家嗎？
home-unknown = 你還沒設定家。站到那裡再輸入 /panda home set。
position-unknown = 我現在不知道你在哪裡。請徒步走一步再試。

## Deaths

death-none = 我還沒看過你死亡。
death-nowhere = 我不知道你的死亡地點。
death-spot = 死亡地點
death-last = 你上次死亡（{ $when }）的位置：{ $way }。
death-near = 就在「{ $name }」附近。
death-cause = 死因：{ $cause }
minutes-ago =
    { $count ->
        [0] 剛剛
       *[other] { $count } 分鐘前
    }
hours-ago = { $count } 小時前
days-ago = { $count } 天前
items-last = 如果有掉落物，大約還會留 { $count } 分鐘。
items-maybe-gone = 如果有掉落物，現在可能已經消失了。

## Tips

tip-health = 你的生命值很低（{ $health }），先找個安全的地方恢復吧。
tip-hunger = 你快餓壞了：飢餓值 { $food }/20。
tip-nightfall = 天快黑了，家在{ $heading }處。
tip-eat = 快吃點東西吧。
tip-meal = 你身上有 { $amount }。
tip-no-food = 你身上沒有能安心吃的食物。
tip-remedy = 吃點東西會有幫助，你身上有 { $amount }。
tip-departure = 去挖礦前注意一下：{ $items }。
tip-materials = 目標（{ $goal }）的材料湊齊了。
tip-table = { $heading }處有工作台。
button-guide = [➜ 帶路]
tip-death = 你的死亡地點：{ $at }。
tip-death-hidden = 你的死亡地點：{ $way }。

## Status

status-player =
    生命值：{ $health }，飢餓值：{ $food }，遊戲模式：{ $mode }，管理員等級：{ $level }。
    位置：{ $at }（{ $dimension }），時間：{ $time }。
survival = 生存
creative = 創造
adventure = 冒險
spectator = 旁觀者
status-bag = 我看得到你的整個物品欄。
status-bag-partial = 你的物品欄我看不完整。
untrusted-blocks = 我讀不懂這個伺服器的方塊，所以不會警告熔岩、火或墜落，也看不到你的周遭。
untrusted-items = 我讀不懂這個伺服器的物品，所以物品欄和配方我幫不上忙。
untrusted-entities = 我讀不懂這個伺服器的生物，所以沒辦法告訴你附近有什麼。
status-terrain-limit = 這個世界的地形我存不下了，只留下最近的部分。沒存到的地方，我不會警告熔岩、火或墜落。
status-mob-limit = 這裡的生物多到我追蹤不完，所以只留下最近的。
status-seed = 這個世界的種子碼和我之前在這裡看到的不同，所以當時存的地點會算在另一個世界。如果是同一個世界，請服主把 panda.worlds_by_seed 設為 false。
status-tips-on = 提示已開啟。
status-quiet = 安靜模式已開啟。
status-tips-off = 這個伺服器關閉了提示。
status-unreadable = 伺服器傳來一些我讀不懂的資料，是關於{ $subjects }。在弄清楚之前，相關的事我都不會說。
subject-world = 世界
subject-vitals = 你的生命值、飢餓值或遊戲模式
subject-position = 你的位置
subject-time = 時間
subject-commands = 伺服器指令
subject-scoreboard = 側邊欄
subject-inventory = 你的物品欄
subject-terrain = 地形
subject-entities = 生物
subject-recipes = 配方
subject-effects = 你的狀態效果、等級或生態域
status-silence = 我上次沒說的提示是「{ $fact }」，因為{ $why }。
fact-death = 死亡
fact-departure = 挖礦裝備
fact-table = 工作台
fact-materials = 材料
fact-health = 生命值過低
fact-hunger = 飢餓
fact-nightfall = 天黑
silence-muted = 當時提示是關閉的
silence-told = 我已經說過了
silence-gap = 離上一則提示太近
silence-cap = 已達半小時內的提示上限
silence-busy = 你當時正在忙
silence-stale = 情況已經變了
silence-model = 似乎不值得一提

## Gear and the player's spot

gear-main-hand = 慣用手：{ $item }
gear-off-hand = 非慣用手：{ $item }
gear-head = 頭部：{ $item }
gear-chest = 身體：{ $item }
gear-legs = 腿部：{ $item }
gear-feet = 腳部：{ $item }
gear-nothing = 無
gear-no-armour = 你沒有穿盔甲。
gear-uses = 耐久度 { $left }/{ $max }
gear-unbreakable = 無法破壞
gear-details-unknown = 耐久度和附魔不明
gear-enchantment-unknown = 我不認得的附魔
gear-potion-long = { $potion }（延長）
gear-potion-strong = { $potion }（強化）
gear-contents = 裝有 { $items }
gear-contents-more = { $items }，還有另外 { $count } 種
gear-effects = 狀態效果：{ $effects }
gear-effect = { $effect }（{ $time }）
gear-effect-unknown = 我不認得的效果
gear-no-effects = 你身上沒有狀態效果。
gear-level = 經驗等級：{ $level }
here-position = 位置：{ $at }（{ $dimension }），面向：{ $facing }。
here-biome = 生態域：{ $biome }。
here-time-day =
    { $minutes ->
        [0] 現在是 { $clock }，不到一分鐘就黃昏了。
       *[other] 現在是 { $clock }，離黃昏大約還有 { $minutes } 分鐘。
    }
here-time-night =
    { $minutes ->
        [0] 現在是 { $clock }，不到一分鐘就天亮了。
       *[other] 現在是 { $clock }，離天亮大約還有 { $minutes } 分鐘。
    }
here-time-stopped = 現在是 { $clock }，時間是靜止的。
here-time-unknown = 我不知道這裡的時間。
here-weather = 天氣：{ $weather }。
weather-clear = 晴朗
weather-rain = 下雨
weather-thunder = 雷雨
here-target = 你正看著：{ $name }，距離 { $distance } 格。
here-target-none = 你沒有看著附近的任何方塊或生物。
here-target-unknown = 我看不出你在看什麼。
here-portal = 在{ $dimension }的對應位置是 x { $x }、z { $z }。

## Proposals

proposal =
    { $count ->
        [1] 要幫你送出這個指令嗎？
       *[other] 要幫你送出這 { $count } 個指令嗎？
    }
proposal-reason = （原因：「{ $reason }」）
then = 然後
button-confirm = [✔ 確認]
button-cancel = [✖ 取消]
sent = 已送出 { $command }
chat-box = 這個指令只有你能簽署。點一下就能放進聊天欄：
cancelled = 已取消。
nothing-pending = 目前沒有等你回覆的事。
wrong-token = 這個按鈕已經失效了。
outdated = 你問了之後內容有變，所以我沒有動它。請再問一次。
expired = 這個提議過期了，請再問一次。
batch-running = 我還在送出你先前的指令，請稍後再確認一次。
batch-stopped = { $why }，所以有 { $count } 個指令沒有送出。
batch-stopped-error = 伺服器回報了錯誤
batch-stopped-refused = 那個指令被拒絕了
batch-stopped-cancelled = 你取消了
batch-stopped-moved = 你換了伺服器
refused = 我不能幫你送出 { $command }：{ $reason }。
refusal-off = 這個伺服器不讓我送出指令
refusal-permission = 你沒有讓我代送指令的權限
refusal-not-in-play = 現在沒辦法安全地送出
refusal-admin = 這是管理員指令，或是會執行其他指令
refusal-not-allowed = 它不在這個伺服器允許的指令清單中
refusal-not-on-server = 伺服器沒有提供你這個指令
refusal-characters = 裡面有不允許的字元
refusal-namespace = 不允許帶有命名空間的指令
refusal-too-long = 指令太長了
refusal-too-many = 一次最多 { $count } 個

## Warnings and guidance

warn-lava = ⚠ 前方有熔岩！
warn-fire = ⚠ 前方有火！
warn-fall = ⚠ 前方落差 { $blocks } 格！
guide-usage = 用法：/panda guide 地點、guide X Z、guide X Y Z、guide home、guide death、guide spawn、guide back 或 guide stop。
guide-started = { $name }：跟著快捷欄上方的箭頭走。輸入 /panda guide stop 可以結束。
guide-stopped = 已停止帶路。
guide-none = 我現在沒有在帶路。
guide-elsewhere = 我沒辦法從這裡帶你過去，它的位置：{ $at }。
guide-elsewhere-hidden = 我沒辦法從這裡帶你過去，它在{ $way }。
guide-arrow = { $name } { $arrow } { $distance } 格
guide-arrived = { $name }：你到了。
nothing-seen = 我還沒看過這附近。

## Recipes and goals

amount = { $count } × { $item }
item-modded = 模組物品
item-unknown = 我不認得「{ $name }」這個物品。請用英文 ID，例如 iron_pickaxe。
item-misspelt = 我不認得「{ $name }」這個物品。你是指{ $names }嗎？
bad-count = 數量必須是 1 到 { $limit } 的整數。
uncraftable = 我知道的配方都無法合成或熔煉出{ $item }。
gathered = { $item }得去挖或去找：你身上沒有能做出它的東西。
gathered-unless = { $item }得去挖或去找，除非你有能做出它的東西。
recipe-usage = 用法：/panda recipe 物品 [數量]、/panda uses 物品，或 /panda craftable。
plan-too-long = 這是最後一步。前面的步驟太多，我算不完。
plan-cut-short = 可能的做法太多，沒能全部算完，也許用更少材料就夠。
recipe-heading = 製作 { $amount }：
step-hand = 合成 { $takes } → { $makes }
step-table = 用工作台合成 { $takes } → { $makes }
step-furnace = 熔煉 { $takes } → { $makes }
step-smithing = 用鍛造台鍛造 { $takes } → { $makes }
step-stonecutter = 用切石機切割 { $takes } → { $makes }
or-smelt = { $amount }（或用{ $item }熔煉）
or-similar = { $amount }（或同類物品）
materials-ready = 材料都齊了。
materials-missing = 還缺：{ $items }。
materials-unknown = 你的物品欄我看不完整，所以說不準還缺什麼。
needs-table = 需要工作台。
needs-furnace = 需要熔爐和燃料。
needs-smithing-table = 需要鍛造台。
fuel-needed = 用 { $amount }就夠了，或任何能熔煉 { $count } 個物品的燃料。
grid-key = { $letter } = { $item }
recipe-other-way = 或者：{ $step }
recipe-unreadable = { $item }的配方類型是 { $type }，我讀不懂。
special-potion = 請說出藥水名稱，例如 /panda recipe potion of night vision。
special-tipped-arrow = { $item }：在工作台用 8 支箭矢圍住一瓶滯留藥水。
special-suspicious-stew = { $item }：1.14 起，可用碗、紅色蘑菇、棕色蘑菇和一朵小花合成。
special-firework-rocket = { $item }：用紙和 1 到 3 個火藥合成，可隨意加入火藥球。
special-firework-star = { $item }：用火藥和任一種染料合成。
special-filled-map = { $item }：拿著空白地圖並使用它。
special-written-book = { $item }：在書和羽毛筆裡寫字後署名。
special-shulker-box = { $item }：用任一個界伏盒和該顏色的染料合成。
list-and-more = { $items }，還有另外 { $count } 項
craftable-hand = 你能直接合成：{ $items }。
craftable-table = 你能用工作台合成：{ $items }。
craftable-none = 你身上的東西沒辦法一步合成出任何物品。
craftable-partial = 你的物品欄我看不完整，所以你能合成的也許更多。
uses-heading = { $item }的用途：
uses-none = 我不知道{ $item }有任何製作、釀造、餵食或當燃料的用途。
uses-crafting = 合成：{ $items }。
uses-smelting = 可熔煉成：{ $items }。
uses-smithing = 鍛造：{ $items }。
uses-stonecutting = 切石：{ $items }。
uses-brewing = 釀造：{ $potions }。
uses-longer = 能延長藥水的時效。
uses-stronger = 能強化藥水的效果。
uses-splash = 能把藥水變成飛濺藥水。
uses-lingering = 能把飛濺藥水變成滯留藥水。
uses-brewing-fuel = 能當釀造台的燃料。
brew-heading = 釀造{ $potion }：
step-brew = 把{ $ingredient }加入{ $base } → { $makes }
ingredients-ready = 原料都齊了。
needs-brewing-stand = 需要釀造台，一次可以放 3 個水瓶。
brewing-fuel = 釀造台的燃料是{ $item }。
brew-longer = 加入{ $item }可延長時效。
brew-stronger = 加入{ $item }可強化效果。
brew-splash = 加入{ $item }可做成飛濺藥水。
brew-lingering = 加入{ $item }可做成滯留藥水。
potion-longer = { $potion }（延長）
potion-stronger = { $potion }（強化）
potion-no-longer = 它沒有延長版。
potion-no-stronger = 它沒有強化版。
water-bottle = 水瓶
potion-named = 藥水（{ $name }）
splash-potion-named = 飛濺藥水（{ $name }）
goal-saved = 已儲存目標：{ $goal }。
goal-is = 你的目標：{ $goal }。
goal-none = 你還沒有目標。用 /panda goal 物品 [數量] 或 /panda goal mine 設定一個吧。
goal-cleared = 目標已清除。
goal-held = 你已經有 { $amount }了。想要更多的話，請給更大的數量。
goal-gather = 我不知道它的配方，所以會幫你數收集了多少。
goal-reached = 目標達成：{ $goal }
goal-mine = 出門挖礦
kit-ready = 火把、鎬和食物都帶了。
kit-short = 還沒準備好：{ $items }。
short-torches = 火把只有 { $count }/{ $wanted } 支
short-pickaxe = 沒帶鎬
short-pickaxe-worn = 鎬只能再用 { $count } 次
short-food = 沒帶食物
bar = 目標：{ $goal }（{ $percent }%）
bar-ready = 目標：{ $goal }（已就緒）
bar-unknown = 目標：{ $goal }（進度不明）

## Notes

note-saved = 已儲存筆記：{ $text }
note-entry = { $number }. { $text }
note-forgotten = 已刪除筆記：{ $text }
note-unknown = 你沒有這個編號的筆記。請看 /panda note list。
note-bad-text = 筆記要有 1 到 { $limit } 個字元。
note-usage = 用法：/panda note 內容、/panda note list 或 /panda note forget 編號。
notes-none = 你沒有筆記。
notes-full = 你已經有 { $limit } 則筆記了，請先刪除一則。

## Reminders

reminder = 提醒：{ $text }
reminder-saved = 已儲存提醒（{ $when }）：{ $text }
reminder-entry = { $number }. { $when }：{ $text }
reminder-cancelled = 已取消提醒：{ $text }
reminder-unknown = 你沒有這個編號的提醒。請看 /panda remind list。
reminder-bad-text = 提醒內容要有 1 到 { $limit } 個字元。
reminder-no-clock = 我看不到這裡的時間，所以日落或日出的提醒會等到我看得到為止。
reminders-none = 你沒有提醒。
reminders-full = 你已經有 { $limit } 則提醒了，請先取消一則。
remind-usage = 用法：/panda remind 時間 內容。時間可以是 sunset（日落）、sunrise（日出），或 10m、2h 這類長度，最長 7 天。
in-minutes = { $count } 分鐘後
at-sunset = 日落時
at-sunrise = 日出時
