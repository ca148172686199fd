## Buttons and hovers

button = [{ $label }]
button-next = [Next page]
button-forget = [Forget]
button-goal = [Set goal]
button-get = [Get { $name }]
button-undo = [Undo]
hover-item =
    { $id }
    Click for more.
hover-place =
    { $at }
    Click for an arrow.
page = Page { $number } of { $count }
page-gone = I no longer have that page. Please ask again.

## Lengths of time, which follow in-time

in-time = in { $time }
time-gap = { " and " }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = a menu, and your settings
help-heading = Help: { $summary }
help-example = Try: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = how do I make a piston
example-find = where did I put my iron
example-places = place save iron farm
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = where did I die
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m check the furnace
example-notes = note buy more rockets
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = SETTING
slot-state = on|off

## Settings

settings = Your settings (click to change):
settings-tips = Tips about:
settings-quiet = Quiet mode is on, so you get no tips or warnings. /panda resume ends it.
settings-saved = Saved your settings.
settings-usage = Use /panda settings, or add one of these and on or off: { $names }.
setting-tip = Tips about { $fact }
setting-warnings = Warnings
setting-sound = Sound
setting-locator-bar = Locator bar
setting-now-on = { $name }: on.
setting-now-off = { $name }: off.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Click to turn it on.
hover-turn-off = Click to turn it off.
hover-locator-bar = While you follow an arrow, it hides the experience bar.

## The menu

menu-title = Panda
menu-question = Ask me something
menu-ask = Ask
menu-settings = Settings
menu-goal = Your goal
menu-places = All places
menu-help = Help
menu-guide = ➜ { $name }
menu-save = Save
menu-close = Close
