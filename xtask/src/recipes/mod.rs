//! Vanilla crafting and smelting recipes, one row for each run of protocols that share one. A row
//! lists the ingredients of its last protocol, of which the earlier ones have fewer.
//!
//! minecraft-data has no smelting, writes a tag as one recipe for each member, and from 1.20.5 leaves
//! members out. The recipes that vanilla servers sent supply what it lacks.

mod fold;
mod legacy;
mod read;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::items::{self, FLATTENING, LAST_IN_NPM};
use crate::source::Source;
use fold::{Members, Recipe, Station, fold, widen};

/// The releases whose declared recipes were captured. Each stands for those since the one before.
const CAPTURES: [&str; 11] = [
    "1.13.2",
    "1.14.4",
    "1.15.2",
    "1.16.5",
    "1.17.1",
    "1.18.2",
    "1.19",
    "1.19.2",
    "1.19.3",
    "1.19.4",
    LAST_CAPTURE,
];
const LAST_CAPTURE: &str = "1.20.1";
/// minecraft-data repeats 1.21.3's recipes for 1.21.4, so those of its new items come from 1.21.5.
const STALE: [&str; 3] = ["1.21.3", "1.21.4", "1.21.5"];

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let captured = read::captured(source, LAST_CAPTURE)?;
    check_folding(source, &captured)?;

    let (mut rows, mut next) = (Vec::<(Recipe, [i32; 2])>::new(), 0);
    for release in releases.iter().rev() {
        let (protocol, items) = (source.protocol(release)?, names(source, release)?);
        let mut recipes = match protocol < source.protocol(LAST_CAPTURE)? {
            true => before_last_capture(source, protocol, &items)?,
            false => since_last_capture(source, release, &items, &captured)?,
        };
        for (recipe, [first, _]) in rows.iter_mut().filter(|(_, [first, _])| *first == next) {
            if recipe.clone().within(&items).is_some_and(|here| recipes.remove(&here)) {
                *first = protocol;
            }
        }
        rows.extend(recipes.into_iter().map(|recipe| (recipe, [protocol; 2])));
        next = protocol;
    }

    rows.sort();
    let mut table = String::from("first\tlast\tstation\tmakes\ttakes\n");
    for (recipe, [first, last]) in rows {
        table += &format!("{first}\t{last}\t{recipe}\n");
    }
    Ok(vec![("recipes.tsv", table.into_bytes())])
}

/// 1.20.1 has both forms, so folding the one must give the other.
fn check_folding(source: &Source, captured: &[Recipe]) -> Result<()> {
    let folded = fold(read::listed(source, LAST_CAPTURE)?, u64::MAX);
    let crafting = captured.iter().filter(|recipe| recipe.station != Station::Furnace);
    // Recipes that differ in a single cell mean the same whether they are joined or not.
    let real = fold(crafting.cloned().collect(), 1);
    let wrong: Vec<_> = folded.symmetric_difference(&real).map(Recipe::to_string).collect();
    ensure!(wrong.is_empty(), "folded recipes differ from the real ones:\n{}", wrong.join("\n"));
    Ok(())
}

fn before_last_capture(
    source: &Source,
    protocol: i32,
    items: &Members,
) -> Result<BTreeSet<Recipe>> {
    let is_later = |release: &&str| source.protocol(release).is_ok_and(|its| its >= protocol);
    let capture = CAPTURES.into_iter().find(is_later).unwrap_or(LAST_CAPTURE);
    let real = read::captured(source, capture)?.into_iter().filter_map(|it| it.within(items));
    let (smelting, crafting): (BTreeSet<_>, _) = real.partition(is_smelting);
    let crafting = match protocol < FLATTENING {
        true => legacy::crafting(source, protocol, items)?,
        false => crafting,
    };
    Ok(&fold(crafting, 1) | &smelting)
}

fn since_last_capture(
    source: &Source,
    release: &str,
    items: &Members,
    captured: &[Recipe],
) -> Result<BTreeSet<Recipe>> {
    if source.protocol(release)? > source.protocol(LAST_IN_NPM)? {
        let last = since_last_capture(source, LAST_IN_NPM, &names(source, LAST_IN_NPM)?, captured)?;
        let carried = last.iter().flat_map(|recipe| with_wood(recipe, "poplar"));
        return Ok(carried.filter_map(|recipe| recipe.within(items)).collect());
    }
    let mut listed = read::listed(source, release)?;
    if let [before, stale, after] = STALE
        && release == stale
    {
        let new = items - &names(source, before)?;
        let later = read::listed(source, after)?.into_iter();
        listed.extend(later.filter(|recipe| {
            recipe.items().all(|item| items.contains(item))
                && recipe.items().any(|item| new.contains(item))
        }));
    }

    let real = captured.iter().flat_map(|recipe| with_wood(recipe, "pale_oak"));
    let (smelting, crafting): (Vec<_>, Vec<_>) =
        real.filter_map(|recipe| recipe.within(items)).partition(is_smelting);
    let widened = listed.into_iter().map(|recipe| widen(recipe, &crafting));
    let mut recipes = fold(widened.collect(), u64::MAX);
    recipes.extend(smelting);
    Ok(recipes)
}

fn is_smelting(recipe: &Recipe) -> bool {
    recipe.station == Station::Furnace
}

/// A wood that is newer than the source does all that cherry does.
fn with_wood(recipe: &Recipe, wood: &str) -> Vec<Recipe> {
    let swap = |name: &String| name.replace("cherry", wood);
    let mut changed = recipe.clone();
    if recipe.result.contains("cherry") {
        changed.result = swap(&recipe.result);
        for (_, members) in &mut changed.takes {
            *members = members.iter().map(swap).collect();
        }
        return vec![recipe.clone(), changed];
    }
    for (_, members) in &mut changed.takes {
        members.extend(members.iter().map(swap).collect::<Vec<_>>());
    }
    vec![changed]
}

fn names(source: &Source, release: &str) -> Result<BTreeSet<String>> {
    Ok(items::of(source, release)?.into_iter().map(|item| item.name).collect())
}
