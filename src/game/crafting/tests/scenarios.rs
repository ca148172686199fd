use super::{Bag, Bench};
use crate::game::crafting::{Missing, Station};

fn benches() -> impl Iterator<Item = Bench> {
    (763..=775).map(Bench::new)
}

#[test]
fn mixed_planks_make_a_crafting_table() {
    for bench in benches() {
        let plan = bench.plan("1 crafting_table", "2 oak_planks, 2 birch_planks");
        assert_eq!((plan.missing.len(), plan.steps.len(), plan.progress), (0, 1, 1.0));
        assert_eq!(plan.steps[0].station, Station::Hand);
    }
}

#[test]
fn an_iron_pickaxe_asks_for_ingots_and_never_a_block_or_nuggets() {
    for bench in benches() {
        let ingots = Missing {
            item: bench.id("iron_ingot"),
            count: 3,
            has_alternatives: false,
            smelted_from: Some(bench.id("raw_iron")),
        };
        assert_eq!(bench.plan("1 iron_pickaxe", "2 stick").missing, [ingots]);
        assert_eq!(bench.missing("1 iron_pickaxe", ""), "3 iron_ingot, 1 oak_log");
    }
}

#[test]
fn two_logs_and_three_cobblestone_make_a_stone_pickaxe() {
    for bench in benches() {
        let plan = bench.plan("1 stone_pickaxe", "2 oak_log, 3 cobblestone");
        let steps = plan.steps.iter().map(|step| (bench.name(step.makes.0), step.station));
        let expected = [
            ("oak_planks", Station::Hand),
            ("stick", Station::Hand),
            ("stone_pickaxe", Station::Table),
        ];
        assert_eq!(Vec::from_iter(steps), expected);
        assert_eq!(plan.missing, []);
        assert_eq!(bench.list(plan.leftovers), "2 oak_planks, 2 stick");
    }
}

#[test]
fn an_item_with_no_recipe_has_no_plan() {
    for bench in benches() {
        assert_eq!(bench.book.plan(bench.id("elytra"), 1, &Bag::new()), None);
    }
}

#[test]
fn what_is_missing_is_what_a_player_would_fetch() {
    for bench in [763, 766, 775].map(Bench::new) {
        for (goal, held, missing) in [
            ("1 stone_pickaxe", "", "3 cobblestone, 1 oak_log"),
            ("64 torch", "", "16 coal, 2 oak_log"),
            ("2304 torch", "", "576 coal, 72 oak_log"),
            ("1 bookshelf", "", "3 leather, 2 oak_log, 9 sugar_cane"),
            ("1 white_bed", "", "1 oak_log, 3 white_wool"),
            ("1 red_bed", "", "1 oak_log, 1 poppy, 3 white_wool"),
            ("1 bread", "", "3 wheat"),
            ("1 lantern", "1 torch", "1 iron_ingot"),
            ("1 lantern", "1 torch, 1 iron_pickaxe, 7 iron_nugget", "1 iron_ingot"),
            ("1 diamond_sword", "1 stick", "2 diamond"),
            ("1 birch_fence", "", "2 birch_log"),
            ("1 bamboo_planks", "", "9 bamboo"),
            ("1 sticky_piston", "1 piston", "1 slime_ball"),
            ("1 honey_block", "", "4 honey_bottle"),
            ("1 netherite_ingot", "", "4 gold_ingot, 4 netherite_scrap"),
            ("3 iron_ingot", "1 iron_ingot", "2 raw_iron"),
            ("1 iron_block", "", "9 iron_ingot"),
            ("2 iron_block", "1 iron_block", "9 iron_ingot"),
            ("1 leather", "", "4 rabbit_hide"),
            ("2 diamond", "", "2 diamond"),
            ("1 iron_pickaxe", "2 stick, 20 iron_nugget", "1 iron_ingot"),
            ("1 chest", "1 birch_log, 3 oak_planks", "1 oak_log"),
        ] {
            assert_eq!(bench.missing(goal, held), missing, "{goal} from {held}");
        }
    }
}

#[test]
fn whatever_is_held_is_put_to_use() {
    for bench in [763, 775].map(Bench::new) {
        for (goal, held) in [
            ("1 iron_pickaxe", "1 iron_block, 4 bamboo"),
            ("1 iron_pickaxe", "1 iron_ingot, 9 iron_nugget, 1 raw_iron, 2 stick"),
            ("1 oak_fence", "1 oak_log, 1 birch_log"),
            ("1 oak_sign", "6 oak_planks, 2 birch_planks"),
            ("1 barrel", "4 oak_planks, 5 birch_planks"),
            ("1 campfire", "5 spruce_log"),
            ("1 red_bed", "3 blue_wool, 1 stripped_cherry_wood, 1 beetroot"),
            ("1 red_wool", "4 string, 1 poppy"),
            ("9 diamond", "1 diamond_block"),
        ] {
            assert_eq!(bench.missing(goal, held), "", "{goal} from {held}");
        }
    }
}

#[test]
fn ore_in_the_bag_is_smelted() {
    let bench = Bench::new(775);
    let plan = bench.plan("1 bucket", "3 raw_iron");
    let stations: Vec<_> = plan.steps.iter().map(|step| step.station).collect();
    assert_eq!(stations, [Station::Furnace, Station::Table]);
    assert_eq!(bench.plan("1 jukebox", "8 oak_planks").missing[0].smelted_from, None);
}

#[test]
fn a_template_is_copied_from_its_copies() {
    let (bench, template) = (Bench::new(775), "netherite_upgrade_smithing_template");
    let (goal, held) = (format!("6 {template}"), format!("1 {template}"));
    assert_eq!(bench.missing(&goal, &held), "35 diamond, 5 netherrack");
    assert_eq!(bench.missing(&goal, ""), format!("35 diamond, {held}, 5 netherrack"));
    assert_eq!(bench.missing(&held, ""), held);
}

#[test]
fn a_cake_leaves_its_buckets() {
    let bench = Bench::new(775);
    assert_eq!(bench.list(bench.plan("1 cake", "").leftovers), "3 bucket");
}

#[test]
fn a_goal_that_is_held_needs_no_steps() {
    let plan = Bench::new(775).plan("3 torch", "5 torch, 1 coal, 1 stick");
    assert_eq!((plan.steps.len(), plan.missing.len(), plan.progress), (0, 0, 1.0));
}

#[test]
fn progress_counts_materials_however_far_they_are_crafted() {
    let bench = Bench::new(775);
    let bags = ["9 dirt", "1 oak_log", "2 stick", "2 stick, 2 raw_iron", "2 stick, 3 iron_ingot"];
    let progress = bags.map(|held| bench.plan("1 iron_pickaxe", held).progress);
    assert_eq!(progress, [0.0, 0.25, 0.25, 0.75, 1.0]);
}

#[test]
fn craftable_is_one_crafting_step_away() {
    let bench = Bench::new(775);
    let craftable = bench.book.craftable(&bench.bag("2 oak_planks, 1 birch_planks, 1 raw_iron"));
    let mut names: Vec<_> = craftable.iter().map(|(item, at)| (bench.name(*item), *at)).collect();
    names.sort_unstable();
    let expected = [
        ("birch_button", Station::Hand),
        ("bowl", Station::Table),
        ("oak_button", Station::Hand),
        ("oak_pressure_plate", Station::Hand),
        ("stick", Station::Hand),
    ];
    assert_eq!(names, expected);
}

#[test]
fn before_raw_metals_an_ingot_comes_of_its_ore() {
    for bench in [47, 340, 754].map(Bench::new) {
        assert_eq!(bench.missing("1 gold_ingot", ""), "1 gold_ore");
        let missing = bench.plan("1 iron_pickaxe", "2 stick").missing;
        assert_eq!(missing[0].smelted_from, Some(bench.id("iron_ore")));
    }
}
