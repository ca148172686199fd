//! Server list pings: those of clients, which are relayed, and the proxy's own.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::time::timeout;
use tracing::debug;
use valence_protocol::VarInt;

use super::backends::Choice;
use super::link::proxy_protocol::Route;
use super::link::{Link, LinkError};
use super::login::Mismatch;
use super::{Settings, relay};
use crate::config::{Forwarding, Proxy};
use crate::i18n::Line;
use crate::protocol::login::Handshake;
use crate::protocol::status::{MAX_STATUS, Status};
use crate::wire::{Compression, Frame};

/// The longest that a relayed ping may last.
const PING_WAIT: Duration = Duration::from_secs(30);
/// How long the backend gets to answer. A client that is then told "Offline" is still waiting.
const ANSWER_WAIT: Duration = Duration::from_secs(4);
/// How long a backend that has just answered one ping gets for another.
const RECHECK_WAIT: Duration = Duration::from_secs(1);
/// The largest frame of a client in the status phase. A request is one byte, and a ping nine.
const MAX_REQUEST: usize = 64;

/// Connects the client to the backend. The rest is copied unread, since a connection in the status
/// phase cannot turn into a login.
pub(super) async fn relay(client: Link, mut handshake: Handshake, route: Route, choice: Choice) {
    let settings = choice.first.settings();
    if settings.config.proxy.forwarding != Forwarding::Passthrough {
        handshake.drop_forwarding_data();
    }
    // The list shows the server that a login would reach.
    for backend in [choice.first].into_iter().chain(choice.fallbacks) {
        let config = backend.settings().config.clone();
        let opening = timeout(ANSWER_WAIT, open(&handshake, route, &config.proxy));
        match opening.await.unwrap_or(Err(LinkError::Timeout)) {
            Ok(server) => {
                timeout(PING_WAIT, relay::run(client, server, None, relay::Front::Player))
                    .await
                    .ok();
                return;
            }
            Err(error) => {
                debug!("cannot ping the backend: {error}");
                backend.note_connect_failure();
            }
        }
    }
    refuse(client, &Line::new("list-down-reason"), &settings).await;
}

/// Answers in the backend's place with the reason why nobody can join. A proxy in front gets no
/// answer, since it would show that status for its whole network and not ask its next server.
pub(super) async fn refuse(mut client: Link, reason: &Line, settings: &Settings) {
    if settings.config.proxy.forwarding == Forwarding::Passthrough {
        return client.close().await;
    }
    let language = &settings.catalog.english();
    let exchange = async {
        client.inbound.frame(MAX_REQUEST, |_| Ok(())).await?;
        let status =
            Status::unavailable(&Line::new("list-down").plain(language), &reason.plain(language))?;
        Compression::default().write(&status, &mut client.outbound.buffer)?;
        client.outbound.flush().await?;
        let ping = client.inbound.frame(MAX_REQUEST, |frame| Ok(frame.raw().to_vec())).await?;
        client.outbound.buffer.extend(ping);
        Ok::<_, LinkError>(())
    };
    timeout(ANSWER_WAIT, exchange).await.ok();
    client.close().await;
}

/// Asks the backend what it runs.
pub async fn ping(config: &Proxy) -> Result<Status, LinkError> {
    let exchange = async {
        // A backend that translates versions answers this protocol with its own.
        let mut backend = open(&own_handshake(config, -1, 1), own_route(), config).await?;
        Compression::default().write(&Status::request()?, &mut backend.outbound.buffer)?;
        backend.outbound.flush().await?;
        let decode =
            |frame: Frame<'_>| Status::decode(&Compression::default().packet(frame, MAX_STATUS)?);
        backend.inbound.frame(MAX_STATUS, decode).await
    };
    timeout(ANSWER_WAIT, exchange).await.unwrap_or(Err(LinkError::Timeout))
}

/// After a `ping` failed with `error`, tries whether the backend answers with
/// `proxy_protocol.send` the other way.
pub async fn header_mismatch(config: &Proxy, error: &LinkError) -> Option<Mismatch> {
    if error.is_unreachable() {
        return None;
    }
    let mut opposite = config.clone();
    opposite.proxy_protocol.send = !config.proxy_protocol.send;
    ping(&opposite).await.ok()?;
    // A server that takes both ways may only have been frozen during the first ping.
    if matches!(timeout(RECHECK_WAIT, ping(config)).await, Ok(Ok(_))) {
        return None;
    }
    Some(if config.proxy_protocol.send {
        Mismatch::HeaderUnwanted
    } else {
        Mismatch::HeaderMissing
    })
}

/// The handshake of a connection that the proxy makes for itself.
pub(super) fn own_handshake(config: &Proxy, protocol: i32, intent: i32) -> Handshake {
    let (host, port) = config.backend.as_pair();
    Handshake { protocol: VarInt(protocol), host: host.into(), port, intent: VarInt(intent) }
}

pub(super) fn own_route() -> Route {
    let here = SocketAddr::from((Ipv4Addr::LOCALHOST, 1));
    Route::new(here, here)
}

async fn open(handshake: &Handshake, route: Route, config: &Proxy) -> Result<Link, LinkError> {
    let mut backend = route.extend(config).await?;
    Compression::default().write(&handshake.encode()?, &mut backend.outbound.buffer)?;
    Ok(backend)
}

/// Whether this is the ping of releases before 1.7, which monitoring tools still send. The game
/// uses the same test to tell it from a frame of 254 bytes.
pub fn is_legacy_ping(first_read: &[u8]) -> bool {
    matches!(first_read, [0xfe] | [0xfe, 0x01] | [0xfe, 0x01, 0xfa, ..])
}

/// Relays a legacy ping. Only its first two bytes are sent on, which is enough for an answer: the
/// rest could hide a login that skips the session check.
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
