//! The recipes of one player's server, and a planner over them.

use std::collections::BTreeMap;

use crate::gamedata::{GameData, ItemId};

#[derive(Clone, Debug, PartialEq)]
pub enum RecipeEvent {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Station {
    /// The two by two grid in the inventory.
    Hand,
    Table,
    Furnace,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub station: Station,
    /// Totals over all repetitions of the recipe.
    pub takes: Vec<(ItemId, u32)>,
    pub makes: (ItemId, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    pub item: ItemId,
    pub count: u32,
    /// Other members of its tag would do as well.
    pub has_alternatives: bool,
    /// What a furnace turns into it, one for one.
    pub smelted_from: Option<ItemId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// In an order that works, once what is missing has been fetched. Empty if the goal is held.
    pub steps: Vec<Step>,
    pub missing: Vec<Missing>,
    pub leftovers: Vec<(ItemId, u32)>,
    /// The share of the materials that the player has, from 0 to 1. It is 1 only if none is missing.
    pub progress: f32,
}

#[derive(Debug)]
pub struct RecipeBook;

impl RecipeBook {
    /// The bundled vanilla recipes.
    pub fn new(_data: GameData) -> Self {
        Self
    }

    /// Back to the bundled recipes: Join Game, or the end of play.
    pub fn leave(&mut self) {}

    pub fn apply(&mut self, _event: &RecipeEvent) {}

    /// How to end up with `count` of `item`, counting those in `held`. `None` if nothing makes it.
    pub fn plan(&self, _item: ItemId, _count: u32, _held: &BTreeMap<ItemId, u32>) -> Option<Plan> {
        None
    }

    /// What one crafting step makes from `held`.
    pub fn craftable(&self, _held: &BTreeMap<ItemId, u32>) -> Vec<(ItemId, Station)> {
        Vec::new()
    }
}
