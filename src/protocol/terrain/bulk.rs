//! 1.8's packet of several chunks.

use std::ops::Range;
use std::sync::Arc;

use tracing::debug;

use super::heights::Space;
use super::sections::{self, BLOCKS, LIGHT_BYTES, Mask};
use super::shared::SharedFrame;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, TerrainEvent, Unpack};
use crate::protocol::release::since;
use crate::protocol::watcher::Incoming;
use crate::wire::{Compression, Reader, WireError};

/// Vanilla sends ten at a time.
const MAX_CHUNKS: usize = 1024;
/// The packet's id, the sky light flag and the count, at their longest.
const MAX_PREFIX: usize = 11;
/// A position and a mask.
const ENTRY_BYTES: usize = 10;
const BIOME_BYTES: usize = 256;

/// Inflates only the list at its start.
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
        start = blocks.end + present * light + BIOME_BYTES;
        // Uncompressed, the frame is too large to keep for the sake of its last chunk.
        let source = if compression == Compression::default() {
            Source::Blocks(SharedFrame::of(at, r.rest().get(blocks).ok_or(WireError::Truncated)?))
        } else {
            let frame = shared.get_or_insert_with(|| SharedFrame::of(at, frame.raw())).clone();
            Source::Frame { frame, compression, blocks }
        };
        chunks.push((at, PackedChunk(Arc::new(BulkChunk { source, sections }))));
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
    source: Source,
    sections: u16,
}

#[derive(Debug)]
enum Source {
    Blocks(Arc<SharedFrame>),
    /// The range counts from the end of the list.
    Frame {
        frame: Arc<SharedFrame>,
        compression: Compression,
        blocks: Range<usize>,
    },
}

impl Unpack for BulkChunk {
    fn unpack(&self) -> Option<Column> {
        let mask = Mask::of(self.sections);
        let column = |data: &[u8]| sections::column(data, &mask, since::V1_8, Space::FIXED);
        let column = match &self.source {
            Source::Blocks(blocks) => column(&blocks.bytes),
            Source::Frame { frame, compression, blocks } => frame.read_body(*compression, |r| {
                let (_has_sky_light, count) = (r.read::<u8>()?, r.count()?);
                r.take(count * ENTRY_BYTES + blocks.start)?;
                column(r.take(blocks.len())?)
            }),
        };
        column.inspect_err(|error| debug!(%error, "a chunk could not be decoded")).ok()
    }

    /// Any one chunk keeps a whole frame alive.
    fn size(&self) -> usize {
        let (Source::Blocks(kept) | Source::Frame { frame: kept, .. }) = &self.source;
        kept.bytes.len()
    }
}
