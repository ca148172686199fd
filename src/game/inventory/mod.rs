//! A mirror of the client's inventory.

mod event;
mod window;

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

pub use event::{Click, InventoryEvent, Slot, WindowKind};
use window::{Place, Window};

use crate::gamedata::{GameData, ItemId};

// The slots of window 0. Slot 0 shows what the grid would make, which the player does not have.
const GRID: Range<usize> = 1..5;
/// Storage and the hotbar, which other windows show too.
const SHARED: Range<usize> = 9..45;
const HOTBAR: Range<usize> = 36..45;
const OFFHAND: usize = 45;
const OWN_SLOTS: usize = 46;

/// How many windows back a packet that was already on its way is recognised as late.
const RECENT_WINDOWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stack {
    pub item: ItemId,
    pub count: u32,
}

/// All that the player carries: every slot of theirs, the cursor and the crafting grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bag {
    pub counts: BTreeMap<ItemId, u32>,
    /// Every slot is known, so what is not counted is not there.
    pub is_complete: bool,
}

#[derive(Debug)]
pub struct Inventory {
    own: [Slot; OWN_SLOTS],
    /// Each window has a cursor. This is window 0's.
    cursor: Slot,
    selected: Option<usize>,
    open: Option<Window>,
    recent_windows: VecDeque<i32>,
}

impl Inventory {
    /// Every slot is unknown.
    pub fn new(_data: GameData) -> Self {
        Self::filled_with(Slot::Unknown)
    }

    /// Join Game, or the end of play.
    pub fn leave(&mut self) {
        *self = Self::filled_with(Slot::Unknown);
    }

    /// A Respawn packet, for a death or a change of dimension. The client starts again with
    /// nothing, and the server then sends what was kept.
    pub fn respawn(&mut self) {
        *self = Self::filled_with(Slot::Empty);
    }

    pub fn apply(&mut self, event: &InventoryEvent) {
        match *event {
            InventoryEvent::Opened { window, kind } => self.open(window, kind),
            InventoryEvent::Closed { window } => self.close(window),
            InventoryEvent::Contents { window, ref slots, cursor } => {
                if let Some(open) = self.window(window) {
                    open.measure(slots.len());
                }
                slots.iter().enumerate().for_each(|(index, slot)| self.set(window, index, *slot));
                self.set_cursor(window, cursor);
            }
            InventoryEvent::WindowSlot { window, index, slot } => {
                if window != 0 || self.open.is_none() || index >= HOTBAR.start {
                    self.set(window, index, slot);
                }
            }
            InventoryEvent::OwnSlot { index, slot } => self.set(0, index, slot),
            InventoryEvent::Cursor(slot) => {
                *self.open.as_mut().map_or(&mut self.cursor, |open| &mut open.cursor) = slot;
            }
            InventoryEvent::Clicked(ref click) => self.click(click),
            InventoryEvent::Selected(place) => self.selected = place.filter(|p| *p < HOTBAR.len()),
            InventoryEvent::Dropped { whole_stack } => self.drop_held(whole_stack),
            InventoryEvent::Lost => {
                self.forget(0);
                if let Some(open) = &self.open {
                    self.forget(open.id);
                }
            }
        }
    }

    pub fn bag(&self) -> Bag {
        let mut bag = Bag { counts: BTreeMap::new(), is_complete: true };
        let in_window = self.open.iter().flat_map(Window::carried);
        for slot in self.own[GRID.start..].iter().chain([&self.cursor]).chain(in_window) {
            match slot {
                Slot::Unknown => bag.is_complete = false,
                Slot::Empty => {}
                Slot::Holds(stack) => {
                    let count = bag.counts.entry(stack.item).or_default();
                    *count = count.saturating_add(stack.count);
                }
            }
        }
        bag
    }

    /// The stack in the main hand, if that is known.
    pub fn held(&self) -> Option<Option<Stack>> {
        match self.own[HOTBAR.start + self.selected?] {
            Slot::Unknown => None,
            Slot::Empty => Some(None),
            Slot::Holds(stack) => Some(Some(stack)),
        }
    }

    /// The slots of window 0, and the cursor that the player sees.
    #[cfg(test)]
    pub fn slots(&self) -> (&[Slot], Slot) {
        (&self.own, self.open.as_ref().map_or(self.cursor, |open| open.cursor))
    }

    fn filled_with(slot: Slot) -> Self {
        let (own, recent_windows) = ([slot; OWN_SLOTS], VecDeque::new());
        Self { own, cursor: slot, selected: Some(0), open: None, recent_windows }
    }

    fn window(&mut self, id: i32) -> Option<&mut Window> {
        self.open.as_mut().filter(|open| open.id == id && id != 0)
    }

    fn open(&mut self, id: i32, kind: WindowKind) {
        self.open = Some(Window::new(id, kind));
        self.recent_windows.retain(|recent| *recent != id);
        self.recent_windows.truncate(RECENT_WINDOWS - 1);
        self.recent_windows.push_front(id);
    }

    fn close(&mut self, id: Option<i32>) {
        match &self.open {
            Some(open) if id.is_none_or(|id| id == open.id) => self.open = None,
            // The server opened another window while this packet was on its way.
            Some(_) if id != Some(0) => {}
            // The server hands these back before it says that they are empty, so waiting for
            // that would count them twice.
            _ => {
                self.cursor = Slot::Empty;
                if id.is_none_or(|id| id == 0) {
                    self.own[GRID].fill(Slot::Empty);
                }
            }
        }
    }

    fn place(&self, window: i32, index: usize) -> Place {
        match &self.open {
            _ if window == 0 && index < OWN_SLOTS => Place::Own(index),
            _ if window == 0 => Place::Elsewhere,
            Some(open) if open.id == window => open.place(index),
            _ if self.recent_windows.contains(&window) => Place::Elsewhere,
            // Mod loaders open windows with packets of their own.
            _ => Place::Unknown,
        }
    }

    fn get(&self, window: i32, index: usize) -> Slot {
        match (self.place(window, index), &self.open) {
            (Place::Own(index), _) => self.own[index],
            (Place::Container(index), Some(open)) => open.slots[index],
            _ => Slot::Unknown,
        }
    }

    fn set(&mut self, window: i32, index: usize, slot: Slot) {
        match (self.place(window, index), &mut self.open) {
            (Place::Own(index), _) => self.own[index] = slot,
            (Place::Container(index), Some(open)) => open.slots[index] = slot,
            (Place::Unknown, _) => self.own[GRID.end..].fill(Slot::Unknown),
            _ => {}
        }
    }

    fn set_cursor(&mut self, window: i32, slot: Slot) {
        match self.window(window) {
            Some(open) => open.cursor = slot,
            None if window == 0 => self.cursor = slot,
            None => {}
        }
    }

    /// Makes unknown all that a window shows.
    fn forget(&mut self, window: i32) {
        let len = self.window(window).map_or(OWN_SLOTS, |open| open.slots.len() + SHARED.len());
        (0..len).for_each(|index| self.set(window, index, Slot::Unknown));
        self.set_cursor(window, Slot::Unknown);
    }

    fn click(&mut self, click: &Click) {
        if let Some(index) = click.offhand_swap.filter(|_| self.window(click.window).is_some()) {
            self.swap_offhand(click, index);
        }
        if click.is_partial {
            self.forget(click.window);
        }
        for (index, slot) in &click.changes {
            self.set(click.window, *index, *slot);
        }
        self.set_cursor(click.window, click.cursor);
    }

    /// A click lists only the slots of its window, and no container has the offhand among them.
    fn swap_offhand(&mut self, click: &Click, index: usize) {
        let after = click.changes.iter().find(|change| change.0 == index).map(|change| change.1);
        self.own[OFFHAND] = match after {
            None if !click.is_partial => return,
            Some(after) if after == self.own[OFFHAND] => self.get(click.window, index),
            // The slot may have taken only part of the stack.
            _ => Slot::Unknown,
        };
    }

    fn drop_held(&mut self, whole_stack: bool) {
        let Some(selected) = self.selected else { return self.own[HOTBAR].fill(Slot::Unknown) };
        match &mut self.own[HOTBAR.start + selected] {
            Slot::Holds(stack) if !whole_stack && stack.count > 1 => stack.count -= 1,
            Slot::Unknown if !whole_stack => {}
            slot => *slot = Slot::Empty,
        }
    }
}
