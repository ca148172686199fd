//! When each fact is true, and what there is to say about it.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::{Value, json};

use super::places::heading;
use super::quiet::{Fact, Reading};
use super::{Assistant, Line};
use crate::game::{DAY_TICKS, Heading, Life, Player, Time};

const LOW_HEALTH: f32 = 6.0;
const RECOVERED_HEALTH: f32 = 10.0;
const LOW_FOOD: i32 = 6;
const HOLD: Duration = Duration::from_secs(5);
const DUSK: RangeInclusive<i64> = 12_500..=13_500;
const SUNSET: i64 = 12_000;
const FAR_FROM_HOME: i64 = 96;

/// Since when health and food have been low.
#[derive(Default)]
pub struct Signals {
    low_health: Option<Time>,
    low_food: Option<Time>,
}

impl Signals {
    pub fn update(&mut self, player: &Player, now: Time) {
        let vitals = player.vitals.filter(|_| player.life == Life::Alive && player.is_surviving());
        let since = |old: Option<Time>, is_low: bool| old.or(Some(now)).filter(|_| is_low);
        self.low_health = since(self.low_health, vitals.is_some_and(|v| v.health <= LOW_HEALTH));
        self.low_food = since(self.low_food, vitals.is_some_and(|v| v.food <= LOW_FOOD));
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Time> {
        [self.low_health, self.low_food].into_iter().flatten().map(|since| since + HOLD)
    }
}

/// A fact in words for the player, and as data for the model.
pub struct Tip {
    pub line: Line,
    pub facts: Value,
    /// What the wording rests on, besides the heading.
    figure: Option<i64>,
    heading: Option<Heading>,
}

impl Tip {
    /// Whether a sentence written for `earlier` is still true.
    pub fn still_fits(&self, earlier: &Self) -> bool {
        let is_same_way = match (self.heading, earlier.heading) {
            (Some(new), Some(old)) => {
                new.bearing == old.bearing
                    && (new.distance - old.distance).abs() * 10 <= old.distance
            }
            (new, old) => new == old,
        };
        is_same_way && self.figure == earlier.figure
    }
}

impl Assistant {
    pub(super) fn read(&self, fact: Fact) -> Reading {
        let player = &self.player;
        let held = |since: Option<Time>| since.filter(|at| *at + HOLD <= self.now).map(|_| 0);
        let (episode, is_over) = match fact {
            Fact::Death => (self.fresh_death().map(|death| death.time.0), false),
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
                let time = player.time_of_day().filter(|_| in_overworld);
                let is_out = time.is_some_and(|time| DUSK.contains(&time))
                    && self.way_home().is_some_and(|way| way.distance > FAR_FROM_HOME);
                let day = player.clock.map(|ticks| ticks.div_euclid(DAY_TICKS));
                (day.filter(|_| is_out), time.is_some_and(|time| time < SUNSET))
            }
        };
        match episode.filter(|_| player.is_surviving() && player.life != Life::Dead) {
            Some(episode) => Reading::Firing(episode),
            None if is_over => Reading::Over,
            None => Reading::Lapsed,
        }
    }

    pub(super) fn tip(&self, fact: Fact) -> Option<Tip> {
        let (line, mut facts, figure, way) = match fact {
            Fact::LowHealth => {
                let health = self.player.vitals?.health.ceil() as i64;
                let facts = json!({ "health": health, "hearts": health as f64 / 2.0 });
                (Line::new("tip-health").with("health", health), facts, Some(health), None)
            }
            Fact::Hunger => {
                let food = self.player.vitals?.food;
                let facts = json!({ "food": food, "full": 20 });
                (Line::new("tip-hunger").with("food", food), facts, Some(food.into()), None)
            }
            Fact::Nightfall => {
                let way = self.way_home()?;
                let facts =
                    json!({ "home_distance_blocks": way.distance, "home_bearing": way.bearing });
                (Line::new("tip-nightfall").with("heading", heading(way)), facts, None, Some(way))
            }
            Fact::Death => {
                let death = self.fresh_death()?;
                let at = death.at?;
                let lines = [
                    Some(Line::new("tip-death").with("at", self.spot(&death.world, at))),
                    self.place_near(death)
                        .map(|near| Line::new("death-near").with("name", &*near.name)),
                    self.items_line(death),
                ];
                let line = Line::join(lines.into_iter().flatten(), "space");
                let way = self.heading_to(&death.world, at);
                (line, self.death_facts(death), self.item_minutes(death), way)
            }
        };
        facts["signal"] = fact.name().into();
        facts["built_in_text"] = line.render(self.language()).to_plain().into();
        Some(Tip { line, facts, figure, heading: way })
    }

    fn way_home(&self) -> Option<Heading> {
        let home = self.home()?;
        self.heading_to(&home.world, home.at)
    }
}
