# The sentences that Panda understands with no model. docs/understanding.md describes the format.

# Short forms, and slips that are too short to mend by likeness.
spellings: { u: you, ya: you, ur: your, r: are, wat: what, wut: what, wht: what, wats: whats, waht: what, wha: what,
  hw: how, hwo: how, ho: how, wer: where, wher: where, whr: where, wen: when, wich: which, cn: can, teh: the,
  da: the, fr: for, fro: for, frm: from, abt: about, bout: about, w: with, wit: with, wif: with, mk: make,
  mak: make, maek: make, hav: have, hv: have, haz: have, nd: and, wanna: want, gimme: give, lemme: let,
  cords: coords, coord: coords, cord: coords, coordinates: coords, coordinate: coords, cordinates: coords,
  lvl: level, lv: level, lvls: levels, inv: inventory, invent: inventory, mats: materials, cmd: command,
  cmds: commands, tp: teleport, tele: teleport, nav: navigate, dura: durability, ench: enchant, enchs: enchants,
  exp: xp, halp: help, hlp: help, ppl: people, rn: now, atm: now, dont: dont, cant: cant, wont: wont,
  armour: armor, colour: color, favourite: favorite, fav: favorite, fave: favorite, nite: night, vis: vision,
  sum: some, sumthing: something, smth: something, sth: something, em: them, dis: this, dat: that, ded: dead,
  recipie: recipe, recepie: recipe, resipe: recipe, resipy: recipe, rec: recipe, ned: need, nead: need, wp: waypoint,
  wps: waypoints, loc: location, pos: position, dir: direction, ow: overworld, hom: home, hme: home }

articles: >-
  a, an, the, my, our, some, any, this, these, those, that, of, your, more, another, new, all
courtesies: >-
  please, pls, plz, plss, thanks, thank you, thx, ty, panda, lol, bro, ok, okay
fillers: >-
  i, im, ive, id, me, we, us, you, it, them, one, ones, is, are, am, was, were, be, been, do, does, did, can, could,
  would, will, should, shall, may, might, to, for, in, on, at, and, or, so, but, also, too, then, just, even, really,
  actually, exactly, again, now, right now, currently, current, yet, still, already, ever, hey, hi, hello, yo, um, uh,
  hmm, ugh, oh, ah, omg, bruh, dude, man, mate, buddy, guys, lmao, haha, wtf, tf, the heck, the hell, idk, btw,
  tho, though, anyway, kindly, quick, quickly, real quick, asap, what, how, which, tell me, show me, show, let me know,
  let me see, do you know, know, i forgot, i forget, i always forget, i keep forgetting, i wonder, wondering, sorry,
  excuse me, question, like, minecraft, mc, in this game, there, about, no clue, no idea, able, supposed, possible,
  wait, well, umm, sir, help, help me, check, explain, s, with, by, if, when, as, kind, sort, type, u, huh, eh
everyday: >-
  get, got, have, has, had, need, want, make, made, use, go, going, gonna, went, come, came, take, took, put, see,
  look, find, found, give, keep, try, tried, think, say, said, ask, let, start, stop, work, seem, mean, happen,
  not, no, dont, doesnt, didnt, isnt, arent, cant, cannot, wont, never, nothing, anything, something, everything,
  why, where, who, much, many, most, less, few, lot, lots, enough, only, very, super, pretty, kinda, quite, good,
  best, better, bad, big, small, little, long, old, first, last, next, other, same, different, own, whole, every,
  each, both, normal, regular, basic, simple, easy, easiest, proper, properly, real, here, up, down, out, off, over,
  back, into, onto, from, than, without, after, before, until, since, because, cause, cuz, while, around, away,
  today, tonight, soon, later, always, usually, forever, anymore, anywhere, somewhere, else, instead, maybe, sure,
  thing, stuff, way, time, bit, left, right, he, she, they, his, her, their, mine, yours, yes, yeah, stupid, damn,
  dang, freaking, bloody, nice, cool, great, full, ready, done, lost, finally, literally, honestly, basically,
  server, game, friend, son, daughter, kid, remember, forgot, wrong, ton, bunch, stack, per, plus, myself, fast,
  extra, spare, apparently, totally, done, doing, goes, n
# Other common words, listed so that none is taken for a misspelt name.
nouns: >-
  alex steve admin angry annoying answer army baby battle beach bear beer bell best bill bird birthday black blue board
  body boss box boy brain bread break bridge brother budget bug business butter button cable camp candy cannon car
  card castle cheese child city class clean clear client cloud coat coffee cold cook cookie cost couch cream cute dance
  dark date dear desk dinner doctor dream dress drink drive dumb earth elevator engine face fall family father feel
  film fire floor flower fly folder food football forest fountain fridge fun funny garden ghost girl glad god grade
  green ground group guard gun hair hall happy hard hate head hear heat hill history hole homework honest hope hose
  hotel hurt idea island job joke jump key king kitchen lake laptop late laugh learn lesson letter life line list live
  lock love lunch magic mail maths meal meet mess milk mind mod model mom money monkey moon mother mountain mouse movie
  music name news noise ocean office paint pants parent park party pasta password pay pen people phone picture pizza
  plan plane plant play player poem pool poor post price prison problem quest race radio rain read red rich ride ring
  river road robot rock roof room rope run sad salad salt school score screen sea seat shader shape share ship shirt
  shoe shop short sick sing sister size skin sky sleep slow smart smell snack snake sofa song soup space speak sport
  stair star state station statue steal storm story stove street strong study sun sweet swim table talk tall tank tea
  teacher team tent test tired tower town toy train trap trash travel tree trip truck tunnel ugly update video voice
  walk war warm wash watch weak wheel white wife wild win wind window wine winter wire wish word world write year
pronouns: it, them, they, one, those, that one
follow-ups: and, what about, how about, but, also, then, so, or, why, no, instead, same, which one, what else
beyond: >-
  farm, design, build, built, tutorial, guide for, layout, blueprint, schematic, contraption, machine, automatic,
  automate, auto, afk, sorter, elevator, cannon, clock circuit, circuit, wire, wiring, trap, grinder, generator, hall,
  breeder, strategy, strat, tactic, technique, trick, tips for, tips on, tips to, any tips, advice, beat, defeat,
  fight, fighting, kill, survive, avoid, escape, dodge, sneak past, clutch, mlg, speedrun, nearest, closest, seed of,
  the seed, world seed, server seed, slime chunk, chunk, worth, price, sell, buy, trade, trading, cheap, expensive,
  give me, spawn me, spawn a, spawn in, summon, op, creative, gamemode, cheat, hack, dupe, duplicate, glitch, exploit,
  xray, ban, kick, favorite, prefer, opinion, think, look good, looks good, look better, look nice, cooler, prettier,
  ugly, ugliest, cute, annoying, love, hate, better than, or better, is better, overrated, rate, idea, ideas,
  decorate, decoration, name my, call my, name for, lag, fps, shader, texture, mod, plugin, update, bedrock edition,
  real life, irl, homework, joke, story, song, poem, who, anyone, someone, somebody, anybody, everyone, stole, steal,
  took, online, broken, stuck, stopped working, not working, tame, cure, transport, move, ride, house, castle, tower,
  room, roof, bridge, statue, pen, scared, afraid, sucks, lore, invented, history, tomorrow, yesterday, biggest,
  strongest, fastest way, safest, most efficient, efficient, spawnproof, raid, he, she, his, her, their, die to

lists:
  make: make, made, craft, create, build, produce, form, assemble, put together, construct, forge
  craft: craft, craftable, smelt, bake, cook, brew, smith, upgrade
  how: how, how to, how do, how can, how would, how does, how should, how is, how are, how 2, way to, teach me,
    steps, instructions
  recipe: recipe, crafting, =craft, ingredients, materials, pattern, grid, formula, components, requirements,
    crafting recipe, crafting grid, craftable, resources
  need: need, needed, require, take, cost, want, must have, necessary
  get: get, obtain, find, acquire, collect, gather, harvest, come from, comes from, source, found, get hold of, locate,
    come by, obtainable, pick up
  many: how many, how much, number of, amount of, count, total, quantity
  have: i have, i got, have i, have i got, ive got, i own, i carry, i carrying, im carrying, on me, with me, i hold,
    i holding, we have, i bring, i brought, i pack, i packed, i still have, i even have, i grab, i currently have
  bag: inventory, bag, backpack, pocket, pockets, hotbar, pack
  held: this, these, this thing, this item, this stuff, what im holding, what i am holding, what i hold, in my hand,
    held item, item im holding, thing im holding, im holding, i am holding, one of these, my hand
  seen: this, that, this block, that block, this ore, that ore, the block, this one, block in front of me, in front of me,
    this thing, that thing, the ore, block im looking at, im looking at, i am looking at
  use: use, used, useful, usage, good for, purpose, point, for what, function, worth keeping, useless, application
  breed: breed, mate, feed, fed, eat, food, diet, baby, babies, puppies, kittens, reproduce, multiply, lure, attract,
    follow, love mode, fall in love, treat, have kids
  drop: drop, loot, give, yield, leave behind
  tool: tool, pick, pickaxe, tier, axe, shovel, hoe, shears
  break: mine, break, dig, harvest, collect, destroy, pick up, chop, cut, mineable, breakable
  height: y, y level, level, height, depth, deep, layer, altitude, elevation, low, high, generate, spawn, y coords,
    far down, distribution, common, ylevel, y value
  top: max, maximum, highest, top, cap, how high, go up to, goes up to, levels, level, best level
  clash: conflict, compatible, incompatible, together, combine, stack, same, both, exclusive, clash, mix, work with,
    go with, along with
  info: info, information, about, details, facts, stats, describe, explain, meaning, mean, definition, wiki, look up,
    lookup, deal with
  potion: potion, pot, brew, drink, elixir
  list: list, show, see, view, read, open, display, check, all, any, what, which, how many, give, tell, pull up, read back
  remove: delete, remove, forget, erase, clear, cancel, drop, scrap, get rid of, discard, unsave, trash, wipe, ditch,
    dont need, no longer need, dont want, do not need, abandon, del, kill, unset, unmark, scratch, nix, never mind, nvm
  stop: stop, cancel, end, quit, turn off, switch off, shut off, disable, hide, remove, clear, get rid of, enough,
    no more, off, kill, dismiss, abort, dont need, dont want, go away, close, drop, take away, do not need, exit
  go: go, get, head, heading, walk, travel, return, run, going, get back, go back, head back, find my way, way back
  lead: guide, lead, navigate, navigation, direct, directions, point, take, bring, show the way, show me the way, route,
    path, arrow, walk me, escort, lead the way, way to, gps, steer, guidance, get me, compass, track, way back
  teleport: teleport, warp, send, port, beam, zap, yeet
  spot: here, this, this place, this spot, this location, this position, this point, this area, spot, location,
    position, place, coords, where i am, where im standing, where i stand, where im at, where i am standing,
    current location, current position, current spot, right here, it, this as a place
  marker: waypoint, marker, pin, bookmark, landmark, checkpoint, saved place, saved location, saved spot, poi, point
  save: save, mark, remember, store, record, bookmark, pin, log, keep, set, tag, label, note, add, register, memorize
  as: as, called, named, under, under the name, with the name, with name, call it, name it, and call it, and name it,
    is called, label it, titled, its, name
  died: died, die, death, dead, killed, deaths, perished, croaked, deathpoint
  remains: body, corpse, grave, death, death spot, death point, death location, death place, where i died, i died,
    dropped items, dropped stuff, lost stuff, lost items, drops, deathpoint, last death, stuff back, items back,
    loot back, things back, gear back
  things: stuff, items, things, loot, gear, drops, junk, belongings, materials, resources, everything
  remind: remind, ping, alert, warn, notify, tell me, nudge, poke, wake, buzz, let me know, lmk, shout, yell, call me,
    holler, heads up, message me, beep, bug me, timer, alarm, countdown, say something, hit me up, give me a shout
  reminder: =reminder, =reminders, timer, alarm, countdown, alert
  dusk: sunset, dusk, night, nightfall, dark, evening, sundown, nighttime, night time, sun goes down, sun sets,
    sun is setting, sun down, bedtime
  dawn: sunrise, dawn, morning, daytime, day, daylight, daybreak, sun comes up, sun rises, sun is up, sun up, sunup,
    light out, light outside, suns up, night is over, night ends, sun comes out, day time
  tips: tips, hints, suggestions, advice, messages, notifications, warnings, alerts, talking, nagging, popups, chatter,
    spam, spamming, bothering, bugging, pestering, interrupting, messaging, annoying, yapping, commenting, speaking
  goal: goal, objective, target, quest, project, aim, mission, tracker
  mining: mining, caving, mining trip, caving trip, cave trip, spelunking, go mine, mine trip, strip mine, mining run,
    cave run, mining session, mining expedition, the mines, caves, cave, underground, to mine
  near: near, nearby, around, close, close by, near me, around me, next to me, behind me, in the area, here, in range,
    about, in sight, surrounding, outside, chasing me, following me, lurking, with me, by me
  mobs: mobs, monsters, hostiles, enemies, animals, creatures, entities, threats, baddies, bad guys, danger, dangerous,
    hostile
  money: money, coins, cash, balance, bal, funds, dollars, bucks, credits, wallet, bank, currency, gold coins, account
  command: command, slash command, syntax, usage, arguments, slash
  not: not, dont, never, didnt, doesnt, wont, cant, cannot, shouldnt, no
  asking: how, what, why, where, which, who, did, does, is there, whats
  wear: durability, worn, wear, break, breaking, uses left, uses, damaged, damage, holding up, condition, last, health,
    dying, hits left, repair, life left, used up, low, ok, doing, broken, snap

intents:
  - name: recipe
    exact: |
      {made}
      {potion} <potion>
      <potion> {potion}
    plain: |
      <make> {item}
      {item} + <craft>|make|made
      <how> + <get>|do {made}
      {made} + <how> + <get>|do
      <need> + for|4 {made}
      {made} <need>
      <need>|want {made}
      (what is in|whats in|what goes in|what goes into|goes into|go into|go in) {made}
      (what makes|what gives|what crafts) {made}
      {made} + missing|lack|short|enough
      {made} + <many> {item}
      {made} is {item}
      <get> + {potion} <potion>
      <get> + <potion> {potion}
      <make> + {potion}
      {potion} <potion> + <need>
    strong: |
      {item} <recipe>
      <recipe> [for|to make|to craft] {item}
      {made} + <recipe>
      <how> + <make>|<craft> {item}
      <how> + {item} + <make>|<craft>
      <craft> {made}
      (to make|to craft|can i make|can you make|can we make|i making|im making|making) {made}
      {item} (made of|made from|made out of|made with|crafted with|crafted from|made)
      {made} + (wont craft|not crafting|doesnt craft|cant craft|cant make|isnt crafting)
      <many> {item} for|per|in|into {made}
      <many> + <need>|go|enough + for|per|in|into {made}
      <need>|missing|enough + (for|to get) {made} + what|enough
      (smelt|cook|burn) [for|to get|to make|into] {made} + what
      upgrade + to|into {made}
      {potion} <potion> + <how>|<recipe>|<make>|<craft>|<need>
      <potion> [for] {potion} + <how>|<recipe>|<make>|<craft>|<need>
      brew|brewing + {potion}
      {potion} + <recipe>
    with: >-
      <make>, <craft>, <recipe>, <need>, <how>, <many>, <have>, <potion>, get, missing, enough, put, go, goes, where,
      into, out of, from, table, crafting table, look like, looks like, arrange, layout, shape, order, items, stuff,
      things, trying, give me, send, learn, {found}, {gear}
    unless: make with, craft with, made with it, make from, make out of, make using, do with, use for, recipes with,
      recipes using, turn into, craft into, crafted into

  - name: uses
    plain: |
      <use> + {item}
      (what is|what are|whats) {item} [even] for
      {item} for what
      why + <need>|keep|want|collect + {item}
      {found} + (now what|what now|what next)
      (what needs|what takes|what requires|that needs|that need|that use|that uses|that take|what uses) {item}
      (should i keep|do i keep|worth keeping|throw away|throw out|keep) {item}
      burn|fuel + {item}
    strong: |
      {item} uses|usage
      (uses for|uses of|use for|use of|purpose of|point of|point in|point keeping|point in keeping|usage of) {item}
      {item} + (used for|good for|use for|useful|any use|used in|useless|use them for|use it for|they for|it for)
      use {item} for + what
      (do with|make with|craft with|make from|craft from|make out of|make using|craft using|brew with|made from|made with|crafted from|crafted with|done with|build with|cook with|craft out of) {item}
      {item} + (do with|make with|craft with|make from|craft from|make out of|brew with)
      {item} + (turn into|craft into|crafted into|made into|smelt into|go into|become|make into|brew into|turned into)
      (what does|what do|what can|what will|what potion does|what potions do|which potion does|what potion can) {item} make|craft|brew
      (recipes with|recipes using|recipes that use|recipes that need|recipes containing|crafts with|recipes use|recipes need) {item}
      (what eats|who eats|animals eat|mobs eat|animal eats|animals like|can i feed|breeds with|mob eats) {item}
    with: <use>, <have>, <make>, got, found, anything, everything, many, much, lots, things, stuff, items, recipes,
      keeping, potion, furnace, extra, else, mobs, animals

  - name: about
    exact: |
      {thing}
    plain: |
      (what is|whats|what are|what even is|wtf is|what the heck is|what the hell is|what exactly is) {thing}
      <info> + {thing}
      {thing} + (what it is|what is it|what they are|what is that|what does it do|what do they do|does what|do what)
      <get> + {found}
      where + {found}
      where + <get> + {item}
      {found} + from
      <how> + {thing} work
      <how> + <get> + {enchantment}
      <how> + <get> + {effect}
      where + <get> + {enchantment}
      <break> + {block} + <tool>|<how>|can|cant|wont|need
      <tool> + for|on {block}
      {ore} + <height>
      {mob} + like|love|want + {item}
      <make> more {mob}
      more {mob} + <how>
      eat|edible + {item}
      {item} + (good food|filling|fill|restore|heal|saturation|hunger|nutrition|food value|food points|drumsticks|hunger points)
      {item} + durability|uses|last + <many>|<how>
      {enchantment} enchant|enchantment|book
      {effect} effect
      {enchantment} + {gear}
      {profession} + <need>|<get>|<make>|block|turn|become|use
    strong: |
      (what does|what do|whats|what is|what exactly does) {thing} [enchant|enchantment|effect|actually|even] do|mean
      (tell me about|info on|info about|information on|information about|explain|facts about) {thing}
      {thing} <drop>
      <drop> [from|of|by] {mob}
      {mob} + <drop> + what
      (what drops|who drops|which mob|what mob|what mobs|which mobs|what animal|what gives|who gives|which animal|what do i kill) + {found}
      (for killing|from killing|if i kill|when i kill|get from|get out of|when you kill|if you kill) {mob}
      <breed> {mob}
      {mob} + <breed>
      (where|how) + <get> {found}
      {found} + (where from|come from|comes from|where to find|where to get|how to get|how do i get|how do you get|where do i get|where can i get|where do i find|where can i find|source)
      (cant find|cannot find|never find|not finding|havent found|no luck finding|looking for) {ore}
      {ore} + (best y|what y|y level|which y|what level|which level|best level|what height|best height|what depth|how deep|what layer|best layer|which layer|too low|too high|too deep|height|depth|how low|how far down)
      (what tool|which tool|what pick|which pick|what pickaxe|which pickaxe|best tool|fastest tool|right tool|what tier|which tier) + {block}
      {gear} + <break> {block}
      (to mine|to break|i mine|you mine|i break) {block} + <need>|can|what
      {block} + <drop> + silk touch|<break>
      {item} + (how much hunger|how much food|saturation|hunger points|how filling|how many hunger|food points|much hunger)
      {item} + (burn time|how long does|how many items|as fuel|fuel value)
      {item} + (how many items|how many things|how much|how long|how many) + smelt|burn|cook
      {enchantment} + <top>
      {effect} + <top>
      {enchantment} + <clash> + {enchantment}
      {enchantment} + (go on|goes on|put on|apply to|applied to|work on|works on|be on|added to|used on)
      put|add|apply|have|get|enchant {enchantment} on|to|onto|with
      {profession} + (job block|workstation|work station|job site|work block|job|profession|station|what block|which block|workblock|table)
      (villager into|villager to|villager become|to get|to make|make a villager) {profession}
    with: >-
      <get>, <info>, <how>, <need>, <drop>, <breed>, <break>, <tool>, <height>, <top>, <clash>, where, best, most, good,
      kill, killing, killed, die, mob, enchant, enchantment, effect, ore, block, villager, hunger, restore, fill, two,
      work, go, put, place, anvil, book, strip, items, from, {gear}, {enchantment}

  - name: about-target
    plain: |
      <break> <seen>
      <seen> + <drop>
      <tool> + for|on <seen>
      (what is|whats) (this block|that block|this ore|that ore)
      <info> (this block|that block|this ore|that ore|that mob|this mob|block im looking at)
    strong: |
      (can i|can my|wont my|cant i|wont|cant|will my|could i|why) + <break> <seen>
      (what tool|which tool|what pick|which pick|what pickaxe|which pickaxe|good enough|strong enough|right tool) + <seen>
      (will|does|did|didnt|wont|doesnt|would) <seen> drop
    with: <break>, <tool>, <need>, <drop>, <not>, why, anything, nothing, enough, use, work, get, slow, {gear}
    unless: for me, you mine, about to

  - name: recipe-held
    plain: |
      <how> + <make> <held>
      <recipe> [for] <held>
      <make> (another one|another one of these|more of these|more of this|another of these|another)
    with: <make>, <how>, <held>, <need>

  - name: uses-held
    plain: |
      <held> + (used for|good for|useful|any use|be used for|use for)
      (do with|make with|craft with|make from|make out of|uses for|uses of|use for) <held>
      use <held> for
      (what is|whats|what are) <held> for
    with: <held>, <use>, <make>
    unless: junk, stuff

  - name: about-held
    plain: |
      <info> (this item|what im holding|held item|item in my hand|thing in my hand|item im holding)
      (what is|whats) (this item|this thing in my hand|this item in my hand)
      (what does) (this|this item|this thing) do
    with: <held>

  - name: craftable
    exact: |
      craftable|craftables
    plain: |
      (what can i|what could i|anything i can|what i can|what am i able to|things i can|stuff i can|what can we|can i|what else can i|something i can) <make>
      (can i|could i) <make> anything|something
      (whats|what is|show|list|anything) craftable
      <things>|<bag> <make> anything|something
      <recipe> + available|can do|i can
    strong: |
      (what can i|what could i|anything i can|what i can|what can be|is there anything) + <make> + <have>|<bag>|<things>
    with: <have>, <bag>, <things>, <make>, from, using, out of, here, options

  - name: count
    plain: |
      {item} count|left|total|remaining|amount
      count {item}
      <have> + {item}
      <many> {item}
      (out of|low on|run out of|ran out of|got any|got enough) {item}
    strong: |
      <many> {item} + <have>|left|<bag>
      {item} + <many> + <have>
      {item} + in <bag>
      (do i have|have i got|did i bring|did i pack|am i carrying|do i still have|do i got|do i even have|did i grab) {item}
    with: <have>, <bag>, <many>, left, stacks, enough, pieces, blocks, total, remaining, got
    unless: <need>, for a, for an, to make, to craft, chest at, does, what

  - name: count-held
    plain: |
      <many> <held> + <have>
    with: <held>, <bag>, left

  - name: inventory
    exact: |
      <bag>
      my items|stuff
    plain: |
      <list>|contents|in <bag>
      <bag> check|contents|list|full|space
      list|show (my stuff|my items|my things|all my stuff|everything i have|everything im carrying)
      (what do i have|what have i got|what am i carrying|what im carrying|what i have|what i got|what do i got|what did i bring|what do i carry|what do i own)
      what <things> + <have>
      (what am i) lugging|hauling|packing
    with: <have>, <bag>, <things>, <list>, around, inside, got, whole

  - name: gear
    exact: |
      gear|armor|equipment|durability|effects|buffs|xp|experience|enchants|loadout|=levels
      my level
    plain: |
      my {gear} + <wear>
      (my armor|my gear|my tool|my tools|my weapon|my equipment|this tool) + <wear>
      {gear} durability
      durability + left|my|this|check|<many>
      (uses left|hits left|uses remaining)
      (what am i|what im|am i) wearing|holding|wielding
      (whats in|what is in) (my hand|my offhand|my off hand)
      what armor|gear + wearing|<have>|equipped|on
      (what level am i|what level i am|my level|my xp|xp level|experience level|my experience|how many levels|how much xp|how much experience)
      (am i|have i hit|did i reach) level
      (am i|do i have|have i got) {effect}
      (am i) poisoned|withered|invisible|cursed|buffed
      effects|buffs|debuffs|potions + active|<have>|on|running|my|left
      <list> (my gear|my armor|my equipment|my enchants|my effects|my tools)
      my {gear} + enchanted
      (does my|is my) {gear} + {enchantment}
    strong: |
      my|this {gear} + (about to break|going to break|gonna break|durability|uses left|holding up|almost broken|nearly broken|close to breaking|break soon|worn out|how worn|how damaged|before it breaks|almost dead|last much longer)
      (what enchants|which enchants|what enchantments|enchants) + (on my|does my|on this|does this|i have|have i)
      (how long|time left|how much time|how much longer|when does|when will) + my {effect}
      {effect} + (run out|runs out|wear off|wears off|time left|left on)
    with: <wear>, <have>, <many>, <potion>, effect, status, left, until, till, long, enough, enchant, xp, hand, almost,
      armor, much, {gear}

  - name: vitals
    exact: |
      health|hp|hearts|hunger|vitals|saturation|food
    plain: |
      my health|hp|hearts|hunger|vitals|food|life
      <many> health|hp|hearts|hunger|life|drumsticks
      health|hp|hunger|food|hearts status|level|bar|check|left|points|meter
      (am i|how) hungry|starving|hurt|healthy|dying|injured|wounded|low|full
      (do i need to|should i|must i|do i have to|time to) eat|heal
      (am i) (about to die|going to die|gonna die|low on health|low on hp|low on hearts|almost dead|close to dying|ok|okay|alright)
      (how am i doing)
    with: health, hp, hearts, hunger, food, bar, level, <have>, left, low, full, status, got, soon, something, looking

  - name: status
    exact: |
      my status|stats
    plain: |
      (what do you know about me|what can you see)

  - name: here
    exact: |
      coords|position|location|xyz|biome|time|weather|dimension|facing|y|direction|y level|f3|height|altitude
    plain: |
      (where am i|where are we|where i am|where im at|where we at|where we are|where is this|where is here|im lost|i am lost)
      my|current|our coords|position|location|xyz|y|height|altitude|depth|elevation|direction|pos
      (what y|which y|what height|how deep|how high|how far down|how high up|what layer|what depth|what y level|what altitude|how low) + (am i|are we|i am|is this|im)
      biome|dimension + (is this|am i|are we|this|here|im in|i am in|current)
      (what time|the time|time is it|time of day|game time|ingame time|in game time|current time)
      (is it|its|is the sun) [still|almost|nearly|already|getting] <dusk>|<dawn>|noon|midnight|late|up|down|setting
      (day or night|night or day)
      (how long|how much time|how many minutes|how much longer|when is|when does|when will|when|time) [till|until|til|before|to|left until|left till|left before|is it] <dusk>|<dawn>
      (how much) daylight|night|day left
      (is it|its) [still] raining|storming|thundering|snowing|sunny|clear|stormy
      (the weather|weather like|weather now|weather outside|did the rain stop|has the rain stopped|thunderstorm)
      (can i sleep|able to sleep|time to sleep|can we sleep|can i go to bed|time for bed)
      (am i|im|i am|are we) facing|looking|pointing|heading
      (which way is|where is|wheres|which direction is|what way is|is this|what direction is) north|south|east|west
      (what block|which block) + (is this|is that|this|that|in front of me)
      (am i|are we) in nether|overworld|end
      coords + here|this
    strong: |
      (nether coords|nether side|nether equivalent|nether position|nether location|in the nether|overworld coords|nether spot|in the overworld|in nether) + here|this|my|match|matching|equivalent|convert|corresponding + coords|where|spot|position
      (nether coords|overworld coords|nether equivalent|portal coords) + here|this|match|matching|equivalent|convert
      portal + here + (come out|link|end up|lead|go|take me|connect)
      (what biome|which biome) + (is this|am i|are we|im in|we in)
      (is it) [still] <dusk>|<dawn>|raining + out|outside|up top|up there|surface|above
    with: here, at, out, outside, up top, above, surface, coords, give me, send, build, portal, where, direction, way,
      level, standing, spot, game, north, south, east, west, nether, called, name, <dusk>, <dawn>, place, put

  - name: mobs
    exact: |
      <mobs>
    plain: |
      <mobs> + <near>
      (any|is there|are there|how many|see any|do you see) {mob} + <near>
      {mob} (nearby|near me|around me|close by|behind me|around here|near here|next to me)
      scan|radar|detect + <mobs>
      (any|are there|do you see|how many) <mobs>
      (what|anything|something) (is near|is around|near|around|nearby|is nearby|behind|is behind|is following|following|is chasing|chasing|is attacking|attacking|is hitting|hitting|is shooting|shooting|sneaking up on)
      (whats) near|around|nearby|behind|following|chasing|attacking|hitting|shooting
      (am i safe|is it safe|am i in danger|am i alone|coast clear)
      noise|sound|hissing|groaning|growling + what|hear
      (is there|is that|was that) {mob}
    strong: |
      (any|is there|are there|how many|what|which) + <mobs> + <near>
      hear|heard|hissing + (is there|is that|any|where) + {mob}
    with: <near>, <mobs>, hear, heard, see, making, noise, sound, hissing, groaning, go, out, anything, where, {mob}

  - name: blocks
    plain: |
      (what blocks|which blocks) + <near>|see
      (look around|what do you see|what can i see|my surroundings|what did i see|what did i just see)
    with: <near>, describe

  - name: region
    plain: |
      (what region|which region|whose land|whose region|whose claim|who owns this|is this claimed|is this protected|am i in a region|can i build here|is this area protected|is this land claimed)
    with: here, land, area, place

  - name: death
    exact: |
      <died>
    plain: |
      (where did i|how did i|why did i|when did i|where i|how i|why i|did i|where was i|whered i|howd i|wherd i) [just|even|last] <died>
      <died> coords|location|spot|point|position|place|cause|info|reason|message
      (last death|my death|cause of death|latest death|recent death)
      where + (my body|my corpse|my grave|my stuff|my items|my loot|my things|my drops)
      (my stuff|my items|my loot|my things|my drops|my gear) + (still there|gone|disappear|vanish|expire|lost|still on the ground)
      (i died|i just died|im dead|just died)
    strong: |
      (what killed me|who killed me|what got me|what just killed me|what did i die to|what did i die from|what did i die of|what murdered me|killed me)
      (where did i|how did i|why did i|where i|whered i) [just|even|last] <died>
      despawn + <things>|i|time|timer
      (i died|i just died|im dead) + where
    with: <died>, <things>, where, why, long, till, until, before, left, time, last, coords, have, got, all, get, drop,
      dropped, happened, much, lava, find

  - name: guide-death
    plain: |
      <go> + to <remains>
      (get my|recover my|retrieve my|rescue my|find my|fetch my) stuff|items|loot|things|body|corpse|gear|grave
    strong: |
      <lead> + <remains>
      <lead> + to (my stuff|my items|my loot|my things|my gear)
      (how do i get back|get back|go back) to <remains>
    with: <lead>, <go>, <died>, <things>, back, where, before, despawn, last, hurry, spot, place, want, need

  - name: teleport-home
    exact: |
      go home
    plain: |
      (take me|bring me|get me|send me|i want to go|want to go|want go|lets go|can i go|let me go|go back|return) [back] [to] home|base|house
    strong: |
      <teleport> + home|base|house
    with: back, want, need, <go>, lazy, walk
    unless: <not>, why, command, cooldown, set, his, her

  - name: teleport-spawn
    plain: |
      (take me|bring me|get me|go|want to go|lets go|go back|return|get|get back|back|head) [back] to spawn
      go spawn
    strong: |
      <teleport> + spawn
    with: back, want, need, <go>, point, world, server
    unless: <not>, why, cooldown, set

  - name: guide
    plain: |
      <go> [back] to {place}
      <go> {place}
      (way|path|road) [back] [to] {place}
      find {place}
    strong: |
      <lead> + {place}
      (how do i get|how to get|how can i get|how do we get|how do i go|help me get|help me find|find my way|how to go) [back] [to] {place}
    with: <lead>, <go>, back, toward, towards, way, lost, want, need, foot, walking, start, set, put, where, give me,
      up, there, house
    unless: stop, cancel, dont, off, <teleport>

  - name: guide-stop
    plain: |
      <stop> + arrow|guide|guidance|navigation|directions|pointing|pointer|leading|route|gps|compass
      (i know the way|i know my way|i can find it|i found it|im here|i arrived|ive arrived|i have arrived|made it|im there|i got there)
    strong: |
      <stop> + (the arrow|this arrow|that arrow|navigation|guiding|pointing|guidance|navigating|the directions|leading me)
    with: <stop>, screen, here, arrived, get, there, found, from, myself, turn, make, anymore, {place}
    unless: <many>, skeleton

  - name: locate
    exact: |
      {place}
    plain: |
      where + {place}
      {place} + location|position|direction|distance|far|close|near|away|located
      locate {place}
    strong: |
      (where is|wheres|where was|where did i put|where we put|where did we put|where i put|where did i save|where did i build|where we built|where i built) {place}
      {place} + coords|xyz
      (how far|distance|how many blocks|how close|which way|which direction|what direction|what way) + {place}
    with: where, away, from, here, far, blocks, saved, give me, send, located, house, put, built, again
    unless: <remove>

  - name: save-home
    plain: |
      <save>|make + <spot> + home|base
      set|save|mark|update|change|move|reset home|base
      (this is|here is|this will be|heres|this place is|this spot is|this is now) home|base|house
      (i live here|home is here|sethome here)
    with: as, here, <spot>, set, house, from now on, live
    unless: <asking>, <not>, command

  - name: save-place
    plain: |
      <save> <spot> [here] <as> + {text}
      <save> <as> + {text}
      (call|name|label) <spot> [here] + {text}
      (add|set|make|create|new|save|drop|put|place) <marker> [here] [for|at|<as>] + {text}
      (new place|save place|add place|save location|add location|save spot|new location|mark location|save coords) [here] [<as>|for] + {text}
      (mark|save|pin|bookmark) (here|this spot|this place|this location|my location|my position|this|these coords) [for] + {text}
      (remember) (this spot|this place|this location|here|where i am|these coords) [for|its|is] + {text}
      waypoint [here] [<as>] + {text}
    with: <as>, <spot>, the, my, a, our, is, want, need, <marker>
    unless: <asking>, <not>, <remove>, list, show

  - name: forget-place
    plain: |
      <remove> + {place}
      take + {place} + off
    with: <marker>, place, spot, location, saved, list, from, anymore, off, coords, places, want, called, named, longer
    unless: <asking>, forgot, dont forget, dont delete, do not delete, dont remove, i forget

  - name: places
    exact: |
      =places|=waypoints|=markers|=locations|=bookmarks|=pins|=spots|=homes|=landmarks
    plain: |
      <list>|my|saved =places|=waypoints|=markers|=locations|=bookmarks|=pins|=spots|=points|=homes|=landmarks
      saved|marked|stored|remember|bookmarked + =places|=locations|=spots|=coords|=points
      place|waypoint|location|marker list
      (what have i saved|what did i save|where have i saved|what have i marked|what did i mark)
    with: <have>, <list>, saved, marked, remember, stored, so far, have, set, got

  - name: goal-mine
    plain: |
      <goal> + <mining>
      (going|go|about to go|want to go|heading|off|im off|gonna go|time to go) [to] [on|for] <mining>
    strong: |
      <mining> + (what should i bring|what do i need|what to bring|what should i pack|what to pack|what should i take|what do i bring|get me ready|am i ready|prepare|prep|pack|checklist|kit|supplies|get ready|ready for|gear up|what to take|packing list)
    with: <mining>, <goal>, set, going, go, bring, need, trip, list, want, before, ready

  - name: goal
    plain: |
      (work towards|work toward|working towards|working toward|work on|aim for|aiming for|save up for|saving up for|saving for|grind for|grinding for|going for|go for|working on|work up to) [getting|making] {item}
    strong: |
      <goal> + {item}
      track|tracking + {item}
    with: <goal>, <make>, <recipe>, <get>, set, next, want, track, keep, progress, need, change, start, add, lets, today,
      full, switch, toward, towards
    unless: <remove>, <stop>, give up, hows, how is, how close, how far, still, block

  - name: goal-clear
    plain: |
      <remove>|<stop>|reset + <goal>
      (give up|giving up|done with|finished with|gave up) + <goal>
      (stop|quit|dont) tracking
      (no more|no) goal
    with: <goal>, <recipe>, anymore, bar, want, changed my mind, progress, {item}
    unless: <asking>

  - name: goal-status
    exact: |
      goal|objective|progress
    plain: |
      my|current|the <goal>
      <goal> status|progress|check|update
      <goal> + (how close|how far|going|coming along|left|missing|need|done|finished|remaining|almost)
      (what was i|what am i|what were we) (working on|working towards|collecting|gathering|going for|tracking|trying to make|trying to get|making|saving for|aiming for|grinding for)
      (what do i still need|what am i missing|what am i still missing|whats left|what is left|whats missing|what else do i need|how close am i|my progress|what do i have left|whats still missing)
    with: <goal>, <get>, <recipe>, <have>, <need>, left, missing, going, progress, finish, else, along, much, set, items

  - name: cancel-reminder
    plain: |
      <remove>|<stop> + <reminder> [number] {number}
      <remove>|<stop> + <reminder> + {text?}
      (dont|do not|no need to|stop) remind + {text?}
    with: <remove>, anymore, the, my, that, this, about, for, to, me, i, set, last, first, all, one, you, can, {when}
    unless: <asking>

  - name: reminders
    exact: |
      =reminders|=timers|=alarms
    plain: |
      <list>|my|active|pending|running <reminder>
      <reminder> + (how long|time left|left|running|active|pending|list|status|go off|goes off|when is|remaining|how much time|did i set|do i have|have i set)
      (what did i ask you to remind|what are you reminding|what will you remind|what are you going to remind|supposed to remind)
    with: <have>, <list>, set, left, running, long, next, going, until, till, up, time, much, got

  - name: remind
    plain: |
      <remind> + {when} + {text?}
    with: <remind>, me, in, to, after, for, set, a, an, about, that, start, can, you, could, would, i, then, please,
      from now, when, is up, are up, of, make, give, put, on, need, want, create, add, and, up, will, have passed
    unless: <remove>, how long, how many, how much, ago, every

  - name: remind-sunset
    plain: |
      <remind> + (at|when|before|by|once|around|for|as soon as|if) [it|its|it is|it gets|it turns|its getting|it becomes|it starts getting|its almost|it starts to get|its about to get] <dusk> + {text?}
      <dusk> <reminder> + {text?}
    with: <remind>, me, to, set, a, give, about, that, can, you, could, would, comes, falls, so, i, starts, hits, please
    unless: <remove>, how long

  - name: remind-sunrise
    plain: |
      <remind> + (at|when|before|by|once|around|for|in|as soon as) [it|its|it is|it gets|it turns|it becomes] <dawn> + {text?}
      <dawn> <reminder> + {text?}
    with: <remind>, me, to, set, a, give, about, that, can, you, could, would, comes, up, again, so, i, breaks, please
    unless: <remove>, how long

  - name: forget-note
    plain: |
      <remove> note [number] {number}
      <remove> + note + {text?}
    with: the, my, that, about, on, last, anymore, i, you, can
    unless: <asking>

  - name: notes
    exact: |
      =notes|notepad|notebook|memos
    plain: |
      <list>|my|saved =notes|notepad|notebook|=memos
      (what did i|what have i|what did you|what have you|what was it i|did i) + (write down|note|noted|jot|jot down|written down|wrote down|write|to remember|written)
      (my note|that note|the note) + what|read|say
    with: <have>, <list>, tell, ask, down, back, earlier, saved, say, have, left, anything

  - name: note
    plain: |
      (write down|jot down|note down|jot this down|write this down|note this down|write that down|jot that down|note this|note that|note to self|take a note|make a note|add a note|save a note|new note|add note|save note|leave a note|take note|make note|memo|keep a note|put in my notes|add to my notes|add to notes|jot) + {text}
      (remember that|remember this|dont forget that|keep in mind|dont let me forget|remember for me) + {text}
      (=note|remember) + {text}
    with: that, this, for me, saying, of, down, for later, want, need
    unless: <asking>, <remove>, do you

  - name: quiet
    exact: |
      quiet|mute|silence|shush|hush|shh|shhh|shhhh|stfu|dnd|silent
    plain: |
      (shut up|be quiet|keep quiet|stay quiet|be silent|go away|leave me alone|quiet mode|pipe down|zip it|shut it|quiet down|mute yourself|go quiet|silent mode|talk too much|talk less|go silent|stay silent)
      <stop>|mute|dont|pause|less|fewer|no|silence + <tips>
      (dont|do not|stop) talk|speak|message|bother|disturb|interrupt|bug|nag|telling
      (your|you are|youre|you keep) spamming|distracting|bothering
      (only|unless) + talk|speak + ask|asked|spoken
    with: <tips>, <stop>, chat, while, bit, giving, sending, give me, want, need, all, turn, things, stuff, something,
      time, already, trying, busy, until, unless, ask, what to do
    unless: for, on, back on, why, how

  - name: resume
    exact: |
      unmute|resume|unquiet|unsilence|unpause
    plain: |
      <tips> + (back on|on again|again|back|resume|enable|turn on|switch on|unmute|restart|reenable|re enable|start)
      <tips> on
      (you can|you may|can) [start] talk|speak + again|now
      talk|speak + again
      (quiet mode|mute|quiet|silent mode) off
      <stop>|leave (quiet mode|being quiet|silent mode|being silent)
      (unmute yourself|come back|i miss your tips)
    with: <tips>, turn, want, give me, giving, bring, put, sending, start, back
    unless: <not>, stop the, off the

  - name: balance
    exact: |
      <money>
    plain: |
      my <money>
      <many> <money>
      (am i|how) rich|broke|poor|wealthy
      <money> check|left|balance
      <have> + <money>
    strong: |
      <many> <money> + <have>|my|left
    with: <money>, <have>, left, got, saved, much
    unless: earn, make, get, send, give, pay, cost, vote, for

  - name: command
    exact: |
      {command}
    plain: |
      <command> + {command}
      <how> + use|type|do|run {command}
      <how> + {command} work
      (is there|do you have|do we have|does this server have|can i use|can i do|can i|does the server have|do i have|what does|what is|whats) {command}
      {command} + exist|available|enabled|work|help
    with: <command>, <have>, use, type, server, here, work, right, format, player, someone, people, friend, starter

  - name: command
    command: pay
    plain: |
      send|give|transfer|pay + <money> + <how>|command|can
      <how> + pay
    with: &to-a-player <command>, someone, somebody, player, people, friend, other, person, use

  - name: command
    command: msg
    plain: |
      (whisper|private message|dm|pm|direct message|private chat|message|msg|privately) + <how>|command
    with: *to-a-player

  - name: command
    command: tpa
    plain: |
      teleport + to (someone|somebody|player|friend|people|other players|person) + <how>|command|can
      teleport request + send|ask
    with: *to-a-player

  - name: command
    command: tpaccept
    plain: |
      accept + teleport|tpa
    with: <command>, request, someone, friend, player

  - name: command
    command: rtp
    plain: |
      random|randomly|wild|wilderness + teleport
    with: <command>, place, location, spot, somewhere

  - name: command
    command: sethome
    plain: |
      <how>|command + set home
    with: <command>

  - name: commands
    exact: |
      =commands
    plain: |
      <list>|server|available|my =commands
      command list
      =commands + available|use|have|exist|type|run
      (what can i type|slash things|slash commands)
    with: <command>, <list>, <have>, server, here, use, available, allowed, have, type, run, useful, players

  - name: erase
    plain: |
      delete|erase|wipe|remove|forget (my data|all my data|everything about me|everything you know about me|all about me)
    unless: <not>, <asking>

  - name: help
    exact: |
      help|menu|options|features|abilities|instructions
    plain: |
      (what can you do|what do you do|what you do|what are you|who are you|what you can do|what else can you do|what are you for|what can you help|how can you help|what do you know|what can i ask|what should i ask|what is panda|whats panda|who is panda|whos panda|what does panda do|how do you work|how do i use you|how does this work|how to use you|how do i use panda|how do i talk to you|what are you good for|what are you able to do|what are you capable of|how does panda work|what can panda do|who is this|who dis|what is this bot|what can this bot do|how do i use this|i need help|what do i say)
      (are you|is this|is panda|your) [an] bot|ai|robot|real|human|person|assistant|chatgpt|player|npc
      your|panda features|abilities|commands|functions|capabilities|purpose|job|skills
      what|which + (may i ask|can i ask|can you answer|do you answer|do you understand|can you do|can you help)
    with: things, stuff, bot, thing, everything, else, list, here, real, person

  - name: hello
    exact: |
      hi|hello|hey|yo|hiya|heya|howdy|sup|good morning|good evening|good afternoon|greetings

  - name: thanks
    exact: |
      thanks|thank you|thx|ty|cheers|tysm
