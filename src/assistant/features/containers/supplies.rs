//! What the player's containers hold of what a plan lacks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Container;
use crate::assistant::features::deaths::ago;
use crate::assistant::features::find::with_guide_button;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::assistant::record_cache::{RecordCache, Records};
use crate::assistant::sighting::Vantage;
use crate::gamedata::{ItemId, Items};
use crate::sort::{collect_by_insertion, sort_by_cached_key};

/// The most containers that one plan names.
const MAX_NAMED: usize = 3;

type Counts = BTreeMap<ItemId, u32>;

/// The containers that the player can walk to, in a form that can go to another thread.
pub struct Stock {
    containers: Records<Container>,
    vantage: Vantage,
}

/// A stock whose contents have been read, nearest first.
pub struct Tally(Vec<(Arc<Container>, Counts)>);

/// Some containers, each with what it has of what is needed.
#[derive(Default)]
pub struct Supplies {
    found: Vec<(Arc<Container>, Counts)>,
    /// With these, nothing is missing.
    pub is_enough: bool,
}

impl Stock {
    /// `None` if there are none, or they have not been read.
    pub fn of(view: &View) -> Option<Self> {
        let containers = RecordCache::all(view).filter(|all| !all.is_empty())?.clone();
        Some(Self { containers, vantage: Vantage::of(view)? })
    }

    /// It reads every container, so it is for `Answer::compute`.
    pub fn tally(&self, items: &Items) -> Tally {
        let is_in_reach = |it: &&Arc<Container>| self.vantage.shares_seed(&it.seen);
        let mut containers = Vec::from_iter(self.containers.values().filter(is_in_reach));
        sort_by_cached_key(&mut containers, |it| self.vantage.remoteness(&it.seen));
        let counts = |container: &Container| {
            let mut counts = Counts::new();
            for (goods, _) in container.contents().into_goods() {
                if let Some(item) = items.named(&goods.item) {
                    items::add(&mut counts, item.id, goods.count);
                }
            }
            counts
        };
        Tally(containers.into_iter().map(|it| (it.clone(), counts(it))).collect())
    }
}

impl Tally {
    pub fn counts(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.0.iter().flat_map(|(_, counts)| counts).map(|(item, count)| (*item, *count))
    }

    /// The containers to visit for these shortfalls. Each is the nearest of those that make up the
    /// greatest share of what is still short.
    pub fn supply(&self, mut short: Counts) -> Supplies {
        let mut found: Vec<(Arc<Container>, Counts)> = Vec::new();
        while found.len() < MAX_NAMED {
            let percent = |counts: &Counts| -> u64 {
                let share = |(item, need): (&ItemId, &u32)| {
                    Some((u64::from(*counts.get(item)?.min(need)) * 100).div_ceil((*need).into()))
                };
                short.iter().filter_map(share).sum()
            };
            let unvisited = self.0.iter().filter(|it| found.iter().all(|old| old.0.id != it.0.id));
            let best = unvisited.rev().max_by_key(|(_, counts)| percent(counts));
            let Some((container, counts)) = best.filter(|(_, it)| percent(it) > 0) else { break };
            let useful: Counts =
                collect_by_insertion(short.keys().filter_map(|it| Some((*it, *counts.get(it)?))));
            short.retain(|item, need| {
                *need = need.saturating_sub(useful.get(item).copied().unwrap_or(0));
                *need > 0
            });
            found.push((container.clone(), useful));
        }
        Supplies { is_enough: short.is_empty() && !found.is_empty(), found }
    }
}

impl Supplies {
    /// Adds a message for each container, with a Guide button.
    pub fn add_to(&self, reply: Reply, view: &View) -> Reply {
        if self.found.is_empty() {
            return reply;
        }
        let (lines, data): (Vec<_>, Vec<_>) = self.rows(view).unzip();
        let rows = lines.into_iter().zip(&self.found);
        let reply = rows.fold(reply, |reply, (line, (container, _))| match container.has_place() {
            true => with_guide_button(reply.then(line), container.id),
            false => reply.then(line),
        });
        let enough = self.is_enough.then(|| Line::new("more-is-enough"));
        reply.rows(enough, 1).with_field("not_carried_but_stored", data)
    }

    /// The same in sentences.
    pub fn lines(&self, view: &View) -> impl Iterator<Item = Line> {
        let enough = self.is_enough.then(|| Line::new("more-is-enough"));
        self.rows(view).map(|(line, _)| line).chain(enough)
    }

    fn rows(&self, view: &View) -> impl Iterator<Item = (Line, Value)> {
        self.found.iter().map(|(container, counts)| {
            let (amounts, counts) = items::amounts(view.player.items, counts.clone());
            let (place, mut data) = container.describe(view);
            data["items"] = counts;
            let line = Line::new("more-in-container").with("items", amounts).with("place", place);
            (line.with("ago", ago(container.seen.time(), view)), data)
        })
    }
}
