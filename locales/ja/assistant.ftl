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

greeting = こんにちは、このサーバーのアシスタント、Pandaです。使い方は /panda help、静かにしてほしいときは /panda quiet をどうぞ。{ $model }
model-on = 質問の内容とゲームの状況は、外部のAIモデルに送られます。
model-off = 外部のAIモデルは使っていません。
no-permission = Pandaを使う権限がありません。
log-in-first = 先にサーバーにログインしてください。ログイン済みなら、Pandaがサーバーのメッセージを認識できていません。管理者に伝えてください。
too-long = ちょっと長すぎます。{ $limit }文字以内でお願いします。
perception-off = このサーバーでは、ゲームの様子を見たり場所を覚えたりできません。
task-failed = 問題が起きて、答えを出せませんでした。

## Help

help =
    /panda に続けて質問するか、次のコマンドをどうぞ：
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = わたしが把握していること
help-gear = 装備・持ち物・体力
help-here = 現在地と見えているもの
help-quiet = ヒントの停止と再開
help-places = 保存した場所
help-deaths = 死亡地点とそのときの持ち物
help-guidance = 矢印で道案内（X Z や X Y Z も可）
help-goals = 目標の進み具合
help-recipes = ものの作り方
help-reminders = リマインダー
help-notes = メモ
help-proposals = 提案への返事
help-erasure = あなたの保存データを消去
slot-name = 場所
slot-item = アイテム
slot-count = 個数
slot-when = いつ
slot-text = 内容
slot-number = 番号

## Questions

no-model = それはわかりません。レシピ、アイテムやMob、持ち物、保存した場所、このサーバーのことなら聞いてください。/panda help もどうぞ。
nothing-run = コマンドは何も実行していません。わたしにできるのは、提案して確認してもらうことだけです。
model-failed = 今は答えを得られませんでした。/panda help のコマンドは使えます。
budget-own = 今日の質問枠を使い切りました。UTCの0時に戻ります。/panda help のコマンドは使えます。
budget-total = このサーバーの今日の質問枠がなくなりました。UTCの0時に戻ります。/panda help のコマンドは使えます。
question-too-soon = 質問は5秒に1回でお願いします。
thinking = Pandaが考え中…
balance-unknown = わたしに読める形の残高は、まだサーバーから表示されていません。
commands-unknown = 使えるコマンドがわたしには見えません。
question-busy = 前の質問をまだ考えています。

## The store

store-unread = 今は保存データを読み込めません。
store-failed = 保存できなかったので、何も変わっていません。あとでもう一度お試しください。
store-unknown = 保存先から応答がなく、保存できたかわかりません。あてにする前に確認してください。
store-busy = 前のリクエストをまだ処理しています。
quiet-saved = 聞かれるまで静かにしていますね。/panda resume でヒントを再開できます。
quiet-unsaved = ログアウトまでは静かにしていますが、次回用に保存できませんでした。引き続き試してみます。
resume-saved = ヒントを再開しました。
resume-unsaved = ログアウトまではヒントを再開しますが、次回用に保存できませんでした。
erase-proposal = 場所、ポータル、チェスト、取引、死亡記録、目標、リマインダー、メモ、設定、ヒントの履歴を完全に消去しますか？
erased-by-admin = あなたについて保存していたデータを、管理者がすべて消去しました。
erased = あなたについて保存していたデータをすべて消去しました。
erase-failed = データを消去できませんでした。あとでもう一度お試しください。

## Places

home = ホーム
coordinates = { $x }, { $y }, { $z }
heading = { $bearing }に{ $distance }ブロック
way = { $heading }、座標 { $at }
way-here = すぐここ、座標 { $at }
spot-elsewhere = 別のワールド（{ $dimension }）の { $at }
coordinates-hidden = このサーバーでは非表示
way-here-hidden = すぐここ
spot-hidden = このワールドのどこか
spot-elsewhere-hidden = 別のワールド（{ $dimension }）
north = 北
north-east = 北東
east = 東
south-east = 南東
south = 南
south-west = 南西
west = 西
north-west = 北西
above = 上
below = 下
overworld = オーバーワールド
nether = ネザー
end = ジ・エンド
place-entry = { $name }：{ $way }
place-saved = 「{ $name }」を { $at } で保存しました。
place-moved = 「{ $name }」を { $at } で保存しました。以前は { $old } でした。
place-forgotten = 「{ $name }」を削除しました。場所は { $at } でした。
place-saved-hidden = 「{ $name }」を保存しました。
place-moved-hidden = 「{ $name }」を上書き保存しました。
place-forgotten-hidden = 「{ $name }」を削除しました。元の場所：{ $way }。
place-unknown = 「{ $name }」という場所はありません。
place-bad-name = 場所の名前は1～{ $limit }文字にしてください。
place-usage = 使い方：/panda place save 名前 [X Y Z]、place list、place rename 今の名前 新しい名前、place forget 名前。
places-none = 保存した場所はありません。/panda place save 名前 で保存できます。
places-full = 場所はもう{ $limit }件あります。先にどれかを削除してください。
home-proposal = わたしも { $at } をホームとして覚えましょうか？
home-proposal-hidden = わたしもここをホームとして覚えましょうか？
home-unknown = ホームはまだありません。その場所に立って /panda home set と入力してください。
position-unknown = 今どこにいるのかわかりません。徒歩で一歩動いてから、もう一度どうぞ。

## Deaths

death-none = 死亡したところは見ていません。
death-nowhere = 死亡した場所はわかりません。
death-spot = 死亡地点
death-last = 最後の死亡地点（{ $when }）：{ $way }。
death-near = 「{ $name }」の近くです。
death-cause = 死因：{ $cause }
minutes-ago =
    { $count ->
        [0] ついさっき
       *[other] { $count }分前
    }
hours-ago = { $count }時間前
days-ago = { $count }日前
items-last = 落としたアイテムがあれば、あと約{ $count }分残ります。
items-maybe-gone = 落としたアイテムがあっても、もう消えているかもしれません。

## Tips

tip-health = 体力が少なくなっています（{ $health }）。安全な場所で回復しましょう。
tip-hunger = おなかがぺこぺこです。満腹度は{ $food }/20です。
tip-nightfall = もうすぐ夜です。ホームは{ $heading }のところです。
tip-eat = 早めに何か食べましょう。
tip-meal = 手持ちに { $amount } があります。
tip-no-food = 安全に食べられるものを持っていません。
tip-remedy = 食べると回復の助けになります。手持ちに { $amount } があります。
tip-departure = 採掘に行く前に確認を：{ $items }。
tip-materials = 目標（{ $goal }）の材料がそろっています。
tip-table = { $heading }のところに作業台があります。
button-guide = [➜ 案内]
tip-death = 死亡地点：{ $at }。
tip-death-hidden = 死亡地点：{ $way }。

## Status

status-player =
    体力：{ $health }、満腹度：{ $food }、ゲームモード：{ $mode }、OPレベル：{ $level }。
    位置：{ $at }（{ $dimension }）、時刻：{ $time }。
survival = サバイバル
creative = クリエイティブ
adventure = アドベンチャー
spectator = スペクテイター
status-bag = インベントリは全部見えています。
status-bag-partial = インベントリに見えていない部分があります。
untrusted-blocks = このサーバーのブロックを読み取れないので、溶岩・火・落下の警告はできず、周りも見えません。
untrusted-items = このサーバーのアイテムを読み取れないので、インベントリやレシピのお手伝いはできません。
untrusted-entities = このサーバーのMobを読み取れないので、近くに何がいるかはお伝えできません。
status-terrain-limit = このワールドの地形を覚えきれず、近くだけ残しました。覚えていない場所では、溶岩・火・落下の警告はしません。
status-mob-limit = Mobが多すぎて追いきれず、近くのものだけ残しました。
status-seed = このワールドのシード値が以前ここで見たものと違うため、当時保存した場所は別のワールドのものとして扱います。同じワールドなら、panda.worlds_by_seed を false にするようオーナーに頼んでください。
status-tips-on = ヒントはオンです。
status-quiet = サイレントモードがオンです。
status-tips-off = このサーバーではヒントがオフになっています。
status-unreadable = { $subjects }について、読み取れないデータがサーバーから届きました。わからない間は、それに関わることは言いません。
subject-world = ワールド
subject-vitals = 体力・満腹度・ゲームモード
subject-position = 現在地
subject-time = 時刻
subject-commands = コマンド
subject-scoreboard = サイドバー
subject-inventory = インベントリ
subject-terrain = 地形
subject-entities = Mob
subject-recipes = レシピ
subject-effects = 効果・レベル・バイオーム
status-silence = 最後に見送ったヒントは「{ $fact }」です。{ $why }からです。
fact-death = 死亡
fact-departure = 採掘の準備
fact-table = 作業台
fact-materials = 材料
fact-health = 体力の低下
fact-hunger = 空腹
fact-nightfall = 日暮れ
silence-muted = ヒントがオフだった
silence-told = もうお伝えしていた
silence-gap = 前のヒントの直後だった
silence-cap = 30分あたりのヒントの上限に達していた
silence-busy = 取り込み中だった
silence-stale = 状況が変わった
silence-model = 言うほどではなさそうだった

## Gear and the player's spot

gear-main-hand = 利き手：{ $item }
gear-off-hand = オフハンド：{ $item }
gear-head = 頭：{ $item }
gear-chest = 胴：{ $item }
gear-legs = 脚：{ $item }
gear-feet = 足：{ $item }
gear-nothing = なし
gear-no-armour = 防具は着けていません。
gear-uses = 耐久値 { $left }/{ $max }
gear-unbreakable = 不可壊
gear-details-unknown = 耐久値とエンチャントは不明
gear-enchantment-unknown = 知らないエンチャント
gear-potion-long = { $potion }（延長）
gear-potion-strong = { $potion }（強化）
gear-contents = 中身：{ $items }
gear-contents-more = { $items }、ほか{ $count }種類
gear-effects = 効果：{ $effects }
gear-effect = { $effect }（{ $time }）
gear-effect-unknown = 知らない効果
gear-no-effects = 効果は何も付いていません。
gear-level = 経験値レベル：{ $level }
here-position = 位置：{ $at }（{ $dimension }）、向き：{ $facing }。
here-biome = バイオーム：{ $biome }。
here-time-day =
    { $minutes ->
        [0] 今は{ $clock }で、日暮れまで1分もありません。
       *[other] 今は{ $clock }で、日暮れまであと約{ $minutes }分です。
    }
here-time-night =
    { $minutes ->
        [0] 今は{ $clock }で、夜明けまで1分もありません。
       *[other] 今は{ $clock }で、夜明けまであと約{ $minutes }分です。
    }
here-time-stopped = 今は{ $clock }で、時間は止まっています。
here-time-unknown = ここの時刻はわかりません。
here-weather = 天気：{ $weather }。
weather-clear = 晴れ
weather-rain = 雨
weather-thunder = 雷雨
here-target = 見ているもの：{ $name }（{ $distance }ブロック先）。
here-target-none = 近くのブロックやMobには視線が合っていません。
here-target-unknown = 何を見ているのかわかりません。
here-portal = { $dimension }で対応する位置は x { $x }、z { $z } です。

## Proposals

proposal =
    { $count ->
        [1] このコマンドを代わりに送信しますか？
       *[other] この{ $count }件のコマンドを代わりに送信しますか？
    }
proposal-reason = （理由：「{ $reason }」）
then = 続いて
button-confirm = [✔ 確定]
button-cancel = [✖ キャンセル]
sent = 送信しました：{ $command }
chat-box = これに署名できるのはあなただけです。クリックするとチャット欄に入ります：
cancelled = キャンセルしました。
nothing-pending = 返事を待っているものはありません。
wrong-token = そのボタンはもう使えません。
outdated = 頼まれたあとで内容が変わったので、そのままにしました。もう一度頼んでください。
expired = その提案は期限切れです。もう一度頼んでください。
batch-running = 前のコマンドをまだ送信中です。少ししてからもう一度確定してください。
batch-stopped = { $why }ため、{ $count }件のコマンドは送信していません。
batch-stopped-error = サーバーがエラーを返した
batch-stopped-refused = そのコマンドが拒否された
batch-stopped-cancelled = キャンセルされた
batch-stopped-moved = サーバーを移動した
refused = { $command } は代わりに送信できません。{ $reason }。
refusal-off = このサーバーでは、わたしからのコマンド送信が許可されていません
refusal-permission = わたしにコマンドを送信させる権限がありません
refusal-not-in-play = 今は安全に送信できません
refusal-admin = 管理者用か、ほかのコマンドを実行するコマンドです
refusal-not-allowed = このサーバーの許可リストにありません
refusal-not-on-server = サーバーがあなたに提供していないコマンドです
refusal-characters = 使えない文字が含まれています
refusal-namespace = 名前空間付きのコマンドは使えません
refusal-too-long = 長すぎます
refusal-too-many = 一度に送れるのは{ $count }件までです

## Warnings and guidance

warn-lava = ⚠ この先に溶岩！
warn-fire = ⚠ この先に火！
warn-fall = ⚠ この先に{ $blocks }ブロックの落差！
guide-usage = 使い方：/panda guide 場所、guide X Z、guide X Y Z、guide home、guide death、guide spawn、guide back、guide stop。
guide-started = { $name }：ホットバーの上の矢印に沿って進んでください。/panda guide stop で終了します。
guide-stopped = 案内を終了しました。
guide-none = 今は案内していません。
guide-elsewhere = ここからは案内できません。場所は { $at } です。
guide-elsewhere-hidden = ここからは案内できません。場所は{ $way }です。
guide-arrow = { $name } { $arrow } { $distance }ブロック
guide-arrived = { $name }：到着しました。
nothing-seen = このあたりはまだ見ていません。

## Recipes and goals

amount = { $count } × { $item }
item-modded = Modのアイテム
item-unknown = 「{ $name }」というアイテムは知りません。iron_pickaxe のような英語のIDでどうぞ。
item-misspelt = 「{ $name }」というアイテムは知りません。もしかして：{ $names }？
bad-count = 個数は1～{ $limit }の整数にしてください。
uncraftable = { $item }をクラフトや製錬で作るレシピは知りません。
gathered = { $item }は掘るか見つける必要があります。材料になるものを持っていません。
gathered-unless = { $item }は、材料になるものがなければ、掘るか見つける必要があります。
recipe-usage = 使い方：/panda recipe アイテム [個数]、/panda uses アイテム、/panda craftable。
plan-too-long = これが最後の手順です。その前の手順は多すぎて調べきれません。
plan-cut-short = 候補が多くて調べきれなかったので、もっと少なくて済むかもしれません。
recipe-heading = { $amount } の作り方：
step-hand = クラフト：{ $takes } → { $makes }
step-table = 作業台でクラフト：{ $takes } → { $makes }
step-furnace = 製錬：{ $takes } → { $makes }
step-smithing = 鍛冶台で合成：{ $takes } → { $makes }
step-stonecutter = 石切台で加工：{ $takes } → { $makes }
or-smelt = { $amount }（または製錬用の{ $item }）
or-similar = { $amount }（または同類のもの）
materials-ready = 材料はすべてそろっています。
materials-missing = 足りないもの：{ $items }。
materials-unknown = インベントリが全部は見えないので、何が足りないかはわかりません。
needs-table = 作業台が必要です。
needs-furnace = かまどと燃料が必要です。
needs-smithing-table = 鍛冶台が必要です。
fuel-needed = { $amount } か、{ $count }個製錬できる燃料があれば足ります。
grid-key = { $letter } = { $item }
recipe-other-way = または、{ $step }
recipe-unreadable = { $item }のレシピは { $type } という種類で、わたしには読めません。
special-potion = ポーションの名前を教えてください。例：/panda recipe potion of night vision。
special-tipped-arrow = { $item }：作業台で、残留ポーションの周りに矢を8本並べます。
special-suspicious-stew = { $item }：1.14以降、ボウル、赤色のキノコ、茶色のキノコ、小さな花でクラフトします。
special-firework-rocket = { $item }：紙と火薬1～3個に、お好みで花火の星を加えてクラフトします。
special-firework-star = { $item }：火薬と好きな染料でクラフトします。
special-filled-map = { $item }：白紙の地図を手に持って使います。
special-written-book = { $item }：本と羽根ペンに書いて署名します。
special-shulker-box = { $item }：どれかのシュルカーボックスと、その色の染料でクラフトします。
list-and-more = { $items }、ほか{ $count }件
craftable-hand = 作業台なしで作れるもの：{ $items }。
craftable-table = 作業台で作れるもの：{ $items }。
craftable-none = 今の持ち物から1回のクラフトで作れるものはありません。
craftable-partial = インベントリが全部は見えないので、ほかにも作れるかもしれません。
uses-heading = { $item }の使い道：
uses-none = { $item }を材料、醸造、エサ、燃料に使う方法は知りません。
uses-crafting = クラフト：{ $items }。
uses-smelting = 製錬：{ $items }。
uses-smithing = 鍛冶：{ $items }。
uses-stonecutting = 石切台：{ $items }。
uses-brewing = 醸造：{ $potions }。
uses-longer = ポーションの効果時間を延ばします。
uses-stronger = ポーションの効果を強めます。
uses-splash = ポーションをスプラッシュポーションにします。
uses-lingering = スプラッシュポーションを残留ポーションにします。
uses-brewing-fuel = 醸造台の燃料になります。
brew-heading = { $potion }の醸造方法：
step-brew = { $base }に{ $ingredient }を加える → { $makes }
ingredients-ready = 材料はそろっています。
needs-brewing-stand = 醸造台が必要です。水入り瓶を一度に3本入れられます。
brewing-fuel = 醸造台の燃料は{ $item }です。
brew-longer = { $item }で効果時間が延びます。
brew-stronger = { $item }で効果が強くなります。
brew-splash = { $item }でスプラッシュポーションになります。
brew-lingering = { $item }で残留ポーションになります。
potion-longer = { $potion }（延長）
potion-stronger = { $potion }（強化）
potion-no-longer = 延長版はありません。
potion-no-stronger = 強化版はありません。
water-bottle = 水入り瓶
potion-named = ポーション（{ $name }）
splash-potion-named = スプラッシュポーション（{ $name }）
goal-saved = 目標を保存しました：{ $goal }。
goal-is = 今の目標：{ $goal }。
goal-none = 目標はありません。/panda goal アイテム [個数] か /panda goal mine で設定できます。
goal-cleared = 目標を取り消しました。
goal-held = もう { $amount } を持っています。さらに集めるなら、もっと大きい個数を指定してください。
goal-gather = レシピを知らないので、集めた数を数えますね。
goal-reached = 目標達成：{ $goal }
goal-mine = 採掘に出かける
kit-ready = 松明、ツルハシ、食料がそろっています。
kit-short = 準備不足：{ $items }。
short-torches = 松明が{ $wanted }本中{ $count }本
short-pickaxe = ツルハシなし
short-pickaxe-worn = ツルハシの耐久値が残り{ $count }
short-food = 食料なし
bar = 目標：{ $goal }（{ $percent }%）
bar-ready = 目標：{ $goal }（準備OK）
bar-unknown = 目標：{ $goal }（進み具合は不明）

## Notes

note-saved = メモを保存しました：{ $text }
note-entry = { $number }. { $text }
note-forgotten = メモを削除しました：{ $text }
note-unknown = その番号のメモはありません。/panda note list で確認できます。
note-bad-text = メモは1～{ $limit }文字にしてください。
note-usage = 使い方：/panda note 内容、/panda note list、/panda note forget 番号。
notes-none = メモはありません。
notes-full = メモはもう{ $limit }件あります。先にどれかを削除してください。

## Reminders

reminder = リマインダー：{ $text }
reminder-saved = リマインダーを保存しました（{ $when }）：{ $text }
reminder-entry = { $number }. { $when }：{ $text }
reminder-cancelled = リマインダーを取り消しました：{ $text }
reminder-unknown = その番号のリマインダーはありません。/panda remind list で確認できます。
reminder-bad-text = リマインダーの内容は1～{ $limit }文字にしてください。
reminder-no-clock = ここでは時刻がわからないので、日没や日の出のリマインダーは、わかるようになるまで待機します。
reminders-none = リマインダーはありません。
reminders-full = リマインダーはもう{ $limit }件あります。先にどれかを取り消してください。
remind-usage = 使い方：/panda remind いつ 内容。「いつ」には sunset（日没）、sunrise（日の出）、または 10m や 2h のような時間（最長7日）を入れます。
in-minutes = { $count }分後
at-sunset = 日没時
at-sunrise = 日の出時
