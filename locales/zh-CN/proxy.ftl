## Connecting

login-backend-down = 暂时连不上服务器，请稍后再试。
login-fall-back = 服务器刚刚下线，通往它的路由已失效（outdated），请稍后再试。
login-backend-online = 代理后面的服务器开启了正版验证，代理无法为你登录。请告知服主。
login-wrong-secret = 服务器拒绝了代理的转发密钥。请告知服主。
login-mismatch = 服务器与代理的转发设置不一致，服务器会认不出你。请告知服主：解决办法在代理的日志里。
login-too-old = 此服务器需要 Minecraft 1.13 或更高版本。
login-unverified = 无法验证你的用户名。请重启游戏和启动器后再试。
login-auth-down = 连不上身份验证服务器，请稍后再试。
login-malformed = 无法读取客户端的登录数据：{ $reason }。
login-too-slow = 登录耗时过长，请重试。
login-too-many = 来自你这个地址的连接过多。
login-too-often = 来自你这个地址的登录过于频繁，请等一分钟。
connection-lost = 与服务器的连接已断开，请稍后再试。
sent-too-much = 你的客户端发送的数据超出了服务器的限制。
list-down = 离线
list-down-reason = 服务器暂时不可用，请稍后再试。

## Running the proxy

stopping = 服务器的代理正在关闭，请稍后再试。
stopping-in = 代理即将关闭，{ $seconds } 秒后你将断开连接，请先到安全的地方。
admin-refused = 你没有使用 /pandaadmin 的权限。
admin-usage = 用法：/pandaadmin reload、/pandaadmin status 或 /pandaadmin forget 玩家。
admin-forget-proposal = 要永久删除我保存的关于 { $player } 的全部数据吗？
admin-forgot = 我保存的关于 { $player } 的数据已全部删除。
admin-forgot-stranger = 我不记得见过 { $player }，请检查拼写和大小写。该玩家名下如有数据，均已删除。
admin-forget-needs-uuid = { $player } 不在线，而我不保存玩家名。请提供其 UUID，可在服务器的 usercache.json 中找到。
admin-forget-failed = 没能删除 { $player } 的数据，请稍后再试。
admin-reloaded = 新设置已生效。
admin-needs-restart = 新设置已生效，但以下各项需要重启：{ $keys }
admin-not-reloaded = 仍在使用原有设置：{ $reason }
admin-status =
    panda-proxy { $version }，已运行 { $minutes } 分钟。在线玩家：{ $players }。
    后端：{ $backend }。存储：{ $store }。
    { $model }
admin-server = 服务器 { $server }：{ $state }。在线玩家：{ $players }。
admin-world = 你所在的世界是 { $world } ，使用 { $server } 的设置。
admin-up = 正常
admin-down = 无响应
admin-tokens = 今日 token 用量：{ $used }，上限：{ $budget }。
admin-no-limit = 不限
admin-login-failed = 最近一次登录失败：{ $cause }。
admin-model-failed = 模型最近一次调用在 { $minutes } 分钟前失败：{ $cause }。
admin-log-dropped = 因无人读取而丢弃的日志行数：{ $lines }。
