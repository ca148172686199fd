## Buttons and hovers

button = [{ $label }]
button-next = [다음 페이지]
button-forget = [지우기]
button-goal = [목표로 설정]
button-get = [{ $name } 구하기]
button-undo = [되돌리기]
hover-item =
    { $id }
    클릭하면 더 알려 드려요.
hover-place =
    { $at }
    클릭하면 화살표가 나와요.
page = { $number }/{ $count } 페이지
page-gone = 그 페이지는 이제 없어요. 다시 물어봐 주세요.

## Lengths of time, which follow in-time

in-time = { $time } 뒤
time-gap = { " " }
minutes = { $count }분
hours = { $count }시간
days = { $count }일

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = 메뉴와 설정
help-heading = 명령어 ({ $summary }):
help-example = 예: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save 철 농장
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m 화로 확인하기
example-notes = note 폭죽 더 사기
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = 설정
slot-state = on|off

## Settings

settings = 클릭해서 바꿀 수 있어요:
settings-tips = 팁 종류:
settings-quiet = 조용한 모드가 켜져 있어서 팁도 경고도 나오지 않아요. /panda resume 명령어로 끌 수 있어요.
settings-saved = 설정을 저장했어요.
settings-usage = /panda settings 명령어를 쓰거나, 그 뒤에 다음 중 하나와 on 또는 off 값을 붙이세요: { $names }.
setting-tip = { $fact } 팁
setting-warnings = 경고
setting-sound = 소리
setting-locator-bar = 위치 표시 바
setting-now-on = { $name }: 켜짐.
setting-now-off = { $name }: 꺼짐.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = 클릭하면 켜져요.
hover-turn-off = 클릭하면 꺼져요.
hover-locator-bar = 화살표를 따라가는 동안 경험치 바를 가려요.

## The menu

menu-title = Panda
menu-question = 궁금한 걸 물어보세요
menu-ask = 질문하기
menu-settings = 설정
menu-goal = 내 목표
menu-places = 모든 장소
menu-help = 도움말
menu-guide = ➜ { $name }
menu-save = 저장
menu-close = 닫기
