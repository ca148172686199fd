## Earlier deaths

death-earlier = Você morreu { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] Só me lembro de uma morte. Use /panda death 1.
       *[other] Eu me lembro de { $count } mortes. Use um número de 1 a { $count }.
    }
death-forgotten = Não me lembro mais dessa morte. /panda death list mostra as que ainda guardo.
death-spot-earlier = Onde você morreu antes
guess-deaths = [Suas últimas mortes]

## What was carried

button-carried = [Itens]
death-carried = Você levava { $items }
death-carried-nothing = Você não levava nada.
death-carried-unknown = Não consegui ver o que você levava.
death-carried-partial = Talvez houvesse mais: não consegui ver todos os espaços.
death-vanished = Não caiu, por causa da Maldição do desaparecimento: { $items }
death-items-kept = Você ficou com tudo ou quase tudo.

## What became of it

items-timer-estimate = É uma estimativa: os itens só envelhecem enquanto a área está carregada, e eu só conto seu tempo por perto.
items-void = Se você deixou cair itens, o vazio os destruiu.
items-lava = A lava queima quase todos os itens que caem.
items-lava-but-netherite = A lava queima quase todos os itens que caem, menos os de netherita.
items-fireproof-last =
    { $count ->
        [one] Isto ainda deve durar cerca de { $count } minuto: { $items }.
       *[other] Isto ainda deve durar cerca de { $count } minutos: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Se caíram itens: { $way }
notice-items-lava = Se caíram itens, foi na lava: { $way }
notice-items-void = Se caíram itens, o vazio os destruiu.
