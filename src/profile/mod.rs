//! Who a player is, and the records that are kept about them.

mod death;
mod identity;

use std::time::Duration;

pub use death::{Amount, Belongings, Death, ItemHazard, MAX_DEATHS};
pub use identity::Identity;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tiny_sort::stable::sort;

use crate::game::{BlockPos, Time};

/// The window of the cap on tips, and so how long a tip's time is kept.
pub const HALF_HOUR: Duration = Duration::from_secs(30 * 60);

/// The stored names of a player's settings, besides those of the tips.
pub mod switches {
    pub const WARNINGS: &str = "warnings";
    pub const SOUND: &str = "sound";
    pub const LOCATOR_BAR: &str = "locator_bar";
}

/// A player's dimension and block at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Whereabouts {
    pub dimension: String,
    /// `None` where the owner has said that seeds tell no worlds apart.
    pub hashed_seed: Option<i64>,
    /// Whether the player has been in what may be another world of this dimension's name.
    pub has_namesake: bool,
    pub at: BlockPos,
    /// The server hides coordinates, so `at` must not leave the proxy.
    pub is_hidden: bool,
}

/// The records that are read at login, because tips need them at all times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub quiet: bool,
    pub greeted: bool,
    /// The names of the settings that the player has turned off, in order.
    pub switched_off: Vec<String>,
    /// The places of every world, oldest first.
    pub places: Vec<Place>,
    /// Newest first.
    pub deaths: Vec<Death>,
    pub goal: Option<Goal>,
    /// Oldest first.
    pub reminders: Vec<Reminder>,
    /// When recent tips were delivered, oldest first.
    pub tips: Vec<Time>,
    /// Each fact that has been told and is still true, with its episode: a number that tells one
    /// night or death from the next.
    pub told: Vec<(String, i64)>,
}

impl Profile {
    /// Changes this copy as the write changes the store.
    pub fn apply(&mut self, write: &Write) {
        match write {
            Write::Quiet(quiet) => self.quiet = *quiet,
            Write::Greeted => self.greeted = true,
            Write::Switches(changes) => {
                for (name, is_on) in changes {
                    self.switched_off.retain(|other| other != name);
                    self.switched_off.extend((!is_on).then(|| (*name).to_owned()));
                }
                sort(&mut self.switched_off);
            }
            Write::Places { remove, add } => {
                let is_same = |a: &Place, b: &Place| a.world == b.world && a.key() == b.key();
                self.places.retain(|old| !remove.iter().chain(add).any(|new| is_same(old, new)));
                self.places.extend(add.clone());
            }
            Write::Death(death) => death.add_to(&mut self.deaths),
            Write::Goal(goal) => self.goal = goal.clone(),
            Write::Remind(reminder) => {
                if self.reminders.iter().all(|old| old.id != reminder.id) {
                    self.reminders.push(reminder.clone());
                }
            }
            Write::DropReminder(id) => self.reminders.retain(|reminder| reminder.id != *id),
            Write::Tip(time) => {
                let oldest = Time(time.0 - HALF_HOUR.as_millis() as i64);
                self.tips.retain(|old| *old >= oldest && old != time);
                self.tips.push(*time);
            }
            Write::Told { fact, episode } => {
                self.told.retain(|(name, _)| name != fact);
                self.told.extend(episode.map(|episode| ((*fact).to_owned(), episode)));
            }
            Write::Put { .. } | Write::Delete { .. } => {}
            Write::Batch(writes) => writes.iter().for_each(|write| self.apply(write)),
            Write::Erase => *self = Self::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorldKey {
    pub server_id: String,
    pub dimension: String,
    pub hashed_seed: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: String,
    pub world: WorldKey,
    pub at: BlockPos,
    /// Whether this is a home that a bed or an anchor set, which the next one may replace.
    pub is_spawn_point: bool,
}

impl Place {
    /// The form in which names are compared.
    pub fn key(&self) -> String {
        self.name.to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// The item's name, since ids differ between releases. `None` is a mining trip.
    pub item: Option<String>,
    pub count: u32,
    pub set_at: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reminder {
    /// Drawn at random, so that two connections need not agree on it.
    pub id: i64,
    pub set_at: Time,
    pub due: Due,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Due {
    At(Time),
    Sunset,
    Sunrise,
}

/// A change to a player's records. Each touches only its own rows, so that a profile which could
/// not be read is never overwritten.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Quiet(bool),
    Greeted,
    /// Turns each of these settings on or off.
    Switches(Vec<(&'static str, bool)>),
    Places {
        remove: Vec<Place>,
        add: Option<Place>,
    },
    /// Adds a death, or replaces the one with the same time.
    Death(Death),
    Goal(Option<Goal>),
    Remind(Reminder),
    /// Removes the reminder with this id.
    DropReminder(i64),
    Tip(Time),
    /// Records that a fact was told. With no episode, it forgets that, so the fact can be told again.
    Told {
        fact: &'static str,
        episode: Option<i64>,
    },
    /// Inserts a record, or replaces the player's one with the same `id`.
    Put {
        table: &'static str,
        row: Row,
    },
    Delete {
        table: &'static str,
        id: i64,
    },
    /// Several `Put`s and `Delete`s, in one transaction.
    Batch(Vec<Write>),
    Erase,
}

/// What became of a `Write`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WriteOutcome {
    Saved,
    /// Nothing changed.
    Failed,
    /// The store was lost during the commit, and could not be asked about it afterwards.
    Unknown,
}

/// A record's fields by name. Each is an integer, a string or null.
pub type Row = serde_json::Map<String, serde_json::Value>;

/// Data that a feature reads on demand, and not at login. It has an integer field `id`.
///
/// Its table has a `player` column and one column for each field. The migrations that create it are
/// all that the store needs to write, read, erase and copy it.
pub trait Record: Serialize + DeserializeOwned {
    const TABLE: &'static str;
}
