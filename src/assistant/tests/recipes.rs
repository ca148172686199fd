//! `recipe`, `uses` and `craftable`.

use super::*;
use crate::game::crafting::{RecipeEvent, Station};
use crate::game::inventory::{Details, InventoryEvent, Slot, Stack};
use crate::gamedata::ItemId;
use crate::gamedata::recipes::Recipe;

/// What a player of this release, with this bag, is told. Items are by their registry names.
fn ask_on(protocol: i32, bag: &[(&str, u32)], request: &str) -> String {
    let mut game = Game::in_release(protocol, "");
    game.carry(bag);
    game.say(request).replace("block.minecraft.", "").replace("item.minecraft.", "")
}

fn ask(bag: &[(&str, u32)], request: &str) -> String {
    ask_on(PROTOCOL, bag, request)
}

#[test]
fn netherite_gear_is_smithed_as_each_release_does_it() {
    let bag = [("diamond_sword", 1), ("netherite_ingot", 1)];
    let modern = ask(&bag, "recipe netherite sword");
    assert_has!(
        modern,
        "combine 1 × Netherite Upgrade, 1 × diamond_sword, 1 × netherite_ingot → 1 × netherite_sword"
    );
    assert_has!(modern, "Still missing: 1 × Netherite Upgrade. It needs a smithing table.");
    let old = ask_on(754, &bag, "recipe netherite sword");
    assert_has!(old, "combine 1 × diamond_sword, 1 × netherite_ingot → 1 × netherite_sword");
    assert_has!(old, "You have all the materials.");
}

#[test]
fn a_grid_shows_the_items_that_the_plan_takes() {
    let reply = ask(&[("birch_planks", 3), ("blue_wool", 3)], "recipe blue bed");
    assert_has!(reply, "[A][A][A] A = blue_wool\n[B][B][B] B = birch_planks");
    assert!(!ask(&[], "recipe flint and steel").contains("[A]"));
}

#[test]
fn a_word_for_many_variants_means_the_one_that_the_bag_makes() {
    for (bag, word, expected) in [
        (&[][..], "bed", "white_bed"),
        (&[("white_wool", 3), ("poppy", 1), ("oak_log", 1)], "bed", "white_bed"),
        (&[("brown_wool", 3)], "beds", "brown_bed"),
        (&[], "boat", "oak_boat"),
        (&[("cherry_planks", 4)], "boat", "cherry_boat"),
        (&[("spruce_log", 1)], "planks", "spruce_planks"),
        (&[("stick", 2), ("cobblestone", 3), ("iron_ingot", 3)], "pickaxe", "iron_pickaxe"),
        (&[], "pickaxe", "wooden_pickaxe"),
        (&[("brown_wool", 3)], "red bed", "red_bed"),
    ] {
        assert_has!(ask(bag, &format!("recipe {word}")), &format!("To make 1 × {expected}:"));
    }
    assert_has!(ask(&[("lime_wool", 3)], "goal bed"), "Saved your goal: 1 × lime_bed.");
    assert_has!(ask_on(47, &[], "recipe bed"), "To make 1 × item.bed.name");
}

#[test]
fn a_stonecutter_is_offered_beside_the_table() {
    let reply = ask(&[("stone", 6)], "recipe stone brick slab");
    assert_has!(reply, "At a table, craft 3 × stone_bricks → 6 × stone_brick_slab");
    assert_has!(reply, "Or: At a stonecutter, cut 1 × stone → 2 × stone_brick_slab");
    assert!(!ask_on(404, &[], "recipe stone brick slab").contains("stonecutter"));
}

#[test]
fn smelting_names_its_fuel() {
    assert_has!(
        ask(&[("sand", 17)], "recipe glass 17"),
        "3 × coal would do, or any fuel that smelts 17."
    );
}

#[test]
fn a_potion_is_brewed_from_water_in_any_wording() {
    let expected = "[Panda] To brew potion.effect.night_vision:\n\
        Add nether_wart to potion.effect.water → potion.effect.awkward\n\
        Add golden_carrot to potion.effect.awkward → potion.effect.night_vision\n\
        Still missing: 1 × golden_carrot. It needs a brewing stand, which takes 3 water \
        bottles at a time. The stand burns blaze_powder. redstone makes it last longer. gunpowder \
        makes it a splash potion.";
    for name in ["potion of night vision", "Night Vision potion", "night_vision", "夜视药水"] {
        assert_eq!(ask(&[("nether_wart", 1)], &format!("recipe {name}")), expected);
    }
}

#[test]
fn a_potions_forms_come_in_an_order_that_works() {
    let mut game = Game::new(MODEL);
    for (name, expected) in [
        (
            "lingering potion of harming II",
            "nether_wart glistering_melon_slice fermented_spider_eye glowstone_dust gunpowder dragon_breath",
        ),
        ("long splash weakness", "fermented_spider_eye redstone gunpowder"),
        ("strong fire res", "nether_wart magma_cream"),
    ] {
        let result = game.ask_tool("find_recipes", json!({ "item": name }));
        assert_eq!(
            result["brew_into_water_bottles_in_order"],
            json!(Vec::from_iter(expected.split(' ')))
        );
    }
    assert_has!(ask(&[], "recipe strong fire res"), "It has no stronger form.");
    assert_has!(ask(&[], "recipe swiftness 7"), "3 × sugar");
}

#[test]
fn a_potion_is_given_only_where_it_exists() {
    assert_has!(ask_on(767, &[], "recipe potion of oozing"), "Add slime_block");
    assert_has!(ask(&[], "recipe potion of oozing"), "I don't know");
    assert_has!(ask_on(47, &[], "recipe lingering poison"), "I don't know");
    let old = ask_on(47, &[], "recipe splash poison");
    assert!(old.contains("Splash Potion (poison)") && !old.contains("burns"), "{old}");
}

#[test]
fn a_recipe_that_is_code_in_the_game_is_not_called_uncraftable() {
    for (item, expected) in [("red shulker box", "any shulker box"), ("potion", "Name the potion")]
    {
        assert_has!(ask(&[], &format!("recipe {item}")), expected);
    }
}

#[test]
fn uses_start_with_the_useful_and_count_the_rest() {
    let iron = ask(&[], "uses iron ingot");
    let first_line = iron.lines().nth(1).unwrap();
    assert!(first_line.contains("iron_pickaxe") && first_line.ends_with("more."), "{iron}");
    assert!(!first_line.contains("pressure_plate"), "{iron}");
    assert_has!(ask(&[], "uses raw iron"), "Smelts into: iron_ingot.");
    assert_has!(ask(&[], "uses netherite ingot"), "Smithing: netherite_sword");
    assert_has!(
        ask(&[], "uses blaze powder"),
        "Brews: potion.effect.strength. It fuels a brewing stand."
    );
    assert_has!(ask(&[], "uses elytra"), "I know nothing that elytra");
}

#[test]
fn craftable_lists_what_one_step_makes() {
    let expected = "[Panda] By hand you can craft: torch, iron_nugget.\n\
        At a table you can craft: iron_shovel.";
    assert_eq!(ask(&[("stick", 2), ("coal", 1), ("iron_ingot", 1)], "craftable"), expected);
    assert_has!(ask(&[], "craftable"), "Nothing that you carry");
    assert_has!(Game::new("").say("craftable"), "can't see all");
}

#[test]
fn what_a_shulker_box_holds_is_named_and_not_counted_as_carried() {
    let mut game = Game::new("");
    let id = |name| GameData::of(PROTOCOL).items().named(name).unwrap().id;
    let mut details = Details::default();
    details.contents.add(id("iron_ingot"), 12);
    details.contents.add(id("dirt"), 64);
    game.carry(&[("stick", 2)]);
    let stack = Stack { details: details.id(), ..Stack::new(id("shulker_box"), 1) };
    let event = InventoryEvent::OwnSlot { index: 10, slot: Slot::Holds(stack) };
    game.event(Event::Inventory(InventoryEvent::WithDetails(Box::new(event), vec![details])));
    let answer = game.say("recipe iron pickaxe").replace("item.minecraft.", "");
    assert_has!(answer, "Still missing: 3 × iron_ingot");
    assert_has!(answer, ". 12 × iron_ingot more are in your shulker box. That is enough.");
}

#[test]
fn a_plan_beyond_the_limits_says_so() {
    let mut game = Game::new("");
    // Each item takes nine others, so the whole tree has hundreds of steps.
    let recipe = |made: u32| {
        let cells = (1..=9).map(|part| [ItemId(made * 9 + part)].into_iter().collect());
        Recipe::new(Station::Table, (ItemId(made), 1), cells).map(Arc::new)
    };
    let recipes = Arc::new((1..5000).filter_map(recipe).collect());
    game.event(Event::Recipes(RecipeEvent::Declared { recipes, is_complete: true }));
    game.carry(&[]);
    let answer = game.say_in_full("recipe stone");
    assert_has!(answer, "To make");
    assert_has!(answer, "too large to finish");
    assert!(!Game::new("").say("recipe piston").contains("too large"));
}
