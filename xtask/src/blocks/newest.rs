//! The blocks of the releases after 26.1, from the crate `minecraft_data`.

use anyhow::{Context, Result, ensure};

use super::{Block, Properties, Shape, flattened, shape, state_count};
use crate::sections::Sections;
use crate::source::Source;

/// Where a state's bounds list its collision shape.
const COLLISION: usize = 4;

pub fn blocks(source: &Source, release: &str) -> Result<Vec<Block>> {
    let file = Sections(source.generated(release, "block_state")?);
    let (layouts, shapes) = (layouts(&file)?, shapes(&file)?);
    let bounds_lists = file.lists("block_state_static_bounds_map")?;
    let indices =
        file.runs("block_state")?.into_iter().zip(file.runs("block_state_static_bounds")?);
    let names = source.generated_list(release, "registries", "block")?;
    ensure!(names.len() == indices.len(), "the blocks and their states differ in number");
    let older = flattened::blocks(source, "26.1")?;

    let block = |(name, (layout, bounds)): (&String, (usize, usize))| {
        let (properties, bounds) = (&layouts[layout], &bounds_lists[bounds]);
        let count = state_count(properties);
        // One entry stands for every state.
        let own = bounds.iter().cycle().take(count).map(|bounds| shapes[*bounds].clone());
        let own = own.collect::<Option<Vec<_>>>().filter(|own| !own.is_empty());
        let shapes = own.map_or_else(|| borrowed(&older, name), Ok)?;
        ensure!(shapes.len() == count, "{name} has {count} states and {} shapes", shapes.len());
        Ok(Block::new(name, properties, shapes))
    };
    names.iter().zip(indices).map(block).collect()
}

/// The crate has no shape for a block whose shape the game works out each time.
fn borrowed(older: &[Block], name: &str) -> Result<Vec<Shape>> {
    let like = if name == "sulfur_spike" { "pointed_dripstone" } else { name };
    let block = older.iter().find(|block| block.name == like);
    let states = &block.with_context(|| format!("{name} has no shape"))?.states;
    Ok(states.iter().flat_map(|state| state.shapes.clone()).collect())
}

fn layouts(file: &Sections) -> Result<Vec<Properties>> {
    let keys = file.lines("block_state_property_key")?;
    let values = file.lines("block_state_property_value")?;
    let properties = file.lists("block_state_property")?;
    let property = |index: &usize| {
        let (key, listed) = (properties[*index][0], &properties[*index][1..]);
        (keys[key].to_owned(), listed.iter().map(|value| values[*value].to_owned()).collect())
    };
    let layouts = file.lists("block_state_properties")?;
    Ok(layouts.iter().map(|layout| layout.iter().map(property).collect()).collect())
}

/// The collision shape in each entry of the table of bounds.
fn shapes(file: &Sections) -> Result<Vec<Option<Shape>>> {
    let (floats, boxes) = (file.runs("float64_table")?, file.lists("shape_table")?);
    let of = |bounds: &Vec<usize>| {
        let numbers = boxes[*bounds.get(COLLISION)?].iter();
        Some(shape(&numbers.map(|at| f64::from_bits(floats[*at] as u64)).collect::<Vec<_>>()))
    };
    Ok(file.lists("block_state_static_bounds_table")?.iter().map(of).collect())
}
