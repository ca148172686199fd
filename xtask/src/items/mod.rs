//! Items, one row for each run of protocols that share one. An item's id in a release is its place
//! among that release's rows, so an item that moves gets a second row.

mod legacy;
mod order;

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::releases::{self, Origin};
use crate::source::Source;

/// 1.13, in which every kind of item got a number of its own.
pub const FLATTENING: i32 = 393;
/// The last release that minecraft-data's npm package has.
pub const LAST_IN_NPM: &str = "26.1";

#[derive(Clone, Default)]
pub struct Item {
    /// Before 1.13, the name that the item got in 1.13.
    pub name: String,
    english: String,
    stack_size: u64,
    food_points: u64,
    /// `b` or `i` for a block's or an item's usual translation key, `-` for none, or else the key.
    key: String,
    pub legacy: Option<Legacy>,
}

/// What an item was before 1.13.
#[derive(Clone)]
pub struct Legacy {
    pub number: u64,
    /// `None` if the damage value is only wear.
    pub damage: Option<u64>,
    registry_name: String,
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, english, stack_size, food_points, key, legacy } = self;
        write!(f, "{name}\t{english}\t{stack_size}\t{food_points}\t{key}")?;
        let Some(Legacy { number, damage, registry_name }) = legacy else { return Ok(()) };
        write!(f, "\t{registry_name}\t{number}")?;
        damage.map_or(Ok(()), |damage| write!(f, "\t{damage}"))
    }
}

pub fn table(source: &Source, releases: &[&str]) -> Result<String> {
    let lists = releases.iter().map(|release| of(source, release).context(release.to_string()));
    let mut lists: Vec<_> = lists.collect::<Result<_>>()?;
    // The English follows the latest release, so that a change of wording makes no new row.
    let modern = lists.iter().flatten().filter(|item| item.legacy.is_none());
    let english: BTreeMap<_, _> = modern.map(|it| (it.name.clone(), it.english.clone())).collect();
    let mut rows = order::Rows::default();
    for (release, items) in releases.iter().zip(&mut lists) {
        for item in items.iter_mut().filter(|item| item.legacy.is_none()) {
            item.english.clone_from(&english[&item.name]);
        }
        rows.add(source.protocol(release)?, items.iter().map(Item::to_string).collect());
    }
    Ok(format!("first\tlast\tname\tenglish\tstack\tfood\tkey\tregistry\tnumber\tdamage\n{rows}"))
}

/// A release's items in id order, from air on.
pub fn of(source: &Source, release: &str) -> Result<Vec<Item>> {
    if source.protocol(release)? < FLATTENING {
        legacy::items(source, release)
    } else if releases::named(release).is_some_and(|release| release.origin == Origin::Crate) {
        from_crate(source, release)
    } else {
        from_npm(source, release)
    }
}

fn from_npm(source: &Source, release: &str) -> Result<Vec<Item>> {
    // minecraft-data gives 1.13.1 the items of 1.13, without the five dead corals that it added.
    let listed = source.file(if release == "1.13.1" { "1.13.2" } else { release }, "items")?;
    // Its foods for 1.13 have cake, and lack cod.
    let foods =
        source.file(if release.starts_with("1.13") { "1.14.4" } else { release }, "foods")?;
    let language = source.file(release, "language")?;
    let air = serde_json::json!({ "id": 0, "name": "air", "displayName": "Air", "stackSize": 64 });
    let listed = list(&listed).iter().filter(|item| item["name"] != "air");

    let mut items = Vec::new();
    for item in [&air].into_iter().chain(listed) {
        let name = text(&item["name"])?;
        ensure!(item["id"] == items.len(), "{name} is out of order");
        // Food ids disagree with item ids in some releases.
        let food = list(&foods).iter().find(|food| food["name"] == name);
        let has_key = |kind: &str| language[format!("{kind}.minecraft.{name}")] != Value::Null;
        let key = match (has_key("block"), has_key("item")) {
            // Where both keys exist, only the crops' block has another name than the item.
            (true, true) if matches!(name, "wheat" | "nether_wart") => "i",
            (true, _) => "b",
            (false, true) => "i",
            (false, false) => "-",
        };
        items.push(Item {
            name: name.into(),
            english: item["displayName"].as_str().unwrap_or(name).into(),
            stack_size: match name {
                // It wears out, yet is listed as stacking until 1.19.
                "warped_fungus_on_a_stick" => 1,
                _ => item["stackSize"].as_u64().context("no stack size")?,
            },
            food_points: food.and_then(|food| food["foodPoints"].as_f64()).unwrap_or(0.0) as u64,
            key: key.into(),
            legacy: None,
        });
    }
    Ok(items)
}

/// The crate has only names and stack sizes. The rest carries over by name.
fn from_crate(source: &Source, release: &str) -> Result<Vec<Item>> {
    let before = from_npm(source, LAST_IN_NPM)?;
    let blocks = source.generated_list(release, "registries", "block")?;
    let names = source.generated_list(release, "registries", "item")?;
    let sizes = stack_sizes(&source.generated(release, "item")?)?;
    ensure!(sizes.len() == names.len(), "{} stack sizes for {} items", sizes.len(), names.len());
    let item = |(name, stack_size): (String, u64)| match before.iter().find(|it| it.name == name) {
        Some(old) => Item { stack_size, ..old.clone() },
        None => {
            let key = if blocks.contains(&name) { "b" } else { "i" }.into();
            Item { english: title(&name), name, stack_size, key, ..Item::default() }
        }
    };
    Ok(names.into_iter().zip(sizes).map(item).collect())
}

/// After its head, each line is a size or `~count size`, in hexadecimal.
fn stack_sizes(file: &str) -> Result<Vec<u64>> {
    let mut sizes = Vec::new();
    for line in file.lines().skip(1) {
        let run = line.strip_prefix('~').and_then(|run| run.split_once(' '));
        let (count, size) = run.unwrap_or(("1", line));
        sizes.extend([u64::from_str_radix(size, 16)?].repeat(usize::from_str_radix(count, 16)?));
    }
    Ok(sizes)
}

fn title(name: &str) -> String {
    Vec::from_iter(name.split('_').map(|word| word[..1].to_uppercase() + &word[1..])).join(" ")
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().with_context(|| format!("{value} is not text"))
}
