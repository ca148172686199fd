# ../en/vocabulary.yml explains each list.
words:
  false-friends: []

  agree: [执行吧, 执行, 确认, 是, 是的, 好, 好的, 好啊, 好吧, 可以, 行, 确定, 没问题,
    好 执行吧, 好的 执行吧, 好的执行吧, 可以 执行吧, 行 执行吧, 确认执行, 同意]
  decline: [取消, 算了, 不要, 不用了, 别执行, 不, 不用, 不了]
  be-quiet: [别打扰我, 不要打扰我, 别打扰, 请勿打扰, 别提醒我, 别提醒我了, 安静]
  talk-again: [可以提醒我了, 你可以提醒我了, 可以继续提醒我了, 你可以继续提醒我了, 可以再提醒我了,
    你可以再提醒我了, 继续提醒我, 恢复提醒]
  where-did-i-die: [我死在哪, 我死在哪了, 我死在哪里, 我死在哪里了, 我死在哪儿, 我死在哪儿了, 我在哪死的,
    我在哪里死的, 我死哪了]
  guide-me: []
  recipe-for: []
  politeness: []

  agreement-words: [好, 可以, 行, 是, 对, 嗯, 确认, 确定, 同意, 执行, 没问题, 当然, 去吧, 来吧, 走吧, 就这样]
  agreement-fillers: [的, 吧, 啊, 呀, 啦, 请, 那, 就, 我, 现在, 谢谢]
  question-tags: [是吧, 对吧]
  question-endings: [吗]
  not-numbers: [一]

  note-requests: []

  home-names: [家]
  renaming-words: [为, 改为, 改成]
  position-words: [在, 坐标]
  mining-names: [挖矿]
  hand-names: [手上, 手里, 这个]
  target-names: [那个, 准星]
  home-words: [家, 基地, 老家, 家里]
  effect-words: [效果]
  plural-endings: []
  plural-forms: []
  stack-words: [组]

  potion-words: [药水, 药, 的]
  splash-words: [喷溅型, 喷溅]
  lingering-words: [滞留型, 滞留]
  longer-words: [延长版, 延长, 长效]
  stronger-words: [增强版, 增强, 强效, 二级]
  potion-awkward: [粗制的, 粗制]
  potion-healing: [治疗, 瞬间治疗]
  potion-fire_resistance: [抗火, 防火, 抗火药, 防火药]
  potion-strength: [力量]
  potion-swiftness: [迅捷, 速度]
  potion-night_vision: [夜视]
  potion-water_breathing: [水肺, 水下呼吸]
  potion-regeneration: [再生, 生命恢复]
  potion-weakness: [虚弱]
  potion-invisibility: [隐身]
  potion-slow_falling: [缓降]
  potion-leaping: [跳跃, 跳跃提升]
  potion-poison: [剧毒, 中毒]
  potion-harming: [伤害, 瞬间伤害]
  potion-slowness: [迟缓, 缓慢]
  potion-turtle_master: [神龟]
  potion-wind_charged: [蓄风]
  potion-weaving: [盘丝]
  potion-oozing: [渗浆]
  potion-infested: [虫蚀, 寄生]

  remind-whom: []
  before-a-time: []
  between-spans: []
  before-a-unit: []
  and-a-half: [个半, 半]
  offsets: []
  after-a-time: [以后, 之后, 后]
  before-a-reminder: []
  sunset-names: [日落, 天黑]
  sunrise-names: [日出, 天亮]
  other-time-units: [秒, 点, 周, 个星期, 个月, 年]

  # Traditional forms too, since their readers get this language.
  balance-labels: [余额, 金币, 金钱, 金钱余额, 现金, 餘額, 金幣, 金錢, 金錢餘額, 現金]
  currency-names: [金币, 金幣, 元, 块, 塊]

  stop-words: [的, 了, 吗, 呢, 吧, 啊, 是, 在, 我, 你, 有, 和, 么, 什, 怎]
  topic-rules: [规则, 规定, 规矩, 服规, 规, 封, 允许, 禁止, 违规, 封号, 封禁, 被封, 外挂, 开挂, 作弊, 透视, 矿透, 偷东西, 刷屏]
  topic-claims: [领地, 圈地, 地皮, 保护, 权限, 上锁]
  topic-pvp: [pvp, pk, 竞技场, 决斗, 打人, 打架]
  topic-trade: [商店, 市场, 赚钱, 挣钱, 搞钱, 卖钱, 开店, 出售, 卖, 买, 经济, 拍卖, 摆摊]
  topic-voting: [投票]
  topic-ranks: [称号, 头衔, 晋升, 会员, 权限组]
  topic-staff: [举报, 申诉, 管理, 管理员, 联系, 客服, 群号, 加群, dc]
  topic-restarts: [重启, 重置, 维护, 清档, 删档, 关服]
  topic-events: [活动, 比赛]

values:
  time-units: { 分钟: 1, 个小时: 60, 小时: 60, 个钟头: 60, 天: 1440 }
  time-spans: { 一刻钟: 15, 半小时: 30, 半个小时: 30, 半个钟头: 30, 半个钟: 30, 一个半小时: 90 }
  multipliers: { 千: 1.0e3, 万: 1.0e4, 萬: 1.0e4, 百万: 1.0e6, 百萬: 1.0e6, 千万: 1.0e7, 千萬: 1.0e7,
    亿: 1.0e8, 億: 1.0e8, 万亿: 1.0e12 }
  number-words: {}
  counts: {}
  numerals: { 零: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000 }
