//! Keeps the goal's plan up to date with the bag, and ends a goal that is reached.

use std::time::Duration;

use super::{Goals, current, held, item, name};
use crate::assistant::core::action_bar::Priority;
use crate::assistant::features::recipes::{Planner, uses_station};
use crate::assistant::prelude::*;
use crate::game::BlockPos;
use crate::game::crafting::{Plan, Station};
use crate::text::Tone;

/// A client can change its inventory far more often than planning is worth.
const REFRESH: Duration = Duration::from_millis(250);
/// The server moves a stack in two packets, and in between the bag holds it twice or not at all.
const SETTLE: Duration = Duration::from_millis(150);
const TABLE_RANGE: f64 = 5.0;

/// What a plan was made from.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    goal_set_at: Time,
    /// `None` if the bag had not settled, so that the plan must be made again.
    bag_changed: Option<Time>,
}

#[derive(Default)]
pub struct Progress {
    pub plan: Option<Plan>,
    /// A crafting table in sight, while the plan is ready and needs one.
    pub table: Option<BlockPos>,
    /// Set by each refresh, and cleared by the bar once it has caught up.
    pub is_news: bool,
    planned: Option<Basis>,
    /// The plan that is being made. There is one at a time.
    planning: Option<Basis>,
    /// The player or the blocks around them have changed since the last search for a table.
    is_dirty: bool,
    next_refresh: Time,
}

impl Progress {
    pub fn mark_dirty(&mut self) {
        self.is_dirty = true;
    }

    /// Whether crafting alone makes the goal from what the player holds.
    pub fn is_ready(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| {
            let is_crafted = plan.steps.iter().all(|step| step.station.is_crafting());
            plan.missing.is_empty() && !plan.steps.is_empty() && is_crafted
        })
    }

    pub fn needs_table(&self) -> bool {
        self.is_ready() && self.plan.as_ref().is_some_and(|plan| uses_station(plan, Station::Table))
    }

    /// Whether the plan is for this goal, if not yet for the bag as it is now.
    pub fn is_for_current_goal(&self, view: &View) -> bool {
        self.planned.map(|basis| basis.goal_set_at) == current(view).map(|goal| goal.set_at)
    }

    pub fn is_current(&self, view: &View) -> bool {
        self.planned == basis(view, true)
    }

    /// When the progress is next worked out, if it is out of date.
    pub fn deadline(&self, view: &View) -> Option<Time> {
        let is_stale = (self.is_dirty && self.needs_table()) || !self.is_current(view);
        let due = self.next_refresh.max(view.player.bag_changed + SETTLE);
        (is_stale && self.planning.is_none()).then_some(due)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let is_new_goal = !self.is_for_current_goal(cx);
        if is_new_goal {
            (self.plan, self.table, self.planned) = (None, None, None);
        }
        let is_due = is_new_goal || self.deadline(cx).is_some_and(|at| at <= cx.now);
        if is_due && self.planning.is_none() {
            self.refresh(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A write in flight may be the next goal, which clearing this one would erase.
        let is_changing = cx.memory.requested_writes().any(|it| matches!(it, Write::Goal(_)));
        let is_settled = cx.player.bag_changed + SETTLE <= cx.now && !is_changing;
        if is_settled {
            end_if_reached(cx);
        }
        self.next_refresh = cx.now + REFRESH;
        let basis = basis(cx, is_settled);
        let wanted =
            current(cx).and_then(|goal| Some((item(goal, cx.player.items)?.id, goal.count)));
        match wanted {
            Some(_) if is_settled && basis == self.planned => self.look_for_table(cx),
            Some((item, count)) => {
                self.planning = basis;
                let planner = Planner::new(cx);
                cx.compute(
                    move || planner.plan(item, count),
                    |goals: &mut Goals, plan, cx| {
                        goals.progress.planned = goals.progress.planning.take();
                        goals.progress.plan = plan.flatten();
                        goals.progress.look_for_table(cx);
                    },
                );
            }
            None => {
                (self.plan, self.planned) = (None, basis);
                self.look_for_table(cx);
            }
        }
    }

    fn look_for_table(&mut self, view: &View) {
        let from = if self.needs_table() { view.player.position } else { None };
        self.table = from.and_then(|at| {
            view.player.terrain.borrow_mut().nearest_visible(at, "crafting_table", TABLE_RANGE)
        });
        (self.is_dirty, self.is_news) = (false, true);
    }
}

fn basis(view: &View, is_settled: bool) -> Option<Basis> {
    let bag_changed = is_settled.then_some(view.player.bag_changed);
    current(view).map(|goal| Basis { goal_set_at: goal.set_at, bag_changed })
}

fn end_if_reached(cx: &mut Context) {
    let Some(goal) = current(cx).filter(|goal| held(goal, cx) >= goal.count) else { return };
    let reached = Line::new("goal-reached").with("goal", name(goal, cx.player.items));
    if cx.may_speak_unasked() {
        cx.flash(Priority::Urgent, &reached, Tone::Accept);
        if cx.config.panda.perception.proactive {
            cx.say(reached);
        }
    }
    cx.record(Write::Goal(None));
}
