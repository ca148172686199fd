//! The generator's `reports` folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use tiny_sort::stable::sort;

use super::{bare, read_json};
use crate::gamedata::Entry;
use crate::gamedata::imported::ImportedItem;

type Numbered = BTreeMap<String, Id>;

pub struct Reports {
    folder: PathBuf,
    registries: BTreeMap<String, Registry>,
}

#[derive(Deserialize)]
struct Registry {
    entries: Numbered,
}

#[derive(Deserialize)]
struct Id {
    #[serde(alias = "protocol_id")]
    id: u32,
}

#[derive(Deserialize)]
struct Block {
    states: Vec<Id>,
}

impl Reports {
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self { folder: folder.into(), registries: read_json(&folder.join("registries.json"))? })
    }

    pub fn registry(&self, name: &str) -> Result<Vec<Entry>> {
        let registry = self.registries.get(&format!("minecraft:{name}"));
        Ok(in_order(&registry.with_context(|| format!("registries.json has no {name}"))?.entries))
    }

    /// Names by id, of a registry that older releases lack.
    pub fn optional_list(&self, name: &str) -> Result<Vec<String>> {
        dense(name, self.registry(name).unwrap_or_default())
    }

    pub fn items(&self) -> Result<Vec<ImportedItem>> {
        let registry = self.registry("item")?;
        ensure!(registry.first() == Some(&(0, "air".into())), "registries.json: item 0 is not air");
        // There are no components before 1.20.5, and a file for each item from 26.1.
        let together = self.folder.join("items.json");
        let together: Value = if together.is_file() { read_json(&together)? } else { Value::Null };
        let item = |(id, name): Entry| {
            let (namespace, path) = name.split_once(':').unwrap_or(("minecraft", &name));
            let own = self.folder.join(format!("{namespace}/components/item/{path}.json"));
            let report = match own.is_file() {
                true => read_json(&own)?,
                false => together[format!("{namespace}:{path}")].clone(),
            };
            let number = |value: &Value| value.as_u64().and_then(|it| it.try_into().ok());
            let key = component(&report, "item_name")["translate"].as_str();
            Ok(ImportedItem {
                stack_size: number(component(&report, "max_stack_size")),
                food_points: number(&component(&report, "food")["nutrition"]).unwrap_or(0),
                translation_key: key.map(String::from),
                id,
                name,
            })
        };
        registry.into_iter().map(item).collect()
    }

    /// Each with its number of states.
    pub fn blocks(&self) -> Result<Vec<(String, u32)>> {
        let blocks: BTreeMap<String, Block> = read_json(&self.folder.join("blocks.json"))?;
        let mut runs: Vec<_> = (blocks.iter())
            .filter_map(|(name, block)| {
                let first = block.states.iter().map(|state| state.id).min()?;
                Some((first, bare(name), block.states.len() as u32))
            })
            .collect();
        runs.sort_unstable();
        let mut next = 0;
        let checked = runs.into_iter().map(|(first, name, count)| {
            ensure!(
                first == next,
                "blocks.json: the states of {name} start at {first}, not {next}"
            );
            next += count;
            Ok((name.to_owned(), count))
        });
        checked.collect()
    }

    /// Packets and argument parsers, under the names of their columns in `protocols.jsonl`.
    pub fn lists(&self) -> Result<BTreeMap<String, Vec<String>>> {
        let phases: BTreeMap<String, BTreeMap<String, Numbered>> =
            read_json(&self.folder.join("packets.json"))?;
        let parsers = self.optional_list("command_argument_type")?;
        let parsers = parsers.iter().map(|name| name.replace("brigadier:", "")).collect();
        let mut lists = BTreeMap::new();
        lists.insert("parsers".into(), parsers);
        for (phase, directions) in phases {
            for (direction, packets) in directions {
                let column = format!("{phase}_{direction}");
                lists.insert(column.clone(), dense(&column, in_order(&packets))?);
            }
        }
        Ok(lists)
    }
}

/// 1.20.5 lists them, and later releases map them.
fn component<'a>(report: &'a Value, name: &str) -> &'a Value {
    let (components, name) = (&report["components"], format!("minecraft:{name}"));
    let listed = components.as_array().and_then(|all| all.iter().find(|it| it["type"] == name));
    listed.map_or(&components[&name], |entry| &entry["value"])
}

fn in_order(entries: &Numbered) -> Vec<Entry> {
    let mut entries: Vec<_> = entries.iter().map(|(name, it)| (it.id, bare(name).into())).collect();
    sort(&mut entries);
    entries
}

fn dense(what: &str, entries: Vec<Entry>) -> Result<Vec<String>> {
    ensure!(entries.iter().zip(0..).all(|((id, _), at)| *id == at), "the ids of {what} have a gap");
    Ok(entries.into_iter().map(|(_, name)| name).collect())
}
