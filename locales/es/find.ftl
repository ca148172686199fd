## Containers and villagers

help-find = tus cofres y aldeanos
find-usage = Usa /panda find OBJETO, por ejemplo /panda find iron_ingot o /panda find mending.
find-off = Este servidor ha desactivado mi memoria de cofres y aldeanos.
find-unread = Ahora no puedo buscar, porque no puedo leer tus datos guardados.
find-forgotten = Eso ya no lo recuerdo.
find-none = No he visto { $name } en ningún contenedor que hayas abierto ni entre las ofertas de tus aldeanos.
find-none-stored = No he visto { $name } en ningún contenedor que hayas abierto.
find-none-sold = No he visto { $name } entre las ofertas de tus aldeanos.
find-total =
    { $count ->
        [one] { $name }: { $total } en { $count } contenedor.
       *[other] { $name }: { $total } en { $count } contenedores.
    }
find-container = { $place }: vi { $items } { $ago }.
find-packed = { $items } (en una caja o un saco)
find-some-unread = No pude leer todas las ranuras, así que puede estar en alguna que no vi.
find-partial = No pude leer todo su contenido.
find-seller = { $villager } ({ $way }) ofrecía { $item } por { $price }; lo vi { $ago }.
find-sold-out = Entonces no quedaban existencias.
find-more-sellers =
    { $count ->
        [one] Un aldeano más lo ofrece.
       *[other] { $count } aldeanos más lo ofrecen.
    }
more-in-container = { $place }: vi { $items } más { $ago }.
container-at = { $container } ({ $way })
container-ender = { $container }
container-ender-at = { $container } (última apertura: { $way })
amount-enchanted = { $amount } ({ $enchantments })
price-gap = { " + " }
button-sources = [Cómo conseguirlo]
guess-find = [Buscar: { $name }]
