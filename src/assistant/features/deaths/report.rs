//! One death in words and as data: as a tip, a summary, a row of the list, or in full.

use std::collections::BTreeMap;

use super::choice::Choice;
use super::despawn::Estimate;
use super::{drops, spot};
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::assistant::spots::is_same_world;
use crate::assistant::tips::Tip;
use crate::game::Heading;
use crate::profile::{Amount, Death, ItemHazard, Place};
use crate::text::Tone;

/// A saved place this near is named.
const NEAR_BLOCKS: i64 = 48;
/// Few enough that a page is within the limit on a reply.
const KINDS_PER_MESSAGE: usize = 12;

pub struct Report<'a> {
    death: &'a Death,
    /// Its place in the list, where the last death is 1.
    number: u32,
    estimate: Option<Estimate>,
    view: &'a View,
}

impl<'a> Report<'a> {
    pub fn new(death: &'a Death, number: u32, estimate: Option<Estimate>, view: &'a View) -> Self {
        Self { death, number, estimate, view }
    }

    /// `None` if the spot is unknown.
    pub fn tip(&self) -> Option<Tip> {
        let (spot, view) = (spot(self.death)?, self.view);
        let opening = match spot.location(view) {
            Some(at) => Line::new("tip-death").with("at", at),
            None => Line::new("tip-death-hidden").with("way", spot.way(view).0),
        };
        let place = [Some(opening), self.near_line()];
        let drops = drops::sentences(self.death, self.estimate, view);
        let reply = if drops::destroyed_by(self.death, view).is_some() {
            // A model rewords only the first part, and must not leave out that the items are lost.
            Reply::sentences(place).and(Line::join(drops, "space"))
        } else {
            Reply::sentences(place.into_iter().chain(drops.into_iter().map(Some)))
        };
        let reply = self.with_guide_button(reply);
        let minutes = self.estimate.map(|it| it.minutes_left);
        Some(Tip::resting_on(reply.with_data(self.data()), minutes.into(), spot.heading(view)))
    }

    /// One message, with a button for what was carried. A model gets that too.
    pub fn summary(&self) -> Reply {
        let carried = self.death.carried.as_ref();
        let reply = self.with_items_button(self.paragraph()).with_data(self.data());
        reply
            .with_field("number", self.number)
            .with_field("carried", carried.map(|it| counts(&it.items)))
            .with_field("destroyed_by_vanishing_curse", counts(self.vanished()))
            .with_field("carried_is_complete", carried.map(|it| it.is_complete))
            .with_field("kept_items", self.death.kept_items)
            .with_field("deaths_remembered", self.view.memory.deaths().len())
    }

    pub fn in_full(&self) -> Reply {
        self.paragraph().rows(self.carried_lines(), 1)
    }

    pub fn add_row(&self, list: Reply) -> Reply {
        let entry = Line::new("death-entry").with("number", i64::from(self.number));
        let lines = [Some(self.with_when_and_way(entry)), self.cause_line()];
        let row = list.then(Line::join(lines.into_iter().flatten(), "space"));
        self.with_items_button(self.with_guide_button(row))
    }

    fn paragraph(&self) -> Reply {
        let opening = Line::new(if self.number == 1 { "death-last" } else { "death-earlier" });
        let drops = drops::sentences(self.death, self.estimate, self.view).into_iter().map(Some);
        let place = [Some(self.with_when_and_way(opening)), self.near_line()];
        let lines = place.into_iter().chain(drops).chain([self.cause_line()]);
        self.with_guide_button(Reply::sentences(lines))
    }

    /// A model gets the cause as translation keys alone: its arguments are names that other players
    /// chose.
    fn data(&self) -> Value {
        let (death, view) = (self.death, self.view);
        let cause = death.cause.as_ref().map(|it| it.keys(true)).filter(|keys| !keys.is_empty());
        let mut data = json!({
            "where": spot(death).map(|spot| spot.way(view).1),
            "near_place": self.place_near().map(|place| &place.name),
            "cause": cause,
            "minutes_ago": view.now.since(death.time).as_secs() / 60,
        });
        if let Some(hazard) = drops::destroyed_by(death, view) {
            data["dropped_items"] = json!(match hazard {
                ItemHazard::Void => "destroyed by the void",
                ItemHazard::Lava => "burnt in lava, except any netherite",
            });
        }
        if let Some(estimate) = self.estimate {
            data["dropped_items_minutes_left"] = estimate.minutes_left.into();
            data["may_be_less_if_chunk_stayed_loaded"] = estimate.skips_time.into();
        }
        data
    }

    fn carried_lines(&self) -> Vec<Line> {
        let Some(carried) = &self.death.carried else {
            return vec![Line::new("death-carried-unknown")];
        };
        if carried.items.is_empty() {
            return vec![Line::new("death-carried-nothing")];
        }
        let amount = |(name, count): &Amount| {
            let item = name.as_ref().map(|name| items::named(self.view.player.items, name));
            let line = Line::new("amount").with("count", i64::from(*count));
            line.with("item", item.unwrap_or_else(|| Line::new("item-modded")))
        };
        let pages = |key, amounts: &[Amount]| {
            let pages = amounts.chunks(KINDS_PER_MESSAGE);
            let mut pages = pages.map(|page| Line::join(page.iter().map(amount), "comma"));
            let first = pages.next().map(|list| Line::new(key).with("items", list));
            Vec::from_iter(first.into_iter().chain(pages))
        };
        let mut lines = pages("death-carried", &carried.items);
        lines.extend((!carried.is_complete).then(|| Line::new("death-carried-partial")));
        lines.extend(pages("death-vanished", self.vanished()));
        lines.extend((self.death.kept_items == Some(true)).then(|| Line::new("death-items-kept")));
        lines
    }

    /// What Curse of Vanishing destroyed. It spares a player who keeps their inventory.
    fn vanished(&self) -> &'a [Amount] {
        let lost = self.death.carried.as_ref().filter(|_| self.death.kept_items == Some(false));
        lost.map_or(&[], |carried| &carried.cursed)
    }

    fn with_when_and_way(&self, line: Line) -> Line {
        let way = spot(self.death).map_or(Line::new("unknown"), |spot| spot.way(self.view).0);
        line.with("when", ago(self.death.time, self.view)).with("way", way)
    }

    /// There is none where it would lead into the void for nothing.
    fn with_guide_button(&self, reply: Reply) -> Reply {
        let is_void = drops::destroyed_by(self.death, self.view) == Some(ItemHazard::Void);
        if self.death.at.is_none() || is_void {
            return reply;
        }
        let subcommand = format!("death guide {}", Choice::word_for(self.death));
        reply.button(Line::new("button-guide"), Tone::Accept, &subcommand)
    }

    fn with_items_button(&self, reply: Reply) -> Reply {
        if self.death.carried.as_ref().is_none_or(|it| it.items.is_empty()) {
            return reply;
        }
        let subcommand = format!("death {}", Choice::word_for(self.death));
        reply.button(Line::new("button-carried"), Tone::Command, &subcommand)
    }

    fn cause_line(&self) -> Option<Line> {
        Some(Line::new("death-cause").with("cause", self.death.cause.clone()?))
    }

    fn near_line(&self) -> Option<Line> {
        Some(Line::new("death-near").with("name", &*self.place_near()?.name))
    }

    fn place_near(&self) -> Option<&'a Place> {
        let (at, view) = (self.death.at?, self.view);
        let distance = |place: &&Place| Heading::between(at, place.at).distance;
        let places = view.memory.profile()?.places.iter();
        let nearby = places.filter(|place| is_same_world(&place.world, &self.death.world, view));
        nearby.min_by_key(distance).filter(|place| distance(place) <= NEAR_BLOCKS)
    }
}

/// Such as "3 hours ago".
pub fn ago(then: Time, view: &View) -> Line {
    match (view.now.since(then).as_secs() / 60) as i64 {
        minutes @ 0..120 => Line::new("minutes-ago").with("count", minutes),
        minutes @ 120..2880 => Line::new("hours-ago").with("count", minutes / 60),
        minutes => Line::new("days-ago").with("count", minutes / 1440),
    }
}

/// Counts by registry name, with all that have none as `modded`.
fn counts(amounts: &[Amount]) -> Value {
    let mut counts = BTreeMap::<&str, u64>::new();
    for (name, count) in amounts {
        *counts.entry(name.as_deref().unwrap_or("modded")).or_default() += u64::from(*count);
    }
    json!(counts)
}
