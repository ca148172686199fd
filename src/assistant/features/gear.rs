//! What the player holds and wears, their effects and their level.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use crate::assistant::prelude::*;
use crate::assistant::{items, names};
use crate::game::inventory::{Container, DetailedStack, Details, Enchantments, Equipment};
use crate::game::{ActiveEffect, Ids, Player};
use crate::gamedata::{ItemId, Registry};

/// Each with the key of its label, and its name for a model.
pub const SLOTS: [(Equipment, &str, &str); 6] = [
    (Equipment::MainHand, "gear-main-hand", "main_hand"),
    (Equipment::OffHand, "gear-off-hand", "off_hand"),
    (Equipment::Head, "gear-head", "head"),
    (Equipment::Chest, "gear-chest", "chest"),
    (Equipment::Legs, "gear-legs", "legs"),
    (Equipment::Feet, "gear-feet", "feet"),
];
/// The most kinds of item listed for a box in the hand, and for all boxes or all bundles together.
const MAX_KINDS_IN_HAND: usize = 6;
const MAX_KINDS_FOR_MODEL: usize = 24;
const ROWS_PER_MESSAGE: usize = 3;

#[derive(Default)]
pub struct Gear;

impl Feature for Gear {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-gear");
        feature
            .read(|_, view, _: NoArguments| {
                let (lines, data) = describe(view);
                Ok(Reply::data(data).rows(lines, ROWS_PER_MESSAGE))
            })
            .requires(View::perception)
            .command("gear")
            .intent("gear")
            .guessed_as("guess-gear");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

/// All that `/panda gear` says, in words and as data. A model gets it from `get_player_status`.
pub fn describe(view: &View) -> (Vec<Line>, Value) {
    let (player, mut data) = (&view.player, json!({}));
    let mut lines = Vec::from_iter(view.trusting(Ids::Items).err());
    for (equipment, label, field) in SLOTS {
        let slot = player.inventory.equipped(equipment);
        let (line, value) = match slot {
            Some(Some(stack)) => describe_stack(player, stack),
            Some(None) => (Line::new("gear-nothing"), "empty".into()),
            None => (Line::new("unknown"), Value::Null),
        };
        data[field] = value;
        let is_worth_a_row = equipment == Equipment::MainHand || !matches!(slot, Some(None));
        if is_worth_a_row && player.trusts(Ids::Items) {
            lines.push(Line::new(label).with("item", line));
        }
    }
    let is_bare = |slot| matches!(player.inventory.equipped(slot), Some(None));
    if Equipment::ARMOUR.into_iter().all(is_bare) {
        lines.push(Line::new("gear-no-armour"));
    }

    let effects = player.effects.active().map(|all| all.map(|it| effect(it, view)).unzip());
    let (names, effects): (Option<Vec<_>>, Option<Vec<_>>) = effects.unzip();
    lines.push(match names {
        Some(names) if names.is_empty() => Line::new("gear-no-effects"),
        Some(names) => Line::new("gear-effects").with("effects", Line::join(names, "comma")),
        None => Line::new("gear-effects").with("effects", Line::new("unknown")),
    });
    let level = player.experience_level.map(|level| Line::text(i64::from(level)));
    lines
        .push(Line::new("gear-level").with("level", level.unwrap_or_else(|| Line::new("unknown"))));
    data["effects"] = effects.into();
    data["experience_level"] = player.experience_level.into();

    for (container, counts) in &player.bag.contained {
        let field = match container {
            Container::ShulkerBox => "in_shulker_boxes",
            Container::Bundle => "in_bundles",
        };
        let counts = counts.iter().map(|(item, count)| (*item, *count));
        data[field] = most_numerous(player, counts, MAX_KINDS_FOR_MODEL).1;
    }
    (lines, data)
}

fn describe_stack(player: &Player, detailed: DetailedStack<'_>) -> (Line, Value) {
    let DetailedStack { stack, details } = detailed;
    let mut data = json!({ "item": items::key(player.items, stack.item), "count": stack.count });
    let name = details.and_then(|details| potion_name(player, stack.item, details));
    let name = name.unwrap_or_else(|| items::name(player.items, stack.item));
    let mut parts = vec![match stack.count {
        1 => name,
        count => Line::new("amount").with("count", i64::from(count)).with("item", name),
    }];
    let Some(details) = details else {
        data["wear_and_enchantments"] = Value::Null;
        parts.push(Line::new("gear-details-unknown"));
        return (Line::join(parts, "comma"), data);
    };
    if let Some(potion) = details.potion {
        data["potion"] = potion.into();
    }
    if let Some(uses) = detailed.uses(player.items, player.registries) {
        (data["uses_left"], data["uses_when_new"]) = (uses.left.into(), uses.max.into());
        let line = Line::new("gear-uses").with("left", i64::from(uses.left));
        parts.push(line.with("max", i64::from(uses.max)));
    } else if details.is_unbreakable {
        data["unbreakable"] = true.into();
        parts.push(Line::new("gear-unbreakable"));
    }
    let shown = (!details.hides_enchantments).then_some(("enchantments", &details.enchantments));
    let stored =
        (!details.hides_stored).then_some(("stored_enchantments", &details.stored_enchantments));
    for (field, all) in shown.into_iter().chain(stored) {
        parts.extend(enchantments(player, all));
        for (name, level) in all.iter() {
            data[field][name.unwrap_or("unknown")] = level.into();
        }
    }
    let is_container = player.items.get(stack.item).and_then(Container::of).is_some();
    if is_container && !details.contents.is_empty() {
        let (list, contents) = most_numerous(player, details.contents.iter(), MAX_KINDS_IN_HAND);
        data["contents"] = contents;
        parts.push(Line::new("gear-contents").with("items", list));
    }
    (Line::join(parts, "comma"), data)
}

fn potion_name(player: &Player, item: ItemId, details: &Details) -> Option<Line> {
    names::potion(player.registries, player.items.get(item)?, details.potion?)
}

fn enchantments(player: &Player, all: &Enchantments) -> impl Iterator<Item = Line> {
    all.iter().map(|(name, level)| {
        let Some(name) = name else { return Line::new("gear-enchantment-unknown") };
        names::enchantment(player.registries, name, level)
    })
}

fn effect(ActiveEffect { id, level, ends }: ActiveEffect, view: &View) -> (Line, Value) {
    let name = view.player.registries.name(Registry::Effect, id);
    let line = name.map(|name| names::entry(view.player.registries, Registry::Effect, name));
    let line = line.unwrap_or_else(|| Line::new("gear-effect-unknown"));
    let line = if level == 1 { line } else { names::with_level(line, level) };
    let seconds = ends.map(|ends| ends.since(view.now).as_secs());
    let data = json!({ "effect": name, "level": level, "seconds_left": seconds });
    let Some(seconds) = seconds else { return (line, data) };
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    (Line::new("gear-effect").with("effect", line).with("time", &*time), data)
}

fn most_numerous(
    player: &Player,
    counts: impl Iterator<Item = (ItemId, u32)>,
    limit: usize,
) -> (Line, Value) {
    let mut counts = Vec::from_iter(counts);
    sort_by_key(&mut counts, |(_, count)| Reverse(*count));
    let more = counts.len().saturating_sub(limit);
    let (list, mut data) = items::amounts(player.items, counts.into_iter().take(limit));
    if more == 0 {
        return (list, data);
    }
    data["kinds_not_listed"] = more.into();
    (Line::new("gear-contents-more").with("items", list).with("count", more), data)
}
