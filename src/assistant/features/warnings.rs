//! Urgent warnings of lava, fire and falls. They skip the limits on tips, and have their own.

use std::time::Duration;

use crate::assistant::Activity;
use crate::assistant::prelude::*;
use crate::game::terrain::Hazard;
use crate::text::Tone;

/// The least time between two warnings of one kind.
const GAP: Duration = Duration::from_secs(10);

/// When each kind may next be warned of.
#[derive(Default)]
pub struct Warnings {
    lava: Time,
    fire: Time,
    fall: Time,
}

impl Feature for Warnings {
    fn declare(feature: &mut Declaration<'_, Self>) {
        feature.on(&[EventKind::Hazard], Self::warn);
    }

    fn reset(&mut self, _: Reset, _: &mut Context) {}
}

impl Warnings {
    fn warn(&mut self, event: &Event, cx: &mut Context) {
        let (next_at, line) = match event {
            Event::Hazard(Hazard::Lava) => (&mut self.lava, Line::new("warn-lava")),
            Event::Hazard(Hazard::Fire) => (&mut self.fire, Line::new("warn-fire")),
            Event::Hazard(Hazard::Fall { blocks }) => {
                (&mut self.fall, Line::new("warn-fall").with("blocks", i64::from(*blocks)))
            }
            _ => return,
        };
        if cx.may_warn() && *next_at <= cx.now {
            *next_at = cx.now + GAP;
            cx.alert(&line, Tone::Decline);
            cx.activity.push(Activity::Warning);
        }
    }
}
