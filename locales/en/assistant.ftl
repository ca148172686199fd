## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = unknown

## Basics

greeting = Hi, I'm Panda, this server's assistant. Try /panda help, or /panda quiet to silence me. { $model }
model-on = An outside AI model gets what you ask me and facts about your game.
model-off = No outside AI model is in use.
no-permission = You don't have permission to use Panda.
log-in-first = Log in to the server first. If you have, Panda did not recognise the server's message: tell an admin.
too-long = That's too long for me. Please keep it to { $limit } characters.
perception-off = This server doesn't let me watch the game or remember places.
task-failed = Something went wrong, and I couldn't work that out.

## Help

help =
    Ask with /panda and your question, or use:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = your health, and what I know
help-gear = what you wear and carry
help-here = where you are and what you see
help-quiet = stop or restart tips
help-places = your places
help-deaths = where you died, and what you carried
help-guidance = an arrow to a place or coordinates
help-goals = track a goal
help-recipes = how to make things
help-reminders = timers and reminders
help-notes = notes to keep
help-proposals = say yes or no when I ask
help-erasure = erase what I store about you
slot-name = PLACE
slot-item = ITEM
slot-count = COUNT
slot-when = WHEN
slot-text = TEXT
slot-number = NUMBER

## Questions

no-model = I don't know that one. Ask me about recipes, items and mobs, what you carry, your places or this server, or see /panda help.
nothing-run = I haven't run any command. I can only offer one for you to confirm.
model-failed = I couldn't get an answer just now. The commands in /panda help still work.
budget-own = You have used up today's questions. They come back at midnight UTC, and the commands in /panda help still work.
budget-total = This server has used up today's questions. They come back at midnight UTC, and the commands in /panda help still work.
question-too-soon = One question every 5 seconds, please.
thinking = Panda is thinking…
balance-unknown = The server has not shown you a balance that I can read.
commands-unknown = I can't see which commands you have.
question-busy = I'm still working on your last question.

## The store

store-unread = I can't read your saved data right now.
store-failed = I couldn't save that, so nothing changed. Please try again later.
store-unknown = The store did not answer, so I don't know whether that was saved. Please check before you rely on it.
store-busy = I'm still catching up with your last requests.
quiet-saved = I'll keep quiet unless you ask. /panda resume brings tips back.
quiet-unsaved = I'll keep quiet until you log out, but I couldn't save that for next time. I'll keep trying.
resume-saved = Tips are back on.
resume-unsaved = Tips are back on until you log out, but I couldn't save that for next time.
erase-proposal = Erase your places, portals, chests, trades, deaths, goal, reminders, notes, settings and tip history for good?
erased-by-admin = An admin has erased everything I had stored about you.
erased = I've erased everything I had stored about you.
erase-failed = I couldn't erase your data. Please try again later.

## Places

home = Home
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] 1 block { $bearing }
       *[other] { $distance } blocks { $bearing }
    }
way = { $heading }, at { $at }
way-here = right here, at { $at }
spot-elsewhere = { $at } in another world ({ $dimension })
coordinates-hidden = hidden by this server
way-here-hidden = right here
spot-hidden = somewhere in this world
spot-elsewhere-hidden = in another world ({ $dimension })
north = north
north-east = north-east
east = east
south-east = south-east
south = south
south-west = south-west
west = west
north-west = north-west
above = above you
below = below you
overworld = the Overworld
nether = the Nether
end = the End
place-entry = { $name }: { $way }
place-saved = Saved "{ $name }" at { $at }.
place-moved = Saved "{ $name }" at { $at }. It used to be at { $old }.
place-forgotten = Forgot "{ $name }", which was at { $at }.
place-saved-hidden = Saved "{ $name }".
place-moved-hidden = Saved "{ $name }", in place of the old one.
place-forgotten-hidden = Forgot "{ $name }", which was { $way }.
place-unknown = You have no place called "{ $name }".
place-bad-name = A place's name needs 1 to { $limit } characters.
place-usage = Use /panda place save NAME [X Y Z], place list, place rename OLD to NEW or place forget NAME.
places-none = You have no saved places. Save one with /panda place save NAME.
places-full = You already have { $limit } places. Forget one first.
home-proposal = Save { $at } as your home for me too?
home-proposal-hidden = Save this spot as your home for me too?
home-unknown = You have no home yet. Stand there and use /panda home set.
position-unknown = I don't know where you are right now. Take a step on foot and try again.

## Deaths

death-none = I haven't seen you die.
death-nowhere = I don't know where you died.
death-spot = Where you died
death-last = You last died { $when }: { $way }.
death-near = That's near "{ $name }".
death-cause = Cause: { $cause }
minutes-ago =
    { $count ->
        [0] just now
        [one] a minute ago
       *[other] { $count } minutes ago
    }
hours-ago = { $count } hours ago
days-ago = { $count } days ago
items-last =
    { $count ->
        [one] Any items you dropped last about 1 more minute.
       *[other] Any items you dropped last about { $count } more minutes.
    }
items-maybe-gone = Any items you dropped may be gone by now.

## Tips

tip-health = Your health is low ({ $health }). Get somewhere safe and recover.
tip-hunger = You're starving: food is { $food } of 20.
tip-nightfall = Night is falling, and home is { $heading }.
tip-eat = Eat something soon.
tip-meal = You have { $amount }.
tip-no-food = You have no safe food with you.
tip-remedy = Eating would help, and you have { $amount }.
tip-departure = Before you go mining: { $items }.
tip-materials = You have the materials for { $goal }.
tip-table = There is a crafting table { $heading }.
button-guide = [➜ Guide]
tip-death = You died at { $at }.
tip-death-hidden = You died { $way }.

## Status

status-player =
    Health { $health }, food { $food }, game mode { $mode }, operator level { $level }.
    Position { $at } in { $dimension }, time of day { $time }.
survival = survival
creative = creative
adventure = adventure
spectator = spectator
status-bag = I can see your whole inventory.
status-bag-partial = I can't see all of your inventory.
untrusted-blocks = I can't read this server's blocks, so I won't warn you of lava, fire or falls, or see what is around you.
untrusted-items = I can't read this server's items, so I can't help with your inventory or recipes.
untrusted-entities = I can't read this server's mobs, so I can't tell you what is near.
status-terrain-limit = I ran out of room for this world's terrain, and kept the nearest. Where I lack it, I won't warn you of lava, fire or falls.
status-mob-limit = There were too many mobs here for me to follow, so I kept the nearest.
status-seed = This world's seed differs from one that I saw here before, so places saved then count as another world's. If it is the same world, ask the owner to set panda.worlds_by_seed to false.
status-tips-on = Tips are on.
status-quiet = Quiet mode is on.
status-tips-off = This server has turned tips off.
status-unreadable = This server sent something that I can't read about { $subjects }. While I don't know it, I say nothing that depends on it.
subject-world = the world
subject-vitals = your health, food or game mode
subject-position = your position
subject-time = the time
subject-commands = its commands
subject-scoreboard = the sidebar
subject-inventory = your inventory
subject-terrain = the terrain
subject-entities = mobs
subject-recipes = recipes
subject-effects = your effects, your level or biomes
status-silence = I last kept quiet about { $fact }, because { $why }.
fact-death = your death
fact-departure = your mining kit
fact-table = a crafting table
fact-materials = your materials
fact-health = low health
fact-hunger = hunger
fact-nightfall = nightfall
silence-muted = tips were off
silence-told = I had already told you
silence-gap = the last tip was too recent
silence-cap = the limit on tips for half an hour was reached
silence-busy = you were busy
silence-stale = it stopped being true
silence-model = it didn't seem worth saying

## Gear and the player's spot

gear-main-hand = Main hand: { $item }
gear-off-hand = Off hand: { $item }
gear-head = Head: { $item }
gear-chest = Chest: { $item }
gear-legs = Legs: { $item }
gear-feet = Feet: { $item }
gear-nothing = nothing
gear-no-armour = You wear no armour.
gear-uses = { $left } of { $max } uses left
gear-unbreakable = unbreakable
gear-details-unknown = wear and enchantments unknown
gear-enchantment-unknown = an enchantment that I don't know
gear-potion-long = { $potion } (extended)
gear-potion-strong = { $potion } (enhanced)
gear-contents = holding { $items }
gear-contents-more =
    { $count ->
        [one] { $items } and 1 more kind
       *[other] { $items } and { $count } more kinds
    }
gear-effects = Effects: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = an effect that I don't know
gear-no-effects = You have no effects.
gear-level = Experience level: { $level }
here-position = Position { $at } in { $dimension }, facing { $facing }.
here-biome = Biome: { $biome }.
here-time-day =
    { $minutes ->
        [0] It is { $clock }, and dusk is under a minute away.
        [one] It is { $clock }, and dusk is in about a minute.
       *[other] It is { $clock }, and dusk is in about { $minutes } minutes.
    }
here-time-night =
    { $minutes ->
        [0] It is { $clock }, and dawn is under a minute away.
        [one] It is { $clock }, and dawn is in about a minute.
       *[other] It is { $clock }, and dawn is in about { $minutes } minutes.
    }
here-time-stopped = It is { $clock }, and time stands still.
here-time-unknown = I don't know the time here.
here-weather = Weather: { $weather }.
weather-clear = clear
weather-rain = rain
weather-thunder = thunderstorm
here-target =
    { $distance ->
        [one] Looking at: { $name }, 1 block away.
       *[other] Looking at: { $name }, { $distance } blocks away.
    }
here-target-none = You are looking at no block or mob nearby.
here-target-unknown = I can't tell what you are looking at.
here-portal = The matching spot in { $dimension } is x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Send this command for you?
       *[other] Send these { $count } commands for you?
    }
proposal-reason = (why: "{ $reason }")
then = then
button-confirm = [✔ Confirm]
button-cancel = [✖ Cancel]
sent = Sent { $command }
chat-box = Only you can sign this one. Click it to put it in your chat box:
cancelled = Cancelled.
nothing-pending = There is nothing waiting for your answer.
wrong-token = That button is no longer valid.
outdated = That has changed since you asked, so I left it alone. Please ask again.
expired = That proposal has expired. Please ask again.
batch-running = I'm still sending your last commands. Confirm again in a moment.
batch-stopped =
    { $count ->
        [one] { $why }, so 1 command was not sent.
       *[other] { $why }, so { $count } commands were not sent.
    }
batch-stopped-error = The server reported an error
batch-stopped-refused = That one was refused
batch-stopped-cancelled = You cancelled
batch-stopped-moved = You changed servers
refused = I can't send { $command } for you: { $reason }.
refusal-off = this server doesn't let me send commands
refusal-permission = you don't have permission to have me send commands
refusal-not-in-play = it can't be sent safely right now
refusal-admin = it is an admin command, or runs other commands
refusal-not-allowed = it is not on this server's list of allowed commands
refusal-not-on-server = the server doesn't offer you that command
refusal-characters = it has a character that is not allowed
refusal-namespace = commands with a namespace are not allowed
refusal-too-long = it is too long
refusal-too-many = the limit is { $count } at a time

## Warnings and guidance

warn-lava = ⚠ Lava ahead!
warn-fire = ⚠ Fire ahead!
warn-fall = ⚠ A drop of { $blocks } blocks ahead!
guide-usage = Use /panda guide PLACE, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back or guide stop.
guide-started = { $name }: follow the arrow above your hotbar. /panda guide stop ends it.
guide-stopped = I've stopped guiding you.
guide-none = I'm not guiding you anywhere.
guide-elsewhere = I can't guide you there from here: it is at { $at }.
guide-elsewhere-hidden = I can't guide you there from here: it is { $way }.
guide-arrow = { $name } { $arrow } { $distance } blocks
guide-arrived = { $name }: you have arrived.
nothing-seen = I haven't looked around here yet.

## Recipes and goals

amount = { $count } × { $item }
item-modded = an item of a mod's
item-unknown = I don't know an item called "{ $name }". Use its English id, such as iron_pickaxe.
item-misspelt = I don't know an item called "{ $name }". Did you mean { $names }?
bad-count = The count must be a whole number from 1 to { $limit }.
uncraftable = { $item } cannot be crafted or smelted by any recipe that I know.
gathered = { $item } has to be mined or found: you carry nothing that makes it.
gathered-unless = { $item } has to be mined or found, unless you have something that makes it.
recipe-usage = Use /panda recipe ITEM [COUNT], /panda uses ITEM or /panda craftable.
plan-too-long = That is the last step. The steps before it are too many for me to work out.
plan-cut-short = The search was too large to finish, so less may do.
recipe-heading = To make { $amount }:
step-hand = Craft { $takes } → { $makes }
step-table = At a table, craft { $takes } → { $makes }
step-furnace = Smelt { $takes } → { $makes }
step-smithing = At a smithing table, combine { $takes } → { $makes }
step-stonecutter = At a stonecutter, cut { $takes } → { $makes }
or-smelt = { $amount } (or { $item } to smelt)
or-similar = { $amount } (or similar)
materials-ready = You have all the materials.
materials-missing = Still missing: { $items }.
materials-unknown = I can't see all of your inventory, so I can't say what is missing.
needs-table = It needs a crafting table.
needs-furnace = It needs a furnace and fuel.
needs-smithing-table = It needs a smithing table.
fuel-needed = { $amount } would do, or any fuel that smelts { $count }.
grid-key = { $letter } = { $item }
recipe-other-way = Or: { $step }
recipe-unreadable = { $item } is made by a recipe of the type { $type }, which I can't read.
special-potion = Name the potion, such as /panda recipe potion of night vision.
special-tipped-arrow = { $item }: at a table, put 8 arrows around a lingering potion.
special-suspicious-stew = { $item }: from 1.14, craft a bowl, a red mushroom, a brown mushroom and a small flower.
special-firework-rocket = { $item }: craft paper with 1 to 3 gunpowder, and any firework stars.
special-firework-star = { $item }: craft gunpowder with any dye.
special-filled-map = { $item }: hold an empty map and use it.
special-written-book = { $item }: write in a book and quill, and sign it.
special-shulker-box = { $item }: craft any shulker box with a dye of that colour.
list-and-more = { $items } and { $count } more
craftable-hand = By hand you can craft: { $items }.
craftable-table = At a table you can craft: { $items }.
craftable-none = Nothing that you carry crafts into anything in one step.
craftable-partial = I can't see all of your inventory, so you may be able to craft more than I can tell.
uses-heading = Uses of { $item }:
uses-none = I know nothing that { $item } makes, brews, feeds or fuels.
uses-crafting = Crafting: { $items }.
uses-smelting = Smelts into: { $items }.
uses-smithing = Smithing: { $items }.
uses-stonecutting = Stonecutting: { $items }.
uses-brewing = Brews: { $potions }.
uses-longer = It makes potions last longer.
uses-stronger = It makes potions stronger.
uses-splash = It turns potions into splash potions.
uses-lingering = It turns splash potions into lingering ones.
uses-brewing-fuel = It fuels a brewing stand.
brew-heading = To brew { $potion }:
step-brew = Add { $ingredient } to { $base } → { $makes }
ingredients-ready = You have the ingredients.
needs-brewing-stand = It needs a brewing stand, which takes 3 water bottles at a time.
brewing-fuel = The stand burns { $item }.
brew-longer = { $item } makes it last longer.
brew-stronger = { $item } makes it stronger.
brew-splash = { $item } makes it a splash potion.
brew-lingering = { $item } makes it a lingering potion.
potion-longer = { $potion } (longer)
potion-stronger = { $potion } (stronger)
potion-no-longer = It has no longer form.
potion-no-stronger = It has no stronger form.
water-bottle = Water Bottle
potion-named = Potion ({ $name })
splash-potion-named = Splash Potion ({ $name })
goal-saved = Saved your goal: { $goal }.
goal-is = Your goal: { $goal }.
goal-none = You have no goal. Set one with /panda goal ITEM [COUNT] or /panda goal mine.
goal-cleared = Goal cleared.
goal-held = You already have { $amount }. Give a higher count to get more.
goal-gather = I know no recipe for it, so I'll count what you gather.
goal-reached = Goal reached: { $goal }
goal-mine = a mining trip
kit-ready = You have torches, a pickaxe and food.
kit-short = Not ready: { $items }.
short-torches = you have { $count } of { $wanted } torches
short-pickaxe = you have no pickaxe
short-pickaxe-worn =
    { $count ->
        [one] your pickaxe has only 1 use left
       *[other] your pickaxe has only { $count } uses left
    }
short-food = you have no food
bar = Goal: { $goal } ({ $percent }%)
bar-ready = Goal: { $goal } (ready)
bar-unknown = Goal: { $goal } (progress unknown)

## Notes

note-saved = Saved a note: { $text }
note-entry = { $number }. { $text }
note-forgotten = Forgot the note: { $text }
note-unknown = You have no note with that number. See /panda note list.
note-bad-text = A note needs 1 to { $limit } characters.
note-usage = Use /panda note TEXT, /panda note list or /panda note forget NUMBER.
notes-none = You have no notes.
notes-full = You already have { $limit } notes. Forget one first.

## Reminders

reminder = Reminder: { $text }
reminder-saved = Saved a reminder { $when }: { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Cancelled the reminder: { $text }
reminder-unknown = You have no reminder with that number. See /panda remind list.
reminder-bad-text = A reminder's text needs 1 to { $limit } characters.
reminder-no-clock = I can't see the time of day here, so a reminder for sunset or sunrise will wait until I can.
reminders-none = You have no reminders.
reminders-full = You already have { $limit } reminders. Cancel one first.
remind-usage = Use /panda remind WHEN TEXT, where WHEN is sunset, sunrise, or a time such as 10m or 2h, up to 7 days.
in-minutes =
    { $count ->
        [one] in 1 minute
       *[other] in { $count } minutes
    }
at-sunset = at sunset
at-sunrise = at sunrise
