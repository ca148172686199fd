//! What an owner must hear at start-up.

use std::net::SocketAddr;

use anyhow::{Result, ensure};
use tracing::warn;

use crate::assistant::is_forbidden;
use crate::config::Config;

pub fn log(config: &Config) {
    if !config.proxy.online_mode {
        warn!(
            "offline mode: a name proves nothing, so anyone can join as anyone and read their places"
        );
    }
    warn!(
        "forwarding is none: the backend sees offline UUIDs and one address for everyone, so an \
         existing online-mode world will not recognise its players, and the backend must not be \
         reachable from outside"
    );
    for entry in &config.panda.command_awareness.allowed_commands {
        if is_forbidden(entry.root()) || entry.root().contains(':') {
            warn!(
                "panda.command_awareness.allowed_commands: {} can never be allowed, and will be refused",
                entry.root()
            );
        }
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
