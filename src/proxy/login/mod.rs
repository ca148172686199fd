//! Identifies the player, then relays the backend's login until it succeeds.

pub mod auth;
mod backend_login;
pub mod bedrock;
pub mod bridge;
mod compression;
mod identify;
mod mismatch;
pub mod trial;

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::{Span, error, info, warn};
use uuid::Uuid;

use backend_login::{BackendFault, BackendLogin, Forwarder, Step};
pub use mismatch::Mismatch;

use self::auth::AuthError;
use self::bedrock::BedrockError;
use crate::config::{Forwarding, Proxy};
use crate::i18n::Line;
use crate::monitor::LoginOutcome;
use crate::profile::Identity;
use crate::protocol::forwarding::{self, Account};
use crate::protocol::login::{self, BackendReply, Handshake, LoginStart};
use crate::protocol::{RegistrySync, floodgate};
use crate::proxy::backends::Choice;
use crate::proxy::link::proxy_protocol::Route;
use crate::proxy::link::{Link, LinkError};
use crate::proxy::{Backend, Shared};
use crate::wire::{Compression, MAX_FRAME, MAX_INFLATED, WireError};

/// The largest frame before the player is identified. A 1.19 Login Start with its key is 5 KiB.
pub const MAX_EARLY_FRAME: usize = 8 << 10;
/// How long the backend may be silent before the proxy looks for a cause. The login goes on.
const SUSPICIOUS_SILENCE: Duration = Duration::from_secs(3);
/// The pause between a hang-up and the pings that look for its cause. A server that is going down
/// has closed its port by then, and no ping is sent if the player leaves meanwhile.
const DIAGNOSIS_DELAY: Duration = Duration::from_millis(250);
/// How long a failed login is kept open while the proxy looks for the cause.
const DIAGNOSIS_WAIT: Duration = Duration::from_secs(2);
/// The longest that the backend's login may take. Large mod packs negotiate for minutes.
const NEGOTIATE_WAIT: Duration = Duration::from_secs(600);

pub struct LoggedIn {
    pub backend: Arc<Backend>,
    /// The connection to the backend.
    pub server: Link,
    pub protocol: i32,
    pub who: Identity,
    pub compression: Compression,
    /// The UUID that the backend gave the player.
    pub backend_id: Option<Uuid>,
    pub registries: RegistrySync,
}

/// A player who has been identified, and has yet to reach a backend.
#[derive(Clone)]
struct Applicant {
    handshake: Handshake,
    route: Route,
    start: LoginStart,
    account: Account,
    /// Floodgate's data, once it has been verified.
    bedrock_data: Option<String>,
}

/// How far a backend has taken a login.
#[derive(Default)]
struct Progress {
    compression: Compression,
    /// From then on the client may have seen its packets, so no other backend can take over.
    has_replied: bool,
}

pub struct Failure {
    pub outcome: LoginOutcome,
    /// The backend reset its connection, and a proxy in front is to see the same.
    pub resets_client: bool,
}

#[derive(Debug, thiserror::Error)]
enum LoginError {
    #[error("the client: {0}")]
    Client(LinkError),
    #[error("the backend: {0}")]
    Unreachable(LinkError),
    #[error(transparent)]
    Backend(#[from] BackendFault),
    #[error("the client left after {0:.0?}, in which the backend had sent nothing")]
    Unanswered(Duration),
    #[error(transparent)]
    Auth(#[from] AuthError),
    #[error(transparent)]
    Bedrock(#[from] BedrockError),
    #[error("the backend refused the player: {0:?}")]
    Refused(String),
    #[error("the client is older than 1.13, which Velocity forwarding needs")]
    TooOld,
}

impl From<WireError> for LoginError {
    fn from(error: WireError) -> Self {
        Self::Client(error.into())
    }
}

impl LoginError {
    fn outcome(&self) -> LoginOutcome {
        match self {
            Self::Client(_) | Self::TooOld => LoginOutcome::ClientFault,
            Self::Unreachable(_) | Self::Unanswered(_) | Self::Backend(BackendFault::Link(_)) => {
                LoginOutcome::BackendDown
            }
            Self::Backend(BackendFault::Mismatch(_)) => LoginOutcome::ForwardingMismatch,
            Self::Auth(AuthError::Unverified) | Self::Bedrock(_) => LoginOutcome::Unverified,
            Self::Auth(AuthError::Unavailable(_)) => LoginOutcome::SessionServerDown,
            Self::Refused(_) => LoginOutcome::RefusedByBackend,
        }
    }

    /// A hang-up counts, since a container's published port accepts while the server in it is down.
    fn is_outage(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Backend(BackendFault::Link(_)))
    }

    fn log(&self) {
        match self.outcome() {
            LoginOutcome::ForwardingMismatch => error!("login failed: {self}"),
            LoginOutcome::BackendDown | LoginOutcome::SessionServerDown => {
                warn!("login failed: {self}");
            }
            _ => info!("login failed: {self}"),
        }
    }

    /// What the player is told. `None` if they have left, or already have the backend's message.
    fn reason(&self, forwarding: Forwarding) -> Option<Line> {
        let is_behind_proxy = forwarding == Forwarding::Passthrough;
        Some(match self {
            Self::Client(LinkError::Wire(cause)) => {
                Line::new("login-malformed").with("reason", &*cause.to_string())
            }
            Self::Client(LinkError::Timeout) => Line::new("login-too-slow"),
            Self::Client(_) | Self::Unanswered(_) | Self::Refused(_) => return None,
            Self::TooOld => Line::new("login-too-old"),
            Self::Unreachable(_) if is_behind_proxy => fallback_reason(),
            // The proxy in front must see the connection close, as it would without Panda.
            Self::Backend(BackendFault::Link(_)) if is_behind_proxy => return None,
            Self::Unreachable(_) | Self::Backend(BackendFault::Link(_)) => {
                Line::new("login-backend-down")
            }
            Self::Backend(BackendFault::Mismatch(mismatch)) => Line::new(match mismatch {
                Mismatch::OnlineUnforwarded | Mismatch::Online(_) => "login-backend-online",
                Mismatch::WrongSecret => "login-wrong-secret",
                _ => "login-mismatch",
            }),
            Self::Auth(AuthError::Unverified) | Self::Bedrock(_) => Line::new("login-unverified"),
            Self::Auth(AuthError::Unavailable(_)) => Line::new("login-auth-down"),
        })
    }
}

/// Runs a whole login. The player must be identified by `deadline`. On failure, the cause is logged
/// and a message is queued for the client.
pub(super) async fn run(
    client: &mut Link,
    handshake: Handshake,
    route: Route,
    deadline: Instant,
    shared: &Shared,
) -> Result<LoggedIn, Failure> {
    let Choice { first: mut backend, fallbacks } = shared.choose(&handshake);
    let mut progress = Progress::default();
    let attempt = async {
        let (protocol, settings) = (handshake.protocol.0, backend.settings());
        let config = &settings.config.proxy;
        check_release(config, protocol)?;
        let identifying = async {
            if let Some(floodgate) = &settings.floodgate
                && let Some(data) = floodgate::find(&handshake).map(str::to_owned)
            {
                // Any other mode leaves it to the backend's Floodgate to swap in a linked account.
                let is_velocity = |it: &Arc<Backend>| {
                    it.settings().config.proxy.forwarding == Forwarding::Velocity
                };
                let needs_link = fallbacks.iter().chain([&backend]).any(is_velocity);
                let claim = identify::Bedrock { floodgate, data, needs_link };
                return claim.run(client, handshake, route, config).await;
            }
            let address = config.prevent_proxy_connections.then_some(route.from.ip());
            let (start, account) =
                identify::run(client, protocol, shared.authenticator.as_ref(), address).await?;
            Ok(Applicant { handshake, route, start, account, bedrock_data: None })
        };
        let too_slow = Err(LoginError::Client(LinkError::Timeout));
        let applicant = timeout_at(deadline, identifying).await.unwrap_or(too_slow)?;

        let mut fallbacks = fallbacks.into_iter();
        loop {
            match (enter(client, &applicant, &backend, &mut progress).await, fallbacks.next()) {
                (Err(error), Some(next)) if error.is_outage() && !progress.has_replied => {
                    warn!("{} is down, so {} is tried: {error}", backend.name, next.name);
                    shared.monitor.metrics.count_fallback(&backend.name);
                    backend = next;
                }
                (result, _) => return result,
            }
        }
    };
    let result = attempt.await;
    if !shared.backend.settings().config.servers.all().is_empty() {
        Span::current().record("server", &backend.name);
    }
    result.map_err(|error| {
        let settings = backend.settings();
        let forwarding = settings.config.proxy.forwarding;
        match error {
            LoginError::Unreachable(_) => backend.note_connect_failure(),
            LoginError::Backend(BackendFault::Mismatch(it)) => backend.set_last_mismatch(Some(it)),
            _ => {}
        }
        error.log();
        if let Some(reason) = error.reason(forwarding) {
            refuse(client, &reason.plain(&settings.catalog.english()), progress.compression);
        }
        let was_reset = matches!(error, LoginError::Backend(BackendFault::Link(LinkError::Io(_))));
        let resets_client = was_reset && forwarding == Forwarding::Passthrough;
        Failure { outcome: error.outcome(), resets_client }
    })
}

fn check_release(config: &Proxy, protocol: i32) -> Result<(), LoginError> {
    if config.forwarding == Forwarding::Velocity && !forwarding::has_queries(protocol) {
        return Err(LoginError::TooOld);
    }
    Ok(())
}

/// Logs an identified player in to one backend, with that backend's settings.
async fn enter(
    client: &mut Link,
    applicant: &Applicant,
    backend: &Arc<Backend>,
    progress: &mut Progress,
) -> Result<LoggedIn, LoginError> {
    let Applicant { handshake, route, start, account, bedrock_data } = applicant.clone();
    let (settings, protocol) = (backend.settings(), start.protocol);
    let config = &settings.config.proxy;
    check_release(config, protocol)?;
    let forwarder = Forwarder { config, secret: &settings.secret, bridge: backend.bridge.as_ref() };
    let mut login = BackendLogin::new(forwarder, route, account, start);
    login.bedrock_data = bedrock_data;
    let mut server = login.connect(handshake).await.map_err(LoginError::Unreachable)?;
    let mut registries = RegistrySync::new(protocol);
    let negotiating = negotiate(client, &mut server, &mut login, &mut registries, backend);
    let outcome = timeout(NEGOTIATE_WAIT, negotiating).await;
    let mut compression = login.compression;
    *progress = Progress { compression, has_replied: login.has_replied };
    let (backend_id, success) = outcome.unwrap_or(Err(backend_fault(LinkError::Timeout)))?;
    if compression == Compression::default()
        && compression::is_wanted(config, backend, route.from.ip(), protocol)
    {
        compression = compression::start(client, &mut server, &success, config)?;
    } else {
        client.outbound.buffer.extend_from_slice(&success);
    }
    let who = login.identity(backend_id);
    if config.forwarding == Forwarding::Passthrough && config.online_mode && who.is_offline() {
        backend.warn_of_offline_ids();
    }
    backend.set_last_mismatch(None);
    let backend = backend.clone();
    Ok(LoggedIn { backend, server, protocol, who, compression, backend_id, registries })
}

/// The refusal for a proxy in front that connected just before the port was closed. BungeeCord
/// tries its next server after a refusal only if the text has "outdated" in it, as this one does.
pub fn fallback_reason() -> Line {
    Line::new("login-fall-back")
}

/// Queues a disconnect message for a client that is logging in.
pub fn refuse(client: &mut Link, reason: &str, compression: Compression) {
    if let Ok(packet) = login::disconnect(reason) {
        compression.write(&packet, &mut client.outbound.buffer).ok();
    }
}

fn backend_fault(error: LinkError) -> LoginError {
    LoginError::Backend(error.into())
}

/// Relays queries, cookies and their answers until Login Success. Returns the UUID in it, and its
/// frame, which the client has yet to be sent.
async fn negotiate(
    client: &mut Link,
    server: &mut Link,
    login: &mut BackendLogin<'_>,
    registries: &mut RegistrySync,
    backend: &Backend,
) -> Result<(Option<Uuid>, Vec<u8>), LoginError> {
    let (protocol, started) = (login.protocol(), Instant::now());
    // Silence alone ends no login: a server that starts on demand holds it, and then sends its own
    // message. This is `None` from the backend's first packet on.
    let mut cause_of_silence = Some(Box::pin(async {
        sleep(SUSPICIOUS_SILENCE).await;
        match backend.header_mismatch().await {
            Some(mismatch) => mismatch,
            None => pending().await,
        }
    }));
    loop {
        // A failed write is ignored: the backend may have sent a reason before it closed.
        if server.outbound.flush().await.is_err() {
            server.outbound.discard();
        }
        client.outbound.flush().await.map_err(|error| LoginError::Client(error.into()))?;

        let compression = login.compression;
        let from_backend = server.inbound.frame(MAX_FRAME, |frame| {
            let reply = match compression.packet(frame, MAX_INFLATED) {
                // Mods raise the size limit at both ends for their registries, which go unread.
                Err(WireError::TooLarge { .. }) => {
                    registries.give_up();
                    BackendReply::Other
                }
                packet => BackendReply::decode(&packet?, protocol)?,
            };
            Ok((reply, frame.raw().to_vec()))
        });
        let from_client = client.inbound.frame(MAX_FRAME, |frame| {
            // A second Login Start could name someone else.
            let id = compression.packet_id(frame).ok();
            if let Some(id) = id.filter(|id| login::restarts_login(*id)) {
                return Err(WireError::OutOfRange { what: "the packet id", value: id.into() });
            }
            server.outbound.buffer.extend_from_slice(frame.raw());
            Ok(())
        });
        let reply = tokio::select! {
            reply = from_backend => reply,
            result = from_client => match result {
                Ok(()) => continue,
                Err(LinkError::Closed | LinkError::Io(_))
                    if cause_of_silence.is_some() && started.elapsed() > SUSPICIOUS_SILENCE =>
                {
                    return Err(LoginError::Unanswered(started.elapsed()));
                }
                Err(error) => return Err(LoginError::Client(error)),
            },
            Some(mismatch) = async { Some(cause_of_silence.as_mut()?.await) } => {
                return Err(LoginError::Backend(mismatch.into()));
            }
        };
        let was_silent = cause_of_silence.take().is_some();
        let (reply, frame) = match reply {
            Err(error) if was_silent => {
                return Err(explain_hang_up(error, client, login, backend).await);
            }
            reply => reply.map_err(backend_fault)?,
        };
        if let BackendReply::Query(query) = &reply {
            registries.query(query);
        }
        match login.handle(reply, server)? {
            Step::Answered => {}
            Step::ForClient => client.outbound.buffer.extend_from_slice(&frame),
            Step::Accepted(id) => return Ok((id, frame)),
            Step::Refused(reason) => {
                client.outbound.buffer.extend_from_slice(&frame);
                return Err(LoginError::Refused(reason));
            }
        }
    }
}

/// Looks for the setting that made the backend close the connection before its first packet.
async fn explain_hang_up(
    error: LinkError,
    client: &mut Link,
    login: &BackendLogin<'_>,
    backend: &Backend,
) -> LoginError {
    let has_left = matches!(timeout(DIAGNOSIS_DELAY, client.inbound.fill()).await, Ok(Err(_)));
    if !has_left
        && let Ok(Some(mismatch)) = timeout(DIAGNOSIS_WAIT, backend.header_mismatch()).await
    {
        return LoginError::Backend(mismatch.into());
    }
    // A skin makes the handshake longer than a server without BungeeCord forwarding will read.
    if matches!(login.forwarding(), Forwarding::BungeeCord | Forwarding::BungeeGuard) {
        warn!("the backend hung up without a word, which may mean that {}", Mismatch::BungeeOff);
    }
    backend_fault(error)
}
