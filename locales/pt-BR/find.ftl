## Containers and villagers

help-find = seus baús e aldeões
find-usage = Use /panda find ITEM, por exemplo /panda find iron_ingot ou /panda find mending.
find-off = Este servidor desativou minha memória de baús e aldeões.
find-unread = Não posso procurar agora, porque não consigo ler seus dados salvos.
find-forgotten = Não me lembro mais disso.
find-none = Não vi { $name } em nenhum recipiente que você abriu, nem nas ofertas dos seus aldeões.
find-none-stored = Não vi { $name } em nenhum recipiente que você abriu.
find-none-sold = Não vi { $name } nas ofertas dos seus aldeões.
find-total =
    { $count ->
        [one] { $name }: { $total } em { $count } recipiente.
       *[other] { $name }: { $total } em { $count } recipientes.
    }
find-container = { $place }: vi { $items } { $ago }.
find-packed = { $items } (em uma caixa ou trouxa)
find-some-unread = Não consegui ler todos os espaços, então pode estar em algum que não vi.
find-partial = Não consegui ler todo o conteúdo.
find-seller = { $villager } ({ $way }) oferecia { $item } por { $price }; vi isso { $ago }.
find-sold-out = Na hora, o estoque estava esgotado.
find-more-sellers =
    { $count ->
        [one] Mais um aldeão oferece isso.
       *[other] Mais { $count } aldeões oferecem isso.
    }
more-in-container = { $place }: vi mais { $items } { $ago }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (última abertura: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Como conseguir]
guess-find = [Procurar { $name }]
