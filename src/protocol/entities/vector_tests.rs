//! Checks against `protocol-tests/interop/vectors/entities.js`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::tests::{Client, ORIGIN, entity_event};
use crate::game::Position;
use crate::game::entities::{EntityEvent, Motion};
use crate::protocol::wire_rig::{Wire, vectors};

/// An offset is rounded to a 4096th of a block, and mineflayer does not round where it starts.
const TOLERANCE: f64 = 1.0 / 4096.0;

#[derive(Deserialize)]
struct Capture {
    name: String,
    body: Vec<u8>,
    recorded: Value,
}

#[derive(Deserialize)]
struct Step {
    name: String,
    body: Vec<u8>,
    #[serde(default)]
    is_serverbound: bool,
    /// Where this packet takes the player.
    carried: Option<[f64; 3]>,
    after: Option<Snapshot>,
}

#[derive(Deserialize)]
struct Snapshot {
    mobs: Vec<(String, [f64; 3])>,
    vehicle: Option<String>,
    weather: String,
}

fn is_near(at: Position, [x, y, z]: [f64; 3]) -> bool {
    at.distance(Position { x, y, z }) <= TOLERANCE
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn vanilla_captures_decode_to_their_recorded_values() {
    let captures: Vec<Capture> =
        serde_json::from_slice(&vectors("entities-captures.json")).unwrap();
    assert_eq!(captures.len(), 40);
    let mut wire = Wire::new(763);
    for Capture { name, body, recorded } in captures {
        let int = |key: &str| recorded[key].as_i64().unwrap();
        let float = |key: &str| recorded[key].as_f64().unwrap();
        match (&*name, entity_event(wire.receive(&name, &body))) {
            ("spawn_entity", Some(EntityEvent::Spawned { id, kind, at: Some(at), .. })) => {
                assert_eq!([i64::from(id), i64::from(kind)], ["entityId", "type"].map(int));
                assert!(at.distance(recorded_position(float)) < 1e-12, "{recorded}");
            }
            ("entity_teleport", Some(EntityEvent::Moved { id, motion: Motion::To(Some(at)) })) => {
                assert_eq!(i64::from(id), int("entityId"));
                assert!(at.distance(recorded_position(float)) < 1e-12, "{recorded}");
            }
            (
                "rel_entity_move" | "entity_move_look",
                Some(EntityEvent::Moved { id, motion: Motion::By(steps) }),
            ) => {
                assert_eq!(i64::from(id), int("entityId"));
                assert_eq!(steps.map(i64::from), ["dX", "dY", "dZ"].map(int));
            }
            ("entity_destroy", Some(EntityEvent::Removed(ids))) => {
                assert_eq!(json!(ids), recorded["entityIds"]);
            }
            ("game_state_change", Some(EntityEvent::Rain(level))) => {
                assert_eq!((7, level), (int("reason"), Some(float("gameMode") as f32)));
            }
            ("entity_status", None) => assert_ne!(int("entityStatus"), 3),
            ("entity_metadata", None) => {
                assert!(recorded["metadata"].as_array().unwrap().iter().all(|f| f["key"] != 0));
            }
            (_, event) => panic!("{name} {recorded} became {event:?}"),
        }
    }
    assert_eq!(wire.codec.failures(), 0);
}

fn recorded_position(float: impl Fn(&str) -> f64) -> Position {
    Position { x: float("x"), y: float("y"), z: float("z") }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_release_leaves_the_mobs_where_an_independent_reader_has_them() {
    for protocol in 763..=775 {
        let steps = vectors(&format!("entities-{protocol}.json"));
        let steps: Vec<Step> = serde_json::from_slice(&steps).unwrap();
        let mut client = Client::new(protocol);
        let (mut compared, mut rides) = (0, 0);
        for (index, step) in steps.iter().enumerate() {
            let place = format!("protocol {protocol}, packet {index}, {}", step.name);
            let carried = match step.is_serverbound {
                true => client.send(&step.name, &step.body),
                false => client.receive(&step.name, &step.body),
            };
            assert_eq!(carried.is_some(), step.carried.is_some(), "{place}");
            assert!(carried.zip(step.carried).is_none_or(|(a, b)| is_near(a, b)), "{place}");
            rides += usize::from(carried.is_some());

            let Some(expected) = &step.after else { continue };
            let mut mobs = client.entities.mobs_near(ORIGIN, f64::INFINITY);
            for (name, at) in &expected.mobs {
                let found = mobs.iter().position(|m| m.name == name && is_near(m.position, *at));
                mobs.swap_remove(found.unwrap_or_else(|| panic!("{place}: no {name} at {at:?}")));
            }
            assert_eq!(mobs, [], "{place}");
            assert_eq!(client.entities.vehicle(), expected.vehicle.as_deref(), "{place}");
            let weather = client.entities.weather().unwrap();
            assert_eq!(format!("{weather:?}"), expected.weather, "{place}");
            compared += expected.mobs.len();
        }
        assert_eq!(client.wire.codec.failures(), 0, "{protocol}");
        assert!(compared > 1000 && rides > 30, "{protocol}: {compared} mobs, {rides} rides");
    }
}
