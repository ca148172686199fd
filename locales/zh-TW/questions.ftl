## Questions in the player's own words

hello = 哈囉！你可以問我「活塞怎麼做」或「我的基地在哪」之類的問題。
welcome = 不客氣。
answered-in-chat = 答案我顯示在聊天欄了。
unsure = 我不太確定你的意思。會不會是這些：
guess-recipe = [{ $name }怎麼做]
guess-uses = [{ $name }的用途]
guess-about = [關於{ $name }]
guess-target = [你正看著的東西]
guess-count = [數數你的{ $name }]
guess-craftable = [你能合成什麼]
guess-bag = [你帶了什麼]
guess-gear = [你的裝備]
guess-vitals = [生命值和飢餓值]
guess-here = [你在哪裡]
guess-mobs = [看得到的生物]
guess-death = [你上次的死亡]
guess-locate = [{ $name }在哪裡]
guess-guide = [帶路到{ $name }]
guess-places = [你的地點]
guess-goal = [你的目標]
guess-reminders = [你的提醒]
guess-notes = [你的筆記]
guess-quiet = [關閉提示]
guess-balance = [你的餘額]
guess-commands = [伺服器的指令]
guess-command = [/{ $name } 怎麼用]
guess-faq = [伺服器指南：{ $name }]
guess-help = [我能做什麼]

## Asked before a match of the player's words deletes or replaces anything

ask-change = 這會取代或刪除你存過的東西。要繼續嗎？
ask-forget-place = 要刪除地點「{ $name }」嗎？
ask-move-place = 你已經有叫做「{ $name }」的地點了。要把它移到這裡嗎？
ask-clear-goal = 要放棄你的目標（{ $goal }）嗎？
ask-replace-goal = 你已經有目標了。要換成「{ $goal }」嗎？
ask-cancel-reminder = 要取消提醒「{ $text }」嗎？
ask-forget-note = 要刪除筆記「{ $text }」嗎？
reminder-which = 要取消其中一則，請用 /panda remind cancel 編號。
note-which = 要刪除其中一則，請用 /panda note forget 編號。
timer = 時間到了

## The player and what they see

vitals = 生命值：{ $health }（{ $hearts } ❤）。飢餓值：{ $food }/20。
vitals-unknown = 我現在不知道你的生命值和飢餓值。
bag-has = 你身上有 { $items }。
bag-packed = 你的界伏盒和束口袋裡有 { $items }。
bag-empty = 你身上什麼都沒有。
bag-none = 你身上沒有這個。
bag-none-seen = 我沒看到這個。
mobs-in-sight = { $range } 格內看得到的生物：
mobs-none = 我在 { $range } 格內沒看到生物，但視線外可能有。
mobs-kind =
    { $count ->
        [1] { $mob }，{ $heading }
       *[other] { $count } × { $mob }，最近的在{ $heading }
    }
blocks-seen = 你視野中的方塊（{ $when }）：{ $blocks }。
blocks-none = { $when }你的視野中沒有我認得的方塊。

## The server

help-server = 關於這個伺服器
slot-command = 指令
balance-on-screen = 伺服器顯示你的餘額是 { $balance }。
balance-answered = 伺服器回覆的餘額是 { $balance }（{ $when }）。
commands-list = 你能用的指令：{ $commands }。
commands-similar = 你沒有名稱完全相同的指令，但有這些：{ $commands }。
command-missing = 伺服器沒有提供你這個指令。
command-usage =
    像這樣輸入：
    { $usage }
faq-usage = 輸入 /panda faq 再加上幾個關鍵字，例如 /panda faq rules。
faq-off = 這個伺服器沒有給我指南。
faq-nothing = 我在這個伺服器的指南裡沒找到相關內容。
faq-excerpt =
    摘自伺服器指南的「{ $heading }」：
    { $text }
regions-unknown = 我不知道這個世界有哪些保護區。
regions-none = 你不在任何我知道的保護區裡。
region-entry = 你在保護區「{ $name }」裡。
region-global = 適用於整個世界：
region-owner = 你是擁有者。
region-member = 你是成員。
region-flags = 規則：{ $flags }。
