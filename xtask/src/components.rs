//! How to pass over each item component, in the notation that `protocol/slots/layout.rs` reads.
//!
//! A row is the first and last protocol, a name and a layout. `Component` chooses among the
//! components by id, and other capitalised names are parts that they share.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::items::LAST_IN_NPM;
use crate::source::Source;

/// The last protocol whose layouts were checked.
const LATEST: i32 = 777;

/// What vanilla sends where minecraft-data 3.119.0 says otherwise.
const CORRECTIONS: &[(RangeInclusive<i32>, &str, &str)] = &[
    (766..=766, "food", "( varint 4 1 4 list ( $ItemPotionEffect 4 ) )"),
    (767..=767, "food", "( varint 4 1 4 option stack list ( $ItemPotionEffect 4 ) )"),
    (766..=767, "potion_contents", "( option varint option 4 list $ItemPotionEffect )"),
    (766..=767, "InstrumentData", "( $ItemSoundHolder varint 4 )"),
    (766..=767, "ArmorTrimMaterial", "( string varint 4 list ( varint string ) nbt )"),
    (768..=768, "ArmorTrimMaterial", "( string varint 4 list ( string string ) nbt )"),
    (768..=768, "custom_model_data", "varint"),
    (768..=768, "BannerPatternLayer", "( holder ( string string ) varint )"),
    (766..=LATEST, "ItemWrittenBookPage", "( nbt option nbt )"),
    (766..=LATEST, "ItemBlockProperty", "( string either string ( option string option string ) )"),
    (766..=769, "ItemBlockPredicate", "( option ids option list $ItemBlockProperty option nbt )"),
    (
        770..=LATEST,
        "ItemBlockPredicate",
        "( option ids option list $ItemBlockProperty option nbt $DataComponentMatchers )",
    ),
    (770..=773, "DataComponentMatchers", "( list $Component list ( varint nbt ) )"),
    (774..=LATEST, "DataComponentMatchers", "( list $Component list ( 1 varint nbt ) )"),
    (
        770..=LATEST,
        "EntityMetadataPaintingVariant",
        "( varint varint string option nbt option nbt )",
    ),
    (773..=LATEST, "bees", "list ( varint nbt varint varint )"),
    (
        775..=LATEST,
        "blocks_attacks",
        "( 8 list ( 4 option ids 8 ) 12 option ids option $ItemSoundHolder option $ItemSoundHolder )",
    ),
    (775..=LATEST, "chicken/sound_variant", "varint"),
    (775..=LATEST, "chicken/variant", "varint"),
    (775..=LATEST, "damage_resistant", "ids"),
    (775..=LATEST, "damage_type", "varint"),
    (775..=LATEST, "instrument", "holder $InstrumentData"),
    (775..=LATEST, "jukebox_playable", "holder $JukeboxSongData"),
    (775..=LATEST, "provides_banner_patterns", "ids"),
    (775..=LATEST, "provides_trim_material", "holder $ArmorTrimMaterial"),
    (775..=LATEST, "zombie_nautilus/variant", "varint"),
];

/// What is new or has changed since minecraft-data's last release, from that protocol on. The list
/// of changes is ViaVersion's, and two implementations agree on each layout.
const CHANGES: &[(i32, &str, &str)] = &[
    (776, "sulfur_cube_content", "( varint varint patch )"),
    (777, "ArmorTrimMaterial", "( string nbt )"),
    (777, "InstrumentData", "( $ItemSoundHolder 8 varint nbt )"),
    (777, "ItemConsumeEffect", "choice ( ( list $ItemPotionEffect 4 ) ids 0 5 $ItemSoundHolder )"),
    (777, "PotSide", "option ( varint varint patch )"),
    (777, "ResolvableNumber", "either 4 string"),
    (777, "SignText", "( nbt nbt nbt nbt option ( nbt nbt nbt nbt ) varint 1 )"),
    (777, "attack_animation", "( varint varint )"),
    (777, "block_transformer", "varint"),
    (777, "brewing_fuel", "( $ResolvableNumber $ResolvableNumber )"),
    (777, "compostable", "$ResolvableNumber"),
    (777, "cooking_fuel", "( $ResolvableNumber $ResolvableNumber )"),
    (777, "cushion/color", "varint"),
    (777, "interact_animation", "( varint varint )"),
    (777, "mob_visibility", "( ids 4 )"),
    (777, "pot_decorations", "( $PotSide $PotSide $PotSide $PotSide )"),
    (777, "provides_pottery_pattern", "varint"),
    (777, "sign_text_back", "$SignText"),
    (777, "sign_text_front", "$SignText"),
    (777, "villager_food", "varint"),
    (777, "waxed", "0"),
];

/// Each file's name under `data/`, with its content.
pub fn tables(source: &Source, releases: &[&str]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut rows: BTreeMap<String, Vec<(i32, i32, String)>> = BTreeMap::new();
    for release in releases {
        let protocol = source.protocol(release)?;
        ensure!(protocol <= LATEST, "the item components of {release} have not been checked");
        let is_in_npm = protocol <= source.protocol(LAST_IN_NPM)?;
        let file = source.file(if is_in_npm { release } else { LAST_IN_NPM }, "protocol")?;
        let types = &file["types"];
        let components = match is_in_npm {
            true => variants(&types["SlotComponentType"])?.join(" $"),
            false => {
                source.generated_list(release, "registries", "data_component_type")?.join(" $")
            }
        };
        let choice = format!("choice ( ${components} )");
        for (name, layout) in layouts(types, &choice, protocol).context(release.to_string())? {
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
fn layouts(types: &Value, choice: &str, protocol: i32) -> Result<BTreeMap<String, String>> {
    let components = &types["SlotComponent"][1][1]["type"][1]["fields"];
    let mut layouts = BTreeMap::new();
    let mut wanted = vec!["Component".to_owned()];
    while let Some(name) = wanted.pop() {
        if layouts.contains_key(&name) {
            continue;
        }
        let correction = CORRECTIONS.iter().find(|c| c.0.contains(&protocol) && c.1 == name);
        let change = CHANGES.iter().rfind(|change| change.0 <= protocol && change.1 == name);
        let layout = match change.map(|it| it.2).or(correction.map(|it| it.2)) {
            Some(layout) => layout.to_owned(),
            None if name == "Component" => choice.to_owned(),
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
