# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{family} de {variant}']
names:
  item:
    bread: pão, pães
    apple: maçã
    golden_apple: maçã dourada
    carrot: cenoura
    potato: batata
    baked_potato: batata assada
    cooked_beef: filé, bife
    cooked_porkchop: costeleta de porco assada
    cooked_chicken: frango assado
    cooked_mutton: carneiro assado
    cooked_cod: bacalhau assado
    cooked_salmon: salmão assado
    cookie: biscoito
    cake: bolo
    golden_carrot: cenoura dourada
    melon_slice: fatia de melancia
    sweet_berries: bagas doces
    rotten_flesh: carne podre
    torch: tocha
    crafting_table: bancada de trabalho, bancada, mesa de trabalho
    furnace: fornalha
    chest: baú
    piston: pistão, pistões
    hopper: funil, funis
    anvil: bigorna
    bucket: balde
    shield: escudo
    bow: arco
    arrow: flecha
    stick: graveto
    compass: bússola
    book: livro
    ladder: escada de mão
    enchanting_table: mesa de encantamentos
    diamond: diamante
    iron_ingot: barra de ferro, ferro
    gold_ingot: barra de ouro, ouro
    coal: carvão
    emerald: esmeralda
    redstone: pó de redstone, redstone
    cobblestone: pedregulho
    ender_pearl: pérola de ender
  family:
    pickaxe: picareta
    axe: machado
    shovel: pá
    hoe: enxada
    sword: espada
    helmet: capacete
    boots: botas
    chestplate: peitoral
    leggings: calças
    bed: cama
    boat: bote, barco
    door: porta
    planks: tábuas
  variant:
    wooden: madeira
    stone: pedra
    iron: ferro
    golden: ouro
    diamond: diamante
    netherite: netherita
    leather: couro
