//! What `find` found, in words and as data.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::search::{Findings, Hoard, Sought};
use super::with_guide_button;
use crate::assistant::features::deaths::ago;
use crate::assistant::features::places;
use crate::assistant::features::trades::{Trade, Villager};
use crate::assistant::goods::Goods;
use crate::assistant::prelude::*;
use crate::text::Tone;

/// In one list of goods. The rest are counted.
const MAX_KINDS: usize = 3;

pub fn write(findings: &Findings, view: &View) -> Reply {
    let Findings { sought, hoards, sellers, .. } = findings;
    let (mut reply, mut containers, mut villagers) = (Reply::default(), Vec::new(), Vec::new());
    if findings.container_count > 1 {
        let line = Line::new("find-total").with("name", sought.name.clone());
        let line = line.with("total", i64::from(findings.total));
        reply = reply.then(line.with("count", findings.container_count));
    }
    for hoard in hoards {
        let (line, data) = hoard_row(hoard, view);
        containers.push(data);
        reply = reply.then(line);
        if hoard.container.has_place() {
            reply = with_guide_button(reply, hoard.container.id);
        }
    }
    for (villager, trade) in sellers {
        let (line, data) = seller_row(villager, trade, view);
        villagers.push(data);
        reply = with_guide_button(reply.then(line), villager.id);
    }
    if findings.seller_count > sellers.len() {
        let count = findings.seller_count - sellers.len();
        reply = reply.then(Line::new("find-more-sellers").with("count", count));
    }
    let carried = carried(sought, view);
    let carries =
        (!carried.is_empty()).then(|| Line::new("bag-has").with("items", list(&carried, view)));
    reply = if reply.has_messages() {
        reply.rows(carries, 1)
    } else {
        nothing(findings, carries, view)
    };
    let mut data = json!({ "sought": sought.id, "carried": first_kinds(&carried) });
    if view.config.panda.features.chests {
        (data["in_opened_containers"], data["containers"]) =
            (findings.total.into(), containers.into());
        data["containers_partly_unread"] = findings.partial_count.into();
        data["containers_not_listed"] = (findings.container_count - hoards.len()).into();
    }
    if view.config.panda.features.trades {
        data["villagers"] = villagers.into();
    }
    reply.with_data(data)
}

fn hoard_row(hoard: &Hoard, view: &View) -> (Line, Value) {
    let (place, mut data) = hoard.container.describe(view);
    let loose = (!hoard.loose.is_empty()).then(|| list(&hoard.loose, view));
    let packed = (!hoard.packed.is_empty())
        .then(|| Line::new("find-packed").with("items", list(&hoard.packed, view)));
    let items = Line::join(loose.into_iter().chain(packed), "comma");
    let line = Line::new("find-container").with("items", items).with("place", place);
    let line = line.with("ago", ago(hoard.container.seen.time(), view));
    data["items"] = first_kinds(&hoard.loose);
    if !hoard.packed.is_empty() {
        data["in_boxes_or_bundles"] = first_kinds(&hoard.packed);
    }
    if !hoard.is_partial {
        return (line, data);
    }
    data["may_hold_more"] = true.into();
    (Line::join([line, Line::new("find-partial")], "space"), data)
}

fn seller_row(villager: &Villager, trade: &Trade, view: &View) -> (Line, Value) {
    let ((name, profession), (way, mut data)) = (villager.name(view), villager.seen.way(view));
    (data["profession"], data["trade"]) = (profession.into(), json!(trade));
    let price = Line::join(trade.price.iter().map(|it| it.line(&view.player)), "price-gap");
    let line =
        Line::new("find-seller").with("villager", name).with("way", way).with("price", price);
    let line = line.with("item", trade.gives.line(&view.player));
    let line = line.with("ago", ago(villager.seen.time(), view));
    let sold_out = trade.is_sold_out.then(|| Line::new("find-sold-out"));
    (Line::join([line].into_iter().chain(sold_out), "space"), data)
}

/// Whoever asks for something that they have not stored may want to know where it comes from.
fn nothing(
    Findings { sought, partial_count, .. }: &Findings,
    carries: Option<Line>,
    view: &View,
) -> Reply {
    let features = &view.config.panda.features;
    let line = match (features.chests, features.trades) {
        (true, true) => Line::new("find-none"),
        (true, false) => Line::new("find-none-stored"),
        _ => Line::new("find-none-sold"),
    };
    let doubt = (*partial_count > 0).then(|| Line::new("find-some-unread"));
    let mut reply =
        Reply::sentences([Some(line.with("name", sought.name.clone())), doubt, carries]);
    if let Ok(place) = places::find(&sought.id.replace('_', " "), view) {
        let label = Line::new("guess-guide").with("name", places::label(&place));
        reply = reply.button(label, Tone::Accept, &places::guide_command(&place, view));
    }
    let verb = if sought.is_potion() { "recipe potion" } else { "about" };
    reply.button(Line::new("button-sources"), Tone::Command, &format!("{verb} {}", sought.id))
}

fn carried(sought: &Sought, view: &View) -> Vec<Goods> {
    let (mut found, items) = (Vec::new(), view.player.items);
    for stack in view.player.inventory.carried() {
        let inside = stack.details.into_iter().flat_map(|details| details.contents.iter());
        let inside =
            inside.filter_map(|(id, count)| Some(Goods::plain(items.get(id)?.name.into(), count)));
        let all = Goods::of(stack, items).into_iter().chain(inside);
        all.filter(|goods| sought.matches(goods)).for_each(|goods| goods.add_to(&mut found));
    }
    found
}

fn most_numerous(all: &[Goods]) -> Vec<&Goods> {
    let mut sorted = Vec::from_iter(all);
    sort_by_key(&mut sorted, |goods| Reverse(goods.count));
    sorted.truncate(MAX_KINDS);
    sorted
}

fn first_kinds(all: &[Goods]) -> Value {
    let more = all.len().checked_sub(MAX_KINDS).filter(|more| *more > 0);
    let more = more.map(|more| json!({ "kinds_not_listed": more }));
    most_numerous(all).into_iter().map(|goods| json!(goods)).chain(more).collect()
}

fn list(all: &[Goods], view: &View) -> Line {
    let line = Line::join(most_numerous(all).iter().map(|goods| goods.line(&view.player)), "comma");
    match all.len().saturating_sub(MAX_KINDS) {
        0 => line,
        more => Line::new("gear-contents-more").with("items", line).with("count", more),
    }
}
