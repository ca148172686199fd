//! The client's side of a login: who it says it is, and the proof.

use std::net::IpAddr;

use tracing::Span;

use super::auth::Authenticator;
use super::bedrock::{BedrockError, Floodgate};
use super::{Applicant, LoginError, MAX_EARLY_FRAME};
use crate::config::Proxy;
use crate::protocol::forwarding::Account;
use crate::protocol::login::{self, EncryptionResponse, Handshake, LoginStart};
use crate::proxy::link::Link;
use crate::proxy::link::proxy_protocol::Route;
use crate::wire::{Compression, Frame};

/// `address` is given if the session server is to check it.
pub(super) async fn run(
    client: &mut Link,
    protocol: i32,
    authenticator: Option<&Authenticator>,
    address: Option<IpAddr>,
) -> Result<(LoginStart, Account), LoginError> {
    let start = LoginStart::decode(&early_packet(client).await?, protocol)?;
    Span::current().record("name", &start.name);
    let Some(authenticator) = authenticator else {
        let account = Account::offline(&start.name);
        return Ok((start, account));
    };

    let (own_key, token) = (authenticator.key().await?, rand::random::<[u8; 4]>());
    let request = login::encryption_request(protocol, &own_key.public, &token)?;
    Compression::default().write(&request, &mut client.outbound.buffer)?;
    client.outbound.flush().await.map_err(|error| LoginError::Client(error.into()))?;
    let packet = early_packet(client).await?;
    let response = EncryptionResponse::decode(&packet, protocol)?;
    let key = start.key.as_ref().map(|key| key.public.as_slice());
    let secret = own_key.secret(&response, &token, key);
    client.encrypt(secret);

    let account = authenticator.check(&start.name, &secret, address).await?;
    Ok((start, account))
}

/// A login that carries Floodgate's data. It is not encrypted, since Geyser has no account to prove.
pub(super) struct Bedrock<'a> {
    pub floodgate: &'a Floodgate,
    pub data: String,
    /// Whether a link that the data lacks is looked up.
    pub needs_link: bool,
}

impl Bedrock<'_> {
    pub async fn run(
        self,
        client: &mut Link,
        handshake: Handshake,
        mut route: Route,
        config: &Proxy,
    ) -> Result<Applicant, LoginError> {
        let Self { floodgate, data, needs_link } = self;
        // Only the data says who this is, so the name in Login Start is not used.
        let start = LoginStart::decode(&early_packet(client).await?, handshake.protocol.0)?;
        let mut player = floodgate.verify(&data, route.from.ip(), config)?;
        if needs_link && player.link.is_none() {
            player.link = floodgate.find_link(player.xuid).await;
        }
        route.from.set_ip(player.address.to_canonical());
        let prefix = config.floodgate_prefix.as_deref().unwrap_or_default();
        let account = player.account(prefix).map_err(BedrockError::from)?;
        Span::current().record("name", &account.name);
        Ok(Applicant { handshake, route, start, account, bedrock_data: Some(data) })
    }
}

async fn early_packet(client: &mut Link) -> Result<Vec<u8>, LoginError> {
    let copy =
        |frame: Frame<'_>| Ok(Compression::default().packet(frame, MAX_EARLY_FRAME)?.into_owned());
    client.inbound.frame(MAX_EARLY_FRAME, copy).await.map_err(LoginError::Client)
}
