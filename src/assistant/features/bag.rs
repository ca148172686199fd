//! What the player carries: all of it, or how many of one item.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::recipes::{Planner, is_kind};
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::intents::is_family;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::inventory::Bag as Contents;
use crate::gamedata::{ItemId, Items, facts};

/// Few enough that a page is within the limit on a reply.
const KINDS_PER_MESSAGE: usize = 12;

#[derive(Default)]
pub struct Bag;

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    item: String,
}

impl Feature for Bag {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-gear");
        feature
            .read(Self::list)
            .requires(View::perception)
            .command("bag")
            .intent("inventory")
            .guessed_as("guess-bag");
        feature
            .read(Self::count)
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("bag {item}")
            .completed_by(items::names)
            .intent_from("count", |slots, _| Some(json!({ "item": slots.name()? })))
            .guessed_as("guess-count")
            .intent_from("count-held", |_, view| items::held_as_argument(view));
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Bag {
    fn list(&self, view: &View, _: NoArguments) -> Result<Reply, Line> {
        let (items, bag) = (items::known(view)?, &view.player.bag);
        let mut counts = Vec::from_iter(bag.counts.clone());
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let mut pages =
            counts.chunks(KINDS_PER_MESSAGE).map(|it| items::amounts(items, it.to_vec()).0);
        let first = pages.next().map(|list| Line::new("bag-has").with("items", list));
        let empty = (counts.is_empty() && bag.is_complete).then(|| Line::new("bag-empty"));
        let partial = (!bag.is_complete).then(|| Line::new("status-bag-partial"));
        Ok(Reply::default().rows(first.into_iter().chain(pages).chain(empty).chain(partial), 1))
    }

    fn count(&self, view: &View, Wanted { item: typed }: Wanted) -> Result<Answer, Line> {
        items::known(view)?;
        let (planner, bag) = (Planner::new(view), view.player.bag.clone());
        let work = move || {
            let word = items::registry_form(&typed);
            if let Some(family) = items::singulars(&word).find(|it| is_family(it)) {
                return Ok(count(planner.items, &bag, |name| is_kind(name, family)));
            }
            let item = planner.find(&typed)?;
            // Whoever asks for iron also wants to hear of their raw iron.
            let ore = facts::ores(facts::NEWEST).iter().find(|ore| ore.names.contains(&item.name));
            let is_wanted =
                |name: &str| name == item.name || ore.is_some_and(|it| it.names.contains(&name));
            Ok(count(planner.items, &bag, is_wanted))
        };
        Ok(Answer::compute(work, |reply: Result<Reply, Line>, _| reply))
    }
}

fn count(items: &Items, bag: &Contents, is_wanted: impl Fn(&str) -> bool) -> Reply {
    let list = |counts: &BTreeMap<ItemId, u32>| {
        let wanted =
            counts.iter().filter(|(id, _)| items.get(**id).is_some_and(|it| is_wanted(it.name)));
        let wanted =
            Vec::from_iter(wanted.take(KINDS_PER_MESSAGE).map(|(id, count)| (*id, *count)));
        (!wanted.is_empty()).then(|| items::amounts(items, wanted).0)
    };
    let mut packed = BTreeMap::<ItemId, u32>::new();
    for (id, count) in bag.contained.values().flatten() {
        packed.entry(*id).and_modify(|all| *all = all.saturating_add(*count)).or_insert(*count);
    }
    let loose = list(&bag.counts).map(|list| Line::new("bag-has").with("items", list));
    let packed = list(&packed).map(|list| Line::new("bag-packed").with("items", list));
    let none = (loose.is_none() && packed.is_none())
        .then(|| Line::new(if bag.is_complete { "bag-none" } else { "bag-none-seen" }));
    let partial = (!bag.is_complete).then(|| Line::new("status-bag-partial"));
    Reply::sentences([loose, packed, none, partial])
}
