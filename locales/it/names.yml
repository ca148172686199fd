# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{family} di {variant}', '{family} d''{variant}', '{family} in {variant}']
names:
  item:
    bread: pane
    apple: mela
    golden_apple: mela d'oro
    carrot: carota
    potato: patata
    baked_potato: patata al forno
    cooked_beef: bistecca
    cooked_porkchop: costoletta di maiale cotta
    cooked_chicken: pollo cotto
    cooked_mutton: carne ovina cotta
    cooked_cod: merluzzo cotto
    cooked_salmon: salmone cotto
    cookie: biscotto
    cake: torta
    golden_carrot: carota d'oro
    melon_slice: fetta di anguria
    sweet_berries: bacche dolci
    rotten_flesh: carne marcia
    torch: torcia
    crafting_table: banco da lavoro
    furnace: fornace
    chest: baule, cassa
    piston: pistone
    hopper: tramoggia
    anvil: incudine
    bucket: secchio
    shield: scudo
    bow: arco
    arrow: freccia
    stick: bastone
    compass: bussola
    book: libro
    ladder: scala a pioli
    enchanting_table: tavolo per incantesimi
    diamond: diamante
    iron_ingot: lingotto di ferro, ferro
    gold_ingot: lingotto d'oro, oro
    coal: carbone
    emerald: smeraldo
    redstone: polvere di redstone, redstone
    cobblestone: pietrisco
    ender_pearl: perla di ender
  family:
    pickaxe: piccone
    axe: ascia
    shovel: pala
    hoe: zappa
    sword: spada
    helmet: elmo
    boots: stivali
    chestplate: corazza
    leggings: gambiere
    bed: letto
    boat: barca
    door: porta
    planks: assi
  variant:
    wooden: legno
    stone: pietra
    iron: ferro
    golden: oro
    diamond: diamante
    netherite: netherite
    leather: cuoio
