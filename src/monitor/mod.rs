//! What the owner can see of a running proxy: metrics, recent decisions and the audit log.

mod metrics;

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use tracing::info;
use uuid::Uuid;

use crate::assistant::{Activity, Outcome, Proposal};
use crate::lock::Lock;
use crate::logging::AUDIT;
use crate::profile::Identity;
pub use metrics::{Limit, LoginOutcome, ReloadOutcome};
use metrics::{Metrics, TurnOutcome};

/// How many tips, and how many proposals, the admin page lists.
const MAX_ROWS: usize = 100;
/// The points of the token chart: a day, at one a minute.
const MAX_SAMPLES: usize = 1440;

pub struct Monitor {
    pub metrics: Metrics,
    recent: Lock<Recent>,
}

/// What the admin page lists, oldest first. It is kept in memory only.
#[derive(Clone, Default)]
pub struct Recent {
    /// Each is a signal and its outcome.
    pub tips: VecDeque<Row<[&'static str; 2]>>,
    /// Their commands are cut to the roots, since arguments may hold coordinates or a message.
    pub proposals: VecDeque<Row<Proposal>>,
    pub tokens: VecDeque<(Instant, u64)>,
    /// By protocol.
    pub decode_failures: BTreeMap<i32, u64>,
}

#[derive(Clone)]
pub struct Row<T> {
    pub at: Instant,
    pub player: String,
    id: Uuid,
    pub what: T,
}

impl Monitor {
    /// `protocols` are those whose packets may be decoded.
    pub fn new(protocols: impl Iterator<Item = i32>) -> Self {
        Self { metrics: Metrics::new(protocols), recent: Lock::default() }
    }

    pub fn record(&self, who: &Identity, activity: Activity) {
        let (at, player, id) = (Instant::now(), who.name.clone(), who.id);
        match activity {
            Activity::Tip { signal, outcome } => {
                if outcome == "given" {
                    info!(signal, "gave a tip");
                }
                self.metrics.tips.get_or_create(&[("signal", signal), ("outcome", outcome)]).inc();
                let row = Row { at, player, id, what: [signal, outcome] };
                push(&mut self.recent.lock().tips, row, MAX_ROWS);
            }
            Activity::Question(answered_by) => _ = self.metrics.questions(answered_by).inc(),
            Activity::Warning => _ = self.metrics.warnings.inc(),
            Activity::Proposal(mut proposal) => {
                audit(who, &proposal);
                if proposal.is_over {
                    self.metrics.proposals.get_or_create(&[("outcome", proposal.outcome)]).inc();
                }
                for command in &mut proposal.commands {
                    command.truncate(command.find(char::is_whitespace).unwrap_or(command.len()));
                }
                let rows = &mut self.recent.lock().proposals;
                rows.retain(|row| row.what.id != proposal.id);
                push(rows, Row { at, player, id, what: proposal }, MAX_ROWS);
            }
            Activity::Erased => self.forget(id),
        }
    }

    /// Takes a player's rows off the admin page.
    pub fn forget(&self, player: Uuid) {
        let mut recent = self.recent.lock();
        recent.tips.retain(|row| row.id != player);
        recent.proposals.retain(|row| row.id != player);
    }

    pub fn count_turn(&self, outcome: &Outcome) {
        let outcome = match outcome {
            Outcome::Said(_) => TurnOutcome::Answered,
            Outcome::Silent => TurnOutcome::Silent,
            Outcome::Failed => TurnOutcome::Failed,
            Outcome::OverBudget { .. } => TurnOutcome::OverBudget,
        };
        self.metrics.turns.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub fn count_login(&self, outcome: LoginOutcome) {
        self.metrics.logins.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub fn count_reload(&self, outcome: ReloadOutcome) {
        self.metrics.reloads.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    /// Returns how many this limit refused before.
    pub fn count_refusal(&self, limit: Limit) -> u64 {
        self.metrics.refusals.get_or_create(&[("limit", limit.into())]).inc()
    }

    pub fn count_decode_failures(&self, protocol: i32, count: u64) {
        self.metrics.decode_failures.get_or_create(&[("protocol", protocol)]).inc_by(count);
        if count > 0 {
            *self.recent.lock().decode_failures.entry(protocol).or_default() += count;
        }
    }

    pub fn sample_tokens(&self, today: u64) {
        push(&mut self.recent.lock().tokens, (Instant::now(), today), MAX_SAMPLES);
    }

    pub fn recent(&self) -> Recent {
        self.recent.lock().clone()
    }
}

fn audit(who: &Identity, proposal: &Proposal) {
    let Proposal { id, commands, agreed_by, sent, outcome, .. } = proposal;
    // The separator is unambiguous, since a command with a semicolon is never proposed.
    let commands = commands.join("; ");
    info!(target: AUDIT, id, player = who.name, uuid = %who.id, commands, agreed_by, sent, outcome, "proposal");
}

fn push<T>(rows: &mut VecDeque<T>, row: T, limit: usize) {
    if rows.len() == limit {
        rows.pop_front();
    }
    rows.push_back(row);
}
