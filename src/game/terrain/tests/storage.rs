use super::*;
use crate::game::terrain::chunks::{MAX_BYTES, MAX_CHANGES, MAX_CHUNKS};

#[test]
fn only_the_chunk_under_the_player_is_unpacked_and_only_once() {
    let (mut terrain, chunk) = (Terrain::new(DATA()), Arc::<Plain>::default());
    (-5..5).for_each(|x| terrain.load(x, 0, chunk.clone()));
    terrain.put(at(70, 64, 0), "dirt");
    for x in [4.0, 4.2, 4.4] {
        terrain.go(point(x, 64.0, 8.0), [EAST, 0.0]);
    }
    assert_eq!(chunk.unpacked.load(Ordering::Relaxed), 1);
}

#[test]
fn a_change_lasts_until_the_chunk_is_sent_again() {
    let mut terrain = Terrain::plain();
    terrain.put(at(-1, 5, -1), "dirt");
    assert_eq!(terrain.state(at(-1, 5, -1)), Some(state("dirt")));
    terrain.put(at(-2, 5, -1), "sand");
    terrain.go(point(40.0, 64.0, 40.0), [EAST, 0.0]);
    let row = [-1, -2, -3].map(|x| terrain.state(at(x, 5, -1)).unwrap());
    assert_eq!(row, ["dirt", "sand", "stone"].map(state));
    terrain.load(-1, -1, Arc::default());
    assert_eq!(terrain.state(at(-1, 5, -1)), Some(state("stone")));
}

#[test]
fn unloading_a_new_dimension_and_leaving_free_a_chunk() {
    let holders_after = |end: fn(&mut Terrain)| {
        let (mut terrain, chunk) = (Terrain::new(DATA()), Arc::<Plain>::default());
        terrain.load(0, 0, chunk.clone());
        terrain.state(at(0, 0, 0));
        end(&mut terrain);
        (Arc::strong_count(&chunk) - 1, terrain.state(at(0, 0, 0)).is_some())
    };
    assert_eq!(holders_after(|terrain| terrain.respawn(false)), (1, true));
    assert_eq!(holders_after(|terrain| terrain.respawn(true)), (0, false));
    assert_eq!(holders_after(Terrain::leave), (0, false));
    let unload = |t: &mut Terrain| _ = t.tell(TerrainEvent::Unloaded(ChunkPos { x: 0, z: 0 }));
    assert_eq!(holders_after(unload), (0, false));
}

#[test]
fn a_corrupt_chunk_is_unknown_and_tried_once() {
    let (mut terrain, chunk) = (Terrain::plain(), Plain { is_corrupt: true, ..Plain::default() });
    let chunk = Arc::new(chunk);
    terrain.load(0, 0, chunk.clone());
    assert_eq!([0, 1, 16].map(|x| terrain.state(at(x, 0, 0))), [None, None, Some(state("stone"))]);
    assert_eq!(chunk.unpacked.load(Ordering::Relaxed), 1);
}

#[test]
fn over_a_limit_the_furthest_chunks_go() {
    for (size, kept) in [(1, MAX_CHUNKS), (MAX_BYTES / 10, 10)] {
        let mut terrain = Terrain::new(DATA());
        let chunk = Arc::new(Plain { size, ..Plain::default() });
        (0..kept as i32 + 20).rev().for_each(|x| terrain.load(x, 0, chunk.clone()));
        assert_eq!(Arc::strong_count(&chunk) - 1, kept);
        assert!(terrain.state(at(0, 0, 0)).is_some());
    }
}

#[test]
fn a_chunk_with_too_many_changes_becomes_unknown() {
    let mut terrain = Terrain::plain();
    terrain.put(at(16, 0, 0), "dirt");
    let change = |n: i32| (at(n & 15, n >> 8, n >> 4 & 15), StateId::AIR);
    terrain.tell(TerrainEvent::Changed((0..MAX_CHANGES as i32).map(change).collect()));
    assert_eq!([0, 16].map(|x| terrain.state(at(x, 0, 0))), [None, Some(state("dirt"))]);
}
