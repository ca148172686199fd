//! Clicks before 1.17. The outcomes are those of the game's `Container.slotClick`.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const RELEASES: [i32; 4] = [47, 340, 404, 754];
const OUTSIDE: i16 = -999;
const PICK: u8 = 0;
const SHIFT: u8 = 1;
const SWAP: u8 = 2;
const COPY: u8 = 3;
const THROW: u8 = 4;
const DRAG: u8 = 5;
const GATHER: u8 = 6;

/// An item's name and count. A name that ends in `*` has NBT, and `mod` is in no table.
type Named = (&'static str, u8);

const NONE: Named = ("air", 0);

struct Old {
    client: Client,
    window: u8,
    clicks: i16,
}

impl Old {
    fn holding(protocol: i32, piles: &[(usize, Named)]) -> Self {
        let mut old = Self { client: Client::new(protocol), window: 0, clicks: 0 };
        old.contents(if protocol < since::V1_9 { 45 } else { 46 }, piles);
        old
    }

    fn encode(&self, (name, count): Named) -> Vec<u8> {
        let protocol = self.client.protocol;
        let item = GameData::of(protocol).items().named(name.trim_end_matches('*'));
        let id = item.map_or(ItemId(5000), |item| item.id);
        let nbt: &[u8] = if name.ends_with('*') { &[10, 0, 0, 1, 0, 1, b'x', 1, 0] } else { &[0] };
        [self.client.head(id, count), nbt[..nbt.len() * usize::from(count > 0)].to_vec()].concat()
    }

    fn contents(&mut self, len: usize, piles: &[(usize, Named)]) {
        let pile = |index| piles.iter().find(|(at, _)| *at == index).map_or(NONE, |pile| pile.1);
        let slots = (0..len).flat_map(|index| self.encode(pile(index)));
        let body: Vec<u8> = [self.window, 0, len as u8].into_iter().chain(slots).collect();
        self.client.receive("window_items", &body);
    }

    /// By its name before 1.14, its number since, and its own slots.
    fn open(&mut self, (name, number, slots): (&str, u8, u8), piles: &[(usize, Named)]) {
        self.window = 1;
        let body = match self.client.protocol < since::V1_14 {
            true => [&[1, name.len() as u8], name.as_bytes(), &[0, slots]].concat(),
            false => vec![1, number],
        };
        self.client.receive("open_window", &body);
        self.contents(usize::from(slots) + 36, piles);
    }

    fn click(&mut self, mode: u8, button: u8, index: i16, seen: Named) {
        self.clicks += 1;
        let (index, number) = (index.to_be_bytes(), self.clicks.to_be_bytes());
        let body = [&[self.window][..], &index, &[button], &number, &[mode], &self.encode(seen)];
        self.client.send("window_click", &body.concat());
    }

    fn drag(&mut self, start: u8, indices: &[i16]) {
        self.click(DRAG, start, OUTSIDE, NONE);
        indices.iter().for_each(|index| self.click(DRAG, start + 1, *index, NONE));
        self.click(DRAG, start + 2, OUTSIDE, NONE);
    }

    /// The filled slots of window 0 but the result, and then the cursor as 46.
    fn shows(&self) -> String {
        let (own, cursor) = self.client.inventory.slots();
        let items = GameData::of(self.client.protocol).items();
        let filled = own.iter().chain([&cursor]).enumerate().skip(1).filter_map(|(index, slot)| {
            let stack = slot.stack()?;
            let name = items.get(stack.item).map_or("mod", |item| item.name);
            Some(format!("{index}: {} {name}", stack.count))
        });
        let unknown = (!self.client.bag().1).then(|| "?".to_owned());
        Vec::from_iter(filled.chain(unknown)).join(", ")
    }
}

const CHEST: (&str, u8, u8) = ("minecraft:chest", 2, 27);
const TABLE: (&str, u8, u8) = ("minecraft:crafting_table", 11, 10);
const FURNACE: (&str, u8, u8) = ("minecraft:furnace", 13, 3);

#[test]
fn stacks_merge_only_with_their_like() {
    for protocol in RELEASES {
        let piles = [(9, ("egg", 11)), (10, ("egg", 14)), (11, ("egg*", 2))];
        let mut old = Old::holding(protocol, &piles);
        old.click(PICK, 1, 9, ("egg", 11));
        old.click(PICK, 0, 10, ("egg", 14));
        assert_eq!(old.shows(), "9: 5 egg, 10: 16 egg, 11: 2 egg, 46: 4 egg");
        old.click(PICK, 0, 11, ("egg*", 2));
        old.click(PICK, 1, OUTSIDE, NONE);
        old.click(PICK, 0, -1, NONE);
        assert_eq!(old.shows(), "9: 5 egg, 10: 16 egg, 11: 4 egg, 46: 1 egg", "{protocol}");
    }
}

#[test]
fn a_drag_shares_out_and_a_double_click_gathers_part_stacks_first() {
    for protocol in RELEASES {
        let piles = [(9, ("egg", 16)), (10, ("egg", 15)), (11, ("coal", 1)), (20, ("egg", 14))];
        let mut old = Old::holding(protocol, &piles);
        old.click(PICK, 0, 20, ("egg", 14));
        old.drag(0, &[10, 11, 5, 12, 13, 12]);
        let rest = "11: 1 coal, 12: 4 egg, 13: 4 egg";
        assert_eq!(old.shows(), format!("9: 16 egg, 10: 16 egg, {rest}, 46: 5 egg"));
        old.drag(4, &[14, 15]);
        old.click(GATHER, 0, 30, NONE);
        assert_eq!(old.shows(), "9: 13 egg, 10: 16 egg, 11: 1 coal, 46: 16 egg", "{protocol}");
    }
}

#[test]
fn crafting_uses_one_of_each_and_a_shift_click_crafts_all() {
    for protocol in RELEASES {
        let mut old = Old::holding(protocol, &[(1, ("coal", 5)), (3, ("stick", 4))]);
        old.click(PICK, 1, 0, ("torch", 4));
        old.click(PICK, 0, 0, ("torch", 4));
        assert_eq!(old.shows(), "1: 3 coal, 3: 2 stick, 46: 8 torch");
        old.click(PICK, 0, 9, NONE);
        old.click(SHIFT, 0, 0, NONE);
        assert_eq!(old.shows(), "1: 1 coal, 9: 16 torch", "{protocol}");
    }
}

#[test]
fn a_cake_leaves_its_buckets_on_the_table() {
    for protocol in RELEASES {
        let mut old = Old::holding(protocol, &[]);
        old.open(TABLE, &[(1, ("milk_bucket", 1)), (9, ("wheat", 2))]);
        old.click(SHIFT, 0, 0, ("cake", 1));
        old.click(SHIFT, 0, 1, NONE);
        old.click(SHIFT, 0, 9, NONE);
        assert_eq!(old.shows(), "9: 1 bucket, 10: 1 wheat, 44: 1 cake", "{protocol}");
    }
}

#[test]
fn only_armour_is_worn() {
    for protocol in RELEASES {
        let piles = [(9, ("iron_boots", 1)), (10, ("iron_boots", 1)), (11, ("carved_pumpkin", 3))];
        let mut old = Old::holding(protocol, &piles);
        old.click(SHIFT, 0, 9, NONE);
        old.click(SHIFT, 0, 10, NONE);
        old.click(PICK, 0, 11, ("carved_pumpkin", 3));
        old.click(PICK, 0, 6, NONE);
        old.click(PICK, 0, 5, NONE);
        let expected = "5: 1 carved_pumpkin, 8: 1 iron_boots, 36: 1 iron_boots";
        assert_eq!(old.shows(), format!("{expected}, 46: 2 carved_pumpkin"), "{protocol}");
    }
}

#[test]
fn a_full_chest_takes_only_what_fits() {
    for protocol in RELEASES {
        let mut piles = Vec::from_iter((0..26).map(|index| (index, ("coal", 64))));
        piles.extend([(26, ("egg", 10)), (27, ("egg", 16))]);
        let mut old = Old::holding(protocol, &[]);
        old.open(CHEST, &piles);
        old.click(SHIFT, 0, 27, NONE);
        old.click(SHIFT, 0, 3, NONE);
        old.click(SWAP, 0, 4, NONE);
        old.click(THROW, 0, 54, NONE);
        old.click(COPY, 2, 54, NONE);
        assert_eq!(old.shows(), "9: 10 egg, 36: 63 coal, 44: 64 coal", "{protocol}");
    }
}

#[test]
fn what_a_furnace_leaves_unknown_is_known_again_when_it_closes() {
    for protocol in RELEASES {
        let mut old = Old::holding(protocol, &[(9, ("coal", 5)), (10, ("egg", 1))]);
        old.open(FURNACE, &[(3, ("coal", 5)), (4, ("egg", 1))]);
        old.click(SHIFT, 0, 3, NONE);
        assert_eq!(old.shows(), "10: 1 egg, ?");
        old.client.send("close_window", &[1]);
        old.client.receive("set_slot", &[&[0, 0, 9][..], &old.encode(NONE)].concat());
        assert_eq!(old.shows(), "10: 1 egg", "{protocol}");
    }
}

#[test]
fn a_mod_s_items_move_but_how_they_stack_is_unknown() {
    let mut old = Old::holding(340, &[(9, ("mod", 9)), (10, ("mod", 9)), (11, ("egg", 1))]);
    old.click(PICK, 0, 9, ("mod", 9));
    old.click(PICK, 1, 12, NONE);
    assert_eq!(old.shows(), "10: 9 mod, 11: 1 egg, 12: 1 mod, 46: 8 mod");
    old.click(PICK, 0, 10, ("mod", 9));
    assert_eq!(old.shows(), "11: 1 egg, 12: 1 mod, ?");
}

#[test]
fn clicks_count_for_nothing_between_a_refusal_and_its_answer() {
    for (refused, left) in [([0, 0, 1], 8), ([0, 0xff, 0xfe], 7)] {
        let mut old = Old::holding(340, &[(9, ("egg", 9))]);
        old.click(THROW, 0, 9, NONE);
        old.client.receive("transaction", &[&refused[..], &[0]].concat());
        old.contents(46, &[(9, ("egg", 9))]);
        old.click(THROW, 0, 9, NONE);
        old.client.send("transaction", &[&refused[..], &[1]].concat());
        old.click(THROW, 0, 9, NONE);
        assert_eq!(old.shows(), format!("9: {left} egg"));
    }
}

#[test]
fn clicks_that_drop_nothing_neither_make_nor_lose_items() {
    let kinds = [("egg", 9), ("egg*", 16), ("coal", 40), ("iron_helmet", 1), NONE, NONE];
    let mut rng = StdRng::seed_from_u64(4);
    for protocol in &RELEASES[1..] {
        let piles = Vec::from_iter((9..45).map(|index| (index, *kinds.choose(&mut rng).unwrap())));
        let mut old = Old::holding(*protocol, &piles);
        let before = old.client.bag();
        for _ in 0..3_000 {
            let (index, button) = (rng.random_range(1..46), rng.random_range(0..2));
            let items = GameData::of(*protocol).items();
            let seen = old.client.slot(index as usize).stack();
            let seen = seen.map_or(NONE, |it| (items.get(it.item).unwrap().name, it.count as u8));
            match *[PICK, PICK, SHIFT, SWAP, DRAG, GATHER].choose(&mut rng).unwrap() {
                DRAG => old.drag(4 * button, &[index, 20, 30, 3]),
                SWAP => old.click(SWAP, rng.random_range(0..9), index, NONE),
                mode => old.click(mode, button, index, seen),
            }
            assert_eq!(old.client.bag(), before, "{protocol}");
        }
    }
}
