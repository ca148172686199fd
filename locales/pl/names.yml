# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{variant} {family}']
names:
  item:
    bread: chleb
    apple: jabłko, jabłek
    golden_apple: złote jabłko
    carrot: marchewka, marchewek
    potato: ziemniak
    baked_potato: pieczony ziemniak
    cooked_beef: pieczona wołowina, stek
    cooked_porkchop: pieczona wieprzowina
    cooked_chicken: pieczony kurczak
    cooked_mutton: pieczona baranina
    cooked_cod: pieczony dorsz
    cooked_salmon: pieczony łosoś
    cookie: ciastko, ciastek
    cake: ciasto, tort
    golden_carrot: złota marchewka
    melon_slice: kawałek arbuza
    sweet_berries: słodkie jagody
    rotten_flesh: zgniłe mięso
    torch: pochodnia
    crafting_table: stół rzemieślniczy
    furnace: piec
    chest: skrzynia, skrzynka
    piston: tłok
    hopper: lej, lejek
    anvil: kowadło
    bucket: wiadro
    shield: tarcza
    bow: łuk
    arrow: strzała
    stick: patyk
    compass: kompas
    book: książka
    ladder: drabina
    enchanting_table: stół do zaklinania
    diamond: diament
    iron_ingot: sztabka żelaza, żelazo
    gold_ingot: sztabka złota, złoto
    coal: węgiel, węgla
    emerald: szmaragd
    redstone: sproszkowany redstone, redstone
    cobblestone: bruk
    ender_pearl: enderperła
  family:
    pickaxe: kilof
    axe: siekiera
    shovel: łopata
    hoe: motyka
    sword: miecz
    helmet: hełm
    boots: buty
    chestplate: napierśnik
    leggings: nogawice
    bed: łóżko
    boat: łódka
    door: drzwi
    planks: deski, desek
  variant:
    wooden: drewniany
    stone: kamienny
    iron: żelazny
    golden: złoty
    diamond: diamentowy
    netherite: netherytowy
    leather: skórzany
