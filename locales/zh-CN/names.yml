# What players call the game's things in Chinese, by id: the usual name, then nicknames, with ASCII
# commas between them. A variant's names are joined to a family's, so 钻石镐 needs no entry.
# A model wrote these from its own knowledge, not from the game's language files.
names:
  item:
    # Ores and metals
    diamond: 钻石, 钻
    diamond_ore: 钻石矿石, 钻石矿, 钻矿
    deepslate_diamond_ore: 深层钻石矿石, 深层钻石矿
    iron_pickaxe: 铁搞
    diamond_pickaxe: 钻石搞
    diamond_chestplate: 钻石甲, 钻甲
    iron_chestplate: 铁甲
    diamond_block: 钻石块, 钻块
    iron_ingot: 铁锭, 铁
    iron_ore: 铁矿石, 铁矿
    deepslate_iron_ore: 深层铁矿石, 深层铁矿
    raw_iron: 粗铁, 生铁
    raw_iron_block: 粗铁块
    iron_nugget: 铁粒
    iron_block: 铁块
    gold_ingot: 金锭, 金, 金子, 黄金
    gold_ore: 金矿石, 金矿
    deepslate_gold_ore: 深层金矿石, 深层金矿
    nether_gold_ore: 下界金矿石, 下界金矿, 地狱金矿
    raw_gold: 粗金
    raw_gold_block: 粗金块
    gold_nugget: 金粒
    gold_block: 金块, 黄金块
    copper_ingot: 铜锭, 铜
    copper_ore: 铜矿石, 铜矿
    raw_copper: 粗铜
    copper_nugget: 铜粒
    copper_block: 铜块
    netherite_ingot: 下界合金锭, 下界合金, 合金锭, 合金, 地狱合金, 地狱合金锭
    netherite_scrap: 下界合金碎片, 合金碎片, 地狱合金碎片
    netherite_block: 下界合金块, 合金块
    ancient_debris: 远古残骸, 残骸, 下界残骸, 远古遗骸, 下界合金矿, 合金矿
    coal: 煤炭, 煤
    coal_ore: 煤矿石, 煤矿, 煤炭矿
    coal_block: 煤炭块, 煤块
    charcoal: 木炭
    emerald: 绿宝石, 绿宝
    emerald_ore: 绿宝石矿石, 绿宝石矿
    emerald_block: 绿宝石块
    lapis_lazuli: 青金石, 青金
    lapis_ore: 青金石矿石, 青金石矿
    lapis_block: 青金石块
    redstone: 红石粉, 红石, 红石线
    redstone_ore: 红石矿石, 红石矿
    redstone_block: 红石块
    quartz: 下界石英, 石英, 地狱石英
    nether_quartz_ore: 下界石英矿石, 下界石英矿, 石英矿石, 石英矿, 地狱石英矿
    quartz_block: 石英块
    amethyst_shard: 紫水晶碎片, 紫水晶
    amethyst_block: 紫水晶块
    amethyst_cluster: 紫水晶簇
    budding_amethyst: 紫水晶母岩, 母岩
    flint: 燧石

    # Workstations and storage
    crafting_table: 工作台, 合成台
    furnace: 熔炉, 炉子, 火炉
    blast_furnace: 高炉
    smoker: 烟熏炉
    enchanting_table: 附魔台
    bookshelf: 书架
    chiseled_bookshelf: 雕纹书架, 錾制书架
    anvil: 铁砧, 铁毡, 铁沾, 铁贴
    grindstone: 砂轮, 磨石
    smithing_table: 锻造台
    brewing_stand: 酿造台, 炼药台, 酿药台
    cauldron: 炼药锅, 坩埚
    stonecutter: 切石机
    loom: 织布机
    lectern: 讲台
    cartography_table: 制图台
    fletching_table: 制箭台
    composter: 堆肥桶, 堆肥箱
    chest: 箱子, 木箱
    trapped_chest: 陷阱箱
    copper_chest: 铜箱子, 铜箱
    ender_chest: 末影箱, 末影箱子, 末地箱
    shulker_box: 潜影盒, 潜影箱, 潜匿之盒
    barrel: 木桶
    bundle: 收纳袋
    beacon: 信标
    conduit: 潮涌核心
    respawn_anchor: 重生锚
    lodestone: 磁石
    bell: 钟, 村庄钟, 铃铛
    jukebox: 唱片机
    beehive: 蜂箱
    bee_nest: 蜂巢, 蜂窝
    campfire: 营火, 篝火
    soul_campfire: 灵魂营火, 灵魂篝火

    # Redstone and rails
    piston: 活塞
    sticky_piston: 黏性活塞, 粘性活塞
    hopper: 漏斗
    observer: 侦测器, 观察者, 观察器
    repeater: 红石中继器, 中继器
    comparator: 红石比较器, 比较器
    dispenser: 发射器
    dropper: 投掷器
    crafter: 合成器, 自动合成器, 自动合成台, 自动工作台
    redstone_torch: 红石火把
    redstone_lamp: 红石灯
    copper_bulb: 铜灯
    lever: 拉杆
    target: 标靶, 靶子
    note_block: 音符盒
    tripwire_hook: 绊线钩
    daylight_detector: 阳光探测器, 阳光传感器, 光照传感器
    lightning_rod: 避雷针
    sculk_sensor: 幽匿感测体, 幽匿传感器, 潜声传感器
    calibrated_sculk_sensor: 校频幽匿感测体
    light_weighted_pressure_plate: 轻质测重压力板, 金压力板
    heavy_weighted_pressure_plate: 重质测重压力板, 铁压力板
    slime_block: 黏液块, 粘液块, 史莱姆块
    honey_block: 蜂蜜块
    tnt: 炸药, 炸药包
    command_block: 命令方块, 指令方块
    rail: 铁轨, 轨道
    powered_rail: 动力铁轨, 充能铁轨, 加速铁轨
    detector_rail: 探测铁轨
    activator_rail: 激活铁轨
    minecart: 矿车
    hopper_minecart: 漏斗矿车
    chest_minecart: 运输矿车, 箱子矿车
    furnace_minecart: 动力矿车, 熔炉矿车
    tnt_minecart: TNT矿车

    # Tools and gear
    bow: 弓, 弓箭
    crossbow: 弩, 十字弩
    arrow: 箭, 箭矢
    spectral_arrow: 光灵箭
    tipped_arrow: 药箭, 药水箭
    trident: 三叉戟
    mace: 重锤, 锤子, 狼牙棒
    shield: 盾牌, 盾
    elytra: 鞘翅, 翅膀, 滑翔翼
    totem_of_undying: 不死图腾, 图腾
    turtle_helmet: 海龟壳, 海龟头盔, 海龟帽
    wolf_armor: 狼铠, 狼甲, 狗甲, 狗铠, 狗的铠甲, 狗穿的铠甲, 狼的铠甲
    shears: 剪刀, 剪子
    fishing_rod: 钓鱼竿, 鱼竿, 钓竿, 钓鱼杆, 鱼杆
    flint_and_steel: 打火石, 打火机
    brush: 刷子
    spyglass: 望远镜
    compass: 指南针, 罗盘
    recovery_compass: 追溯指针, 死亡指针
    clock: 时钟, 钟表
    map: 地图, 空地图, 空白地图
    buried_treasure_map: 藏宝图
    lead: 拴绳, 栓绳, 绳子, 牵引绳
    name_tag: 命名牌
    saddle: 鞍, 马鞍
    carrot_on_a_stick: 胡萝卜钓竿, 萝卜钓竿
    warped_fungus_on_a_stick: 诡异菌钓竿
    bucket: 铁桶, 桶, 空桶
    water_bucket: 水桶
    lava_bucket: 熔岩桶, 岩浆桶, 一桶岩浆, 一桶熔岩
    milk_bucket: 奶桶, 牛奶, 牛奶桶
    powder_snow_bucket: 细雪桶, 细雪
    axolotl_bucket: 美西螈桶
    bamboo_raft: 竹筏
    firework_rocket: 烟花火箭, 烟花, 火箭, 烟火
    firework_star: 烟火之星, 烟花之星
    fire_charge: 火焰弹
    wind_charge: 风弹
    ender_pearl: 末影珍珠, 珍珠, 末地珍珠, 小黑珍珠
    ender_eye: 末影之眼, 末影眼, 末地之眼
    end_crystal: 末地水晶, 末影水晶
    experience_bottle: 附魔之瓶, 经验瓶
    enchanted_book: 附魔书
    book: 书, 书本
    writable_book: 书与笔, 书和笔
    paper: 纸, 纸张
    stick: 木棍, 棍子, 木棒
    bowl: 碗, 木碗
    snowball: 雪球
    goat_horn: 山羊角, 号角
    music_disc_13: 音乐唱片, 唱片
    netherite_upgrade_smithing_template: 下界合金升级模板, 下界合金升级, 下界合金模板, 合金升级模板, 合金模板, 升级模板, 下界合金锻造模板
    trial_key: 试炼钥匙
    ominous_trial_key: 不祥试炼钥匙, 不祥钥匙
    ominous_bottle: 不祥之瓶
    heavy_core: 沉重核心, 重锤核心
    echo_shard: 回响碎片
    heart_of_the_sea: 海洋之心

    # Food
    bread: 面包
    apple: 苹果
    golden_apple: 金苹果
    enchanted_golden_apple: 附魔金苹果, 附魔金
    golden_carrot: 金胡萝卜, 金萝卜
    cooked_beef: 牛排, 熟牛肉, 烤牛肉
    beef: 生牛肉, 牛肉
    cooked_porkchop: 熟猪排, 熟猪肉, 烤猪排, 烤猪肉
    porkchop: 生猪排, 猪排, 猪肉, 生猪肉
    cooked_chicken: 熟鸡肉, 烤鸡
    chicken: 生鸡肉, 鸡肉
    cooked_mutton: 熟羊肉, 烤羊肉
    mutton: 生羊肉, 羊肉
    cooked_rabbit: 熟兔肉, 烤兔肉
    rabbit: 生兔肉, 兔肉
    cooked_cod: 熟鳕鱼, 烤鱼, 熟鱼
    cod: 生鳕鱼, 鳕鱼, 生鱼
    cooked_salmon: 熟鲑鱼, 熟三文鱼
    salmon: 生鲑鱼, 鲑鱼, 三文鱼
    tropical_fish: 热带鱼
    pufferfish: 河豚
    baked_potato: 烤马铃薯, 烤土豆
    poisonous_potato: 毒马铃薯, 毒土豆
    cake: 蛋糕
    cookie: 曲奇, 饼干
    pumpkin_pie: 南瓜派
    mushroom_stew: 蘑菇煲, 蘑菇汤
    rabbit_stew: 兔肉煲, 兔肉汤
    beetroot_soup: 甜菜汤
    suspicious_stew: 谜之炖菜, 迷之炖菜
    dried_kelp: 干海带
    dried_kelp_block: 干海带块, 海带块
    honey_bottle: 蜂蜜瓶, 蜂蜜
    egg: 鸡蛋
    sugar: 糖, 白糖

    # Crops and plants
    wheat: 小麦, 麦子
    wheat_seeds: 小麦种子, 种子
    hay_block: 干草捆, 干草块
    carrot: 胡萝卜, 萝卜
    potato: 马铃薯, 土豆
    beetroot: 甜菜根, 甜菜
    beetroot_seeds: 甜菜种子
    pumpkin: 南瓜
    pumpkin_seeds: 南瓜种子
    carved_pumpkin: 雕刻南瓜, 南瓜头
    melon: 西瓜
    melon_slice: 西瓜片
    melon_seeds: 西瓜种子
    sugar_cane: 甘蔗
    bamboo: 竹子
    cactus: 仙人掌
    cactus_flower: 仙人掌花
    cocoa_beans: 可可豆, 可可果
    sweet_berries: 甜浆果, 浆果
    glow_berries: 发光浆果
    chorus_fruit: 紫颂果
    popped_chorus_fruit: 爆裂紫颂果
    chorus_flower: 紫颂花
    kelp: 海带
    seagrass: 海草
    sea_pickle: 海泡菜
    lily_pad: 睡莲, 荷叶
    vine: 藤蔓
    weeping_vines: 垂泪藤
    twisting_vines: 缠怨藤
    glow_lichen: 发光地衣
    moss_block: 苔藓块, 苔藓
    pale_moss_block: 苍白苔藓块, 苍白苔藓
    azalea: 杜鹃花丛, 杜鹃花
    big_dripleaf: 大型垂滴叶, 垂滴叶
    spore_blossom: 孢子花
    mangrove_propagule: 红树胎生苗, 红树树苗, 红树苗
    red_mushroom: 红色蘑菇, 红蘑菇
    brown_mushroom: 棕色蘑菇, 棕蘑菇
    crimson_fungus: 绯红菌
    warped_fungus: 诡异菌
    crimson_stem: 绯红菌柄, 绯红木, 绯红原木
    warped_stem: 诡异菌柄, 诡异木, 诡异原木
    oak_log: 橡木
    spruce_log: 云杉木
    birch_log: 白桦木, 桦木
    jungle_log: 丛林木
    acacia_log: 金合欢木
    dark_oak_log: 深色橡木, 黑橡木
    mangrove_log: 红树木
    cherry_log: 樱花木
    pale_oak_log: 苍白橡木
    short_grass: 矮草丛, 杂草
    dandelion: 蒲公英
    golden_dandelion: 金蒲公英
    poppy: 虞美人
    cornflower: 矢车菊
    lily_of_the_valley: 铃兰
    sunflower: 向日葵
    rose_bush: 玫瑰丛, 玫瑰
    wither_rose: 凋灵玫瑰, 凋零玫瑰
    torchflower: 火把花
    torchflower_seeds: 火把花种子
    pitcher_plant: 瓶子草
    open_eyeblossom: 眼眸花
    pink_petals: 粉红色花簇, 樱花花瓣
    wildflowers: 野花簇
    firefly_bush: 萤火虫灌木丛, 萤火虫灌木
    leaf_litter: 枯叶堆, 落叶

    # Brewing
    glass_bottle: 玻璃瓶, 空瓶, 瓶子
    nether_wart: 下界疣, 地狱疣
    blaze_rod: 烈焰棒, 火焰棒
    blaze_powder: 烈焰粉
    glowstone_dust: 荧石粉, 萤石粉
    gunpowder: 火药
    ghast_tear: 恶魂之泪, 恶魂泪, 恶魂眼泪, 恶魂的眼泪
    magma_cream: 岩浆膏
    spider_eye: 蜘蛛眼
    fermented_spider_eye: 发酵蛛眼, 发酵蜘蛛眼
    glistering_melon_slice: 闪烁的西瓜片, 闪烁的西瓜, 闪烁西瓜, 金西瓜
    rabbit_foot: 兔子脚, 兔脚, 兔子腿
    phantom_membrane: 幻翼膜
    dragon_breath: 龙息
    breeze_rod: 旋风棒

    # Mob drops
    string: 线, 蜘蛛丝, 蛛丝, 丝线
    bone: 骨头
    bone_meal: 骨粉
    rotten_flesh: 腐肉, 僵尸肉
    leather: 皮革, 牛皮
    rabbit_hide: 兔子皮, 兔皮
    feather: 羽毛
    slime_ball: 黏液球, 粘液球, 史莱姆球
    ink_sac: 墨囊
    glow_ink_sac: 荧光墨囊, 发光墨囊
    honeycomb: 蜜脾
    turtle_scute: 海龟鳞甲, 鳞甲
    armadillo_scute: 犰狳鳞甲
    turtle_egg: 海龟蛋
    sniffer_egg: 嗅探兽蛋
    shulker_shell: 潜影壳, 潜影贝壳
    nautilus_shell: 鹦鹉螺壳
    prismarine_shard: 海晶碎片
    prismarine_crystals: 海晶砂粒, 海晶沙粒
    nether_star: 下界之星, 地狱之星
    wither_skeleton_skull: 凋灵骷髅头颅, 凋灵骷髅头, 凋零骷髅头颅, 凋零骷髅头, 凋灵头, 凋零头
    skeleton_skull: 骷髅头颅, 骷髅头, 小白头
    zombie_head: 僵尸的头, 僵尸头
    creeper_head: 苦力怕的头, 苦力怕头
    player_head: 玩家的头, 玩家头颅
    dragon_head: 龙首, 龙头
    dragon_egg: 龙蛋
    resin_clump: 树脂团, 树脂

    # Overworld blocks
    stone: 石头
    cobblestone: 圆石, 原石, 鹅卵石
    mossy_cobblestone: 苔石, 苔藓圆石
    smooth_stone: 平滑石头, 平滑石
    stone_bricks: 石砖
    mossy_stone_bricks: 苔石砖
    cracked_stone_bricks: 裂纹石砖
    chiseled_stone_bricks: 雕纹石砖, 錾制石砖
    deepslate: 深板岩
    cobbled_deepslate: 深板岩圆石
    polished_deepslate: 磨制深板岩
    deepslate_bricks: 深板岩砖
    deepslate_tiles: 深板岩瓦
    reinforced_deepslate: 强化深板岩
    granite: 花岗岩
    diorite: 闪长岩
    andesite: 安山岩
    tuff: 凝灰岩
    calcite: 方解石
    pointed_dripstone: 滴水石锥, 钟乳石
    dripstone_block: 滴水石块, 滴水石
    sulfur: 硫黄, 硫磺
    cinnabar: 朱砂, 辰砂
    obsidian: 黑曜石, 黑耀石
    bedrock: 基岩
    dirt: 泥土, 土块
    grass_block: 草方块
    coarse_dirt: 砂土
    podzol: 灰化土
    mycelium: 菌丝体, 菌丝
    farmland: 耕地
    dirt_path: 土径, 草径
    mud: 泥巴
    packed_mud: 泥坯
    mud_bricks: 泥砖
    sand: 沙子
    red_sand: 红沙
    sandstone: 砂岩, 沙石
    red_sandstone: 红砂岩
    gravel: 沙砾, 砂砾
    suspicious_sand: 可疑的沙子, 可疑沙子
    suspicious_gravel: 可疑的沙砾, 可疑沙砾, 可疑的砂砾
    clay: 黏土, 粘土, 黏土块, 粘土块
    clay_ball: 黏土球, 粘土球
    brick: 红砖, 砖头
    bricks: 红砖块, 砖块
    terracotta: 陶瓦, 硬化粘土, 硬化黏土
    ice: 冰, 冰块
    packed_ice: 浮冰
    blue_ice: 蓝冰
    snow_block: 雪块
    sponge: 海绵
    wet_sponge: 湿海绵
    prismarine: 海晶石
    prismarine_bricks: 海晶石砖
    dark_prismarine: 暗海晶石
    cobweb: 蜘蛛网, 蛛网
    bone_block: 骨块
    spawner: 刷怪笼, 刷怪箱
    trial_spawner: 试炼刷怪笼
    vault: 宝库
    creaking_heart: 嘎枝之心
    sculk: 幽匿块
    sculk_catalyst: 幽匿催发体, 催发体
    sculk_shrieker: 幽匿尖啸体, 尖啸体

    # Nether and End blocks
    netherrack: 下界岩, 地狱岩
    nether_brick: 下界砖, 地狱砖
    nether_bricks: 下界砖块, 地狱砖块
    nether_wart_block: 下界疣块, 地狱疣块
    soul_sand: 灵魂沙, 灵魂砂
    soul_soil: 灵魂土
    magma_block: 岩浆块, 熔岩块
    basalt: 玄武岩
    blackstone: 黑石
    gilded_blackstone: 镶金黑石
    crying_obsidian: 哭泣的黑曜石, 哭泣黑曜石
    smooth_quartz: 平滑石英块, 平滑石英
    dried_ghast: 失水恶魂, 干枯恶魂, 恶魂干
    end_stone: 末地石
    end_stone_bricks: 末地石砖
    end_portal_frame: 末地传送门框架, 末地门框架
    purpur_block: 紫珀块

    # Lights and furnishings
    torch: 火把, 火炬
    soul_torch: 灵魂火把
    copper_torch: 铜火把
    lantern: 灯笼
    soul_lantern: 灵魂灯笼
    copper_lantern: 铜灯笼
    glowstone: 荧石, 萤石
    sea_lantern: 海晶灯
    shroomlight: 菌光体
    jack_o_lantern: 南瓜灯
    end_rod: 末地烛
    candle: 蜡烛
    glass: 玻璃
    glass_pane: 玻璃板, 玻璃片
    tinted_glass: 遮光玻璃
    ladder: 梯子
    scaffolding: 脚手架
    iron_bars: 铁栏杆, 铁栅栏
    iron_chain: 铁链, 锁链
    item_frame: 物品展示框, 展示框
    glow_item_frame: 荧光物品展示框, 荧光展示框, 发光展示框
    armor_stand: 盔甲架
    painting: 挂画, 壁画
    flower_pot: 花盆
    decorated_pot: 饰纹陶罐, 陶罐
    cut_copper: 切制铜块
    copper_grate: 铜格栅
    copper_golem_statue: 铜傀儡像, 铜傀儡雕像
    resin_block: 树脂块
    resin_brick: 树脂砖
    straw_bed: 草床, 稻草床

  family:
    axe: 斧, 斧头, 斧子
    hoe: 锄, 锄头
    pickaxe: 镐, 镐子, 稿子, 稿, 镐头
    shovel: 锹, 铲, 铲子, 锹子
    spear: 矛, 长矛
    sword: 剑

    boots: 靴子, 鞋子, 靴, 鞋
    chestplate: 胸甲, 衣服, 外套
    helmet: 头盔, 帽子
    leggings: 护腿, 裤子, 裤腿
    harness: 挽具
    horse_armor: 马铠, 马甲
    nautilus_armor: 鹦鹉螺铠, 鹦鹉螺铠甲

    boat: 船, 木船, 小船
    chest_boat: 运输船, 箱子船, 箱船
    button: 按钮
    door: 门, 木门
    fence: 栅栏, 木栅栏, 围栏, 篱笆
    fence_gate: 栅栏门, 围栏门
    hanging_sign: 悬挂式告示牌, 悬挂告示牌
    leaves: 树叶, 叶子
    log: 原木, 木头, 木材
    planks: 木板
    pressure_plate: 压力板, 踏板
    sapling: 树苗
    shelf: 展示架, 置物架
    sign: 告示牌, 木牌, 牌子
    slab: 台阶, 半砖
    stairs: 楼梯, 阶梯
    trapdoor: 活板门, 活版门, 陷阱门
    wall: 墙, 围墙

    banner: 旗帜, 旗子
    bed: 床
    carpet: 地毯
    concrete: 混凝土
    concrete_powder: 混凝土粉末, 混凝土粉
    cushion: 坐垫, 垫子
    dye: 染料, 颜料
    glazed_terracotta: 带釉陶瓦, 釉面陶瓦
    stained_glass: 染色玻璃, 彩色玻璃
    stained_glass_pane: 染色玻璃板, 彩色玻璃板
    wool: 羊毛

    armor_trim_smithing_template: 盔甲纹饰, 纹饰, 纹饰模板
    banner_pattern: 旗帜图案
    coral: 珊瑚
    froglight: 蛙明灯, 青蛙灯
    fungus: 下界菌, 真菌
    mushroom: 蘑菇
    pottery_sherd: 陶片, 纹样陶片
    smithing_template: 锻造模板, 模板
    spawn_egg: 刷怪蛋, 生物蛋
    tulip: 郁金香

  variant:
    wooden: 木, 木头, 木制, 木质
    stone: 石, 石头, 石制, 石质
    copper: 铜, 铜制, 铜质
    iron: 铁, 铁制, 铁质
    golden: 金, 黄金, 金制, 金质
    diamond: 钻石, 钻
    netherite: 下界合金, 合金, 地狱合金
    leather: 皮革, 皮
    chainmail: 锁链, 锁子, 链甲

    white: 白色, 白, 白色的
    light_gray: 淡灰色, 浅灰色, 淡灰, 浅灰
    gray: 灰色, 灰, 灰色的
    black: 黑色, 黑, 黑色的
    brown: 棕色, 棕, 褐色, 棕色的
    red: 红色, 红, 红色的
    orange: 橙色, 橙, 橘色, 橙色的
    yellow: 黄色, 黄, 黄色的
    lime: 黄绿色, 黄绿, 浅绿色, 淡绿色
    green: 绿色, 绿, 绿色的
    cyan: 青色, 青, 青色的
    light_blue: 淡蓝色, 浅蓝色, 淡蓝, 浅蓝, 天蓝色
    blue: 蓝色, 蓝, 蓝色的
    purple: 紫色, 紫, 紫色的
    magenta: 品红色, 品红, 洋红色
    pink: 粉红色, 粉色, 粉红, 粉色的

    oak: 橡木, 橡树, 橡
    spruce: 云杉, 云杉木
    birch: 白桦, 白桦木, 桦木
    jungle: 丛林, 丛林木
    acacia: 金合欢, 金合欢木
    dark_oak: 深色橡木, 深色橡树, 深色橡, 黑橡木
    mangrove: 红树, 红树木
    cherry: 樱花, 樱花木, 樱木
    pale_oak: 苍白橡木, 苍白橡树, 苍白橡
    poplar: 杨木, 杨树, 白杨
    bamboo: 竹, 竹子
    crimson: 绯红, 绯红木
    warped: 诡异, 诡异木

    andesite: 安山岩
    blackstone: 黑石
    brick: 红砖, 砖
    cobbled_deepslate: 深板岩圆石
    cobblestone: 圆石, 原石
    deepslate_brick: 深板岩砖
    diorite: 闪长岩
    granite: 花岗岩
    mud_brick: 泥砖
    nether_brick: 下界砖, 地狱砖
    prismarine: 海晶石
    quartz: 石英
    sandstone: 砂岩
    smooth_stone: 平滑石头, 平滑石
    stone_brick: 石砖
    tuff: 凝灰岩

  mob:
    # Farm animals, pets and mounts
    cow: 牛, 奶牛, 牛牛
    mooshroom: 哞菇, 蘑菇牛
    pig: 猪, 小猪, 猪猪
    sheep: 绵羊, 羊, 羊羊, 小羊
    chicken: 鸡, 小鸡
    rabbit: 兔子, 兔兔
    wolf: 狼, 狗, 狗子, 狗狗, 小狗
    cat: 猫, 猫猫, 猫咪, 小猫
    parrot: 鹦鹉
    horse: 马, 马匹
    donkey: 驴, 驴子
    mule: 骡, 骡子
    skeleton_horse: 骷髅马
    zombie_horse: 僵尸马
    llama: 羊驼, 草泥马
    trader_llama: 行商羊驼, 商人羊驼
    camel: 骆驼
    camel_husk: 骆驼尸壳, 尸壳骆驼, 僵尸骆驼
    strider: 炽足兽, 赤足兽
    happy_ghast: 快乐恶魂, 乐魂, 善魂, 小恶魂

    # Wildlife
    bee: 蜜蜂
    fox: 狐狸
    ocelot: 豹猫
    panda: 熊猫
    polar_bear: 北极熊
    goat: 山羊
    armadillo: 犰狳
    sniffer: 嗅探兽
    bat: 蝙蝠
    allay: 悦灵, 小精灵
    sulfur_cube: 硫方怪, 硫磺怪, 硫磺史莱姆
    frog: 青蛙
    tadpole: 蝌蚪
    axolotl: 美西螈, 六角恐龙, 蝾螈
    turtle: 海龟, 乌龟
    dolphin: 海豚
    squid: 鱿鱼, 墨鱼, 章鱼
    glow_squid: 发光鱿鱼, 荧光鱿鱼
    cod: 鳕鱼
    salmon: 鲑鱼, 三文鱼
    tropical_fish: 热带鱼, 小丑鱼
    pufferfish: 河豚
    nautilus: 鹦鹉螺
    zombie_nautilus: 僵尸鹦鹉螺

    # Villages and raids
    villager: 村民
    wandering_trader: 流浪商人, 行商
    iron_golem: 铁傀儡, 铁巨人
    snow_golem: 雪傀儡, 雪人
    copper_golem: 铜傀儡
    pillager: 掠夺者
    vindicator: 卫道士
    evoker: 唤魔者
    vex: 恼鬼
    ravager: 劫掠兽, 掠夺兽
    illusioner: 幻术师
    witch: 女巫, 巫婆

    # Overworld monsters
    creeper: 苦力怕, 爬行者, JJ怪
    zombie: 僵尸, 丧尸, 小僵尸
    zombie_villager: 僵尸村民, 村民僵尸
    husk: 尸壳, 沙漠僵尸
    drowned: 溺尸, 水鬼
    giant: 巨人, 巨型僵尸
    skeleton: 骷髅, 小白, 骷髅弓箭手, 骷髅射手
    stray: 流浪者, 流髑
    bogged: 沼骸, 沼泽骷髅
    parched: 焦骸, 沙漠骷髅
    spider: 蜘蛛
    cave_spider: 洞穴蜘蛛, 毒蜘蛛
    slime: 史莱姆, 黏液怪
    phantom: 幻翼
    silverfish: 蠹虫
    guardian: 守卫者
    elder_guardian: 远古守卫者
    warden: 监守者, 坚守者, 循声守卫
    breeze: 旋风人
    creaking: 嘎枝, 嘎吱, 嘎枝怪, 嘎吱怪

    # The Nether and the End
    blaze: 烈焰人, 烈焰使者
    ghast: 恶魂, 地狱幽灵
    magma_cube: 岩浆怪, 岩浆史莱姆, 地狱史莱姆
    piglin: 猪灵
    piglin_brute: 猪灵蛮兵, 蛮兵
    zombified_piglin: 僵尸猪灵, 僵尸猪人, 猪人
    hoglin: 疣猪兽, 疣猪
    zoglin: 僵尸疣猪兽, 僵尸疣猪
    wither_skeleton: 凋灵骷髅, 凋零骷髅, 凋骷, 黑骷髅
    wither: 凋灵, 凋零
    enderman: 末影人, 小黑
    endermite: 末影螨
    shulker: 潜影贝, 潜匿之贝
    ender_dragon: 末影龙, 末地龙, 黑龙

  enchantment:
    mending: 经验修补, 经验修复, 经修, 修补
    unbreaking: 耐久附魔, 附魔耐久, 耐久附魔书, 耐久书, 耐久三, 耐久3, 耐久III
    efficiency: 效率
    fortune: 时运
    silk_touch: 精准采集, 精准, 丝绸之触

    sharpness: 锋利
    smite: 亡灵杀手
    bane_of_arthropods: 节肢杀手
    looting: 抢夺, 掠夺附魔
    fire_aspect: 火焰附加
    knockback: 击退
    sweeping_edge: 横扫之刃, 横扫
    density: 致密
    breach: 破甲
    wind_burst: 风爆, 风暴附魔
    lunge: 突进

    power: 力量
    punch: 冲击
    flame: 火矢
    infinity: 无限
    multishot: 多重射击
    piercing: 穿透
    quick_charge: 快速装填
    loyalty: 忠诚
    riptide: 激流
    channeling: 引雷
    impaling: 穿刺
    luck_of_the_sea: 海之眷顾
    lure: 饵钓, 诱饵

    protection: 保护
    fire_protection: 火焰保护
    blast_protection: 爆炸保护
    projectile_protection: 弹射物保护
    feather_falling: 摔落缓冲, 摔落保护, 掉落保护
    thorns: 荆棘, 反伤
    respiration: 水下呼吸
    aqua_affinity: 水下速掘
    depth_strider: 深海探索者, 深海探索
    frost_walker: 冰霜行者
    soul_speed: 灵魂疾行
    swift_sneak: 迅捷潜行, 快速潜行
    binding_curse: 绑定诅咒
    vanishing_curse: 消失诅咒

  effect:
    speed: 迅捷, 速度
    haste: 急迫, 急速
    strength: 力量
    jump_boost: 跳跃提升
    regeneration: 生命恢复, 再生
    instant_health: 瞬间治疗
    health_boost: 生命提升
    absorption: 伤害吸收
    saturation: 饱和
    resistance: 抗性提升, 抗性
    fire_resistance: 抗火, 防火
    water_breathing: 水下呼吸, 水肺
    night_vision: 夜视
    invisibility: 隐身, 隐形
    slow_falling: 缓降
    luck: 幸运
    conduit_power: 潮涌能量
    dolphins_grace: 海豚的恩惠, 海豚恩惠
    breath_of_the_nautilus: 鹦鹉螺之息
    hero_of_the_village: 村庄英雄

    poison: 中毒, 剧毒
    wither: 凋零, 凋灵
    instant_damage: 瞬间伤害
    slowness: 缓慢, 迟缓
    mining_fatigue: 挖掘疲劳, 挖矿疲劳
    weakness: 虚弱
    hunger: 饥饿
    nausea: 反胃
    blindness: 失明, 致盲
    darkness: 黑暗
    levitation: 飘浮, 漂浮
    glowing: 发光
    unluck: 霉运
    bad_omen: 不祥之兆
    raid_omen: 袭击之兆
    trial_omen: 试炼之兆
    wind_charged: 蓄风
    weaving: 盘丝
    oozing: 渗浆
    infested: 寄生, 虫蚀

  profession:
    librarian: 图书管理员, 图书馆管理员, 图书村民, 附魔书村民
    farmer: 农民, 农夫
    fletcher: 制箭师, 箭匠
    cleric: 牧师
    armorer: 盔甲匠, 盔甲商
    weaponsmith: 武器匠, 武器商
    toolsmith: 工具匠, 工具商
    cartographer: 制图师
    mason: 石匠
    fisherman: 渔夫, 渔民
    shepherd: 牧羊人
    butcher: 屠夫
    leatherworker: 皮匠
