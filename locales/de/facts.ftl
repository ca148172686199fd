## About a thing

help-about = Infos zu Gegenständen, Kreaturen und mehr
slot-thing = BEGRIFF
about-usage = Nutze /panda about mit Gegenstand, Block, Kreatur, Verzauberung, Effekt oder Beruf, oder /panda about hand.
about-heading = { $name } – Infos:
about-nothing = Dazu habe ich in dieser Version keine Infos.
about-vanilla = Drops und Höhen wie in Vanilla { $release }.
button-wiki = [Wiki]
hand-empty = Deine Hand ist leer.
hand-unknown = Ich erkenne nicht, was du in der Hand hältst.
about-unbreakable = Lässt sich nicht abbauen.
about-tool-needed = Lässt nur mit diesem Werkzeug etwas fallen: { $list } oder besser.
about-tool-fastest = Braucht kein Werkzeug, schneller geht es aber hiermit: { $list } oder besser.
about-tool = Werkzeug zum Abbauen: { $list } oder besser.
about-drops = Drops: { $list }.
about-drops-silk = Mit Behutsamkeit: { $list }.
about-drops-shears = Mit Schere: { $list }.
about-drops-equipment = Kann außerdem gehaltene oder getragene Ausrüstung fallen lassen.
about-from-blocks = Aus Blöcken: { $list }.
about-from-mobs = Von Kreaturen: { $list }.
about-from-chests = In Truhen: { $list }.
about-from-others = Weitere Quellen: { $list }.
about-ore = { $ore } ({ $dimension }): kommt von y { $low } bis { $high } vor.
about-ore-best = Grabe auf y { $best }.
ore-coal = Auch in Bergen häufig.
ore-copper = In Tropfsteinhöhlen gibt es mehr.
ore-iron = In hohen Bergen gibt es noch mehr.
ore-gold = In Tafelbergen auch ab y 32 aufwärts.
ore-emerald = Nur in Bergbiomen zu finden.
about-food = Füllt { $points } von 20 Hungerpunkten auf, mit { $saturation } Sättigung.
about-food-points = Füllt { $points } von 20 Hungerpunkten auf.
about-fuel = Als Brennstoff geschmolzene Gegenstände pro Stück: { $count }.
about-durability =
    { $count ->
        [one] Hält im Neuzustand { $count } Nutzung.
       *[other] Hält im Neuzustand { $count } Nutzungen.
    }
about-craftable = Es gibt ein Rezept: /panda recipe { $id }
about-job = Arbeitsblock: { $block }.
about-job-of = Arbeitsblock für den Beruf { $job }.
about-breeds = Futter zum Vermehren: { $list }.
about-breeds-tamed = Futter zum Vermehren, sobald gezähmt: { $list }.
about-eats = Frisst: { $list }.
about-never-breeds = Lässt sich nicht vermehren.
about-level = Höchste Stufe: { $level }.
about-effect-level = Höchste Stufe im Überlebensmodus: { $level }.
about-effect-unobtainable = Im Vanilla-Überlebensmodus nicht erhältlich.
about-goes-on = Anwendbar auf: { $list }.
about-conflicts = Nicht kombinierbar mit: { $list }.
about-treasure = Am Zaubertisch nie erhältlich.
uses-breeds = Zum Vermehren: { $list }.
uses-feeds = Zum Füttern: { $list }.
better-found = Das ist leichter zu finden als herzustellen.
more-in-box = In deiner Shulker-Kiste hast du noch { $items }.
more-in-bundle = In deinem Bündel hast du noch { $items }.
more-is-enough = Das reicht.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = in { $percent } % der Fälle
loot-sometimes = manchmal
loot-other = in manchen Fällen
loot-unknown = mehr, was ich nicht lesen kann
loot-grown = wenn ausgewachsen
loot-player = wenn von einem Spieler getötet
loot-variant = je nach Farbe oder Variante
loot-size = je nach Größe
loot-killer = wenn getötet von: { $mob }
loot-silk = mit Behutsamkeit
loot-shears = mit Schere
loot-bonus = mehr mit { $enchantment }

## Where loot is found

found-mineshaft = Minen
found-ancient-city = antike Stätten
found-bastion = Bastionsruinen
found-buried-treasure = vergrabene Schätze
found-desert-pyramid = Wüstentempel
found-end-city = Endsiedlungen
found-igloo = Iglus
found-jungle-temple = Dschungeltempel
found-fortress = Netherfestungen
found-outpost = Plünderer-Außenposten
found-ruined-portal = Portalruinen
found-shipwreck = Schiffswracks
found-dungeon = Verliese
found-stronghold = Festungen
found-trial-chambers = Prüfungskammern
found-ocean-ruin = Ozeanruinen
found-village = Dörfer
found-mansion = Waldanwesen
found-archaeology = Abpinseln seltsamer Blöcke
found-shearing = Scheren einer Kreatur
found-trial-spawner = Prüfungs-Spawner
found-armadillo = Gürteltiere, die Hornschilde abwerfen
found-cat = Morgengeschenk einer Katze
found-chicken = legende Hühner
found-fishing = Angeln
found-hero = Geschenke der Dorfbewohner an Helden
found-panda = Niesen eines Pandababys
found-bartering = Tauschhandel mit Piglins
found-sniffer = grabende Schnüffler
found-turtle = heranwachsende Schildkröten

## Gear of any material

any-sword = Schwerter
any-spear = Speere
any-pickaxe = Spitzhacken
any-axe = Äxte
any-shovel = Schaufeln
any-hoe = Hacken
any-helmet = Helme
any-chestplate = Harnische
any-leggings = Beinschutz
any-boots = Stiefel

## What each enchantment does

enchantment-aqua_affinity = Du baust unter Wasser ohne die übliche Verlangsamung ab.
enchantment-bane_of_arthropods = Schadet Spinnen, Bienen, Silberfischchen und Endermiten stärker und verlangsamt sie.
enchantment-binding_curse = Der Gegenstand lässt sich nicht ablegen, bis er zerbricht oder du stirbst.
enchantment-blast_protection = Explosionen schaden dir weniger und schleudern dich weniger weit.
enchantment-breach = Treffer ignorieren einen Teil der Rüstung des Ziels.
enchantment-channeling = Bei Gewitter ruft ein geworfener Dreizack einen Blitz auf eine Kreatur unter freiem Himmel herab.
enchantment-density = Ein Schmetterangriff schadet mit jedem Block Fallhöhe mehr.
enchantment-depth_strider = Du bewegst dich im Wasser schneller.
enchantment-efficiency = Das Werkzeug baut schneller ab.
enchantment-feather_falling = Stürze schaden dir weniger.
enchantment-fire_aspect = Treffer setzen das Ziel in Brand.
enchantment-fire_protection = Feuer und Lava schaden dir weniger, und du brennst kürzer.
enchantment-flame = Pfeile setzen das Ziel in Brand.
enchantment-fortune = Erze und manche Feldfrüchte werfen mehr ab.
enchantment-frost_walker = Wasser gefriert unter deinen Schritten, und Magmablöcke verbrennen dich nicht.
enchantment-impaling = Schadet Meereskreaturen stärker.
enchantment-infinity = Normale Pfeile werden nicht verbraucht, solange du einen dabeihast.
enchantment-knockback = Treffer stoßen das Ziel weiter zurück.
enchantment-looting = Kreaturen lassen mehr fallen, und seltene Drops sind wahrscheinlicher.
enchantment-loyalty = Ein geworfener Dreizack kommt zurück.
enchantment-luck_of_the_sea = Du angelst mehr Schätze und weniger Müll.
enchantment-lunge = Ein Stich trägt dich nach vorn und kostet Hungerpunkte.
enchantment-lure = Fische beißen früher an.
enchantment-mending = Gesammelte Erfahrung repariert den Gegenstand, solange du ihn hältst oder trägst.
enchantment-multishot = Aus einem Pfeil werden beim Schuss drei.
enchantment-piercing = Pfeile durchdringen pro Stufe eine weitere Kreatur.
enchantment-power = Pfeile richten mehr Schaden an.
enchantment-projectile_protection = Pfeile und andere Geschosse schaden dir weniger.
enchantment-protection = Die meisten Schadensarten treffen dich weniger hart.
enchantment-punch = Pfeile stoßen das Ziel weiter zurück.
enchantment-quick_charge = Die Armbrust lädt schneller.
enchantment-respiration = Deine Luft reicht unter Wasser länger.
enchantment-riptide = In Wasser oder Regen schleudert dich der Dreizack los, statt geworfen zu werden.
enchantment-sharpness = Treffer richten mehr Schaden an.
enchantment-silk_touch = Die meisten Blöcke lassen sich selbst fallen, etwa Glas und Erze.
enchantment-smite = Schadet Untoten wie Zombies und Skeletten stärker.
enchantment-soul_speed = Du läufst auf Seelensand und Seelenerde schneller, was die Stiefel abnutzt.
enchantment-sweeping_edge = Ein Schwungangriff schadet den Kreaturen neben deinem Ziel stärker.
enchantment-swift_sneak = Du schleichst schneller.
enchantment-thorns = Angreifer können selbst Schaden nehmen, was die Rüstung abnutzt.
enchantment-unbreaking = Der Gegenstand nutzt sich langsamer ab.
enchantment-vanishing_curse = Der Gegenstand verschwindet bei deinem Tod, statt zu Boden zu fallen.
enchantment-wind_burst = Ein Schmetterangriff schleudert dich wieder nach oben.

## What each effect does

effect-absorption = Du bekommst zusätzliche Herzen, die nicht heilen.
effect-bad_omen = Betrittst du ein Dorf, kommt es zu einem Überfall.
effect-blindness = Du siehst nur, was nah ist, und kannst nicht lossprinten.
effect-breath_of_the_nautilus = Deine Luft nimmt unter Wasser nicht ab.
effect-conduit_power = Unter Wasser kannst du atmen, klar sehen und schneller abbauen.
effect-darkness = Deine Sicht verdunkelt sich in Schüben.
effect-dolphins_grace = Du schwimmst schneller.
effect-fire_resistance = Feuer und Lava schaden dir nicht.
effect-glowing = Dein Umriss ist durch Wände sichtbar.
effect-haste = Du baust schneller ab und greifst schneller an.
effect-health_boost = Deine maximale Gesundheit ist höher.
effect-hero_of_the_village = Dorfbewohner verlangen weniger und werfen dir Geschenke zu.
effect-hunger = Deine Hungerleiste leert sich schneller.
effect-infested = Wenn du Schaden nimmst, können Silberfischchen erscheinen.
effect-instant_damage = Schadet sofort, heilt aber Untote.
effect-instant_health = Heilt sofort, schadet aber Untoten.
effect-invisibility = Man sieht dich nicht, wohl aber, was du trägst und hältst.
effect-jump_boost = Du springst höher, und Stürze schaden weniger.
effect-levitation = Du schwebst nach oben.
effect-luck = Beute, die vom Glück abhängt, etwa beim Angeln, wird besser.
effect-mining_fatigue = Du baust langsamer ab und greifst langsamer an.
effect-nausea = Deine Sicht schwankt.
effect-night_vision = Du siehst im Dunkeln.
effect-oozing = Wo du stirbst, erscheinen Schleime.
effect-poison = Du verlierst nach und nach Gesundheit, bis auf ein halbes Herz.
effect-raid_omen = Läuft der Effekt ab, beginnt ein Überfall.
effect-regeneration = Du gewinnst nach und nach Gesundheit zurück.
effect-resistance = Du nimmst pro Stufe ein Fünftel weniger Schaden.
effect-saturation = Deine Hungerleiste füllt sich.
effect-slow_falling = Du fällst langsam, und Stürze schaden dir nicht.
effect-slowness = Du bewegst dich langsamer.
effect-speed = Du bewegst dich schneller.
effect-strength = Deine Treffer richten mehr Schaden an.
effect-trial_omen = Prüfungs-Spawner in deiner Nähe werden unheilvoll.
effect-unluck = Beute, die vom Glück abhängt, etwa beim Angeln, wird schlechter.
effect-water_breathing = Du ertrinkst nicht.
effect-weakness = Deine Treffer richten weniger Schaden an.
effect-weaving = Du kommst schneller durch Spinnennetze und hinterlässt welche, wo du stirbst.
effect-wind_charged = Wo du stirbst, entlädt sich ein Windstoß.
effect-wither = Du verlierst nach und nach Gesundheit und kannst daran sterben.
