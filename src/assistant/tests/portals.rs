//! Portals, and guidance through them.

use super::walking::Block;
use super::*;
use crate::game::BlockPos;

const NETHER: &str = "nether_portal";
const END: &str = "end_portal";
/// The two ends of one portal.
const OUTSIDE: Block = [80, 64, 8];
const INSIDE: Block = [10, 70, 1];

/// Loads the chunk that has this block, with nothing else in it.
fn put(game: &mut Game, [x, y, z]: Block, name: &str) {
    let (at, data) = (BlockPos { x, y, z }, game.assistant.view().player.facts.client);
    let column = PackedChunk(Arc::new(Sky));
    game.event(Event::Terrain(TerrainEvent::Loaded(ChunkPos::of(at), column)));
    let state = data.blocks().states_of(name).next().unwrap().0;
    game.event(Event::Terrain(TerrainEvent::Changed(vec![(at, state)])));
}

#[derive(Debug)]
struct Sky;

impl Unpack for Sky {
    fn unpack(&self) -> Option<Column> {
        Some(Column {
            min_y: 0,
            sections: (0..8).map(|_| Section::uniform(StateId::AIR)).collect(),
        })
    }

    fn size(&self) -> usize {
        0
    }
}

fn stand_in(game: &mut Game, at: Block, name: &str) {
    game.teleport(at);
    put(game, at, name);
}

/// As the server does it: the world, the position, and then the terrain.
fn come_out(game: &mut Game, dimension: &str, at: Block, name: &str) {
    game.event(Event::Respawned(arrival(dimension, 1)));
    stand_in(game, at, name);
}

fn enter_nether(game: &mut Game, outside: Block, inside: Block) {
    stand_in(game, outside, NETHER);
    come_out(game, "the_nether", inside, NETHER);
}

/// Changes world with no portal.
fn warp(game: &mut Game, dimension: &str, at: Block) {
    game.teleport([-500, 64, -500]);
    come_out(game, dimension, at, "air");
}

fn stored(game: &Game) -> usize {
    game.store.tables.get("portals").map_or(0, Vec::len)
}

/// A player with a fortress in the Nether, who has logged in again at the origin.
fn explorer() -> Game {
    let mut game = Game::new("");
    enter_nether(&mut game, OUTSIDE, INSIDE);
    game.say("place save fortress 10 70 201");
    game.relog();
    game
}

#[test]
fn a_nether_death_and_the_way_back_to_it() {
    let mut game = Game::new("");
    game.say("home set");
    game.vitals(20.0, 20);
    enter_nether(&mut game, OUTSIDE, INSIDE);
    game.walk(&[[10, 70, 31], [10, 40, 61]]);
    game.die_and_respawn();
    game.wait(10.0);

    let button = buttons(&game.said.last().unwrap().1).pop().unwrap();
    assert_has!(game.say(&button), "to a portal that you have used, on the way to the Nether");
    assert_eq!(game.arrow(), "Where you died: portal east 80 blocks");
    game.walk(&[OUTSIDE]);
    assert_eq!(game.arrow(), "Where you died: go through the portal.");
    enter_nether(&mut game, OUTSIDE, INSIDE);
    assert_eq!(game.arrow(), "Where you died south 67 blocks, 30 down");
    game.walk(&[[10, 40, 61]]);
    assert_has!(game.flashed().last().unwrap(), "Where you died: you have arrived.");
    assert_eq!(game.marks(), [Some(OUTSIDE), None, Some([10, 40, 61]), None]);

    game.say("guide home");
    assert_eq!(game.arrow(), "Home: portal north 67 blocks, 30 up");
    stand_in(&mut game, INSIDE, NETHER);
    come_out(&mut game, "overworld", OUTSIDE, NETHER);
    assert_eq!(game.arrow(), "Home west 80 blocks");
    assert_eq!(stored(&game), 1);
}

#[test]
fn portals_are_read_when_they_are_needed_and_not_at_login() {
    let mut game = explorer();
    game.store.is_hung = true;
    game.relog();
    assert!(matches!(game.store.queue.make_contiguous(), [Effect::Load]));
    game.release_store();
    game.say("status");
    game.store.is_hung = true;
    game.say("guide 50 50");
    assert!(!game.store.queue.iter().any(|it| matches!(it, Effect::Select(_, "portals"))));

    assert_has!(game.say("guide fortress"), "in another world (the Nether)");
    assert_eq!((game.arrow(), game.mark()), (String::new(), None));
    assert_has!(game.release_store(), "follow the arrow to a portal");
    assert_eq!(game.arrow(), "fortress: portal east 80 blocks");
}

#[test]
fn no_other_change_of_world_is_a_portal() {
    let ways: [fn(&mut Game); 6] = [
        |game| come_out(game, "the_nether", INSIDE, NETHER),
        |game| {
            game.event(Event::CommandTyped { root: "warp".into(), has_arguments: true });
            game.wait(3.0);
            come_out(game, "the_nether", INSIDE, NETHER);
        },
        |game| {
            game.vitals(0.0, 20);
            come_out(game, "the_nether", INSIDE, NETHER);
        },
        |game| {
            game.event(Event::Joined(arrival("the_nether", 1)));
            stand_in(game, INSIDE, NETHER);
        },
        |game| come_out(game, "the_nether", INSIDE, "air"),
        |game| {
            game.step_to([84, 64, 8]);
            come_out(game, "the_nether", INSIDE, NETHER);
        },
    ];
    let portals = ways.map(|way| {
        let mut game = Game::new("");
        stand_in(&mut game, OUTSIDE, NETHER);
        way(&mut game);
        game.wait(60.0);
        stored(&game)
    });
    assert_eq!(portals, [1, 0, 0, 0, 0, 0]);
}

#[test]
fn portals_are_known_in_old_and_new_releases_and_through_bukkits_third_dimension() {
    for protocol in [47, 340, 393, 754, 777] {
        let mut game = Game::in_release(protocol, "");
        stand_in(&mut game, OUTSIDE, NETHER);
        game.event(Event::Respawned(arrival("the_end", 1)));
        come_out(&mut game, "the_nether", INSIDE, NETHER);
        assert_eq!(game.store.tables["portals"][0]["to_dimension"], "minecraft:the_nether");
    }
}

#[test]
fn the_ends_portals_lead_one_way_and_a_route_may_take_two() {
    let (stronghold, platform, fountain) = ([-300, 20, 40], [100, 49, 0], [1, 62, 1]);
    let mut game = explorer();
    stand_in(&mut game, stronghold, END);
    come_out(&mut game, "the_end", platform, "air");
    assert_has!(game.say("guide fortress"), "I know no portal that leads there");

    // For the credits the server unloads the world, and the player falls through it.
    stand_in(&mut game, fountain, END);
    game.event(Event::Terrain(TerrainEvent::Unloaded(ChunkPos { x: 0, z: 0 })));
    game.step_to([1, 20, 1]);
    game.wait(600.0);
    come_out(&mut game, "overworld", [0, 64, 0], "air");
    assert_eq!(game.arrow(), "fortress: portal east 80 blocks");

    game.say("guide to 5 5");
    warp(&mut game, "the_end", platform);
    game.say("place save island");
    game.say("guide fortress");
    game.wait(1.0);
    assert_eq!(game.mark(), Some(fountain));
    warp(&mut game, "overworld", [0, 64, 0]);
    game.say("guide island");
    game.wait(1.0);
    assert_eq!(game.mark(), Some(stronghold));
}

#[test]
fn standing_on_an_end_portals_frame_is_not_going_through_it() {
    let mut game = Game::new("");
    stand_in(&mut game, [5, 20, 5], END);
    game.event(Event::Moved(Position::new(4.9, 20.8125, 5.5)));
    come_out(&mut game, "the_nether", INSIDE, "air");
    assert_eq!(stored(&game), 0);
}

#[test]
fn the_portal_is_the_one_with_the_shortest_whole_walk() {
    let (far_outside, far_inside) = ([80, 64, 1608], [10, 70, 201]);
    let mut game = explorer();
    enter_nether(&mut game, far_outside, far_inside);
    warp(&mut game, "overworld", [0, 64, 0]);
    game.say("guide fortress");
    // From 780 the first is nearer, but leaves 200 blocks of the Nether.
    for (z, expected) in [(0, OUTSIDE), (780, far_outside)] {
        game.teleport([80, 64, z]);
        game.wait(1.0);
        assert_eq!(game.mark(), Some(expected));
    }
}

#[test]
fn a_portal_that_leads_somewhere_new_replaces_what_was_known() {
    let mut game = explorer();
    enter_nether(&mut game, [81, 64, 8], [30, 90, 1]);
    assert_eq!((stored(&game), &game.store.tables["portals"][0]["to_x"]), (1, &json!(30)));
}

#[test]
fn a_portal_is_forgotten_only_when_the_player_sees_that_it_is_gone() {
    let mut game = explorer();
    put(&mut game, OUTSIDE, "air");
    game.say("guide fortress");
    game.walk(&[[70, 64, 8]]);
    assert_eq!((stored(&game), game.mark()), (1, Some(OUTSIDE)));
    let heard = game.heard_during(|game| _ = game.walk(&[OUTSIDE])) + &game.wait(1.0);
    assert_has!(heard, "The portal that was here is gone");
    assert_has!(heard, "is paused");
    assert_eq!((stored(&game), game.mark()), (0, None));
}

#[test]
fn with_the_store_down_a_portal_still_guides_and_is_written_later() {
    let mut game = explorer();
    game.store.outcome = WriteOutcome::Failed;
    assert_has!(game.say("guide fortress") + &game.wait(1.0), "I can't read your saved data");
    enter_nether(&mut game, [0, 64, 900], [0, 70, 112]);
    warp(&mut game, "overworld", [0, 64, 0]);
    game.wait(1.0);
    assert_eq!((stored(&game), game.mark()), (1, Some([0, 64, 900])));

    game.store.outcome = WriteOutcome::Saved;
    game.wait(31.0);
    assert_eq!((stored(&game), game.mark()), (2, Some(OUTSIDE)));
}

#[test]
fn beyond_the_cap_the_portal_that_was_used_longest_ago_goes() {
    let mut game = Game::new("");
    for n in (0..128).chain([0, 128]) {
        enter_nether(&mut game, [n * 80, 64, 8], [n * 10, 70, 1]);
        warp(&mut game, "overworld", [0, 64, 0]);
        game.wait(60.0);
    }
    let has = |x: i32| game.store.tables["portals"].iter().any(|row| row["to_x"] == x);
    assert_eq!((stored(&game), has(0), has(10), has(1280)), (128, true, false, true));
}

#[test]
fn forget_me_takes_the_portals() {
    let mut game = explorer();
    game.say("guide fortress");
    game.say("forget me");
    game.say("confirm");
    assert_eq!((stored(&game), game.mark()), (0, None));
    game.say("home set");
    warp(&mut game, "the_nether", INSIDE);
    game.wait(2.0);
    assert_has!(game.say("guide home"), "I know no portal");
}

#[test]
fn none_is_kept_without_perception_or_permission() {
    for yaml in ["panda: {perception: {enabled: false}}", "permissions: {pandagpt.use: nobody}"] {
        let mut game = Game::new("");
        stand_in(&mut game, OUTSIDE, NETHER);
        game.reload(yaml);
        come_out(&mut game, "the_nether", INSIDE, NETHER);
        assert_eq!(stored(&game), 0, "{yaml}");
    }
}
