//! One client, from its handshake to its last byte.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;
use tracing::{debug, info};

use super::driver::Driver;
use super::link::{Link, LinkError};
use super::login::{self, LoggedIn};
use super::{Shared, relay, status};
use crate::gamedata::GameData;
use crate::protocol::login::Handshake;
use crate::protocol::{Codec, Release};
use crate::wire::Compression;

/// The game's own limit on a silent client.
const HANDSHAKE_WAIT: Duration = Duration::from_secs(30);

enum Opening {
    /// With the frame as it came.
    Handshake(Handshake, Vec<u8>),
    LegacyPing,
}

pub async fn serve(stream: TcpStream, shared: Arc<Shared>) {
    let mut client = Link::new(stream);
    let backend = &shared.config.proxy.backend;
    match timeout(HANDSHAKE_WAIT, opening(&mut client)).await.unwrap_or(Err(LinkError::Timeout)) {
        Ok(Opening::LegacyPing) => status::relay_legacy(client, backend).await,
        Ok(Opening::Handshake(handshake, raw)) if handshake.is_status() => {
            status::relay(client, &raw, backend).await;
        }
        Ok(Opening::Handshake(handshake, _)) => play(client, handshake, &shared).await,
        Err(error) => debug!("no handshake: {error}"),
    }
}

async fn opening(client: &mut Link) -> Result<Opening, LinkError> {
    client.inbound.fill().await?;
    if status::is_legacy_ping(&client.inbound.buffer) {
        return Ok(Opening::LegacyPing);
    }
    let limit = login::MAX_EARLY_FRAME;
    let read = client.inbound.frame(limit, |frame| {
        let handshake = Handshake::decode(&Compression::default().packet(frame, limit)?)?;
        Ok(Opening::Handshake(handshake, frame.raw().to_vec()))
    });
    read.await
}

async fn play(mut client: Link, handshake: Handshake, shared: &Shared) {
    let protocol = handshake.protocol.0;
    let Some(logged_in) = login::run(&mut client, handshake, shared).await else {
        return client.close().await;
    };
    let LoggedIn { backend, who, compression, backend_id } = logged_in;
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
