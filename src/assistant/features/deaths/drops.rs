//! What became of the items that a death dropped, and how that is put.

use super::despawn::Estimate;
use super::spot;
use crate::assistant::items;
use crate::assistant::prelude::*;
use crate::game::BlockPos;
use crate::profile::{Belongings, Death, ItemHazard};
use crate::text::Phrase;

/// The void begins this far below a world's lowest block, which in the game's own is at 0 or less.
const VOID_DEPTH: i32 = 64;
/// 1.20. Before it, `/kill` has the void's death message too.
const OWN_KILL_MESSAGE_SINCE: i32 = 763;
/// The most kinds of fireproof item that one sentence names.
const MAX_FIREPROOF_KINDS: usize = 3;

/// What the items of a player who has just died at `at` fell into. The terrain is asked as well as
/// the death message, since a plugin may reword that and the last blow may be a mob's.
pub fn hazard(cause: Option<&Phrase>, at: Option<BlockPos>, view: &View) -> Option<ItemHazard> {
    let keys = cause.map(|cause| cause.keys(false)).unwrap_or_default();
    let says = |stem| keys.iter().any(|key| key.starts_with(stem));
    let mut terrain = view.player.terrain.borrow_mut();
    let is_below = |min_y: i32| at.is_some_and(|at| at.y < min_y - VOID_DEPTH);
    let cannot_be_kill = is_below(0) || view.player.facts.protocol() >= OWN_KILL_MESSAGE_SINCE;
    if says("death.attack.outOfWorld") && cannot_be_kill
        || at.and_then(|at| terrain.min_y(at)).is_some_and(is_below)
    {
        return Some(ItemHazard::Void);
    }
    let is_in_lava = at.and_then(|at| terrain.block_name(at)) == Some("lava");
    (says("death.attack.lava") || is_in_lava).then_some(ItemHazard::Lava)
}

/// Whether anything that was dropped can be expected to lie at the spot until it despawns.
pub fn may_remain(death: &Death) -> bool {
    may_have_dropped(death)
        && match death.hazard {
            None => true,
            Some(ItemHazard::Lava) => fireproof(death).next().is_some(),
            Some(ItemHazard::Void) => false,
        }
}

/// The death's hazard, if there were items for it to destroy.
pub fn destroyed_by(death: &Death, view: &View) -> Option<ItemHazard> {
    death.hazard.filter(|_| is_worth_telling(death, view))
}

/// The sentences about the items. There are none if nothing was dropped.
pub fn sentences(death: &Death, estimate: Option<Estimate>, view: &View) -> Vec<Line> {
    let has_netherite = view.player.items.named("netherite_ingot").is_some();
    let loss = destroyed_by(death, view).map(|hazard| match hazard {
        ItemHazard::Void => Line::new("items-void"),
        ItemHazard::Lava if has_netherite => Line::new("items-lava-but-netherite"),
        ItemHazard::Lava => Line::new("items-lava"),
    });
    let time = estimate.map(|Estimate { minutes_left, .. }| match (death.hazard, minutes_left) {
        // The server's own timer cannot be seen, so "gone" would be a guess.
        (_, 0) => Line::new("items-maybe-gone"),
        (None, minutes) => Line::new("items-last").with("count", minutes),
        (Some(_), minutes) => {
            let line = Line::new("items-fireproof-last").with("count", minutes);
            line.with("items", fireproof_names(death, view))
        }
    });
    let doubt = estimate.filter(|it| it.skips_time).map(|_| Line::new("items-timer-estimate"));
    [loss, time, doubt].into_iter().flatten().collect()
}

/// The action bar's line for a death whose tip is withheld.
pub fn notice(death: &Death, view: &View) -> Option<Line> {
    if !is_worth_telling(death, view) {
        return None;
    }
    let way = spot(death)?.way(view).0;
    Some(match death.hazard {
        None => Line::new("notice-items").with("way", way),
        Some(ItemHazard::Lava) => Line::new("notice-items-lava").with("way", way),
        Some(ItemHazard::Void) => Line::new("notice-items-void"),
    })
}

/// An owner who sets no despawn time has graves, which may keep items from any hazard.
fn is_worth_telling(death: &Death, view: &View) -> bool {
    may_have_dropped(death) && view.config.panda.perception.despawn_seconds.is_some()
}

fn may_have_dropped(death: &Death) -> bool {
    let had_nothing = death.carried.as_ref().is_some_and(|it| it.dropped().next().is_none());
    !had_nothing && death.kept_items != Some(true)
}

/// The dropped items that lava does not burn. The upgrade template has the name, but burns.
fn fireproof(death: &Death) -> impl Iterator<Item = &str> {
    let names = death.carried.iter().flat_map(Belongings::dropped).flatten();
    names.filter(|name| {
        *name == "ancient_debris" || name.starts_with("netherite_") && !name.ends_with("_template")
    })
}

fn fireproof_names(death: &Death, view: &View) -> Line {
    let named = fireproof(death).take(MAX_FIREPROOF_KINDS);
    let list = Line::join(named.map(|name| items::named(view.player.items, name)), "comma");
    match fireproof(death).skip(MAX_FIREPROOF_KINDS).count() {
        0 => list,
        more => Line::new("gear-contents-more").with("items", list).with("count", more),
    }
}
