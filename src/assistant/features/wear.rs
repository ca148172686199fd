//! The urgent notice that a valuable tool, piece of armour or elytra is about to break.

use std::time::Duration;

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::gear::SLOTS;
use crate::assistant::core::action_bar::Priority;
use crate::assistant::prelude::*;
use crate::assistant::{Activity, items};
use crate::game::Player;
use crate::game::inventory::DetailedStack;
use crate::gamedata::ItemId;
use crate::text::Tone;

/// How long after joining a loading screen may hide the action bar.
const LOADING: Duration = Duration::from_secs(10);
/// An item is about to break with this share of its uses left,
const LOW_PERCENT: u32 = 5;
/// or with this many, if that is more and is at most a quarter of them.
const LOW_USES: u32 = 10;
/// How many items that had their notice are remembered after they have left the bag.
const MAX_PUT_AWAY: usize = 16;

#[derive(Default)]
pub struct Wear {
    carried: Vec<Valuable>,
    /// Oldest first. They are kept since a swap of hands or a portal empties a slot for a moment.
    put_away: Vec<Valuable>,
    notice_at: Option<Time>,
}

/// One valuable item. The game gives it no identity, so it is followed by its kind and its wear.
#[derive(Clone, Copy)]
struct Valuable {
    item: ItemId,
    /// A hash of its enchantments.
    enchantments: u64,
    uses_left: u32,
    /// With this many uses left or fewer, it is about to break.
    low: u32,
    had_notice: bool,
}

impl Feature for Wear {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::Inventory], Self::follow);
        feature.advance(Self::notify);
        feature.deadline(|this, _, next| next.add(this.notice_at));
    }

    /// The same items may come back after a server switch, and have had their notice.
    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::Erased {
            self.put_away.clear();
        }
    }
}

impl Wear {
    fn follow(&mut self, _: &Event, cx: &mut Context) {
        let stacks = cx.player.inventory.carried();
        self.track(stacks.filter_map(|stack| Valuable::of(stack, &cx.player)).collect());
        self.schedule(cx);
    }

    /// Passes `had_notice` on from the items as they were to the items as they are.
    fn track(&mut self, mut carried: Vec<Valuable>) {
        let mut gone = std::mem::take(&mut self.carried);
        let mut changed = Vec::new();
        for new in &mut carried {
            match take(&mut gone, |old| old.is_same(new)) {
                Some(old) => new.had_notice = old.had_notice,
                None => changed.push(new),
            }
        }
        for new in changed {
            let old = take(&mut gone, |old| old.is_same_kind(new))
                .or_else(|| take(&mut self.put_away, |old| old.is_same(new)));
            // Mending gives back a few uses at a time, so it takes a real repair to be news again.
            new.had_notice = old.is_some_and(|old| old.had_notice) && new.uses_left <= 2 * new.low;
        }
        self.put_away.extend(gone.into_iter().filter(|old| old.had_notice));
        self.put_away.drain(..self.put_away.len().saturating_sub(MAX_PUT_AWAY));
        self.carried = carried;
    }

    /// A notice lets the urgent line that is showing end, but waits for no later one: some servers
    /// write to the action bar all the time.
    fn schedule(&mut self, view: &View) {
        if self.notice_at.is_none() && self.owed(view).is_some() {
            let free_at = view.action_bar.free_at(Priority::Hint);
            self.notice_at = Some(view.now.max(free_at).max(view.joined_at + LOADING));
        }
    }

    fn notify(&mut self, cx: &mut Context) {
        let is_due = self.notice_at.take_if(|at| *at <= cx.now).is_some();
        let Some(worn) = is_due.then(|| self.owed(cx)).flatten() else { return };
        for same in self.carried.iter_mut().filter(|it| it.is_same(&worn)) {
            same.had_notice = true;
        }
        let line = Line::new("warn-wear").with("item", items::name(cx.player.items, worn.item));
        cx.alert(&line.with("count", i64::from(worn.uses_left)), Tone::Decline);
        cx.activity.push(Activity::Warning);
        self.schedule(cx);
    }

    /// The most worn of the held or worn items that are about to break and have had no notice.
    fn owed(&self, view: &View) -> Option<Valuable> {
        if !view.perceives() || !view.may_warn() {
            return None;
        }
        let player = &view.player;
        let in_use = SLOTS.iter().filter_map(|(slot, ..)| player.inventory.equipped(*slot)?);
        let is_owed = |item: &Valuable| {
            item.uses_left <= item.low
                && self.carried.iter().any(|it| it.is_same(item) && !it.had_notice)
        };
        let valuables = in_use.filter_map(|stack| Valuable::of(stack, player));
        valuables.filter(is_owed).min_by_key(|item| item.uses_left)
    }
}

impl Valuable {
    /// `None` for a stack that is cheap, does not wear out, or whose wear is unknown.
    fn of(detailed: DetailedStack<'_>, player: &Player) -> Option<Self> {
        let (item, enchantments) = (detailed.stack.item, &detailed.details?.enchantments);
        let is_dear = |name: &str| {
            name == "elytra" || name.starts_with("diamond_") || name.starts_with("netherite_")
        };
        let is_enchanted = enchantments.iter().next().is_some();
        if !is_enchanted && !is_dear(player.items.get(item)?.name) {
            return None;
        }
        let uses = detailed.uses(player.items, player.registries).filter(|uses| uses.left > 0)?;
        Some(Self {
            item,
            enchantments: FixedState::default().hash_one(enchantments),
            uses_left: uses.left,
            low: (uses.max.saturating_mul(LOW_PERCENT) / 100).max(LOW_USES.min(uses.max / 4)),
            had_notice: false,
        })
    }

    fn is_same_kind(&self, other: &Self) -> bool {
        (self.item, self.enchantments) == (other.item, other.enchantments)
    }

    fn is_same(&self, other: &Self) -> bool {
        self.is_same_kind(other) && self.uses_left == other.uses_left
    }
}

fn take(list: &mut Vec<Valuable>, is_wanted: impl Fn(&Valuable) -> bool) -> Option<Valuable> {
    Some(list.remove(list.iter().position(is_wanted)?))
}
