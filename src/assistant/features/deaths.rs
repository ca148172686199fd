//! Follows a death from the blow to the respawn, and says what is known of the last one.

use std::time::Duration;

use crate::assistant::prelude::*;
use crate::assistant::spots::{Spot, current_world, is_same_world};
use crate::assistant::tips::{Reading, Tip};
use crate::game::{Heading, Life};
use crate::profile::{Death, Place};
use crate::text::Tone;

/// How long the tip waits for the inventory, which the server shows within a tick of a respawn.
const INVENTORY_WAIT: Duration = Duration::from_secs(1);
/// An inventory that comes later than this may hold what the player has picked up since.
const INVENTORY_LIMIT: Duration = Duration::from_secs(5);
const NEAR_BLOCKS: i64 = 48;

#[derive(Default)]
pub struct Deaths {
    recent: Option<RecentDeath>,
}

/// A death that was seen on this connection.
#[derive(Default)]
struct RecentDeath {
    respawned: Option<Time>,
    /// Once the inventory has been seen, later changes say nothing about the death.
    saw_inventory: bool,
}

impl Feature for Deaths {
    fn declare(feature: &mut Declaration<'_, Self>) {
        use EventKind::{Inventory, Killed, Respawned, Vitals};
        feature.summary("help-deaths");
        feature.on(&[Vitals, Killed, Respawned, Inventory], Self::follow);
        feature.deadline(|this, _, next| next.add(this.tip_due()));
        feature
            .signal(("death", 90, "fact-death"), Self::read, Self::tip)
            .momentary()
            .skips_limits_if(|limits| limits.death_tip_always);
        feature
            .read(Self::describe)
            .tool("last_death", "Where, when and how they last died.")
            .requires(View::perception)
            .command("death")
            .sentences("where-did-i-die", json!({}))
            .intent("death")
            .guessed_as("guess-death");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        self.recent = None;
    }
}

impl Deaths {
    fn follow(&mut self, event: &Event, cx: &mut Context) {
        if !cx.perceives() || !cx.may_use() {
            return;
        }
        let (before, is_dead) = (cx.previous_life, cx.player.life == Life::Dead);
        // Health 0 with no life before it is someone who logged out on the death screen.
        let is_new = is_dead && before != Life::Dead;
        if is_new && (before == Life::Alive || matches!(event, Event::Killed(_))) {
            return self.begin(event, cx);
        }
        let (Some(recent), Some(old)) = (&mut self.recent, cx.memory.last_death()) else { return };
        let has_risen = before == Life::Dead && !is_dead;
        if has_risen {
            recent.respawned = Some(cx.now);
        }
        let awaits_inventory = !recent.saw_inventory
            && recent.respawned.is_some_and(|at| cx.now < at + INVENTORY_LIMIT);
        let death = match event {
            Event::Killed(cause @ Some(_)) => Death { cause: cause.clone(), ..old.clone() },
            Event::Respawned(Some(arrival)) if has_risen && old.at.is_none() => {
                let spot = arrival.last_death.as_ref();
                let at = spot.filter(|(dimension, _)| *dimension == old.world.dimension);
                Death { at: at.map(|(_, at)| *at), ..old.clone() }
            }
            Event::Inventory(event) if awaits_inventory && event.is_full_refresh() => {
                recent.saw_inventory = true;
                let has_items = !cx.player.bag.counts.is_empty();
                let kept_items = (has_items || cx.player.bag.is_complete).then_some(has_items);
                Death { kept_items, ..old.clone() }
            }
            _ => return,
        };
        if death != *old {
            cx.record(Write::Death(death));
        }
    }

    fn begin(&mut self, event: &Event, cx: &mut Context) {
        self.recent = None;
        let Some(world) = current_world(cx) else { return };
        let cause = if let Event::Killed(cause) = event { cause.clone() } else { None };
        let at = cx.player.position.map(|position| position.block());
        self.recent = Some(RecentDeath::default());
        cx.record(Write::Death(Death { world, at, time: cx.now, cause, kept_items: None }));
    }

    fn describe(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let death = last(view)?;
        let when = ago(death.time, view);
        let way = spot(death).map_or(Line::new("unknown"), |spot| spot.way(view).0);
        let opening = Line::new("death-last").with("when", when).with("way", way);
        let cause = death.cause.clone().map(|cause| Line::new("death-cause").with("cause", cause));
        Ok(report(death, opening, cause, view))
    }

    fn tip_due(&self) -> Option<Time> {
        Some(self.recent.as_ref()?.respawned? + INVENTORY_WAIT)
    }

    /// The death that a tip is owed for.
    fn fresh<'a>(&self, view: &'a View) -> Option<&'a Death> {
        self.tip_due().filter(|at| *at <= view.now)?;
        view.memory.last_death().filter(|death| death.at.is_some())
    }

    fn read(&self, view: &View) -> Reading {
        Reading::new(self.fresh(view).map(|death| death.time.0), false)
    }

    fn tip(&self, view: &View) -> Option<Tip> {
        let death = self.fresh(view)?;
        let spot = spot(death)?;
        let opening = match spot.location(view) {
            Some(at) => Line::new("tip-death").with("at", at),
            None => Line::new("tip-death-hidden").with("way", spot.way(view).0),
        };
        let reply = report(death, opening, None, view);
        let reply = reply.button(Line::new("button-guide"), Tone::Accept, "guide death");
        Some(Tip::resting_on(reply, item_minutes(death, view).into(), spot.heading(view)))
    }
}

pub fn last(view: &View) -> Result<&Death, Line> {
    view.perception()?;
    view.memory.last_death().ok_or_else(|| view.profile().err().unwrap_or(Line::new("death-none")))
}

pub fn spot(death: &Death) -> Option<Spot<'_>> {
    Some(Spot { world: &death.world, at: death.at? })
}

/// A model gets the cause as translation keys alone: its arguments are names that other players chose.
fn report(death: &Death, opening: Line, closing: Option<Line>, view: &View) -> Reply {
    let (near, minutes) = (place_near(death, view), item_minutes(death, view));
    let items = minutes.map(|minutes| match minutes {
        // The timer stops while the chunk is unloaded, so "gone" would be a guess.
        0 => Line::new("items-maybe-gone"),
        minutes => Line::new("items-last").with("count", minutes),
    });
    let near_line = near.map(|place| Line::new("death-near").with("name", &*place.name));
    let cause = death.cause.as_ref().map(|cause| cause.keys(true)).filter(|keys| !keys.is_empty());
    let reply = Reply::sentences([Some(opening), near_line, items, closing]).with_data(json!({
        "where": spot(death).map(|spot| spot.way(view).1),
        "near_place": near.map(|place| &place.name),
        "cause": cause,
        "minutes_ago": minutes_ago(death, view),
    }));
    minutes.into_iter().fold(reply, |reply, it| reply.with_field("dropped_items_minutes_left", it))
}

/// Such as "3 hours ago".
pub fn ago(then: Time, view: &View) -> Line {
    match (view.now.since(then).as_secs() / 60) as i64 {
        minutes @ 0..120 => Line::new("minutes-ago").with("count", minutes),
        minutes @ 120..2880 => Line::new("hours-ago").with("count", minutes / 60),
        minutes => Line::new("days-ago").with("count", minutes / 1440),
    }
}

fn minutes_ago(death: &Death, view: &View) -> i64 {
    (view.now.since(death.time).as_secs() / 60) as i64
}

fn place_near<'a>(death: &Death, view: &'a View) -> Option<&'a Place> {
    let at = death.at?;
    let distance = |place: &&Place| Heading::between(at, place.at).distance;
    let places = view.memory.profile()?.places.iter();
    let nearby = places.filter(|place| is_same_world(&place.world, &death.world, view));
    nearby.min_by_key(distance).filter(|place| distance(place) <= NEAR_BLOCKS)
}

/// How long the dropped items last. `None` if none were dropped, or the owner has Panda not say.
fn item_minutes(death: &Death, view: &View) -> Option<i64> {
    if death.kept_items == Some(true) {
        return None;
    }
    let lifetime = u64::from(view.config.panda.perception.despawn_seconds?);
    Some(match lifetime.saturating_sub(view.now.since(death.time).as_secs()) {
        0 => 0,
        seconds => ((seconds + 30) / 60).max(1) as i64,
    })
}
