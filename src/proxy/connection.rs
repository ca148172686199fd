//! One client, from its handshake to its last byte.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{Span, debug, field, info, warn};

use super::limits::Permit;
use super::link::proxy_protocol::{self, Route};
use super::link::{Link, LinkError};
use super::login::{self, Failure, LoggedIn};
use super::relay::driver::Driver;
use super::{Shared, relay, status};
use crate::config::{Forwarding, Proxy};
use crate::i18n::Line;
use crate::lock::Lock;
use crate::monitor::{Limit, LoginOutcome};
use crate::protocol::Codec;
use crate::protocol::login::Handshake;
use crate::wire::{Compression, Frame};

/// How long a connection that will be refused gets to send its handshake.
const REFUSAL_WAIT: Duration = Duration::from_secs(2);
/// How long a load balancer's health check gets to send anything after its header.
const HEALTH_CHECK_WAIT: Duration = Duration::from_secs(2);
/// The largest handshake in passthrough. Its host holds the skin, and Spigot reads 32,767 characters.
const MAX_FORWARDED_HANDSHAKE: usize = 100 << 10;

/// The first thing that a client sends.
enum Opening {
    Handshake(Handshake),
    LegacyPing,
}

pub async fn serve(stream: TcpStream, socket: Route, shared: Arc<Shared>) {
    shared.monitor.metrics.connections.inc();
    if let Err(error) = handle(Link::new(stream), socket, &shared).await {
        debug!("no handshake: {error}");
    }
    shared.monitor.metrics.connections.dec();
}

/// The larger futures are boxed, so that a silent connection holds little memory.
async fn handle(mut client: Link, socket: Route, shared: &Arc<Shared>) -> Result<(), LinkError> {
    let whole_config = shared.backend.settings().config.clone();
    let config = &whole_config.proxy;
    let deadline = Instant::now() + config.limits.login_wait;
    let route = timeout_at(deadline, read_route(&mut client, socket, shared, config)).await;
    let Some(route) = route.unwrap_or(Err(LinkError::Timeout))? else { return Ok(()) };
    Span::current().record("from", field::display(route.from));
    let permit = shared.limiter.acquire(route.from.ip(), config);
    if permit.as_ref().is_none_or(|permit| permit.is_excess) {
        log_refusal(shared, Limit::ConnectionsPerAddress);
    }
    let Some(permit) = permit else { return Ok(()) };
    let opening_deadline = if permit.is_excess { Instant::now() + REFUSAL_WAIT } else { deadline };
    let opening = timeout_at(opening_deadline, read_opening(&mut client, shared, config)).await;
    let handshake = match opening.unwrap_or(Err(LinkError::Timeout))? {
        Some(Opening::Handshake(handshake)) => handshake,
        Some(Opening::LegacyPing) if !permit.is_excess => {
            Box::pin(status::relay_legacy(client, route, config)).await;
            return Ok(());
        }
        Some(Opening::LegacyPing) | None => return Ok(()),
    };
    if let Some(reason) = refusal(&permit, &handshake, shared, config) {
        Box::pin(refuse(client, &handshake, &reason, shared)).await;
    } else if handshake.is_status() {
        let choice = shared.choose(&handshake);
        Box::pin(status::relay(client, handshake, route, choice)).await;
    } else {
        match Box::pin(log_in(&mut client, handshake, route, deadline, shared)).await {
            Ok(logged_in) => Box::pin(play(client, logged_in, shared)).await,
            Err(failure) if failure.resets_client => Box::pin(client.reset()).await,
            Err(_) => Box::pin(client.close()).await,
        }
    }
    Ok(())
}

/// Why this ping or login is not let through, if it is not.
fn refusal(
    permit: &Permit<'_>,
    handshake: &Handshake,
    shared: &Shared,
    config: &Proxy,
) -> Option<Line> {
    if shared.is_stopping() && config.forwarding == Forwarding::Passthrough {
        Some(login::fallback_reason())
    } else if shared.is_stopping() {
        Some(Line::new("stopping"))
    } else if permit.is_excess {
        Some(Line::new("login-too-many"))
    } else if !handshake.is_status() && !permit.admit_login(config, shared.started.elapsed()) {
        log_refusal(shared, Limit::LoginsPerMinute);
        Some(Line::new("login-too-often"))
    } else {
        None
    }
}

async fn refuse(mut client: Link, handshake: &Handshake, reason: &Line, shared: &Shared) {
    let settings = shared.backend.settings();
    if handshake.is_status() {
        return status::refuse(client, reason, &settings).await;
    }
    login::refuse(&mut client, &reason.plain(&settings.catalog.english()), Compression::default());
    client.close().await;
}

fn log_refusal(shared: &Shared, limit: Limit) {
    if let Some(so_far) = count_refusal(shared, limit) {
        warn!(so_far, "refused a connection by proxy.limits.{}", <&str>::from(limit));
    }
}

/// Counts a refusal, and returns the count if it is to be logged. Only the 1st, 2nd, 4th, 8th and
/// so on are, so that a flood cannot fill the disk.
fn count_refusal(shared: &Shared, limit: Limit) -> Option<u64> {
    let so_far = shared.monitor.count_refusal(limit) + 1;
    so_far.is_power_of_two().then_some(so_far)
}

/// Reads the PROXY header, where one is due. `None` for a health check that sends nothing more.
async fn read_route(
    client: &mut Link,
    socket: Route,
    shared: &Shared,
    config: &Proxy,
) -> Result<Option<Route>, LinkError> {
    if !config.proxy_protocol.trusts(socket.from.ip()) {
        return Ok(Some(socket));
    }
    let relayed = socket.read(client).await.inspect_err(|error| {
        if matches!(error, LinkError::Wire(_))
            && let Some(so_far) = count_refusal(shared, Limit::AcceptFrom)
        {
            warn!(from = %socket.from, so_far, "an address in proxy.proxy_protocol.accept_from sent no valid PROXY header");
        }
    })?;
    if relayed.is_some() {
        return Ok(relayed);
    }
    // A LOCAL header: the load balancer is itself the client, and its check may be a ping.
    let sends_more = !client.inbound.buffer.is_empty()
        || matches!(timeout(HEALTH_CHECK_WAIT, client.inbound.fill()).await, Ok(Ok(())));
    Ok(sends_more.then_some(socket))
}

/// `None` for a connection that is to be closed with no message.
async fn read_opening(
    client: &mut Link,
    shared: &Shared,
    config: &Proxy,
) -> Result<Option<Opening>, LinkError> {
    if client.inbound.buffer.is_empty() {
        client.inbound.fill().await?;
    }
    if status::is_legacy_ping(&client.inbound.buffer) {
        return Ok(Some(Opening::LegacyPing));
    }
    if proxy_protocol::is_header(&client.inbound.buffer) {
        if let Some(so_far) = count_refusal(shared, Limit::AcceptFrom) {
            warn!(
                so_far,
                "refused a PROXY header, since proxy.proxy_protocol.accept_from does not list its sender"
            );
        }
        return Ok(None);
    }
    let is_forwarded = config.forwarding == Forwarding::Passthrough;
    let limit = if is_forwarded { MAX_FORWARDED_HANDSHAKE } else { login::MAX_EARLY_FRAME };
    let decode =
        |frame: Frame<'_>| Handshake::decode(&Compression::default().packet(frame, limit)?);
    Ok(Some(Opening::Handshake(client.inbound.frame(limit, decode).await?)))
}

async fn log_in(
    client: &mut Link,
    handshake: Handshake,
    route: Route,
    deadline: Instant,
    shared: &Shared,
) -> Result<LoggedIn, Failure> {
    let result = login::run(client, handshake, route, deadline, shared).await;
    let outcome = result.as_ref().map_or_else(|failure| failure.outcome, |_| LoginOutcome::Joined);
    shared.monitor.count_login(outcome);
    result
}

async fn play(client: Link, logged_in: LoggedIn, shared: &Arc<Shared>) {
    let LoggedIn { backend, server, protocol, who, compression, backend_id, registries } =
        logged_in;
    let entry = Arc::new(Lock::new(backend.name.clone()));
    let (_membership, notices) = shared.roster.join(&who, protocol, entry.clone());
    let driver = shared.backend.tables.release(protocol).map(move |release| {
        // An imported release's series starts here.
        shared.monitor.count_decode_failures(protocol, 0);
        let is_authenticated = shared.authenticator.is_some();
        let withholds_chat_key = is_authenticated && backend_id != Some(who.id);
        let mut codec = Codec::new(release, compression, shared.trees.clone(), withholds_chat_key);
        codec.registries = registries;
        codec.typed_buttons = who.is_bedrock.then(Default::default);
        codec.shows_online_mode = is_authenticated && !withholds_chat_key;
        Box::new(Driver::new(codec, who, notices, entry, shared, &backend))
    });
    match driver {
        Some(_) => info!(protocol, "joined"),
        None => {
            info!(protocol, "joined; the assistant is off, since it does not know this release")
        }
    }
    let is_behind_proxy =
        shared.backend.settings().config.proxy.forwarding == Forwarding::Passthrough;
    let front = if is_behind_proxy { relay::Front::Proxy } else { relay::Front::Player };
    relay::run(client, server, driver, front).await;
}
