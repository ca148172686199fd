//! Server list pings. Each gets the backend's own answer.

use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;

use super::link::{Link, LinkError};
use super::relay;
use crate::config::Address;

const PING_WAIT: Duration = Duration::from_secs(30);

/// A backend in its status phase cannot be logged in to, so the rest is copied blindly.
pub async fn relay(client: Link, handshake: &[u8], backend: &Address) {
    match Link::connect(backend).await {
        Ok(mut backend) => {
            backend.outbound.buffer.extend_from_slice(handshake);
            timeout(PING_WAIT, relay::run(client, backend, None)).await.ok();
        }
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
pub async fn relay_legacy(mut client: Link, backend: &Address) {
    let exchange = async {
        let mut backend = Link::connect(backend).await?;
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
