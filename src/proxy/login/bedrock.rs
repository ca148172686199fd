//! Identifies a Bedrock player by Floodgate's data, in place of the session server.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::Client;
use serde::Deserialize;
use tracing::warn;
use uuid::Uuid;

use crate::config::{Forwarding, HttpUrl, Proxy};
use crate::http::{self, HttpError};
use crate::protocol::floodgate::{self, BedrockPlayer, FloodgateError, Key};
use crate::protocol::forwarding::Account;

const LINK_WAIT: Duration = Duration::from_secs(5);
const MAX_LINK_BYTES: usize = 8 << 10;

pub struct Floodgate {
    key: Key,
    links: Option<(Client, HttpUrl)>,
}

#[derive(Debug, thiserror::Error)]
pub enum BedrockError {
    #[error("Floodgate's data came from {0}, which proxy.floodgate_from does not list")]
    Stranger(IpAddr),
    #[error("Floodgate's data was refused, since {0}")]
    Data(#[from] FloodgateError),
}

/// The answer of Geyser's global linking service. It has no fields for a player with no link.
#[derive(Deserialize)]
struct Link {
    java_name: Option<String>,
    java_id: Option<Uuid>,
}

impl Floodgate {
    /// `None` where this proxy lets no Bedrock players in by itself.
    pub fn load(config: &Proxy) -> Result<Option<Self>> {
        let Some(path) = &config.floodgate_key_file else { return Ok(None) };
        let bytes =
            std::fs::read(path).context("proxy.floodgate_key_file: cannot read that file")?;
        let key = Key::new(&bytes).with_context(|| {
            format!(
                "proxy.floodgate_key_file: that file has {} bytes, and Floodgate's key.pem has 16; \
                 copy it again as a binary file, without opening it in an editor",
                bytes.len()
            )
        })?;
        let connect = |url: HttpUrl| http::client(&url.whole()).map(|client| (client, url));
        let links = config.floodgate_links.clone().map(connect).transpose()?;
        Ok((config.forwarding != Forwarding::Passthrough).then_some(Self { key, links }))
    }

    /// The address is checked first, so that a stranger learns nothing about the key.
    pub fn verify(
        &self,
        data: &str,
        from: IpAddr,
        config: &Proxy,
    ) -> Result<BedrockPlayer, BedrockError> {
        if !config.takes_floodgate_from(from) {
            return Err(BedrockError::Stranger(from));
        }
        Ok(self.key.open(data)?)
    }

    /// The Java account that this player has linked. If the service fails, they play as their
    /// Bedrock self, as they would with Floodgate alone.
    pub async fn find_link(&self, xuid: u64) -> Option<Account> {
        let (client, base) = self.links.as_ref()?;
        let ask = async {
            let request = client.get(base.endpoint(&format!("/{xuid}"))).timeout(LINK_WAIT);
            let response = request.send().await.map_err(HttpError::from)?;
            ensure!(response.status().is_success(), "HTTP {}", response.status());
            let body = http::body(response, MAX_LINK_BYTES).await?;
            let link: Link = serde_json::from_slice(&body).ok().context("its answer is no link")?;
            let Some(name) = link.java_name else { return Ok(None) };
            let account = link.java_id.and_then(|id| floodgate::linked_account(&name, id));
            account.map(Some).context("its answer names no Java account")
        };
        ask.await.unwrap_or_else(|error| {
            warn!(
                "proxy.floodgate_links failed, so this player joins with no linked account: {error}"
            );
            None
        })
    }
}
