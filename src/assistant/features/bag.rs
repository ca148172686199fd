//! What the player carries: all of it, or how many of one item.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use tiny_sort::stable::sort_by_key;

use super::recipes::{Planner, is_kind};
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::intents::is_family;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::inventory::{Bag as Contents, Container};
use crate::gamedata::{Item, ItemId, Items, facts};

/// Few enough that a page is within the limit on a reply.
const KINDS_PER_MESSAGE: usize = 12;

#[derive(Default)]
pub struct Bag;

#[derive(Deserialize, JsonSchema)]
struct Wanted {
    item: String,
}

/// The items that a player means by one name.
pub enum Selection {
    /// All whose names end in this word, such as `planks`.
    Family(String),
    /// An item, with all forms of its ore: whoever asks for iron also wants to hear of raw iron.
    Item(&'static Item, &'static [&'static str]),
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
        sort_by_key(&mut counts, |(_, count)| Reverse(*count));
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
            let wanted = Selection::parse(&typed, &planner)?;
            Ok(count(planner.items, &bag, |name| wanted.has(name)))
        };
        Ok(Answer::compute(work, |reply: Result<Reply, Line>, _| reply))
    }
}

impl Selection {
    /// It reads the whole table, so it is for `Answer::compute`.
    pub fn parse(typed: &str, planner: &Planner) -> Result<Self, Line> {
        let word = items::registry_form(typed);
        if let Some(family) = items::singulars(&word).find(|it| is_family(it)) {
            return Ok(Self::Family(family.into()));
        }
        // "Copper" means the ingot, although many blocks' names end in it.
        let item = match planner.items.named(&format!("{word}_ingot")) {
            Some(ingot) => ingot,
            None => planner.find(typed)?,
        };
        // The planner takes "slab" for one of the slabs, and "shulker box" for the undyed one.
        let is_family_word = |word: &&str| {
            is_kind(item.name, word) && (item.name != *word || Container::of(item).is_some())
        };
        if let Some(family) = items::singulars(&word).chain([item.name]).find(is_family_word) {
            return Ok(Self::Family(family.into()));
        }
        let ore = facts::ores(facts::NEWEST).iter().find(|ore| ore.names.contains(&item.name));
        Ok(Self::Item(item, ore.map_or(&[], |ore| ore.names)))
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::Family(family) => is_kind(name, family),
            Self::Item(..) => self.parts().any(|part| part == name),
        }
    }

    /// Each of its items' names ends in one of these.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        let forms = if let Self::Item(_, forms) = self { *forms } else { &[] };
        forms.iter().copied().chain([self.id()])
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Family(family) => family,
            Self::Item(item, _) => item.name,
        }
    }

    pub fn name(&self, items: &Items) -> Line {
        items::named(items, self.id())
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
        items::add(&mut packed, *id, *count);
    }
    let loose = list(&bag.counts).map(|list| Line::new("bag-has").with("items", list));
    let packed = list(&packed).map(|list| Line::new("bag-packed").with("items", list));
    let none = (loose.is_none() && packed.is_none())
        .then(|| Line::new(if bag.is_complete { "bag-none" } else { "bag-none-seen" }));
    let partial = (!bag.is_complete).then(|| Line::new("status-bag-partial"));
    Reply::sentences([loose, packed, none, partial])
}
