## Earlier deaths

death-earlier = You died { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] I remember only one death. Use /panda death 1.
       *[other] I remember { $count } deaths. Use a number from 1 to { $count }.
    }
death-forgotten = I no longer remember that death. /panda death list shows the ones I do.
death-spot-earlier = Where you died earlier
guess-deaths = [Your recent deaths]

## What was carried

button-carried = [Items]
death-carried = You were carrying { $items }
death-carried-nothing = You were carrying nothing.
death-carried-unknown = I couldn't see what you were carrying.
death-carried-partial = There may have been more: I couldn't see every slot.
death-vanished = Not dropped, because of Curse of Vanishing: { $items }
death-items-kept = You kept all or most of it.

## What became of it

items-timer-estimate = That's an estimate: they age only while the area is loaded, and I count only your time near it.
items-void = The void destroyed any items you dropped.
items-lava = Lava burns nearly all dropped items.
items-lava-but-netherite = Lava burns nearly all dropped items but netherite.
items-fireproof-last =
    { $count ->
        [one] Your { $items } should last about 1 more minute.
       *[other] Your { $items } should last about { $count } more minutes.
    }

## The action bar, when the tip is withheld

notice-items = Any items you dropped: { $way }
notice-items-lava = Any items you dropped fell in lava: { $way }
notice-items-void = The void destroyed any items you dropped.
