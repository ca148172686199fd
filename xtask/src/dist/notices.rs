//! The licences of the crates that are linked into the program. Most ask that their text go with
//! every copy.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

use super::{PACKAGE, output};

pub const FILE: &str = "THIRD-PARTY.txt";
/// How the name of a licence file, or of a folder of them, starts.
const LICENCE_FILES: [&str; 6] =
    ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "NOTICE", "UNLICENSE"];
const UNLINKED_FOLDERS: [&str; 4] = ["ASSETS", "BENCH", "EXAMPLE", "TEST"];

struct Crate {
    /// Its name and version.
    title: String,
    /// As its manifest states it.
    licence: String,
    /// Its authors, or else its repository.
    credit: String,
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
            let licence = field("license").to_owned();
            ensure!(!licence.is_empty() || !texts.is_empty(), "{title} has no licence");
            let authors = package["authors"].as_array().into_iter().flatten();
            let credit = match Vec::from_iter(authors.filter_map(Value::as_str)) {
                authors if authors.is_empty() => format!("the authors of {}", field("repository")),
                authors => authors.join(", "),
            };
            crates.push(Crate { title, licence, credit, texts });
        }
    }
    Ok(write(&crates))
}

/// A crate's own licences, and those of the code and tables that it bundles in its subfolders.
fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let starts_with = |name: &OsStr, starts: &[&str]| {
        let name = name.to_string_lossy().to_uppercase();
        starts.iter().any(|start| name.trim_start_matches('.').starts_with(start))
    };
    let mut texts = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|it| !starts_with(it.file_name(), &UNLINKED_FOLDERS)) {
        let entry = entry?;
        let mut names = entry.path().strip_prefix(folder)?.iter();
        if entry.file_type().is_file() && names.any(|name| starts_with(name, &LICENCE_FILES)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}

/// Lists the crates, and then gives each text once, under the crates that share it.
fn write(crates: &[Crate]) -> String {
    let mut file = format!("{PACKAGE} includes these crates, under these licences.\n\n");
    let mut users = BTreeMap::<&str, Vec<&str>>::new();
    for Crate { title, licence, credit, texts } in crates {
        file += &format!("{title}: {licence}\n");
        if texts.is_empty() {
            file += &format!(
                "    By {credit}. It has no licence file, so the standard text applies.\n"
            );
        }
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
            credit: "its authors".into(),
            texts: texts.iter().map(|text| text.to_string()).collect(),
        };
        let file = write(&[of("a v1", &["One", "Two"]), of("b v2", &["Two"]), of("c v3", &[])]);
        let expected = "a v1: MIT\nb v2: MIT\nc v3: MIT\n    \
            By its authors. It has no licence file, so the standard text applies.\n\n\
            ==== a v1\n\nOne\n\n==== a v1, b v2\n\nTwo\n";
        assert_eq!(file.split_once("\n\n").unwrap().1, expected);
    }

    #[test]
    fn bundled_code_gives_its_licence_and_test_data_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let linked = [".licenses/Fork", "LICENSE-MIT", "LICENSES/MIT.txt", "src/tables/License.md"];
        for path in linked.iter().chain(&["README.md", "src/lib.rs", "test_data/LICENSE"]) {
            let file = folder.path().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, path).unwrap();
        }
        assert_eq!(licence_texts(folder.path()).unwrap(), linked);
    }
}
