use std::time::Duration;

use crate::game::Time;

/// Faster than anyone types, even a letter at a time with completion.
const INTERVAL: Duration = Duration::from_millis(50);
const BURST: Duration = Duration::from_secs(2);

/// Limits a client's requests to Panda. They never reach the backend, so its spam limit does not,
/// and each takes time from the players who share the thread.
#[derive(Default)]
pub struct Throttle {
    paid_until: Time,
}

impl Throttle {
    pub fn admit(&mut self, now: Time) -> bool {
        let is_admitted = self.paid_until < now + BURST;
        if is_admitted {
            self.paid_until = self.paid_until.max(now) + INTERVAL;
        }
        is_admitted
    }
}
