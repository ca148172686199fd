# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{family} en {variant}', '{family} de {variant}', '{family} d''{variant}']
names:
  item:
    bread: pain
    apple: pomme
    golden_apple: pomme dorée, pomme d'or
    carrot: carotte
    potato: pomme de terre, patate
    baked_potato: pomme de terre cuite
    cooked_beef: steak
    cooked_porkchop: côtelette de porc cuite
    cooked_chicken: poulet rôti
    cooked_mutton: mouton cuit
    cooked_cod: morue cuite
    cooked_salmon: saumon cuit
    cookie: cookie
    cake: gâteau
    golden_carrot: carotte dorée
    melon_slice: tranche de pastèque
    sweet_berries: baies sucrées
    rotten_flesh: chair putréfiée
    torch: torche
    crafting_table: établi, table de craft
    furnace: fourneau, four
    chest: coffre
    piston: piston
    hopper: entonnoir
    anvil: enclume
    bucket: seau
    shield: bouclier
    bow: arc
    arrow: flèche
    stick: bâton
    compass: boussole
    book: livre
    ladder: échelle
    enchanting_table: table d'enchantement
    diamond: diamant
    iron_ingot: lingot de fer, fer
    gold_ingot: lingot d'or, or
    coal: charbon
    emerald: émeraude
    redstone: poudre de redstone, redstone
    ender_pearl: perle de l'ender
  family:
    pickaxe: pioche
    axe: hache
    shovel: pelle
    hoe: houe
    sword: épée
    helmet: casque
    boots: bottes
    chestplate: plastron
    leggings: jambières
    bed: lit
    boat: bateau
    door: porte
    planks: planches
  variant:
    wooden: bois
    stone: pierre
    iron: fer
    golden: or
    diamond: diamant
    netherite: netherite
    leather: cuir
