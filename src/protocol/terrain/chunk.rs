//! The chunk packet, kept as the frame that it came in until someone needs its blocks.

use std::fmt;
use std::sync::Arc;

use tracing::debug;

use super::heights::Height;
use super::shared::SharedFrame;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, Section, Unpack};
use crate::gamedata::blocks::StateId;
use crate::protocol::release::since;
use crate::protocol::watcher::Incoming;
use crate::wire::nbt::{self, Root};
use crate::wire::{Compression, Frame, MAX_FRAME, MAX_INFLATED, Reader, WireError};

const BLOCKS: usize = 4096;
const BIOMES: usize = 64;
const MIN_BLOCK_BITS: u8 = 4;
/// With more bits than these, values are ids and there is no palette.
const MAX_BLOCK_PALETTE_BITS: u8 = 8;
const MAX_BIOME_PALETTE_BITS: u8 = 3;

/// Which chunk the packet holds, inflating no more than it takes to tell.
pub fn position(incoming: &Incoming<'_>) -> Result<ChunkPos, WireError> {
    let mut head = [0; 13];
    let mut r = incoming.compression.head(incoming.frame, &mut head)?;
    r.var_int()?;
    Ok(ChunkPos { x: r.read()?, z: r.read()? })
}

pub fn keep(at: ChunkPos, incoming: &Incoming<'_>, protocol: i32, height: Height) -> PackedChunk {
    let (frame, compression) = (SharedFrame::of(at, incoming.frame.raw()), incoming.compression);
    PackedChunk(Arc::new(ChunkFrame { frame, compression, protocol, height }))
}

struct ChunkFrame {
    frame: Arc<SharedFrame>,
    compression: Compression,
    protocol: i32,
    height: Height,
}

impl Unpack for ChunkFrame {
    fn unpack(&self) -> Option<Column> {
        self.column().inspect_err(|error| debug!(%error, "a chunk could not be decoded")).ok()
    }

    fn size(&self) -> usize {
        self.frame.bytes.len()
    }
}

impl fmt::Debug for ChunkFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ChunkFrame({} bytes)", self.size())
    }
}

impl ChunkFrame {
    fn column(&self) -> Result<Column, WireError> {
        let frame = Frame::first(&self.frame.bytes, MAX_FRAME)?.ok_or(WireError::Truncated)?;
        let incoming = Incoming::new(frame, self.compression, MAX_INFLATED);
        let mut r = incoming.body()?;
        let _position: [i32; 2] = r.read()?;
        self.skip_heightmaps(&mut r)?;
        let size = r.count()?;
        // Some releases pad the sections, so bytes may be left over.
        let mut r = Reader::new(r.take(size)?);
        let sections = (0..self.height.sections).map(|_| self.section(&mut r));
        Ok(Column { min_y: self.height.min_y, sections: sections.collect::<Result<_, _>>()? })
    }

    fn skip_heightmaps(&self, r: &mut Reader<'_>) -> Result<(), WireError> {
        match self.protocol {
            ..since::V1_20_2 => nbt::skip(r, Root::Named),
            since::V1_20_2..since::V1_21_5 => nbt::skip(r, Root::Nameless),
            _ => (0..r.count()?).try_for_each(|_| {
                let (_kind, words) = (r.var_int()?, r.count()?);
                r.take(words * 8).map(drop)
            }),
        }
    }

    fn section(&self, r: &mut Reader<'_>) -> Result<Section, WireError> {
        let _block_and_fluid_counts = r.take(if self.protocol >= since::V26_1 { 4 } else { 2 })?;
        let bits = match r.read()? {
            0 => 0,
            bits => MIN_BLOCK_BITS.max(bits),
        };
        let palette = (bits <= MAX_BLOCK_PALETTE_BITS).then(|| palette(r, bits)).transpose()?;
        let words = self.words(r, bits, BLOCKS)?.as_chunks().0;

        let biome_bits = r.read()?;
        if biome_bits <= MAX_BIOME_PALETTE_BITS {
            self::palette(r, biome_bits)?;
        }
        self.words(r, biome_bits, BIOMES)?;

        if let (0, Some(&[state])) = (bits, palette.as_deref()) {
            return Ok(Section::uniform(state));
        }
        let words = words.iter().copied().map(u64::from_be_bytes).collect();
        Section::packed(bits.into(), palette, words).ok_or(WireError::Malformed("a section"))
    }

    fn words<'a>(
        &self,
        r: &mut Reader<'a>,
        bits: u8,
        values: usize,
    ) -> Result<&'a [u8], WireError> {
        let count = match bits {
            33.. => return Err(WireError::OutOfRange { what: "a bit width", value: bits.into() }),
            _ if self.protocol < since::V1_21_5 => r.count()?,
            0 => 0,
            _ => values.div_ceil(64 / usize::from(bits)),
        };
        r.take(count * 8)
    }
}

fn palette(r: &mut Reader<'_>, bits: u8) -> Result<Box<[StateId]>, WireError> {
    let len = if bits == 0 { 1 } else { r.count()? };
    if len > BLOCKS {
        return Err(WireError::TooLarge { size: len, limit: BLOCKS });
    }
    (0..len).map(|_| r.var_int().map(StateId::new)).collect()
}
