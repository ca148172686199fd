//! The settings and advice that follow from a server's folder, apart from how players connect.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::draft::{Draft, path_text, quoted};
use crate::cli::setup::{AddOn, Server, is_loopback, names_in};
use crate::config::sources::{RegionFiles, SourceSettings};
use crate::sort::collect_by_insertion;
use crate::sources::Sources;

const TICKS_PER_SECOND: u32 = 20;

pub fn add(server: &Server, draft: &mut Draft) -> Result<()> {
    draft.set_text("panda.game_data.server_folder", path_text(&server.folder)?);
    regions(server, draft)?;
    despawn_time(server, draft)?;
    if let Some(jar) = server.add_ons.find(AddOn::ViaVersion) {
        draft.note(format!(
            "{jar}: Panda speaks each client's own release, and needs no setting for it. On a \
             server before 1.9, list names in permissions, since nobody holds `ops` there."
        ));
    }
    side_ports(server, draft);
    Ok(())
}

/// Lists WorldGuard's file for each world, except one that would stop Panda from starting.
fn regions(server: &Server, draft: &mut Draft) -> Result<()> {
    if !server.add_ons.has(AddOn::WorldGuard) {
        return Ok(());
    }
    let worlds: PathBuf = server.folder.join("plugins").join("WorldGuard").join("worlds");
    let (level, mut files) = (server.level_name(), BTreeMap::new());
    for world in names_in(&worlds).into_iter().filter(|name| worlds.join(name).is_dir()) {
        let Some(dimension) = dimension(&world, &level) else { continue };
        let file = worlds.join(&world).join("regions.yml");
        let regions = RegionFiles(collect_by_insertion([(dimension.clone(), file.clone())]));
        match Sources::new(&SourceSettings { regions, ..SourceSettings::default() }) {
            Ok(_) => drop(files.insert(dimension, quoted(path_text(&file)?))),
            Err(error) => draft.note(format!("WorldGuard's world {world} is left out: {error:#}")),
        }
    }
    if !files.is_empty() {
        draft.note(format!(
            "WorldGuard: any player can ask Panda about the regions where they stand, in: {}.",
            Vec::from_iter(files.keys().map(String::as_str)).join(", ")
        ));
        let lines = files.iter().map(|(dimension, file)| format!("{}: {file}", quoted(dimension)));
        draft.set_block("panda.sources.regions", lines);
    }
    Ok(())
}

/// The dimension's id that Bukkit gives a world's folder. `None` if it can have none.
fn dimension(world: &str, level: &str) -> Option<String> {
    const GAMES_OWN: [(&str, &str); 3] =
        [("", "overworld"), ("_nether", "the_nether"), ("_the_end", "the_end")];
    let own = GAMES_OWN.iter().find(|(suffix, _)| world.strip_prefix(level) == Some(suffix));
    if let Some((_, id)) = own {
        return Some((*id).to_owned());
    }
    let id = world.to_lowercase();
    let is_legal = id.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    (is_legal && GAMES_OWN.iter().all(|(_, own)| id != *own)).then_some(id)
}

fn despawn_time(server: &Server, draft: &mut Draft) -> Result<()> {
    const KEY: &str = "panda.perception.despawn_seconds";
    if let Some(jar) = server.add_ons.find(AddOn::Graves) {
        draft.set(KEY, "null");
        draft.note(format!(
            "{jar} seems to keep the items of the dead, so Panda will not say that they despawn."
        ));
    } else if server.bungee.is_some() {
        let ticks = server.file("spigot.yml")?.key("world-settings/default/item-despawn-rate");
        if let Ok(ticks @ TICKS_PER_SECOND..) = ticks.trimmed().parse::<u32>() {
            draft.set(KEY, ticks / TICKS_PER_SECOND);
        }
    }
    Ok(())
}

/// Names the services that bind to `server-ip`, and so move to loopback with the server.
fn side_ports(server: &Server, draft: &mut Draft) {
    if is_loopback(&server.address) {
        return;
    }
    let is_on = |key: &str| server.main_file.switch(key, false).is_ok_and(|switch| switch.is_on);
    let services = [
        ("RCON", is_on("enable-rcon")),
        (
            "query",
            is_on("enable-query") || is_on("query/enabled") || is_on("listeners/0/query_enabled"),
        ),
        ("voice chat, until you set its bind_address", server.add_ons.has(AddOn::VoiceChat)),
    ];
    let moved = Vec::from_iter(services.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name));
    if !moved.is_empty() {
        draft.note(format!(
            "These follow the server to loopback, where only this machine reaches them: {}.",
            moved.join(", ")
        ));
    }
}
