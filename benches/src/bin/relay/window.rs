//! What was counted in one stretch of play, and the figures that follow from it.

use std::time::Duration;

use crate::crowd::TICK;

/// What reached the clients.
#[derive(Default)]
pub struct Tally {
    pub bytes: usize,
    /// The same packets as the backend framed them. Counted only where the proxy compresses.
    pub uncompressed_bytes: usize,
    /// From the backend's write to the client's read, for each tick.
    pub delays: Vec<Duration>,
}

pub struct Window {
    pub tally: Tally,
    pub elapsed: Duration,
    /// The proxy's.
    pub cpu: Duration,
}

impl Window {
    /// In seconds.
    pub fn cpu_per_gigabyte(&self, bytes: usize) -> f64 {
        self.cpu.as_secs_f64() * 1e9 / bytes as f64
    }

    pub fn megabytes_per_second(&self, bytes: usize) -> f64 {
        bytes as f64 / 1e6 / self.elapsed.as_secs_f64()
    }

    pub fn percent_of_core(&self) -> f64 {
        100.0 * self.cpu.div_duration_f64(self.elapsed)
    }

    /// In ms for each player-second.
    pub fn cpu_per_player(&self) -> f64 {
        self.cpu.as_secs_f64() * 1e3 / self.player_seconds()
    }

    /// Counted from the ticks that arrived, so that a generator that falls behind lowers no cost.
    pub fn player_seconds(&self) -> f64 {
        self.tally.delays.len() as f64 * TICK.as_secs_f64()
    }

    pub fn percent_played(&self, players: usize) -> f64 {
        100.0 * self.player_seconds() / self.elapsed.as_secs_f64() / players as f64
    }

    /// In µs. This share of the ticks took less.
    pub fn delay(&self, share: f64) -> f64 {
        let mut delays = self.tally.delays.clone();
        delays.sort();
        let delay = delays.get((delays.len() as f64 * share) as usize);
        delay.map_or(f64::NAN, |delay| delay.as_secs_f64() * 1e6)
    }
}
