## Connecting

login-backend-down = 今はサーバーに接続できません。少ししてからもう一度お試しください。
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = サーバーが停止したばかりで、経路が古く（outdated）なっています。少ししてからもう一度お試しください。
login-backend-online = このプロキシの先のサーバーがオンラインモードのため、プロキシからログインできません。オーナーに伝えてください。
login-wrong-secret = サーバーがこのプロキシの転送シークレットを拒否しました。オーナーに伝えてください。
login-mismatch = サーバーとプロキシの転送設定が合っていないため、サーバーがあなたを識別できません。オーナーに伝えてください。直し方はプロキシのログにあります。
login-too-old = このサーバーには Minecraft 1.13 以降が必要です。
login-unverified = ユーザー名を確認できませんでした。ゲームとランチャーを再起動して、もう一度お試しください。
login-auth-down = 認証サーバーに接続できませんでした。あとでもう一度お試しください。
login-malformed = クライアントのログイン情報を読み取れませんでした：{ $reason }。
login-too-slow = ログインに時間がかかりすぎました。もう一度お試しください。
login-too-many = あなたのアドレスから接続しているプレイヤーが多すぎます。
login-too-often = あなたのアドレスからのログインが多すぎます。1分ほどお待ちください。
connection-lost = サーバーとの接続が切れました。少ししてからもう一度お試しください。
sent-too-much = クライアントが、このサーバーの上限を超えるデータを送信しました。
list-down = オフライン
list-down-reason = サーバーは現在停止中です。少ししてからもう一度お試しください。

## Running the proxy

stopping = このサーバーのプロキシは終了処理中です。少ししてからもう一度お試しください。
stopping-in = プロキシを終了します。{ $seconds }秒後に切断されるので、安全な場所に移動してください。
admin-refused = /pandaadmin を使う権限がありません。
admin-usage = 使い方：/pandaadmin reload、/pandaadmin status、/pandaadmin forget プレイヤー。
admin-forget-proposal = { $player } について保存しているデータを、すべて完全に消去しますか？
admin-forgot = { $player } について保存していたデータをすべて消去しました。
admin-forgot-stranger = { $player } には会った覚えがありません。つづりと大文字・小文字を確認してください。保存データがあれば消去済みです。
admin-forget-needs-uuid = { $player } はオンラインではなく、わたしは名前を保存していません。サーバーの usercache.json にある UUID を指定してください。
admin-forget-failed = { $player } のデータを消去できませんでした。あとでもう一度お試しください。
admin-reloaded = 新しい設定を適用しました。
admin-needs-restart = 新しい設定を適用しました。ただし、次の項目には再起動が必要です：{ $keys }
admin-not-reloaded = 以前の設定のままです：{ $reason }
admin-status =
    panda-proxy { $version }、稼働{ $minutes }分。プレイヤー：{ $players }。
    バックエンド：{ $backend }。保存先：{ $store }。
    { $model }
admin-server = サーバー { $server }：{ $state }。プレイヤー：{ $players }。
admin-world = 現在のワールドは { $world } で、{ $server } の設定が使われています。
admin-up = 稼働中
admin-down = 応答なし
admin-tokens = 今日のトークン：{ $used } / { $budget }。
admin-no-limit = 上限なし
admin-login-failed = 直近のログインは失敗しました。原因：{ $cause }。
admin-model-failed = モデルの直近の応答は{ $minutes }分前に失敗しました：{ $cause }。
admin-log-dropped = 読み取られずに破棄されたログの行数：{ $lines }。
