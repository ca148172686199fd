//! One look into a container, from the click to the closing of its window.
//!
//! Plugins show their menus in a chest's window, often after a click on a chest. A window counts as
//! the block's own if it has the game's title for that block, or, since players name their chests,
//! if it has the game's size and the block's lid rose.

use super::contents::Contents;
use super::record::{Container, Extent, Kind};
use crate::assistant::prelude::*;
use crate::assistant::record_cache::RecordCache;
use crate::assistant::sighting::Vantage;
use crate::game::BlockPos;
use crate::game::inventory::{DetailedStack, Details, InventoryEvent, Slot};
use crate::gamedata::blocks::StateId;

const SINGLE_SLOTS: usize = 27;
const DOUBLE_SLOTS: usize = 54;

/// A click on a block that is a container, or that is unknown.
#[derive(Clone)]
pub struct BlockUse {
    pub time: Time,
    at: BlockPos,
    /// Its name and its state at the click.
    block: Option<(&'static str, StateId)>,
    has_lid_risen: bool,
    /// A lid that rose beside it.
    neighbour: Option<BlockPos>,
}

pub struct Visit {
    pub window: i32,
    used: BlockUse,
    vantage: Vantage,
    kind: Kind,
    has_games_title: bool,
    /// `Some` for a chest whose other half the terrain shows.
    other_half: Option<BlockPos>,
    /// The server has sent the slots, which until then only look empty.
    is_filled: bool,
    /// As of the latest event, since the inventory drops a window as it closes.
    slots: Vec<(Slot, Option<Details>)>,
}

impl BlockUse {
    pub fn new(at: BlockPos, view: &View) -> Option<Self> {
        let mut terrain = view.player.terrain.borrow_mut();
        let block = terrain.block_name(at).zip(terrain.state(at));
        let may_be_container = block.is_none_or(|(name, _)| Kind::of_block(name).is_some());
        let time = view.now;
        may_be_container.then_some(Self { time, at, block, has_lid_risen: false, neighbour: None })
    }

    pub fn note_lid(&mut self, at: BlockPos) {
        if at == self.at { self.has_lid_risen = true } else { self.neighbour = Some(at) }
    }

    pub fn forget_lids(&mut self) {
        (self.has_lid_risen, self.neighbour) = (false, None);
    }
}

impl Visit {
    pub fn new(window: i32, title: Option<&str>, used: BlockUse, view: &View) -> Option<Self> {
        let titled = title.and_then(Kind::of_title);
        let kind = used.block.map_or(titled, |(name, _)| Kind::of_block(name))?;
        let is_double =
            kind == Kind::Chest && view.player.inventory.container(window)?.len() == DOUBLE_SLOTS;
        let other_half = is_double.then(|| view.player.terrain.borrow_mut().other_half(used.at));
        Some(Self {
            window,
            used,
            vantage: Vantage::of(view)?,
            kind,
            has_games_title: titled == Some(kind),
            other_half: other_half.flatten(),
            is_filled: false,
            slots: Vec::new(),
        })
    }

    /// Returns whether the window is still open.
    pub fn follow(&mut self, event: &InventoryEvent, view: &View) -> bool {
        let inventory = &view.player.inventory;
        let Some(slots) = inventory.container(self.window) else { return false };
        match *event {
            InventoryEvent::Opened { .. } => self.is_filled = false,
            InventoryEvent::Contents { window, .. } => self.is_filled |= window == self.window,
            InventoryEvent::LidOpened(at) => self.used.note_lid(at),
            _ => {}
        }
        if self.is_filled {
            let details = |slot: Slot| inventory.detailed(slot.stack()?).details.cloned();
            self.slots = slots.iter().map(|slot| (*slot, details(*slot))).collect();
        }
        true
    }

    pub fn remember(self, cx: &mut Context) {
        let Some((at, extent)) = self.place().filter(|_| self.is_the_blocks_own(cx)) else {
            return;
        };
        let mut contents = Contents::default();
        for (slot, details) in &self.slots {
            contents.is_partial |= *slot == Slot::Unknown;
            if let Some(stack) = slot.stack() {
                contents.add(DetailedStack { stack, details: details.as_ref() }, cx.player.items);
            }
        }
        // A look that showed nothing readable says nothing of what is there.
        if contents.is_partial && contents.is_empty() {
            return;
        }
        let Ok(text) = serde_json::to_string(&contents) else { return };
        let new = Container {
            id: if self.kind == Kind::EnderChest {
                self.vantage.id_of_seed(cx)
            } else {
                self.vantage.id_of(at)
            },
            block: self.used.block.map_or(self.kind.block(), |(name, _)| name).into(),
            seen: self.vantage.sight(at, cx.now),
            extent,
            contents: text,
        };
        let is_in_its_place = |old: &&Container| {
            old.blocks().any(|block| new.blocks().any(|it| it == block))
                && self.vantage.shares_world(&old.seen)
                && !old.is_ender_chest()
        };
        let known = RecordCache::<Container>::known(cx).filter(is_in_its_place).map(|old| old.id);
        // The other half may have been a chest of its own, whose record has not been read.
        let other_half = new.blocks().skip(1).map(|block| self.vantage.id_of(block));
        let emptied = contents.is_empty().then_some(new.id);
        for id in Vec::from_iter(known.chain(other_half).chain(emptied)) {
            RecordCache::<Container>::remove(id, cx);
        }
        if emptied.is_none() {
            RecordCache::put(new, cx);
        }
    }

    fn is_the_blocks_own(&self, view: &View) -> bool {
        let has_opened = match self.kind {
            // It cannot be named, and plugins make crates of it that raise the lid.
            Kind::EnderChest => false,
            Kind::Barrel => {
                let state = view.player.terrain.borrow_mut().state(self.used.at);
                state.zip(self.used.block).is_some_and(|(now, (_, before))| now != before)
            }
            Kind::Chest | Kind::ShulkerBox => self.used.has_lid_risen,
        };
        let has_games_size = self.slots.len() == SINGLE_SLOTS || self.other_half.is_some();
        !self.slots.is_empty() && (self.has_games_title || has_opened && has_games_size)
    }

    /// Its north-western block. `None` for a double chest with an unknown half, whose items could
    /// come to be counted twice.
    fn place(&self) -> Option<(BlockPos, Extent)> {
        let at = self.used.at;
        if self.kind != Kind::Chest || self.slots.len() != DOUBLE_SLOTS {
            return Some((at, Extent::Single));
        }
        let other = self.other_half.or(self.used.neighbour)?;
        let corner = BlockPos { x: at.x.min(other.x), y: at.y, z: at.z.min(other.z) };
        Some((corner, if at.z == other.z { Extent::DoubleEast } else { Extent::DoubleSouth }))
    }
}
