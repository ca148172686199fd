//! Which program a folder belongs to.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::Document;
use super::add_ons::names_in;

/// Forks count as what they came from: Purpur and Folia as Paper, and Quilt as Fabric.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Vanilla,
    Paper,
    Spigot,
    Fabric,
    Forge,
    NeoForge,
    Velocity,
    Waterfall,
    BungeeCord,
}

pub const PROPERTIES: &str = "server.properties";
pub const VELOCITY: &str = "velocity.toml";
pub const BUNGEE: &str = "config.yml";
pub const PAPER: &str = "config/paper-global.yml";
/// Before 1.19.
pub const OLD_PAPER: &str = "paper.yml";
pub const SPIGOT: &str = "spigot.yml";
/// Only the start scripts of Forge and NeoForge read it.
pub const JVM_ARGS: &str = "user_jvm_args.txt";

/// What each kind of game server leaves in its folder. The first kind with a match is taken. Mod
/// loaders lead, since a hybrid or a converted server also has Spigot's files. Paper has libraries
/// from NeoForge and Fabric too, so only a loader's own counts.
const MARKS: [(Kind, &[&str]); 6] = [
    (
        Kind::NeoForge,
        &[
            "libraries/net/neoforged/neoforge",
            "libraries/net/neoforged/forge",
            "config/neoforge-common.toml",
            "config/neoforge-server.toml",
        ],
    ),
    (
        Kind::Forge,
        &[
            "libraries/net/minecraftforge/forge",
            "config/forge-common.toml",
            "config/forge.cfg",
            "config/fml.toml",
        ],
    ),
    (
        Kind::Fabric,
        &[
            ".fabric",
            "fabric-server-launch.jar",
            "fabric-server-launcher.properties",
            "libraries/net/fabricmc/fabric-loader",
            "quilt-server-launch.jar",
            "config/FabricProxy-Lite.toml",
        ],
    ),
    (Kind::Paper, &[PAPER, OLD_PAPER]),
    (Kind::Spigot, &[SPIGOT]),
    // Hosting panels and earlier installs leave this in any server's folder.
    (Kind::Forge, &[JVM_ARGS]),
];

impl Kind {
    pub fn of(folder: &Path) -> Result<Self> {
        let name = folder.display();
        std::fs::read_dir(folder).with_context(|| format!("cannot open the folder {name}"))?;
        let has = |file: &str| folder.join(file).exists();
        let mut found = Vec::new();
        if has(PROPERTIES) {
            let marked = MARKS.iter().find(|(_, marks)| marks.iter().any(|mark| has(mark)));
            found.push((PROPERTIES, marked.map_or(Self::Vanilla, |(kind, _)| *kind)));
        }
        if has(VELOCITY) {
            found.push((VELOCITY, Self::Velocity));
        }
        // Many programs have a config.yml, so a broken one matters only if nothing else is there.
        match Document::read(folder, BUNGEE) {
            Ok(config) if config.key("listeners").exists() => {
                let kind = if has("waterfall.yml") { Self::Waterfall } else { Self::BungeeCord };
                found.push((BUNGEE, kind));
            }
            Err(error) if found.is_empty() => return Err(error),
            _ => {}
        }
        match found[..] {
            [(_, kind)] => Ok(kind),
            [] => bail!(
                "{name} is no server's folder: it has no {PROPERTIES}, no {VELOCITY}, and no \
                 {BUNGEE} with BungeeCord's listeners. {}",
                hint(folder)
            ),
            [(first, _), (second, _), ..] => bail!(
                "{name} has both {first} and {second}, which belong to different programs: move \
                 away the one that is not in use"
            ),
        }
    }

    pub fn is_proxy(self) -> bool {
        matches!(self, Self::Velocity | Self::Waterfall | Self::BungeeCord)
    }
}

/// Points to the servers that lie one level down, as they do in a network's folder.
fn hint(folder: &Path) -> String {
    let mut inner = names_in(folder);
    inner.retain(|name| {
        let marks = [PROPERTIES, VELOCITY, BUNGEE];
        marks.iter().any(|mark| folder.join(name).join(mark).exists())
    });
    if inner.is_empty() {
        return "A new server writes its file when it is first started".into();
    }
    format!("These folders in it have such a file: {}", inner.join(", "))
}
