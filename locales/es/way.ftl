## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = No puedo leer eso como coordenadas. Escribe X Z o X Y Z, por ejemplo 1200 64 -300.
coordinates-outside = Eso está fuera del mundo. El orden es X, Y (la altura) y Z.
coordinates-elsewhere = Esas coordenadas están en otro mundo ({ $dimension }). Pregúntame otra vez cuando estés allí.
coordinates-refused = Este servidor oculta las coordenadas, así que no puedo usar las que escribas.

## Places

slot-new_name = NOMBRE
place-needs-height = Un lugar necesita también su altura: /panda place save NOMBRE X Y Z.
place-renamed = «{ $old }» ahora se llama «{ $name }».
place-taken = Ya tienes un lugar llamado «{ $name }» en ese mundo. Olvídalo o cámbiale el nombre primero.
ask-rename-place = ¿Cambio el nombre de «{ $old }» a «{ $name }»?
place-published = { $name } (del servidor)
place-not-own = «{ $name }» es un lugar de este servidor, así que solo su dueño puede cambiarlo.
place-in-doubt = No sé en qué mundo está «{ $name }». Si es en este, el dueño puede poner su valor dimension en { $world }.
place-proposal = ¿Guardo yo también { $at } como «{ $name }»?
place-proposal-hidden = ¿Guardo yo también este sitio como «{ $name }»?

## Guidance

guide-arrow-up = { $line }, { $count } más arriba
guide-arrow-down = { $line }, { $count } más abajo
guide-other-world = { $name }: eso está en otro mundo ({ $dimension }).
guide-by-portal = { $name }: sigue la flecha hasta un portal que ya has usado, de camino a otro mundo ({ $dimension }). /panda guide stop la quita.
guide-portal = { $name }: portal
guide-enter = { $name }: cruza el portal.
guide-portal-gone = El portal que había aquí ya no está, así que lo he olvidado.
guide-no-portal = No conozco ningún portal que lleve allí.
guide-paused = La flecha ({ $name }) está en pausa, y seguirá cuando yo sepa el camino.
spawn = Punto de aparición del mundo
spawn-unknown = No sé dónde está el punto de aparición del mundo.
spawn-hidden = Este servidor oculta las coordenadas, y el camino al punto de aparición del mundo las revelaría. Una brújula apunta hacia allí.
trail = Camino de vuelta
trail-started = Sigue la flecha sobre tu barra de acceso rápido para volver sobre tus pasos. /panda guide stop la quita.
trail-none = No tengo pasos que desandar. El rastro empieza de cero cuando entras, reapareces, te teletransportas o cambias de mundo.
trail-broken = No llegaste aquí caminando, así que he dejado de desandar tus pasos.
trail-off = Este servidor no me deja desandar tus pasos.
