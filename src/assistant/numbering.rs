//! The numbers of a list whose entries can be removed by number.

use std::cell::RefCell;

use schemars::JsonSchema;
use serde::Deserialize;

use super::TurnId;
use super::arguments::Count;
use super::core::View;

/// A model may remove several entries after reading the list once, so within its turn they keep the
/// numbers that it last saw. For a player, the numbers are always those of the list as it is now.
#[derive(Default)]
pub struct Numbering(RefCell<Option<(TurnId, Vec<i64>)>>);

impl Numbering {
    /// Notes that the list is being shown with these ids, in this order.
    pub fn show(&self, ids: impl Iterator<Item = i64>, view: &View) {
        if let Some(turn) = view.calling_turn {
            self.0.replace(Some((turn, ids.collect())));
        }
    }

    /// The id that `number` stands for, where `ids` is the list as it is now.
    pub fn id(
        &self,
        number: Count,
        mut ids: impl Iterator<Item = i64>,
        view: &View,
    ) -> Option<i64> {
        let index = (number.0 as usize).checked_sub(1)?;
        let Some(turn) = view.calling_turn else { return ids.nth(index) };
        let mut shown = self.0.borrow_mut();
        shown.take_if(|(earlier, _)| *earlier != turn);
        shown.get_or_insert_with(|| (turn, ids.collect())).1.get(index).copied()
    }
}

/// An entry of a list as the player spoke of it: by its number, by words in it, or as the only one.
#[derive(Deserialize, JsonSchema)]
pub struct Description {
    number: Option<u32>,
    #[serde(default)]
    words: String,
}

impl Description {
    /// The number of the one entry that fits.
    pub fn pick<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Option<Count> {
        let words = self.words.to_lowercase();
        let fits = |text: &str| {
            let text = text.to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        };
        let mut fitting = (1..).zip(texts).filter(|(_, text)| fits(text)).map(|(number, _)| number);
        self.number.or(fitting.next().filter(|_| fitting.next().is_none())).map(Count)
    }
}
