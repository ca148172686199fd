//! The player's one goal: an item to get, or a mining trip.

mod bar;
mod progress;

use super::containers::Supplies;
use super::mining::Kit;
use super::recipes::{Planner, check_count};
use crate::assistant::arguments::ItemCount;
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::assistant::spots::heading;
use crate::assistant::tips::{Reading, Tip};
use crate::game::Heading;
use crate::gamedata::{Item, Items};
use crate::i18n::vocabulary;
use crate::profile::Goal;
use bar::GoalBar;
use progress::Progress;

const MINE: &str = "mine";
const MATERIALS_READY: &str = "materials_ready";

#[derive(Default)]
pub struct Goals {
    progress: Progress,
    bar: GoalBar,
}

impl Feature for Goals {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-goals");
        let moves = [EventKind::Moved, EventKind::Teleported, EventKind::Terrain];
        feature.on(&moves, |this, _, _| this.progress.mark_dirty());
        feature.advance(|this, cx| {
            this.progress.advance(cx);
            this.bar.advance(&mut this.progress, cx);
        });
        feature.deadline(|this, view, next| {
            next.add(this.progress.deadline(view));
            next.add(this.bar.deadline(view));
        });
        feature
            .signal(("table_nearby", 60, "fact-table"), Self::read_table, Self::table_tip)
            .covers(MATERIALS_READY);
        feature.signal(
            (MATERIALS_READY, 40, "fact-materials"),
            Self::read_materials,
            Self::materials_tip,
        );
        feature
            .change(Self::set)
            .tool("set_goal", "Track an item to get, or mine for a mining trip.")
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("goal {item} {count?}")
            .completed_by(items::names)
            .command_with("goal mine", json!({ "item": MINE }))
            .intent_from("goal", |slots, _| slots.item_count())
            .intent_from("goal-mine", |_, _| Some(json!({ "item": MINE })));
        // A button must not replace a goal unasked.
        feature
            .change(Self::set)
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("goal track {item} {count}")
            .unlisted()
            .asks_first();
        feature
            .read(Self::show)
            .tool("goal_status", "The goal, and what it still needs.")
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("goal")
            .intent("goal-status")
            .guessed_as("guess-goal");
        feature
            .change(Self::clear)
            .tool("clear_goal", "Drop the goal.")
            .requires(View::perception)
            .command("goal clear")
            .intent("goal-clear");
    }

    /// The progress follows the stored goal by itself, so an erasure leaves none.
    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::ServerChanged {
            self.bar.forget();
        }
    }
}

impl Goals {
    fn set(&mut self, cx: &mut Context, wish: ItemCount) -> Result<Answer<PendingWrite>, Line> {
        cx.profile()?;
        let typed = wish.item.trim();
        if typed.eq_ignore_ascii_case(MINE) || vocabulary::contains("mining-names", typed) {
            return Ok(save(None, 1, kit_needs(cx).0, cx).into());
        }
        items::known(cx)?;
        let planner = Planner::new(cx);
        let work = move || {
            let (item, count) = (planner.find(&wish.item)?, check_count(wish.count)?);
            match planner.held.get(&item.id) {
                Some(held) if *held >= count => {
                    let amount = items::amount(planner.items, item.id, *held);
                    Err(Line::new("goal-held").with("amount", amount))
                }
                _ => {
                    let needs = item_needs(&planner, Some(item), count).0;
                    Ok((item, count, needs, planner.supplies((item.id, count), true)))
                }
            }
        };
        Ok(Answer::compute(work, |planned, view| {
            let (item, count, needs, supplies): (&Item, _, _, Supplies) = planned?;
            let needs = Line::join([needs].into_iter().chain(supplies.lines(view)), "newline");
            Ok(save(Some(item.name), count, needs, view))
        }))
    }

    fn show(&self, view: &View, _: NoArguments) -> Result<Answer, Line> {
        let goal = stored(view)?.clone();
        let opening = Line::new("goal-is").with("goal", name(&goal, view.player.items));
        let reply = |(needs, data)| Reply::sentences([opening, needs].map(Some)).with_data(data);
        if goal.item.is_none() {
            return Ok(reply(kit_needs(view)).into());
        }
        let planner = Planner::new(view);
        let work = move || {
            let (item, count) = (item(&goal, planner.items), goal.count);
            let (needs, plan) = item_needs(&planner, item, count);
            let is_known = plan.is_some();
            let data = json!({ "goal": goal.item, "count": count, "recipe_known": is_known, "plan": plan });
            let supplies = item.map(|item| planner.supplies((item.id, count), true));
            ((needs, data), supplies.unwrap_or_default())
        };
        Ok(Answer::compute(work, |(needs, supplies), view| Ok(supplies.add_to(reply(needs), view))))
    }

    fn clear(&mut self, cx: &mut Context, _: NoArguments) -> Result<PendingWrite, Line> {
        let question = Line::new("ask-clear-goal").with("goal", name(stored(cx)?, cx.player.items));
        Ok(PendingWrite::new(Write::Goal(None), Line::new("goal-cleared")).asking(question))
    }

    fn read_table(&self, view: &View) -> Reading {
        self.reading(self.progress.table.is_some(), view)
    }

    fn read_materials(&self, view: &View) -> Reading {
        self.reading(self.progress.is_ready(), view)
    }

    /// Both signals are over once materials are known to be missing.
    fn reading(&self, is_firing: bool, view: &View) -> Reading {
        let lacks_materials = view.player.bag.is_complete
            && !self.progress.is_ready()
            && self.progress.is_current(view);
        Reading::new(if is_firing { episode(view) } else { None }, lacks_materials)
    }

    fn materials_tip(&self, view: &View) -> Option<Tip> {
        self.tip(self.progress.needs_table().then(|| Line::new("needs-table")), view)
    }

    fn table_tip(&self, view: &View) -> Option<Tip> {
        let way = Heading::between(view.player.position?.block(), self.progress.table?);
        let tip = self.tip(Some(Line::new("tip-table").with("heading", heading(way))), view)?;
        Some(tip.towards("table", way))
    }

    fn tip(&self, closing: Option<Line>, view: &View) -> Option<Tip> {
        if !self.progress.is_current(view) {
            return None;
        }
        let (goal, needs_table) = (current(view)?, self.progress.needs_table());
        let ready = Line::new("tip-materials").with("goal", name(goal, view.player.items));
        let data = json!({ "goal": goal.item, "count": goal.count, "needs_table": needs_table });
        Some(Tip::new(Reply::sentences([Some(ready), closing]), data))
    }
}

pub fn current(view: &View) -> Option<&Goal> {
    if view.perceives() { view.memory.profile()?.goal.as_ref() } else { None }
}

/// One sentence that names the goal, if there is one.
pub fn summary(view: &View) -> Option<Line> {
    Some(Line::new("goal-is").with("goal", name(current(view)?, view.player.items)))
}

/// Tells the current goal from every other, for the signals that are about it.
pub fn episode(view: &View) -> Option<i64> {
    current(view).map(|goal| goal.set_at.0)
}

fn stored(view: &View) -> Result<&Goal, Line> {
    view.profile()?.goal.as_ref().ok_or_else(|| Line::new("goal-none"))
}

fn save(item: Option<&str>, count: u32, needs: Line, view: &View) -> PendingWrite {
    // Later than the goal before, since the time is what tells goals apart.
    let set_at = current(view).map_or(view.now, |old| view.now.max(Time(old.set_at.0 + 1)));
    let goal = Goal { item: item.map(String::from), count, set_at };
    let saved = Line::new("goal-saved").with("goal", name(&goal, view.player.items));
    let question = Line::new("ask-replace-goal").with("goal", name(&goal, view.player.items));
    PendingWrite::new(Write::Goal(Some(goal)), Line::join([saved, needs], "space")).asking(question)
}

/// What a mining trip still needs, in words and as data.
fn kit_needs(view: &View) -> (Line, Value) {
    let kit = Kit::of(&view.player);
    let (shortages, data) = kit.map(Kit::shortages).unzip();
    let line = match shortages {
        None => Line::new("materials-unknown"),
        Some(_) if kit.is_some_and(Kit::is_whole) => Line::new("kit-ready"),
        Some(shortages) => Line::new("kit-short").with("items", shortages),
    };
    (line, json!({ "goal": "a mining trip", "kit": data }))
}

/// What an item still needs in words, and its plan as data if it has one.
fn item_needs(planner: &Planner, item: Option<&Item>, count: u32) -> (Line, Option<Value>) {
    let Some((item, plan)) = item.and_then(|it| Some((it.id, planner.plan(it.id, count)?))) else {
        return (Line::new("goal-gather"), None);
    };
    let (_, needs, data) = planner.describe(&plan, (item, count));
    (needs, Some(data))
}

fn item(goal: &Goal, items: &'static Items) -> Option<&'static Item> {
    items.named(goal.item.as_ref()?)
}

fn held(goal: &Goal, view: &View) -> u32 {
    let item = item(goal, view.player.items);
    item.and_then(|item| view.player.bag.counts.get(&item.id)).map_or(0, |count| *count)
}

fn name(goal: &Goal, items: &'static Items) -> Line {
    match (&goal.item, item(goal, items)) {
        (None, _) => Line::new("goal-mine"),
        (_, Some(item)) => items::amount(items, item.id, goal.count),
        // It was set from another release, which has this item.
        (Some(name), None) => Line::text(&**name),
    }
}
