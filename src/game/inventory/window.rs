//! An open window other than the player's own.

use std::ops::Range;

use super::{SHARED, Slot, WindowKind};

const SHULKER_BOX_SLOTS: usize = 27;
const TABLE_GRID: Range<usize> = 1..10;

#[derive(Debug)]
pub struct Window {
    pub id: i32,
    pub kind: WindowKind,
    /// The slots that come before the player's.
    pub slots: Vec<Slot>,
    pub cursor: Slot,
}

/// What a slot of a window stands for.
pub enum Place {
    /// A slot of window 0.
    Own(usize),
    /// One of `Window::slots`.
    Container(usize),
    Elsewhere,
    Unknown,
}

impl Window {
    /// The client opens a window empty.
    pub fn new(id: i32, kind: WindowKind) -> Self {
        let len = match kind {
            WindowKind::Container(len) | WindowKind::Station(len) => len,
            WindowKind::ShulkerBox => SHULKER_BOX_SLOTS,
            WindowKind::CraftingTable => TABLE_GRID.end,
            WindowKind::Mount | WindowKind::Lectern | WindowKind::Modded => 0,
        };
        Self { id, kind, slots: vec![Slot::Empty; len], cursor: Slot::Empty }
    }

    /// Takes the number of slots in a full list of its contents.
    pub fn measure(&mut self, total: usize) {
        match (self.kind, total.checked_sub(SHARED.len())) {
            (WindowKind::Mount, Some(len)) => *self = Self::new(self.id, WindowKind::Station(len)),
            // A mod loader has renumbered the kinds. Only a crafter has a slot more.
            (WindowKind::Station(9), Some(10)) => {}
            (_, Some(len)) if len != self.slots.len() && total != self.slots.len() => {
                *self = Self::new(self.id, WindowKind::Modded);
            }
            _ => {}
        }
    }

    pub fn place(&self, index: usize) -> Place {
        match (self.kind, index.checked_sub(self.slots.len())) {
            (WindowKind::Mount | WindowKind::Modded, _) => Place::Unknown,
            (WindowKind::Lectern, _) => Place::Elsewhere,
            (_, None) => Place::Container(index),
            (_, Some(offset)) if offset < SHARED.len() => Place::Own(SHARED.start + offset),
            // A crafter shows its result after the player's slots.
            (_, Some(_)) => Place::Elsewhere,
        }
    }

    /// The slots outside window 0 that count as the player's.
    pub fn carried(&self) -> impl Iterator<Item = &Slot> {
        let grid = if self.kind == WindowKind::CraftingTable { TABLE_GRID } else { 0..0 };
        self.slots[grid].iter().chain([&self.cursor])
    }
}
