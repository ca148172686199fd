## Containers and villagers

help-find = 상자와 주민
find-usage = 사용법: /panda find 아이템. 예: /panda find iron_ingot, /panda find mending.
find-off = 이 서버는 상자와 주민을 기억하는 기능을 꺼 두었어요.
find-unread = 저장된 데이터를 읽을 수 없어서 지금은 찾아볼 수 없어요.
find-forgotten = 그건 이제 기억나지 않아요.
find-none = { $name }: 열어 본 보관 용기에서도, 주민 거래에서도 본 적이 없어요.
find-none-stored = { $name }: 열어 본 보관 용기에서는 본 적이 없어요.
find-none-sold = { $name }: 주민 거래에서는 본 적이 없어요.
find-total = { $name }: 보관 용기 { $count }곳에 모두 { $total }개.
find-container = { $place }: { $items }, { $ago }에 확인.
find-packed = { $items } (셜커 상자나 꾸러미 안)
find-some-unread = 읽지 못한 칸이 있어서 거기에 있을 수도 있어요.
find-partial = 전부 읽지는 못했어요.
find-seller = { $villager } ({ $way }): { $item } 판매, 가격 { $price }, { $ago }에 확인.
find-sold-out = 그때는 품절이었어요.
find-more-sellers = 파는 주민이 { $count }명 더 있어요.
more-in-container = { $place }에 더 있어요: { $items }, { $ago }에 확인.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (마지막으로 연 곳: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [얻는 방법]
guess-find = [{ $name } 찾기]
