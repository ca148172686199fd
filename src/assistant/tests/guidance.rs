use super::*;
use crate::game::terrain::{ChunkPos, Column, Hazard, PackedChunk, Section, TerrainEvent, Unpack};
use crate::game::{BlockPos, ServerLine};
use crate::gamedata::blocks::StateId;
use crate::text::Phrase;

fn guided() -> Game {
    let mut game = Game::new("");
    game.say("home set");
    game.move_to(100.0);
    assert_has!(game.say("guide home"), "follow the arrow");
    game
}

fn warn(game: &mut Game, hazard: Hazard) {
    game.wake();
    game.event(Event::Hazard(hazard));
    game.pump();
}

fn sleep_in_bed(game: &mut Game, x: i32, delay: f64) {
    game.event(Event::UsedBlock(BlockPos { x, y: 64, z: 0 }));
    game.wait(delay);
    let set =
        Phrase::Translated { translate: "block.minecraft.set_spawn".into(), with: Vec::new() };
    game.event(Event::ServerLine(ServerLine(set)));
}

#[test]
fn guidance_counts_down_and_ends_on_arrival() {
    let mut game = guided();
    for x in [40.0, 1.0] {
        game.move_to(x);
        game.wait(0.5);
    }
    game.wait(60.0);
    assert_eq!(
        game.flashed(),
        ["Home west 100 blocks", "Home west 40 blocks", "Home: you have arrived."]
    );
}

#[test]
fn the_last_move_of_a_walk_is_acted_on_though_none_follows() {
    let mut game = guided();
    let (now, home) = (game.now, crate::game::Position::new(1.0, 64.0, 0.0));
    game.assistant.handle_frequent([Event::Moved(home)], now);
    assert!(game.assistant.next_deadline() <= Some(now + Duration::from_millis(250)));
    game.wait(1.0);
    assert_eq!(game.flashed().last().unwrap(), "Home: you have arrived.");
}

#[test]
fn guidance_yields_to_the_backend_and_to_warnings() {
    let interruptions: [fn(&mut Game); 2] =
        [|game| game.event(Event::ActionBarUsed), |game| warn(game, Hazard::Lava)];
    for interrupt in interruptions {
        let mut game = guided();
        interrupt(&mut game);
        game.actions.clear();
        game.wait(2.9);
        assert_eq!(game.flashed().len(), 0);
        game.wait(0.1);
        assert_eq!(game.flashed().len(), 1);
    }
}

#[test]
fn guidance_never_points_into_another_world() {
    let mut game = guided();
    game.event(Event::Respawned(arrival("the_nether", 1)));
    game.move_to(5.0);
    assert_eq!(game.wait(60.0).matches("is paused").count(), 1);
    assert_eq!((game.flashed().len(), game.assistant.next_deadline()), (1, None));
    assert_has!(game.say("guide home"), "can't guide you there");

    game.event(Event::Joined(arrival("overworld", 1)));
    game.move_to(30.0);
    assert_eq!(game.arrow(), "Home west 30 blocks");
}

#[test]
fn the_arrow_says_how_far_up_or_down() {
    let mut game = Game::new("");
    for (to, expected) in [
        ("40 94 0", "40, 94, 0 east 50 blocks, 30 up"),
        ("-40, 34, 0", "-40, 34, 0 west 50 blocks, 30 down"),
        ("0 66 40", "0, 66, 40 south 40 blocks"),
        ("0 4 1", "0, 4, 1 below you 60 blocks"),
    ] {
        game.say(&format!("guide {to}"));
        assert_eq!(game.arrow(), expected);
    }
}

#[test]
fn an_x_and_a_z_are_reached_at_any_height() {
    let mut game = Game::new("");
    assert_has!(game.say("guide to ３０，－４０"), "x 30, z -40: follow the arrow");
    assert_eq!(game.arrow(), "x 30, z -40 north-east 50 blocks");
    game.teleport([30, -20, -40]);
    assert_eq!(game.arrow(), "x 30, z -40: you have arrived.");
}

#[test]
fn coordinates_in_plain_words_bring_a_button() {
    for text in ["take me to 100 -200", "how do I get to 100, 64, -200?", "带我去100 -200"] {
        let mut game = Game::new("");
        assert_has!(game.ask(text), "[Guide to 100");
        assert_has!(game.click("Guide to 100"), "-200");
    }
    assert!(!Game::new("").ask("take me to level 30").contains("[Guide to"));
}

#[test]
fn coordinates_that_name_no_block_here_start_nothing() {
    let mut game = Game::new("");
    for (to, expected) in [
        ("1,200 64 300", "can't read those"),
        ("100 3000 64", "The order is X, Y"),
        ("/execute in minecraft:the_nether run tp @s 1.5 64.0 9.5 0.0 0.0", "(the Nether)"),
    ] {
        assert_has!(game.say(&format!("guide {to}")), expected);
    }
    assert_eq!((game.flashed().len(), game.marks().len()), (0, 0));
}

#[test]
fn the_mark_lasts_only_while_the_arrow_could() {
    let ends: [fn(&mut Game); 9] = [
        |game| _ = game.say("guide stop"),
        |game| game.move_to(1.0),
        |game| game.event(Event::Respawned(arrival("the_nether", 1))),
        |game| game.event(Event::Left),
        |game| game.vitals(0.0, 20),
        |game| _ = [game.say("forget me"), game.say("confirm")],
        |game| game.event(Event::ReducedDebugInfo(true)),
        |game| game.reload("panda: {features: {locator_bar: false}}"),
        |game| game.reload("permissions: {pandagpt.use: nobody}"),
    ];
    for (index, end) in ends.into_iter().enumerate() {
        let mut game = guided();
        game.wait(5.0);
        end(&mut game);
        game.wait(0.5);
        assert_eq!(game.marks(), [Some([0, 64, 0]), None], "{index}");
    }
}

#[test]
fn the_switch_for_the_locator_bar_leaves_the_arrow_and_follows_a_reload() {
    let mut game = Game::new("panda: {features: {locator_bar: false}}");
    game.say("guide 9 64 0");
    assert_eq!((game.arrow(), game.marks()), ("9, 64, 0 east 9 blocks".into(), vec![]));
    game.reload("");
    game.wait(0.5);
    assert_eq!(game.marks(), [Some([9, 64, 0])]);
}

#[test]
fn an_arrival_waits_for_the_action_bar_and_goes_to_chat_if_the_server_keeps_that() {
    for keeps_it in [false, true] {
        let mut game = Game::new("");
        game.event(Event::ActionBarUsed);
        game.say("guide 9 64 0");
        game.teleport([9, 64, 0]);
        game.wait(2.0);
        assert_eq!(game.marks(), [Some([9, 64, 0]), None]);
        if keeps_it {
            game.event(Event::ActionBarUsed);
        }
        let places = [game.wait(10.0), game.flashed().concat()];
        assert_eq!(places.map(|it| it.contains("you have arrived")), [keeps_it, !keeps_it]);
    }
}

fn world_spawn(dimension: Option<&str>, x: i32) -> Event {
    Event::WorldSpawn { dimension: dimension.map(String::from), at: BlockPos { x, y: 64, z: 0 } }
}

#[test]
fn spawn_is_the_one_that_the_server_sent_for_a_world_that_has_it() {
    let mut game = Game::new("");
    assert_has!(game.say("guide spawn"), "I don't know where the world spawn is");
    game.event(world_spawn(None, 70));
    for request in ["guide spawn", "which way is spawn", "take me to spawn", "导航去出生点"] {
        assert_has!(game.say(request), "World spawn: follow the arrow");
        assert_eq!(game.arrow(), "World spawn east 70 blocks");
    }
    game.event(Event::Respawned(arrival("the_nether", 1)));
    game.move_to(0.0);
    for dimension in [None, Some("minecraft:overworld")] {
        game.event(world_spawn(dimension, 5));
        assert_has!(
            game.say("guide spawn") + &game.wait(1.0),
            "70, 64, 0 in another world (the Overworld)"
        );
    }
    game.event(Event::Joined(arrival("overworld", 2)));
    assert_has!(game.say("guide spawn"), "I don't know where the world spawn is");
}

#[test]
fn a_saved_place_beats_a_new_keyword_and_to_reaches_one_named_as_an_old() {
    let mut game = Game::new("");
    game.event(world_spawn(None, 70));
    for (x, name) in (1..).zip(["back", "spawn", "stop", "death", "1 2", "to town"]) {
        game.move_to(f64::from(x) * 10.0);
        game.say(&format!("place save {name}"));
    }
    game.move_to(0.0);
    for (words, expected) in [
        ("back", "back east 10 blocks"),
        ("Spawn", "spawn east 20 blocks"),
        ("to stop", "stop east 30 blocks"),
        ("to death", "death east 40 blocks"),
        ("1 2", "1 2 east 50 blocks"),
        ("to town", "to town east 60 blocks"),
    ] {
        game.say(&format!("guide {words}"));
        assert_eq!(game.arrow(), expected);
    }
    assert_has!(game.say("guide stop"), "I've stopped");
    assert_has!(game.say("guide death"), "die");
}

#[test]
fn hidden_coordinates_cannot_be_found_from_known_ones() {
    let mut game = Game::new(MODEL);
    game.event(world_spawn(None, 0));
    game.event(Event::ReducedDebugInfo(true));
    game.move_to(500.0);
    for request in ["guide 0 0", "guide to 0 64 0", "guide spawn", "place save origin 0 64 0"] {
        assert_has!(game.say(request), "hides coordinates");
    }
    for (name, arguments) in [
        ("guide_to", json!({ "name": "0 0" })),
        ("remember_place", json!({ "name": "origin", "coordinates": "0 64 0" })),
    ] {
        assert_has!(game.ask_tool(name, arguments), "hides coordinates");
    }
    assert!(game.store.profile.places.is_empty() && game.marks().is_empty());
    assert!(game.flashed().iter().all(|line| !line.contains("500")));
}

#[test]
fn the_death_tips_button_guides_back() {
    let mut game = Game::new("");
    game.move_to(-70.0);
    game.die_and_respawn();
    game.wait(5.0);
    game.say(&buttons(&game.said[0].1)[0]);
    assert_eq!(game.flashed(), ["Where you died west 70 blocks"]);
}

#[test]
fn a_warning_skips_the_tip_limits_and_has_its_own() {
    let mut game = Game::new("panda: {perception: {routine_per_half_hour: 0}}");
    game.event(Event::Attacked);
    for (hazard, then) in [
        (Hazard::Lava, 1.0),
        (Hazard::Fall { blocks: 9 }, 8.9),
        (Hazard::Lava, 0.1),
        (Hazard::Lava, 0.0),
    ] {
        warn(&mut game, hazard);
        game.wait(then);
    }
    assert_eq!(game.flashed(), ["⚠ Lava ahead!", "⚠ A drop of 9 blocks ahead!", "⚠ Lava ahead!"]);
}

#[test]
fn some_players_get_no_warnings() {
    for (yaml, event) in [
        ("", Event::GameMode(Some(GameMode::Creative))),
        ("", Event::Addressed("quiet".into())),
        ("permissions: {pandagpt.use: nobody}", Event::Interacted),
        ("panda: {perception: {proactive: false}}", Event::Interacted),
    ] {
        let mut game = Game::new(yaml);
        game.event(event);
        warn(&mut game, Hazard::Fire);
        assert_eq!(game.flashed().len(), 0, "{yaml}");
    }
}

#[test]
fn a_bed_sets_home_unless_one_was_set_by_hand() {
    let mut game = Game::new("");
    let homes = |game: &Game| game.store.profile.places.iter().map(|p| p.at.x).collect::<Vec<_>>();
    sleep_in_bed(&mut game, 1, 10.0);
    assert_eq!(homes(&game), [0; 0]);
    sleep_in_bed(&mut game, 2, 0.1);
    sleep_in_bed(&mut game, 3, 0.1);
    assert_eq!((homes(&game), game.said.len()), (vec![3], 0));
    game.say("home set");
    sleep_in_bed(&mut game, 4, 0.1);
    assert_eq!(homes(&game), [0]);
}

#[test]
fn sethome_offers_to_save_the_spot_where_it_was_typed() {
    let mut game = Game::new("");
    game.move_to(7.0);
    assert_has!(
        game.heard_during(
            |game| game.event(Event::CommandTyped { root: "sethome".into(), has_arguments: false })
        ),
        "Save 7, 64, 0 as your home"
    );
    game.move_to(50.0);
    assert_has!(game.say(&game.button()), "Saved \"home\" at 7, 64, 0");
    game.say("quiet");
    assert_eq!(
        game.heard_during(
            |game| game.event(Event::CommandTyped { root: "sethome".into(), has_arguments: false })
        ),
        ""
    );
}

#[test]
fn clicking_beds_keeps_one_write_under_way_and_the_last_wins() {
    let mut game = Game::new("");
    game.store.is_hung = true;
    (1..=50).for_each(|x| sleep_in_bed(&mut game, x, 0.0));
    assert_eq!(game.store.queue.iter().filter(|it| matches!(it, Effect::Store(_))).count(), 1);
    game.release_store();
    assert!(matches!(&game.store.profile.places[..], [home] if home.at.x == 50));
}

#[derive(Debug)]
struct Air;

impl Unpack for Air {
    fn unpack(&self) -> Option<Column> {
        Some(Column { min_y: 64, sections: vec![Section::uniform(StateId::AIR)] })
    }

    fn size(&self) -> usize {
        0
    }
}

#[test]
fn looking_around_needs_vision_and_keeps_its_distance() {
    let look = |game: &mut Game| {
        game.event(Event::Terrain(TerrainEvent::Loaded(
            ChunkPos { x: 0, z: 0 },
            PackedChunk(Arc::new(Air)),
        )));
        let angles = Some([0.0; 2]);
        game.event(Event::Terrain(TerrainEvent::Moved { to: None, angles, on_ground: true }));
        game.move_to(0.0);
        game.peek("recall_surroundings").map(|facts| facts["seconds_ago"].as_u64().unwrap())
    };
    let mut game = Game::new("");
    for (wait, age) in [(0.0, 0), (29.0, 29), (1.0, 0)] {
        game.wait(wait);
        assert_eq!(look(&mut game), Some(age));
    }
    assert_eq!(look(&mut Game::new("permissions: {pandagpt.vision: nobody}")), None);
    let mut quiet = Game::new("");
    quiet.say("quiet");
    assert_eq!(look(&mut quiet), None);
}

#[test]
fn moves_beyond_twice_a_clients_pace_get_no_forecast() {
    let mut game = Game::new("");
    let is_forecast = |_: &usize| {
        let to = Position::new(0.0, 64.0, 0.0);
        let mut event = Event::Terrain(TerrainEvent::Moved { to, angles: None, on_ground: true });
        game.assistant.skip_needless_forecast(&mut event);
        matches!(event, Event::Terrain(TerrainEvent::Moved { to: Some(_), .. }))
    };
    assert_eq!((0..1000).filter(is_forecast).count(), 80);
}
