//! Puts a server's packs in the game's order of precedence.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::Report;
use super::archive::{Location, children, has_extension};
use super::conditions::Environment;
use super::game_jar::GameJar;
use super::metadata::{Format, Metadata};
use super::mods::Mod;
use super::world::World;
use crate::sort::sort_by_cached_key;

/// The ids under which a loader lists all of its mods as one pack.
const MOD_GROUPS: [&str; 3] = ["mod_data", "fabric", "Fabric Mods"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Game,
    Mod,
    /// An optional pack inside the game's jar or a mod's.
    BuiltIn,
    World,
}

#[derive(Debug)]
pub struct Pack {
    pub origin: Origin,
    pub label: String,
    pub location: Location,
    /// The pack's folder inside its archive: empty, or ending in a slash.
    pub root: String,
    pub metadata: Metadata,
    /// A hidden pack is not read, but what it replaces is still gone.
    pub is_hidden: bool,
    /// The ids that `level.dat` may list it by.
    ids: Vec<String>,
}

pub struct Sources<'a> {
    pub server: &'a Path,
    pub game: Option<&'a GameJar>,
    pub mods: &'a [Mod],
    pub environment: Environment<'a>,
    pub hidden: &'a [String],
}

/// The folders and zip files in the world's `datapacks`.
pub fn candidates(world: &World) -> Vec<PathBuf> {
    let entries = world.datapacks.iter().flat_map(|folder| children(folder));
    entries.filter(|path| path.is_dir() || has_extension(path, "zip")).collect()
}

impl Sources<'_> {
    /// The packs that are in use, lowest precedence first.
    pub fn stack(&self, report: &mut Report) -> Vec<Pack> {
        let world = self.environment.world;
        let mut packs = self.available();
        for name in self.hidden {
            if !packs.iter().any(|pack| pack.is_called(name)) {
                report.problem("panda.game_data.hidden_packs", format!("no pack is called {name}"));
            }
        }
        let format = self.game.and_then(|jar| jar.version.format);
        packs.retain_mut(|pack| {
            let is_enabled = pack.position(&world.enabled).is_some();
            if !is_enabled && pack.position(&world.disabled).is_some() {
                report.left_out.push(format!("{} (disabled)", pack.label));
                return false;
            }
            pack.is_hidden = self.hidden.iter().any(|name| pack.is_called(name));
            if pack.is_hidden {
                report.left_out.push(format!("{} (hidden)", pack.label));
            }
            let opened = pack.read_metadata(format, &self.environment);
            opened.inspect_err(|error| report.skipped(&pack.label, error)).is_ok()
        });
        let listed_mods = packs.iter().filter(|pack| pack.origin == Origin::Mod);
        let last_mod = listed_mods.filter_map(|pack| pack.position(&world.enabled)).max();
        let group = world.enabled.iter().position(|id| MOD_GROUPS.contains(&id.as_str()));
        let vanilla = world.enabled.iter().position(|id| id == "vanilla");
        // The sort is stable, so packs at one position stay in the order in which they were found.
        sort_by_cached_key(&mut packs, |pack| match (pack.position(&world.enabled), pack.origin) {
            (Some(position), _) => Some(position),
            (None, Origin::Game) => None,
            (None, Origin::Mod) => group.or(last_mod).or(vanilla),
            // The game enables a new pack by itself, above the others.
            (None, _) => Some(usize::MAX),
        });
        packs
    }

    fn available(&self) -> Vec<Pack> {
        let pack = |origin, location: &Location, root: String, ids| {
            let label = format!("{}!/{root}", location.label(self.server));
            Pack {
                origin,
                label: label.trim_end_matches(['!', '/']).into(),
                location: location.clone(),
                root,
                metadata: Metadata::default(),
                is_hidden: false,
                ids,
            }
        };
        let game = self.game.map(|jar| &jar.location);
        let mut packs = Vec::from_iter(
            game.map(|it| pack(Origin::Game, it, "".into(), vec!["vanilla".into()])),
        );
        for Mod { location, ids, .. } in self.mods {
            // As Fabric, Forge and NeoForge name it.
            let ids = [ids[0].clone(), format!("mod:{}", ids[0]), format!("mod/{}", ids.join(","))];
            packs.push(pack(Origin::Mod, location, String::new(), ids.into()));
        }
        let game_archive = game.and_then(|location| Some((location, location.open().ok()?)));
        for id in &self.environment.world.enabled {
            let root = format!("data/minecraft/datapacks/{id}/");
            let experiment =
                game_archive.as_ref().filter(|(_, it)| !it.names_under(&root).is_empty());
            let found = experiment.map(|(location, _)| (*location, root));
            if let Some((location, root)) = found.or_else(|| self.in_mod(id)) {
                packs.push(pack(Origin::BuiltIn, location, root, vec![id.clone()]));
            }
        }
        for location in candidates(self.environment.world).into_iter().map(Location::new) {
            let id = format!("file/{}", location.file_name());
            packs.push(pack(Origin::World, &location, String::new(), vec![id]));
        }
        packs
    }

    /// NeoForge calls a mod's optional pack `mod/MOD:FOLDER`, and Fabric `MOD:NAME`.
    fn in_mod(&self, id: &str) -> Option<(&Location, String)> {
        let (owner, name) = id.split_once(':')?;
        let (owner, root) = match owner.strip_prefix("mod/") {
            Some(owner) => (owner, format!("{name}/")),
            None => (owner, format!("resourcepacks/{name}/")),
        };
        let owner = self.mods.iter().find(|it| it.ids.iter().any(|id| id == owner))?;
        Some((&owner.location, root))
    }
}

impl Pack {
    fn position(&self, list: &[String]) -> Option<usize> {
        list.iter().position(|id| self.ids.contains(id))
    }

    /// By an id or by its file's name, with or without the extension. The name of a mod's jar also
    /// stands for all that is nested in it.
    fn is_called(&self, name: &str) -> bool {
        let plain = |name: &str| {
            let name = name.to_lowercase();
            let name = name.trim_end_matches('/').trim_start_matches("file/");
            name.trim_end_matches(".zip").trim_end_matches(".jar").to_owned()
        };
        let owner = self.ids[0].trim_start_matches("mod/").split(':').next().unwrap_or_default();
        let file = self.location.file_name();
        let mut own = self.ids.iter().map(String::as_str).chain([owner, &file]);
        own.any(|own| plain(own) == plain(name))
    }

    fn read_metadata(&mut self, format: Option<Format>, environment: &Environment) -> Result<()> {
        let (mut archive, file) = (self.location.open()?, format!("{}pack.mcmeta", self.root));
        if self.origin == Origin::World {
            ensure!(archive.has(&file), "it has no pack.mcmeta at its top, so the game ignores it");
            ensure!(
                archive.names_under("data\\").is_empty(),
                "its paths have backslashes, which the game does not read; zip it with another tool"
            );
            ensure!(!archive.has("data"), "its data folder is a link or a file");
        }
        if archive.has(&file) {
            self.metadata = Metadata::parse(&archive.metadata(&file)?, format, environment)?;
        }
        let is_off = |feature: &&String| environment.world.has_feature(feature) == Some(false);
        if let Some(feature) = self.metadata.features.iter().find(is_off) {
            bail!("it needs the feature {feature}, which this world does not have");
        }
        Ok(())
    }
}
