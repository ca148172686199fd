//! `guide back`.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::walking::Block;
use super::*;
use crate::game::entities::{EntityEvent, Motion};

const MOUTH: Block = [0, 64, 0];

fn steps(a: Block, b: Block) -> u32 {
    (0..3).map(|axis| a[axis].abs_diff(b[axis])).max().unwrap()
}

/// The shortest way between two blocks through those that are open, without the first.
fn way_through(open: &HashSet<Block>, from: Block, to: Block) -> Vec<Block> {
    let (mut next, mut queue) = (HashMap::from([(to, to)]), VecDeque::from([to]));
    while let Some(at) = queue.pop_front() {
        let around = (0..27).map(|n| [at[0] + n % 3 - 1, at[1] + n / 3 % 3 - 1, at[2] + n / 9 - 1]);
        for block in around.filter(|block| open.contains(block)) {
            next.entry(block).or_insert_with(|| {
                queue.push_back(block);
                at
            });
        }
    }
    std::iter::successors(Some(from), |at| (*at != to).then(|| next[at])).skip(1).collect()
}

/// Follows the mark through the tunnels until guidance ends. Returns the blocks on the way.
fn follow(game: &mut Game, tunnels: &[Block]) -> Vec<Block> {
    let open = HashSet::from_iter(tunnels.iter().copied().chain([MOUTH]));
    let mut passed = Vec::new();
    while let Some(mark) = game.mark() {
        let way = way_through(&open, game.block(), mark);
        assert!(way.len() <= 8, "{mark:?} is behind rock from {:?}", game.block());
        assert!(passed.len() <= tunnels.len(), "the way back is longer than the way in");
        game.step_to(way.first().copied().unwrap_or(mark));
        game.wait(0.25);
        passed.push(game.block());
    }
    passed
}

fn forty_blocks_in() -> Game {
    let mut game = Game::new("");
    game.walk(&[[40, 64, 0]]);
    game
}

#[test]
fn a_cave_and_the_way_out() {
    let mut game = Game::new("");
    let (fork, dead_end, hall, far_side) = ([30, 34, 0], [30, 34, 50], [60, 34, 0], [80, 34, 20]);
    let mut tunnels = game.walk(&[fork, dead_end, fork, hall]);
    tunnels.extend(game.walk(&[[80, 34, 0], far_side, [60, 34, 20], hall]));
    // The last tunnel runs back under the first, so the straight line is through rock.
    tunnels.extend(game.walk(&[[60, 14, -20], [10, 14, -20]]));

    assert_has!(game.say("guide back"), "retrace your steps");
    assert_eq!(game.arrow(), "The way back east 149 blocks");
    let passed = follow(&mut game, &tunnels);
    assert_eq!(game.flashed().last().unwrap(), "The way back: you have arrived.");
    assert!(steps(game.block(), MOUTH) <= 2 && passed.len() <= 130, "{}", passed.len());
    assert!(passed.iter().all(|at| at[2] <= 2), "{passed:?}");
    assert!(game.flashed().iter().any(|line| line.ends_with(" up")));
}

#[test]
fn tunnels_with_one_block_between_them_stay_apart() {
    let mut game = Game::new("");
    let tunnels = game.walk(&[[40, 64, 0], [40, 64, 2], [0, 64, 2], [0, 64, 4], [40, 64, 4]]);
    game.say("guide back");
    assert!(follow(&mut game, &tunnels).len() > 110 && steps(game.block(), MOUTH) <= 2);
}

#[test]
fn any_walk_in_a_mine_can_be_retraced_without_digging() {
    let turns = prop::collection::vec((0..4_usize, 1..5_i32), 1..25);
    let run = TestRunner::new(seeded(60)).run(&turns, |turns| {
        let (mut game, mut tunnels) = (Game::new(""), Vec::new());
        for (direction, length) in turns {
            let ([x, y, z], [east, south]) =
                (game.block(), [[1, 0], [0, 1], [-1, 0], [0, -1]][direction]);
            tunnels.extend(game.walk(&[[x + east * length * 5, y, z + south * length * 5]]));
        }
        game.say("guide back");
        follow(&mut game, &tunnels);
        prop_assert!(steps(game.block(), MOUTH) <= 2, "{:?}", game.block());
        Ok(())
    });
    run.unwrap();
}

#[test]
fn walking_beside_the_trail_or_asking_again_does_not_turn_the_player_round() {
    let mut game = forty_blocks_in();
    game.say("guide back");
    game.walk(&[[37, 64, 3], [20, 64, 3]]);
    game.say("guide back");
    game.wait(0.5);
    assert_eq!(game.mark(), Some([18, 64, 0]));
}

#[test]
fn what_is_not_walked_breaks_the_trail_and_ends_the_way_back() {
    let breaks: [fn(&mut Game); 5] = [
        |game| game.teleport([40, 64, 8]),
        |game| game.step_to([40, 64, 80]),
        Game::die_and_respawn,
        |game| {
            game.event(Event::Respawned(arrival("the_nether", 1)));
            game.teleport([40, 64, 0]);
        },
        |game| {
            game.event(Event::Joined(arrival("overworld", 1)));
            game.teleport([40, 64, 0]);
        },
    ];
    for leave in breaks {
        let mut game = forty_blocks_in();
        game.say("guide back");
        assert_has!(game.heard_during(leave) + &game.wait(1.0), "I've stopped retracing");
        assert_eq!(game.mark(), None);
        assert_has!(game.say("guide back"), "I have no steps to retrace");
    }
}

#[test]
fn being_set_back_by_the_server_keeps_it() {
    let mut game = forty_blocks_in();
    game.teleport([30, 64, 0]);
    game.say("guide back");
    assert_eq!(game.arrow(), "The way back west 30 blocks");
}

#[test]
fn a_flight_and_a_ride_leave_a_trail() {
    let mut game = Game::new("");
    (1..=50).for_each(|tick| game.step_to([tick * 4, 64, 0]));

    let kind = GameData::of(PROTOCOL).entity_types().id_of("horse").unwrap();
    let at = |z: i32| Position::new(200.5, 64.0, f64::from(z) + 0.5);
    game.event(Event::Entity(EntityEvent::Joined { player: Some(1) }));
    game.event(Event::Entity(EntityEvent::Spawned {
        id: 5,
        uuid: 0,
        kind,
        at: at(0),
        is_invisible: false,
    }));
    game.event(Event::Moved(None));
    game.event(Event::Entity(EntityEvent::Passengers { vehicle: 5, riders: vec![1] }));
    for z in 1..=60 {
        game.event(Event::Entity(EntityEvent::Moved { id: 5, motion: Motion::To(at(z)) }));
    }
    game.say("guide back");
    assert_eq!(game.arrow(), "The way back north 260 blocks");
}

#[test]
fn the_switch_ends_it_and_drops_the_steps_on_a_reload() {
    let mut game = forty_blocks_in();
    game.say("guide back");
    game.reload("panda: {features: {trail: false}}");
    assert_has!(game.wait(1.0), "doesn't let me retrace");
    game.walk(&[[80, 64, 0]]);
    assert_has!(game.say("guide back"), "doesn't let me retrace");
    game.reload("");
    assert_has!(game.say("guide back"), "I have no steps");
}

#[test]
fn plain_words_and_the_tool_reach_it_and_forget_me_drops_it() {
    let mut game = forty_blocks_in();
    game.say("place save back");
    for words in ["get me out of this cave", "retrace my steps", "带我原路返回"] {
        assert_has!(game.say(words), "retrace your steps");
        game.say("guide stop");
        game.wait(1.0);
    }
    game.say("place forget back");
    game.reload(MODEL);
    assert_has!(game.ask_tool("guide_to", json!({ "name": "back" })), "retrace your steps");
    game.say("forget me");
    game.say("confirm");
    assert_has!(game.say("guide back"), "I have no steps");
}
