//! What a model is told of the player with every question and tip, so that most turns need no tool.
//!
//! It is made on the relay's thread, so it holds only what is already decoded. The biome, for one,
//! would inflate a chunk.

use tiny_sort::stable::sort_by_key;

use crate::assistant::features::{gear, here};
use crate::assistant::prelude::*;
use crate::assistant::{items, spots};
use crate::game::Player;
use crate::gamedata::Registry;
use crate::text::plain_line;

/// Of the bag as a request carries it. About 25 kinds of item fit.
const MAX_BAG_BYTES: usize = 500;
/// What a request adds to each name: two escaped quotes, a colon, a count and a comma.
const BYTES_PER_KIND: usize = 8;
const MAX_EFFECTS: usize = 4;
/// A server or a mod chooses some names, at any length.
const MAX_NAME_CHARS: usize = 40;

/// `None` with perception off. A null field is unknown.
pub fn snapshot(view: &View) -> Option<Value> {
    view.perception().ok()?;
    let player = &view.player;
    let dimension = player.world.as_ref().map(|world| short(&world.dimension));
    let mut data = json!({
        "release": player.facts.release().map(short),
        "game_mode": player.game_mode.map(|mode| mode.name()),
        // Rounded up, as the client draws it.
        "health": player.vitals.map(|vitals| vitals.health.max(0.0).ceil() as i64),
        "food": player.vitals.map(|vitals| vitals.food),
        "xp_level": player.experience_level,
        "position": spots::position(view).1,
        "dimension": dimension,
    });
    if player.world.as_ref().is_some_and(|world| world.is_overworld) {
        data["period"] = Value::Null;
        here::time(view, &mut data);
        here::weather(player, &mut data);
    }
    add_effects(player, &mut data);
    (data["gear"], data["bag"]) = (Value::Null, Value::Null);
    if items::known(view).is_ok() {
        data["gear"] = worn(player);
        add_bag(player, &mut data);
    }
    Some(data)
}

fn add_effects(player: &Player, data: &mut Value) {
    let names = player.effects.active().map(|effects| {
        Vec::from_iter(effects.map(|effect| player.registries.name(Registry::Effect, effect.id)))
    });
    data["effects"] = json!(names.as_ref().map(|names| &names[..names.len().min(MAX_EFFECTS)]));
    if let Some(count) = names.map(|names| names.len()).filter(|count| *count > MAX_EFFECTS) {
        data["effects_not_listed"] = (count - MAX_EFFECTS).into();
    }
}

/// What is held and worn, such as `iron_pickaxe 12/250`. An empty slot is left out.
fn worn(player: &Player) -> Value {
    let slots = gear::SLOTS.into_iter().filter_map(|(equipment, _, field)| {
        let Some(slot) = player.inventory.equipped(equipment) else {
            return Some((field, Value::Null));
        };
        let held = slot?;
        let name = short(&items::key(player.items, held.stack.item));
        let text = match held.uses(player.items, player.registries) {
            Some(uses) => format!("{name} {}/{}", uses.left, uses.max),
            None => name,
        };
        Some((field, text.into()))
    });
    slots.collect()
}

/// Says so whenever the list is not the whole bag, since a model takes what is missing for absent.
fn add_bag(player: &Player, data: &mut Value) {
    let bag = &player.bag;
    if bag.counts.is_empty() && !bag.is_complete {
        return;
    }
    let named = bag.counts.iter().map(|(id, count)| (items::key(player.items, *id), *count));
    let mut kinds = Vec::from_iter(named);
    // The most kinds fit this way, and the everyday items have the short names.
    sort_by_key(&mut kinds, |(name, _)| name.len());
    let mut bytes = 0;
    kinds.retain(|(name, _)| {
        bytes += name.len() + BYTES_PER_KIND;
        bytes <= MAX_BAG_BYTES
    });
    let left_out = bag.counts.len() - kinds.len();
    data["bag"] = kinds.into_iter().collect();
    if left_out > 0 {
        data["bag_kinds_not_listed"] = left_out.into();
    }
    if !bag.is_complete {
        data["bag_partly_unknown"] = true.into();
    }
    if !bag.contained.is_empty() {
        data["box_contents_not_listed"] = true.into();
    }
}

fn short(name: &str) -> String {
    plain_line(name.strip_prefix("minecraft:").unwrap_or(name), MAX_NAME_CHARS)
}
