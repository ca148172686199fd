//! Chooses the forwarding mode and the ports for a server.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, ensure};

use super::draft::Draft;
use super::geyser;
use crate::cli::setup::{AddOn, Kind, Server, is_private};
use crate::config::{Address, Forwarding};

const LOOPBACK: &str = "127.0.0.1";
/// Where a lone server moves to.
const USUAL_PORT: u16 = 25566;
/// How far a member of a network moves, since the next ports are usually its neighbours'.
const NETWORK_STEP: u16 = 1000;

struct Choice {
    mode: Forwarding,
    /// Whether players have accounts.
    is_online: bool,
    /// Why, in a sentence for the owner.
    reason: &'static str,
}

/// Fills in `proxy`, and returns the reason for its mode.
pub fn connect(server: &Server, draft: &mut Draft) -> Result<&'static str> {
    let Choice { mode, is_online, reason } = if server.kind.is_proxy() {
        before_proxy(server, draft)
    } else if server.is_behind_proxy() {
        behind_proxy(server, draft)
    } else {
        alone(server, draft)?
    };
    draft.set("proxy.forwarding", mode);
    draft.set("proxy.online_mode", is_online);
    draft.set("proxy.compression", "auto");
    if server.prevents_proxies.is_on && is_online && mode != Forwarding::Passthrough {
        draft.set("proxy.prevent_proxy_connections", true);
    }
    let has_balancer = server.proxy_header.as_ref().is_some_and(|header| header.is_on);
    if has_balancer || server.kind.is_proxy() {
        draft.set("proxy.proxy_protocol.send", true);
    }
    if has_balancer {
        draft.note(
            "The server expects a PROXY header, so a load balancer is in front of it. Nobody can \
             join through that until you list its address in proxy.proxy_protocol.accept_from.",
        );
    }
    if !is_online && !server.kind.is_proxy() {
        super::login_gate::add(server, draft);
        if mode == Forwarding::None && server.add_ons.has(AddOn::AuthMe) {
            draft.note(
                "AuthMe will see one address for everyone. Turn off its sessions, or anyone can \
                 take over a recent login, and lift its limits for each address.",
            );
        }
    }
    // In passthrough, the proxy in front lets Bedrock players in.
    if mode != Forwarding::Passthrough {
        super::floodgate::add(server, draft)?;
    }
    geyser::add(server, mode, draft);
    addresses(server, mode, draft)?;
    Ok(reason)
}

fn behind_proxy(server: &Server, draft: &mut Draft) -> Choice {
    let declared = match server.velocity.as_ref().filter(|velocity| velocity.is_on()) {
        Some(velocity) => velocity.online.as_ref(),
        None => server.bungee.as_ref().and_then(|bungee| bungee.online.as_ref()),
    };
    let is_online = declared.is_none_or(|online| online.is_on)
        && server.players.offline <= server.players.accounts
        && !server.add_ons.has(AddOn::AuthMe);
    draft.note(format!(
        "proxy.online_mode is {is_online}, as far as this folder tells. It must be the same as in \
         the proxy in front."
    ));
    if !server.has_forwarding_on() {
        draft.note(
            "If no proxy is in front, set online-mode=true, delete the config and run this again.",
        );
        let reason = "The server is in offline mode on a private address, yet knows its players \
            by their accounts' UUIDs. A proxy seems to be in front, so Panda goes between the two.";
        return Choice { mode: Forwarding::Passthrough, is_online, reason };
    }
    draft.note(
        "If no proxy is in front, and the server's forwarding was turned on for Panda, undo that, \
         delete the config and run this again.",
    );
    let reason = "The server is behind BungeeCord or Velocity, so Panda goes between the two, and \
        the proxy needs no change.";
    Choice { mode: Forwarding::Passthrough, is_online, reason }
}

fn before_proxy(server: &Server, draft: &mut Draft) -> Choice {
    let is_online = server.online.is_on;
    let (mode, reason) = if !is_online {
        draft.note(
            "The network checks no accounts. If it has a login plugin, set panda.login_gate, or \
             anyone can read a player's places.",
        );
        (
            Forwarding::None,
            "The network is in offline mode, so its players' UUIDs stay as they are.",
        )
    } else if server.withholds_identities() {
        draft.note(
            "BungeeCord's own plugins will see offline UUIDs from now on. To avoid that, put Panda \
             behind it, with forwarding: passthrough.",
        );
        let reason = "With ip_forward off, the network's servers know players by offline UUIDs, \
            which stay as they are. Panda checks accounts.";
        (Forwarding::None, reason)
    } else if server.kind == Kind::BungeeCord {
        let reason = "With Panda's plugin for BungeeCord, players keep their UUIDs, skins and \
            addresses.";
        (Forwarding::BungeeGuard, reason)
    } else {
        let reason = "The proxy stays in online mode, and players keep their UUIDs, skins and \
            addresses.";
        (Forwarding::SessionBridge, reason)
    };
    Choice { mode, is_online, reason }
}

fn alone(server: &Server, draft: &mut Draft) -> Result<Choice> {
    const KEPT: &str = "Players keep their UUIDs, inventories and addresses.";
    let is_online = server.online.is_on || server.players.are_all_accounts();
    if server.has_unexplained_accounts() {
        draft.note(
            "The server is in offline mode, but every player in its world is saved under an \
             account's UUID. Panda therefore checks accounts, which gives them their inventories.",
        );
        draft.note(
            "Such a server is often behind BungeeCord or Velocity. If a proxy is in front, use \
             passthrough and do not make these edits.",
        );
    }
    // Velocity's forwarding needs a packet that clients before 1.13 lack.
    let has_old_clients = server.add_ons.has(AddOn::ViaRewind);
    // With it the server takes Panda's word for a UUID, and Panda cannot read Floodgate's links.
    let avoids_velocity = server.kind == Kind::Paper && (has_old_clients || server.has_own_links());
    let keeps_geyser = geyser::can_stay(server, is_online);
    if keeps_geyser && (server.velocity.is_some() || server.bungee.is_some()) {
        draft.note(
            "The server's own forwarding stays off, since it would lock out Geyser's players.",
        );
    }
    let reads_bungee = matches!(server.kind, Kind::Paper | Kind::Spigot);
    let bungee = server.bungee.as_ref().filter(|_| reads_bungee && !keeps_geyser);
    let (mode, reason) = if server.velocity.is_some() && !avoids_velocity && !keeps_geyser {
        if server.add_ons.has(AddOn::ViaBackwards) {
            draft.note(
                "ViaBackwards is installed, but clients before 1.13 cannot join with velocity \
                 forwarding. If you have such players, use bungeeguard.",
            );
        }
        (Forwarding::Velocity, KEPT)
    } else if bungee.is_some_and(|bungee| bungee.tokens.is_some()) {
        (Forwarding::BungeeGuard, KEPT)
    } else if bungee.is_some() {
        draft.note(
            "The server will believe any program on this machine. On a shared one, install \
             BungeeGuard first, delete the config and run this again.",
        );
        (Forwarding::BungeeCord, KEPT)
    } else if is_online {
        ensure!(
            !server.is_before([1, 16, 0]),
            "{server} cannot learn its players' UUIDs from a proxy, so they would lose their \
             inventories. Move the world to Spigot or Paper, or to 1.16 or later. For a new world, \
             set online-mode=false and run this again"
        );
        let reason = "The server stays in online mode, and players keep their UUIDs and \
            inventories. It sees Panda's address for everyone, so an IP ban would hit them all.";
        (Forwarding::SessionBridge, reason)
    } else {
        let reason = "The server is in offline mode, so its players' UUIDs stay as they are. It \
            sees Panda's address for everyone, so an IP ban would hit them all.";
        (Forwarding::None, reason)
    };
    Ok(Choice { mode, is_online, reason })
}

/// Panda takes the server's address, and the server moves to loopback.
fn addresses(server: &Server, mode: Forwarding, draft: &mut Draft) -> Result<()> {
    let (mut host, port) = server.address.as_pair();
    if mode == Forwarding::Passthrough && !is_private(&server.address) {
        draft.note(format!(
            "Panda believes whoever reaches it here, so it listens on {LOOPBACK}, where the server \
             had {host}. If the proxy in front uses another address, set proxy.listen to one that \
             only that proxy can reach."
        ));
        host = LOOPBACK;
    }
    draft.set_text("proxy.listen", &Address::new(host, port).to_string());

    let is_network = server.kind.is_proxy() || mode == Forwarding::Passthrough;
    let first = port.checked_add(NETWORK_STEP).filter(|_| is_network).unwrap_or(USUAL_PORT);
    let named = named_ports(server);
    let mut free = (first..=u16::MAX).filter(|port| {
        !named.contains(port) && TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok()
    });
    let mut next = || {
        let port = free.next().with_context(|| format!("no port from {first} on is free"))?;
        anyhow::Ok(Address::new(LOOPBACK, port))
    };
    draft.set("proxy.backend", next()?);
    if mode == Forwarding::SessionBridge {
        draft.set("proxy.session_bridge.listen", next()?);
    }
    Ok(())
}

/// The ports that the server's main file names, which may be in use later if they are not now.
fn named_ports(server: &Server) -> Vec<u16> {
    let file = &server.main_file;
    let own =
        ["rcon.port", "management-server-port"].map(|key| file.key(key).trimmed().parse().ok());
    let addresses = server.members().into_iter().chain([server.address.clone()]);
    own.into_iter().flatten().chain(addresses.map(|address| address.as_pair().1)).collect()
}
