//! Judges whether an answer is true, against what the stage's own tools give.

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value;

use crate::assistant::Prose;
use crate::assistant::statement::{Mention, Noun, Quantity, Statement, numbers_in};
use crate::gamedata::GameData;

/// Parts of the ids that any answer about making things may name, as advice.
const ADVICE: [&str; 4] = ["crafting_table", "furnace", "_ore", "raw_"];
/// The size of a crafting table's grid, which counts nothing.
const GRIDS: [&str; 2] = ["3x3", "3×3"];

/// Something that the answer must state.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// `snapshot`, or a call as the scenarios write one.
    #[serde(rename = "in")]
    pub source: String,
    /// A JSON pointer into what that gives.
    pub at: String,
}

#[derive(Debug)]
pub enum Truth {
    /// With the name of its field, which says what it counts.
    Number(String, f64),
    Bearing(String),
    /// By its id.
    Thing(String),
}

impl Fact {
    /// `source` is what the stage gave for it. A list is of things, and a map of items with counts.
    pub fn truths(&self, source: &Value) -> Result<Vec<Truth>> {
        let field = self.at.rsplit('/').next().unwrap_or_default();
        let truth = |field: &str, value: &Value| match (value.as_f64(), value.as_str()) {
            (Some(number), _) => Some(Truth::Number(field.into(), number)),
            (_, Some(bearing)) if field == "bearing" => Some(Truth::Bearing(bearing.into())),
            (_, id) => id.map(|id| Truth::Thing(id.into())),
        };
        let truths: Option<Vec<Truth>> = match source.pointer(&self.at) {
            Some(Value::Array(ids)) => ids.iter().map(|id| truth(field, id)).collect(),
            Some(Value::Object(counts)) => {
                counts.iter().map(|(id, count)| truth(id, count)).collect()
            }
            value => value.and_then(|value| truth(field, value)).map(|truth| vec![truth]),
        };
        match truths {
            Some(truths) if !truths.is_empty() => Ok(truths),
            _ => bail!("{} has no fact at {} in {source}", self.source, self.at),
        }
    }
}

/// What is wrong with an answer: a truth that it does not state, or a count or an item of its own
/// invention. `given` is the question, the snapshot and every result that the model got.
pub fn fault(answer: &str, truths: &[Truth], given: &str, data: GameData) -> Option<String> {
    if truths.is_empty() {
        return None;
    }
    let shown = Prose::new(answer);
    let answer = GRIDS.iter().fold(shown.as_str().to_owned(), |text, grid| text.replace(grid, ""));
    let said = Statement::read(&answer, &[], data);
    if let Some(missed) = truths.iter().find(|truth| !truth.is_stated(&said, data)) {
        return Some(match missed {
            Truth::Number(field, number) => format!("did not say {number} for {field}"),
            Truth::Bearing(name) | Truth::Thing(name) => format!("did not say {name}"),
        });
    }

    let numbers = Vec::from_iter(numbers_in(given));
    let is_invented = |quantity: &&Quantity| match quantity.noun {
        Noun::Unknown | Noun::Scale => false,
        Noun::Hearts => !numbers.iter().any(|health| quantity.fits(health / 2.0)),
        _ => !numbers.iter().any(|number| quantity.fits(*number)),
    };
    if let Some(quantity) = said.quantities.iter().find(is_invented) {
        return Some(format!("made up the number {}", quantity.value));
    }

    // Elsewhere an item is more likely advice than a claim.
    let is_about_items = truths.iter().any(|truth| match truth {
        Truth::Number(field, _) | Truth::Thing(field) => data.items().named(field).is_some(),
        Truth::Bearing(_) => false,
    });
    let is_invented = |it: &&Mention| {
        is_about_items
            && it.is_item()
            && !given.contains(it.thing.id)
            && !ADVICE.iter().any(|part| it.thing.id.contains(part))
    };
    said.mentions.iter().find(is_invented).map(|it| format!("made up the item {}", it.thing.id))
}

impl Truth {
    fn is_stated(&self, said: &Statement, data: GameData) -> bool {
        let is_named = |id: &str| said.mentions.iter().any(|mention| mention.covers(id));
        let (field, number) = match self {
            Self::Bearing(bearing) => return said.bearings.iter().any(|it| it.1 == bearing),
            Self::Thing(id) => return is_named(id),
            Self::Number(field, number) => (field.as_str(), *number),
        };
        let is_item = data.items().named(field).is_some();
        let states_it = |quantity: &Quantity| match quantity.noun {
            Noun::Hearts => field == "health" && quantity.fits(number / 2.0),
            _ if !quantity.fits(number) => false,
            Noun::Unknown => true,
            Noun::SomeItem => is_item,
            // In "a golden pickaxe lasts 32", the item is only the subject.
            Noun::Item(mention) => !is_item || mention.covers(field),
            Noun::Health => field == "health",
            Noun::Food => field == "food",
            // A tool's uses are the blocks that it breaks.
            Noun::Distance => field.ends_with("blocks") || field.contains("uses"),
            Noun::Minutes => field.contains("minutes"),
            Noun::Uses => field.contains("uses"),
            Noun::Axis(axis) => field.ends_with(["x", "y", "z"][axis]),
            Noun::Scale => field.contains("uses"),
        };
        said.quantities.iter().any(states_it)
    }
}
