# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: >-
  的, 个, 一个, 一下, 下, 这个, 那个, 我的, 点, 些, 一些, 一把, 把, 根, 块, 张, 只, 颗, 件, 套, 瓶, 了, 到, 出, 一点, 个儿
courtesies: >-
  请, 请问, 谢谢, 谢了, 麻烦, 吧, 啊, 呀, 呗, 哈, 哦, 啦, 嘛, 求
fillers: >-
  熊猫, 我, 你, 咱, 我们, 您, 俺, 吗, 呢, 么, 不, 没, 是, 是不是, 有, 有没有, 能, 能不能, 可以, 可不可以, 会, 会不会, 要, 该, 应该,
  得, 想, 想要, 还, 又, 再, 都, 也, 就, 才, 来着, 到底, 究竟, 一共, 总共, 现在, 目前, 当前, 刚, 刚才, 刚刚, 这, 那, 在, 和, 跟,
  与, 给, 帮, 帮我, 帮忙, 给我, 告诉我, 告诉, 说, 说说, 讲讲, 教我, 教教我, 问, 问下, 问一下, 求问, 求助, 求教, 查, 查查, 查询, 看,
  看看, 看下, 瞅瞅, 知道, 不知道, 忘了, 忘记, 什么, 啥, 怎么, 咋, 怎样, 怎么样, 咋样, 如何, 哪个, 哪些, 哪种, 萌新, 大佬, 兄弟, 老铁,
  哥, 喂, 嘿, 诶, 哎, 唉, 额, 呃, 嗯, 卧槽, 我靠, 草, 急, 快, 快点, 赶紧, 一般, 具体, 这个游戏, 游戏里, 里, 它, 玩意, 东西, 们, 发,
  发一下, 报, 来, 捏, 咧, 嘞, 哇, 噻, 已经, 了没, 没有, 是啥, 是什么, 一声, 以及, 或者, 还是, 请教, 先, 行不, 行吗, 好吗, 好不好, 自己, 直接, 一次, 必须
everyday: >-
  用, 去, 好, 多, 少, 太, 很, 最, 真, 挺, 好多, 这么, 那么, 为什么, 为啥, 怎么回事, 死活, 老是, 总是, 一直, 半天, 终于, 居然, 上, 中,
  里面, 一, 对, 行, 让, 被, 从, 往, 拿, 弄, 搞, 整, 找, 带, 需要, 之前, 以后, 然后, 但是, 所以, 如果, 的话, 自己, 一样, 别的, 其他, 今天, 里头, 直接, 那格, 底下, 中间, 一次, 一份, 本, 这身, 这套, 除了, 之外, 解释,
  时候, 服务器, 服, 这服, 本服, 这里, 这儿, 这边, 哪, 哪里, 哪儿, 多少, 几, 新, 先, 过, 着, 出来, 起来, 不了, 不到, 不出来, 马上, 立马,
  在线, 掉线, 上线, 下线, 路线, 传送门, 专门, 出门, 热门, 入门, 金币, 现金, 大家, 人家, 玩家, 家伙, 老铁, 牛逼, 牛啊, 马虎, 书上, 光线,
  家人们, 谁懂啊, 每天, 翻, 之前的, 存的, 记的, 一箱, 一箱子, 一堆, 一组, 正常, 普通, 可能, 大概, 好像, 感觉, 反应, 服了, 完了, 救命, 挖到, 捡到, 拿到, 钓到, 孩子, 好慌, 遍
pronouns: 它, 它们, 那玩意
follow-ups: 那, 那么, 还有, 然后, 可是, 但是, 所以, 不是, 为什么, 为啥
beyond: >-
  刷怪, 农场, 机器, 全自动, 自动, 教程, 设计, 建造, 怎么建, 咋建, 怎么盖, 盖房, 搭建, 建筑, 装修, 装饰, 改造, 电路, 怎么接, 刷铁机,
  刷石机, 分类机, 电梯, 陷阱, 交易所, 效率高, 技巧, 攻略, 打法, 怎么打过, 咋打过, 打败, 打得过, 打不过, 对付, 速通, 最近的, 最近, 史莱姆区块,
  给我刷, 帮我挖, 帮我砍, 帮我打, 帮我把, 哈哈哈, 做好了, 做了把, 做了个, 做了一, 合了个, 嘿嘿, 给我回, 给我加, 给我附, 附个, 给我修, 帮我修, 帮我喂, 帮我做, 帮我造, 给我做, 沙发, 还给我, 帮我开, 帮我写, 才能满级, 掉线, 咋回事, 怎么回事, 笔记本, 区块, 地图种子, 种子多少, 种子是, 市价, 价格, 多少钱, 值钱, 卖, 收购, 给我来, 给我点, 给我一, 送我, 刷点, 创造, 作弊, 外挂, 透视, 复制, 刷物品,
  好看, 可爱, 喜欢, 讨厌, 觉得, 推荐, 哪个好, 哪个强, 厉害, 起名, 起个名, 取名, 名字, 卡顿, 光影, 材质, 模组, 更新, 作业, 笑话, 是谁, 谁在, 谁有, 有人,
  他, 她, 别人, 朋友, 偷, 驯服, 房子, 城堡, 明天, 昨天, 现实, 练

lists:
  how: 杂, zenme, 肿么, 怎末, 怎么, 咋, 怎样, 如何, 怎么样, 咋样, 怎么才能, 咋才能, 怎样才能
  make: 做, 制作, 制造, 合成, 和成, 合, 造, 搓, 打造, 拼, 混, 摆, 做成, 做出, 合出, 烧, 烧制, 烤, 酿, 酿造, 炼, 熬, 调, 锻造, 升级, 升
  get: 获得, 获取, 得到, 弄, 搞, 整, 找, 拿, 得, 来, 刷, 采, 采集, 收集, 弄到, 搞到, 找到, 拿到, 出, 产
  recipe: 九宫格, 配方, 合成表, 合成公式, 公式, 做法, 合成方法, 制作方法, 合成方式, 材料, 原料, 摆法, 酿法, 步骤, 合成图
  need: 要, 需要, 得要, 用, 差, 缺, 要用, 得用, 花, 消耗
  what: 什么, 啥, 哪些, 哪个, 哪种, 哪几样, 哪两种, 哪几种, 神马, 些啥, 些什么
  many: 多少, 几, 几个, 多少个, 数量
  where: 哪, 哪里, 哪儿, 哪边, 在哪, 去哪, 什么地方, 啥地方, 何处, 从哪, 上哪
  bag: 背包, 包里, 包, 身上, 物品栏, 兜里, 背包里, 手头
  held: 手上, 手里, 手中, 手持, 拿着的, 拿的, 手上这个, 手里这个, 这个, 这东西, 这玩意
  seen: 这, 这个, 这矿, 这个矿, 这块, 这方块, 这个方块, 这玩意, 这东西, 面前, 眼前, 前面这个, 那个, 看着的, 对着的, 指着的, 准星
  use: 有什么用, 有啥用, 什么用, 啥用, 用途, 用处, 作用, 干嘛, 干啥, 干什么, 干嘛用, 干啥用, 干什么用, 有用, 做什么, 做啥, 怎么用, 咋用, 有何用, 拿来, 用来
  breed: 吃什么, 吃啥, 喂, 喂什么, 喂啥, 繁殖, 生小, 下蛋, 生崽, 下崽, 生宝宝, 生孩子, 配种, 交配, 爱吃, 喜欢吃, 食物, 吸引, 引, 勾引, 饲料, 养, 吃, 生娃
  drop: 掉, 掉落, 掉落物, 爆, 出, 战利品, 给
  tool: 镐, 镐子, 稿子, 稿, 工具
  break: 挖, 敲, 采, 采集, 破坏, 撸, 砍, 开采, 挖掘, 拆, 挖掉, 挖得动, 挖不动, 挖不了, 挖不掉
  height: 几层, 多少层, 哪层, 哪一层, 层数, 高度, 多深, 多高, 深度, y, y轴, 分布, 生成, 第几层, 负多少, 多少格, 层
  top: 最高, 满级, 最大, 上限, 几级, 多少级, 顶级, 等级
  clash: 冲突, 共存, 一起, 同时, 兼容, 互斥, 叠加
  potion: 药水, 药
  list: 列, 列出, 列表, 显示, 查看, 哪些, 什么, 啥, 所有, 全部, 几个, 多少, 打开, 看, 看看, 查, 念, 读, 清单, 翻
  remove: 删, 删除, 删掉, 删了, 去掉, 移除, 清除, 清掉, 清空, 取消, 不要了, 不用了, 忘掉, 撤销, 撤了, 不要, 不需要, 不用记, 不用存, 不用留
  stop: 停, 停止, 关, 关掉, 关闭, 关了, 取消, 结束, 别, 不要, 不用, 去掉, 退出, 收了, 撤了, 不需要
  lead: 带我, 导航, 带路, 指路, 领我, 引导, 指引, 领路, 怎么走, 咋走, 怎么去, 咋去, 怎么回, 咋回, 路线, 箭头, 指个路, 引路, 指一下, 带个路, 指条
  teleport: tp, teleport, 传送, 传, 送我, 瞬移
  spot: 这里, 这儿, 这, 这个位置, 这个地方, 这地方, 这个点, 当前位置, 此处, 这位置, 位置, 坐标, 这个坐标, 脚下, 这块, 这边, 点, 地点, 路标, 路径点
  save: 记, 记下, 记住, 记录, 保存, 存, 标, 标记, 设, 设置, 命名, 添加, 加, 收藏, 定, 打个
  as: 名字, 为, 成, 叫, 叫做, 作, 名字叫, 名叫, 就叫, 取名, 起名, 命名为, 名为, 名字是, 名字就叫, 就叫做, 是, 取名叫, 起名叫
  died: 死, 死亡, 挂, 寄, 嘎, 噶, 去世, 阵亡, 暴毙, 没的, 凉
  remains: 尸体, 捡尸, 跑尸, 死亡点, 死亡地点, 死的地方, 死亡位置, 捡装备, 捡东西, 掉落物, 遗物, 墓碑, 死的位置, 死的那, 捡包, 找回装备, 收尸
  remind: 提醒, 叫我, 喊我, 通知, 告诉我, 说一声, 闹钟, 计时, 倒计时, 定时, 计时器, 定时器, 叫醒, 吱一声, 叫一下, 喊一下, 提示我, 跟我说, 和我说
  reminder: 提醒, 闹钟, 计时, 计时器, 倒计时, 定时, 定时器
  dusk: 天黑, 日落, 晚上, 黄昏, 傍晚, 入夜, 天快黑, 太阳下山, 太阳落山, 夜里, 夜晚, 黑天, 天要黑
  dawn: 天亮, 日出, 早上, 白天, 早晨, 太阳出来, 太阳升起, 黎明, 天快亮, 清晨
  tips: 提示, 提醒, 消息, 说话, 打扰, 烦, 吵, 叭叭, 哔哔, 逼逼, 唠叨, 啰嗦, 刷屏, 建议, 通知, 废话, 念叨, 弹
  goal: 目标, 任务, 追踪
  mining: 挖矿, 下矿, 下矿洞, 探洞, 下洞, 采矿
  near: 附近, 周围, 旁边, 身边, 周边, 四周, 身后, 后面, 边上, 这边, 外面
  mobs: 怪, 怪物, 生物, 动物, 敌人, 敌对, 危险, 敌对生物, 小怪
  money: 钱, 金币, 余额, 存款, 游戏币, 资产, 硬币, 点券
  command: 指令, 命令, 语法, 格式, 用法
  wear: 耐久, 耐久度, 爆, 坏, 碎, 断, 能用多久, 用多久, 几次, 磨损, 撑, 用几下
  dont: 别, 不要, 不用, 不想, 不必, 不许, 先不, 不需要
  asking: 怎么, 咋, 如何, 为什么, 为啥, 哪, 什么, 啥, 几个, 多少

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
      {made} + 摆错|摆不对
      {item} + <how> 复制
      {potion} <potion> + <get>|<need>
      {potion} + 酿|酿造|炼|熬
    strong: |
      {item} + <recipe>
      <make> {made} + <how> 摆|放
      {made} + {ingredient} + 要|需要|<many>|和啥|和什么|加啥|加什么|放什么|放啥|还是|要不要
      {made} <how> 弄|整|搞
      {potion} <potion> + <need>|放|加 <what>
      {potion} <potion> <how> <get>
      {item} + <how> [再] <make>
      <how> <make> {item}
      {item} + 能合成|能做|可以合成|能不能合成|合不出|做不出|合不了|做不了|合成不了|烧出来|做的|合成的|合的 + 吗|不|么|啊|呢|呀|嘛|来|是
      <make>|整|弄|搞 {made} + <need>|够|教
      {potion} <potion> + <how>|<make>|<recipe>
      <make> + {potion} <potion>
    with: <make>, <recipe>, <need>, <many>, <how>, <potion>, 工作台, 够, 不够, 还差, 放, 加, 顺序, 颜色, 成, 粒, 锭, {found}, {gear}, {ingredient}
    unless: 能做什么, 能做啥, 能做哪些, 可以做什么, 可以做啥, 能合成什么, 能合成啥, 能合啥, 能合什么, 可以合成什么, 能酿什么, 可以酿什么, 能酿啥, 用来, 拿来

  - name: recipe-netherite
    strong: |
      {item} + 升|升级|升成|升级成|升级到|变成 合金|下界合金
    with: <need>, <how>

  - name: uses
    plain: |
      {item} + 留着|要留|扔|有必要
      <what> + 吃|需要|要用|用到|用得到 {item}
      {item} + 燃料|当柴
      {item} + 喂谁|喂给谁|合什么|合啥|做什么的|做啥的
    strong: |
      {item} + <use>
      <what> 配方|合成|东西 + 用到|用得到|需要|要用 {item}
      {item} + 能|可以|能用来|可以用来|能拿来|用来|拿来 <make>|喂 <what>
    with: <use>, <make>, 能, 留着, 多, 好多, 太多, 一堆, 除了, 物品, 动物, 药水

  - name: about
    exact: |
      {thing}
    plain: |
      {thing} + 是什么|是啥|什么意思|啥意思|介绍|信息|资料|属性|什么鬼|啥玩意|是个啥|科普
      {found} + <where>
      {item} + <where> <get>|有
      {found} + <get> + <how>|<where>|<what>|吗|不到|想|要|缺
      {block} + <break> + <how>|<what>|<tool>|吗|不|能|需要|用
      {found} + 谁 <drop>
      {found} + 爆率|掉率|掉落率
      {enchantment} + <clash>|能上|能敲|敲在|附在
      {effect} + 影响
      {ore} + 高处|低处|往下|往上|深处
      {mob} + <drop>
      {item} + 能吃|能直接吃|可以吃|回多少|回几|饱食度|饱和度|饥饿值|顶饱|鸡腿
      {item} + 耐久 <many>
      {item} + <many> 耐久
      {enchantment} + 附魔|附|<get>
      {effect} + 效果|buff
      {profession} + <need>|<get>|变|转|认|靠
    strong: |
      {enchantment} + <use>|效果|什么意思|啥意思|是什么|是啥|<top>
      {effect} + <use>|什么效果|啥效果|什么意思|啥意思|是什么|是啥|<top>
      {mob} + <drop> <what>
      {mob} + 掉落|掉落物|战利品
      {mob} + <breed>
      {found} + <how>|<where> <get>|有|<break>
      {found} + 来源|出处|获取方式|获得方式|获取途径|谁掉|哪个怪|什么怪|啥怪|哪来的|怎么来
      {ore} + <height>
      {ore} + 挖不到|找不到|没挖到
      {block} + <what> <tool>
      {gear} + <break> + {block}
      {thing} + 是啥效果|啥效果|什么效果|啥附魔|什么附魔
      {item} + 烧 <many>|多久
      {item} + 饱食度|饱和度|饥饿值
      {enchantment} + {enchantment} + <clash>
      {enchantment} + 附|附魔|打|敲 + {gear}
      {profession} + 工作方块|工作站|工作台|职业方块|方块|转职|职业
    with: <get>, <where>, <drop>, <breed>, <break>, <tool>, <height>, <top>, <clash>, <need>, <many>, 最多, 多, 打, 杀,
      打死, 杀死, 效果, 附魔, 附, 村民, 怪, 矿, 回, 恢复, 回复, 最好, 容易, 比较, 部位, 一桶, 装备, 物品, 头, 找, 村里, {gear}, {enchantment}, {mob}
    unless: 挖到几, 挖到多少, 还有多少耐久, 还剩

  - name: about-target
    plain: |
      <seen> + <break> + <how>|<what>|<tool>|吗|不|能|需要|为什么|为啥
      <seen> + 挖得动|挖不动|挖不了|挖不掉
      <seen> + <what> <tool>
      <seen> + 掉 + <what>|不|吗
      这矿|这个矿|这方块|这个方块 + 是什么|是啥|介绍
    strong: |
      这矿|这个矿|这方块|这个方块 + <break>
    with: <seen>, <break>, <tool>, <need>, 掉, 掉落, 动, 方块, 矿, 为什么, 为啥, 不动, 不掉, {gear}
    unless: 帮我挖

  - name: recipe-held
    plain: |
      <held> + <how> [再] <make>
      <held> + <recipe>
    strong: |
      手上|手里|手中 + 再 <make>
    with: <held>, <make>, <need>, {gear}

  - name: uses-held
    plain: |
      <held> + <use>
      <held> + 能|可以 <make> <what>
    with: <held>, <use>

  - name: about-held
    plain: |
      手上|手里|手中 + 介绍|信息
    with: <held>

  - name: craftable
    plain: |
      能|可以|够 做|合|合成|造|搓|制作 <what>
      做得了|合得了|做得出|合得出 <what>
      <what> + 能|可以|可 [直接] 做|合|合成
    with: 破烂, 垃圾, 杂物, <bag>, 材料, 这些, 这堆, 堆, 物品, 现有, 用, 手上

  - name: count
    plain: |
      {item} + <many>
      {item} + 还有|剩|够|带了|有没有|数|用完|射完|吃完|没了
      带 {item}
      我|<bag> 有|还有|有没有 {item}
      <bag> + <many> + {item}
      <bag> + {item} + 有|没|带
    strong: |
      我有|我还有|我还剩|我带了|我现在有|我身上|我包里|我背包 + <many> + {item}
    with: <bag>, <many>, 剩, 剩下, 带, 够, 一组, 组, 数, 挖到
    unless: 需要, 要几, 要多少, 层, 级, 钱, 回, 耐久

  - name: find
    plain: |
      {item} + 放哪|放在哪|存哪|存在哪|搁哪|放到哪
      箱子里|仓库里|仓库|家里箱子 + {item} + 有|<many>
    strong: |
      {item} + 放哪了|放哪儿了|放哪里了|放在哪了|放到哪了|存哪了|搁哪了|放哪去了
      哪个箱子|哪个潜影盒|哪只箱子 + {item}
      哪个村民|哪个图书管理员|谁 卖|有|换 {item}
      哪个村民|哪个图书管理员|谁 卖|有|换 {enchantment}
    with: 放, 存, 被, 之前, 书, 箱子, 家, <where>
    unless: 偷, 拿

  - name: count-held
    plain: |
      <held> + 有|剩 <many>
    with: <held>, <bag>
    unless: 耐久, 钱

  - name: inventory
    exact: |
      <bag>
    plain: |
      <bag> + <list>|物品|装了|清点|盘点
      带了|拿了|装了 <what>
      我有|我都有|我现在有 <what>
    with: <bag>, <list>, 带, 物品, 装
    unless: buff, 效果, 装备, 状态

  - name: gear
    exact: |
      装备|耐久|耐久度|经验|等级|buff|盔甲
    plain: |
      {gear}|装备|盔甲|工具|武器|护甲 + <wear>
      耐久|耐久度 + <many>|剩|<held>
      我 + 多少级|几级|等级|经验|级了
      穿|穿的|穿着|穿了|戴|拿的|拿着|手里|手上 + <what>
      我|身上 + buff|效果|状态|debuff|中毒
      {gear}|装备|盔甲|<held> + <what> 附魔
      {gear}|装备|盔甲|<held> + 附魔 + <what>
      {effect} + 剩|还有多久|多久|多长时间
      我的|看|查|身上 装备
      甲|装备|盔甲 + 附了|有 <what> 魔|附魔
    strong: |
      {gear} + 还有|还剩|剩 <many> 耐久
      {gear} + 快爆|快坏|快碎|快断|要爆|要坏
    with: 秒, 几秒, 身, <wear>, <held>, <many>, <potion>, 身上, 剩, 快, 装备, 经验, 效果, 多久, 时间, 够, 附魔, {gear}

  - name: vitals
    exact: |
      血量|血|生命值|饥饿值|饱食度|饥饿度|hp|状态
    plain: |
      血量|血|生命值|生命|饥饿值|饱食度|饥饿度|心|鸡腿|hp + <many>|剩|我|满|够
      饿 + 我|吗|不
      用不用|要不要|需要|该|需不需要 吃
      快死|要死|残血
    strong: |
      我 血量|生命值|饥饿值|饱食度 <how>|<many>|还剩|还有
    with: 血量, 血, 生命值, 饥饿值, 饱食度, 滴, 格, 剩, 饭, 状态, 饿, <many>

  - name: status
    plain: |
      你知道 + 我的什么|我什么

  - name: here
    exact: |
      坐标|位置|群系|生物群系|时间|天气|维度|朝向|高度|方向|xyz|y|几点
    plain: |
      我|这是|这里是|这|我们|这儿是 [现在] 在哪|在哪里|在哪儿|哪|哪里|哪儿|在什么地方|什么地方|啥地方
      我|这里|这|当前|现在|这儿|报 + 第几层|坐标|位置|高度|几层|多少层|y|y轴|朝向|多深|多高
      群系|生物群系|地形|维度 + 这|这里|我|<what>
      几点|什么时间|啥时间|游戏时间|什么时候了
      <dusk>|<dawn> + 了吗|了没|没|吗|多久|还是|是不是|什么时候|啥时候|几分钟
      下雨|打雷|天气|雨停|下雪 + 吗|没|现在|外面|是不是|<how>|<what>|不
      能|可以 睡|睡觉
      朝|面朝|面向|朝着|对着 + 哪|<what>
      北|南|东边|西边|北边|南边|北方|南方|东方|西方 + <where>
      <seen>|看的|看着 + <what> 方块|矿
      迷路
    strong: |
      地狱|下界|主世界 + 对应|换算|坐标 + 这|这里|我|对应|换算
      这|这里|这儿 + 传送门|地狱门|门 + 通到|通向|连到|出来|对应
    with: 坐标, 位置, 外面, 外边, 地面, 上面, 方向, 多少, 这里, 这儿, 哪, 建, 搭, 开, 边, 离, 距离, 地狱, 下界, 脸, 挖到, <seen>, <dusk>, <dawn>

  - name: mobs
    plain: |
      <near> + <mobs>
      <near> + {mob}
      <near> + 有 <what>
      <near>|这里|我|现在 + 安全
      有|有没有 <mobs>
      <what> + 声音|在叫|在打我|打我|追我|在响
    with: <near>, <mobs>, <many>, 扫, 扫描, 听到, 听见, 声音, {mob}

  - name: blocks
    plain: |
      <near> + <what> 方块
      看到|看见 <what>

  - name: region
    plain: |
      这|这里|这儿|这块 + 谁的|什么区域|哪个区域|保护区|什么领地|能建|能不能建
    with: 领地, 地, 地盘, 区域, 房子

  - name: deaths
    plain: |
      死亡列表|死亡历史|死亡记录|前几次死|最近几次死|上上次死
    with: <list>, <where>

  - name: death
    plain: |
      <died> + <where>|<how>|坐标|位置|地点|点|原因|为什么|为啥|记录|什么时候|被
      死因
      尸体|掉落物|掉的|装备|遗物 + <where>|还在
      我 [刚|又|刚才] 死了|挂了|寄了
    strong: |
      我|上次|刚才|刚 + <died> + <where>|<how>
      掉的|掉落|东西|装备|物品|掉落物 + 消失|刷没|刷掉|没了 + 多久|什么时候|啥时候|会|几分钟
      谁|什么|啥 + 杀了我|杀的我|把我打死|把我杀|打死我|弄死我|杀死我|杀我|把我弄死|炸死我|把我秒|秒了我|秒的我
    with: <died>, <where>, 上次, 上一次, 多久, 掉, 装备, 物品, 地方, 位置, 坐标, 杀

  - name: guide-death
    plain: |
      去|回|回去|找 <remains>
      捡尸|跑尸|收尸
    strong: |
      <lead> + <remains>
    with: <lead>, <remains>, 去, 回, 回去, 上次, 找, 捡
    not-after: <dont>

  - name: teleport-home
    plain: |
      回家|回基地
    strong: |
      <teleport> + 回家|回基地|到家|家|基地
    with: <teleport>, 回, 回去, 去, 带我, 直接, 懒得走
    unless: 指令, 命令, 别, 领我, 导航, 带路, 指路, 路, 怎么, 咋, 箭头, 走回, 迷路, 提醒, 多远, 方向
    not-after: <dont>

  - name: teleport-spawn
    plain: |
      回|去 出生点|主城|重生点|spawn
    strong: |
      <teleport> + 出生点|主城|spawn
    with: <teleport>, 回, 去, 带我, 直接
    unless: 指令, 命令, 别
    not-after: <dont>

  - name: guide-home
    plain: |
      回家|回基地 + 领我|导航|带路|指路|引路|箭头|<how>|路|方向|迷路|走
    with: <lead>, 条, 路, 找不到, 迷路, 走, 指

  - name: guide
    plain: |
      去|回|前往 {place}
    strong: |
      <lead> + {place}
    with: <lead>, 去, 回, 走, 路, 迷路, 往, 找, 开, 方向, 指
    unless: <stop>

  - name: guide-back
    plain: |
      洞里|矿洞 + 迷路|出不去
    strong: |
      原路返回|原路回去|来时的路|按原路|沿原路|带我出洞|带我出去|带我出矿洞
    with: <lead>, 回, 走, 迷路, 矿洞, 洞里
    unless: <stop>

  - name: guide-spawn
    plain: |
      导航|带路|指路|箭头|怎么走|咋走 + 出生点|世界出生点
    with: 去, 回, 往

  - name: guide-stop
    plain: |
      <stop> + 箭头|导航|带路|指路|引导|指引|指了|带了|导了
      认识路|知道路|知道怎么走|我到了|到地方了
    with: <stop>, 认识, 到了, 找到, 自己, 走, {place}
    not-after: <dont>

  - name: locate
    exact: |
      {place}
    strong: |
      {place} + <where>|坐标|位置|多远|距离|方向|远不远|远吗|多少格|几格|方位
    with: <where>, 离, 距离, 方向, 多少, 坐标, 存, 记, 标, 这, 这里, 远
    unless: <remove>

  - name: save-home
    plain: |
      <spot> + 是|设为|设成|当|当作|当成|作为|定为|记成|记为|存为|存成|改成 [我] 家|新家|基地
      设置|设|设个|安|保存|标记|更新|改 家|新家|基地
      家 + 设在|定在|搬到|改到|安在 <spot>
    strong: |
      <spot> 就是 [我] 家|新家|基地
      设成|设为|当成|记成|存成 家|基地
    with: <spot>, 以后, 就是, 设, 住
    unless: <asking>, 指令, 命令, 是不是, 是我家吗, 是我的家吗, 是家吗, 是基地吗, 是我基地吗, 不是
    not-after: <dont>

  - name: save-place
    plain: |
      <save> + <spot> + <as> + {text}
      <save> 为|成|作 + {text}
      <spot> [就] 叫|叫做|命名为|取名|起名|取名叫|起名叫 + {text}
      保存|标记|记录|添加|新建|存|标|记 位置|坐标|地点|路标|路径点|点|这里|当前位置 + {text}
    with: <as>, <spot>, <save>, 一下, 下, 个
    unless: <asking>, <remove>
    not-after: <dont>

  - name: rename-place
    plain: |
      {place} 改名为|改名叫|改名成|重命名为|重命名成|改叫 + {text}
    unless: <asking>

  - name: forget-place
    plain: |
      <remove> + {place}
    with: <spot>, <remove>, 标记, 记录, 存的, 记的, 拆
    unless: <asking>, 别, 导航
    not-after: <dont>

  - name: places
    exact: |
      地点|路标|路径点|标记|坐标点|标记点
    plain: |
      存|保存|记|记录|标记|标|收藏 + <list> + 点|地点|地方|位置|坐标|路标|路径点
      地点|路标|路径点|标记点|坐标点|标记 + <list>
      存的|保存的|记的|记录的|标记的|存过的|记过的|标过的 点|地点|地方|位置|坐标
    with: <list>, 存, 保存, 过, 之前, 出来

  - name: goal-mine
    plain: |
      <goal> + <mining>
      去|准备|要去|打算 <mining>
    strong: |
      <mining> + 带 <what>
      <mining> + 准备|清单|物资|检查|带齐|装备
    with: <mining>, <goal>, 准备, 去, 带, 设, 定, 需要
    not-after: <dont>

  - name: goal
    plain: |
      攒|肝|凑 {item}
    strong: |
      <goal> + {item}
    with: <goal>, <make>, <get>, <recipe>, 设, 定, 设置, 设为, 设成, 为, 改成, 换成, 新, 立, 进度, 小, 记
    unless: <remove>, 放弃, 还差
    not-after: <dont>

  - name: goal-clear
    plain: |
      <goal> + <remove>|放弃|不做了|算了|停止|别|关
    with: <goal>, <remove>, 不肝了, 不做了, 算了, {item}
    unless: <asking>
    not-after: <dont>

  - name: goal-status
    exact: |
      目标|进度|任务
    plain: |
      <goal> + 进度|<what>|完成|差|缺|<how>
      还差|还缺 <what>|<many>
    with: <goal>, 进度, 材料, 完成, 多少, 之前, 定, 设, 离

  - name: cancel-reminder
    plain: |
      <remove>|关|关掉|停 + <reminder> + {number}
      <remove>|关|关掉|停 + <reminder> + {text?}
    with: <remove>, 那个, 的, 了, 把, 第, 个, 条, 刚才, 我, 帮我, 刚, 定, 设, 这个, 掉, 之前, {when}
    unless: <asking>
    not-after: <dont>

  - name: reminders
    plain: |
      <reminder> + <list>|还有多久|还剩|多久|几分钟|什么时候响
      我的 <reminder>
    with: <list>, 定, 设, 设置, 响, 剩, 过

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: <remind>, 我, 后, 以后, 之后, 过, 一下, 下, 个, 的, 定, 设, 设置, 帮我, 给我, 记得, 一个, 再, 你, 一声, 了, 到
    unless: <remove>, 多久, 还剩, 还有多久, 设了吗, 定了吗, 提前, 日出前, 日落前, 天黑前, 天亮前, 日出后, 日落后, 天黑后, 天亮后
    not-after: <dont>, <stop>, <asking>

  - name: remind-sunset
    plain: |
      <remind> + <dusk> + {text?}
    with: &at-a-time <remind>, 我, 了, 的时候, 时, 前, 之前, 后, 快, 到, 等, 一下, 下, 记得, 就, 你, 帮我, 一声, 要
    unless: <remove>, 多久, 吗, {when}
    not-after: <dont>, <stop>

  - name: remind-sunrise
    plain: |
      <remind> + <dawn> + {text?}
    with: *at-a-time
    unless: <remove>, 多久, 吗, {when}
    not-after: <dont>, <stop>

  - name: forget-note
    plain: |
      <remove> + 笔记|备忘|便签|备忘录 + {number}
      <remove> + 笔记|备忘|便签|备忘录 + {text?}
    with: <remove>, 那个, 那条, 的, 了, 把, 第, 个, 条, 我, 帮我
    unless: <asking>
    not-after: <dont>

  - name: notes
    exact: |
      笔记|备忘|备忘录|便签|记事本
    plain: |
      笔记|备忘|备忘录|便签|记事本 + <list>|写了|记了
      记了|记过|记的|写了|记下了 + <what>|念|读
    with: <list>, 之前, 让你, 事, 内容

  - name: note
    plain: |
      记一下|记下|记住|记着|备忘|记个笔记|记笔记|笔记|帮我记|记一笔|记录一下|写下|备注|记个事|记下来|写个备忘|记一条|记个备忘|备忘录|帮我记着|帮我记住|帮我记一下|帮我记下 + {text}
    with: 一下, 下, 来
    unless: <asking>, <remove>, 翻, 看, 查, 想换, 我的, 之前

  - name: quiet
    exact: |
      安静|闭嘴|静音|勿扰|嘘|住嘴|消停
    plain: |
      <stop>|少|不许 + <tips>
      安静|闭嘴|静音|勿扰|免打扰|消停|住嘴
      别|不要 [老|再|一直] <tips>
      太吵|好吵|好烦|太烦|吵死|烦死|话太多|话真多|话好多
    with: <tips>, <stop>, 会, 会儿, 一会, 模式, 开, 开启, 老, 一直, 主动
    unless: 取消静音, 解除, 取消勿扰, 取消安静, 不要关, 不用关, 别关, 不要停, 别停
    not-after: <dont>

  - name: resume
    plain: |
      <tips> + 打开|开启|恢复|继续|开|开回来|重新
      可以|能 说话
      取消|解除|关闭|关掉|退出 静音|勿扰|安静|免打扰|禁言
    with: <tips>, 重新, 打开, 回来, 模式, 继续, 小, 开
    unless: 别, 不要

  - name: balance
    exact: |
      <money>
    plain: |
      <money> + 我|剩|余额|查|看 + <many>|剩|我的|查|看
      我|剩|还有|账上|卡里 + <many> <money>
      余额|存款
    with: <money>, <many>, <bag>, 剩, 账户, 账上, 多少钱
    unless: 赚, 挣, 卖, 转, 值

  - name: command
    exact: |
      {command}
    plain: |
      {command} + <command>|<use>
      {command} + <how> 写|打|输
      有|有没有|能|能用|支持 {command}
    with: <command>, 用, 服务器, 服, 这服

  - name: command
    command: pay
    plain: |
      转账|转钱|打钱|付钱|给钱|汇款
    with: &to-a-player <command>, 别人, 朋友, 玩家, 人, 他, 用, 打, 输

  - name: command
    command: msg
    plain: |
      私聊|私信|悄悄话|密聊
    with: *to-a-player

  - name: command
    command: tpa
    plain: |
      <teleport> + 别人|朋友|玩家 + <how>|<command>
    with: <command>, 那, 那里, 身边, 旁边, 那边

  - name: command
    command: tpaccept
    plain: |
      接受|同意 + <teleport>|tpa
    with: <command>, 请求, 别人, 朋友

  - name: command
    command: rtp
    plain: |
      随机 <teleport>
    with: <command>

  - name: command
    command: kit
    plain: |
      新手礼包|礼包|新手包|新手装备
    with: <command>, 领, 领取, 拿

  - name: command
    command: sethome
    plain: |
      <how>|<command> + 设置|设 家
    with: <command>

  - name: commands
    exact: |
      指令|命令
    plain: |
      指令|命令 + <list>|大全
    with: <list>, 服务器, 服, 这服, 用, 常用, 可用

  - name: erase
    plain: |
      删除|清除|删掉|清空 + 我的数据|我的所有数据|我的资料
    unless: 别, 不要, <asking>

  - name: help
    exact: |
      帮助|菜单|功能|help
    plain: |
      你|熊猫 + 会|能|可以|都会|都能 干啥|干嘛|干什么|做什么|做啥|<what>|帮我什么|帮我啥|帮我做什么|帮我干啥|回答什么
      你|熊猫 + 是谁|是啥|是什么|机器人|真人|ai|人工智能|是干嘛的|是干啥的|干什么的
      你|熊猫|机器人|助手 + 功能|<use>
      能问|可以问 [你] <what>
    with: <use>, 功能, 谁, 问题, 事, 助手, 机器人

  - name: hello
    exact: |
      你好|您好|在吗|在不在|哈喽|嗨|早上好|晚上好

  - name: thanks
    exact: |
      谢谢|谢了|谢啦|多谢|感谢
