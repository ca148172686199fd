## Connecting

login-backend-down = 目前連不上伺服器，請稍後再試。
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = 伺服器剛剛離線，通往它的路由已過時（outdated）。請稍後再試。
login-backend-online = 這個代理後方的伺服器開著線上模式，所以代理無法讓你登入。請告訴服主。
login-wrong-secret = 伺服器拒絕了這個代理的轉送金鑰。請告訴服主。
login-mismatch = 伺服器和代理的轉送設定不一致，伺服器會認不出你。請告訴服主：代理的記錄檔裡有解決方法。
login-too-old = 這個伺服器需要 Minecraft 1.13 或更新的版本。
login-unverified = 無法驗證你的使用者名稱。請重新啟動遊戲和啟動器後再試。
login-auth-down = 連不上驗證伺服器，請稍後再試。
login-malformed = 無法讀取你的用戶端的登入資料：{ $reason }。
login-too-slow = 登入花了太久，請再試一次。
login-too-many = 從你的位址連線的玩家太多了。
login-too-often = 從你的位址登入的次數太多了，請等一分鐘。
connection-lost = 與伺服器的連線中斷了，請稍後再試。
sent-too-much = 你的用戶端傳送的資料超過這個伺服器的上限。
list-down = 離線
list-down-reason = 伺服器目前離線，請稍後再試。

## Running the proxy

stopping = 這個伺服器的代理正在關閉，請稍後再試。
stopping-in = 代理即將關閉。你會在 { $seconds } 秒後斷線，請先找個安全的地方。
admin-refused = 你沒有使用 /pandaadmin 的權限。
admin-usage = 用法：/pandaadmin reload、/pandaadmin status 或 /pandaadmin forget 玩家。
admin-forget-proposal = 要永久清除我存的所有關於 { $player } 的資料嗎？
admin-forgot = 我已清除所有關於 { $player } 的資料。
admin-forgot-stranger = 我不記得見過 { $player }，請檢查拼字和大小寫。如果存有這位玩家的資料，都已清除。
admin-forget-needs-uuid = { $player } 不在線上，而我不會儲存名稱。請提供 UUID，可以在伺服器的 usercache.json 裡找到。
admin-forget-failed = 沒能清除 { $player } 的資料，請稍後再試。
admin-reloaded = 已套用新設定。
admin-needs-restart = 已套用新設定，但這些需要重新啟動才會生效：{ $keys }
admin-not-reloaded = 仍在使用舊設定：{ $reason }
admin-status =
    panda-proxy { $version }，已執行 { $minutes } 分鐘。玩家：{ $players }。
    後端：{ $backend }。資料庫：{ $store }。
    { $model }
admin-server = 伺服器 { $server }：{ $state }。線上玩家：{ $players }。
admin-world = 你所在的世界是 { $world } ，使用 { $server } 的設定。
admin-up = 正常
admin-down = 沒有回應
admin-tokens = 今日 token 用量：{ $used } / { $budget }。
admin-no-limit = 無上限
admin-login-failed = 上次登入失敗，原因：{ $cause }。
admin-model-failed = 模型上一輪在 { $minutes } 分鐘前失敗：{ $cause }。
admin-log-dropped = 因為沒被讀取而捨棄的記錄行數：{ $lines }。
