use super::{Details, Stack};
use crate::game::BlockPos;

/// What is known about one slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Unknown,
    Empty,
    Holds(Stack),
}

impl Slot {
    pub fn stack(self) -> Option<Stack> {
        if let Self::Holds(stack) = self { Some(stack) } else { None }
    }

    /// How many it is known to hold.
    pub(super) fn count(self) -> u32 {
        self.stack().map_or(0, |stack| stack.count)
    }

    pub(super) fn is_like(self, other: Stack) -> bool {
        self.stack().is_some_and(|stack| stack.is_like(other))
    }
}

impl From<Option<Stack>> for Slot {
    fn from(stack: Option<Stack>) -> Self {
        stack.map_or(Self::Empty, Self::Holds)
    }
}

/// Where a window has the player's 27 storage and 9 hotbar slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowKind {
    /// After this many slots of its own, which take anything.
    Container(usize),
    /// After 27 slots that take anything but another box.
    ShulkerBox,
    /// After this many slots that have rules of their own.
    Station(usize),
    /// After the result and a grid whose items are still the player's.
    CraftingTable,
    /// At the end. Only its contents tell how long it is.
    Mount,
    /// It has none of them.
    Lectern,
    /// Their place is unknown.
    Modded,
}

/// Slots are numbered as in their window, and window 0 is the player's own.
#[derive(Clone, Debug, PartialEq)]
pub enum InventoryEvent {
    /// Another event, with what the `DetailsId`s of its stacks stand for.
    WithDetails(Box<Self>, Vec<Details>),
    Opened {
        window: i32,
        kind: WindowKind,
        /// The title's translation key. A title that someone wrote has none, and is never kept.
        title: Option<Box<str>>,
    },
    /// A lid rose at or beside the block that the player last used.
    LidOpened(BlockPos),
    /// The player used the entity with this id.
    UsedEntity(i32),
    /// What the merchant of an open window trades.
    Offers {
        window: i32,
        offers: Vec<Offer>,
    },
    /// The server closes whichever window is open. The client names the one that it closed.
    Closed {
        window: Option<i32>,
        /// The server will now send each slot that differs from what window 0 last showed.
        is_followed_up: bool,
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
    Pressed(Press),
    /// A place in the hotbar, from 0 to 8.
    Selected(Option<usize>),
    Dropped {
        whole_stack: bool,
    },
    /// Any slot may have changed.
    Lost,
}

/// One of a merchant's trades.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// As the client shows it, after demand and discounts.
    pub price: Vec<Stack>,
    pub result: Stack,
    pub is_sold_out: bool,
}

/// A click with the slots that it changed, from 1.17.
#[derive(Clone, Debug, PartialEq)]
pub struct Click {
    pub window: i32,
    /// The slot under the pointer.
    pub index: Option<usize>,
    pub changes: Vec<(usize, Slot)>,
    /// There are further changes, which could not be read.
    pub is_partial: bool,
    /// The stacks came with hashes in place of components, as they do from 1.21.5.
    pub is_hashed: bool,
    pub cursor: Slot,
    /// The slot under the pointer, if the click was the key that swaps it with the offhand.
    pub offhand_swap: Option<usize>,
}

/// A click before 1.17, whose outcome has to be worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub window: i32,
    pub gesture: Gesture,
    /// Number keys and shift clicks worked a little differently then.
    pub is_1_8: bool,
}

/// `all` is the left button, or the whole stack. `seen` is what the client found in the slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pick {
        index: usize,
        all: bool,
        seen: Option<Stack>,
    },
    /// A click outside the window.
    Release {
        all: bool,
    },
    /// Here `seen` may be left out.
    Shift {
        index: usize,
        seen: Option<Stack>,
    },
    /// With a place in the hotbar, or else the offhand.
    Swap {
        index: usize,
        place: Option<usize>,
    },
    Copy {
        index: usize,
    },
    Throw {
        index: usize,
        all: bool,
    },
    DragStart,
    DragOver {
        index: usize,
    },
    /// Shares the cursor's stack out, or leaves one in each slot.
    DragEnd {
        evenly: bool,
    },
    DragCopies,
    Gather {
        index: usize,
        backwards: bool,
    },
}

impl Gesture {
    /// The slot under the pointer.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Pick { index, .. }
            | Self::Shift { index, .. }
            | Self::Swap { index, .. }
            | Self::Copy { index }
            | Self::Throw { index, .. }
            | Self::DragOver { index }
            | Self::Gather { index, .. } => Some(index),
            Self::Release { .. } | Self::DragStart | Self::DragEnd { .. } | Self::DragCopies => {
                None
            }
        }
    }
}

impl InventoryEvent {
    /// The event inside any `WithDetails`, and those details.
    pub fn parts(&self) -> (&Self, &[Details]) {
        match self {
            Self::WithDetails(event, details) => (event, details),
            _ => (self, &[]),
        }
    }

    /// Whether the server is sending all of the player's own window.
    pub fn is_full_refresh(&self) -> bool {
        matches!(self.parts().0, Self::Contents { window: 0, .. })
    }
}
