//! A chunk's sections, in each of the forms that they have had.

use super::heights::Dimension;
use crate::game::terrain::{Column, Section};
use crate::gamedata::blocks::StateId;
use crate::protocol::release::since;
use crate::wire::{Reader, WireError};

pub const BLOCKS: usize = 4096;
/// Half a byte for each block.
pub const LIGHT_BYTES: usize = BLOCKS / 2;
const BIOMES: usize = 64;
const MIN_BLOCK_BITS: u8 = 4;
/// With more bits than these, values are ids and there is no palette.
const MAX_BLOCK_PALETTE_BITS: u8 = 8;
const MAX_BIOME_PALETTE_BITS: u8 = 3;

/// Which sections a packet holds, from the bottom up. The others are air. The tallest world has 254.
#[derive(Debug, PartialEq)]
pub struct Mask([u64; 4]);

impl Mask {
    pub const ALL: Self = Self([u64::MAX; 4]);

    pub fn of(bits: u16) -> Self {
        Self([bits.into(), 0, 0, 0])
    }

    /// 1.17's list of words.
    pub fn read(r: &mut Reader<'_>) -> Result<Self, WireError> {
        let (count, mut mask) = (r.count()?, Self::of(0));
        for (word, bytes) in mask.0.iter_mut().zip(r.take(count * 8)?.as_chunks().0) {
            *word = u64::from_be_bytes(*bytes);
        }
        Ok(mask)
    }

    pub fn has(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }
}

/// Values in the game's bit packing, as they lie in a packet.
pub struct Container<'a> {
    pub bits: u8,
    /// Without a palette, the values are ids.
    pub palette: Option<Box<[StateId]>>,
    pub words: &'a [u8],
}

/// Reads the sections in `data`. Biomes or padding may follow them, so bytes may be left over.
pub fn column(
    data: &[u8],
    mask: &Mask,
    protocol: i32,
    dimension: Dimension,
) -> Result<Column, WireError> {
    let r = &mut Reader::new(data);
    let sections = (0..dimension.sections).map(|index| match protocol {
        _ if !mask.has(index) => Ok(Section::uniform(StateId::AIR)),
        ..since::V1_9 => plain(r),
        _ => paletted(r, protocol, dimension),
    });
    Ok(Column { min_y: dimension.min_y, sections: sections.collect::<Result<_, _>>()? })
}

/// A section of 1.8, which has little-endian ids. The light of all sections comes after their blocks.
fn plain(r: &mut Reader<'_>) -> Result<Section, WireError> {
    let ids = r.take(BLOCKS * 2)?.as_chunks().0.iter().map(|id| u16::from_le_bytes(*id).into());
    // An id of over 13 bits is clamped to 0x1fff, which is beyond the table too.
    section(13, None, repack(ids.map(|id: u64| id.min(0x1fff)), 13))
}

fn paletted(r: &mut Reader<'_>, protocol: i32, dimension: Dimension) -> Result<Section, WireError> {
    let (Container { bits, palette, words }, _biomes) = containers(r, protocol, dimension)?;
    let words = words.as_chunks().0.iter().copied().map(u64::from_be_bytes);
    match (bits, palette.as_deref()) {
        (0, Some(&[state])) => Ok(Section::uniform(state)),
        _ if protocol >= since::V1_16 => section(bits, palette, words.collect()),
        _ => section(bits, palette, unstraddle(&words.collect::<Vec<_>>(), bits.into())),
    }
}

/// One section's blocks, and from 1.18 its biomes.
pub fn containers<'a>(
    r: &mut Reader<'a>,
    protocol: i32,
    dimension: Dimension,
) -> Result<(Container<'a>, Option<Container<'a>>), WireError> {
    let _block_and_fluid_counts = r.take(match protocol {
        ..since::V1_14 => 0,
        since::V1_14..since::V26_1 => 2,
        _ => 4,
    })?;
    let bits = match r.read()? {
        0 if protocol >= since::V1_18 => 0,
        bits => MIN_BLOCK_BITS.max(bits),
    };
    let palette = (bits <= MAX_BLOCK_PALETTE_BITS).then(|| palette(r, bits)).transpose()?;
    if palette.is_none() && protocol < since::V1_13 {
        let _empty_palette = r.var_int()?;
    }
    let words = words(r, protocol, bits, BLOCKS)?;
    if protocol < since::V1_14 {
        r.take(LIGHT_BYTES * (1 + usize::from(dimension.has_sky_light)))?;
    }
    let biomes = (protocol >= since::V1_18).then(|| biomes(r, protocol)).transpose()?;
    Ok((Container { bits, palette, words }, biomes))
}

fn section(
    bits: u8,
    palette: Option<Box<[StateId]>>,
    words: Box<[u64]>,
) -> Result<Section, WireError> {
    Section::packed(bits.into(), palette, words).ok_or(WireError::Malformed("a section"))
}

/// Repacks words from before 1.16, when a value could be split between two. The result is empty if
/// the number of words is wrong.
fn unstraddle(words: &[u64], bits: usize) -> Box<[u64]> {
    if words.len() != BLOCKS * bits / 64 {
        return Box::default();
    }
    let value = |index: usize| {
        let word = |next| u128::from(*words.get(index * bits / 64 + next).unwrap_or(&0));
        ((word(1) << 64 | word(0)) >> (index * bits % 64)) as u64 & ((1 << bits) - 1)
    };
    repack((0..BLOCKS).map(value), bits)
}

fn repack(values: impl Iterator<Item = u64>, bits: usize) -> Box<[u64]> {
    let per_word = 64 / bits;
    let mut words = vec![0; BLOCKS.div_ceil(per_word)];
    for (index, value) in values.enumerate() {
        words[index / per_word] |= value << (index % per_word * bits);
    }
    words.into()
}

fn biomes<'a>(r: &mut Reader<'a>, protocol: i32) -> Result<Container<'a>, WireError> {
    let bits = r.read()?;
    let palette = (bits <= MAX_BIOME_PALETTE_BITS).then(|| palette(r, bits)).transpose()?;
    Ok(Container { bits, palette, words: words(r, protocol, bits, BIOMES)? })
}

fn words<'a>(
    r: &mut Reader<'a>,
    protocol: i32,
    bits: u8,
    values: usize,
) -> Result<&'a [u8], WireError> {
    let count = match bits {
        33.. => return Err(WireError::OutOfRange { what: "a bit width", value: bits.into() }),
        _ if protocol < since::V1_21_5 => r.count()?,
        0 => 0,
        _ => values.div_ceil(64 / usize::from(bits)),
    };
    r.take(count * 8)
}

fn palette(r: &mut Reader<'_>, bits: u8) -> Result<Box<[StateId]>, WireError> {
    let len = if bits == 0 { 1 } else { r.count()? };
    if len > BLOCKS {
        return Err(WireError::TooLarge { size: len, limit: BLOCKS });
    }
    (0..len).map(|_| r.var_int().map(StateId::new)).collect()
}
