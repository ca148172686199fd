//! Against what `vectors/terrain.js` made with the Prismarine libraries.

use serde::Deserialize;

use super::*;
use crate::protocol::wire_rig::vectors;

#[derive(Deserialize)]
struct Session {
    steps: Vec<Step>,
    min_y: i32,
    columns: Vec<Expected>,
}

#[derive(Deserialize)]
struct Step {
    side: String,
    name: String,
    body: String,
    event: Option<String>,
}

#[derive(Deserialize)]
struct Expected {
    at: [i32; 2],
    /// None for a chunk that was unloaded.
    states: Vec<u16>,
}

/// Returns how many blocks it compared.
fn replay(protocol: i32, label: &str, threshold: i32) -> usize {
    let session: Session =
        serde_json::from_slice(&vectors(&format!("terrain-{label}.json"))).unwrap();
    let mut client = Client::new(protocol, threshold);
    for Step { side, name, body, event } in &session.steps {
        let byte = |at| u8::from_str_radix(&body[at..at + 2], 16).unwrap();
        let body: Vec<u8> = (0..body.len()).step_by(2).map(byte).collect();
        let decoded = match side.as_str() {
            "configuration" => client.configure(name, &body),
            "server" => client.receive(name, &body),
            _ => client.send(name, &body),
        };
        if let Some(event) = event {
            assert_eq!(format!("{decoded:?}"), format!("Some({event})"), "{protocol} {name}");
        }
    }
    for Expected { at: [x, z], states } in &session.columns {
        let block = |n: i32| BlockPos {
            x: x * 16 + (n & 15),
            y: session.min_y + (n >> 8),
            z: z * 16 + (n >> 4 & 15),
        };
        assert_eq!(client.terrain.state(block(0)).is_none(), states.is_empty(), "{protocol}");
        for (at, state) in (0..).map(block).zip(states) {
            assert_eq!(client.terrain.state(at), Some(StateId(*state)), "{protocol} {at:?}");
        }
    }
    session.columns.iter().map(|column| column.states.len()).sum()
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_block_of_the_vanilla_captures_is_read() {
    for threshold in [-1, 256] {
        assert_eq!(replay(763, "vanilla", threshold), 5 * 384 * 256);
    }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_release_has_its_chunks_changes_and_stances_read() {
    for protocol in 763..=775 {
        assert_eq!(replay(protocol, &protocol.to_string(), 256), 112 * 256);
    }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_state_has_the_name_and_shape_that_prismarine_block_gives() {
    for protocol in [763, 770, 775] {
        let file = vectors(&format!("terrain-states-{protocol}.json"));
        let states: Vec<(String, Vec<Vec<f64>>)> = serde_json::from_slice(&file).unwrap();
        let blocks = GameData::of(protocol).blocks();
        for (id, (name, shape)) in states.iter().enumerate() {
            let ours = blocks.get(StateId::new(id)).unwrap();
            let boxes: Vec<_> =
                ours.shape.iter().map(|part| [part.min, part.max].concat()).collect();
            assert_eq!((ours.name, &boxes), (name.as_str(), shape), "{protocol} {id}");
        }
        assert_eq!(blocks.get(StateId::new(states.len())), None);
    }
}
