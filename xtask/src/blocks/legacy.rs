//! The blocks of 1.8 to 1.12.2, sixteen states to an id, under the names that 1.13 gave them.

use anyhow::{Context, Result};
use serde_json::Value;

use super::flattened::{properties, shape_of};
use super::{Block, Shape, State, state_count, value};
use crate::source::{self, Source};

const NAMES: &str = "minecraft-data/minecraft-data/data/pc/common/legacy.json";

pub fn blocks(source: &Source, release: &str) -> Result<Vec<Block>> {
    let names = source::read(&source.node_modules.join(NAMES))?;
    let collisions = source.file(release, "blockCollisionShapes")?;
    let listed = source.file(release, "blocks")?;
    let listed = listed.as_array().context("blocks are not a list")?;
    let models = Models {
        blocks: source.file("1.13.2", "blocks")?,
        collisions: source.file("1.13.2", "blockCollisionShapes")?,
    };
    let last = listed.iter().filter_map(|block| block["id"].as_u64()).max().context("no blocks")?;

    let mut blocks: Vec<Block> = Vec::new();
    for (id, meta) in (0..=last).flat_map(|id| (0..16).map(move |meta| (id, meta))) {
        let old = listed.iter().find(|block| block["id"] == id).and_then(|it| it["name"].as_str());
        let (name, shapes) = match old.zip(names["blocks"][format!("{id}:{meta}")].as_str()) {
            Some((old, new)) => {
                let name = name(old, meta, new);
                let shapes = match models.choices(release, name, meta)? {
                    Some(choices) => choices,
                    None => vec![shape_of(&collisions, old, meta)?],
                };
                (name, shapes)
            }
            None => ("", Vec::new()),
        };
        let state = State { shapes, mark: "" };
        match blocks.last_mut() {
            Some(block) if block.name == name => block.states.push(state),
            _ => blocks.push(Block { name: name.to_owned(), states: vec![state] }),
        }
    }
    Ok(blocks)
}

fn name<'a>(old: &'a str, meta: usize, new: &'a str) -> &'a str {
    match old {
        // A block entity or the lower half says which kind these are, so the new name is a guess.
        "bed" | "skull" | "flower_pot" | "standing_banner" | "wall_banner" => old,
        "double_plant" if meta >= 8 => old,
        _ => new.trim_start_matches("minecraft:").split('[').next().unwrap_or(new),
    }
}

/// 1.13's blocks, whose states spell out what older clients work out from the neighbours.
struct Models {
    blocks: Value,
    collisions: Value,
}

impl Models {
    /// In the order that `gamedata::blocks::fit` expects.
    fn choices(&self, release: &str, name: &str, meta: usize) -> Result<Option<Vec<Shape>>> {
        let flag = |bit: usize| if bit == 0 { "false" } else { "true" };
        let sides = |joined: usize| {
            let sides = ["north", "east", "south", "west"].into_iter().enumerate();
            sides.map(|(bit, side)| (side, flag(joined >> bit & 1))).collect::<Vec<_>>()
        };
        let stairs = |shape| {
            let facing = ["east", "west", "south", "north"][meta & 3];
            vec![("facing", facing), ("half", ["bottom", "top"][meta >> 2 & 1]), ("shape", shape)]
        };
        let door = |index: usize| {
            let facing = ["east", "south", "west", "north"][index & 3];
            let hinge = ["left", "right"][index >> 3];
            vec![("facing", facing), ("open", flag(index & 4)), ("hinge", hinge)]
        };
        let is_pane = name.ends_with("_pane") || name == "iron_bars";
        let wanted: Vec<_> = match name {
            // A pane that stood alone was a cross.
            _ if is_pane && release == "1.8" => [15].into_iter().chain(1..16).map(sides).collect(),
            _ if is_pane || name.ends_with("_fence") || name.ends_with("_wall") => {
                (0..16).map(sides).collect()
            }
            _ if name.ends_with("_stairs") => {
                ["straight", "inner_left", "inner_right", "outer_left", "outer_right"]
                    .map(stairs)
                    .into()
            }
            _ if name.ends_with("_door") => (0..16).map(door).collect(),
            _ => return Ok(None),
        };
        wanted.iter().map(|wanted| self.shape(name, wanted)).collect::<Result<_>>().map(Some)
    }

    fn shape(&self, name: &str, wanted: &[(&str, &str)]) -> Result<Shape> {
        let block = self.blocks.as_array().into_iter().flatten().find(|it| it["name"] == name);
        let properties = properties(block.with_context(|| format!("1.13 has no {name}"))?);
        let state = (0..state_count(&properties)).find(|&state| {
            wanted.iter().all(|(key, wanted)| value(&properties, state, key) == Some(wanted))
        });
        shape_of(&self.collisions, name, state.with_context(|| format!("no {name} {wanted:?}"))?)
    }
}
