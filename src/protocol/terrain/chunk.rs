//! The chunk packet, kept as the frame that it came in until someone needs its blocks.

use std::sync::Arc;

use tracing::debug;

use super::heights::Space;
use super::sections::{self, Mask};
use super::shared::SharedFrame;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, TerrainEvent, Unpack};
use crate::protocol::release::since;
use crate::protocol::watcher::Incoming;
use crate::wire::nbt::{self, Root};
use crate::wire::{Compression, Reader, WireError};

/// Inflates no more than it takes to tell which chunk it is, and whether all of it was sent.
pub fn read(
    incoming: &Incoming<'_>,
    protocol: i32,
    space: Option<Space>,
    subject: &mut Option<ChunkPos>,
) -> Result<TerrainEvent, WireError> {
    let r = &mut incoming.head()?;
    r.var_int()?;
    let at = *subject.insert(ChunkPos { x: r.read()?, z: r.read()? });
    let Some(space) = space else { return Ok(TerrainEvent::Unloaded(at)) };
    let keep = || {
        let frame = SharedFrame::of(at, incoming.frame.raw());
        PackedChunk(Arc::new(ChunkFrame {
            frame,
            compression: incoming.compression,
            protocol,
            space,
        }))
    };
    Ok(match (protocol < since::V1_17).then(|| extent(r, protocol)).transpose()? {
        Some((true, 0)) if protocol < since::V1_9 => TerrainEvent::Unloaded(at),
        Some((false, sections)) => TerrainEvent::Patched(at, keep(), sections),
        _ => TerrainEvent::Loaded(at, keep()),
    })
}

/// Before 1.17: whether the chunk is whole, and which sections are there.
fn extent(r: &mut Reader<'_>, protocol: i32) -> Result<(bool, u16), WireError> {
    let is_whole = r.read()?;
    if (since::V1_16..since::V1_16_2).contains(&protocol) {
        let _forget_light: u8 = r.read()?;
    }
    Ok((is_whole, if protocol < since::V1_9 { r.read()? } else { r.var_int()? as u16 }))
}

#[derive(Debug)]
struct ChunkFrame {
    frame: Arc<SharedFrame>,
    compression: Compression,
    protocol: i32,
    space: Space,
}

impl Unpack for ChunkFrame {
    fn unpack(&self) -> Option<Column> {
        let column = self.frame.read_body(self.compression, |r| self.column(r));
        column.inspect_err(|error| debug!(%error, "a chunk could not be decoded")).ok()
    }

    fn size(&self) -> usize {
        self.frame.bytes.len()
    }
}

impl ChunkFrame {
    fn column(&self, r: &mut Reader<'_>) -> Result<Column, WireError> {
        let _position: [i32; 2] = r.read()?;
        let (is_whole, mask) = match self.protocol {
            ..since::V1_17 => {
                extent(r, self.protocol).map(|(whole, bits)| (whole, Mask::of(bits)))?
            }
            since::V1_17..since::V1_18 => {
                (true, Mask::Bits((0..r.count()?).map(|_| r.read()).collect::<Result<_, _>>()?))
            }
            _ => (true, Mask::All),
        };
        self.skip_heightmaps(r)?;
        if is_whole {
            self.skip_biomes(r)?;
        }
        let size = r.count()?;
        sections::column(r.take(size)?, &mask, self.protocol, self.space)
    }

    fn skip_heightmaps(&self, r: &mut Reader<'_>) -> Result<(), WireError> {
        match self.protocol {
            ..since::V1_14 => Ok(()),
            since::V1_14..since::V1_20_2 => nbt::skip(r, Root::Named),
            since::V1_20_2..since::V1_21_5 => nbt::skip(r, Root::Nameless),
            _ => (0..r.count()?).try_for_each(|_| {
                let (_kind, words) = (r.var_int()?, r.count()?);
                r.take(words * 8).map(drop)
            }),
        }
    }

    /// Other releases have them after or among the sections.
    fn skip_biomes(&self, r: &mut Reader<'_>) -> Result<(), WireError> {
        match self.protocol {
            since::V1_15..since::V1_16_2 => r.take(size_of::<[i32; 1024]>()).map(drop),
            since::V1_16_2..since::V1_18 => (0..r.count()?).try_for_each(|_| r.var_int().map(drop)),
            _ => Ok(()),
        }
    }
}
