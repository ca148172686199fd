//! Shows the ids in a model's text, such as `minecraft:iron_ingot`, as translated names.

use crate::assistant::prelude::*;
use crate::assistant::{items, names, spots};
use crate::gamedata::Registry;
use crate::gamedata::facts::enchantment_names;
use crate::i18n::vocabulary;

const NAMESPACE: &str = "minecraft:";
/// A tool's result may give a name by its translation key, which has this before the id.
const KEY_NAMESPACE: &str = ".minecraft.";

/// A command keeps its ids, since the player may have to type it.
pub fn translate(text: &str, view: &View) -> Line {
    let (mut parts, mut plain_from, mut offset) = (Vec::new(), 0, 0);
    let mut is_in_command = false;
    let is_part = |c: char| c.is_ascii_alphanumeric() || "_:./@".contains(c);
    for piece in text.split_inclusive(|c| !is_part(c)) {
        let word = piece.trim_end_matches(|c| !is_part(c)).trim_end_matches(['.', ':']);
        is_in_command = word.starts_with('/') && word.len() > 1
            || is_in_command && !vocabulary::contains("stop-words", word);
        if !is_in_command && let Some(name) = name(word, view) {
            parts.extend([Line::text(&text[plain_from..offset]), name.unmarked()]);
            plain_from = offset + word.len();
        }
        is_in_command &= matches!(&piece[word.len()..], " " | "~" | "-");
        offset += piece.len();
    }
    parts.push(Line::text(&text[plain_from..]));
    Line::join(parts, "no-gap")
}

/// `None` for an ordinary word, and for one such as a player's name that is not the game's.
fn name(word: &str, view: &View) -> Option<Line> {
    let keyed = || word.split_once(KEY_NAMESPACE).filter(|(kind, _)| is_id(kind)).map(|it| it.1);
    let qualified = word.strip_prefix(NAMESPACE).or_else(keyed);
    let id = qualified.or_else(|| word.contains('_').then_some(word)).filter(|id| is_id(id))?;
    let (player, registries) = (&view.player, view.player.registries);
    if let Some(item) = items::by_id(player.items, id) {
        return Some(items::name(player.items, item.id));
    }
    let registry = if player.facts.data().entity_types().iter().any(|kind| kind.name == id) {
        Registry::Entity
    } else if registries.known(Registry::Effect, id).is_some() {
        Registry::Effect
    } else if enchantment_names(player.facts.protocol()).any(|name| name == id) {
        Registry::Enchantment
    } else if ["overworld", "the_nether", "the_end"].contains(&id) {
        return Some(spots::dimension(&format!("{NAMESPACE}{id}")));
    } else {
        return qualified.map(names::untranslated);
    };
    Some(names::entry(registries, registry, id))
}

fn is_id(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}
