# ../en/vocabulary.yml explains each list. These words are added to the shared ones.
words:
  agree: [はい, うん, ええ, お願い, お願いします, おねがい, はい お願いします, 実行, 実行して, やって, 了解,
    オッケー, おけ, 承認]
  decline: [いいえ, いや, ううん, やめて, やめる, やめとく, キャンセル, だめ, ダメ, いらない, 結構です, 中止]
  be-quiet: [静かにして, 黙って, だまって, 邪魔しないで, 話しかけないで]
  talk-again: [また話していいよ, もう話していいよ]
  where-did-i-die: [どこで死んだ, どこで死んだの]
  agreement-words: [はい, うん, ええ, お願い, お願いします, おねがい, おねがいします, 実行, 実行して, やって,
    了解, オッケー, もちろん, どうぞ, 頼む]
  agreement-fillers: [ください, です, じゃあ, それで, ありがとう]
  question-tags: [はいはい]
  question-endings: [ですか, ますか, ませんか, でしょうか, ましょうか, かな]
  home-words: [家, 自宅, 拠点, ホーム, おうち]
  after-a-time: [後, 後に]
  sunset-names: [日没, 日の入り]
  sunrise-names: [日の出, 夜明け]
  other-time-units: [秒, 時, 週間, か月, ヶ月]
  and-a-half: [半]

values:
  time-units: { 分: 1, 分間: 1, 時間: 60, 日: 1440, 日間: 1440 }
  number-words: { ひとつ: 1, 一つ: 1, 一個: 1, 一本: 1, ふたつ: 2, みっつ: 3 }
