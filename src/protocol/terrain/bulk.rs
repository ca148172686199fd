//! 1.8's packet of several chunks.

use std::ops::Range;
use std::sync::Arc;

use tracing::debug;

use super::biomes;
use super::heights::Dimension;
use super::sections::{self, BLOCKS, LIGHT_BYTES, Mask};
use super::shared::SharedBytes;
use crate::game::BlockPos;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, TerrainEvent, Unpack};
use crate::protocol::release::since;
use crate::protocol::watcher::Incoming;
use crate::wire::{Compression, Frame, MAX_FRAME, MAX_INFLATED, Reader, WireError};

/// The most that vanilla puts in one packet.
const USUAL_CHUNKS: usize = 10;
const MAX_CHUNKS: usize = 1024;
/// The packet's id, the sky light flag and the count, at their longest.
const MAX_PREFIX: usize = 11;
/// A position and a mask.
const ENTRY_BYTES: usize = 10;

/// Inflates only the list of chunks at the start of the packet.
pub fn read(incoming: &Incoming<'_>) -> Result<TerrainEvent, WireError> {
    let &Incoming { frame, compression, .. } = incoming;
    let (_, count) = prefix(&mut compression.head(frame, &mut [0; MAX_PREFIX])?)?;
    let mut head = vec![0; MAX_PREFIX + count * ENTRY_BYTES];
    let r = &mut compression.head(frame, &mut head)?;
    let (has_sky_light, _) = prefix(r)?;
    let entries = (0..count).map(|_| Ok((ChunkPos { x: r.read()?, z: r.read()? }, r.read()?)));
    let entries: Vec<(ChunkPos, u16)> = entries.collect::<Result<_, WireError>>()?;

    let light = LIGHT_BYTES * (1 + usize::from(has_sky_light));
    let (mut chunks, mut start, mut shared) = (Vec::new(), 0, None);
    for (at, sections) in entries {
        let present = sections.count_ones() as usize;
        let blocks = start..start + present * BLOCKS * 2;
        let whole = start..blocks.end + present * light + biomes::COLUMNS;
        start = whole.end;
        let (bytes, holds) = if compression.raw_packet(frame).is_some() {
            let part = |range| r.rest().get(range).ok_or(WireError::Truncated);
            let kept = [part(blocks)?, part(whole.end - biomes::COLUMNS..whole.end)?].concat();
            (SharedBytes::plain(at, &kept, None), Holds::Blocks)
        } else {
            let bytes =
                shared.get_or_insert_with(|| SharedBytes::compressed(at, frame, None)).clone();
            (bytes, Holds::Frame { compression, count, part: whole })
        };
        chunks.push((at, PackedChunk(Arc::new(BulkChunk { bytes, holds, sections }))));
    }
    Ok(TerrainEvent::LoadedMany(chunks))
}

/// Whether there is sky light, and how many chunks there are.
fn prefix(r: &mut Reader<'_>) -> Result<(bool, usize), WireError> {
    match (r.var_int()?, r.read()?, r.index()?) {
        (_, _, size) if size > MAX_CHUNKS => Err(WireError::TooLarge { size, limit: MAX_CHUNKS }),
        (_id, has_sky_light, count) => Ok((has_sky_light, count)),
    }
}

#[derive(Debug)]
struct BulkChunk {
    bytes: Arc<SharedBytes>,
    holds: Holds,
    sections: u16,
}

/// What a chunk's bytes are.
#[derive(Debug)]
enum Holds {
    /// Its own blocks and biomes, if the packet came uncompressed.
    Blocks,
    /// The compressed frame of `count` chunks. This chunk's `part` counts from the end of their list.
    Frame { compression: Compression, count: usize, part: Range<usize> },
}

impl BulkChunk {
    /// Gives `read` bytes that start with its blocks and end with its biomes.
    fn read<T>(&self, read: impl FnOnce(&[u8]) -> Result<T, WireError>) -> Result<T, WireError> {
        match self.holds {
            Holds::Blocks => self.bytes.read(read),
            Holds::Frame { compression, count, ref part } => self.bytes.read(|bytes| {
                let frame = Frame::first(bytes, MAX_FRAME)?.ok_or(WireError::Truncated)?;
                // What follows this chunk is not inflated.
                let end = MAX_PREFIX + count * ENTRY_BYTES + part.end;
                let mut buffer = vec![0; end.min(MAX_INFLATED)];
                let r = &mut compression.head(frame, &mut buffer)?;
                prefix(r)?;
                r.take(count * ENTRY_BYTES + part.start)?;
                read(r.take(part.len())?)
            }),
        }
    }
}

impl Unpack for BulkChunk {
    fn unpack(&self) -> Option<Column> {
        let mask = Mask::of(self.sections);
        let column = self.read(|data| sections::column(data, &mask, since::V1_8, Dimension::FIXED));
        column.inspect_err(|error| debug!(%error, "a chunk could not be decoded")).ok()
    }

    fn biome(&self, at: BlockPos) -> Option<i32> {
        self.read(|data| Ok(biomes::at_end(at, data))).ok()?
    }

    /// A shared frame is split among its chunks. Any one of them keeps all of it alive, so none
    /// counts for less than it would in a packet of vanilla's.
    fn size(&self) -> usize {
        match self.holds {
            Holds::Blocks => self.bytes.size(),
            Holds::Frame { count, .. } => self.bytes.size() / count.clamp(1, USUAL_CHUNKS),
        }
    }

    fn is_pending(&self) -> bool {
        self.bytes.is_pending()
    }
}
