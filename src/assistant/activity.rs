//! What the owner can see of an assistant's decisions. It holds no position and no conversation.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::registry::REGISTRY;
use super::tips::Silence;

/// The outcome of a tip that reached the player.
pub(super) const GIVEN: &str = "given";

#[derive(Debug, PartialEq)]
pub enum Activity {
    /// The outcome is `given`, or the reason for silence.
    Tip {
        signal: &'static str,
        outcome: &'static str,
    },
    Warning,
    /// One for each step of a proposal.
    Proposal(Proposal),
    /// One for each message in the player's own words.
    Question(AnsweredBy),
    /// The player asked to be forgotten.
    Erased,
}

/// The names label a metric, so they never change.
#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr, PartialEq)]
#[strum(serialize_all = "snake_case")]
pub enum AnsweredBy {
    Code,
    Model,
    /// The player got guesses, or the reason why there is no answer.
    Nobody,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// Not the token, which must not be seen while it works.
    pub id: u32,
    pub commands: Vec<String>,
    pub agreed_by: Option<&'static str>,
    /// How many of the commands have gone to the backend.
    pub sent: usize,
    /// `offered`, `confirmed`, or once it is over, a `ProposalOutcome`.
    pub outcome: &'static str,
    pub is_over: bool,
}

/// How a proposal ended. The names label a metric, so they never change.
#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr, PartialEq)]
#[strum(serialize_all = "snake_case")]
pub enum ProposalOutcome {
    Sent,
    PutInChatBox,
    Cancelled,
    Expired,
    Replaced,
    Refused,
    ServerError,
    ChangedServer,
    Left,
    AssistantOff,
}

/// How the player agreed, as the audit log names it.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AgreedBy {
    Button,
    Command,
    /// A listed phrase.
    Phrase,
    /// Looser words, which the model passed on and code checked.
    Words,
}

pub fn proposal_outcomes() -> impl Iterator<Item = &'static str> {
    ProposalOutcome::iter().map(Into::into)
}

/// Every signal with every outcome that its tips can have.
pub fn tip_labels() -> impl Iterator<Item = (&'static str, &'static str)> {
    let outcomes = || [GIVEN].into_iter().chain(Silence::iter().map(Into::into));
    REGISTRY.signals.iter().flat_map(move |signal| outcomes().map(|it| (signal.name, it)))
}

/// A new proposal may be shown while the commands of the last are still going out.
#[derive(Default)]
pub struct ActivityLog {
    queue: Vec<Activity>,
    offered: Option<Proposal>,
    running: Option<Proposal>,
}

impl ActivityLog {
    pub fn push(&mut self, activity: Activity) {
        self.queue.push(activity);
    }

    pub fn take(&mut self) -> Vec<Activity> {
        std::mem::take(&mut self.queue)
    }

    pub fn offer(&mut self, commands: Vec<String>) {
        let (id, outcome) = (rand::random(), "offered");
        let proposal = Proposal { id, commands, agreed_by: None, sent: 0, outcome, is_over: false };
        self.push(Activity::Proposal(proposal.clone()));
        self.offered = Some(proposal);
    }

    pub fn confirm(&mut self, by: AgreedBy) {
        let agreed = |it| Proposal { agreed_by: Some(by.into()), outcome: "confirmed", ..it };
        self.running = self.offered.take().map(agreed);
        self.queue.extend(self.running.clone().map(Activity::Proposal));
    }

    pub fn count_sent(&mut self) {
        self.running.iter_mut().for_each(|proposal| proposal.sent += 1);
    }

    pub fn end_offer(&mut self, outcome: ProposalOutcome) {
        self.queue.extend(self.offered.take().map(|it| ended(it, outcome)));
    }

    pub fn end_run(&mut self, outcome: ProposalOutcome) {
        self.queue.extend(self.running.take().map(|it| ended(it, outcome)));
    }
}

fn ended(proposal: Proposal, outcome: ProposalOutcome) -> Activity {
    Activity::Proposal(Proposal { outcome: outcome.into(), is_over: true, ..proposal })
}
