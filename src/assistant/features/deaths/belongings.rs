//! What the player carried when they died, and whether they respawned with it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use tiny_sort::stable::sort_by_key;

use crate::game::inventory::DetailedStack;
use crate::game::{Player, Time};
use crate::gamedata::{ItemId, Items};
use crate::profile::{Amount, Belongings};

/// Losses this close together are one clearing of the inventory, which may come a slot at a time.
const CLEARING_GAP: Duration = Duration::from_millis(100);
/// A clearing that ended at most this long before a death belongs to it.
const CLEARING_LEAD: Duration = Duration::from_secs(1);
/// A mod loader chooses its items' names, so longer ones are not stored.
const MAX_NAME_BYTES: usize = 128;

/// The bag as it is, and as it was before its latest run of losses. A server may empty the
/// inventory before it says that the player is dead.
#[derive(Default)]
pub struct BagHistory {
    current: Snapshot,
    /// With the time of the run's last loss.
    before_losses: Option<(Snapshot, Time)>,
}

#[derive(Default)]
struct Snapshot {
    counts: BTreeMap<ItemId, u32>,
    /// Those of `counts` that have Curse of Vanishing.
    cursed: BTreeMap<ItemId, u32>,
    is_complete: bool,
}

impl BagHistory {
    pub fn observe(&mut self, player: &Player, now: Time) {
        let (bag, cursed) = (&player.bag, cursed(player));
        if bag.counts == self.current.counts {
            (self.current.cursed, self.current.is_complete) = (cursed, bag.is_complete);
            return;
        }
        let new = Snapshot { counts: bag.counts.clone(), cursed, is_complete: bag.is_complete };
        let old = std::mem::replace(&mut self.current, new);
        let is_loss = bag.counts.iter().all(|(item, count)| old.counts.get(item) >= Some(count));
        self.before_losses = match self.before_losses.take() {
            _ if !is_loss => None,
            Some((first, last)) if now.since(last) <= CLEARING_GAP => Some((first, now)),
            _ => Some((old, now)),
        };
    }

    /// What a player who dies now was carrying, if any of that is known.
    pub fn at_death(&self, items: &Items, now: Time) -> Option<Belongings> {
        // The loss of one kind among others is the last arrow, or a helmet that broke.
        let left = self.current.counts.len();
        let is_clearing = |before: &Snapshot| left == 0 || before.counts.len() > left + 1;
        let Snapshot { counts, cursed, is_complete } = match &self.before_losses {
            Some((before, at)) if now.since(*at) <= CLEARING_LEAD && is_clearing(before) => before,
            _ => &self.current,
        };
        if counts.is_empty() && !is_complete {
            return None;
        }
        let (items, cursed) = (by_name(counts, items), by_name(cursed, items));
        Some(Belongings { items, cursed, is_complete: *is_complete })
    }
}

/// Whether a player who has just respawned still has their things. Most kinds must be there in
/// full, since a server may hand out a kit. If it is unknown what they carried, anything counts.
pub fn were_kept(carried: Option<&Belongings>, player: &Player) -> Option<bool> {
    let bag = &player.bag;
    let items = carried.iter().flat_map(|it| &it.items);
    let named = items.filter_map(|(name, count)| Some((name.as_deref()?, count)));
    let is_there = |(name, count): &(&str, &u32)| {
        player.items.named(name).is_some_and(|item| bag.counts.get(&item.id) >= Some(count))
    };
    let are_kept = match named.clone().count() {
        0 => !bag.counts.is_empty(),
        kinds => 2 * named.filter(is_there).count() > kinds,
    };
    (are_kept || bag.is_complete).then_some(are_kept)
}

/// Counts what has Curse of Vanishing, where the tooltip shows it.
fn cursed(player: &Player) -> BTreeMap<ItemId, u32> {
    let mut counts = BTreeMap::<ItemId, u32>::new();
    for DetailedStack { stack, details } in player.inventory.carried() {
        let shown = details.filter(|details| !details.hides_enchantments);
        if shown.is_some_and(|details| details.enchantments.level("vanishing_curse") > 0) {
            let total = counts.entry(stack.item).or_default();
            *total = total.saturating_add(stack.count);
        }
    }
    counts
}

/// Tools and armour come first, and then what there is most of.
fn by_name(counts: &BTreeMap<ItemId, u32>, items: &Items) -> Vec<Amount> {
    let mut counts = Vec::from_iter(counts.iter().map(|(id, count)| (items.get(*id), *count)));
    sort_by_key(&mut counts, |(item, count)| {
        (item.is_none_or(|item| item.stack_size != Some(1)), Reverse(*count))
    });
    let named = counts.into_iter().map(|(item, count)| {
        let name = item.map(|item| item.name).filter(|name| name.len() <= MAX_NAME_BYTES);
        (name.map(String::from), count)
    });
    named.collect()
}
