//! Follows a death from the blow to the respawn, and says what is known of the last few.

mod belongings;
mod choice;
mod despawn;
mod drops;
mod report;

use std::time::Duration;

pub use report::ago;

use super::guidance::Guidance;
use crate::assistant::arguments::Number;
use crate::assistant::prelude::*;
use crate::assistant::spots::{Spot, current_world};
use crate::assistant::tips::{Reading, Tip};
use crate::game::Life;
use crate::profile::Death;
use belongings::BagHistory;
use choice::Choice;
use despawn::DespawnTimers;
use report::Report;

/// How long the tip waits for the inventory, which the server shows within a tick of a respawn.
const INVENTORY_WAIT: Duration = Duration::from_secs(1);
/// An inventory that comes later than this may hold what the player has picked up since.
const INVENTORY_LIMIT: Duration = Duration::from_secs(5);
/// How long the action bar's line waits after a respawn, since a loading screen would hide it.
const NOTICE_WAIT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Deaths {
    recent: Option<RecentDeath>,
    bag: BagHistory,
    timers: DespawnTimers,
}

/// A death that was seen on this connection.
struct RecentDeath {
    time: Time,
    respawned: Option<Time>,
    /// Once the inventory has been seen, later changes say nothing about the death.
    saw_inventory: bool,
}

impl Feature for Deaths {
    fn declare(feature: &mut Declaration<'_, Self>) {
        use EventKind::{Inventory, Killed, Respawned, Vitals};
        feature.summary("help-deaths");
        feature.on(&[Vitals, Killed, Respawned, Inventory], Self::follow);
        feature.advance(|this, cx| this.timers.advance(cx));
        feature.deadline(|this, _, next| {
            next.add(this.after_respawn(INVENTORY_WAIT));
            next.add(this.after_respawn(NOTICE_WAIT));
            next.add(this.timers.deadline());
        });
        feature
            .signal(("death", 90, "fact-death"), Self::read, Self::tip)
            .momentary()
            .skips_limits_if(|limits| limits.death_tip_always)
            .notice_if_withheld(|view| view.feature::<Self>()?.notice(view));
        feature
            .read(Self::summarise)
            .tool("last_death", "Where, when and how they died. number: 1 (last) to 5.")
            .requires(View::perception)
            .command("death")
            .sentences("where-did-i-die", json!({}))
            .intent("death")
            .guessed_as("guess-death");
        feature
            .read(Self::list)
            .requires(View::perception)
            .command("death list")
            .intent("deaths")
            .guessed_as("guess-deaths");
        feature
            .read(|this, view, choice: Choice| Ok(this.report(choice, view)?.in_full()))
            .requires(View::perception)
            .command("death {number}")
            .parsed_by(Choice::parse);
        feature
            .change(Self::guide)
            .requires(View::perception)
            .command("death guide {number}")
            .parsed_by(Choice::parse);
    }

    /// The timers outlast a server switch, since they hold time that is not yet stored.
    fn reset(&mut self, why: Reset, _: &mut Context) {
        (self.recent, self.bag) = (None, BagHistory::default());
        if why == Reset::Erased {
            self.timers = DespawnTimers::default();
        }
    }
}

impl Deaths {
    fn follow(&mut self, event: &Event, cx: &mut Context) {
        if !cx.perceives() || !cx.may_use() {
            return;
        }
        self.bag.observe(&cx.player, cx.now);
        let (before, is_dead) = (cx.previous_life, cx.player.life == Life::Dead);
        // Health 0 with no life before it is someone who logged out on the death screen.
        let is_new = is_dead && before != Life::Dead;
        if is_new && (before == Life::Alive || matches!(event, Event::Killed(_))) {
            return self.begin(event, cx);
        }
        let Some(recent) = &mut self.recent else { return };
        let Some(old) = died_at(recent.time, cx) else { return };
        let has_risen = before == Life::Dead && !is_dead;
        if has_risen {
            recent.respawned = Some(cx.now);
        }
        let awaits_inventory = !recent.saw_inventory
            && recent.respawned.is_some_and(|at| cx.now < at + INVENTORY_LIMIT);
        let death = match event {
            Event::Killed(cause @ Some(_)) => {
                let hazard = old.hazard.or_else(|| drops::hazard(cause.as_ref(), old.at, cx));
                Death { cause: cause.clone(), hazard, ..old.clone() }
            }
            Event::Respawned(Some(arrival)) if has_risen && old.at.is_none() => {
                let spot = arrival.last_death.as_ref();
                let at = spot.filter(|(dimension, _)| *dimension == old.world.dimension);
                Death { at: at.map(|(_, at)| *at), ..old.clone() }
            }
            Event::Inventory(event) if awaits_inventory && event.is_full_refresh() => {
                recent.saw_inventory = true;
                let kept_items = belongings::were_kept(old.carried.as_ref(), &cx.player);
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
        // Each death is later than the one before, even if the clock has been set back.
        let after_last = cx.memory.deaths().first().map(|it| it.time + Duration::from_millis(1));
        let time = cx.now.max(after_last.unwrap_or_default());
        self.recent = Some(RecentDeath { time, respawned: None, saw_inventory: false });
        cx.record(Write::Death(Death {
            world,
            at,
            time,
            hazard: drops::hazard(cause.as_ref(), at, cx),
            cause,
            carried: self.bag.at_death(cx.player.items, cx.now),
            kept_items: None,
            item_age: Some(Duration::ZERO),
        }));
    }

    /// With no number, it is of the last death.
    fn summarise(&self, view: &View, Number { number }: Number) -> Result<Reply, Line> {
        Ok(self.report(Choice::Number { number: number.0.max(1) }, view)?.summary())
    }

    fn list(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        last(view)?;
        let reports = (1..).map_while(|number| self.report(Choice::Number { number }, view).ok());
        let list = reports.fold(Reply::default(), |list, report| report.add_row(list));
        // While the store is down, only the deaths of this connection are known.
        Ok(view.profile().err().into_iter().fold(list, Reply::then))
    }

    fn guide(&mut self, cx: &mut Context, choice: Choice) -> Result<Line, Line> {
        let (number, death) = choice.find(cx)?;
        let spot = spot(death).ok_or_else(|| Line::new("death-nowhere"))?;
        let (world, at) = (spot.world.clone(), spot.at);
        let label = Line::new(if number == 1 { "death-spot" } else { "death-spot-earlier" });
        let started =
            cx.with(|guidance: &mut Guidance, cx| guidance.guide_to(cx, label, world, at));
        started.unwrap_or_else(|| Err(Line::new("task-failed")))
    }

    fn report<'a>(&self, choice: Choice, view: &'a View) -> Result<Report<'a>, Line> {
        let (number, death) = choice.find(view)?;
        Ok(Report::new(death, number, self.timers.estimate(death, view), view))
    }

    fn after_respawn(&self, wait: Duration) -> Option<Time> {
        Some(self.recent.as_ref()?.respawned? + wait)
    }

    /// The death that a tip is owed for, once `wait` has passed since the respawn.
    fn fresh<'a>(&self, wait: Duration, view: &'a View) -> Option<&'a Death> {
        self.after_respawn(wait).filter(|at| *at <= view.now)?;
        died_at(self.recent.as_ref()?.time, view).filter(|death| death.at.is_some())
    }

    fn read(&self, view: &View) -> Reading {
        Reading::new(self.fresh(INVENTORY_WAIT, view).map(|death| death.time.0), false)
    }

    fn tip(&self, view: &View) -> Option<Tip> {
        let death = self.fresh(INVENTORY_WAIT, view)?;
        Report::new(death, 1, self.timers.estimate(death, view), view).tip()
    }

    fn notice(&self, view: &View) -> Option<Line> {
        drops::notice(self.fresh(NOTICE_WAIT, view)?, view)
    }
}

pub fn last(view: &View) -> Result<&Death, Line> {
    Ok(Choice::LAST.find(view)?.1)
}

pub fn spot(death: &Death) -> Option<Spot<'_>> {
    Some(Spot { world: &death.world, at: death.at? })
}

fn died_at(time: Time, view: &View) -> Option<&Death> {
    view.memory.deaths().iter().find(|death| death.time == time)
}
