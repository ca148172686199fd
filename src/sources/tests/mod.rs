mod knowledge;
mod lookups;
mod regions;

use std::path::Path;

use serde_json::Value;
use uuid::Uuid;

use super::{MAX_RESULT_BYTES, Sources, size};
use crate::config::Config;
use crate::game::BlockPos;
use crate::profile::{Identity, Whereabouts};

/// `settings` is the section in YAML's flow style, without its braces.
fn open(settings: &str) -> Result<Sources, String> {
    Config::parse(format!("panda:\n  sources: {{{settings}}}").as_bytes())
        .and_then(|config| Sources::new(&config.panda.sources))
        .map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn assert_refused(settings: &str, key: &str, reason: &str) {
    let error = open(settings).err().unwrap_or_else(|| panic!("accepted: {settings}"));
    assert!(error.contains(&format!("panda.sources.{key}")) && error.contains(reason), "{error}");
    assert!(!error.contains("s3cret"), "{error}");
}

fn quoted(path: &Path) -> String {
    Value::from(path.to_str().unwrap()).to_string()
}

fn player(name: &str) -> Identity {
    Identity { name: name.into(), id: Uuid::from_u128(1), is_bedrock: false }
}

fn overworld(x: i32, y: i32, z: i32) -> Whereabouts {
    Whereabouts {
        dimension: "minecraft:overworld".into(),
        at: BlockPos { x, y, z },
        hashed_seed: Some(7),
        has_namesake: false,
        is_hidden: false,
    }
}

fn capped(result: Option<Value>) -> Value {
    let result = result.unwrap();
    assert!(size(&result) <= MAX_RESULT_BYTES, "{result}");
    result
}

fn as_people_save(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[tokio::test]
async fn only_what_is_configured_is_a_tool() {
    let sources = open("knowledge: , regions: , lookups: ").unwrap();
    assert!(sources.schemas().is_empty());
    for name in ["regions_here", "search_server_knowledge", "votes"] {
        assert_eq!(sources.call(name, None, &player("Player1"), None).await, None);
    }
}

#[test]
fn the_schemas_are_short() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "regions: {}").unwrap();
    let path = quoted(file.path());
    let schemas = open(&format!("knowledge: [{path}], regions: {{overworld: {path}}}"));
    let schemas = schemas.unwrap().schemas();
    assert_eq!(schemas.len(), 2);
    assert!(size(&schemas.into()) < 600);
}

#[test]
fn mistakes_name_their_key() {
    assert_refused("knowledge: [missing.md]", "knowledge", "cannot read missing.md");
    assert_refused("regions: {the_end: missing.yml}", "regions.the_end", "cannot read");
    assert_refused("regions: {the_end: a, 'minecraft:the_end': b}", "regions", "twice");
    assert_refused("regions: {The End: a}", "regions", "dimension's id");
    assert_refused("regions: regions.yml", "regions", "overworld: path");
    let lookup = |name: &str| format!("{{name: {name}, description: d, url: 'http://127.0.0.1'}}");
    for (name, reason) in [("stay_silent", "built-in"), ("last_death", "built-in"), ("A b", "a-z")]
    {
        assert_refused(&format!("lookups: [{}]", lookup(name)), "lookups[0].name", reason);
    }
    assert_refused(&format!("lookups: [{0}, {0}]", lookup("votes")), "lookups", "twice");
    let nine: Vec<String> = (0..9).map(|index| lookup(&format!("a{index}"))).collect();
    assert_refused(&format!("lookups: [{}]", nine.join(",")), "lookups", "at most 8");
    assert_refused("lookups: [{name: a, description: d}]", "lookups[0]", "url");
    assert_refused("lookups: ['http://127.0.0.1/?key=s3cret']", "lookups[0]", "a description");
}
