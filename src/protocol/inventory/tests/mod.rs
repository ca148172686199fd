//! Packets in, a bag out.

mod damage;
mod details;
mod presses;
mod prismarine;
mod scenarios;
mod traits;

use crate::game::Event;
use crate::game::inventory::{Bag, DetailsId, Inventory, Rules, Slot, Stack};
use crate::gamedata::{GameData, ItemId};
use crate::protocol::release::since;
use crate::protocol::wire_rig::Wire;
use crate::wire::put_len;

/// An item's id and count, both small enough for one byte.
type Pile = (u8, u8);

const NOTHING: Pile = (0, 0);

struct Client {
    protocol: i32,
    wire: Wire,
    inventory: Inventory,
}

impl Client {
    fn new(protocol: i32) -> Self {
        let inventory = Inventory::new();
        Self { protocol, wire: Wire::new(protocol), inventory }
    }

    /// After a full refresh in which the other slots are empty.
    fn holding(protocol: i32, piles: &[(u8, Pile)]) -> Self {
        let mut client = Self::new(protocol);
        client.contents(0, 46, piles);
        client
    }

    fn receive(&mut self, name: &str, body: &[u8]) {
        let events = self.wire.receive(name, body);
        self.apply(events);
    }

    fn send(&mut self, name: &str, body: &[u8]) {
        let events = self.wire.send(name, body);
        self.apply(events);
    }

    fn apply(&mut self, events: Vec<Event>) {
        for event in events {
            if let Event::Inventory(event) = event {
                let items = GameData::of(self.protocol).items();
                self.inventory.apply(&event, Rules { items, is_creative: false });
            }
        }
    }

    fn stack(&self, (item, count): Pile) -> Vec<u8> {
        match count {
            0 => self.head(ItemId(0), 0),
            _ if self.protocol < since::V1_20_5 => {
                [self.head(ItemId(item.into()), count), vec![0]].concat()
            }
            _ => vec![count, item, 0, 0],
        }
    }

    /// A stack from before 1.20.5, up to its NBT.
    fn head(&self, item: ItemId, count: u8) -> Vec<u8> {
        let items = GameData::of(self.protocol).items();
        let mut old = (0..500).flat_map(|number| (0..4).map(move |damage| (number, damage)));
        match (self.protocol, count) {
            (..since::V1_13_2, 0) => vec![0xff, 0xff],
            (_, 0) => vec![0],
            (..since::V1_13, _) => {
                let found = old.find(|(number, damage)| items.numbered(*number, *damage).0 == item);
                let (number, damage) = found.unwrap_or((item.0 as u16, 0));
                [&number.to_be_bytes()[..], &[count], &damage.to_be_bytes()].concat()
            }
            (..since::V1_13_2, _) => [&(item.0 as u16).to_be_bytes()[..], &[count]].concat(),
            _ => {
                let mut head = vec![1];
                put_len(&mut head, item.0 as usize);
                [head, vec![count]].concat()
            }
        }
    }

    /// From 1.21.5, with one component's hash and one removed component.
    fn clicked_stack(&self, pile: Pile) -> Vec<u8> {
        match pile {
            (item, count @ 1..) if self.protocol >= since::V1_21_5 => {
                vec![1, item, count, 1, 3, 0xde, 0xad, 0xbe, 0xef, 1, 5]
            }
            _ => self.stack(pile),
        }
    }

    fn contents_body(&self, window: u8, len: u8, piles: &[(u8, Pile)]) -> Vec<u8> {
        let pile = |index| piles.iter().find(|(at, _)| *at == index).map_or(NOTHING, |p| p.1);
        let stacks = (0..len).flat_map(|index| self.stack(pile(index)));
        let has_state = self.protocol >= since::V1_17_1;
        let head = [window, has_state.into(), len];
        head.into_iter().chain(stacks).chain(has_state.then_some(0)).collect()
    }

    fn contents(&mut self, window: u8, len: u8, piles: &[(u8, Pile)]) {
        self.receive("window_items", &self.contents_body(window, len, piles));
    }

    fn set_slot(&mut self, window: i8, index: u8, pile: Pile) {
        self.receive("set_slot", &[vec![window as u8, 1, 0, index], self.stack(pile)].concat());
    }

    /// The title is left out, which makes it one with no key.
    fn open(&mut self, window: u8, kind: u8) {
        self.receive("open_window", &[window, kind]);
    }

    /// `how` is the slot under the pointer, the button and the mode.
    fn click_body(
        &self,
        window: u8,
        how: [u8; 3],
        changes: &[(u8, Pile)],
        cursor: Pile,
    ) -> Vec<u8> {
        let mut body = [&[window, 1, 0][..], &how, &[changes.len() as u8]].concat();
        for (index, pile) in changes {
            body.extend([vec![0, *index], self.clicked_stack(*pile)].concat());
        }
        [body, self.clicked_stack(cursor)].concat()
    }

    fn click(&mut self, window: u8, changes: &[(u8, Pile)], cursor: Pile) {
        self.send("window_click", &self.click_body(window, [0; 3], changes, cursor));
    }

    fn act(&mut self, action: u8) {
        let action = action + u8::from(action > 0 && self.protocol >= since::V26_3);
        self.send("block_dig", &[&[action][..], &[0; 10]].concat());
    }

    fn slot(&self, index: usize) -> Slot {
        let slot = self.inventory.slots().0[index];
        slot.stack().map_or(slot, |stack| Slot::Holds(Stack { details: DetailsId::PLAIN, ..stack }))
    }

    fn whole_bag(&self) -> Bag {
        self.inventory.bag(GameData::of(self.protocol).items())
    }

    /// The bag's counts, and whether it is complete.
    fn bag(&self) -> (Vec<(u32, u32)>, bool) {
        let bag = self.whole_bag();
        (bag.counts.into_iter().map(|(item, count)| (item.0, count)).collect(), bag.is_complete)
    }
}

fn stack(item: u32, count: u32) -> Stack {
    Stack::new(ItemId(item), count)
}

fn holds(item: u32, count: u32) -> Slot {
    Slot::Holds(stack(item, count))
}
