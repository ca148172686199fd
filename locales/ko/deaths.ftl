## Earlier deaths

death-earlier = 죽은 곳({ $when }): { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [1] 기억하는 사망은 한 번뿐이에요. /panda death 1 명령어를 써 보세요.
       *[other] 기억하는 사망은 { $count }번이에요. 1부터 { $count }까지의 번호를 써 주세요.
    }
death-forgotten = 그 사망은 이제 기억나지 않아요. 기억하는 것은 /panda death list 명령어로 볼 수 있어요.
death-spot-earlier = 전에 죽은 곳
guess-deaths = [최근 사망 기록]

## What was carried

button-carried = [아이템]
death-carried = 그때의 소지품: { $items }
death-carried-nothing = 그때는 아무것도 갖고 있지 않았어요.
death-carried-unknown = 그때 뭘 갖고 있었는지 보지 못했어요.
death-carried-partial = 못 본 칸이 있어서 더 있었을 수도 있어요.
death-vanished = 소실 저주 때문에 떨어지지 않은 것: { $items }
death-items-kept = 전부 또는 대부분 그대로 남았어요.

## What became of it

items-timer-estimate = 추정치예요. 아이템의 시간은 그 지역이 불러와져 있을 때만 흐르고, 저는 근처에 계셨던 시간만 세거든요.
items-void = 떨어뜨린 아이템이 있다면 공허 속으로 사라졌어요.
items-lava = 용암은 떨어진 아이템을 거의 다 태워요.
items-lava-but-netherite = 용암은 네더라이트 말고는 떨어진 아이템을 거의 다 태워요.
items-fireproof-last = 이 아이템은 약 { $count }분 더 남아 있을 거예요: { $items }.

## The action bar, when the tip is withheld

notice-items = 떨어뜨린 아이템이 있다면: { $way }
notice-items-lava = 떨어뜨린 아이템이 있다면 용암 속: { $way }
notice-items-void = 떨어뜨린 아이템이 있다면 공허로 사라졌어요.
