//! Stand-ins for secure chat's RSA signatures.
//!
//! Each is a hash of exactly what the game signs. It breaks whenever the real one would, and the
//! proxy cannot tell the two apart.

use aws_lc_rs::digest::{SHA256, digest};
use uuid::Uuid;

use crate::wire::Writer;

pub type Signature = [u8; 256];

/// One chat session's implicit counter, kept on both ends.
pub struct Chain {
    session: Uuid,
    index: i32,
}

impl Chain {
    pub fn new(session: Uuid) -> Self {
        Self { session, index: 0 }
    }

    pub fn sign(&mut self, text: &str, millis: i64, salt: i64, seen: &[Signature]) -> Signature {
        let link = Writer::default().uuid(self.session).i32(self.index);
        self.index += 1;
        sign(link.i64(salt).i64(millis / 1000).string(text).list(seen, |out, seen| out.raw(seen)))
    }
}

/// What ties a chat key to one UUID.
pub fn key_certificate(owner: Uuid) -> Signature {
    sign(Writer::default().uuid(owner))
}

/// The last-seen checksum of 1.21.5, which is built on Java's array hash.
pub fn checksum(seen: &[Signature]) -> u8 {
    let mix = |hash: u8, next: u8| hash.wrapping_mul(31).wrapping_add(next);
    seen.iter().map(|signature| signature.iter().copied().fold(1, mix)).fold(1, mix).max(1)
}

pub fn sign(content: Writer) -> Signature {
    digest(&SHA256, &content.0).as_ref().repeat(8).try_into().expect("SHA-256 has 32 bytes")
}
