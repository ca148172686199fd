//! The player's own steps since they last arrived somewhere without walking. They are kept in memory
//! only.

mod crumbs;
mod retrace;

use crumbs::Crumbs;
pub use retrace::Retrace;

use crate::assistant::prelude::*;
use crate::game::Life;

#[derive(Default)]
pub struct Trail {
    crumbs: Crumbs,
    /// How often the trail has been started afresh.
    breaks: u32,
}

impl Feature for Trail {
    fn declare(feature: &mut Declaration<'_, Self>) {
        use EventKind::{Entity, Moved, Respawned, Teleported};
        // A passenger is moved by what they ride.
        feature.on(&[Moved, Entity, Teleported, Respawned], Self::follow);
        feature.advance(|this, cx| {
            if !is_on(cx) {
                this.restart();
            }
        });
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {
        self.restart();
    }
}

impl Trail {
    pub fn retrace(&self, view: &View) -> Result<Retrace, Line> {
        if !is_on(view) {
            return Err(Line::new("trail-off"));
        }
        Retrace::new(self.crumbs.each().collect(), self.breaks)
            .ok_or_else(|| Line::new("trail-none"))
    }

    /// Refuses, with its reason, a walk that the player can no longer make.
    pub fn check(&self, retrace: &Retrace, view: &View) -> Result<(), Line> {
        match retrace.breaks == self.breaks {
            true => Ok(()),
            false if is_on(view) => Err(Line::new("trail-broken")),
            false => Err(Line::new("trail-off")),
        }
    }

    fn follow(&mut self, event: &Event, cx: &mut Context) {
        if matches!(event, Event::Respawned(_)) {
            return self.restart();
        }
        let Some(at) = cx.player.position.map(|position| position.block()) else { return };
        if !is_on(cx) || cx.player.life == Life::Dead {
            return;
        }
        let is_joined = match event {
            Event::Teleported { .. } => self.crumbs.jump(at),
            _ => self.crumbs.step(at),
        };
        if !is_joined {
            self.restart();
            self.crumbs.step(at);
        }
    }

    fn restart(&mut self) {
        *self = Self { crumbs: Crumbs::default(), breaks: self.breaks.wrapping_add(1) };
    }
}

fn is_on(view: &View) -> bool {
    view.config.panda.features.trail && view.perceives()
}
