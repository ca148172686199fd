//! Against what `vectors/terrain.js` made with the Prismarine libraries.

use serde::Deserialize;

use super::*;
use crate::protocol::wire_rig::{prismarine_protocols, vectors};

#[derive(Deserialize)]
struct Session {
    protocol: i32,
    steps: Vec<Step>,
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
    min_y: i32,
    /// Each state, and how often it repeats. None for a chunk that was unloaded.
    runs: Vec<(u16, usize)>,
}

/// Returns how many blocks it compared.
fn replay(label: &str, threshold: i32) -> usize {
    let session: Session =
        serde_json::from_slice(&vectors(&format!("terrain-{label}.json"))).unwrap();
    let protocol = session.protocol;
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
    for Expected { at: [x, z], min_y, runs } in &session.columns {
        let block = |n: i32| BlockPos {
            x: x * 16 + (n & 15),
            y: min_y + (n >> 8),
            z: z * 16 + (n >> 4 & 15),
        };
        assert_eq!(client.terrain.state(block(0)).is_none(), runs.is_empty(), "{protocol}");
        let states = runs.iter().flat_map(|(state, length)| std::iter::repeat_n(state, *length));
        for (at, state) in (0..).map(block).zip(states) {
            assert_eq!(client.terrain.state(at), Some(StateId(*state)), "{protocol} {at:?}");
        }
    }
    assert_eq!(client.wire.codec.failures(), 0, "{label}");
    session.columns.iter().flat_map(|column| &column.runs).map(|(_, length)| length).sum()
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_block_of_the_vanilla_captures_is_read() {
    let releases = "1.8.8 1.9.4 1.10.2 1.11.2 1.12.2 1.13.2 1.14.4 1.15.2 1.16.5 1.17.1 1.18.2 1.19 \
                    1.19.2 1.19.3 1.19.4 1.20.1";
    for release in releases.split(' ') {
        assert!(replay(&format!("vanilla-{release}"), 256) >= 5 * 256 * 256, "{release}");
    }
    assert_eq!(replay("vanilla-1.20.1", -1), 5 * 384 * 256);
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_release_has_its_chunks_changes_and_stances_read() {
    for protocol in prismarine_protocols() {
        assert!(replay(&protocol.to_string(), 256) >= 112 * 256, "{protocol}");
    }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_state_has_the_name_and_shape_that_prismarine_block_gives() {
    for protocol in [404, 754, 758, 760, 763, 770, 775] {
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
