## Questions in the player's own words

hello = 안녕하세요! "피스톤 어떻게 만들어"나 "내 기지 어디야"처럼 물어보세요.
welcome = 천만에요.
answered-in-chat = 답은 대화창에 보여 드렸어요.
unsure = 무슨 뜻인지 잘 모르겠어요. 혹시 이 중에 있나요?
guess-recipe = [{ $name } 만드는 법]
guess-uses = [{ $name }의 쓰임새]
guess-about = [{ $name } 정보]
guess-target = [보고 있는 것의 정보]
guess-count = [{ $name } 개수 세기]
guess-craftable = [만들 수 있는 것]
guess-bag = [내 소지품]
guess-gear = [내 장비]
guess-vitals = [생명력과 배고픔]
guess-here = [현재 위치]
guess-mobs = [보이는 몹]
guess-death = [마지막 사망]
guess-locate = [{ $name } 위치]
guess-guide = [{ $name }까지 안내]
guess-places = [내 장소]
guess-goal = [내 목표]
guess-reminders = [내 알림]
guess-notes = [내 메모]
guess-quiet = [팁 끄기]
guess-balance = [내 잔액]
guess-commands = [서버 명령어]
guess-command = [/{ $name } 사용법]
guess-faq = [서버 안내서: { $name }]
guess-help = [제가 할 수 있는 일]

## Asked before a match of the player's words deletes or replaces anything

ask-change = 저장해 둔 것이 바뀌거나 지워져요. 계속할까요?
ask-forget-place = "{ $name }" 장소를 지울까요?
ask-move-place = "{ $name }" 장소가 이미 있어요. 이곳으로 옮길까요?
ask-clear-goal = 목표를 지울까요? ({ $goal })
ask-replace-goal = 이미 목표가 있어요. 새 목표로 바꿀까요? ({ $goal })
ask-cancel-reminder = "{ $text }" 알림을 취소할까요?
ask-forget-note = "{ $text }" 메모를 지울까요?
reminder-which = 하나를 취소하려면: /panda remind cancel 번호.
note-which = 하나를 지우려면: /panda note forget 번호.
timer = 시간이 다 됐어요

## The player and what they see

vitals = 생명력: { $health } ({ $hearts } ❤). 배고픔: { $food }/20.
vitals-unknown = 지금은 생명력과 배고픔을 모르겠어요.
bag-has = 소지품: { $items }.
bag-packed = 셜커 상자와 꾸러미 안: { $items }.
bag-empty = 아무것도 갖고 있지 않아요.
bag-none = 그건 갖고 있지 않아요.
bag-none-seen = 제게는 보이지 않아요.
mobs-in-sight = { $range }블록 안에 보이는 몹:
mobs-none = { $range }블록 안에 보이는 몹은 없어요. 안 보이는 곳에는 있을 수도 있어요.
mobs-kind =
    { $count ->
        [1] { $mob }, { $heading }
       *[other] { $count } × { $mob }, 가장 가까운 것은 { $heading }
    }
blocks-seen = { $when } 시야에 있던 블록: { $blocks }.
blocks-none = { $when } 시야에는 제가 아는 블록이 없었어요.

## The server

help-server = 이 서버에 대해
slot-command = 명령어
balance-on-screen = 서버에 표시된 잔액: { $balance }.
balance-answered = 서버가 { $when }에 알려 준 잔액: { $balance }.
commands-list = 쓸 수 있는 명령어: { $commands }.
commands-similar = 이름이 똑같은 명령어는 없지만 이런 것은 있어요: { $commands }.
command-missing = 서버가 플레이어님에게 제공하지 않는 명령어예요.
command-usage =
    이렇게 입력하세요:
    { $usage }
faq-usage = /panda faq 뒤에 몇 단어를 적어 주세요. 예: /panda faq rules.
faq-off = 이 서버에서 받은 안내서가 없어요.
faq-nothing = 이 서버의 안내서에서는 관련 내용을 찾지 못했어요.
faq-excerpt =
    서버 안내서의 "{ $heading }" 부분이에요:
    { $text }
regions-unknown = 이 세계의 보호 구역은 모르겠어요.
regions-none = 제가 아는 보호 구역 안에는 있지 않아요.
region-entry = "{ $name }" 구역 안에 있어요.
region-global = 이 세계 전체:
region-owner = 이 구역의 소유자예요.
region-member = 이 구역의 구성원이에요.
region-flags = 규칙: { $flags }.
