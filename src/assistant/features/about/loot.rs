//! Drops, in words and as data.

use super::Page;
use crate::assistant::prelude::*;
use crate::gamedata::Registry;
use crate::gamedata::facts::{Condition, Drops, Giver, Harvest, Loot};

/// Adds what a block or a mob drops, if that is known.
pub fn add_drops(giver: &Giver, page: &mut Page) {
    let Some(plain) = page.lookup.drops(giver, Harvest::Plain) else { return };
    add(Line::new("about-drops"), "drops", &plain, giver, page);
    for (harvest, line, field) in [
        (Harvest::SilkTouch, Line::new("about-drops-silk"), "drops_with_silk_touch"),
        (Harvest::Shears, Line::new("about-drops-shears"), "drops_with_shears"),
    ] {
        if let Some(drops) = page.lookup.drops(giver, harvest).filter(|it| it.loot != plain.loot) {
            add(line, field, &drops, giver, page);
        }
    }
}

fn add(line: Line, field: &str, drops: &Drops, giver: &Giver, page: &mut Page) {
    page.note_drop(drops.is_bundled);
    // A sheep's sixteen wools are one drop.
    let variants = || drops.loot.iter().filter(|it| it.condition == Some(Condition::Variant));
    let shown = variants().find(|it| it.entry.name().starts_with("white_")).or(variants().next());
    let is_shown = |it: &&Loot| it.condition != Some(Condition::Variant) || Some(*it) == shown;
    // So are a creeper's discs, which the game calls by one name.
    let is_disc = |it: &&Loot| it.entry.name().starts_with("music_disc_");
    let first_disc = drops.loot.iter().find(is_disc);
    let is_shown = |it: &&Loot| is_shown(it) && (!is_disc(it) || Some(*it) == first_disc);
    let entry = |loot: &Loot| {
        let name = loot.entry.name();
        let key = if is_disc(&loot) { "a music disc" } else { name };
        describe(page.item(name), json!({ "item": key }), loot, giver, None, page)
    };
    let mut entries = Vec::from_iter(drops.loot.iter().filter(is_shown).map(entry));
    if !drops.is_complete {
        entries.push((Line::new("loot-unknown"), "and more that is unknown".into()));
    } else if entries.is_empty() {
        entries.push((Line::new("gear-nothing"), "nothing".into()));
    }
    page.add_list(line, field, entries);
}

/// A name, followed by how many the drop gives, how often and on what condition.
pub fn describe(
    name: Line,
    mut data: Value,
    loot: &Loot,
    giver: &Giver,
    harvest: Option<Harvest>,
    page: &Page,
) -> (Line, Value) {
    let mut notes = Vec::new();
    if loot.condition != Some(Condition::Other) {
        let range = match loot.min == loot.max {
            true => loot.max.to_string(),
            false => format!("{}–{}", loot.min, loot.max),
        };
        notes.extend((loot.max > 1).then(|| Line::new("loot-count").with("count", &*range)));
        data["count"] = range.into();
        match loot.chance.filter(|chance| *chance < 1.0).map(percent) {
            Some(percent) => {
                notes.push(Line::new("loot-chance").with("percent", &*percent));
                data["chance"] = format!("{percent}%").into();
            }
            None if loot.chance.is_none() => {
                notes.push(Line::new("loot-sometimes"));
                data["chance"] = Value::Null;
            }
            None => {}
        }
    }
    let condition = loot.condition.as_ref().map(|condition| describe_condition(condition, page));
    let tool = match harvest {
        Some(Harvest::SilkTouch) => Some((Line::new("loot-silk"), "with Silk Touch".into())),
        Some(Harvest::Shears) => Some((Line::new("loot-shears"), "with shears".into())),
        Some(Harvest::Plain) | None => None,
    };
    for (field, note) in [("only", condition), ("needs", tool)] {
        if let Some((line, value)) = note {
            notes.push(line);
            data[field] = value.into();
        }
    }
    if loot.has_bonus && harvest.is_none() {
        let bonus = if matches!(giver, Giver::Block(_)) { "fortune" } else { "looting" };
        let enchantment = page.entry(Registry::Enchantment, bonus);
        notes.push(Line::new("loot-bonus").with("enchantment", enchantment));
        data["more_with"] = bonus.into();
    }
    if notes.is_empty() {
        return (name, data);
    }
    (Line::new("loot-noted").with("name", name).with("notes", Line::join(notes, "comma")), data)
}

fn describe_condition(condition: &Condition, page: &Page) -> (Line, String) {
    let (line, words) = match condition {
        Condition::Grown => (Line::new("loot-grown"), "when fully grown"),
        Condition::KilledByPlayer => (Line::new("loot-player"), "if a player kills it"),
        Condition::Variant => (Line::new("loot-variant"), "by its colour or variant"),
        Condition::Size => (Line::new("loot-size"), "by its size"),
        Condition::Other => (Line::new("loot-other"), "in some cases"),
        Condition::KilledBy(killer) => {
            // A tag is named in the plural, as `#skeletons` is.
            let mob = killer.strip_prefix('#').map_or(&**killer, |tag| tag.trim_end_matches('s'));
            let line = Line::new("loot-killer").with("mob", page.entry(Registry::Entity, mob));
            return (line, format!("if killed by {mob}"));
        }
    };
    (line, words.into())
}

/// With two significant digits, and never rounded up to a certainty.
fn percent(chance: f64) -> String {
    let rounded: f64 = format!("{:.1e}", chance * 100.0).parse().unwrap_or_default();
    rounded.min(99.0).to_string()
}
