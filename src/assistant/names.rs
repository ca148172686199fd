//! The names of effects, enchantments, biomes, mobs and blocks, in the client's own language.

use crate::gamedata::{Item, Items, Registries, Registry};
use crate::i18n::Line;
use crate::text::{Phrase, plain_line};

const MAX_NAME_CHARS: usize = 48;
/// Enchantments that have only one level, which the game leaves out.
const SINGLE_LEVEL: [&str; 9] = [
    "aqua_affinity",
    "binding_curse",
    "channeling",
    "flame",
    "infinity",
    "mending",
    "multishot",
    "silk_touch",
    "vanishing_curse",
];

pub fn entry(registries: &Registries, registry: Registry, name: &str) -> Line {
    registries.translation_key(registry, name).map_or_else(|| untranslated(name), translated)
}

pub fn block(registries: &Registries, items: &Items, name: &str) -> Line {
    match (registries.block_key(name), items.named(name)) {
        (Some(key), _) => translated(key),
        (None, Some(item)) => super::items::name(items, item.id),
        (None, None) => untranslated(name),
    }
}

pub fn enchantment(registries: &Registries, name: &str, level: u32) -> Line {
    let line = entry(registries, Registry::Enchantment, name);
    if level == 1 && SINGLE_LEVEL.contains(&name) { line } else { with_level(line, level) }
}

/// The game has numerals up to ten.
pub fn with_level(name: Line, level: u32) -> Line {
    let numeral = match level {
        1..=10 => translated(format!("enchantment.level.{level}")),
        _ => Line::text(i64::from(level)),
    };
    Line::join([name, numeral], "word-gap")
}

/// The name of an item that holds a potion, such as `long_swiftness`.
pub fn potion(registries: &Registries, item: &Item, potion: &str) -> Option<Line> {
    let (long, strong) = (potion.strip_prefix("long_"), potion.strip_prefix("strong_"));
    let name = translated(registries.potion_key(item, long.or(strong).unwrap_or(potion))?);
    Some(match (long, strong) {
        (Some(_), _) => Line::new("gear-potion-long").with("potion", name),
        (_, Some(_)) => Line::new("gear-potion-strong").with("potion", name),
        _ => name,
    })
}

pub fn profession(name: &str) -> Line {
    translated(format!("entity.minecraft.villager.{name}"))
}

pub fn translated(key: String) -> Line {
    Line::text(Phrase::Translated { translate: key, with: Vec::new() })
}

/// The last part of an id, as words.
pub fn untranslated(name: &str) -> Line {
    let words = name.rsplit([':', '/']).next().unwrap_or(name).replace('_', " ");
    Line::text(&*plain_line(&words, MAX_NAME_CHARS))
}
