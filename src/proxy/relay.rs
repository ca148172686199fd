//! Moves bytes both ways. It waits only on the two sockets, never on the model or the store.

use std::future::pending;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio::time::{Instant, sleep};
use tracing::{debug, info, warn};

use super::driver::{Driver, Input};
use super::link::Link;
use crate::protocol::Outboxes;
use crate::wire::{Frame, MAX_FRAME, WireError};

/// A side is not read while this much waits for the other.
const HIGH_WATER: usize = 64 << 10;
/// Keep-alives pass every 15 s, so a link this still has lost both its ends.
const IDLE_LIMIT: Duration = Duration::from_secs(300);
/// How long a side that takes no more is still read, for its last words.
const LAST_WORDS: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Client,
    Backend,
}

/// With no driver, bytes are copied without being framed.
pub async fn run(mut client: Link, mut backend: Link, mut driver: Option<Box<Driver<'_>>>) {
    let timer = sleep(IDLE_LIMIT);
    tokio::pin!(timer);
    let mut has_moved = false;
    // The side that a write has failed on.
    let mut deaf = None;

    let closed_by = loop {
        let is_bursting = client.inbound.is_bursting() || backend.inbound.is_bursting();
        let mut out =
            Outboxes { client: &mut client.outbound.buffer, backend: &mut backend.outbound.buffer };
        pass(Side::Backend, &mut backend.inbound.buffer, &mut driver, &mut out);
        pass(Side::Client, &mut client.inbound.buffer, &mut driver, &mut out);
        match deaf {
            Some(Side::Client) => client.outbound.discard(),
            Some(Side::Backend) => backend.outbound.discard(),
            None => {}
        }
        if is_bursting {
            tokio::task::yield_now().await;
        }

        let (for_client, for_backend) =
            (client.outbound.buffer.len(), backend.outbound.buffer.len());
        let (side, is_write, is_ok) = tokio::select! {
            read = client.inbound.fill(), if for_backend < HIGH_WATER => (Side::Client, false, read.is_ok()),
            read = backend.inbound.fill(), if for_client < HIGH_WATER => (Side::Backend, false, read.is_ok()),
            sent = client.outbound.drain(), if for_client > 0 => (Side::Client, true, sent.is_ok()),
            sent = backend.outbound.drain(), if for_backend > 0 => (Side::Backend, true, sent.is_ok()),
            input = next_input(&mut driver) => {
                let mut out = Outboxes { client: &mut client.outbound.buffer, backend: &mut backend.outbound.buffer };
                driver.iter_mut().zip([input]).for_each(|(driver, input)| driver.handle(input, &mut out));
                continue;
            }
            () = &mut timer => {
                if deaf.is_some() || !std::mem::take(&mut has_moved) {
                    break deaf.unwrap_or(Side::Client);
                }
                timer.as_mut().reset(Instant::now() + IDLE_LIMIT);
                continue;
            }
        };
        has_moved = true;
        match (is_ok, is_write && deaf.is_none()) {
            (true, _) => {}
            (false, true) => {
                deaf = Some(side);
                timer.as_mut().reset(Instant::now() + LAST_WORDS);
            }
            (false, false) => break side,
        }
    };

    match driver {
        Some(driver) => {
            let mut out = Outboxes {
                client: &mut client.outbound.buffer,
                backend: &mut backend.outbound.buffer,
            };
            let undecoded_packets = driver.finish(closed_by == Side::Backend, &mut out);
            info!(?closed_by, undecoded_packets, "left");
        }
        None => debug!(?closed_by, "closed"),
    }
    tokio::join!(client.close(), backend.close());
}

async fn next_input(driver: &mut Option<Box<Driver<'_>>>) -> Input {
    match driver {
        Some(driver) => driver.next_input().await,
        None => pending().await,
    }
}

/// Moves all that can be moved from one side's inbox.
fn pass(
    from: Side,
    inbox: &mut BytesMut,
    driver: &mut Option<Box<Driver<'_>>>,
    out: &mut Outboxes<'_>,
) {
    if let Some(Err(error)) = driver.as_mut().map(|driver| pass_frames(from, inbox, driver, out))
        && let Some(driver) = driver.take()
    {
        // Some mods raise the frame limit at both ends.
        warn!(?from, "the assistant is off, and the rest is relayed blindly: {error}");
        driver.abandon(out);
    }
    if driver.is_none() {
        let outbox = if from == Side::Client { &mut out.backend } else { &mut out.client };
        outbox.extend_from_slice(inbox);
        inbox.clear();
    }
}

fn pass_frames(
    from: Side,
    inbox: &mut BytesMut,
    driver: &mut Driver<'_>,
    out: &mut Outboxes<'_>,
) -> Result<(), WireError> {
    while let Some(frame) = Frame::first(inbox, MAX_FRAME)? {
        match from {
            Side::Client => driver.serverbound(frame, out),
            Side::Backend => driver.clientbound(frame, out),
        }
        inbox.advance(frame.raw().len());
    }
    Ok(())
}
