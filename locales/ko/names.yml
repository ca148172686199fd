# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{variant} {family}']
names:
  item:
    bread: 빵
    apple: 사과
    golden_apple: 황금 사과
    carrot: 당근
    potato: 감자
    baked_potato: 구운 감자
    cooked_beef: 스테이크
    cooked_porkchop: 익힌 돼지고기
    cooked_chicken: 익힌 닭고기
    cooked_mutton: 익힌 양고기
    cooked_cod: 익힌 대구
    cooked_salmon: 익힌 연어
    cookie: 쿠키
    cake: 케이크
    golden_carrot: 황금 당근
    melon_slice: 수박 조각
    sweet_berries: 달콤한 열매
    rotten_flesh: 썩은 살점
    torch: 횃불
    crafting_table: 제작대, 작업대
    furnace: 화로
    chest: 상자
    piston: 피스톤
    hopper: 호퍼, 깔때기
    anvil: 모루
    bucket: 양동이
    shield: 방패
    bow: 활
    arrow: 화살
    stick: 막대기
    compass: 나침반
    book: 책
    ladder: 사다리
    enchanting_table: 마법 부여대
    diamond: 다이아몬드, 다이아
    iron_ingot: 철 주괴, 철괴, 철
    gold_ingot: 금 주괴, 금괴, 금
    coal: 석탄
    emerald: 에메랄드
    redstone: 레드스톤 가루, 레드스톤
    cobblestone: 조약돌
    ender_pearl: 엔더 진주
  family:
    pickaxe: 곡괭이
    axe: 도끼
    shovel: 삽
    hoe: 괭이
    sword: 검
    helmet: 투구
    boots: 장화, 부츠
    chestplate: 흉갑
    leggings: 레깅스
    bed: 침대
    boat: 보트
    door: 문
    planks: 판자
  variant:
    wooden: 나무
    stone: 돌
    iron: 철
    golden: 금
    diamond: 다이아몬드, 다이아
    netherite: 네더라이트
    leather: 가죽
