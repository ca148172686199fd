//! A crafting grid, drawn in chat.

use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::crafting::Step;
use crate::gamedata::Items;
use crate::text::Tone;

/// One for each cell. In the game's font they are as wide as each other and as `EMPTY`, so the
/// columns line up.
const LETTERS: [&str; 9] = ["A", "B", "C", "D", "E", "F", "G", "H", "J"];
const EMPTY: &str = "_";

/// The step's grid as letters, each explained beside its first row, and as rows of names. `None` if it has no grid, or one
/// of a single cell.
pub fn draw(step: &Step, items: &Items) -> Option<(Line, Value)> {
    let cells = || step.layout.iter().flatten();
    if !step.station.is_crafting() || cells().count() < 2 {
        return None;
    }
    let mut kinds = Vec::new();
    for item in cells().flatten() {
        if !kinds.contains(item) {
            kinds.push(*item);
        }
    }
    let letter = |cell: &Option<_>| {
        let found = kinds.iter().zip(LETTERS).find(|(kind, _)| Some(**kind) == *cell);
        let cell = Line::text(&*format!("[{}]", found.map_or(EMPTY, |(_, letter)| letter)));
        match found {
            Some((item, _)) => cell.toned(Tone::Item).hovered(items::name(items, *item)),
            None => cell.toned(Tone::Muted),
        }
    };
    let entry = |(item, letter): (&_, &str)| {
        Line::new("grid-key").with("letter", letter).with("item", items::name(items, *item))
    };
    let mut key = kinds.iter().zip(LETTERS).peekable();
    let rows = Vec::from_iter(step.layout.iter().map(|row| {
        let new = std::iter::from_fn(|| key.next_if(|(item, _)| row.contains(&Some(**item))));
        let new = Vec::from_iter(new.map(entry));
        let new = (!new.is_empty()).then(|| Line::join(new, "comma"));
        let cells = Line::join(row.iter().map(letter), "no-gap");
        Line::join([cells].into_iter().chain(new), "word-gap")
    }));

    let names = |row: &Vec<Option<_>>| -> Value {
        row.iter().map(|cell| cell.map(|item| items::key(items, item))).collect()
    };
    let data = step.layout.iter().map(names).collect();
    Some((Line::join(rows, "newline"), data))
}
