//! The proxy's login to the backend: it forwards the player's identity, and checks that the
//! backend accepted it.

use std::sync::Arc;

use rsa::pkcs8::DecodePublicKey;
use uuid::Uuid;

use super::Mismatch;
use super::auth::server_hash;
use super::bridge::{Bridge, PendingSession};
use crate::config::{Forwarding, Proxy};
use crate::profile::Identity;
use crate::protocol::floodgate;
use crate::protocol::forwarding::{self, Account, VELOCITY_CHANNEL};
use crate::protocol::login::{BackendReply, EncryptionRequest, Handshake, LoginStart};
use crate::proxy::link::proxy_protocol::Route;
use crate::proxy::link::{Link, LinkError};
use crate::wire::{Compression, WireError};

const MALFORMED: WireError = WireError::Malformed("the Encryption Request");

/// What is needed to forward an identity to one backend.
#[derive(Clone, Copy)]
pub struct Forwarder<'a> {
    pub config: &'a Proxy,
    pub secret: &'a str,
    pub bridge: Option<&'a Arc<Bridge>>,
}

pub struct BackendLogin<'a> {
    forwarder: Forwarder<'a>,
    route: Route,
    account: Account,
    start: LoginStart,
    pub compression: Compression,
    /// Floodgate's verified data, which the backend gets too.
    pub bedrock_data: Option<String>,
    /// In passthrough, the handshake has Floodgate's data from the proxy in front.
    relays_bedrock_data: bool,
    pub has_replied: bool,
    has_asked_velocity: bool,
    session: Option<PendingSession>,
}

/// What becomes of one packet from the backend.
pub enum Step {
    /// The proxy has dealt with it.
    Answered,
    ForClient,
    /// Login Success, for the client. It holds the UUID that the backend uses.
    Accepted(Option<Uuid>),
    /// A disconnect, for the client. It holds the backend's reason.
    Refused(String),
}

#[derive(Debug, thiserror::Error)]
pub enum BackendFault {
    #[error("the backend: {0}")]
    Link(#[from] LinkError),
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
}

impl From<WireError> for BackendFault {
    fn from(error: WireError) -> Self {
        Self::Link(error.into())
    }
}

impl<'a> BackendLogin<'a> {
    pub fn new(
        forwarder: Forwarder<'a>,
        route: Route,
        account: Account,
        start: LoginStart,
    ) -> Self {
        let compression = Compression::default();
        Self {
            forwarder,
            route,
            account,
            start,
            compression,
            bedrock_data: None,
            relays_bedrock_data: false,
            has_replied: false,
            has_asked_velocity: false,
            session: None,
        }
    }

    /// Connects, and queues the handshake and Login Start.
    pub async fn connect(&mut self, mut handshake: Handshake) -> Result<Link, LinkError> {
        let Forwarder { config, secret, .. } = self.forwarder;
        match config.forwarding {
            Forwarding::Passthrough => {
                self.relays_bedrock_data = floodgate::find(&handshake).is_some();
            }
            Forwarding::BungeeCord | Forwarding::BungeeGuard => {
                let token = (config.forwarding == Forwarding::BungeeGuard).then_some(secret);
                let address = self.route.from.ip();
                forwarding::add_bungee_data(&mut handshake, address, &self.account, token);
            }
            _ => handshake.drop_forwarding_data(),
        }
        if let Some(data) = &self.bedrock_data {
            floodgate::add(&mut handshake, data);
        }
        if config.authenticates() || self.bedrock_data.is_some() {
            // The chat key is dropped. It is signed for a UUID that an offline backend does not
            // use, and an online one would want its challenge signed with that key.
            if matches!(config.forwarding, Forwarding::None | Forwarding::SessionBridge) {
                self.start.key = None;
            }
            self.start.set_identity(&self.account.name, self.account.id)?;
        }
        let mut backend = self.route.extend(config).await?;
        self.compression.write(&handshake.encode()?, &mut backend.outbound.buffer)?;
        self.compression.write(&self.start.encode()?, &mut backend.outbound.buffer)?;
        Ok(backend)
    }

    pub fn handle(
        &mut self,
        reply: BackendReply,
        backend: &mut Link,
    ) -> Result<Step, BackendFault> {
        let mode = self.forwarder.config.forwarding;
        self.has_replied = true;
        Ok(match reply {
            BackendReply::Query(query) if query.channel == VELOCITY_CHANNEL => {
                self.has_asked_velocity = true;
                if mode != Forwarding::Velocity {
                    return Ok(Step::ForClient);
                }
                let (secret, address) = (self.forwarder.secret, self.route.from.ip());
                let answer = forwarding::velocity_answer(
                    &query,
                    secret,
                    address,
                    &self.account,
                    &self.start,
                );
                self.compression.write(&answer?, &mut backend.outbound.buffer)?;
                Step::Answered
            }
            BackendReply::EncryptionRequest(request) => {
                self.answer_encryption_request(&request, backend)?;
                Step::Answered
            }
            BackendReply::Compression(threshold) => {
                self.compression = Compression::from_threshold(threshold);
                Step::ForClient
            }
            BackendReply::Success(id) => match self.lost_identity(id) {
                Some(mismatch) => return Err(mismatch.into()),
                None => Step::Accepted(id),
            },
            BackendReply::Disconnect(reason) => match self.explain_refusal(&reason) {
                Some(mismatch) => return Err(mismatch.into()),
                None => Step::Refused(reason),
            },
            BackendReply::Query(_) | BackendReply::Other => Step::ForClient,
        })
    }

    pub fn protocol(&self) -> i32 {
        self.start.protocol
    }

    pub fn forwarding(&self) -> Forwarding {
        self.forwarder.config.forwarding
    }

    /// The player's identity for Panda, given the UUID that the backend uses.
    pub fn identity(&self, backend_id: Option<Uuid>) -> Identity {
        let config = self.forwarder.config;
        let mut who = self.account.identity();
        // Only the backend can verify what the proxy in front forwards, so its UUID is the one used.
        if config.forwarding == Forwarding::Passthrough && config.online_mode {
            who.id = backend_id.unwrap_or(who.id);
        }
        let has_data = self.bedrock_data.is_some();
        who.is_bedrock = has_data
            || self.relays_bedrock_data
            || backend_id.is_some_and(floodgate::is_bedrock_id);
        // The backend's Floodgate may know of a linked account. One without it uses an offline UUID.
        if has_data {
            let offline_id = Identity::offline(&who.name).id;
            who.id = backend_id.filter(|id| *id != offline_id).unwrap_or(who.id);
        }
        who
    }

    fn answer_encryption_request(
        &mut self,
        request: &EncryptionRequest,
        backend: &mut Link,
    ) -> Result<(), BackendFault> {
        let bridge = match (self.forwarder.bridge, self.forwarder.config.forwarding) {
            (Some(bridge), _) => bridge,
            (None, Forwarding::None) => return Err(Mismatch::OnlineUnforwarded.into()),
            (None, mode) => return Err(Mismatch::Online(mode).into()),
        };
        // The game's key has 1,024 bits, which aws-lc refuses.
        let key = rsa::PublicKey::from_public_key_der(&request.key).map_err(|_| MALFORMED)?;
        if self.session.is_some() {
            return Err(MALFORMED.into());
        }
        let encrypt = |plain: &[u8]| {
            key.encrypt(&mut rand::rng(), rsa::Pkcs1v15Encrypt, plain).map_err(|_| MALFORMED)
        };
        let secret: [u8; 16] = rand::random();
        let (encrypted_secret, token) = (encrypt(&secret)?, encrypt(&request.token)?);
        let hash = server_hash(&[request.server_id.as_bytes(), &secret, &request.key].concat());
        self.session = Some(bridge.register(hash, &self.account));
        let response = EncryptionRequest::response(self.start.protocol, &encrypted_secret, &token)?;
        self.compression.write(&response, &mut backend.outbound.buffer)?;
        backend.encrypt(secret);
        Ok(())
    }

    /// Whether the backend ignored the forwarded identity, which would cost the player their
    /// inventory. Only the offline UUID counts as that: any other may be a plugin's choice.
    fn lost_identity(&self, backend_id: Option<Uuid>) -> Option<Mismatch> {
        let offline_id = Identity::offline(&self.account.name).id;
        let is_lost = self.account.id != offline_id && backend_id == Some(offline_id);
        // An online-mode backend with Floodgate asks a Bedrock player for no proof.
        let needs_no_proof = self.bedrock_data.is_some() && !is_lost;
        match self.forwarder.config.forwarding {
            Forwarding::SessionBridge if needs_no_proof => None,
            Forwarding::Velocity if !self.has_asked_velocity => Some(Mismatch::VelocityOff),
            Forwarding::BungeeCord | Forwarding::BungeeGuard if is_lost => {
                Some(Mismatch::BungeeOff)
            }
            Forwarding::SessionBridge if self.session.is_none() => Some(Mismatch::Offline),
            Forwarding::SessionBridge if is_lost => Some(Mismatch::BridgeUnused),
            _ => None,
        }
    }

    fn explain_refusal(&self, reason: &str) -> Option<Mismatch> {
        match self.forwarder.config.forwarding {
            Forwarding::Passthrough => None,
            _ if self.session.as_ref().is_some_and(|session| !session.was_used()) => {
                Some(Mismatch::BridgeUnused)
            }
            mode if self.has_asked_velocity && mode != Forwarding::Velocity => {
                Some(Mismatch::Expects(Forwarding::Velocity))
            }
            mode => Mismatch::in_refusal(reason, mode),
        }
    }
}
