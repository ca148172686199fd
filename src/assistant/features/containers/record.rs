//! A container as it is stored.

use serde::{Deserialize, Serialize};

use super::contents::Contents;
use crate::assistant::names;
use crate::assistant::prelude::*;
use crate::assistant::record_cache::Cached;
use crate::assistant::sighting::Sighting;
use crate::game::BlockPos;
use crate::profile::Record;

#[derive(Clone, Deserialize, Serialize)]
pub struct Container {
    pub id: i64,
    /// Its registry name.
    pub block: String,
    #[serde(flatten)]
    pub seen: Sighting,
    pub(super) extent: Extent,
    /// `Contents`, as JSON. It stays text until it is searched, which takes less memory.
    pub(super) contents: String,
}

/// The blocks that a container fills, from that of its sighting.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(from = "u8", into = "u8")]
pub enum Extent {
    /// An ender chest that has been broken.
    Nowhere,
    Single,
    DoubleEast,
    DoubleSouth,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Chest,
    Barrel,
    ShulkerBox,
    EnderChest,
}

impl Record for Container {
    const TABLE: &'static str = "containers";
}

impl Cached for Container {
    const MAX_RECORDS: usize = 4000;
    const MAX_BYTES: usize = 8 << 20;

    fn is_on(view: &View) -> bool {
        view.perceives() && view.config.panda.features.chests && view.may_use()
    }

    fn id(&self) -> i64 {
        self.id
    }

    fn seen_at(&self) -> Time {
        self.seen.time()
    }

    fn bytes(&self) -> usize {
        self.contents.len()
    }
}

impl Container {
    pub fn contents(&self) -> Contents {
        serde_json::from_str(&self.contents).unwrap_or_default()
    }

    /// False if no registry name in its contents has this part. It is far quicker than `contents`.
    pub fn may_hold(&self, part: &str) -> bool {
        self.contents.contains(part)
    }

    pub fn blocks(&self) -> impl Iterator<Item = BlockPos> + use<> {
        let at = self.seen.block();
        let other = match self.extent {
            Extent::DoubleEast => Some(BlockPos { x: at.x.saturating_add(1), ..at }),
            Extent::DoubleSouth => Some(BlockPos { z: at.z.saturating_add(1), ..at }),
            Extent::Nowhere | Extent::Single => None,
        };
        self.has_place().then_some(at).into_iter().chain(other)
    }

    pub fn has_place(&self) -> bool {
        self.extent != Extent::Nowhere
    }

    pub fn is_partial(&self) -> bool {
        self.may_hold("\"is_partial\":true")
    }

    /// A server's ender chests all show the same items, so there is one record for each seed, at the
    /// last that was opened.
    pub fn is_ender_chest(&self) -> bool {
        Kind::of_block(&self.block) == Some(Kind::EnderChest)
    }

    pub fn name(&self, view: &View) -> Line {
        names::block(view.player.registries, view.player.items, &self.block)
    }

    /// Such as "the Chest 12 blocks north, at 1, 64, 2", and the same as data.
    pub fn describe(&self, view: &View) -> (Line, Value) {
        let (way, mut data) = self.seen.way(view);
        let line = match (self.is_ender_chest(), self.has_place()) {
            (false, _) => Line::new("container-at").with("way", way),
            (true, true) => Line::new("container-ender-at").with("way", way),
            (true, false) => {
                data = json!({ "minutes_ago": data["minutes_ago"] });
                Line::new("container-ender")
            }
        };
        data["container"] = self.block.as_str().into();
        (line.with("container", self.name(view)), data)
    }
}

impl From<u8> for Extent {
    fn from(number: u8) -> Self {
        let all = [Self::Nowhere, Self::Single, Self::DoubleEast, Self::DoubleSouth];
        all.get(usize::from(number)).copied().unwrap_or(Self::Single)
    }
}

impl From<Extent> for u8 {
    fn from(extent: Extent) -> Self {
        extent as u8
    }
}

impl Kind {
    pub fn of_block(name: &str) -> Option<Self> {
        match name {
            "chest" | "trapped_chest" => Some(Self::Chest),
            "barrel" => Some(Self::Barrel),
            "ender_chest" => Some(Self::EnderChest),
            _ if name.ends_with("copper_chest") => Some(Self::Chest),
            _ => name.ends_with("shulker_box").then_some(Self::ShulkerBox),
        }
    }

    /// By the key of the title that the game gives its window.
    pub fn of_title(key: &str) -> Option<Self> {
        match key {
            "container.chest" | "container.chestDouble" => Some(Self::Chest),
            "container.barrel" => Some(Self::Barrel),
            "container.shulkerBox" => Some(Self::ShulkerBox),
            "container.enderchest" => Some(Self::EnderChest),
            _ => None,
        }
    }

    /// The name of its plainest block.
    pub fn block(self) -> &'static str {
        match self {
            Self::Chest => "chest",
            Self::Barrel => "barrel",
            Self::ShulkerBox => "shulker_box",
            Self::EnderChest => "ender_chest",
        }
    }
}
