# The commonest things, by id: the game's name, then nicknames. Other names come from `game_data`.
compounds: ['{variant}の{family}', '{variant}{family}']
names:
  item:
    bread: パン
    apple: リンゴ, りんご
    golden_apple: 金のリンゴ, 金リンゴ
    carrot: ニンジン, にんじん
    potato: ジャガイモ, じゃがいも
    baked_potato: ベイクドポテト
    cooked_beef: ステーキ
    cooked_porkchop: 焼き豚
    cooked_chicken: 焼き鳥
    cooked_mutton: 焼き羊肉
    cooked_cod: 焼き鱈
    cooked_salmon: 焼き鮭
    cookie: クッキー
    cake: ケーキ
    golden_carrot: 金のニンジン
    melon_slice: スイカの薄切り
    sweet_berries: スイートベリー
    rotten_flesh: 腐った肉
    torch: 松明, たいまつ
    crafting_table: 作業台
    furnace: かまど
    chest: チェスト
    piston: ピストン
    hopper: ホッパー
    anvil: 金床
    bucket: バケツ
    shield: 盾
    bow: 弓
    arrow: 矢
    stick: 棒
    compass: コンパス
    book: 本
    ladder: はしご
    enchanting_table: エンチャントテーブル
    diamond: ダイヤモンド, ダイヤ
    iron_ingot: 鉄インゴット, 鉄
    gold_ingot: 金インゴット, 金
    coal: 石炭
    emerald: エメラルド
    redstone: レッドストーンダスト, レッドストーン
    cobblestone: 丸石
    ender_pearl: エンダーパール
  family:
    pickaxe: ツルハシ, つるはし, ピッケル
    axe: 斧
    shovel: シャベル, スコップ
    hoe: クワ
    sword: 剣
    helmet: ヘルメット
    boots: ブーツ
    chestplate: チェストプレート
    leggings: レギンス
    bed: ベッド
    boat: ボート
    door: ドア
    planks: 板材
  variant:
    wooden: 木
    stone: 石
    iron: 鉄
    golden: 金
    diamond: ダイヤモンド, ダイヤ
    netherite: ネザライト
    leather: 革
