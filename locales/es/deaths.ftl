## Earlier deaths

death-earlier = Moriste { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] Solo recuerdo una muerte. Usa /panda death 1.
       *[other] Recuerdo { $count } muertes. Usa un número del 1 al { $count }.
    }
death-forgotten = Ya no recuerdo esa muerte. /panda death list muestra las que sí recuerdo.
death-spot-earlier = Donde moriste antes
guess-deaths = [Tus últimas muertes]

## What was carried

button-carried = [Objetos]
death-carried = Llevabas { $items }
death-carried-nothing = No llevabas nada.
death-carried-unknown = No pude ver qué llevabas.
death-carried-partial = Puede que hubiera más: no pude ver todas las ranuras.
death-vanished = No se soltó, por la Maldición de desaparición: { $items }
death-items-kept = Lo conservaste todo o casi todo.

## What became of it

items-timer-estimate = Es una estimación: los objetos solo envejecen mientras la zona está cargada, y yo solo cuento el tiempo que pasas cerca.
items-void = Si soltaste objetos, el vacío los destruyó.
items-lava = La lava quema casi todos los objetos que caen.
items-lava-but-netherite = La lava quema casi todos los objetos que caen, salvo la netherita.
items-fireproof-last =
    { $count ->
        [one] Esto debería durar cerca de 1 minuto más: { $items }.
       *[other] Esto debería durar unos { $count } minutos más: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Si soltaste objetos: { $way }
notice-items-lava = Si soltaste algo, cayó en lava: { $way }
notice-items-void = Si soltaste algo, el vacío lo destruyó.
