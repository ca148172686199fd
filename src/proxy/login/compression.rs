//! Compression towards a client whose backend has none.

use std::net::IpAddr;

use crate::config::{CompressionMode, Forwarding, Proxy};
use crate::protocol::login;
use crate::proxy::Backend;
use crate::proxy::link::Link;
use crate::warn_once::warn_once;
use crate::wire::{Compression, Frame, MAX_FRAME, THRESHOLD, WireError};

/// Whether to compress for a client at this address, given that the backend does not.
pub fn is_wanted(config: &Proxy, backend: &Backend, client: IpAddr, protocol: i32) -> bool {
    // An unknown release may frame its packets in another way.
    if backend.tables.release(protocol).is_none() {
        return false;
    }
    let would_help =
        config.forwarding != Forwarding::Passthrough && !client.to_canonical().is_loopback();
    if would_help && config.compression == CompressionMode::Never {
        warn_once!(
            "the backend does not compress, so players are sent about six times the bytes. Set \
             proxy.compression: auto, or the backend's network-compression-threshold: 256"
        );
    }
    match config.compression {
        CompressionMode::Never => false,
        CompressionMode::Auto => would_help,
        CompressionMode::Always => true,
    }
}

/// Queues Set Compression for the client where a server sends it, just before Login Success, and
/// then that frame. From now on the backend's link converts frames, and so seems to compress.
pub fn start(
    client: &mut Link,
    server: &mut Link,
    success: &[u8],
    config: &Proxy,
) -> Result<Compression, WireError> {
    let threshold = THRESHOLD as i32;
    let (off, on) = (Compression::default(), Compression::from_threshold(threshold));
    let success = Frame::first(success, MAX_FRAME)?.ok_or(WireError::Truncated)?;
    let mut frames = Vec::new();
    off.write(&login::set_compression(threshold)?, &mut frames)?;
    on.write(&off.packet(success, MAX_FRAME)?, &mut frames)?;
    client.outbound.buffer.extend_from_slice(&frames);
    server.reframe(config.limits.inflated_mib_per_second);
    Ok(on)
}
