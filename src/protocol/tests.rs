//! Real captures, and arbitrary bytes.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::release::Phase;
use super::wire_rig::{Wire, capture, framed, protocols};
use crate::game::{BlockPos, Clock, Event, Lookup};
use crate::wire::Compression;

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn a_command_tree_from_26_2_is_read_to_its_last_node() {
    let mut wire = Wire::new(775);
    let events = wire.receive("declare_commands", &capture("commands.bin"));
    let [Event::CommandTree(Some(tree))] = &events[..] else { panic!("{events:?}") };
    assert_eq!((tree.nodes().count(), tree.roots().count()), (2017, 90));

    let reach = |command| match tree.look_up(command) {
        Lookup::Found(reach) => reach,
        other => panic!("{command}: {other:?}"),
    };
    assert!(
        reach("tell Player2 hi").has_signed_argument && !reach("time set day").has_signed_argument
    );
    assert_eq!(reach("tp 0 0 0").aliases_of, ["teleport"]);
    assert!(reach("execute run op Player1").may_run_anything);
    assert_eq!(tree.look_up("spawn"), Lookup::Missing);

    assert_eq!(tree.usage("GameMode"), ["/gamemode <gamemode>", "/gamemode <gamemode> <target>"]);
    assert_eq!(tree.usage("w"), ["/w <targets> <message>"]);
    assert!(tree.usage("execute").len() < 100 && tree.usage("spawn").is_empty());

    let grafted = wire.client.split();
    let events = wire.pass(&grafted, true);
    let [Event::CommandTree(Some(again))] = &events[..] else { panic!("{events:?}") };
    assert!(again.nodes().take(2017).skip(1).eq(tree.nodes().skip(1)));
    assert!(
        matches!(again.look_up("panda hi"), Lookup::Found(reach) if !reach.has_signed_argument)
    );
}

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn registries_from_26_2_name_the_overworld_and_its_clock() {
    let mut wire = Wire::new(775);
    wire.codec.clientbound_phase = Phase::Configuration;
    wire.receive("registry_data", &capture("registry_data_dimension_type.bin"));
    wire.receive("registry_data", &capture("registry_data_world_clock.bin"));
    wire.receive("finish_configuration", &[]);
    assert_eq!(wire.codec.failures(), 0);

    for (dimension_type, expected) in [(0, true), (3, false)] {
        let respawn = [&[dimension_type, 3][..], b"a:b", &[0; 13]].concat();
        let events = wire.receive("respawn", &respawn);
        assert!(
            matches!(&events[..], [Event::Respawned(Some(a)), ..] if a.world.is_overworld == expected)
        );
    }
}

#[test]
fn the_clock_runs_on_between_full_updates() {
    let mut wire = Wire::new(775);
    let mut update = |age: i64, clocks: &[u8]| {
        wire.receive("update_time", &[&age.to_be_bytes(), clocks].concat())
    };
    assert_eq!(update(5, &[0]), [Event::Clock(None)]);
    let at_100_and_double_speed = [&[1, 0, 100, 0, 0, 0, 0][..], &2_f32.to_be_bytes()].concat();
    assert_eq!(
        update(10, &at_100_and_double_speed),
        [Event::Clock(Some(Clock { ticks: 100, rate: 2.0 }))]
    );
    assert_eq!(update(30, &[0]), [Event::Clock(Some(Clock { ticks: 140, rate: 2.0 }))]);
}

#[test]
fn both_ways_of_writing_to_the_action_bar_are_noticed() {
    let mut wire = Wire::new(763);
    assert_eq!(wire.receive("action_bar", b"\x03\"a\""), [Event::ActionBarUsed]);
    assert_eq!(wire.receive("system_chat", b"\x03\"a\"\x01"), [Event::ActionBarUsed]);
    assert!(matches!(wire.receive("system_chat", b"\x03\"a\"\x00")[..], [Event::ServerLine(_)]));
}

#[test]
fn large_packets_that_are_parsed_are_left_for_a_worker_and_no_others() {
    let (large, small) = (vec![0; 100_000], [0; 100]);
    for threshold in [-1, 256] {
        let mut wire = Wire::new(763);
        wire.codec.compression = Compression::from_threshold(threshold);
        for name in [
            "declare_commands",
            "declare_recipes",
            "tags",
            "window_items",
            "teams",
            "entity_metadata",
            "system_chat",
            "tab_complete",
        ] {
            assert!(wire.defers(name, &large) && !wire.defers(name, &small), "{name}");
        }
        for name in ["map_chunk", "update_light", "advancements", "custom_payload"] {
            assert!(!wire.defers(name, &large), "{name}");
        }
        assert!(wire.defers("custom_payload", b"\x1bfabric:registry/sync/direct"));
    }
}

#[test]
fn a_tree_that_was_grafted_lately_needs_no_worker() {
    let tree = |name: u8| [&[2, 0, 1, 1, 1, 0, 0x80, 0x40][..], &[name; 0x2000], &[0]].concat();
    let mut wire = Wire::new(763);
    for name in b'a'..=b'z' {
        assert!(wire.defers("declare_commands", &tree(name)));
        wire.receive("declare_commands", &tree(name));
        assert!(!wire.defers("declare_commands", &tree(name)));
        assert!(!wire.defers("declare_commands", &tree(b'a')));
    }
    assert!(wire.defers("declare_commands", &tree(b'b')));
}

proptest! {
    #![proptest_config(Config {
        cases: 300, rng_seed: RngSeed::Fixed(775), failure_persistence: None, ..Config::default()
    })]

    /// Small bytes are likelier to pass for lengths, tags and flags.
    #[test]
    fn any_body_under_any_id_is_forwarded_as_it_came(
        protocol in prop::sample::select(protocols()),
        body in prop::collection::vec(prop_oneof![3 => 0..12_u8, 1 => any::<u8>()], 0..80),
    ) {
        for id in 0..0x90 {
            let (frame, mut wire) = (framed(id, &body), Wire::new(protocol));
            wire.pass(&frame, false);
            let events = wire.pass(&frame, true);
            prop_assert_eq!(&wire.backend[..], &frame[..]);
            prop_assert!(wire.client == frame || matches!(events[..], [Event::CommandTree(Some(_))]));
        }
    }
}

#[test]
fn only_the_first_spawn_point_after_an_arrival_is_the_worlds() {
    // 1, 2, 3 as it is packed from 1.14.
    let block = (1_i64 << 38 | 3 << 12 | 2).to_be_bytes();
    for (protocol, dimension) in [(772, None), (773, Some("a:b"))] {
        let mut wire = Wire::new(protocol);
        let body =
            [if dimension.is_some() { &b"\x03a:b"[..] } else { &[] }, &block, &[0; 8]].concat();
        for _ in 0..2 {
            wire.receive("respawn", &[&[0, 3][..], b"a:b", &[0; 13]].concat());
            let (dimension, at) = (dimension.map(String::from), BlockPos { x: 1, y: 2, z: 3 });
            assert_eq!(
                wire.receive("spawn_position", &body),
                [Event::WorldSpawn { dimension, at }]
            );
            assert_eq!(wire.receive("spawn_position", &body), []);
        }
    }
}
