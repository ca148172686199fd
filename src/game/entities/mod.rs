//! The mobs and vehicles that the client knows of, and the weather.

mod motion;
mod mounts;
#[cfg(test)]
mod tests;
mod weather;

use std::hint::black_box;

use foldhash::HashMap;
use tiny_sort::stable::sort_by;
use tracing::warn;

pub use motion::Motion;
pub use weather::Weather;

use super::trust::Trust;
use super::{Ids, Position};
use crate::gamedata::GameData;
use crate::gamedata::entities::{EntityType, EntityTypes, Role};
use motion::Track;
use mounts::Mounts;
use weather::Sky;

/// The most mobs and vehicles that are tracked. Beyond it, the furthest are dropped.
const MAX_TRACKED: usize = 8192;
/// The most riders of any kind. Plugins build their models of hundreds.
const MAX_RIDERS: usize = 16_384;
/// The tallest stack of riders that is followed. It also ends a ring of entities that ride each other.
const MAX_STACK: usize = 16;
/// How many of the server's moves of a steered vehicle are ignored after each of the client's own,
/// as late copies of it. No packet says that steering has ended, as when a pig's rider puts the
/// carrot away, so a longer run of the server's moves is taken to mean that.
const ECHOES_PER_REPORT: u8 = 3;

/// A `None` inside means "now unknown".
#[derive(Clone, Debug, PartialEq)]
pub enum EntityEvent {
    Joined {
        player: Option<i32>,
    },
    Spawned {
        id: i32,
        /// The two halves of its UUID, folded into one. 1.8 sends none, and has 0.
        uuid: u64,
        kind: u32,
        at: Option<Position>,
        is_invisible: bool,
    },
    Moved {
        id: i32,
        motion: Motion,
    },
    /// The client moved the vehicle that it steers.
    Steered(Option<Position>),
    /// An entity that may be invisible counts as invisible.
    Invisibility {
        id: i32,
        is_invisible: bool,
    },
    Died {
        id: i32,
    },
    /// The ids are sorted, and none is repeated.
    Removed(Vec<i32>),
    /// All who now ride the vehicle.
    Passengers {
        vehicle: i32,
        riders: Vec<i32>,
    },
    Dismounted {
        rider: i32,
    },
    /// A packet was unreadable before it named its entity, so every entity is unknown.
    Lost,
    Rain(Option<f32>),
    Thunder(Option<f32>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mob {
    /// Without its namespace.
    pub name: &'static str,
    pub is_hostile: bool,
    /// Of its feet, or of its mount's.
    pub position: Position,
    pub height: f64,
    pub width: f64,
}

#[derive(Debug)]
pub struct Entities {
    types: &'static EntityTypes,
    trust: Trust,
    player: Option<i32>,
    tracked: HashMap<i32, Entity>,
    /// What each rider sits on. Neither need be tracked.
    mounts: Mounts,
    /// The player's last known position, which decides the entities to keep when over a limit.
    centre: Option<Position>,
    /// Some entities of this world were dropped for lack of room.
    is_over_limit: bool,
    has_logged_limit: bool,
    ride: Option<Ride>,
    sky: Sky,
}

#[derive(Debug, Default)]
struct Entity {
    /// `None` for one that is tracked only because it carries the player.
    kind: Option<&'static EntityType>,
    uuid: u64,
    track: Track,
    is_invisible: bool,
    is_dead: bool,
}

#[derive(Debug)]
struct Ride {
    /// The bottom of the player's stack: the only one whose moves the server sends.
    carrier: i32,
    /// How many more of those moves to ignore. See `ECHOES_PER_REPORT`.
    echoes: u8,
}

impl Entities {
    pub fn new(data: GameData) -> Self {
        Self::empty(data.entity_types(), Trust::default())
    }

    /// From now on no entity has a type. What the player rides is still followed.
    pub fn distrust(&mut self, cause: &str) {
        self.trust.lose(Ids::Entities, cause);
        self.tracked.values_mut().for_each(|entity| entity.kind = None);
    }

    pub fn is_trusted(&self) -> bool {
        self.trust.holds()
    }

    pub fn is_over_limit(&self) -> bool {
        self.is_over_limit
    }

    pub fn centre_on(&mut self, position: Position) {
        self.centre = Some(position);
    }

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {
        *self = self.cleared();
    }

    /// A Respawn packet. The client keeps its entities unless the dimension changed.
    pub fn respawn(&mut self, changed_dimension: bool) {
        match self.player {
            player if changed_dimension => self.enter_world(player),
            Some(player) => self.remove(&[player]),
            None => {}
        }
    }

    /// The entity whose moves are the player's too.
    pub fn carrier(&self) -> Option<i32> {
        self.ride.as_ref().map(|ride| ride.carrier)
    }

    /// `apply` for a tick's worth of events that cannot move the player.
    pub fn apply_all(&mut self, events: &[EntityEvent]) {
        // The entities have left the CPU's cache since the last tick. In a loop this short, the CPU
        // fetches many at once.
        for event in events {
            if let EntityEvent::Moved { id, .. } = event {
                black_box(self.tracked.get(id).map(|entity| entity.track));
            }
        }
        for event in events {
            match *event {
                EntityEvent::Moved { id, motion } => self.follow(id, motion),
                _ => self.apply(event),
            };
        }
    }

    /// Returns the player's new position if the event moved what they ride.
    pub fn apply(&mut self, event: &EntityEvent) -> Option<Position> {
        match *event {
            EntityEvent::Moved { id, motion } => return self.follow(id, motion),
            EntityEvent::Passengers { vehicle, ref riders } => return self.seat(vehicle, riders),
            EntityEvent::Joined { player } => self.enter_world(player),
            EntityEvent::Spawned { id, uuid, kind, at, is_invisible } => {
                self.spawn(id, uuid, kind, at, is_invisible)
            }
            EntityEvent::Dismounted { rider } => {
                self.dismount(vec![rider]);
                let has_changed = self.update_ride();
                return if has_changed { self.locate(self.player?) } else { None };
            }
            EntityEvent::Steered(position) => {
                let ride = self.ride.as_mut()?;
                ride.echoes = ECHOES_PER_REPORT;
                self.tracked.get_mut(&ride.carrier)?.track.position = position;
            }
            EntityEvent::Invisibility { id, is_invisible } => {
                self.tracked.get_mut(&id)?.is_invisible = is_invisible
            }
            EntityEvent::Died { id } => self.tracked.get_mut(&id)?.is_dead = true,
            EntityEvent::Removed(ref ids) => self.remove(ids),
            EntityEvent::Lost => {
                *self = Self { player: self.player, sky: self.sky, ..self.cleared() };
            }
            EntityEvent::Rain(level) => self.sky.rain = level,
            EntityEvent::Thunder(level) => self.sky.thunder = level,
        }
        None
    }

    /// The name of what the player rides, or `Some("unknown")`.
    pub fn vehicle(&self) -> Option<&'static str> {
        let mount = self.tracked.get(&self.mounts.mount_of(self.player?)?);
        Some(mount.and_then(|mount| mount.kind).map_or("unknown", |kind| kind.name))
    }

    /// Nearest first. Never a player, an invisible mob, or one whose state could not be read.
    pub fn mobs_near(&self, at: Position, range: f64) -> Vec<Mob> {
        let mut mobs: Vec<_> = (self.tracked.iter())
            .filter_map(|(id, entity)| Some((*id, self.as_mob(*id, entity)?)))
            .map(|(id, mob)| (at.distance(mob.position), id, mob))
            .filter(|(distance, ..)| *distance <= range)
            .collect();
        sort_by(&mut mobs, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        mobs.into_iter().map(|(.., mob)| mob).collect()
    }

    /// The villager with this id, alive or just dead: its folded UUID, and where it stands.
    pub fn villager(&self, id: i32) -> Option<(u64, Position)> {
        let entity = self.tracked.get(&id)?;
        (entity.kind?.name == "villager").then_some((entity.uuid, self.locate(id)?))
    }

    /// What the server last said. It also tells players in dimensions that have no sky.
    pub fn weather(&self) -> Option<Weather> {
        self.sky.weather()
    }

    fn empty(types: &'static EntityTypes, trust: Trust) -> Self {
        let (tracked, mounts, sky) = Default::default();
        Self {
            types,
            trust,
            player: None,
            tracked,
            mounts,
            centre: None,
            is_over_limit: false,
            has_logged_limit: false,
            ride: None,
            sky,
        }
    }

    /// An empty state with what lasts for the whole connection.
    fn cleared(&self) -> Self {
        Self { has_logged_limit: self.has_logged_limit, ..Self::empty(self.types, self.trust) }
    }

    fn enter_world(&mut self, player: Option<i32>) {
        *self = Self { player, sky: Sky::CLEAR, ..self.cleared() };
    }

    fn spawn(&mut self, id: i32, uuid: u64, kind: u32, at: Option<Position>, is_invisible: bool) {
        // The client replaces whatever had this id.
        self.remove(&[id]);
        let kind =
            self.types.get(kind).filter(|kind| kind.role != Role::Other && self.is_trusted());
        if kind.is_none() {
            return;
        }
        self.tracked
            .insert(id, Entity { kind, uuid, track: Track::at(at), is_invisible, is_dead: false });
        if self.tracked.len() > MAX_TRACKED {
            self.drop_furthest();
        }
    }

    /// Drops an eighth, so that one sort pays for many later spawns. What the player rides stays.
    #[cold]
    fn drop_furthest(&mut self) {
        let distance = |id: i32| Some(self.locate(id)?.distance(self.centre?));
        let carrier = self.carrier();
        let others = self.tracked.keys().filter(|id| Some(**id) != carrier);
        let mut by_distance: Vec<_> =
            others.map(|id| (distance(*id).unwrap_or(f64::INFINITY), *id)).collect();
        by_distance.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for (_, id) in by_distance.iter().take(MAX_TRACKED / 8) {
            self.tracked.remove(id);
        }
        self.report_limit();
    }

    fn report_limit(&mut self) {
        self.is_over_limit = true;
        if !std::mem::replace(&mut self.has_logged_limit, true) {
            warn!(
                "this player was sent over {MAX_TRACKED} mobs and vehicles, or {MAX_RIDERS} \
                 riders, so some are not tracked"
            );
        }
    }

    fn remove(&mut self, ids: &[i32]) {
        let riding = ids.iter().copied().filter(|id| self.mounts.mount_of(*id).is_some());
        self.dismount(riding.chain(ids.iter().flat_map(|id| self.mounts.riders_of(*id))).collect());
        for id in ids {
            self.tracked.remove(id);
        }
        self.update_ride();
    }

    #[inline]
    fn follow(&mut self, id: i32, motion: Motion) -> Option<Position> {
        let track = &mut self.tracked.get_mut(&id)?.track;
        let before = track.position;
        track.follow(motion);
        let ride = self.ride.as_mut().filter(|ride| ride.carrier == id)?;
        if ride.echoes > 0 && !matches!(motion, Motion::Teleport { .. }) {
            ride.echoes -= 1;
            track.position = before;
            return None;
        }
        track.position
    }

    fn seat(&mut self, vehicle: i32, riders: &[i32]) -> Option<Position> {
        self.dismount(self.mounts.riders_of(vehicle).collect());
        for &rider in riders {
            let has_room = self.mounts.len() < MAX_RIDERS || self.mounts.mount_of(rider).is_some();
            if has_room || Some(rider) == self.player {
                self.mounts.insert(rider, vehicle);
            } else if let Some(entity) = self.tracked.get_mut(&rider) {
                entity.track = Track::default();
                self.report_limit();
            }
        }
        let has_changed = self.update_ride();
        let player = self.player?;
        if has_changed || riders.contains(&player) { self.locate(player) } else { None }
    }

    /// Each rider is left where it was carried to.
    fn dismount(&mut self, riders: Vec<i32>) {
        let leaving: Vec<_> = riders.into_iter().map(|rider| (rider, self.locate(rider))).collect();
        for (rider, position) in leaving {
            self.mounts.remove(rider);
            if let Some(entity) = self.tracked.get_mut(&rider) {
                entity.track.position = position;
            }
        }
    }

    /// Returns whether the player's carrier changed.
    fn update_ride(&mut self) -> bool {
        let carrier = self.player.and_then(|player| self.bottom(self.mounts.mount_of(player)?));
        let old = self.carrier();
        if carrier == old {
            return false;
        }
        if let Some(old) = old
            && self.tracked.get(&old).is_some_and(|entity| entity.kind.is_none())
        {
            self.tracked.remove(&old);
        }
        // Plugins seat players on anything. Its next absolute move will say where it is.
        if let Some(carrier) = carrier {
            self.tracked.entry(carrier).or_default();
        }
        self.ride = carrier.map(|carrier| Ride { carrier, echoes: 0 });
        true
    }

    /// The entity at the bottom of the stack that `id` is in.
    fn bottom(&self, id: i32) -> Option<i32> {
        let stack = std::iter::successors(Some(id), |rider| self.mounts.mount_of(*rider));
        stack.take(MAX_STACK).find(|id| self.mounts.mount_of(*id).is_none())
    }

    fn locate(&self, id: i32) -> Option<Position> {
        self.tracked.get(&self.bottom(id)?)?.track.position
    }

    fn as_mob(&self, id: i32, entity: &Entity) -> Option<Mob> {
        let &EntityType { name, role, height, width } = entity.kind?;
        match role {
            Role::Mob { is_hostile } if !entity.is_invisible && !entity.is_dead => {
                Some(Mob { name, is_hostile, position: self.locate(id)?, height, width })
            }
            _ => None,
        }
    }
}
