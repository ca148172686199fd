//! Tells a trip through a portal from every other change of world. No packet says which it was, so
//! it counts only if the blocks show a portal where the player left and, for the Nether's, another
//! where they came out.

use std::time::Duration;

use super::portal::{End, Portal};
use crate::assistant::prelude::*;
use crate::assistant::spots::{current_world, is_same_world, world_key};
use crate::game::{Life, PortalBlock, PortalKind, Position};

/// A change of world this soon after a command is put down to it. Plugins wait up to five seconds.
const COMMAND_WAIT: Duration = Duration::from_secs(6);
/// How long the terrain on the far side is waited for.
const TERRAIN_WAIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Crossings {
    last_command: Option<Time>,
    /// Boxed, since most players have none.
    open: Option<Box<Crossing>>,
}

struct Crossing {
    kind: PortalKind,
    from: End,
    began: Time,
    /// Where the server put the player, once the client has accepted that.
    arrival: Option<Position>,
}

impl Crossings {
    pub const EVENTS: [EventKind; 3] =
        [EventKind::CommandTyped, EventKind::Respawned, EventKind::TeleportAccepted];

    pub fn follow(&mut self, event: &Event, view: &View) {
        match (event, &mut self.open) {
            (Event::CommandTyped { .. }, _) => self.last_command = Some(view.now),
            (Event::TeleportAccepted, Some(open)) => {
                open.arrival = open.arrival.or(view.player.position);
            }
            // Bukkit before 1.16 may pass through a third dimension, to make the client start afresh.
            (Event::Respawned(_), Some(open)) if open.arrival.is_none() => {}
            (Event::Respawned(_), _) => self.open = self.begin(view).map(Box::new),
            _ => {}
        }
    }

    /// The portal that the player went through, as soon as that is sure.
    pub fn finish(&mut self, view: &View) -> Option<Portal> {
        self.open.take_if(|open| view.now >= open.began + TERRAIN_WAIT);
        let open = self.open.as_ref()?;
        let (arrival, terrain) = (open.arrival?, &mut view.player.terrain.borrow_mut());
        // Before 1.15 a world is not known until its spawn point comes, and terrain comes after that.
        terrain.block_name(arrival.block())?;
        let at = match open.kind {
            PortalKind::End => arrival.block(),
            kind => PortalBlock::touching(arrival, terrain).filter(|it| it.kind == kind)?.at,
        };
        let Crossing { kind, from, .. } = *self.open.take()?;
        let world = current_world(view).filter(|world| !is_same_world(world, &from.world, view))?;
        let (is_two_way, to) = (kind == PortalKind::Nether, End { world, at });
        Some(Portal { id: rand::random(), used_at: view.now, is_two_way, from, to })
    }

    fn begin(&self, view: &View) -> Option<Crossing> {
        let (world, PortalBlock { kind, at }) = view.player.left_by.as_ref()?;
        let follows_command = self.last_command.is_some_and(|at| view.now < at + COMMAND_WAIT);
        if follows_command
            || view.previous_life == Life::Dead
            || !view.perceives()
            || !view.may_use()
        {
            return None;
        }
        let from = End { world: world_key(world, view), at: *at };
        Some(Crossing { kind: *kind, from, began: view.now, arrival: None })
    }
}
