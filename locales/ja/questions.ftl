## Questions in the player's own words

hello = こんにちは！「ピストンの作り方は？」や「拠点はどこ？」のように聞いてください。
welcome = どういたしまして。
answered-in-chat = 答えはチャットに表示しました。
unsure = うまく意味がつかめませんでした。このどれかでしょうか：
guess-recipe = [{ $name }の作り方]
guess-uses = [{ $name }の使い道]
guess-about = [{ $name }について]
guess-target = [見ているものについて]
guess-count = [{ $name }を数える]
guess-craftable = [今作れるもの]
guess-bag = [持ち物]
guess-gear = [装備]
guess-vitals = [体力と満腹度]
guess-here = [現在地]
guess-mobs = [見えているMob]
guess-death = [最後の死亡]
guess-locate = [{ $name }の場所]
guess-guide = [{ $name }へ案内]
guess-places = [保存した場所]
guess-goal = [目標]
guess-reminders = [リマインダー]
guess-notes = [メモ]
guess-quiet = [ヒントを止める]
guess-balance = [残高]
guess-commands = [サーバーのコマンド]
guess-command = [/{ $name } の使い方]
guess-faq = [サーバーガイド：{ $name }]
guess-help = [わたしにできること]

## Asked before a match of the player's words deletes or replaces anything

ask-change = 保存したものが上書きまたは削除されます。続けますか？
ask-forget-place = 場所「{ $name }」を削除しますか？
ask-move-place = 「{ $name }」という場所はもうあります。ここに移しますか？
ask-clear-goal = 目標（{ $goal }）を取り消しますか？
ask-replace-goal = 目標はもうあります。「{ $goal }」に変えますか？
ask-cancel-reminder = リマインダー「{ $text }」を取り消しますか？
ask-forget-note = メモ「{ $text }」を削除しますか？
reminder-which = 取り消すには /panda remind cancel 番号 と入力してください。
note-which = 削除するには /panda note forget 番号 と入力してください。
timer = 時間です

## The player and what they see

vitals = 体力：{ $health }（{ $hearts } ❤）。満腹度：{ $food }/20。
vitals-unknown = 今は体力も満腹度もわかりません。
bag-has = 持ち物：{ $items }。
bag-packed = シュルカーボックスとバンドルの中：{ $items }。
bag-empty = 何も持っていません。
bag-none = それは持っていません。
bag-none-seen = 見当たりません。
mobs-in-sight = { $range }ブロック以内に見えるMob：
mobs-none = { $range }ブロック以内にMobは見えません。見えないところにはいるかもしれません。
mobs-kind =
    { $count ->
        [1] { $mob }、{ $heading }
       *[other] { $count } × { $mob }、最寄りは{ $heading }
    }
blocks-seen = { $when }見えていたブロック：{ $blocks }。
blocks-none = { $when }見えていた範囲に、知っているブロックはありませんでした。

## The server

help-server = このサーバーについて
slot-command = コマンド
balance-on-screen = サーバーの表示では、残高は { $balance } です。
balance-answered = サーバーによると、残高は { $balance } でした（{ $when }）。
commands-list = 使えるコマンド：{ $commands }。
commands-similar = その名前ぴったりのコマンドはありませんが、これならあります：{ $commands }。
command-missing = そのコマンドは、サーバーがあなたに提供していません。
command-usage =
    このように入力します：
    { $usage }
faq-usage = /panda faq に続けてキーワードをどうぞ。例：/panda faq rules。
faq-off = このサーバーからはガイドを受け取っていません。
faq-nothing = このサーバーのガイドには見つかりませんでした。
faq-excerpt =
    サーバーガイドの「{ $heading }」より：
    { $text }
regions-unknown = このワールドの保護区域はわかりません。
regions-none = わたしの知っている保護区域には入っていません。
region-entry = 区域「{ $name }」の中にいます。
region-global = このワールド全体：
region-owner = あなたが所有者です。
region-member = あなたはメンバーです。
region-flags = ルール：{ $flags }。
