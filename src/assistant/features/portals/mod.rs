//! The portals that the player has gone through. They are read from the store when the first is
//! used or needed, so joining costs nothing for them.

mod crossing;
mod portal;
mod route;

use std::time::Duration;

use crossing::Crossings;
use portal::{End, Portal, PortalRow};
pub use route::Route;

use crate::assistant::ability::Task;
use crate::assistant::prelude::*;
use crate::assistant::spots::{Spot, current_world};
use crate::game::BlockPos;
use crate::profile::{Record, Row, WorldKey};

/// Beyond it, the one that has gone unused for longest is forgotten.
const MAX_PORTALS: usize = 128;
/// The pause before a store that did not answer is asked again.
const RETRY: Duration = Duration::from_secs(30);
/// A known portal's time of use is written at most this often.
const REWRITE_GAP: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct Portals {
    crossings: Crossings,
    /// Until the store has been read, only this connection's, of which none is written yet.
    known: Vec<Portal>,
    stored: Stored,
    next_read: Time,
    revision: u32,
}

/// What is known of the portals in the store.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stored {
    #[default]
    Unread,
    Unreadable,
    Read,
}

impl Feature for Portals {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&Crossings::EVENTS, |this, event, cx| this.crossings.follow(event, cx));
        feature.advance(Self::advance);
    }

    fn reset(&mut self, why: Reset, _: &mut Context) {
        match why {
            Reset::ServerChanged => self.crossings = Crossings::default(),
            Reset::Erased => *self = Self::default(),
        }
    }
}

impl Portals {
    pub fn stored(&self) -> Stored {
        self.stored
    }

    /// It changes whenever a route may have.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn route(&self, from: &WorldKey, to: Spot, view: &View) -> Route {
        Route::plan(&self.known, from, to, view)
    }

    /// Asks the store for the portals, unless it has given them or has just been asked.
    pub fn read(&mut self, cx: &mut Context) {
        if self.stored != Stored::Read && cx.now >= self.next_read {
            self.next_read = cx.now + RETRY;
            cx.request(Task::Select(PortalRow::TABLE), Self::end_read);
        }
    }

    /// Forgets the portal whose block the player stands by, if that block is now something else.
    pub fn forget_if_gone(&mut self, at: BlockPos, cx: &mut Context) -> bool {
        let block = cx.player.terrain.borrow_mut().block_name(at);
        let is_gone = block.is_some_and(|name| !matches!(name, "nether_portal" | "end_portal"));
        let Some(world) = current_world(cx).filter(|_| is_gone) else { return false };
        let gone = End { world, at };
        let has_it = |portal: &Portal, view: &View| {
            portal.entrances().any(|end| end.at == at && end.is_same(&gone, view))
        };
        while let Some(index) = self.known.iter().position(|it| has_it(it, cx)) {
            self.remove(index, cx);
        }
        true
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(portal) = self.crossings.finish(cx) {
            self.add(portal, cx);
        }
        if !self.known.is_empty() {
            self.read(cx);
        }
    }

    fn end_read(&mut self, rows: Option<Vec<Row>>, cx: &mut Context) {
        match rows {
            _ if self.stored == Stored::Read => {}
            None => self.stored = Stored::Unreadable,
            Some(rows) => {
                let rows =
                    rows.into_iter().filter_map(|row| serde_json::from_value(row.into()).ok());
                let stored = rows.map(|row| Portal::from_row(row, cx)).collect();
                let unwritten = std::mem::replace(&mut self.known, stored);
                (self.stored, self.revision) = (Stored::Read, self.revision.wrapping_add(1));
                unwritten.into_iter().for_each(|portal| self.add(portal, cx));
            }
        }
    }

    fn add(&mut self, new: Portal, cx: &mut Context) {
        // A portal leads to one place, so what was known of this entrance no longer holds.
        let is_outdated = |old: &Portal, view: &View| {
            old.from.is_same(&new.from, view) && !old.is_same(&new, view)
        };
        while let Some(index) = self.known.iter().position(|old| is_outdated(old, cx)) {
            self.remove(index, cx);
        }
        let write = match self.known.iter_mut().find(|old| old.is_same(&new, cx)) {
            Some(old) if new.used_at < old.used_at + REWRITE_GAP => return,
            Some(old) => {
                old.used_at = new.used_at;
                old.put()
            }
            None => {
                while self.known.len() >= MAX_PORTALS {
                    let oldest = (0..self.known.len()).min_by_key(|it| self.known[*it].used_at);
                    self.remove(oldest.unwrap_or(0), cx);
                }
                let write = new.put();
                self.known.push(new);
                write
            }
        };
        self.note_change(write, cx);
    }

    fn remove(&mut self, index: usize, cx: &mut Context) {
        let write = self.known.remove(index).delete();
        self.note_change(Some(write), cx);
    }

    fn note_change(&mut self, write: Option<Write>, cx: &mut Context) {
        self.revision = self.revision.wrapping_add(1);
        if let Some(write) = write.filter(|_| self.stored == Stored::Read) {
            cx.record(write);
        }
    }
}
