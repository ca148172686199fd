//! Against what the scripts `vectors/inventory-*.js` recorded.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::*;
use crate::game::inventory::{InventoryEvent, WindowKind};
use crate::protocol::wire_rig::vectors;

/// An item's number, count and damage value.
type Theirs = Option<(u16, u32, i16)>;

#[derive(Deserialize)]
struct Capture {
    protocol: i32,
    name: String,
    body: Vec<u8>,
    window: i32,
    index: Option<i32>,
    stacks: Vec<Theirs>,
    cursor: Theirs,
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

fn slot(protocol: i32, theirs: Theirs) -> Slot {
    theirs.map_or(Slot::Empty, |(number, count, damage)| match protocol < since::V1_13 {
        true => holds(GameData::of(protocol).items().numbered(number, damage).0.0, count),
        false => holds(number.into(), count),
    })
}

fn without_details(slot: Slot) -> Slot {
    slot.stack().map_or(slot, |stack| holds(stack.item.0, stack.count))
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn every_slot_in_the_vanilla_captures_is_what_prismarine_reads() {
    let captures: Vec<Capture> =
        serde_json::from_slice(&vectors("inventory-captures.json")).unwrap();
    assert_eq!(captures.len(), 16 * 11);
    for Capture { protocol, name, body, window, index, stacks, cursor } in captures {
        let mut slots: Vec<Slot> = stacks.into_iter().map(|it| slot(protocol, it)).collect();
        if (protocol, window, slots.len()) == (47, 0, 45) {
            slots.push(Slot::Empty);
        }
        let expected = match index {
            // Each is a furnace.
            _ if slots.is_empty() => {
                let title = Some("container.furnace".into());
                InventoryEvent::Opened { window, kind: WindowKind::Station(3), title }
            }
            Some(..0) => InventoryEvent::Cursor(slots[0]),
            Some(index) => {
                InventoryEvent::WindowSlot { window, index: index as usize, slot: slots[0] }
            }
            None => InventoryEvent::Contents { window, slots, cursor: slot(protocol, cursor) },
        };
        let mut events = Wire::new(protocol).receive(&name, &body);
        for event in &mut events {
            if let Event::Inventory(InventoryEvent::WithDetails(inner, _)) = event {
                *event = Event::Inventory((**inner).clone());
            }
            if let Event::Inventory(InventoryEvent::Contents { slots, .. }) = event {
                slots.iter_mut().for_each(|slot| *slot = without_details(*slot));
            }
        }
        assert!(events.contains(&Event::Inventory(expected)), "{protocol}: {events:?}");
    }
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn the_inventory_equals_mineflayer_s_after_every_step() {
    let runs: Vec<Run> = serde_json::from_slice(&vectors("inventory-play.json")).unwrap();
    assert_eq!(runs.len(), 15);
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
            let (own, cursor) = client.inventory.slots();
            let held = client.inventory.held().map_or(Slot::Unknown, Slot::from);
            let ours = own[1..].iter().chain([&cursor, &held]).map(|it| without_details(*it));
            let theirs = step.slots[1..].iter().chain([&step.cursor, &step.held]);
            let theirs = theirs.map(|it| slot(protocol, *it));
            assert_eq!(Vec::from_iter(ours), Vec::from_iter(theirs), "{at}");
            assert!(client.bag().1, "{at}");
        }
        let actions: BTreeSet<_> = steps.iter().map(|step| &step.action).collect();
        assert!(actions.len() >= 10, "{protocol}: {actions:?}");
        assert_eq!(client.wire.codec.failures(), 0, "{protocol}");
    }
}
