//! Block states and their collision shapes. Releases share the rows that they have in common.

mod flattened;
mod legacy;
mod newest;

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::releases::{self, Origin};
use crate::source::Source;

/// 1.13. Until then a state was a block's id and four bits of metadata.
const FLATTENING: i32 = 393;

/// Boxes as their two corners, in 32nds of a block.
type Shape = String;
/// Each with its name and its values.
type Properties = Vec<(String, Vec<String>)>;

struct Block {
    name: String,
    states: Vec<State>,
}

#[derive(Clone, Default, PartialEq)]
struct State {
    /// Several if the neighbours decide among them, and none for an id that is not in use.
    shapes: Vec<Shape>,
    mark: &'static str,
}

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let (mut shapes, mut rows, mut order) = (Lines::default(), Lines::default(), String::new());
    for release in releases::all() {
        let blocks = match release.origin {
            Origin::Crate => newest::blocks(source, release.name),
            _ if release.protocol < FLATTENING => legacy::blocks(source, release.name),
            _ => flattened::blocks(source, release.name),
        };
        let blocks = blocks.with_context(|| format!("in the blocks of {}", release.name))?;
        let numbers: Vec<_> = blocks.iter().map(|it| rows.number(it.row(&mut shapes))).collect();
        let ranges: Vec<String> = numbers
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| format!("{}-{}", run[0], run[run.len() - 1]))
            .collect();
        order += &format!("{}\t{}\n", release.protocol, ranges.join(" "));
    }
    Ok(vec![
        ("block_order.tsv", merge_equal(&order).into_bytes()),
        ("block_shapes.txt", shapes.text.into_bytes()),
        ("blocks.tsv", rows.text.into_bytes()),
    ])
}

/// Neighbouring protocols with the same blocks share a line.
fn merge_equal(order: &str) -> String {
    let lines: Vec<_> = order.lines().filter_map(|line| line.split_once('\t')).collect();
    let line = |run: &[(&str, &str)]| {
        let protocols: Vec<_> = run.iter().map(|(protocol, _)| *protocol).collect();
        format!("{}\t{}\n", protocols.join(" "), run[0].1)
    };
    lines.chunk_by(|a, b| a.1 == b.1).map(line).collect()
}

/// A file of distinct lines, numbered from zero.
#[derive(Default)]
struct Lines {
    text: String,
    numbers: HashMap<String, usize>,
}

impl Lines {
    fn number(&mut self, line: String) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(line).or_insert_with_key(|line| {
            self.text += &format!("{line}\n");
            next
        })
    }
}

impl Block {
    /// From one shape for each state.
    fn new(name: &str, properties: &Properties, shapes: Vec<Shape>) -> Self {
        let state = |(state, shape)| {
            let is_set = |property| value(properties, state, property) == Some("true");
            let is_alight = name.ends_with("campfire") && is_set("lit");
            let mark = match (is_set("waterlogged"), is_alight) {
                (true, _) => "w",
                (_, true) => "f",
                _ => "",
            };
            State { shapes: vec![shape], mark }
        };
        Self { name: name.to_owned(), states: shapes.into_iter().enumerate().map(state).collect() }
    }

    fn row(&self, shapes: &mut Lines) -> String {
        let run = |run: &[State]| {
            let numbers = run[0].shapes.iter().map(|it| shapes.number(it.clone()).to_string());
            let count = if run.len() > 1 { format!("*{}", run.len()) } else { String::new() };
            format!("{}{}{count}", numbers.collect::<Vec<_>>().join("/"), run[0].mark)
        };
        let runs: Vec<String> = self.states.chunk_by(|a, b| a == b).map(run).collect();
        format!("{}\t{}", self.name, runs.join(" "))
    }
}

/// Six numbers to a box, in blocks.
fn shape(numbers: &[f64]) -> Shape {
    let corners = |corners: &[f64]| {
        let number = |value: &f64| ((value * 32.0).round() as i32).to_string();
        corners.iter().map(number).collect::<Vec<_>>().join(",")
    };
    numbers.chunks(6).map(corners).collect::<Vec<_>>().join(" ")
}

fn state_count(properties: &Properties) -> usize {
    properties.iter().map(|(_, values)| values.len()).product()
}

/// States count through their properties, the last one fastest.
fn value<'a>(properties: &'a Properties, mut state: usize, name: &str) -> Option<&'a str> {
    for (property, values) in properties.iter().rev() {
        if property == name {
            return Some(&values[state % values.len()]);
        }
        state /= values.len();
    }
    None
}
