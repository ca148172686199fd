# ../en/checks.yml explains each list.
words:
  step-joiners: [然后再, 然后, 再, 接着, 之后, 并且, 并, 和, 顺便]

  command-words: [命令, 指令, 传送, 执行]
  claims: [已执行, 已经执行, 已运行, 已经运行, 已发送, 已经发送, 已发出, 已使用, 已输入, 我执行了, 我运行了,
    我发送了, 我输入了, 我使用了, 正在执行, 正在发送, 执行完毕, 执行完成, 已传送, 已经传送, 正在传送, 已被传送,
    已经被传送, 我传送了, 已向]
  claim-openings: [执行了, 运行了, 发送了]
  claim-openings-if-now: []
  claim-endings: []
  claim-fillers: [成功, 刚刚, 刚才, 为你, 帮你, 给你, 替你, 将你, 把你, 为您, 帮您, 将您, 把您, 没问题, 好的]
  conditions: [如果, 假如, 要是, 一旦, 是否, 确认后, 只要]
  negations: [没, 不, 未, 无法, 缺]
