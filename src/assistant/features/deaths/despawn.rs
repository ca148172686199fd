//! Estimates how long dropped items have left. They age only in chunks that the server simulates,
//! so time counts only while the player is near them.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{died_at, drops};
use crate::assistant::prelude::*;
use crate::assistant::spots::is_here;
use crate::game::terrain::ChunkPos;
use crate::profile::Death;

/// The server's default simulation distance, in chunks.
const SIMULATION_DISTANCE: u32 = 10;
/// How often counted time is stored. A logout loses at most this much of it.
const SAVE_GAP: Duration = Duration::from_secs(15);
/// An absence shorter than this hardly changes an estimate in minutes.
const SHORT_ABSENCE: Duration = Duration::from_secs(30);

/// One timer for each death, which is named by its time.
#[derive(Default)]
pub struct DespawnTimers {
    /// Those that have been running since `counted_to`.
    running: Vec<Time>,
    counted_to: Time,
    /// What each has counted beyond its death's `item_age`.
    unsaved: BTreeMap<Time, Duration>,
    save_at: Option<Time>,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    /// 0 once the time is up, or if it was never counted.
    pub minutes_left: i64,
    /// The player is away, or has been. Someone else may have kept the chunk loaded meanwhile.
    pub skips_time: bool,
}

impl DespawnTimers {
    pub fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now.since(std::mem::replace(&mut self.counted_to, cx.now));
        for time in self.running.drain(..) {
            *self.unsaved.entry(time).or_default() += elapsed;
        }
        // A write that followed an erasure would bring the death back.
        let is_erasing = cx.memory.requested_writes().any(|write| matches!(write, Write::Erase));
        if is_erasing || !cx.perceives() || !cx.may_use() {
            *self = Self::default();
            return;
        }
        if self.save_at.take_if(|at| *at <= cx.now).is_some() {
            self.save(cx);
        }
        for death in cx.memory.deaths() {
            if self.time_left(death, cx).is_some_and(|it| !it.is_zero()) && is_near(death, cx) {
                self.running.push(death.time);
            }
        }
        if !self.running.is_empty() {
            self.save_at.get_or_insert(cx.now + SAVE_GAP);
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        self.save_at
    }

    /// `None` if there are no items to speak of.
    pub fn estimate(&self, death: &Death, view: &View) -> Option<Estimate> {
        let minutes_left = match self.time_left(death, view)?.as_secs() {
            0 => 0,
            seconds => ((seconds + 30) / 60).max(1) as i64,
        };
        let absence = view.now.since(death.time).saturating_sub(self.age(death, view));
        let skips_time = minutes_left > 0 && (absence > SHORT_ABSENCE || !is_near(death, view));
        Some(Estimate { minutes_left, skips_time })
    }

    fn time_left(&self, death: &Death, view: &View) -> Option<Duration> {
        let lifetime = Duration::from_secs(view.config.panda.perception.despawn_seconds?.into());
        if !drops::may_remain(death) {
            return None;
        }
        // With no spot or no count, nothing says that any time is left.
        if death.at.is_none() || death.item_age.is_none() {
            return Some(Duration::ZERO);
        }
        Some(lifetime.saturating_sub(self.age(death, view)))
    }

    /// All the time that has been counted for a death, stored or not.
    fn age(&self, death: &Death, view: &View) -> Duration {
        let running = self.running.contains(&death.time).then(|| view.now.since(self.counted_to));
        let unsaved = self.unsaved.get(&death.time).copied();
        [death.item_age, unsaved, running].into_iter().flatten().sum()
    }

    fn save(&mut self, cx: &mut Context) {
        for (time, counted) in std::mem::take(&mut self.unsaved) {
            let Some(old) = died_at(time, cx) else { continue };
            let death = Death { item_age: old.item_age.map(|age| age + counted), ..old.clone() };
            cx.record(Write::Death(death));
        }
    }
}

/// A player whose position is unknown may be near, and it is safer to promise too little time.
fn is_near(death: &Death, view: &View) -> bool {
    let is_in_range = death.at.zip(view.player.position).is_none_or(|(at, player)| {
        let (spot, player) = (ChunkPos::of(at), ChunkPos::of(player.block()));
        spot.x.abs_diff(player.x).max(spot.z.abs_diff(player.z)) <= SIMULATION_DISTANCE
    });
    is_in_range && is_here(&death.world, view)
}
