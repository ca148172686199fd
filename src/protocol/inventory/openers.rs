//! Reads what shows whose window has opened: its title, a rising lid, and the entity that was used.

use crate::game::BlockPos;
use crate::game::inventory::InventoryEvent;
use crate::protocol::arrival::block_pos;
use crate::protocol::release::since;
use crate::protocol::text;
use crate::wire::{Reader, WireError};

/// Far above the game's own titles. A longer one is not decoded.
const MAX_TITLE_BYTES: usize = 2048;
const MAX_KEY_BYTES: usize = 64;
/// The block action that gives the number of players who look into a chest or a shulker box.
const VIEWERS: u8 = 1;
const ATTACK: i32 = 1;

#[derive(Default)]
pub struct Openers {
    /// Pistons send block actions all the time, so only those near this block are passed on.
    used_block: Option<BlockPos>,
}

impl Openers {
    pub fn use_block(&mut self, r: &mut Reader<'_>, protocol: i32) -> Result<(), WireError> {
        let _hand = (protocol >= since::V1_14).then(|| r.var_int()).transpose()?;
        let at = block_pos(r, protocol)?;
        // 1.8 has no packet for the use of an item, and names this block instead.
        if protocol >= since::V1_9 || at != (BlockPos { x: -1, y: -1, z: -1 }) {
            self.used_block = Some(at);
        }
        Ok(())
    }

    pub fn block_action(
        &self,
        r: &mut Reader<'_>,
        protocol: i32,
    ) -> Result<Option<InventoryEvent>, WireError> {
        let (at, [action, viewers]) = (block_pos(r, protocol)?, r.read::<[u8; 2]>()?);
        let is_near =
            |used: BlockPos| used.y == at.y && used.x.abs_diff(at.x) + used.z.abs_diff(at.z) <= 1;
        let is_lid = action == VIEWERS && viewers > 0 && self.used_block.is_some_and(is_near);
        Ok(is_lid.then_some(InventoryEvent::LidOpened(at)))
    }
}

pub fn use_entity(r: &mut Reader<'_>, protocol: i32) -> Result<Option<InventoryEvent>, WireError> {
    let id = r.var_int()?;
    // From 26.1 an attack has a packet of its own.
    let is_attack = protocol < since::V26_1 && r.var_int()? == ATTACK;
    Ok((!is_attack).then_some(InventoryEvent::UsedEntity(id)))
}

/// The key of a title that is one translation and nothing else.
pub fn title_key(mut r: Reader<'_>, protocol: i32) -> Option<Box<str>> {
    if r.rest().len() > MAX_TITLE_BYTES {
        return None;
    }
    let title = text::decode(&mut r, protocol).ok()?;
    let [key] = title.keys(false)[..] else { return None };
    let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte));
    (is_plain && key.len() <= MAX_KEY_BYTES && title.to_plain() == key).then(|| key.into())
}
