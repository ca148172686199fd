# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{variant} {family}']
names:
  item:
    bread: хлеб
    apple: яблоко
    golden_apple: золотое яблоко
    carrot: морковь, морковка
    potato: картофель, картошка
    baked_potato: печёный картофель
    cooked_beef: стейк
    cooked_porkchop: жареная свинина
    cooked_chicken: жареная курица
    cooked_mutton: жареная баранина
    cooked_cod: жареная треска
    cooked_salmon: жареный лосось
    cookie: печенье
    cake: торт
    golden_carrot: золотая морковь
    melon_slice: ломтик арбуза
    sweet_berries: сладкие ягоды
    rotten_flesh: гнилая плоть
    torch: факел
    crafting_table: верстак
    furnace: печь, печка
    chest: сундук
    piston: поршень, поршни
    hopper: воронка, воронок
    anvil: наковальня
    bucket: ведро
    shield: щит
    bow: лук
    arrow: стрела
    stick: палка, палок
    compass: компас
    book: книга
    ladder: лестница
    enchanting_table: чародейский стол, стол зачарований
    diamond: алмаз
    iron_ingot: железный слиток, железные слитки, железо
    gold_ingot: золотой слиток, золотые слитки, золото
    coal: уголь, угля
    emerald: изумруд
    redstone: редстоуновая пыль, редстоун
    cobblestone: булыжник
    ender_pearl: эндер-жемчуг
  family:
    pickaxe: кирка
    axe: топор
    shovel: лопата
    hoe: мотыга
    sword: меч
    helmet: шлем
    boots: ботинки
    chestplate: нагрудник
    leggings: поножи
    bed: кровать
    boat: лодка
    door: дверь
    planks: доски, досок
  variant:
    wooden: деревянный
    stone: каменный
    iron: железный
    golden: золотой
    diamond: алмазный
    netherite: незеритовый
    leather: кожаный
