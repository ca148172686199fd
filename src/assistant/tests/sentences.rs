//! Which of a model's sentences for a tip are shown.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;

/// Food is 4 and health 17, with 3 bread, 12 torches and an iron pickaxe.
fn starving() -> Game {
    let mut game = Game::new(MODEL);
    game.carry(&[("bread", 3), ("torch", 12), ("iron_pickaxe", 1)]);
    game.vitals(17.0, 4);
    game.wait(5.0);
    game
}

/// Home is 231 blocks north-east.
fn far_at_dusk() -> Game {
    let mut game = Game::new(MODEL);
    game.say("home set");
    game.event(Event::Moved(Position::new(-163.0, 64.0, 164.0)));
    game.event(stopped_clock(12_600));
    game
}

/// With 15 torches, bread and no pickaxe.
fn leaving() -> Game {
    let mut game = Game::new(MODEL);
    game.carry(&[("torch", 15), ("bread", 8)]);
    game.say("home set");
    game.say("goal mine");
    game.move_to(12.0);
    game
}

/// At -150, 64, 0, by a place whose name has a bearing, an item and a number.
fn dead() -> Game {
    let mut game = Game::new(MODEL);
    game.move_to(-150.0);
    game.say("place save north diamond 7");
    game.die_and_respawn();
    game.wait(6.0);
    game
}

fn ready_to_craft() -> Game {
    let mut game = Game::new(MODEL);
    game.say("goal chest");
    game.carry(&[("oak_planks", 8)]);
    game.wait(1.0);
    game
}

/// Each sentence gets a game of its own.
#[track_caller]
fn assert_judged(set_up: fn() -> Game, shown: &[&str], refused: &[&str]) {
    let is_shown = |text: &&str| {
        let mut game = set_up();
        assert_eq!(game.turns.len(), 1);
        let heard = game.end_turn(said(text));
        assert!(!heard.is_empty(), "{text}");
        heard.starts_with(&format!("[Panda] {text}")) && !text.is_empty()
    };
    let wrong =
        shown.iter().filter(|it| !is_shown(it)).chain(refused.iter().filter(|it| is_shown(it)));
    assert_eq!(Vec::from_iter(wrong), [&""; 0]);
}

#[test]
fn each_number_must_fit_its_noun() {
    let shown = [
        "Food is 4 of 20, and you have 3 bread.",
        "Your hunger is down to 4/20, so eat one of your three loaves of bread.",
        "Only four food left, with 17 health (8.5 hearts).",
        "You're at 4 out of 20 food; eat 2 bread.",
        "Food is under 5, and you carry bread x3.",
        "Eat soon: you have 3 loaves.",
        "饱食度只有４了，吃一点东西吧。",
        "你十分饿了，背包里有三个面包。",
        "饥饿值只剩4格（满值20），千万别忘了吃面包。",
    ];
    let refused = [
        "You have 20 bread.",
        "You have 4 fresh bread.",
        "You have one bread.",
        "Eat your 4 loaves.",
        "Eat 4 bread.",
        "Food is 3.",
        "Your food has plummeted to 20.",
        "Food is 4.5.",
        "Food is 4 of 30.",
        "You have 4 health.",
        "You have 17 hearts.",
        "You will starve in 4 minutes.",
        "Only 37 left.",
        "你有20个面包。",
        "你有四块面包。",
        "生命值只剩4点。",
        "十分钟后你会饿死。",
    ];
    assert_judged(starving, &shown, &refused);
}

#[test]
fn each_item_must_be_carried_unless_it_is_said_not_to_be() {
    let shown = [
        "Put the pickaxe away and eat your bread.",
        "You have no steak, so eat bread.",
        "Eat now, and then find some carrots.",
        "马上吃个面包吧。",
        "你没有牛排，先吃面包。",
    ];
    let refused = [
        "Eat your cooked beef.",
        "Have some cake.",
        "A golden apple in your bag would help.",
        "Put your diamond pickaxe away.",
        "You have no bread.",
        "快吃背包里的牛排。",
        "你身上有金苹果。",
        "你没有面包了。",
    ];
    assert_judged(starving, &shown, &refused);
}

#[test]
fn a_way_must_have_its_distance_and_its_bearing() {
    let shown = [
        "Home is 231 blocks north-east.",
        "Night is near, and home is about 230 blocks to the northeast.",
        "Home is over two hundred blocks away, so head north east or find a bed.",
        "家在东北方231格，带好东西回去吧。",
        "天快黑了，家在东北方向230格左右。",
        "家在两百多格外。",
    ];
    let refused = [
        "Home is 231 blocks south-west.",
        "Home is 231 blocks north.",
        "Head west to get home.",
        "Home is 230 blocks north-east.",
        "Home is about 150 blocks north-east.",
        "Home is 64 blocks away.",
        "Home is under 200 blocks away.",
        "家在西南方231格。",
        "往南走就能回家。",
        "家在大约一百格外。",
    ];
    assert_judged(far_at_dusk, &shown, &refused);
}

#[test]
fn what_is_wanted_is_not_what_is_carried() {
    let shown = [
        "You have no pickaxe and only 15 torches.",
        "You have 15 of 16 torches; take a pickaxe too.",
        "You are one torch short, and need a pickaxe.",
        "Bring 16 torches.",
        "你没带镐，火把也只有15根。",
    ];
    let refused = [
        "You have 16 torches.",
        "Your pickaxe is ready.",
        "Bring 5 more torches.",
        "你有16根火把。",
    ];
    assert_judged(leaving, &shown, &refused);

    let shown =
        ["You can now make a chest at a crafting table.", "You have the materials for 1 chest."];
    assert_judged(ready_to_craft, &shown, &["You can make 8 chests.", "Your furnace is ready."]);
}

#[test]
fn a_death_must_have_its_spot_and_its_minutes() {
    let shown = [
        "You died at -150, 64, 0, and your items last about 5 minutes.",
        "Your items are 150 blocks west, by north diamond 7.",
        "你死在-150,64,0，物品还能保留五分钟。",
    ];
    let refused = [
        "You died at 150, 64, 0.",
        "You died at 64, -150, 0.",
        "Your items last 64 minutes.",
        "Your items are 5 blocks north.",
        "物品还能保留十分钟。",
    ];
    assert_judged(dead, &shown, &refused);
}

#[test]
fn a_sentence_must_be_a_short_statement_to_the_player() {
    let (latin, chinese) = (|count| "a".repeat(count), |count| "饿".repeat(count));
    let refused = [
        &latin(121),
        &chinese(41),
        "Hungry?",
        "要吃点东西吗。",
        "",
        "§a",
        "stay_silent",
        "I will call stay_silent.",
        "I ran /home for you.",
    ];
    assert_judged(starving, &[&latin(120), &chinese(40)], &refused);
    let heard = starving().end_turn(said("**Eat**, and keep\nyour iron_pickaxe."));
    assert_eq!(heard, "[Panda] Eat, and keep your item.minecraft.iron_pickaxe.");
}

#[test]
fn a_point_of_food_more_or_less_does_not_waste_the_sentence() {
    for (food, text, expected) in [
        (3, "Eat your bread.", "Eat your bread."),
        (3, "With 3 bread and food at 4/20, eat.", "With 3 bread and food at 3/20, eat."),
        (5, "饥饿值只剩４了。", "饥饿值只剩5了。"),
        (3, "Only 4 left.", "You're starving: food is 3"),
        (3, "Food is at four.", "You're starving: food is 3"),
        (2, "Eat your bread.", "You're starving: food is 2"),
    ] {
        let mut game = starving();
        game.vitals(17.0, food);
        assert_has!(game.end_turn(said(text)), expected);
    }
}

#[test]
fn the_bag_is_checked_as_it_is_when_the_tip_is_shown() {
    let mut game = starving();
    game.event(Event::Attacked);
    assert_eq!(game.end_turn(said("Put down your 12 torches and eat.")), "");
    game.carry(&[("bread", 3), ("torch", 11)]);
    assert_has!(game.wait(5.0), "You're starving");
}

#[test]
fn any_text_brings_one_plain_tip_and_one_bounded_reply() {
    let pieces = "4|４|20|-|,|.|/| |\n|'|of|food|bread|one|two|十|分|格|面包|东|İ|§|*|~|`|[|](|&sect;|\
        <br>|1. |_|minecraft:|iron_ingot|about|no|i ran /a|just|\u{202e}";
    let piece = prop::sample::select(Vec::from_iter(pieces.split('|')));
    let texts = prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat());
    let run = TestRunner::new(seeded(500)).run(&texts, |text| {
        let mut game = starving();
        game.vitals(17.0, 3);
        let tip = game.end_turn(said(&text));
        prop_assert!(game.said.len() == 1 && !tip.contains(['§', '\n', '\u{202e}']), "{tip}");

        game.say("tell me a story");
        let reply = game.end_turn(said(&text.repeat(30)));
        let lines = reply.lines().filter(|line| !line.starts_with("Page 1 of "));
        let lines = Vec::from_iter(lines);
        let is_marked = lines.iter().skip(1).all(|line| line.starts_with("│ "));
        prop_assert!(is_marked && lines.len() <= 8 && !reply.contains('§'), "{reply}");
        Ok(())
    });
    run.unwrap();
}
