//! Homes that the player did not set through Panda: beds, anchors and the server's `/sethome`.

use std::time::Duration;

use super::places::{self, HOME};
use crate::assistant::prelude::*;
use crate::assistant::proposals::{Offer, Proposals};
use crate::assistant::spots::{Spot, is_here};
use crate::game::{BlockPos, Heading, HomeName, Position, ServerLine};
use crate::profile::Place;

/// How long after a click on a bed the server's reply is listened for, which allows for lag.
const ANSWER_WAIT: Duration = Duration::from_secs(10);
const SPAWN_SET: [&str; 2] = ["block.minecraft.set_spawn", "block.minecraft.bed.set_spawn"];
/// The furthest that a player can be from the bed that they lie down in, with some slack.
const BED_REACH: i64 = 6;

#[derive(Default)]
pub struct Homes {
    /// A spawn point that waits for the store to be free.
    spawn_point: Option<Place>,
}

impl Feature for Homes {
    fn declare(feature: &mut Declaration<'_, Self>) {
        use EventKind::{CommandTyped, HomeNamed, ServerLine, Slept};
        feature.on(&[ServerLine, Slept, CommandTyped, HomeNamed], Self::on_event);
        feature.advance(Self::store_spawn_point);
        feature.listens_to_chat(|_, view| just_used(view).is_some());
    }

    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::Erased {
            self.spawn_point = None;
        }
    }
}

impl Homes {
    fn on_event(&mut self, event: &Event, cx: &mut Context) {
        let bed = match event {
            Event::ServerLine(ServerLine(line))
                if line.keys(false).iter().any(|key| SPAWN_SET.contains(key)) =>
            {
                just_used(cx)
            }
            // The game sends no message for the bed that is already the spawn point.
            Event::Slept => slept_in(cx),
            Event::CommandTyped { root, has_arguments: false }
                if root.eq_ignore_ascii_case(HomeName::COMMAND) =>
            {
                return offer_place(HOME, cx);
            }
            Event::HomeNamed(HomeName(name)) => return offer_place(name, cx),
            _ => None,
        };
        if let Some(at) = bed
            && cx.may_use()
            && let Ok(here) = places::new_place(HOME, cx)
        {
            self.spawn_point = Some(Place { at, is_spawn_point: true, ..here });
        }
    }

    /// One write at a time, so that clicking beds cannot fill the store's queue, or overtake a home
    /// that the player is saving by hand.
    fn store_spawn_point(&mut self, cx: &mut Context) {
        if cx.memory.writes_in_flight() > 0 {
            return;
        }
        let Some(new) = self.spawn_point.take() else { return };
        let old = places::home(cx).cloned();
        let is_wanted = old.as_ref().is_none_or(|old| old.is_spawn_point && old.at != new.at);
        if is_wanted && is_here(&new.world, cx) {
            cx.record(Write::Places { remove: Vec::from_iter(old), add: Some(new) });
        }
    }
}

/// The block that the player has just used.
fn just_used(view: &View) -> Option<BlockPos> {
    let (block, at) = view.player.used_block?;
    (view.now < at + ANSWER_WAIT).then_some(block)
}

/// The bed that the player is in, if it sets the spawn point. Plugins lay players down on any block.
fn slept_in(view: &View) -> Option<BlockPos> {
    let (block, _) = view.player.used_block?;
    let is_bed = match view.player.terrain.borrow_mut().block_name(block) {
        Some("straw_bed") => false,
        Some(name) => name == "bed" || name.ends_with("_bed"),
        None => true,
    };
    let is_near = |at: Position| Heading::between(at.block(), block).distance <= BED_REACH;
    (is_bed && view.player.position.is_none_or(is_near)).then_some(block)
}

/// Until the player agrees, the name is only in the offer, which no model is shown.
fn offer_place(name: &str, cx: &mut Context) {
    let Ok(place) = places::new_place(name, cx) else { return };
    let old = places::named_here(&place.key(), cx);
    let is_news = old.is_none_or(|old| old.is_spawn_point || old.at != place.at);
    if is_news && cx.config.panda.perception.proactive && cx.may_speak_unasked() {
        let named = |line: Line| line.with("name", &*place.name);
        let offer = Offer {
            question: match (Spot::from(&place).coordinates(cx), place.key() == HOME) {
                (Some(at), true) => Line::new("home-proposal").with("at", at.line()),
                (None, true) => Line::new("home-proposal-hidden"),
                (Some(at), false) => named(Line::new("place-proposal")).with("at", at.line()),
                (None, false) => named(Line::new("place-proposal-hidden")),
            },
            is_requested: false,
            accept: Box::new(|cx| cx.save(places::save(place, cx))),
        };
        cx.with(|proposals: &mut Proposals, cx| proposals.offer(offer, cx));
    }
}
