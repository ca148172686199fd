//! Geyser as a plugin or mod, whose players reach the server without passing through Panda.

use super::draft::Draft;
use crate::cli::setup::{AddOn, Kind, Server, geyser_lockout};
use crate::config::Forwarding;

/// Whether the server has such players, and can run with no forwarding so that they still get in.
pub fn can_stay(server: &Server, is_online: bool) -> bool {
    // Paper has had Velocity's forwarding since 1.13, which dates one whose release is not known.
    let is_old_paper = server.kind == Kind::Paper && server.velocity.is_none();
    let lacks_bridge = server.is_before([1, 16, 0]) || is_old_paper;
    let demands_data = server.demands_velocity() || server.add_ons.has(AddOn::BungeeGuard);
    server.add_ons.has(AddOn::Geyser) && !demands_data && !(is_online && lacks_bridge)
}

pub fn add(server: &Server, mode: Forwarding, draft: &mut Draft) {
    let Some(jar) = server.add_ons.find(AddOn::Geyser) else { return };
    if let Some(lockout) = geyser_lockout(server, mode) {
        draft.steps.push(format!("{lockout}. Until then, they cannot join and have no assistant."));
        return;
    }
    if server.kind.is_proxy() && server.proxy_header.as_ref().is_some_and(|it| !it.is_on) {
        draft.steps.push(format!(
            "{jar} must send a PROXY header too. In its config.yml, turn on use-proxy-protocol \
             under remote, or in newer builds use-haproxy-protocol under advanced > java \
             (to undo: turn it off)."
        ));
    }
    draft.note(format!(
        "{jar} goes around Panda, so its Bedrock players have no assistant until Geyser is \
         standalone. If it has clone-remote-port on, turn that off and set its Bedrock port to {}, \
         or that moves with the server's.",
        server.address.as_pair().1
    ));
}
