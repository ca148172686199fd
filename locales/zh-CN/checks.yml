# ../en/checks.yml explains each list.
words:
  step-joiners: [然后再, 然后, 再, 接着, 之后, 并且, 并, 和, 顺便]

  command-words: [命令, 指令, 传送, 执行]
  claims: [已执行, 已经执行, 已运行, 已经运行, 已发送, 已经发送, 已发出, 已使用, 已输入, 我执行了, 我运行了,
    我发送了, 我输入了, 我使用了, 正在执行, 正在发送, 执行完毕, 执行完成, 已传送, 已经传送, 正在传送, 已被传送,
    已经被传送, 我传送了, 已向]
  agents: []
  deeds: [已]
  means-words: [（/, 通过 /, 通过/]
  advice-words: [可以, 请, 建议, 提议, 试试]
  claim-openings: [执行了, 运行了, 发送了]
  claim-openings-if-now: []
  claim-endings: []
  claim-fillers: [成功, 刚刚, 刚才, 为你, 帮你, 给你, 替你, 将你, 把你, 为您, 帮您, 将您, 把您, 没问题, 好的]
  conditions: [如果, 假如, 要是, 一旦, 是否, 确认后, 只要]
  recollections: []
  negations: [没, 不, 未, 无法, 缺]

  food-nouns: [饥饿值, 饥饿度, 饱食度, 饱食值, 饱腹度, 食物值, 饥饿条]
  health-nouns: [生命值, 生命, 血量, 血]
  height-nouns: [高度]
  durability-nouns: [耐久, 耐久度]
  scale-nouns: [满值, 上限]
  heart-units: [颗心, 心]
  distance-units: [格, 米, 个方块, 方块]
  minute-units: [分钟]
  use-units: [次]
  counters: [点, 格, 滴]
  portions: [个, 块, 根, 把, 支, 份, 条, 片, 颗, 只, 张]
  out-of-words: []
  about-words: [约, 大约, 大概, 将近, 差不多, 近]
  over-words: [超过, 至少]
  under-words: [不到, 低于, 少于, 不足]
  about-endings: [左右, 上下, 来]
  over-endings: [多, 余]
  carrying-words: [有, 只有, 你的, 身上, 背包里, 包里, 带着, 带了]
  using-words: [吃, 用, 喝, 放, 装备]
  lacking-words: [没有, 没带, 没]
  wanting-words: [需要, 带上, 带好, 带够, 找, 做, 合成, 制作, 买, 准备, 补, 缺, 差, 不够, 睡]
  clause-joiners: [但, 所以, 然后]
  clause-marks: [，, ；, 。, ！]
  idioms: [十分, 千万, 万一, 百分, 再三, 三思, 四处, 四周, 零食, 两手, 东西, 指南, 出门, 门口, 起床, 上床, 钻进,
    小心, 当心, 担心, 放心, 一下, 一点, 一些, 一定, 一起, 一直, 只剩, 只要, 附近]

  bearing-north: [北]
  bearing-north-east: [东北]
  bearing-east: [东]
  bearing-south-east: [东南]
  bearing-south: [南]
  bearing-south-west: [西南]
  bearing-west: [西]
  bearing-north-west: [西北]
  bearing-above: [上方, 头顶]
  bearing-below: [下方, 脚下]

values:
  weak-numbers: { 一: 1, 半: 0.5 }
