//! How to pass over each item component, in the notation that `protocol/slots/layout.rs` reads.
//!
//! A row is the first and last protocol, a name and a layout. `Component` chooses among the
//! components by id, and other capitalised names are parts that they share.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::source::Source;

/// What vanilla sends where minecraft-data 3.119.0 says otherwise.
const CORRECTIONS: &[(RangeInclusive<i64>, &str, &str)] = &[
    (766..=766, "food", "( varint 4 1 4 list ( $ItemPotionEffect 4 ) )"),
    (767..=767, "food", "( varint 4 1 4 option stack list ( $ItemPotionEffect 4 ) )"),
    (766..=767, "potion_contents", "( option varint option 4 list $ItemPotionEffect )"),
    (766..=767, "InstrumentData", "( $ItemSoundHolder varint 4 )"),
    (766..=767, "ArmorTrimMaterial", "( string varint 4 list ( varint string ) nbt )"),
    (768..=768, "ArmorTrimMaterial", "( string varint 4 list ( string string ) nbt )"),
    (768..=768, "custom_model_data", "varint"),
    (768..=768, "BannerPatternLayer", "( holder ( string string ) varint )"),
    (766..=775, "ItemWrittenBookPage", "( nbt option nbt )"),
    (766..=775, "ItemBlockProperty", "( string either string ( option string option string ) )"),
    (766..=769, "ItemBlockPredicate", "( option ids option list $ItemBlockProperty option nbt )"),
    (
        770..=775,
        "ItemBlockPredicate",
        "( option ids option list $ItemBlockProperty option nbt $DataComponentMatchers )",
    ),
    (770..=773, "DataComponentMatchers", "( list $Component list ( varint nbt ) )"),
    (774..=775, "DataComponentMatchers", "( list $Component list ( 1 varint nbt ) )"),
    (770..=775, "EntityMetadataPaintingVariant", "( varint varint string option nbt option nbt )"),
    (773..=775, "bees", "list ( varint nbt varint varint )"),
    (
        775..=775,
        "blocks_attacks",
        "( 8 list ( 4 option ids 8 ) 12 option ids option $ItemSoundHolder option $ItemSoundHolder )",
    ),
    (775..=775, "chicken/sound_variant", "varint"),
    (775..=775, "chicken/variant", "varint"),
    (775..=775, "damage_resistant", "ids"),
    (775..=775, "damage_type", "varint"),
    (775..=775, "instrument", "holder $InstrumentData"),
    (775..=775, "jukebox_playable", "holder $JukeboxSongData"),
    (775..=775, "provides_banner_patterns", "ids"),
    (775..=775, "provides_trim_material", "holder $ArmorTrimMaterial"),
    (775..=775, "zombie_nautilus/variant", "varint"),
];

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut rows: BTreeMap<String, Vec<(i64, i64, String)>> = BTreeMap::new();
    for release in releases {
        let protocol = source.file(release, "version")?["version"].as_i64().context("no number")?;
        let types = &source.file(release, "protocol")?["types"];
        if types["SlotComponent"].is_null() {
            continue;
        }
        for (name, layout) in layouts(types, protocol).context(release.to_string())? {
            let spans = rows.entry(name).or_default();
            match spans.last_mut() {
                Some((_, last, same)) if *last + 1 == protocol && *same == layout => *last += 1,
                _ => spans.push((protocol, protocol, layout)),
            }
        }
    }
    let mut table = String::new();
    for (name, spans) in rows {
        for (first, last, layout) in spans {
            table += &format!("{first}\t{last}\t{name}\t{layout}\n");
        }
    }
    Ok(vec![("components.tsv", table.into_bytes())])
}

/// `Component` and all that it refers to.
fn layouts(types: &Value, protocol: i64) -> Result<BTreeMap<String, String>> {
    let components = &types["SlotComponent"][1][1]["type"][1]["fields"];
    let mut layouts = BTreeMap::new();
    let mut wanted = vec!["Component".to_owned()];
    while let Some(name) = wanted.pop() {
        if layouts.contains_key(&name) {
            continue;
        }
        let correction = CORRECTIONS.iter().find(|c| c.0.contains(&protocol) && c.1 == name);
        let layout = match correction {
            Some((_, _, layout)) => layout.to_string(),
            None if name == "Component" => {
                let names = variants(&types["SlotComponentType"])?;
                format!("choice ( ${} )", names.join(" $"))
            }
            None => translate(components.get(&name).unwrap_or(&types[&name]), types)
                .with_context(|| format!("translating {name}"))?,
        };
        wanted.extend(layout.split(' ').filter_map(|word| Some(word.strip_prefix('$')?.into())));
        layouts.insert(name, layout);
    }
    Ok(layouts)
}

/// From ProtoDef, the notation of minecraft-data.
fn translate(definition: &Value, types: &Value) -> Result<String> {
    if let Some(name) = definition.as_str() {
        return Ok(builtin(name).map_or_else(|| format!("${name}"), str::to_owned));
    }
    let options = &definition[1];
    Ok(match definition[0].as_str().context("the type is missing")? {
        "array" if options["countType"] == "varint" => {
            format!("list {}", translate(&options["type"], types)?)
        }
        "container" => container(options.as_array().context("no fields")?, types)?,
        "mapper" => translate(&options["type"], types)?,
        "option" => format!("option {}", translate(options, types)?),
        "registryEntryHolder" => {
            format!("holder {}", translate(&options["otherwise"]["type"], types)?)
        }
        "registryEntryHolderSet" => "ids".into(),
        _ => bail!("cannot translate {definition}"),
    })
}

fn builtin(name: &str) -> Option<&'static str> {
    Some(match name {
        "void" => "0",
        "bool" => "1",
        "i32" | "f32" => "4",
        "f64" | "position" => "8",
        "UUID" => "16",
        "varint" => "varint",
        "string" => "string",
        "anonymousNbt" | "anonOptionalNbt" => "nbt",
        "IDSet" => "ids",
        "Slot" => "stack",
        "ItemStackTemplate" => "( varint varint patch )",
        "SlotComponent" => "$Component",
        _ => return None,
    })
}

fn container(fields: &[Value], types: &Value) -> Result<String> {
    let mut parts = Vec::new();
    let mut fields = fields.iter().peekable();
    while let Some(field) = fields.next() {
        parts.push(match fields.next_if(|next| next["type"][0] == "switch") {
            Some(next) => switch(field, &next["type"][1], types)?,
            None => translate(&field["type"], types)?,
        });
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { format!("( {} )", parts.join(" ")) })
}

/// A switch together with the field before it, which selects its case.
fn switch(selector: &Value, options: &Value, types: &Value) -> Result<String> {
    ensure!(options["compareTo"] == selector["name"], "a switch is apart from its selector");
    let case = |name: &str| match options["fields"].get(name).or(options.get("default")) {
        Some(definition) => translate(definition, types),
        None => Ok("0".into()),
    };
    if selector["type"] == "bool" {
        return Ok(format!("either {} {}", case("true")?, case("false")?));
    }
    let cases: Result<Vec<_>> = variants(&selector["type"])?.into_iter().map(case).collect();
    Ok(format!("choice ( {} )", cases?.join(" ")))
}

/// The names of a VarInt enum, in id order.
fn variants(mapper: &Value) -> Result<Vec<&str>> {
    ensure!(mapper[0] == "mapper" && mapper[1]["type"] == "varint", "{mapper} is not an enum");
    let names = mapper[1]["mappings"].as_object().context("no mappings")?;
    (0..names.len())
        .map(|id| names.get(&id.to_string()).and_then(Value::as_str).context("ids have a gap"))
        .collect()
}
