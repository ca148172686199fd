//! The arrow in the action bar, and the mark on the locator bar, that lead the player somewhere.

mod arrow;
mod journey;
mod request;

use std::time::Duration;

use journey::Journey;
pub use request::SPAWN;
use request::{BACK, DEATH, Request, STOP};

use super::places;
use super::trail::{Retrace, Trail};
use crate::assistant::Effect;
use crate::assistant::arguments::Name;
use crate::assistant::core::action_bar::{LINE_LIFE, Priority};
use crate::assistant::prelude::*;
use crate::assistant::spots::{ARRIVED, Coordinates};
use crate::game::{Action, BlockPos, Heading, Life, Position};
use crate::profile::{WorldKey, switches};
use crate::text::Tone;

const REFRESH: Duration = Duration::from_millis(500);
/// How long after a change of world all of its packets have come.
const SETTLING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Guidance {
    /// Boxed, since most players have none.
    target: Option<Box<Target>>,
    /// The block that the client has on its locator bar.
    marked: Option<BlockPos>,
    /// Word of an arrival that waits for the action bar, and until when.
    arrival: Option<(Line, Time)>,
    next_at: Time,
    settled_at: Time,
}

struct Target {
    label: Line,
    way: Way,
}

enum Way {
    Journey(Journey),
    Back(Retrace),
}

/// What to point at now.
enum Aim {
    End(BlockPos),
    Portal(BlockPos),
    /// A point on the trail, and how far that goes on after it.
    Crumb(BlockPos, f64),
    /// Nothing, until the next refresh has planned again.
    Changed,
}

impl Feature for Guidance {
    fn declare(feature: &mut Declaration<'_, Self>) {
        let to = |name| json!({ "name": name });
        feature.summary("help-guidance");
        feature.usage("guide-usage");
        feature.on(&[EventKind::Respawned], |this, _, cx| this.leave_world(cx));
        feature.advance(Self::advance);
        feature.deadline(|this, view, next| {
            let free_at = view.action_bar.free_at(Priority::Arrow);
            next.add(this.arrival.as_ref().map(|(_, until)| free_at.min(*until)));
            if this.target.is_some() {
                next.add([this.next_at, this.settled_at]);
            }
        });
        feature
            .change(Self::guide)
            .tool(
                "guide_to",
                "Show an arrow to a place, home, death, spawn, X Z or X Y Z. back retraces steps. \
                 stop ends it.",
            )
            .requires(View::perception)
            .command("guide {name}")
            .completed_by(places::names)
            .command("guide to {name}")
            .parsed_by(|name, view| Some(request::to_place(name, view)))
            .completed_by(places::names)
            .command_with("guide home", to(places::HOME))
            .command_with("guide death", to(DEATH))
            .command_with("guide back", to(BACK))
            .command_with("guide spawn", to(SPAWN))
            .command_with("guide stop", to(STOP))
            .sentences("guide-me", to(places::HOME))
            .intent_from("guide", |slots, view| Some(request::to_place(&slots.name()?, view)))
            .guessed_as("guess-guide")
            .intent_from("guide-home", |_, _| Some(json!({ "name": places::HOME })))
            .intent_from("guide-death", |_, _| Some(json!({ "name": DEATH })))
            .intent_from("guide-spawn", |_, _| Some(json!({ "name": SPAWN })))
            .intent_from("guide-stop", |_, _| Some(json!({ "name": STOP })));
        // Plain words reach the trail even for a player who has a place called "back".
        feature
            .change(|this, cx, NoArguments {}| this.retrace(cx))
            .requires(View::perception)
            .intent("guide-back");
    }

    /// A journey outlasts a server switch, and goes on when the player is back in its world.
    fn reset(&mut self, why: Reset, cx: &mut Context) {
        self.leave_world(cx);
        if why == Reset::Erased {
            (self.target, self.arrival) = (None, None);
        }
    }
}

impl Guidance {
    pub fn guide(&mut self, cx: &mut Context, Name { name }: Name) -> Result<Line, Line> {
        match Request::read(&name, cx)? {
            Request::Stop => {
                self.end(cx).ok_or_else(|| Line::new("guide-none"))?;
                Ok(Line::new("guide-stopped"))
            }
            Request::Retrace => self.retrace(cx),
            Request::Block(label, world, at) => self.guide_to(cx, label, world, at),
            Request::Column(label, world, [x, z]) => {
                self.begin(label, Journey::new(world, (x, None, z)), cx)
            }
        }
    }

    /// Starts the arrow towards a block in any world, which it calls `label`.
    pub fn guide_to(
        &mut self,
        cx: &mut Context,
        label: Line,
        world: WorldKey,
        at: BlockPos,
    ) -> Result<Line, Line> {
        self.begin(label, Journey::new(world, (at.x, Some(at.y), at.z)), cx)
    }

    fn begin(&mut self, label: Line, mut journey: Journey, cx: &mut Context) -> Result<Line, Line> {
        let reply = journey.begin(&label, cx)?;
        self.target = Some(Box::new(Target { label, way: Way::Journey(journey) }));
        Ok(reply)
    }

    /// Asking again on the way back changes nothing. It would otherwise turn the player round.
    fn retrace(&mut self, cx: &mut Context) -> Result<Line, Line> {
        if !self.target.as_ref().is_some_and(|target| matches!(target.way, Way::Back(_))) {
            let trail: &Trail = cx.feature().ok_or_else(|| Line::new("task-failed"))?;
            let way = Way::Back(trail.retrace(cx)?);
            self.target = Some(Box::new(Target { label: Line::new("trail"), way }));
        }
        Ok(Line::new("trail-started"))
    }

    fn end(&mut self, cx: &mut Context) -> Option<Box<Target>> {
        self.mark(None, cx);
        self.target.take()
    }

    /// The client would keep the mark, and show it in the next world.
    fn leave_world(&mut self, cx: &mut Context) {
        self.mark(None, cx);
        self.settled_at = cx.now + SETTLING;
    }

    fn mark(&mut self, at: Option<BlockPos>, cx: &mut Context) {
        // The packet has the coordinates, and a map mod would show them.
        let is_allowed = |at: &BlockPos| {
            cx.config.panda.features.locator_bar
                && cx.wants(switches::LOCATOR_BAR)
                && Coordinates::of(*at, cx).is_some()
        };
        let at = at.filter(is_allowed);
        if std::mem::replace(&mut self.marked, at) != at {
            cx.emit(Effect::Client(Action::Waypoint(at)));
        }
    }

    /// It goes to chat on a server that never lets go of the action bar.
    fn announce_arrival(&mut self, cx: &mut Context) {
        let is_free = cx.now >= cx.action_bar.free_at(Priority::Arrow);
        match self.arrival.take_if(|(_, until)| is_free || cx.now >= *until) {
            Some((line, _)) if is_free => cx.flash(Priority::Arrow, &line, Tone::Plain),
            Some((line, _)) => cx.say(line),
            None => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.announce_arrival(cx);
        let Some(target) = self.target.as_mut().filter(|_| cx.now >= self.next_at) else { return };
        let can_walk = cx.player.life != Life::Dead && cx.may_use() && cx.perceives();
        let Some(from) = cx.player.position.filter(|_| can_walk) else {
            return self.mark(None, cx);
        };
        let aim = match &mut target.way {
            Way::Journey(journey) => {
                journey.aim(from.block(), &target.label, cx.now >= self.settled_at, cx)
            }
            Way::Back(retrace) => {
                if let Some(Err(why)) = cx.feature().map(|trail: &Trail| trail.check(retrace, cx)) {
                    self.end(cx);
                    return cx.say(why);
                }
                Some(match retrace.next(from.block()) {
                    (crumb, further) if further > 0.0 => Aim::Crumb(crumb, further),
                    (start, _) => Aim::End(start),
                })
            }
        };
        let Some(aim) = aim else { return self.mark(None, cx) };
        let label = target.label.clone();
        self.show(aim, label, from, cx);
    }

    /// The mark is kept up even while something else holds the action bar.
    fn show(&mut self, aim: Aim, label: Line, from: Position, cx: &mut Context) {
        let free_at = cx.action_bar.free_at(Priority::Arrow);
        let is_free = cx.now >= free_at;
        self.next_at = if is_free { cx.now + REFRESH } else { free_at.min(cx.now + REFRESH) };
        let is_near = |at| Heading::between(from.block(), at).distance <= ARRIVED;
        let (at, line) = match aim {
            Aim::Changed => return self.mark(None, cx),
            Aim::End(at) if is_near(at) => {
                self.end(cx);
                self.arrival =
                    Some((Line::new("guide-arrived").with("name", label), cx.now + LINE_LIFE));
                return self.announce_arrival(cx);
            }
            Aim::End(at) => (at, arrow::line(label, (from, at), 0.0, cx)),
            Aim::Crumb(at, further) => (at, arrow::line(label, (from, at), further, cx)),
            Aim::Portal(at) if is_near(at) => (at, Line::new("guide-enter").with("name", label)),
            Aim::Portal(at) => {
                let label = Line::new("guide-portal").with("name", label);
                (at, arrow::line(label, (from, at), 0.0, cx))
            }
        };
        self.mark(Some(at), cx);
        if is_free {
            cx.flash(Priority::Arrow, &line, Tone::Plain);
        }
    }
}

/// Whether the arrow could lead to what has this name.
pub fn knows(name: &str, view: &View) -> bool {
    view.perceives() && matches!(Request::read(name, view), Ok(Request::Block(..)))
}
