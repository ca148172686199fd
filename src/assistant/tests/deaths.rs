//! The last five deaths, what was carried, and what became of it.

use super::*;
use crate::game::inventory::{Details, InventoryEvent, Slot, Stack};
use crate::gamedata::ItemId;
use crate::profile::ItemHazard;
use crate::text::Phrase;

const KIT: &[(&str, u32)] = &[("bread", 8), ("cobblestone", 64), ("iron_pickaxe", 1)];
const KIT_TEXT: &str = "1 × item.minecraft.iron_pickaxe, 64 × block.minecraft.cobblestone, \
    8 × item.minecraft.bread";
/// The first slot that `carry` fills.
const FIRST_SLOT: usize = 9;

fn killed(cause: &str) -> Event {
    let translate = format!("death.{cause}");
    Event::Killed(Some(Phrase::Translated { translate, with: Vec::new() }))
}

fn stand(game: &mut Game, [x, y]: [f64; 2], stacks: &[(&str, u32)]) {
    game.move_to(x);
    game.event(Event::Moved(Position::new(x, y, 0.0)));
    game.vitals(20.0, 20);
    game.carry(stacks);
    game.wait(2.0);
}

/// Respawns at the origin with these stacks, and returns what Panda then says.
fn respawn(game: &mut Game, stacks: &[(&str, u32)]) -> String {
    game.event(Event::Respawned(arrival("overworld", 1)));
    game.move_to(0.0);
    game.carry(stacks);
    game.wait(6.0)
}

/// Dies at this x and y with the packets in vanilla's order, and returns the tip.
fn die(game: &mut Game, at: [f64; 2], cause: &str, stacks: &[(&str, u32)]) -> String {
    stand(game, at, stacks);
    game.event(killed(cause));
    game.carry(&[]);
    game.vitals(0.0, 20);
    respawn(game, &[])
}

fn fall(game: &mut Game, x: f64) -> String {
    die(game, [x, 64.0], "attack.fall", KIT)
}

fn empty_slot(game: &mut Game, index: usize) {
    game.event(Event::Inventory(InventoryEvent::OwnSlot { index, slot: Slot::Empty }));
}

#[test]
fn dying_on_the_way_back_keeps_the_first_death() {
    let mut game = Game::new("");
    assert_has!(fall(&mut game, 500.0), "You died at 500, 64, 0.");
    game.wait(60.0);
    assert_eq!(die(&mut game, [300.0, 64.0], "attack.mob", &[("dirt", 3)]), "");
    game.wait(60.0);
    assert_eq!(game.flashed(), ["Any items you dropped: 300 blocks east, at 300, 64, 0"]);
    assert_eq!(game.store.profile.tips.len(), 1);

    game.relog();
    let list = "[Panda] 1. a minute ago: 300 blocks east, at 300, 64, 0. \
        Cause: death.attack.mob [➜ Guide] [Items]\n\
        2. 2 minutes ago: 500 blocks east, at 500, 64, 0. \
        Cause: death.attack.fall [➜ Guide] [Items]";
    assert_eq!(game.say("death list"), list);
    assert_has!(game.say("death 1"), "You were carrying 3 × block.minecraft.dirt");
    assert_has!(game.say("death 2"), KIT_TEXT);
    game.say("death guide 2");
    assert_has!(game.flashed().last().unwrap(), "500 blocks");
}

#[test]
fn a_button_keeps_its_death_though_the_numbers_move_on() {
    let mut game = Game::new("");
    fall(&mut game, 500.0);
    game.say("death");
    let [guide, items] = buttons(&game.said.last().unwrap().1).try_into().unwrap();
    die(&mut game, [300.0, 64.0], "attack.mob", &[("dirt", 3)]);
    game.wait(10.0);
    assert_has!(game.say(&items), KIT_TEXT);
    game.say(&guide);
    assert_has!(game.flashed().last().unwrap(), "500 blocks");

    (0..4).for_each(|_| _ = fall(&mut game, 100.0));
    for button in [guide, items] {
        assert_has!(game.say(&button), "I no longer remember that death.");
    }
}

#[test]
fn a_full_inventory_is_listed_whole() {
    let mut game = Game::new("");
    let items = GameData::of(PROTOCOL).items();
    let stacks = Vec::from_iter((100..136).map(|id| (items.get(ItemId(id)).unwrap().name, 64)));
    die(&mut game, [30.0, 64.0], "attack.fall", &stacks);
    assert_eq!(game.say_in_full("death 1").matches("64 × ").count(), stacks.len());
}

#[test]
fn a_cursed_item_is_not_said_to_be_lying_there() {
    let die_cursed = |is_hidden, after: &[(&str, u32)]| {
        let mut game = Game::new("");
        stand(&mut game, [30.0, 11.0], &[]);
        let mut details = Details { hides_enchantments: is_hidden, ..Details::default() };
        details.enchantments.add(Some("vanishing_curse".into()), 1);
        let sword = GameData::of(PROTOCOL).items().named("netherite_sword").unwrap().id;
        let slot = Slot::Holds(Stack { details: details.id(), ..Stack::new(sword, 1) });
        let event = Box::new(InventoryEvent::OwnSlot { index: FIRST_SLOT, slot });
        game.event(Event::Inventory(InventoryEvent::WithDetails(event, vec![details])));
        game.event(killed("attack.lava"));
        respawn(&mut game, after);
        game.say("death 1")
    };
    let answer = die_cursed(false, &[]);
    assert_has!(answer, "Curse of Vanishing: 1 × item.minecraft.netherite_sword");
    assert!(!answer.contains("should last"), "{answer}");
    for answer in [die_cursed(true, &[]), die_cursed(false, &[("netherite_sword", 1)])] {
        assert!(answer.contains("You were carrying") && !answer.contains("Curse"), "{answer}");
    }
}

#[test]
fn five_deaths_are_kept_and_other_numbers_are_refused() {
    let mut game = Game::new("");
    for request in ["death list", "death 1", "death guide 1"] {
        assert_eq!(game.say(request), "[Panda] I haven't seen you die.");
    }
    (1..=7).for_each(|count| _ = fall(&mut game, f64::from(count) * 100.0));
    let kept = game.store.profile.deaths.iter().map(|death| death.at.unwrap().x);
    assert_eq!(Vec::from_iter(kept), [700, 600, 500, 400, 300]);
    for request in ["death 0", "death 6", "death guide 4294967295"] {
        assert_has!(game.say(request), "a number from 1 to 5");
    }
}

#[test]
fn plain_words_reach_the_last_death_and_the_list() {
    let mut game = Game::new("");
    fall(&mut game, 100.0);
    fall(&mut game, 200.0);
    assert_has!(game.say("death location"), "You last died");
    for words in ["list my deaths", "where else did I die?", "death history", "最近几次死在哪"]
    {
        assert_has!(game.say(words), "\n2. ");
    }
}

#[test]
fn a_model_can_ask_for_an_earlier_death() {
    let mut game = Game::new(&format!("{MODEL}panda: {{agent: {{proactive: false}}}}"));
    fall(&mut game, 500.0);
    die(&mut game, [30.0, -130.0], "attack.outOfWorld", &[("dirt", 3)]);
    let last = game.ask_tool("last_death", json!({}));
    assert_eq!(last["dropped_items"], "destroyed by the void");
    assert_eq!(last.get("dropped_items_minutes_left"), None);
    assert_eq!(last["deaths_remembered"], 2);
    let first = game.ask_tool("last_death", json!({ "number": 2 }));
    assert_eq!(first["carried"], json!({ "bread": 8, "cobblestone": 64, "iron_pickaxe": 1 }));
    assert_eq!(
        (&first["where"]["x"], &first["dropped_items_minutes_left"]),
        (&json!(500), &json!(5))
    );
    assert_has!(game.ask_tool("last_death", json!({ "number": 3 }))["error"], "2 deaths");
}

#[test]
fn what_was_carried_is_known_though_the_server_clears_it_first() {
    let clearings: [fn(&mut Game); 2] = [
        |game| game.carry(&[]),
        |game| {
            for index in FIRST_SLOT..FIRST_SLOT + KIT.len() {
                empty_slot(game, index);
                game.wait(0.05);
            }
        },
    ];
    for clear in clearings {
        let mut game = Game::new("");
        stand(&mut game, [10.0, 64.0], KIT);
        clear(&mut game);
        game.vitals(0.0, 20);
        respawn(&mut game, &[]);
        assert_has!(game.say("death 1"), KIT_TEXT);
    }
}

#[test]
fn what_was_used_up_or_put_away_before_was_not_carried() {
    let mut game = Game::new("");
    stand(&mut game, [10.0, 64.0], KIT);
    empty_slot(&mut game, FIRST_SLOT);
    game.vitals(0.0, 20);
    respawn(&mut game, &[]);
    assert!(game.say("death 1").ends_with("64 × block.minecraft.cobblestone"));

    let mut game = Game::new("");
    stand(&mut game, [10.0, 64.0], KIT);
    stand(&mut game, [10.0, 64.0], &[]);
    game.vitals(0.0, 20);
    assert_eq!(respawn(&mut game, &[]), "[Panda] You died at 10, 64, 0. [➜ Guide]");
    assert_has!(game.say("death 1"), "carrying nothing");
}

#[test]
fn a_bag_that_was_not_seen_is_not_called_empty() {
    let mut game = Game::new("");
    game.die_and_respawn();
    assert_has!(game.say("death 1"), "couldn't see what you were carrying");
}

#[test]
fn a_starter_kit_is_not_a_kept_inventory() {
    let other_kinds = &[("bread", 8), ("wooden_sword", 1)][..];
    let fewer = &[("bread", 4), ("cobblestone", 16), ("iron_pickaxe", 1)][..];
    for (after, is_kept) in [(KIT, true), (other_kinds, false), (fewer, false)] {
        let mut game = Game::new("");
        stand(&mut game, [10.0, 64.0], KIT);
        game.vitals(0.0, 20);
        assert_eq!(respawn(&mut game, after).contains("5 more minutes"), !is_kept);
        assert_eq!(game.say("death 1").contains("You kept all or most"), is_kept);
    }
}

#[test]
fn the_void_destroys_the_items() {
    let mut game = Game::new("");
    let tip = die(&mut game, [30.0, -130.0], "attack.outOfWorld", &[("netherite_sword", 1)]);
    assert_eq!(tip, "[Panda] You died at 30, -130, 0. The void destroyed any items you dropped.");
    let answer = game.say("death");
    assert!(answer.contains("void destroyed") && !answer.contains("more minute"), "{answer}");
    assert!(!answer.contains("Guide"), "{answer}");
    game.wait(60.0);
    assert_eq!(game.assistant.next_deadline(), None);
}

#[test]
fn the_kill_command_of_an_old_release_is_not_the_void() {
    for (y, hazard) in [(64.0, None), (-30.0, None), (-130.0, Some(ItemHazard::Void))] {
        let mut game = Game::in_release(758, "");
        die(&mut game, [30.0, y], "attack.outOfWorld", KIT);
        assert_eq!(game.store.profile.deaths[0].hazard, hazard, "{y}");
    }
}

#[test]
fn the_terrain_tells_of_a_hazard_that_the_message_does_not() {
    for (block, y, hazard) in [
        ("lava", 60.0, Some(ItemHazard::Lava)),
        ("lava", 65.0, None),
        ("stone", -20.0, Some(ItemHazard::Void)),
        ("stone", 64.0, None),
    ] {
        let mut game = Game::new("");
        game.event(floor(0, GameData::of(PROTOCOL).blocks().states_of(block).next().unwrap().0));
        die(&mut game, [5.0, y], "fell.assist", KIT);
        assert_eq!(game.store.profile.deaths[0].hazard, hazard, "{block} {y}");
    }
}

#[test]
fn lava_burns_all_but_netherite() {
    let burnt = "[Panda] You died at 30, 11, 0. Lava burns nearly all dropped items";
    let tip = |protocol, stacks: &[(&str, u32)]| {
        die(&mut Game::in_release(protocol, ""), [30.0, 11.0], "attack.lava.player", stacks)
    };
    assert_eq!(tip(340, KIT), format!("{burnt}. [➜ Guide]"));
    let template = [("netherite_upgrade_smithing_template", 1)];
    for stacks in [KIT, &template] {
        assert_eq!(tip(PROTOCOL, stacks), format!("{burnt} but netherite. [➜ Guide]"));
    }
    assert_has!(
        tip(PROTOCOL, &[("netherite_sword", 1), ("bread", 8)]),
        "Your item.minecraft.netherite_sword should last about 5 more minutes."
    );
}

#[test]
fn a_models_sentence_does_not_hide_that_the_items_are_lost() {
    let mut game = Game::new(MODEL);
    die(&mut game, [30.0, 11.0], "attack.lava", KIT);
    assert_has!(game.end_turn(said("That was hot.")), "That was hot. Lava burns");
}

#[test]
fn the_timer_runs_only_near_the_spot() {
    let absences: [fn(&mut Game); 3] = [
        |game| game.move_to(0.0),
        |game| {
            game.event(Event::Respawned(arrival("the_nether", 1)));
            game.move_to(1000.0);
        },
        |game| {
            game.event(Event::Joined(arrival("overworld", 2)));
            game.move_to(1000.0);
        },
    ];
    for leave in absences {
        let mut game = Game::new("");
        assert_has!(fall(&mut game, 1000.0), "5 more minutes. That's an estimate");
        game.move_to(900.0);
        game.wait(120.0);
        assert_has!(game.say("death"), "about 3 more minutes. Cause");
        leave(&mut game);
        game.wait(3600.0);
        assert_has!(game.say("death"), "about 3 more minutes. That's an estimate");
        assert_eq!(game.assistant.next_deadline(), None);

        game.event(Event::Respawned(arrival("overworld", 1)));
        game.move_to(900.0);
        game.wait(200.0);
        assert_has!(game.say("death"), "may be gone by now. Cause");
        assert_eq!(game.assistant.next_deadline(), None);
    }
}

#[test]
fn the_timer_stops_while_the_player_is_logged_out() {
    let mut game = Game::new("");
    fall(&mut game, 100.0);
    game.wait(120.0);
    game.now = game.now + Duration::from_secs(86_400);
    game.relog();
    assert_has!(game.say("death"), "24 hours ago");
    assert_has!(game.say("death"), "about 3 more minutes. That's an estimate");
    game.wait(120.0);
    assert_has!(game.say("death"), "about 1 more minute.");
}

#[test]
fn each_death_has_its_own_timer() {
    let mut game = Game::new("");
    fall(&mut game, 1000.0);
    fall(&mut game, 100.0);
    game.wait(600.0);
    assert_has!(game.say("death 1"), "may be gone");
    assert_has!(game.say("death 2"), "about 5 more minutes");
}

#[test]
fn a_death_from_before_the_timer_is_promised_no_time() {
    let mut game = Game::new("");
    fall(&mut game, 1000.0);
    game.store.profile.deaths[0].item_age = None;
    game.relog();
    assert_has!(game.say("death"), "may be gone");
}

#[test]
fn the_action_bar_speaks_only_for_a_withheld_tip_with_dropped_items() {
    let capped = "panda: {perception: {routine_per_half_hour: 0}}";
    let flashed = |yaml: &str, request: &str, cause, after: &[(&str, u32)]| {
        let mut game = Game::new(yaml);
        game.say(request);
        stand(&mut game, [30.0, 64.0], KIT);
        game.event(killed(cause));
        respawn(&mut game, after);
        game.wait(600.0);
        game.flashed()
    };
    for (cause, line) in [
        ("attack.fall", "Any items you dropped: 30 blocks east, at 30, 64, 0"),
        ("attack.lava", "Any items you dropped fell in lava: 30 blocks east, at 30, 64, 0"),
        ("attack.outOfWorld", "The void destroyed any items you dropped."),
    ] {
        assert_eq!(flashed(capped, "resume", cause, &[]), [line]);
    }
    for (yaml, request, after) in [
        ("", "resume", &[][..]),
        (capped, "resume", KIT),
        (capped, "quiet", &[]),
        ("panda: {perception: {routine_per_half_hour: 0, death_tip_always: true}}", "resume", &[]),
        ("panda: {perception: {routine_per_half_hour: 0, despawn_seconds: null}}", "resume", &[]),
        ("panda: {perception: {routine_per_half_hour: 0, proactive: false}}", "resume", &[]),
    ] {
        assert_eq!(flashed(yaml, request, "attack.fall", after), [""; 0], "{yaml} {request}");
    }
}

#[test]
fn a_tip_that_the_gap_only_delays_has_no_line_in_the_action_bar() {
    let mut game = Game::new("panda: {perception: {suggestion_seconds: 20}}");
    fall(&mut game, 100.0);
    assert_eq!(fall(&mut game, 200.0), "");
    assert_has!(game.wait(30.0), "You died at 200");
    assert_eq!(game.flashed(), [""; 0]);
}

#[test]
fn a_player_too_busy_for_the_tip_gets_the_line_in_the_action_bar() {
    let mut game = Game::new("");
    stand(&mut game, [30.0, 64.0], KIT);
    game.vitals(0.0, 20);
    game.event(Event::Respawned(arrival("overworld", 1)));
    game.move_to(0.0);
    game.carry(&[]);
    for _ in 0..30 {
        game.event(Event::Attacked);
        assert_eq!(game.wait(1.0), "");
    }
    assert_eq!(game.flashed().len(), 1);
}

#[test]
fn hidden_coordinates_stay_hidden() {
    let mut game = Game::new("");
    game.event(Event::ReducedDebugInfo(true));
    fall(&mut game, -7777.0);
    fall(&mut game, -7777.0);
    let said = ["death list", "death 2", "death guide 2"].map(|request| game.say(request));
    for line in said.into_iter().chain(game.flashed()) {
        assert!(!line.contains("-7777"), "{line}");
    }
    assert_eq!(game.flashed()[0], "Any items you dropped: 7777 blocks west");
}

#[test]
fn forget_me_erases_every_death_and_no_timer_brings_one_back() {
    let mut game = Game::new("");
    fall(&mut game, 50.0);
    fall(&mut game, 100.0);
    game.say("forget me");
    game.store.is_hung = true;
    game.say("confirm");
    game.wait(60.0);
    game.release_store();
    game.wait(60.0);
    assert_eq!(game.store.profile.deaths, []);
    assert_has!(game.say("death list"), "I haven't seen you die.");
}

#[test]
fn deaths_while_the_store_is_down_join_the_stored_ones() {
    let mut game = Game::new("");
    fall(&mut game, 500.0);
    game.store.outcome = WriteOutcome::Failed;
    game.relog();
    fall(&mut game, 300.0);
    let list = game.say("death list");
    assert!(list.contains("at 300") && !list.contains("at 500"), "{list}");
    assert!(list.ends_with(&game.say("death 2")["[Panda] ".len()..]), "{list}");
    game.store.outcome = WriteOutcome::Saved;
    game.wait(60.0);
    assert_has!(game.say("death 1"), "at 300");
    assert_has!(game.say("death 2"), "at 500");
}

#[test]
fn guide_takes_a_deaths_number() {
    let mut game = Game::new("");
    for x in [70.0, 30.0] {
        game.move_to(x);
        game.die_and_respawn();
        game.wait(10.0);
    }
    for (request, distance) in [("guide death 2", "70 blocks"), ("guide death 1", "30 blocks")] {
        game.say(request);
        game.wait(5.0);
        assert_has!(game.flashed().last().unwrap(), distance);
    }
    assert_has!(game.say("guide death 3"), "from 1 to 2");
}
