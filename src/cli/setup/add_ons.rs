//! The plugins and mods that change how Panda is set up.

use std::path::Path;

use tiny_sort::stable::sort;

#[derive(Clone, Copy, PartialEq)]
pub enum AddOn {
    AuthMe,
    BungeeGuard,
    FabricProxyLite,
    Floodgate,
    Geyser,
    Graves,
    PandaIdentity,
    ProxyCompatibleForge,
    ViaBackwards,
    ViaRewind,
    ViaVersion,
    VoiceChat,
    WorldGuard,
}

/// The jars in `plugins` and `mods`. A settings folder proves nothing, since it outlives its jar.
pub struct AddOns(Vec<String>);

impl AddOns {
    pub fn read(server: &Path) -> Self {
        let mut jars = [names_in(&server.join("plugins")), names_in(&server.join("mods"))].concat();
        jars.retain(|name| name.to_lowercase().ends_with(".jar"));
        Self(jars)
    }

    /// The name of the add-on's jar.
    pub fn find(&self, add_on: AddOn) -> Option<&str> {
        self.0.iter().map(String::as_str).find(|jar| add_on.is_named_by(jar))
    }

    pub fn has(&self, add_on: AddOn) -> bool {
        self.find(add_on).is_some()
    }
}

impl AddOn {
    fn is_named_by(self, jar: &str) -> bool {
        let name = jar.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let starts = |names: &[&str]| names.iter().any(|start| name.starts_with(start));
        match self {
            Self::AuthMe => starts(&["authme"]),
            Self::BungeeGuard => starts(&["bungeeguard"]),
            Self::FabricProxyLite => starts(&["fabricproxylite"]),
            Self::Floodgate => starts(&["floodgate"]),
            // Many plugins for Geyser have names that start with its own.
            Self::Geyser => ["geyser", "geysermc"].iter().any(|start| {
                let platforms =
                    ["spigot", "paper", "bukkit", "fabric", "neoforge", "bungee", "velocity"];
                name.strip_prefix(start).is_some_and(|rest| {
                    rest == "jar"
                        || rest.starts_with(|c: char| c.is_ascii_digit())
                        || platforms.iter().any(|platform| rest.starts_with(platform))
                })
            }),
            Self::Graves => {
                let name =
                    name.replace("gravel", "").replace("engrave", "").replace("graveyard", "");
                let words =
                    ["grave", "tombstone", "corpse", "deadchest", "deathchest", "angelchest"];
                words.iter().any(|word| name.contains(word))
            }
            Self::PandaIdentity => starts(&["pandaidentity"]),
            Self::ProxyCompatibleForge => starts(&["proxycompatibleforge", "pcf"]),
            Self::ViaBackwards => starts(&["viabackwards"]),
            Self::ViaRewind => starts(&["viarewind"]),
            Self::ViaVersion => starts(&["viaversion", "viafabric"]),
            Self::VoiceChat => starts(&["voicechat"]),
            Self::WorldGuard => starts(&["worldguard"]),
        }
    }
}

/// The names in a folder, sorted. A folder that cannot be listed has none.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.filter_map(|it| it.file_name().into_string().ok()));
    sort(&mut names);
    names
}
