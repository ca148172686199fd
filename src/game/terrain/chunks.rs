//! The chunks that the client holds. Only those near the player are ever unpacked.

use foldhash::HashMap;

use super::column::{ChunkPos, Column, PackedChunk, Section};
use super::held::Held;
use crate::game::trust::Trust;
use crate::game::{BlockPos, Ids};
use crate::gamedata::GameData;
use crate::gamedata::blocks::{BlockState, Blocks, StateId};

/// The longest view distance, 32, needs 4,489.
pub(super) const MAX_CHUNKS: usize = 5_000;
pub(super) const MAX_BYTES: usize = 64 << 20;
pub(super) const MAX_CHANGES: usize = 1 << 16;
/// Five by five, which covers 32 blocks in every direction.
const MAX_UNPACKED: usize = 25;
/// So many unreadable chunks in a row are no accident.
const MAX_FAILURES: u8 = 8;
const BEYOND_THE_TABLE: &str = "it sent a block state that the tables lack";

#[derive(Debug)]
pub(super) struct Chunks {
    data: GameData,
    pub trust: Trust,
    /// Loaded when the first block is read.
    blocks: Option<&'static Blocks>,
    held: HashMap<ChunkPos, Held>,
    /// The one that was read last comes first.
    unpacked: Vec<(ChunkPos, Column)>,
    centre: ChunkPos,
    bytes: usize,
    changes: usize,
    failures: u8,
}

impl Chunks {
    pub fn new(data: GameData) -> Self {
        let (held, unpacked, centre) = (HashMap::default(), Vec::new(), ChunkPos { x: 0, z: 0 });
        let trust = Trust::default();
        Self {
            data,
            trust,
            blocks: None,
            held,
            unpacked,
            centre,
            bytes: 0,
            changes: 0,
            failures: 0,
        }
    }

    pub fn clear(&mut self) {
        *self = Self { trust: self.trust, ..Self::new(self.data) };
    }

    pub fn distrust(&mut self, cause: &str) {
        self.trust.lose(Ids::Blocks, cause);
        self.clear();
    }

    /// Over a limit, the furthest chunks become unknown.
    pub fn load(&mut self, at: ChunkPos, packed: PackedChunk) {
        if !self.trust.holds() {
            return;
        }
        self.forget(at);
        self.hold(at, Held::new(packed));
    }

    pub fn patch(&mut self, at: ChunkPos, packed: PackedChunk, sections: u16) {
        let Some(mut held) = self.take(at) else { return };
        held.patch(packed, sections);
        self.hold(at, held);
    }

    fn hold(&mut self, at: ChunkPos, held: Held) {
        self.bytes += held.size();
        self.changes += held.changes.len();
        self.held.insert(at, held);
        while (self.held.len() > MAX_CHUNKS || self.bytes > MAX_BYTES)
            && let Some(&at) = self.held.keys().max_by_key(|at| at.distance(self.centre))
        {
            self.forget(at);
        }
    }

    pub fn forget(&mut self, at: ChunkPos) {
        self.take(at);
    }

    fn take(&mut self, at: ChunkPos) -> Option<Held> {
        let held = self.held.remove(&at)?;
        self.bytes -= held.size();
        self.changes -= held.changes.len();
        self.unpacked.retain(|(other, _)| *other != at);
        Some(held)
    }

    /// Over the limit, the most changed chunk becomes unknown.
    pub fn set(&mut self, block: BlockPos, state: StateId) {
        if !self.table().covers(state) {
            return self.distrust(BEYOND_THE_TABLE);
        }
        let at = ChunkPos::of(block);
        let Some(held) = self.held.get_mut(&at) else { return };
        self.changes += usize::from(held.changes.insert(block, state).is_none());
        if let Some((_, column)) = self.unpacked.iter_mut().find(|(other, _)| *other == at) {
            column.set(block, state);
        }
        if self.changes > MAX_CHANGES
            && let Some((&at, _)) = self.held.iter().max_by_key(|(_, held)| held.changes.len())
        {
            self.forget(at);
        }
    }

    /// Drops the unpacked form of the chunks that the player has left behind.
    pub fn centre_on(&mut self, centre: ChunkPos) {
        if centre != self.centre {
            self.centre = centre;
            self.unpacked.retain(|(at, _)| at.distance(centre) <= 1);
        }
    }

    #[inline]
    pub fn block(&mut self, at: BlockPos) -> Option<&'static BlockState> {
        let state = self.column(ChunkPos::of(at))?.get(at);
        match self.table().get(state)? {
            block if block.is_fitted => self.fitted(at, state),
            block => Some(block),
        }
    }

    #[cold]
    fn fitted(&mut self, at: BlockPos, state: StateId) -> Option<&'static BlockState> {
        self.table().fitted(state, |[x, y, z]| {
            let at = BlockPos { x: at.x + x, y: at.y + y, z: at.z + z };
            Some(self.column(ChunkPos::of(at))?.get(at))
        })
    }

    pub fn table(&mut self) -> &'static Blocks {
        self.blocks.get_or_insert_with(|| self.data.blocks())
    }

    #[inline]
    pub fn column(&mut self, at: ChunkPos) -> Option<&Column> {
        match self.unpacked.iter().position(|(other, _)| *other == at) {
            Some(0) => {}
            Some(index) => self.unpacked[..=index].rotate_right(1),
            None => self.unpack(at)?,
        }
        Some(&self.unpacked[0].1)
    }

    #[cold]
    fn unpack(&mut self, at: ChunkPos) -> Option<()> {
        let (table, held) = (self.table(), self.held.get(&at)?);
        let Some(mut column) = held.unpack() else {
            self.forget(at);
            self.failures += 1;
            if self.failures == MAX_FAILURES {
                self.distrust("its chunks keep failing to decode");
            }
            return None;
        };
        self.failures = 0;
        if let Some(cause) = column.sections.iter().find_map(|section| misfit(section, table)) {
            self.distrust(cause);
            return None;
        }
        held.changes.iter().for_each(|(block, state)| column.set(*block, *state));
        self.unpacked.truncate(MAX_UNPACKED - 1);
        self.unpacked.insert(0, (at, column));
        Some(())
    }
}

/// What shows that the section was written with another table.
fn misfit(section: &Section, table: &Blocks) -> Option<&'static str> {
    if section.id_bits().is_some_and(|bits| bits > table.id_bits()) {
        return Some("its block state ids are wider than the release's");
    }
    (!table.covers(section.highest())).then_some(BEYOND_THE_TABLE)
}
