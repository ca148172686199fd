//! Servers that hide coordinates with reduced debug info.

use super::*;
use crate::assistant::ability::Ability;
use crate::game::entities::EntityEvent;

const START: [f64; 3] = [712_345.5, 18_720.0, -567_850.5];
/// How every coordinate near `START` begins, in the Overworld and in the Nether.
const TELLTALES: [&str; 5] = ["7123", "187", "5678", "8904", "7098"];
const EAGER: &str = "panda: {perception: {suggestion_seconds: 0, observe_seconds: 1}}";
/// Each is tried as every text argument.
const SAMPLES: [&str; 7] = ["base", "home", "far", "death", "hand", "iron_pickaxe", "10m"];

/// A chunk of stone that ends at the player's feet.
#[derive(Debug)]
struct Ground;

impl Unpack for Ground {
    fn unpack(&self) -> Option<Column> {
        Some(Column { min_y: START[1] as i32 - 16, sections: vec![Section::uniform(StateId(1))] })
    }

    fn size(&self) -> usize {
        0
    }
}

fn stand(game: &mut Game, east: f64) {
    let [x, y, z] = START;
    let at = Position::new(x + east, y, z).unwrap();
    game.event(Event::Teleported { to: [at.x, y, z], relative: [false; 3] });
    game.event(Event::TeleportAccepted);
    let chunk = PackedChunk(Arc::new(Ground));
    game.event(Event::Terrain(TerrainEvent::Loaded(ChunkPos::of(at.block()), chunk)));
    let angles = Some([0.0, 80.0]);
    game.event(Event::Terrain(TerrainEvent::Moved { to: Some(at), angles, on_ground: true }));
    game.event(Event::Moved(Some(at)));
}

/// A player with places in two worlds and a death, who has had each tip that names a spot.
fn veteran(is_hidden: bool) -> Game {
    let mut game = Game::new(&[MODEL, EAGER].concat());
    game.event(Event::ReducedDebugInfo(is_hidden));
    game.event(Event::Respawned(arrival("the_nether", 1)));
    stand(&mut game, 0.0);
    game.say("place save far");
    game.event(Event::Respawned(arrival("overworld", 1)));
    stand(&mut game, 0.0);
    game.event(Event::CommandTyped { root: "sethome".into(), has_arguments: false });
    game.say("home set");
    game.say("place save base");
    stand(&mut game, 10.0);
    game.vitals(20.0, 20);
    game.vitals(0.0, 20);
    game.event(Event::Respawned(arrival("overworld", 1)));
    stand(&mut game, 30.0);
    game.carry(&[("oak_log", 3)]);
    game.wait(7.0);
    game.end_turn(Outcome::Failed);
    stand(&mut game, 30.0);
    let kind = GameData::of(PROTOCOL).entity_types().id_of("cow").unwrap();
    let at = Position::new(START[0] + 31.0, START[1], START[2]);
    game.event(Event::Entity(EntityEvent::Spawned {
        id: 5,
        uuid: 0,
        kind,
        at,
        is_invisible: false,
    }));
    game
}

fn arguments(ability: &Ability, sample: &str) -> Value {
    let properties = ability.parameters["properties"].as_object().unwrap();
    let value = |schema: &Value| match (schema.get("enum"), schema["type"].as_str()) {
        (Some(choices), _) => choices[0].clone(),
        (None, Some("integer" | "number")) => 1.into(),
        (None, Some("boolean")) => true.into(),
        _ => sample.into(),
    };
    // With either, a place would not be saved where the player stands.
    let properties =
        properties.iter().filter(|(name, _)| !["coordinates", "old_name"].contains(&&***name));
    properties.map(|(name, schema)| (name.clone(), value(schema))).collect()
}

/// All that the player and the model are given when an ability is used in every way.
fn output_of(ability: &'static Ability, is_hidden: bool) -> String {
    let mut output = String::new();
    let takes_nothing = ability.parameters["properties"] == json!({});
    for sample in &SAMPLES[..if takes_nothing { 1 } else { SAMPLES.len() }] {
        let mut game = veteran(is_hidden);
        let (actions, turns) = (game.actions.len(), game.turns.len());
        if let Some(tool) = &ability.tool {
            output += &game.ask_tool(tool.name, arguments(ability, sample)).to_string();
        }
        for subcommand in &ability.subcommands {
            let slots = subcommand.slots.iter().filter(|slot| !slot.is_optional).map(|_| *sample);
            game.wait(5.0);
            game.say(&Vec::from_iter(subcommand.words.iter().copied().chain(slots)).join(" "));
        }
        game.wait(5.0);
        let triggers = Vec::from_iter(game.turns[turns..].iter().map(|turn| &turn.trigger));
        output += &format!("{:?} {triggers:?}", &game.actions[actions..]);
    }
    output
}

/// Whether any whole number in the text is a coordinate near `START`.
fn tells(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let mut numbers = words.filter(|word| matches!(word.len(), 5 | 6));
    numbers.any(|number| TELLTALES.iter().any(|start| number.starts_with(start)))
}

#[test]
fn no_ability_gives_hidden_coordinates() {
    let mut telling = Vec::new();
    for ability in &REGISTRY.abilities {
        let output = output_of(ability, true);
        assert!(!tells(&output), "{output}");
        if let Some(tool) = ability.tool.as_ref().filter(|_| tells(&output_of(ability, false))) {
            telling.push(tool.name);
        }
    }
    // Where nothing is hidden, the same search finds them.
    let expected = "get_player_status locate_place remember_place list_places forget_place \
        last_death guide_to recall_surroundings";
    for name in expected.split_whitespace() {
        assert!(telling.contains(&name), "{name} is not among {telling:?}");
    }
}

#[test]
fn no_tip_offer_or_lookup_gets_hidden_coordinates() {
    for is_hidden in [false, true] {
        let game = veteran(is_hidden);
        let said = Vec::from_iter(game.said.iter().map(|(_, message)| plain(message)));
        for words in ["You died", "as your home"] {
            let line = said.iter().find(|line| line.contains(words)).expect(words);
            assert_eq!(tells(line), !is_hidden, "{line}");
        }
        let turn = game.turns.last().unwrap();
        assert_eq!(tells(&format!("{:?}", turn.trigger)), !is_hidden);
        assert_eq!(turn.whereabouts.as_ref().unwrap().is_hidden, is_hidden);
    }
}

/// An ability that gains such a parameter must refuse it where `Coordinates::of` gives nothing, and
/// be excepted here.
#[test]
fn no_ability_takes_coordinates() {
    // `hidden_coordinates_cannot_be_found_from_known_ones` holds it to that.
    let is_excepted = |it: &Ability| it.tool.as_ref().is_some_and(|it| it.name == "remember_place");
    for ability in REGISTRY.abilities.iter().filter(|ability| !is_excepted(ability)) {
        for name in ability.parameters["properties"].as_object().unwrap().keys() {
            assert!(!["x", "y", "z", "at", "position", "coordinates"].contains(&&**name), "{name}");
        }
    }
}

#[test]
fn distances_and_bearings_remain() {
    let mut game = veteran(true);
    assert_eq!(game.say("home"), "[Panda] Home: 30 blocks west [➜ Guide]");
    assert_has!(game.say("death"), "just now: 20 blocks west.");
    assert_has!(game.say("place list"), "far: in another world (the Nether)");
    assert_has!(game.say("status"), "Position hidden by this server in the Overworld");
    let place = game.ask_tool("locate_place", json!({ "name": "base" }));
    assert_eq!((&place["distance_blocks"], &place["bearing"]), (&json!(30), &json!("west")));
    game.say("guide base");
    game.wait(5.0);
    assert_has!(game.flashed().last().unwrap(), "30 blocks");
}

#[test]
fn coordinates_come_back_with_the_rule_but_not_by_leaving_the_world() {
    let mut game = veteran(true);
    game.event(Event::ReducedDebugInfo(false));
    assert_has!(game.say("home"), "at 712345, 18720, -567851");

    game.event(Event::Joined(arrival("overworld", 2)));
    game.move_to(5.0);
    assert_has!(game.say("status"), "Position 5, 64, 0");
    assert_eq!(game.say("home"), "[Panda] Home: in another world (the Overworld) [➜ Guide]");
}
