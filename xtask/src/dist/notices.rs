//! The licences of the crates that are linked into the program. Most ask that their text go with
//! every copy.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{PACKAGE, output};

pub const FILE: &str = "THIRD-PARTY.txt";
const LICENCE_FILES: [&str; 6] =
    ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "NOTICE", "UNLICENSE"];

struct Crate {
    /// Its name and version.
    title: String,
    /// As its manifest states it.
    licence: String,
    /// Empty if it was published without them.
    texts: Vec<String>,
}

/// The file's text for one target.
pub fn for_target(root: &Path, triple: &str) -> Result<String> {
    let cargo = |args: &str| {
        output(Command::new("cargo").current_dir(root).args(args.split(' ')).arg("--locked"))
    };
    // `metadata` has each crate's folder, but lists the whole workspace's, so `tree` picks from it.
    let tree = cargo(&format!(
        "tree --package {PACKAGE} --edges normal,no-proc-macro --prefix none --no-dedupe --target {triple}"
    ))?;
    let linked: BTreeSet<&str> = tree.lines().skip(1).collect();
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {triple}"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut crates = Vec::new();
    for package in metadata["packages"].as_array().context("cargo gave no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if linked.contains(title.as_str()) {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let texts = licence_texts(&folder).with_context(|| format!("reading {title}"))?;
            crates.push(Crate { title, licence: field("license").into(), texts });
        }
    }
    Ok(write(&crates))
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && LICENCE_FILES.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}

/// Lists the crates, and then gives each text once, under the crates that share it.
fn write(crates: &[Crate]) -> String {
    let mut file = format!("{PACKAGE} includes these crates, under these licences.\n\n");
    let mut users = BTreeMap::<&str, Vec<&str>>::new();
    for Crate { title, licence, texts } in crates {
        file += &format!("{title}: {licence}\n");
        texts.iter().for_each(|text| users.entry(text).or_default().push(title));
    }
    for (text, titles) in users {
        file += &format!("\n==== {}\n\n{text}\n", titles.join(", "));
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crate_is_listed_and_a_shared_text_stands_once() {
        let of = |title: &str, texts: &[&str]| Crate {
            title: title.into(),
            licence: "MIT".into(),
            texts: texts.iter().map(|text| text.to_string()).collect(),
        };
        let file = write(&[of("a v1", &["One", "Two"]), of("b v2", &["Two"]), of("c v3", &[])]);
        let expected =
            "a v1: MIT\nb v2: MIT\nc v3: MIT\n\n==== a v1\n\nOne\n\n==== a v1, b v2\n\nTwo\n";
        assert_eq!(file.split_once("\n\n").unwrap().1, expected);
    }
}
