use super::*;

const HERE: Position = Position { x: 8.5, y: 64.0, z: 8.5 };

#[test]
fn a_table_is_found_in_any_direction_and_within_range() {
    for table in [at(11, 64, 8), at(4, 64, 8), at(8, 67, 8), at(10, 63, 11)] {
        let mut terrain = Terrain::plain();
        terrain.put(table, "crafting_table");
        terrain.put(at(8, 64, 13), "crafting_table");
        assert_eq!(terrain.nearest_visible(HERE, "crafting_table", 5.5), Some(table));
        assert_eq!(terrain.nearest_visible(HERE, "crafting_table", 2.0), None);
    }
}

#[test]
fn a_table_behind_a_wall_or_under_the_floor_is_not_found() {
    for wall in ["stone", "glass"] {
        let mut terrain = Terrain::plain().fill(10..=10, 64..=66, state(wall));
        terrain.put(at(11, 64, 8), "crafting_table");
        terrain.put(at(8, 62, 8), "crafting_table");
        assert_eq!(terrain.nearest_visible(HERE, "crafting_table", 5.0), None);
    }
}

#[test]
fn sight_passes_only_what_can_be_seen_through() {
    for (wall, is_clear) in [
        ("glass", true),
        ("water", true),
        ("torch", true),
        ("barrier", true),
        ("stone", false),
        ("shulker_box", false),
        ("oak_leaves", false),
        ("lava", false),
        ("powder_snow", false),
    ] {
        let mut terrain = Terrain::plain().fill(10..=10, 64..=66, state(wall));
        assert_eq!(terrain.can_see(HERE, point(13.0, 65.0, 8.0)), is_clear, "{wall}");
    }
    assert!(!Terrain::plain().can_see(HERE, point(60.0, 65.0, 8.0)));
}

#[test]
fn sight_does_not_slip_through_a_diagonal_seam() {
    let mut terrain = Terrain::plain();
    terrain.put(at(9, 65, 8), "stone");
    terrain.put(at(8, 65, 9), "stone");
    assert!(!terrain.can_see(HERE, point(11.5, 65.62, 11.5)));
}

#[test]
fn a_look_shows_what_is_in_front_and_uncovered() {
    let mut terrain = Terrain::plain().fill(14..=14, 64..=66, state("infested_cobblestone"));
    terrain.put(at(15, 65, 8), "diamond_ore");
    terrain.put(at(11, 62, 8), "gold_ore");
    terrain.put(at(5, 65, 8), "bookshelf");
    assert_eq!(terrain.look_around(HERE), None);

    terrain.go(HERE, [EAST, 0.0]);
    let view = terrain.look_around(HERE).unwrap();
    let mut seen: Vec<_> = view.blocks.iter().map(|sighting| sighting.name).collect();
    seen.sort();
    assert_eq!(seen, ["cobblestone", "stone"]);
    assert!(view.blocks.iter().any(|sighting| sighting.nearest == at(14, 65, 8)));
    let hits: u32 = view.blocks.iter().map(|sighting| sighting.rays).sum();
    assert_eq!((hits + view.open_rays, terrain.yaw()), (32 * 18, Some(EAST)));

    terrain.go(HERE, [EAST, -90.0]);
    assert_eq!(terrain.look_around(HERE).unwrap().open_rays, 32 * 18);
    terrain.tell(TerrainEvent::Unloaded(ChunkPos { x: 1, z: 0 }));
    assert!(terrain.look_around(HERE).unwrap().unknown_rays > 0);
}
