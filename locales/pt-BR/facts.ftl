## About a thing

help-about = dados sobre um item, uma criatura e mais
slot-thing = COISA
about-usage = Use /panda about com um item, bloco, criatura, encantamento, efeito ou profissão, ou /panda about hand.
about-heading = Sobre { $name }:
about-nothing = Não tenho dados sobre isso nesta versão.
about-vanilla = Drops e alturas como no vanilla { $release }.
button-wiki = [Wiki]
hand-empty = Sua mão está vazia.
hand-unknown = Não sei o que você está segurando.
about-unbreakable = Não dá para minerar.
about-tool-needed = Só solta algo se você minerar com { $list } ou melhor.
about-tool-fastest = Não precisa de ferramenta, mas quebra mais rápido com { $list } ou melhor.
about-tool = Minere com { $list } ou melhor.
about-drops = Solta: { $list }.
about-drops-silk = Com Toque suave: { $list }.
about-drops-shears = Com tesoura: { $list }.
about-drops-equipment = Além disso, pode soltar o que segura ou veste.
about-from-blocks = De blocos: { $list }.
about-from-mobs = De criaturas: { $list }.
about-from-chests = Em baús: { $list }.
about-from-others = Outras fontes: { $list }.
about-ore = { $ore } ({ $dimension }): aparece de y { $low } a { $high }.
about-ore-best = Cave em y { $best }.
ore-coal = Também é comum nas montanhas.
ore-copper = Há mais nas cavernas de espeleotemas.
ore-iron = Há ainda mais nas montanhas altas.
ore-gold = Nas terras áridas, também aparece de y 32 para cima.
ore-emerald = Só existe em biomas de montanha.
about-food = Restaura { $points } de 20 de fome, com { $saturation } de saturação.
about-food-points = Restaura { $points } de 20 de fome.
about-fuel = Itens que cada unidade funde como combustível: { $count }.
about-durability =
    { $count ->
        [one] Sem desgaste, tem { $count } uso.
       *[other] Sem desgaste, tem { $count } usos.
    }
about-craftable = Tem receita: /panda recipe { $id }
about-job = Bloco de trabalho: { $block }.
about-job-of = É o bloco de trabalho desta profissão: { $job }.
about-breeds = Alimento para acasalar: { $list }.
about-breeds-tamed = Alimento para acasalar, após domesticar: { $list }.
about-eats = Pode comer: { $list }.
about-never-breeds = Não pode acasalar.
about-level = Nível máximo: { $level }.
about-effect-level = Nível máximo no modo sobrevivência: { $level }.
about-effect-unobtainable = Nada dá este efeito no modo sobrevivência vanilla.
about-goes-on = Serve em: { $list }.
about-conflicts = É incompatível com: { $list }.
about-treasure = Nunca sai na mesa de encantamentos.
uses-breeds = Faz acasalar: { $list }.
uses-feeds = Alimenta: { $list }.
better-found = É mais fácil encontrar do que fazer.
more-in-box = Há mais { $items } na sua caixa de shulker.
more-in-bundle = Há mais { $items } na sua trouxa.
more-is-enough = Isso basta.

## Notes on a drop

loot-noted = { $name } ({ $notes })
loot-count = × { $count }
loot-chance = { $percent }% das vezes
loot-sometimes = às vezes
loot-other = em alguns casos
loot-unknown = mais coisas que não consigo ler
loot-grown = ao crescer por completo
loot-player = se um jogador matar
loot-variant = conforme a cor ou a variante
loot-size = conforme o tamanho
loot-killer = se quem matar for { $mob }
loot-silk = com Toque suave
loot-shears = com tesoura
loot-bonus = mais com { $enchantment }

## Where loot is found

found-mineshaft = minas abandonadas
found-ancient-city = cidades ancestrais
found-bastion = bastiões
found-buried-treasure = tesouros enterrados
found-desert-pyramid = pirâmides do deserto
found-end-city = cidades do End
found-igloo = iglus
found-jungle-temple = templos da selva
found-fortress = fortalezas do Nether
found-outpost = postos de saqueadores
found-ruined-portal = portais em ruínas
found-shipwreck = naufrágios
found-dungeon = masmorras
found-stronghold = fortalezas
found-trial-chambers = câmaras do desafio
found-ocean-ruin = ruínas oceânicas
found-village = vilas
found-mansion = mansões da floresta
found-archaeology = pincelar blocos suspeitos
found-shearing = tosar uma criatura
found-trial-spawner = geradores de desafio
found-armadillo = tatus que soltam escamas
found-cat = o presente matinal de um gato
found-chicken = galinhas que botam
found-fishing = pesca
found-hero = presentes dos aldeões a um herói
found-panda = o espirro de um panda filhote
found-bartering = trocas com piglins
found-sniffer = farejadores que cavam
found-turtle = uma tartaruga ao crescer

## Gear of any material

any-sword = espadas
any-spear = lanças
any-pickaxe = picaretas
any-axe = machados
any-shovel = pás
any-hoe = enxadas
any-helmet = capacetes
any-chestplate = peitorais
any-leggings = calças
any-boots = botas

## What each enchantment does

enchantment-aqua_affinity = Você minera debaixo d'água sem a lentidão de sempre.
enchantment-bane_of_arthropods = Causa mais dano a aranhas, abelhas, traças e endermites, e os deixa lentos.
enchantment-binding_curse = Não dá para tirar o item até ele quebrar ou você morrer.
enchantment-blast_protection = Explosões machucam menos e jogam você menos longe.
enchantment-breach = Os golpes ignoram parte da armadura do alvo.
enchantment-channeling = Em uma tempestade, um tridente arremessado atrai um raio sobre uma criatura a céu aberto.
enchantment-density = Um ataque esmagador causa mais dano a cada bloco de queda.
enchantment-depth_strider = Você se move mais rápido na água.
enchantment-efficiency = A ferramenta minera mais rápido.
enchantment-feather_falling = Quedas machucam menos.
enchantment-fire_aspect = Os golpes incendeiam o alvo.
enchantment-fire_protection = Fogo e lava machucam menos, e você queima por menos tempo.
enchantment-flame = As flechas incendeiam o alvo.
enchantment-fortune = Minérios e algumas plantações rendem mais.
enchantment-frost_walker = A água congela sob seus passos, e blocos de magma não queimam você.
enchantment-impaling = Causa mais dano a criaturas marinhas.
enchantment-infinity = Flechas comuns não são gastas, desde que você leve uma.
enchantment-knockback = Os golpes empurram o alvo para mais longe.
enchantment-looting = As criaturas soltam mais itens, e os raros ficam mais prováveis.
enchantment-loyalty = O tridente arremessado volta.
enchantment-luck_of_the_sea = Você pesca mais tesouros e menos lixo.
enchantment-lunge = Uma estocada leva você para a frente e dá fome.
enchantment-lure = Os peixes mordem a isca mais cedo.
enchantment-mending = A experiência que você coleta conserta o item enquanto você o segura ou veste.
enchantment-multishot = Uma flecha vira três no disparo.
enchantment-piercing = As flechas atravessam mais uma criatura por nível.
enchantment-power = As flechas causam mais dano.
enchantment-projectile_protection = Flechas e outros projéteis machucam menos.
enchantment-protection = A maioria dos tipos de dano machuca menos.
enchantment-punch = As flechas empurram o alvo para mais longe.
enchantment-quick_charge = A besta carrega mais rápido.
enchantment-respiration = Seu fôlego dura mais debaixo d'água.
enchantment-riptide = Na água ou na chuva, o tridente impulsiona você em vez de ser arremessado.
enchantment-sharpness = Os golpes causam mais dano.
enchantment-silk_touch = A maioria dos blocos cai intacta, como vidro e minérios.
enchantment-smite = Causa mais dano a mortos-vivos, como zumbis e esqueletos.
enchantment-soul_speed = Você corre mais rápido em areia e terra das almas, o que desgasta as botas.
enchantment-sweeping_edge = Um golpe em arco causa mais dano às criaturas ao lado do alvo.
enchantment-swift_sneak = Você se move mais rápido ao se agachar.
enchantment-thorns = Quem ataca pode levar dano de volta, o que desgasta a armadura.
enchantment-unbreaking = O item se desgasta mais devagar.
enchantment-vanishing_curse = O item desaparece quando você morre, em vez de cair.
enchantment-wind_burst = Um ataque esmagador lança você para cima de novo.

## What each effect does

effect-absorption = Você ganha corações extras, que não se regeneram.
effect-bad_omen = Entrar em uma vila provoca uma invasão.
effect-blindness = Você só vê o que está perto e não consegue começar a correr.
effect-breath_of_the_nautilus = Seu ar não diminui debaixo d'água.
effect-conduit_power = Debaixo d'água, você respira, enxerga bem e minera mais rápido.
effect-darkness = Sua visão escurece em pulsos.
effect-dolphins_grace = Você nada mais rápido.
effect-fire_resistance = Fogo e lava não machucam você.
effect-glowing = Seu contorno aparece através das paredes.
effect-haste = Você minera e ataca mais rápido.
effect-health_boost = Sua vida máxima é maior.
effect-hero_of_the_village = Os aldeões cobram menos e jogam presentes para você.
effect-hunger = Sua barra de fome esvazia mais rápido.
effect-infested = Traças podem surgir quando você leva dano.
effect-instant_damage = Fere na hora, mas cura mortos-vivos.
effect-instant_health = Cura na hora, mas fere mortos-vivos.
effect-invisibility = Ninguém vê você, mas o que você veste e segura continua visível.
effect-jump_boost = Você pula mais alto, e quedas machucam menos.
effect-levitation = Você flutua para cima.
effect-luck = Os itens que dependem de sorte, como na pesca, são melhores.
effect-mining_fatigue = Você minera e ataca mais devagar.
effect-nausea = Sua visão balança.
effect-night_vision = Você enxerga no escuro.
effect-oozing = Slimes surgem onde você morre.
effect-poison = Você perde vida aos poucos, até restar meio coração.
effect-raid_omen = Uma invasão começa quando o efeito acaba.
effect-regeneration = Você recupera vida aos poucos.
effect-resistance = Você leva um quinto a menos de dano por nível.
effect-saturation = Sua barra de fome se enche.
effect-slow_falling = Você cai devagar, e quedas não machucam.
effect-slowness = Você se move mais devagar.
effect-speed = Você se move mais rápido.
effect-strength = Seus golpes causam mais dano.
effect-trial_omen = Geradores de desafio perto de você ficam sombrios.
effect-unluck = Os itens que dependem de sorte, como na pesca, são piores.
effect-water_breathing = Você não se afoga.
effect-weakness = Seus golpes causam menos dano.
effect-weaving = Você atravessa teias mais rápido e deixa algumas onde morre.
effect-wind_charged = Uma rajada de vento explode onde você morre.
effect-wither = Você perde vida aos poucos e pode morrer disso.
