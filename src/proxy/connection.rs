//! One client, from its handshake to its last byte.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;
use tracing::{Span, debug, field, info, warn};

use super::driver::Driver;
use super::link::{Link, LinkError};
use super::login::{self, Forwarder, LoggedIn};
use super::proxy_protocol::{self, Route};
use super::{Shared, relay, status};
use crate::config::{Forwarding, Proxy};
use crate::gamedata::GameData;
use crate::protocol::login::Handshake;
use crate::protocol::{Codec, Release};
use crate::wire::{Compression, Frame};

/// The game's own limit on a silent client.
const HANDSHAKE_WAIT: Duration = Duration::from_secs(30);
/// Spigot reads a host of up to 32,767 characters, since it holds the skin.
const MAX_FORWARDED_HANDSHAKE: usize = 100 << 10;

enum Opening {
    Handshake(Handshake),
    LegacyPing,
}

pub async fn serve(stream: TcpStream, socket: Route, shared: Arc<Shared>) {
    let mut client = Link::new(stream);
    let config = &shared.config.proxy;
    let opening = timeout(HANDSHAKE_WAIT, opening(&mut client, socket, config)).await;
    match opening.unwrap_or(Err(LinkError::Timeout)) {
        Ok(None) => {}
        Ok(Some((route, Opening::LegacyPing))) => status::relay_legacy(client, route, config).await,
        Ok(Some((route, Opening::Handshake(handshake)))) if handshake.is_status() => {
            status::relay(client, handshake, route, config).await;
        }
        Ok(Some((route, Opening::Handshake(handshake)))) => {
            play(client, handshake, route, &shared).await;
        }
        Err(error) => debug!("no handshake: {error}"),
    }
}

/// `None` for a connection that is to be closed without a word.
async fn opening(
    client: &mut Link,
    socket: Route,
    config: &Proxy,
) -> Result<Option<(Route, Opening)>, LinkError> {
    let route = match config.proxy_protocol.trusts(socket.from.ip()) {
        true => socket.read(client).await.inspect_err(|error| {
            if matches!(error, LinkError::Wire(_)) {
                warn!(from = %socket.from, "an address in proxy.proxy_protocol.accept_from sent no valid PROXY header");
            }
        })?,
        false => Some(socket),
    };
    let Some(route) = route else { return Ok(None) };
    Span::current().record("from", field::display(route.from));
    if client.inbound.buffer.is_empty() {
        client.inbound.fill().await?;
    }
    if status::is_legacy_ping(&client.inbound.buffer) {
        return Ok(Some((route, Opening::LegacyPing)));
    }
    if proxy_protocol::is_header(&client.inbound.buffer) {
        info!(
            "refused a PROXY header, since proxy.proxy_protocol.accept_from does not list its sender"
        );
        return Ok(None);
    }
    let is_forwarded = config.forwarding == Forwarding::Passthrough;
    let limit = if is_forwarded { MAX_FORWARDED_HANDSHAKE } else { login::MAX_EARLY_FRAME };
    let decode =
        |frame: Frame<'_>| Handshake::decode(&Compression::default().packet(frame, limit)?);
    Ok(Some((route, Opening::Handshake(client.inbound.frame(limit, decode).await?))))
}

async fn play(mut client: Link, handshake: Handshake, route: Route, shared: &Shared) {
    let protocol = handshake.protocol.0;
    let forwarder = Forwarder {
        config: &shared.config.proxy,
        secret: &shared.secret,
        bridge: shared.bridge.as_ref(),
    };
    let authenticator = shared.authenticator.as_ref();
    let Some(logged_in) = login::run(&mut client, handshake, route, forwarder, authenticator).await
    else {
        return client.close().await;
    };
    let LoggedIn { backend, who, compression, backend_id, registries } = logged_in;
    let driver = Release::find(protocol).map(|release| {
        let trigger_word = shared.config.panda.trigger_word.clone();
        let withholds_chat_key = shared.authenticator.is_some() && backend_id != Some(who.id);
        let mut codec = Codec::new(
            release,
            compression,
            shared.trees.clone(),
            trigger_word,
            withholds_chat_key,
        );
        codec.registries = registries;
        codec.shows_online_mode = shared.authenticator.is_some() && !withholds_chat_key;
        if !shared.config.panda.perception.enabled {
            codec.close_eyes();
        } else if shared.agent.is_some() {
            codec.watch_hud();
        }
        Box::new(Driver::new(codec, GameData::of(protocol), who, shared))
    });
    match driver {
        Some(_) => info!(protocol, "joined"),
        None => {
            info!(protocol, "joined; the assistant is off, since it does not know this release")
        }
    }
    relay::run(client, backend, driver).await;
}
