//! Moves bytes both ways. It waits on the two sockets, and on a worker for a packet that is slow to
//! read. It never waits on the model or the store.

pub mod driver;
pub mod load;
mod wake_filter;
mod watch;
mod world;

use std::future::pending;
use std::time::Duration;

use bytes::BytesMut;
use tokio::time::{Instant, sleep};
use tracing::{debug, info, warn};

use self::driver::{Driver, Input};
use self::wake_filter::WakeFilter;
use self::watch::{Fault, FromBackend, FromClient, Pause};
use crate::i18n::Line;
use crate::protocol::Outboxes;
use crate::proxy::link::{Link, Outbound};
use crate::wire::Frame;
use crate::workers;

/// A side is not read while this much waits for the other.
const HIGH_WATER: usize = 64 << 10;
/// A connection with no traffic for this long is dead, since keep-alives pass every 15 s.
const IDLE_LIMIT: Duration = Duration::from_secs(300);
/// After a write to one side fails, what that side had sent is still relayed: it may end in the
/// reason for a kick. This is how long that may go without progress.
const DRAIN_LIMIT: Duration = Duration::from_secs(60);

/// What is at the client's end of the connection.
#[derive(Clone, Copy, PartialEq)]
pub enum Front {
    Player,
    /// Another proxy. Whether it moves the player to another server depends on how the connection
    /// ends, so it must see what it would see without Panda.
    Proxy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Client,
    Backend,
}

/// With no driver, bytes are copied without being framed.
pub async fn run(
    mut client: Link,
    mut backend: Link,
    mut driver: Option<Box<Driver>>,
    front: Front,
) {
    let timer = sleep(IDLE_LIMIT);
    tokio::pin!(timer);
    let timer_wakes = WakeFilter::default();
    let mut has_moved = false;
    // The side that a write has failed on.
    let mut unwritable = None;

    let closed_by = loop {
        let is_bursting = client.inbound.is_bursting() || backend.inbound.is_bursting();
        let mut out = outboxes(&mut client.outbound, &mut backend.outbound);
        let down = pass(Side::Backend, &mut backend.inbound.buffer, &mut driver, &mut out);
        let up = pass(Side::Client, &mut client.inbound.buffer, &mut driver, &mut out);
        if let Some(driver) = &mut driver {
            driver.report();
            if driver.is_ending() {
                break None;
            }
        }
        match unwritable {
            Some(Side::Client) => client.outbound.discard(),
            Some(Side::Backend) => backend.outbound.discard(),
            None => {}
        }
        // Outside `select!`, so that a write that waits for its encryption batch is not cancelled.
        backend.outbound.push().await;
        client.outbound.push().await;
        if backend.outbound.has_bad_frame() {
            driver.iter_mut().for_each(|driver| driver.disconnect(Line::new("connection-lost")));
            break None;
        }
        if driver.as_ref().is_some_and(|driver| driver.is_move_due()) {
            // The move has been sent on. Other players' frames also go before its risk check.
            tokio::task::yield_now().await;
            let mut out = outboxes(&mut client.outbound, &mut backend.outbound);
            guard(&mut driver, &mut out, Driver::catch_up);
            continue;
        }
        if let Some(Pause::Deferred { size }) = down {
            if pass_on_worker(size, &mut client, &mut backend, &mut driver).await.is_none() {
                break None;
            }
            continue;
        }
        if down.or(up).is_some() {
            tokio::task::yield_now().await;
            continue;
        }

        let (for_client, for_backend) = (client.outbound.queued(), backend.outbound.queued());
        let (side, is_write, is_ok) = tokio::select! {
            read = client.inbound.fill(), if for_backend < HIGH_WATER => (Side::Client, false, read.is_ok()),
            read = backend.inbound.fill(), if for_client < HIGH_WATER => (Side::Backend, false, read.is_ok()),
            sent = client.outbound.drain(), if for_client > 0 => (Side::Client, true, sent.is_ok()),
            sent = backend.outbound.drain(), if for_backend > 0 => (Side::Backend, true, sent.is_ok()),
            input = next_input(&mut driver) => {
                let mut out = outboxes(&mut client.outbound, &mut backend.outbound);
                guard(&mut driver, &mut out, |driver, out| driver.handle(input, out));
                continue;
            }
            () = timer_wakes.run(&mut timer) => {
                if unwritable.is_some() || !std::mem::take(&mut has_moved) {
                    break unwritable;
                }
                timer.as_mut().reset(Instant::now() + IDLE_LIMIT);
                continue;
            }
        };
        has_moved = true;
        if !is_ok {
            if !is_write || unwritable.is_some() {
                break Some(side);
            }
            unwritable = Some(side);
        }
        if is_write && unwritable.is_some() {
            timer.as_mut().reset(Instant::now() + DRAIN_LIMIT);
            timer_wakes.open();
        }
        if is_bursting {
            tokio::task::yield_now().await;
        }
    };
    Box::pin(end(client, backend, driver, front, closed_by)).await;
}

/// Ends both links once one has ended, or once the proxy ends the connection.
async fn end(
    mut client: Link,
    mut backend: Link,
    driver: Option<Box<Driver>>,
    front: Front,
    closed_by: Option<Side>,
) {
    let is_blind = driver.is_none();
    let is_lost = closed_by == Some(Side::Backend)
        && !driver.as_ref().is_some_and(|driver| driver.is_dismissed());
    if let Some(driver) = driver {
        let mut out = outboxes(&mut client.outbound, &mut backend.outbound);
        let undecoded_packets = driver.finish(is_lost && front == Front::Player, &mut out);
        info!(closed_by = name(closed_by), undecoded_packets, "left");
    } else {
        debug!(closed_by = name(closed_by), "closed");
    }
    // A side that has only half-closed still reads, so it is sent the rest of the other's bytes.
    // A watched client's are dropped instead, since `/panda` would no longer be taken out of them.
    match closed_by {
        _ if is_lost && front == Front::Proxy && backend.was_reset() => client.reset().await,
        Some(Side::Client) => {
            backend.close_slowly(Some(&mut client.outbound)).await;
            client.close().await;
        }
        Some(Side::Backend) if is_blind => {
            client.close_slowly(Some(&mut backend.outbound)).await;
            backend.close().await;
        }
        _ => _ = tokio::join!(client.close_slowly(None), backend.close()),
    }
}

fn name(side: Option<Side>) -> &'static str {
    match side {
        Some(Side::Client) => "client",
        Some(Side::Backend) => "backend",
        None => "proxy",
    }
}

async fn next_input(driver: &mut Option<Box<Driver>>) -> Input {
    match driver {
        Some(driver) => driver.next_input().await,
        None => pending().await,
    }
}

/// Moves whole frames from one side's inbox. Returns why it stopped, if some are left.
fn pass(
    from: Side,
    inbox: &mut BytesMut,
    driver: &mut Option<Box<Driver>>,
    out: &mut Outboxes<'_>,
) -> Option<Pause> {
    if inbox.is_empty() {
        return None;
    }
    if let Some(watching) = driver {
        watching.wake();
        let result = match from {
            Side::Client => watch::frames(inbox, out, &mut FromClient(watching)),
            Side::Backend => watch::frames(inbox, out, &mut FromBackend(watching)),
        };
        match result {
            Ok(pause) => return pause,
            Err(fault) => give_up_on(Err(fault), driver, out),
        }
    }
    let outbox = if from == Side::Client { &mut out.backend } else { &mut out.client };
    outbox.unsplit(std::mem::take(inbox));
    None
}

/// Moves the backend's next frame, on a worker. The driver and the buffers go with it, so this
/// player's stream waits, both ways, and stays in order. `None` if they did not come back.
async fn pass_on_worker(
    size: usize,
    client: &mut Link,
    backend: &mut Link,
    driver: &mut Option<Box<Driver>>,
) -> Option<()> {
    let inbox = &mut backend.inbound.buffer;
    let (for_client, for_backend) = (&mut client.outbound.buffer, &mut backend.outbound.buffer);
    let mut buffers = [&mut *inbox, &mut *for_client, &mut *for_backend].map(std::mem::take);
    let mut lent = driver.take();
    let job = move || {
        let [inbox, client, backend] = &mut buffers;
        let mut out = Outboxes { client, backend };
        if let Some(watching) = &mut lent {
            watching.wake();
            let take = |frame: Frame<'_>, out: &mut Outboxes<'_>| watching.clientbound(frame, out);
            let result = watch::first_frame(inbox, &mut out, take);
            give_up_on(result, &mut lent, &mut out);
        }
        (buffers, lent)
    };
    ([*inbox, *for_client, *for_backend], *driver) = workers::run_for_packet(size, job).await?;
    Some(())
}

fn guard(
    driver: &mut Option<Box<Driver>>,
    out: &mut Outboxes<'_>,
    work: impl FnOnce(&mut Driver, &mut Outboxes<'_>),
) {
    if let Some(watching) = driver {
        let result = watch::contain(out, |out| work(watching, out));
        give_up_on(result, driver, out);
    }
}

fn give_up_on(result: Result<(), Fault>, driver: &mut Option<Box<Driver>>, out: &mut Outboxes<'_>) {
    if let Err(fault) = result
        && let Some(driver) = driver.take()
    {
        warn!("the assistant is off, and the rest is relayed blindly: {fault}");
        driver.abandon(out);
    }
}

fn outboxes<'a>(client: &'a mut Outbound, backend: &'a mut Outbound) -> Outboxes<'a> {
    Outboxes { client: &mut client.buffer, backend: &mut backend.buffer }
}
