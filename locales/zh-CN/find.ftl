## Containers and villagers

help-find = 你的箱子和村民
find-usage = 用法：/panda find 物品，例如 /panda find iron_ingot 或 /panda find mending。
find-off = 本服务器关闭了记忆箱子和村民的功能。
find-unread = 我现在读不到你保存的数据，没法查找。
find-forgotten = 我已经不记得那一个了。
find-none = 在你打开过的容器和看过的村民交易里，我没见过{ $name }。
find-none-stored = 在你打开过的容器里，我没见过{ $name }。
find-none-sold = 在你看过的村民交易里，我没见过{ $name }。
find-total = { $name }：{ $count } 个容器里共有 { $total } 个。
find-container = { $place }里有 { $items }，{ $ago }看到的。
find-packed = { $items }（装在潜影盒或收纳袋里）
find-some-unread = 有些格子我没能读出来，它也可能在那里。
find-partial = 其中有些格子我没能读出来。
find-seller = { $villager }（{ $way }）出售 { $item }，价格 { $price }，{ $ago }看到的。
find-sold-out = 当时已售罄。
find-more-sellers = 另有 { $count } 位村民也出售。
more-in-container = { $place }里还有 { $items }，{ $ago }看到的。
container-at = { $container }（{ $way }）
container-ender = 你的{ $container }
container-ender-at = 你的{ $container }（上次打开的位置：{ $way }）
amount-enchanted = { $amount }（{ $enchantments }）
price-gap = { " + " }
button-sources = [如何获得]
guess-find = [找你的{ $name }]
