# The sentences that Panda understands with no model. docs/understanding.md describes the format.

articles: の, を, は, が, って, <my>
courtesies: ください, お願い, お願いします, ありがとう
fillers: パンダ, ねえ, 私, 僕, 俺, です, ですか, か, っけ, だっけ, だ, ね, よ, 教えて, 知りたい, 今

lists:
  my: 私の, 僕の, 俺の, 自分の
  how: どうやって, どう, どうすれば, どうしたら
  make: 作る, 作れる, 作れます, 作ります, 作れば, 作ればいい, つくる, クラフトする, クラフトできる
  craft: 作りたい, クラフトしたい
  recipe: 作り方, つくりかた, つくり方, レシピ, 材料, クラフト方法
  need: に必要なもの, に必要な材料, 作るには, 作るのに何が必要, には何が必要
  what-is: とは, って何, ってなに, について
  obtain: 入手方法, どこで手に入る, どこで取れる, どこで採れる, どこで見つかる, 見つけ方, 集め方
  where: どこ, どこに, どこで, どこにある, どこにあります, 何処
  stored: しまった, しまいました, 入れた, 置いた, 保管した
  which-chest: どのチェスト, どのチェストに, どの樽
  died: 死んだ, 死にました, しんだ, 死亡した
  why: なんで, なぜ, どうして, いつ
  last-death: 死んだ場所, 死亡地点, 死亡場所, 死因
  deaths: 死亡履歴, 死亡記録, 死亡一覧
  lead: >-
    案内, 案内して, 連れて行って, 連れてって, ナビして, 帰りたい, 行きたい, 戻りたい, 行き方, 帰り方, 道を教えて
  to: に, へ, まで, への, までの
  remains: 死んだ場所, 死んだところ, 死亡地点, 死亡場所
  stop-guiding: 案内をやめて, 案内やめて, 案内を止めて, 案内終了, ナビを止めて, 着いた
  far: 座標, 距離, どっち, 方角, どのくらい遠い
  save: 保存, 保存して, 登録, 登録して, 覚えて, 記録して, 設定して
  spot: ここ, ここを, この場所, この場所を, 現在地, 現在地を
  as: として, という名前で, の名前で
  home: 家, 自宅, ホーム
  this-is-home: ここが家, ここが私の家, ここを家にして, ここを家にする, ここを家に設定して
  places: 保存した場所, 登録した場所, 場所一覧, 場所の一覧, 地点一覧, 場所リスト
  quiet: >-
    静かにして, 黙って, うるさい, ヒントを止めて, ヒントをオフ, ヒントをオフにして, ヒントオフ,
    ヒントはいらない, ヒントいらない
  resume: また話して, ヒントを再開, ヒントを再開して, ヒントをオン, ヒントをオンにして, ヒントオン
  help-word: ヘルプ, 使い方
  help: 何ができる, 何ができます, なにができる, できること
  remind: 知らせて, リマインド, リマインドして, 思い出させて, タイマー
  show: 見せて, 表示, 表示して, 一覧, 全部

intents:
  - name: recipe
    exact: |
      {made}
    plain: |
      <how> + <make> + {item}
      <craft> + {item}
      <recipe> + {item}
      <need> + {made}
    with: <how>, <make>, <recipe>, <need>, 何, なに, 見せて

  - name: find
    plain: |
      <where> + <my> {item}
      <where> + <stored> + {item}
      <which-chest> + {item}
    with: <where>, <stored>, ある, あります, 入ってる, 入っている

  - name: about
    exact: |
      {thing}
    plain: |
      {thing} <what-is>
      <obtain> + {thing}
    unless: <my>

  - name: deaths
    plain: |
      <deaths>
    with: <show>

  - name: death
    plain: |
      <where>|<why> + <died>
      <last-death>
    with: <where>, さっき, 最後に, 座標

  - name: guide-death
    plain: |
      <lead> + <remains>
    with: <to>

  - name: guide
    plain: |
      <lead> + {place}
    with: <to>

  - name: guide-stop
    plain: |
      <stop-guiding>

  - name: locate
    exact: |
      {place}
    plain: |
      <where>|<far> + {place}
    with: <where>, <far>, まで, 場所

  - name: save-home
    plain: |
      <spot> + <home> <as> <save>
      <home> <as> <save>
      <this-is-home>
    with: <spot>
    unless: '{number}'

  - name: save-place
    plain: |
      <spot> + <as> <save> + {text?}

  - name: places
    plain: |
      <places>
    with: <show>

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: 後, 後に, たったら, 経ったら, を, と, って, の
    unless: ごと, 毎, おき, 前, キャンセル, 止めて, 消して, 削除, ないで

  - name: quiet
    plain: |
      <quiet>

  - name: resume
    plain: |
      <resume>

  - name: help
    exact: |
      <help-word>
    plain: |
      <help>
