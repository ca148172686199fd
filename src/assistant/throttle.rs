use std::time::Duration;

use crate::game::Time;

/// Faster than anyone types, even a letter at a time with completion.
pub const REQUEST: Duration = Duration::from_millis(50);
/// On top of that, for a request that searches the items or the recipes.
pub const SEARCH: Duration = Duration::from_millis(200);
/// Twice as fast as a client moves.
pub const MOVE: Duration = Duration::from_millis(25);
const BURST: Duration = Duration::from_secs(2);

/// Limits the work that a client can ask of Panda, which takes time from the players who share
/// the thread. A cost is how long the client waits to do the same again, once its burst is spent.
#[derive(Default)]
pub struct Throttle {
    paid_until: Time,
}

impl Throttle {
    pub fn admit(&mut self, cost: Duration, now: Time) -> bool {
        let is_admitted = self.paid_until < now + BURST;
        if is_admitted {
            self.paid_until = self.paid_until.max(now) + cost;
        }
        is_admitted
    }
}
