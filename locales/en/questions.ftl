## Questions in the player's own words

hello = Hello! Ask me things like "how do I make a piston" or "where is my base".
welcome = You're welcome.
answered-in-chat = I showed you the answer in chat.
unsure = I'm not sure what you mean. Perhaps one of these:
guess-recipe = [How to make { $name }]
guess-uses = [Uses of { $name }]
guess-about = [About { $name }]
guess-target = [About what you look at]
guess-count = [Count your { $name }]
guess-craftable = [What you can craft]
guess-bag = [What you carry]
guess-gear = [Your gear]
guess-vitals = [Health and food]
guess-here = [Where you are]
guess-mobs = [Mobs in sight]
guess-death = [Your last death]
guess-locate = [Where { $name } is]
guess-guide = [Guide to { $name }]
guess-places = [Your places]
guess-goal = [Your goal]
guess-reminders = [Your reminders]
guess-notes = [Your notes]
guess-quiet = [Stop tips]
guess-balance = [Your balance]
guess-commands = [The server's commands]
guess-command = [How to type /{ $name }]
guess-faq = [Server guide: { $name }]
guess-help = [What I can do]

## Asked before a match of the player's words deletes or replaces anything

ask-change = That would replace or delete something that you saved. Go ahead?
ask-forget-place = Forget the place "{ $name }"?
ask-move-place = You already have a place called "{ $name }". Move it to this spot?
ask-clear-goal = Drop your goal ({ $goal })?
ask-replace-goal = You already have a goal. Replace it with { $goal }?
ask-cancel-reminder = Cancel the reminder "{ $text }"?
ask-forget-note = Forget the note "{ $text }"?
reminder-which = To cancel one, use /panda remind cancel NUMBER.
note-which = To forget one, use /panda note forget NUMBER.
timer = Time is up

## The player and what they see

vitals = Health: { $health } ({ $hearts } ❤). Food: { $food } of 20.
vitals-unknown = I don't know your health or food right now.
bag-has = You carry { $items }.
bag-packed = Your shulker boxes and bundles hold { $items }.
bag-empty = You carry nothing.
bag-none = You carry none.
bag-none-seen = I see none.
mobs-in-sight = In plain sight within { $range } blocks:
mobs-none = I see no mob within { $range } blocks. There may be some out of sight.
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }, the nearest { $heading }
    }
blocks-seen = In your view { $when }: { $blocks }.
blocks-none = No block that I know was in your view { $when }.

## The server

help-server = about this server
slot-command = COMMAND
balance-on-screen = The server shows your balance as { $balance }.
balance-answered = The server gave your balance as { $balance } { $when }.
commands-list = Your commands: { $commands }.
commands-similar = You have no command of just that name, but these: { $commands }.
command-missing = The server doesn't offer you that command.
command-usage =
    Type it like this:
    { $usage }
faq-usage = Use /panda faq and a few words, such as /panda faq rules.
faq-off = This server has given me no guide to read.
faq-nothing = I found nothing on that in this server's guide.
faq-excerpt =
    From this server's guide, under "{ $heading }":
    { $text }
regions-unknown = I don't know the protected regions of this world.
regions-none = You are in no protected region that I know of.
region-entry = You are in the region "{ $name }".
region-global = For this whole world:
region-owner = You own it.
region-member = You are a member.
region-flags = Rules: { $flags }.
