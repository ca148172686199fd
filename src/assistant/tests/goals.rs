use super::*;
use crate::game::inventory::InventoryEvent;

fn last_bar(game: &Game) -> Option<(String, f32)> {
    game.bars().last().cloned().flatten()
}

#[test]
fn a_goal_goes_from_missing_to_ready_to_reached() {
    let mut game = Game::new("");
    game.carry(&[("oak_log", 1)]);
    let reply = game.say("goal Stone Pickaxe");
    assert_has!(
        reply,
        "Still missing: 3 × block.minecraft.cobblestone (or similar). It needs a crafting table."
    );
    assert!(last_bar(&game).is_some_and(|(_, share)| share > 0.0 && share < 1.0));

    game.carry(&[("oak_log", 1), ("cobblestone", 3)]);
    assert_has!(game.wait(1.0), "You have the materials for 1 × item.minecraft.stone_pickaxe.");
    assert!(last_bar(&game).is_some_and(|(title, share)| title.contains("ready") && share == 1.0));

    game.carry(&[("stone_pickaxe", 1)]);
    assert_eq!(game.wait(1.0), "[Panda] Goal reached: 1 × item.minecraft.stone_pickaxe");
    assert_eq!((last_bar(&game), &game.store.profile.goal), (None, &None));
}

#[test]
fn materials_are_told_once_whatever_the_player_does_with_them() {
    let mut game = Game::new(NO_LIMITS);
    game.carry(&[]);
    game.say("goal stick 4");
    game.said.clear();
    let changes: [fn(&mut Game); 4] = [
        |_| {},
        |game| game.relog(),
        |game| game.event(Event::Respawned(arrival("the_nether", 1))),
        |game| game.event(Event::Inventory(InventoryEvent::Lost)),
    ];
    for change in changes {
        change(&mut game);
        game.wait(1.0);
        game.carry(&[("birch_planks", 2)]);
        game.wait(1.0);
    }
    assert_eq!(game.said.len(), 1);
    for planks in [1, 2] {
        game.carry(&[("birch_planks", planks)]);
        game.wait(1.0);
    }
    assert_eq!(game.said.len(), 2);
}

#[test]
fn nothing_is_called_missing_from_a_bag_that_is_not_known() {
    let mut game = Game::new("");
    for request in ["recipe torch", "goal torch", "goal mine"] {
        let reply = game.say(request);
        assert!(reply.contains("can't see all") && !reply.contains("Still missing"), "{reply}");
        game.wait(1.0);
    }
    assert_has!(last_bar(&game).unwrap().0, "progress unknown");
}

#[test]
fn the_bar_follows_quiet_mode_and_comes_back_after_a_server_switch() {
    let mut game = Game::new("");
    game.say("goal mine");
    let bar = last_bar(&game);
    assert!(bar.is_some());
    game.say("quiet");
    assert_eq!(last_bar(&game), None);
    game.say("resume");
    for rejoin in [Simulator::join, Simulator::relog] {
        game.actions.clear();
        rejoin(&mut game);
        game.wait(1.0);
        assert_eq!(game.bars(), std::slice::from_ref(&bar));
    }
    game.say("goal clear");
    assert_eq!((last_bar(&game), game.assistant.next_deadline()), (None, None));
}

#[test]
fn bad_goals_and_recipes_say_what_is_wrong() {
    let mut game = Game::new("");
    game.carry(&[("torch", 5)]);
    for (request, reply) in [
        ("goal irnpkaxe", "Did you mean iron_pickaxe"),
        ("recipe zzzzzz", "Use its English id"),
        ("goal torch 0", "from 1 to 2304"),
        ("recipe torch 99999999999", "from 1 to 2304"),
        ("goal torches 5", "You already have 5"),
        ("recipe elytra", "cannot be crafted"),
        ("recipe diamond", "has to be mined or found"),
    ] {
        assert_has!(game.say(request), reply);
    }
    assert_eq!(game.store.profile.goal, None);
}

#[test]
fn a_recipe_lists_its_steps_in_order() {
    let mut game = Game::new("");
    game.carry(&[("spruce_log", 1), ("iron_pickaxe", 1)]);
    let reply = game
        .say("recipe iron_pickaxe")
        .replace("block.minecraft.", "")
        .replace("item.minecraft.", "");
    let expected = "[Panda] To make 1 × iron_pickaxe:\n\
        Craft 1 × spruce_log → 4 × spruce_planks\n\
        Craft 2 × spruce_planks → 4 × stick\n\
        At a table, craft 3 × iron_ingot, 2 × stick → 1 × iron_pickaxe\n\
        [A][A][A] A = iron_ingot\n[_][B][_] B = stick\n[_][B][_]\n\
        Still missing: 3 × iron_ingot (or raw_iron to smelt). It needs a crafting table.\n\
        [Get iron_ingot] [Set goal]";
    assert_eq!(reply, expected);
}

#[test]
fn leaving_home_to_mine_names_what_is_short() {
    let whole = [("torch", 16), ("iron_pickaxe", 1), ("bread", 1)];
    let short = [("torch", 15), ("iron_pickaxe", 1), ("rotten_flesh", 9)];
    let tip = "[Panda] Before you go mining: you have 15 of 16 torches, you have no food.";
    for (bag, to, expected) in [
        (Some(short), 9.0, tip),
        (Some(short), 8.0, ""),
        (Some(short), 500.0, ""),
        (Some(whole), 9.0, ""),
        (None, 9.0, ""),
    ] {
        let mut game = Game::new("");
        bag.inspect(|bag| game.carry(bag));
        game.say("home set");
        game.say("goal mine");
        game.wait(1.0);
        assert_eq!(game.heard_during(|game| game.move_to(to)) + &game.wait(60.0), expected);
    }
}

#[test]
fn health_and_hunger_tips_name_what_is_in_the_bag() {
    let pantry = [("golden_apple", 1), ("bread", 2), ("cooked_beef", 3), ("rotten_flesh", 9)];
    for (health, food, bag, ending) in [
        (20.0, 4, Some(&pantry[..]), "You have 3 × item.minecraft.cooked_beef."),
        (20.0, 4, Some(&pantry[3..]), "You have no safe food with you."),
        (20.0, 4, None, "Eat something soon."),
        (4.0, 20, Some(&pantry[..]), "you have 1 × item.minecraft.golden_apple."),
        (4.0, 10, Some(&pantry[1..]), "you have 3 × item.minecraft.cooked_beef."),
        (4.0, 20, Some(&pantry[1..]), "and recover."),
    ] {
        let mut game = Game::new("");
        bag.inspect(|bag| game.carry(bag));
        game.vitals(health, food);
        let tip = game.wait(5.0);
        assert!(tip.ends_with(ending), "{tip}");
    }
}

#[test]
fn the_tools_give_the_same_plan_as_data() {
    let mut game = Game::new(MODEL);
    game.carry(&[("oak_planks", 2), ("birch_planks", 2)]);
    game.say("why");
    let craftable = game.call(query("craftable_now"));
    assert!(craftable["by_hand"].as_array().unwrap().contains(&"crafting_table".into()));
    game.call(tool("set_goal", json!({ "item": "minecraft:chest" })));
    let goal = game.call(query("goal_status"));
    let mut recipe = game.call(tool("find_recipes", json!({ "item": "chest" })));
    assert!(recipe.as_object_mut().unwrap().shift_remove("last_step_grid").is_some());
    assert_eq!(goal["plan"], recipe);
    assert_eq!(
        (&goal["plan"]["needs_table"], goal["plan"]["missing"].as_object().unwrap().len()),
        (&true.into(), 1)
    );
    assert_eq!(game.call(query("get_player_status"))["inventory"]["oak_planks"], 2);
}

#[test]
fn a_stack_on_its_way_between_slots_is_not_counted() {
    let mut game = Game::new(NO_LIMITS);
    let steady = [("torch", 10), ("coal", 2), ("stick", 2)];
    game.carry(&steady);
    game.say("goal torch 16");
    assert_has!(game.wait(1.0), "You have the materials");
    for passing in [&[("torch", 20)][..], &[]] {
        game.carry(passing);
        game.wait(0.05);
        game.carry(&steady);
        assert_eq!(game.wait(1.0), "");
    }
    assert!(game.store.profile.goal.is_some() && game.flashed().is_empty());
}

#[test]
fn reaching_the_old_goal_does_not_erase_the_one_being_saved() {
    let mut game = Game::new("");
    game.say("goal torch");
    game.store.is_hung = true;
    game.say("goal mine");
    game.carry(&[("torch", 1)]);
    game.wait(1.0);
    game.release_store();
    assert_eq!(game.store.profile.goal.clone().map(|goal| goal.item), Some(None));
}

#[test]
fn a_torch_placed_on_the_way_is_not_a_short_kit() {
    let mut game = Game::new("");
    let kit = |torches| [("torch", torches), ("iron_pickaxe", 1), ("bread", 1)];
    game.carry(&kit(16));
    game.say("home set");
    game.say("goal mine");
    game.move_to(20.0);
    assert_eq!(game.heard_during(|game| game.carry(&kit(15))) + &game.wait(60.0), "");
}

#[test]
fn an_item_that_is_its_own_ingredient_is_not_called_missing() {
    let mut game = Game::new("");
    game.carry(&[("netherite_upgrade_smithing_template", 1), ("diamond", 7), ("netherrack", 1)]);
    assert_has!(
        game.say("recipe netherite_upgrade_smithing_template"),
        "You have all the materials"
    );
}
