use valence_protocol::block::{PropName, PropValue};

use super::*;
use crate::protocol::Release;

fn protocols() -> impl Iterator<Item = i32> {
    (47..=777).filter(|protocol| Release::find(*protocol).is_some())
}

#[test]
fn every_state_of_1_20_1_agrees_with_valence() {
    let blocks = GameData::of(763).blocks();
    let last = valence_protocol::BlockState::max_raw();
    for id in 0..=last {
        let theirs = valence_protocol::BlockState::from_raw(id).unwrap();
        let ours = blocks.get(StateId(id)).unwrap();
        assert_eq!(ours.name, theirs.to_kind().to_str());
        assert_eq!(ours.shape.is_empty(), theirs.collision_shapes().len() == 0, "{theirs:?}");
        if let Some(value) = theirs.get(PropName::Waterlogged) {
            assert_eq!(ours.contact == Contact::Water, value == PropValue::True, "{theirs:?}");
        }
        if ours.name.ends_with("campfire") && ours.contact != Contact::Water {
            let is_lit = theirs.get(PropName::Lit) == Some(PropValue::True);
            assert_eq!(ours.contact == Contact::Fire, is_lit, "{theirs:?}");
        }
    }
    assert_eq!(blocks.get(StateId(last + 1)), None);
}

#[test]
fn every_release_has_air_first_and_high_fences() {
    for protocol in protocols() {
        let blocks = GameData::of(protocol).blocks();
        assert_eq!(blocks.get(StateId::AIR).unwrap().name, "air");
        assert_eq!(blocks.states_of("oak_fence").next().unwrap().1.shape[0].max[1], 1.5);
        assert_eq!(blocks.get(StateId::UNKNOWN), None);
    }
    assert_eq!(GameData::of(5).blocks().get(StateId::AIR), None);
}

#[test]
fn every_release_knows_its_hazards() {
    for protocol in protocols() {
        let blocks = GameData::of(protocol).blocks();
        for (name, contact) in [
            ("lava", Contact::Lava),
            ("fire", Contact::Fire),
            ("water", Contact::Water),
            ("cobweb", Contact::Snare),
            ("vine", Contact::Climbable),
        ] {
            let states: Vec<_> =
                blocks.states_of(name).map(|(_, it)| (it.contact, it.shape)).collect();
            assert!(!states.is_empty(), "{protocol} {name}");
            assert!(states.iter().all(|it| *it == (contact, &[])), "{protocol} {name}");
        }
    }
}

#[test]
fn an_old_id_and_its_metadata_have_todays_name() {
    let name = |protocol, id: u16, meta| {
        GameData::of(protocol).blocks().get(StateId(id << 4 | meta)).map(|it| it.name)
    };
    assert_eq!(
        [name(47, 1, 1), name(47, 10, 3), name(47, 58, 0)],
        ["granite", "lava", "crafting_table"].map(Some)
    );
    assert_eq!(
        [name(47, 1, 9), name(47, 213, 0), name(340, 213, 0)],
        [None, None, Some("magma_block")]
    );
}

/// The form of the first block, at the origin, among the others and air.
fn fitted(protocol: i32, world: &[([i32; 3], u16, u16)]) -> Vec<[f64; 6]> {
    let at = |offset| {
        let found = world.iter().find(|(at, ..)| *at == offset);
        Some(found.map_or(StateId::AIR, |(_, id, meta)| StateId(id << 4 | meta)))
    };
    let state = GameData::of(protocol).blocks().fitted(at([0; 3]).unwrap(), at).unwrap();
    let corners = |part: &Cuboid| [part.min, part.max].concat().try_into().unwrap();
    state.shape.iter().map(corners).collect()
}

fn holds(shape: &[[f64; 6]], point: [f64; 3]) -> bool {
    shape.iter().any(|part| (0..3).all(|axis| (part[axis]..part[axis + 3]).contains(&point[axis])))
}

#[test]
fn an_old_fence_reaches_its_kin_and_solid_blocks_but_not_glass() {
    let (north, east, south, west) = ([0, 0, -1], [1, 0, 0], [0, 0, 1], [-1, 0, 0]);
    let shape = fitted(
        340,
        &[([0; 3], 85, 0), (north, 188, 0), (east, 20, 0), (south, 1, 0), (west, 113, 0)],
    );
    let arms =
        [[0.5, 0.1], [0.9, 0.5], [0.5, 0.9], [0.1, 0.5]].map(|[x, z]| holds(&shape, [x, 1.2, z]));
    assert_eq!(arms, [true, false, true, false]);
}

#[test]
fn a_lone_pane_was_a_cross_in_1_8() {
    let is_cross = |protocol| holds(&fitted(protocol, &[([0; 3], 102, 0)]), [0.5, 0.5, 0.1]);
    assert_eq!([47, 107].map(is_cross), [true, false]);
}

#[test]
fn old_stairs_turn_corners() {
    let quarters = |other| {
        let shape = fitted(47, &[([0; 3], 53, 0), other]);
        [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]].map(|[x, z]| holds(&shape, [x, 0.8, z]))
    };
    // They rise to the east, and the other ones to the north.
    assert_eq!(quarters(([0, 0, 1], 53, 3)), [false, true, true, false]);
    assert_eq!(quarters(([1, 0, 0], 53, 3)), [false, true, false, false]);
    assert_eq!(quarters(([-1, 0, 0], 53, 3)), [true, true, true, false]);
}

#[test]
fn both_halves_of_an_old_door_open_together() {
    for (lower, hinge, inside) in
        [(0, 8, [0.1, 0.5, 0.5]), (4, 8, [0.5, 0.5, 0.1]), (4, 9, [0.5, 0.5, 0.9])]
    {
        let shape = fitted(340, &[([0; 3], 64, lower), ([0, 1, 0], 64, hinge)]);
        assert!(holds(&shape, inside) && !holds(&shape, [0.5; 3]), "{lower} {hinge}");
        assert_eq!(shape, fitted(340, &[([0; 3], 64, hinge), ([0, -1, 0], 64, lower)]));
    }
}
