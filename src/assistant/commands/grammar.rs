//! The grammar of `/panda`, from what the abilities declare. Only an exact form is a command, so
//! "help me find food" is a question.

use serde_json::Value;

use crate::assistant::ability::Ability;
use crate::assistant::core::View;
use crate::assistant::registry::REGISTRY;
use crate::i18n::{Vocabulary, vocabulary};

/// Reads the text after a subcommand's words as arguments. `None` means that it is not this command.
pub type Parser = fn(&str, &View) -> Option<Value>;
pub type Completer = for<'a> fn(&'a View) -> Box<dyn Iterator<Item = &'a str> + 'a>;

pub struct Subcommand {
    pub words: Vec<&'static str>,
    pub slots: Vec<Slot>,
    /// The arguments that the words stand for.
    pub preset: Value,
    pub parser: Option<Parser>,
    pub completer: Option<Completer>,
    pub is_listed: bool,
}

/// Where one argument is typed. A number takes one word, and text takes all the others.
pub struct Slot {
    pub name: &'static str,
    pub is_optional: bool,
}

/// A vocabulary's list of other ways to say the same. An entry is a whole phrase, or has slots as
/// a subcommand has.
pub struct Sentences {
    list: &'static str,
    /// Only the shared languages have entries with slots.
    patterns: Vec<Subcommand>,
    preset: Value,
}

pub enum Request {
    Ability(&'static Ability, Value),
    /// The whole message is one of an ability's listed phrases.
    Phrase(&'static Ability, Value),
    /// A subcommand that was begun and not finished, with the key of its feature's usage.
    Usage(&'static str),
    Question,
}

impl Request {
    /// Where several subcommands fit, the one with the most fixed words wins.
    pub fn parse(text: &str, view: &View) -> Self {
        if let Some(request) = Self::phrase(text, view.vocabulary()) {
            return request;
        }
        let typed: Vec<&str> = text.split_whitespace().collect();
        let mut best: Option<(usize, Self)> = None;
        let mut consider = |words: usize, request| {
            if best.as_ref().is_none_or(|(most, _)| words > *most) {
                best = Some((words, request));
            }
        };
        for ability in &REGISTRY.abilities {
            let patterns = ability.sentences.iter().flat_map(|sentences| &sentences.patterns);
            for subcommand in ability.subcommands.iter().chain(patterns) {
                if let Some(arguments) = subcommand.read(&typed, &ability.parameters, view) {
                    consider(subcommand.words.len(), Self::Ability(ability, arguments));
                }
            }
        }
        for feature in &REGISTRY.features {
            let abilities = &REGISTRY.abilities[feature.abilities.clone()];
            let mut subcommands = abilities.iter().flat_map(|ability| &ability.subcommands);
            if let Some(usage) = feature.usage
                && subcommands.any(|subcommand| subcommand.begins_with(&typed))
            {
                consider(typed.len(), Self::Usage(usage));
            }
        }
        best.map_or(Self::Question, |(_, request)| request)
    }

    fn phrase(text: &str, words: &Vocabulary) -> Option<Self> {
        let (statement, request) = (vocabulary::normalise(text), words.bare_request(text));
        if statement.contains('{') {
            return None;
        }
        REGISTRY.abilities.iter().find_map(|ability| {
            let text = if ability.is_answer { &statement } else { &request };
            let found = ability.sentences.iter().find(|it| words.contains(it.list, text));
            Some(Self::Phrase(ability, found?.preset.clone()))
        })
    }
}

impl Subcommand {
    pub fn new(pattern: &'static str, preset: Value) -> Self {
        let (slots, words): (Vec<_>, _) =
            pattern.split_whitespace().partition(|word| word.starts_with('{'));
        let slot = |slot: &'static str| Slot {
            name: slot.trim_matches(['{', '?', '}']),
            is_optional: slot.contains('?'),
        };
        let slots = slots.into_iter().map(slot).collect();
        Self { words, slots, preset, parser: None, completer: None, is_listed: true }
    }

    /// What to type for these arguments, if this subcommand can give them.
    pub fn write(&self, arguments: &Value) -> Option<String> {
        let mut words = Vec::from_iter(self.words.iter().map(|word| word.to_string()));
        if self.slots.is_empty() && self.preset != *arguments {
            return None;
        }
        for slot in &self.slots {
            match &arguments[slot.name] {
                Value::Null if slot.is_optional => {}
                Value::Null => return None,
                Value::String(text) => words.push(text.clone()),
                number => words.push(number.to_string()),
            }
        }
        Some(words.join(" "))
    }

    fn begins_with(&self, typed: &[&str]) -> bool {
        (1..=self.words.len()).contains(&typed.len()) && are_same(&self.words, typed)
    }

    /// The arguments, if `typed` is this subcommand. `schema` says which of them are numbers.
    fn read(&self, typed: &[&str], schema: &Value, view: &View) -> Option<Value> {
        let (words, mut rest) = typed.split_at_checked(self.words.len())?;
        if !are_same(&self.words, words) || rest.is_empty() != self.slots.is_empty() {
            return None;
        }
        if let Some(parser) = self.parser {
            return parser(&rest.join(" "), view);
        }
        let mut arguments = self.preset.clone();
        let (numbers, texts): (Vec<_>, Vec<_>) =
            self.slots.iter().partition(|it| schema["properties"][it.name]["type"] == "integer");
        for slot in numbers {
            let (number, others) = match rest {
                [number] if texts.is_empty() => (number, &[][..]),
                // A count may come before or after what it counts.
                [others @ .., number] | [number, others @ ..]
                    if !others.is_empty() && number.parse::<f64>().is_ok_and(f64::is_finite) =>
                {
                    (number, others)
                }
                _ if slot.is_optional => continue,
                _ => return None,
            };
            (arguments[slot.name], rest) = ((*number).into(), others);
        }
        match texts.first() {
            Some(slot) => arguments[slot.name] = rest.join(" ").into(),
            None if !rest.is_empty() => return None,
            None => {}
        }
        Some(arguments)
    }
}

impl Sentences {
    pub fn new(list: &'static str, preset: Value) -> Self {
        let patterns = vocabulary::words(list).filter(|entry| entry.contains('{'));
        let patterns = patterns.map(|it| Subcommand::new(it, preset.clone())).collect();
        Self { list, patterns, preset }
    }
}

/// Compares as far as the shorter list goes.
fn are_same(words: &[&str], typed: &[&str]) -> bool {
    words.iter().zip(typed).all(|(word, typed)| word.eq_ignore_ascii_case(typed))
}
