//! The game's window types and its two ways of numbering the player's slots.

use crate::game::inventory::WindowKind::{
    self, Container, CraftingTable, Lectern, Modded, Mount, ShulkerBox, Station,
};
use crate::protocol::release::since;

const CRAFTER: usize = 7;
const SMITHING: usize = 21;

/// In the order of the game's menu registry, which minecraft-data does not list.
const KINDS: [WindowKind; 25] = [
    Container(9), // generic_9x1
    Container(18),
    Container(27),
    Container(36),
    Container(45),
    Container(54),
    Container(9), // generic_3x3
    Station(9),   // crafter_3x3
    Station(3),   // anvil
    Station(1),   // beacon
    Station(3),   // blast_furnace
    Station(5),   // brewing_stand
    CraftingTable,
    Station(2),   // enchantment
    Station(3),   // furnace
    Station(3),   // grindstone
    Container(5), // hopper
    Lectern,
    Station(4), // loom
    Station(3), // merchant
    ShulkerBox,
    Station(4), // smithing
    Station(3), // smoker
    Station(3), // cartography_table
    Station(2), // stonecutter
];

/// From 1.14.
pub fn kind(id: usize, protocol: i32) -> WindowKind {
    let id = id + usize::from(protocol < since::V1_20_3 && id >= CRAFTER);
    let id = match protocol {
        ..since::V1_16 if id >= SMITHING => id + 1,
        since::V1_16..since::V1_20 if id == SMITHING => return Station(3),
        // It has the smithing table both without and with templates.
        since::V1_19_4 if id > SMITHING => id - 1,
        _ => id,
    };
    KINDS.get(id).copied().unwrap_or(Modded)
}

/// Before 1.14. A window that stores nothing is announced with no slots.
pub fn named_kind(name: &str, slots: usize) -> WindowKind {
    match name.strip_prefix("minecraft:").unwrap_or(name) {
        "chest" | "container" => Container(slots - slots % 9),
        "dispenser" | "dropper" => Container(9),
        "hopper" => Container(5),
        "crafting_table" => CraftingTable,
        "anvil" | "furnace" | "villager" => Station(3),
        "enchanting_table" => Station(2),
        "beacon" => Station(1),
        "brewing_stand" => Station(slots),
        "shulker_box" => ShulkerBox,
        "EntityHorse" => Mount,
        _ => Modded,
    }
}

/// From the numbering that starts at the hotbar and has the armour feet first, to window 0's.
pub fn own_index(index: usize) -> Option<usize> {
    match index {
        0..=8 => Some(index + 36),
        9..=35 => Some(index),
        36..=39 => Some(44 - index),
        40 => Some(45),
        // Body armour and a saddle, which no window shows.
        _ => None,
    }
}
