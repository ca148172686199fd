# What players call the game's things, by id. These began as the names of zh-CN, converted with OpenCC.
# The commonest things also have the game's name in Taiwan, and the rest come from `game_data`.
compounds: ['{variant}{family}']
names:
  item:
    diamond: 鑽石, 鑽
    diamond_ore: 鑽石礦石, 鑽石礦, 鑽礦
    deepslate_diamond_ore: 深層鑽石礦石, 深層鑽石礦
    iron_pickaxe: 鐵搞
    diamond_pickaxe: 鑽石搞
    diamond_chestplate: 鑽石甲, 鑽甲
    iron_chestplate: 鐵甲
    diamond_block: 鑽石塊, 鑽塊
    iron_ingot: 鐵錠, 鐵
    iron_ore: 鐵礦石, 鐵礦
    deepslate_iron_ore: 深層鐵礦石, 深層鐵礦
    raw_iron: 粗鐵, 生鐵
    raw_iron_block: 粗鐵塊
    iron_nugget: 鐵粒
    iron_block: 鐵塊
    gold_ingot: 金錠, 金, 金子, 黃金
    gold_ore: 金礦石, 金礦
    deepslate_gold_ore: 深層金礦石, 深層金礦
    nether_gold_ore: 下界金礦石, 下界金礦, 地獄金礦
    raw_gold: 粗金
    raw_gold_block: 粗金塊
    gold_nugget: 金粒
    gold_block: 金塊, 黃金塊
    copper_ingot: 銅錠, 銅
    copper_ore: 銅礦石, 銅礦
    raw_copper: 粗銅
    copper_nugget: 銅粒
    copper_block: 銅塊
    netherite_ingot: 獄髓錠, 下界合金錠, 下界合金, 合金錠, 合金, 地獄合金, 地獄合金錠
    netherite_scrap: 下界合金碎片, 合金碎片, 地獄合金碎片
    netherite_block: 下界合金塊, 合金塊
    ancient_debris: 遠古殘骸, 殘骸, 下界殘骸, 遠古遺骸, 下界合金礦, 合金礦
    coal: 煤炭, 煤
    coal_ore: 煤礦石, 煤礦, 煤炭礦
    coal_block: 煤炭塊, 煤塊
    charcoal: 木炭
    emerald: 綠寶石, 綠寶
    emerald_ore: 綠寶石礦石, 綠寶石礦
    emerald_block: 綠寶石塊
    lapis_lazuli: 青金石, 青金
    lapis_ore: 青金石礦石, 青金石礦
    lapis_block: 青金石塊
    redstone: 紅石粉, 紅石, 紅石線
    redstone_ore: 紅石礦石, 紅石礦
    redstone_block: 紅石塊
    quartz: 下界石英, 石英, 地獄石英
    nether_quartz_ore: 下界石英礦石, 下界石英礦, 石英礦石, 石英礦, 地獄石英礦
    quartz_block: 石英塊
    amethyst_shard: 紫水晶碎片, 紫水晶
    amethyst_block: 紫水晶塊
    amethyst_cluster: 紫水晶簇
    budding_amethyst: 紫水晶母巖, 母巖
    flint: 燧石
    crafting_table: 工作台, 合成台
    furnace: 熔爐, 爐子, 火爐
    blast_furnace: 高爐
    smoker: 煙燻爐
    enchanting_table: 附魔台
    bookshelf: 書架
    chiseled_bookshelf: 雕紋書架, 鏨制書架
    anvil: 鐵砧, 鐵氈, 鐵沾, 鐵貼
    grindstone: 砂輪, 磨石
    smithing_table: 鍛造台
    brewing_stand: 釀造台, 煉藥台, 釀藥台
    cauldron: 煉藥鍋, 坩堝
    stonecutter: 切石機
    loom: 織布機
    lectern: 講台
    cartography_table: 製圖台
    fletching_table: 制箭台
    composter: 堆肥桶, 堆肥箱
    chest: 儲物箱, 箱子, 木箱
    trapped_chest: 陷阱箱
    copper_chest: 銅箱子, 銅箱
    ender_chest: 終界箱, 末影箱, 末影箱子, 末地箱
    shulker_box: 界伏盒, 潛影盒, 潛影箱, 潛匿之盒
    barrel: 木桶
    bundle: 收納袋
    beacon: 烽火台, 信標
    conduit: 潮湧核心
    respawn_anchor: 重生錨
    lodestone: 磁石
    bell: 鐘, 村莊鐘, 鈴鐺
    jukebox: 唱片機
    beehive: 蜂箱
    bee_nest: 蜂窩
    campfire: 營火, 篝火
    soul_campfire: 靈魂營火, 靈魂篝火
    piston: 活塞
    sticky_piston: 黏性活塞, 粘性活塞
    hopper: 漏斗
    observer: 偵測器, 觀察者, 觀察器
    repeater: 紅石中繼器, 中繼器
    comparator: 紅石比較器, 比較器
    dispenser: 發射器
    dropper: 投擲器
    crafter: 合成器, 自動合成器, 自動合成台, 自動工作台
    redstone_torch: 紅石火把
    redstone_lamp: 紅石燈
    copper_bulb: 銅燈
    lever: 拉桿
    target: 標靶, 靶子
    note_block: 音符盒
    tripwire_hook: 絆線鉤
    daylight_detector: 陽光探測器, 陽光傳感器, 光照傳感器
    lightning_rod: 避雷針
    sculk_sensor: 幽匿感測體, 幽匿傳感器, 潛聲傳感器
    calibrated_sculk_sensor: 校頻幽匿感測體
    light_weighted_pressure_plate: 輕質測重壓力板, 金壓力板
    heavy_weighted_pressure_plate: 重質測重壓力板, 鐵壓力板
    slime_block: 黏液塊, 粘液塊, 史萊姆塊
    honey_block: 蜂蜜塊
    tnt: 炸藥, 炸藥包
    command_block: 命令方塊, 指令方塊
    rail: 鐵軌, 軌道
    powered_rail: 動力鐵軌, 充能鐵軌, 加速鐵軌
    detector_rail: 探測鐵軌
    activator_rail: 激活鐵軌
    minecart: 礦車
    hopper_minecart: 漏斗礦車
    chest_minecart: 運輸礦車, 箱子礦車
    furnace_minecart: 動力礦車, 熔爐礦車
    tnt_minecart: TNT礦車
    bow: 弓, 弓箭
    crossbow: 弩, 十字弩
    arrow: 箭矢, 箭
    spectral_arrow: 光靈箭
    tipped_arrow: 藥箭, 藥水箭
    trident: 三叉戟
    mace: 重錘, 錘子, 狼牙棒
    shield: 盾牌, 盾
    elytra: 鞘翅, 翅膀, 滑翔翼
    totem_of_undying: 不死圖騰, 圖騰
    turtle_helmet: 海龜殼, 海龜頭盔, 海龜帽
    wolf_armor: 狼鎧, 狼甲, 狗甲, 狗鎧, 狗的鎧甲, 狗穿的鎧甲, 狼的鎧甲
    shears: 剪刀, 剪子
    fishing_rod: 釣魚竿, 魚竿, 釣竿, 釣魚杆, 魚杆
    flint_and_steel: 打火石, 打火機
    brush: 刷子
    spyglass: 望遠鏡
    compass: 羅盤, 指南針
    recovery_compass: 追溯指針, 死亡指針
    clock: 時鐘, 鐘錶
    map: 地圖, 空地圖, 空白地圖
    buried_treasure_map: 藏寶圖
    lead: 拴繩, 栓繩, 繩子, 牽引繩
    name_tag: 命名牌
    saddle: 鞍, 馬鞍
    carrot_on_a_stick: 胡蘿蔔釣竿, 蘿蔔釣竿
    warped_fungus_on_a_stick: 詭異菌釣竿
    bucket: 鐵桶, 桶, 空桶
    water_bucket: 水桶
    lava_bucket: 熔岩桶, 岩漿桶, 一桶岩漿, 一桶熔岩
    milk_bucket: 奶桶, 牛奶, 牛奶桶
    powder_snow_bucket: 細雪桶, 細雪
    axolotl_bucket: 美西螈桶
    bamboo_raft: 竹筏
    firework_rocket: 煙花火箭, 煙花, 火箭, 煙火
    firework_star: 煙火之星, 煙花之星
    fire_charge: 火焰彈
    wind_charge: 風彈
    ender_pearl: 終界珍珠, 末影珍珠, 珍珠, 末地珍珠, 小黑珍珠
    ender_eye: 終界之眼, 末影之眼, 末影眼, 末地之眼
    end_crystal: 末地水晶, 末影水晶
    experience_bottle: 附魔之瓶, 經驗瓶
    enchanted_book: 附魔書
    book: 書, 書本
    writable_book: 書與筆, 書和筆
    paper: 紙, 紙張
    stick: 木棒, 木棍, 棍子
    bowl: 碗, 木碗
    snowball: 雪球
    goat_horn: 山羊角, 號角
    music_disc_13: 音樂唱片, 唱片
    netherite_upgrade_smithing_template: 下界合金升級模板, 下界合金升級, 下界合金模板, 合金升級模板, 合金模板, 升級模板, 下界合金鍛造模板
    trial_key: 試煉鑰匙
    ominous_trial_key: 不祥試煉鑰匙, 不祥鑰匙
    ominous_bottle: 不祥之瓶
    heavy_core: 沉重核心, 重錘核心
    echo_shard: 迴響碎片
    heart_of_the_sea: 海洋之心
    bread: 麵包
    apple: 蘋果
    golden_apple: 金蘋果
    enchanted_golden_apple: 附魔金蘋果, 附魔金
    golden_carrot: 金胡蘿蔔, 金蘿蔔
    cooked_beef: 牛排, 熟牛肉, 烤牛肉
    beef: 生牛肉, 牛肉
    cooked_porkchop: 烤豬肉, 熟豬排, 熟豬肉, 烤豬排
    porkchop: 生豬排, 豬排, 豬肉, 生豬肉
    cooked_chicken: 烤雞, 熟雞肉
    chicken: 生雞肉, 雞肉
    cooked_mutton: 烤羊肉, 熟羊肉
    mutton: 生羊肉, 羊肉
    cooked_rabbit: 熟兔肉, 烤兔肉
    rabbit: 生兔肉, 兔肉
    cooked_cod: 烤鱈魚, 熟鱈魚, 烤魚, 熟魚
    cod: 生鱈魚, 鱈魚, 生魚
    cooked_salmon: 烤鮭魚, 熟鮭魚, 熟三文魚
    salmon: 生鮭魚, 鮭魚, 三文魚
    tropical_fish: 熱帶魚
    pufferfish: 河豚
    baked_potato: 烤馬鈴薯, 烤土豆
    poisonous_potato: 毒馬鈴薯, 毒土豆
    cake: 蛋糕
    cookie: 餅乾, 曲奇
    pumpkin_pie: 南瓜派
    mushroom_stew: 蘑菇煲, 蘑菇湯
    rabbit_stew: 兔肉煲, 兔肉湯
    beetroot_soup: 甜菜湯
    suspicious_stew: 謎之燉菜, 迷之燉菜
    dried_kelp: 幹海帶
    dried_kelp_block: 幹海帶塊, 海帶塊
    honey_bottle: 蜂蜜瓶, 蜂蜜
    egg: 雞蛋
    sugar: 糖, 白糖
    wheat: 小麥, 麥子
    wheat_seeds: 小麥種子, 種子
    hay_block: 乾草捆, 乾草塊
    carrot: 胡蘿蔔, 蘿蔔
    potato: 馬鈴薯, 土豆
    beetroot: 甜菜根, 甜菜
    beetroot_seeds: 甜菜種子
    pumpkin: 南瓜
    pumpkin_seeds: 南瓜種子
    carved_pumpkin: 雕刻南瓜, 南瓜頭
    melon: 西瓜
    melon_slice: 西瓜片
    melon_seeds: 西瓜種子
    sugar_cane: 甘蔗
    bamboo: 竹子
    cactus: 仙人掌
    cactus_flower: 仙人掌花
    cocoa_beans: 可可豆, 可可果
    sweet_berries: 甜莓, 甜漿果, 漿果
    glow_berries: 發光漿果
    chorus_fruit: 紫頌果
    popped_chorus_fruit: 爆裂紫頌果
    chorus_flower: 紫頌花
    kelp: 海帶
    seagrass: 海草
    sea_pickle: 海泡菜
    lily_pad: 睡蓮, 荷葉
    vine: 藤蔓
    weeping_vines: 垂淚藤
    twisting_vines: 纏怨藤
    glow_lichen: 發光地衣
    moss_block: 苔蘚塊, 苔蘚
    pale_moss_block: 蒼白苔蘚塊, 蒼白苔蘚
    azalea: 杜鵑花叢, 杜鵑花
    big_dripleaf: 大型垂滴葉, 垂滴葉
    spore_blossom: 孢子花
    mangrove_propagule: 紅樹胎生苗, 紅樹樹苗, 紅樹苗
    red_mushroom: 紅色蘑菇, 紅蘑菇
    brown_mushroom: 棕色蘑菇, 棕蘑菇
    crimson_fungus: 緋紅菌
    warped_fungus: 詭異菌
    crimson_stem: 緋紅菌柄, 緋紅木, 緋紅原木
    warped_stem: 詭異菌柄, 詭異木, 詭異原木
    oak_log: 橡木
    spruce_log: 雲杉木
    birch_log: 白樺木, 樺木
    jungle_log: 叢林木
    acacia_log: 金合歡木
    dark_oak_log: 深色橡木, 黑橡木
    mangrove_log: 紅樹木
    cherry_log: 櫻花木
    pale_oak_log: 蒼白橡木
    short_grass: 矮草叢, 雜草
    dandelion: 蒲公英
    golden_dandelion: 金蒲公英
    poppy: 虞美人
    cornflower: 矢車菊
    lily_of_the_valley: 鈴蘭
    sunflower: 向日葵
    rose_bush: 玫瑰叢, 玫瑰
    wither_rose: 凋靈玫瑰, 凋零玫瑰
    torchflower: 火把花
    torchflower_seeds: 火把花種子
    pitcher_plant: 瓶子草
    open_eyeblossom: 眼眸花
    pink_petals: 粉紅色花簇, 櫻花花瓣
    wildflowers: 野花簇
    firefly_bush: 螢火蟲灌木叢, 螢火蟲灌木
    leaf_litter: 枯葉堆, 落葉
    glass_bottle: 玻璃瓶, 空瓶, 瓶子
    nether_wart: 下界疣, 地獄疣
    blaze_rod: 烈焰棒, 火焰棒
    blaze_powder: 烈焰粉
    glowstone_dust: 熒石粉, 螢石粉
    gunpowder: 火藥
    ghast_tear: 惡魂之淚, 惡魂淚, 惡魂眼淚, 惡魂的眼淚
    magma_cream: 岩漿膏
    spider_eye: 蜘蛛眼
    fermented_spider_eye: 發酵蛛眼, 發酵蜘蛛眼
    glistering_melon_slice: 閃爍的西瓜片, 閃爍的西瓜, 閃爍西瓜, 金西瓜
    rabbit_foot: 兔子腳, 兔腳, 兔子腿
    phantom_membrane: 幻翼膜
    dragon_breath: 龍息
    breeze_rod: 旋風棒
    string: 線, 蜘蛛絲, 蛛絲, 絲線
    bone: 骨頭
    bone_meal: 骨粉
    rotten_flesh: 腐肉, 殭屍肉
    leather: 皮革, 牛皮
    rabbit_hide: 兔子皮, 兔皮
    feather: 羽毛
    slime_ball: 黏液球, 粘液球, 史萊姆球
    ink_sac: 墨囊
    glow_ink_sac: 熒光墨囊, 發光墨囊
    honeycomb: 蜜脾
    turtle_scute: 海龜鱗甲, 鱗甲
    armadillo_scute: 犰狳鱗甲
    turtle_egg: 海龜蛋
    sniffer_egg: 嗅探獸蛋
    shulker_shell: 潛影殼, 潛影貝殼
    nautilus_shell: 鸚鵡螺殼
    prismarine_shard: 海晶碎片
    prismarine_crystals: 海晶砂粒, 海晶沙粒
    nether_star: 下界之星, 地獄之星
    wither_skeleton_skull: 凋靈骷髏頭顱, 凋靈骷髏頭, 凋零骷髏頭顱, 凋零骷髏頭, 凋靈頭, 凋零頭
    skeleton_skull: 骷髏頭顱, 骷髏頭, 小白頭
    zombie_head: 殭屍的頭, 殭屍頭
    creeper_head: 苦力怕的頭, 苦力怕頭
    player_head: 玩家的頭, 玩家頭顱
    dragon_head: 龍首, 龍頭
    dragon_egg: 龍蛋
    resin_clump: 樹脂團, 樹脂
    stone: 石頭
    cobblestone: 鵝卵石, 圓石, 原石
    mossy_cobblestone: 苔石, 苔蘚圓石
    smooth_stone: 平滑石頭, 平滑石
    stone_bricks: 石磚
    mossy_stone_bricks: 苔石磚
    cracked_stone_bricks: 裂紋石磚
    chiseled_stone_bricks: 雕紋石磚, 鏨制石磚
    deepslate: 深板岩
    cobbled_deepslate: 深板岩圓石
    polished_deepslate: 磨製深板岩
    deepslate_bricks: 深板岩磚
    deepslate_tiles: 深板岩瓦
    reinforced_deepslate: 強化深板岩
    granite: 花崗岩
    diorite: 閃長巖
    andesite: 安山岩
    tuff: 凝灰岩
    calcite: 方解石
    pointed_dripstone: 滴水石錐, 鐘乳石
    dripstone_block: 滴水石塊, 滴水石
    sulfur: 硫黃, 硫磺
    cinnabar: 硃砂, 辰砂
    obsidian: 黑曜石, 黑耀石
    bedrock: 基岩
    dirt: 泥土, 土塊
    grass_block: 草方塊
    coarse_dirt: 砂土
    podzol: 灰化土
    mycelium: 菌絲體, 菌絲
    farmland: 耕地
    dirt_path: 土徑, 草徑
    mud: 泥巴
    packed_mud: 泥坯
    mud_bricks: 泥磚
    sand: 沙子
    red_sand: 紅沙
    sandstone: 砂岩, 沙石
    red_sandstone: 紅砂岩
    gravel: 沙礫, 砂礫
    suspicious_sand: 可疑的沙子, 可疑沙子
    suspicious_gravel: 可疑的沙礫, 可疑沙礫, 可疑的砂礫
    clay: 黏土, 粘土, 黏土塊, 粘土塊
    clay_ball: 黏土球, 粘土球
    brick: 磚頭
    bricks: 紅磚塊, 磚塊
    terracotta: 陶瓦, 硬化粘土, 硬化黏土
    ice: 冰, 冰塊
    packed_ice: 浮冰
    blue_ice: 藍冰
    snow_block: 雪塊
    sponge: 海綿
    wet_sponge: 溼海綿
    prismarine: 海晶石
    prismarine_bricks: 海晶石磚
    dark_prismarine: 暗海晶石
    cobweb: 蜘蛛網, 蛛網
    bone_block: 骨塊
    spawner: 刷怪籠, 刷怪箱
    trial_spawner: 試煉刷怪籠
    vault: 寶庫
    creaking_heart: 嘎枝之心
    sculk: 幽匿塊
    sculk_catalyst: 幽匿催發體, 催發體
    sculk_shrieker: 幽匿尖嘯體, 尖嘯體
    netherrack: 地獄石, 下界巖, 地獄巖
    nether_brick: 下界磚
    nether_bricks: 下界磚塊, 地獄磚塊
    nether_wart_block: 下界疣塊, 地獄疣塊
    soul_sand: 靈魂沙, 靈魂砂
    soul_soil: 靈魂土
    magma_block: 岩漿塊, 熔岩塊
    basalt: 玄武岩
    blackstone: 黑石
    gilded_blackstone: 鑲金黑石
    crying_obsidian: 哭泣的黑曜石, 哭泣黑曜石
    smooth_quartz: 平滑石英塊, 平滑石英
    dried_ghast: 失水惡魂, 乾枯惡魂, 惡魂幹
    end_stone: 終界石, 末地石
    end_stone_bricks: 末地石磚
    end_portal_frame: 末地傳送門框架, 末地門框架
    purpur_block: 紫珀塊
    torch: 火把, 火炬
    soul_torch: 靈魂火把
    copper_torch: 銅火把
    lantern: 燈籠
    soul_lantern: 靈魂燈籠
    copper_lantern: 銅燈籠
    glowstone: 熒石, 螢石
    sea_lantern: 海晶燈
    shroomlight: 菌光體
    jack_o_lantern: 南瓜燈
    end_rod: 末地燭
    candle: 蠟燭
    glass: 玻璃
    glass_pane: 玻璃板, 玻璃片
    tinted_glass: 遮光玻璃
    ladder: 梯子
    scaffolding: 腳手架
    iron_bars: 鐵欄杆, 鐵柵欄
    iron_chain: 鐵鏈, 鎖鏈
    item_frame: 物品展示框, 展示框
    glow_item_frame: 熒光物品展示框, 熒光展示框, 發光展示框
    armor_stand: 盔甲架
    painting: 掛畫, 壁畫
    flower_pot: 花盆
    decorated_pot: 飾紋陶罐, 陶罐
    cut_copper: 切制銅塊
    copper_grate: 銅格柵
    copper_golem_statue: 銅傀儡像, 銅傀儡雕像
    resin_block: 樹脂塊
    resin_brick: 樹脂磚
    straw_bed: 草床, 稻草床
  family:
    axe: 斧, 斧頭, 斧子
    hoe: 鋤, 鋤頭
    pickaxe: 鎬, 鎬子, 稿子, 稿, 鎬頭
    shovel: 鍬, 鏟, 鏟子, 鍬子
    spear: 矛, 長矛
    sword: 劍
    boots: 靴子, 鞋子, 靴, 鞋
    chestplate: 胸甲, 衣服, 外套
    helmet: 頭盔, 帽子
    leggings: 護腿, 褲子, 褲腿
    harness: 挽具
    horse_armor: 馬鎧, 馬甲
    nautilus_armor: 鸚鵡螺鎧, 鸚鵡螺鎧甲
    boat: 船, 木船, 小船
    chest_boat: 運輸船, 箱子船, 箱船
    button: 按鈕
    door: 門, 木門
    fence: 柵欄, 木柵欄, 圍欄, 籬笆
    fence_gate: 柵欄門, 圍欄門
    hanging_sign: 懸掛式告示牌, 懸掛告示牌
    leaves: 樹葉, 葉子
    log: 原木, 木頭
    planks: 木材, 木板
    pressure_plate: 壓力板, 踏板
    sapling: 樹苗
    shelf: 展示架, 置物架
    sign: 告示牌, 木牌, 牌子
    slab: 台階, 半磚
    stairs: 樓梯, 階梯
    trapdoor: 地板門, 活板門, 活版門, 陷阱門
    wall: 牆, 圍牆
    banner: 旗幟, 旗子
    bed: 床
    carpet: 地毯
    concrete: 混凝土
    concrete_powder: 混凝土粉末, 混凝土粉
    cushion: 坐墊, 墊子
    dye: 染料, 顏料
    glazed_terracotta: 帶釉陶瓦, 釉面陶瓦
    stained_glass: 染色玻璃, 彩色玻璃
    stained_glass_pane: 染色玻璃板, 彩色玻璃板
    wool: 羊毛
    armor_trim_smithing_template: 盔甲紋飾, 紋飾, 紋飾模板
    banner_pattern: 旗幟圖案
    coral: 珊瑚
    froglight: 蛙明燈, 青蛙燈
    fungus: 下界菌, 真菌
    mushroom: 蘑菇
    pottery_sherd: 陶片, 紋樣陶片
    smithing_template: 鍛造模板, 模板
    spawn_egg: 刷怪蛋, 生物蛋
    tulip: 鬱金香
  variant:
    wooden: 木, 木頭, 木製, 木質
    stone: 石, 石頭, 石制, 石質
    copper: 銅, 銅製, 銅質
    iron: 鐵, 鐵製, 鐵質
    golden: 金, 黃金, 金制, 金質
    diamond: 鑽石, 鑽
    netherite: 獄髓, 下界合金, 合金, 地獄合金
    leather: 皮革, 皮
    chainmail: 鎖鏈, 鎖子, 鍊甲
    white: 白色, 白, 白色的
    light_gray: 淡灰色, 淺灰色, 淡灰, 淺灰
    gray: 灰色, 灰, 灰色的
    black: 黑色, 黑, 黑色的
    brown: 棕色, 棕, 褐色, 棕色的
    red: 紅色, 紅, 紅色的
    orange: 橙色, 橙, 橘色, 橙色的
    yellow: 黃色, 黃, 黃色的
    lime: 黃綠色, 黃綠, 淺綠色, 淡綠色
    green: 綠色, 綠, 綠色的
    cyan: 青色, 青, 青色的
    light_blue: 淡藍色, 淺藍色, 淡藍, 淺藍, 天藍色
    blue: 藍色, 藍, 藍色的
    purple: 紫色, 紫, 紫色的
    magenta: 品紅色, 品紅, 洋紅色
    pink: 粉紅色, 粉色, 粉紅, 粉色的
    oak: 橡木, 橡樹, 橡
    spruce: 雲杉, 雲杉木
    birch: 白樺, 白樺木, 樺木
    jungle: 叢林, 叢林木
    acacia: 金合歡, 金合歡木
    dark_oak: 深色橡木, 深色橡樹, 深色橡, 黑橡木
    mangrove: 紅樹, 紅樹木
    cherry: 櫻花, 櫻花木, 櫻木
    pale_oak: 蒼白橡木, 蒼白橡樹, 蒼白橡
    poplar: 楊木, 楊樹, 白楊
    bamboo: 竹, 竹子
    crimson: 緋紅, 緋紅木
    warped: 詭異, 詭異木
    andesite: 安山岩
    blackstone: 黑石
    brick: 紅磚, 磚
    cobbled_deepslate: 深板岩圓石
    cobblestone: 圓石, 原石
    deepslate_brick: 深板岩磚
    diorite: 閃長巖
    granite: 花崗岩
    mud_brick: 泥磚
    nether_brick: 下界磚, 地獄磚
    prismarine: 海晶石
    quartz: 石英
    sandstone: 砂岩
    smooth_stone: 平滑石頭, 平滑石
    stone_brick: 石磚
    tuff: 凝灰岩
  mob:
    cow: 牛, 奶牛, 牛牛
    mooshroom: 哞菇, 蘑菇牛
    pig: 豬, 小豬, 豬豬
    sheep: 綿羊, 羊, 羊羊, 小羊
    chicken: 雞, 小雞
    rabbit: 兔子, 兔兔
    wolf: 狼, 狗, 狗子, 狗狗, 小狗
    cat: 貓, 貓貓, 貓咪, 小貓
    parrot: 鸚鵡
    horse: 馬, 馬匹
    donkey: 驢, 驢子
    mule: 騾, 騾子
    skeleton_horse: 骷髏馬
    zombie_horse: 殭屍馬
    llama: 羊駝, 草泥馬
    trader_llama: 行商羊駝, 商人羊駝
    camel: 駱駝
    camel_husk: 駱駝屍殼, 屍殼駱駝, 殭屍駱駝
    strider: 熾足獸, 赤足獸
    happy_ghast: 快樂惡魂, 樂魂, 善魂, 小惡魂
    bee: 蜜蜂
    fox: 狐狸
    ocelot: 豹貓
    panda: 熊貓
    polar_bear: 北極熊
    goat: 山羊
    armadillo: 犰狳
    sniffer: 嗅探獸
    bat: 蝙蝠
    allay: 悅靈, 小精靈
    sulfur_cube: 硫方怪, 硫磺怪, 硫磺史萊姆
    frog: 青蛙
    tadpole: 蝌蚪
    axolotl: 美西螈, 六角恐龍, 蠑螈
    turtle: 海龜, 烏龜
    dolphin: 海豚
    squid: 魷魚, 墨魚, 章魚
    glow_squid: 發光魷魚, 熒光魷魚
    cod: 鱈魚
    salmon: 鮭魚, 三文魚
    tropical_fish: 熱帶魚, 小丑魚
    pufferfish: 河豚
    nautilus: 鸚鵡螺
    zombie_nautilus: 殭屍鸚鵡螺
    villager: 村民
    wandering_trader: 流浪商人, 行商
    iron_golem: 鐵傀儡, 鐵巨人
    snow_golem: 雪傀儡, 雪人
    copper_golem: 銅傀儡
    pillager: 掠奪者
    vindicator: 衛道士
    evoker: 喚魔者
    vex: 惱鬼
    ravager: 劫掠獸, 掠奪獸
    illusioner: 幻術師
    witch: 女巫, 巫婆
    creeper: 苦力怕, 爬行者, JJ怪
    zombie: 殭屍, 喪屍, 小殭屍
    zombie_villager: 殭屍村民, 村民殭屍
    husk: 屍殼, 沙漠殭屍
    drowned: 溺屍, 水鬼
    giant: 巨人, 巨型殭屍
    skeleton: 骷髏, 小白, 骷髏弓箭手, 骷髏射手
    stray: 流浪者, 流髑
    bogged: 沼骸, 沼澤骷髏
    parched: 焦骸, 沙漠骷髏
    spider: 蜘蛛
    cave_spider: 洞穴蜘蛛, 毒蜘蛛
    slime: 史萊姆, 黏液怪
    phantom: 夜魅, 幻翼
    silverfish: 蠹蟲
    guardian: 守衛者
    elder_guardian: 遠古守衛者
    warden: 監守者, 堅守者, 循聲守衛
    breeze: 旋風人
    creaking: 嘎枝, 嘎吱, 嘎枝怪, 嘎吱怪
    blaze: 烈焰使者, 烈焰人
    ghast: 地獄幽靈, 惡魂
    magma_cube: 岩漿怪, 岩漿史萊姆, 地獄史萊姆
    piglin: 豬靈
    piglin_brute: 豬靈蠻兵, 蠻兵
    zombified_piglin: 殭屍豬靈, 殭屍豬人, 豬人
    hoglin: 疣豬獸, 疣豬
    zoglin: 殭屍疣豬獸, 殭屍疣豬
    wither_skeleton: 凋靈骷髏, 凋零骷髏, 凋骷, 黑骷髏
    wither: 凋零怪, 凋靈, 凋零
    enderman: 終界使者, 末影人, 小黑
    endermite: 末影蟎
    shulker: 界伏蚌, 潛影貝, 潛匿之貝
    ender_dragon: 終界龍, 末影龍, 末地龍, 黑龍
  enchantment:
    mending: 經驗修補, 經驗修復, 經修, 修補
    unbreaking: 耐久附魔, 附魔耐久, 耐久附魔書, 耐久書, 耐久三, 耐久3, 耐久III
    efficiency: 效率
    fortune: 時運
    silk_touch: 精準採集, 精準, 絲綢之觸
    sharpness: 鋒利
    smite: 亡靈殺手
    bane_of_arthropods: 節肢殺手
    looting: 搶奪, 掠奪附魔
    fire_aspect: 火焰附加
    knockback: 擊退
    sweeping_edge: 橫掃之刃, 橫掃
    density: 緻密
    breach: 破甲
    wind_burst: 風爆, 風暴附魔
    lunge: 突進
    power: 力量
    punch: 衝擊
    flame: 火矢
    infinity: 無限
    multishot: 多重射擊
    piercing: 穿透
    quick_charge: 快速裝填
    loyalty: 忠誠
    riptide: 激流
    channeling: 引雷
    impaling: 穿刺
    luck_of_the_sea: 海之眷顧
    lure: 餌釣, 誘餌
    protection: 保護
    fire_protection: 火焰保護
    blast_protection: 爆炸保護
    projectile_protection: 彈射物保護
    feather_falling: 摔落緩衝, 摔落保護, 掉落保護
    thorns: 荊棘, 反傷
    respiration: 水下呼吸
    aqua_affinity: 水下速掘
    depth_strider: 深海探索者, 深海探索
    frost_walker: 冰霜行者
    soul_speed: 靈魂疾行
    swift_sneak: 迅捷潛行, 快速潛行
    binding_curse: 綁定詛咒
    vanishing_curse: 消失詛咒
  effect:
    speed: 迅捷, 速度
    haste: 急迫, 急速
    strength: 力量
    jump_boost: 跳躍提升
    regeneration: 生命恢復, 再生
    instant_health: 瞬間治療
    health_boost: 生命提升
    absorption: 傷害吸收
    saturation: 飽和
    resistance: 抗性提升, 抗性
    fire_resistance: 抗火, 防火
    water_breathing: 水下呼吸, 水肺
    night_vision: 夜視
    invisibility: 隱身, 隱形
    slow_falling: 緩降
    luck: 幸運
    conduit_power: 潮湧能量
    dolphins_grace: 海豚的恩惠, 海豚恩惠
    breath_of_the_nautilus: 鸚鵡螺之息
    hero_of_the_village: 村莊英雄
    poison: 中毒, 劇毒
    wither: 凋零, 凋靈
    instant_damage: 瞬間傷害
    slowness: 緩慢, 遲緩
    mining_fatigue: 挖掘疲勞, 挖礦疲勞
    weakness: 虛弱
    hunger: 飢餓
    nausea: 反胃
    blindness: 失明, 致盲
    darkness: 黑暗
    levitation: 飄浮, 漂浮
    glowing: 發光
    unluck: 黴運
    bad_omen: 不祥之兆
    raid_omen: 襲擊之兆
    trial_omen: 試煉之兆
    wind_charged: 蓄風
    weaving: 盤絲
    oozing: 滲漿
    infested: 寄生, 蟲蝕
  profession:
    librarian: 圖書管理員, 圖書館管理員, 圖書村民, 附魔書村民
    farmer: 農民, 農夫
    fletcher: 制箭師, 箭匠
    cleric: 牧師
    armorer: 盔甲匠, 盔甲商
    weaponsmith: 武器匠, 武器商
    toolsmith: 工具匠, 工具商
    cartographer: 製圖師
    mason: 石匠
    fisherman: 漁夫, 漁民
    shepherd: 牧羊人
    butcher: 屠夫
    leatherworker: 皮匠
  potion:
    awkward: 粗製的, 粗製
    healing: 治療, 瞬間治療
    fire_resistance: 抗火, 防火, 抗火藥, 防火藥
    strength: 力量
    swiftness: 迅捷, 速度
    night_vision: 夜視
    water_breathing: 水肺, 水下呼吸
    regeneration: 再生, 生命恢復
    weakness: 虛弱
    invisibility: 隱身
    slow_falling: 緩降
    leaping: 跳躍, 跳躍提升
    poison: 劇毒, 中毒
    harming: 傷害, 瞬間傷害
    slowness: 遲緩, 緩慢
    turtle_master: 神龜
    wind_charged: 蓄風
    weaving: 盤絲
    oozing: 滲漿
    infested: 蟲蝕, 寄生
