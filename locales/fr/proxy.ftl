## Connecting

login-backend-down = Le serveur est injoignable pour l'instant. Réessaie dans un moment.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = Le serveur vient de s'arrêter, sa route est donc obsolète (outdated). Réessaie dans un moment.
login-backend-online = Le serveur derrière ce proxy est en mode en ligne, donc le proxy ne peut pas te connecter. Préviens son propriétaire.
login-wrong-secret = Le serveur a refusé le secret de transfert de ce proxy. Préviens son propriétaire.
login-mismatch = Le serveur et son proxy ne s'accordent pas sur le transfert, donc le serveur ne te reconnaîtrait pas. Préviens son propriétaire : la solution est dans le journal du proxy.
login-too-old = Ce serveur demande Minecraft 1.13 ou plus récent.
login-unverified = Impossible de vérifier ton pseudo. Redémarre le jeu et le launcher, puis réessaie.
login-auth-down = Les serveurs d'authentification sont injoignables. Réessaie plus tard.
login-malformed = La demande de connexion de ton client est illisible : { $reason }.
login-too-slow = La connexion a pris trop de temps. Réessaie.
login-too-many = Trop de joueurs sont connectés depuis ton adresse.
login-too-often = Trop de connexions sont venues de ton adresse. Patiente une minute.
connection-lost = La connexion au serveur a été perdue. Réessaie dans un moment.
sent-too-much = Ton client a envoyé plus de données que ce serveur n'en autorise.
list-down = Hors ligne
list-down-reason = Le serveur est arrêté pour l'instant. Réessaie dans un moment.

## Running the proxy

stopping = Le proxy de ce serveur s'arrête. Réessaie dans un moment.
stopping-in = Le proxy s'arrête. Déconnexion dans { $seconds } s : mets-toi à l'abri.
admin-refused = Tu n'as pas la permission d'utiliser /pandaadmin.
admin-usage = Utilise /pandaadmin reload, /pandaadmin status ou /pandaadmin forget JOUEUR.
admin-forget-proposal = Effacer pour de bon tout ce que je garde sur { $player } ?
admin-forgot = J'ai effacé tout ce que je gardais sur { $player }.
admin-forgot-stranger = Je ne me souviens pas d'avoir croisé { $player } : vérifie l'orthographe et les majuscules. Toute donnée à son sujet est effacée.
admin-forget-needs-uuid = { $player } n'est pas en ligne, et je ne garde aucun nom. Donne son UUID, qui se trouve dans le fichier usercache.json du serveur.
admin-forget-failed = Je n'ai pas pu effacer les données sur { $player }. Réessaie plus tard.
admin-reloaded = Les nouveaux réglages sont appliqués.
admin-needs-restart = Les nouveaux réglages sont appliqués, sauf ceux-ci, qui demandent un redémarrage : { $keys }
admin-not-reloaded = Les anciens réglages restent appliqués : { $reason }
admin-status =
    panda-proxy { $version }, actif depuis { $minutes } min. Joueurs : { $players }.
    Serveur : { $backend }. Stockage : { $store }.
    { $model }
admin-server = Serveur { $server } : { $state }. Joueurs : { $players }.
admin-world = Tu es dans le monde { $world } avec les réglages de { $server }.
admin-up = en marche
admin-down = ne répond pas
admin-tokens = Tokens du jour : { $used } (limite : { $budget }).
admin-no-limit = aucune
admin-login-failed = La dernière connexion a échoué : { $cause }.
admin-model-failed = Le dernier appel au modèle a échoué il y a { $minutes } min : { $cause }.
admin-log-dropped = Lignes de journal perdues parce que rien ne les lisait : { $lines }.
