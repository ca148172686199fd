//! Items before 1.13: a number and a damage value, named as 1.13 came to name them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Item, Legacy, from_npm, list, text};
use crate::source::{self, Source};

const BED: u64 = 355;
const SPAWN_EGG: u64 = 383;
const FIRST_WITH_BED_COLOURS: i32 = 335;
/// The numbers below this are blocks'.
const FIRST_ITEM: u64 = 256;

pub fn items(source: &Source, release: &str) -> Result<Vec<Item>> {
    let (protocol, later) = (source.protocol(release)?, from_npm(source, "1.13.2")?);
    let (flattened, language) = (flattened(source)?, source.file(release, "language")?);
    // No one release's list has the English of every variant.
    let wordings = [release, "1.8", "1.11.2"].map(|release| source.file(release, "items"));
    let wordings: Vec<_> = wordings.into_iter().collect::<Result<_>>()?;

    let air = Legacy { number: 0, damage: None, registry_name: "air".into() };
    let mut items = vec![Item { key: "-".into(), legacy: Some(air), ..later[0].clone() }];
    for listed in list(&wordings[0]).iter().filter(|listed| listed["id"] != 0) {
        let number = listed["id"].as_u64().context("an item has no id")?;
        let mut kinds = flattened.get(&number).with_context(|| format!("no {listed}"))?.clone();
        let is_plain_bed = number == BED && protocol < FIRST_WITH_BED_COLOURS;
        kinds.retain(|_, name| match name.as_str() {
            "dragon_head" => release != "1.8",
            name => !is_plain_bed || name == "red_bed",
        });
        for (damage, name) in &kinds {
            let mut item = later.iter().find(|it| it.name == *name).context(name.clone())?.clone();
            if is_plain_bed {
                item.english = "Bed".into();
            } else if number == SPAWN_EGG {
                (item.name, item.english) = ("spawn_egg".into(), "Spawn Egg".into());
            }
            let damage = (kinds.len() > 1).then_some(*damage);
            let texts = wordings.iter().filter_map(|all| wording(all, number, damage));
            let key = texts.chain([&*item.english]).find_map(|it| key(&language, number, it));
            item.key = key.unwrap_or("-").into();
            let registry_name = text(&listed["name"])?.into();
            items.push(Item { legacy: Some(Legacy { number, damage, registry_name }), ..item });
        }
    }
    drop_shared_keys(&mut items, &language);
    Ok(items)
}

/// For each number, the later name of each damage value.
fn flattened(source: &Source) -> Result<BTreeMap<u64, BTreeMap<u64, String>>> {
    let path = "minecraft-data/minecraft-data/data/pc/common/legacy.json";
    let file = source::read(&source.node_modules.join(path))?;
    let mut names: BTreeMap<u64, BTreeMap<u64, String>> = BTreeMap::new();
    for (id, name) in file["items"].as_object().context("no items")? {
        let (number, damage) = id.split_once(':').context("no damage value")?;
        let name = text(name)?.replace("minecraft:", "");
        names.entry(number.parse()?).or_default().insert(damage.parse()?, name);
    }
    Ok(names)
}

fn wording(items: &Value, number: u64, damage: Option<u64>) -> Option<&str> {
    let item = list(items).iter().find(|item| item["id"] == number)?;
    let named = match damage {
        Some(damage) => list(&item["variations"]).iter().find(|it| it["metadata"] == damage)?,
        None => item,
    };
    named["displayName"].as_str()
}

/// minecraft-data lists no keys, so an item's is the one that has its English.
fn key<'a>(language: &'a Value, number: u64, english: &str) -> Option<&'a str> {
    let prefix = if number < FIRST_ITEM { "tile." } else { "item." };
    let keys = language.as_object()?.iter().filter(|(_, words)| *words == english);
    keys.map(|(key, _)| &**key).find(|key| key.starts_with(prefix) && key.ends_with(".name"))
}

/// Every music disc is "Music Disc", which would not tell a player which one is meant.
fn drop_shared_keys(items: &mut [Item], language: &Value) {
    let keys: Vec<_> = items.iter().map(|item| item.key.clone()).collect();
    for item in items {
        let is_shared = keys.iter().filter(|key| **key == item.key).count() > 1;
        if is_shared && language[&item.key] != item.english {
            item.key = "-".into();
        }
    }
}
