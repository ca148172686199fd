## About a thing

help-about = des infos sur un objet, une créature, etc.
slot-thing = SUJET
about-usage = Utilise /panda about suivi d'un objet, d'un bloc, d'une créature, d'un enchantement, d'un effet ou d'un métier, ou /panda about hand.
about-heading = { $name } – infos :
about-nothing = Je n'ai pas d'infos là-dessus dans cette version.
about-vanilla = Butins et hauteurs comme en vanilla { $release }.
button-wiki = [Wiki]
hand-empty = Ta main est vide.
hand-unknown = Je ne sais pas ce que tu tiens.
about-unbreakable = Impossible à miner.
about-tool-needed = Ne donne rien sans cet outil : { $list } ou mieux.
about-tool-fastest = Aucun outil requis, mais ça va plus vite avec : { $list } ou mieux.
about-tool = Se mine avec : { $list } ou mieux.
about-drops = Butin : { $list }.
about-drops-silk = Avec Toucher de soie : { $list }.
about-drops-shears = Avec des cisailles : { $list }.
about-drops-equipment = Cette créature peut aussi lâcher ce qu'elle tient ou porte.
about-from-blocks = Sur des blocs : { $list }.
about-from-mobs = Sur des créatures : { $list }.
about-from-chests = Dans des coffres : { $list }.
about-from-others = Autres sources : { $list }.
about-ore = { $ore } ({ $dimension }) : on en trouve de y { $low } à { $high }.
about-ore-best = Creuse à y { $best }.
ore-coal = On en trouve aussi beaucoup en montagne.
ore-copper = Il y en a plus dans les cavernes de spéléothèmes.
ore-iron = Il y en a encore plus en haute montagne.
ore-gold = Dans les badlands, il y en a aussi à partir de y 32.
ore-emerald = Il n'y en a que dans les biomes de montagne.
about-food =
    { $points ->
        [one] Rend { $points } point de faim sur 20, avec { $saturation } de saturation.
       *[other] Rend { $points } points de faim sur 20, avec { $saturation } de saturation.
    }
about-food-points =
    { $points ->
        [one] Rend { $points } point de faim sur 20.
       *[other] Rend { $points } points de faim sur 20.
    }
about-fuel = Objets cuits par unité, comme combustible : { $count }.
about-durability =
    { $count ->
        [one] À l'état neuf : { $count } utilisation.
       *[other] À l'état neuf : { $count } utilisations.
    }
about-craftable = Il existe une recette : /panda recipe { $id }
about-job = Bloc de métier : { $block }.
about-job-of = Bloc de métier pour : { $job }.
about-breeds = Se reproduit avec : { $list }.
about-breeds-tamed = Après apprivoisement, se reproduit avec : { $list }.
about-eats = Peut manger : { $list }.
about-never-breeds = Ne peut pas se reproduire.
about-level = Niveau max : { $level }.
about-effect-level = Niveau max en Survie : { $level }.
about-effect-unobtainable = Rien ne donne cet effet en Survie vanilla.
about-goes-on = S'applique sur : { $list }.
about-conflicts = Incompatible avec : { $list }.
about-treasure = Une table d'enchantement ne le donne jamais.
uses-breeds = Fait se reproduire : { $list }.
uses-feeds = Nourrit : { $list }.
better-found = C'est plus facile à trouver qu'à fabriquer.
more-in-box = Tu as encore { $items } dans ta boîte de Shulker.
more-in-bundle = Tu as encore { $items } dans ton sac.
more-is-enough = Ça suffit.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = { $percent } % du temps
loot-sometimes = parfois
loot-other = dans certains cas
loot-unknown = d'autres choses que je ne sais pas lire
loot-grown = à maturité
loot-player = si un joueur porte le coup fatal
loot-variant = selon sa couleur ou sa variante
loot-size = selon sa taille
loot-killer = si le coup fatal vient de : { $mob }
loot-silk = avec Toucher de soie
loot-shears = avec des cisailles
loot-bonus = davantage avec { $enchantment }

## Where loot is found

found-mineshaft = mines abandonnées
found-ancient-city = cités antiques
found-bastion = bastions
found-buried-treasure = trésors enfouis
found-desert-pyramid = pyramides du désert
found-end-city = cités de l'End
found-igloo = igloos
found-jungle-temple = temples de la jungle
found-fortress = forteresses du Nether
found-outpost = avant-postes de pillards
found-ruined-portal = portails en ruine
found-shipwreck = épaves
found-dungeon = donjons
found-stronghold = forts
found-trial-chambers = chambres des épreuves
found-ocean-ruin = ruines océaniques
found-village = villages
found-mansion = manoirs
found-archaeology = brossage de blocs suspects
found-shearing = tonte d'une créature
found-trial-spawner = générateurs d'épreuves
found-armadillo = mue des tatous
found-cat = cadeau matinal d'un chat
found-chicken = ponte des poules
found-fishing = pêche
found-hero = cadeaux des villageois à un héros
found-panda = éternuement d'un bébé panda
found-bartering = troc avec les Piglins
found-sniffer = fouilles des renifleurs
found-turtle = tortue qui devient adulte

## Gear of any material

any-sword = épées
any-spear = lances
any-pickaxe = pioches
any-axe = haches
any-shovel = pelles
any-hoe = houes
any-helmet = casques
any-chestplate = plastrons
any-leggings = jambières
any-boots = bottes

## What each enchantment does

enchantment-aqua_affinity = Tu mines sous l'eau sans le ralentissement habituel.
enchantment-bane_of_arthropods = Blesse davantage les araignées, abeilles, poissons d'argent et Endermites, et les ralentit.
enchantment-binding_curse = Impossible de retirer l'objet avant qu'il casse ou que tu meures.
enchantment-blast_protection = Les explosions te blessent moins et te projettent moins loin.
enchantment-breach = Les coups ignorent une partie de l'armure de la cible.
enchantment-channeling = Pendant un orage, un trident lancé attire la foudre sur une créature à ciel ouvert.
enchantment-density = Une attaque écrasante fait plus mal pour chaque bloc de chute.
enchantment-depth_strider = Tu te déplaces plus vite dans l'eau.
enchantment-efficiency = L'outil mine plus vite.
enchantment-feather_falling = Les chutes te blessent moins.
enchantment-fire_aspect = Les coups enflamment la cible.
enchantment-fire_protection = Le feu et la lave te blessent moins, et tu brûles moins longtemps.
enchantment-flame = Les flèches enflamment la cible.
enchantment-fortune = Les minerais et certaines cultures donnent plus.
enchantment-frost_walker = L'eau gèle sous tes pas, et les blocs de magma ne te brûlent pas.
enchantment-impaling = Blesse davantage les créatures marines.
enchantment-infinity = Les flèches ordinaires ne s'épuisent pas, tant que tu en as une.
enchantment-knockback = Les coups repoussent la cible plus loin.
enchantment-looting = Les créatures lâchent plus d'objets, et le butin rare est plus probable.
enchantment-loyalty = Un trident lancé revient.
enchantment-luck_of_the_sea = Tu pêches plus de trésors et moins de déchets.
enchantment-lunge = Un coup d'estoc te propulse en avant et te donne faim.
enchantment-lure = Les poissons mordent plus vite.
enchantment-mending = L'expérience que tu ramasses répare l'objet quand tu le tiens ou le portes.
enchantment-multishot = Une flèche tirée en devient trois.
enchantment-piercing = Les flèches traversent une créature de plus par niveau.
enchantment-power = Les flèches font plus mal.
enchantment-projectile_protection = Les flèches et autres projectiles te blessent moins.
enchantment-protection = La plupart des types de dégâts te blessent moins.
enchantment-punch = Les flèches repoussent la cible plus loin.
enchantment-quick_charge = L'arbalète se charge plus vite.
enchantment-respiration = Ton souffle dure plus longtemps sous l'eau.
enchantment-riptide = Dans l'eau ou sous la pluie, le trident te propulse au lieu d'être lancé.
enchantment-sharpness = Les coups font plus mal.
enchantment-silk_touch = La plupart des blocs se récupèrent tels quels, comme le verre et les minerais.
enchantment-smite = Blesse davantage les morts-vivants, comme les zombies et les squelettes.
enchantment-soul_speed = Tu cours plus vite sur le sable et la terre des âmes, ce qui use les bottes.
enchantment-sweeping_edge = Un coup balayé blesse davantage les créatures à côté de ta cible.
enchantment-swift_sneak = Tu avances plus vite en position accroupie.
enchantment-thorns = Les attaquants peuvent être blessés en retour, ce qui use l'armure.
enchantment-unbreaking = L'objet s'use moins vite.
enchantment-vanishing_curse = L'objet disparaît à ta mort au lieu de tomber au sol.
enchantment-wind_burst = Une attaque écrasante te renvoie dans les airs.

## What each effect does

effect-absorption = Tu gagnes des cœurs en plus, qui ne se régénèrent pas.
effect-bad_omen = Entrer dans un village provoque une invasion.
effect-blindness = Tu ne vois que ce qui est proche, et tu ne peux pas te mettre à courir.
effect-breath_of_the_nautilus = Ton air ne diminue pas sous l'eau.
effect-conduit_power = Sous l'eau, tu respires, tu vois clair et tu mines plus vite.
effect-darkness = Ta vue s'assombrit par vagues.
effect-dolphins_grace = Tu nages plus vite.
effect-fire_resistance = Le feu et la lave ne te blessent pas.
effect-glowing = Ta silhouette se voit à travers les murs.
effect-haste = Tu mines et attaques plus vite.
effect-health_boost = Ta santé maximale augmente.
effect-hero_of_the_village = Les villageois baissent leurs prix et te lancent des cadeaux.
effect-hunger = Ta barre de faim se vide plus vite.
effect-infested = Des poissons d'argent peuvent apparaître quand tu subis des dégâts.
effect-instant_damage = Blesse aussitôt, mais soigne les morts-vivants.
effect-instant_health = Soigne aussitôt, mais blesse les morts-vivants.
effect-invisibility = On ne te voit pas, mais on voit ce que tu portes et ce que tu tiens.
effect-jump_boost = Tu sautes plus haut, et les chutes font moins mal.
effect-levitation = Tu t'élèves dans les airs.
effect-luck = Le butin qui dépend de la chance, comme à la pêche, est meilleur.
effect-mining_fatigue = Tu mines et attaques plus lentement.
effect-nausea = Ta vue ondule.
effect-night_vision = Tu vois dans le noir.
effect-oozing = Des Slimes apparaissent là où tu meurs.
effect-poison = Tu perds peu à peu de la santé, jusqu'à un demi-cœur.
effect-raid_omen = Une invasion commence quand l'effet prend fin.
effect-regeneration = Tu regagnes peu à peu de la santé.
effect-resistance = Tu subis un cinquième de dégâts en moins par niveau.
effect-saturation = Ta barre de faim se remplit.
effect-slow_falling = Tu tombes lentement, et les chutes ne font pas mal.
effect-slowness = Tu te déplaces plus lentement.
effect-speed = Tu te déplaces plus vite.
effect-strength = Tes coups font plus mal.
effect-trial_omen = Les générateurs d'épreuves proches de toi deviennent funestes.
effect-unluck = Le butin qui dépend de la chance, comme à la pêche, est moins bon.
effect-water_breathing = Tu ne te noies pas.
effect-weakness = Tes coups font moins mal.
effect-weaving = Tu traverses les toiles d'araignée plus vite, et tu en laisses là où tu meurs.
effect-wind_charged = Une rafale de vent éclate là où tu meurs.
effect-wither = Tu perds peu à peu de la santé, et tu peux en mourir.
