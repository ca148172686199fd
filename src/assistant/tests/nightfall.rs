//! The dusk tip above and below ground.

use super::*;

/// At dusk, 200 blocks from home and at this height, in a chunk that has this block from 48 to 64.
fn at_dusk(y: f64, block: Option<&str>) -> Game {
    let mut game = Game::new("");
    game.say("home set");
    game.said.clear();
    game.event(Event::Moved(Position::new(200.0, y, 0.0)));
    if let Some(name) = block {
        game.event(floor(12, GameData::of(PROTOCOL).blocks().states_of(name).next().unwrap().0));
    }
    game.event(stopped_clock(12_600));
    game.wait(10.0);
    game
}

#[test]
fn dusk_is_not_told_deep_underground() {
    for (y, block, is_told) in [
        (64.0, Some("stone"), true),
        (60.0, Some("stone"), true),
        (50.0, Some("stone"), false),
        (-50.0, Some("stone"), false),
        (40.0, Some("oak_leaves"), true),
        (40.0, Some("glass"), true),
        // A superflat world's surface.
        (-60.0, Some("air"), true),
        (64.0, None, true),
        (12.0, None, false),
    ] {
        assert_eq!(at_dusk(y, block).said.len(), usize::from(is_told), "{y} {block:?}");
    }
}

#[test]
fn a_player_who_comes_up_during_dusk_is_told() {
    let mut game = at_dusk(12.0, Some("stone"));
    assert_has!(game.heard_during(|game| game.move_to(200.0)), "Night is falling");
}
