//! When each fact is true.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Assistant;
use super::quiet::{Fact, Reading};
use crate::game::{DAY_TICKS, Heading, Life, Time};

const LOW_HEALTH: f32 = 6.0;
const RECOVERED_HEALTH: f32 = 10.0;
const LOW_FOOD: i32 = 6;
const HOLD: Duration = Duration::from_secs(5);
const DUSK: RangeInclusive<i64> = 12_500..=13_500;
const SUNSET: i64 = 12_000;
const FAR_FROM_HOME: i64 = 96;
const AT_HOME: i64 = 8;
/// Beyond this, going back for torches is no longer the obvious thing to do.
const LEFT_HOME: i64 = 64;

#[derive(Default)]
pub struct Signals {
    /// Since when health and food have been low.
    low_health: Option<Time>,
    low_food: Option<Time>,
    trip: Trip,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Trip {
    #[default]
    Away,
    AtHome,
    Leaving,
}

impl Signals {
    pub fn deadlines(&self) -> impl Iterator<Item = Time> {
        [self.low_health, self.low_food].into_iter().flatten().map(|since| since + HOLD)
    }
}

impl Assistant {
    pub(super) fn update_signals(&mut self) {
        let player = &self.player;
        let vitals = player.vitals.filter(|_| player.life == Life::Alive && player.is_surviving());
        let since = |old: Option<Time>, is_low: bool| old.or(Some(self.now)).filter(|_| is_low);
        let is_mining = self.goal().is_some_and(|goal| goal.item.is_none());
        let from_home = is_mining.then(|| self.way_home()).flatten().map(|way| way.distance);
        self.signals = Signals {
            low_health: since(
                self.signals.low_health,
                vitals.is_some_and(|v| v.health <= LOW_HEALTH),
            ),
            low_food: since(self.signals.low_food, vitals.is_some_and(|v| v.food <= LOW_FOOD)),
            trip: match from_home {
                Some(..=AT_HOME) => Trip::AtHome,
                // A kit that was whole at the door is not nagged about for the first torch placed.
                Some(..=LEFT_HOME) if self.signals.trip != Trip::Away && self.is_kit_short() => {
                    Trip::Leaving
                }
                _ => Trip::Away,
            },
        };
    }

    pub(super) fn read(&self, fact: Fact) -> Reading {
        let player = &self.player;
        let held = |since: Option<Time>| since.filter(|at| *at + HOLD <= self.now).map(|_| 0);
        let goal = || self.goal().map(|goal| goal.set_at.0);
        let lacks_materials =
            || player.bag.is_complete && !self.progress.is_ready() && self.is_plan_current();
        let (episode, is_over) = match fact {
            Fact::Death => (self.fresh_death().map(|death| death.time.0), false),
            Fact::Departure => {
                let trip = self.signals.trip;
                (goal().filter(|_| trip == Trip::Leaving), trip == Trip::AtHome)
            }
            Fact::Table => (goal().filter(|_| self.progress.table.is_some()), lacks_materials()),
            Fact::LowHealth => (
                held(self.signals.low_health),
                player.vitals.is_some_and(|vitals| vitals.health > RECOVERED_HEALTH),
            ),
            Fact::Hunger => (
                held(self.signals.low_food),
                player.vitals.is_some_and(|vitals| vitals.food > LOW_FOOD),
            ),
            Fact::Nightfall => {
                let in_overworld = player.world.as_ref().is_some_and(|world| world.is_overworld);
                let time = player.time_of_day(self.now).filter(|_| in_overworld);
                let is_out = time.is_some_and(|time| DUSK.contains(&time))
                    && self.way_home().is_some_and(|way| way.distance > FAR_FROM_HOME);
                let day = player.clock(self.now).map(|ticks| ticks.div_euclid(DAY_TICKS));
                (day.filter(|_| is_out), time.is_some_and(|time| time < SUNSET))
            }
            Fact::Materials => (goal().filter(|_| self.progress.is_ready()), lacks_materials()),
        };
        match episode.filter(|_| player.is_surviving() && player.life != Life::Dead) {
            Some(episode) => Reading::Firing(episode),
            None if is_over => Reading::Over,
            None => Reading::Lapsed,
        }
    }

    fn is_kit_short(&self) -> bool {
        self.kit().is_some_and(|kit| !kit.shortages().is_empty())
    }

    pub(super) fn way_home(&self) -> Option<Heading> {
        let home = self.home()?;
        self.heading_to(&home.world, home.at)
    }
}
