//! What a sentence's slots held, in the forms that abilities take.

use serde_json::{Value, json};

use super::mentions::Named;
use super::things::{Kind, Thing};
use crate::i18n::vocabulary;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slots {
    /// A thing, a place or a command.
    pub(super) subject: Option<Named>,
    pub(super) count: Option<u32>,
    /// Words such as "splash", for a potion.
    pub(super) potion_forms: Vec<&'static str>,
    pub(super) number: Option<u32>,
    pub minutes: Option<u32>,
    /// The player's own words, such as a place's new name.
    pub text: Option<String>,
}

impl Slots {
    /// The subject, as a subcommand would be given it.
    pub fn name(&self) -> Option<String> {
        // "Wither" is also a mob, and "strength" also an effect, so a word says which is meant.
        let with_word = |id: &'static str, list| {
            let words = self.potion_forms.iter().copied().chain([id]);
            Vec::from_iter(words.chain(vocabulary::words(list).next())).join(" ")
        };
        match self.subject.as_ref()? {
            Named::Thing(Thing { kind: Kind::Effect, id }) => Some(with_word(id, "effect-words")),
            Named::Thing(Thing { kind: Kind::Potion, id }) => Some(with_word(id, "potion-words")),
            Named::Thing(thing) => Some(thing.id.into()),
            Named::Place(name) | Named::Command(name) => Some(name.clone()),
            Named::Minutes(_) | Named::Number(_) => None,
        }
    }

    /// As an `ItemCount`.
    pub fn item_count(&self) -> Option<Value> {
        let mut arguments = json!({ "item": self.name()? });
        if let Some(count) = self.count {
            arguments["count"] = count.into();
        }
        Some(arguments)
    }

    /// As a `Description`.
    pub fn description(&self) -> Value {
        json!({ "number": self.number, "words": self.text })
    }
}
