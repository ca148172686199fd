//! Online mode: the key exchange and the session check.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use aws_lc_rs::digest::{self, SHA1_FOR_LEGACY_USE_ONLY};
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeySize, Pkcs1PrivateDecryptingKey, PrivateDecryptingKey};
use aws_lc_rs::signature::{RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use reqwest::{Client, StatusCode, Url};
use tokio::sync::SetOnce;

use crate::config::Proxy;
use crate::http::{self, HttpError};
use crate::protocol::forwarding::Account;
use crate::protocol::login::{EncryptionResponse, Proof};
use crate::task::spawn_blocking;

pub const HAS_JOINED: &str = "/session/minecraft/hasJoined";
const CHECK_WAIT: Duration = Duration::from_secs(10);
const MAX_PROFILE: usize = 64 << 10;

#[derive(Debug, thiserror::Error)]
pub enum AuthError {
    #[error("the session server does not know this login")]
    Unverified,
    #[error("the session server failed: {0}")]
    Unavailable(String),
}

impl From<HttpError> for AuthError {
    fn from(error: HttpError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

pub struct Authenticator {
    /// The RSA key. It is made in the background, since that takes up to a second.
    key: Arc<SetOnce<Option<Key>>>,
    client: Client,
    url: Url,
}

pub struct Key {
    private: Pkcs1PrivateDecryptingKey,
    pub public: Vec<u8>,
}

impl Authenticator {
    /// `None` where this proxy checks no accounts.
    pub fn new(config: &Proxy) -> Result<Option<Self>> {
        if !config.authenticates() {
            return Ok(None);
        }
        let url = config.session_server.endpoint(HAS_JOINED);
        let authenticator = Self { key: Arc::default(), client: http::client(&url)?, url };
        let key = authenticator.key.clone();
        drop(spawn_blocking(move || key.set(Key::generate()).is_ok()));
        Ok(Some(authenticator))
    }

    pub async fn key(&self) -> Result<&Key, AuthError> {
        let key = self.key.wait().await.as_ref();
        key.ok_or_else(|| AuthError::Unavailable("no RSA key could be made for it".into()))
    }

    /// Asks the session server about a login. Anything but a profile of that name is a refusal.
    /// With an `address`, the server also refuses a player who reached it from another one.
    pub async fn check(
        &self,
        name: &str,
        secret: &[u8; 16],
        address: Option<IpAddr>,
    ) -> Result<Account, AuthError> {
        let hash = server_hash(&[secret, &self.key().await?.public[..]].concat());
        let mut request =
            self.client.get(self.url.clone()).query(&[("username", name), ("serverId", &hash)]);
        if let Some(address) = address {
            request = request.query(&[("ip", address.to_string())]);
        }
        let response = request.timeout(CHECK_WAIT).send().await.map_err(HttpError::from)?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::NO_CONTENT => return Err(AuthError::Unverified),
            status => return Err(AuthError::Unavailable(format!("HTTP {status}"))),
        }
        let profile: Account = serde_json::from_slice(&http::body(response, MAX_PROFILE).await?)
            .map_err(|_| AuthError::Unavailable("its answer is not a profile".into()))?;
        if !profile.name.eq_ignore_ascii_case(name) {
            return Err(AuthError::Unverified);
        }
        Ok(profile)
    }
}

impl Key {
    /// Makes a key of 2,048 bits. The library refuses the game's 1,024, and clients take any size.
    fn generate() -> Option<Self> {
        let key = PrivateDecryptingKey::generate(KeySize::Rsa2048).ok()?;
        let public = key.public_key().as_der().ok()?.as_ref().to_vec();
        Some(Self { public, private: Pkcs1PrivateDecryptingKey::new(key).ok()? })
    }

    /// The shared secret. A bad answer gets a random one and fails the session check like any
    /// other, since telling bad padding apart would let a client decrypt others' secrets.
    pub fn secret(
        &self,
        response: &EncryptionResponse<'_>,
        token: &[u8],
        key: Option<&[u8]>,
    ) -> [u8; 16] {
        let secret = self.decrypt(response.secret).and_then(|secret| secret.try_into().ok());
        let is_proven = match response.proof {
            Proof::EncryptedToken(encrypted) => self.decrypt(encrypted).is_some_and(|t| t == token),
            Proof::Signature { salt, signature } => key.is_some_and(|key| {
                let signed = [token, &salt.to_be_bytes()].concat();
                UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, key)
                    .verify(&signed, signature)
                    .is_ok()
            }),
        };
        let random = rand::random();
        if is_proven { secret.unwrap_or(random) } else { random }
    }

    fn decrypt(&self, encrypted: &[u8]) -> Option<Vec<u8>> {
        let mut plain = vec![0; self.private.min_output_size()];
        Some(self.private.decrypt(encrypted, &mut plain).ok()?.to_vec())
    }
}

/// SHA-1 as Java prints a `BigInteger`: signed, and with no leading zeros.
pub fn server_hash(data: &[u8]) -> String {
    let mut bytes = digest::digest(&SHA1_FOR_LEGACY_USE_ONLY, data).as_ref().to_vec();
    let is_negative = bytes[0] >= 0x80;
    if is_negative {
        let mut carry = true;
        for byte in bytes.iter_mut().rev() {
            (*byte, carry) = (!*byte).overflowing_add(carry.into());
        }
    }
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}{}", if is_negative { "-" } else { "" }, hex.trim_start_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are the ones that the protocol's community documentation gives.
    #[test]
    fn hashes_print_as_java_prints_them() {
        assert_eq!(server_hash(b"Notch"), "4ed1f46bbe04bc756bcb17c0c7ce3e4632f06a48");
        assert_eq!(server_hash(b"jeb_"), "-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1");
        assert_eq!(server_hash(b"simon"), "88e16a1019277b15d58faf0541e11910eb756f6");
    }
}
