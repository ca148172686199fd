//! Bounded pools for work that is too slow for the relay's threads.
//!
//! There are several queues, so that a player's stream never waits behind a plan or a reload, and a
//! small packet never waits behind a wave of large ones or of chunks to compress.

use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Instant;

use tokio::sync::Semaphore;
use tracing::{Span, trace};

use crate::task::spawn_blocking;

/// A packet of this size takes about a millisecond to inflate and parse.
const LARGE_PACKET: usize = 128 << 10;

static BACKGROUND: LazyLock<Semaphore> = LazyLock::new(slots);
static SMALL_PACKETS: LazyLock<Semaphore> = LazyLock::new(slots);
static LARGE_PACKETS: LazyLock<Semaphore> = LazyLock::new(slots);
static COMPRESSION: LazyLock<Semaphore> = LazyLock::new(slots);

/// Runs `work` on another thread, in order of arrival. `None` if it panicked. Dropping the future
/// before its turn comes drops the work.
pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let timed = || {
        let start = Instant::now();
        let output = work();
        trace!(micros = start.elapsed().as_micros() as u64, "a background job ended");
        output
    };
    run_in(&BACKGROUND, timed).await
}

/// The same for work that a player's stream waits on. `size` is the packet's, inflated.
pub async fn run_for_packet<T: Send + 'static>(
    size: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    run_in(if size < LARGE_PACKET { &SMALL_PACKETS } else { &LARGE_PACKETS }, work).await
}

/// The same for chunks and other bulk that `proxy.compression` compresses.
pub async fn run_for_compression<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    run_in(&COMPRESSION, work).await
}

async fn run_in<T: Send + 'static>(
    queue: &'static Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let (slot, span) = (queue.acquire().await.ok()?, Span::current());
    let job = move || {
        let _slot = slot;
        span.in_scope(work)
    };
    spawn_blocking(job).await.ok()
}

/// One permit for each job that may run. No queue can take more than half of the cores.
fn slots() -> Semaphore {
    Semaphore::new(available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_gives_its_slot_back() {
        for _ in 0..=available_parallelism().unwrap().get() {
            assert_eq!(run(|| -> u8 { panic!("a bug") }).await, None);
        }
        assert_eq!(run(|| 7).await, Some(7));
    }

    #[tokio::test]
    async fn a_small_packet_waits_for_no_other_kind_of_work() {
        let all = available_parallelism().unwrap().get().div_ceil(2) as u32;
        let _background = BACKGROUND.acquire_many(all).await.unwrap();
        let _large = LARGE_PACKETS.acquire_many(all).await.unwrap();
        assert_eq!(run_for_packet(LARGE_PACKET - 1, || 7).await, Some(7));
    }
}
