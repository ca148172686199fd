## About a thing

help-about = факты о предмете, мобе и не только
slot-thing = НАЗВАНИЕ
about-usage = Напиши /panda about и предмет, блок, моба, чары, эффект или профессию либо /panda about hand.
about-heading = { $name } — справка:
about-nothing = Для этой версии у меня нет об этом сведений.
about-vanilla = Добыча и высоты — как в ванильной версии { $release }.
button-wiki = [Вики]
hand-empty = У тебя в руке ничего нет.
hand-unknown = Не могу понять, что у тебя в руке.
about-unbreakable = Этот блок нельзя добыть.
about-tool-needed = Без нужного инструмента ничего не выпадет: { $list } или лучше.
about-tool-fastest = Инструмент не нужен, но с ним быстрее: { $list } или лучше.
about-tool = Чем добывать: { $list } или лучше.
about-drops = Выпадает: { $list }.
about-drops-silk = С шёлковым касанием: { $list }.
about-drops-shears = С ножницами: { $list }.
about-drops-equipment = Ещё может выпасть то, что моб держит или носит.
about-from-blocks = Из блоков: { $list }.
about-from-mobs = С мобов: { $list }.
about-from-chests = В сундуках: { $list }.
about-from-others = Другие источники: { $list }.
about-ore = { $ore }: { $dimension }, y от { $low } до { $high }.
about-ore-best = Копай на y { $best }.
ore-coal = В горах этой руды тоже много.
ore-copper = В карстовых пещерах её больше.
ore-iron = Высоко в горах её ещё больше.
ore-gold = В бесплодных землях она есть и от y 32 и выше.
ore-emerald = Встречается только в горных биомах.
about-food = Восстанавливает сытость на { $points } из 20, насыщение: { $saturation }.
about-food-points = Восстанавливает сытость на { $points } из 20.
about-fuel = Сколько предметов переплавит одна штука как топливо: { $count }.
about-durability =
    { $count ->
        [one] Нового предмета хватает на { $count } использование.
        [few] Нового предмета хватает на { $count } использования.
       *[many] Нового предмета хватает на { $count } использований.
    }
about-craftable = Есть рецепт: /panda recipe { $id }
about-job = Рабочий блок: { $block }.
about-job-of = Это рабочий блок для профессии «{ $job }».
about-breeds = Корм для разведения: { $list }.
about-breeds-tamed = Корм для разведения после приручения: { $list }.
about-eats = Чем можно кормить: { $list }.
about-never-breeds = Разводить нельзя.
about-level = Наибольший уровень: { $level }.
about-effect-level = Наибольший уровень в выживании: { $level }.
about-effect-unobtainable = В ванильном выживании этот эффект не получить.
about-goes-on = На что накладывается: { $list }.
about-conflicts = Несовместимые чары: { $list }.
about-treasure = Чародейский стол этих чар не даёт.
uses-breeds = Кого можно разводить: { $list }.
uses-feeds = Кого можно кормить: { $list }.
better-found = Это проще найти, чем сделать.
more-in-box = В твоём шалкеровом ящике есть ещё: { $items }.
more-in-bundle = В твоём мешке есть ещё: { $items }.
more-is-enough = Этого хватит.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = шанс { $percent }%
loot-sometimes = иногда
loot-other = в некоторых случаях
loot-unknown = что-то ещё, чего мне не прочитать
loot-grown = когда созреет
loot-player = если убьёт игрок
loot-variant = зависит от цвета или вида
loot-size = зависит от размера
loot-killer = если убьёт { $mob }
loot-silk = с шёлковым касанием
loot-shears = ножницами
loot-bonus = больше с чарами «{ $enchantment }»

## Where loot is found

found-mineshaft = заброшенные шахты
found-ancient-city = древние города
found-bastion = бастионы
found-buried-treasure = клады
found-desert-pyramid = пирамиды в пустыне
found-end-city = города Энда
found-igloo = иглу
found-jungle-temple = храмы в джунглях
found-fortress = крепости Незера
found-outpost = аванпосты разбойников
found-ruined-portal = разрушенные порталы
found-shipwreck = затонувшие корабли
found-dungeon = сокровищницы
found-stronghold = крепости
found-trial-chambers = дворцы испытаний
found-ocean-ruin = подводные руины
found-village = деревни
found-mansion = лесные особняки
found-archaeology = расчистка подозрительных блоков кистью
found-shearing = стрижка моба
found-trial-spawner = рассадники испытаний
found-armadillo = линька броненосцев
found-cat = утренний подарок кошки
found-chicken = куры-несушки
found-fishing = рыбалка
found-hero = подарки крестьян герою
found-panda = чих детёныша панды
found-bartering = обмен с пиглинами
found-sniffer = находки нюхачей
found-turtle = взросление черепахи

## Gear of any material

any-sword = мечи
any-spear = копья
any-pickaxe = кирки
any-axe = топоры
any-shovel = лопаты
any-hoe = мотыги
any-helmet = шлемы
any-chestplate = нагрудники
any-leggings = поножи
any-boots = ботинки

## What each enchantment does

enchantment-aqua_affinity = Под водой ты добываешь блоки без обычного замедления.
enchantment-bane_of_arthropods = Сильнее ранит и замедляет пауков, пчёл, чешуйниц и эндермитов.
enchantment-binding_curse = Предмет не снять, пока он не сломается или ты не погибнешь.
enchantment-blast_protection = Взрывы ранят и отбрасывают тебя слабее.
enchantment-breach = Удары игнорируют часть брони цели.
enchantment-channeling = В грозу брошенный трезубец вызывает молнию на моба под открытым небом.
enchantment-density = Удар в падении тем сильнее, чем больше блоков ты пролетишь.
enchantment-depth_strider = В воде ты движешься быстрее.
enchantment-efficiency = Инструмент добывает быстрее.
enchantment-feather_falling = Падения ранят тебя слабее.
enchantment-fire_aspect = Удары поджигают цель.
enchantment-fire_protection = Огонь и лава ранят слабее, а горишь ты меньше.
enchantment-flame = Стрелы поджигают цель.
enchantment-fortune = Из руд и некоторых культур выпадает больше.
enchantment-frost_walker = Вода замерзает под ногами, а магма тебя не обжигает.
enchantment-impaling = Сильнее ранит морских существ.
enchantment-infinity = Обычные стрелы не тратятся, пока у тебя есть хоть одна.
enchantment-knockback = Удары отбрасывают цель дальше.
enchantment-looting = С мобов выпадает больше, а редкая добыча — чаще.
enchantment-loyalty = Брошенный трезубец возвращается.
enchantment-luck_of_the_sea = На удочку попадается больше сокровищ и меньше мусора.
enchantment-lunge = Укол бросает тебя вперёд и тратит сытость.
enchantment-lure = Рыба клюёт быстрее.
enchantment-mending = Собранный опыт чинит предмет, пока он в руке или надет.
enchantment-multishot = Одна стрела вылетает как три.
enchantment-piercing = С каждым уровнем стрелы пробивают на одного моба больше.
enchantment-power = Стрелы ранят сильнее.
enchantment-projectile_protection = Стрелы и другие снаряды ранят тебя слабее.
enchantment-protection = Снижает почти любой урон по тебе.
enchantment-punch = Стрелы отбрасывают цель дальше.
enchantment-quick_charge = Арбалет заряжается быстрее.
enchantment-respiration = Под водой воздуха хватает дольше.
enchantment-riptide = В воде или под дождём трезубец не улетает, а несёт тебя вперёд.
enchantment-sharpness = Удары ранят сильнее.
enchantment-silk_touch = Большинство блоков, например стекло и руды, выпадают целыми.
enchantment-smite = Сильнее ранит нежить, например зомби и скелетов.
enchantment-soul_speed = Ты быстрее бегаешь по песку душ и почве душ, но ботинки изнашиваются.
enchantment-sweeping_edge = Разящий удар сильнее ранит мобов рядом с целью.
enchantment-swift_sneak = Крадучись, ты движешься быстрее.
enchantment-thorns = Нападающие могут получить урон в ответ, но броня изнашивается.
enchantment-unbreaking = Предмет изнашивается медленнее.
enchantment-vanishing_curse = Когда ты погибаешь, предмет не выпадает, а исчезает.
enchantment-wind_burst = Удар в падении снова подбрасывает тебя вверх.

## What each effect does

effect-absorption = Ты получаешь дополнительные сердца, которые не восстанавливаются.
effect-bad_omen = Вход в деревню навлекает рейд.
effect-blindness = Ты видишь только вблизи и не можешь перейти на бег.
effect-breath_of_the_nautilus = Под водой у тебя не убывает воздух.
effect-conduit_power = Под водой ты дышишь, ясно видишь и быстрее добываешь блоки.
effect-darkness = В глазах волнами темнеет.
effect-dolphins_grace = Ты плаваешь быстрее.
effect-fire_resistance = Огонь и лава тебе не вредят.
effect-glowing = Твой контур виден сквозь стены.
effect-haste = Ты быстрее добываешь и атакуешь.
effect-health_boost = Твой запас здоровья больше.
effect-hero_of_the_village = Крестьяне снижают цены и бросают тебе подарки.
effect-hunger = Шкала сытости пустеет быстрее.
effect-infested = Когда ты получаешь урон, могут появиться чешуйницы.
effect-instant_damage = Мгновенно ранит, но нежить лечит.
effect-instant_health = Мгновенно лечит, но нежить ранит.
effect-invisibility = Тебя не видно, но видно то, что на тебе и в руках.
effect-jump_boost = Ты прыгаешь выше, а падения ранят слабее.
effect-levitation = Ты взмываешь вверх.
effect-luck = Добыча, зависящая от удачи, например улов, становится лучше.
effect-mining_fatigue = Ты медленнее добываешь и атакуешь.
effect-nausea = Перед глазами всё плывёт.
effect-night_vision = Ты видишь в темноте.
effect-oozing = На месте твоей смерти появляются слизни.
effect-poison = Ты постепенно теряешь здоровье, пока не останется полсердца.
effect-raid_omen = Когда эффект закончится, начнётся рейд.
effect-regeneration = Здоровье постепенно восстанавливается.
effect-resistance = Каждый уровень снижает урон по тебе на пятую часть.
effect-saturation = Шкала сытости заполняется.
effect-slow_falling = Ты падаешь медленно и без урона.
effect-slowness = Ты движешься медленнее.
effect-speed = Ты движешься быстрее.
effect-strength = Твои удары ранят сильнее.
effect-trial_omen = Рассадники испытаний рядом с тобой становятся зловещими.
effect-unluck = Добыча, зависящая от удачи, например улов, становится хуже.
effect-water_breathing = Ты не тонешь.
effect-weakness = Твои удары ранят слабее.
effect-weaving = Ты быстрее проходишь сквозь паутину и оставляешь её на месте смерти.
effect-wind_charged = На месте твоей смерти возникает порыв ветра.
effect-wither = Ты постепенно теряешь здоровье и можешь от этого погибнуть.
