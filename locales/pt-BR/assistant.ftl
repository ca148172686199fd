## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = sem dados

## Basics

greeting = Oi, eu sou o Panda, o assistente deste servidor. Experimente /panda help, ou /panda quiet para me silenciar. { $model }
model-on = Um modelo de IA externo recebe o que você me pergunta e dados do seu jogo.
model-off = Nenhum modelo de IA externo está em uso.
no-permission = Você não tem permissão para usar o Panda.
log-in-first = Faça login no servidor primeiro. Se já fez, o Panda não reconheceu a mensagem do servidor: avise um admin.
too-long =
    { $limit ->
        [one] Isso é longo demais para mim. Use no máximo { $limit } caractere, por favor.
       *[other] Isso é longo demais para mim. Use no máximo { $limit } caracteres, por favor.
    }
perception-off = Este servidor não me deixa observar o jogo nem lembrar de locais.
task-failed = Algo deu errado e não consegui resolver isso.

## Help

help =
    Digite /panda e a sua pergunta, ou use:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = o que eu sei
help-gear = seu equipamento, inventário e vida
help-here = onde você está e o que vê
help-quiet = parar ou retomar as dicas
help-places = seus locais
help-deaths = onde você morreu e o que levava
help-guidance = uma seta para seguir, também até X Z ou X Y Z
help-goals = acompanhar uma meta
help-recipes = como fazer as coisas
help-reminders = lembretes
help-notes = notas para guardar
help-proposals = responder a uma proposta
help-erasure = apagar o que guardo sobre você
slot-name = LOCAL
slot-item = ITEM
slot-count = QUANTIDADE
slot-when = QUANDO
slot-text = TEXTO
slot-number = NÚMERO

## Questions

no-model = Essa eu não sei. Pergunte sobre receitas, itens e criaturas, o que você leva, seus locais ou este servidor, ou veja /panda help.
nothing-run = Não executei nenhum comando. Só posso sugerir um para você confirmar.
model-failed = Não consegui uma resposta agora. Os comandos de /panda help continuam funcionando.
budget-own = Suas perguntas de hoje acabaram. Elas voltam à meia-noite UTC, e os comandos de /panda help continuam funcionando.
budget-total = As perguntas de hoje deste servidor acabaram. Elas voltam à meia-noite UTC, e os comandos de /panda help continuam funcionando.
question-too-soon = Uma pergunta a cada 5 segundos, por favor.
thinking = O Panda está pensando…
balance-unknown = O servidor não mostrou a você um saldo que eu consiga ler.
commands-unknown = Não consigo ver quais comandos você tem.
question-busy = Ainda estou cuidando da sua última pergunta.

## The store

store-unread = Não consigo ler seus dados salvos agora.
store-failed = Não consegui salvar, então nada mudou. Tente de novo mais tarde.
store-unknown = O armazenamento não respondeu, então não sei se isso foi salvo. Confira antes de contar com isso.
store-busy = Ainda estou colocando seus últimos pedidos em dia.
quiet-saved = Vou ficar quieto, a menos que você pergunte. /panda resume traz as dicas de volta.
quiet-unsaved = Vou ficar quieto até você sair, mas não consegui salvar isso para a próxima vez. Vou continuar tentando.
resume-saved = As dicas estão de volta.
resume-unsaved = As dicas estão de volta até você sair, mas não consegui salvar isso para a próxima vez.
erase-proposal = Apagar para sempre seus locais, portais, baús, trocas, mortes, meta, lembretes, notas, configurações e histórico de dicas?
erased-by-admin = Um admin apagou tudo o que eu guardava sobre você.
erased = Apaguei tudo o que eu guardava sobre você.
erase-failed = Não consegui apagar seus dados. Tente de novo mais tarde.

## Places

home = Casa
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] { $distance } bloco { $bearing }
       *[other] { $distance } blocos { $bearing }
    }
way = { $heading }, em { $at }
way-here = bem aqui, em { $at }
spot-elsewhere = { $at } em outro mundo ({ $dimension })
coordinates-hidden = oculta neste servidor
way-here-hidden = bem aqui
spot-hidden = em algum lugar deste mundo
spot-elsewhere-hidden = em outro mundo ({ $dimension })
north = ao norte
north-east = a nordeste
east = a leste
south-east = a sudeste
south = ao sul
south-west = a sudoeste
west = a oeste
north-west = a noroeste
above = acima de você
below = abaixo de você
overworld = Superfície
nether = Nether
end = End
place-entry = { $name }: { $way }
place-saved = Salvei "{ $name }" em { $at }.
place-moved = Salvei "{ $name }" em { $at }. Antes ficava em { $old }.
place-forgotten = Esqueci o local "{ $name }", que ficava em { $at }.
place-saved-hidden = Salvei "{ $name }".
place-moved-hidden = Salvei "{ $name }" no lugar do local antigo.
place-forgotten-hidden = Esqueci o local "{ $name }", que ficava { $way }.
place-unknown = Você não tem nenhum local chamado "{ $name }".
place-bad-name =
    { $limit ->
        [one] O nome de um local precisa ter de 1 a { $limit } caractere.
       *[other] O nome de um local precisa ter de 1 a { $limit } caracteres.
    }
place-usage = Use /panda place save NOME [X Y Z], place list, place rename ANTIGO to NOVO ou place forget NOME.
places-none = Você não tem locais salvos. Salve um com /panda place save NOME.
places-full =
    { $limit ->
        [one] Você já tem { $limit } local. Esqueça um primeiro.
       *[other] Você já tem { $limit } locais. Esqueça um primeiro.
    }
home-proposal = Quer que eu também salve { $at } como sua casa?
home-proposal-hidden = Quer que eu também salve este ponto como sua casa?
home-unknown = Você ainda não tem casa. Vá até lá e use /panda home set.
position-unknown = Não sei onde você está agora. Dê um passo a pé e tente de novo.

## Deaths

death-none = Não vi você morrer.
death-nowhere = Não sei onde você morreu.
death-spot = Onde você morreu
death-last = Você morreu pela última vez { $when }: { $way }.
death-near = Fica perto de "{ $name }".
death-cause = Causa: { $cause }
minutes-ago =
    { $count ->
        [0] agora mesmo
        [one] há um minuto
       *[other] há { $count } minutos
    }
hours-ago =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
days-ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
items-last =
    { $count ->
        [one] Se você deixou cair itens, eles ainda duram cerca de { $count } minuto.
       *[other] Se você deixou cair itens, eles ainda duram cerca de { $count } minutos.
    }
items-maybe-gone = Se você deixou cair itens, eles já podem ter sumido.

## Tips

tip-health = Sua vida está baixa ({ $health }). Vá para um lugar seguro e se recupere.
tip-hunger = Você está morrendo de fome: comida em { $food } de 20.
tip-nightfall = Está anoitecendo, e sua casa fica { $heading }.
tip-eat = Coma algo logo.
tip-meal = Você tem { $amount }.
tip-no-food = Você não está levando comida segura.
tip-remedy = Comer ajudaria, e você tem { $amount }.
tip-departure = Antes de ir minerar: { $items }.
tip-materials = Você tem os materiais para { $goal }.
tip-table = Há uma bancada de trabalho { $heading }.
button-guide = [➜ Guiar]
tip-death = Você morreu em { $at }.
tip-death-hidden = Você morreu { $way }.

## Status

status-player =
    Vida: { $health }, comida: { $food }, modo de jogo: { $mode }, nível de operador: { $level }.
    Posição: { $at } ({ $dimension }), hora: { $time }.
survival = sobrevivência
creative = criativo
adventure = aventura
spectator = espectador
status-bag = Consigo ver todo o seu inventário.
status-bag-partial = Não consigo ver todo o seu inventário.
untrusted-blocks = Não consigo ler os blocos deste servidor, então não vou avisar sobre lava, fogo ou quedas, nem ver o que há ao seu redor.
untrusted-items = Não consigo ler os itens deste servidor, então não posso ajudar com seu inventário nem com receitas.
untrusted-entities = Não consigo ler as criaturas deste servidor, então não posso dizer o que há por perto.
status-terrain-limit = Fiquei sem espaço para o terreno deste mundo e guardei o mais próximo. Onde ele me falta, não vou avisar sobre lava, fogo ou quedas.
status-mob-limit = Havia criaturas demais aqui para eu acompanhar, então fiquei com as mais próximas.
status-seed = A semente deste mundo é diferente de uma que já vi aqui, então os locais salvos naquela época contam como de outro mundo. Se for o mesmo mundo, peça ao dono para definir panda.worlds_by_seed como false.
status-tips-on = As dicas estão ativadas.
status-quiet = O modo silencioso está ativado.
status-tips-off = Este servidor desativou as dicas.
status-unreadable = Este servidor enviou algo que não consigo ler sobre { $subjects }. Enquanto eu não souber, não digo nada que dependa disso.
subject-world = o mundo
subject-vitals = sua vida, comida ou modo de jogo
subject-position = sua posição
subject-time = a hora
subject-commands = os comandos dele
subject-scoreboard = a barra lateral
subject-inventory = seu inventário
subject-terrain = o terreno
subject-entities = as criaturas
subject-recipes = as receitas
subject-effects = seus efeitos, seu nível ou os biomas
status-silence = Da última vez, não falei sobre { $fact } porque { $why }.
fact-death = sua morte
fact-departure = seu kit de mineração
fact-table = a bancada de trabalho
fact-materials = seus materiais
fact-health = vida baixa
fact-hunger = fome
fact-nightfall = o anoitecer
silence-muted = as dicas estavam desativadas
silence-told = eu já tinha avisado
silence-gap = a última dica era muito recente
silence-cap = o limite de dicas por meia hora foi atingido
silence-busy = você estava fazendo outra coisa
silence-stale = deixou de ser verdade
silence-model = não parecia valer a pena

## Gear and the player's spot

gear-main-hand = Mão principal: { $item }
gear-off-hand = Mão secundária: { $item }
gear-head = Cabeça: { $item }
gear-chest = Tronco: { $item }
gear-legs = Pernas: { $item }
gear-feet = Pés: { $item }
gear-nothing = nada
gear-no-armour = Você está sem armadura.
gear-uses =
    { $left ->
        [one] resta { $left } uso de { $max }
       *[other] restam { $left } usos de { $max }
    }
gear-unbreakable = inquebrável
gear-details-unknown = desgaste e encantamentos desconhecidos
gear-enchantment-unknown = um encantamento que não conheço
gear-potion-long = { $potion } (efeito estendido)
gear-potion-strong = { $potion } (efeito reforçado)
gear-contents = contém { $items }
gear-contents-more =
    { $count ->
        [one] { $items } e mais { $count } tipo
       *[other] { $items } e mais { $count } tipos
    }
gear-effects = Efeitos: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = um efeito que não conheço
gear-no-effects = Você está sem efeitos.
gear-level = Nível de experiência: { $level }
here-position = Posição: { $at } ({ $dimension }), direção: { $facing }.
here-biome = Bioma: { $biome }.
here-time-day =
    { $minutes ->
        [0] Hora: { $clock }. Anoitece em menos de um minuto.
        [one] Hora: { $clock }. Anoitece em cerca de um minuto.
       *[other] Hora: { $clock }. Anoitece em cerca de { $minutes } minutos.
    }
here-time-night =
    { $minutes ->
        [0] Hora: { $clock }. Amanhece em menos de um minuto.
        [one] Hora: { $clock }. Amanhece em cerca de um minuto.
       *[other] Hora: { $clock }. Amanhece em cerca de { $minutes } minutos.
    }
here-time-stopped = Hora: { $clock }. O tempo está parado.
here-time-unknown = Não sei que horas são aqui.
here-weather = Clima: { $weather }.
weather-clear = céu limpo
weather-rain = chuva
weather-thunder = tempestade
here-target =
    { $distance ->
        [one] Olhando para: { $name }, a { $distance } bloco.
       *[other] Olhando para: { $name }, a { $distance } blocos.
    }
here-target-none = Você não está olhando para nenhum bloco ou criatura por perto.
here-target-unknown = Não sei para o que você está olhando.
here-portal = O ponto correspondente ({ $dimension }) fica em x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Enviar este comando por você?
       *[other] Enviar estes { $count } comandos por você?
    }
proposal-reason = (motivo: "{ $reason }")
then = depois
button-confirm = [✔ Confirmar]
button-cancel = [✖ Cancelar]
sent = Enviado: { $command }
chat-box = Este só você pode assinar. Clique nele para colocá-lo na sua caixa de bate-papo:
cancelled = Cancelado.
nothing-pending = Não há nada esperando sua resposta.
wrong-token = Esse botão não vale mais.
outdated = Isso mudou desde que você pediu, então não mexi. Peça de novo.
expired = Essa proposta expirou. Peça de novo.
batch-running = Ainda estou enviando seus últimos comandos. Confirme de novo daqui a pouco.
batch-stopped =
    { $count ->
        [one] { $why }, então { $count } comando não foi enviado.
       *[other] { $why }, então { $count } comandos não foram enviados.
    }
batch-stopped-error = O servidor informou um erro
batch-stopped-refused = Esse foi recusado
batch-stopped-cancelled = Você cancelou
batch-stopped-moved = Você trocou de servidor
refused = Não posso enviar { $command } por você: { $reason }.
refusal-off = este servidor não me deixa enviar comandos
refusal-permission = você não tem permissão para me fazer enviar comandos
refusal-not-in-play = não dá para enviá-lo com segurança agora
refusal-admin = é um comando de admin, ou executa outros comandos
refusal-not-allowed = ele não está na lista de comandos permitidos deste servidor
refusal-not-on-server = o servidor não oferece esse comando a você
refusal-characters = ele tem um caractere não permitido
refusal-namespace = comandos com namespace não são permitidos
refusal-too-long = ele é longo demais
refusal-too-many = o limite é de { $count } por vez

## Warnings and guidance

warn-lava = ⚠ Lava à frente!
warn-fire = ⚠ Fogo à frente!
warn-fall =
    { $blocks ->
        [one] ⚠ Queda de { $blocks } bloco à frente!
       *[other] ⚠ Queda de { $blocks } blocos à frente!
    }
guide-usage = Use /panda guide LOCAL, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back ou guide stop.
guide-started = { $name }: siga a seta acima da sua barra rápida. /panda guide stop encerra.
guide-stopped = Parei de guiar você.
guide-none = Não estou guiando você a lugar nenhum.
guide-elsewhere = Daqui não consigo guiar você até lá: fica em { $at }.
guide-elsewhere-hidden = Daqui não consigo guiar você até lá: fica { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } bloco
       *[other] { $name } { $arrow } { $distance } blocos
    }
guide-arrived = { $name }: você chegou.
nothing-seen = Ainda não dei uma olhada por aqui.

## Recipes and goals

amount = { $count } × { $item }
item-modded = item de um mod
item-unknown = Não conheço nenhum item chamado "{ $name }". Use o ID em inglês, como iron_pickaxe.
item-misspelt = Não conheço nenhum item chamado "{ $name }". Você quis dizer { $names }?
bad-count = A quantidade precisa ser um número inteiro de 1 a { $limit }.
uncraftable = Não conheço nenhuma receita para fabricar ou fundir { $item }.
gathered = É preciso minerar ou encontrar { $item }: você não leva nada que sirva para fazer isso.
gathered-unless = É preciso minerar ou encontrar { $item }, a menos que você tenha algo que sirva para fazer isso.
recipe-usage = Use /panda recipe ITEM [QUANTIDADE], /panda uses ITEM ou /panda craftable.
plan-too-long = Esse é o último passo. Os anteriores são muitos para eu calcular.
plan-cut-short = A busca era grande demais para terminar, então talvez dê com menos.
recipe-heading = Para fazer { $amount }:
step-hand = Fabrique com { $takes } → { $makes }
step-table = Na bancada, fabrique com { $takes } → { $makes }
step-furnace = Na fornalha: { $takes } → { $makes }
step-smithing = Na bancada de ferraria, combine { $takes } → { $makes }
step-stonecutter = No cortador de pedras, corte { $takes } → { $makes }
or-smelt = { $amount } (ou { $item } para fundir)
or-similar = { $amount } (ou similar)
materials-ready = Você tem todos os materiais.
materials-missing = Ainda falta: { $items }.
materials-unknown = Não consigo ver todo o seu inventário, então não sei dizer o que falta.
needs-table = Precisa de uma bancada de trabalho.
needs-furnace = Precisa de uma fornalha e combustível.
needs-smithing-table = Precisa de uma bancada de ferraria.
fuel-needed =
    { $count ->
        [one] Daria com { $amount }, ou com qualquer combustível para { $count } item.
       *[other] Daria com { $amount }, ou com qualquer combustível para { $count } itens.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Ou: { $step }
recipe-unreadable = { $item }: a receita é do tipo { $type }, que não consigo ler.
special-potion = Diga qual poção, por exemplo /panda recipe potion of night vision.
special-tipped-arrow = { $item }: na bancada, coloque 8 flechas ao redor de uma poção prolongada.
special-suspicious-stew = { $item }: a partir da 1.14, combine uma tigela, um cogumelo vermelho, um cogumelo marrom e uma flor pequena.
special-firework-rocket = { $item }: combine papel com 1 a 3 pólvoras e, se quiser, estrelas de fogo de artifício.
special-firework-star = { $item }: combine pólvora com qualquer corante.
special-filled-map = { $item }: segure um mapa em branco e use-o.
special-written-book = { $item }: escreva em um livro e pena, e assine.
special-shulker-box = { $item }: combine qualquer caixa de shulker com um corante dessa cor.
list-and-more = { $items } e mais { $count }
craftable-hand = Sem bancada você pode fabricar: { $items }.
craftable-table = Na bancada você pode fabricar: { $items }.
craftable-none = Com o que você leva, não dá para fabricar nada em um só passo.
craftable-partial = Não consigo ver todo o seu inventário, então talvez você possa fabricar mais coisas.
uses-heading = Usos de { $item }:
uses-none = Não conheço nenhum uso de { $item } em receitas, em poções, como ração ou como combustível.
uses-crafting = Fabricação: { $items }.
uses-smelting = Na fornalha, vira: { $items }.
uses-smithing = Ferraria: { $items }.
uses-stonecutting = Corte de pedras: { $items }.
uses-brewing = Poções: { $potions }.
uses-longer = Faz as poções durarem mais.
uses-stronger = Deixa as poções mais fortes.
uses-splash = Transforma poções em poções arremessáveis.
uses-lingering = Transforma poções arremessáveis em prolongadas.
uses-brewing-fuel = Serve de combustível para o suporte de poções.
brew-heading = Para preparar { $potion }:
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Você tem os ingredientes.
needs-brewing-stand = Precisa de um suporte de poções, que comporta 3 frascos de água por vez.
brewing-fuel = O suporte queima { $item }.
brew-longer = Com { $item }, dura mais.
brew-stronger = Com { $item }, fica mais forte.
brew-splash = Com { $item }, vira uma poção arremessável.
brew-lingering = Com { $item }, vira uma poção prolongada.
potion-longer = { $potion } (mais duração)
potion-stronger = { $potion } (mais forte)
potion-no-longer = Não existe versão mais duradoura.
potion-no-stronger = Não existe versão mais forte.
water-bottle = Frasco de água
potion-named = Poção ({ $name })
splash-potion-named = Poção arremessável ({ $name })
goal-saved = Meta salva: { $goal }.
goal-is = Sua meta: { $goal }.
goal-none = Você não tem meta. Defina uma com /panda goal ITEM [QUANTIDADE] ou /panda goal mine.
goal-cleared = Meta removida.
goal-held = Você já tem { $amount }. Informe uma quantidade maior para conseguir mais.
goal-gather = Não conheço receita para isso, então vou contar o que você coletar.
goal-reached = Meta alcançada: { $goal }
goal-mine = uma ida à mina
kit-ready = Você tem tochas, uma picareta e comida.
kit-short = Ainda falta algo: { $items }.
short-torches =
    { $wanted ->
        [one] você tem { $count } de { $wanted } tocha
       *[other] você tem { $count } de { $wanted } tochas
    }
short-pickaxe = você está sem picareta
short-pickaxe-worn =
    { $count ->
        [one] sua picareta só tem mais { $count } uso
       *[other] sua picareta só tem mais { $count } usos
    }
short-food = você está sem comida
bar = Meta: { $goal } ({ $percent }%)
bar-ready = Meta: { $goal } (tudo pronto)
bar-unknown = Meta: { $goal } (progresso desconhecido)

## Notes

note-saved = Nota salva: { $text }
note-entry = { $number }. { $text }
note-forgotten = Esqueci a nota: { $text }
note-unknown = Você não tem nenhuma nota com esse número. Veja /panda note list.
note-bad-text =
    { $limit ->
        [one] Uma nota precisa ter de 1 a { $limit } caractere.
       *[other] Uma nota precisa ter de 1 a { $limit } caracteres.
    }
note-usage = Use /panda note TEXTO, /panda note list ou /panda note forget NÚMERO.
notes-none = Você não tem notas.
notes-full =
    { $limit ->
        [one] Você já tem { $limit } nota. Esqueça uma primeiro.
       *[other] Você já tem { $limit } notas. Esqueça uma primeiro.
    }

## Reminders

reminder = Lembrete: { $text }
reminder-saved = Lembrete salvo ({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Lembrete cancelado: { $text }
reminder-unknown = Você não tem nenhum lembrete com esse número. Veja /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] O texto de um lembrete precisa ter de 1 a { $limit } caractere.
       *[other] O texto de um lembrete precisa ter de 1 a { $limit } caracteres.
    }
reminder-no-clock = Não consigo ver a hora aqui, então um lembrete para o pôr ou o nascer do sol vai esperar até eu conseguir.
reminders-none = Você não tem lembretes.
reminders-full =
    { $limit ->
        [one] Você já tem { $limit } lembrete. Cancele um primeiro.
       *[other] Você já tem { $limit } lembretes. Cancele um primeiro.
    }
remind-usage = Use /panda remind QUANDO TEXTO, em que QUANDO é sunset (pôr do sol), sunrise (nascer do sol) ou um tempo como 10m ou 2h, até 7 dias.
in-minutes =
    { $count ->
        [one] em { $count } minuto
       *[other] em { $count } minutos
    }
at-sunset = ao pôr do sol
at-sunrise = ao nascer do sol
