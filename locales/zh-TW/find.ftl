## Containers and villagers

help-find = 你的儲物箱和村民
find-usage = 用法：/panda find 物品，例如 /panda find iron_ingot 或 /panda find mending。
find-off = 這個伺服器關閉了我對儲物箱和村民的記憶。
find-unread = 我讀不到你儲存的資料，所以現在沒辦法找。
find-forgotten = 那個我已經不記得了。
find-none = 在你開過的容器和你的村民的交易裡，我都沒看過{ $name }。
find-none-stored = 在你開過的容器裡，我沒看過{ $name }。
find-none-sold = 在你的村民的交易裡，我沒看過{ $name }。
find-total = { $name }：{ $count } 個容器裡共有 { $total } 個。
find-container = { $place }裡有 { $items }（{ $ago }看到的）。
find-packed = { $items }（裝在界伏盒或束口袋裡）
find-some-unread = 有些欄位我沒讀到，所以它也可能在那些欄位裡。
find-partial = 我沒能全部讀到。
find-seller = { $villager }（{ $way }）賣過 { $item }，價格是 { $price }（{ $ago }看到的）。
find-sold-out = 當時已經賣完了。
find-more-sellers = 還有 { $count } 位村民有賣。
more-in-container = { $place }裡還有 { $items }（{ $ago }看到的）。
container-at = { $container }（{ $way }）
container-ender = 你的{ $container }
container-ender-at = 你的{ $container }（上次開啟的位置：{ $way }）
amount-enchanted = { $amount }（{ $enchantments }）
price-gap = { " + " }
button-sources = [怎麼取得]
guess-find = [找你的{ $name }]
