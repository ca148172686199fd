//! A window as a click finds it, and what each of its slots accepts.

use std::ops::Range;

use super::{ARMOUR, Container, GRID, OFFHAND, Rules, Slot, Stack, WindowKind};
use crate::gamedata::Item;

pub const RESULT: usize = 0;

/// One window's slots, in its own numbering.
pub struct Screen {
    pub slots: Vec<Slot>,
    pub cursor: Slot,
    /// `None` is the player's own window.
    pub kind: Option<WindowKind>,
    /// The player's storage and hotbar.
    pub shared: Range<usize>,
    pub offhand: Slot,
    /// The slots that the pointer has crossed with a button held.
    pub drag: Option<Vec<usize>>,
    pub rules: Rules,
    pub is_1_8: bool,
}

impl Screen {
    /// How many of `offered` fit beside what a slot holds of the same.
    pub fn room(&self, index: usize, stack: Stack, offered: u32) -> Option<u32> {
        let there = self.slots[index].count();
        Some(self.capacity(index, stack, there + offered)?.saturating_sub(there).min(offered))
    }

    /// How many a slot holds at most, if that is known or surely no less than `wanted`.
    pub fn capacity(&self, index: usize, stack: Stack, wanted: u32) -> Option<u32> {
        if self.is_result(index) {
            Some(0)
        } else if self.is_station(index) {
            None
        } else if self.kind == Some(WindowKind::ShulkerBox)
            && index < self.shared.start
            && Container::of(self.item(stack)?) == Some(Container::ShulkerBox)
        {
            Some(0)
        } else if self.is_worn(index) {
            Some((worn_at(self.item(stack)?.name) == Some(index)).into())
        } else {
            // A stack that exists fits in an empty slot, whatever its item.
            let whole = (wanted <= stack.count).then_some(stack.count);
            self.stack_size(stack).max(whole)
        }
    }

    /// The slot that a shift click in the player's own window equips this in, unless that is taken.
    pub fn shifts_onto(&self, stack: Stack) -> Option<usize> {
        let name = self.item(stack)?.name;
        let place = if name == "shield" { OFFHAND } else { worn_at(name)? };
        let is_shifted = !self.is_1_8 || place != ARMOUR.start || name.ends_with("_helmet");
        (is_shifted && self.slots.get(place)?.count() == 0).then_some(place)
    }

    /// Makes unknown the cursor and some slots.
    pub fn lose(&mut self, indices: &[usize]) {
        indices.iter().for_each(|index| self.slots[*index] = Slot::Unknown);
        self.cursor = Slot::Unknown;
    }

    /// Makes unknown the slots that something may have left or gone to.
    pub fn blur(&mut self, range: Range<usize>, moving: Slot) {
        for slot in &mut self.slots[range] {
            if moving.stack().is_none_or(|stack| *slot == Slot::Empty || slot.is_like(stack)) {
                *slot = Slot::Unknown;
            }
        }
    }

    pub fn item(&self, stack: Stack) -> Option<&'static Item> {
        self.rules.items.get(stack.item).filter(|item| item.stack_size.is_some())
    }

    pub fn stack_size(&self, stack: Stack) -> Option<u32> {
        self.item(stack)?.stack_size
    }

    pub fn grid(&self) -> Range<usize> {
        match self.kind {
            None => GRID,
            Some(WindowKind::CraftingTable) => GRID.start..self.shared.start,
            Some(_) => 0..0,
        }
    }

    pub fn is_result(&self, index: usize) -> bool {
        index == RESULT && !self.grid().is_empty()
    }

    pub fn is_worn(&self, index: usize) -> bool {
        self.kind.is_none() && ARMOUR.contains(&index)
    }

    pub fn is_station(&self, index: usize) -> bool {
        matches!(self.kind, Some(WindowKind::Station(len)) if index < len)
    }
}

fn worn_at(name: &str) -> Option<usize> {
    let from_the_head = match name.rsplit('_').next()? {
        "helmet" | "skull" | "head" => 0,
        "pumpkin" if name == "carved_pumpkin" => 0,
        "chestplate" | "elytra" => 1,
        "leggings" => 2,
        "boots" => 3,
        _ => return None,
    };
    Some(ARMOUR.start + from_the_head)
}
