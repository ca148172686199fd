## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = 알 수 없음

## Basics

greeting = 안녕하세요, 이 서버의 도우미 Panda예요. 사용법은 /panda help, 조용히 하길 원하면 /panda quiet 명령어를 써 보세요. { $model }
model-on = 저에게 한 질문과 게임 정보는 외부 AI 모델에 전달돼요.
model-off = 외부 AI 모델은 쓰지 않고 있어요.
no-permission = Panda를 사용할 권한이 없어요.
log-in-first = 먼저 서버에 로그인해 주세요. 이미 했다면 Panda가 서버 메시지를 알아보지 못한 것이니 관리자에게 알려 주세요.
too-long = 너무 길어요. { $limit }자 이내로 줄여 주세요.
perception-off = 이 서버에서는 제가 게임을 지켜보거나 장소를 기억할 수 없어요.
task-failed = 문제가 생겨서 답을 내지 못했어요.

## Help

help =
    /panda 뒤에 질문을 적거나 다음 명령어를 써 보세요:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = 제가 아는 것
help-gear = 장비, 소지품, 생명력
help-here = 현재 위치와 보이는 것
help-quiet = 팁 끄기와 다시 켜기
help-places = 저장한 장소
help-deaths = 죽은 곳과 그때의 소지품
help-guidance = 화살표 길 안내 (X Z, X Y Z도 가능)
help-goals = 목표 추적
help-recipes = 만드는 방법
help-reminders = 알림
help-notes = 메모
help-proposals = 제안에 답하기
help-erasure = 저장된 내 데이터 지우기
slot-name = 장소
slot-item = 아이템
slot-count = 개수
slot-when = 시간
slot-text = 내용
slot-number = 번호

## Questions

no-model = 그건 잘 모르겠어요. 제작법, 아이템과 몹, 소지품, 저장한 장소, 이 서버에 대해 물어보거나 /panda help 명령어를 써 보세요.
nothing-run = 저는 어떤 명령어도 실행하지 않았어요. 제안하고 확인을 받을 수만 있어요.
model-failed = 지금은 답을 받지 못했어요. /panda help 목록의 명령어는 계속 쓸 수 있어요.
budget-own = 오늘의 질문 한도를 다 썼어요. UTC 자정에 다시 채워지고, /panda help 목록의 명령어는 계속 쓸 수 있어요.
budget-total = 이 서버가 오늘의 질문 한도를 다 썼어요. UTC 자정에 다시 채워지고, /panda help 목록의 명령어는 계속 쓸 수 있어요.
question-too-soon = 질문은 5초에 하나씩 해 주세요.
thinking = Panda가 생각 중…
balance-unknown = 서버가 제가 읽을 수 있는 잔액을 보여 준 적이 없어요.
commands-unknown = 어떤 명령어를 쓸 수 있는지 제게는 안 보여요.
question-busy = 아직 이전 질문을 생각하고 있어요.

## The store

store-unread = 지금은 저장된 데이터를 읽을 수 없어요.
store-failed = 저장하지 못해서 바뀐 건 없어요. 나중에 다시 시도해 주세요.
store-unknown = 저장소가 응답하지 않아서 저장됐는지 모르겠어요. 쓰기 전에 꼭 확인해 주세요.
store-busy = 아직 이전 요청을 처리하고 있어요.
quiet-saved = 물어보기 전에는 조용히 있을게요. /panda resume 명령어로 팁을 다시 켤 수 있어요.
quiet-unsaved = 접속을 끊을 때까지는 조용히 있을게요. 다만 다음 접속용으로 저장하지는 못했어요. 계속 시도해 볼게요.
resume-saved = 팁을 다시 켰어요.
resume-unsaved = 접속을 끊을 때까지 팁을 다시 켰어요. 다만 다음 접속용으로 저장하지는 못했어요.
erase-proposal = 장소, 차원문, 상자, 거래, 사망 기록, 목표, 알림, 메모, 설정, 팁 기록을 영구히 지울까요?
erased-by-admin = 제가 저장해 둔 플레이어님의 데이터를 관리자가 모두 지웠어요.
erased = 저장해 둔 플레이어님의 데이터를 모두 지웠어요.
erase-failed = 데이터를 지우지 못했어요. 나중에 다시 시도해 주세요.

## Places

home = 집
coordinates = { $x }, { $y }, { $z }
heading = { $bearing }으로 { $distance }블록
way = { $heading }, 좌표 { $at }
way-here = 바로 여기, 좌표 { $at }
spot-elsewhere = 다른 세계({ $dimension })의 { $at }
coordinates-hidden = 서버에서 숨김
way-here-hidden = 바로 여기
spot-hidden = 이 세계 어딘가
spot-elsewhere-hidden = 다른 세계({ $dimension })
north = 북쪽
north-east = 북동쪽
east = 동쪽
south-east = 남동쪽
south = 남쪽
south-west = 남서쪽
west = 서쪽
north-west = 북서쪽
above = 위쪽
below = 아래쪽
overworld = 오버월드
nether = 네더
end = 엔드
place-entry = { $name }: { $way }
place-saved = "{ $name }" 장소를 저장했어요. 위치: { $at }.
place-moved = "{ $name }" 장소를 저장했어요. 위치: { $at }. 이전 위치: { $old }.
place-forgotten = "{ $name }" 장소를 지웠어요. 있던 곳: { $at }.
place-saved-hidden = "{ $name }" 장소를 저장했어요.
place-moved-hidden = "{ $name }" 장소를 이전 것 대신 저장했어요.
place-forgotten-hidden = "{ $name }" 장소를 지웠어요. 있던 곳: { $way }.
place-unknown = "{ $name }" 장소는 저장되어 있지 않아요.
place-bad-name = 장소 이름은 1~{ $limit }자여야 해요.
place-usage = 사용법: /panda place save 이름 [X Y Z], place list, place rename 기존이름 새이름, place forget 이름.
places-none = 저장한 장소가 없어요. 이렇게 저장해 보세요: /panda place save 이름.
places-full = 장소가 이미 { $limit }개 있어요. 먼저 하나를 지워 주세요.
home-proposal = 저도 { $at } 위치를 집으로 기억할까요?
home-proposal-hidden = 저도 이곳을 집으로 기억할까요?
home-unknown = 아직 집이 없어요. 그곳에 서서 /panda home set 명령어를 써 주세요.
position-unknown = 지금 어디 있는지 모르겠어요. 직접 한 걸음 걸은 뒤 다시 시도해 주세요.

## Deaths

death-none = 죽는 모습은 본 적이 없어요.
death-nowhere = 어디서 죽었는지 모르겠어요.
death-spot = 죽은 곳
death-last = 마지막으로 죽은 곳({ $when }): { $way }.
death-near = "{ $name }" 근처예요.
death-cause = 원인: { $cause }
minutes-ago =
    { $count ->
        [0] 방금 전
       *[other] { $count }분 전
    }
hours-ago = { $count }시간 전
days-ago = { $count }일 전
items-last = 떨어뜨린 아이템이 있다면 약 { $count }분 더 남아 있어요.
items-maybe-gone = 떨어뜨린 아이템이 있다면 지금쯤 사라졌을 수도 있어요.

## Tips

tip-health = 생명력이 낮아요({ $health }). 안전한 곳에서 회복하세요.
tip-hunger = 배가 많이 고파요. 배고픔: { $food }/20.
tip-nightfall = 곧 밤이에요. 집은 { $heading } 거리에 있어요.
tip-eat = 얼른 뭐라도 드세요.
tip-meal = 가진 음식: { $amount }.
tip-no-food = 안심하고 먹을 음식이 없어요.
tip-remedy = 먹으면 도움이 돼요. 가진 음식: { $amount }.
tip-departure = 채굴하러 가기 전에 확인하세요: { $items }.
tip-materials = 목표 재료가 다 모였어요: { $goal }.
tip-table = { $heading } 거리에 제작대가 있어요.
button-guide = [➜ 안내]
tip-death = 죽은 곳: { $at }.
tip-death-hidden = 죽은 곳: { $way }.

## Status

status-player =
    생명력: { $health }, 배고픔: { $food }, 게임 모드: { $mode }, 관리자 레벨: { $level }.
    위치: { $at } ({ $dimension }), 시각: { $time }.
survival = 서바이벌
creative = 크리에이티브
adventure = 모험
spectator = 관전
status-bag = 보관함이 전부 보여요.
status-bag-partial = 보관함에 안 보이는 부분이 있어요.
untrusted-blocks = 이 서버의 블록을 읽을 수 없어서 용암, 불, 낙하를 경고하거나 주변을 볼 수 없어요.
untrusted-items = 이 서버의 아이템을 읽을 수 없어서 보관함이나 제작법은 도와드릴 수 없어요.
untrusted-entities = 이 서버의 몹을 읽을 수 없어서 근처에 뭐가 있는지 알려 드릴 수 없어요.
status-terrain-limit = 이 세계의 지형을 담을 공간이 모자라서 가까운 곳만 남겼어요. 빠진 곳에서는 용암, 불, 낙하를 경고하지 않아요.
status-mob-limit = 몹이 너무 많아 다 살필 수 없어서 가까운 것만 남겼어요.
status-seed = 이 세계의 시드가 전에 여기서 본 것과 달라서, 그때 저장한 장소는 다른 세계의 것으로 쳐요. 같은 세계라면 운영자에게 panda.worlds_by_seed 값을 false로 바꿔 달라고 하세요.
status-tips-on = 팁이 켜져 있어요.
status-quiet = 조용한 모드가 켜져 있어요.
status-tips-off = 이 서버는 팁을 꺼 두었어요.
status-unreadable = 서버가 { $subjects }에 관해 제가 읽을 수 없는 데이터를 보냈어요. 모르는 동안에는 그와 관련된 말은 하지 않을게요.
subject-world = 세계
subject-vitals = 생명력·배고픔·게임 모드
subject-position = 현재 위치
subject-time = 시각
subject-commands = 명령어
subject-scoreboard = 사이드바
subject-inventory = 보관함
subject-terrain = 지형
subject-entities = 몹
subject-recipes = 제작법
subject-effects = 효과·레벨·생물 군계
status-silence = 마지막으로 건너뛴 건 "{ $fact }" 팁이에요. { $why } 때문이에요.
fact-death = 사망
fact-departure = 채굴 준비물
fact-table = 제작대
fact-materials = 재료
fact-health = 낮은 생명력
fact-hunger = 굶주림
fact-nightfall = 해 질 녘
silence-muted = 팁이 꺼져 있었기
silence-told = 이미 알려 드렸기
silence-gap = 이전 팁을 드린 직후였기
silence-cap = 30분 동안의 팁 한도가 찼기
silence-busy = 바쁘셨기
silence-stale = 상황이 달라졌기
silence-model = 굳이 말할 일은 아닌 것 같았기

## Gear and the player's spot

gear-main-hand = 주로 쓰는 손: { $item }
gear-off-hand = 다른 손: { $item }
gear-head = 머리: { $item }
gear-chest = 몸: { $item }
gear-legs = 다리: { $item }
gear-feet = 발: { $item }
gear-nothing = 없음
gear-no-armour = 갑옷을 입고 있지 않아요.
gear-uses = 내구도 { $left }/{ $max }
gear-unbreakable = 부서지지 않음
gear-details-unknown = 내구도와 마법은 알 수 없음
gear-enchantment-unknown = 제가 모르는 마법
gear-potion-long = { $potion } (연장)
gear-potion-strong = { $potion } (강화)
gear-contents = 내용물: { $items }
gear-contents-more = { $items } 외 { $count }종
gear-effects = 효과: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = 제가 모르는 효과
gear-no-effects = 걸려 있는 효과가 없어요.
gear-level = 경험치 레벨: { $level }
here-position = 위치: { $at } ({ $dimension }), 방향: { $facing }.
here-biome = 생물 군계: { $biome }.
here-time-day =
    { $minutes ->
        [0] 현재 시각 { $clock }, 해 질 때까지 1분도 안 남았어요.
       *[other] 현재 시각 { $clock }, 약 { $minutes }분 뒤에 해가 져요.
    }
here-time-night =
    { $minutes ->
        [0] 현재 시각 { $clock }, 동틀 때까지 1분도 안 남았어요.
       *[other] 현재 시각 { $clock }, 약 { $minutes }분 뒤에 동이 터요.
    }
here-time-stopped = 현재 시각 { $clock }, 시간이 멈춰 있어요.
here-time-unknown = 이곳의 시각은 모르겠어요.
here-weather = 날씨: { $weather }.
weather-clear = 맑음
weather-rain = 비
weather-thunder = 뇌우
here-target = 보고 있는 것: { $name }, { $distance }블록 거리.
here-target-none = 가까운 블록이나 몹을 보고 있지 않아요.
here-target-unknown = 무엇을 보고 있는지 모르겠어요.
here-portal = { $dimension }에서 대응하는 위치: x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [1] 이 명령어를 대신 보낼까요?
       *[other] 이 명령어 { $count }개를 대신 보낼까요?
    }
proposal-reason = (이유: "{ $reason }")
then = 그다음
button-confirm = [✔ 확인]
button-cancel = [✖ 취소]
sent = 보냈어요: { $command }
chat-box = 이 명령어는 직접 서명해야 해요. 클릭하면 대화 입력란에 들어가요:
cancelled = 취소했어요.
nothing-pending = 답을 기다리는 것이 없어요.
wrong-token = 그 버튼은 더 이상 쓸 수 없어요.
outdated = 요청한 뒤에 내용이 바뀌어서 그대로 두었어요. 다시 요청해 주세요.
expired = 그 제안은 만료됐어요. 다시 요청해 주세요.
batch-running = 아직 이전 명령어를 보내고 있어요. 잠시 후 다시 확인해 주세요.
batch-stopped = { $why } 명령어 { $count }개는 보내지 않았어요.
batch-stopped-error = 서버가 오류를 알려서
batch-stopped-refused = 그 명령어가 거부되어서
batch-stopped-cancelled = 취소하셔서
batch-stopped-moved = 서버를 옮기셔서
refused = { $command } 명령어는 대신 보낼 수 없어요. { $reason }.
refusal-off = 이 서버에서는 제가 명령어를 보낼 수 없어요
refusal-permission = 저에게 명령어를 보내게 할 권한이 없어요
refusal-not-in-play = 지금은 안전하게 보낼 수 없어요
refusal-admin = 관리자 명령어이거나 다른 명령어를 실행하는 명령어예요
refusal-not-allowed = 이 서버의 허용 목록에 없어요
refusal-not-on-server = 서버가 플레이어님에게 제공하지 않는 명령어예요
refusal-characters = 허용되지 않는 문자가 들어 있어요
refusal-namespace = 네임스페이스가 붙은 명령어는 허용되지 않아요
refusal-too-long = 너무 길어요
refusal-too-many = 한 번에 { $count }개까지만 돼요

## Warnings and guidance

warn-lava = ⚠ 앞에 용암!
warn-fire = ⚠ 앞에 불!
warn-fall = ⚠ 앞에 { $blocks }블록 낭떠러지!
guide-usage = 사용법: /panda guide 장소, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back, guide stop.
guide-started = { $name }: 단축 바 위의 화살표를 따라가세요. /panda guide stop 명령어로 끝낼 수 있어요.
guide-stopped = 안내를 마쳤어요.
guide-none = 지금은 안내하고 있지 않아요.
guide-elsewhere = 여기서는 그곳으로 안내할 수 없어요. 위치: { $at }.
guide-elsewhere-hidden = 여기서는 그곳으로 안내할 수 없어요. { $way }에 있어요.
guide-arrow = { $name } { $arrow } { $distance }블록
guide-arrived = { $name }: 도착했어요.
nothing-seen = 아직 이 근처를 둘러보지 못했어요.

## Recipes and goals

amount = { $count } × { $item }
item-modded = 모드 아이템
item-unknown = "{ $name }" 아이템은 모르겠어요. iron_pickaxe 같은 영어 ID를 써 주세요.
item-misspelt = "{ $name }" 아이템은 모르겠어요. 혹시 이건가요? { $names }
bad-count = 개수는 1부터 { $limit }까지의 정수여야 해요.
uncraftable = { $item }: 제가 아는 방법으로는 제작하거나 제련할 수 없어요.
gathered = { $item }: 캐거나 찾아야 해요. 만들 재료를 갖고 있지 않아요.
gathered-unless = { $item }: 만들 재료가 없다면 캐거나 찾아야 해요.
recipe-usage = 사용법: /panda recipe 아이템 [개수], /panda uses 아이템, /panda craftable.
plan-too-long = 이게 마지막 단계예요. 그 앞 단계는 너무 많아서 다 계산할 수 없어요.
plan-cut-short = 경우의 수가 너무 많아 다 살펴보지 못했어요. 더 적은 재료로 될 수도 있어요.
recipe-heading = { $amount } 만드는 법:
step-hand = 제작: { $takes } → { $makes }
step-table = 제작대에서 제작: { $takes } → { $makes }
step-furnace = 제련: { $takes } → { $makes }
step-smithing = 대장장이 작업대에서 결합: { $takes } → { $makes }
step-stonecutter = 석재 절단기로 절단: { $takes } → { $makes }
or-smelt = { $amount } (또는 제련할 { $item })
or-similar = { $amount } (또는 비슷한 것)
materials-ready = 재료가 모두 있어요.
materials-missing = 아직 부족한 것: { $items }.
materials-unknown = 보관함이 다 보이지 않아서 뭐가 부족한지 알 수 없어요.
needs-table = 제작대가 필요해요.
needs-furnace = 화로와 연료가 필요해요.
needs-smithing-table = 대장장이 작업대가 필요해요.
fuel-needed = { $amount } 또는 { $count }개를 제련할 만큼의 연료면 돼요.
grid-key = { $letter } = { $item }
recipe-other-way = 또는 { $step }
recipe-unreadable = { $item }: 제가 읽을 수 없는 { $type } 유형의 제작법으로 만들어요.
special-potion = 물약 이름을 알려 주세요. 예: /panda recipe potion of night vision.
special-tipped-arrow = { $item }: 제작대에서 잔류형 물약 둘레에 화살 8개를 놓으세요.
special-suspicious-stew = { $item }: 1.14부터 그릇, 빨간색 버섯, 갈색 버섯, 작은 꽃으로 만들어요.
special-firework-rocket = { $item }: 종이와 화약 1~3개로 만들고, 원하면 폭죽 탄약도 넣으세요.
special-firework-star = { $item }: 화약과 아무 염료로 만들어요.
special-filled-map = { $item }: 빈 지도를 들고 사용하세요.
special-written-book = { $item }: 책과 깃펜에 글을 쓰고 서명하세요.
special-shulker-box = { $item }: 아무 셜커 상자와 그 색 염료로 만들어요.
list-and-more = { $items } 외 { $count }개
craftable-hand = 제작대 없이 만들 수 있는 것: { $items }.
craftable-table = 제작대에서 만들 수 있는 것: { $items }.
craftable-none = 지금 가진 것으로 한 번에 만들 수 있는 건 없어요.
craftable-partial = 보관함이 다 보이지 않아서, 만들 수 있는 게 더 있을 수도 있어요.
uses-heading = { $item }의 쓰임새:
uses-none = { $item }: 재료, 양조, 먹이, 연료 중 제가 아는 쓰임새는 없어요.
uses-crafting = 제작: { $items }.
uses-smelting = 제련 결과: { $items }.
uses-smithing = 대장장이 작업: { $items }.
uses-stonecutting = 석재 절단: { $items }.
uses-brewing = 양조: { $potions }.
uses-longer = 물약의 지속 시간을 늘려요.
uses-stronger = 물약의 효과를 강화해요.
uses-splash = 물약을 투척용 물약으로 바꿔요.
uses-lingering = 투척용 물약을 잔류형 물약으로 바꿔요.
uses-brewing-fuel = 양조기의 연료예요.
brew-heading = { $potion } 양조법:
step-brew = { $base }에 { $ingredient } 넣기 → { $makes }
ingredients-ready = 재료가 있어요.
needs-brewing-stand = 양조기가 필요해요. 물병이 한 번에 3개 들어가요.
brewing-fuel = 양조기 연료: { $item }.
brew-longer = 지속 시간을 늘리려면: { $item }.
brew-stronger = 효과를 강화하려면: { $item }.
brew-splash = 투척용 물약으로 만들려면: { $item }.
brew-lingering = 잔류형 물약으로 만들려면: { $item }.
potion-longer = { $potion } (연장)
potion-stronger = { $potion } (강화)
potion-no-longer = 지속 시간은 늘릴 수 없어요.
potion-no-stronger = 효과는 강화할 수 없어요.
water-bottle = 물병
potion-named = 물약 ({ $name })
splash-potion-named = 투척용 물약 ({ $name })
goal-saved = 목표를 저장했어요: { $goal }.
goal-is = 현재 목표: { $goal }.
goal-none = 목표가 없어요. /panda goal 아이템 [개수] 또는 /panda goal mine 명령어로 정해 보세요.
goal-cleared = 목표를 지웠어요.
goal-held = 이미 갖고 있어요: { $amount }. 더 모으려면 더 큰 개수를 적어 주세요.
goal-gather = 제작법을 몰라서, 모으는 개수를 세어 드릴게요.
goal-reached = 목표 달성: { $goal }
goal-mine = 채굴 나가기
kit-ready = 횃불, 곡괭이, 음식이 다 있어요.
kit-short = 준비가 덜 됐어요: { $items }.
short-torches = 횃불 { $wanted }개 중 { $count }개
short-pickaxe = 곡괭이 없음
short-pickaxe-worn = 곡괭이 사용 횟수 { $count }회 남음
short-food = 음식 없음
bar = 목표: { $goal } ({ $percent }%)
bar-ready = 목표: { $goal } (준비 완료)
bar-unknown = 목표: { $goal } (진행도 알 수 없음)

## Notes

note-saved = 메모를 저장했어요: { $text }
note-entry = { $number }. { $text }
note-forgotten = 메모를 지웠어요: { $text }
note-unknown = 그 번호의 메모는 없어요. /panda note list 명령어로 확인해 보세요.
note-bad-text = 메모는 1~{ $limit }자여야 해요.
note-usage = 사용법: /panda note 내용, /panda note list, /panda note forget 번호.
notes-none = 메모가 없어요.
notes-full = 메모가 이미 { $limit }개 있어요. 먼저 하나를 지워 주세요.

## Reminders

reminder = 알림: { $text }
reminder-saved = 알림을 저장했어요({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = 알림을 취소했어요: { $text }
reminder-unknown = 그 번호의 알림은 없어요. /panda remind list 명령어로 확인해 보세요.
reminder-bad-text = 알림 내용은 1~{ $limit }자여야 해요.
reminder-no-clock = 여기서는 시각을 알 수 없어서, 일몰이나 일출 알림은 알 수 있을 때까지 기다릴게요.
reminders-none = 알림이 없어요.
reminders-full = 알림이 이미 { $limit }개 있어요. 먼저 하나를 취소해 주세요.
remind-usage = 사용법: /panda remind 시간 내용. 시간에는 sunset (일몰), sunrise (일출) 또는 10m, 2h 같은 길이를 7일까지 쓸 수 있어요.
in-minutes = { $count }분 뒤
at-sunset = 해 질 때
at-sunrise = 해 뜰 때
