//! Each part of `src/` imports only the parts below it. docs/architecture.md shows the same order.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Lowest first. Parts on one line may not import each other.
const LAYERS: &[&[&str]] = &[
    &["lock", "sort", "task"],
    &["heap", "net", "rate_limit", "text", "warn_once", "wire", "workers"],
    &["i18n"],
    &["config", "gamedata"],
    &["game", "http", "logging"],
    &["consent", "profile"],
    &["packs", "protocol", "sources", "store"],
    &["assistant"],
    &["agent", "fuzz", "monitor"],
    &["proxy"],
    &["cli"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter((path.extension() == Some("rs".as_ref())).then(|| path.into())),
    }
}

fn layer(part: &str) -> usize {
    let layer = LAYERS.iter().position(|parts| parts.contains(&part));
    layer.unwrap_or_else(|| panic!("{part} has no place in LAYERS"))
}

#[test]
fn no_part_imports_one_beside_or_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (import, mut faults) = (Regex::new(r"\bcrate::(\w+)").unwrap(), Vec::new());
    for path in sources(&root) {
        let name = path.strip_prefix(&root).unwrap();
        let part = Path::new(name.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&part) || name.to_string_lossy().contains("tests") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for used in import.captures_iter(code) {
            if &used[1] != part && layer(&used[1]) >= layer(part) {
                faults.push(format!("{} imports {}", name.display(), &used[1]));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
