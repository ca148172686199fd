//! Finds the jar that holds the game's own data pack.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;
use tiny_sort::stable::sort_by_key;

use super::Report;
use super::archive::{Archive, Location, children, has_extension};
use super::metadata::Format;

/// Where servers keep it, with `*` for every subfolder. Of two jars of one release the earlier is
/// used, so that a patched jar comes before the original.
const FOLDERS: [&str; 7] = [
    // Vanilla's bundler unpacks here, and Paperclip patches to here.
    "versions/*",
    // Spigot.
    "bundler/versions",
    // NeoForge from 1.21.11.
    "libraries/net/neoforged/minecraft-server-patched/*",
    // Forge, and NeoForge before that.
    "libraries/net/minecraft/server/*",
    // Paperclip's copy of the original, and its patched jar before 1.18.
    "cache",
    // Fabric's launcher.
    ".fabric/server",
    "",
];

#[derive(Clone, Debug)]
pub struct GameJar {
    pub location: Location,
    pub version: Version,
}

/// What a jar's `version.json` says. There is none before 1.14.
#[derive(Clone, Debug, Default)]
pub struct Version {
    pub id: Option<String>,
    pub protocol: Option<i32>,
    pub data_version: Option<i64>,
    pub format: Option<Format>,
}

pub fn candidates(server: &Path) -> Vec<PathBuf> {
    let folders = FOLDERS.iter().flat_map(|folder| match folder.strip_suffix("/*") {
        Some(parent) => children(&server.join(parent)),
        None => vec![server.join(folder)],
    });
    folders.flat_map(|folder| children(&folder)).filter(|it| has_extension(it, "jar")).collect()
}

/// Servers keep the jars of earlier releases. The one in use is of the release that last saved the
/// world, or else the newest.
pub fn find(server: &Path, world_version: Option<i64>, report: &mut Report) -> Option<GameJar> {
    let mut jars = Vec::new();
    for location in candidates(server).into_iter().map(Location::new) {
        match location.open().and_then(|mut archive| Version::read(&mut archive)) {
            Ok(version) => jars.push((version.data_version, location)),
            Err(error) => report.skipped(&location.label(server), &error),
        }
    }
    jars.retain(|(version, _)| version.is_none() || *version >= world_version);
    sort_by_key(&mut jars, |(version, _)| {
        std::cmp::Reverse((version.is_some() && *version == world_version, *version))
    });
    jars.into_iter().find_map(|(_, location)| {
        let jar = GameJar::open(&location);
        jar.inspect_err(|error| report.skipped(&location.label(server), error)).ok()?
    })
}

impl GameJar {
    /// `None` for a jar without the data pack, such as a launcher.
    pub fn open(location: &Location) -> Result<Option<Self>> {
        let (mut archive, mut location) = (location.open()?, location.clone());
        let mut version = Version::read(&mut archive)?;
        if let Some(entry) = bundled_entry(&mut archive)? {
            (archive, location) = (archive.nested(&entry)?, location.join(&entry));
            if version.id.is_none() {
                version = Version::read(&mut archive)?;
            }
        }
        let has_data = !archive.names_under("data/minecraft/").is_empty();
        Ok(has_data.then_some(Self { location, version }))
    }
}

/// The server's jar inside a bundler, whose list has lines of a hash, an id and a path. Paperclip
/// has the same list, with only a patch in place of the jar.
fn bundled_entry(archive: &mut Archive) -> Result<Option<String>> {
    const LIST: &str = "META-INF/versions.list";
    if !archive.has(LIST) {
        return Ok(None);
    }
    let list = archive.text(LIST)?;
    let paths = list.lines().filter_map(|line| line.split('\t').nth(2));
    Ok(paths.map(|path| format!("META-INF/versions/{path}")).find(|entry| archive.has(entry)))
}

impl Version {
    fn read(archive: &mut Archive) -> Result<Self> {
        if !archive.has("version.json") {
            return Ok(Self::default());
        }
        let json: Value = archive.metadata("version.json")?;
        let pack = &json["pack_version"];
        let major = [&pack["data_major"], &pack["data"], pack].into_iter().find_map(Value::as_u64);
        // 1.14's ids end in " / " and a hash.
        let id = json["id"].as_str().and_then(|id| id.split(" / ").next());
        Ok(Self {
            id: id.map(String::from),
            protocol: json["protocol_version"].as_i64().and_then(|it| it.try_into().ok()),
            data_version: json["world_version"].as_i64(),
            format: major.map(|major| (major, pack["data_minor"].as_u64().unwrap_or(0))),
        })
    }
}
