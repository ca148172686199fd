//! The QuietPolicy: whether a signal that is firing may be told now.

use std::collections::VecDeque;
use std::time::Duration;

use strum::{EnumIter, IntoStaticStr};

use super::{Reading, Signal};
use crate::assistant::registry::REGISTRY;
use crate::config::Perception;
use crate::game::Time;
use crate::profile::{HALF_HOUR, Profile};

/// How long a candidate waits for a good moment.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long after combat or work a moment is not good.
const CALM: Duration = Duration::from_secs(5);

/// A signal's place in the registry, where the highest ranked is first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SignalId(usize);

impl SignalId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REGISTRY.signals.len()).map(Self)
    }

    pub fn signal(self) -> &'static Signal {
        &REGISTRY.signals[self.0]
    }
}

/// Why a tip was withheld. The names label a metric, so they never change.
#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr, PartialEq)]
#[strum(serialize_all = "snake_case")]
pub enum Silence {
    Muted,
    AlreadyTold,
    TooSoon,
    TooMany,
    Busy,
    NoLongerTrue,
    ModelDeclined,
}

#[derive(Clone, Copy, Default)]
struct SignalState {
    /// The episode that is firing, and when its wait for a good moment ends.
    firing: Option<(i64, Time)>,
    told: Option<i64>,
    /// The episode of a momentary signal that was passed over.
    missed: Option<i64>,
    /// The episode that had a notice in place of its tip.
    noticed: Option<i64>,
    /// The latest reason for silence since the signal began to fire.
    silence: Option<Silence>,
}

impl SignalState {
    fn is_waiting(self, now: Time) -> bool {
        self.firing.is_some_and(|(episode, expires)| self.told != Some(episode) && now < expires)
    }
}

pub struct QuietPolicy {
    delivered: VecDeque<Time>,
    states: Vec<SignalState>,
    pub last_silence: Option<(SignalId, Silence)>,
    /// Each new reason for silence, until it is taken.
    pub withheld: Vec<(SignalId, Silence)>,
}

impl QuietPolicy {
    /// Takes up what earlier connections were told.
    pub fn new(profile: &Profile, now: Time) -> Self {
        let state = |id: SignalId| {
            let told = profile.told.iter().find(|(name, _)| name == id.signal().name);
            SignalState { told: told.map(|(_, episode)| *episode), ..SignalState::default() }
        };
        Self {
            // A clock that was set back must not silence Panda until it catches up.
            delivered: profile.tips.iter().map(|at| now.min(*at)).collect(),
            states: SignalId::all().map(state).collect(),
            last_silence: None,
            withheld: Vec::new(),
        }
    }

    pub fn keep_silent(&mut self, id: SignalId, silence: Silence) {
        self.last_silence = Some((id, silence));
        if self.states[id.0].silence.replace(silence) != Some(silence) {
            self.withheld.push((id, silence));
        }
    }

    /// Returns whether a signal that had been told is now news again. One that fires while `is_muted`
    /// is withdrawn, without being settled.
    pub fn observe(&mut self, id: SignalId, reading: Reading, is_muted: bool, now: Time) -> bool {
        let state = &mut self.states[id.0];
        match reading {
            Reading::Firing(episode) if state.missed == Some(episode) => {}
            Reading::Firing(episode) if is_muted => {
                state.firing = None;
                if id.signal().is_momentary {
                    state.missed = Some(episode);
                }
                if state.told != Some(episode) || !id.signal().is_momentary {
                    self.keep_silent(id, Silence::Muted);
                }
            }
            Reading::Firing(episode) if state.firing.is_some_and(|(old, _)| old == episode) => {}
            Reading::Firing(episode) => {
                (state.firing, state.silence) = (Some((episode, now + PATIENCE)), None);
                if state.told == Some(episode) {
                    self.keep_silent(id, Silence::AlreadyTold);
                }
            }
            Reading::Lapsed | Reading::Over => {
                if state.is_waiting(now) {
                    self.keep_silent(id, Silence::NoLongerTrue);
                }
                let state = &mut self.states[id.0];
                if let Some((episode, _)) = state.firing.take()
                    && id.signal().is_momentary
                {
                    state.missed = Some(episode);
                }
                state.silence = None;
                return reading == Reading::Over && state.told.take().is_some();
            }
        }
        false
    }

    /// The one signal that waits: the highest ranked.
    pub fn candidate(&self, now: Time) -> Option<SignalId> {
        self.states.iter().position(|state| state.is_waiting(now)).map(SignalId)
    }

    pub fn is_good_moment(
        &mut self,
        id: SignalId,
        limits: &Perception,
        last_busy: Option<Time>,
        now: Time,
    ) -> bool {
        let (gap_ends, cap_ends) = self.openings(limits);
        let is_limited = !(id.signal().skips_limits)(limits);
        let is_capped = limits.routine_per_half_hour == 0 || cap_ends.is_some_and(|at| now < at);
        let silence = if is_limited && is_capped {
            Silence::TooMany
        } else if is_limited && gap_ends.is_some_and(|at| now < at) {
            Silence::TooSoon
        } else if last_busy.is_some_and(|at| now < at + CALM) {
            Silence::Busy
        } else {
            return true;
        };
        self.keep_silent(id, silence);
        false
    }

    /// Whether the signal is firing, has had neither tip nor notice, and can no longer get a tip:
    /// its wait is over, or the gap or the cap outlasts it.
    pub fn is_owed_a_notice(&self, id: SignalId, limits: &Perception, now: Time) -> bool {
        let SignalState { firing, told, noticed, .. } = self.states[id.0];
        let Some((episode, expires)) = firing else { return false };
        let (gap_ends, cap_ends) = self.openings(limits);
        let is_shut = limits.routine_per_half_hour == 0 || gap_ends.max(cap_ends) >= Some(expires);
        let is_withheld = expires <= now || is_shut && !(id.signal().skips_limits)(limits);
        is_withheld && ![told, noticed].contains(&Some(episode))
    }

    /// A notice is no tip, so it counts towards no limit.
    pub fn mark_noticed(&mut self, id: SignalId) {
        let state = &mut self.states[id.0];
        state.noticed = state.firing.map(|(episode, _)| episode);
    }

    /// Restarts the candidate's wait, so that the time that the model takes is not held against it.
    pub fn extend(&mut self, id: SignalId, from: Time) {
        if let Some((_, expires)) = &mut self.states[id.0].firing {
            *expires = from + PATIENCE;
        }
    }

    /// Marks a signal as told, and returns its episode.
    pub fn settle(&mut self, id: SignalId) -> Option<i64> {
        self.last_silence.take_if(|(waited, _)| *waited == id);
        let state = &mut self.states[id.0];
        state.told = state.firing.map(|(episode, _)| episode);
        state.told
    }

    pub fn count_delivery(&mut self, now: Time) {
        self.delivered.retain(|at| now < *at + HALF_HOUR);
        self.delivered.push_back(now);
    }

    /// The moments at which an answer above may change, while any signal is untold.
    pub fn deadlines(
        &self,
        limits: &Perception,
        last_busy: Option<Time>,
    ) -> impl Iterator<Item = Time> {
        let untold = self.states.iter().filter_map(|state| {
            state.firing.filter(|(episode, _)| state.told != Some(*episode)).map(|(_, at)| at)
        });
        let last_expiry = untold.clone().max();
        let (gap_ends, cap_ends) = self.openings(limits);
        let openings = [gap_ends, cap_ends, last_busy.map(|at| at + CALM)];
        openings.into_iter().filter(move |at| *at < last_expiry).flatten().chain(untold)
    }

    /// When the gap and the half-hour cap next allow a tip.
    fn openings(&self, limits: &Perception) -> (Option<Time>, Option<Time>) {
        let oldest_counted = self.delivered.len().checked_sub(limits.routine_per_half_hour);
        let cap_ends = oldest_counted.and_then(|index| self.delivered.get(index));
        (self.delivered.back().map(|at| *at + limits.tip_gap), cap_ends.map(|at| *at + HALF_HOUR))
    }
}
