//! Identifies the player, then relays the backend's login until it succeeds.

use std::time::Duration;

use tokio::time::timeout;
use tracing::{Span, error, info, warn};
use uuid::Uuid;

use super::Shared;
use super::auth::{AuthError, Authenticator};
use super::link::{Link, LinkError};
use crate::assistant::{Identity, Line};
use crate::protocol::login::{self, BackendReply, EncryptionResponse, Handshake, LoginStart};
use crate::wire::{Compression, Frame, MAX_FRAME, MAX_INFLATED, WireError};

/// The limit before the player is known. A 1.19 Login Start with its key is the largest, at 5 KiB.
pub const MAX_EARLY_FRAME: usize = 8 << 10;
const IDENTIFY_WAIT: Duration = Duration::from_secs(30);
/// Short enough that the client is still waiting when it is told.
const FIRST_REPLY_WAIT: Duration = Duration::from_secs(25);
/// Large mod packs negotiate for minutes.
const NEGOTIATE_WAIT: Duration = Duration::from_secs(600);

pub struct LoggedIn {
    pub backend: Link,
    pub who: Identity,
    pub compression: Compression,
    pub backend_id: Option<Uuid>,
}

/// Says which side is at fault.
#[derive(Debug, thiserror::Error)]
enum LoginError {
    #[error("the client: {0}")]
    Client(LinkError),
    #[error("the backend: {0}")]
    Backend(LinkError),
    #[error(transparent)]
    Auth(#[from] AuthError),
    #[error("the backend refused the player")]
    Refused,
    #[error(
        "the backend is in online mode. An existing world keeps its players only with a forwarding \
         mode that carries identities (session_bridge or velocity), and this version has none yet, \
         so do not put it in front of that world. For a new world, set online-mode=false in \
         server.properties and make the backend unreachable from outside"
    )]
    BackendOnline,
}

impl From<WireError> for LoginError {
    fn from(error: WireError) -> Self {
        Self::Client(error.into())
    }
}

/// On failure, the reason is queued for the client.
pub async fn run(client: &mut Link, handshake: Handshake, shared: &Shared) -> Option<LoggedIn> {
    let mut compression = Compression::default();
    let error = match attempt(client, handshake, shared, &mut compression).await {
        Ok(logged_in) => return Some(logged_in),
        Err(error) => error,
    };
    match error {
        LoginError::BackendOnline => error!("login failed: {error}"),
        LoginError::Backend(_) | LoginError::Auth(AuthError::Unavailable(_)) => {
            warn!("login failed: {error}");
        }
        _ => info!("login failed: {error}"),
    }
    let reason = match error {
        LoginError::Client(LinkError::Wire(cause)) => {
            Line::new("login-malformed").with("reason", &*cause.to_string())
        }
        LoginError::Client(_) | LoginError::Refused => return None,
        LoginError::Backend(_) => Line::new("login-backend-down"),
        LoginError::BackendOnline => Line::new("login-backend-online"),
        LoginError::Auth(AuthError::Unverified) => Line::new("login-unverified"),
        LoginError::Auth(AuthError::Unavailable(_)) => Line::new("login-auth-down"),
    };
    // The client has not said what its language is yet.
    let packet = login::disconnect(&reason.in_english()).ok()?;
    compression.write(&packet, &mut client.outbound.buffer).ok();
    None
}

async fn attempt(
    client: &mut Link,
    mut handshake: Handshake,
    shared: &Shared,
    compression: &mut Compression,
) -> Result<LoggedIn, LoginError> {
    let identifying = identify(client, handshake.protocol.0, shared.authenticator.as_ref());
    let too_slow = Err(LoginError::Client(LinkError::Timeout));
    let (start, who) = timeout(IDENTIFY_WAIT, identifying).await.unwrap_or(too_slow)?;

    let mut backend =
        Link::connect(&shared.config.proxy.backend).await.map_err(LoginError::Backend)?;
    handshake.drop_forwarding_data();
    compression.write(&handshake.encode()?, &mut backend.outbound.buffer)?;
    compression.write(&start.encode()?, &mut backend.outbound.buffer)?;
    let negotiating = negotiate(client, &mut backend, compression);
    let too_slow = Err(LoginError::Backend(LinkError::Timeout));
    let backend_id = timeout(NEGOTIATE_WAIT, negotiating).await.unwrap_or(too_slow)?;
    Ok(LoggedIn { backend, who, compression: *compression, backend_id })
}

async fn identify(
    client: &mut Link,
    protocol: i32,
    authenticator: Option<&Authenticator>,
) -> Result<(LoginStart, Identity), LoginError> {
    let mut start = LoginStart::decode(&early_packet(client).await?, protocol)?;
    Span::current().record("name", &start.name);
    let Some(authenticator) = authenticator else {
        let who = Identity::offline(&start.name);
        return Ok((start, who));
    };

    let token: [u8; 4] = rand::random();
    let request = login::encryption_request(protocol, &authenticator.public_key, &token)?;
    Compression::default().write(&request, &mut client.outbound.buffer)?;
    client.outbound.flush().await.map_err(|error| LoginError::Client(error.into()))?;
    let packet = early_packet(client).await?;
    let response = EncryptionResponse::decode(&packet, protocol)?;
    let secret = authenticator.secret(&response, &token, start.key.as_deref());
    client.encrypt(secret);

    let who = authenticator.check(&start.name, &secret).await?;
    start.vouch(who.name.clone(), who.id);
    Ok((start, who))
}

async fn early_packet(client: &mut Link) -> Result<Vec<u8>, LoginError> {
    let copy =
        |frame: Frame<'_>| Ok(Compression::default().packet(frame, MAX_EARLY_FRAME)?.into_owned());
    client.inbound.frame(MAX_EARLY_FRAME, copy).await.map_err(LoginError::Client)
}

/// Passes queries, cookies and their answers along until Login Success.
async fn negotiate(
    client: &mut Link,
    backend: &mut Link,
    compression: &mut Compression,
) -> Result<Option<Uuid>, LoginError> {
    let mut has_replied = false;
    loop {
        // A backend that has closed may have said why, so reading is what finds the fault.
        if backend.outbound.flush().await.is_err() {
            backend.outbound.discard();
        }
        client.outbound.flush().await.map_err(|error| LoginError::Client(error.into()))?;

        let current = *compression;
        let from_backend = backend.inbound.frame(MAX_FRAME, |frame| {
            let reply = BackendReply::decode(&current.packet(frame, MAX_INFLATED)?)?;
            if !matches!(reply, BackendReply::EncryptionRequest) {
                client.outbound.buffer.extend_from_slice(frame.raw());
            }
            Ok(reply)
        });
        let from_client = client.inbound.frame(MAX_FRAME, |frame| {
            // A second Login Start could name someone else.
            if let Some(id) = current.packet_id(frame).ok().filter(|id| login::restarts_login(*id))
            {
                return Err(WireError::OutOfRange { what: "the packet id", value: id.into() });
            }
            backend.outbound.buffer.extend_from_slice(frame.raw());
            Ok(())
        });
        let reply = tokio::select! {
            reply = from_backend => reply.map_err(LoginError::Backend)?,
            result = from_client => {
                result.map_err(LoginError::Client)?;
                continue;
            }
            () = tokio::time::sleep(FIRST_REPLY_WAIT), if !has_replied => {
                return Err(LoginError::Backend(LinkError::Timeout));
            }
        };
        has_replied = true;
        match reply {
            BackendReply::Success(id) => return Ok(id),
            BackendReply::Compression(threshold) => {
                *compression = Compression::from_threshold(threshold)
            }
            BackendReply::Disconnect => return Err(LoginError::Refused),
            BackendReply::EncryptionRequest => return Err(LoginError::BackendOnline),
            BackendReply::Other => {}
        }
    }
}
