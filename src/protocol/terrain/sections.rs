//! A chunk's sections, in each of the forms that they have had.

use super::heights::Space;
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

/// Which sections a packet holds, from the bottom up. The others are air.
pub enum Mask {
    All,
    Bits(Vec<u64>),
}

impl Mask {
    pub fn of(bits: u16) -> Self {
        Self::Bits(vec![bits.into()])
    }

    fn has(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Bits(words) => {
                words.get(index / 64).is_some_and(|it| it >> (index % 64) & 1 != 0)
            }
        }
    }
}

/// Biomes or padding may follow, so bytes may be left over.
pub fn column(data: &[u8], mask: &Mask, protocol: i32, space: Space) -> Result<Column, WireError> {
    let r = &mut Reader::new(data);
    let sections = (0..space.sections).map(|index| match protocol {
        _ if !mask.has(index) => Ok(Section::uniform(StateId::AIR)),
        ..since::V1_9 => plain(r),
        _ => paletted(r, protocol, space),
    });
    Ok(Column { min_y: space.min_y, sections: sections.collect::<Result<_, _>>()? })
}

/// Little-endian ids. The light of all sections comes after their blocks.
fn plain(r: &mut Reader<'_>) -> Result<Section, WireError> {
    let ids = r.take(BLOCKS * 2)?.as_chunks().0.iter().map(|id| u16::from_le_bytes(*id).into());
    // A wider id is beyond the table, and so is the widest one that fits.
    section(13, None, repack(ids.map(|id: u64| id.min(0x1fff)), 13))
}

fn paletted(r: &mut Reader<'_>, protocol: i32, space: Space) -> Result<Section, WireError> {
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
        r.take(LIGHT_BYTES * (1 + usize::from(space.has_sky_light)))?;
    } else if protocol >= since::V1_18 {
        skip_biomes(r, protocol)?;
    }

    let words = words.as_chunks().0.iter().copied().map(u64::from_be_bytes);
    match (bits, palette.as_deref()) {
        (0, Some(&[state])) => Ok(Section::uniform(state)),
        _ if protocol >= since::V1_16 => section(bits, palette, words.collect()),
        _ => section(bits, palette, unstraddle(&words.collect::<Vec<_>>(), bits.into())),
    }
}

fn section(
    bits: u8,
    palette: Option<Box<[StateId]>>,
    words: Box<[u64]>,
) -> Result<Section, WireError> {
    Section::packed(bits.into(), palette, words).ok_or(WireError::Malformed("a section"))
}

/// Before 1.16 a value could be split between two words. Empty if there are too few or too many.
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

fn skip_biomes(r: &mut Reader<'_>, protocol: i32) -> Result<(), WireError> {
    let bits = r.read()?;
    if bits <= MAX_BIOME_PALETTE_BITS {
        palette(r, bits)?;
    }
    words(r, protocol, bits, BIOMES).map(drop)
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
