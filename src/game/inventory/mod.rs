//! A mirror of the client's inventory.

mod details;
mod event;
mod hashed;
mod press;
mod screen;
mod window;

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::ops::Range;
use std::sync::LazyLock;

pub use details::{Container, DetailedStack, Details, DetailsId, Enchantments};
pub use event::{Click, Gesture, InventoryEvent, Offer, Press, Slot, WindowKind};
use screen::Screen;
use window::{Place, Window};

use crate::gamedata::{ItemId, Items};

// The slots of window 0. Slot 0 shows what the grid would make, which the player does not have.
const GRID: Range<usize> = 1..5;
const ARMOUR: Range<usize> = 5..9;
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
    /// Before 1.17, a hash of its wear and NBT, which decide what it stacks with. Zero for neither.
    pub nbt_hash: u32,
    pub details: DetailsId,
}

impl Stack {
    pub fn new(item: ItemId, count: u32) -> Self {
        Self { item, count, nbt_hash: 0, details: DetailsId::PLAIN }
    }

    fn is_like(self, other: Self) -> bool {
        (self.item, self.nbt_hash) == (other.item, other.nbt_hash)
    }

    fn with(self, count: u32) -> Slot {
        if count == 0 { Slot::Empty } else { Slot::Holds(Self { count, ..self }) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Equipment {
    MainHand,
    OffHand,
    Head,
    Chest,
    Legs,
    Feet,
}

impl Equipment {
    pub const ARMOUR: [Self; 4] = [Self::Head, Self::Chest, Self::Legs, Self::Feet];
}

/// What the outcome of a click depends on, besides the slots.
#[derive(Clone, Copy)]
pub struct Rules {
    pub items: &'static Items,
    pub is_creative: bool,
}

/// All that the player carries: every slot of theirs, the cursor and the crafting grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bag {
    pub counts: BTreeMap<ItemId, u32>,
    /// Every slot is known, so what is not counted is not there.
    pub is_complete: bool,
    /// What is known to be inside the boxes and bundles among `counts`, and is not counted there.
    pub contained: BTreeMap<Container, BTreeMap<ItemId, u32>>,
}

#[derive(Debug)]
pub struct Inventory {
    own: [Slot; OWN_SLOTS],
    /// The same slots, without what has happened to them in other windows.
    last_shown: [Slot; OWN_SLOTS],
    /// The slots that a drag in progress has crossed.
    drag: Option<Vec<usize>>,
    /// Each window has a cursor. This is window 0's.
    cursor: Slot,
    selected: Option<usize>,
    open: Option<Window>,
    recent_windows: VecDeque<i32>,
    /// Those of the stacks in the slots above, and no others.
    details: HashMap<DetailsId, Details>,
}

impl Inventory {
    /// Every slot is unknown.
    pub fn new() -> Self {
        let (own, recent_windows) = ([Slot::Unknown; OWN_SLOTS], VecDeque::new());
        Self {
            own,
            last_shown: own,
            drag: None,
            cursor: Slot::Unknown,
            selected: Some(0),
            open: None,
            recent_windows,
            details: HashMap::new(),
        }
    }

    /// For Join Game and Respawn. The client shows nothing until the server sends what was kept,
    /// but a player who has only changed dimension must not be taken to have lost it all.
    pub fn reset(&mut self) {
        *self = Self::new();
    }

    pub fn apply(&mut self, event: &InventoryEvent, rules: Rules) {
        match *event {
            InventoryEvent::WithDetails(ref event, ref details) => {
                self.details.extend(details.iter().map(|it| (it.id(), it.numbered(rules.items))));
                self.apply(event, rules);
                self.drop_unused_details();
            }
            InventoryEvent::Opened { window, kind, .. } => self.open(window, kind),
            InventoryEvent::LidOpened(_)
            | InventoryEvent::UsedEntity(_)
            | InventoryEvent::Offers { .. } => {}
            InventoryEvent::Closed { window, is_followed_up } => {
                self.close(window);
                if is_followed_up && self.open.is_none() {
                    self.restore_last_shown();
                }
            }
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
            InventoryEvent::Clicked(ref click) if click.is_hashed => {
                let click = self.unhashed(click, rules.items);
                self.click(&click);
                self.drop_unused_details();
            }
            InventoryEvent::Clicked(ref click) => self.click(click),
            InventoryEvent::Pressed(ref press) => self.press(press, rules),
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

    pub fn bag(&self, items: &Items) -> Bag {
        let is_complete = !self.carried_slots().any(|slot| *slot == Slot::Unknown);
        let mut bag = Bag { is_complete, ..Bag::default() };
        let add = |counts: &mut BTreeMap<ItemId, u32>, item, count| {
            let total = counts.entry(item).or_default();
            *total = total.saturating_add(count);
        };
        for DetailedStack { stack, details } in self.carried() {
            add(&mut bag.counts, stack.item, stack.count);
            if let Some(details) = details.filter(|details| !details.contents.is_empty())
                && let Some(container) = items.get(stack.item).and_then(Container::of)
            {
                let counts = bag.contained.entry(container).or_default();
                details.contents.iter().for_each(|(item, count)| add(counts, item, count));
            }
        }
        bag
    }

    /// The known stacks among those that `bag` counts.
    pub fn carried(&self) -> impl Iterator<Item = DetailedStack<'_>> {
        self.carried_slots().filter_map(|slot| Some(self.detailed(slot.stack()?)))
    }

    /// The slots of a container's window, without the player's own. `None` unless it is open.
    pub fn container(&self, window: i32) -> Option<&[Slot]> {
        let is_container = |kind| matches!(kind, WindowKind::Container(_) | WindowKind::ShulkerBox);
        let open = self.open.as_ref().filter(|open| open.id == window && is_container(open.kind));
        open.map(|open| &*open.slots)
    }

    /// What the player holds or wears there, if that is known.
    pub fn equipped(&self, equipment: Equipment) -> Option<Option<DetailedStack<'_>>> {
        let index = match equipment {
            Equipment::MainHand => HOTBAR.start + self.selected?,
            Equipment::OffHand => OFFHAND,
            Equipment::Head => ARMOUR.start,
            Equipment::Chest => ARMOUR.start + 1,
            Equipment::Legs => ARMOUR.start + 2,
            Equipment::Feet => ARMOUR.start + 3,
        };
        let slot = self.own[index];
        (slot != Slot::Unknown).then(|| slot.stack().map(|stack| self.detailed(stack)))
    }

    /// The points of protection from falls of the armour that is known to be worn.
    pub fn fall_protection(&self) -> u32 {
        let worn = self.own[ARMOUR].iter().filter_map(|slot| self.details(slot.stack()?.details));
        let points = |Details { enchantments, .. }: &Details| {
            let level = |name| enchantments.level(name).min(255);
            level("protection") + 3 * level("feather_falling")
        };
        worn.map(points).sum()
    }

    /// The stack in the main hand, if that is known.
    pub fn held(&self) -> Option<Option<Stack>> {
        Some(self.equipped(Equipment::MainHand)?.map(|held| held.stack))
    }

    pub fn detailed(&self, stack: Stack) -> DetailedStack<'_> {
        DetailedStack { stack, details: self.details(stack.details) }
    }

    #[cfg(test)]
    pub fn details_kept(&self) -> usize {
        self.details.len()
    }

    /// The slots of window 0, and the cursor that the player sees.
    #[cfg(test)]
    pub fn slots(&self) -> (&[Slot], Slot) {
        (&self.own, self.open.as_ref().map_or(self.cursor, |open| open.cursor))
    }

    fn carried_slots(&self) -> impl Iterator<Item = &Slot> {
        let in_window = self.open.iter().flat_map(Window::carried);
        self.own[GRID.start..].iter().chain([&self.cursor]).chain(in_window)
    }

    fn details(&self, id: DetailsId) -> Option<&Details> {
        static PLAIN: LazyLock<Details> = LazyLock::new(Details::default);
        if id == DetailsId::PLAIN { Some(&PLAIN) } else { self.details.get(&id) }
    }

    fn drop_unused_details(&mut self) {
        let in_window = self.open.iter().flat_map(|open| open.slots.iter().chain([&open.cursor]));
        let slots = self.own.iter().chain(&self.last_shown).chain([&self.cursor]).chain(in_window);
        let used: HashSet<_> = slots.filter_map(|slot| Some(slot.stack()?.details)).collect();
        self.details.retain(|id, _| used.contains(id));
    }

    fn window(&mut self, id: i32) -> Option<&mut Window> {
        self.open.as_mut().filter(|open| open.id == id && id != 0)
    }

    fn open(&mut self, id: i32, kind: WindowKind) {
        (self.open, self.drag) = (Some(Window::new(id, kind)), None);
        self.recent_windows.retain(|recent| *recent != id);
        self.recent_windows.truncate(RECENT_WINDOWS - 1);
        self.recent_windows.push_front(id);
    }

    fn close(&mut self, id: Option<i32>) {
        self.drag = None;
        match &self.open {
            Some(open) if id.is_none_or(|id| id == open.id) => self.open = None,
            // The server opened another window while this packet was on its way.
            Some(_) if id != Some(0) => {}
            // The server moves the cursor and the grid into the inventory before it empties them, so
            // they are emptied here, or their items would count twice.
            _ => {
                self.cursor = Slot::Empty;
                if id.is_none_or(|id| id == 0) {
                    self.own[GRID].fill(Slot::Empty);
                }
            }
        }
    }

    /// Gives each slot that another window left unknown its old content. The server corrects those
    /// that differ.
    fn restore_last_shown(&mut self) {
        for (slot, shown) in self.own.iter_mut().zip(self.last_shown).skip(GRID.end) {
            if *slot == Slot::Unknown {
                *slot = shown;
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
            (Place::Own(index), _) if window == 0 => {
                (self.own[index], self.last_shown[index]) = (slot, slot);
            }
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

    fn press(&mut self, &Press { window, gesture, is_1_8 }: &Press, rules: Rules) {
        let (kind, shared, cursor) = match self.window(window) {
            None if window == 0 => (None, SHARED, self.cursor),
            Some(open) if matches!(open.place(0), Place::Container(_)) => {
                (Some(open.kind), open.slots.len()..open.slots.len() + SHARED.len(), open.cursor)
            }
            _ => return self.forget(window),
        };
        // 1.8 has no offhand.
        let len = shared.end + usize::from(window == 0 && !is_1_8);
        let before: Vec<Slot> = (0..len).map(|index| self.get(window, index)).collect();
        let (slots, offhand, drag) = (before.clone(), self.own[OFFHAND], self.drag.take());
        let mut screen = Screen { slots, cursor, kind, shared, offhand, drag, rules, is_1_8 };
        screen.perform(gesture);
        (self.own[OFFHAND], self.drag) = (screen.offhand, screen.drag);
        for (index, slot) in screen.slots.into_iter().enumerate() {
            if slot != before[index] {
                self.set(window, index, slot);
            }
        }
        self.set_cursor(window, screen.cursor);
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
