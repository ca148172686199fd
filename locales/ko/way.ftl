## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = 좌표로 읽을 수 없어요. X Z 또는 X Y Z 형식으로 입력해 주세요. 예: 1200 64 -300.
coordinates-outside = 그곳은 세계 밖이에요. 순서는 X, Y(높이), Z예요.
coordinates-elsewhere = 그 좌표는 다른 세계({ $dimension })에 있어요. 그곳에 가서 다시 물어봐 주세요.
coordinates-refused = 이 서버는 좌표를 숨기고 있어서 입력한 좌표는 쓸 수 없어요.

## Places

slot-new_name = 이름
place-needs-height = 장소에는 높이도 필요해요: /panda place save 이름 X Y Z.
place-renamed = "{ $old }" 장소의 이름을 바꿨어요. 새 이름: "{ $name }".
place-taken = 그 세계에는 "{ $name }" 장소가 이미 있어요. 먼저 지우거나 이름을 바꿔 주세요.
ask-rename-place = "{ $old }" 장소의 이름을 바꿀까요? 새 이름: "{ $name }"
place-published = { $name } (서버 장소)
place-not-own = "{ $name }" 장소는 이 서버의 것이라 운영자만 바꿀 수 있어요.
place-in-doubt = "{ $name }" 장소가 어느 세계에 있는지 모르겠어요. 이 세계라면 운영자가 dimension 값을 이렇게 설정하면 돼요: { $world }.
place-proposal = 저도 { $at } 위치를 "{ $name }" 장소로 기억할까요?
place-proposal-hidden = 저도 이곳을 "{ $name }" 장소로 기억할까요?

## Guidance

guide-arrow-up = { $line }, 위로 { $count }
guide-arrow-down = { $line }, 아래로 { $count }
guide-other-world = { $name }: 다른 세계({ $dimension })에 있어요.
guide-by-portal = { $name }: 화살표를 따라 전에 쓴 차원문으로 가세요. { $dimension } 쪽으로 가는 길이에요. /panda guide stop 명령어로 끝낼 수 있어요.
guide-portal = { $name }: 차원문
guide-enter = { $name }: 차원문을 통과하세요.
guide-portal-gone = 여기 있던 차원문이 사라져서 기록에서 지웠어요.
guide-no-portal = 그곳으로 통하는 차원문은 몰라요.
guide-paused = 화살표({ $name }) 안내를 잠시 멈췄어요. 길을 알게 되면 이어 갈게요.
spawn = 세계 스폰 지점
spawn-unknown = 세계 스폰 지점이 어디인지 모르겠어요.
spawn-hidden = 이 서버는 좌표를 숨기는데, 세계 스폰 지점으로 안내하면 좌표가 드러나요. 나침반이 그곳을 가리켜요.
trail = 돌아가는 길
trail-started = 단축 바 위의 화살표를 따라 왔던 길을 되돌아가세요. /panda guide stop 명령어로 끝낼 수 있어요.
trail-none = 되짚을 발자취가 없어요. 발자취는 접속, 리스폰, 순간이동, 세계 이동 때마다 새로 시작돼요.
trail-broken = 여기까지 걸어온 게 아니라서 되돌아가는 안내를 멈췄어요.
trail-off = 이 서버에서는 왔던 길을 되짚어 안내할 수 없어요.
