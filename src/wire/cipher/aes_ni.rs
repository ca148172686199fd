//! CFB8 encryption of several streams at once, with x86's AES instructions.
//!
//! This is the crate's only `unsafe`. It touches no pointer: all that it asserts is that the CPU
//! has the instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m128i, _mm_aesenc_si128, _mm_aesenclast_si128, _mm_alignr_epi8, _mm_cvtsi128_si64,
    _mm_set_epi64x, _mm_set1_epi32, _mm_shuffle_epi8, _mm_slli_si128, _mm_srli_si128,
    _mm_xor_si128,
};
use std::array::from_fn;

use super::BLOCK;

/// As many as fill the AES unit and still fit in the registers.
const LANES: usize = 8;
const ROUND_CONSTANTS: [i32; 10] = [1, 2, 4, 8, 16, 32, 64, 128, 0x1b, 0x36];

/// One exists only if the CPU has the instructions.
pub struct Stream {
    round_keys: [__m128i; 11],
    /// The latest cipher text.
    register: __m128i,
}

/// A stream, and the bytes that it has yet to encrypt.
pub type Lane<'a> = (&'a mut Stream, &'a mut [u8]);

impl Stream {
    pub fn new(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Option<Self> {
        let is_supported = is_x86_feature_detected!("aes") && is_x86_feature_detected!("ssse3");
        // SAFETY: both features have just been detected.
        is_supported.then(|| unsafe { Self::expand(key, iv) })
    }

    #[target_feature(enable = "aes,ssse3")]
    fn expand(key: [u8; BLOCK], iv: [u8; BLOCK]) -> Self {
        let mut key = load(key);
        let mut round_keys = [key; 11];
        for (round_key, constant) in round_keys[1..].iter_mut().zip(ROUND_CONSTANTS) {
            // With the rotated last word in every column, a last round is SubWord and the XOR.
            let rotated = _mm_shuffle_epi8(key, _mm_set1_epi32(0x0c0f_0e0d));
            let word = _mm_aesenclast_si128(rotated, _mm_set1_epi32(constant));
            key = _mm_xor_si128(key, _mm_slli_si128::<4>(key));
            key = _mm_xor_si128(key, _mm_slli_si128::<8>(key));
            key = _mm_xor_si128(key, word);
            *round_key = key;
        }
        Self { round_keys, register: load(iv) }
    }
}

/// Encrypts every lane's bytes in place.
pub fn encrypt(lanes: &mut [Lane<'_>]) {
    if !lanes.is_empty() {
        // SAFETY: there is a `Stream`, so `Stream::new` detected both features.
        unsafe { schedule(lanes) }
    }
}

#[target_feature(enable = "aes,ssse3")]
fn schedule(mut lanes: &mut [Lane<'_>]) {
    loop {
        // The longest go first, so that few are left to run alone at the end.
        lanes.sort_unstable_by_key(|(_, bytes)| std::cmp::Reverse(bytes.len()));
        let long = lanes.partition_point(|(_, bytes)| bytes.len() >= BLOCK);
        let (running, ending) = lanes.split_at_mut(long);
        ending.iter_mut().for_each(|lane| finish(lane));
        lanes = running;
        match lanes.len() {
            0 => return,
            1 => run::<1>(lanes),
            2 => run::<2>(lanes),
            3 => run::<3>(lanes),
            4 => run::<4>(lanes),
            5 => run::<5>(lanes),
            6 => run::<6>(lanes),
            7 => run::<7>(lanes),
            _ => run::<LANES>(lanes),
        }
    }
}

/// Takes the first `N` lanes as far as the last of them, the shortest, has whole blocks. If others
/// are waiting it stops sooner, so that all advance evenly.
#[target_feature(enable = "aes,ssse3")]
fn run<const N: usize>(lanes: &mut [Lane<'_>]) {
    let most = if lanes.len() > N { 2048 } else { usize::MAX };
    let Some(lanes) = lanes.first_chunk_mut::<N>() else { return };
    let len = lanes[N - 1].1.len().min(most) / BLOCK * BLOCK;
    let mut texts =
        lanes.each_mut().map(|(_, bytes)| bytes.split_off_mut(..len).unwrap_or_default());
    let mut texts = texts.each_mut().map(|text| text.as_chunks_mut::<BLOCK>().0);
    let keys: [_; N] = from_fn(|lane| lanes[lane].0.round_keys);
    let mut registers = from_fn(|lane| lanes[lane].0.register);
    for block in 0..len / BLOCK {
        registers = shift_in(&keys, registers, from_fn(|lane| load(texts[lane][block])), BLOCK);
        for (text, register) in texts.iter_mut().zip(registers) {
            text[block] = store(register);
        }
    }
    for ((stream, _), register) in lanes.iter_mut().zip(registers) {
        stream.register = register;
    }
}

/// Encrypts less than a block.
#[target_feature(enable = "aes,ssse3")]
fn finish((stream, bytes): &mut Lane<'_>) {
    let (mut plain, len) = ([0; BLOCK], bytes.len());
    plain[..len].copy_from_slice(bytes);
    [stream.register] = shift_in(&[stream.round_keys], [stream.register], [load(plain)], len);
    bytes.copy_from_slice(&store(stream.register)[BLOCK - len..]);
}

/// Encrypts the first `count` bytes of each lane's `plain`. They end up at the top of its register.
#[inline]
#[target_feature(enable = "aes,ssse3")]
fn shift_in<const N: usize>(
    keys: &[[__m128i; 11]; N],
    mut registers: [__m128i; N],
    mut plain: [__m128i; N],
    count: usize,
) -> [__m128i; N] {
    for _ in 0..count {
        for lane in 0..N {
            let [first, middle @ .., last] = &keys[lane];
            let mut state = _mm_xor_si128(registers[lane], *first);
            for key in middle {
                state = _mm_aesenc_si128(state, *key);
            }
            // The last round ends with an XOR, so the text goes in with its key.
            state = _mm_aesenclast_si128(state, _mm_xor_si128(*last, plain[lane]));
            registers[lane] = _mm_alignr_epi8::<1>(state, registers[lane]);
            plain[lane] = _mm_srli_si128::<1>(plain[lane]);
        }
    }
    registers
}

#[inline]
#[target_feature(enable = "sse2")]
fn load(bytes: [u8; BLOCK]) -> __m128i {
    let value = u128::from_le_bytes(bytes);
    _mm_set_epi64x((value >> 64) as i64, value as i64)
}

#[inline]
#[target_feature(enable = "sse2")]
fn store(value: __m128i) -> [u8; BLOCK] {
    let [low, high] =
        [value, _mm_srli_si128::<8>(value)].map(|half| _mm_cvtsi128_si64(half) as u64);
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}
