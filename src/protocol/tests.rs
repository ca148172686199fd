//! Real captures, and arbitrary bytes.

use std::path::PathBuf;
use std::sync::Arc;

use bytes::BytesMut;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::release::{Phase, ToClient};
use super::*;
use crate::game::{Event, Lookup};
use crate::wire::{Compression, Frame, MAX_FRAME, put_len};

/// A codec in play, with what it has queued for each side.
struct Wire {
    codec: Codec,
    client: BytesMut,
    backend: BytesMut,
}

impl Wire {
    fn new(protocol: i32) -> Self {
        let release = Release::find(protocol).unwrap();
        let trigger = Some("@panda".into());
        let mut codec = Codec::new(release, Compression::default(), Arc::default(), trigger, false);
        (codec.clientbound_phase, codec.serverbound_phase) = (Phase::Play, Some(Phase::Play));
        Self { codec, client: BytesMut::new(), backend: BytesMut::new() }
    }

    fn pass(&mut self, bytes: &[u8], is_clientbound: bool) -> Vec<Event> {
        let frame = Frame::first(bytes, MAX_FRAME).unwrap().unwrap();
        let mut out = Outboxes { client: &mut self.client, backend: &mut self.backend };
        match is_clientbound {
            true => self.codec.clientbound(frame, true, &mut out).into_iter().collect(),
            false => self.codec.serverbound(frame, &mut out).collect(),
        }
    }

    fn receive(&mut self, kind: ToClient, body: &[u8]) -> Vec<Event> {
        let id = self.codec.release.clientbound_id(self.codec.clientbound_phase, kind).unwrap();
        self.pass(&framed(id as usize, body), true)
    }
}

fn framed(id: usize, body: &[u8]) -> Vec<u8> {
    let (mut packet, mut frame) = (Vec::new(), Vec::new());
    put_len(&mut packet, id);
    packet.extend(body);
    Compression::default().write(&packet, &mut frame).unwrap();
    frame
}

/// A packet body from a vanilla 26.2 server, whose layouts for these packets are 26.1's.
fn capture(name: &str) -> Vec<u8> {
    let dir = PathBuf::from(std::env::var_os("PANDA_CAPTURES").expect("PANDA_CAPTURES is not set"));
    std::fs::read(dir.join("26.2").join(name)).unwrap()
}

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn a_vanilla_command_tree_is_read_to_its_last_node() {
    let mut wire = Wire::new(775);
    let events = wire.receive(ToClient::Commands, &capture("commands.bin"));
    let [Event::CommandTree(Some(tree))] = &events[..] else { panic!("{events:?}") };
    assert_eq!((tree.nodes.len(), tree.nodes[0].children.len()), (2017, 90));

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

    let grafted = wire.client.split();
    let events = wire.pass(&grafted, true);
    let [Event::CommandTree(Some(again))] = &events[..] else { panic!("{events:?}") };
    assert_eq!(again.nodes[1..2017], tree.nodes[1..]);
    assert!(
        matches!(again.look_up("panda hi"), Lookup::Found(reach) if !reach.has_signed_argument)
    );
}

#[test]
#[ignore = "needs the captures that PANDA_CAPTURES names"]
fn vanilla_registries_name_the_overworld_and_its_clock() {
    let mut wire = Wire::new(775);
    wire.codec.clientbound_phase = Phase::Configuration;
    wire.receive(ToClient::Registry, &capture("registry_data_dimension_type.bin"));
    wire.receive(ToClient::Registry, &capture("registry_data_world_clock.bin"));
    wire.receive(ToClient::FinishConfiguration, &[]);
    assert_eq!(wire.codec.failures(), 0);

    for (dimension_type, expected) in [(0, true), (3, false)] {
        let respawn = [&[dimension_type, 3][..], b"a:b", &[0; 13]].concat();
        let events = wire.receive(ToClient::Respawn, &respawn);
        assert!(
            matches!(&events[..], [Event::Respawned(Some(a))] if a.world.is_overworld == expected)
        );
    }
}

#[test]
fn the_clock_runs_on_between_full_updates() {
    let mut wire = Wire::new(775);
    let mut update = |age: i64, clocks: &[u8]| {
        wire.receive(ToClient::Time, &[&age.to_be_bytes(), clocks].concat())
    };
    assert_eq!(update(5, &[0]), [Event::Clock(None)]);
    let at_100_and_double_speed = [&[1, 0, 100, 0, 0, 0, 0][..], &2_f32.to_be_bytes()].concat();
    assert_eq!(update(10, &at_100_and_double_speed), [Event::Clock(Some(100))]);
    assert_eq!(update(30, &[0]), [Event::Clock(Some(140))]);
}

proptest! {
    #![proptest_config(Config {
        cases: 300, rng_seed: RngSeed::Fixed(775), failure_persistence: None, ..Config::default()
    })]

    /// Small bytes are likelier to pass for lengths, tags and flags.
    #[test]
    fn any_body_under_any_id_is_forwarded_as_it_came(
        protocol in 763..=775,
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
