//! Packet ids and command argument parsers, one line of JSON for each protocol.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::source::Source;

pub fn table(source: &Source, releases: &[&str]) -> Result<String> {
    let mut lines = String::new();
    for release in releases {
        let protocol = source.file(release, "protocol")?;
        let row = json!({
            "protocol": source.file(release, "version")?["version"],
            "release": release,
            "configuration_clientbound": packet_names(&protocol["configuration"]["toClient"])?,
            "configuration_serverbound": packet_names(&protocol["configuration"]["toServer"])?,
            "play_clientbound": packet_names(&protocol["play"]["toClient"])?,
            "play_serverbound": packet_names(&protocol["play"]["toServer"])?,
            "parsers": parser_names(&protocol).with_context(|| format!("parsers of {release}"))?,
        });
        lines += &format!("{row}\n");
    }
    Ok(lines)
}

fn packet_names(direction: &Value) -> Result<Vec<String>> {
    match direction.is_null() {
        true => Ok(Vec::new()),
        false => names_by_id(&direction["types"]["packet"][1][0]["type"]),
    }
}

fn parser_names(protocol: &Value) -> Result<Vec<String>> {
    let extra = field(&protocol["types"]["command_node"], "extraNodeData")?;
    names_by_id(field(&extra[1]["fields"]["2"], "parser")?)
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
