//! Forgets the containers that the player can see are gone.

use std::time::Duration;

use super::record::{Container, Extent, Kind};
use crate::assistant::prelude::*;
use crate::assistant::record_cache::{Cached, RecordCache};
use crate::assistant::sighting::Vantage;
use crate::game::{BlockPos, Ids};
use crate::gamedata::blocks::StateId;

pub const GAP: Duration = Duration::from_millis(500);
/// How much sooner than `GAP` a request brings a sweep.
pub const HASTE: Duration = Duration::from_millis(450);
/// How far away an empty space is noticed. It is within the chunks that stay unpacked.
const SIGHT: u32 = 15;
/// The same for another block in a container's place. Plugins against X-ray show stone in place of
/// chests that are further away.
const REACH: u32 = 5;

pub fn forget_missing(cx: &mut Context) {
    let Some(from) = cx.player.position else { return };
    forget(cx, from.block(), |container, at, view| {
        let mut terrain = view.player.terrain.borrow_mut();
        terrain.block_name(at).is_some_and(|name| {
            Kind::of_block(name) != Kind::of_block(&container.block)
                && (distance(from.block(), at) <= REACH || name == "air")
                && terrain.can_see_into(from, at)
        })
    });
}

/// Where a mod loader has numbered the blocks, only air is known, and only as it replaces one.
pub fn forget_broken(changes: &[(BlockPos, StateId)], cx: &mut Context) {
    let Some(from) = cx.player.position.filter(|_| !cx.player.trusts(Ids::Blocks)) else { return };
    let is_broken = |(at, state): &&(BlockPos, StateId)| {
        *state == StateId::AIR && distance(from.block(), *at) <= REACH
    };
    let broken = foldhash::HashSet::<_>::from_iter(changes.iter().filter(is_broken).map(|it| it.0));
    if !broken.is_empty() {
        forget(cx, from.block(), |_, at, _| broken.contains(&at));
    }
}

/// Forgets each container of this world of which a block within `SIGHT` is gone. An ender chest keeps
/// its items.
fn forget(cx: &mut Context, from: BlockPos, is_gone: impl Fn(&Container, BlockPos, &View) -> bool) {
    let mut known = RecordCache::<Container>::known(cx).peekable();
    let is_needed = known.peek().is_some() && Container::is_on(cx);
    let Some(vantage) = is_needed.then(|| Vantage::of(cx)).flatten() else { return };
    // Nearly all are far away, so the distance is the first test.
    let gone = known.filter(|it| {
        let mut near = it.blocks().filter(|at| distance(from, *at) <= SIGHT);
        near.any(|at| vantage.is_surely_here(&it.seen, cx) && is_gone(it, at, cx))
    });
    for container in Vec::from_iter(gone.cloned()) {
        if container.is_ender_chest() {
            RecordCache::put(Container { extent: Extent::Nowhere, ..container }, cx);
        } else {
            RecordCache::<Container>::remove(container.id, cx);
        }
    }
}

/// Along the axis on which it is greatest.
fn distance(a: BlockPos, b: BlockPos) -> u32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)).max(a.z.abs_diff(b.z))
}
