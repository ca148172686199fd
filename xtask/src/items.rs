//! Items, one row each, with a column of ids for each protocol.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::source::Source;

pub fn table(source: &Source, releases: &[&str]) -> Result<String> {
    let mut header = String::from("name\tenglish");
    let mut rows: BTreeMap<String, (String, Vec<String>)> = BTreeMap::new();
    for (column, release) in releases.iter().enumerate() {
        header += &format!("\t{}", source.file(release, "version")?["version"]);
        let (foods, language) = (source.file(release, "foods")?, source.file(release, "language")?);
        for item in source.file(release, "items")?.as_array().context("items are not a list")? {
            let name = item["name"].as_str().context("an item has no name")?;
            // Food ids disagree with item ids in some releases.
            let food = foods.as_array().into_iter().flatten().find(|food| food["name"] == name);
            let points = food.and_then(|food| food["foodPoints"].as_f64()).unwrap_or(0.0);
            let has_key = |kind: &str| language[format!("{kind}.minecraft.{name}")] != Value::Null;
            let kind = match (has_key("block"), has_key("item")) {
                // Where both keys exist, only the crops' block has another name than the item.
                (true, true) if matches!(name, "wheat" | "nether_wart") => 'i',
                (true, _) => 'b',
                (false, true) => 'i',
                (false, false) => '-',
            };

            let row = rows
                .entry(name.into())
                .or_insert((String::new(), vec![String::new(); releases.len()]));
            row.0 = item["displayName"].as_str().unwrap_or(name).into();
            row.1[column] = format!("{},{},{points},{kind}", item["id"], item["stackSize"]);
        }
    }
    let row = |(name, (english, cells)): (String, (String, Vec<String>))| {
        format!("{name}\t{english}\t{}\n", cells.join("\t"))
    };
    Ok(format!("{header}\n{}", rows.into_iter().map(row).collect::<String>()))
}
