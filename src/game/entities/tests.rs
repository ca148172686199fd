use super::*;

const PLAYER: i32 = 1;

struct World(Entities);

impl World {
    /// Ids count from 10, and each entity's x is its id.
    fn with(names: &[&str]) -> Self {
        let mut world = Self(Entities::new(GameData::of(775)));
        world.0.apply(&EntityEvent::Joined { player: Some(PLAYER) });
        (10..).zip(names).for_each(|(id, name)| world.spawn(id, name));
        world
    }

    fn spawn(&mut self, id: i32, name: &str) {
        let kind = if name == "modded" { 9999 } else { self.0.types.id_of(name).unwrap() };
        self.0.apply(&EntityEvent::Spawned {
            id,
            uuid: 0,
            kind,
            at: at(id.into()),
            is_invisible: false,
        });
    }

    fn go(&mut self, id: i32, motion: Motion) -> Option<Position> {
        self.0.apply(&EntityEvent::Moved { id, motion })
    }

    fn step(&mut self, id: i32) -> Option<Position> {
        self.go(id, Motion::By([4096, 0, 0]))
    }

    fn seat(&mut self, vehicle: i32, riders: &[i32]) -> Option<Position> {
        self.0.apply(&EntityEvent::Passengers { vehicle, riders: riders.to_vec() })
    }

    fn mobs(&self) -> Vec<(&'static str, f64)> {
        let mobs = self.0.mobs_near(at(0.0).unwrap(), 1e6);
        mobs.iter().map(|mob| (mob.name, mob.position.x)).collect()
    }
}

fn at(x: f64) -> Option<Position> {
    Position::new(x, 64.0, 0.0)
}

#[test]
fn only_mobs_are_listed_and_only_they_and_vehicles_are_kept() {
    let world =
        World::with(&["cow", "player", "mannequin", "armor_stand", "modded", "item", "oak_boat"]);
    assert_eq!(world.mobs(), [("cow", 10.0)]);
    assert_eq!(world.0.tracked.len(), 2);
}

#[test]
fn mobs_in_range_come_nearest_first() {
    let mobs = World::with(&["pig", "cow", "creeper"]).0.mobs_near(at(13.0).unwrap(), 2.0);
    let mob = |name, is_hostile, x, height, width| Mob {
        name,
        is_hostile,
        position: at(x).unwrap(),
        height,
        width,
    };
    assert_eq!(mobs, [mob("creeper", true, 12.0, 1.7, 0.6), mob("cow", false, 11.0, 1.4, 0.9)]);
}

#[test]
fn the_invisible_the_dead_and_the_replaced_are_left_out() {
    let mut world = World::with(&["spider", "cow", "pig"]);
    world.0.apply(&EntityEvent::Invisibility { id: 10, is_invisible: true });
    world.0.apply(&EntityEvent::Died { id: 11 });
    world.spawn(12, "player");
    world.step(10);
    assert_eq!(world.mobs(), []);
    for id in 10..=12 {
        world.0.apply(&EntityEvent::Invisibility { id, is_invisible: false });
    }
    assert_eq!(world.mobs(), [("spider", 11.0)]);
}

#[test]
fn an_unknown_position_waits_for_an_absolute_one() {
    let mut world = World::with(&["cow"]);
    world.go(10, Motion::To(None));
    world.step(10);
    world.go(10, Motion::Teleport { to: [1.0; 3], relative: [true, false, false] });
    assert_eq!(world.mobs(), []);
    world.go(10, Motion::To(at(5.0)));
    assert_eq!(world.mobs(), [("cow", 5.0)]);
}

#[test]
fn the_offset_that_repeats_a_teleport_is_not_added_to_it() {
    let mut world = World::with(&["minecart"]);
    world.seat(10, &[PLAYER]);
    let hop = Motion::Teleport { to: [1.0, 64.0, 0.0], relative: [true, false, false] };
    assert_eq!(world.go(10, hop), at(11.0));
    assert_eq!(world.step(10), at(11.0));
}

#[test]
fn a_passenger_goes_where_the_vehicle_goes() {
    let mut world = World::with(&["oak_boat", "cow"]);
    assert_eq!(world.step(10), None);
    assert_eq!(world.seat(10, &[2, PLAYER]), at(11.0));
    assert_eq!(world.0.vehicle(), Some("oak_boat"));
    assert_eq!((world.step(10), world.step(11)), (at(12.0), None));
    assert_eq!(world.seat(10, &[PLAYER]), at(12.0));
    assert_eq!(world.seat(10, &[]), None);
    assert_eq!((world.0.vehicle(), world.step(10)), (None, None));
}

#[test]
fn a_stack_moves_with_its_bottom_and_is_left_where_that_goes() {
    let mut world = World::with(&["pig", "armor_stand", "minecart"]);
    world.seat(10, &[PLAYER]);
    assert_eq!(world.seat(11, &[10]), None);
    assert_eq!(world.seat(12, &[11]), at(12.0));
    assert_eq!(world.step(12), at(13.0));
    assert_eq!((world.0.vehicle(), world.mobs()), (Some("pig"), vec![("pig", 13.0)]));
    world.0.apply(&EntityEvent::Removed(vec![11, 12]));
    assert_eq!(world.mobs(), [("pig", 13.0)]);
    assert_eq!(world.go(10, Motion::To(at(14.0))), at(14.0));
}

#[test]
fn a_driver_is_not_pulled_back_by_the_servers_late_moves() {
    let mut world = World::with(&["pig"]);
    world.seat(10, &[PLAYER]);
    for x in 12..20 {
        assert_eq!(world.0.apply(&EntityEvent::Steered(at(x.into()))), None);
        assert_eq!(world.step(10), None);
        assert_eq!(world.mobs(), [("pig", x.into())]);
    }
    let wandering = [(); 4].map(|()| world.step(10));
    assert_eq!(wandering, [None, None, at(21.0), at(22.0)]);
}

#[test]
fn an_unknown_seat_is_followed_from_its_first_absolute_move() {
    let mut world = World::with(&["modded"]);
    assert_eq!((world.seat(10, &[PLAYER]), world.step(10)), (None, None));
    assert_eq!(world.0.vehicle(), Some("unknown"));
    assert_eq!((world.go(10, Motion::To(at(3.0))), world.step(10)), (at(3.0), at(4.0)));
    world.seat(10, &[]);
    assert!(world.0.tracked.is_empty());
}

#[test]
fn mobs_that_ride_each_other_are_nowhere() {
    let mut world = World::with(&["pig", "cow"]);
    world.seat(10, &[11]);
    assert_eq!(world.seat(11, &[10, PLAYER]), None);
    assert_eq!(world.mobs(), []);
}

#[test]
fn over_the_limit_the_nearest_mobs_and_the_players_vehicle_are_kept() {
    let mut world = World::with(&["cow"; MAX_TRACKED]);
    let furthest = MAX_TRACKED as i32 + 9;
    world.0.centre_on(at(0.0).unwrap());
    world.seat(furthest, &[PLAYER]);
    assert!(!world.0.is_over_limit());
    world.spawn(3, "creeper");
    assert!(world.0.is_over_limit() && world.0.tracked.len() < MAX_TRACKED);
    assert_eq!(world.mobs()[..2], [("creeper", 3.0), ("cow", 10.0)]);
    assert!(!world.0.tracked.contains_key(&(furthest - 1)));
    assert_eq!(world.0.vehicle(), Some("cow"));
    world.0.respawn(true);
    assert!(!world.0.is_over_limit());
}

#[test]
fn riders_are_capped_and_the_player_can_still_ride() {
    let mut world = World::with(&["cow"]);
    world.seat(5, &(100..100 + MAX_RIDERS as i32).chain([10]).collect::<Vec<_>>());
    for vehicle in 60_000..60_100 {
        world.seat(vehicle, &[PLAYER]);
    }
    assert_eq!((world.0.tracked.len(), world.0.mounts.len()), (2, MAX_RIDERS + 1));
    assert_eq!(world.go(60_099, Motion::To(at(1.0))), at(1.0));
    assert_eq!((world.mobs(), world.0.is_over_limit()), (vec![], true));
}

#[test]
fn a_respawn_dismounts_and_only_a_new_dimension_forgets() {
    let mut world = World::with(&["horse"]);
    world.seat(10, &[PLAYER]);
    world.0.apply(&EntityEvent::Rain(Some(1.0)));
    world.0.respawn(false);
    assert_eq!((world.0.vehicle(), world.step(10)), (None, None));
    assert_eq!((world.mobs().len(), world.0.weather()), (1, Some(Weather::Rain)));

    world.0.respawn(true);
    assert_eq!((world.0.tracked.capacity(), world.0.weather()), (0, Some(Weather::Clear)));
    world.spawn(20, "horse");
    assert_eq!(world.seat(20, &[PLAYER]), at(20.0));

    world.0.leave();
    assert_eq!((world.0.tracked.capacity(), world.0.vehicle(), world.0.weather()), (0, None, None));
}
