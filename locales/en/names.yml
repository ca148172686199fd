# What players call the game's things, by id. Ids, official names, plurals, spacing and small typos
# work without an entry. A family is the last words of several ids and a variant is the first words;
# their names are joined, so "dia pick" needs no entry either.
names:
  item:
    # Ores and metals
    amethyst_shard: amethyst
    ancient_debris: debris, netherite ore, netherite debris
    copper_ingot: copper
    diamond: dia, dias, diamond gem
    emerald: emmy, ems
    gold_ingot: gold, gold bar, golden ingot
    gold_nugget: golden nugget
    iron_ingot: iron
    lapis_lazuli: lapis, lazuli
    nether_quartz_ore: quartz ore
    netherite_ingot: netherite, neth, neth ingot
    netherite_scrap: scrap, neth scrap
    resin_clump: resin

    # Workstations and storage
    beehive: hive
    bookshelf: book shelf, bookcase, bookshelves
    brewing_stand: brewer, brew stand, potion stand, brewing station, brewing table
    cartography_table: map table, cartographer table
    chiseled_bookshelf: chiselled bookshelf, chiseled bookshelves
    composter: compost bin
    crafting_table: workbench, crafting bench, craft table
    decorated_pot: vase, clay pot
    enchanting_table: enchant table, enchantment table, ench table, enchanter
    ender_chest: e chest, end chest
    fletching_table: fletcher table
    furnace: oven
    grindstone: grinding stone
    jukebox: record player, music player
    lectern: book stand
    respawn_anchor: anchor, spawn anchor
    shulker_box: shulker, shulker chest
    smithing_table: smith table, upgrade table

    # Redstone and rails
    activator_rail: activator track
    calibrated_sculk_sensor: calibrated sensor
    chest_minecart: chest cart, storage minecart
    command_block: cmd block
    copper_bulb: bulb, copper lamp
    crafter: auto crafter, automatic crafter
    daylight_detector: daylight sensor, light sensor, day sensor, solar panel
    detector_rail: detector track
    furnace_minecart: furnace cart, powered minecart
    heavy_weighted_pressure_plate: iron pressure plate, heavy pressure plate
    hopper_minecart: hopper cart
    light_weighted_pressure_plate: gold pressure plate, golden pressure plate, light pressure plate
    minecart: cart
    powered_rail: power rail, booster rail, gold rail, golden rail, powered track
    rail: minecart track, train track, rail track
    redstone_lamp: lamp
    redstone: redstone wire, redstone powder
    target: target block
    tnt: dynamite
    tnt_minecart: tnt cart
    trapped_chest: trap chest
    tripwire_hook: tripwire

    # Tools and gear
    armor_stand: armour stand
    brush: archaeology brush
    bucket: empty bucket, iron bucket
    carrot_on_a_stick: carrot stick, carrot on stick, carrot rod
    crossbow: xbow
    elytra: wings, ely, elytra wings
    end_crystal: ender crystal
    ender_eye: eye of ender, eyes of ender, eye of the ender
    ender_pearl: pearl, epearl, end pearl
    enchanted_book: enchant book, enchantment book, ench book
    experience_bottle: xp bottle, exp bottle, bottle of enchanting, bottles of enchanting, bottle of xp
    fire_charge: fireball
    firework_rocket: rocket, firework
    fishing_rod: fishing pole, fish rod
    flint_and_steel: flint n steel, flint steel, lighter
    glass_bottle: bottle, empty bottle
    goat_horn: horn
    lava_bucket: bucket of lava
    lead: leash
    map: blank map
    milk_bucket: milk, bucket of milk
    music_disc_13: disc, music disk
    music_disc_otherside: otherside
    music_disc_pigstep: pigstep
    netherite_upgrade_smithing_template: upgrade template, netherite template, netherite upgrade template
    ominous_trial_key: ominous key
    powder_snow_bucket: powder snow, powdered snow, bucket of powder snow
    recovery_compass: death compass, echo compass
    shears: scissors
    spyglass: telescope
    totem_of_undying: totem, totems of undying, undying totem
    turtle_helmet: turtle hat
    warped_fungus_on_a_stick: fungus on a stick, fungus stick
    water_bucket: bucket of water
    wolf_armor: wolf armour, dog armor, dog armour, armor for my dog, armor for dog, armor for a dog, armor for my wolf
    writable_book: book n quill, quill

    # Food and crops
    baked_potato: cooked potato, jacket potato
    beetroot: beet
    beetroot_seeds: beet seeds
    beetroot_soup: beet soup, beetroot stew
    chorus_fruit: chorus
    cocoa_beans: cocoa, coco beans
    cooked_beef: cooked steak
    cooked_cod: cooked fish
    cooked_porkchop: cooked pork
    enchanted_golden_apple: god apple, notch apple, egap, egapple, enchanted gapple, enchanted apple
    glistering_melon_slice: shiny melon, glistering melon, glistening melon, golden melon, gold melon
    golden_apple: gapple, gold apple
    golden_carrot: gold carrot, gcarrot
    hay_block: hay
    honey_bottle: honey, bottle of honey
    melon: watermelon, melon block
    melon_seeds: watermelon seeds
    melon_slice: watermelon slice
    mushroom_stew: mushroom soup
    nether_wart: wart
    poisonous_potato: poison potato
    porkchop: pork, raw pork
    potato: spud, tater
    pumpkin_pie: pie
    rabbit_stew: rabbit soup
    sugar_cane: cane, reeds
    suspicious_stew: sus stew, suspicious soup
    sweet_berries: berries
    wheat_seeds: seeds

    # Mob drops
    breeze_rod: breeze stick
    blaze_rod: blaze stick
    creeper_head: creeper skull
    dragon_breath: ender dragon breath
    dragon_egg: ender dragon egg
    dragon_head: ender dragon head
    fermented_spider_eye: fermented eye
    ghast_tear: tear
    glow_ink_sac: glow ink, glowing ink sac
    heart_of_the_sea: sea heart, heart of the ocean
    ink_sac: ink, ink sack, squid ink
    nether_star: wither star, star
    phantom_membrane: membrane
    rabbit_foot: bunny foot
    rotten_flesh: zombie flesh, rotten meat
    skeleton_skull: skeleton head
    turtle_scute: scute
    wither_skeleton_skull: wither skull, wither head, wither skeleton head

    # Blocks
    bamboo_raft: raft, bamboo boat
    budding_amethyst: budding amethyst block
    chiseled_stone_bricks: chiselled stone bricks
    cobbled_deepslate: deepslate cobble, deepslate cobblestone
    cobblestone: cobble
    cobweb: web, spider web
    crimson_stem: crimson log
    crying_obsidian: crying obby, crying obsi
    dirt_path: path block, grass path
    dried_ghast: dry ghast
    end_portal_frame: portal frame
    farmland: tilled soil, tilled dirt
    glass: glass block
    glass_pane: pane
    glow_item_frame: glowing item frame, glow frame
    iron_chain: chain
    jack_o_lantern: pumpkin lantern
    magma_block: magma
    mangrove_propagule: propagule, mangrove sapling
    moss_block: moss
    mossy_cobblestone: mossy cobble, moss stone
    obsidian: obby, obsi
    open_eyeblossom: eyeblossom
    pointed_dripstone: dripstone, stalactite, stalagmite
    sculk_shrieker: shrieker
    sculk_catalyst: catalyst
    scaffolding: scaffold
    short_grass: grass
    spawner: mob spawner
    sulfur: sulphur
    suspicious_gravel: sus gravel
    suspicious_sand: sus sand
    terracotta: hardened clay
    warped_stem: warped log

  family:
    axe: axe, ax, hatchet
    hoe: hoe
    pickaxe: pickaxe, pick, pickax
    shovel: shovel, spade
    spear: spear
    sword: sword

    boots: boots
    chestplate: chestplate, chest piece, tunic
    helmet: helmet, helm
    leggings: leggings, pants, leggins, trousers
    harness: harness
    horse_armor: horse armor, horse armour
    nautilus_armor: nautilus armor, nautilus armour

    boat: boat
    chest_boat: chest boat, boat with chest, boat with a chest
    button: button
    door: door
    fence: fence
    fence_gate: fence gate, gate
    hanging_sign: hanging sign
    leaves: leaves, leaf block
    log: log, wood
    planks: planks, wood planks, wooden planks
    pressure_plate: pressure plate, pressure pad
    sapling: sapling
    shelf: shelf, shelves
    sign: sign, signpost
    slab: slab, half slab, half block
    stairs: stairs
    trapdoor: trapdoor, hatch
    wall: wall

    banner: banner
    bed: bed
    carpet: carpet, rug
    concrete: concrete
    concrete_powder: concrete powder, cement
    cushion: cushion
    dye: dye
    glazed_terracotta: glazed terracotta
    stained_glass: stained glass, colored glass, coloured glass
    stained_glass_pane: stained glass pane, colored glass pane, coloured glass pane
    wool: wool

    armor_trim_smithing_template: armor trim, armour trim, trim, trim template
    banner_pattern: banner pattern
    coral: coral
    froglight: froglight
    fungus: fungus, fungi
    mushroom: mushroom, shroom
    pottery_sherd: pottery sherd, sherd, pottery shard
    smithing_template: smithing template
    spawn_egg: spawn egg
    tulip: tulip

  variant:
    wooden: wooden, wood
    stone: stone
    copper: copper
    iron: iron
    golden: golden, gold
    diamond: diamond, dia, d
    netherite: netherite, neth
    leather: leather
    chainmail: chainmail, chain

    white: white
    light_gray: light gray, light grey
    gray: gray, grey
    black: black
    brown: brown
    red: red
    orange: orange
    yellow: yellow
    lime: lime, lime green, light green
    green: green, dark green
    cyan: cyan, teal
    light_blue: light blue
    blue: blue, dark blue
    purple: purple
    magenta: magenta
    pink: pink

    oak: oak
    spruce: spruce
    birch: birch
    jungle: jungle
    acacia: acacia
    dark_oak: dark oak
    mangrove: mangrove
    cherry: cherry, cherry blossom, sakura
    pale_oak: pale oak
    poplar: poplar
    bamboo: bamboo
    crimson: crimson
    warped: warped

    andesite: andesite
    blackstone: blackstone
    brick: brick
    cobbled_deepslate: cobbled deepslate
    cobblestone: cobblestone, cobble
    deepslate_brick: deepslate brick
    diorite: diorite
    granite: granite
    mud_brick: mud brick
    nether_brick: nether brick
    prismarine: prismarine
    quartz: quartz
    sandstone: sandstone
    smooth_stone: smooth stone
    stone_brick: stone brick
    tuff: tuff

  mob:
    bee: honey bee
    bogged: swamp skeleton, poison skeleton
    cat: kitty, kitten
    chicken: hen, chook
    cod: codfish
    cow: cattle
    drowned: drowned zombie, water zombie
    ender_dragon: dragon, end dragon
    enderman: endermen
    glow_squid: glowing squid
    happy_ghast: ghastling, friendly ghast
    horse: pony, foal
    husk: desert zombie
    iron_golem: golem
    magma_cube: magma slime, lava slime
    mooshroom: mushroom cow
    pig: piggy, piglet
    piglin_brute: brute
    polar_bear: bear
    pufferfish: puffer, blowfish
    rabbit: bunny
    skeleton: skelly, skele
    skeleton_horse: skelly horse
    snow_golem: snowman, snowmen
    stray: ice skeleton, snow skeleton
    sulfur_cube: sulphur cube
    tropical_fish: clownfish
    turtle: sea turtle
    wandering_trader: trader, wandering villager, traveling trader, travelling trader
    wither: wither boss
    wither_skeleton: wither skelly, wither skele
    wolf: dog, wolves, doggy, doggo, puppy
    zombie_villager: villager zombie, zombified villager
    zombified_piglin: pigman, pigmen, zombie pigman, zombie pigmen, zombie piglin

  enchantment:
    aqua_affinity: aqua aff
    bane_of_arthropods: bane, boa
    binding_curse: curse of binding, binding
    blast_protection: blast prot
    channeling: channelling
    efficiency: eff, effi
    feather_falling: feather fall
    fire_aspect: fire asp
    fire_protection: fire prot
    frost_walker: frost walk, ice walker
    knockback: kb
    luck_of_the_sea: luck of sea
    projectile_protection: proj prot, projectile prot
    protection: prot
    respiration: resp
    sharpness: sharp
    silk_touch: silk
    sweeping_edge: sweeping
    unbreaking: unb, unbr
    vanishing_curse: curse of vanishing, vanishing

  effect:
    fire_resistance: fire res, fire resist
    hero_of_the_village: hotv, village hero
    instant_damage: harming
    instant_health: instant heal
    invisibility: invis
    mining_fatigue: fatigue, miners fatigue
    night_vision: nv
    regeneration: regen
    slow_falling: slow fall
    speed: swiftness
    unluck: bad luck
    wither: withering

  profession:
    armorer: armorer villager, armourer, armorsmith, armoursmith
    cartographer: map maker, map villager
    cleric: priest, cleric villager
    farmer: farmer villager
    fisherman: fishermen, fisher
    fletcher: fletcher villager, arrow villager, stick villager
    leatherworker: tanner
    librarian: book villager, librarian villager
    mason: stonemason, mason villager
