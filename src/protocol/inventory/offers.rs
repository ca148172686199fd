//! Reads a merchant's list of trades.

use crate::game::inventory::{InventoryEvent, Offer, Stack};
use crate::gamedata::Items;
use crate::protocol::release::since;
use crate::protocol::slots::SlotReader;
use crate::wire::{Reader, WireError};

/// The most trades that are read of one merchant. A master villager has ten.
const MAX_OFFERS: usize = 64;
/// The plugin channels that carried the list before 1.14.
const CHANNELS: [&str; 2] = ["MC|TrList", "minecraft:trader_list"];

/// Reads a plugin message from before 1.14. `None` if it is on another channel.
pub fn from_payload(
    r: &mut Reader<'_>,
    protocol: i32,
    slots: &mut SlotReader,
) -> Result<Option<InventoryEvent>, WireError> {
    if !CHANNELS.contains(&r.read()?) {
        return Ok(None);
    }
    from_packet(r, protocol, slots).map(Some)
}

pub fn from_packet(
    r: &mut Reader<'_>,
    protocol: i32,
    slots: &mut SlotReader,
) -> Result<InventoryEvent, WireError> {
    let window = if protocol < since::V1_14 { r.read()? } else { r.var_int()? };
    let count = if protocol < since::V1_19 { r.read::<u8>()?.into() } else { r.count()? };
    let offers = (0..count.min(MAX_OFFERS)).filter_map(|_| offer(r, protocol, slots).transpose());
    Ok(InventoryEvent::Offers { window, offers: offers.collect::<Result<_, _>>()? })
}

/// `None` for a trade that gives nothing.
fn offer(
    r: &mut Reader<'_>,
    protocol: i32,
    slots: &mut SlotReader,
) -> Result<Option<Offer>, WireError> {
    let (mut first, result) = (slots.read_cost(r)?, slots.read(r)?);
    let has_second = (since::V1_19..since::V1_20_5).contains(&protocol) || r.read::<u8>()? != 0;
    let second = if has_second { slots.read_cost(r)? } else { None };
    let (is_disabled, uses, max_uses): (u8, i32, i32) = r.read()?;
    if protocol >= since::V1_14 {
        let (_experience, adjustment, multiplier): (i32, i32, u32) = r.read()?;
        let demand = if protocol >= since::V1_14_4 { r.read()? } else { 0 };
        let pricing = Pricing { adjustment, demand, multiplier: f32::from_bits(multiplier) };
        first = first.map(|base| pricing.apply(base, slots.items()));
    }
    let (price, is_sold_out) =
        (first.into_iter().chain(second).collect(), is_disabled != 0 || uses >= max_uses);
    Ok(result.map(|result| Offer { price, result, is_sold_out }))
}

/// What moves the first part of a price, from 1.14.
struct Pricing {
    /// For the player's reputation.
    adjustment: i32,
    demand: i32,
    multiplier: f32,
}

impl Pricing {
    fn apply(&self, base: Stack, items: &Items) -> Stack {
        let demand = i64::from(base.count) * i64::from(self.demand);
        let rise = (demand as f32 * self.multiplier) as u32;
        let count = i64::from(base.count) + i64::from(rise) + i64::from(self.adjustment);
        let most = items.get(base.item).and_then(|item| item.stack_size).unwrap_or(64);
        Stack { count: count.min(most.into()).max(1) as u32, ..base }
    }
}
