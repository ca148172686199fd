//! The way to a spot in any world, and what the player is told when it changes.

use super::Aim;
use crate::assistant::features::portals::{Portals, Route, Stored};
use crate::assistant::prelude::*;
use crate::assistant::spots::{self, ARRIVED, Spot, current_world, is_same_world};
use crate::game::{BlockPos, Heading};
use crate::profile::WorldKey;

pub struct Journey {
    world: WorldKey,
    /// With no height, it is reached at any.
    at: (i32, Option<i32>, i32),
    plan: Option<Plan>,
    /// What the player last heard of, or saw the arrow for.
    told: Leg,
}

/// A route, with what it was made from.
struct Plan {
    from: WorldKey,
    revision: u32,
    route: Route,
}

/// How the journey goes on from the player's world.
#[derive(Clone, Copy, PartialEq)]
enum Leg {
    /// The store has yet to say which portals there are.
    Undecided,
    Direct,
    ByPortal,
    Paused,
}

impl Journey {
    pub fn new(world: WorldKey, at: (i32, Option<i32>, i32)) -> Self {
        Self { world, at, plan: None, told: Leg::Undecided }
    }

    /// The reply to the request. It is refused only if this connection can never get there.
    pub fn begin(&mut self, label: &Line, cx: &mut Context) -> Result<Line, Line> {
        if self.world.server_id != cx.config.panda.server_id {
            return Err(self.elsewhere(cx));
        }
        self.told = self.leg(cx);
        Ok(self.words(self.told, label, cx))
    }

    /// Where a player at `from` should head, if anywhere. A pause is announced only once
    /// `is_settled`, since a change of world takes several packets.
    pub fn aim(
        &mut self,
        from: BlockPos,
        label: &Line,
        is_settled: bool,
        cx: &mut Context,
    ) -> Option<Aim> {
        let leg = self.leg(cx);
        let is_news = match (self.told, leg) {
            (_, Leg::Undecided) => return None,
            (Leg::Paused, Leg::Paused) => false,
            (_, Leg::Paused) if !is_settled => return None,
            (_, Leg::Paused) | (Leg::Undecided, Leg::ByPortal) => true,
            _ => false,
        };
        self.told = leg;
        if is_news {
            cx.say(self.words(leg, label, cx));
        }
        if leg == Leg::Direct {
            let (x, y, z) = self.at;
            return Some(Aim::End(BlockPos { x, y: y.unwrap_or(from.y), z }));
        }
        let entrance = self.plan.as_ref()?.route.entrance(from)?;
        let forget = |portals: &mut Portals, cx: &mut Context| portals.forget_if_gone(entrance, cx);
        if Heading::between(from, entrance).distance <= ARRIVED && cx.with(forget) == Some(true) {
            cx.say(Line::new("guide-portal-gone"));
            return Some(Aim::Changed);
        }
        Some(Aim::Portal(entrance))
    }

    fn leg(&mut self, cx: &mut Context) -> Leg {
        let Some(here) = current_world(cx) else { return Leg::Undecided };
        if is_same_world(&here, &self.world, cx) {
            return Leg::Direct;
        }
        cx.with(|portals: &mut Portals, cx| portals.read(cx));
        let Some(portals) = cx.feature::<Portals>() else { return Leg::Undecided };
        let revision = portals.revision();
        let plan = self.plan.take().filter(|plan| plan.from == here && plan.revision == revision);
        let plan = plan.unwrap_or_else(|| Plan {
            route: portals.route(&here, self.spot(), cx),
            from: here,
            revision,
        });
        match self.plan.insert(plan).route.exists() {
            true => Leg::ByPortal,
            false if portals.stored() == Stored::Unread => Leg::Undecided,
            false => Leg::Paused,
        }
    }

    fn words(&self, leg: Leg, label: &Line, view: &View) -> Line {
        let named = |line: Line| line.with("name", label.clone());
        let dimension = spots::dimension(&self.world.dimension);
        match leg {
            Leg::Direct => named(Line::new("guide-started")),
            Leg::Undecided => named(Line::new("guide-other-world")).with("dimension", dimension),
            Leg::ByPortal => named(Line::new("guide-by-portal")).with("dimension", dimension),
            Leg::Paused => {
                let is_read =
                    view.feature().is_some_and(|it: &Portals| it.stored() == Stored::Read);
                let why = Line::new(if is_read { "guide-no-portal" } else { "store-unread" });
                Line::join([self.elsewhere(view), why, named(Line::new("guide-paused"))], "space")
            }
        }
    }

    fn elsewhere(&self, view: &View) -> Line {
        match self.spot().location(view).filter(|_| self.at.1.is_some()) {
            Some(at) => Line::new("guide-elsewhere").with("at", at),
            None => {
                let dimension = spots::dimension(&self.world.dimension);
                let way = Line::new("spot-elsewhere-hidden").with("dimension", dimension);
                Line::new("guide-elsewhere-hidden").with("way", way)
            }
        }
    }

    /// Sea level stands in for an unknown height, in choosing among portals.
    fn spot(&self) -> Spot<'_> {
        const SEA_LEVEL: i32 = 63;
        let (x, y, z) = self.at;
        Spot { world: &self.world, at: BlockPos { x, y: y.unwrap_or(SEA_LEVEL), z } }
    }
}
