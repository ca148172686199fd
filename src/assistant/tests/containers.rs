//! Chests, barrels and shulker boxes: what is remembered of them, and what `find` and plans say.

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

#[test]
fn contents_are_as_of_closing_and_outlast_the_connection() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[stack("diamond", 3)]);
    let changes = vec![(0, Slot::Empty), (4, Slot::Holds(stack("iron_ingot", 64)))];
    game.inventory(InventoryEvent::Clicked(WindowClick {
        window: 1,
        index: Some(4),
        changes,
        is_partial: false,
        is_hashed: false,
        cursor: Slot::Empty,
        offhand_swap: None,
    }));
    game.close(1);
    game.relog();
    game.wait(600.0);

    let row = "64 × iron_ingot in the chest (5 blocks east, at 5, 64, 0), seen 10 minutes ago.";
    assert_has!(game.ask("find iron ingots"), row);
    let guide = buttons(&game.said.last().unwrap().1).remove(0);
    game.ask(&guide);
    assert_has!(game.flashed().last().unwrap(), "5 blocks");
    assert_has!(game.ask("find diamond"), "I haven't seen diamond in any container");
}

#[test]
fn a_chest_that_is_open_at_a_logout_or_a_death_is_kept() {
    for end in [|game: &mut Game| game.relog(), Game::die_and_respawn] {
        let mut game = Game::on_a_plain("");
        game.set_block(at(5, 0), "chest", 1);
        game.event(Event::UsedBlock(at(5, 0)));
        game.show(1, CHEST, 27, &[stack("diamond", 3)]);
        end(&mut game);
        assert_has!(game.ask("find diamond"), "3 × diamond in the chest");
    }
}

#[test]
fn a_double_chest_is_one_from_either_half() {
    let mut game = Game::on_a_plain("");
    game.chest(6, &[("diamond", 3)]);
    game.relog();
    game.load_plain();
    game.set_block(at(5, 0), "chest", WEST_HALF);
    game.set_block(at(6, 0), "chest", EAST_HALF);
    // Another stands beside it.
    game.set_block(at(7, 0), "chest", 1);
    for half in [6, 5] {
        game.look_into(at(half, 0), DOUBLE, 54, &[("diamond", 3)]);
        let answer = game.ask("find diamond");
        assert_eq!(answer.matches("3 × diamond").count(), 1, "{answer}");
        assert_has!(answer, "at 5, 64, 0");
    }
    game.wait(10.0);
    assert_eq!(game.stored(), 1);
}

#[test]
fn a_menu_is_no_container() {
    let diamonds = [stack("diamond", 9)];
    type Opening<'a> = &'a dyn Fn(&mut Game);
    let menus: [(&str, Opening); 7] = [
        ("no click", &|game| game.show(1, CHEST, 27, &diamonds)),
        ("a click on stone", &|game| {
            game.look_into(BlockPos { y: 63, ..at(1, 0) }, CHEST, 27, &[("diamond", 9)])
        }),
        ("a crate", &|game| game.look_into(at(5, 0), None, 27, &[("diamond", 9)])),
        ("a crate of another size, whose lid rises", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.show(1, None, 45, &diamonds);
            game.inventory(InventoryEvent::LidOpened(at(5, 0)));
        }),
        ("a command after a locked chest", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.event(Event::CommandTyped { root: "invsee".into(), has_arguments: true });
            game.show(1, CHEST, 27, &diamonds);
        }),
        ("long after a locked chest", &|game| {
            game.event(Event::UsedBlock(at(5, 0)));
            game.wait(6.0);
            game.show(1, CHEST, 27, &diamonds);
        }),
        ("an ender chest as a crate", &|game| {
            game.set_block(at(5, 0), "ender_chest", 1);
            game.event(Event::UsedBlock(at(5, 0)));
            game.show(1, None, 27, &diamonds);
            game.inventory(InventoryEvent::LidOpened(at(5, 0)));
        }),
    ];
    for (name, open) in menus {
        let mut game = Game::on_a_plain("");
        game.set_block(at(5, 0), "chest", 1);
        open(&mut game);
        game.close(1);
        assert!(game.ask("find diamond").contains(NONE_FOUND), "{name}");
    }
}

#[test]
fn a_named_chest_or_barrel_is_known_by_its_lid() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, None, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::LidOpened(at(5, 0)));
    game.close(1);
    game.set_block(at(8, 0), "barrel", 1);
    game.event(Event::UsedBlock(at(8, 0)));
    game.show(2, None, 27, &[stack("diamond", 2)]);
    game.set_block(at(8, 0), "barrel", 0);
    game.close(2);
    let answer = game.ask("find diamond");
    assert_has!(answer, "diamond: 11 in 2 containers.");
    assert_has!(answer, "2 × diamond in the barrel");
}

#[test]
fn a_chest_that_opens_twice_for_a_held_button_is_followed_to_the_end() {
    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::Closed { window: None, is_followed_up: false });
    game.show(2, CHEST, 27, &[stack("diamond", 9)]);
    game.inventory(InventoryEvent::WindowSlot { window: 2, index: 0, slot: Slot::Empty });
    game.close(2);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn a_window_that_closes_before_its_slots_come_changes_nothing() {
    let mut game = Game::on_a_plain("");
    game.chest(5, &[("diamond", 3)]);
    game.event(Event::UsedBlock(at(5, 0)));
    let (kind, title) = (WindowKind::Container(27), CHEST.map(Into::into));
    game.inventory(InventoryEvent::Opened { window: 2, kind, title });
    game.close(2);
    assert_has!(game.ask("find diamond"), "3 × diamond");
}

#[test]
fn boxes_books_and_potions_are_looked_into() {
    let (mut boxed, mut book) = (Details::default(), Details::default());
    boxed.contents.add(stack("diamond", 1).item, 128);
    book.stored_enchantments.add(Some("fortune".into()), 3);
    let potion = Details { potion: Some("strong_healing"), ..Details::default() };
    let details = vec![boxed, book, potion];
    let names = ["red_shulker_box", "enchanted_book", "splash_potion"];
    let stacks =
        names.iter().zip(&details).map(|(name, it)| Stack { details: it.id(), ..stack(name, 1) });
    let filled = contents(1, 27, &Vec::from_iter(stacks));

    let mut game = Game::on_a_plain("");
    game.set_block(at(5, 0), "chest", 1);
    game.event(Event::UsedBlock(at(5, 0)));
    game.show(1, CHEST, 27, &[]);
    game.inventory(InventoryEvent::WithDetails(filled.into(), details));
    game.inventory(InventoryEvent::WindowSlot { window: 1, index: 9, slot: Slot::Unknown });
    game.close(1);

    let answer = game.ask("find diamond");
    assert_has!(answer, "128 × diamond (packed in a box or bundle) in the chest");
    assert_has!(answer, "I couldn't read all of it.");
    assert_has!(
        game.ask("find fortune"),
        "1 × enchanted_book (enchantment.minecraft.fortune enchantment.level.3)"
    );
    assert_has!(game.ask("find healing potion"), "splash_potion.effect.healing");
    assert_has!(game.ask("find shulker box"), "1 × red_shulker_box");
    assert_has!(game.ask("find swiftness potion"), NONE_FOUND);
    let recipe = buttons(&game.said.last().unwrap().1).remove(0);
    assert_has!(game.ask(&recipe), "sugar");
}

#[test]
fn there_is_one_ender_chest_and_it_outlasts_its_block() {
    let mut game = Game::on_a_plain("");
    for (x, count) in [(3, 1), (4, 2)] {
        game.set_block(at(x, 0), "ender_chest", 1);
        game.look_into(at(x, 0), Some("container.enderchest"), 27, &[("diamond", count)]);
    }
    let answer = game.ask("find diamond");
    assert_has!(answer, "] 2 × diamond in your ender_chest (last opened 4 blocks east");
    assert_eq!(answer.lines().count(), 1);
    game.set_block(at(3, 0), "air", 0);
    game.set_block(at(4, 0), "air", 0);
    assert_has!(game.ask("find diamond"), "2 × diamond in your ender_chest, seen");
    assert!(buttons(&game.said.last().unwrap().1).is_empty());
}

#[test]
fn a_container_is_forgotten_only_once_the_player_can_see_that_it_is_gone() {
    let mut game = Game::on_a_plain("");
    game.chest(40, &[("diamond", 3)]);
    game.relog();
    game.load_plain();
    assert_has!(game.ask("find diamond"), "3 × diamond");

    for (y, z) in (64..67).flat_map(|y| (0..3).map(move |z| (y, z))) {
        game.set_block(BlockPos { x: 35, y, z }, "stone", 0);
    }
    game.move_to(30.5);
    assert_has!(game.ask("find diamond"), "3 × diamond");

    game.wait(1.0);
    game.move_to(37.5);
    game.move_to(0.0);
    game.wait(10.0);
    assert_eq!(game.stored(), 0);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn a_chest_that_a_plugin_hides_from_afar_is_not_forgotten() {
    let mut game = Game::on_a_plain("");
    game.chest(10, &[("diamond", 3)]);
    game.set_block(at(10, 0), "stone", 0);
    assert_has!(game.ask("find diamond"), "3 × diamond");
    game.move_to(7.5);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn with_modded_blocks_the_title_and_the_lids_say_what_was_opened() {
    let mut game = Game::on_a_plain("");
    game.event(Event::Untrusted(Ids::Blocks));
    for half in [3, 4] {
        game.event(Event::UsedBlock(at(half, 0)));
        game.show(1, DOUBLE, 54, &[stack("diamond", 3)]);
        [3, 4].into_iter().for_each(|x| game.inventory(InventoryEvent::LidOpened(at(x, 0))));
        game.close(1);
    }
    game.look_into(at(1, 0), None, 27, &[("diamond", 9)]);
    assert_eq!(game.ask("find diamond").matches("× diamond").count(), 1);
    game.set_block(at(4, 0), "air", 0);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
}

#[test]
fn the_nearest_are_named_and_so_is_the_fullest() {
    let mut game = Game::on_a_plain("");
    for x in (4..20).step_by(2) {
        game.chest(x, &[("oak_planks", if x == 16 { 64 } else { 1 }), ("birch_planks", 1)]);
    }
    game.carry(&[("birch_planks", 5)]);
    let answer = game.ask("find planks");
    let rows = Vec::from_iter(answer.lines());
    assert_has!(rows[0], "79 in 8 containers");
    for (row, x) in rows[1..].iter().zip([4, 6, 8, 16]) {
        assert_has!(row, &format!("at {x}, 64, 0"));
    }
    assert_has!(rows[5], "You carry 5 × birch_planks.");
}

#[test]
fn a_plan_names_the_chest_and_still_calls_the_iron_missing() {
    let mut game = Game::on_a_plain("");
    game.chest(4, &[("iron_ingot", 1)]);
    game.chest(9, &[("iron_ingot", 28), ("dirt", 5)]);
    game.carry(&[("stick", 2)]);
    let more = "28 × iron_ingot more are in the chest (9 blocks east, at 9, 64, 0)";
    for request in ["recipe iron_pickaxe", "goal iron_pickaxe", "goal"] {
        let answer = game.ask(request);
        for part in ["3 × iron_ingot", more, "That is enough."] {
            assert_has!(answer, part);
        }
        assert!(!answer.contains("dirt") && !answer.contains("at 4, 64"), "{answer}");
    }
    assert_eq!(game.wait(60.0), "", "the materials are not ready");
    let answer = game.ask("recipe anvil");
    assert!(answer.contains(more) && !answer.contains("enough"), "{answer}");

    game.carry(&[("stick", 2), ("iron_ingot", 3)]);
    assert!(!game.ask("recipe iron_pickaxe").contains("chest"));
}

#[test]
fn a_goal_names_the_chest_that_holds_the_item_itself() {
    let mut game = Game::on_a_plain("");
    game.chest(9, &[("ender_pearl", 12)]);
    let answer = game.ask("goal ender_pearl 16");
    assert_has!(answer, "12 × ender_pearl more are in the chest");
    assert!(!answer.contains("enough"), "{answer}");
    assert_has!(game.ask("goal ender_pearl 12"), "That is enough.");
    game.wait(5.0);
    assert!(game.store.profile.goal.is_some());
}

#[test]
fn another_worlds_chest_is_listed_but_supplies_no_plan() {
    let mut game = Game::on_a_plain("");
    game.chest(9, &[("iron_ingot", 28)]);
    for (dimension, seed, is_supplied) in [("the_nether", 1, true), ("overworld", 2, false)] {
        game.event(Event::Respawned(arrival(dimension, seed)));
        game.move_to(9.0);
        game.load_plain();
        assert_has!(game.ask("find iron_ingot"), "in another world");
        assert_eq!(game.ask("recipe bucket").contains("28 × iron_ingot"), is_supplied);
    }
}

#[test]
fn hidden_coordinates_stay_hidden() {
    let mut game = Game::on_a_plain(MODEL);
    game.chest(37, &[("iron_ingot", 28)]);
    game.move_to(20.0);
    game.event(Event::ReducedDebugInfo(true));
    let data = game.ask_tool("find_stored", json!({ "item": "iron_ingot" }));
    assert_eq!(data["containers"][0]["distance_blocks"], 17);
    for answer in [game.ask("find iron_ingot"), game.ask("recipe bucket"), data.to_string()] {
        assert!(answer.contains("17") && !answer.contains("37"), "{answer}");
    }
}

#[test]
fn joining_reads_no_container_and_visits_share_a_write() {
    let store = MemoryStore { is_hung: true, ..MemoryStore::new() };
    let mut game = Game::with_store("", store);
    assert!(matches!(game.store.queue.make_contiguous(), [Effect::Load]));
    game.release_store();
    game.load_plain();
    (2..12).step_by(2).for_each(|x| game.chest(x, &[("dirt", 1)]));
    game.store.is_hung = true;
    game.wait(60.0);
    assert!(matches!(game.store.queue.make_contiguous(), [Effect::Flush(..)]));
    game.release_store();
    assert_eq!(game.stored(), 5);
}

#[test]
fn with_the_store_down_find_cannot_look_and_nothing_is_lost() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.chest(5, &[("diamond", 2)]);
    game.relog();
    game.load_plain();
    game.store.outcome = WriteOutcome::Failed;
    game.chest(3, &[]);
    game.chest(7, &[("diamond", 4)]);
    game.set_block(at(5, 0), "chest", 1);
    assert_has!(game.ask("find diamond"), "I can't look right now");
    assert_has!(game.ask("recipe bucket"), "3 × iron_ingot");

    game.wait(10.0);
    game.store.outcome = WriteOutcome::Saved;
    game.wait(60.0);
    assert_has!(game.ask("find diamond"), "diamond: 6 in 2 containers.");
    assert_eq!(game.stored(), 2);
}

#[test]
fn a_change_during_the_first_read_wins_over_it() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.relog();
    game.load_plain();
    game.store.is_hung = true;
    game.chest(3, &[("diamond", 7)]);
    game.wait(20.0);
    game.release_store();
    assert_has!(game.ask("find diamond"), "7 × diamond");
}

#[test]
fn past_the_limit_the_container_seen_longest_ago_goes() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.chest(5, &[("dirt", 1)]);
    game.relog();
    let rows = game.store.tables.get_mut("containers").unwrap();
    let dirt = rows.iter().find(|row| row["x"] == 5).unwrap().clone();
    rows.extend((1..3999).map(|id| {
        let mut row = dirt.clone();
        (row["id"], row["x"], row["seen_at"]) =
            (id.into(), (100 + id).into(), (sim::START.0 + 1).into());
        row
    }));
    game.load_plain();
    game.wait(1.0);
    game.chest(5, &[("dirt", 1)]);
    game.set_block(at(3, 0), "chest", 1);
    assert_has!(game.ask("find diamond"), "1 × diamond");
    game.chest(7, &[("dirt", 1)]);
    assert_has!(game.ask("find diamond"), NONE_FOUND);
    game.wait(10.0);
    assert_eq!(game.stored(), 4000);
}

#[test]
fn forget_me_erases_what_was_stored_and_what_was_waiting() {
    let mut game = Game::on_a_plain("");
    game.chest(3, &[("diamond", 1)]);
    game.wait(10.0);
    game.chest(5, &[("diamond", 2)]);
    game.say("forget me");
    game.say(&game.button());
    assert_has!(game.ask("find diamond"), NONE_FOUND);
    game.wait(60.0);
    game.relog();
    assert_eq!(game.stored(), 0);
}

#[test]
fn the_owner_can_turn_it_off() {
    for (yaml, answer) in [
        ("panda: {features: {chests: false}}", "among your villagers' offers"),
        ("panda: {features: {chests: false, trades: false}}", "has turned off"),
        ("permissions: {pandagpt.use: [Other]}", "permission"),
    ] {
        let mut game = Game::on_a_plain(yaml);
        game.chest(3, &[("diamond", 1)]);
        assert_has!(game.ask("find diamond"), answer);
        game.relog();
        assert_eq!(game.stored(), 0);
    }
}

#[test]
fn plain_words_reach_it_and_other_uses_of_find_do_not() {
    let mut game = Game::on_a_plain("");
    game.chest(9, &[("raw_iron", 28)]);
    for words in ["find iron", "where did i put my iron", "which chest has iron?", "我的铁放哪了"]
    {
        let answer = game.ask(words);
        assert!(answer.contains("] 28 × raw_iron in the chest"), "{words}: {answer}");
    }
    game.ask("home set");
    for words in ["find home", "find me a village", "where can i find iron"] {
        let answer = game.ask(words);
        assert!(!answer.contains("seen"), "{words}: {answer}");
    }
}

#[test]
fn a_look_that_cannot_be_read_loses_nothing_and_is_admitted() {
    let mut game = Game::on_a_plain("");
    game.chest(5, &[("dirt", 1), ("diamond", 3)]);
    for (known, answer) in [(0, "3 × diamond"), (1, "it may be in one that I missed")] {
        game.event(Event::UsedBlock(at(5, 0)));
        game.show(1, CHEST, 27, &[stack("dirt", 1)]);
        for index in known..27 {
            game.inventory(InventoryEvent::WindowSlot { window: 1, index, slot: Slot::Unknown });
        }
        game.close(1);
        assert_has!(game.ask("find diamond"), answer);
    }
}

#[test]
fn another_server_of_a_network_neither_uses_nor_erases_what_is_stored() {
    for yaml in ["", "panda: {worlds_by_seed: false}"] {
        let mut game = Game::on_a_plain(yaml);
        let ender_chest = |game: &mut Game, piles: &[(&str, u32)]| {
            game.set_block(at(3, 0), "ender_chest", 1);
            game.look_into(at(3, 0), Some("container.enderchest"), 27, piles);
        };
        ender_chest(&mut game, &[("iron_ingot", 64)]);
        game.chest(7, &[("diamond", 3)]);
        game.event(Event::Joined(arrival("overworld", 2)));
        game.move_to(5.0);
        game.load_plain();
        assert_has!(game.ask("find diamond"), "3 × diamond");
        if yaml.is_empty() {
            assert!(!game.ask("recipe bucket").contains("ender_chest"));
            ender_chest(&mut game, &[]);
            game.event(Event::Joined(arrival("overworld", 1)));
            assert_has!(game.ask("find iron_ingot"), "64 × iron_ingot");
        }
    }
}

#[test]
fn find_still_leads_to_a_place() {
    let mut game = Game::on_a_plain("panda: {features: {chests: false, trades: false}}");
    game.ask("home set");
    game.move_to(30.0);
    assert_has!(game.ask("find my base"), "Home");

    let mut game = Game::on_a_plain("");
    game.ask("place save beacon");
    game.ask("find beacon");
    assert_eq!(buttons(&game.said.last().unwrap().1)[0], "guide to beacon");
}
