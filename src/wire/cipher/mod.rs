//! AES-128-CFB8, with the shared secret as both key and IV.
//!
//! Each byte costs a whole AES block, whose input is the 16 bytes of cipher text before it. A
//! decryptor has all of those at hand and works on many at once. An encryptor has to wait for each
//! byte, so the only way to keep the AES unit busy is to encrypt several streams together.

#[cfg(target_arch = "x86_64")]
mod aes_ni;
#[cfg(test)]
mod tests;

use aes::Aes128Enc;
use aes::cipher::{BlockCipherEncrypt, KeyInit, KeyIvInit};

const BLOCK: usize = 16;
/// How many bytes are decrypted at once.
const STRIDE: usize = 64;

pub struct Encryptor(Engine);

enum Engine {
    #[cfg(target_arch = "x86_64")]
    AesNi(Box<aes_ni::Stream>),
    Library(Box<cfb8::Encryptor<Aes128Enc>>),
}

impl Encryptor {
    pub fn new(secret: [u8; BLOCK]) -> Self {
        Self::with_iv(secret, secret)
    }

    /// Whether `apply_together` is any faster than `apply`.
    pub fn supports_batching(&self) -> bool {
        !matches!(self.0, Engine::Library(_))
    }

    pub fn apply(&mut self, bytes: &mut [u8]) {
        match &mut self.0 {
            #[cfg(target_arch = "x86_64")]
            Engine::AesNi(stream) => aes_ni::encrypt(&mut [(stream, bytes)]),
            Engine::Library(cipher) => cipher.encrypt(bytes),
        }
    }

    /// The same as `apply` on each pair.
    pub fn apply_together<'a>(pairs: impl IntoIterator<Item = (&'a mut Self, &'a mut [u8])>) {
        #[cfg(target_arch = "x86_64")]
        let mut lanes = Vec::new();
        for (encryptor, bytes) in pairs {
            match &mut encryptor.0 {
                #[cfg(target_arch = "x86_64")]
                Engine::AesNi(stream) => lanes.push((&mut **stream, bytes)),
                Engine::Library(cipher) => cipher.encrypt(bytes),
            }
        }
        #[cfg(target_arch = "x86_64")]
        aes_ni::encrypt(&mut lanes);
    }

    fn with_iv(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(stream) = aes_ni::Stream::new(key, iv) {
            return Self(Engine::AesNi(Box::new(stream)));
        }
        Self::library(key, iv)
    }

    fn library(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Self {
        Self(Engine::Library(Box::new(cfb8::Encryptor::new(&key.into(), &iv.into()))))
    }
}

pub struct Decryptor(DecryptingEngine);

enum DecryptingEngine {
    #[cfg(target_arch = "x86_64")]
    AesNi(Box<aes_ni::Stream>),
    Library(Box<BlockDecryptor>),
}

impl Decryptor {
    pub fn new(secret: [u8; BLOCK]) -> Self {
        Self::with_iv(secret, secret)
    }

    pub fn apply(&mut self, bytes: &mut [u8]) {
        match &mut self.0 {
            #[cfg(target_arch = "x86_64")]
            DecryptingEngine::AesNi(stream) => aes_ni::decrypt(stream, bytes, true),
            DecryptingEngine::Library(decryptor) => decryptor.apply(bytes),
        }
    }

    fn with_iv(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(stream) = aes_ni::Stream::new(key, iv) {
            return Self(DecryptingEngine::AesNi(Box::new(stream)));
        }
        Self::library(key, iv)
    }

    fn library(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Self {
        let decryptor = BlockDecryptor { aes: Aes128Enc::new(&key.into()), register: iv };
        Self(DecryptingEngine::Library(Box::new(decryptor)))
    }
}

/// Gives the `aes` crate many blocks at once, which the `cfb8` crate does not.
struct BlockDecryptor {
    aes: Aes128Enc,
    /// The latest cipher text.
    register: [u8; BLOCK],
}

impl BlockDecryptor {
    fn apply(&mut self, bytes: &mut [u8]) {
        let mut text = [0; BLOCK + STRIDE];
        let mut blocks = [aes::Block::default(); STRIDE];
        for part in bytes.chunks_mut(STRIDE) {
            text[..BLOCK].copy_from_slice(&self.register);
            text[BLOCK..][..part.len()].copy_from_slice(part);
            self.register.copy_from_slice(&text[part.len()..][..BLOCK]);
            let blocks = &mut blocks[..part.len()];
            for (block, before) in blocks.iter_mut().zip(text.windows(BLOCK)) {
                block.copy_from_slice(before);
            }
            self.aes.encrypt_blocks(blocks);
            for (byte, block) in part.iter_mut().zip(blocks) {
                *byte ^= block[0];
            }
        }
    }
}
