//! What an owner must hear at start-up.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, ensure};
use tracing::{info, warn};

use super::bridge::{self, Bridge};
use crate::assistant::is_forbidden;
use crate::config::{Config, Forwarding};

pub fn log(config: &Config, listening: SocketAddr, bridge: Option<&Bridge>) {
    if !config.proxy.online_mode && config.panda.login_gate.is_none() {
        warn!(
            "offline mode: a name proves nothing, so anyone can join as anyone and read their \
             places; with a login plugin, set panda.login_gate"
        );
    }
    match config.proxy.forwarding {
        Forwarding::None => warn!(
            "forwarding is none: the backend sees offline UUIDs and one address for everyone, so an \
             existing online-mode world will not recognise its players, and the backend must not be \
             reachable from outside"
        ),
        Forwarding::BungeeCord => warn!(
            "forwarding is bungeecord: the backend believes whoever connects to it, so it must not \
             be reachable from outside; bungeeguard and velocity add a secret"
        ),
        Forwarding::Passthrough if !is_private(listening.ip()) => warn!(
            "DANGER: forwarding is passthrough and {listening} may be reachable from outside. \
             Nobody is authenticated here, so whoever reaches it can claim to be any player. Listen \
             on 127.0.0.1 or a private address that only the proxy in front can reach"
        ),
        _ => {}
    }
    for (backend, flags) in bridge.into_iter().flat_map(|it| bridge::jvm_flags(it.address())) {
        info!("JVM flags for a backend that runs {backend}: {flags}");
    }
    for entry in &config.panda.command_awareness.allowed_commands {
        if is_forbidden(entry.root()) || entry.root().contains(':') {
            warn!(
                "panda.command_awareness.allowed_commands: {} can never be allowed, and will be refused",
                entry.root()
            );
        }
    }
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

/// A proxy that is its own backend would open connections until none were left.
pub async fn refuse_loop(config: &Config, listening: SocketAddr) -> Result<()> {
    let backend = &config.proxy.backend;
    if backend.as_pair().1 != listening.port() {
        return Ok(());
    }
    let is_ours = |address: SocketAddr| {
        let is_local = address.ip().is_loopback() || address.ip().is_unspecified();
        address.ip() == listening.ip() || (is_local && listening.ip().is_unspecified())
    };
    let mut addresses = tokio::net::lookup_host(backend.as_pair()).await.into_iter().flatten();
    ensure!(
        !addresses.any(is_ours),
        "proxy.backend: {backend} is this proxy itself; move the server to another port, such as 25566"
    );
    Ok(())
}
