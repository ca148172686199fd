## Containers and villagers

help-find = チェストと村人
find-usage = 使い方：/panda find アイテム。例：/panda find iron_ingot、/panda find mending。
find-off = このサーバーでは、チェストや村人を覚える機能がオフです。
find-unread = 保存データを読み込めないので、今は探せません。
find-forgotten = それはもう覚えていません。
find-none = { $name }は、開けたことのある収納でも、村人の取引でも見ていません。
find-none-stored = { $name }は、開けたことのある収納では見ていません。
find-none-sold = { $name }は、村人の取引では見ていません。
find-total = { $name }：{ $count }か所の収納に合計{ $total }個。
find-container = { $place }に { $items } があります（{ $ago }確認）。
find-packed = { $items }（シュルカーボックスかバンドルの中）
find-some-unread = 読み取れないスロットがあったので、そこに入っているかもしれません。
find-partial = 全部は読み取れませんでした。
find-seller = { $villager }（{ $way }）が { $item } を { $price } で売っていました（{ $ago }確認）。
find-sold-out = そのときは売り切れでした。
find-more-sellers = ほかに{ $count }人の村人が売っています。
more-in-container = { $place }にも { $items } があります（{ $ago }確認）。
container-at = { $container }（{ $way }）
container-ender = あなたの{ $container }
container-ender-at = あなたの{ $container }（最後に開けた場所：{ $way }）
amount-enchanted = { $amount }（{ $enchantments }）
price-gap = { " + " }
button-sources = [入手方法]
guess-find = [{ $name }を探す]
