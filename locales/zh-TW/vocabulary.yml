# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  agree: [執行吧, 執行, 確認, 確定, 沒問題, 好 執行吧, 好的 執行吧, 好的執行吧, 可以 執行吧, 行 執行吧,
    確認執行, 好喔, 對]
  decline: [別執行, 不要了, 先不要]
  be-quiet: [別打擾我, 不要打擾我, 別打擾, 請勿打擾, 別提醒我, 別提醒我了, 安靜]
  talk-again: [可以繼續提醒我了, 你可以繼續提醒我了, 繼續提醒我, 恢復提醒]
  where-did-i-die: [我死在哪裡, 我死在哪裡了, 我死在哪兒, 我死在哪兒了, 我在哪裡死的]
  agreement-words: [對, 確認, 確定, 執行, 沒問題, 當然, 來吧, 就這樣]
  agreement-fillers: [請, 現在, 謝謝, 喔, 囉]
  question-tags: [對吧]
  question-endings: [嗎]
  home-words: [家裡]
  stack-words: [組]
  and-a-half: [個半]
  after-a-time: [以後, 之後, 後]
  other-time-units: [點, 個星期, 個月]

values:
  time-units: { 分鐘: 1, 個小時: 60, 小時: 60, 個鐘頭: 60 }
  time-spans: { 一刻鐘: 15, 半小時: 30, 半個小時: 30, 半個鐘頭: 30, 半個鐘: 30, 一個半小時: 90 }
  numerals: { 兩: 2 }
