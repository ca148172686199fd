//! Entity types, with a column of ids for each protocol. A type that changed has several rows.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::source::Source;

/// Some releases' data files these mounts under hostile mobs. None of them attacks.
const HARMLESS: &[&str] = &["skeleton_horse", "strider", "zombie_horse"];
/// The smallest slime's. Before 1.20.5 the data has the largest one's.
const SLIME_HEIGHT: f64 = 0.52;

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut table = String::from("name\trole\theight");
    let mut rows: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (column, release) in releases.iter().enumerate() {
        table += &format!("\t{}", source.file(release, "version")?["version"]);
        let entities = source.file(release, "entities")?;
        for entity in entities.as_array().context("entities are not a list")? {
            let facts = facts(entity).with_context(|| format!("in {release}: {entity}"))?;
            let ids = rows.entry(facts).or_insert_with(|| vec![String::new(); releases.len()]);
            ids[column] = entity["id"].to_string();
        }
    }
    table.push('\n');
    table.extend(rows.into_iter().map(|(facts, ids)| format!("{facts}\t{}\n", ids.join("\t"))));
    Ok(vec![("entities.tsv", table.into_bytes())])
}

fn facts(entity: &Value) -> Result<String> {
    let name = entity["name"].as_str().context("no name")?;
    // Categories call end crystals mobs and villagers unknown. Only a mob has this field.
    let fields = entity["metadataKeys"].as_array().context("no metadata keys")?;
    let is_mob = fields.iter().any(|field| field == "mob_flags");
    let role = match entity["category"].as_str() {
        Some("Hostile mobs") if is_mob && !HARMLESS.contains(&name) => "hostile",
        _ if is_mob => "mob",
        Some("Vehicles") => "vehicle",
        _ => "other",
    };
    let height = match name {
        "slime" | "magma_cube" => SLIME_HEIGHT,
        _ => entity["height"].as_f64().context("no height")?,
    };
    Ok(format!("{name}\t{role}\t{height}"))
}
