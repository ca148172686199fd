//! One chunk as it was sent, with the patches and block changes that followed.

use std::collections::BTreeMap;

use super::column::{Column, PackedChunk};
use crate::game::BlockPos;
use crate::gamedata::blocks::StateId;

#[derive(Debug)]
pub(super) struct StoredChunk {
    packed: PackedChunk,
    /// Few chunks have any, and a player holds hundreds.
    edits: Option<Box<Edits>>,
    /// Its share of `Chunks::packed_bytes`.
    pub counted_bytes: usize,
    /// Its key in `Chunks::pending`.
    pub sequence: u64,
}

#[derive(Debug, Default)]
struct Edits {
    /// Each with the mask of the sections for which it is the latest, so there are at most 16.
    patches: Vec<(PackedChunk, u16)>,
    /// By y, and then x and z within the chunk. They are kept apart since `packed` is shared.
    changes: BTreeMap<(i32, u8, u8), StateId>,
    /// The server has changed its biomes, which are then unknown.
    has_new_biomes: bool,
}

impl StoredChunk {
    pub fn new(packed: PackedChunk) -> Self {
        Self { packed, edits: None, counted_bytes: 0, sequence: 0 }
    }

    /// The size of its packed parts. `None` while any of them waits to be deflated.
    pub fn packed_size(&self) -> Option<usize> {
        let parts = self.patches().map(|(patch, _)| patch).chain([&self.packed]);
        parts.map(|part| (!part.0.is_pending()).then(|| part.0.size())).sum()
    }

    pub fn change_count(&self) -> usize {
        self.edits.as_ref().map_or(0, |edits| edits.changes.len())
    }

    /// Returns whether the block had not been changed before.
    pub fn set(&mut self, at: BlockPos, state: StateId) -> bool {
        let changes = &mut self.edits.get_or_insert_default().changes;
        changes.insert((at.y, at.x as u8 & 15, at.z as u8 & 15), state).is_none()
    }

    /// Replaces the sections in the mask. Only releases whose worlds start at y = 0 do this.
    pub fn patch(&mut self, packed: PackedChunk, mask: u16) {
        let Edits { patches, changes, .. } = &mut **self.edits.get_or_insert_default();
        patches.iter_mut().for_each(|(_, older)| *older &= !mask);
        patches.push((packed, mask));
        patches.retain(|(_, mask)| *mask != 0);
        for bottom in sections_in(mask).map(|index| index as i32 * 16) {
            changes.extract_if((bottom, 0, 0)..(bottom + 16, 0, 0), |_, _| true).for_each(drop);
        }
    }

    /// The blocks as they were sent, without the changes.
    pub fn unpack(&self) -> Option<Column> {
        let mut column = self.packed.0.unpack()?;
        for (patch, mask) in self.patches() {
            let mut patch = patch.0.unpack()?;
            let height = column.sections.len().min(patch.sections.len());
            for index in sections_in(*mask).take_while(|index| *index < height) {
                std::mem::swap(&mut column.sections[index], &mut patch.sections[index]);
            }
        }
        Some(column)
    }

    pub fn biome(&self, at: BlockPos) -> Option<i32> {
        if self.edits.as_ref().is_some_and(|edits| edits.has_new_biomes) {
            None
        } else {
            self.packed.0.biome(at)
        }
    }

    pub fn apply_changes(&self, column: &mut Column) {
        for (&(y, x, z), &state) in self.edits.iter().flat_map(|edits| &edits.changes) {
            column.set(BlockPos { x: x.into(), y, z: z.into() }, state);
        }
    }

    pub fn forget_biomes(&mut self) {
        self.edits.get_or_insert_default().has_new_biomes = true;
    }

    fn patches(&self) -> impl Iterator<Item = &(PackedChunk, u16)> {
        self.edits.iter().flat_map(|edits| &edits.patches)
    }
}

fn sections_in(mask: u16) -> impl Iterator<Item = usize> {
    (0..16).filter(move |index| mask >> index & 1 != 0)
}
