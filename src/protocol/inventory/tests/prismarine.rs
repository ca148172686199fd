//! Against what the scripts `vectors/inventory-*.js` recorded.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::*;
use crate::game::inventory::InventoryEvent;
use crate::protocol::wire_rig::vectors;

/// An item's id and count.
type Theirs = Option<(u32, u32)>;

#[derive(Deserialize)]
struct Capture {
    name: String,
    body: Vec<u8>,
    window: i32,
    index: Option<usize>,
    /// For a window's contents, the cursor is last.
    stacks: Vec<Theirs>,
}

#[derive(Deserialize)]
struct Run {
    protocol: i32,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    action: String,
    packets: Vec<Recorded>,
    slots: Vec<Theirs>,
    cursor: Theirs,
    held: Theirs,
}

#[derive(Deserialize)]
struct Recorded {
    clientbound: bool,
    name: String,
    body: Vec<u8>,
}

fn slot(theirs: Theirs) -> Slot {
    theirs.map_or(Slot::Empty, |(item, count)| holds(item, count))
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_slot_in_the_vanilla_captures_is_what_prismarine_reads() {
    let captures: Vec<Capture> =
        serde_json::from_slice(&vectors("inventory-captures.json")).unwrap();
    assert_eq!(captures.len(), 10);
    for Capture { name, body, window, index, stacks } in captures {
        let mut slots: Vec<Slot> = stacks.into_iter().map(slot).collect();
        let last = slots.pop().unwrap();
        let expected = match index {
            Some(index) => InventoryEvent::WindowSlot { window, index, slot: last },
            None => InventoryEvent::Contents { window, slots, cursor: last },
        };
        let events = Wire::new(763).receive(&name, &body);
        assert!(events.contains(&Event::Inventory(expected)), "{events:?}");
    }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn the_inventory_equals_mineflayer_s_after_every_step() {
    let runs: Vec<Run> = serde_json::from_slice(&vectors("inventory-play.json")).unwrap();
    assert_eq!(runs.len(), 6);
    for Run { protocol, steps } in runs {
        let mut client = Client::new(protocol);
        for (number, step) in steps.iter().enumerate() {
            for Recorded { clientbound, name, body } in &step.packets {
                match clientbound {
                    true => client.receive(name, body),
                    false => client.send(name, body),
                }
            }
            let at = format!("{protocol}, step {number}: {}", step.action);
            let slots: Vec<Slot> = step.slots.iter().copied().map(slot).collect();
            assert_eq!(client.inventory.slots(), (&slots[..], slot(step.cursor)), "{at}");
            assert_eq!(client.inventory.held().map(Slot::from), Some(slot(step.held)), "{at}");
            assert!(client.bag().1, "{at}");
        }
        let actions: BTreeSet<_> = steps.iter().map(|step| &step.action).collect();
        assert!(actions.len() >= 11, "{protocol}: {actions:?}");
        assert_eq!(client.wire.codec.failures(), 0, "{protocol}");
    }
}
