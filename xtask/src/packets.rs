//! Packet ids and command argument parsers, one line of JSON for each protocol.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::releases::{self, Origin};
use crate::source::Source;

/// Each column, with its place in minecraft-data and its list in the crate.
const PACKETS: [(&str, &str, &str); 4] = [
    ("configuration_clientbound", "/configuration/toClient", "clientbound/configuration"),
    ("configuration_serverbound", "/configuration/toServer", "serverbound/configuration"),
    ("play_clientbound", "/play/toClient", "clientbound/play"),
    ("play_serverbound", "/play/toServer", "serverbound/play"),
];
/// These two releases have the same ids, which pairs minecraft-data's names with Mojang's.
const LAST_IN_NPM: &str = "26.1";
const FIRST_IN_CRATE: &str = "26.2";

pub fn table(source: &Source) -> Result<String> {
    let mut lines = String::new();
    for release in releases::all() {
        let (name, in_crate) = (release.name, release.origin == Origin::Crate);
        if release.origin == Origin::Npm {
            let filed = &source.file(name, "version")?["version"];
            ensure!(filed == source.protocol(name)?, "{name} is filed under protocol {filed}");
        }
        let protocol = source.file(if in_crate { LAST_IN_NPM } else { name }, "protocol")?;
        let renamed = |names: Vec<String>, kind, list, prefix| match in_crate {
            true => {
                let paired = source.generated_list(FIRST_IN_CRATE, kind, list)?;
                rename(source.generated_list(name, kind, list)?, &paired, &names, prefix)
            }
            false => Ok(names),
        };
        let mut row = json!({ "protocol": release.protocol, "release": name });
        for (column, place, list) in PACKETS {
            let names = packet_names(protocol.pointer(place).unwrap_or(&Value::Null))?;
            row[column] = renamed(names, "packet", list, "")?.into();
        }
        let parsers = parser_names(&protocol).with_context(|| format!("parsers of {name}"))?;
        row["parsers"] =
            renamed(parsers, "registries", "command_argument_type", "minecraft:")?.into();
        lines += &format!("{row}\n");
    }
    Ok(lines)
}

/// The newest release's names as Mojang's reports have them, each with the one in `table`.
pub fn report_names(source: &Source, table: &str) -> Result<String> {
    let row: Value = serde_json::from_str(table.lines().last().context("no release")?)?;
    let release = row["release"].as_str().context("no release")?;
    let lists = PACKETS.map(|(column, _, list)| (column, "packet", list));
    let mut lines = String::from("list\treport\ttable\n");
    for (column, kind, list) in
        lists.into_iter().chain([("parsers", "registries", "command_argument_type")])
    {
        for (id, name) in source.generated_list(release, kind, list)?.iter().enumerate() {
            lines += &format!("{column}\t{name}\t{}\n", row[column][id].as_str().context("a gap")?);
        }
    }
    Ok(lines)
}

/// Swaps each name in `from` for its partner in `to`. A new name only gains the prefix.
fn rename(names: Vec<String>, from: &[String], to: &[String], prefix: &str) -> Result<Vec<String>> {
    ensure!(from.len() == to.len(), "{LAST_IN_NPM} and {FIRST_IN_CRATE} differ in their ids");
    let rename = |name: String| match from.iter().position(|known| *known == name) {
        Some(id) => to[id].clone(),
        None => format!("{prefix}{name}"),
    };
    Ok(names.into_iter().map(rename).collect())
}

fn packet_names(direction: &Value) -> Result<Vec<String>> {
    match direction.is_null() {
        true => Ok(Vec::new()),
        false => names_by_id(&direction["types"]["packet"][1][0]["type"]),
    }
}

/// Empty before 1.19, where parsers have no ids.
fn parser_names(protocol: &Value) -> Result<Vec<String>> {
    let Some(node) = protocol["types"].get("command_node") else { return Ok(Vec::new()) };
    match field(&field(node, "extraNodeData")?[1]["fields"]["2"], "parser")? {
        Value::String(_) => Ok(Vec::new()),
        mapper => names_by_id(mapper),
    }
}

fn field<'a>(container: &'a Value, name: &str) -> Result<&'a Value> {
    let mut fields = container[1].as_array().into_iter().flatten();
    let field = fields.find(|field| field["name"] == name);
    Ok(&field.with_context(|| format!("no field {name}"))?["type"])
}

/// The names in a ProtoDef `mapper`, as a list indexed by id.
fn names_by_id(mapper: &Value) -> Result<Vec<String>> {
    let mut pairs = Vec::new();
    for (id, name) in mapper[1]["mappings"].as_object().context("not a mapper")? {
        let id: usize = match id.strip_prefix("0x") {
            Some(hex) => usize::from_str_radix(hex, 16)?,
            None => id.parse()?,
        };
        pairs.push((id, name.as_str().context("a name is not text")?.to_owned()));
    }
    pairs.sort();
    let dense = pairs.iter().enumerate().all(|(index, (id, _))| index == *id);
    ensure!(dense, "ids have a gap");
    Ok(pairs.into_iter().map(|(_, name)| name).collect())
}
