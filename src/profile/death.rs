//! The record of one death.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::WorldKey;
use crate::game::{BlockPos, Time};
use crate::text::Phrase;

/// How many deaths are kept for a player on each server.
pub const MAX_DEATHS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Death {
    pub world: WorldKey,
    pub at: Option<BlockPos>,
    /// It also tells the player's deaths apart, so no two have the same.
    pub time: Time,
    pub cause: Option<Phrase>,
    pub hazard: Option<ItemHazard>,
    pub carried: Option<Belongings>,
    /// Whether the player respawned with what they had carried.
    pub kept_items: Option<bool>,
    /// How long the player has been near enough since for dropped items to age. `None` for a death
    /// that was stored before this was counted.
    pub item_age: Option<Duration>,
}

/// What destroys the items that are dropped into it. The names are stored, so they never change.
#[derive(Clone, Copy, Debug, EnumString, IntoStaticStr, PartialEq)]
#[strum(serialize_all = "snake_case")]
pub enum ItemHazard {
    Void,
    Lava,
}

/// An item's name, since ids differ between releases, and a count. `None` is an unknown name.
pub type Amount = (Option<String>, u32);

/// What a player carried. The store keeps it in this JSON form.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Belongings {
    pub items: Vec<Amount>,
    /// Those of `items` that had Curse of Vanishing, which a death destroys and does not drop.
    pub cursed: Vec<Amount>,
    /// Every slot was known, so what is not listed was not there.
    pub is_complete: bool,
}

impl Belongings {
    /// The name of each kind of which a death drops any.
    pub fn dropped(&self) -> impl Iterator<Item = Option<&str>> {
        self.items.iter().filter(|all| !self.cursed.contains(all)).map(|(name, _)| name.as_deref())
    }
}

impl Death {
    /// Puts it in a list that is newest first, in place of any earlier record of the same death.
    pub fn add_to(&self, deaths: &mut Vec<Self>) {
        deaths.retain(|old| old.time != self.time);
        deaths.insert(deaths.partition_point(|old| old.time > self.time), self.clone());
        deaths.truncate(MAX_DEATHS);
    }
}
