# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: 은, 는, 이, 가, 을, 를, 의, <my>
courtesies: 좀, 제발, 주세요, 줘, 고마워
fillers: 판다, 판다야, 나, 내가, 제가, 저, 요, 야, 지, 예요, 에요, 알려, 지금, 혹시

lists:
  my: 내, 제, 나의, 우리
  how: 어떻게, 어케
  make: 만들어, 만들지, 만드나, 만듦, 만드는 거, 만들 수 있어, 제작해, 조합해
  craft: 만들고 싶어, 만들기
  recipe: 만드는 법, 만드는 방법, 조합법, 제작법, 레시피, 재료
  need: 만들려면 뭐가 필요해, 만들려면 뭐 필요해, 에 뭐가 필요해
  what-is: 이 뭐야, 가 뭐야, 에 대해
  obtain: 어디서 구해, 어디서 얻어, 어디서 나와, 어디서 캐, 어떻게 구해, 어떻게 얻어, 얻는 법, 구하는 법
  where: 어디, 어디에, 어디서, 어디에서, 어디 있어, 어디에 있어, 어딨어, 어디 있지, 어디다
  stored: 뒀어, 뒀지, 뒀더라, 넣었어, 넣었지, 보관했어, 보관했지
  which-chest: 어느 상자, 어느 상자에, 어떤 상자, 어떤 상자에
  died: 죽었어, 죽었지, 죽었나, 죽었더라, 죽음
  why: 왜, 어떻게, 언제
  last-death: 죽은 곳, 죽은 위치, 죽은 장소, 사망 위치, 사망 지점, 사망 원인
  deaths: 사망 기록, 사망 목록, 죽은 기록
  lead: 안내, 안내해, 데려다, 데려가, 가는 길, 가고 싶어, 어떻게 가, 길 안내
  to: 로, 으로, 까지, 에
  remains: 죽은 곳, 죽은 위치, 죽은 장소, 사망 위치, 사망 지점
  stop-guiding: 안내 그만, 안내 중지, 안내 종료, 안내 꺼, 안내 멈춰, 도착했어
  far: 좌표, 위치, 거리, 얼마나 멀어, 어느 쪽
  save: 저장, 저장해, 등록, 등록해, 기억해, 설정해
  spot: 여기, 여기를, 여길, 이곳, 이곳을, 이 장소를, 이 위치를, 현재 위치, 현재 위치를
  as: 로, 으로, 라는 이름으로, 이라는 이름으로
  home: 집, 홈
  this-is-home: 여기가 집, 여기가 내 집, 여기가 우리 집
  places: 저장한 장소, 저장된 장소, 저장한 위치, 장소 목록, 위치 목록
  quiet: 조용히 해, 시끄러워, 그만 말해, 팁 꺼, 팁 그만, 팁 필요 없어, 알림 꺼
  resume: 다시 말해도 돼, 팁 켜, 팁 다시 켜, 알림 켜, 알림 다시 켜
  help-word: 도움말, 사용법
  help: 뭐 할 수 있어, 뭘 할 수 있어, 무엇을 할 수 있나, 넌 누구
  remind: 알려, 알림, 타이머
  show: 보여, 목록, 전부

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, 뭐, 보여

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, 있어, 있지, 들어 있어

  - name: about
    exact: |
      {thing}
    plain: |
      {thing} <what-is>
      <obtain> + {thing}
    unless: <my>

  - name: deaths
    plain: |
      <deaths>
    with: <show>

  - name: death
    plain: |
      <where>|<why> + <died>
      <last-death>
    with: <where>, 아까, 방금, 마지막으로, 좌표

  - name: guide-death
    plain: |
      <lead> + <remains>
    with: <to>

  - name: guide
    plain: |
      <lead> + {place}
    with: <to>

  - name: guide-stop
    plain: |
      <stop-guiding>

  - name: locate
    exact: |
      {place}
    plain: |
      <where>|<far> + {place}
    with: <where>, <far>, 까지

  - name: save-home
    plain: |
      <spot> + <home> <as> <save>
      <home> <as> <save>
      <this-is-home>
    with: <spot>
    unless: '{number}'

  - name: save-place
    plain: |
      <spot> + <as> <save> + {text?}

  - name: places
    plain: |
      <places>
    with: <show>

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: 후, 후에, 뒤, 뒤에, 줘, 주세요, 맞춰
    unless: 마다, 전에, 취소, 삭제, 꺼, 지 마, 남았

  - name: quiet
    plain: |
      <quiet>

  - name: resume
    plain: |
      <resume>

  - name: help
    exact: |
      <help-word>
    plain: |
      <help>
