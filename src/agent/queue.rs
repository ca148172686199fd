//! Limits how many turns use the model at once, and how many wait.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::watch;

/// In the order served.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Question,
    Tip,
}

pub struct Queue {
    line: watch::Sender<Line>,
    next_number: AtomicU64,
}

/// Given up when dropped, whether it is running or waiting.
pub struct Place<'a> {
    queue: &'a Queue,
    ticket: Ticket,
}

type Ticket = (Priority, u64);

struct Line {
    max_running: usize,
    running: BTreeSet<Ticket>,
    waiting: BTreeSet<Ticket>,
}

impl Priority {
    /// Each has its own room, so that tips never crowd out a question.
    fn max_waiting(self) -> usize {
        match self {
            Self::Question => 32,
            Self::Tip => 8,
        }
    }
}

impl Queue {
    pub fn new(max_running: usize) -> Self {
        let line = Line { max_running, running: BTreeSet::new(), waiting: BTreeSet::new() };
        Self { line: watch::Sender::new(line), next_number: AtomicU64::new(0) }
    }

    /// `None` when the queue is full.
    pub fn join(&self, priority: Priority) -> Option<Place<'_>> {
        let ticket = (priority, self.next_number.fetch_add(1, Ordering::Relaxed));
        let has_joined = self.line.send_if_modified(|line| {
            let alike = line.waiting.iter().filter(|(other, _)| *other == priority).count();
            let has_room = alike < priority.max_waiting();
            if has_room {
                line.waiting.insert(ticket);
                line.advance();
            }
            has_room
        });
        has_joined.then(|| Place { queue: self, ticket })
    }
}

impl Place<'_> {
    pub async fn ready(&self) {
        let mut line = self.queue.line.subscribe();
        // The sender outlives this place, so the wait cannot fail.
        line.wait_for(|line| line.running.contains(&self.ticket)).await.ok();
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.queue.line.send_modify(|line| {
            line.running.remove(&self.ticket);
            line.waiting.remove(&self.ticket);
            line.advance();
        });
    }
}

impl Line {
    fn advance(&mut self) {
        if self.running.len() < self.max_running {
            self.running.extend(self.waiting.pop_first());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Waker};

    use super::*;

    fn is_ready(place: &Place<'_>) -> bool {
        pin!(place.ready()).poll(&mut Context::from_waker(Waker::noop())).is_ready()
    }

    #[test]
    fn questions_go_before_tips_and_in_order() {
        let queue = Queue::new(1);
        let [running, tip, first, second] =
            [Priority::Tip, Priority::Tip, Priority::Question, Priority::Question]
                .map(|priority| queue.join(priority).unwrap());
        assert_eq!([&running, &tip, &first, &second].map(is_ready), [true, false, false, false]);
        drop(running);
        assert_eq!([&tip, &first, &second].map(is_ready), [false, true, false]);
        drop((second, first));
        assert!(is_ready(&tip));
    }

    #[test]
    fn a_full_queue_refuses_until_someone_leaves() {
        let queue = Queue::new(2);
        let fill = |priority| (0..100).map_while(|_| queue.join(priority)).collect::<Vec<_>>();
        let (tips, mut questions) = (fill(Priority::Tip), fill(Priority::Question));
        assert_eq!((tips.len(), questions.len()), (2 + 8, 32));
        questions.pop();
        assert_eq!(fill(Priority::Question).len(), 1);
    }
}
