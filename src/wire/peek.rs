//! Inflates the first few bytes of a zlib stream (RFC 1950 and 1951).
//!
//! Of most compressed packets only the id is read, and of a chunk also its place. A general inflater
//! first builds tables for the whole block, which takes several times as long as this does.

const MAX_CODE_BITS: usize = 15;
const LITERAL_CODES: usize = 286;
const DISTANCE_CODES: usize = 30;
const END_OF_BLOCK: usize = 256;
const DYNAMIC_BLOCK: usize = 2;
/// The longest code for a code length.
const LENGTH_CODE_BITS: u32 = 7;
/// The order in which a block gives the lengths of those codes.
const LENGTH_CODE_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// Fills `out`, if the stream starts with a block that has its own codes and holds that much. `None`
/// leaves every other case, errors included, to a general inflater.
pub fn inflate_start(data: &[u8], out: &mut [u8]) -> Option<()> {
    let (&[method, flags], data) = data.split_first_chunk()?;
    let is_checked = u16::from_be_bytes([method, flags]).is_multiple_of(31);
    let (is_deflate, has_dictionary) = (method & 0x8f == 8, flags & 0x20 != 0);
    let mut bits = Bits { data, window: 0, count: 0 };
    if !is_checked || !is_deflate || has_dictionary || bits.take(3)? >> 1 != DYNAMIC_BLOCK {
        return None;
    }
    let (mut literals, mut distances) = (Code::new(), Code::new());
    read_codes(&mut bits, &mut literals, &mut distances)?;
    let mut filled = 0;
    while filled < out.len() {
        match literals.decode(&mut bits)? {
            byte @ ..END_OF_BLOCK => {
                out[filled] = byte as u8;
                filled += 1;
            }
            END_OF_BLOCK => return None,
            symbol => {
                let length = match symbol - (END_OF_BLOCK + 1) {
                    28 => 258,
                    index => 3 + bits.ranged(index, 2)?,
                };
                let index = distances.decode(&mut bits)?;
                let distance = 1 + bits.ranged(index, 1)?;
                for _ in 0..length.min(out.len() - filled) {
                    out[filled] = out[filled.checked_sub(distance)?];
                    filled += 1;
                }
            }
        }
    }
    Some(())
}

fn read_codes(
    bits: &mut Bits<'_>,
    literals: &mut Code<LITERAL_CODES>,
    distances: &mut Code<DISTANCE_CODES>,
) -> Option<()> {
    let (literal_count, distance_count) = (257 + bits.take(5)?, 1 + bits.take(5)?);
    if literal_count > LITERAL_CODES || distance_count > DISTANCE_CODES {
        return None;
    }
    let table = read_length_code(bits)?;
    let (mut symbol, mut previous) = (0, None);
    while symbol < literal_count + distance_count {
        let (meaning, used) = table[bits.peek(LENGTH_CODE_BITS)?];
        bits.skip(used.into());
        let (length, times) = match meaning {
            ..16 => (meaning, 1),
            16 => (previous?, 3 + bits.take(2)?),
            17 => (0, 3 + bits.take(3)?),
            _ => (0, 11 + bits.take(7)?),
        };
        if length > 0 {
            for symbol in symbol..symbol + times {
                match symbol.checked_sub(literal_count) {
                    None => literals.add(symbol, length)?,
                    Some(symbol) => distances.add(symbol, length)?,
                }
            }
        }
        (symbol, previous) = (symbol + times, Some(length));
    }
    (symbol == literal_count + distance_count).then_some(())
}

/// The code that the other codes' lengths are written in: for each value of the next seven bits, a
/// symbol and how many bits it takes.
fn read_length_code(bits: &mut Bits<'_>) -> Option<[(u8, u8); 1 << LENGTH_CODE_BITS]> {
    let (mut lengths, mut counts) = ([0; LENGTH_CODE_ORDER.len()], [0_usize; 8]);
    for &symbol in &LENGTH_CODE_ORDER[..4 + bits.take(4)?] {
        lengths[symbol] = bits.take(3)?;
        counts[lengths[symbol]] += 1;
    }
    let (mut next_codes, mut code) = ([0; 8], 0);
    for length in 1..counts.len() {
        next_codes[length] = code << 1;
        code = next_codes[length] + counts[length];
    }
    let mut table = [(0, 0); 1 << LENGTH_CODE_BITS];
    // Only a complete code fills the table.
    if code != table.len() {
        return None;
    }
    for (symbol, length) in lengths.into_iter().enumerate().filter(|(_, length)| *length > 0) {
        let mut at = usize::from((next_codes[length] as u8).reverse_bits() >> (8 - length));
        next_codes[length] += 1;
        while let Some(entry) = table.get_mut(at) {
            *entry = (symbol as u8, length as u8);
            at += 1 << length;
        }
    }
    Some(table)
}

/// A canonical Huffman code of up to `N` symbols: those of each length, in order.
struct Code<const N: usize> {
    counts: [usize; MAX_CODE_BITS + 1],
    symbols: [[u16; N]; MAX_CODE_BITS + 1],
}

impl<const N: usize> Code<N> {
    fn new() -> Self {
        Self { counts: [0; _], symbols: [[0; N]; _] }
    }

    #[inline]
    fn add(&mut self, symbol: usize, length: u8) -> Option<()> {
        let count = self.counts.get_mut(usize::from(length))?;
        *self.symbols[usize::from(length)].get_mut(*count)? = symbol as u16;
        *count += 1;
        Some(())
    }

    /// Goes bit by bit, which for a dozen symbols is quicker than building a table.
    #[inline]
    fn decode(&self, bits: &mut Bits<'_>) -> Option<usize> {
        let (ahead, mut rank) = (bits.peek(MAX_CODE_BITS as u32)?, 0);
        for length in 1..=MAX_CODE_BITS {
            rank = rank << 1 | ahead >> (length - 1) & 1;
            if rank < self.counts[length] {
                bits.skip(length as u32);
                return Some(self.symbols[length][rank].into());
            }
            rank -= self.counts[length];
        }
        None
    }
}

/// Reads bits, lowest first. It may give up four bytes before the end, where the checksum is.
struct Bits<'a> {
    data: &'a [u8],
    window: u64,
    count: u32,
}

impl Bits<'_> {
    #[inline]
    fn peek(&mut self, count: u32) -> Option<usize> {
        if self.count < count {
            let (word, rest) = self.data.split_first_chunk()?;
            self.window |= u64::from(u32::from_le_bytes(*word)) << self.count;
            (self.data, self.count) = (rest, self.count + 32);
        }
        Some((self.window & ((1 << count) - 1)) as usize)
    }

    /// No more than was just peeked at.
    #[inline]
    fn skip(&mut self, count: u32) {
        self.window >>= count;
        self.count -= count;
    }

    #[inline]
    fn take(&mut self, count: u32) -> Option<usize> {
        self.peek(count).inspect(|_| self.skip(count))
    }

    /// A length or a distance, less the smallest there is. Each `2^kept` symbols cover a range
    /// twice as long as the last, and extra bits say where in the symbol's part of it.
    #[inline]
    fn ranged(&mut self, index: usize, kept: usize) -> Option<usize> {
        let Some(extra) = (index >> kept).checked_sub(1) else { return Some(index) };
        let top = 1 << kept | index & ((1 << kept) - 1);
        Some(top << extra | self.take(extra as u32)?)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::write::ZlibEncoder;
    use flate2::{Compression, Decompress, FlushDecompress};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Runs of a few bytes, so that it is worth codes of its own and has matches of every length.
    fn text() -> impl Strategy<Value = Vec<u8>> {
        let byte = prop_oneof![8 => 0..6_u8, 1 => any::<u8>()];
        let run = (byte, prop_oneof![30 => 1..4_usize, 1 => 1..400_usize]);
        let repeat = |(byte, times)| std::iter::repeat_n(byte, times);
        vec(run, 1500..2000).prop_map(move |runs| runs.into_iter().flat_map(repeat).collect())
    }

    fn deflated(text: &[u8], level: u32) -> Vec<u8> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(level));
        encoder.write_all(text).unwrap();
        encoder.finish().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn the_start_is_what_the_library_deflated(text in text(), level in 2..=9_u32) {
            let data = deflated(&text, level);
            for len in [1, 9, 20, text.len() / 2] {
                let mut start = vec![0; len];
                prop_assert_eq!(inflate_start(&data, &mut start), Some(()));
                prop_assert_eq!(&start, &text[..len]);
            }
            prop_assert_eq!(inflate_start(&data, &mut vec![0; text.len() + 1]), None);
        }

        #[test]
        fn damaged_data_is_refused_or_read_as_the_library_reads_it(text in text()) {
            let (mut data, mut inflater) = (deflated(&text, 6), Decompress::new(true));
            for bit in 0..800 {
                data[bit / 8] ^= 1 << (bit % 8);
                let (mut ours, mut theirs) = ([0; 20], [0; 20]);
                inflater.reset(true);
                let is_sound = inflater.decompress(&data, &mut theirs, FlushDecompress::None).is_ok();
                if inflate_start(&data, &mut ours).is_some() && is_sound {
                    prop_assert_eq!(ours, theirs);
                }
                inflate_start(&data[..bit / 8], &mut ours);
                data[bit / 8] ^= 1 << (bit % 8);
            }
        }
    }

    #[test]
    fn stored_and_fixed_blocks_are_left_to_the_library() {
        for level in [0, 1] {
            assert_eq!(inflate_start(&deflated(&[7; 300], level), &mut [0; 5]), None);
        }
    }
}
