//! The mobs and vehicles that the client knows of, and the weather.

mod motion;
#[cfg(test)]
mod tests;
mod weather;

use std::collections::BTreeMap;

use foldhash::HashMap;

pub use motion::Motion;
pub use weather::Weather;

use super::trust::Trust;
use super::{Ids, Position};
use crate::gamedata::GameData;
use crate::gamedata::entities::{EntityType, EntityTypes, Role};
use motion::Track;
use weather::Sky;

const MAX_TRACKED: usize = 2048;
const MAX_RIDERS: usize = 1024;
/// Also ends a ring of entities that ride each other.
const MAX_STACK: usize = 16;
/// A driver reports every tick. Nothing says that they have stopped, as when a pig's rider puts
/// the carrot away, but the server's moves then come with no report between them.
const ECHOES_PER_REPORT: u8 = 3;

/// A `None` inside means "now unknown".
#[derive(Clone, Debug, PartialEq)]
pub enum EntityEvent {
    Joined {
        player: Option<i32>,
    },
    Spawned {
        id: i32,
        kind: u32,
        at: Option<Position>,
        is_veiled: bool,
    },
    Moved {
        id: i32,
        motion: Motion,
    },
    /// The client moved the vehicle that it steers.
    Steered(Option<Position>),
    /// It is invisible or may be, or it is known not to be.
    Veiled {
        id: i32,
        is_veiled: bool,
    },
    Died {
        id: i32,
    },
    /// The ids are sorted.
    Removed(Vec<i32>),
    /// All who now ride the vehicle.
    Passengers {
        vehicle: i32,
        riders: Vec<i32>,
    },
    Alighted {
        rider: i32,
    },
    /// Something unknown happened to some entity.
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
}

#[derive(Debug)]
pub struct Entities {
    types: &'static EntityTypes,
    trust: Trust,
    player: Option<i32>,
    tracked: HashMap<i32, Entity>,
    /// What each rider sits on. Neither need be tracked.
    mounts: BTreeMap<i32, i32>,
    ride: Option<Ride>,
    sky: Sky,
}

#[derive(Debug, Default)]
struct Entity {
    /// `None` for one that is tracked only because it carries the player.
    kind: Option<&'static EntityType>,
    track: Track,
    is_veiled: bool,
    is_dead: bool,
}

#[derive(Debug)]
struct Ride {
    /// The bottom of the player's stack: the only one whose moves the server sends.
    carrier: i32,
    /// How many more of those moves to take for late copies of the client's own.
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

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {
        *self = Self::empty(self.types, self.trust);
    }

    /// A Respawn packet. The client keeps its entities unless the dimension changed.
    pub fn respawn(&mut self, changed_dimension: bool) {
        match self.player {
            player if changed_dimension => self.enter_world(player),
            Some(player) => self.remove(&[player]),
            None => {}
        }
    }

    /// Applies a move, unless the player is riding. Returns whether it did.
    #[inline]
    pub fn track(&mut self, event: &EntityEvent) -> bool {
        let (&EntityEvent::Moved { id, motion }, None) = (event, &self.ride) else { return false };
        self.follow(id, motion);
        true
    }

    /// Returns the player's new position if the event moved what they ride.
    pub fn apply(&mut self, event: &EntityEvent) -> Option<Position> {
        match *event {
            EntityEvent::Moved { id, motion } => return self.follow(id, motion),
            EntityEvent::Passengers { vehicle, ref riders } => return self.seat(vehicle, riders),
            EntityEvent::Joined { player } => self.enter_world(player),
            EntityEvent::Spawned { id, kind, at, is_veiled } => self.spawn(id, kind, at, is_veiled),
            EntityEvent::Alighted { rider } => {
                self.unseat(|other, _| other == rider);
                let has_changed = self.update_ride();
                return self.locate(self.player?).filter(|_| has_changed);
            }
            EntityEvent::Steered(position) => {
                let ride = self.ride.as_mut()?;
                ride.echoes = ECHOES_PER_REPORT;
                self.tracked.get_mut(&ride.carrier)?.track.position = position;
            }
            EntityEvent::Veiled { id, is_veiled } => {
                self.tracked.get_mut(&id)?.is_veiled = is_veiled
            }
            EntityEvent::Died { id } => self.tracked.get_mut(&id)?.is_dead = true,
            EntityEvent::Removed(ref ids) => self.remove(ids),
            EntityEvent::Lost => {
                *self = Self {
                    player: self.player,
                    sky: self.sky,
                    ..Self::empty(self.types, self.trust)
                };
            }
            EntityEvent::Rain(level) => self.sky.rain = level,
            EntityEvent::Thunder(level) => self.sky.thunder = level,
        }
        None
    }

    /// The name of what the player rides, or `Some("unknown")`.
    pub fn vehicle(&self) -> Option<&'static str> {
        let mount = self.tracked.get(self.mounts.get(&self.player?)?);
        Some(mount.and_then(|mount| mount.kind).map_or("unknown", |kind| kind.name))
    }

    /// Nearest first. Never a player, an invisible mob, or one whose state could not be read.
    pub fn mobs_near(&self, at: Position, range: f64) -> Vec<Mob> {
        let mut mobs: Vec<_> = (self.tracked.iter())
            .filter_map(|(id, entity)| Some((*id, self.as_mob(*id, entity)?)))
            .map(|(id, mob)| (at.distance(mob.position), id, mob))
            .filter(|(distance, ..)| *distance <= range)
            .collect();
        mobs.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        mobs.into_iter().map(|(.., mob)| mob).collect()
    }

    /// What the server last said. It also tells players in dimensions that have no sky.
    pub fn weather(&self) -> Option<Weather> {
        self.sky.weather()
    }

    fn empty(types: &'static EntityTypes, trust: Trust) -> Self {
        let (tracked, mounts, sky) = Default::default();
        Self { types, trust, player: None, tracked, mounts, ride: None, sky }
    }

    fn enter_world(&mut self, player: Option<i32>) {
        *self = Self { player, sky: Sky::CLEAR, ..Self::empty(self.types, self.trust) };
    }

    fn spawn(&mut self, id: i32, kind: u32, at: Option<Position>, is_veiled: bool) {
        // The client replaces whatever had this id.
        self.remove(&[id]);
        let kind =
            self.types.get(kind).filter(|kind| kind.role != Role::Other && self.is_trusted());
        if kind.is_some() && self.tracked.len() < MAX_TRACKED {
            self.tracked
                .insert(id, Entity { kind, track: Track::at(at), is_veiled, is_dead: false });
        }
    }

    fn remove(&mut self, sorted: &[i32]) {
        let is_gone = |id| sorted.binary_search(&id).is_ok();
        self.unseat(|rider, mount| is_gone(rider) || is_gone(mount));
        for id in sorted {
            self.tracked.remove(id);
        }
        self.update_ride();
    }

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
        self.unseat(|_, mount| mount == vehicle);
        for &rider in riders {
            let has_room = self.mounts.len() < MAX_RIDERS || self.mounts.contains_key(&rider);
            if has_room || Some(rider) == self.player {
                self.mounts.insert(rider, vehicle);
            } else if let Some(entity) = self.tracked.get_mut(&rider) {
                entity.track = Track::default();
            }
        }
        let has_changed = self.update_ride();
        let player = self.player?;
        self.locate(player).filter(|_| has_changed || riders.contains(&player))
    }

    /// A rider is left where it was carried to.
    fn unseat(&mut self, leaves: impl Fn(i32, i32) -> bool) {
        let leaving = self.mounts.iter().filter(|(rider, mount)| leaves(**rider, **mount));
        let leaving: Vec<_> = leaving.map(|(rider, _)| (*rider, self.locate(*rider))).collect();
        for (rider, position) in leaving {
            self.mounts.remove(&rider);
            if let Some(entity) = self.tracked.get_mut(&rider) {
                entity.track.position = position;
            }
        }
    }

    /// Returns whether the player's carrier changed.
    fn update_ride(&mut self) -> bool {
        let carrier = self.player.and_then(|player| self.bottom(*self.mounts.get(&player)?));
        let old = self.ride.as_ref().map(|ride| ride.carrier);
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

    fn bottom(&self, id: i32) -> Option<i32> {
        let stack = std::iter::successors(Some(id), |rider| self.mounts.get(rider).copied());
        stack.take(MAX_STACK).find(|id| !self.mounts.contains_key(id))
    }

    fn locate(&self, id: i32) -> Option<Position> {
        self.tracked.get(&self.bottom(id)?)?.track.position
    }

    fn as_mob(&self, id: i32, entity: &Entity) -> Option<Mob> {
        let &EntityType { name, role, height } = entity.kind?;
        match role {
            Role::Mob { is_hostile } if !entity.is_veiled && !entity.is_dead => {
                Some(Mob { name, is_hostile, position: self.locate(id)?, height })
            }
            _ => None,
        }
    }
}
