//! The game's window types and its two ways of numbering the player's slots.

use crate::game::inventory::WindowKind::{self, Container, CraftingTable, Lectern, Modded};
use crate::protocol::release::since;

const CRAFTER: usize = 7;

/// In the order of the game's menu registry, which minecraft-data does not list.
const KINDS: [WindowKind; 25] = [
    Container(9), // generic_9x1
    Container(18),
    Container(27),
    Container(36),
    Container(45),
    Container(54),
    Container(9), // generic_3x3
    Container(9), // crafter_3x3
    Container(3), // anvil
    Container(1), // beacon
    Container(3), // blast_furnace
    Container(5), // brewing_stand
    CraftingTable,
    Container(2), // enchantment
    Container(3), // furnace
    Container(3), // grindstone
    Container(5), // hopper
    Lectern,
    Container(4),  // loom
    Container(3),  // merchant
    Container(27), // shulker_box
    Container(4),  // smithing
    Container(3),  // smoker
    Container(3),  // cartography_table
    Container(2),  // stonecutter
];

pub fn kind(id: usize, protocol: i32) -> WindowKind {
    let lacks_crafter = protocol < since::V1_20_3 && id >= CRAFTER;
    KINDS.get(id + usize::from(lacks_crafter)).copied().unwrap_or(Modded)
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
