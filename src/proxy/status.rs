//! Server list pings. Each gets the backend's own answer.

use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;

use super::link::{Link, LinkError};
use super::proxy_protocol::Route;
use super::relay;
use crate::config::{Forwarding, Proxy};
use crate::protocol::login::Handshake;
use crate::wire::Compression;

const PING_WAIT: Duration = Duration::from_secs(30);

/// A backend in its status phase cannot be logged in to, so the rest is copied blindly.
pub async fn relay(client: Link, mut handshake: Handshake, route: Route, config: &Proxy) {
    if config.forwarding != Forwarding::Passthrough {
        handshake.drop_forwarding_data();
    }
    let opening = async {
        let mut backend = route.extend(config).await?;
        Compression::default().write(&handshake.encode()?, &mut backend.outbound.buffer)?;
        Ok::<_, LinkError>(backend)
    };
    match opening.await {
        Ok(backend) => drop(timeout(PING_WAIT, relay::run(client, backend, None)).await),
        Err(error) => debug!("cannot ping the backend: {error}"),
    }
}

/// The ping of releases before 1.7, which monitoring tools still send. The game tells it from a
/// frame of 254 bytes in the same way.
pub fn is_legacy_ping(first_read: &[u8]) -> bool {
    matches!(first_read, [0xfe] | [0xfe, 0x01] | [0xfe, 0x01, 0xfa, ..])
}

/// Only its first two bytes go to the backend, which answers those alone. The rest could hide a
/// login that skips the session check.
pub async fn relay_legacy(mut client: Link, route: Route, config: &Proxy) {
    let exchange = async {
        let mut backend = route.extend(config).await?;
        backend.outbound.buffer.extend(client.inbound.buffer.iter().take(2));
        backend.outbound.flush().await?;
        while backend.inbound.fill().await.is_ok() {
            client.outbound.buffer.unsplit(backend.inbound.buffer.split());
            client.outbound.flush().await?;
        }
        Ok::<(), LinkError>(())
    };
    if let Ok(Err(error)) = timeout(PING_WAIT, exchange).await {
        debug!("cannot ping the backend: {error}");
    }
    client.close().await;
}
