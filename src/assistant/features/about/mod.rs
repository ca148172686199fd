//! What the game's data says of an item, a block, a mob, an enchantment, an effect or a profession.

mod enchantments;
mod items;
mod loot;
mod mobs;
mod thing;

pub use items::{feeds_and_fuel, origins};
use schemars::JsonSchema;
use serde::Deserialize;
use thing::Thing;
pub use thing::names;

use super::recipes::{self, Planner};
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::prelude::*;
use crate::assistant::{items as item_names, names as game_names};
use crate::config::WikiUrl;
use crate::game::terrain::Target;
use crate::gamedata::Registry;
use crate::gamedata::facts::Lookup;
use crate::i18n::vocabulary;

/// In one list. The rest are counted.
const MAX_LISTED: usize = 8;
const LINES_PER_MESSAGE: usize = 2;

#[derive(Default)]
pub struct About;

#[derive(Deserialize, JsonSchema)]
struct Subject {
    thing: String,
}

impl Feature for About {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-about");
        feature.usage("about-usage");
        feature
            .read(Self::about)
            .tool("about", "Sources, drops and uses of an item, block, mob or enchantment.")
            .only_for_questions()
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("about {thing}")
            .completed_by(names)
            .intent_from("about", |slots, _| Some(json!({ "thing": slots.name()? })))
            .guessed_as("guess-about")
            .intent_from("about-held", |_, _| Some(json!({ "thing": "hand" })))
            .intent_from("about-target", |_, _| Some(json!({ "thing": "that" })))
            .guessed_as("guess-target");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl About {
    fn about(&self, view: &View, Subject { mut thing }: Subject) -> Result<Answer, Line> {
        let items = item_names::known(view)?;
        let mut held = None;
        if vocabulary::contains("hand-names", &vocabulary::normalise(&thing)) {
            let stack = view.player.inventory.held().ok_or_else(|| Line::new("hand-unknown"))?;
            let stack = stack.ok_or_else(|| Line::new("hand-empty"))?;
            held = Some(items.get(stack.item).ok_or_else(|| Line::new("hand-unknown"))?);
            thing.clear();
        } else if vocabulary::contains("target-names", &vocabulary::normalise(&thing)) {
            thing = match view.player.target().ok_or_else(|| Line::new("here-target-unknown"))? {
                Target::Block { name, .. } | Target::Mob { name, .. } => name.into(),
                Target::Nothing => return Err(Line::new("here-target-none")),
            };
        }
        Ok(Answer::with_release(move |view| {
            let planner = Planner::new(view);
            let wiki = view.config.panda.game_data.wiki_url.clone();
            // A player has `/panda uses`, and a model only this tool.
            let is_for_model = view.calling_turn.is_some();
            let work = move || {
                let page = Page::new(&planner);
                let thing = held.map_or_else(|| Thing::find(&thing, &page), |it| Ok(it.into()))?;
                Ok(page.write(&thing, wiki.as_ref(), is_for_model))
            };
            Ok(Answer::compute(work, |reply: Result<Reply, Line>, _| reply))
        }))
    }
}

/// The id and the name of the enchantment that was typed.
pub fn enchantment(typed: &str, planner: &Planner) -> Option<(String, Line)> {
    let page = Page::new(planner);
    let thing = Thing::find(typed, &page).ok().filter(|it| matches!(it, Thing::Enchantment(_)))?;
    Some((thing.id().into(), thing.name(&page)))
}

/// An answer that is being written, in words and as data.
pub struct Page<'a> {
    planner: &'a Planner,
    lookup: Lookup,
    pub lines: Vec<Line>,
    pub data: Value,
    /// Whether a drop or a height is vanilla's, which the server may have changed.
    is_vanillas: bool,
}

impl<'a> Page<'a> {
    pub fn new(planner: &'a Planner) -> Self {
        let lookup = planner.facts.lookup();
        Self { planner, lookup, lines: Vec::new(), data: json!({}), is_vanillas: false }
    }

    fn write(mut self, thing: &Thing, wiki: Option<&WikiUrl>, with_uses: bool) -> Reply {
        self.data[thing.kind()] = thing.id().into();
        match thing {
            Thing::Item(item) => {
                items::describe(item.name, Some(item), &mut self);
                if with_uses {
                    self.data["uses"] = recipes::uses_data(item, self.planner);
                }
            }
            Thing::Block(block) => items::describe(block, None, &mut self),
            Thing::Mob(mob) => {
                mobs::describe(mob, &mut self);
                if let Some(item) = self.planner.items.named(mob).filter(|_| with_uses) {
                    self.data["uses_of_the_item"] = recipes::uses_data(item, self.planner);
                }
            }
            Thing::Profession(_, block) => mobs::describe_job(block, &mut self),
            Thing::Enchantment(name) => enchantments::describe(name, &mut self),
            Thing::Effect(name) => enchantments::describe_effect(name, &mut self),
        }
        if self.lines.is_empty() {
            self.add(Line::new("about-nothing"), "other_facts", Value::Null);
        }
        self.name_the_release();
        let heading = Reply::from(Line::new("about-heading").with("name", thing.name(&self)));
        let reply = heading.rows(self.lines, LINES_PER_MESSAGE).with_data(self.data);
        match wiki.and_then(|wiki| wiki.link(&thing.title(), thing.id())) {
            Some(link) => reply.link(Line::new("button-wiki"), link),
            None => reply,
        }
    }

    /// Notes where a drop came from. Downloaded tables are vanilla's, as the bundled ones are.
    fn note_drop(&mut self, is_bundled: bool) {
        let files = self.planner.facts.server.files.as_ref();
        self.is_vanillas |= is_bundled || !files.is_some_and(|files| files.is_from_folder);
    }

    /// Says which release's facts these are, if any are vanilla's.
    pub fn name_the_release(&mut self) {
        if let Some(release) = self.planner.facts.release().filter(|_| self.is_vanillas) {
            let line = Line::new("about-vanilla").with("release", release);
            self.add(line, "drops_and_heights_are_of_vanilla", release);
        }
    }

    fn add(&mut self, line: Line, field: &str, value: impl Into<Value>) {
        self.lines.push(line);
        self.data[field] = value.into();
    }

    /// Adds a line whose `$list` is the first of the entries, unless there are none.
    fn add_list(&mut self, line: Line, field: &str, entries: Vec<(Line, Value)>) {
        let more = entries.len().saturating_sub(MAX_LISTED);
        let (names, mut values): (Vec<_>, Vec<_>) = entries.into_iter().take(MAX_LISTED).unzip();
        if names.is_empty() {
            return;
        }
        let mut list = Line::join(names, "comma");
        if more > 0 {
            list = Line::new("list-and-more").with("items", list).with("count", more);
            values.push(json!({ "more_not_listed": more }));
        }
        self.add(line.with("list", list), field, values);
    }

    /// The items among these names that the client has, for `add_list`.
    fn items<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Vec<(Line, Value)> {
        let items = self.planner.items;
        let mut ids = Vec::from_iter(names.into_iter().filter_map(|it| Some(items.named(it)?.id)));
        recipes::sort_by_usefulness(items, &mut ids);
        let entry = |id| (item_names::name(items, id), item_names::key(items, id).into());
        ids.into_iter().map(entry).collect()
    }

    fn item(&self, name: &str) -> Line {
        item_names::named(self.planner.items, name)
    }

    fn block(&self, name: &str) -> Line {
        game_names::block(self.planner.facts.client.registries(), self.planner.items, name)
    }

    fn entry(&self, registry: Registry, name: &str) -> Line {
        game_names::entry(self.planner.facts.client.registries(), registry, name)
    }
}
