//! Block states and their collision shapes. Releases share the rows that they have in common.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::source::Source;

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let (mut shapes, mut rows, mut order) = (Lines::default(), Lines::default(), String::new());
    for release in releases {
        let collisions = source.file(release, "blockCollisionShapes")?;
        let (mut numbers, mut next_state) = (Vec::new(), 0);
        for block in source.file(release, "blocks")?.as_array().context("blocks are not a list")? {
            ensure!(block["minStateId"] == next_state, "{release} skips state {next_state}");
            let last = block["maxStateId"].as_u64().context("a block has no states")?;
            let row = row(block, (last + 1 - next_state) as usize, &collisions, &mut shapes)?;
            numbers.push(rows.number(row));
            next_state = last + 1;
        }
        let ranges: Vec<String> = numbers
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| format!("{}-{}", run[0], run[run.len() - 1]))
            .collect();
        order +=
            &format!("{}\t{}\n", source.file(release, "version")?["version"], ranges.join(" "));
    }
    Ok(vec![
        ("block_order.tsv", order.into_bytes()),
        ("block_shapes.txt", shapes.text.into_bytes()),
        ("blocks.tsv", rows.text.into_bytes()),
    ])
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

fn row(block: &Value, count: usize, collisions: &Value, shapes: &mut Lines) -> Result<String> {
    let name = block["name"].as_str().context("a block has no name")?;
    let mut states = Vec::new();
    for state in 0..count {
        let ids = &collisions["blocks"][name];
        let id = if ids.is_array() { &ids[state] } else { ids };
        let shape = shape(&collisions["shapes"][id.to_string()]);
        let shape = shapes.number(shape.with_context(|| format!("{name} has no shape"))?);
        let mark = if is_set(block, state, "waterlogged") {
            "w"
        } else if name.ends_with("campfire") && is_set(block, state, "lit") {
            "f"
        } else {
            ""
        };
        states.push(format!("{shape}{mark}"));
    }
    let run = |run: &[String]| match run.len() {
        1 => run[0].clone(),
        count => format!("{}*{count}", run[0]),
    };
    let runs: Vec<String> = states.chunk_by(|a, b| a == b).map(run).collect();
    Ok(format!("{name}\t{}", runs.join(" ")))
}

/// Boxes as their two corners, in 32nds of a block.
fn shape(boxes: &Value) -> Option<String> {
    let corners = |corners: &Value| {
        let number = |value: &Value| Some(((value.as_f64()? * 32.0).round() as i32).to_string());
        Some(corners.as_array()?.iter().map(number).collect::<Option<Vec<_>>>()?.join(","))
    };
    Some(boxes.as_array()?.iter().map(corners).collect::<Option<Vec<_>>>()?.join(" "))
}

/// States count through their properties, the last one fastest, and true comes before false.
fn is_set(block: &Value, mut state: usize, name: &str) -> bool {
    for property in block["states"].as_array().into_iter().flatten().rev() {
        let values = property["num_values"].as_u64().unwrap_or(1) as usize;
        if property["name"] == name {
            return state.is_multiple_of(values);
        }
        state /= values;
    }
    false
}
