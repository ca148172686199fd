//! One player's assistant. It takes `handle_*` inputs and gives `poll_effect` outputs, and owns no
//! socket and no clock.
//!
//! `core` passes events and time to the features in `registry`. `commands`, `intents`, `turns`,
//! `proposals` and `tips` are the engines: features that run what the others declare.

mod ability;
mod activity;
mod arguments;
mod commands;
mod core;
mod effect;
mod features;
mod goods;
mod intents;
mod items;
mod names;
mod numbering;
mod proposals;
mod record_cache;
mod registry;
mod reply;
mod sighting;
pub mod sim;
mod spots;
pub mod statement;
#[cfg(test)]
mod tests;
mod tips;
mod turns;
mod wording;

pub use ability::Tool;
pub use activity::{
    Activity, AnsweredBy, Proposal, ProposalOutcome, proposal_outcomes, tip_labels,
};
pub use effect::{
    AdminRequest, Effect, LoadLevel, Outcome, TaskId, TaskOutput, ToolCall, Turn, TurnId,
    TurnTrigger,
};
pub use tips::TIP_WAIT;
pub use turns::{Confirmed, Prose, claims_a_command, is_proposal_complete};

pub use self::core::Assistant;

/// What nearly every feature needs.
mod prelude {
    pub use serde_json::{Value, json};

    pub use super::ability::{Answer, PendingWrite};
    pub use super::arguments::NoArguments;
    pub use super::core::{Context, Declaration, Feature, Reset, View};
    pub use super::intents::Slots;
    pub use super::reply::Reply;
    pub use crate::game::{Event, EventKind, Time};
    pub use crate::i18n::Line;
    pub use crate::profile::Write;
}
