//! The recipes in minecraft-data and in minecraft-packets, by item name.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde_json::Value;

use super::fold::{Members, Recipe, Station};
use crate::source::{self, Source};

pub const CAPTURED: &str = "1.20.1";

type Names = BTreeMap<u64, String>;

pub fn items(source: &Source, release: &str) -> Result<Names> {
    let entry = |item: &Value| Some((item["id"].as_u64()?, item["name"].as_str()?.to_owned()));
    list(&source.file(release, "items")?).iter().map(|i| entry(i).context("a bad item")).collect()
}

/// minecraft-data's crafting recipes.
pub fn listed(source: &Source, release: &str) -> Result<BTreeSet<Recipe>> {
    let (names, file) = (items(source, release)?, source.file(release, "recipes")?);
    let mut recipes = BTreeSet::new();
    for entry in file.as_object().context("recipes are not a map")?.values().flat_map(list) {
        let rows = list(&entry["inShape"]);
        let cells = rows.iter().flat_map(list).chain(list(&entry["ingredients"]));
        let cells = cells.filter(|cell| !cell.is_null());
        let cells = cells.map(|cell| Ok(Members::from([name(&names, cell)?])));
        let cells: Vec<_> = cells.collect::<Result<_>>()?;
        // Zooming a map out is listed as a way to make an empty map, or air.
        if cells.iter().any(|cell| cell.contains("filled_map")) {
            continue;
        }
        let is_small = rows.len() <= 2 && rows.iter().all(|row| list(row).len() <= 2);
        let station = if is_small && cells.len() <= 4 { Station::Hand } else { Station::Table };
        let count = entry["result"]["count"].as_u64().context("a result has no count")?;
        recipes.insert(Recipe::new(name(&names, &entry["result"]["id"])?, count, station, cells));
    }
    Ok(recipes)
}

/// The crafting and smelting recipes that a vanilla server declared.
pub fn captured(source: &Source) -> Result<Vec<Recipe>> {
    let names = items(source, CAPTURED)?;
    let folder = source.node_modules.join("minecraft-packets/minecraft-packets/data/pc");
    let packet = source::read(&folder.join(CAPTURED).join("from-server/declare_recipes/1.json"))?;
    let mut recipes = Vec::new();
    for entry in list(&packet["recipes"]) {
        let data = &entry["data"];
        let grid = |is_small| if is_small { Station::Hand } else { Station::Table };
        let ingredients = list(&data["ingredients"]);
        let (station, cells): (_, Vec<_>) = match entry["type"].as_str() {
            Some("minecraft:crafting_shaped") => (
                grid(data["width"].as_u64() <= Some(2) && data["height"].as_u64() <= Some(2)),
                ingredients.iter().flat_map(list).collect(),
            ),
            Some("minecraft:crafting_shapeless") => {
                (grid(ingredients.len() <= 4), ingredients.iter().collect())
            }
            Some("minecraft:smelting") => (Station::Furnace, vec![&data["ingredient"]]),
            _ => continue,
        };
        let members = |cell| list(cell).iter().map(|s| name(&names, &s["itemId"])).collect();
        let cells = cells.into_iter().map(members).collect::<Result<_>>()?;
        let count = data["result"]["itemCount"].as_u64().context("a result has no count")?;
        recipes.push(Recipe::new(name(&names, &data["result"]["itemId"])?, count, station, cells));
    }
    Ok(recipes)
}

fn name(names: &Names, id: &Value) -> Result<String> {
    id.as_u64().and_then(|id| names.get(&id)).cloned().with_context(|| format!("no item {id}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
