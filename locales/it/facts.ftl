## About a thing

help-about = info su un oggetto, un mob e altro
slot-thing = COSA
about-usage = Usa /panda about con un oggetto, blocco, mob, incantesimo, effetto o mestiere, oppure /panda about hand.
about-heading = Info su { $name }:
about-nothing = Non ho informazioni al riguardo in questa versione.
about-vanilla = Bottini e altezze come nella vanilla { $release }.
button-wiki = [Wiki]
hand-empty = Hai la mano vuota.
hand-unknown = Non capisco cosa hai in mano.
about-unbreakable = Non si può scavare.
about-tool-needed = Non rilascia nulla se non si scava con { $list } o di meglio.
about-tool-fastest = Non servono attrezzi, ma si scava più in fretta con { $list } o di meglio.
about-tool = Si scava con { $list } o di meglio.
about-drops = Rilascia: { $list }.
about-drops-silk = Con Tocco di velluto: { $list }.
about-drops-shears = Con le cesoie: { $list }.
about-drops-equipment = Inoltre può rilasciare ciò che impugna o indossa.
about-from-blocks = Dai blocchi: { $list }.
about-from-mobs = Dai mob: { $list }.
about-from-chests = Nei bauli: { $list }.
about-from-others = Altre fonti: { $list }.
about-ore = { $ore } ({ $dimension }): si trova da y { $low } a { $high }.
about-ore-best = Scava a y { $best }.
ore-coal = È comune anche in montagna.
ore-copper = Nelle caverne di speleotemi ce n'è di più.
ore-iron = In alta montagna ce n'è ancora di più.
ore-gold = Nelle badlands si trova anche da y 32 in su.
ore-emerald = Si trova solo nei biomi di montagna.
about-food =
    { $points ->
        [one] Ripristina { $points } punto fame su 20, con { $saturation } di saturazione.
       *[other] Ripristina { $points } punti fame su 20, con { $saturation } di saturazione.
    }
about-food-points =
    { $points ->
        [one] Ripristina { $points } punto fame su 20.
       *[other] Ripristina { $points } punti fame su 20.
    }
about-fuel = Oggetti cotti da un'unità come combustibile: { $count }.
about-durability =
    { $count ->
        [one] Senza usura ha { $count } uso.
       *[other] Senza usura ha { $count } usi.
    }
about-craftable = Ha una ricetta: /panda recipe { $id }
about-job = Blocco di lavoro: { $block }.
about-job-of = È il blocco di lavoro di questo mestiere: { $job }.
about-breeds = Si riproduce con: { $list }.
about-breeds-tamed = Dopo l'addomesticamento, si riproduce con: { $list }.
about-eats = Può mangiare: { $list }.
about-never-breeds = Non si può far riprodurre.
about-level = Livello massimo: { $level }.
about-effect-level = Livello massimo in sopravvivenza: { $level }.
about-effect-unobtainable = In sopravvivenza vanilla niente dà questo effetto.
about-goes-on = Si applica a: { $list }.
about-conflicts = È incompatibile con: { $list }.
about-treasure = Non si ottiene mai dal tavolo per incantesimi.
uses-breeds = Fa riprodurre: { $list }.
uses-feeds = Nutre: { $list }.
better-found = È più facile da trovare che da fabbricare.
more-in-box = Nella tua scatola di shulker hai ancora { $items }.
more-in-bundle = Nel tuo sacchetto hai ancora { $items }.
more-is-enough = È sufficiente.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = { $percent }% delle volte
loot-sometimes = a volte
loot-other = in certi casi
loot-unknown = altro che non so leggere
loot-grown = a crescita completa
loot-player = se a uccidere è un giocatore
loot-variant = in base al colore o alla variante
loot-size = in base alla dimensione
loot-killer = se a uccidere è: { $mob }
loot-silk = con Tocco di velluto
loot-shears = con le cesoie
loot-bonus = di più con { $enchantment }

## Where loot is found

found-mineshaft = miniere abbandonate
found-ancient-city = città antiche
found-bastion = bastioni
found-buried-treasure = tesori sepolti
found-desert-pyramid = piramidi del deserto
found-end-city = città dell'End
found-igloo = igloo
found-jungle-temple = templi della giungla
found-fortress = fortezze del Nether
found-outpost = avamposti dei predoni
found-ruined-portal = portali in rovina
found-shipwreck = relitti
found-dungeon = dungeon
found-stronghold = roccaforti
found-trial-chambers = camere delle sfide
found-ocean-ruin = rovine oceaniche
found-village = villaggi
found-mansion = magioni della foresta
found-archaeology = spennellare blocchi sospetti
found-shearing = tosare un mob
found-trial-spawner = generatori delle sfide
found-armadillo = la muta degli armadilli
found-cat = il regalo mattutino di un gatto
found-chicken = galline che depongono
found-fishing = la pesca
found-hero = i regali dei villici a un eroe
found-panda = lo starnuto di un cucciolo di panda
found-bartering = il baratto con i piglin
found-sniffer = fiutatori che scavano
found-turtle = una tartaruga che cresce

## Gear of any material

any-sword = spade
any-spear = lance
any-pickaxe = picconi
any-axe = asce
any-shovel = pale
any-hoe = zappe
any-helmet = elmi
any-chestplate = corazze
any-leggings = gambiere
any-boots = stivali

## What each enchantment does

enchantment-aqua_affinity = Scavi sott'acqua senza il solito rallentamento.
enchantment-bane_of_arthropods = Fa più danni a ragni, api, pesciolini d'argento ed endermiti, e li rallenta.
enchantment-binding_curse = Non puoi toglierti l'oggetto finché non si rompe o non muori.
enchantment-blast_protection = Le esplosioni ti fanno meno danni e ti sbalzano meno lontano.
enchantment-breach = I colpi ignorano parte dell'armatura del bersaglio.
enchantment-channeling = Durante un temporale, un tridente lanciato attira un fulmine su un mob a cielo aperto.
enchantment-density = Un attacco schiacciante fa più danni per ogni blocco di caduta.
enchantment-depth_strider = Ti muovi più in fretta in acqua.
enchantment-efficiency = L'attrezzo scava più in fretta.
enchantment-feather_falling = Le cadute ti fanno meno danni.
enchantment-fire_aspect = I colpi incendiano il bersaglio.
enchantment-fire_protection = Fuoco e lava ti fanno meno danni, e bruci per meno tempo.
enchantment-flame = Le frecce incendiano il bersaglio.
enchantment-fortune = I minerali e alcune colture rendono di più.
enchantment-frost_walker = L'acqua gela sotto i tuoi passi, e i blocchi di magma non ti scottano.
enchantment-impaling = Fa più danni alle creature marine.
enchantment-infinity = Le frecce normali non si consumano, purché tu ne abbia una.
enchantment-knockback = I colpi spingono il bersaglio più lontano.
enchantment-looting = I mob rilasciano di più, e il bottino raro è più probabile.
enchantment-loyalty = Un tridente lanciato torna indietro.
enchantment-luck_of_the_sea = Peschi più tesori e meno cianfrusaglie.
enchantment-lunge = Una stoccata ti spinge in avanti e ti mette fame.
enchantment-lure = I pesci abboccano prima.
enchantment-mending = L'esperienza che raccogli ripara l'oggetto mentre lo impugni o lo indossi.
enchantment-multishot = Con una freccia ne scocchi tre.
enchantment-piercing = Le frecce attraversano un mob in più per livello.
enchantment-power = Le frecce fanno più danni.
enchantment-projectile_protection = Frecce e altri proiettili ti fanno meno danni.
enchantment-protection = Quasi tutti i tipi di danno ti feriscono meno.
enchantment-punch = Le frecce spingono il bersaglio più lontano.
enchantment-quick_charge = La balestra si carica più in fretta.
enchantment-respiration = Il fiato ti dura di più sott'acqua.
enchantment-riptide = In acqua o sotto la pioggia, il tridente ti dà lo slancio invece di essere lanciato.
enchantment-sharpness = I colpi fanno più danni.
enchantment-silk_touch = Quasi tutti i blocchi si raccolgono intatti, come vetro e minerali.
enchantment-smite = Fa più danni ai non morti, come zombi e scheletri.
enchantment-soul_speed = Corri più in fretta su sabbia e terra delle anime, ma gli stivali si usurano.
enchantment-sweeping_edge = Un fendente fa più danni ai mob accanto al bersaglio.
enchantment-swift_sneak = Ti muovi più in fretta quando ti accovacci.
enchantment-thorns = Chi ti attacca può subire danni a sua volta, ma l'armatura si usura.
enchantment-unbreaking = L'oggetto si usura più lentamente.
enchantment-vanishing_curse = L'oggetto scompare quando muori, invece di cadere a terra.
enchantment-wind_burst = Un attacco schiacciante ti rilancia verso l'alto.

## What each effect does

effect-absorption = Ottieni cuori extra, che non si rigenerano.
effect-bad_omen = Entrare in un villaggio provoca un'incursione.
effect-blindness = Vedi solo ciò che è vicino e non puoi iniziare a correre.
effect-breath_of_the_nautilus = Sott'acqua la tua aria non diminuisce.
effect-conduit_power = Sott'acqua respiri, vedi bene e scavi più in fretta.
effect-darkness = La vista ti si oscura a ondate.
effect-dolphins_grace = Nuoti più in fretta.
effect-fire_resistance = Fuoco e lava non ti fanno danni.
effect-glowing = La tua sagoma si vede attraverso i muri.
effect-haste = Scavi e attacchi più in fretta.
effect-health_boost = La tua salute massima è più alta.
effect-hero_of_the_village = I villici ti fanno pagare meno e ti lanciano regali.
effect-hunger = La barra della fame si svuota più in fretta.
effect-infested = Quando subisci danni possono comparire pesciolini d'argento.
effect-instant_damage = Ferisce all'istante, ma cura i non morti.
effect-instant_health = Cura all'istante, ma ferisce i non morti.
effect-invisibility = Non ti si vede, ma si vede ciò che indossi e impugni.
effect-jump_boost = Salti più in alto, e le cadute fanno meno danni.
effect-levitation = Fluttui verso l'alto.
effect-luck = Il bottino che dipende dalla fortuna, come la pesca, è migliore.
effect-mining_fatigue = Scavi e attacchi più lentamente.
effect-nausea = La tua visuale ondeggia.
effect-night_vision = Vedi al buio.
effect-oozing = Dove muori compaiono degli slime.
effect-poison = Perdi salute col tempo, fino a mezzo cuore.
effect-raid_omen = Quando l'effetto finisce, inizia un'incursione.
effect-regeneration = Recuperi salute col tempo.
effect-resistance = Subisci un quinto di danni in meno per livello.
effect-saturation = La barra della fame si riempie.
effect-slow_falling = Cadi lentamente, e le cadute non fanno danni.
effect-slowness = Ti muovi più lentamente.
effect-speed = Ti muovi più in fretta.
effect-strength = I tuoi colpi fanno più danni.
effect-trial_omen = I generatori delle sfide vicino a te diventano infausti.
effect-unluck = Il bottino che dipende dalla fortuna, come la pesca, è peggiore.
effect-water_breathing = Non anneghi.
effect-weakness = I tuoi colpi fanno meno danni.
effect-weaving = Attraversi le ragnatele più in fretta, e ne lasci alcune dove muori.
effect-wind_charged = Dove muori esplode una raffica di vento.
effect-wither = Perdi salute col tempo, e puoi morirne.
