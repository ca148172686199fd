## Connecting

login-backend-down = O servidor está inacessível agora. Tente de novo daqui a pouco.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = O servidor acabou de cair, então a rota até ele está desatualizada (outdated). Tente de novo daqui a pouco.
login-backend-online = O servidor por trás deste proxy está em modo online, então o proxy não consegue conectar você. Avise o dono.
login-wrong-secret = O servidor recusou o segredo de encaminhamento deste proxy. Avise o dono.
login-mismatch = O servidor e o proxy divergem quanto ao encaminhamento, então o servidor não reconheceria você. Avise o dono: a solução está no log do proxy.
login-too-old = Este servidor exige o Minecraft 1.13 ou mais recente.
login-unverified = Não foi possível verificar seu nome de usuário. Reinicie o jogo e o launcher e tente de novo.
login-auth-down = Não foi possível acessar os servidores de autenticação. Tente de novo mais tarde.
login-malformed = Não foi possível ler o login do seu cliente: { $reason }.
login-too-slow = O login demorou demais. Tente de novo.
login-too-many = Há jogadores demais conectados do seu endereço.
login-too-often = Houve logins demais vindos do seu endereço. Espere um minuto.
connection-lost = A conexão com o servidor caiu. Tente de novo daqui a pouco.
sent-too-much = Seu cliente enviou mais dados do que este servidor permite.
list-down = Offline
list-down-reason = O servidor está fora do ar agora. Tente de novo daqui a pouco.

## Running the proxy

stopping = O proxy deste servidor está desligando. Tente de novo daqui a pouco.
stopping-in = O proxy está desligando. Sua conexão será encerrada em { $seconds } s, então vá para um lugar seguro.
admin-refused = Você não tem permissão para usar /pandaadmin.
admin-usage = Use /pandaadmin reload, /pandaadmin status ou /pandaadmin forget JOGADOR.
admin-forget-proposal = Apagar para sempre tudo o que guardo sobre { $player }?
admin-forgot = Apaguei tudo o que eu guardava sobre { $player }.
admin-forgot-stranger = Não me lembro de ter visto { $player }, então confira a grafia e as maiúsculas. Se havia algo guardado, foi apagado.
admin-forget-needs-uuid = { $player } não está online, e eu não guardo nomes. Informe o UUID, que está no usercache.json do servidor.
admin-forget-failed = Não consegui apagar os dados de { $player }. Tente de novo mais tarde.
admin-reloaded = As novas configurações estão em uso.
admin-needs-restart = As novas configurações estão em uso, menos estas, que exigem reiniciar: { $keys }
admin-not-reloaded = As configurações antigas continuam em uso: { $reason }
admin-status =
    panda-proxy { $version }, no ar há { $minutes } min. Jogadores: { $players }.
    Servidor: { $backend }. Armazenamento: { $store }.
    { $model }
admin-server = Servidor { $server }: { $state }. Jogadores: { $players }.
admin-world = Você está no mundo { $world } com as configurações de { $server }.
admin-up = no ar
admin-down = não responde
admin-tokens = Tokens hoje: { $used } (limite: { $budget }).
admin-no-limit = nenhum
admin-login-failed = O último login falhou: { $cause }.
admin-model-failed = O último turno do modelo falhou há { $minutes } min: { $cause }.
admin-log-dropped = Linhas de log descartadas porque nada as leu: { $lines }.
