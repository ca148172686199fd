//! Which items a list should name first.

use std::collections::HashSet;

use tiny_sort::stable::sort_by_key;

use crate::gamedata::{Item, ItemId, Items};

/// What most players need early and often, besides tools, armour and food.
const STAPLES: [&str; 13] = [
    "crafting_table",
    "furnace",
    "chest",
    "torch",
    "stick",
    "planks",
    "bucket",
    "arrow",
    "ladder",
    "campfire",
    "barrel",
    "anvil",
    "enchanting_table",
];
/// Useful things that come in each wood or colour.
const VARIETIES: [&str; 10] = [
    "bed",
    "chest_boat",
    "boat",
    "planks",
    "wool",
    "shulker_box",
    "bundle",
    "harness",
    "shelf",
    "concrete_powder",
];
/// Shapes that each wood, stone and colour has one of, and that would fill any list.
const DECORATIONS: [&str; 15] = [
    "slab",
    "stairs",
    "button",
    "pressure_plate",
    "fence",
    "fence_gate",
    "wall",
    "sign",
    "trapdoor",
    "door",
    "carpet",
    "banner",
    "wood",
    "pane",
    "dye",
];

/// Most useful first.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
enum Usefulness {
    Staple,
    /// Tools, weapons, armour, beds and food.
    Gear,
    /// One for each wood.
    Boat,
    Other,
    Decoration,
}

fn usefulness(item: &Item) -> Usefulness {
    let is_kind = |kind: &&str| is_kind(item.name, kind);
    if ["boat", "raft"].iter().any(is_kind) {
        Usefulness::Boat
    } else if STAPLES.iter().any(is_kind) {
        Usefulness::Staple
    } else if item.stack_size == Some(1) || item.food_points > 0 {
        Usefulness::Gear
    } else if DECORATIONS.iter().any(is_kind) {
        Usefulness::Decoration
    } else {
        Usefulness::Other
    }
}

/// The most useful first, and one of each kind before a second: one bed, one boat, one slab.
pub fn sort(items: &Items, ids: &mut [ItemId]) {
    sort_by_key(ids, |id| (items.get(*id).map_or(Usefulness::Other, usefulness), *id));
    let mut seen = HashSet::new();
    let (first, repeats): (Vec<_>, Vec<_>) = ids.iter().partition(|id| {
        let name = items.get(**id).map_or("", |item| item.name);
        let mut kinds = VARIETIES.iter().chain(&DECORATIONS);
        kinds.find(|kind| is_kind(name, kind)).is_none_or(|kind| seen.insert(*kind))
    });
    ids.copy_from_slice(&[first, repeats].concat());
}

/// Whether the name is the kind's, or ends in it: `red_bed` is a `bed`.
pub fn is_kind(name: &str, kind: &str) -> bool {
    name.strip_suffix(kind).is_some_and(|rest| rest.is_empty() || rest.ends_with(['_', ':']))
}
