//! The chests, barrels and shulker boxes that the player has opened, and what was in them.

mod contents;
mod record;
mod supplies;
mod sweep;
mod visit;

use std::time::Duration;

pub use record::Container;
pub use supplies::{Stock, Supplies};
use visit::{BlockUse, Visit};

use crate::assistant::prelude::*;
use crate::assistant::record_cache::Cached;
use crate::game::inventory::InventoryEvent;
use crate::game::terrain::TerrainEvent;

/// How long after a click its window may open, which allows for lag.
pub const OPEN_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Containers {
    /// The click that a new window would be the answer to. An answer does not end it, since a
    /// player who holds the button opens one chest twice.
    last_use: Option<BlockUse>,
    visit: Option<Visit>,
    next_sweep: Time,
}

impl Feature for Containers {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::UsedBlock, EventKind::Inventory], Self::watch);
        feature.on(&[EventKind::CommandTyped], |this, _, _| this.last_use = None);
        feature.on(&[EventKind::Respawned], |this, _, cx| this.reset(Reset::ServerChanged, cx));
        feature.on(&[EventKind::Addressed], |this, _, cx| this.sweep_by(cx.now + sweep::HASTE, cx));
        feature.on(&[EventKind::Terrain], |_, event, cx| {
            if let Event::Terrain(TerrainEvent::Changed(blocks)) = event {
                sweep::forget_broken(blocks, cx);
            }
        });
        // The server's clock wakes the assistant every second, so this needs no deadline.
        feature.advance(|this, cx| this.sweep_by(cx.now, cx));
        feature.on_quit(Self::end_visit);
    }

    fn reset(&mut self, why: Reset, cx: &mut Context) {
        if why == Reset::ServerChanged {
            self.end_visit(cx);
        }
        (self.last_use, self.visit) = (None, None);
    }
}

impl Containers {
    fn watch(&mut self, event: &Event, cx: &mut Context) {
        match event {
            _ if !Container::is_on(cx) => (self.last_use, self.visit) = (None, None),
            Event::UsedBlock(at) => self.last_use = BlockUse::new(*at, cx),
            Event::Inventory(event) => self.follow(event.parts().0, cx),
            _ => {}
        }
    }

    fn follow(&mut self, event: &InventoryEvent, cx: &mut Context) {
        match event {
            // A plugin changes a title by opening the same window again.
            InventoryEvent::Opened { window, title, .. }
                if self.visit.as_ref().is_none_or(|visit| visit.window != *window) =>
            {
                self.end_visit(cx);
                let used = self.last_use.clone().filter(|it| cx.now < it.time + OPEN_WAIT);
                self.visit = used.and_then(|it| Visit::new(*window, title.as_deref(), it, cx));
            }
            InventoryEvent::UsedEntity(_)
            | InventoryEvent::Clicked(_)
            | InventoryEvent::Pressed(_)
            | InventoryEvent::Closed { window: Some(_), .. } => self.last_use = None,
            InventoryEvent::LidOpened(at) if self.visit.is_none() => {
                self.last_use.iter_mut().for_each(|used| used.note_lid(*at));
            }
            _ => {}
        }
        if self.visit.as_mut().is_some_and(|visit| !visit.follow(event, cx)) {
            self.end_visit(cx);
        }
    }

    /// Runs the next sweep now if it is due by then.
    fn sweep_by(&mut self, time: Time, cx: &mut Context) {
        if self.next_sweep <= time {
            self.next_sweep = cx.now + sweep::GAP;
            sweep::forget_missing(cx);
        }
    }

    fn end_visit(&mut self, cx: &mut Context) {
        if let Some(visit) = self.visit.take() {
            self.last_use.iter_mut().for_each(BlockUse::forget_lids);
            visit.remember(cx);
        }
    }
}
