use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use valence_protocol::{Encode, VarInt};

use super::*;
use crate::game::Position;
use crate::game::entities::{Entities, Weather};
use crate::gamedata::GameData;
use crate::protocol::wire_rig::Wire;

pub const ORIGIN: Position = Position { x: 0.0, y: 0.0, z: 0.0 };
const COW: u8 = 7;

/// A codec, and the state that its events lead to.
pub struct Client {
    pub wire: Wire,
    pub entities: Entities,
}

impl Client {
    pub fn new(protocol: i32) -> Self {
        Self { wire: Wire::new(protocol), entities: Entities::new(GameData::of(protocol)) }
    }

    pub fn receive(&mut self, name: &str, body: &[u8]) -> Option<Position> {
        let events = self.wire.receive(name, body);
        self.apply(events)
    }

    pub fn send(&mut self, name: &str, body: &[u8]) -> Option<Position> {
        let events = self.wire.send(name, body);
        self.apply(events)
    }

    fn apply(&mut self, events: Vec<Event>) -> Option<Position> {
        self.entities.apply(&entity_event(events)?)
    }

    fn with_cows(protocol: i32) -> Self {
        let mut client = Self::new(protocol);
        client.entities.apply(&EntityEvent::Joined { player: Some(1) });
        let kind = GameData::of(protocol).entity_types().id_of("cow").unwrap();
        for id in [COW, COW + 1] {
            let at = Position::new(id.into(), 0.0, 0.0);
            client.entities.apply(&EntityEvent::Spawned {
                uuid: 0,
                id: id.into(),
                kind,
                at,
                is_invisible: false,
            });
        }
        client
    }

    fn xs(&self) -> Vec<f64> {
        self.entities.mobs_near(ORIGIN, 1e9).iter().map(|mob| mob.position.x).collect()
    }
}

pub fn entity_event(events: Vec<Event>) -> Option<EntityEvent> {
    events.into_iter().find_map(|event| match event {
        Event::Entity(event) => Some(event),
        _ => None,
    })
}

fn bytes(value: impl Encode) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.encode(&mut bytes).unwrap();
    bytes
}

/// A whole packet of each kind about the first cow, as 1.21.2 and later write it.
fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let to = [3.0, 0.0, 0.0];
    let step = |x: f64| ([x, 0.0, 0.0], [0.5; 3], [0_u8; 2], 1.0_f32);
    vec![
        ("rel_entity_move", bytes((COW, [-16384_i16, 0, 0], true))),
        ("entity_move_look", bytes((COW, [-16384_i16, 0, 0], [9_u8; 2], true))),
        ("sync_entity_position", bytes((COW, to, [0.5; 3], [9_f32; 2], true))),
        ("entity_teleport", bytes((COW, [-4.0, 0.0, 0.0], [0.5; 3], [9_f32; 2], 1_u32, true))),
        ("move_minecart", bytes((COW, vec![step(5.0), step(3.0)]))),
    ]
}

#[test]
fn every_kind_of_move_is_followed() {
    for (name, body) in samples() {
        let mut client = Client::with_cows(768);
        client.receive("set_passengers", &[COW, 1, 1]);
        assert_eq!(client.receive(name, &body), Position::new(3.0, 0.0, 0.0), "{name}");
        assert_eq!(client.xs(), [3.0, 8.0], "{name}");
    }
}

/// No library here writes these. The layouts are those of 26.3's own source.
#[test]
fn the_paths_of_26_3_are_followed_to_their_ends() {
    let (hop, angles) = (|x: i16| (VarInt(200), [x, 0, 0]), [9_u8; 2]);
    let (stop, pose) = (|x: f64| ([x, 0.0, 0.0], VarInt(200)), ([9_f32; 2], true));
    for (name, body, x) in [
        ("rel_entity_move", bytes((COW, 1_u8, [-16384_i16, 0, 0])), 3.0),
        ("rel_entity_move", bytes((COW, 5_u8, hop(-28672), hop(-28672))), -7.0),
        ("entity_move_look", bytes((COW, 0_u8, [-16384_i16, 0, 0], angles)), 3.0),
        ("entity_move_look", bytes((COW, 2_u8, hop(-4096), angles)), 6.0),
        ("sync_entity_position", bytes((COW, 0_u8, [3.0, 0.0, 0.0], pose)), 3.0),
        ("sync_entity_position", bytes((COW, 1_u8, vec![stop(5.0), stop(2.0)], pose)), 2.0),
    ] {
        let mut client = Client::with_cows(777);
        client.receive(name, &body);
        assert_eq!(client.xs(), [x, 8.0], "{name}");
        client.receive(name, &body[..body.len() - 1]);
        assert_eq!(client.xs(), [8.0], "{name}");
    }
}

#[test]
fn untrusted_ids_name_no_mob_and_still_carry_a_rider() {
    let mut client = Client::with_cows(768);
    client.entities.distrust("a test");
    client.receive("set_passengers", &[COW, 1, 1]);
    assert_eq!(client.receive("rel_entity_move", &samples()[0].1), Position::new(3.0, 0.0, 0.0));
    assert_eq!((client.xs(), client.entities.vehicle()), (vec![], Some("unknown")));
}

#[test]
fn a_packet_cut_short_loses_its_entity_and_no_other() {
    let flags = ("entity_metadata", vec![COW, 8, 0, 1, 0, 0, 0, 0xff]);
    for (name, body) in samples().into_iter().chain([flags]) {
        for len in 0..body.len() {
            let mut client = Client::with_cows(768);
            client.receive(name, &body[..len]);
            let others: &[f64] = if len == 0 { &[] } else { &[8.0] };
            assert_eq!((&*client.xs(), client.wire.codec.failures()), (others, 1), "{name} {len}");
        }
    }
}

#[test]
fn the_flags_are_found_or_doubted_wherever_they_are() {
    const ITEM: u8 = 7;
    let cases: [(&[u8], _); 9] = [
        (&[0, 0, 0x20], Some(true)),
        (&[0, 0, 0xdf], Some(false)),
        (&[0, 0, 0, 0, 0, 0x20], Some(true)),
        (&[9, 3, 0x41, 0, 0, 0x20], None),
        (&[9, 3, 0x41, 0, 0, 0x20, 0, 0, 0], Some(false)),
        (&[6, 21, 2, 14, 11, 1, 0, 0, 0x20, 0, 0, 0, 0x30, 64], None),
        (&[0, 0, 0, 8, ITEM, 1, 5, 0, 0], Some(false)),
        (&[8, ITEM, 1, 5, 0, 0], None),
        (&[8, ITEM, 1, 5, 0, 0, 0, 0, 0x20], Some(true)),
    ];
    for (fields, expected) in cases {
        let body = [fields, &[0xff]].concat();
        let found = metadata::may_be_invisible(&mut Reader::new(&body), 767);
        assert_eq!(found, Ok(expected), "{fields:?}");
    }
}

#[test]
fn the_levels_decide_the_weather() {
    use Weather::{Clear, Rain, Thunder};
    let mut client = Client::new(763);
    assert_eq!(client.entities.weather(), None);
    client.receive("login", &[0, 0, 0, 1]);
    assert_eq!(client.entities.weather(), Some(Clear));
    for (reason, level, expected) in [
        (THUNDER_LEVEL, 1.0, Some(Clear)),
        (START_RAINING, 0.0, Some(Clear)),
        (RAIN_LEVEL, 0.21, Some(Rain)),
        (RAIN_LEVEL, 0.95, Some(Thunder)),
        (THUNDER_LEVEL, 0.5, Some(Rain)),
        (RAIN_LEVEL, 50.0, Some(Rain)),
        (RAIN_LEVEL, 0.19, Some(Clear)),
        (STOP_RAINING, 0.0, Some(Rain)),
        (RAIN_LEVEL, f32::NAN, None),
        (RAIN_LEVEL, 0.0, Some(Clear)),
    ] {
        client.receive("game_state_change", &bytes((reason, level.to_bits())));
        assert_eq!(client.entities.weather(), expected, "{reason} {level}");
    }
}

#[test]
fn random_bytes_are_forwarded_and_leave_only_real_positions() {
    let mut rng = StdRng::seed_from_u64(3);
    for protocol in [47, 340, 498, 755, 763, 766, 768, 775, 777] {
        let names =
            Release::find(protocol).unwrap().packet_names(Direction::Clientbound, Phase::Play);
        let is_wanted = |name: &&&str| {
            EntityWatcher::packet(Direction::Clientbound, Phase::Play, name).is_some()
        };
        let names: Vec<_> = names.iter().filter(is_wanted).collect();
        for _ in 0..50 {
            let mut client = Client::with_cows(protocol);
            for _ in 0..30 {
                let len = [0, 2, 7, 9, 27, 57, 61, rng.random_range(0..99)][rng.random_range(0..8)];
                let most = [1, 9, 255][rng.random_range(0..3)];
                let body: Vec<u8> =
                    [COW].into_iter().chain((0..len).map(|_| rng.random_range(0..=most))).collect();
                let carried = client.receive(names[rng.random_range(0..names.len())], &body);
                assert!(client.wire.client.ends_with(&body));
                if protocol > 47 {
                    client.send("vehicle_move", &body);
                }
                let mobs = client.entities.mobs_near(ORIGIN, f64::INFINITY);
                for at in mobs.iter().map(|mob| mob.position).chain(carried) {
                    assert_eq!(Position::new(at.x, at.y, at.z), Some(at));
                }
            }
        }
    }
}
