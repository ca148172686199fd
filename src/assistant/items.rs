//! Items as players name them and as Panda speaks of them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tiny_sort::stable::sort_by;

use super::core::View;
use crate::game::{Ids, Player};
use crate::gamedata::{Item, ItemId, Items};
use crate::i18n::{Line, vocabulary};
use crate::text::{Click, Phrase, Tone, plain_line};

const MAX_NAME_CHARS: usize = 48;
const MAX_SUGGESTIONS: usize = 3;

/// Edible, but nothing to advise: they poison, starve or teleport.
const RISKY_FOODS: [&str; 7] = [
    "rotten_flesh",
    "spider_eye",
    "poisonous_potato",
    "pufferfish",
    "chicken",
    "suspicious_stew",
    "chorus_fruit",
];
/// Cheapest first. These heal by themselves, and are too dear for mere hunger.
const HEALING_FOODS: [&str; 2] = ["golden_apple", "enchanted_golden_apple"];

/// Some of an item that the player is known to carry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Carried {
    pub item: &'static Item,
    pub count: u32,
}

/// The server's items, or why they cannot be used.
pub fn known(view: &View) -> Result<&'static Items, Line> {
    view.perception()?;
    view.trusting(Ids::Items)?;
    Ok(view.player.items)
}

/// The held item, as the `item` of an ability.
pub fn held_as_argument(view: &View) -> Option<Value> {
    let item = view.player.items.get(view.player.inventory.held()??.item)?;
    Some(json!({ "item": item.name }))
}

/// For Tab completion.
pub fn names(view: &View) -> Box<dyn Iterator<Item = &str> + '_> {
    let items = known(view).into_iter().flat_map(Items::iter);
    Box::new(items.map(|item| item.name).filter(|name| *name != "air"))
}

/// Takes a registry name or an English one, in any case, with spaces, singular or plural. It reads
/// the whole table, so it is for `Answer::compute`.
pub fn find(items: &'static Items, typed: &str) -> Result<&'static Item, Line> {
    let (name, typed) = (registry_form(typed), plain_line(typed.trim(), MAX_NAME_CHARS));
    let is_called = |item: &Item, name: &str| {
        let letter = |byte: u8| if byte == b' ' { b'_' } else { byte.to_ascii_lowercase() };
        item.english.bytes().map(letter).eq(name.bytes())
    };
    let look_up = |name| items.named(name).or_else(|| items.iter().find(|it| is_called(it, name)));
    if let Some(item) = singulars(&name).find_map(look_up).filter(|item| item.name != "air") {
        return Ok(item);
    }
    let near = suggestions(items, &name);
    if near.is_empty() {
        return Err(Line::new("item-unknown").with("name", &*typed));
    }
    let link = |name| {
        Line::text(name).toned(Tone::Command).clicked(Click::panda(&format!("about {name}")))
    };
    let names = Line::join(near.into_iter().map(link), "comma");
    Err(Line::new("item-misspelt").with("name", &*typed).with("names", names))
}

/// By a name in `registry_form`, singular or plural.
pub fn by_id(items: &'static Items, name: &str) -> Option<&'static Item> {
    singulars(name).find_map(|name| items.named(name)).filter(|item| item.name != "air")
}

/// Typed words as a registry would write them.
pub fn registry_form(typed: &str) -> String {
    plain_line(typed.trim(), MAX_NAME_CHARS).to_lowercase().replace([' ', '-'], "_")
}

/// The name as it is, and then without each plural ending that it has.
pub fn singulars(name: &str) -> impl Iterator<Item = &str> {
    let endings = vocabulary::words("plural-endings");
    [name].into_iter().chain(endings.filter_map(|ending| name.strip_suffix(ending)))
}

/// The client shows it in its own language. A click asks about it.
pub fn name(items: &Items, id: ItemId) -> Line {
    let Some(item) = items.get(id) else { return Line::new("item-modded") };
    let translated = |translate| Phrase::Translated { translate, with: Vec::new() };
    let name = item.translation_key().map_or(Phrase::Plain(item.english.into()), translated);
    let line =
        Line::text(name).toned(Tone::Item).hovered(Line::new("hover-item").with("id", item.name));
    line.clicked(Click::panda(&format!("about {}", item.name)))
}

/// An item's name by its id, which may come from a data pack and name no item.
pub fn named(items: &Items, registry_name: &str) -> Line {
    let unknown = || super::names::untranslated(registry_name);
    items.named(registry_name).map_or_else(unknown, |item| name(items, item.id))
}

pub fn amount(items: &Items, id: ItemId, count: u32) -> Line {
    Line::new("amount").with("count", i64::from(count)).with("item", name(items, id))
}

/// For a model. Only registry names go to it, never a name that someone gave an item.
pub fn key(items: &Items, id: ItemId) -> String {
    items.get(id).map_or_else(|| format!("modded_{}", id.0), |item| item.name.into())
}

/// A list of items with their counts, in words and as data.
pub fn amounts(items: &Items, amounts: impl IntoIterator<Item = (ItemId, u32)>) -> (Line, Value) {
    let both = |(id, count)| (amount(items, id, count), (key(items, id), count));
    let (lines, data): (Vec<_>, Vec<_>) = amounts.into_iter().map(both).unzip();
    (Line::join(lines, "comma"), data.into_iter().collect())
}

pub fn add(counts: &mut BTreeMap<ItemId, u32>, item: ItemId, count: u32) {
    let total = counts.entry(item).or_default();
    *total = total.saturating_add(count);
}

pub fn carried(player: &Player) -> impl Iterator<Item = Carried> {
    let counts = player.bag.counts.iter();
    counts.filter_map(|(id, count)| Some(Carried { item: player.items.get(*id)?, count: *count }))
}

/// Whether what is not among `carried` is really not there. A mod's item may be anything.
pub fn knows_whole_bag(player: &Player) -> bool {
    let described = carried(player).filter(|carried| carried.item.stack_size.is_some());
    player.bag.is_complete && described.count() == player.bag.counts.len()
}

pub fn best_food(player: &Player) -> Option<Carried> {
    // Buckets of fish have food points only so that they can be fed to animals.
    let is_food = |item: &Item| {
        item.food_points > 0 && !RISKY_FOODS.contains(&item.name) && !item.name.ends_with("_bucket")
    };
    let foods = carried(player).filter(|food| is_food(food.item));
    foods.max_by_key(|food| (!HEALING_FOODS.contains(&food.item.name), food.item.food_points))
}

pub fn healing_food(player: &Player) -> Option<Carried> {
    HEALING_FOODS.iter().find_map(|name| carried(player).find(|food| food.item.name == *name))
}

fn suggestions(items: &'static Items, name: &str) -> Vec<&'static str> {
    let likeness = |item: &Item| {
        let is_part = name.len() > 2 && item.name.split('_').any(|word| word == name);
        let longer = name.len().max(item.name.len());
        // The lengths alone rule out most items, far more cheaply.
        if !is_part && 2 * name.len().abs_diff(item.name.len()) > longer {
            return 0.0;
        }
        1.0 - strsim::osa_distance(name, item.name) as f64 / longer as f64
            + if is_part { 0.5 } else { 0.0 }
    };
    let mut scored: Vec<_> = items.iter().map(|item| (likeness(item), item.name)).collect();
    scored.retain(|(score, _)| *score >= 0.6);
    sort_by(&mut scored, |a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(MAX_SUGGESTIONS).map(|(_, name)| name).collect()
}
