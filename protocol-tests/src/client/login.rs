//! The client's side of login: encryption, compression and plugin queries.

use anyhow::{Result, anyhow, bail, ensure};
use aws_lc_rs::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use aws_lc_rs::rsa::{Pkcs1PublicEncryptingKey, PublicEncryptingKey};

use super::{Client, Disconnected};
use crate::packets::{login, serverbound_in};
use crate::text::Text;
use crate::version::Phase;
use crate::wire::Reader;

impl Client {
    pub(super) fn handle_login(&mut self, name: &str, fields: &mut Reader) -> Result<()> {
        let version = self.version();
        match name {
            "disconnect" => bail!(Disconnected(Text::read_json(version, fields)?.to_string())),
            "encryption_begin" => self.start_encryption(fields)?,
            "compress" => self.connection.threshold = fields.varint()?.try_into().ok(),
            // A mod would answer in its own way. An echo lets the backend check both directions.
            "plugin_request" => {
                let out = serverbound_in(Phase::Login, version, "plugin_response");
                let (transaction, _channel) = (fields.varint()?, fields.string()?);
                self.connection.queue(out.varint(transaction).bool(true).raw(fields.rest()));
            }
            _ => {
                self.id = Some(login::read_success(version, fields)?);
                self.leave_login();
            }
        }
        Ok(())
    }

    fn leave_login(&mut self) {
        let version = self.version();
        if !version.has_configuration() {
            self.phase = Phase::Play;
            return;
        }
        self.connection.queue(serverbound_in(Phase::Login, version, "login_acknowledged"));
        self.phase = Phase::Configuration;
        if version <= crate::Version::NEWEST {
            self.queue_settings();
        }
    }

    fn start_encryption(&mut self, fields: &mut Reader) -> Result<()> {
        let version = self.version();
        let (server_id, key, token) = (fields.string()?, fields.bytes()?, fields.bytes()?);
        let authenticate = version.0 < 766 || fields.bool()?;
        fields.end()?;
        ensure!(!self.connection.is_encrypted(), "a second Encryption Request");

        let mut secret = [0; 16];
        aws_lc_rs::rand::fill(&mut secret)?;
        if let Some(accounts) = self.accounts.as_ref().filter(|_| authenticate) {
            accounts
                .join(&self.player, server_hash(&[server_id.as_bytes(), &secret, key].concat()));
        }
        let out = serverbound_in(Phase::Login, version, "encryption_begin");
        let out = out.bytes(&rsa_encrypt(key, &secret)?);
        let out = out.when(matches!(version.0, 759 | 760), |out| out.bool(true));
        self.connection.queue(out.bytes(&rsa_encrypt(key, token)?));
        self.connection.encrypt(secret);
        Ok(())
    }
}

/// Encrypts under the public key of an Encryption Request.
pub fn rsa_encrypt(key: &[u8], plain: &[u8]) -> Result<Vec<u8>> {
    let key = PublicEncryptingKey::from_der(key).map_err(|error| anyhow!("public key: {error}"))?;
    let key = Pkcs1PublicEncryptingKey::new(key)?;
    Ok(key.encrypt(plain, &mut vec![0; key.ciphertext_size()])?.to_vec())
}

/// SHA-1, printed as Java prints a signed big integer.
pub fn server_hash(input: &[u8]) -> String {
    let mut bytes = digest(&SHA1_FOR_LEGACY_USE_ONLY, input).as_ref().to_vec();
    let negative = bytes[0] >= 0x80;
    if negative {
        let mut carry = true;
        for byte in bytes.iter_mut().rev() {
            (*byte, carry) = (!*byte).overflowing_add(carry.into());
        }
    }
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}{}", if negative { "-" } else { "" }, digits.trim_start_matches('0'))
}
