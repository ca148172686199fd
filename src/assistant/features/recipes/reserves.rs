//! Materials that a plan does not count, and that the player has: in a box that they carry, or in a
//! container that they opened.

use std::collections::BTreeMap;

use super::Planner;
use crate::assistant::features::containers::Supplies;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::crafting::Plan;
use crate::game::inventory::Container;
use crate::gamedata::ItemId;
use crate::sort::collect_by_insertion;

/// More of one item than any plan takes. It keeps the planner's sums small.
const PLENTY: u32 = 1 << 20;

type Counts = BTreeMap<ItemId, u32>;

impl Planner {
    /// What the player's shulker boxes and bundles hold of the missing materials.
    pub(super) fn packed(
        &self,
        plan: &Plan,
        (goal, count): (ItemId, u32),
        data: &mut Value,
    ) -> Vec<Line> {
        if plan.missing.is_empty() || self.contained.is_empty() {
            return Vec::new();
        }
        let Some(fuller) = self.book.plan(goal, count, &self.carried_for(goal)) else {
            return Vec::new();
        };
        let (mut short, mut lines) = (shortfalls(&fuller, &self.held), Vec::new());
        for (container, contents) in &self.contained {
            let useful = contents.iter().filter_map(|(item, there)| {
                let short = short.get_mut(item).filter(|short| **short > 0)?;
                *short = short.saturating_sub(*there);
                Some((*item, *there))
            });
            let useful = Vec::from_iter(useful);
            let (line, field) = match container {
                Container::ShulkerBox => (Line::new("more-in-box"), "more_in_shulker_boxes"),
                Container::Bundle => (Line::new("more-in-bundle"), "more_in_bundles"),
            };
            if !useful.is_empty() {
                let (amounts, counts) = items::amounts(self.items, useful);
                lines.push(line.with("items", amounts));
                data[field] = counts;
            }
        }
        if fuller.missing.is_empty() && !lines.is_empty() {
            lines.push(Line::new("more-is-enough"));
        }
        lines
    }

    /// The containers that hold what the player lacks to end up with `count`. With `takes_finished`,
    /// those that hold the item itself count too.
    pub fn supplies(&self, (goal, count): (ItemId, u32), takes_finished: bool) -> Supplies {
        let Some(stock) = &self.stock else { return Supplies::default() };
        let (tally, carried) = (stock.tally(self.items), self.carried_for(goal));
        let mut all = carried.clone();
        for (item, more) in tally.counts().filter(|(item, _)| takes_finished || *item != goal) {
            items::add(&mut all, item, more);
        }
        all.values_mut().for_each(|count| *count = PLENTY.min(*count));
        let [has, could_have] =
            [&carried, &all].map(|it| it.get(&goal).map_or(0, |it| count.min(*it)));
        let is_complete = |plan: &Plan| plan.missing.is_empty();
        let needs_materials = could_have < count
            && !self.book.plan(goal, count, &carried).as_ref().is_some_and(is_complete);
        let fuller = needs_materials.then(|| self.book.plan(goal, count, &all)).flatten();
        let mut short = fuller.as_ref().map(|plan| shortfalls(plan, &carried)).unwrap_or_default();
        if could_have > has {
            items::add(&mut short, goal, could_have - has);
        }
        let mut supplies = tally.supply(short);
        supplies.is_enough &= could_have == count || fuller.as_ref().is_some_and(is_complete);
        supplies
    }

    /// The bag with what its boxes hold, other than the goal itself.
    fn carried_for(&self, goal: ItemId) -> Counts {
        let mut all = self.held.clone();
        for (item, more) in self.contained.values().flatten().filter(|(item, _)| **item != goal) {
            items::add(&mut all, *item, *more);
        }
        all
    }
}

/// What a plan takes beyond what it makes and what is at hand.
fn shortfalls(plan: &Plan, at_hand: &Counts) -> Counts {
    let mut needed = BTreeMap::<ItemId, i64>::new();
    for step in &plan.steps {
        step.takes.iter().for_each(|it| *needed.entry(it.0).or_default() += i64::from(it.1));
        *needed.entry(step.makes.0).or_default() -= i64::from(step.makes.1);
    }
    let short = |(item, needed): (ItemId, i64)| {
        let short = needed - at_hand.get(&item).map_or(0, |own| i64::from(*own));
        Some((item, u32::try_from(short).ok().filter(|short| *short > 0)?))
    };
    collect_by_insertion(needed.into_iter().filter_map(short))
}
