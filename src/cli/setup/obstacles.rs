//! Disagreements between a server and Panda that no edit of the server's files should settle.

use super::server::is_loopback;
use super::{AddOn, Kind, Server};
use crate::config::{Address, Forwarding, Proxy};

const ADVICE: &str = "`panda-proxy init --from` chooses a mode that fits";

/// Why this forwarding mode cannot work with this server, or would lose its players' inventories.
pub fn obstacle(server: &Server, proxy: &Proxy) -> Option<String> {
    use Forwarding::{BungeeCord, BungeeGuard, Passthrough, SessionBridge, Velocity};
    let mode = proxy.forwarding;
    let has_guard = server.bungee.as_ref().is_some_and(|bungee| bungee.tokens.is_some());
    let knows_accounts = server.online.is_on && !server.withholds_identities();
    let cause = match (mode, server.kind) {
        (Passthrough, _) => return None,
        _ if !gives_accounts(proxy) && server.players.are_all_accounts() => format!(
            "would give players offline UUIDs, and all {} in this world are saved under their \
             accounts' UUIDs, so they would lose their inventories",
            server.players.accounts
        ),
        _ if !gives_accounts(proxy) && knows_accounts => "would give players offline UUIDs, and \
            the server is in online mode. Turn that off only for a new world, since players would \
            lose their inventories"
            .into(),
        (SessionBridge, _) if server.is_before([1, 16, 0]) => "needs 1.16 or later".into(),
        (Velocity, _) if server.is_before([1, 13, 0]) => "needs 1.13 or later".into(),
        (SessionBridge, Kind::BungeeCord)
        | (Velocity | BungeeCord | BungeeGuard, Kind::Velocity)
        | (Velocity | BungeeCord, Kind::BungeeCord | Kind::Waterfall) => {
            format!("cannot be read by {server}")
        }
        (SessionBridge | BungeeGuard, _) if server.withholds_identities() => "would not reach the \
            network's servers, which know players by offline UUIDs since ip_forward is false"
            .into(),
        _ if server.demands_velocity() && mode != Velocity => {
            "is refused by the server's mod for Velocity's forwarding".into()
        }
        (BungeeCord, _) if has_guard => "has no secret, and BungeeGuard demands one".into(),
        _ => return None,
    };
    let offline = if proxy.online_mode { "" } else { " with online_mode: false" };
    Some(format!("forwarding: {mode}{offline} {cause}; {ADVICE}"))
}

/// What may be wrong, though the files cannot prove it.
pub fn doubts(server: &Server, proxy: &Proxy) -> Vec<String> {
    let (mode, saved, mut doubts) = (proxy.forwarding, server.players, Vec::new());
    let is_readable = match mode {
        Forwarding::Velocity => server.velocity.is_some(),
        Forwarding::BungeeCord | Forwarding::BungeeGuard => server.bungee.is_some(),
        _ => true,
    };
    if !is_readable && !server.kind.is_proxy() {
        doubts.push(format!(
            "found nothing with which {server} could read forwarding: {mode}; {ADVICE}"
        ));
    }
    let (kept, lost, which) = if gives_accounts(proxy) {
        (saved.accounts, saved.offline, "offline UUIDs")
    } else {
        (saved.offline, saved.accounts, "their accounts' UUIDs")
    };
    if lost > kept && mode != Forwarding::Passthrough {
        doubts.push(format!(
            "{lost} of the world's {} players are saved under {which}, and will not find their \
             inventories with these settings",
            lost + kept
        ));
    }
    if mode == Forwarding::Velocity && server.has_own_links() {
        let fix = if server.bungee.is_some() {
            "use bungeeguard or bungeecord"
        } else {
            "turn off the server's forwarding, and use session_bridge"
        };
        doubts.push(format!(
            "Floodgate has enable-own-linking on, and such links do not work with forwarding: \
             velocity, so linked Bedrock players will not find their inventories; {fix}"
        ));
    }
    for listener in server.main_file.key("listeners").items().iter().skip(1) {
        let address = listener["host"].as_str().and_then(|host| host.parse::<Address>().ok());
        if let Some(address) = address.filter(|address| !is_loopback(address)) {
            doubts.push(format!(
                "config.yml has another listener on {address}, where players would join around \
                 Panda and its account check: remove it"
            ));
        }
    }
    doubts
}

/// Why Geyser must leave the server, if it must. As a plugin or mod it goes around Panda, so its
/// logins lack the forwarding data that these modes make the server demand.
pub fn geyser_lockout(server: &Server, mode: Forwarding) -> Option<String> {
    use Forwarding::{BungeeCord, BungeeGuard, Velocity};
    let jar = server.add_ons.find(AddOn::Geyser)?;
    matches!(mode, Velocity | BungeeCord | BungeeGuard).then(|| {
        format!(
            "{jar} must move to standalone: it goes around Panda, so with forwarding: {mode} the \
             server refuses its Bedrock players. Remove it, and run Geyser Standalone with Panda \
             as its Java server"
        )
    })
}

/// Whether the server will know players by their accounts' UUIDs.
fn gives_accounts(proxy: &Proxy) -> bool {
    proxy.online_mode && proxy.forwarding != Forwarding::None
}
