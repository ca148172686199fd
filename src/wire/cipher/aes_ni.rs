//! CFB8 with x86's AES instructions: encryption of several streams at once, and decryption of
//! several blocks at once.
//!
//! Its `unsafe` code touches no pointer: all that it asserts is that the CPU
//! has the instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::BLOCK;

/// With fewer streams the AES unit is not full, so that wider registers gain nothing.
const WORTH_PAIRING: usize = 6;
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
    schedule(lanes, true);
}

/// With `may_pair` off it does what a CPU without VAES would.
pub fn schedule(mut lanes: &mut [Lane<'_>], may_pair: bool) {
    let can_pair = may_pair && has_vaes();
    while !lanes.is_empty() {
        // The longest go first, so that few are left to run alone at the end.
        lanes.sort_unstable_by_key(|(_, bytes)| std::cmp::Reverse(bytes.len()));
        let long = lanes.partition_point(|(_, bytes)| bytes.len() >= BLOCK);
        let (running, ending) = lanes.split_at_mut(long);
        // SAFETY: there is a `Stream`, so `Stream::new` detected AES and SSSE3, and `can_pair` says
        // that the CPU has what `paired` needs besides.
        unsafe {
            ending.iter_mut().for_each(|lane| finish(lane));
            match can_pair && running.len() >= WORTH_PAIRING {
                true => paired::advance(running),
                false => single::advance(running),
            }
        }
        lanes = running;
    }
}

/// Decrypts the bytes in place. With `may_pair` off it does what a CPU without VAES would.
pub fn decrypt(stream: &mut Stream, mut bytes: &mut [u8], may_pair: bool) {
    // SAFETY: as in `schedule`.
    unsafe {
        if may_pair && has_vaes() {
            bytes = paired::decrypt::<4>(stream, bytes);
        }
        bytes = single::decrypt::<4>(stream, bytes);
        bytes = single::decrypt::<1>(stream, bytes);
        decrypt_end(stream, bytes);
    }
}

fn has_vaes() -> bool {
    is_x86_feature_detected!("vaes") && is_x86_feature_detected!("avx2")
}

/// The cipher for registers that hold `WIDTH` streams each, given their instructions.
macro_rules! kernel {
    ($features:literal) => {
        /// Eight registers fill the AES unit.
        #[target_feature(enable = $features)]
        pub fn advance(lanes: &mut [Lane<'_>]) {
            match lanes.len() / WIDTH {
                0 => {}
                1 => run::<1>(lanes),
                2 => run::<2>(lanes),
                3 => run::<3>(lanes),
                4 => run::<4>(lanes),
                5 => run::<5>(lanes),
                6 => run::<6>(lanes),
                7 => run::<7>(lanes),
                _ => run::<8>(lanes),
            }
        }

        /// Takes the lanes that fit in `N` registers as far as the last of them, the shortest, has
        /// whole blocks. If others are waiting it stops sooner, so that all advance evenly.
        #[target_feature(enable = $features)]
        fn run<const N: usize>(lanes: &mut [Lane<'_>]) {
            let most = if lanes.len() > N * WIDTH { 2048 } else { usize::MAX };
            let Some(groups) = lanes.as_chunks_mut::<WIDTH>().0.first_chunk_mut::<N>() else {
                return;
            };
            let len = groups[N - 1][WIDTH - 1].1.len().min(most) / BLOCK * BLOCK;
            let mut texts = groups.each_mut().map(|group| {
                let texts = group.each_mut().map(|(_, bytes)| bytes.split_off_mut(..len));
                texts.map(|text| text.unwrap_or_default().as_chunks_mut::<BLOCK>().0)
            });
            let keys: [_; N] = from_fn(|at| {
                from_fn(|round| join(from_fn(|lane| groups[at][lane].0.round_keys[round])))
            });
            let mut registers = from_fn(|at| join(from_fn(|lane| groups[at][lane].0.register)));
            for block in 0..len / BLOCK {
                let plain = from_fn(|at| join(from_fn(|lane| load(texts[at][lane][block]))));
                registers = shift_in(&keys, registers, plain, BLOCK);
                for (group, register) in texts.iter_mut().zip(registers) {
                    for (text, register) in group.iter_mut().zip(split(register)) {
                        text[block] = store(register);
                    }
                }
            }
            for (group, register) in groups.iter_mut().zip(registers) {
                for ((stream, _), register) in group.iter_mut().zip(split(register)) {
                    stream.register = register;
                }
            }
        }

        /// Encrypts the first `count` bytes of each lane's `plain`. They end up at the top of its
        /// part of the register.
        #[inline]
        #[target_feature(enable = $features)]
        pub fn shift_in<const N: usize>(
            keys: &[[Register; 11]; N],
            mut registers: [Register; N],
            mut plain: [Register; N],
            count: usize,
        ) -> [Register; N] {
            // Each byte waits for the last, so both XORs are kept off that path. The registers hold
            // the first key already mixed in, and the text goes in with the last round's key.
            let first: [_; N] = from_fn(|at| keys[at][0]);
            let moves_key: [_; N] = from_fn(|at| xor(first[at], shift_up::<1>(first[at])));
            let last: [_; N] = from_fn(|at| xor(keys[at][10], shift::<15>(first[at])));
            registers = from_fn(|at| xor(registers[at], first[at]));
            for _ in 0..count {
                for at in 0..N {
                    let mut state = registers[at];
                    for key in &keys[at][1..10] {
                        state = round(state, *key);
                    }
                    state = last_round(state, xor(last[at], plain[at]));
                    registers[at] = align::<1>(state, xor(registers[at], moves_key[at]));
                    plain[at] = shift::<1>(plain[at]);
                }
            }
            from_fn(|at| xor(registers[at], first[at]))
        }

        /// Decrypts `N` registers' worth at a time, and returns what is too short for that.
        #[target_feature(enable = $features)]
        pub fn decrypt<'a, const N: usize>(
            stream: &mut Stream,
            bytes: &'a mut [u8],
        ) -> &'a mut [u8] {
            let (whole, rest) = bytes.split_at_mut(bytes.len() - bytes.len() % (N * WIDTH * BLOCK));
            let keys = from_fn(|round| join([stream.round_keys[round]; WIDTH]));
            let registers = whole.as_chunks_mut::<BLOCK>().0.as_chunks_mut::<WIDTH>().0;
            for group in registers.as_chunks_mut::<N>().0 {
                let sealed = from_fn(|at| join(from_fn(|part| load(group[at][part]))));
                let mut previous = |block| std::mem::replace(&mut stream.register, load(block));
                let before: [_; N] = from_fn(|at| join(from_fn(|part| previous(group[at][part]))));
                let pads = key_stream(&keys, before, sealed, BLOCK);
                for at in 0..N {
                    let plain = split(xor(pads[at], sealed[at]));
                    group[at] = from_fn(|part| store(plain[part]));
                }
            }
            rest
        }

        /// What the first `count` bytes of `sealed` were XORed with, at the top of each part of a
        /// register. `before` is the cipher text that precedes each part.
        #[inline]
        #[target_feature(enable = $features)]
        pub fn key_stream<const N: usize>(
            [first, middle @ .., last]: &[Register; 11],
            mut before: [Register; N],
            mut sealed: [Register; N],
            count: usize,
        ) -> [Register; N] {
            let mut pads = before;
            for _ in 0..count {
                let mut states: [_; N] = from_fn(|at| xor(before[at], *first));
                for key in middle {
                    states = from_fn(|at| round(states[at], *key));
                }
                for at in 0..N {
                    pads[at] = align::<1>(last_round(states[at], *last), pads[at]);
                    before[at] = align::<1>(sealed[at], before[at]);
                    sealed[at] = shift::<1>(sealed[at]);
                }
            }
            pads
        }
    };
}

mod single {
    use super::{
        __m128i as Register, _mm_aesenc_si128 as round, _mm_aesenclast_si128 as last_round,
        _mm_alignr_epi8 as align, _mm_slli_si128 as shift_up, _mm_srli_si128 as shift,
        _mm_xor_si128 as xor, *,
    };

    const WIDTH: usize = 1;

    kernel!("aes,ssse3");

    fn join([only]: [__m128i; WIDTH]) -> Register {
        only
    }

    fn split(register: Register) -> [__m128i; WIDTH] {
        [register]
    }
}

/// Each of these instructions works on the two halves of a register separately.
mod paired {
    use super::{
        __m256i as Register, _mm256_aesenc_epi128 as round, _mm256_aesenclast_epi128 as last_round,
        _mm256_alignr_epi8 as align, _mm256_bslli_epi128 as shift_up, _mm256_bsrli_epi128 as shift,
        _mm256_xor_si256 as xor, *,
    };

    const WIDTH: usize = 2;

    kernel!("vaes,avx2");

    #[inline]
    #[target_feature(enable = "avx2")]
    fn join([low, high]: [__m128i; WIDTH]) -> Register {
        _mm256_set_m128i(high, low)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn split(register: Register) -> [__m128i; WIDTH] {
        [_mm256_castsi256_si128(register), _mm256_extracti128_si256::<1>(register)]
    }
}

/// Encrypts less than a block.
#[target_feature(enable = "aes,ssse3")]
fn finish((stream, bytes): &mut Lane<'_>) {
    let (mut plain, len) = ([0; BLOCK], bytes.len());
    plain[..len].copy_from_slice(bytes);
    [stream.register] =
        single::shift_in(&[stream.round_keys], [stream.register], [load(plain)], len);
    bytes.copy_from_slice(&store(stream.register)[BLOCK - len..]);
}

/// Decrypts less than a block.
#[target_feature(enable = "aes,ssse3")]
fn decrypt_end(stream: &mut Stream, bytes: &mut [u8]) {
    let (mut text, len) = ([store(stream.register), [0; BLOCK]], bytes.len());
    text[1][..len].copy_from_slice(bytes);
    let [pad] = single::key_stream(&stream.round_keys, [stream.register], [load(text[1])], len);
    stream.register = load(from_fn(|at| text.as_flattened()[len + at]));
    bytes.iter_mut().zip(&store(pad)[BLOCK - len..]).for_each(|(byte, pad)| *byte ^= pad);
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
    let low = _mm_cvtsi128_si64(value) as u64;
    let high = _mm_cvtsi128_si64(_mm_srli_si128::<8>(value)) as u64;
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}
