## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = I can't read those as coordinates. Type X Z or X Y Z, such as 1200 64 -300.
coordinates-outside = That is outside the world. The order is X, Y (the height) and Z.
coordinates-elsewhere = Those coordinates are in another world ({ $dimension }). Ask again when you are there.
coordinates-refused = This server hides coordinates, so I can't use typed ones.

## Places

slot-new_name = NAME
place-needs-height = A place needs its height too: /panda place save NAME X Y Z.
place-renamed = "{ $old }" is now called "{ $name }".
place-taken = You already have a place called "{ $name }" in that world. Forget or rename it first.
ask-rename-place = Rename "{ $old }" to "{ $name }"?
place-published = { $name } (this server's)
place-not-own = "{ $name }" is one of this server's places, so only its owner can change it.
place-in-doubt = I can't tell which world "{ $name }" is in. If it is this one, the owner can set its dimension to { $world }.
place-proposal = Save { $at } as "{ $name }" for me too?
place-proposal-hidden = Save this spot as "{ $name }" for me too?

## Guidance

guide-arrow-up = { $line }, { $count } up
guide-arrow-down = { $line }, { $count } down
guide-other-world = { $name }: that is in another world ({ $dimension }).
guide-by-portal = { $name }: follow the arrow to a portal that you have used, on the way to { $dimension }. /panda guide stop ends it.
guide-portal = { $name }: portal
guide-enter = { $name }: go through the portal.
guide-portal-gone = The portal that was here is gone, so I've forgotten it.
guide-no-portal = I know no portal that leads there.
guide-paused = The arrow ({ $name }) is paused, and goes on when I know the way.
spawn = World spawn
spawn-unknown = I don't know where the world spawn is.
spawn-hidden = This server hides coordinates, and the way to the world spawn would give them away. A compass points there.
trail = The way back
trail-started = Follow the arrow above your hotbar to retrace your steps. /panda guide stop ends it.
trail-none = I have no steps to retrace. The trail starts afresh when you join, respawn, teleport or change worlds.
trail-broken = You didn't walk here, so I've stopped retracing your steps.
trail-off = This server doesn't let me retrace your steps.
