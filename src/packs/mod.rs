//! Reads the game's facts from a server's own files, and from Mojang's downloads.
//!
//! A load has four steps: find the world, the game's jar and the mods; put their packs in order
//! (`stack`); list each pack's files (`resources`); and read those that win (`contents`). All of it
//! blocks, for seconds with many mods.

mod archive;
mod conditions;
mod contents;
mod download;
mod found;
mod game_jar;
mod hiding;
mod known_items;
mod languages;
mod metadata;
mod mods;
mod release;
mod report;
mod resources;
mod stack;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::{Config, GameDataSettings};
use crate::gamedata::ServerData;
use archive::Location;
use conditions::Environment;
use download::{Downloader, Downloads};
use game_jar::GameJar;
pub use release::release_in;
pub use report::Report;
use stack::Sources;
use world::World;

/// Under `storage.tables`.
const CACHE_FOLDER: &str = "downloads";

/// The name and the protocol that a backend gives in its status.
pub type BackendRelease = (String, i32);

#[derive(Clone, Copy, PartialEq)]
pub enum Network {
    Allowed,
    /// Only files that were downloaded earlier are used.
    Forbidden,
}

pub struct Loaded {
    /// `None` if nothing was found.
    pub data: Option<ServerData>,
    pub report: Report,
    /// False if a file has yet to be downloaded.
    pub is_complete: bool,
}

/// It never fails: what cannot be read is left out, and named in the report.
pub async fn load(config: &Config, backend: Option<&BackendRelease>, network: Network) -> Loaded {
    let (settings, mut report) = (&config.panda.game_data, Report::default());
    let folder = settings.server_folder.as_deref();
    let world = folder.map(|folder| World::read(folder, &mut report)).unwrap_or_default();
    let mut game = folder.and_then(|it| game_jar::find(it, world.data_version, &mut report));
    let mods = folder.map(|folder| mods::find(folder, &mut report)).unwrap_or_default();

    let (mut downloads, mut is_complete) = (Downloads::default(), true);
    if settings.download {
        let own_release = game.as_ref().and_then(|jar| jar.version.id.as_ref());
        let known = own_release.or(settings.release.as_ref()).or(world.release.as_ref()).cloned();
        let fetch = async {
            let (release, protocol) = wanted_release(known, backend)?;
            let cache = config.storage.tables.join(CACHE_FOLDER);
            let downloader = Downloader::new(&cache, settings.mirror.as_ref(), network)?;
            let result =
                downloader.fetch(&release, game.is_none(), &mut downloads, &mut report).await;
            if let Some(path) = &downloads.jar {
                let jar =
                    open_download(path, protocol).inspect_err(|_| downloads.languages.clear());
                game = Some(jar.with_context(|| format!("the jar of {release}"))?);
            }
            result
        };
        is_complete = fetch.await.unwrap_or_else(|error| {
            report.problem("panda.game_data.download", error);
            false
        });
    }
    // The folder of Velocity or BungeeCord is named only so that `check` can compare its settings.
    let is_proxy = |it: &Path| it.join("velocity.toml").exists() || it.join("config.yml").exists();
    if folder.is_some_and(|folder| !is_proxy(folder)) && game.is_none() {
        report.problem(
            "panda.game_data.server_folder",
            "found no jar with the game's data pack (of 1.13 or later, and as new as the world), \
             so the bundled tables stand in for it; start the server once, or set download",
        );
    }

    let server = folder.unwrap_or(Path::new(""));
    let mut loaded = BTreeSet::from_iter(mods.iter().flat_map(|it| it.ids.iter().cloned()));
    loaded.extend(mods::loader_ids(&mods));
    let sources = Sources {
        server,
        game: game.as_ref(),
        mods: &mods,
        environment: Environment { mods: &loaded, world: &world, contents: None },
        hidden: &settings.hidden_packs,
    };
    let packs = sources.stack(&mut report);
    report.game = game.as_ref().map(|jar| {
        let release = jar.version.id.as_deref().unwrap_or("the game");
        match downloads.jar {
            Some(_) => format!("{release} (downloaded)"),
            None => format!("{release} from {}", jar.location.label(server)),
        }
    });
    let is_empty = packs.is_empty() && downloads.languages.is_empty();
    let data =
        (!is_empty).then(|| contents::read(&packs, &sources, &downloads, settings, &mut report));
    Loaded { data, report, is_complete }
}

/// The release's id in the manifest, and the protocol that it must turn out to have.
fn wanted_release(
    known: Option<String>,
    backend: Option<&BackendRelease>,
) -> Result<(String, Option<i32>)> {
    if let Some(release) = known {
        return Ok((release, None));
    }
    let (name, protocol) = backend.context(
        "the release is not known until the backend answers a ping with its own; \
         panda.game_data.release can name it",
    )?;
    // As in "Paper 1.21.4".
    let id = name.rsplit(' ').next().unwrap_or(name);
    Ok((id.into(), (*protocol > 0).then_some(*protocol)))
}

fn open_download(path: &Path, protocol: Option<i32>) -> Result<GameJar> {
    let jar =
        GameJar::open(&Location::new(path))?.context("it has no data pack, as before 1.13")?;
    ensure!(
        protocol.zip(jar.version.protocol).is_none_or(|(wanted, own)| wanted == own),
        "it is not of the backend's protocol; name the release in panda.game_data.release"
    );
    Ok(jar)
}

/// Changes when a jar or a pack is added, removed, replaced, enabled or disabled. It takes
/// milliseconds, and so misses an edit inside a pack that is a folder.
pub fn fingerprint(settings: &GameDataSettings) -> u64 {
    let mut hasher = DefaultHasher::new();
    if let Some(folder) = &settings.server_folder {
        let world = World::read(folder, &mut Report::default());
        world.hash(&mut hasher);
        let paths =
            [game_jar::candidates(folder), mods::candidates(folder), stack::candidates(&world)];
        for path in paths.concat() {
            let stamp = path.metadata().map(|it| (it.len(), it.modified().ok())).ok();
            (path, stamp).hash(&mut hasher);
        }
    }
    hasher.finish()
}
