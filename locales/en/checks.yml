# The words by which Panda checks what a model writes. The format is that of vocabulary.yml.
words:
  # Each of these in a request may join one more step to it: "go to spawn and then home".
  step-joiners: [and then, and, then, after, afterwards, before, also, both, followed by]

  # A sentence claims that a command was run if it names one or has one of `command-words`, and a clause
  # has one of `claims` or starts with one of `claim-openings`. Fillers are taken out first.
  command-words: [command, commands, teleport request, teleported, teleporting, executed, ran it, run it,
    sent you to, sent you home, sent you back]
  claims: [i ran /, i ran the, i ran that, i ran it, i ran your, i ran a, i ran both, i have run, ive run,
    i executed, i have executed, ive executed, i sent, i have sent, ive sent, i used /, i have used /,
    ive used /, i issued, i have issued, ive issued, i typed, i entered, i teleported, i have teleported,
    ive teleported, im running, i am running, im executing, i am executing, im sending, i am sending,
    im teleporting, i am teleporting, has been run, have been run, has been executed, have been executed,
    has been sent, have been sent, was run, was executed, were executed, was sent, you have been teleported,
    youve been teleported, you are being teleported, youre being teleported]
  # After a claim, these show that it tells what a command does: "a request was sent by /tpa".
  agents: [by /]
  # A deed is a claim if its means follows, with no advice between: "I've set your home with /sethome".
  deeds: [ive, i have, i set, i paid, i moved, i claimed, i bought, i sold, i accepted, i gave, i took]
  means-words: [with /, using /, via /, (/]
  advice-words: [you can, you could, you may, try, idea, proposed, suggested, offered]
  claim-openings: [ran, executed, sent, teleported, teleporting you, command executed, command sent,
    teleport request sent]
  # "Running /spawn now" is a claim, and "Running /spawn takes you there" is not.
  claim-openings-if-now: [running, executing, sending, teleporting]
  claim-endings: [now, for you]
  claim-fillers: [just, already, now, also, successfully, went ahead and, gone ahead and, no problem,
    no worries, done, ok, okay, sure]
  # Nothing after one of these is claimed, to the end of the sentence or of the clause.
  conditions: [if, once, when, after, unless, until, whether]
  # These begin like a condition, and are none.
  recollections: [when you asked, after you asked, when you said, after you said]
  negations: ['no', not, never, none, nothing, without, cant, cannot, dont, doesnt, didnt, havent, hasnt, isnt,
    arent, out of, lack]

  # What a number counts. A noun may stand before its number or after it, and a unit only after.
  food-nouns: [food, hunger, food level, hunger level, hunger bar, food bar]
  health-nouns: [health, hp, health bar, hit points]
  height-nouns: [height, 'y', y level, altitude]
  durability-nouns: [durability]
  scale-nouns: [max, maximum]
  heart-units: [heart, hearts]
  distance-units: [block, blocks, metre, metres, meter, meters, m]
  minute-units: [minute, minutes, min, mins]
  use-units: [uses]
  # Between a number and its noun. A portion with no noun still counts an item.
  counters: [x, ×, point, points, points of, of your, of the]
  portions: [loaf, loaves, loaf of, loaves of, piece, pieces, piece of, pieces of, slices, slices of]
  # Between a number and its scale: "4 of 20".
  out-of-words: [of, out of, /]
  # Before a number, and then after one, these say that it is not exact.
  about-words: [about, around, roughly, approximately, nearly, almost, some, close to, '~', ≈]
  over-words: [over, more than, at least]
  under-words: [under, below, less than, fewer than, within]
  about-endings: [or so]
  over-endings: [+]
  # Before an item, these say whether the player has it.
  carrying-words: [have, youve, your, got, carry, carrying, hold, holding]
  using-words: [eat, eating, use, drink, place, equip, wear]
  lacking-words: ['no', without, out of, lack, dont have, do not have, arent carrying, not carrying, havent got]
  wanting-words: [need, needs, bring, pack, fetch, find, craft, make, buy, hunt, cook, gather, look for, sleep,
    more, short, missing, materials for, enough for, everything for, go back for]
  clause-joiners: [but, so, then]
  clause-marks: [',', ;, '. ', '!', —, "\n"]
  # Phrases whose words are no number, bearing or item.
  idioms: [lead to, lead you, pick up, pick them up, pick it up, on target, the clock, no time, no need, no longer]

  bearing-north: [north, northward, northwards]
  bearing-north-east: [north-east, northeast, north east, ne]
  bearing-east: [east, eastward, eastwards]
  bearing-south-east: [south-east, southeast, south east, se]
  bearing-south: [south, southward, southwards]
  bearing-south-west: [south-west, southwest, south west, sw]
  bearing-west: [west, westward, westwards]
  bearing-north-west: [north-west, northwest, north west, nw]
  bearing-above: [above you, overhead]
  bearing-below: [below you, beneath you, under you]

values:
  # Numbers only right before a noun.
  weak-numbers: { one: 1, half a: 0.5 }
