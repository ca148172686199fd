use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

// NIST SP 800-38A, F.3.7 and F.3.8.
const KEY: [u8; 16] = 0x2b7e151628aed2a6abf7158809cf4f3c_u128.to_be_bytes();
const IV: [u8; 16] = 0x000102030405060708090a0b0c0d0e0f_u128.to_be_bytes();
const PLAIN: [u8; 18] =
    *b"\x6b\xc1\xbe\xe2\x2e\x40\x9f\x96\xe9\x3d\x7e\x11\x73\x93\x17\x2a\xae\x2d";
const SEALED: [u8; 18] =
    *b"\x3b\x79\x42\x4c\x9c\x0d\xd4\x36\xba\xce\x9e\x0e\xd4\x58\x6a\x4f\x32\xb9";

#[test]
fn the_nist_vector_holds_at_every_split() {
    for split in 0..=PLAIN.len() {
        for mut encryptor in [Encryptor::with_iv(KEY, IV), Encryptor::library(KEY, IV)] {
            let mut bytes = PLAIN;
            encryptor.apply(&mut bytes[..split]);
            encryptor.apply(&mut bytes[split..]);
            assert_eq!(bytes, SEALED, "{split}");
        }
        for mut decryptor in [Decryptor::with_iv(KEY, IV), Decryptor::library(KEY, IV)] {
            let mut bytes = SEALED;
            decryptor.apply(&mut bytes[..split]);
            decryptor.apply(&mut bytes[split..]);
            assert_eq!(bytes, PLAIN, "{split}");
        }
    }
}

#[test]
fn the_nist_vector_holds_in_any_number_of_lanes() {
    for count in 0..20 {
        let mut lanes: Vec<_> = (0..count).map(|_| (Encryptor::with_iv(KEY, IV), PLAIN)).collect();
        Encryptor::apply_together(lanes.iter_mut().map(|(cipher, bytes)| (cipher, &mut bytes[..])));
        assert!(lanes.iter().all(|(_, bytes)| *bytes == SEALED), "{count}");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_aes_instructions_are_used_where_the_cpu_has_them() {
    assert_eq!(Encryptor::new(KEY).supports_batching(), is_x86_feature_detected!("aes"));
}

fn by_the_cfb8_crate(secret: [u8; 16], parts: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = parts.concat();
    cfb8::Encryptor::<aes::Aes128>::new(&secret.into(), &secret.into()).encrypt(&mut bytes);
    bytes
}

/// A text in three parts, some under a block and some longer than a lane's turn.
fn parts() -> impl Strategy<Value = [Vec<u8>; 3]> {
    let part = || prop_oneof![4 => vec(any::<u8>(), 0..80), 1 => vec(any::<u8>(), 0..2500)];
    [part(), part(), part()]
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn streams_encrypted_together_match_the_cfb8_crate(
        streams in vec((any::<[u8; 16]>(), parts(), prop::bool::weighted(0.1)), 1..20),
    ) {
        let start = |(secret, parts, is_library): &([u8; 16], [Vec<u8>; 3], bool)| match is_library {
            true => (Encryptor::library(*secret, *secret), parts.clone()),
            false => (Encryptor::new(*secret), parts.clone()),
        };
        let mut lanes: Vec<_> = streams.iter().map(start).collect();
        for part in 0..3 {
            let pairs = lanes.iter_mut().map(|(cipher, parts)| (cipher, &mut parts[part][..]));
            Encryptor::apply_together(pairs);
        }
        for ((secret, plain, _), (_, sealed)) in streams.iter().zip(&lanes) {
            prop_assert_eq!(sealed.concat(), by_the_cfb8_crate(*secret, plain));
        }
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn a_cpu_without_vaes_gets_the_same(streams in vec((any::<[u8; 16]>(), parts()), 6..12)) {
        let start = |(secret, parts): &([u8; 16], [Vec<u8>; 3])| {
            Some((aes_ni::Stream::new(*secret, *secret)?, parts.concat()))
        };
        let mut texts: Vec<_> = streams.iter().filter_map(start).collect();
        let lanes = texts.iter_mut().map(|(stream, bytes)| (stream, &mut bytes[..]));
        aes_ni::schedule(&mut lanes.collect::<Vec<_>>(), false);
        for ((secret, plain), (_, mut bytes)) in streams.iter().zip(texts) {
            prop_assert_eq!(&bytes, &by_the_cfb8_crate(*secret, plain));
            aes_ni::decrypt(&mut aes_ni::Stream::new(*secret, *secret).unwrap(), &mut bytes, false);
            prop_assert_eq!(bytes, plain.concat());
        }
    }

    #[test]
    fn what_the_cfb8_crate_encrypted_is_decrypted(secret in any::<[u8; 16]>(), plain in parts()) {
        for mut decryptor in [Decryptor::new(secret), Decryptor::library(secret, secret)] {
            let mut bytes = by_the_cfb8_crate(secret, &plain);
            let mut rest = &mut bytes[..];
            for part in &plain {
                decryptor.apply(rest.split_off_mut(..part.len()).unwrap());
            }
            prop_assert_eq!(bytes, plain.concat());
        }
    }
}
