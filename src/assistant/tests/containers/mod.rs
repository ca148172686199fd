//! The steps that the tests of chests, barrels and shulker boxes share.

mod answers;
mod storing;
mod watching;

use super::*;
use crate::game::inventory::{
    Click as WindowClick, Details, InventoryEvent, Slot, Stack, WindowKind,
};
use crate::game::{BlockPos, Ids};

const CHEST: Option<&str> = Some("container.chest");
const DOUBLE: Option<&str> = Some("container.chestDouble");
const NONE_FOUND: &str = "I haven't seen";
/// A chest's states from 1.13: facing north, and the western and the eastern half of a double one.
const WEST_HALF: usize = 3;
const EAST_HALF: usize = 5;

fn at(x: i32, z: i32) -> BlockPos {
    BlockPos { x, y: 64, z }
}

/// Air from 64 to 80, over stone.
#[derive(Debug)]
struct Plain;

impl Unpack for Plain {
    fn unpack(&self) -> Option<Column> {
        let sections = [StateId(1), StateId::AIR].map(Section::uniform).into();
        Some(Column { min_y: 48, sections })
    }

    fn size(&self) -> usize {
        0
    }
}

impl Game {
    /// On a plain that runs 64 blocks east, with nothing in the bag.
    pub(super) fn on_a_plain(yaml: &str) -> Self {
        let mut game = Self::new(yaml);
        game.load_plain();
        game
    }

    fn load_plain(&mut self) {
        for x in 0..4 {
            let chunk = PackedChunk(Arc::new(Plain));
            self.event(Event::Terrain(TerrainEvent::Loaded(ChunkPos { x, z: 0 }, chunk)));
        }
        self.carry(&[]);
    }

    pub(super) fn inventory(&mut self, event: InventoryEvent) {
        self.event(Event::Inventory(event));
    }

    /// Says it once the rate limit has passed, and drops the namespaces from the answer.
    pub(super) fn ask(&mut self, text: &str) -> String {
        self.wait(1.0);
        let answer = self.say(text);
        ["item.minecraft.", "block.minecraft."].iter().fold(answer, |text, it| text.replace(it, ""))
    }

    pub(super) fn set_block(&mut self, at: BlockPos, name: &str, variant: usize) {
        let state = GameData::of(PROTOCOL).blocks().states_of(name).nth(variant).unwrap().0;
        self.event(Event::Terrain(TerrainEvent::Changed(vec![(at, state)])));
    }

    fn show(&mut self, window: i32, title: Option<&str>, len: usize, stacks: &[Stack]) {
        let (kind, title) = (WindowKind::Container(len), title.map(Into::into));
        self.inventory(InventoryEvent::Opened { window, kind, title });
        self.inventory(contents(window, len, stacks));
    }

    fn close(&mut self, window: i32) {
        self.inventory(InventoryEvent::Closed { window: Some(window), is_followed_up: false });
    }

    fn look_into(&mut self, at: BlockPos, title: Option<&str>, len: usize, piles: &[(&str, u32)]) {
        self.event(Event::UsedBlock(at));
        self.show(1, title, len, &Vec::from_iter(piles.iter().map(|it| stack(it.0, it.1))));
        self.close(1);
    }

    /// Places a chest and looks into it.
    pub(super) fn chest(&mut self, x: i32, piles: &[(&str, u32)]) {
        self.set_block(at(x, 0), "chest", 1);
        self.look_into(at(x, 0), CHEST, 27, piles);
    }

    /// Looks into a chest whose block is unknown, in any release.
    pub(super) fn look_into_a_chest_of(&mut self, piles: &[(&str, u32)]) {
        let items = self.assistant.view().player.items;
        let stacks =
            piles.iter().map(|(name, count)| Stack::new(items.named(name).unwrap().id, *count));
        let bag =
            Vec::from_iter(self.assistant.view().player.inventory.slots().0[9..45].iter().copied());
        let mut slots = Vec::from_iter(stacks.map(Slot::Holds));
        slots.resize(27, Slot::Empty);
        slots.extend(bag);
        self.event(Event::UsedBlock(at(2, 0)));
        self.show(1, CHEST, 27, &[]);
        self.inventory(InventoryEvent::Contents { window: 1, slots, cursor: Slot::Empty });
        self.close(1);
    }

    fn stored(&self) -> usize {
        self.store.tables.get("containers").map_or(0, Vec::len)
    }
}

pub(super) fn stack(name: &str, count: u32) -> Stack {
    Stack::new(GameData::of(PROTOCOL).items().named(name).unwrap().id, count)
}

fn contents(window: i32, len: usize, stacks: &[Stack]) -> InventoryEvent {
    let mut slots = vec![Slot::Empty; len + 36];
    slots.iter_mut().zip(stacks).for_each(|(slot, stack)| *slot = Slot::Holds(*stack));
    InventoryEvent::Contents { window, slots, cursor: Slot::Empty }
}
