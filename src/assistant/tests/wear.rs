//! The notice for gear that is about to break.

use super::*;
use crate::game::inventory::{Details, InventoryEvent, Slot, Stack};
use crate::game::terrain::Hazard;

const HEAD: usize = 5;
const CHEST: usize = 6;
const STORAGE: usize = 9;
const HAND: usize = 36;
const OFFHAND: usize = 45;
const PICKAXE: &str = "diamond_pickaxe";

fn empty_handed(yaml: &str) -> Game {
    let mut game = Game::new(yaml);
    game.carry(&[]);
    // No notice comes just after joining.
    game.wait(10.0);
    game
}

/// Puts an item with this many uses left in a slot.
fn put_with(game: &mut Game, index: usize, name: &str, left: u32, details: Details) {
    let data = GameData::of(PROTOCOL);
    let item = data.items().named(name).unwrap();
    let details = Details { damage: data.registries().durability(item).unwrap() - left, ..details };
    let slot = Slot::Holds(Stack { details: details.id(), ..Stack::new(item.id, 1) });
    let event = Box::new(InventoryEvent::OwnSlot { index, slot });
    game.event(Event::Inventory(InventoryEvent::WithDetails(event, vec![details])));
}

fn put(game: &mut Game, index: usize, name: &str, left: u32) {
    put_with(game, index, name, left, Details::default());
}

fn clear(game: &mut Game, index: usize) {
    game.event(Event::Inventory(InventoryEvent::OwnSlot { index, slot: Slot::Empty }));
}

fn notices(game: &mut Game) -> usize {
    game.wait(10.0);
    game.flashed().len()
}

#[test]
fn a_pickaxe_gets_one_notice_as_it_wears_out() {
    let mut game = empty_handed("");
    for left in (1..=100).rev() {
        put(&mut game, HAND, PICKAXE, left);
        game.wait(1.0);
    }
    assert_eq!(game.flashed(), ["⚠ item.minecraft.diamond_pickaxe about to break: 78 uses left!"]);
    assert!(game.said.is_empty() && game.store.profile.tips.is_empty());
    assert_eq!(game.assistant.next_deadline(), None);
}

#[test]
fn only_valuables_in_use_get_a_notice() {
    let (plain, mut enchanted) = (Details::default(), Details::default());
    enchanted.enchantments.add(Some("unbreaking".into()), 1);
    let unbreakable = Details { is_unbreakable: true, ..Details::default() };
    for (index, name, left, details, expected) in [
        (HAND, "iron_pickaxe", 3, &plain, 0),
        (HAND, "iron_pickaxe", 3, &enchanted, 1),
        (HAND, "golden_pickaxe", 9, &enchanted, 0),
        (HAND, "golden_pickaxe", 8, &enchanted, 1),
        (HAND, "netherite_sword", 3, &plain, 1),
        (HAND, PICKAXE, 3, &unbreakable, 0),
        (STORAGE, PICKAXE, 3, &plain, 0),
        (OFFHAND, "shield", 3, &enchanted, 1),
        (HEAD, "diamond_helmet", 3, &plain, 1),
        (CHEST, "elytra", 22, &plain, 0),
        (CHEST, "elytra", 21, &plain, 1),
    ] {
        let mut game = empty_handed("");
        put_with(&mut game, index, name, left, details.clone());
        assert_eq!(notices(&mut game), expected, "{name} with {left} in {index}");
    }
}

#[test]
fn moving_it_about_or_a_little_mending_is_no_news_but_a_repair_is() {
    let mut game = empty_handed("");
    put(&mut game, HAND, PICKAXE, 70);
    clear(&mut game, HAND);
    put(&mut game, OFFHAND, PICKAXE, 70);
    game.event(Event::Respawned(arrival("the_nether", 1)));
    game.carry(&[]);
    for left in [70, 90, 70] {
        put(&mut game, HAND, PICKAXE, left);
    }
    assert_eq!(notices(&mut game), 1);
    for left in [1000, 70] {
        put(&mut game, HAND, PICKAXE, left);
    }
    assert_eq!(notices(&mut game), 2);
}

#[test]
fn a_second_pickaxe_of_the_same_kind_gets_its_own_notice() {
    let mut game = empty_handed("");
    put(&mut game, HAND + 1, PICKAXE, 20);
    put(&mut game, HAND, PICKAXE, 5);
    for (place, expected) in [(0, 1), (1, 2), (0, 2), (1, 2)] {
        game.event(Event::Inventory(InventoryEvent::Selected(Some(place))));
        assert_eq!(notices(&mut game), expected);
    }
}

#[test]
fn notices_follow_a_warning_and_each_other() {
    let mut game = empty_handed("");
    game.event(Event::Hazard(Hazard::Lava));
    put(&mut game, HEAD, "diamond_helmet", 9);
    put(&mut game, CHEST, "diamond_chestplate", 2);
    for latest in ["Lava", "chestplate", "helmet"] {
        assert_has!(game.flashed().last().unwrap(), latest);
        game.wait(3.0);
    }
    assert_eq!(notices(&mut game), 3);
}

#[test]
fn a_server_that_always_uses_the_action_bar_does_not_keep_the_notice_off_it() {
    let mut game = empty_handed("");
    game.event(Event::ActionBarUsed);
    put(&mut game, HAND, PICKAXE, 5);
    for _ in 0..3 {
        game.event(Event::ActionBarUsed);
        game.wait(1.0);
    }
    assert_eq!(game.flashed().len(), 1);
}

#[test]
fn some_players_get_no_notice() {
    for (yaml, event) in [
        ("", Event::GameMode(Some(GameMode::Creative))),
        ("", Event::Addressed("quiet".into())),
        ("panda: {features: {warnings: false}}", Event::TeleportAccepted),
        ("panda: {perception: {proactive: false}}", Event::TeleportAccepted),
        ("panda: {perception: {enabled: false}}", Event::TeleportAccepted),
    ] {
        let mut game = empty_handed(yaml);
        game.event(event.clone());
        put(&mut game, HAND, PICKAXE, 5);
        assert_eq!(notices(&mut game), 0, "{yaml} {event:?}");
    }
}
