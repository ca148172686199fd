//! A mirror of the client's inventory.

use std::collections::BTreeMap;

use crate::gamedata::{GameData, ItemId};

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

#[derive(Clone, Debug, PartialEq)]
pub enum InventoryEvent {}

impl InventoryEvent {
    /// Whether the server is sending all of the player's own window.
    pub fn is_full_refresh(&self) -> bool {
        todo!()
    }
}

#[derive(Debug)]
pub struct Inventory;

impl Inventory {
    /// Every slot is unknown.
    pub fn new(_data: GameData) -> Self {
        Self
    }

    /// Join Game, or the end of play.
    pub fn leave(&mut self) {}

    /// A Respawn packet, for a death or a change of dimension.
    pub fn respawn(&mut self) {}

    pub fn apply(&mut self, _event: &InventoryEvent) {}

    pub fn bag(&self) -> Bag {
        Bag::default()
    }

    /// The stack in the main hand, if that is known.
    pub fn held(&self) -> Option<Option<Stack>> {
        None
    }
}
