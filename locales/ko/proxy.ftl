## Connecting

login-backend-down = 지금은 서버에 연결할 수 없어요. 잠시 후 다시 시도해 주세요.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = 서버가 방금 꺼져서 경로가 더는 유효하지 않아요(outdated). 잠시 후 다시 시도해 주세요.
login-backend-online = 이 프록시 뒤의 서버가 온라인 모드라서 프록시가 로그인시킬 수 없어요. 운영자에게 알려 주세요.
login-wrong-secret = 서버가 이 프록시의 포워딩 비밀 키를 거부했어요. 운영자에게 알려 주세요.
login-mismatch = 서버와 프록시의 포워딩 설정이 달라서 서버가 플레이어님을 알아볼 수 없어요. 운영자에게 알려 주세요. 해결 방법은 프록시 로그에 있어요.
login-too-old = 이 서버에는 Minecraft 1.13 이상이 필요해요.
login-unverified = 사용자 이름을 확인하지 못했어요. 게임과 런처를 다시 시작한 뒤 시도해 주세요.
login-auth-down = 인증 서버에 연결하지 못했어요. 나중에 다시 시도해 주세요.
login-malformed = 클라이언트의 로그인 정보를 읽지 못했어요: { $reason }.
login-too-slow = 로그인이 너무 오래 걸렸어요. 다시 시도해 주세요.
login-too-many = 같은 주소에서 접속한 플레이어가 너무 많아요.
login-too-often = 같은 주소에서 로그인이 너무 많았어요. 1분만 기다려 주세요.
connection-lost = 서버와의 연결이 끊겼어요. 잠시 후 다시 시도해 주세요.
sent-too-much = 클라이언트가 이 서버의 허용량보다 많은 데이터를 보냈어요.
list-down = 오프라인
list-down-reason = 지금은 서버가 꺼져 있어요. 잠시 후 다시 시도해 주세요.

## Running the proxy

stopping = 이 서버의 프록시가 종료되는 중이에요. 잠시 후 다시 시도해 주세요.
stopping-in = 프록시가 종료돼요. { $seconds }초 뒤에 연결이 끊기니 안전한 곳으로 이동하세요.
admin-refused = /pandaadmin 명령어를 쓸 권한이 없어요.
admin-usage = 사용법: /pandaadmin reload, /pandaadmin status, /pandaadmin forget 플레이어.
admin-forget-proposal = { $player } 님에 대해 저장한 데이터를 모두 영구히 지울까요?
admin-forgot = { $player } 님에 대해 저장한 데이터를 모두 지웠어요.
admin-forgot-stranger = { $player } 님은 만난 기억이 없어요. 철자와 대소문자를 확인해 주세요. 저장된 데이터가 있었다면 지워졌어요.
admin-forget-needs-uuid = { $player } 님은 접속 중이 아니고, 저는 이름을 저장하지 않아요. 서버의 usercache.json 파일에 있는 UUID를 알려 주세요.
admin-forget-failed = { $player } 님의 데이터를 지우지 못했어요. 나중에 다시 시도해 주세요.
admin-reloaded = 새 설정을 적용했어요.
admin-needs-restart = 새 설정을 적용했어요. 다만 다음 항목은 다시 시작해야 해요: { $keys }
admin-not-reloaded = 아직 이전 설정을 쓰고 있어요: { $reason }
admin-status =
    panda-proxy { $version }, { $minutes }분째 실행 중. 플레이어: { $players }.
    백엔드: { $backend }. 저장소: { $store }.
    { $model }
admin-server = 서버 { $server }: { $state }. 플레이어: { $players }.
admin-world = 현재 월드: { $world } (적용된 설정: { $server })
admin-up = 정상
admin-down = 응답 없음
admin-tokens = 오늘 쓴 토큰: { $used } / { $budget }.
admin-no-limit = 제한 없음
admin-login-failed = 마지막 로그인이 실패했어요. 원인: { $cause }.
admin-model-failed = 모델의 마지막 응답이 { $minutes }분 전에 실패했어요: { $cause }.
admin-log-dropped = 읽는 곳이 없어 버려진 로그 줄 수: { $lines }.
