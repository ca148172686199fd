//! The arrow in the action bar that leads to a place.

use std::time::Duration;

use super::{deaths, places};
use crate::assistant::arguments::Name;
use crate::assistant::core::action_bar::Priority;
use crate::assistant::prelude::*;
use crate::assistant::spots::{ARRIVED, Spot, is_here};
use crate::game::{BlockPos, Heading, Life};
use crate::profile::WorldKey;
use crate::text::Tone;

const REFRESH: Duration = Duration::from_millis(500);
const DEATH: &str = "death";
const STOP: &str = "stop";

#[derive(Default)]
pub struct Guidance {
    target: Option<Target>,
    next_at: Time,
}

struct Target {
    label: Line,
    world: WorldKey,
    at: BlockPos,
}

impl Feature for Guidance {
    fn declare(feature: &mut Declaration<'_, Self>) {
        let to = |name| json!({ "name": name });
        feature.summary("help-guidance");
        feature.usage("guide-usage");
        feature.advance(Self::show_arrow);
        feature.deadline(|this, view, next| next.add(this.way(view).map(|_| this.due(view))));
        feature
            .change(Self::guide)
            .tool("guide_to", "Show an arrow to a place, home or death. stop ends it.")
            .requires(View::perception)
            .command("guide {name}")
            .completed_by(places::names)
            .command_with("guide home", to(places::HOME))
            .command_with("guide death", to(DEATH))
            .command_with("guide stop", to(STOP))
            .sentences("guide-me", to(places::HOME))
            .intent_from("guide", |slots, _| Some(json!({ "name": slots.name()? })))
            .guessed_as("guess-guide")
            .intent_from("guide-home", |_, _| Some(json!({ "name": places::HOME })))
            .intent_from("guide-death", |_, _| Some(json!({ "name": DEATH })))
            .intent_from("guide-stop", |_, _| Some(json!({ "name": STOP })));
    }

    /// The arrow outlasts a server switch, and shows again when the player is back in its world.
    fn reset(&mut self, why: Reset, _: &mut Context) {
        if why == Reset::Erased {
            self.target = None;
        }
    }
}

impl Guidance {
    pub fn guide(&mut self, cx: &mut Context, Name { name }: Name) -> Result<Line, Line> {
        let name = name.trim();
        if name.eq_ignore_ascii_case(STOP) {
            self.target.take().ok_or_else(|| Line::new("guide-none"))?;
            return Ok(Line::new("guide-stopped"));
        }
        let (label, spot) = if name.eq_ignore_ascii_case(DEATH) {
            let spot = deaths::spot(deaths::last(cx)?);
            (Line::new("death-spot"), spot.ok_or_else(|| Line::new("death-nowhere"))?)
        } else {
            let place = places::find(name, cx)?;
            (places::label(place), place.into())
        };
        let (world, at) = (spot.world.clone(), spot.at);
        self.guide_to(cx, label, world, at)
    }

    /// Starts the arrow towards a block, which it calls `label`.
    pub fn guide_to(
        &mut self,
        cx: &mut Context,
        label: Line,
        world: WorldKey,
        at: BlockPos,
    ) -> Result<Line, Line> {
        let spot = Spot { world: &world, at };
        if !is_here(spot.world, cx) {
            return Err(match spot.location(cx) {
                Some(at) => Line::new("guide-elsewhere").with("at", at),
                None => Line::new("guide-elsewhere-hidden").with("way", spot.way(cx).0),
            });
        }
        self.target = Some(Target { label: label.clone(), world, at });
        Ok(Line::new("guide-started").with("name", label))
    }

    /// `None` while there is nothing to show.
    fn way(&self, view: &View) -> Option<(&Target, Heading)> {
        let target = self.target.as_ref()?;
        let way = Spot { world: &target.world, at: target.at }.heading(view)?;
        (view.player.life != Life::Dead && view.may_use()).then_some((target, way))
    }

    fn due(&self, view: &View) -> Time {
        self.next_at.max(view.action_bar.free_at(Priority::Arrow))
    }

    fn show_arrow(&mut self, cx: &mut Context) {
        if self.target.is_none() || cx.now < self.due(cx) {
            return;
        }
        let Some((target, way)) = self.way(cx) else { return };
        let name = target.label.clone();
        let line = if way.distance <= ARRIVED {
            self.target = None;
            Line::new("guide-arrived")
        } else {
            let line = Line::new("guide-arrow").with("distance", way.distance);
            line.with("arrow", arrow(target.at, way, cx))
        };
        self.next_at = cx.now + REFRESH;
        cx.flash(Priority::Arrow, &line.with("name", name), Tone::Plain);
    }
}

/// As the player faces if that is known, and otherwise by the compass.
fn arrow(to: BlockPos, way: Heading, view: &View) -> Line {
    const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
    let is_level = !matches!(way.bearing, "above" | "below");
    let (Some(from), Some(yaw), true) =
        (view.player.position, view.player.terrain.borrow().yaw(), is_level)
    else {
        return Line::new(way.bearing);
    };
    // Yaw is 0 towards positive z, and grows to the right.
    let (x, z) = (f64::from(to.x) + 0.5 - from.x, f64::from(to.z) + 0.5 - from.z);
    let turn = (-x).atan2(z).to_degrees() - f64::from(yaw);
    Line::text(ARROWS[(turn / 45.0).round().rem_euclid(8.0) as usize % 8])
}
