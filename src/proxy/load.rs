//! Notices when the proxy is too busy for work that can wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

const PROBE: Duration = Duration::from_millis(500);
/// A timer that fires a game tick late has queued behind other work.
const LATE: Duration = Duration::from_millis(50);
const RECOVERY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Load(AtomicBool);

impl Load {
    pub fn is_high(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Must run as a task, so that it waits in the same queues as the connections.
    pub async fn measure(&self) {
        let mut high_until = Instant::now();
        loop {
            let due = Instant::now() + PROBE;
            sleep_until(due).await;
            let now = Instant::now();
            if now > due + LATE {
                high_until = now + RECOVERY;
            }
            self.0.store(now < high_until, Ordering::Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{advance, sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_late_timer_is_load_until_timers_are_on_time_again() {
        let load = Load::default();
        let script = async {
            sleep(4 * PROBE).await;
            assert!(!load.is_high());
            advance(3 * PROBE).await;
            sleep(PROBE).await;
            assert!(load.is_high());
            sleep(RECOVERY).await;
            assert!(!load.is_high());
        };
        tokio::select! {
            () = load.measure() => unreachable!(),
            () = script => {}
        }
    }
}
