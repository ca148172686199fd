//! Polls a future only when one of its own sources has woken it.
//!
//! A connection's task wakes twice a tick, nearly always for a socket. Its timers and channels have
//! left the CPU's cache by then, so that merely asking them is slow.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Wake, Waker};

/// For use in one task. The sources must outlive each future, and keep its waker, as tokio's timers
/// and channels do.
pub struct WakeFilter {
    signal: Arc<Signal>,
    waker: Waker,
}

struct Signal {
    is_woken: AtomicBool,
    /// It is never taken, since a wake may come after the poll that it was for.
    task: OnceLock<Waker>,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.is_woken.store(true, Ordering::Release);
        self.task.get().into_iter().for_each(Waker::wake_by_ref);
    }
}

impl Default for WakeFilter {
    fn default() -> Self {
        let signal = Arc::new(Signal { is_woken: true.into(), task: OnceLock::new() });
        Self { waker: signal.clone().into(), signal }
    }
}

impl WakeFilter {
    /// Has the next future polled. Call it when a source has been added or changed.
    pub fn open(&self) {
        self.signal.is_woken.store(true, Ordering::Release);
    }

    pub async fn run<F: Future>(&self, future: F) -> F::Output {
        let mut future = pin!(future);
        poll_fn(|context| {
            if !self.signal.is_woken.load(Ordering::Acquire) {
                return Poll::Pending;
            }
            self.signal.task.get_or_init(|| context.waker().clone());
            self.signal.is_woken.swap(false, Ordering::AcqRel);
            let poll = future.as_mut().poll(&mut Context::from_waker(&self.waker));
            if poll.is_ready() {
                self.open();
            }
            poll
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures_util::FutureExt;
    use tokio::sync::mpsc;
    use tokio::task::yield_now;

    use super::*;

    #[tokio::test]
    async fn a_quiet_source_is_polled_once_and_nothing_sent_is_missed() {
        let (filter, polls) = (WakeFilter::default(), Cell::new(0));
        let (sender, mut receiver) = mpsc::unbounded_channel();
        let mut next = || {
            let receive = poll_fn(|context| {
                polls.set(polls.get() + 1);
                receiver.poll_recv(context)
            });
            filter.run(receive).now_or_never().flatten()
        };
        assert_eq!(([next(), next(), next()], polls.get()), ([None; 3], 1));
        for number in [1, 2] {
            sender.send(number).unwrap();
        }
        assert_eq!([next(), next(), next()], [Some(1), Some(2), None]);
    }

    #[tokio::test]
    async fn a_wake_that_comes_after_its_poll_does_not_use_up_the_waker() {
        let (filter, (sender, mut receiver)) = (WakeFilter::default(), mpsc::unbounded_channel());
        let signal = filter.signal.clone();
        let task = tokio::spawn(async move { filter.run(receiver.recv()).await });
        yield_now().await;
        signal.clone().wake();
        signal.is_woken.store(false, Ordering::Release);
        yield_now().await;
        sender.send(1).unwrap();
        assert_eq!(task.await.unwrap(), Some(1));
    }
}
