//! What a feature gives the tips engine: a signal, its readings, and its tip.

use serde_json::Value;

use crate::assistant::core::{Reader, View};
use crate::assistant::reply::Reply;
use crate::config::Perception;
use crate::game::Heading;
use crate::i18n::Line;

/// A condition that is worth a tip, such as hunger.
pub struct Signal {
    pub name: &'static str,
    /// Of the signals that wait, only the highest ranked can be told.
    pub rank: u8,
    /// The key of its name in `/panda status`.
    pub label: &'static str,
    pub(super) is_momentary: bool,
    pub(super) skips_limits: fn(&Perception) -> bool,
    pub(super) covers: Option<&'static str>,
    pub(super) notice: Option<fn(&View) -> Option<Line>>,
    read: Reader<Reading>,
    tip: Reader<Tip>,
}

/// What a signal says at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// It holds. The episode tells one night or one death from the next.
    Firing(i64),
    /// Not worth saying, or unknown, but not clearly over either.
    Lapsed,
    /// Over, so that next time it is news.
    Over,
}

/// What there is to say about a signal that is firing.
pub struct Tip {
    pub reply: Reply,
    /// What the wording rests on, besides the heading.
    grounds: Value,
    heading: Option<Heading>,
}

impl Signal {
    pub(in crate::assistant) fn new(
        name: &'static str,
        rank: u8,
        label: &'static str,
        read: Reader<Reading>,
        tip: Reader<Tip>,
    ) -> Self {
        let skips_limits = |_: &Perception| false;
        Self {
            name,
            rank,
            label,
            is_momentary: false,
            skips_limits,
            covers: None,
            notice: None,
            read,
            tip,
        }
    }

    /// An episode is news only when it begins, and does not come back once it has been passed over.
    pub fn momentary(&mut self) -> &mut Self {
        self.is_momentary = true;
        self
    }

    /// With these settings, the gap and the half-hour cap do not hold its tip back.
    pub fn skips_limits_if(&mut self, skips_limits: fn(&Perception) -> bool) -> &mut Self {
        self.skips_limits = skips_limits;
        self
    }

    /// Its tip also tells what that other signal's would.
    pub fn covers(&mut self, other: &'static str) -> &mut Self {
        self.covers = Some(other);
        self
    }

    /// If the QuietPolicy withholds its tip, this line goes to the action bar instead, once. It
    /// gives `None` while there is nothing to say.
    pub fn notice_if_withheld(&mut self, notice: fn(&View) -> Option<Line>) -> &mut Self {
        self.notice = Some(notice);
        self
    }

    /// No signal fires for a player who is dead or cannot be hurt.
    pub(super) fn read(&self, view: &View) -> Reading {
        match (self.read)(view) {
            Some(Reading::Firing(_)) if !view.is_at_risk() => Reading::Lapsed,
            reading => reading.unwrap_or(Reading::Lapsed),
        }
    }

    pub(super) fn tip(&self, view: &View) -> Option<Tip> {
        (self.tip)(view)
    }
}

impl Reading {
    pub fn new(episode: Option<i64>, is_over: bool) -> Self {
        match episode {
            Some(episode) => Self::Firing(episode),
            None if is_over => Self::Over,
            None => Self::Lapsed,
        }
    }
}

impl Tip {
    /// A model's sentence for it is shown only if `data` is still the same, give or take a point of `food`.
    pub fn new(reply: impl Into<Reply>, data: Value) -> Self {
        Self { reply: reply.into().with_data(data.clone()), grounds: data, heading: None }
    }

    /// For a tip whose data changes by the moment: only these must still hold.
    pub fn resting_on(reply: Reply, grounds: Value, heading: Option<Heading>) -> Self {
        Self { reply, grounds, heading }
    }

    /// Adds the way to `what`, which may change a little while a model writes.
    pub fn towards(self, what: &str, way: Heading) -> Self {
        let reply = self.reply.with_field(&format!("{what}_distance_blocks"), way.distance);
        let reply = reply.with_field(&format!("{what}_bearing"), way.bearing);
        Self { reply, heading: Some(way), ..self }
    }

    /// Whether a sentence written for `earlier` is still true.
    pub(super) fn still_fits(&self, earlier: &Self) -> bool {
        let is_same_way = match (self.heading, earlier.heading) {
            (Some(new), Some(old)) => {
                new.bearing == old.bearing
                    && (new.distance - old.distance).abs() * 10 <= old.distance
            }
            (new, old) => new == old,
        };
        let mut grounds = self.grounds.clone();
        if self.food().zip(earlier.food()).is_some_and(|(new, old)| (new - old).abs() <= 1.0) {
            grounds["food"] = earlier.grounds["food"].clone();
        }
        is_same_way && grounds == earlier.grounds
    }

    /// The player's food, if the wording rests on it.
    pub(super) fn food(&self) -> Option<f64> {
        self.grounds["food"].as_f64()
    }
}
