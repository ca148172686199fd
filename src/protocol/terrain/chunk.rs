//! The chunk packet, which stays packed until someone needs its blocks.

use tracing::debug;

use super::biomes;
use super::heights::Dimension;
use super::sections::{self, Mask};
use super::shared::SharedBytes;
use crate::game::BlockPos;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, TerrainEvent, Unpack};
use crate::protocol::release::since;
use crate::protocol::watcher::Incoming;
use crate::wire::nbt::{self, Root};
use crate::wire::{Compression, Reader, WireError};

/// Inflates no more than it takes to tell which chunk it is, and whether all of it was sent.
pub fn read(
    incoming: &Incoming<'_>,
    protocol: i32,
    dimension: Option<Dimension>,
    subject: &mut Option<ChunkPos>,
) -> Result<TerrainEvent, WireError> {
    let r = &mut incoming.head()?;
    r.var_int()?;
    let at = *subject.insert(ChunkPos { x: r.read()?, z: r.read()? });
    let Some(dimension) = dimension else { return Ok(TerrainEvent::UnknownHeight(at)) };
    let pack = || pack(at, incoming, Format { protocol, dimension });
    Ok(match (protocol < since::V1_17).then(|| extent(r, protocol)).transpose()? {
        Some((true, 0)) if protocol < since::V1_9 => TerrainEvent::Unloaded(at),
        Some((false, sections)) => TerrainEvent::Patched(at, pack()?, sections),
        _ => TerrainEvent::Loaded(at, pack()?),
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

/// How to read a packed chunk's bytes.
#[derive(PartialEq)]
pub struct Layout {
    holds: Holds,
    format: Format,
}

/// What a chunk's bytes are.
#[derive(PartialEq)]
enum Holds {
    /// The frame, if the server compressed it.
    Frame,
    /// Otherwise only the biomes and sections, without the light, heightmaps and block entities.
    Sections(Box<Extent>),
}

#[derive(PartialEq)]
struct Extent {
    is_whole: bool,
    mask: Mask,
}

/// Any biomes that come before the sections, the sections, and which ones they are.
type Parts<'a> = (&'a [u8], &'a [u8], &'a Mask);

#[derive(Clone, Copy, PartialEq)]
struct Format {
    protocol: i32,
    dimension: Dimension,
}

fn pack(at: ChunkPos, incoming: &Incoming<'_>, format: Format) -> Result<PackedChunk, WireError> {
    let &Incoming { frame, compression, .. } = incoming;
    let layout = |holds| Some(Layout { holds, format });
    if compression.raw_packet(frame).is_none() {
        return Ok(PackedChunk(SharedBytes::compressed(at, frame, layout(Holds::Frame))));
    }
    let r = &mut incoming.body()?;
    let (extent, start) = (format.read_head(r)?, r.rest());
    format.read_parts(r, &extent)?;
    let parts = &start[..start.len() - r.rest().len()];
    Ok(PackedChunk(SharedBytes::plain(at, parts, layout(Holds::Sections(extent.into())))))
}

/// `None` for bytes that are not one chunk packet's.
fn read_packed<T>(
    bytes: &SharedBytes,
    read: impl FnOnce(Parts<'_>, Format) -> Result<T, WireError>,
) -> Option<T> {
    let &Layout { ref holds, format } = bytes.layout()?;
    let result = match holds {
        // Reading takes no account of the threshold.
        Holds::Frame => bytes.read_body(Compression::from_threshold(0), |r| {
            let extent = format.read_head(r)?;
            read(format.read_parts(r, &extent)?, format)
        }),
        Holds::Sections(extent) => {
            bytes.read(|bytes| read(format.read_parts(&mut Reader::new(bytes), extent)?, format))
        }
    };
    result.inspect_err(|error| debug!(%error, "a chunk could not be decoded")).ok()
}

impl Unpack for SharedBytes {
    fn unpack(&self) -> Option<Column> {
        read_packed(self, |(_, data, mask), Format { protocol, dimension }| {
            sections::column(data, mask, protocol, dimension)
        })
    }

    fn biome(&self, at: BlockPos) -> Option<i32> {
        read_packed(self, |parts, Format { protocol, dimension }| {
            Ok(biomes::at(at, parts, protocol, dimension))
        })?
    }

    fn size(&self) -> usize {
        Self::size(self)
    }

    fn is_pending(&self) -> bool {
        Self::is_pending(self)
    }
}

impl Format {
    /// Reads a packet's body up to its biomes or sections.
    fn read_head(&self, r: &mut Reader<'_>) -> Result<Extent, WireError> {
        let _position: [i32; 2] = r.read()?;
        let (is_whole, mask) = match self.protocol {
            ..since::V1_17 => {
                extent(r, self.protocol).map(|(whole, bits)| (whole, Mask::of(bits)))?
            }
            since::V1_17..since::V1_18 => (true, Mask::read(r)?),
            _ => (true, Mask::ALL),
        };
        self.skip_heightmaps(r)?;
        Ok(Extent { is_whole, mask })
    }

    fn read_parts<'a, 'b: 'a>(
        &self,
        r: &mut Reader<'b>,
        extent: &'a Extent,
    ) -> Result<Parts<'a>, WireError> {
        let start = r.rest();
        if extent.is_whole {
            self.skip_biomes(r)?;
        }
        let (list, size) = (&start[..start.len() - r.rest().len()], r.count()?);
        Ok((list, r.take(size)?, &extent.mask))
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
