//! Buttons for what a message may have meant. Each runs a subcommand that deletes nothing.

use super::Call;
use super::matcher::Reading;
use super::mentions::Named;
use super::things::{Kind, Thing};
use crate::assistant::features::{knowledge, places};
use crate::assistant::prelude::*;
use crate::assistant::{items, names, spots};
use crate::gamedata::Registry;
use crate::sources::Excerpt;
use crate::text::{Tone, plain_line};

const MAX_BUTTONS: usize = 3;
/// With `/panda ` in front, this fills the chat line of 1.8.
const MAX_SUBCOMMAND_CHARS: usize = 93;

pub struct Button {
    label: Line,
    subcommand: String,
}

pub fn button(reading: &Reading, view: &View) -> Option<Button> {
    let call = Call::of(reading, view).filter(|call| call.can_work(reading, view))?;
    let subcommand = call.ability.subcommands.iter().find_map(|it| it.write(&call.arguments))?;
    let mut label = Line::new(call.binding.guess?);
    if let Some(subject) = &reading.slots.subject {
        label = label.with("name", name(subject, view)?);
    }
    let fits = subcommand.encode_utf16().count() <= MAX_SUBCOMMAND_CHARS;
    fits.then_some(Button { label, subcommand })
}

/// Offers the arrow for a message that ends in coordinates, such as "take me to 100 200".
pub fn coordinates(text: &str, view: &View) -> Option<Button> {
    let text = text.trim_end_matches(['?', '!', '.', '？', '！', '。', ' ']);
    let is_part = |c: char| c.is_ascii_digit() || " ,.-".contains(c);
    let typed = text[text.trim_end_matches(is_part).len()..].trim_start_matches([' ', ',', '.']);
    let subcommand = format!("guide {typed}");
    let can_work = view.perceives()
        && spots::typed(typed.parse(), view).is_ok()
        && subcommand.len() <= MAX_SUBCOMMAND_CHARS;
    can_work.then(|| Button { label: Line::new("guess-guide").with("name", typed), subcommand })
}

pub fn section(excerpt: &Excerpt) -> Button {
    let heading = knowledge::heading(excerpt);
    let own = heading.rsplit(" > ").next().unwrap_or_default();
    let subcommand = plain_line(&format!("faq {own}"), MAX_SUBCOMMAND_CHARS);
    Button { label: Line::new("guess-faq").with("name", own), subcommand }
}

/// Empty if there are no buttons.
pub fn reply(mut buttons: Vec<Button>) -> Reply {
    if buttons.is_empty() {
        return Reply::default();
    }
    buttons.dedup_by(|a, b| a.subcommand == b.subcommand);
    let add = |reply: Reply, it: Button| reply.button(it.label, Tone::Command, &it.subcommand);
    buttons.into_iter().take(MAX_BUTTONS).fold(Line::new("unsure").into(), add)
}

fn name(subject: &Named, view: &View) -> Option<Line> {
    let entry = |registry, id| names::entry(view.player.registries, registry, id);
    Some(match *subject {
        Named::Thing(Thing { kind: Kind::Item, id }) => items::named(view.player.items, id),
        Named::Thing(Thing { kind: Kind::Mob, id }) => entry(Registry::Entity, id),
        Named::Thing(Thing { kind: Kind::Enchantment, id }) => entry(Registry::Enchantment, id),
        Named::Thing(Thing { kind: Kind::Effect, id }) => entry(Registry::Effect, id),
        Named::Thing(Thing { kind: Kind::Profession, id }) => names::profession(id),
        Named::Thing(Thing { kind: Kind::Potion, id }) => {
            Line::new("potion-named").with("name", names::untranslated(id))
        }
        Named::Thing(Thing { id, .. }) => names::untranslated(id),
        Named::Place(ref name) => places::label(&places::find(name, view).ok()?),
        Named::Command(ref name) => Line::text(&**name),
        Named::Minutes(_) | Named::Number(_) => return None,
    })
}
