## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Não consigo ler isso como coordenadas. Digite X Z ou X Y Z, por exemplo 1200 64 -300.
coordinates-outside = Isso fica fora do mundo. A ordem é X, Y (a altura) e Z.
coordinates-elsewhere = Essas coordenadas ficam em outro mundo ({ $dimension }). Peça de novo quando estiver lá.
coordinates-refused = Este servidor oculta as coordenadas, então não posso usar as que você digita.

## Places

slot-new_name = NOME
place-needs-height = Um local também precisa da altura: /panda place save NOME X Y Z.
place-renamed = "{ $old }" agora se chama "{ $name }".
place-taken = Você já tem um local chamado "{ $name }" nesse mundo. Esqueça-o ou renomeie-o primeiro.
ask-rename-place = Renomear "{ $old }" para "{ $name }"?
place-published = { $name } (do servidor)
place-not-own = "{ $name }" é um local deste servidor, então só o dono pode alterá-lo.
place-in-doubt = Não sei em que mundo fica "{ $name }". Se for neste, o dono pode definir o valor dimension do local como { $world }.
place-proposal = Quer que eu também salve { $at } como "{ $name }"?
place-proposal-hidden = Quer que eu também salve este ponto como "{ $name }"?

## Guidance

guide-arrow-up = { $line }, { $count } acima
guide-arrow-down = { $line }, { $count } abaixo
guide-other-world = { $name }: isso fica em outro mundo ({ $dimension }).
guide-by-portal = { $name }: siga a seta até um portal que você já usou, a caminho de outro mundo ({ $dimension }). /panda guide stop encerra.
guide-portal = { $name }: portal
guide-enter = { $name }: atravesse o portal.
guide-portal-gone = O portal que havia aqui sumiu, então eu o esqueci.
guide-no-portal = Não conheço nenhum portal que leve até lá.
guide-paused = A seta ({ $name }) está pausada e volta quando eu souber o caminho.
spawn = Ponto de renascimento do mundo
spawn-unknown = Não sei onde fica o ponto de renascimento do mundo.
spawn-hidden = Este servidor oculta as coordenadas, e o caminho até o ponto de renascimento do mundo as revelaria. Uma bússola aponta para lá.
trail = Caminho de volta
trail-started = Siga a seta acima da sua barra rápida para refazer seus passos. /panda guide stop encerra.
trail-none = Não tenho passos para refazer. A trilha recomeça quando você entra, renasce, se teletransporta ou muda de mundo.
trail-broken = Você não veio andando até aqui, então parei de refazer seus passos.
trail-off = Este servidor não me deixa refazer seus passos.
