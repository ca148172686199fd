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
  wps: waypoints, loc: location, pos: position, dir: direction, ow: overworld, hom: home, hme: home,
  urself: yourself, shhh: shh, shhhh: shh, howto: how, xz: coords, advices: advice, rm: remove, sheild: shield, insta: instant, outta: out, ther: there, receipt: recipe, creme: cream, cur: current, whered: where, howd: how }

articles: >-
  a, an, the, my, our, some, any, this, these, those, that, of, your, more, another, new, all
courtesies: >-
  please, pls, plz, plss, thanks, thank you, thx, ty, lol
fillers: >-
  panda, bro, ok, okay, i, im, ive, id, me, we, us, you, it, them, one, ones, is, are, am, was, were, be, been, do, does, did, can, could,
  would, will, should, shall, may, might, to, for, in, on, at, and, or, so, but, also, too, then, just, even, really,
  actually, exactly, again, now, right now, currently, current, yet, still, already, ever, hey, hi, hello, yo, um, uh,
  hmm, ugh, oh, ah, omg, bruh, dude, man, mate, buddy, guys, lmao, haha, wtf, tf, the heck, the hell, idk, btw,
  tho, though, anyway, kindly, quick, quickly, real quick, asap, what, how, which, tell me, show me, show, let me know,
  let me see, do you know, know, i forgot, i forget, i always forget, i keep forgetting, i wonder, wondering, sorry,
  excuse me, question, like, minecraft, mc, in this game, there, about, no clue, no idea, able, supposed, possible,
  wait, well, umm, sir, help, help me, check, explain, s, with, by, if, when, as, kind, sort of, type, u, huh, eh,
  walk me through, help me out, i cant remember, cant remember, i dont remember, never remember, remind me how, anyone know,
  does anyone know, at all, n, right, at the moment, right this second, kinda, nah, yea, somehow, only, myself, gonna,
  so far, today, lets, nvm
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
  min, minimum, safe, itself, located, situated, anyways, rather, seem, swear, shiny, fished, bought, earlier,
  second, sec, moment, extra, spare, apparently, totally, done, doing, goes, through, down here, plain, fresh, pure, barely, lately, direct, straight,
  people, players, nobody, nah, somehow, gonna, specifically, roughly, approximately, generally, normally, perhaps, probably, clearly, simply, bits, part, piece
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
question-openers: >-
  how, what, whats, where, wheres, which, why, who, is it, is there, can i, can you, do i, do they, am i, take me,
  get me, remind me, tell me, show me
remark-openers: >-
  but, so, because, cuz, coz, im, i think, i know, i want to, i forgot, i just, i keep, before, besides, other than,
  without, btw
beyond: >-
  =seed, just found, finally made, lets goo, lets gooo, remember when, other players, restart,
  do you like, you mine, you dig, you chop, you get me, 255, set time, set the time, set my level, real cake, real dog, real cat, zoo, can you feed, can you breed, can you craft me, can you make me, make me a, make me some, craft me,
  build me, repair my, fix my, heal me, feed me, fill my, refill, enchant my, to my balance, to my account, that guy, this guy is, that kid,
  get better, can you repair, can you fix, brew me, bake me, cook me, smelt me, for me real quick, should i call, should i name, throw away all, follow me, does my friend, should i strip, while im, is your, for me to kill, kill these, kill all, kill them, through the walls, through walls, farm, design, build, built, tutorial, guide for, blueprint, schematic, contraption, machine, automatic,
  automate, auto, afk pool, sorter, elevator, cannon, clock circuit, circuit, wire, wiring, trap, grinder, generator, hall,
  breeder, strategy, strat, tactic, technique, trick, tips for, tips on, tips to, any tips, advice, beat, defeat,
  fight, =kill, survive, avoid, escape, dodge, sneak past, clutch, mlg, speedrun, nearest, closest, seed of,
  the seed, world seed, server seed, slime chunk, chunk, worth, price, sell, buy, trade, trading, cheap,
  give me some, give me a, give me op, give me free, in my chests, redstone clock, wont work, spawn me, spawn a, spawn in, summon, op, creative, gamemode, cheat, hack, dupe, duper, duplicate, glitch, exploit,
  xray, ban, kick, favorite, prefer, opinion, you think, look good, looks good, look better, look nice, cooler, prettier,
  ugly, ugliest, cute, annoying, love, hate, better than, or better, is better, overrated, rate, idea, ideas,
  decorate, decoration, name my, call my, name for, lag, fps, shader, texture, mod, plugin, update, bedrock edition,
  real life, irl, homework, joke, story, song, poem, who, someone, somebody, everyone, stole, steal,
  took, online, stopped working, not working, tame, cure, transport, =move, ride, house, castle, tower,
  roof, bridge, statue, pen, sucks, invented, history, tomorrow, yesterday, biggest,
  strongest, fastest way, safest, most efficient, efficient, spawnproof, raid, die to

lists:
  make: prepare, make, craft, fabricate, create, build, produce, form, assemble, put together, construct, forge
  craft: craft, smelt, bake, cook, brew, smith, upgrade
  how: how, how to, how do, how can, how would, how does, how should, how is, how are, how 2, way to, teach me,
    steps, instructions
  recipe: squares, recipe, crafting, =craft, ingredients, materials, pattern, grid, formula, components, requirements,
    crafting recipe, crafting grid, resources, layout, shape, arrangement
  need: need, needed, require, take, cost, want, must have, necessary
  get: get, obtain, find, acquire, collect, gather, harvest, come from, comes from, source, get hold of, locate,
    come by, obtainable, pick up
  many: how many, how much, number of, amount of, count, total, quantity
  have: i have, i got, have i, have i got, ive got, i own, i carry, i carrying, i am carrying, am i carrying, im carrying, on me, with me, i hold,
    i holding, we have, i bring, i brought, i pack, i packed, i still have, i even have, i grab, i currently have
  bag: inventory, bag, backpack, pocket, pockets, hotbar, pack
  held: this, these, this thing, this item, this stuff, what im holding, what i am holding, what i hold, in my hand, item in my hand, thing in my hand,
    held item, item im holding, thing im holding, im holding, i am holding, one of these, my hand
  seen: this, that, this block, that block, this ore, that ore, the block, this one, block in front of me, in front of me,
    this thing, that thing, the ore, block im looking at, im looking at, i am looking at
  use: utility, use, used, useful, usage, good for, purpose, point, for what, function, worth keeping, useless, application
  breed: breed, mate, eats, feed, fed, eat, food, diet, baby, babies, puppies, kittens, reproduce, multiply, lure, attract,
    follow, love mode, fall in love, treat, have kids
  drop: drop, loot, give, yield, leave behind, fall out, fall from
  tool: tool, pick, pickaxe, tier, axe, shovel, hoe, shears
  break: mine, break, dig, harvest, collect, destroy, pick up, chop, cut, mineable, breakable
  height: peak, y, y level, level, height, depth, deep, layer, altitude, elevation, low, high, generate, spawn, y coords,
    higher, lower, deeper, far down, distribution, common, ylevel, y value
  top: max, maximum, highest, top, cap, how high, go up to, goes up to, levels, level, best level
  clash: conflict, compatible, incompatible, together, combine, stack, same, both, exclusive, clash, mix, work with,
    go with, along with
  info: info, information, about, details, facts, stats, describe, explain, meaning, mean, definition, wiki, look up,
    lookup, deal with
  potion: potion, pot, brew, drink, elixir
  list: list, bring up, read me back, show, see, view, read, read out, open, display, check, all, any, what, which, how many, give, tell, pull up, read back
  remove: delete, remove, forget, erase, clear, cancel, drop, scrap, get rid of, discard, unsave, trash, wipe, ditch,
    dont need, no longer need, dont want, do not need, abandon, del, kill, unset, unmark, scratch, nix, never mind, nvm
  stop: stop, cancel, end, quit, turn off, switch off, shut off, disable, hide, remove, clear, get rid of, enough,
    no more, off, kill, dismiss, abort, dont need, dont want, go away, close, drop, take away, do not need, exit
  go: go, get, head, heading, walk, travel, return, run, going, get back, go back, head back, find my way, way back
  lead: conduct, waypoint to, guide, lead, navigate, navigation, direct, directions, point, take, bring, show the way, show me the way, route,
    path, arrow, walk me, escort, lead the way, point the way, way to, gps, steer, guidance, get me, compass, track, way back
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
  things: objects, stuff, items, things, loot, gear, drops, junk, belongings, materials, resources, everything
  remind: advise, remind, ping, alert, warn, notify, tell me, nudge, poke, wake, buzz, let me know, let know, lmk, shout, yell, call me,
    holler, heads up, message me, beep, bug me, timer, alarm, countdown, say something, hit me up, give me a shout, say when
  reminder: =reminder, =reminders, timer, alarm, countdown, alert
  dusk: sunset, dusk, night, nightfall, dark, =evening, sundown, nighttime, night time, sun goes down, sun sets,
    sun is setting, sun down, sun starts going down, sun is going down, sun starts to set, bedtime
  dawn: sunrise, dawn, morning, daytime, day, daylight, daybreak, first light, sun comes up, sun rises, sun is up, sun is back, sun up, sunup,
    light out, light outside, suns up, night is over, night ends, sun comes out, day time
  tips: tips, hints, suggestions, advice, messages, notifications, warnings, alerts, talking, nagging, popups, popping up, chatter,
    spam, spamming, bothering, bugging, pestering, interrupting, messaging, annoying, yapping, commenting, speaking
  goal: goal, objective, target, quest, project, aim, mission, tracker
  mining: mining, caving, mining trip, caving trip, cave trip, spelunking, go mine, mine trip, strip mine, mining run,
    cave run, mining session, mining expedition, the mines, caves, cave, underground, to mine
  near: near, nearby, around, close, close by, near me, around me, next to me, behind me, in the area, here, in range,
    about, in sight, surrounding, outside, chasing me, following me, lurking, with me, by me, on me, proximity, vicinity
  mobs: mobs, monsters, hostiles, enemies, animals, creatures, entities, threats, baddies, bad guys, danger, dangerous,
    hostile
  money: money, coins, cash, balance, bal, funds, dollars, bucks, credits, wallet, bank, currency, gold coins, my account balance
  command: command, slash command, syntax, usage, arguments, slash
  not: not, dont, never, didnt, doesnt, wont, cant, cannot, shouldnt, no
  dont: dont, do not, never, not, no need to, shouldnt
  offset: min before, minute before, hour before, m before, min after, minute after, hour after, m after
  asking: how, what, why, where, which, who, did, does, is there, whats
  wear: durability, worn, wear, break, breaking, uses left, uses, damaged, damage, holding up, condition, last, health,
    dying, hits left, need repair, life left, used up, low, ok, doing, broken, snap

intents:
  - name: recipe
    exact: |
      {made}
      {potion} <potion>
      <potion> {potion}
    plain: |
      <make> {item}
      {made} + <craft>|make
      {made} + (what goes where|comes from what|come from what|from what)
      {made} + {ingredient}
      {item} craftable
      (teach me|show me how|how to mix) {made}
      {made} + (whats it take|what does it take|plus|forgot it|made out of what)
      (always forget|keep forgetting|forgot) {made}
      {made} + <how> + <make>|go|made|together|turn
      <how> + <get>|do {made}
      {made} + <how> + <get>|do
      <need> + for|4 {made}
      {made} <need>
      <need>|want {made}
      {made} + (made of|made from|made with)
      copy|duplicate + {item} + <how>
      (what is in|whats in|what goes in|what goes into|goes into|go into|go in) {made}
      (what makes|what gives|what crafts) {made}
      {made} + missing|lack|short|enough
      {made} + <many> {item}
      {made} is|needs|takes {item}
      <many>|which|what + (for|per|in|go in|goes in) {made}
      <many>|which|what + {made} needs|takes
      (stuff for|stuff to make|things for|items for|goes around) + {made}
      {made} + (is it|or) + nuggets|ingots|blocks
      {made} + (how is that done|how is it done|how is it made|what do they take|what does it take|what does it need|what do i need)
      {made} how
      (do|get|want) {made} + (form|shape|squares|grid|put|mix)
      mix|combine + (into|to get|for|to make) {made}
      <how> + {item} + <make>
      <get> + {potion} <potion>
      <get> + <potion> {potion}
      <make> + {potion}
      {potion} <potion> + <need>
    strong: |
      {made} + {ingredient} + (and what|plus what|what else|<many>|go for|go in|which|what goes|=need|=needs|is it|is that|into|become|steps)
      {made} + (crafted with what|made with what|made of what|what goes in|what goes into|what goes on|how are they crafted|how is it crafted|how are they made)
      (for|to get|to make|into) {potion} + (awkward potion|awkward pot|awkward|water bottle|nether wart)
      add|put|ingredient|what + (for|to get|to make|in|into) {potion} <potion>
      {item} <recipe>
      <recipe> [for|to make|to craft] {item}
      {made} + <recipe>
      <how> + <make>|<craft> {item}
      {item} + <how> + <make>|<craft> it|them|one|those|that|these|some
      {item} + (how to|how do i|how do you|how can i) <craft>|make
      <craft> {made}
      (to make|to craft|can i make|can you make|can we make|i making|im making|making) {made}
      {item} (made of|made from|made out of|made with|crafted with|crafted from|made)
      {made} + (wont craft|not crafting|doesnt craft|cant craft|cant make|isnt crafting)
      for|per|in|into {made} + <many> {item}
      <many> + <need>|go|enough + for|per|in|into {made}
      <need>|missing|enough + (for|to get) {made} + what|enough
      (smelt|cook|burn) (for|to get|to make|into) {made} + what
      {potion} <potion> + <how>|<recipe>|<make>|<craft>|<need>
      <potion> [for] {potion} + <how>|<recipe>|<make>|<craft>|<need>
      brew|brewing + {potion}
      {potion} + <recipe>
    with: >-
      <make>, <craft>, <recipe>, <need>, <how>, <many>, <have>, <potion>, get, missing, enough, put, go, goes, where,
      into, out of, from, table, crafting table, look like, looks like, arrange, layout, shape, order, items, stuff,
      things, trying, give me, send, learn, nugget, ingot, block, middle, outside, bottom, top, row, sides, corners, around,
      besides, add, mix, together, expensive, the other way, they, those, {found}, {gear}, {ingredient}
    unless: make with, craft with, made with it, make from, make out of, make using, do with, use for, recipes with,
      recipes using, turn into, craft into, crafted into, do they make, does it make, can it make, can they make,
      making what, i made, craftable with, what drops

  - name: recipe-netherite
    strong: |
      (upgrade|turn|convert|make) + {item} + (to|into) netherite
    with: <need>, <how>

  - name: uses
    plain: |
      <use> + {item}
      (what is|what are|whats) {item} [even] for
      {item} [is|are] for [making] what
      {item} (make|makes|craft|crafts|give|gives|brews) what|anything
      (things|stuff|items|what is|whats) (made of|made from|made with) {item}
      (which dye|what dye) + {item} [give|make]
      anything|something|what + (craftable with|craftable from) {item}
      {item} + (use it up|use them up|use up|hang on to|hold on to|reason to keep)
      why + (pick up|hang on to|hold on to|bother with|would anyone) {item}
      {item} + (what is it for|what are they for|whats it for|what is that for|what for)
      why + <need>|keep|want|collect + {item}
      {item} + (now what|what now|what next)
      (what all needs|what all uses|what needs|what takes|what requires|that needs|that need|that use|that uses|that take|what uses|what calls for) {item}
      (should i keep|do i keep|worth keeping|throw away|throw out|keep) {item}
      burn|fuel + {item}
    strong: |
      {item} uses|usage
      (uses for|uses of|use for|use of|purpose of|point of|point in|point keeping|point in keeping|usage of) {item}
      {item} + (used for|good for|use for|useful|any use|used in|useless|use them for|use it for|they for|it for)
      use {item} for + what
      {item} + (what is it even for|what can i craft|what do they make|whats it make|what all can be made|what do i make|what can i make|what can be made|what does it make|what can it make|what can they make|turn it into|turn them into|make it into|make them into|craft it into|craft them into|goes into what|go into what|what is that for|what is it for|whats it for|do with it|do with them)
      (what potion|which potion|what potions|which potions) + {item} + (go in|goes in|give|make|for|use|need|brew)
      (who|what|which) + feed {item} to
      (spend|do with|make with|craft with|make from|craft from|make out of|make using|craft using|brew with|made from|made with|crafted from|crafted with|done with|build with|cook with|craft out of) {item}
      {item} + (do with|make with|craft with|make from|craft from|make out of|brew with) + what|anything|something
      {item} + (turn into|craft into|crafted into|made into|smelt into|go into|become|make into|brew into|turned into)
      (what does|what do|what can|what will|what potion does|what potions do|which potion does|what potion can) {item} make|craft|brew
      (recipes with|recipes using|recipes that use|recipes that need|recipes containing|crafts with|recipes use|recipes need|recipes take|recipes require|recipes have|recipes call for) {item}
      (what eats|who eats|animals eat|mobs eat|animal eats|animals like|animals want|can i feed|breeds with|mob eats) {item}
    with: <use>, <have>, <make>, got, found, anything, everything, many, much, lots, things, stuff, items, recipes,
      keeping, potion, furnace, extra, else, mobs, animals, dropped, drowning in, full of, chest of, tons, loads, pile, they
    unless: with what

  - name: about
    exact: |
      {thing}
    plain: |
      (what is|whats|what are|what on earth is|what even is|wtf is|wth is|what the heck is|what the hell is|what exactly is) {thing}
      <info> + {thing}
      {thing} + (what it is|what is it|what they are|what is that|what does it do|what do they do|does what|do what|what it do|whats it do|what it does)
      <get> + {found} + <how>|where|what|need|want|can|cant|help|best
      where + {found}
      {item} + (stack to|stack size|stackable|stack up to)
      {block} + <break> + (get it back|get them back|disappear|vanish|shatter|quickest|fastest|faster)
      {mob} + <get> from|off
      {mob} + eat + {item}
      {mob} + (what do they want|what do they like|what does it want|wont follow|ignore)
      {enchantment} + (is for|against|affect|change|hit harder|good on|good for|which armor piece|which armor|what armor|which piece)
      {enchantment} + <clash>
      (is there) {enchantment} {number}
      {enchantment} + (go higher|any higher|higher than)
      where + <get> + {item}
      {found} + (from where|where from|come from|comes from|fall from|drop from|grow on|who has)
      <how> + {thing} work
      <how> + <get> + {enchantment}
      <how> + <get> + {effect}
      where + <get> + {enchantment}
      <break> + {block} + <tool>|<how>|can|cant|wont|need
      <tool> + for|on {block}
      {ore} + <height>
      {block} + tier|tool|mineable
      (what mines|what breaks|silk touch for) {block}
      <break> {block} + (do i get it|will i get it)
      {ore} + (only in|which biome|what biome|mountains)
      (need|want) {found} + (where do i get it|where do i get them|where do i find it|where do i find them)
      {item} obtainable|renewable
      getting|obtaining|finding {found}
      {item} where
      (pick up|get back) {block}
      {block} + (broke|break) + (vanished|disappeared|shattered|gone|get it back)
      {enchantment} + exist
      {block} + (gave me nothing|give me nothing|drop nothing|dropped nothing|got nothing|didnt drop|doesnt drop|no drop|not dropping)
      (safe to eat|ok to eat|good to eat|can i eat|can you eat|should i eat) + {item}
      enchant|enchantment|enchanted {enchantment}
      effect {effect}
      {enchantment} + <use>|serve
      {effect} + <use>
      {mob} + like|love|want + {item}
      (what do|what does) {mob} like|want
      {mob} breedable
      {item} + (as food|good to eat)
      {effect} + (kill you|kill me|hurt you|dangerous)
      {found} + grow + where
      <make> more {mob}
      more {mob} + <how>
      eat|edible + {item}
      {item} + (good food|filling|fill|restore|heal|saturation|hunger|nutrition|food value|food points|drumsticks|hunger points|food bars|hunger bars|fill me up)
      {item} + durability|uses|last + <many>|<how>
      {enchantment} enchant|enchantment|book
      {effect} effect
      {enchantment} + {gear}
      {profession} + <need>|<get>|<make>|block|turn|become|use|work|put down|place|be a
    strong: |
      (what does|what do|whats|what is|what exactly does) {thing} [enchant|enchantment|effect|actually|even] do|mean
      (tell me about|info on|info about|information on|information about|explain|facts about) {thing}
      {thing} <drop>
      <drop> [from|of|by] {mob}
      {mob} + <drop> + what|do|does|can|which
      {item} + (how much durability|how many uses|max durability|base durability) + does|new|fresh
      {gear} + (work on|works on|enough for|good for) {block}
      {thing} + (whats that|what even is that|what is that|what does that do|what does it do|how does that work|how does it work)
      (what drops|who drops|drops them|drops it|which mob|what mob|what mobs|which mobs|what animal|what gives|who gives|which animal|what do i kill|which monster|what monster) + {found}
      (for killing|from killing|if i kill|when i kill|get from|get off|get out of|falls out of|worth killing|when you kill|if you kill) {mob}
      <breed> {mob}
      {mob} + <breed>
      (where|how) + <get> {found}
      <how> + (obtain|acquire|come by) {item}
      {found} + (where from|come from|comes from|where to find|where to get|how to get|how do i get|how do you get|where do i get|where can i get|where do i find|where can i find|source)
      (cant find|cannot find|never find|not finding|havent found|no luck finding|looking for) {ore}
      {ore} + (best y|what y|y level|which y|what level|which level|best level|what height|best height|what depth|how deep|what layer|best layer|which layer|too low|too high|too deep|height|depth|how low|how far down)
      (what tool|which tool|what pick|which pick|what pickaxe|which pickaxe|best tool|fastest tool|right tool|what tier|which tier) + {block}
      {gear} + <break> {block}
      (to mine|to break|i mine|you mine|i break) {block} + <need>|can|what
      {block} + <drop> + (silk touch|<break>|broken)
      {item} + (how much hunger|how much food|saturation|hunger points|how filling|how many hunger|food points|much hunger)
      {item} + (burn time|how long does|how many items|as fuel|fuel value)
      {item} + (how many items|how many things|how much|how long|how many) + smelt|burn|cook
      {enchantment} + <top>
      {effect} + <top>
      {enchantment} + <clash> + {enchantment}
      {enchantment} + (go on|goes on|put on|apply to|applied to|work on|works on|be on|added to|used on)
      put|add|apply|have|get|take {enchantment} on|to|onto|with
      {enchantment} + {enchantment} + on|one|with|and|or
      {enchantment} + (what gear|what items|which items|what tools|what does that|what does it|what it is|what is it|what is that|what it does|does what)
      {effect} + (what does that|what does it|what it is|what is it|what is that|what it does|does what)
      (what is|whats) {effect} effect
      {profession} + (job block|workstation|work station|job site|work block|job|profession|station|what block|which block|workblock|table)
      (villager into|villager to|villager become|to get|to make|make a villager) {profession}
    unless: where did my, where is my, wheres my, where are my, enchant my, does my pick have, does my sword have,
      still on, for me, whats my, what is my, used for, my notes
    with: >-
      <get>, <info>, <how>, <need>, <drop>, <breed>, <break>, <tool>, <height>, <top>, <clash>, where, best, most, good,
      kill, killing, killed, die, mob, enchant, enchantment, effect, ore, block, villager, hunger, restore, fill, two,
      work, go, put, place, anvil, book, strip, items, from, always, anything, same, digging, trees, food, bars, up, down, many, much, piece, than, anywhere, job, they, their, his, him, gonna, {gear},
      {enchantment}

  - name: about-target
    plain: |
      <break> <seen>
      (this ore|this block|that ore|that block) + <break>
      {gear} + (work on|good for|enough for) <seen>
      <seen> + <drop>
      <get> from <seen>
      (this ore|that ore|ore in front of me) + <height>
      <tool> + for|on <seen>
      (what is|whats) (this block|that block|this ore|that ore)
      <info> (this block|that block|this ore|that ore|that mob|this mob|block im looking at)
    strong: |
      (can i|can my|wont my|cant i|wont|cant|will my|could i|why) + <break> <seen>
      (what tool|which tool|what pick|which pick|what pickaxe|which pickaxe|good enough|strong enough|right tool) + <seen>
      (will|does|did|didnt|wont|doesnt|would) <seen> drop
      (this ore|this block|that ore|that block) + <break> + can|will|why|with
    with: <break>, <tool>, <need>, <drop>, <not>, why, anything, nothing, enough, use, work, get, slow, <height>, usually, called, <held>, {gear}, {enchantment}
    unless: for me, you mine, about to

  - name: recipe-held
    plain: |
      <how> + <make> <held>
      <recipe> [for] <held>
      <make> (another one|another one of these|more of these|more of this|another of these|another)
    strong: |
      <how> + <make> (another one of these|another of these|more of these|one of these|what im holding|the thing im holding)
    with: <make>, <how>, <held>, <need>, {gear}

  - name: uses-held
    plain: |
      <held> + (used for|good for|useful|any use|be used for|use for|crafted into|turn into|made into)
      (do with|make with|craft with|make from|make out of|made from|made with|uses for|uses of|use for) <held>
      use <held> for
      (what is|whats|what are) <held> for
    with: <held>, <use>, <make>
    unless: junk, stuff

  - name: about-held
    plain: |
      <info> (thing im holding|this item|what im holding|held item|item in my hand|thing in my hand|item im holding)
      (what is|whats) (this item|this thing in my hand|this item in my hand)
      (what does) (this|this item|this thing) do
    with: <held>

  - name: craftable
    exact: |
      craftable|craftables
    plain: |
      (what can i|what could i|anything i can|what i can|what am i able to|things i can|stuff i can|what can we|can i|what else can i|something i can) <make>
      (what can i|what could i|things i could|stuff i could|what i could) [even|actually|currently|still] <make>
      (can i|could i|enough to|stuff to|materials to|able to) <make> anything|something
      (which recipes|what recipes|recipes i|stuff i|things i|what do i) + (have the mats for|have all the ingredients for|have the materials for|have all the materials for|have the ingredients for|have the stuff for|have materials for|have everything for|have enough for)
      (crafting options|craft options|my options)
      <things>|<bag> + (craft into|add up to|make into|turn into) + what|anything|something
      (what is possible to|whats possible to|anything i could|anything i can) <make>
      <bag>|<things> + become|turn + something|anything
      (whats|what is|show|list|anything) craftable
      <things>|<bag> <make> anything|something
      (anything i can do with|what can i do with) + (what im carrying|what i have|my stuff|my inventory)
      <recipe> + available|can do|i can
    strong: |
      (what can i|what could i|anything i can|what i can|what can be|is there anything) + <make>|made + <have>|<bag>|<things>
    with: <have>, <bag>, <things>, <make>, from, using, out of, here, options, list, give me, useful, at all, crafting table
    unless: questions

  - name: count
    plain: |
      {item} count|left|total|remaining|amount
      count|tally|total [up] {item}
      (check|search|look in|look through) <bag> for {item}
      (whats my|hows my|what is my|how is my) {item} (at|looking|supply|situation|stock)
      (still got|still have) {item}
      <have> + {item}
      <many> {item}
      (out of|low on|run out of|ran out of|got any|got enough) {item}
    strong: |
      <many> {item} + <have>|left|<bag>
      {item} + <many> + <have>
      <many> {item} (did i pick up|did i get|did i collect|did i mine|have i collected|have i mined|have i picked up)
      {item} + in <bag>
      (do i have|have i got|did i bring|did i pack|am i carrying|do i still have|do i got|do i even have|did i grab|remember to bring|remember to pack|i brought|i packed) {item}
    with: <have>, <bag>, <many>, left, stacks, enough, pieces, blocks, total, remaining, got
    unless: <need>, my pick at, gives, drop, for a, for an, to make, to craft, chest at, does, what

  - name: find
    exact: |
      =find {enchantment} [book]
    plain: |
      (where is my|wheres my|where are my|where did my|find my|locate my) {item}
      {item} + (in storage|in my chests|in a chest|in any chest|in my storage|in my barrels|in my ender chest)
      who + sell|offer {item}
      who + sell|offer {enchantment}
    strong: |
      (where did i|where did we|where do i|where have i|where i) put|leave|store|stash|keep|stored|left|kept {item}
      (which chest|what chest|which barrel|which shulker|which box|which container|what barrel) + has|have|holds|is|are|put|contains + {item}
      (which villager|what villager|which librarian|what librarian|which of my villagers) + sell|trade|offer|has|had {item}
      (which villager|what villager|which librarian|what librarian|which of my villagers) + sell|trade|offer|has|had {enchantment}
    with: <have>, <many>, put, stored, kept, spare, extra, book, go, last, at home, left
    unless: took, stole, taken, =sort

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
      <bag> check|contents|list|full|space|dump
      list|show|read [out] (my stuff|my items|my things|all my stuff|everything i have|everything im carrying)
      (what have i picked up|what did i pick up|run through my items|go through my items)
      (what do i have|what do i even have|what have i got|what am i carrying|what im carrying|what i have|what i got|what do i got|what did i bring|what did i even bring|what do i carry|what do i own)
      what <things> + <have>
      all|everything [objects|items|things] [that] <have>
      (do i have|have i got|did i bring|do i got) (any food|some food|anything to eat|something to eat)
      (what am i) lugging|hauling|packing
    with: <have>, <bag>, <things>, <list>, around, inside, got, whole
    unless: <make>, recipes, still there

  - name: gear
    exact: |
      gear|armor|equipment|durability|effects|buffs|xp|experience|enchants|loadout|=levels
      my level
    plain: |
      my|this {gear} + <wear>
      (whats my|hows my|what is my|how is my) {gear} [at|looking]
      (my armor|my gear|my tool|my tools|my weapon|my equipment|this tool) + <wear>
      {gear} durability
      durability on|of {gear}
      durability + left|my|this|check|<many>
      (uses left|hits left|uses remaining)
      (what am i|what im|am i) wearing|holding|wielding
      (whats in|what is in|whats this in|what is this in) (my hand|my offhand|my off hand)
      what armor|gear + wearing|<have>|equipped|on
      (what level am i|what level i am|my level|my xp|xp level|experience level|my experience|how many levels|how much xp|how much experience)
      (am i|have i hit|did i reach) level
      (am i|do i have|have i got) {effect}
      (am i) poisoned|withered|invisible|cursed|buffed
      (what effect|which effect|what effects|any effects) + <have>|on
      (what are we|what am i) wearing
      effects|buffs|debuffs|potions + active|<have>|on|running|my|left
      <list> (my gear|my armor|my equipment|my enchants|my effects|my tools)
      my {gear} + enchanted
    strong: |
      (does my|is my|does this|has my) {gear} [have|got|has] {enchantment}
      (is my|does my|do i still have|have i still got) {effect} + (still|on|active|going|working|left|have)
      (how many|how much|how long) + my|this {gear} + (last|dies|die|break|left|take|durability|survive)
      my|this {gear} + (about to break|going to break|gonna break|durability|uses left|holding up|almost broken|nearly broken|close to breaking|break soon|worn out|how worn|how damaged|before it breaks|almost dead|last much longer)
      (what enchants|which enchants|what enchantments|enchants) + (on my|does my|on this|does this|i have|have i)
      (how long|time left|how much time|how much longer|when does|when will) + my {effect}
      {effect} + (run out|runs out|wear off|wears off|time left|left on)
    with: <wear>, <have>, <many>, <potion>, effect, status, left, until, till, long, enough, enchant, xp, hand, almost,
      armor, much, more, blocks, hits, swirls, particles, {gear}
    unless: set, give

  - name: vitals
    exact: |
      health|hp|hearts|hunger|vitals|saturation|food
    plain: |
      my health|hp|hearts|hunger|vitals|food
      life bar
      <many> + drumsticks + left
      <many> health|hp|hearts|hunger|life|drumsticks
      health|hp|hearts + hunger|food
      health|hp|hunger|food|hearts status|level|bar|check|left|points|meter
      (am i|how) hungry|starving|hurt|healthy|dying|injured|wounded|low|full
      (do i need to|should i|must i|do i have to|time to) eat|heal
      (am i) (gonna starve|going to starve|about to starve|about to die|going to die|gonna die|low on health|low on hp|low on hearts|almost dead|close to dying|ok|okay|alright)
      (how am i doing)
    strong: |
      (how|hows|whats|what is|check) + my health|hp|hearts|hunger
      (hunger level|hunger bar|food level|health level)
    with: bad, good, health, hp, hearts, hunger, food, bar, level, <have>, left, low, full, status, got, soon, something, looking
    unless: any food, some food

  - name: status
    exact: |
      my status|stats
    plain: |
      (what do you know about me|what can you see)

  - name: here
    exact: |
      coords|position|location|xyz|biome|=time|weather|dimension|facing|y|direction|f3|height|altitude
    plain: |
      where [tf|the heck|the hell|even|exactly|on earth] (am i|are we)
      (am i|are we) going|walking|heading|facing north|south|east|west
      coords + (divided by 8|divided by eight|times 8)
      (where am i|where are we|where i am|where im at|where we at|where we are|where is this|where is here|im lost|i am lost)
      my|current|our coords|position|=location|biome|xyz|y|height|altitude|depth|elevation|direction|pos
      (what y|which y|what height|how deep|how high|how far down|how high up|what layer|what depth|what y level|what altitude|how low) + (am i|are we|i am|is this|im)
      biome|dimension + (is this|am i|are we|this|here|im in|i am in|current)
      (what time|what hour|the time|time is it|time of day|game time|ingame time|in game time|current time)
      (is it|=its|is the sun|is) [still|almost|nearly|already|getting|about to get|about to be|going to get|gonna get|gonna be|going to be] <dusk>|<dawn>|noon|midnight|late|up|down|setting
      (day or night|night or day)
      (how long|how much time|how many minutes|how much longer|when is|when does|when will|when|time) [till|until|til|before|to|left until|left till|left before|is it] [it gets|its|it is] <dusk>|<dawn>
      (how much) daylight|night|day left
      (is it|=its|is) [still] raining|storming|thundering|snowing|sunny|clear|stormy
      (the weather|weather like|weather now|weather outside|did the rain stop|has the rain stopped|thunderstorm)
      (can i sleep|too early to sleep|able to sleep|enough to sleep|time to sleep|can we sleep|can i go to bed|time for bed)
      (am i|im|i am|are we) facing|looking|pointing|heading
      (which way is|where is|wheres|which direction is|what way is|is this|what direction is) north|south|east|west
      (what block|which block|the block|this block|that block|block) + (is this|is that|in front of me|looking at|staring at|crosshair)
      (am i|are we) in nether|overworld|end
      (is this|am i in|are we in) swamp|taiga|jungle|desert|plains|savanna|badlands|mesa|forest|tundra|meadow|ocean
      coords + here|this
    strong: |
      (nether coords|nether side|nether equivalent|nether position|nether location|in the nether|overworld coords|nether spot|in the overworld|in nether) + here|this|my|match|matching|equivalent|convert|corresponding + coords|where|spot|position
      (nether coords|overworld coords|nether equivalent|portal coords) + here|this|match|matching|equivalent|convert
      portal + here + (come out|link|end up|lead|go|take me|connect)
      (whats|what is|tell me|give me) my coords|position|height|altitude|xyz
      (what biome|which biome) + (is this|am i|are we|im in|we in)
      (is it) [still] <dusk>|<dawn>|raining + out|outside|up top|up there|surface|above|yet|cave|underground
    with: here, at, out, outside, up top, above, surface, coords, give me, send, build, portal, where, direction, way,
      level, standing, spot, game, ingame, up, up there, rain, soon, shiny, blue, north, south, east, west, nether, called, name, <dusk>, <dawn>, place, put
    unless: set, what time does, what time do, what time will, change, skip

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
    with: <near>, <mobs>, hear, heard, see, making, noise, sound, hissing, groaning, go, out, anything, where, wall, behind, {mob}

  - name: blocks
    plain: |
      (what blocks|which blocks) + <near>|see
      (look around|what do you see|what can i see|my surroundings|what did i see|what did i just see)
    with: <near>, describe

  - name: region
    plain: |
      (what region|which region|whose land|whose region|whose claim|who owns this|is this claimed|is this protected|am i in a region|can i build here|is this area protected|is this land claimed)
    with: here, land, area, place

  - name: deaths
    exact: |
      =deaths
    plain: |
      <list>|my|recent|past|previous|earlier|last =deaths
      death list|history|log
      (the death before)
    strong: |
      (where else did i die|where did i die before|where have i died)
      (what was i carrying|what did i have on me|what was in my inventory|what did i lose|what did i drop) + (i died|my death)
    with: <list>, recent, before, last, few

  - name: death
    exact: |
      <died>
    plain: |
      (where did i|how did i|why did i|when did i|where i|how i|why i|did i|where was i|whered i|howd i|wherd i) [just|even|last] <died>
      <died> coords|location|spot|point|position|place|cause|info|reason|message
      (last death|my death|cause of death|latest death|recent death)
      where + (my body|my corpse|my grave|my stuff|my items|my loot|my things|my drops)
      (was it|is that what) + (got me|killed me)
      dead|died + (what happened|what just happened)
      (my stuff|my items|my loot|my things|my drops|my gear) + (still there|still be there|gone|disappear|vanish|expire|lost|still on the ground)
      (i died|i just died|im dead|just died|have died)
    strong: |
      (what killed me|who killed me|what got me|what just killed me|what did i die to|what did i die from|what did i die of|what murdered me)
      =killed me
      (where did i|how did i|why did i|where i|whered i) [just|even|last] <died>
      despawn + <things>|i|time|timer
      (time left on|how long left on|timer on) my drops|stuff|items|loot
      (i died|i just died|im dead|got me) + where
      (did i die) in nether|overworld|end
    with: <died>, <things>, where, why, long, till, until, before, left, time, last, coords, have, got, all, get, drop,
      dropped, happened, much, lava, find, woke up, afk, {mob}
    unless: about to, going to die, gonna die, get back to, we all

  - name: guide-death
    plain: |
      <go> + to <remains>
      (get my|recover my|retrieve my|rescue my|find my|fetch my) stuff|items|loot|things|body|corpse|gear|grave
    strong: |
      <lead> + to <remains>
      <lead> [me] [back] <remains>
      marker|waypoint|arrow on|at <remains>
      (i died|i just died) + (lead me back|take me back|guide me back|get me back|show me the way back)
      <lead> + to (my stuff|my items|my loot|my things|my gear)
      (how do i get back|get back|go back) to (<remains>|my stuff|my items|my loot|my things)
    with: <lead>, <go>, <died>, <things>, back, where, before, despawn, last, hurry, spot, place, want, need
    not-after: <dont>

  - name: teleport-home
    exact: |
      go home
    plain: |
      (take me|bring me|get me|send me|i want to go|want to go|want go|lets go|can i go|let me go|go back|return) [back] [to] home|base|house
    strong: |
      <teleport> + home|base|house
      (take me|bring me|get me|send me) [back] [to] home|base|house
    with: back, want, need, <go>, lazy, walk
    unless: <not>, why, command, cooldown, set, his, her

  - name: teleport-spawn
    plain: |
      (take me|bring me|get me|go|want to go|lets go|go back|return|get|get back|back|head) [back] to spawn
      go spawn
    strong: |
      <teleport> + spawn
      (take me|bring me|get me|send me) [back] to spawn
    with: back, want, need, <go>, point, world, server
    unless: <not>, why, cooldown, set, away from

  - name: guide-home
    plain: |
      (how do i get home|how to get home|how do i go home|find my way home|way home)
    with: back, lost, walk

  - name: guide
    plain: |
      <go> [back] to {place}
      <go> {place}
      arrive|reach [to|at] {place}
      (way|path|road) [back] [to|for] {place}
      find {place}
    strong: |
      <lead> + to|toward|towards|at|until {place}
      <lead> [me|us] [back] {place}
      {place} <lead>
      walk|lead|guide|take [me|us] over to {place}
      (how do i get|how to get|how can i get|how do we get|how do i go|help me get|help me find|find my way|how to go) [back] [to] {place}
    with: <lead>, <go>, back, toward, towards, way, lost, want, need, foot, walking, start, set, put, where, give me,
      up, there, house
    unless: stop, cancel, dont, off, <teleport>, find a, find another

  - name: guide-back
    plain: |
      (the way i came|way i came|way we came|where i came from|backtrack|way out|breadcrumbs|lost in a cave|lost in this cave|lost in the cave)
    strong: |
      retrace|follow|trace + (my steps|my trail|my tracks|my path|my footsteps|our steps)
      <lead>|<go> + (out of this cave|out of the cave|out of these caves|out of this mine|back the way i came|back to the surface)
    with: <lead>, <go>, back, out, lost, cave, find, where, want, need, way
    unless: <stop>

  - name: guide-spawn
    plain: |
      (guide me|lead me|point me|navigate|directions|arrow|walk me|route|which way|the way) [back] [to|is] spawn
    with: back, world, server, point, walk

  - name: guide-stop
    plain: |
      <stop> + arrow|guide|guidance|navigation|directions|pointing|pointer|leading|route|gps|compass
      (i know the way|i know my way|i can find it|i found it|im here|=arrived|ive arrived|i have arrived|made it|im there|i got there)
    strong: |
      <stop>|nvm + (the arrow|this arrow|that arrow|navigation|guiding|pointing|guidance|navigating|the directions|leading me)
    with: <stop>, screen, here, arrived, get, there, found, from, myself, turn, make, anymore, {place}
    unless: <many>, skeleton, where, dead
    not-after: <dont>

  - name: locate
    exact: |
      {place}
    plain: |
      where + {place}
      {place} + location|position|direction|distance|dist|far|close|near|away|located
      locate {place}
      {place} + north|south|east|west + or|of
      numbers for {place}
    strong: |
      (where is|wheres|where was|where did i put|where we put|where did we put|where i put|where did i save|where did i build|where we built|where i built) {place}
      {place} + coords|xyz
      (how far|distance|how many blocks|how close|which way|which direction|what direction|what way) + {place}
    with: where, away, from, here, far, blocks, saved, give me, send, located, house, put, built, again, north, south, east, west
    unless: <remove>, find a, find another, is there a, should i mine, can i mine, do i mine

  - name: save-home
    plain: |
      <save>|make + <spot> + home|base
      set|save|mark|update|change|move|reset home|base
      (this is|here is|this will be|heres|this place is|this spot is|this is now) home|base|house
      <spot> (to be|be|as|is) home|base
      (i live here|home is here|sethome here)
    strong: |
      (make this my|make it my|make here my|this is my new|set this as my|make this place my|make this spot my) [new] home|base
    with: as, here, <spot>, set, house, from now on, live, moving in
    unless: <asking>, <not>, command

  - name: save-place
    plain: |
      <save> <spot> [here] <as> + {text}
      <save> <as> + {text}
      (call|name|label) <spot> [here] + {text}
      (add|set|make|create|new|save|drop|put|place) <marker> [here] [for|at|<as>] + {text}
      (new place|save place|add place|save location|add location|save spot|new location|mark location|save coords) [here] [<as>|for] + {text}
      (mark|save|pin|bookmark) (here|this spot|this place|this location|my location|my position|this|these coords) [for] + {text}
      (remember|mark|save|pin|bookmark) this + {text}
      (remember) (this spot|this place|this location|here|where i am|these coords) [for|its|is] + {text}
      waypoint [add|set|save|new] [here] [<as>] + {text}
    with: <as>, <spot>, the, my, a, our, is, want, need, <marker>
    unless: <asking>, <not>, <remove>, it down, down, list, show, waypoint to, my grave, my body, my death,
      name this sword, name this pick, name this pickaxe, name this axe, name this bow, name this item, name this dog,
      name this cat, name this wolf, name this pet, call this dog, call this cat, call this sword

  - name: rename-place
    plain: |
      rename [<marker>] {place} to|as|into + {text}
      (change the name of) {place} to + {text}
    unless: <asking>, <not>

  - name: forget-place
    plain: |
      <remove> + {place}
      take + {place} + off
    strong: |
      {place} + delete|remove|unsave|forget|erase (it|that waypoint|that marker|that place|that one)
    with: <marker>, place, spot, location, old, tore down, saved, list, from, anymore, off, coords, places, want, called, named, longer
    unless: <asking>, forgot, dont forget, dont delete, do not delete, dont remove, i forget
    not-after: <dont>

  - name: places
    exact: |
      =places|=waypoints|=markers|=locations|=bookmarks|=pins|=spots|=homes|=landmarks
    plain: |
      <list>|my|saved =places|=waypoints|=markers|=locations|=bookmarks|=pins|=spots|=points|=homes|=landmarks
      saved|marked|stored|remember|bookmarked + =places|=locations|=spots|=coords|=points
      place|waypoint|location|marker list
      (named|called) my =places|=waypoints|=markers
      (what have i saved|what did i save|where have i saved|what have i marked|what did i mark)
    with: <have>, <list>, saved, marked, remember, stored, so far, have, set, got, named, names, them

  - name: goal-mine
    plain: |
      <goal>|checklist + <mining>
      (going|go|about to go|want to go|heading|off|im off|gonna go|time to go) [to] [on|for] <mining>
    strong: |
      <mining> + (what should i bring|what do i need|what to bring|what should i pack|what to pack|what should i take|what do i bring|get me ready|am i ready|prepare|prep|pack|checklist|kit|supplies|get ready|ready for|gear up|what to take|packing list)
    with: <mining>, <goal>, set, going, go, bring, need, trip, list, want, before, ready
    not-after: <dont>

  - name: goal
    plain: |
      (gather the stuff for|get the stuff together for|gather stuff for|collect everything for|gather everything for) {item}
      (work towards|work toward|working towards|working toward|work on|aim for|aiming for|save up for|saving up for|saving for|grind for|grinding for|going for|go for|working on|work up to) [getting|making] {item}
    strong: |
      <goal> + {item}
      (checklist for|shopping list for|make me a checklist for) {item}
      track|tracking + {item}
    with: <goal>, <make>, <recipe>, <get>, set, next, want, track, keep, progress, need, change, start, add, lets, today,
      full, switch, toward, towards
    unless: <remove>, <stop>, scrap the goal, give up, hows, how is, how close, how far, still, block
    not-after: <dont>

  - name: goal-clear
    plain: |
      <remove>|<stop>|reset + <goal>
      (give up|giving up|done with|finished with|gave up) + <goal>
      <goal> + (take it off|get rid of it)
      (stop|quit|dont) tracking
      (no more|no) goal
    strong: |
      (scrap the goal|scrap my goal|scrap that goal)
    with: <goal>, <recipe>, anymore, bar, want, changed my mind, progress, {item}
    unless: <asking>, are we, am i, nearly, almost
    not-after: <dont>

  - name: goal-status
    exact: |
      goal|objective|progress
    plain: |
      my|current|the <goal>
      <goal> status|prog|progress|check|update
      <goal> + (how close|how far|going|coming along|left|missing|need|done|finished|remaining|almost|nearly)
      (what was i|what am i|what were we|what was it i was|what i was) (working on|working towards|collecting|gathering|going for|tracking|trying to make|trying to get|making|saving for|aiming for|grinding for)
      (hows the checklist|how far along am i|what do i still need|what am i missing|what am i still missing|whats left|what is left|whats missing|what else do i need|how close am i|my progress|what do i have left|whats still missing)
    with: <goal>, <get>, <recipe>, <have>, <need>, left, missing, going, progress, finish, else, along, much, set, items

  - name: cancel-reminder
    plain: |
      <remove>|<stop> + <reminder> [number] {number}
      <remove>|<stop> + <reminder> + {text?}
      =remind <remove> {number}
      =remind <remove> + {text?}
      (dont|do not|no need to|stop) remind + {text?}
    with: <remove>, anymore, the, my, that, this, about, for, to, me, i, set, last, first, all, one, you, can, {when}
    unless: <asking>
    not-after: <dont>

  - name: reminders
    exact: |
      =reminders|=timers|=alarms
    plain: |
      <list>|my|active|pending|running <reminder>
      <reminder> + (how long|time left|left|running|active|pending|list|status|go off|goes off|when is|remaining|how much time|did i set|do i have|have i set)
      (what did i ask you to remind|what are you reminding|what will you remind|what are you going to remind|supposed to remind)
      my {when} <reminder>
    strong: |
      (did i set|have i set|do i have|is there) <reminder>
    with: <have>, <list>, set, left, running, long, next, going, until, till, up, time, much, got, done, {when}

  - name: remind
    plain: |
      <remind> + {when} + {text?}
      (dont forget to remind|dont let me forget) + {when} + {text?}
    with: <remind>, me, in, to, after, for, set, a, an, about, that, start, can, you, could, would, i, then, please,
      from now, when, is up, are up, of, make, give, put, on, need, want, create, add, and, up, will, have passed
    unless: <remove>, how long, how many, how much, ago, every, <offset>
    not-after: <dont>, stop, turn off, <asking>, my

  - name: remind-sunset
    plain: |
      <remind> + (at|when|before|by|once|around|for|as soon as|if) [it|its|it is|it gets|it turns|its getting|it becomes|it starts getting|its almost|it starts to get|its about to get] <dusk> + {text?}
      <dusk> <reminder> + {text?}
    with: <remind>, me, to, set, a, give, about, that, can, you, could, would, comes, falls, so, i, starts, hits, please
    unless: <remove>, how long, {when}
    not-after: <dont>, stop, turn off, <asking>

  - name: remind-sunrise
    plain: |
      <remind> + (at|when|before|by|once|around|for|in|as soon as) [it|its|it is|it gets|it turns|it becomes] <dawn> + {text?}
      <dawn> <reminder> + {text?}
    with: <remind>, me, to, set, a, give, about, that, can, you, could, would, comes, up, again, so, i, breaks, please
    unless: <remove>, how long, {when}
    not-after: <dont>, stop, turn off, <asking>

  - name: forget-note
    plain: |
      <remove> note [number] {number}
      note <remove> [number] {number}
      <remove> + note + {text?}
    with: the, my, that, about, on, last, anymore, i, you, can
    unless: <asking>
    not-after: <dont>

  - name: notes
    exact: |
      =notes|notepad|notebook|memos
      note list|show
    plain: |
      <list>|my|saved =notes|notepad|notebook|=memos
      (what did i|what have i|what did you|what have you|what was it i|what i asked you|what i|did i) + (write down|note|noted|jot|jot down|written down|wrote down|write|to remember|written)
      (my note|that note|the note) + what|read|say
      (did i|have i|do i) + leave|save|have|make + =notes
    strong: |
      (in my notes) + (was there|is there|anything|what|whats)
    with: <have>, <list>, tell, ask, down, back, earlier, saved, say, have, left, anything

  - name: note
    plain: |
      (write down|jot down|note down|jot this down|write this down|note this down|write that down|jot that down|note this|note that|note to self|take a note|make a note|add a note|save a note|new note|add note|save note|leave a note|take note|make note|memo|keep a note|put in my notes|add to my notes|add to notes|jot) + {text}
      (remember that|dont forget that|keep in mind|dont let me forget|remember for me) + {text}
      (=note|remember to|remember i|remember my|remember the) + {text}
    with: that, this, for me, saying, of, down, for later, want, need
    unless: <asking>, <remove>, do you, cant, never, dont, cannot, i, when

  - name: quiet
    exact: |
      quiet|mute|silence|shush|hush|shh|shhh|shhhh|stfu|dnd|silent
    plain: |
      (keep it down|shut up|be quiet|keep quiet|stay quiet|be silent|go away|leave me alone|quiet mode|pipe down|zip it|shut it|quiet down|mute yourself|go quiet|silent mode|talk too much|talk less|go silent|stay silent)
      <stop>|mute|dont|pause|less|fewer|no|not|silence|without + <tips>
      (dont|do not|stop) talk|speak|message|bother|disturb|interrupt|bug|nag|telling
      (your|you are|youre|you keep) spamming|distracting|bothering
      (only|unless) + talk|speak + ask|asked|spoken
      shush|hush|shh|stfu
    strong: |
      (no more|quit|stop|enough|rather not have|dont need|dont want) <tips>
      (mute yourself|shut up|be quiet)
    with: <tips>, <stop>, chat, while, bit, giving, sending, give me, want, need, all, turn, things, stuff, something,
      time, already, trying, busy, until, unless, ask, what to do
    unless: dont have to, no need to, for the, tips for, tips on, back on, why, how do, how can, stop being, quit being,
      dont stop, do not stop, never stop, dont turn off, dont disable, dont mute, dont hide
    not-after: <dont>

  - name: resume
    exact: |
      unmute|resume|unquiet|unsilence|unpause
    plain: |
      <tips> + (back on|on again|again|back|resume|enable|turn on|switch on|unmute|restart|reenable|re enable|reactivate|start)
      <tips> on
      (you can|you may|can) [start] talk|speak + again|now
      (dont have to be quiet|no need to be quiet|dont need to be quiet)
      talk|speak + again
      (quiet mode|mute|quiet|silent mode) off
      (dont|do not) be quiet|silent
      <stop>|leave (quiet mode|being quiet|silent mode|being silent)
      (unmute yourself|come back|i miss your tips)
    strong: |
      (stop being quiet|quit being quiet)
    with: <tips>, miss, turn, want, give me, giving, bring, put, sending, start, back
    unless: <not>, stop the, off the

  - name: balance
    exact: |
      <money>
    plain: |
      my <money>
      (my account) + <many>|in
      <many> <money>
      (am i|how) rich|broke|poor|wealthy
      <money> check|left|balance
      (do i have|have i got) + <money>
    strong: |
      <many> <money> + <have>|my|left
      (whats|what is|check) my balance|bal
    with: <money>, <have>, left, got, saved, much
    unless: earn, make, get, send, give, pay, cost, vote, for

  - name: command
    exact: |
      {command}
    plain: |
      <command> + {command}
      <how> + use|type|do|run {command}
      <how> + {command} work
      (is there|does|do you have|do we have|does this server have|can i use|can i do|can i|does the server have|do i have|what does|what is|whats) {command}
      {command} + exist|available|enabled|work|help|a thing
    with: <command>, <have>, use, type, server, here, work, right, format, player, someone, people, friend, starter

  - name: command
    command: pay
    plain: |
      send|give|transfer|pay + <money> + <how>|command|can
      <how> + pay
    with: &to-a-player <command>, someone, somebody, player, people, friend, other, person, use, send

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
      (teleport request|tpa request) + yes|answer|approve|allow|type|respond
    with: <command>, request, someone, friend, player, sent, say, got

  - name: command
    command: rtp
    plain: |
      random|randomly|wild|wilderness + teleport
    strong: |
      (random teleport)
    with: <command>, place, location, spot, somewhere

  - name: command
    command: kit
    plain: |
      (starter kit|starting kit|starter pack|free kit|=kits|starter gear|starter items)
    with: <command>, <have>, get, claim, server, here, have, free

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
      (what can i type|slash things|slash stuff|slash commands)
    with: <command>, <list>, <have>, server, here, use, available, allowed, have, type, run, useful, players, members, get, work

  - name: erase
    plain: |
      delete|erase|wipe|remove|forget (my data|all my data|everything about me|everything you know about me|all about me)
    unless: <not>, <asking>

  - name: help
    exact: |
      help|menu|options|features|abilities|instructions
    plain: |
      (what can you do|what do you do|what you do|what are you|who are you|what you can do|what else can you do|what are you for|what can you help|how can you help|what do you know|what can i ask|what should i ask|what is panda|whats panda for|what is panda for|whats panda|who is panda|whos panda|what does panda do|how do you work|how do i use you|how does this work|how to use you|how do i use panda|how do i talk to you|what are you good for|what are you able to do|what are you capable of|how does panda work|what can panda do|who is this|who dis|what is this bot|what can this bot do|how do i use this|i need help|what do i say|how does this panda thing work|how does this bot work|what are you panda|is there more you can do)
      (are you|is this|is panda|your) [an] bot|ai|robot|real|human|person|assistant|chatgpt|player|npc
      your|panda features|abilities|commands|functions|capabilities|purpose|job|skills
      what|which + (questions|may i ask|can i ask|can you answer|do you answer|do you understand|can you do|can you help)
    with: things, stuff, bot, thing, everything, else, list, here, real, person, program

  - name: hello
    exact: |
      (hi|hello|hey|yo|hiya|heya|howdy|sup|good morning|good evening|good afternoon|greetings)

  - name: thanks
    exact: |
      (thanks|thank you|thx|ty|cheers|tysm)
