//! Limits the model turns that tips cost. The QuietPolicy counts only delivered tips, so it does not
//! limit a turn that ends in silence or is dropped.

use std::collections::VecDeque;
use std::time::Duration;

use super::Reading;
use super::policy::SignalId;
use crate::config::Perception;
use crate::game::Time;
use crate::profile::HALF_HOUR;

/// How long the model's silence about a signal holds, though the signal ends and fires again.
const SILENCE_HOLDS: Duration = Duration::from_secs(5 * 60);
/// How long after a turn that brought no tip the model is not asked about that signal again.
const RETRY_GAP: Duration = Duration::from_secs(60);
/// How many turns a half hour may have beyond `routine_per_half_hour`.
const SPARE_TURNS: usize = 4;

/// The turns of the last half hour, oldest first.
#[derive(Default)]
pub struct Allowance(VecDeque<PastTurn>);

struct PastTurn {
    /// Another death or another night has another reading, and is judged afresh.
    about: (SignalId, Reading),
    began: Time,
    end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// It is still open, or its signal ended first.
    Nothing,
    Silence,
    Tip,
}

/// What becomes of a released candidate.
pub enum Course {
    AskModel,
    UseBuiltIn,
    StaySilent,
}

impl Allowance {
    pub fn course(&self, about: (SignalId, Reading), limits: &Perception, now: Time) -> Course {
        let ended = |end, within| {
            self.0.iter().any(|it| it.about == about && it.end == end && now < it.began + within)
        };
        let used = self.0.iter().filter(|turn| now < turn.began + HALF_HOUR).count();
        let is_spent = used >= limits.routine_per_half_hour.saturating_add(SPARE_TURNS);
        if ended(End::Silence, SILENCE_HOLDS) {
            Course::StaySilent
        } else if is_spent || ended(End::Nothing, RETRY_GAP) {
            Course::UseBuiltIn
        } else {
            Course::AskModel
        }
    }

    pub fn begin_turn(&mut self, about: (SignalId, Reading), now: Time) {
        self.0.retain(|turn| now < turn.began + HALF_HOUR);
        self.0.push_back(PastTurn { about, began: now, end: End::Nothing });
    }

    /// Says how the latest turn ended.
    pub fn end_turn(&mut self, end: End) {
        self.0.back_mut().into_iter().for_each(|turn| turn.end = end);
    }
}
