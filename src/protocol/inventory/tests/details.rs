//! Wear, enchantments, potions and contents.

use std::collections::BTreeMap;

use protocol_tests::wire::Writer;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::game::inventory::{Container, Details, Enchantments, Equipment};
use crate::game::inventory::{InventoryEvent, Offer};
use crate::protocol::Release;
use crate::protocol::release::Phase;
use crate::protocol::watcher::Direction;
use crate::protocol::wire_rig::{framed, prismarine_protocols, recording, vectors};

const HAND: u8 = 36;

impl Client {
    /// The id of a component that is read.
    pub(super) fn component(&self, name: &str) -> u8 {
        let kinds = &Release::find(self.protocol).unwrap().layouts().unwrap().kinds;
        kinds.iter().position(|kind| *kind == Some(name.parse().unwrap())).unwrap() as u8
    }

    fn id(&self, item: &str) -> i32 {
        GameData::of(self.protocol).items().named(item).unwrap().id.0 as i32
    }

    /// One item with these components.
    fn with(&self, item: &str, components: &[(&str, &[u8])]) -> Vec<u8> {
        let head = Writer::default().u8(1).varint(self.id(item)).u8(components.len() as u8).u8(0);
        components.iter().fold(head, |out, (name, value)| out.u8(self.component(name)).raw(value)).0
    }

    /// A stack inside a bundle.
    fn inner(&self, item: &str, count: u8) -> Vec<u8> {
        let (out, id) = (Writer::default(), self.id(item));
        let head = if self.protocol < since::V26_1 {
            out.u8(count).varint(id)
        } else {
            out.varint(id).u8(count)
        };
        head.raw(&[0, 0]).0
    }

    /// A click on `index`, whose stacks all have one hashed component.
    fn click_hashed(
        &mut self,
        window: u8,
        how: [u8; 3],
        changes: &[(u8, &str, u8)],
        cursor: (&str, u8),
    ) {
        let stack = |out: Writer, item: &str, count: u8| match count {
            0 => out.u8(0),
            _ => out.u8(1).varint(self.id(item)).raw(&[count, 1, 3, 1, 2, 3, 4, 0]),
        };
        let head = Writer::default().raw(&[window, 1, 0]).raw(&how);
        let body = head
            .list(changes, |out, (index, item, count)| stack(out.u8(0).u8(*index), item, *count));
        self.send("window_click", &stack(body, cursor.0, cursor.1).0);
    }

    fn in_hand(&self) -> Option<&Details> {
        self.inventory.equipped(Equipment::MainHand).unwrap().unwrap().details
    }

    fn damage(&self, equipment: Equipment) -> Option<u32> {
        Some(self.inventory.equipped(equipment)??.details?.damage)
    }

    fn contained(&self, container: Container) -> Value {
        named(self.protocol, self.whole_bag().contained.remove(&container).unwrap_or_default())
    }

    /// The details in the hand, in the form that the vectors have.
    fn summary(&self) -> Value {
        let details = self.in_hand().unwrap();
        let levels = |all: &Enchantments| {
            Value::from_iter(all.iter().map(|(name, level)| (name.unwrap_or("unknown"), level)))
        };
        json!({
            "damage": details.damage, "unbreakable": details.is_unbreakable, "potion": details.potion,
            "enchantments": levels(&details.enchantments), "stored": levels(&details.stored_enchantments),
            "contents": named(self.protocol, details.contents.iter()),
        })
    }
}

fn named(protocol: i32, counts: impl IntoIterator<Item = (ItemId, u32)>) -> Value {
    let items = GameData::of(protocol).items();
    counts.into_iter().map(|(item, count)| (items.get(item).unwrap().name, count)).collect()
}

#[test]
fn every_release_with_components_has_its_wear_potions_and_contents_read() {
    for protocol in 766..=777 {
        let mut client = Client::holding(protocol, &[]);
        client.put(HAND, &client.with("stick", &[("max_damage", &[90]), ("damage", &[84])]));
        let (data, held) = (GameData::of(protocol), client.inventory.carried().next().unwrap());
        let uses = held.uses(data.items(), data.registries()).unwrap();
        assert_eq!((uses.left, uses.max), (6, 90), "{protocol}");

        let potion =
            [&[1, 5, 0, 0][..], if protocol >= since::V1_21_2 { &[0] } else { &[] }].concat();
        client.put(HAND, &client.with("potion", &[("potion_contents", &potion)]));
        assert_eq!(client.in_hand().unwrap().potion, Some("long_night_vision"), "{protocol}");

        let contents = [vec![2], client.inner("coal", 5), client.inner("coal", 7)].concat();
        client.put(9, &client.with("bundle", &[("bundle_contents", &contents)]));
        assert_eq!(client.contained(Container::Bundle), json!({ "coal": 12 }), "{protocol}");
        assert_eq!((client.whole_bag().counts.len(), client.wire.codec.failures()), (2, 0));
    }
}

#[test]
fn a_bundle_in_a_box_counts_for_the_box() {
    let mut client = Client::holding(769, &[]);
    let bundle =
        client.with("bundle", &[("bundle_contents", &[vec![1], client.inner("coal", 5)].concat())]);
    let contents = [vec![3], bundle, vec![0], client.inner("coal", 7)].concat();
    client.put(9, &client.with("red_shulker_box", &[("container", &contents)]));
    client.put(10, &client.with("chest", &[("container", &contents)]));
    assert_eq!(client.contained(Container::ShulkerBox), json!({ "coal": 12, "bundle": 1 }));
    assert_eq!(client.whole_bag().contained.len(), 1);
}

#[test]
fn enchantments_that_the_tooltip_hides_are_marked() {
    let mut client = Client::holding(769, &[]);
    for (is_shown, is_hidden) in [(1, false), (0, true)] {
        client.put(HAND, &client.with("stick", &[("enchantments", &[1, 0, 1, is_shown])]));
        assert_eq!(client.in_hand().unwrap().hides_enchantments, is_hidden);
        client.put(HAND, &client.with("book", &[("stored_enchantments", &[1, 0, 1, is_shown])]));
        assert_eq!(client.in_hand().unwrap().hides_stored, is_hidden);
    }
    let mut client = Client::holding(775, &[]);
    let hidden = [0, 1, client.component("enchantments")];
    client.put(HAND, &client.with("stick", &[("tooltip_display", &hidden)]));
    assert!(client.in_hand().unwrap().hides_enchantments);
}

#[test]
fn details_after_a_mods_component_are_unknown() {
    let mut client = Client::holding(769, &[]);
    client.put(HAND, &[1, 9, 2, 0, client.component("damage"), 5, 127, 0xab]);
    assert_eq!(client.in_hand(), None);
}

#[test]
fn a_creative_edit_carries_its_details() {
    let mut client = Client::holding(772, &[]);
    let stack = [1, 9, 2, 0, 127, 1, 0xab, client.component("damage"), 1, 5];
    client.send("set_creative_slot", &[&[0, HAND][..], &stack].concat());
    assert_eq!(client.damage(Equipment::MainHand), Some(5));
}

#[test]
fn wear_follows_a_pickaxe_through_hashed_clicks() {
    const PICK: &str = "iron_pickaxe";
    let hands =
        |client: &Client| [Equipment::MainHand, Equipment::OffHand].map(|it| client.damage(it));
    let mut client = Client::holding(772, &[]);
    for (index, damage) in [(HAND, 10), (9, 20), (45, 30)] {
        client.put(index, &client.with(PICK, &[("damage", &[damage])]));
    }
    // A number key, then picking up and swapping with the cursor.
    client.click_hashed(0, [9, 0, 2], &[(9, PICK, 1), (HAND, PICK, 1)], ("", 0));
    assert_eq!(hands(&client), [Some(20), Some(30)]);
    client.click_hashed(0, [9, 0, 0], &[(9, "", 0)], (PICK, 1));
    client.click_hashed(0, [HAND, 0, 0], &[(HAND, PICK, 1)], (PICK, 1));
    client.click_hashed(0, [9, 0, 0], &[(9, PICK, 1)], ("", 0));
    assert_eq!(hands(&client), [Some(10), Some(30)]);

    // An anvil, in which the hand is slot 30: the offhand key, and then a repair.
    client.open(1, 8);
    client.click_hashed(1, [30, 40, 2], &[(30, PICK, 1)], ("", 0));
    assert_eq!(hands(&client), [Some(30), Some(10)]);
    client.click_hashed(1, [30, 0, 1], &[(30, "", 0), (0, PICK, 1)], ("", 0));
    client.click_hashed(1, [3, 0, 1], &[(3, "", 0), (1, PICK, 1)], ("", 0));
    client
        .receive("set_slot", &[vec![1, 1, 0, 2], client.with(PICK, &[("damage", &[1])])].concat());
    client.click_hashed(
        1,
        [2, 0, 1],
        &[(0, "", 0), (1, "", 0), (2, "", 0), (30, PICK, 1)],
        ("", 0),
    );
    assert_eq!(hands(&client), [Some(1), Some(10)]);
}

#[test]
fn a_stack_from_nowhere_in_a_hashed_click_has_unknown_details() {
    let mut client = Client::holding(772, &[]);
    client.click_hashed(0, [HAND, 0, 0], &[(HAND, "iron_pickaxe", 1)], ("", 0));
    assert_eq!(client.in_hand(), None);
}

#[test]
fn a_bundles_contents_follow_hashed_clicks() {
    let mut client = Client::holding(772, &[]);
    client.put(
        9,
        &client
            .with("bundle", &[("bundle_contents", &[vec![1], client.inner("coal", 5)].concat())]),
    );
    client.put(10, &client.inner("flint", 64));
    client.click_hashed(0, [10, 0, 0], &[(10, "", 0)], ("flint", 64));
    client.click_hashed(0, [9, 0, 0], &[(9, "bundle", 1)], ("flint", 5));
    assert_eq!(client.contained(Container::Bundle), json!({ "coal": 5, "flint": 59 }));

    // The bundle is picked up, and emptied of its flint onto a free slot.
    client.click_hashed(0, [10, 0, 0], &[(10, "flint", 5)], ("", 0));
    client.click_hashed(0, [9, 0, 0], &[(9, "", 0)], ("bundle", 1));
    client.click_hashed(0, [11, 1, 0], &[(11, "flint", 59)], ("bundle", 1));
    assert_eq!(client.contained(Container::Bundle), json!({ "coal": 5 }));
}

#[test]
fn what_is_kept_is_bounded() {
    let mut client = Client::holding(769, &[]);
    for damage in 1..100 {
        client.put(HAND, &client.with("stick", &[("damage", &[damage])]));
    }
    assert_eq!(client.inventory.details_kept(), 1);

    let kinds = Vec::from_iter(1..1000);
    let contents = Writer::default().list(&kinds, |out, id| out.u8(1).varint(*id).raw(&[0, 0]));
    client.put(HAND, &client.with("bundle", &[("bundle_contents", &contents.0)]));
    assert_eq!(client.in_hand().unwrap().contents.iter().count(), 256);
}

#[derive(Deserialize)]
struct Session {
    protocol: i32,
    registry: Option<Vec<u8>>,
    /// Packets that set the slot in the hand, each with what it holds.
    cases: Vec<(Vec<u8>, Value)>,
    /// From 1.14, a merchant's trades for the same stacks.
    trades: Option<Vec<u8>>,
}

#[test]
#[ignore = "needs the vectors that PANDA_VECTORS names"]
fn the_details_that_prismarine_writes_are_read_on_every_release() {
    let sessions: Vec<Session> =
        serde_json::from_slice(&vectors("inventory-details.json")).unwrap();
    assert!(sessions.iter().map(|it| it.protocol).eq(prismarine_protocols()));
    for Session { protocol, registry, cases, trades } in sessions {
        let mut client = Client::new(protocol);
        if let Some(registry) = registry {
            client.wire.codec.clientbound_phase = Phase::Configuration;
            client.receive("registry_data", &registry);
            client.wire.codec.clientbound_phase = Phase::Play;
        }
        assert!(cases.len() >= 4, "{protocol}");
        let mut offers = Vec::new();
        for (index, (body, expected)) in cases.into_iter().enumerate() {
            client.receive("set_slot", &body);
            assert_eq!(client.summary(), expected, "{protocol}");
            let cost = |name, count| {
                Stack::new(GameData::of(protocol).items().named(name).unwrap().id, count)
            };
            let (result, is_sold_out) = (client.inventory.held().unwrap().unwrap(), index % 2 == 1);
            // Demand came in 1.14.4.
            let emeralds = cost("emerald", if protocol < since::V1_14_4 { 7 } else { 11 });
            let price =
                [emeralds].into_iter().chain(is_sold_out.then(|| cost("book", 2))).collect();
            offers.push(Offer { price, result, is_sold_out });
        }
        assert_eq!(trades.is_some(), protocol >= since::V1_14);
        if let Some(body) = trades {
            let [Event::Inventory(event)] = &client.wire.receive("trade_list", &body)[..] else {
                panic!("{protocol}");
            };
            assert_eq!(
                *event.parts().0,
                InventoryEvent::Offers { window: 7, offers },
                "{protocol}"
            );
        }
        assert_eq!(client.wire.codec.failures(), 0, "{protocol}");
    }
}

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn the_recordings_up_to_those_from_26_2_have_their_contents_read() {
    for name in ["components-1.21.4", "components-1.21.11", "components-26.1", "vanilla-26.2"] {
        let (protocol, packets) = recording(name);
        let (mut client, mut contents) =
            (Client::holding(protocol, &[]), BTreeMap::<_, Vec<_>>::new());
        let names = client.wire.codec.release.packet_names(Direction::Clientbound, Phase::Play);
        let set_slot = names.iter().position(|name| *name == "set_slot").unwrap();
        let slots = Vec::from_iter(
            packets.iter().filter(|it| (it.phase, it.id) == (Phase::Play, set_slot)),
        );
        assert!(slots.len() >= 2, "{name}");
        for packet in slots {
            client.contents(0, 46, &[]);
            let events = client.wire.pass(&framed(packet.id, &packet.body), true);
            client.apply(events);
            let details = client.inventory.carried().next().unwrap().details.expect(&packet.label);
            if !details.contents.is_empty() {
                let component = packet.label.split(' ').nth(1).unwrap();
                contents
                    .entry(component)
                    .or_default()
                    .push(named(protocol, details.contents.iter()));
            }
        }
        let expected = json!({
            "bundle_contents": [{ "stone": 3 }, { "stone": 3, "dirt": 7 }],
            "container": [{ "stone": 5 }, { "stone": 5, "dirt": 9 }],
        });
        assert_eq!(
            json!(contents),
            if name == "vanilla-26.2" { json!({}) } else { expected },
            "{name}"
        );
    }
}
