//! Works out what a click did, as both the client and the server do before 1.17.
//!
//! Where the outcome rests on something unknown, every slot that it may have changed becomes unknown.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::screen::{RESULT, Screen};
use super::{ARMOUR, Gesture, OFFHAND, Slot, Stack, WindowKind};
use crate::game::crafting::remainder;

const STORAGE: usize = 27;

impl Screen {
    pub fn perform(&mut self, gesture: Gesture) {
        if gesture.index().is_some_and(|index| index >= self.slots.len()) {
            return;
        }
        let grid = self.slots[self.grid()].to_vec();
        match (gesture, self.drag.take()) {
            (Gesture::DragStart, None) if self.cursor != Slot::Empty => self.drag = Some(vec![]),
            (Gesture::DragOver { index }, Some(mut crossed)) => {
                if !crossed.contains(&index) {
                    crossed.push(index);
                }
                self.drag = Some(crossed);
            }
            (Gesture::DragEnd { evenly }, Some(crossed)) => self.spread(crossed, evenly),
            (Gesture::DragCopies, Some(crossed)) if self.rules.is_creative => self.lose(&crossed),
            // Any other click only ends a drag.
            (_, Some(_)) => {}
            (Gesture::Release { all }, _) => self.cursor = less(self.cursor, all),
            (Gesture::Pick { index, all, seen }, _) => {
                self.correct(index, seen);
                self.pick(index, all);
            }
            (Gesture::Shift { index, seen }, _) => {
                if seen.is_some() {
                    self.correct(index, seen);
                }
                self.shift(index);
            }
            (Gesture::Swap { index, place }, _) => self.swap(index, place),
            (Gesture::Copy { index }, _) if self.rules.is_creative => self.copy(index),
            (Gesture::Throw { index, all }, _) => self.throw(index, all),
            (Gesture::Gather { index, backwards }, _) => self.gather(index, backwards),
            _ => {}
        }
        // What the grid makes is known again when the server or the next click says so.
        let item = |slot: &Slot| slot.stack().map(|stack| stack.item);
        if !grid.iter().map(item).eq(self.slots[self.grid()].iter().map(item)) {
            self.slots[RESULT] = Slot::Unknown;
        }
    }

    /// Takes the client's word for a slot. It may have written the same NBT in another order.
    fn correct(&mut self, index: usize, seen: Option<Stack>) {
        let outline = |stack: Stack| (stack.item, stack.count);
        if seen.is_none() || self.slots[index].stack().map(outline) != seen.map(outline) {
            self.slots[index] = seen.into();
        }
    }

    fn pick(&mut self, index: usize, all: bool) {
        if self.is_result(index) {
            return self.pick_result();
        }
        let (slot, cursor) = match (self.slots[index], self.cursor) {
            (Slot::Empty, Slot::Empty) => return,
            (there, Slot::Empty) if all => (Slot::Empty, there),
            (Slot::Holds(there), Slot::Empty) if !self.is_station(index) => {
                (there.with(there.count / 2), there.with(there.count.div_ceil(2)))
            }
            (there @ (Slot::Empty | Slot::Holds(_)), Slot::Holds(held)) => {
                let offered = if all { held.count } else { 1 };
                match (there, self.room(index, held, offered)) {
                    (Slot::Holds(other), _) if !other.is_like(held) => {
                        match self.capacity(index, held, held.count) {
                            Some(capacity) if capacity >= held.count => (self.cursor, there),
                            Some(_) => return,
                            None => return self.lose(&[index]),
                        }
                    }
                    (_, Some(0)) => return,
                    (_, Some(moved)) => {
                        (held.with(there.count() + moved), held.with(held.count - moved))
                    }
                    (_, None) => return self.lose(&[index]),
                }
            }
            _ => return self.lose(&[index]),
        };
        (self.slots[index], self.cursor) = (slot, cursor);
    }

    fn pick_result(&mut self) {
        let Slot::Holds(made) = self.slots[RESULT] else { return };
        let total = made.count + self.cursor.count();
        match (self.cursor, self.stack_size(made)) {
            (Slot::Holds(held), _) if !held.is_like(made) => return,
            (Slot::Holds(_), Some(size)) if total > size => return,
            (Slot::Empty, _) | (Slot::Holds(_), Some(_)) => self.cursor = made.with(total),
            _ => return self.lose(&Vec::from_iter(self.grid())),
        }
        self.craft();
    }

    /// Uses up one of each ingredient. Returns whether the grid still makes the same.
    fn craft(&mut self) -> bool {
        let mut is_same = true;
        for cell in self.grid() {
            let before = self.slots[cell];
            self.slots[cell] = match before.stack().map(|stack| self.item(stack)) {
                None => before,
                // A mod's ingredient may stay, as the book or banner that is copied does.
                Some(None) => Slot::Unknown,
                Some(Some(item)) if item.name == "written_book" => Slot::Unknown,
                Some(Some(item)) if item.name.ends_with("_banner") => Slot::Unknown,
                Some(Some(item)) => match remainder(self.rules.items, item.id) {
                    None => less(before, false),
                    Some(left) if before.count() == 1 => Slot::Holds(Stack::new(left, 1)),
                    Some(left) => {
                        self.blur(self.shared.clone(), Slot::Holds(Stack::new(left, 1)));
                        less(before, false)
                    }
                },
            };
            let item = |slot: Slot| slot.stack().map(|stack| stack.item);
            is_same &= self.slots[cell] != Slot::Unknown && item(self.slots[cell]) == item(before);
        }
        is_same
    }

    fn shift(&mut self, index: usize) {
        let (moving, shared) = (self.slots[index], self.shared.clone());
        let stack = match moving {
            Slot::Empty => return,
            Slot::Holds(stack) if !matches!(self.kind, Some(WindowKind::Station(_))) => stack,
            _ => return self.blur(0..self.slots.len(), moving),
        };
        if self.is_result(index) {
            return self.shift_result(stack);
        }
        let hotbar = shared.start + STORAGE..shared.end;
        let is_container =
            matches!(self.kind, Some(WindowKind::Container(_) | WindowKind::ShulkerBox));
        let worn_at = self.shifts_onto(stack);
        let (targets, backwards) = match (self.kind, worn_at) {
            _ if is_container && index < shared.start => (shared, true),
            _ if is_container => (0..shared.start, false),
            _ if index < shared.start => (shared, false),
            (None, _)
                if self.item(stack).is_none() && self.slots[ARMOUR].contains(&Slot::Empty) =>
            {
                return self.blur(ARMOUR.start..shared.end, moving);
            }
            (None, Some(place)) => match self.slots[place] {
                Slot::Empty => {
                    (self.slots[place], self.slots[index]) = (stack.with(1), less(moving, false));
                    return self.shift(index);
                }
                _ => return self.blur(ARMOUR.start..self.slots.len(), moving),
            },
            _ if index < hotbar.start => (hotbar, false),
            _ if index < hotbar.end => (shared.start..hotbar.start, false),
            _ => (shared, false),
        };
        self.slots[index] = self.store(stack, targets, backwards);
    }

    fn shift_result(&mut self, made: Stack) {
        while self.slots[self.grid()].iter().any(|cell| cell.count() > 0) {
            match self.store(made, self.shared.clone(), true) {
                Slot::Holds(left) if left == made => return,
                Slot::Unknown => break,
                _ if self.craft() => {}
                _ if self.slots[self.grid()].contains(&Slot::Unknown) => break,
                _ => return,
            }
        }
        self.blur(self.shared.clone(), Slot::Holds(made));
        self.blur(self.grid(), Slot::Unknown);
    }

    /// Tops up like stacks, and puts the rest in the first empty slot. Returns what is left.
    fn store(&mut self, stack: Stack, targets: Range<usize>, backwards: bool) -> Slot {
        let mut order = ordered(targets.clone(), backwards);
        order.retain(|index| self.slots[*index].stack().is_none_or(|there| there.is_like(stack)));
        sort_by_key(&mut order, |index| self.slots[*index] == Slot::Empty);
        let (mut left, mut moves) = (stack.count, Vec::new());
        for index in order {
            let room = self.room(index, stack, left).filter(|_| self.slots[index] != Slot::Unknown);
            let Some(moved) = room else {
                self.blur(targets, Slot::Holds(stack));
                return Slot::Unknown;
            };
            moves.push((index, moved));
            left -= moved;
            if left == 0 {
                break;
            }
        }
        for (index, moved) in moves {
            self.slots[index] = stack.with(self.slots[index].count() + moved);
        }
        stack.with(left)
    }

    /// With a place in the hotbar, or with the offhand.
    fn swap(&mut self, index: usize, place: Option<usize>) {
        let other = match place {
            Some(place) => Some(self.shared.start + STORAGE + place),
            None => self.kind.is_none().then_some(OFFHAND),
        };
        let (there, own) = (self.slots[index], other.map_or(self.offhand, |at| self.slots[at]));
        // 1.8 makes room in the hotbar instead of swapping with what is not the player's.
        let is_own = self.shared.contains(&index) || self.is_worn(index);
        let makes_room = self.is_1_8 && own != Slot::Empty && there != Slot::Empty;
        let capacity = own.stack().map(|stack| self.capacity(index, stack, stack.count));
        let (there, own) = match (own, capacity.flatten()) {
            _ if makes_room && (!is_own || capacity == Some(Some(0))) => {
                self.blur(self.shared.clone(), own);
                if self.is_result(index) {
                    self.blur(self.grid(), Slot::Unknown);
                }
                (Slot::Unknown, Slot::Unknown)
            }
            (Slot::Empty, _) => {
                if self.is_result(index) {
                    self.use_result();
                }
                (own, there)
            }
            (Slot::Holds(_), Some(0)) => return,
            (Slot::Holds(stack), Some(capacity)) if capacity >= stack.count => (own, there),
            _ => {
                if self.is_worn(index) && there != Slot::Empty {
                    self.blur(self.shared.clone(), there);
                } else if self.is_result(index) {
                    self.blur(self.grid(), Slot::Unknown);
                }
                (Slot::Unknown, Slot::Unknown)
            }
        };
        if !self.is_result(index) {
            self.slots[index] = there;
        }
        *other.map_or(&mut self.offhand, |at| &mut self.slots[at]) = own;
    }

    fn copy(&mut self, index: usize) {
        if self.cursor == Slot::Empty && self.slots[index] != Slot::Empty {
            let full = |stack: Stack| Some(stack.with(self.stack_size(stack)?));
            self.cursor = self.slots[index].stack().and_then(full).unwrap_or(Slot::Unknown);
        }
    }

    fn throw(&mut self, index: usize, all: bool) {
        match self.cursor {
            Slot::Holds(_) => {}
            _ if self.is_result(index) => self.use_result(),
            Slot::Empty => self.slots[index] = less(self.slots[index], all),
            Slot::Unknown => self.slots[index] = Slot::Unknown,
        }
    }

    fn use_result(&mut self) {
        match (self.slots[RESULT], self.cursor) {
            (Slot::Empty, _) => {}
            (Slot::Holds(_), Slot::Empty) => _ = self.craft(),
            _ => self.blur(self.grid(), Slot::Unknown),
        }
    }

    fn spread(&mut self, crossed: Vec<usize>, evenly: bool) {
        let Slot::Holds(held) = self.cursor else { return self.lose(&crossed) };
        let mut targets = Vec::new();
        for &index in &crossed {
            let there = self.slots[index];
            match self.capacity(index, held, there.count() + held.count) {
                _ if matches!(there, Slot::Holds(other) if !other.is_like(held)) => {}
                Some(0) => {}
                Some(capacity) if there != Slot::Unknown => targets.push((index, capacity)),
                _ => return self.lose(&crossed),
            }
        }
        targets.truncate(held.count as usize);
        let (shares, mut left) = (targets.len() as u32, held.count);
        for (index, capacity) in targets {
            let before = self.slots[index].count();
            let moved =
                capacity.saturating_sub(before).min(if evenly { held.count / shares } else { 1 });
            self.slots[index] = held.with(before + moved);
            left -= moved;
        }
        self.cursor = held.with(left);
    }

    /// A double click takes from part stacks first.
    fn gather(&mut self, index: usize, backwards: bool) {
        if self.cursor == Slot::Empty || self.slots[index].count() > 0 {
            return;
        }
        let mut order = ordered(0..self.slots.len(), backwards);
        order.retain(|index| !self.is_result(*index));
        let held = self.cursor.stack();
        order.retain(|index| match (self.slots[*index], held) {
            (Slot::Holds(there), Some(held)) => there.is_like(held),
            (there, _) => there != Slot::Empty,
        });
        let is_sure = |at: &usize| self.slots[*at] != Slot::Unknown && !self.is_station(*at);
        let size = held.and_then(|held| self.stack_size(held));
        let (Some(mut held), Some(size), true) = (held, size, order.iter().all(is_sure)) else {
            if !order.is_empty() {
                self.lose(&order);
            }
            return;
        };
        sort_by_key(&mut order, |index| self.slots[*index].count() == size);
        for index in order {
            let there = self.slots[index].count();
            let taken = there.min(size.saturating_sub(held.count));
            (self.slots[index], held.count) = (held.with(there - taken), held.count + taken);
        }
        self.cursor = Slot::Holds(held);
    }
}

/// Without all of it, or without one.
fn less(slot: Slot, all: bool) -> Slot {
    match slot {
        _ if all => Slot::Empty,
        Slot::Holds(stack) => stack.with(stack.count - 1),
        other => other,
    }
}

fn ordered(range: Range<usize>, backwards: bool) -> Vec<usize> {
    if backwards { range.rev().collect() } else { range.collect() }
}
