//! The recipes in minecraft-data and in minecraft-packets, by item name.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::fold::{Members, Recipe, Station};
use crate::items::{self, Item, list};
use crate::source::{self, Source};

/// minecraft-data's crafting recipes.
pub fn listed(source: &Source, release: &str) -> Result<BTreeSet<Recipe>> {
    let (names, file) = (items::of(source, release)?, source.file(release, "recipes")?);
    let mut recipes = BTreeSet::new();
    for entry in file.as_object().context("recipes are not a map")?.values().flat_map(list) {
        let rows = list(&entry["inShape"]);
        let cells = rows.iter().flat_map(list).chain(list(&entry["ingredients"]));
        let cells = cells.filter(|cell| !cell.is_null());
        let cells = cells.map(|cell| members(&names, cell));
        let cells: Vec<_> = cells.collect::<Result<_>>()?;
        // Zooming a map out is listed as a way to make an empty map, or air.
        if cells.iter().any(|cell| cell.contains("filled_map")) {
            continue;
        }
        let is_small = rows.len() <= 2 && rows.iter().all(|row| list(row).len() <= 2);
        let station = if is_small && cells.len() <= 4 { Station::Hand } else { Station::Table };
        let count = entry["result"]["count"].as_u64().context("a result has no count")?;
        let result = members(&names, &entry["result"])?.pop_first().context("no result")?;
        recipes.insert(Recipe::new(result, count, station, cells));
    }
    Ok(recipes)
}

/// The crafting and smelting recipes that a vanilla server declared.
pub fn captured(source: &Source, release: &str) -> Result<Vec<Recipe>> {
    let names = items::of(source, release)?;
    let folder = source.node_modules.join("minecraft-packets/minecraft-packets/data/pc");
    let packet = source::read(&folder.join(release).join("from-server/declare_recipes/1.json"))?;
    let mut recipes = Vec::new();
    for entry in list(&packet["recipes"]) {
        let data = &entry["data"];
        let grid = |is_small| if is_small { Station::Hand } else { Station::Table };
        let ingredients = list(&data["ingredients"]);
        let kind = entry["type"].as_str().map(|kind| kind.trim_start_matches("minecraft:"));
        let (station, cells): (_, Vec<_>) = match kind {
            Some("crafting_shaped") => (
                grid(data["width"].as_u64() <= Some(2) && data["height"].as_u64() <= Some(2)),
                ingredients.iter().flat_map(list).collect(),
            ),
            Some("crafting_shapeless") => {
                (grid(ingredients.len() <= 4), ingredients.iter().collect())
            }
            Some("smelting") => (Station::Furnace, vec![&data["ingredient"]]),
            _ => continue,
        };
        let members = |cell| list(cell).iter().map(|s| name(&names, &s["itemId"])).collect();
        let cells = cells.into_iter().map(members).collect::<Result<_>>()?;
        let count = data["result"]["itemCount"].as_u64().context("a result has no count")?;
        recipes.push(Recipe::new(name(&names, &data["result"]["itemId"])?, count, station, cells));
    }
    Ok(recipes)
}

fn name(items: &[Item], id: &Value) -> Result<String> {
    let item = id.as_u64().and_then(|id| items.get(id as usize));
    Ok(item.with_context(|| format!("no item {id}"))?.name.clone())
}

/// Of an id, or of an object that has one. Before 1.13, one with no damage value stands for all.
fn members(items: &[Item], cell: &Value) -> Result<Members> {
    let (id, damage) = (cell.get("id").unwrap_or(cell), cell["metadata"].as_u64());
    if items[0].legacy.is_none() {
        return Ok(Members::from([name(items, id)?]));
    }
    let matching = items.iter().filter(|item| {
        item.legacy.as_ref().is_some_and(|old| {
            *id == old.number && old.damage.zip(damage).is_none_or(|(own, wanted)| own == wanted)
        })
    });
    let members: Members = matching.map(|item| item.name.clone()).collect();
    ensure!(!members.is_empty(), "no item {cell}");
    Ok(members)
}
