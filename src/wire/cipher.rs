//! AES-128-CFB8, with the shared secret as both key and IV.

use aes::Aes128;
use aes::cipher::KeyIvInit;

pub struct Encryptor(Box<cfb8::Encryptor<Aes128>>);

impl Encryptor {
    pub fn new(secret: [u8; 16]) -> Self {
        Self(Box::new(cfb8::Encryptor::new(&secret.into(), &secret.into())))
    }

    pub fn apply(&mut self, bytes: &mut [u8]) {
        self.0.encrypt(bytes);
    }
}

pub struct Decryptor(Box<cfb8::Decryptor<Aes128>>);

impl Decryptor {
    pub fn new(secret: [u8; 16]) -> Self {
        Self(Box::new(cfb8::Decryptor::new(&secret.into(), &secret.into())))
    }

    pub fn apply(&mut self, bytes: &mut [u8]) {
        self.0.decrypt(bytes);
    }
}
