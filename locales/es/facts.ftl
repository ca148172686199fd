## About a thing

help-about = datos de un objeto, una criatura y más
slot-thing = COSA
about-usage = Usa /panda about con un objeto, bloque, criatura, encantamiento, efecto o profesión, o /panda about hand.
about-heading = Sobre { $name }:
about-nothing = No tengo datos sobre eso en esta versión.
about-vanilla = El botín y las alturas son los de vanilla { $release }.
button-wiki = [Wiki]
hand-empty = Tienes la mano vacía.
hand-unknown = No sé qué tienes en la mano.
about-unbreakable = No se puede minar.
about-tool-needed = No suelta nada si no se mina con { $list } o algo mejor.
about-tool-fastest = No necesita herramienta, y se mina más rápido con { $list } o algo mejor.
about-tool = Se mina con { $list } o algo mejor.
about-drops = Suelta: { $list }.
about-drops-silk = Con Toque de seda: { $list }.
about-drops-shears = Con tijeras: { $list }.
about-drops-equipment = Además, puede soltar lo que sostiene o lleva puesto.
about-from-blocks = De bloques: { $list }.
about-from-mobs = De criaturas: { $list }.
about-from-chests = En cofres: { $list }.
about-from-others = Otras fuentes: { $list }.
about-ore = { $ore } ({ $dimension }): aparece desde Y { $low } hasta { $high }.
about-ore-best = Excava en Y { $best }.
ore-coal = También abunda en las montañas.
ore-copper = En las cuevas kársticas hay más.
ore-iron = En las montañas altas hay aún más.
ore-gold = En las tierras baldías también hay desde Y 32 hacia arriba.
ore-emerald = Solo hay en biomas de montaña.
about-food = Restaura { $points } de 20 de hambre, con { $saturation } de saturación.
about-food-points = Restaura { $points } de 20 de hambre.
about-fuel = Objetos que hornea cada unidad como combustible: { $count }.
about-durability =
    { $count ->
        [one] Sin estrenar tiene { $count } uso.
       *[other] Sin estrenar tiene { $count } usos.
    }
about-craftable = Tiene receta: /panda recipe { $id }
about-job = Su bloque de trabajo: { $block }.
about-job-of = Es el bloque de trabajo de esta profesión: { $job }.
about-breeds = Se reproduce con: { $list }.
about-breeds-tamed = Tras la doma, se reproduce con: { $list }.
about-eats = Puede comer: { $list }.
about-never-breeds = No se puede criar.
about-level = Nivel máximo: { $level }.
about-effect-level = Nivel máximo en supervivencia: { $level }.
about-effect-unobtainable = Nada da este efecto en supervivencia vanilla.
about-goes-on = Se aplica a: { $list }.
about-conflicts = Es incompatible con: { $list }.
about-treasure = Nunca sale en la mesa de encantamientos.
uses-breeds = Sirve para criar: { $list }.
uses-feeds = Sirve para alimentar: { $list }.
better-found = Es más fácil de encontrar que de fabricar.
more-in-box = Hay { $items } más en tu caja de shulker.
more-in-bundle = Hay { $items } más en tu saco.
more-is-enough = Con eso basta.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = el { $percent } % de las veces
loot-sometimes = a veces
loot-other = en algunos casos
loot-unknown = más cosas que no puedo leer
loot-grown = al crecer del todo
loot-player = si muere a manos de un jugador
loot-variant = según su color o variante
loot-size = según su tamaño
loot-killer = si muere a manos de: { $mob }
loot-silk = con Toque de seda
loot-shears = con tijeras
loot-bonus = más con { $enchantment }

## Where loot is found

found-mineshaft = minas abandonadas
found-ancient-city = ciudades antiguas
found-bastion = bastiones
found-buried-treasure = tesoros enterrados
found-desert-pyramid = pirámides del desierto
found-end-city = ciudades del End
found-igloo = iglús
found-jungle-temple = templos de la jungla
found-fortress = fortalezas del Nether
found-outpost = puestos de saqueadores
found-ruined-portal = portales en ruinas
found-shipwreck = naufragios
found-dungeon = mazmorras
found-stronghold = fortalezas
found-trial-chambers = cámaras de desafío
found-ocean-ruin = ruinas oceánicas
found-village = aldeas
found-mansion = mansiones del bosque
found-archaeology = cepillar bloques sospechosos
found-shearing = esquilar una criatura
found-trial-spawner = generadores de desafío
found-armadillo = la muda de los armadillos
found-cat = el regalo matutino de un gato
found-chicken = gallinas que ponen
found-fishing = la pesca
found-hero = regalos de los aldeanos a un héroe
found-panda = el estornudo de un panda bebé
found-bartering = trueques con piglins
found-sniffer = sniffers que excavan
found-turtle = una tortuga al crecer

## Gear of any material

any-sword = espadas
any-spear = lanzas
any-pickaxe = picos
any-axe = hachas
any-shovel = palas
any-hoe = azadas
any-helmet = cascos
any-chestplate = petos
any-leggings = grebas
any-boots = botas

## What each enchantment does

enchantment-aqua_affinity = Minas bajo el agua sin la lentitud habitual.
enchantment-bane_of_arthropods = Hace más daño a arañas, abejas, lepismas y endermites, y los ralentiza.
enchantment-binding_curse = No puedes quitarte el objeto hasta que se rompa o mueras.
enchantment-blast_protection = Las explosiones te hacen menos daño y te lanzan menos lejos.
enchantment-breach = Los golpes ignoran parte de la armadura del objetivo.
enchantment-channeling = En una tormenta, un tridente lanzado atrae un rayo sobre una criatura a cielo abierto.
enchantment-density = Un ataque aplastante hace más daño por cada bloque de caída.
enchantment-depth_strider = Te mueves más rápido en el agua.
enchantment-efficiency = La herramienta mina más rápido.
enchantment-feather_falling = Las caídas te hacen menos daño.
enchantment-fire_aspect = Los golpes prenden fuego al objetivo.
enchantment-fire_protection = El fuego y la lava te hacen menos daño, y ardes menos tiempo.
enchantment-flame = Las flechas prenden fuego al objetivo.
enchantment-fortune = Las menas y algunos cultivos sueltan más.
enchantment-frost_walker = El agua se congela a tu paso, y los bloques de magma no te queman.
enchantment-impaling = Hace más daño a las criaturas marinas.
enchantment-infinity = Las flechas normales no se gastan, siempre que lleves una.
enchantment-knockback = Los golpes empujan más lejos al objetivo.
enchantment-looting = Las criaturas sueltan más, y el botín raro es más probable.
enchantment-loyalty = El tridente vuelve tras lanzarlo.
enchantment-luck_of_the_sea = Pescas más tesoros y menos basura.
enchantment-lunge = Una estocada te impulsa hacia delante y te da hambre.
enchantment-lure = Los peces pican antes.
enchantment-mending = La experiencia que recoges repara el objeto mientras lo sostienes o lo llevas puesto.
enchantment-multishot = Una flecha se dispara como tres.
enchantment-piercing = Las flechas atraviesan una criatura más por nivel.
enchantment-power = Las flechas hacen más daño.
enchantment-projectile_protection = Las flechas y otros proyectiles te hacen menos daño.
enchantment-protection = La mayoría de los tipos de daño te afectan menos.
enchantment-punch = Las flechas empujan más lejos al objetivo.
enchantment-quick_charge = La ballesta se carga más rápido.
enchantment-respiration = Aguantas más tiempo bajo el agua.
enchantment-riptide = En el agua o bajo la lluvia, el tridente te impulsa en vez de salir lanzado.
enchantment-sharpness = Los golpes hacen más daño.
enchantment-silk_touch = La mayoría de los bloques se recogen tal cual, como el cristal y las menas.
enchantment-smite = Hace más daño a los no muertos, como zombis y esqueletos.
enchantment-soul_speed = Corres más rápido sobre arena y tierra de almas, lo que desgasta las botas.
enchantment-sweeping_edge = Un barrido hace más daño a las criaturas junto a tu objetivo.
enchantment-swift_sneak = Te mueves más rápido al agacharte.
enchantment-thorns = Quien te ataque puede recibir daño, lo que desgasta la armadura.
enchantment-unbreaking = El objeto se desgasta más despacio.
enchantment-vanishing_curse = El objeto desaparece cuando mueres, en vez de caer al suelo.
enchantment-wind_burst = Un ataque aplastante te lanza de nuevo hacia arriba.

## What each effect does

effect-absorption = Ganas corazones extra, que no se regeneran.
effect-bad_omen = Entrar en una aldea provoca una invasión.
effect-blindness = Solo ves lo que está cerca, y no puedes echar a correr.
effect-breath_of_the_nautilus = Tu aire no se gasta bajo el agua.
effect-conduit_power = Bajo el agua puedes respirar, ver con claridad y minar más rápido.
effect-darkness = Tu vista se oscurece a intervalos.
effect-dolphins_grace = Nadas más rápido.
effect-fire_resistance = El fuego y la lava no te hacen daño.
effect-glowing = Tu silueta se ve a través de las paredes.
effect-haste = Minas y atacas más rápido.
effect-health_boost = Tu salud máxima es mayor.
effect-hero_of_the_village = Los aldeanos te cobran menos y te lanzan regalos.
effect-hunger = Tu barra de comida baja más rápido.
effect-infested = Pueden aparecer lepismas cuando recibes daño.
effect-instant_damage = Daña al instante, pero cura a los no muertos.
effect-instant_health = Cura al instante, pero daña a los no muertos.
effect-invisibility = No se te ve, aunque sí lo que llevas puesto y en la mano.
effect-jump_boost = Saltas más alto, y las caídas hacen menos daño.
effect-levitation = Flotas hacia arriba.
effect-luck = El botín que depende de la suerte, como la pesca, es mejor.
effect-mining_fatigue = Minas y atacas más despacio.
effect-nausea = Tu vista se tambalea.
effect-night_vision = Ves en la oscuridad.
effect-oozing = Aparecen slimes donde mueres.
effect-poison = Pierdes salud poco a poco, hasta quedarte con medio corazón.
effect-raid_omen = Cuando se acaba, empieza una invasión.
effect-regeneration = Recuperas salud poco a poco.
effect-resistance = Recibes una quinta parte menos de daño por nivel.
effect-saturation = Tu barra de comida se llena.
effect-slow_falling = Caes despacio, y las caídas no hacen daño.
effect-slowness = Te mueves más despacio.
effect-speed = Te mueves más rápido.
effect-strength = Tus golpes hacen más daño.
effect-trial_omen = Los generadores de desafío cercanos se vuelven ominosos.
effect-unluck = El botín que depende de la suerte, como la pesca, es peor.
effect-water_breathing = No te ahogas.
effect-weakness = Tus golpes hacen menos daño.
effect-weaving = Cruzas las telarañas más rápido, y dejas algunas donde mueres.
effect-wind_charged = Estalla una ráfaga de viento donde mueres.
effect-wither = Pierdes salud poco a poco, y puedes morir por ello.
