//! Vanilla crafting and smelting recipes, one row for each run of protocols that share one.
//!
//! minecraft-data has no smelting, writes a tag as one recipe for each member, and from 1.20.5 leaves
//! members out. The recipes that a vanilla 1.20.1 server sent supply what it lacks.

mod fold;
mod read;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use crate::source::Source;
use fold::{Recipe, Station, fold, widen};

/// minecraft-data repeats 1.21.3's recipes for 1.21.4, so those of its new items come from 1.21.5.
const STALE: [&str; 3] = ["1.21.3", "1.21.4", "1.21.5"];

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let captured = read::captured(source)?;
    check_folding(source, &captured)?;

    let mut runs: BTreeMap<Recipe, Vec<[i64; 2]>> = BTreeMap::new();
    for release in releases {
        let protocol = source.file(release, "version")?["version"].as_i64().context("no number")?;
        for recipe in recipes_of(source, release, &captured)? {
            let runs = runs.entry(recipe).or_default();
            match runs.last_mut() {
                Some([_, last]) if *last + 1 == protocol => *last = protocol,
                _ => runs.push([protocol; 2]),
            }
        }
    }

    let mut table = String::from("first\tlast\tstation\tmakes\ttakes\n");
    for (recipe, runs) in runs {
        for [first, last] in runs {
            table += &format!("{first}\t{last}\t{recipe}\n");
        }
    }
    Ok(vec![("recipes.tsv", table.into_bytes())])
}

/// 1.20.1 is the one release that has both forms, so folding the one must give the other.
fn check_folding(source: &Source, captured: &[Recipe]) -> Result<()> {
    let folded = fold(read::listed(source, read::CAPTURED)?, u64::MAX);
    let crafting = captured.iter().filter(|recipe| recipe.station != Station::Furnace);
    // Recipes that differ in a single cell mean the same whether they are joined or not.
    let real = fold(crafting.cloned().collect(), 1);
    let wrong: Vec<_> = folded.symmetric_difference(&real).map(Recipe::to_string).collect();
    ensure!(wrong.is_empty(), "folded recipes differ from the real ones:\n{}", wrong.join("\n"));
    Ok(())
}

fn recipes_of(source: &Source, release: &str, captured: &[Recipe]) -> Result<BTreeSet<Recipe>> {
    let items = names(source, release)?;
    let mut listed = read::listed(source, release)?;
    if let [before, stale, after] = STALE
        && release == stale
    {
        let new = &items - &names(source, before)?;
        let later = read::listed(source, after)?.into_iter();
        listed.extend(later.filter(|recipe| {
            recipe.items().all(|item| items.contains(item))
                && recipe.items().any(|item| new.contains(item))
        }));
    }

    let real = captured.iter().flat_map(with_pale_oak).filter_map(|recipe| recipe.within(&items));
    let (smelting, crafting): (Vec<_>, Vec<_>) =
        real.partition(|recipe| recipe.station == Station::Furnace);
    let widened = listed.into_iter().map(|recipe| widen(recipe, &crafting));
    let mut recipes = fold(widened.collect(), u64::MAX);
    recipes.extend(smelting);
    Ok(recipes)
}

/// Pale oak is newer than the capture, and does all that cherry does.
fn with_pale_oak(recipe: &Recipe) -> Vec<Recipe> {
    let pale = |name: &String| name.replace("cherry", "pale_oak");
    let mut changed = recipe.clone();
    if recipe.result.contains("cherry") {
        changed.result = pale(&recipe.result);
        for (_, members) in &mut changed.takes {
            *members = members.iter().map(pale).collect();
        }
        return vec![recipe.clone(), changed];
    }
    for (_, members) in &mut changed.takes {
        members.extend(members.iter().map(pale).collect::<Vec<_>>());
    }
    vec![changed]
}

fn names(source: &Source, release: &str) -> Result<BTreeSet<String>> {
    Ok(read::items(source, release)?.into_values().collect())
}
