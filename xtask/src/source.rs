//! Reads the npm package `minecraft-data`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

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
        let folder = self.paths["pc"][release][kind]
            .as_str()
            .with_context(|| format!("minecraft-data has no {kind} for {release}"))?;
        read(&self.dir.join(folder).join(format!("{kind}.json")))
    }
}

pub fn read(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    serde_json::from_slice(&bytes).with_context(|| format!("parsing {}", path.display()))
}
