# The sentences that Panda understands with no model. docs/understanding.md describes the format.
# They began as those of zh-CN, converted with OpenCC, and have Taiwan's words added.

spellings: { 臺: 台, 裏: 裡, 妳: 你, 麽: 麼 }

articles: >-
  的, 個, 一個, 一下, 下, 這個, 那個, 我的, 點, 些, 一些, 一把, 把, 根, 塊, 張, 只, 顆, 件, 套, 瓶, 了, 到, 出, 一點, 個兒
courtesies: >-
  請, 請問, 謝謝, 謝了, 麻煩, 吧, 啊, 呀, 唄, 哈, 哦, 啦, 嘛, 求
fillers: >-
  熊貓, 我, 你, 咱, 我們, 您, 俺, 嗎, 呢, 麼, 不, 沒, 是, 是不是, 有, 有沒有, 能, 能不能, 可以, 可不可以, 會, 會不會, 要, 該, 應該,
  得, 想, 想要, 還, 又, 再, 都, 也, 就, 才, 來著, 到底, 究竟, 一共, 總共, 現在, 目前, 當前, 剛, 剛才, 剛剛, 這, 那, 在, 和, 跟,
  與, 給, 幫, 幫我, 幫忙, 給我, 告訴我, 告訴, 說, 說說, 講講, 教我, 教教我, 問, 問下, 問一下, 求問, 求助, 求教, 查, 查查, 查詢, 看,
  看看, 看下, 瞅瞅, 知道, 不知道, 忘了, 忘記, 什麼, 啥, 怎麼, 咋, 怎樣, 怎麼樣, 咋樣, 如何, 哪個, 哪些, 哪種, 萌新, 大佬, 兄弟, 老鐵,
  哥, 喂, 嘿, 誒, 哎, 唉, 額, 呃, 嗯, 臥槽, 我靠, 草, 急, 快, 快點, 趕緊, 一般, 具體, 這個遊戲, 遊戲裡, 裡, 它, 玩意, 東西, 們, 發,
  發一下, 報, 來, 捏, 咧, 嘞, 哇, 噻, 已經, 了沒, 沒有, 是啥, 是什麼, 一聲, 以及, 或者, 還是, 請教, 先, 行不, 行嗎, 好嗎, 好不好, 自己, 直接, 一次, 必須
everyday: >-
  用, 去, 好, 多, 少, 太, 很, 最, 真, 挺, 好多, 這麼, 那麼, 為什麼, 為啥, 怎麼回事, 死活, 老是, 總是, 一直, 半天, 終於, 居然, 上, 中,
  裡面, 一, 對, 行, 讓, 被, 從, 往, 拿, 弄, 搞, 整, 找, 帶, 需要, 之前, 以後, 然後, 但是, 所以, 如果, 的話, 自己, 一樣, 別的, 其他, 今天, 裡頭, 直接, 那格, 底下, 中間, 一次, 一份, 本, 這身, 這套, 除了, 之外, 解釋,
  時候, 服務器, 伺服器, 服, 這服, 本服, 這裡, 這兒, 這邊, 哪, 哪裡, 哪兒, 多少, 幾, 新, 先, 過, 著, 出來, 起來, 不了, 不到, 不出來, 馬上, 立馬,
  在線, 掉線, 上線, 下線, 路線, 傳送門, 專門, 出門, 熱門, 入門, 金幣, 現金, 大家, 人家, 玩家, 傢伙, 老鐵, 牛逼, 牛啊, 馬虎, 書上, 光線,
  家人們, 誰懂啊, 每天, 翻, 之前的, 存的, 記的, 一箱, 一箱子, 一堆, 一組, 正常, 普通, 可能, 大概, 好像, 感覺, 反應, 服了, 完了, 救命, 挖到, 撿到, 拿到, 釣到, 孩子, 好慌, 遍
pronouns: 它, 它們, 那玩意
follow-ups: 那, 那麼, 還有, 然後, 可是, 但是, 所以, 不是, 為什麼, 為啥
beyond: >-
  刷怪, 農場, 機器, 全自動, 自動, 教程, 設計, 建造, 怎麼建, 咋建, 怎麼蓋, 蓋房, 搭建, 建築, 裝修, 裝飾, 改造, 電路, 怎麼接, 刷鐵機,
  刷石機, 分類機, 電梯, 陷阱, 交易所, 效率高, 技巧, 攻略, 打法, 怎麼打過, 咋打過, 打敗, 打得過, 打不過, 對付, 速通, 最近的, 最近, 史萊姆區塊,
  給我刷, 幫我挖, 幫我砍, 幫我打, 幫我把, 哈哈哈, 做好了, 做了把, 做了個, 做了一, 合了個, 嘿嘿, 給我回, 給我加, 給我附, 附個, 給我修, 幫我修, 幫我喂, 幫我做, 幫我造, 給我做, 沙發, 還給我, 幫我開, 幫我寫, 才能滿級, 掉線, 咋回事, 怎麼回事, 筆記本, 區塊, 地圖種子, 種子多少, 種子是, 市價, 價格, 多少錢, 值錢, 賣, 收購, 給我來, 給我點, 給我一, 送我, 刷點, 創造, 作弊, 外掛, 透視, 複製, 刷物品,
  好看, 可愛, 喜歡, 討厭, 覺得, 推薦, 哪個好, 哪個強, 厲害, 起名, 起個名, 取名, 名字, 卡頓, 光影, 材質, 模組, 更新, 作業, 笑話, 是誰, 誰在, 誰有, 有人,
  他, 她, 別人, 朋友, 偷, 馴服, 房子, 城堡, 明天, 昨天, 現實, 練

lists:
  how: 雜, zenme, 腫麼, 怎末, 怎麼, 咋, 怎樣, 如何, 怎麼樣, 咋樣, 怎麼才能, 咋才能, 怎樣才能
  make: 做, 製作, 製造, 合成, 和成, 合, 造, 搓, 打造, 拼, 混, 擺, 做成, 做出, 合出, 燒, 燒製, 烤, 釀, 釀造, 煉, 熬, 調, 鍛造, 升級, 升
  get: 獲得, 獲取, 得到, 弄, 搞, 整, 找, 拿, 得, 來, 刷, 採, 採集, 收集, 弄到, 搞到, 找到, 拿到, 出, 產
  recipe: 九宮格, 配方, 合成表, 合成公式, 公式, 做法, 合成方法, 製作方法, 合成方式, 材料, 原料, 擺法, 釀法, 步驟, 合成圖
  need: 要, 需要, 得要, 用, 差, 缺, 要用, 得用, 花, 消耗
  what: 什麼, 啥, 哪些, 哪個, 哪種, 哪幾樣, 哪兩種, 哪幾種, 神馬, 些啥, 些什麼
  many: 多少, 幾, 幾個, 多少個, 數量
  where: 哪, 哪裡, 哪兒, 哪邊, 在哪, 去哪, 什麼地方, 啥地方, 何處, 從哪, 上哪
  bag: 揹包, 包裡, 包, 身上, 物品欄, 兜裡, 揹包裡, 手頭
  held: 手上, 手裡, 手中, 手持, 拿著的, 拿的, 手上這個, 手裡這個, 這個, 這東西, 這玩意
  seen: 這, 這個, 這礦, 這個礦, 這塊, 這方塊, 這個方塊, 這玩意, 這東西, 面前, 眼前, 前面這個, 那個, 看著的, 對著的, 指著的, 準星
  use: 有什麼用, 有啥用, 什麼用, 啥用, 用途, 用處, 作用, 幹嘛, 幹啥, 幹什麼, 幹嘛用, 幹啥用, 幹什麼用, 有用, 做什麼, 做啥, 怎麼用, 咋用, 有何用, 拿來, 用來
  breed: 吃什麼, 吃啥, 喂, 喂什麼, 喂啥, 繁殖, 生小, 下蛋, 生崽, 下崽, 生寶寶, 生孩子, 配種, 交配, 愛吃, 喜歡吃, 食物, 吸引, 引, 勾引, 飼料, 養, 吃, 生娃
  drop: 掉, 掉落, 掉落物, 爆, 出, 戰利品, 給
  tool: 鎬, 鎬子, 稿子, 稿, 工具
  break: 挖, 敲, 採, 採集, 破壞, 擼, 砍, 開採, 挖掘, 拆, 挖掉, 挖得動, 挖不動, 挖不了, 挖不掉
  height: 幾層, 多少層, 哪層, 哪一層, 層數, 高度, 多深, 多高, 深度, y, y軸, 分佈, 生成, 第幾層, 負多少, 多少格, 層
  top: 最高, 滿級, 最大, 上限, 幾級, 多少級, 頂級, 等級
  clash: 衝突, 共存, 一起, 同時, 兼容, 互斥, 疊加
  potion: 藥水, 藥
  list: 列, 列出, 列表, 顯示, 查看, 哪些, 什麼, 啥, 所有, 全部, 幾個, 多少, 打開, 看, 看看, 查, 念, 讀, 清單, 翻
  remove: 刪, 刪除, 刪掉, 刪了, 去掉, 移除, 清除, 清掉, 清空, 取消, 不要了, 不用了, 忘掉, 撤銷, 撤了, 不要, 不需要, 不用記, 不用存, 不用留
  stop: 停, 停止, 關, 關掉, 關閉, 關了, 取消, 結束, 別, 不要, 不用, 去掉, 退出, 收了, 撤了, 不需要
  lead: 帶我, 導航, 帶路, 指路, 領我, 引導, 指引, 領路, 怎麼走, 咋走, 怎麼去, 咋去, 怎麼回, 咋回, 路線, 箭頭, 指個路, 引路, 指一下, 帶個路, 指條
  teleport: tp, teleport, 傳送, 傳, 送我, 瞬移
  spot: 這裡, 這兒, 這, 這個位置, 這個地方, 這地方, 這個點, 當前位置, 此處, 這位置, 位置, 座標, 這個座標, 腳下, 這塊, 這邊, 點, 地點, 路標, 路徑點
  save: 記, 記下, 記住, 記錄, 保存, 儲存, 存, 標, 標記, 設, 設置, 設定, 命名, 添加, 加, 收藏, 定, 打個
  as: 名字, 為, 成, 叫, 叫做, 作, 名字叫, 名叫, 就叫, 取名, 起名, 命名為, 名為, 名字是, 名字就叫, 就叫做, 是, 取名叫, 起名叫
  died: 死, 死亡, 掛, 寄, 嘎, 噶, 去世, 陣亡, 暴斃, 沒的, 涼
  remains: 屍體, 撿屍, 跑屍, 死亡點, 死亡地點, 死的地方, 死亡位置, 撿裝備, 撿東西, 掉落物, 遺物, 墓碑, 死的位置, 死的那, 撿包, 找回裝備, 收屍
  remind: 提醒, 叫我, 喊我, 通知, 告訴我, 說一聲, 鬧鐘, 計時, 倒計時, 定時, 計時器, 定時器, 叫醒, 吱一聲, 叫一下, 喊一下, 提示我, 跟我說, 和我說
  reminder: 提醒, 鬧鐘, 計時, 計時器, 倒計時, 定時, 定時器
  dusk: 天黑, 日落, 晚上, 黃昏, 傍晚, 入夜, 天快黑, 太陽下山, 太陽落山, 夜裡, 夜晚, 黑天, 天要黑
  dawn: 天亮, 日出, 早上, 白天, 早晨, 太陽出來, 太陽昇起, 黎明, 天快亮, 清晨
  tips: 提示, 提醒, 消息, 說話, 打擾, 煩, 吵, 叭叭, 嗶嗶, 逼逼, 嘮叨, 囉嗦, 刷屏, 建議, 通知, 廢話, 唸叨, 彈
  goal: 目標, 任務, 追蹤
  mining: 挖礦, 下礦, 下礦洞, 探洞, 下洞, 採礦
  near: 附近, 周圍, 旁邊, 身邊, 周邊, 四周, 身後, 後面, 邊上, 這邊, 外面
  mobs: 怪, 怪物, 生物, 動物, 敵人, 敵對, 危險, 敵對生物, 小怪
  money: 錢, 金幣, 餘額, 存款, 遊戲幣, 資產, 硬幣, 點券
  command: 指令, 命令, 語法, 格式, 用法
  wear: 耐久, 耐久度, 爆, 壞, 碎, 斷, 能用多久, 用多久, 幾次, 磨損, 撐, 用幾下
  dont: 別, 不要, 不用, 不想, 不必, 不許, 先不, 不需要
  asking: 怎麼, 咋, 如何, 為什麼, 為啥, 哪, 什麼, 啥, 幾個, 多少

intents:
  - name: recipe
    exact: |
      {made}
      {potion} <potion>
    plain: |
      <make> {item}
      {made} + <make>
      {made} + <how> <get>
      <how> <get> {made}
      {made} + <need> <what>|<many>
      {made} + <many> {item}
      {made} + {ingredient}
      {made} + 要用|需要|要|放|加 {item}
      {made} + 放|加|拿 <what>|哪
      {made} + 出 <many>
      {made} + 擺錯|擺不對
      {item} + <how> 複製
      {potion} <potion> + <get>|<need>
      {potion} + 釀|釀造|煉|熬
    strong: |
      {item} + <recipe>
      <make> {made} + <how> 擺|放
      {made} + {ingredient} + 要|需要|<many>|和啥|和什麼|加啥|加什麼|放什麼|放啥|還是|要不要
      {made} <how> 弄|整|搞
      {potion} <potion> + <need>|放|加 <what>
      {potion} <potion> <how> <get>
      {item} + <how> [再] <make>
      <how> <make> {item}
      {item} + 能合成|能做|可以合成|能不能合成|合不出|做不出|合不了|做不了|合成不了|燒出來|做的|合成的|合的 + 嗎|不|麼|啊|呢|呀|嘛|來|是
      <make>|整|弄|搞 {made} + <need>|夠|教
      {potion} <potion> + <how>|<make>|<recipe>
      <make> + {potion} <potion>
    with: <make>, <recipe>, <need>, <many>, <how>, <potion>, 工作台, 夠, 不夠, 還差, 放, 加, 順序, 顏色, 成, 粒, 錠, {found}, {gear}, {ingredient}
    unless: 能做什麼, 能做啥, 能做哪些, 可以做什麼, 可以做啥, 能合成什麼, 能合成啥, 能合啥, 能合什麼, 可以合成什麼, 能釀什麼, 可以釀什麼, 能釀啥, 用來, 拿來

  - name: recipe-netherite
    strong: |
      {item} + 升|升級|升成|升級成|升級到|變成 合金|下界合金
    with: <need>, <how>

  - name: uses
    plain: |
      {item} + 留著|要留|扔|有必要
      <what> + 吃|需要|要用|用到|用得到 {item}
      {item} + 燃料|當柴
      {item} + 喂誰|餵給誰|合什麼|合啥|做什麼的|做啥的
    strong: |
      {item} + <use>
      <what> 配方|合成|東西 + 用到|用得到|需要|要用 {item}
      {item} + 能|可以|能用來|可以用來|能拿來|用來|拿來 <make>|喂 <what>
    with: <use>, <make>, 能, 留著, 多, 好多, 太多, 一堆, 除了, 物品, 動物, 藥水

  - name: about
    exact: |
      {thing}
    plain: |
      {thing} + 是什麼|是啥|什麼意思|啥意思|介紹|信息|資訊|資料|屬性|什麼鬼|啥玩意|是個啥|科普
      {found} + <where>
      {item} + <where> <get>|有
      {found} + <get> + <how>|<where>|<what>|嗎|不到|想|要|缺
      {block} + <break> + <how>|<what>|<tool>|嗎|不|能|需要|用
      {found} + 誰 <drop>
      {found} + 爆率|掉率|掉落率
      {enchantment} + <clash>|能上|能敲|敲在|附在
      {effect} + 影響
      {ore} + 高處|低處|往下|往上|深處
      {mob} + <drop>
      {item} + 能吃|能直接吃|可以吃|回多少|回幾|飽食度|飽和度|飢餓值|頂飽|雞腿
      {item} + 耐久 <many>
      {item} + <many> 耐久
      {enchantment} + 附魔|附|<get>
      {effect} + 效果|buff
      {profession} + <need>|<get>|變|轉|認|靠
    strong: |
      {enchantment} + <use>|效果|什麼意思|啥意思|是什麼|是啥|<top>
      {effect} + <use>|什麼效果|啥效果|什麼意思|啥意思|是什麼|是啥|<top>
      {mob} + <drop> <what>
      {mob} + 掉落|掉落物|戰利品
      {mob} + <breed>
      {found} + <how>|<where> <get>|有|<break>
      {found} + 來源|出處|獲取方式|獲得方式|獲取途徑|誰掉|哪個怪|什麼怪|啥怪|哪來的|怎麼來
      {ore} + <height>
      {ore} + 挖不到|找不到|沒挖到
      {block} + <what> <tool>
      {gear} + <break> + {block}
      {thing} + 是啥效果|啥效果|什麼效果|啥附魔|什麼附魔
      {item} + 燒 <many>|多久
      {item} + 飽食度|飽和度|飢餓值
      {enchantment} + {enchantment} + <clash>
      {enchantment} + 附|附魔|打|敲 + {gear}
      {profession} + 工作方塊|工作站|工作台|職業方塊|方塊|轉職|職業
    with: <get>, <where>, <drop>, <breed>, <break>, <tool>, <height>, <top>, <clash>, <need>, <many>, 最多, 多, 打, 殺,
      打死, 殺死, 效果, 附魔, 附, 村民, 怪, 礦, 回, 恢復, 回覆, 最好, 容易, 比較, 部位, 一桶, 裝備, 物品, 頭, 找, 村裡, {gear}, {enchantment}, {mob}
    unless: 挖到幾, 挖到多少, 還有多少耐久, 還剩

  - name: about-target
    plain: |
      <seen> + <break> + <how>|<what>|<tool>|嗎|不|能|需要|為什麼|為啥
      <seen> + 挖得動|挖不動|挖不了|挖不掉
      <seen> + <what> <tool>
      <seen> + 掉 + <what>|不|嗎
      這礦|這個礦|這方塊|這個方塊 + 是什麼|是啥|介紹
    strong: |
      這礦|這個礦|這方塊|這個方塊 + <break>
    with: <seen>, <break>, <tool>, <need>, 掉, 掉落, 動, 方塊, 礦, 為什麼, 為啥, 不動, 不掉, {gear}
    unless: 幫我挖

  - name: recipe-held
    plain: |
      <held> + <how> [再] <make>
      <held> + <recipe>
    strong: |
      手上|手裡|手中 + 再 <make>
    with: <held>, <make>, <need>, {gear}

  - name: uses-held
    plain: |
      <held> + <use>
      <held> + 能|可以 <make> <what>
    with: <held>, <use>

  - name: about-held
    plain: |
      手上|手裡|手中 + 介紹|信息|資訊
    with: <held>

  - name: craftable
    plain: |
      能|可以|夠 做|合|合成|造|搓|製作 <what>
      做得了|合得了|做得出|合得出 <what>
      <what> + 能|可以|可 [直接] 做|合|合成
    with: 破爛, 垃圾, 雜物, <bag>, 材料, 這些, 這堆, 堆, 物品, 現有, 用, 手上

  - name: count
    plain: |
      {item} + <many>
      {item} + 還有|剩|夠|帶了|有沒有|數|用完|射完|吃完|沒了
      帶 {item}
      我|<bag> 有|還有|有沒有 {item}
      <bag> + <many> + {item}
      <bag> + {item} + 有|沒|帶
    strong: |
      我有|我還有|我還剩|我帶了|我現在有|我身上|我包裡|我揹包 + <many> + {item}
    with: <bag>, <many>, 剩, 剩下, 帶, 夠, 一組, 組, 數, 挖到
    unless: 需要, 要幾, 要多少, 層, 級, 錢, 回, 耐久

  - name: find
    plain: |
      {item} + 放哪|放在哪|存哪|存在哪|擱哪|放到哪
      箱子裡|倉庫裡|倉庫|家裡箱子 + {item} + 有|<many>
    strong: |
      {item} + 放哪了|放哪兒了|放哪裡了|放在哪了|放到哪了|存哪了|擱哪了|放哪去了
      哪個箱子|哪個潛影盒|哪隻箱子 + {item}
      哪個村民|哪個圖書管理員|誰 賣|有|換 {item}
      哪個村民|哪個圖書管理員|誰 賣|有|換 {enchantment}
    with: 放, 存, 被, 之前, 書, 箱子, 家, <where>
    unless: 偷, 拿

  - name: count-held
    plain: |
      <held> + 有|剩 <many>
    with: <held>, <bag>
    unless: 耐久, 錢

  - name: inventory
    exact: |
      <bag>
    plain: |
      <bag> + <list>|物品|裝了|清點|盤點
      帶了|拿了|裝了 <what>
      我有|我都有|我現在有 <what>
    with: <bag>, <list>, 帶, 物品, 裝
    unless: buff, 效果, 裝備, 狀態

  - name: gear
    exact: |
      裝備|耐久|耐久度|經驗|等級|buff|盔甲
    plain: |
      {gear}|裝備|盔甲|工具|武器|護甲 + <wear>
      耐久|耐久度 + <many>|剩|<held>
      我 + 多少級|幾級|等級|經驗|級了
      穿|穿的|穿著|穿了|戴|拿的|拿著|手裡|手上 + <what>
      我|身上 + buff|效果|狀態|debuff|中毒
      {gear}|裝備|盔甲|<held> + <what> 附魔
      {gear}|裝備|盔甲|<held> + 附魔 + <what>
      {effect} + 剩|還有多久|多久|多長時間
      我的|看|查|身上 裝備
      甲|裝備|盔甲 + 附了|有 <what> 魔|附魔
    strong: |
      {gear} + 還有|還剩|剩 <many> 耐久
      {gear} + 快爆|快壞|快碎|快斷|要爆|要壞
    with: 秒, 幾秒, 身, <wear>, <held>, <many>, <potion>, 身上, 剩, 快, 裝備, 經驗, 效果, 多久, 時間, 夠, 附魔, {gear}

  - name: vitals
    exact: |
      血量|血|生命值|飢餓值|飽食度|飢餓度|hp|狀態
    plain: |
      血量|血|生命值|生命|飢餓值|飽食度|飢餓度|心|雞腿|hp + <many>|剩|我|滿|夠
      餓 + 我|嗎|不
      用不用|要不要|需要|該|需不需要 吃
      快死|要死|殘血
    strong: |
      我 血量|生命值|飢餓值|飽食度 <how>|<many>|還剩|還有
    with: 血量, 血, 生命值, 飢餓值, 飽食度, 滴, 格, 剩, 飯, 狀態, 餓, <many>

  - name: status
    plain: |
      你知道 + 我的什麼|我什麼

  - name: here
    exact: |
      座標|位置|群系|生物群系|時間|天氣|維度|朝向|高度|方向|xyz|y|幾點
    plain: |
      我|這是|這裡是|這|我們|這兒是 [現在] 在哪|在哪裡|在哪兒|哪|哪裡|哪兒|在什麼地方|什麼地方|啥地方
      我|這裡|這|當前|現在|這兒|報 + 第幾層|座標|位置|高度|幾層|多少層|y|y軸|朝向|多深|多高
      群系|生物群系|地形|維度 + 這|這裡|我|<what>
      幾點|什麼時間|啥時間|遊戲時間|什麼時候了
      <dusk>|<dawn> + 了嗎|了沒|沒|嗎|多久|還是|是不是|什麼時候|啥時候|幾分鐘
      下雨|打雷|天氣|雨停|下雪 + 嗎|沒|現在|外面|是不是|<how>|<what>|不
      能|可以 睡|睡覺
      朝|面朝|面向|朝著|對著 + 哪|<what>
      北|南|東邊|西邊|北邊|南邊|北方|南方|東方|西方 + <where>
      <seen>|看的|看著 + <what> 方塊|礦
      迷路
    strong: |
      地獄|下界|主世界 + 對應|換算|座標 + 這|這裡|我|對應|換算
      這|這裡|這兒 + 傳送門|地獄門|門 + 通到|通向|連到|出來|對應
    with: 座標, 位置, 外面, 外邊, 地面, 上面, 方向, 多少, 這裡, 這兒, 哪, 建, 搭, 開, 邊, 離, 距離, 地獄, 下界, 臉, 挖到, <seen>, <dusk>, <dawn>

  - name: mobs
    plain: |
      <near> + <mobs>
      <near> + {mob}
      <near> + 有 <what>
      <near>|這裡|我|現在 + 安全
      有|有沒有 <mobs>
      <what> + 聲音|在叫|在打我|打我|追我|在響
    with: <near>, <mobs>, <many>, 掃, 掃描, 聽到, 聽見, 聲音, {mob}

  - name: blocks
    plain: |
      <near> + <what> 方塊
      看到|看見 <what>

  - name: region
    plain: |
      這|這裡|這兒|這塊 + 誰的|什麼區域|哪個區域|保護區|什麼領地|能建|能不能建
    with: 領地, 地, 地盤, 區域, 房子

  - name: deaths
    plain: |
      死亡列表|死亡歷史|死亡記錄|前幾次死|最近幾次死|上上次死
    with: <list>, <where>

  - name: death
    plain: |
      <died> + <where>|<how>|座標|位置|地點|點|原因|為什麼|為啥|記錄|什麼時候|被
      死因
      屍體|掉落物|掉的|裝備|遺物 + <where>|還在
      我 [剛|又|剛才] 死了|掛了|寄了
    strong: |
      我|上次|剛才|剛 + <died> + <where>|<how>
      掉的|掉落|東西|裝備|物品|掉落物 + 消失|刷沒|刷掉|沒了 + 多久|什麼時候|啥時候|會|幾分鐘
      誰|什麼|啥 + 殺了我|殺的我|把我打死|把我殺|打死我|弄死我|殺死我|殺我|把我弄死|炸死我|把我秒|秒了我|秒的我
    with: <died>, <where>, 上次, 上一次, 多久, 掉, 裝備, 物品, 地方, 位置, 座標, 殺

  - name: guide-death
    plain: |
      去|回|回去|找 <remains>
      撿屍|跑屍|收屍
    strong: |
      <lead> + <remains>
    with: <lead>, <remains>, 去, 回, 回去, 上次, 找, 撿
    not-after: <dont>

  - name: teleport-home
    plain: |
      回家|回基地
    strong: |
      <teleport> + 回家|回基地|到家|家|基地
    with: <teleport>, 回, 回去, 去, 帶我, 直接, 懶得走
    unless: 指令, 命令, 別, 領我, 導航, 帶路, 指路, 路, 怎麼, 咋, 箭頭, 走回, 迷路, 提醒, 多遠, 方向
    not-after: <dont>

  - name: teleport-spawn
    plain: |
      回|去 出生點|重生點|主城|重生點|spawn
    strong: |
      <teleport> + 出生點|重生點|主城|spawn
    with: <teleport>, 回, 去, 帶我, 直接
    unless: 指令, 命令, 別
    not-after: <dont>

  - name: guide-home
    plain: |
      回家|回基地 + 領我|導航|帶路|指路|引路|箭頭|<how>|路|方向|迷路|走
    with: <lead>, 條, 路, 找不到, 迷路, 走, 指

  - name: guide
    plain: |
      去|回|前往 {place}
    strong: |
      <lead> + {place}
    with: <lead>, 去, 回, 走, 路, 迷路, 往, 找, 開, 方向, 指
    unless: <stop>

  - name: guide-back
    plain: |
      洞裡|礦洞 + 迷路|出不去
    strong: |
      原路返回|原路回去|來時的路|按原路|沿原路|帶我出洞|帶我出去|帶我出礦洞
    with: <lead>, 回, 走, 迷路, 礦洞, 洞裡
    unless: <stop>

  - name: guide-spawn
    plain: |
      導航|帶路|指路|箭頭|怎麼走|咋走 + 出生點|重生點|世界出生點|世界重生點
    with: 去, 回, 往

  - name: guide-stop
    plain: |
      <stop> + 箭頭|導航|帶路|指路|引導|指引|指了|帶了|導了
      認識路|知道路|知道怎麼走|我到了|到地方了
    with: <stop>, 認識, 到了, 找到, 自己, 走, {place}
    not-after: <dont>

  - name: locate
    exact: |
      {place}
    strong: |
      {place} + <where>|座標|位置|多遠|距離|方向|遠不遠|遠嗎|多少格|幾格|方位
    with: <where>, 離, 距離, 方向, 多少, 座標, 存, 記, 標, 這, 這裡, 遠
    unless: <remove>

  - name: save-home
    plain: |
      <spot> + 是|設為|設成|當|當作|當成|作為|定為|記成|記為|存為|存成|改成 [我] 家|新家|基地
      設置|設定|設|設個|安|保存|儲存|標記|更新|改 家|新家|基地
      家 + 設在|定在|搬到|改到|安在 <spot>
    strong: |
      <spot> 就是 [我] 家|新家|基地
      設成|設為|當成|記成|存成 家|基地
    with: <spot>, 以後, 就是, 設, 住
    unless: <asking>, 指令, 命令, 是不是, 是我家嗎, 是我的家嗎, 是家嗎, 是基地嗎, 是我基地嗎, 不是
    not-after: <dont>

  - name: save-place
    plain: |
      <save> + <spot> + <as> + {text}
      <save> 為|成|作 + {text}
      <spot> [就] 叫|叫做|命名為|取名|起名|取名叫|起名叫 + {text}
      保存|儲存|標記|記錄|添加|新建|存|標|記 位置|座標|地點|路標|路徑點|點|這裡|當前位置 + {text}
    with: <as>, <spot>, <save>, 一下, 下, 個
    unless: <asking>, <remove>
    not-after: <dont>

  - name: rename-place
    plain: |
      {place} 改名為|改名叫|改名成|重命名為|重命名成|改叫 + {text}
    unless: <asking>

  - name: forget-place
    plain: |
      <remove> + {place}
    with: <spot>, <remove>, 標記, 記錄, 存的, 記的, 拆
    unless: <asking>, 別, 導航
    not-after: <dont>

  - name: places
    exact: |
      地點|路標|路徑點|標記|座標點|標記點
    plain: |
      存|保存|儲存|記|記錄|標記|標|收藏 + <list> + 點|地點|地方|位置|座標|路標|路徑點
      地點|路標|路徑點|標記點|座標點|標記 + <list>
      存的|保存的|儲存的|記的|記錄的|標記的|存過的|記過的|標過的 點|地點|地方|位置|座標
    with: <list>, 存, 保存, 儲存, 過, 之前, 出來

  - name: goal-mine
    plain: |
      <goal> + <mining>
      去|準備|要去|打算 <mining>
    strong: |
      <mining> + 帶 <what>
      <mining> + 準備|清單|物資|檢查|帶齊|裝備
    with: <mining>, <goal>, 準備, 去, 帶, 設, 定, 需要
    not-after: <dont>

  - name: goal
    plain: |
      攢|肝|湊 {item}
    strong: |
      <goal> + {item}
    with: <goal>, <make>, <get>, <recipe>, 設, 定, 設置, 設定, 設為, 設成, 為, 改成, 換成, 新, 立, 進度, 小, 記
    unless: <remove>, 放棄, 還差
    not-after: <dont>

  - name: goal-clear
    plain: |
      <goal> + <remove>|放棄|不做了|算了|停止|別|關
    with: <goal>, <remove>, 不肝了, 不做了, 算了, {item}
    unless: <asking>
    not-after: <dont>

  - name: goal-status
    exact: |
      目標|進度|任務
    plain: |
      <goal> + 進度|<what>|完成|差|缺|<how>
      還差|還缺 <what>|<many>
    with: <goal>, 進度, 材料, 完成, 多少, 之前, 定, 設, 離

  - name: cancel-reminder
    plain: |
      <remove>|關|關掉|停 + <reminder> + {number}
      <remove>|關|關掉|停 + <reminder> + {text?}
    with: <remove>, 那個, 的, 了, 把, 第, 個, 條, 剛才, 我, 幫我, 剛, 定, 設, 這個, 掉, 之前, {when}
    unless: <asking>
    not-after: <dont>

  - name: reminders
    plain: |
      <reminder> + <list>|還有多久|還剩|多久|幾分鐘|什麼時候響
      我的 <reminder>
    with: <list>, 定, 設, 設置, 設定, 響, 剩, 過

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: <remind>, 我, 後, 以後, 之後, 過, 一下, 下, 個, 的, 定, 設, 設置, 設定, 幫我, 給我, 記得, 一個, 再, 你, 一聲, 了, 到
    unless: <remove>, 多久, 還剩, 還有多久, 設了嗎, 定了嗎, 提前, 日出前, 日落前, 天黑前, 天亮前, 日出後, 日落後, 天黑後, 天亮後
    not-after: <dont>, <stop>, <asking>

  - name: remind-sunset
    plain: |
      <remind> + <dusk> + {text?}
    with: &at-a-time <remind>, 我, 了, 的時候, 時, 前, 之前, 後, 快, 到, 等, 一下, 下, 記得, 就, 你, 幫我, 一聲, 要
    unless: <remove>, 多久, 嗎, {when}
    not-after: <dont>, <stop>

  - name: remind-sunrise
    plain: |
      <remind> + <dawn> + {text?}
    with: *at-a-time
    unless: <remove>, 多久, 嗎, {when}
    not-after: <dont>, <stop>

  - name: forget-note
    plain: |
      <remove> + 筆記|備忘|便籤|備忘錄 + {number}
      <remove> + 筆記|備忘|便籤|備忘錄 + {text?}
    with: <remove>, 那個, 那條, 的, 了, 把, 第, 個, 條, 我, 幫我
    unless: <asking>
    not-after: <dont>

  - name: notes
    exact: |
      筆記|備忘|備忘錄|便籤|記事本
    plain: |
      筆記|備忘|備忘錄|便籤|記事本 + <list>|寫了|記了
      記了|記過|記的|寫了|記下了 + <what>|念|讀
    with: <list>, 之前, 讓你, 事, 內容

  - name: note
    plain: |
      記一下|記下|記住|記著|備忘|記個筆記|記筆記|筆記|幫我記|記一筆|記錄一下|寫下|備註|記個事|記下來|寫個備忘|記一條|記個備忘|備忘錄|幫我記著|幫我記住|幫我記一下|幫我記下 + {text}
    with: 一下, 下, 來
    unless: <asking>, <remove>, 翻, 看, 查, 想換, 我的, 之前

  - name: quiet
    exact: |
      安靜|閉嘴|靜音|勿擾|噓|住嘴|消停
    plain: |
      <stop>|少|不許 + <tips>
      安靜|閉嘴|靜音|勿擾|免打擾|消停|住嘴
      別|不要 [老|再|一直] <tips>
      太吵|好吵|好煩|太煩|吵死|煩死|話太多|話真多|話好多
    with: <tips>, <stop>, 會, 會兒, 一會, 模式, 開, 開啟, 老, 一直, 主動
    unless: 取消靜音, 解除, 取消勿擾, 取消安靜, 不要關, 不用關, 別關, 不要停, 別停
    not-after: <dont>

  - name: resume
    plain: |
      <tips> + 打開|開啟|恢復|繼續|開|開回來|重新
      可以|能 說話
      取消|解除|關閉|關掉|退出 靜音|勿擾|安靜|免打擾|禁言
    with: <tips>, 重新, 打開, 回來, 模式, 繼續, 小, 開
    unless: 別, 不要

  - name: balance
    exact: |
      <money>
    plain: |
      <money> + 我|剩|餘額|查|看 + <many>|剩|我的|查|看
      我|剩|還有|賬上|卡里 + <many> <money>
      餘額|存款
    with: <money>, <many>, <bag>, 剩, 賬戶, 賬上, 多少錢
    unless: 賺, 掙, 賣, 轉, 值

  - name: command
    exact: |
      {command}
    plain: |
      {command} + <command>|<use>
      {command} + <how> 寫|打|輸
      有|有沒有|能|能用|支持 {command}
    with: <command>, 用, 服務器, 伺服器, 服, 這服

  - name: command
    command: pay
    plain: |
      轉賬|轉錢|打錢|付錢|給錢|匯款
    with: &to-a-player <command>, 別人, 朋友, 玩家, 人, 他, 用, 打, 輸

  - name: command
    command: msg
    plain: |
      私聊|私信|悄悄話|密聊
    with: *to-a-player

  - name: command
    command: tpa
    plain: |
      <teleport> + 別人|朋友|玩家 + <how>|<command>
    with: <command>, 那, 那裡, 身邊, 旁邊, 那邊

  - name: command
    command: tpaccept
    plain: |
      接受|同意 + <teleport>|tpa
    with: <command>, 請求, 別人, 朋友

  - name: command
    command: rtp
    plain: |
      隨機 <teleport>
    with: <command>

  - name: command
    command: kit
    plain: |
      新手禮包|禮包|新手包|新手裝備
    with: <command>, 領, 領取, 拿

  - name: command
    command: sethome
    plain: |
      <how>|<command> + 設置|設定|設 家
    with: <command>

  - name: commands
    exact: |
      指令|命令
    plain: |
      指令|命令 + <list>|大全
    with: <list>, 服務器, 伺服器, 服, 這服, 用, 常用, 可用

  - name: erase
    plain: |
      刪除|清除|刪掉|清空 + 我的數據|我的所有數據|我的資料
    unless: 別, 不要, <asking>

  - name: help
    exact: |
      幫助|菜單|選單|功能|help
    plain: |
      你|熊貓 + 會|能|可以|都會|都能 幹啥|幹嘛|幹什麼|做什麼|做啥|<what>|幫我什麼|幫我啥|幫我做什麼|幫我幹啥|回答什麼
      你|熊貓 + 是誰|是啥|是什麼|機器人|真人|ai|人工智能|是幹嘛的|是幹啥的|幹什麼的
      你|熊貓|機器人|助手 + 功能|<use>
      能問|可以問 [你] <what>
    with: <use>, 功能, 誰, 問題, 事, 助手, 機器人

  - name: hello
    exact: |
      你好|您好|在嗎|在不在|哈嘍|嗨|早上好|晚上好

  - name: thanks
    exact: |
      謝謝|謝了|謝啦|多謝|感謝
