//! The blocks of 1.13 to 26.1, from minecraft-data.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Block, Properties, Shape, shape, state_count};
use crate::source::Source;

pub fn blocks(source: &Source, release: &str) -> Result<Vec<Block>> {
    // The data gives 1.13.1 the blocks of 1.13, but it was 1.13.1 that renumbered them.
    let release = if release == "1.13.1" { "1.13.2" } else { release };
    let collisions = source.file(release, "blockCollisionShapes")?;
    let (mut blocks, mut next_state) = (Vec::new(), 0);
    for block in source.file(release, "blocks")?.as_array().context("blocks are not a list")? {
        let name = block["name"].as_str().context("a block has no name")?;
        let properties = properties(block);
        let count = state_count(&properties);
        ensure!(block["minStateId"] == next_state, "state {next_state} is skipped");
        next_state += count;
        ensure!(block["maxStateId"] == next_state - 1, "{name} has other states than it lists");
        let shapes = (0..count).map(|state| {
            // The shapes filed under 1.16.1 are those of 1.16.2, where these gained a property.
            let state = match (name, count) {
                ("chain", 2) => state + 2,
                ("lantern" | "soul_lantern", 2) if release.starts_with("1.16") => state * 2,
                _ => state,
            };
            shape_of(&collisions, name, state)
        });
        blocks.push(Block::new(name, &properties, shapes.collect::<Result<_>>()?));
    }
    Ok(blocks)
}

/// Of a block's state, counted from its first.
pub fn shape_of(collisions: &Value, name: &str, state: usize) -> Result<Shape> {
    let ids = &collisions["blocks"][name];
    let id = if ids.is_array() { &ids[state] } else { ids };
    let boxes: Vec<[f64; 6]> = serde_json::from_value(collisions["shapes"][id.to_string()].clone())
        .with_context(|| format!("{name} has no shape"))?;
    Ok(shape(boxes.as_flattened()))
}

pub fn properties(block: &Value) -> Properties {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let property = |property: &Value| {
        let values = match property["type"] == "bool" {
            true => vec!["true".into(), "false".into()],
            false => (0..property["num_values"].as_u64().unwrap_or(1) as usize)
                .map(|index| text(&property["values"][index]))
                .collect(),
        };
        (text(&property["name"]), values)
    };
    block["states"].as_array().into_iter().flatten().map(property).collect()
}
