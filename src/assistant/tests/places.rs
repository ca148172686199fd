//! Places at typed coordinates, renamed ones, those from `/sethome`, and the owner's.

use super::*;
use crate::game::HomeName;

const PUBLISHED: &str = "panda: {places: [{name: Market, at: 30 64 40}, \
    {name: Hub, at: 9 70 0, dimension: the_nether}]}";

fn saved(game: &Game) -> Vec<(&str, [i32; 3])> {
    game.store.profile.places.iter().map(|it| (&*it.name, [it.at.x, it.at.y, it.at.z])).collect()
}

#[test]
fn three_numbers_after_a_name_are_its_coordinates() {
    for (words, name, at) in [
        ("place save iron farm 120 70 -41", "iron farm", [120, 70, -41]),
        ("place save farm 2 120, 70, -41", "farm 2", [120, 70, -41]),
        ("place save farm at XYZ: 120.5 / 70.0 / -40.3", "farm", [120, 70, -41]),
        ("place save 矿洞 １２０，７０，－４１", "矿洞", [120, 70, -41]),
        ("add waypoint mesa at 120 70 -41", "mesa", [120, 70, -41]),
        ("place save farm 2", "farm 2", [0, 64, 0]),
        ("place save plot 2 3", "plot 2 3", [0, 64, 0]),
    ] {
        let mut game = Game::new("");
        game.say(words);
        assert_eq!(saved(&game), [(name, at)], "{words}");
    }
}

#[test]
fn coordinates_that_cannot_be_used_save_nothing() {
    for (words, expected) in [
        ("farm 120 -4100 64", "outside the world"),
        ("farm 1,200 64 3,000", "can't read those"),
        ("village [120, ~, -41]", "needs its height"),
        ("120 70 -41", "name needs 1 to 48"),
    ] {
        let mut game = Game::new("");
        assert_has!(game.say(&format!("place save {words}")), expected);
        assert_eq!(saved(&game), []);
    }
}

#[test]
fn a_place_is_renamed_where_it_is() {
    for (words, name) in [
        ("place rename Iron Farm golem pit", "golem pit"),
        ("place rename iron farm to road to ruin", "road to ruin"),
        ("place rename iron farm IRON FARM", "IRON FARM"),
    ] {
        let mut game = Game::new("");
        game.say("place save iron");
        game.say("place save iron farm 1 2 3");
        assert_has!(game.say(words), "\"iron farm\" is now called");
        assert_eq!(saved(&game), [("iron", [0, 64, 0]), (name, [1, 2, 3])]);
    }
}

#[test]
fn renaming_loses_no_place() {
    let mut game = Game::new("");
    game.say("place save mine");
    game.say("place save farm 1 2 3");
    for (words, expected) in [
        ("farm MINE", "already have a place called"),
        ("farm", "place rename OLD to NEW"),
        ("barn shed", "no place called"),
        (&format!("farm {}", "a".repeat(49)), "name needs 1 to 48"),
    ] {
        assert_has!(game.say(&format!("place rename {words}")), expected);
    }
    assert_eq!(saved(&game), [("mine", [0, 64, 0]), ("farm", [1, 2, 3])]);
}

#[test]
fn plain_words_rename_after_asking_and_a_model_has_the_same_tool_for_all() {
    let mut game = Game::new("");
    game.say("place save farm");
    assert_has!(game.say("rename farm to Wheat Field"), "Rename \"farm\" to \"Wheat Field\"?");
    game.say(&game.button());
    assert_eq!(saved(&game), [("Wheat Field", [0, 64, 0])]);

    game.reload(MODEL);
    game.ask_tool("remember_place", json!({ "name": "barn", "old_name": "wheat field" }));
    game.ask_tool("remember_place", json!({ "name": "pit", "coordinates": "1, 2, 3" }));
    assert_eq!(saved(&game), [("barn", [0, 64, 0]), ("pit", [1, 2, 3])]);
}

#[test]
fn sethome_with_a_name_offers_that_place_and_tells_nobody_until_it_is_confirmed() {
    let mut game = Game::new(MODEL);
    let offer = game.heard_during(|game| game.event(Event::HomeNamed(HomeName("beetfarm".into()))));
    assert_has!(offer, "Save 0, 64, 0 as \"beetfarm\"");
    game.say("why is the sky blue");
    game.end_turn(said("It scatters light."));
    let kept = format!("{:?}", game.turns);
    assert!(game.turns.len() == 1 && !kept.contains("beetfarm") && saved(&game).is_empty());
    game.say(&game.button());
    assert_eq!(saved(&game), [("beetfarm", [0, 64, 0])]);

    let anothers = Event::CommandTyped { root: "sethome".into(), has_arguments: true };
    assert_eq!(game.heard_during(|game| game.event(anothers)), "");
}

#[test]
fn the_owners_places_are_everyones_to_use_and_nobodys_to_change() {
    let mut game = Game::new(PUBLISHED);
    assert_has!(game.say("place list"), "Market (this server's): 50 blocks south-east");
    assert_has!(game.say("where is the market"), "Market: 50 blocks south-east, at 30, 64, 40");
    for request in ["place forget market", "place rename market mine"] {
        assert_has!(game.say(request), "only its owner can change it");
    }
    assert_has!(game.say("guide hub") + &game.wait(1.0), "9, 70, 0 in another world (the Nether)");
    game.event(Event::Respawned(arrival("the_nether", 77)));
    game.move_to(0.0);
    assert_eq!(game.arrow(), "Hub east 11 blocks, 6 up");

    game.say("place save market");
    assert_has!(game.say("place show market"), "right here");
    game.reload("");
    assert_has!(game.say("place show hub"), "no place called");
}

#[test]
fn the_owners_places_need_no_store_and_hide_their_coordinates_with_the_rest() {
    let mut game = Game::with_profile(PUBLISHED, None);
    game.event(Event::ReducedDebugInfo(true));
    assert_eq!(game.say("place show market"), "[Panda] Market: 50 blocks south-east [➜ Guide]");
    let list = game.say("place list");
    assert!(list.contains("Market") && list.contains("can't read your saved data"), "{list}");
    assert!(!list.contains("70"), "{list}");
}

#[test]
fn among_worlds_of_one_name_a_published_place_needs_a_seed() {
    let mut game = Game::new(PUBLISHED);
    game.event(Event::Joined(arrival("overworld", -2)));
    game.move_to(0.0);
    assert_has!(game.say("guide market"), "set its dimension to minecraft:overworld@-2.");
    game.reload(
        "panda: {places: [{name: Market, at: 30 64 40, dimension: 'minecraft:overworld@-2'}]}",
    );
    assert_has!(game.say("place show market"), "50 blocks");
    game.event(Event::Joined(arrival("overworld", 1)));
    game.move_to(0.0);
    assert_has!(game.say("place show market"), "in another world");
}
