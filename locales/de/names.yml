# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{variant}{family}', '{family} aus {variant}']
names:
  item:
    bread: brot
    apple: apfel
    golden_apple: goldener apfel, goldapfel
    carrot: karotte, möhre
    potato: kartoffel
    baked_potato: ofenkartoffel
    cooked_beef: steak
    cooked_porkchop: gebratenes schweinefleisch
    cooked_chicken: gebratenes hühnchen
    cooked_mutton: gebratenes hammelfleisch
    cooked_cod: gebratener kabeljau
    cooked_salmon: gebratener lachs
    cookie: keks
    cake: kuchen
    golden_carrot: goldene karotte
    melon_slice: melonenscheibe
    sweet_berries: süßbeeren
    rotten_flesh: verrottetes fleisch
    torch: fackel
    crafting_table: werkbank
    furnace: ofen
    chest: truhe, kiste
    piston: kolben
    hopper: trichter
    anvil: amboss
    bucket: eimer
    shield: schild
    bow: bogen
    arrow: pfeil
    stick: stock
    compass: kompass
    book: buch
    ladder: leiter
    enchanting_table: zaubertisch
    diamond: diamant, dias
    iron_ingot: eisenbarren, eisen
    gold_ingot: goldbarren, gold
    coal: kohle
    emerald: smaragd
    redstone: redstone-staub, redstone
    cobblestone: bruchstein
    ender_pearl: enderperle
  family:
    pickaxe: spitzhacke
    axe: axt
    shovel: schaufel
    hoe: hacke
    sword: schwert
    helmet: helm
    boots: stiefel
    chestplate: harnisch, brustpanzer
    leggings: beinschutz
    bed: bett
    boat: boot
    door: tür
    planks: bretter
  variant:
    wooden: holz
    stone: stein
    iron: eisen
    golden: gold
    diamond: diamant
    netherite: netherit
    leather: leder
