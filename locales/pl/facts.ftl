## About a thing

help-about = fakty o przedmiocie, mobie i nie tylko
slot-thing = NAZWA
about-usage = Wpisz /panda about oraz przedmiot, blok, moba, zaklęcie, efekt lub zawód albo /panda about hand.
about-heading = { $name } – informacje:
about-nothing = W tej wersji gry nie mam o tym informacji.
about-vanilla = Łupy i wysokości jak w niemodyfikowanej wersji { $release }.
button-wiki = [Wiki]
hand-empty = Nie masz nic w ręce.
hand-unknown = Nie umiem ustalić, co trzymasz.
about-unbreakable = Nie da się tego wykopać.
about-tool-needed = Bez właściwego narzędzia nic nie wypadnie: { $list } lub lepsze.
about-tool-fastest = Narzędzie nie jest konieczne, ale przyspiesza kopanie: { $list } lub lepsze.
about-tool = Narzędzie do wykopania: { $list } lub lepsze.
about-drops = Wypada: { $list }.
about-drops-silk = Z jedwabnym dotykiem: { $list }.
about-drops-shears = Przy użyciu nożyc: { $list }.
about-drops-equipment = Poza tym może upuścić to, co trzyma lub nosi.
about-from-blocks = Z bloków: { $list }.
about-from-mobs = Z mobów: { $list }.
about-from-chests = W skrzyniach: { $list }.
about-from-others = Inne źródła: { $list }.
about-ore = { $ore }: { $dimension }, y od { $low } do { $high }.
about-ore-best = Kop na y { $best }.
ore-coal = W górach też jest jej dużo.
ore-copper = W jaskiniach naciekowych jest jej więcej.
ore-iron = Wysoko w górach jest jej jeszcze więcej.
ore-gold = W badlandach występuje też od y 32 w górę.
ore-emerald = Występuje tylko w biomach górskich.
about-food = Przywraca { $points } z 20 punktów głodu, nasycenie: { $saturation }.
about-food-points = Przywraca { $points } z 20 punktów głodu.
about-fuel = Ile przedmiotów przetapia jedna sztuka jako paliwo: { $count }.
about-durability =
    { $count ->
        [one] Nowy przedmiot wytrzymuje { $count } użycie.
        [few] Nowy przedmiot wytrzymuje { $count } użycia.
       *[many] Nowy przedmiot wytrzymuje { $count } użyć.
    }
about-craftable = Ma recepturę: /panda recipe { $id }
about-job = Stanowisko pracy: { $block }.
about-job-of = To stanowisko pracy dla zawodu: { $job }.
about-breeds = Karma do rozmnażania: { $list }.
about-breeds-tamed = Karma do rozmnażania po oswojeniu: { $list }.
about-eats = Czym można karmić: { $list }.
about-never-breeds = Nie da się rozmnażać.
about-level = Najwyższy poziom: { $level }.
about-effect-level = Najwyższy poziom w trybie przetrwania: { $level }.
about-effect-unobtainable = W niemodyfikowanym trybie przetrwania nic go nie daje.
about-goes-on = Na co pasuje: { $list }.
about-conflicts = Wykluczające się zaklęcia: { $list }.
about-treasure = Stół do zaklinania nigdy go nie daje.
uses-breeds = Do rozmnażania: { $list }.
uses-feeds = Do karmienia: { $list }.
better-found = Łatwiej to znaleźć, niż zrobić.
more-in-box = W twojej shulkerowej skrzyni jest jeszcze: { $items }.
more-in-bundle = W twojej sakwie jest jeszcze: { $items }.
more-is-enough = To wystarczy.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = { $percent }% szans
loot-sometimes = czasami
loot-other = w niektórych przypadkach
loot-unknown = coś jeszcze, czego nie umiem odczytać
loot-grown = gdy w pełni urośnie
loot-player = gdy zabije gracz
loot-variant = zależnie od koloru lub odmiany
loot-size = zależnie od rozmiaru
loot-killer = gdy zabije { $mob }
loot-silk = z jedwabnym dotykiem
loot-shears = nożycami
loot-bonus = więcej z zaklęciem { $enchantment }

## Where loot is found

found-mineshaft = opuszczone kopalnie
found-ancient-city = starożytne miasta
found-bastion = bastiony
found-buried-treasure = zakopane skarby
found-desert-pyramid = pustynne piramidy
found-end-city = miasta Endu
found-igloo = igloo
found-jungle-temple = świątynie w dżungli
found-fortress = fortece Netheru
found-outpost = posterunki rozbójników
found-ruined-portal = zrujnowane portale
found-shipwreck = wraki statków
found-dungeon = lochy
found-stronghold = twierdze
found-trial-chambers = komnaty prób
found-ocean-ruin = podwodne ruiny
found-village = wioski
found-mansion = leśne posiadłości
found-archaeology = omiatanie podejrzanych bloków pędzlem
found-shearing = strzyżenie moba
found-trial-spawner = spawnery prób
found-armadillo = liniejące pancerniki
found-cat = poranny prezent od kota
found-chicken = kury nioski
found-fishing = wędkowanie
found-hero = prezenty osadników dla bohatera
found-panda = kichnięcie małej pandy
found-bartering = wymiana z piglinami
found-sniffer = kopiące niuchacze
found-turtle = dorastający żółw

## Gear of any material

any-sword = miecze
any-spear = włócznie
any-pickaxe = kilofy
any-axe = siekiery
any-shovel = łopaty
any-hoe = motyki
any-helmet = hełmy
any-chestplate = napierśniki
any-leggings = nogawice
any-boots = buty

## What each enchantment does

enchantment-aqua_affinity = Kopiesz pod wodą bez zwykłego spowolnienia.
enchantment-bane_of_arthropods = Mocniej rani i spowalnia pająki, pszczoły, rybiki cukrowe i endermity.
enchantment-binding_curse = Przedmiotu nie da się zdjąć, dopóki się nie zniszczy albo nie zginiesz.
enchantment-blast_protection = Wybuchy słabiej cię ranią i odrzucają.
enchantment-breach = Ciosy ignorują część pancerza celu.
enchantment-channeling = Podczas burzy rzucony trójząb ściąga piorun na moba pod gołym niebem.
enchantment-density = Cios z wysokości rani mocniej za każdy blok spadania.
enchantment-depth_strider = Szybciej poruszasz się w wodzie.
enchantment-efficiency = Narzędzie kopie szybciej.
enchantment-feather_falling = Upadki słabiej cię ranią.
enchantment-fire_aspect = Ciosy podpalają cel.
enchantment-fire_protection = Ogień i lawa słabiej cię ranią, a płoniesz krócej.
enchantment-flame = Strzały podpalają cel.
enchantment-fortune = Z rud i niektórych upraw wypada więcej.
enchantment-frost_walker = Woda zamarza pod twoimi stopami, a bloki magmy cię nie parzą.
enchantment-impaling = Mocniej rani stworzenia morskie.
enchantment-infinity = Zwykłe strzały się nie zużywają, dopóki masz choć jedną.
enchantment-knockback = Ciosy odrzucają cel dalej.
enchantment-looting = Z mobów wypada więcej, a rzadkie łupy trafiają się częściej.
enchantment-loyalty = Rzucony trójząb wraca.
enchantment-luck_of_the_sea = Łowisz więcej skarbów, a mniej śmieci.
enchantment-lunge = Pchnięcie niesie cię do przodu kosztem najedzenia.
enchantment-lure = Ryby biorą szybciej.
enchantment-mending = Zbierane doświadczenie naprawia przedmiot, gdy go trzymasz lub nosisz.
enchantment-multishot = Jedna strzała wylatuje jako trzy.
enchantment-piercing = Z każdym poziomem strzały przebijają o jednego moba więcej.
enchantment-power = Strzały ranią mocniej.
enchantment-projectile_protection = Strzały i inne pociski słabiej cię ranią.
enchantment-protection = Zmniejsza większość rodzajów otrzymywanych obrażeń.
enchantment-punch = Strzały odrzucają cel dalej.
enchantment-quick_charge = Kusza ładuje się szybciej.
enchantment-respiration = Pod wodą powietrza starcza ci na dłużej.
enchantment-riptide = W wodzie lub w deszczu trójząb porywa cię ze sobą, zamiast wylecieć z ręki.
enchantment-sharpness = Ciosy ranią mocniej.
enchantment-silk_touch = Większość bloków, np. szkło i rudy, wypada w całości.
enchantment-smite = Mocniej rani nieumarłych, np. zombie i szkielety.
enchantment-soul_speed = Szybciej biegasz po piasku dusz i glebie dusz, co zużywa buty.
enchantment-sweeping_edge = Zamaszysty cios mocniej rani moby obok celu.
enchantment-swift_sneak = Szybciej się skradasz.
enchantment-thorns = Napastnicy mogą oberwać w odwecie, co zużywa zbroję.
enchantment-unbreaking = Przedmiot zużywa się wolniej.
enchantment-vanishing_curse = Gdy giniesz, przedmiot znika, zamiast wypaść.
enchantment-wind_burst = Cios z wysokości znów wybija cię w górę.

## What each effect does

effect-absorption = Dostajesz dodatkowe serca, które się nie odnawiają.
effect-bad_omen = Wejście do wioski ściąga najazd.
effect-blindness = Widzisz tylko to, co blisko, i nie możesz zacząć biec.
effect-breath_of_the_nautilus = Pod wodą nie ubywa ci powietrza.
effect-conduit_power = Pod wodą oddychasz, wyraźnie widzisz i szybciej kopiesz.
effect-darkness = Co chwilę ciemnieje ci przed oczami.
effect-dolphins_grace = Pływasz szybciej.
effect-fire_resistance = Ogień i lawa cię nie ranią.
effect-glowing = Twój kontur widać przez ściany.
effect-haste = Szybciej kopiesz i atakujesz.
effect-health_boost = Twoje maksymalne zdrowie jest wyższe.
effect-hero_of_the_village = Osadnicy obniżają ceny i rzucają ci prezenty.
effect-hunger = Pasek głodu opróżnia się szybciej.
effect-infested = Gdy otrzymujesz obrażenia, mogą pojawić się rybiki cukrowe.
effect-instant_damage = Natychmiast rani, ale nieumarłych leczy.
effect-instant_health = Natychmiast leczy, ale nieumarłych rani.
effect-invisibility = Nie widać cię, ale widać to, co nosisz i trzymasz.
effect-jump_boost = Skaczesz wyżej, a upadki ranią słabiej.
effect-levitation = Unosisz się w powietrze.
effect-luck = Łupy zależne od szczęścia, np. z połowu, są lepsze.
effect-mining_fatigue = Wolniej kopiesz i atakujesz.
effect-nausea = Obraz faluje ci przed oczami.
effect-night_vision = Widzisz w ciemności.
effect-oozing = W miejscu twojej śmierci pojawiają się szlamy.
effect-poison = Stopniowo tracisz zdrowie, aż zostanie pół serca.
effect-raid_omen = Gdy się skończy, zaczyna się najazd.
effect-regeneration = Stopniowo odzyskujesz zdrowie.
effect-resistance = Każdy poziom zmniejsza otrzymywane obrażenia o jedną piątą.
effect-saturation = Pasek głodu się napełnia.
effect-slow_falling = Opadasz powoli, a upadki cię nie ranią.
effect-slowness = Poruszasz się wolniej.
effect-speed = Poruszasz się szybciej.
effect-strength = Twoje ciosy ranią mocniej.
effect-trial_omen = Pobliskie spawnery prób stają się złowieszcze.
effect-unluck = Łupy zależne od szczęścia, np. z połowu, są gorsze.
effect-water_breathing = Nie toniesz.
effect-weakness = Twoje ciosy ranią słabiej.
effect-weaving = Szybciej przechodzisz przez pajęczyny i zostawiasz je w miejscu śmierci.
effect-wind_charged = W miejscu twojej śmierci wybucha podmuch wiatru.
effect-wither = Stopniowo tracisz zdrowie i możesz od tego zginąć.
