# The words that Panda understands. Phrases are in lower case, without apostrophes or punctuation.
words:
  # In a language that is not shared: the shared words that mean something else to its players.
  false-friends: []

  # Whole messages. An entry with {slots} is another way to type a subcommand.
  agree: [do it, 'yes', confirm please, confirm it, confirm that, 'y', ok, okay, sure, yeah, yea, yep, yup,
    yes please, yes pls, yes plz, ok please, ok pls, sure thing, go for it, go ahead, yes do it, ok do it,
    yeah do it, yep do it, sure do it, okay do it, yes go ahead, yeah go ahead, sure go ahead, ok go ahead,
    yes go for it, yeah go for it, sure go for it, do it please, please do, alright, all right, of course]
  decline: ['no', dont, dont do it, cancel it, never mind, 'n', nope, nah, no thanks, no thank you, nvm]
  be-quiet: [dont disturb me, do not disturb me, do not disturb, be quiet, leave me alone]
  talk-again: [you can remind me again, you can talk again]
  where-did-i-die: [where did i die, where did i last die]
  guide-me: [guide me home, 'guide me to {name}']
  recipe-for: ['recipe for {item} {count?}']
  # It may stand before or after a request, with a space between.
  politeness: [please]

  # A message agrees if it has one of these, and otherwise only fillers. Never list a negation, a
  # condition or a question word.
  agreement-words: ['yes', 'y', yeah, yea, yep, yup, sure, ok, okay, alright, all right, absolutely, definitely,
    of course, do it, do that, do so, please do, go ahead, go for it, lets go, run it, run that, run them,
    send it, sure thing, confirm, confirmed, proceed, agreed, sounds good, sounds great]
  agreement-fillers: [please, pls, plz, thanks, thank you, just, now, then, and, lets, oh, great, good, panda, i]
  # Made of the words above, but they ask "right?".
  question-tags: []
  # A model's tip that ends in one of these is a question, even with no question mark.
  question-endings: []
  # Numerals that are articles as often as numbers.
  not-numbers: []

  # After `note`, one of these alone or with a number is a request, and no note.
  note-requests: [delete, remove, erase, clear, forget, list, show]

  # Other names for the place "home" and the goal "mine".
  home-names: []
  mining-names: []
  # Between a place's old name and its new one, and between a name and its coordinates.
  renaming-words: [to, as]
  position-words: [at]
  hand-names: [hand, my hand, this, held item]
  target-names: [that, crosshair]
  # In a sentence, these mean home too, unless a place has that name.
  home-words: [home, base, house]
  # After a name, these say that the effect is meant: "wither effect".
  effect-words: [effect]
  plural-endings: [s, es]
  # An ending of a typed word, and what a name may have in its place.
  plural-forms: [s>, es>, ies>y, ves>f, '>s']
  stack-words: [stack, stacks]

  # splash potion of healing II
  potion-words: [potion, potions, pot, pots, of, the, a, an]
  splash-words: [splash, throwable]
  lingering-words: [lingering]
  longer-words: [long, longer, extended]
  stronger-words: [strong, stronger, ii, '2']
  potion-awkward: [awkward]
  potion-healing: [healing, health, instant health, heal]
  potion-fire_resistance: [fire resistance, fire res, fire resist]
  potion-strength: [strength, str]
  potion-swiftness: [swiftness, speed]
  potion-night_vision: [night vision, nightvision]
  potion-water_breathing: [water breathing, breathe underwater, breathing underwater, breath underwater]
  potion-regeneration: [regeneration, regen]
  potion-weakness: [weakness]
  potion-invisibility: [invisibility, invis]
  potion-slow_falling: [slow falling, slow fall]
  potion-leaping: [leaping, jump boost, jump]
  potion-poison: [poison]
  potion-harming: [harming, instant damage, damage]
  potion-slowness: [slowness]
  potion-turtle_master: [turtle master]
  potion-wind_charged: [wind charging, wind charged]
  potion-weaving: [weaving]
  potion-oozing: [oozing]
  potion-infested: [infestation, infested]

  # remind me in 1 hour and 5 minutes to eat
  remind-whom: [me]
  before-a-time: [in, at]
  between-spans: [and]
  before-a-unit: [more]
  and-a-half: [and a half]
  # Between a length of time and a time of day.
  offsets: [before, after, past]
  after-a-time: []
  before-a-reminder: [to]
  sunset-names: [sunset, dusk]
  sunrise-names: [sunrise, dawn]
  # After a number, these show that it is not minutes.
  other-time-units: [seconds, second, secs, sec, s, ticks, am, pm, "o'clock", weeks, week, wks, wk, w,
    months, month, mo, years, year, yrs, yr]

  # What servers call a player's money, and its unit.
  balance-labels: [your balance, your money, your coins, your purse, your cash, balance, bal, money, coins,
    purse, cash]
  currency-names: [coins, coin, dollars, bucks, gold, credits]

  # Too common to search the owner's files for.
  stop-words: [a, an, and, are, at, be, by, can, do, does, for, how, i, if, in, is, it, me, my, of, 'on', or,
    s, t, that, the, there, this, to, what, when, where, which, with, you, your]
  # A question with one of these is answered by the section whose heading has one from the same list.
  topic-rules: [rules, allowed, allow, permitted, illegal, legal, forbidden, banned, bannable, cheat, hack,
    hacked, xray, ray, grief, steal, spam, swear, advertise, policy, policies, guidelines]
  topic-claims: [claim, land, protect, unclaim, trust, untrust, lock, griefer, plot, territory]
  topic-pvp: [pvp, arena, duel, spar]
  topic-trade: [shop, market, sell, buy, earn, money, coins, economy, auction, store, rent, rich, cash]
  topic-voting: [vote, voter, crate]
  topic-ranks: [rank, rankup, promotion, promote, playtime, perks, donor, vip, veteran]
  topic-staff: [discord, disc, staff, report, appeal, contact, moderator, support, ticket, link, invite]
  topic-restarts: [restart, reboot, reset, wipe, downtime, maintenance]
  topic-events: [event, contest, competition]

values:
  # In minutes.
  time-units: { minutes: 1, minute: 1, mins: 1, min: 1, m: 1, hours: 60, hour: 60, hrs: 60, hr: 60, h: 60,
    days: 1440, day: 1440, d: 1440 }
  # The same, for lengths of time that have no number.
  time-spans: { a minute: 1, a min: 1, a couple of minutes: 2, a couple minutes: 2, a couple mins: 2,
    a quarter of an hour: 15, quarter of an hour: 15, quarter hour: 15, half an hour: 30, half hour: 30,
    half a hour: 30, a half hour: 30, half an hr: 30, an hour: 60, a hour: 60, an hr: 60,
    an hour and a half: 90, hour and a half: 90, a day: 1440 }
  multipliers: { k: 1.0e3, thousand: 1.0e3, m: 1.0e6, mil: 1.0e6, million: 1.0e6, b: 1.0e9, bn: 1.0e9,
    billion: 1.0e9, t: 1.0e12, trillion: 1.0e12 }
  # "One" is left out, since it is as often a pronoun.
  number-words: { zero: 0, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
    eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
    eighty: 80, ninety: 90, hundred: 100, thousand: 1000 }
  # Further numbers in a player's own words.
  counts: { one: 1, dozen: 12 }
  # Single characters that are written together as a number.
  numerals: {}
