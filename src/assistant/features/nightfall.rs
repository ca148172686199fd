//! The tip at dusk, for a player who is far from home and not deep underground.

use std::ops::RangeInclusive;

use super::places::way_home;
use crate::assistant::prelude::*;
use crate::assistant::spots::heading;
use crate::assistant::tips::{Reading, Tip};
use crate::game::DAY_TICKS;

const DUSK: RangeInclusive<i64> = 12_500..=13_500;
const SUNSET: i64 = 12_000;
const FAR_FROM_HOME: i64 = 96;
/// Under this many solid blocks, the night makes no difference. A house has fewer.
const DEEP_COVER: usize = 8;
/// Where the terrain is unknown, this height and below is taken to be underground.
const DEEP_Y: i32 = 40;

#[derive(Default)]
pub struct Nightfall;

impl Feature for Nightfall {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.signal(("nightfall", 45, "fact-nightfall"), Self::read, Self::tip);
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Nightfall {
    /// The episode is the number of the day.
    fn read(&self, view: &View) -> Reading {
        let in_overworld = view.player.world.as_ref().is_some_and(|world| world.is_overworld);
        let (true, Some(ticks)) = (in_overworld, view.player.clock(view.now)) else {
            return Reading::Lapsed;
        };
        let time = ticks.rem_euclid(DAY_TICKS);
        let is_out = DUSK.contains(&time)
            && way_home(view).is_some_and(|way| way.distance > FAR_FROM_HOME)
            && !is_deep_underground(view);
        Reading::new(is_out.then_some(ticks.div_euclid(DAY_TICKS)), time < SUNSET)
    }

    fn tip(&self, view: &View) -> Option<Tip> {
        let way = way_home(view)?;
        let line = Line::new("tip-nightfall").with("heading", heading(way));
        Some(Tip::new(line, json!({})).towards("home", way))
    }
}

fn is_deep_underground(view: &View) -> bool {
    let Some(feet) = view.player.position.map(|position| position.block()) else { return false };
    let cover = view.player.terrain.borrow_mut().cover(feet);
    cover.map_or(feet.y <= DEEP_Y, |blocks| blocks >= DEEP_COVER)
}
