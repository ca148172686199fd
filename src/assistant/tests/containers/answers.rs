//! What `find`, plans and goals say of remembered containers.

use super::*;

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
