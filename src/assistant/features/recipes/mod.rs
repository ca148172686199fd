//! How to make an item, what it is used for, and what the bag makes now.

mod brewing;
mod grid;
mod planner;
mod reserves;
mod usefulness;
mod uses;

pub use brewing::Order;
pub use planner::{Planner, uses_station};
pub use usefulness::{is_kind, sort as sort_by_usefulness};
pub use uses::data as uses_data;

use std::collections::BTreeSet;

use super::about::{self, Page};
use super::containers::Supplies;
use crate::assistant::arguments::{Count, ItemCount};
use crate::assistant::commands::SEARCH_COST;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::crafting::{Station, Step};
use crate::gamedata::{Item, ItemId};
use crate::text::Tone;

/// A full inventory of full stacks.
const MAX_COUNT: u32 = 36 * 64;
/// Few enough that a page is within the limit on a reply.
const STEPS_PER_MESSAGE: usize = 4;
/// In one list. The rest are counted.
const MAX_LISTED_IN_CHAT: usize = 12;
const MAX_LISTED_FOR_MODEL: usize = 30;

#[derive(Default)]
pub struct Recipes;

impl Feature for Recipes {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.summary("help-recipes");
        feature.usage("recipe-usage");
        feature
            .read(|_, view, ItemCount { item, count }| {
                answer_with_supplies(view, move |it| recipe(it, &item, count))
            })
            .tool("find_recipes", "How to make an item or potion.")
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("recipe {item} {count?}")
            .completed_by(items::names)
            .sentences("recipe-for", json!({}))
            .intent_from("recipe", |slots, _| slots.item_count())
            .guessed_as("guess-recipe")
            .intent_from("recipe-netherite", |slots, view| {
                let item = format!("netherite_{}", slots.name()?.rsplit('_').next()?);
                view.player.items.named(&item).map(|_| json!({ "item": item }))
            })
            .intent_from("recipe-held", |_, view| items::held_as_argument(view));
        feature
            .read(|_, view, uses::Ingredient { item }| {
                answer(view, move |it| uses::describe(&it, &item))
            })
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("uses {item}")
            .completed_by(items::names)
            .intent_from("uses", |slots, _| Some(json!({ "item": slots.name()? })))
            .guessed_as("guess-uses")
            .intent_from("uses-held", |_, view| items::held_as_argument(view));
        feature
            .read(|_, view, NoArguments {}| answer(view, |it| Ok(craftable(&it))))
            .tool("craftable_now", "What the bag makes in one step.")
            .requires(View::perception)
            .costs(SEARCH_COST)
            .command("craftable")
            .intent("craftable")
            .guessed_as("guess-craftable");
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

/// Answers for the backend's release, off the relay's threads.
fn answer(
    view: &View,
    work: impl FnOnce(Planner) -> Result<Reply, Line> + Send + 'static,
) -> Result<Answer, Line> {
    answer_with_supplies(view, |planner| Ok((work(planner)?, Supplies::default())))
}

/// The same for an answer that ends with the containers which hold what is missing.
fn answer_with_supplies(
    view: &View,
    work: impl FnOnce(Planner) -> Result<(Reply, Supplies), Line> + Send + 'static,
) -> Result<Answer, Line> {
    items::known(view)?;
    Ok(Answer::with_release(|view| {
        let planner = Planner::new(view);
        Ok(Answer::compute(
            move || work(planner),
            |result, view| result.map(|(reply, supplies)| supplies.add_to(reply, view)),
        ))
    }))
}

/// Plans `count` more, whatever the player has of the item itself.
fn recipe(mut planner: Planner, typed: &str, count: Count) -> Result<(Reply, Supplies), Line> {
    let alone = |reply| (reply, Supplies::default());
    let item = match (planner.find(typed), Order::parse(typed, planner.book.brewing())) {
        (Err(_), Some(order)) => return Ok(alone(order.describe(check_count(count)?, &planner))),
        (item, _) => item?,
    };
    let count = check_count(count)?;
    // Some items are their own ingredient, so those held cannot simply be left out.
    let own = planner.held.get(&item.id).map_or(0, |own| (*own).min(MAX_COUNT - count));
    planner.held.insert(item.id, own);
    let plan = planner.plan(item.id, own + count);
    let Some(plan) = plan.filter(|plan| !plan.steps.is_empty()) else {
        let step = last_step(item, count, &planner);
        return step.map_or_else(|| without_a_plan(item, &planner), Ok).map(alone);
    };
    let (steps, closing, data) = planner.describe(&plan, (item.id, own + count));
    let amount = items::amount(planner.items, item.id, count);
    let heading = Reply::from(Line::new("recipe-heading").with("amount", amount));
    let mut reply = heading.with_data(data).rows(steps, STEPS_PER_MESSAGE);
    if let Some((grid, data)) = plan.steps.last().and_then(|step| grid::draw(step, planner.items)) {
        reply = reply.then(grid).with_field("last_step_grid", data);
    }
    reply = reply.then(closing);
    if !plan.missing.is_empty() {
        let goal = format!("goal track {} {}", item.name, own + count);
        reply = reply.button(Line::new("button-goal"), Tone::Accept, &goal);
    }
    if let Some((step, data)) = cutting(item.id, &planner) {
        reply = reply.then(Line::new("recipe-other-way").with("step", step)).with_field("or", data);
    }
    if planner.book.is_gathered(item.id) {
        let (lines, data) = where_found(item, &planner);
        if !lines.is_empty() {
            reply = reply
                .then(Line::new("better-found"))
                .rows(lines, 2)
                .with_field("easier_found", data);
        }
    }
    if plan.missing.is_empty() {
        return Ok(alone(reply));
    }
    Ok((reply, planner.supplies((item.id, own + count), false)))
}

/// One recipe of an item whose whole plan passes the planner's limits.
fn last_step(item: &Item, count: u32, planner: &Planner) -> Option<Reply> {
    let recipe =
        planner.book.making(item.id).first().filter(|_| !planner.book.is_gathered(item.id))?;
    let times = count.div_ceil(recipe.makes().1);
    let takes = recipe.takes().iter().filter_map(|(ingredient, cells)| {
        let held = ingredient.members().iter().find(|it| planner.held.contains_key(it));
        Some((*held.or(ingredient.members().first())?, cells * times))
    });
    let (station, makes) = (recipe.station(), (item.id, recipe.makes().1 * times));
    let (step, data) =
        planner.step(&Step { station, takes: takes.collect(), makes, layout: Vec::new() });
    let heading =
        Line::new("recipe-heading").with("amount", items::amount(planner.items, item.id, count));
    let data = json!({ "last_step": data, "earlier_steps": "too many to work out" });
    Some(Reply::from(heading).then(step).then(Line::new("plan-too-long")).with_data(data))
}

/// The answer for an item that no step makes, which says why.
fn without_a_plan(item: &Item, planner: &Planner) -> Result<Reply, Line> {
    let name = items::name(planner.items, item.id);
    if let Some((step, data)) = cutting(item.id, planner) {
        return Ok(Reply::from(step).with_data(json!({ "steps": [data] })));
    }
    let special = special_recipe(item.name);
    let has_recipe = !planner.book.making(item.id).is_empty();
    // The game's own unread types are special recipes, or faster forms of smelting.
    let is_news = |kind: &&str| !kind.starts_with("minecraft:") || special.is_none() && !has_recipe;
    let line = if let Some(kind) = planner.book.unreadable(item.id).filter(is_news) {
        Line::new("recipe-unreadable").with("type", kind)
    } else if has_recipe && planner.knows_all_that_is_carried() {
        Line::new("gathered")
    } else if has_recipe {
        Line::new("gathered-unless")
    } else {
        Line::new(special.unwrap_or("uncraftable"))
    };
    let line = line.with("item", name);
    let (lines, data) = where_found(item, planner);
    if lines.is_empty() {
        return Err(line);
    }
    let data = json!({ "recipe": line.plain(&planner.english), "found": data });
    Ok(Reply::from(line).rows(lines, 2).with_data(data))
}

fn where_found(item: &Item, planner: &Planner) -> (Vec<Line>, Value) {
    let mut page = Page::new(planner);
    about::origins(item, &mut page);
    (page.lines, page.data)
}

/// The message about an item whose recipe is code in the game, so that no server sends it.
fn special_recipe(item: &str) -> Option<&'static str> {
    Some(match item {
        "potion" | "splash_potion" | "lingering_potion" => "special-potion",
        "tipped_arrow" => "special-tipped-arrow",
        "suspicious_stew" => "special-suspicious-stew",
        "firework_rocket" => "special-firework-rocket",
        "firework_star" => "special-firework-star",
        "written_book" => "special-written-book",
        "filled_map" => "special-filled-map",
        _ if !item.contains(':') && item.ends_with("_shulker_box") => "special-shulker-box",
        _ => return None,
    })
}

/// One cut that makes the item, from a block that the player has if there is one.
fn cutting(item: ItemId, planner: &Planner) -> Option<(Line, Value)> {
    let all = planner.book.all_making(item).iter();
    let cuts = all.filter(|recipe| recipe.station() == Station::Stonecutter).flat_map(|recipe| {
        let blocks = recipe.takes().iter().flat_map(|(ingredient, _)| ingredient.members());
        blocks.map(|block| (*block, recipe.makes()))
    });
    let (block, makes) =
        cuts.min_by_key(|(block, _)| (!planner.held.contains_key(block), *block))?;
    let (station, layout) = (Station::Stonecutter, Vec::new());
    Some(planner.step(&Step { station, takes: vec![(block, 1)], makes, layout }))
}

fn craftable(planner: &Planner) -> Reply {
    let craftable = planner.book.craftable(&planner.held);
    let [(by_hand, hand_data), (at_a_table, table_data)] =
        [Station::Hand, Station::Table].map(|at| {
            list(craftable.iter().filter(|(_, station)| *station == at).map(|it| it.0), planner)
        });
    let listed = hand_data.len() + table_data.len();
    let lines = [
        by_hand.map(|items| Line::new("craftable-hand").with("items", items)),
        at_a_table.map(|items| Line::new("craftable-table").with("items", items)),
        (craftable.is_empty() && planner.is_bag_known).then(|| Line::new("craftable-none")),
        (!planner.is_bag_known).then(|| Line::new("craftable-partial")),
    ];
    let data = json!({
        "by_hand": hand_data,
        "at_a_table": table_data,
        "count": craftable.len(),
        "more_not_listed": craftable.len() - listed,
        "whole_inventory_known": planner.is_bag_known,
    });
    Reply::data(data).rows(lines.into_iter().flatten(), 1)
}

/// The most useful of the items and how many more there are, in words, and a longer list for a
/// model. There are no words for an empty list.
fn list(ids: impl Iterator<Item = ItemId>, planner: &Planner) -> (Option<Line>, Vec<String>) {
    let mut ids = Vec::from_iter(BTreeSet::from_iter(ids));
    usefulness::sort(planner.items, &mut ids);
    let names = ids.iter().take(MAX_LISTED_IN_CHAT).map(|id| items::name(planner.items, *id));
    let names = Line::join(names, "comma");
    let line = match ids.len().checked_sub(MAX_LISTED_IN_CHAT) {
        _ if ids.is_empty() => None,
        Some(more @ 1..) => {
            Some(Line::new("list-and-more").with("items", names).with("count", more))
        }
        _ => Some(names),
    };
    let keys = ids.iter().take(MAX_LISTED_FOR_MODEL).map(|id| items::key(planner.items, *id));
    (line, keys.collect())
}

pub fn check_count(Count(count): Count) -> Result<u32, Line> {
    if (1..=MAX_COUNT).contains(&count) {
        return Ok(count);
    }
    Err(Line::new("bad-count").with("limit", i64::from(MAX_COUNT)))
}
