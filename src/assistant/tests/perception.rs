//! What the assistant makes of beds, crowds and vanilla's own packets.

use super::*;
use crate::game::BlockPos;
use crate::game::entities::EntityEvent;
use crate::protocol::recordings::Recording;

fn in_release(protocol: i32) -> Game {
    let config = Arc::new(Config::parse(MODEL.as_bytes()).unwrap());
    Game(Simulator::new(config, GameData::of(protocol), MemoryStore::new()))
}

#[test]
fn sleeping_in_the_bed_that_is_already_the_spawn_sets_home() {
    for (block, x, is_home) in [
        (Some("red_bed"), 1, true),
        (None, 1, true),
        (Some("straw_bed"), 1, false),
        (Some("oak_stairs"), 1, false),
        (None, 30, false),
    ] {
        let mut game = in_release(777);
        game.join();
        if let Some(name) = block {
            game.event(floor(0, GameData::of(777).blocks().states_of(name).next().unwrap().0));
        }
        game.event(Event::UsedBlock(BlockPos { x, y: 63, z: 0 }));
        game.event(Event::Slept);
        assert_eq!(game.store.profile.places.len(), usize::from(is_home), "{block:?} {x}");
    }
}

#[test]
fn a_creeper_that_comes_after_a_huge_farm_is_seen_and_the_limit_is_named() {
    let mut game = Game::new(MODEL);
    game.event(floor(0, StateId(1)));
    let mut spawn = |id, name, x| {
        let kind = GameData::of(PROTOCOL).entity_types().id_of(name).unwrap();
        let at = Position::new(x, 64.0, 0.5);
        game.event(Event::Entity(EntityEvent::Spawned {
            id,
            uuid: 0,
            kind,
            at,
            is_invisible: false,
        }));
    };
    (10..9000).for_each(|id| spawn(id, "cow", 60.0));
    spawn(9000, "creeper", 5.0);
    let mobs = game.peek("nearby_entities").unwrap();
    assert_eq!(mobs["in_sight"][0]["mob"], "creeper");
    assert_eq!(mobs["too_many_to_check_all"], true);
    assert_has!(game.say("status"), "too many mobs");
}

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn the_recordings_from_26_2_and_earlier_give_what_they_expect() {
    let recordings = Recording::all();
    assert!(!recordings.is_empty());
    for mut recording in recordings {
        let (mut game, name) = (in_release(recording.protocol), recording.name.clone());
        let mut looks = 0;
        while let Some((events, look)) = recording.play_to_next_look() {
            events.into_iter().for_each(|event| game.event(event));
            let [x, y, z] = serde_json::from_value(look["at"].clone()).unwrap();
            let at = Position::new(x, y, z).unwrap();
            game.event(Event::Moved(Some(at)));
            let mut belief = game.peek("get_player_status").unwrap();
            belief["blocks"] = json!(blocks_in_view(&mut game, at));
            for (key, expected) in look["expect"].as_object().unwrap() {
                assert_eq!(&belief[key], expected, "{name}: {key}");
            }
            looks += 1;
        }
        assert!(looks > 0, "{name}");
        assert_eq!(game.assistant.take_chunk_failures(), 0, "{name}");
    }
}

/// In order of name, over a full turn at each of several heights.
fn blocks_in_view(game: &mut Game, at: Position) -> std::collections::BTreeSet<&'static str> {
    let mut terrain = game.assistant.view().player.terrain.borrow_mut();
    let look = |angles| {
        terrain.apply(&TerrainEvent::Moved { to: None, angles: Some(angles), on_ground: true });
        terrain.look_around(at).unwrap_or_default().blocks
    };
    let angles = (0..36).map(|step| [step as f32 * 30.0, (step / 12) as f32 * 30.0]);
    angles.flat_map(look).map(|block| block.name).collect()
}
