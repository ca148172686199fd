use super::Stack;

/// What is known about one slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Unknown,
    Empty,
    Holds(Stack),
}

impl From<Option<Stack>> for Slot {
    fn from(stack: Option<Stack>) -> Self {
        stack.map_or(Self::Empty, Self::Holds)
    }
}

/// Where a window has the player's 27 storage and 9 hotbar slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowKind {
    /// After this many slots of its own.
    Container(usize),
    /// After the result and a grid whose items are still the player's.
    CraftingTable,
    /// At the end. Only its contents tell how long it is.
    Mount,
    /// Nowhere.
    Lectern,
    /// Anywhere.
    Modded,
}

/// Slots are numbered as in their window, and window 0 is the player's own.
#[derive(Clone, Debug, PartialEq)]
pub enum InventoryEvent {
    Opened {
        window: i32,
        kind: WindowKind,
    },
    /// The server closes whichever window is open. The client names the one that it closed.
    Closed {
        window: Option<i32>,
    },
    Contents {
        window: i32,
        slots: Vec<Slot>,
        cursor: Slot,
    },
    /// The client takes this only for the window that is open, or for its own hotbar and offhand.
    WindowSlot {
        window: i32,
        index: usize,
        slot: Slot,
    },
    /// A slot of window 0, whichever window is open.
    OwnSlot {
        index: usize,
        slot: Slot,
    },
    Cursor(Slot),
    Clicked(Click),
    /// A place in the hotbar, from 0 to 8.
    Selected(Option<usize>),
    Dropped {
        whole_stack: bool,
    },
    /// Any slot may have changed.
    Lost,
}

/// The client's own account of what a click did.
#[derive(Clone, Debug, PartialEq)]
pub struct Click {
    pub window: i32,
    pub changes: Vec<(usize, Slot)>,
    /// There are further changes, which could not be read.
    pub is_partial: bool,
    pub cursor: Slot,
    /// The slot under the pointer, if the click was the key that swaps it with the offhand.
    pub offhand_swap: Option<usize>,
}

impl InventoryEvent {
    /// Whether the server is sending all of the player's own window.
    pub fn is_full_refresh(&self) -> bool {
        matches!(self, Self::Contents { window: 0, .. })
    }
}
