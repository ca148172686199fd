## Questions in the player's own words

hello = Olá! Pergunte coisas como "como fazer um pistão" ou "onde fica minha base".
welcome = De nada.
answered-in-chat = Mostrei a resposta no bate-papo.
unsure = Não sei bem o que você quis dizer. Talvez uma destas opções:
guess-recipe = [Como fazer { $name }]
guess-uses = [Usos de { $name }]
guess-about = [Sobre { $name }]
guess-target = [Sobre o que você olha]
guess-count = [Contar: { $name }]
guess-craftable = [O que dá para fabricar]
guess-bag = [O que você leva]
guess-gear = [Seu equipamento]
guess-vitals = [Vida e comida]
guess-here = [Onde você está]
guess-mobs = [Criaturas à vista]
guess-death = [Sua última morte]
guess-locate = [Localizar { $name }]
guess-guide = [Guiar até { $name }]
guess-places = [Seus locais]
guess-goal = [Sua meta]
guess-reminders = [Seus lembretes]
guess-notes = [Suas notas]
guess-quiet = [Parar dicas]
guess-balance = [Seu saldo]
guess-commands = [Comandos do servidor]
guess-command = [Como digitar /{ $name }]
guess-faq = [Guia do servidor: { $name }]
guess-help = [O que sei fazer]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Isso substituiria ou apagaria algo que você salvou. Continuar?
ask-forget-place = Esquecer o local "{ $name }"?
ask-move-place = Você já tem um local chamado "{ $name }". Movê-lo para cá?
ask-clear-goal = Abandonar sua meta ({ $goal })?
ask-replace-goal = Você já tem uma meta. Trocá-la por { $goal }?
ask-cancel-reminder = Cancelar o lembrete "{ $text }"?
ask-forget-note = Esquecer a nota "{ $text }"?
reminder-which = Para cancelar um, use /panda remind cancel NÚMERO.
note-which = Para esquecer uma, use /panda note forget NÚMERO.
timer = O tempo acabou

## The player and what they see

vitals = Vida: { $health } ({ $hearts } ❤). Comida: { $food } de 20.
vitals-unknown = Não sei como estão sua vida e sua comida agora.
bag-has = Você leva { $items }.
bag-packed = Suas caixas de shulker e trouxas contêm { $items }.
bag-empty = Você não leva nada.
bag-none = Você não leva nada disso.
bag-none-seen = Não vejo nada disso.
mobs-in-sight =
    { $range ->
        [one] À vista em um raio de { $range } bloco:
       *[other] À vista em um raio de { $range } blocos:
    }
mobs-none =
    { $range ->
        [one] Não vejo nenhuma criatura em um raio de { $range } bloco. Pode haver alguma fora de vista.
       *[other] Não vejo nenhuma criatura em um raio de { $range } blocos. Pode haver alguma fora de vista.
    }
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }, mais perto: { $heading }
    }
blocks-seen = No seu campo de visão { $when }: { $blocks }.
blocks-none = Nenhum bloco que eu conheça estava no seu campo de visão { $when }.

## The server

help-server = sobre este servidor
slot-command = COMANDO
balance-on-screen = O servidor mostra que seu saldo é { $balance }.
balance-answered = O servidor informou { $when } que seu saldo era { $balance }.
commands-list = Seus comandos: { $commands }.
commands-similar = Você não tem nenhum comando com esse nome exato, mas tem estes: { $commands }.
command-missing = O servidor não oferece esse comando a você.
command-usage =
    Digite assim:
    { $usage }
faq-usage = Use /panda faq e algumas palavras, por exemplo /panda faq rules.
faq-off = Este servidor não me deu nenhum guia para ler.
faq-nothing = Não achei nada sobre isso no guia deste servidor.
faq-excerpt =
    Do guia deste servidor, em "{ $heading }":
    { $text }
regions-unknown = Não conheço as regiões protegidas deste mundo.
regions-none = Você não está em nenhuma região protegida que eu conheça.
region-entry = Você está na região "{ $name }".
region-global = Para este mundo inteiro:
region-owner = Ela é sua.
region-member = Você é membro.
region-flags = Regras: { $flags }.
