//! Reads the npm package `minecraft-data`, and the crate `minecraft_data` for newer releases.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::releases::{self, Origin};

pub struct Source {
    pub node_modules: PathBuf,
    dir: PathBuf,
    paths: Value,
}

impl Source {
    pub fn open(node_modules: &Path) -> Result<Self> {
        let dir = node_modules.join("minecraft-data/minecraft-data/data");
        let paths = read(&dir.join("dataPaths.json"))
            .context("minecraft-data is missing: run `npm ci` in protocol-tests/interop")?;
        Ok(Self { node_modules: node_modules.to_owned(), dir, paths })
    }

    /// One of a release's files, such as `protocol` or `items`.
    pub fn file(&self, release: &str, kind: &str) -> Result<Value> {
        let release = match releases::named(release).map(|release| release.origin) {
            Some(Origin::Like(neighbour)) => neighbour,
            _ => release,
        };
        let folder = self.paths["pc"][release][kind]
            .as_str()
            .with_context(|| format!("minecraft-data has no {kind} for {release}"))?;
        read(&self.dir.join(folder).join(format!("{kind}.json")))
    }

    /// A release's protocol. Its `version` file would give a neighbour's, or be missing.
    pub fn protocol(&self, release: &str) -> Result<i32> {
        Ok(releases::named(release).with_context(|| format!("{release} is not listed"))?.protocol)
    }

    /// One of the crate's files for a release, such as `packet` or `registries`. The crate's
    /// `build.rs` shows their formats.
    pub fn generated(&self, release: &str, kind: &str) -> Result<String> {
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("sources");
        let output = Command::new(env!("CARGO"))
            .args(["metadata", "--locked", "--format-version=1", "--manifest-path"])
            .arg(sources.join(release).join("Cargo.toml"))
            .output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "finding the crate for {release}: {errors}");
        let metadata: Value = serde_json::from_slice(&output.stdout)?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let manifest = packages
            .find(|package| package["name"] == "minecraft_data")
            .and_then(|package| package["manifest_path"].as_str())
            .with_context(|| format!("sources/{release} does not name minecraft_data"))?;
        let path = Path::new(manifest).with_file_name(format!("generated/{kind}.txt"));
        fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))
    }

    /// The names, in id order, of a list in the crate's `packet` or `registries` file.
    pub fn generated_list(&self, release: &str, kind: &str, list: &str) -> Result<Vec<String>> {
        let (text, head) = (self.generated(release, kind)?, format!(";{list};str;"));
        let mut lines = text.lines();
        let count = lines.find_map(|line| line.strip_prefix(&head));
        let count = count.with_context(|| format!("{release} has no list {list}"))?;
        Ok(lines.take(usize::from_str_radix(count, 16)?).map(String::from).collect())
    }
}

pub fn read(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    serde_json::from_slice(&bytes).with_context(|| format!("parsing {}", path.display()))
}
