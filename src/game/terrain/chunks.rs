//! The chunks that the client holds. Only those near the player are ever unpacked.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hint::black_box;

use foldhash::HashMap;
use tracing::warn;

use super::budget::{Budget, Charge};
use super::column::{ChunkPos, Column, PackedChunk, Section};
use super::stored::StoredChunk;
use crate::game::trust::Trust;
use crate::game::{BlockPos, Ids};
use crate::gamedata::GameData;
use crate::gamedata::blocks::{BlockState, Blocks, StateId};

/// The most terrain that one player holds, with the overheads below.
pub(super) const MAX_BYTES: usize = 28 << 20;
/// The maps and boxes around one chunk's bytes.
pub(super) const CHUNK_OVERHEAD: usize = 512;
/// One changed block in a half-full B-tree.
pub(super) const CHANGE_BYTES: usize = 24;
/// More than an overworld chunk has blocks. Each unpacking replays all of a chunk's changes.
pub(super) const MAX_CHANGES_PER_CHUNK: usize = 1 << 17;
/// Five by five, which covers 32 blocks in every direction.
const MAX_UNPACKED: usize = 25;
/// After this many corrupt chunks in a row, the server is taken to use another format.
const MAX_CORRUPT_IN_A_ROW: u8 = 8;
const UNKNOWN_STATE: &str = "it sent a block state that the tables lack";

/// Why some of the current world's terrain is unknown although the server sent it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gaps {
    pub is_over_limit: bool,
    pub is_unreadable: bool,
}

#[derive(Debug)]
pub(super) struct Chunks {
    data: GameData,
    pub trust: Trust,
    pub gaps: Gaps,
    /// Unreadable chunks that the metrics have not yet counted.
    pub uncounted_failures: u64,
    /// The gaps that the log has named on this connection.
    logged: Gaps,
    corrupt_in_a_row: u8,
    /// Loaded when the first block is read.
    blocks: Option<&'static Blocks>,
    stored: HashMap<ChunkPos, StoredChunk>,
    /// Most recently read first.
    unpacked: Vec<(ChunkPos, Column)>,
    /// The chunks that wait to be deflated, oldest first. They count as empty until then.
    pending: BTreeMap<u64, ChunkPos>,
    next_sequence: u64,
    centre: ChunkPos,
    packed_bytes: usize,
    change_count: usize,
    budget: &'static Budget,
    /// For the overheads. Packed bytes are shared, and are charged where they are kept.
    overhead_charge: Charge,
    _player_charge: Charge,
}

impl Chunks {
    pub fn new(data: GameData, budget: &'static Budget) -> Self {
        Self {
            data,
            trust: Trust::default(),
            gaps: Gaps::default(),
            uncounted_failures: 0,
            logged: Gaps::default(),
            corrupt_in_a_row: 0,
            blocks: None,
            stored: HashMap::default(),
            unpacked: Vec::new(),
            pending: BTreeMap::new(),
            next_sequence: 0,
            centre: ChunkPos { x: 0, z: 0 },
            packed_bytes: 0,
            change_count: 0,
            budget,
            overhead_charge: budget.stored.charge(0),
            _player_charge: budget.players.charge(1),
        }
    }

    pub fn clear(&mut self) {
        let Self { trust, uncounted_failures, logged, .. } = *self;
        *self = Self { trust, uncounted_failures, logged, ..Self::new(self.data, self.budget) };
    }

    pub fn distrust(&mut self, cause: &str) {
        self.trust.lose(Ids::Blocks, cause);
        self.clear();
    }

    pub fn load(&mut self, at: ChunkPos, packed: PackedChunk) {
        if self.trust.holds() {
            self.remove(at);
            self.insert(at, StoredChunk::new(packed));
        }
    }

    pub fn patch(&mut self, at: ChunkPos, packed: PackedChunk, mask: u16) {
        if let Some(mut chunk) = self.remove(at) {
            chunk.patch(packed, mask);
            self.insert(at, chunk);
        }
    }

    pub fn unload(&mut self, at: ChunkPos) {
        self.remove(at);
    }

    /// Drops a chunk that cannot be read, and reports it.
    pub fn reject(&mut self, at: ChunkPos, cause: &str) {
        self.remove(at);
        self.uncounted_failures += 1;
        self.gaps.is_unreadable = true;
        if !std::mem::replace(&mut self.logged.is_unreadable, true) {
            warn!("a chunk cannot be read ({cause}). Hazard warnings and sight are off in it");
        }
    }

    pub fn set(&mut self, block: BlockPos, state: StateId) {
        if !self.table().covers(state) {
            return self.distrust(UNKNOWN_STATE);
        }
        let at = ChunkPos::of(block);
        let Some(chunk) = self.stored.get_mut(&at) else { return };
        self.change_count += usize::from(chunk.set(block, state));
        if chunk.change_count() > MAX_CHANGES_PER_CHUNK {
            self.remove(at);
            self.report_limit("the limit on one chunk's changed blocks");
        } else if let Some((_, column)) = self.unpacked.iter_mut().find(|(other, _)| *other == at) {
            column.set(block, state);
        }
    }

    pub fn biome(&self, at: BlockPos) -> Option<i32> {
        self.stored.get(&ChunkPos::of(at))?.biome(at)
    }

    pub fn forget_biomes(&mut self, at: ChunkPos) {
        if let Some(chunk) = self.stored.get_mut(&at) {
            chunk.forget_biomes();
        }
    }

    /// Drops the furthest chunks if this player or the process holds too much.
    pub fn enforce_limits(&mut self) {
        self.count_deflated();
        self.overhead_charge.set(self.overhead());
        let bytes = self.bytes();
        let allowance = self.budget.allowance(bytes);
        if bytes > MAX_BYTES {
            self.shrink_to(allowance.min(MAX_BYTES));
            self.report_limit("the limit for one player");
        } else if bytes > allowance {
            self.shrink_to(allowance);
            self.report_limit("panda.perception.terrain_mib");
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

    /// Reads the layers around a block, which have left the CPU's cache since the last move. Read
    /// together, they arrive in the time that one would take.
    pub fn prefetch(&mut self, at: BlockPos) {
        if let Some(column) = self.column(ChunkPos::of(at)) {
            black_box(
                [-3, -2, -1, 0, 1, 2, 3].map(|up| column.get(BlockPos { y: at.y + up, ..at })),
            );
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
        let (table, chunk) = (self.table(), self.stored.get(&at)?);
        let Some(mut column) = chunk.unpack() else {
            self.reject(at, "it is corrupt, or laid out as another release's");
            self.corrupt_in_a_row += 1;
            if self.corrupt_in_a_row == MAX_CORRUPT_IN_A_ROW {
                self.distrust("its chunks keep failing to decode");
            }
            return None;
        };
        self.corrupt_in_a_row = 0;
        if let Some(cause) = column.sections.iter().find_map(|it| table_mismatch(it, table)) {
            self.uncounted_failures += 1;
            self.distrust(cause);
            return None;
        }
        chunk.apply_changes(&mut column);
        self.unpacked.truncate(MAX_UNPACKED - 1);
        self.unpacked.insert(0, (at, column));
        Some(())
    }

    fn insert(&mut self, at: ChunkPos, mut chunk: StoredChunk) {
        let size = chunk.packed_size();
        (chunk.counted_bytes, chunk.sequence) = (size.unwrap_or(0), self.next_sequence);
        self.next_sequence += 1;
        if size.is_none() {
            self.pending.insert(chunk.sequence, at);
        }
        self.packed_bytes += chunk.counted_bytes;
        self.change_count += chunk.change_count();
        self.stored.insert(at, chunk);
    }

    fn remove(&mut self, at: ChunkPos) -> Option<StoredChunk> {
        let chunk = self.stored.remove(&at)?;
        self.pending.remove(&chunk.sequence);
        self.packed_bytes -= chunk.counted_bytes;
        self.change_count -= chunk.change_count();
        self.unpacked.retain(|(other, _)| *other != at);
        Some(chunk)
    }

    /// Counts the chunks that have been deflated since the last call.
    fn count_deflated(&mut self) {
        while let Some(oldest) = self.pending.first_entry()
            && let Some(chunk) = self.stored.get_mut(oldest.get())
            && let Some(size) = chunk.packed_size()
        {
            chunk.counted_bytes = size;
            self.packed_bytes += size;
            oldest.remove();
        }
    }

    fn overhead(&self) -> usize {
        self.stored.len() * CHUNK_OVERHEAD + self.change_count * CHANGE_BYTES
    }

    fn bytes(&self) -> usize {
        self.packed_bytes + self.overhead()
    }

    /// Frees a sixteenth more than it must, so that one sort pays for many later chunks.
    #[cold]
    fn shrink_to(&mut self, limit: usize) {
        let mut furthest_first: Vec<ChunkPos> = self.stored.keys().copied().collect();
        furthest_first.sort_unstable_by_key(|at| (Reverse(at.distance(self.centre)), *at));
        for at in furthest_first {
            if self.bytes() <= limit - limit / 16 {
                break;
            }
            self.remove(at);
        }
        self.overhead_charge.set(self.overhead());
    }

    fn report_limit(&mut self, limit: &str) {
        self.gaps.is_over_limit = true;
        if !std::mem::replace(&mut self.logged.is_over_limit, true) {
            warn!(
                "terrain is over {limit}, so some of this player's chunks were dropped. Hazard \
                 warnings and sight are off in them until the server sends them again"
            );
        }
    }
}

/// Evidence that the section was written with another block table.
fn table_mismatch(section: &Section, table: &Blocks) -> Option<&'static str> {
    if section.id_bits().is_some_and(|bits| bits > table.id_bits()) {
        return Some("its block state ids are wider than the release's");
    }
    (!table.covers(section.highest())).then_some(UNKNOWN_STATE)
}
