# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{family} de {variant}']
names:
  item:
    bread: pan
    apple: manzana
    golden_apple: manzana dorada, manzana de oro
    carrot: zanahoria
    potato: patata, papa
    baked_potato: patata cocida
    cooked_beef: filete asado, filete
    cooked_porkchop: chuleta de cerdo cocinada
    cooked_chicken: pollo asado
    cooked_mutton: cordero asado
    cooked_cod: bacalao cocinado
    cooked_salmon: salmón ahumado
    cookie: galleta
    cake: tarta, pastel
    golden_carrot: zanahoria dorada
    melon_slice: rodaja de sandía
    sweet_berries: bayas dulces
    rotten_flesh: carne podrida
    torch: antorcha
    crafting_table: mesa de trabajo, mesa de crafteo
    furnace: horno
    chest: cofre
    piston: pistón
    hopper: tolva
    anvil: yunque
    bucket: cubo, cubeta
    shield: escudo
    bow: arco
    arrow: flecha
    stick: palo
    compass: brújula
    book: libro
    ladder: escalera de mano
    enchanting_table: mesa de encantamientos
    diamond: diamante
    iron_ingot: lingote de hierro, hierro
    gold_ingot: lingote de oro, oro
    coal: carbón
    emerald: esmeralda
    redstone: polvo de redstone, redstone
    cobblestone: roca
    ender_pearl: perla de ender
  family:
    pickaxe: pico
    axe: hacha
    shovel: pala
    hoe: azada
    sword: espada
    helmet: casco
    boots: botas
    chestplate: peto, pechera
    leggings: grebas
    bed: cama
    boat: barca, bote
    door: puerta
    planks: tablones
  variant:
    wooden: madera
    stone: piedra
    iron: hierro
    golden: oro
    diamond: diamante
    netherite: netherita
    leather: cuero
