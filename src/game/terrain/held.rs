//! One chunk as it was sent, and all that has been sent about it since.

use std::collections::HashMap;

use super::column::{Column, PackedChunk};
use crate::game::BlockPos;
use crate::gamedata::blocks::StateId;

#[derive(Debug)]
pub(super) struct Held {
    packed: PackedChunk,
    /// Each with the sections for which it is the latest, so there are at most 16.
    patches: Vec<(PackedChunk, u16)>,
    /// The packed bytes are shared, so what has changed since is kept beside them.
    pub changes: HashMap<BlockPos, StateId>,
}

impl Held {
    pub fn new(packed: PackedChunk) -> Self {
        Self { packed, patches: Vec::new(), changes: HashMap::new() }
    }

    pub fn size(&self) -> usize {
        self.packed.0.size() + self.patches.iter().map(|(patch, _)| patch.0.size()).sum::<usize>()
    }

    /// Only worlds that start at zero are ever patched.
    pub fn patch(&mut self, packed: PackedChunk, sections: u16) {
        self.patches.iter_mut().for_each(|(_, older)| *older &= !sections);
        self.patches.push((packed, sections));
        self.patches.retain(|(_, sections)| *sections != 0);
        self.changes.retain(|at, _| !has(sections, (at.y >> 4) as usize));
    }

    pub fn unpack(&self) -> Option<Column> {
        let mut column = self.packed.0.unpack()?;
        for (patch, sections) in &self.patches {
            let pairs = column.sections.iter_mut().zip(patch.0.unpack()?.sections).enumerate();
            pairs
                .filter(|(index, _)| has(*sections, *index))
                .for_each(|(_, (old, new))| *old = new);
        }
        Some(column)
    }
}

fn has(sections: u16, index: usize) -> bool {
    index < 16 && sections >> index & 1 != 0
}
