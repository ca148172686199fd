//! The settings that let in a server's Bedrock players, from Floodgate's own.

use anyhow::Result;

use super::draft::{Draft, path_text};
use crate::cli::setup::{AddOn, Server};

pub fn add(server: &Server, draft: &mut Draft) -> Result<()> {
    let found = server.add_ons.find(AddOn::Floodgate).zip(server.floodgate_file());
    let Some((jar, file)) = found else { return Ok(()) };
    let config = server.file(file)?;
    let name = config.key("key-file-name").text().unwrap_or_else(|| "key.pem".into());
    let key = server.folder.join(file).with_file_name(name);
    if !key.is_file() {
        draft.note(format!(
            "{jar}: there is no {}. Bedrock players cannot join through Panda until \
             proxy.floodgate_key_file names Floodgate's key.",
            key.display()
        ));
        return Ok(());
    }
    draft.set_text("proxy.floodgate_key_file", path_text(&key)?);
    // Another prefix or another source of links would give these players other names or UUIDs.
    match config.key("username-prefix").text().as_deref() {
        None => {}
        Some("") => draft.set("proxy.floodgate_prefix", "null"),
        Some(prefix) => draft.set_text("proxy.floodgate_prefix", prefix),
    }
    let is_on = |path: &str| config.switch(path, true).map(|switch| switch.is_on);
    if !is_on("player-link/enabled")? || !is_on("player-link/enable-global-linking")? {
        draft.set("proxy.floodgate_links", "null");
    }
    draft.note(format!(
        "{jar}: Panda lets Bedrock players in by Floodgate's key, from a standalone Geyser that \
         has Panda as its Java server. If Geyser is on another machine, list that in \
         proxy.floodgate_from."
    ));
    Ok(())
}
