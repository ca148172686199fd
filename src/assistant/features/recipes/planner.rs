//! Plans for the player's bag, and their words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

use super::MAX_COUNT;
use super::usefulness::is_kind;
use crate::assistant::features::containers::Stock;
use crate::assistant::intents::is_family;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::GameFacts;
use crate::game::crafting::{Missing, Plan, RecipeBook, Station, Step};
use crate::game::inventory::Container;
use crate::gamedata::{Item, ItemId, Items};
use crate::i18n::Language;
use crate::text::Tone;

const MAX_STEPS_FOR_MODEL: usize = 15;
const MAX_MISSING_BUTTONS: usize = 3;
/// Of the items that a word such as "slab" can mean, this many are planned and compared.
const MAX_VARIANTS: usize = 128;
/// Each was once one item's name, and still finds one of its variants.
const FORMER_ITEMS: [&str; 2] = ["bed", "boat"];
/// One coal smelts this many items.
const SMELTS_PER_COAL: u32 = 8;

/// A copy of what planning needs, which can go to another thread. Planning over a modpack's recipes
/// takes too long for a relay's.
pub struct Planner {
    pub items: &'static Items,
    pub held: BTreeMap<ItemId, u32>,
    pub book: RecipeBook,
    pub is_bag_known: bool,
    pub facts: GameFacts,
    pub english: Language,
    pub(super) contained: BTreeMap<Container, BTreeMap<ItemId, u32>>,
    pub(super) stock: Option<Stock>,
    locale: Option<String>,
}

impl Planner {
    pub fn new(view: &View) -> Self {
        let player = &view.player;
        Self {
            items: player.items,
            held: player.bag.counts.clone(),
            book: player.recipes.clone(),
            is_bag_known: player.bag.is_complete,
            facts: player.facts.clone(),
            english: view.english(),
            contained: player.bag.contained.clone(),
            stock: Stock::of(view),
            locale: view.locale.clone(),
        }
    }

    /// Whether `held` is all there is, with no unseen slot and nothing in a box or a bundle.
    pub fn knows_all_that_is_carried(&self) -> bool {
        self.is_bag_known && self.contained.is_empty()
    }

    /// How to end up with `count`, counting those that are held. `None` if nothing makes it.
    pub fn plan(&self, item: ItemId, count: u32) -> Option<Plan> {
        self.book.plan(item, count, &self.held)
    }

    /// The steps, the closing sentences, and all of it as data. Something is called missing only of a
    /// bag that is seen whole.
    pub fn describe(&self, plan: &Plan, goal: (ItemId, u32)) -> (Vec<Line>, Line, Value) {
        let (steps, mut step_data): (Vec<_>, Vec<_>) =
            plan.steps.iter().map(|step| self.step(step)).unzip();
        step_data.truncate(MAX_STEPS_FOR_MODEL);
        let (_, missing) =
            items::amounts(self.items, plan.missing.iter().map(|it| (it.item, it.count)));
        let (materials, missing) = if plan.missing.is_empty() {
            (Line::new("materials-ready"), missing)
        } else if self.is_bag_known {
            let lines = Line::join(plan.missing.iter().map(|it| self.missing(it)), "comma");
            (Line::new("materials-missing").with("items", lines), missing)
        } else {
            (Line::new("materials-unknown"), Value::Null)
        };
        let table = uses_station(plan, Station::Table).then(|| Line::new("needs-table"));
        let smithing =
            uses_station(plan, Station::Smithing).then(|| Line::new("needs-smithing-table"));
        let (furnace, fuel) = self.fuel(plan).unzip();
        let mut data = json!({
            "steps": step_data,
            "missing": missing,
            "left_over": items::amounts(self.items, plan.leftovers.clone()).1,
            "needs_table": table.is_some(),
        });
        let packed = self.packed(plan, goal, &mut data);
        let cut_short = plan.is_cut_short.then(|| Line::new("plan-cut-short"));
        if plan.is_cut_short {
            data["search_cut_short_so_less_may_do"] = true.into();
        }
        if let Some(fuel) = fuel {
            data["fuel"] = fuel;
        }
        if plan.steps.len() > MAX_STEPS_FOR_MODEL {
            data["more_steps_not_listed"] = (plan.steps.len() - MAX_STEPS_FOR_MODEL).into();
        }
        let notes = [table, smithing, furnace, cut_short].into_iter().flatten();
        let closing = Line::join([materials].into_iter().chain(packed).chain(notes), "space");
        let missing = plan.missing.iter().filter(|_| self.is_bag_known).take(MAX_MISSING_BUTTONS);
        let buttons = Vec::from_iter(missing.filter_map(|it| self.missing_button(it)));
        let buttons = (!buttons.is_empty()).then(|| Line::join(buttons, "word-gap"));
        (steps, Line::join([closing].into_iter().chain(buttons), "newline"), data)
    }

    /// Leads to the recipe of something that is missing, or to where it is found.
    fn missing_button(&self, missing: &Missing) -> Option<Line> {
        let subcommand = format!(
            "recipe {} {}",
            self.items.get(missing.item)?.name,
            missing.count.min(MAX_COUNT)
        );
        let label = Line::new("button-get").with("name", items::name(self.items, missing.item));
        Some(label.button(Tone::Command, &subcommand))
    }

    /// The item that was named. A word such as "bed" means the variant that the bag comes closest to
    /// making.
    pub fn find(&self, typed: &str) -> Result<&'static Item, Line> {
        let word = items::registry_form(typed);
        let translated = || {
            let things = self.translated(typed);
            let mut ids = things.iter().filter(|(kind, _)| matches!(*kind, "item" | "block"));
            ids.find_map(|(_, id)| self.items.named(id))
        };
        let found = items::by_id(self.items, &word).or_else(translated);
        let found = found.map_or_else(|| items::find(self.items, typed), Ok);
        if found.is_ok() && !items::singulars(&word).any(|word| FORMER_ITEMS.contains(&word)) {
            return found;
        }
        let variants = |kind| {
            let all = self.items.iter().filter(|item| is_kind(item.name, kind));
            let (made, others): (Vec<_>, Vec<_>) =
                all.partition(|item| !self.book.making(item.id).is_empty());
            // Of a kind that is only found, such as saplings, the first stands for all.
            let is_family = made.is_empty() && is_family(kind);
            if is_family {
                others.first().map(|first| vec![*first])
            } else {
                (made.len() > 1).then_some(made)
            }
        };
        let variants = items::singulars(&word).find_map(variants).unwrap_or_default();
        let closeness = |item: &&'static Item| {
            let own = self.held.get(&item.id).copied().unwrap_or(0);
            let plan = self.plan(item.id, own + 1).unwrap_or_default();
            // Of tools that can be made now, the better ones come later in the game's list.
            let is_tool =
                item.stack_size == Some(1) && !FORMER_ITEMS.iter().any(|it| is_kind(item.name, it));
            let tier = if is_tool && plan.missing.is_empty() { item.id.0 } else { 0 };
            (
                (plan.progress * 1000.0) as u32,
                Reverse(plan.missing.len()),
                Reverse(plan.steps.len()),
                tier,
                Reverse(item.id),
            )
        };
        variants.into_iter().take(MAX_VARIANTS).max_by_key(closeness).map_or(found, Ok)
    }

    /// The kind and the id of each thing that has this name in the player's language or in English,
    /// by the language files that the server has or that were downloaded. Items come first.
    pub fn translated(&self, typed: &str) -> Vec<(&str, String)> {
        let locales = self.locale.as_deref().into_iter().chain(["en_us"]);
        let keys = locales.flat_map(|locale| self.facts.keys_of(locale, typed.trim()));
        let things = keys.filter_map(|key| {
            let (kind, rest) = key.split_once('.')?;
            Some((kind, rest.replacen('.', ":", 1).trim_start_matches("minecraft:").to_owned()))
        });
        let mut things = Vec::from_iter(things);
        sort_by_key(&mut things, |(kind, _)| *kind != "item");
        things
    }

    pub fn step(&self, step: &Step) -> (Line, Value) {
        let (line, station) = match step.station {
            Station::Hand => (Line::new("step-hand"), "hand"),
            Station::Table => (Line::new("step-table"), "crafting_table"),
            Station::Furnace => (Line::new("step-furnace"), "furnace"),
            Station::Smithing => (Line::new("step-smithing"), "smithing_table"),
            Station::Stonecutter => (Line::new("step-stonecutter"), "stonecutter"),
        };
        let mut takes = step.takes.clone();
        if step.station == Station::Smithing {
            let slots = || step.layout.iter().flatten();
            sort_by_key(&mut takes, |(item, _)| slots().position(|slot| *slot == Some(*item)));
        }
        let takes = items::amounts(self.items, takes);
        let makes = items::amounts(self.items, [step.makes]);
        let data = json!({ "at": station, "takes": takes.1, "makes": makes.1 });
        (line.with("takes", takes.0).with("makes", makes.0), data)
    }

    /// What the plan's smelting burns, in words and as data. It is not among what is called missing.
    fn fuel(&self, plan: &Plan) -> Option<(Line, Value)> {
        let smelting = plan.steps.iter().filter(|step| step.station == Station::Furnace);
        let smelts = smelting
            .flat_map(|step| &step.takes)
            .map(|(_, count)| *count)
            .reduce(u32::saturating_add)?;
        let coal = (self.items.named("coal")?.id, smelts.div_ceil(SMELTS_PER_COAL));
        let (amount, data) = items::amounts(self.items, [coal]);
        let fuel = Line::new("fuel-needed").with("amount", amount).with("count", i64::from(smelts));
        Some((Line::join([Line::new("needs-furnace"), fuel], "space"), data))
    }

    fn missing(&self, missing: &Missing) -> Line {
        let amount = items::amount(self.items, missing.item, missing.count);
        match missing.smelted_from {
            Some(ore) => {
                let line = Line::new("or-smelt").with("amount", amount);
                line.with("item", items::name(self.items, ore))
            }
            None if missing.has_alternatives => Line::new("or-similar").with("amount", amount),
            None => amount,
        }
    }
}

pub fn uses_station(plan: &Plan, station: Station) -> bool {
    plan.steps.iter().any(|step| step.station == station)
}
