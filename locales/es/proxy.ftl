## Connecting

login-backend-down = Ahora mismo no se puede conectar con el servidor. Inténtalo de nuevo en un momento.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = El servidor acaba de caerse, así que su ruta está obsoleta (outdated). Inténtalo de nuevo en un momento.
login-backend-online = El servidor detrás de este proxy está en modo online, así que el proxy no puede iniciar tu sesión. Avisa a su dueño.
login-wrong-secret = El servidor rechazó el secreto de reenvío de este proxy. Avisa a su dueño.
login-mismatch = El servidor y su proxy no coinciden en el reenvío, así que el servidor no te reconocería. Avisa a su dueño: la solución está en el registro del proxy.
login-too-old = Este servidor necesita Minecraft 1.13 o posterior.
login-unverified = No se pudo verificar tu nombre de usuario. Reinicia el juego y el launcher, y vuelve a intentarlo.
login-auth-down = No se pudo conectar con los servidores de autenticación. Inténtalo más tarde.
login-malformed = No se pudo leer el inicio de sesión de tu cliente: { $reason }.
login-too-slow = El inicio de sesión tardó demasiado. Inténtalo de nuevo.
login-too-many = Hay demasiados jugadores conectados desde tu dirección.
login-too-often = Ha habido demasiados inicios de sesión desde tu dirección. Espera un minuto.
connection-lost = Se perdió la conexión con el servidor. Inténtalo de nuevo en un momento.
sent-too-much = Tu cliente envió más datos de los que permite este servidor.
list-down = Sin conexión
list-down-reason = El servidor está caído ahora mismo. Inténtalo de nuevo en un momento.

## Running the proxy

stopping = El proxy de este servidor se está apagando. Inténtalo de nuevo en un momento.
stopping-in = El proxy se está apagando. Se te desconectará en { $seconds } s, así que ponte a salvo.
admin-refused = No tienes permiso para usar /pandaadmin.
admin-usage = Usa /pandaadmin reload, /pandaadmin status o /pandaadmin forget JUGADOR.
admin-forget-proposal = ¿Borro para siempre todo lo que guardo sobre { $player }?
admin-forgot = He borrado todo lo que guardaba sobre { $player }.
admin-forgot-stranger = No recuerdo haber visto a { $player }, así que revisa el nombre y sus mayúsculas. Si había algo guardado, está borrado.
admin-forget-needs-uuid = { $player } no está en línea, y yo no guardo nombres. Indica su UUID, que está en el usercache.json del servidor.
admin-forget-failed = No pude borrar los datos de { $player }. Inténtalo más tarde.
admin-reloaded = Los nuevos ajustes están en uso.
admin-needs-restart = Los nuevos ajustes están en uso, salvo estos, que requieren reiniciar: { $keys }
admin-not-reloaded = Los ajustes anteriores siguen en uso: { $reason }
admin-status =
    panda-proxy { $version }, activo desde hace { $minutes } min. Jugadores: { $players }.
    Servidor: { $backend }. Almacenamiento: { $store }.
    { $model }
admin-server = Servidor { $server }: { $state }. Jugadores: { $players }.
admin-world = Estás en el mundo { $world } con los ajustes de { $server }.
admin-up = activo
admin-down = no responde
admin-tokens = Tokens de hoy: { $used } (límite: { $budget }).
admin-no-limit = ninguno
admin-login-failed = El último inicio de sesión falló: { $cause }.
admin-model-failed = El último turno del modelo falló hace { $minutes } min: { $cause }.
admin-log-dropped = Líneas de registro descartadas porque nada las leía: { $lines }.
