//! What passes between the assistant and the proxy that drives it.

use std::any::Any;

use serde_json::Value;

use super::Tool;
use crate::consent::ConfirmedCommand;
use crate::game::Action;
use crate::i18n::Language;
use crate::profile::{Identity, Whereabouts, Write};
use crate::sources::Query;

/// The store's effects (`Load`, `Store`, `Select` and `Flush`) must be answered in the order given.
pub enum Effect {
    Client(Action),
    /// Answered by `handle_run`.
    Run(ConfirmedCommand),
    /// Reads the profile. Answered by `handle_loaded`.
    Load,
    /// Answered by `handle_stored`.
    Store(Write),
    /// Reads the player's rows of a table. Answered by `handle_task`, with a `Vec<Row>`.
    Select(TaskId, &'static str),
    /// Writes what a cache has gathered. Answered by `handle_task`, with `()` if it was saved.
    Flush(TaskId, Write),
    /// Work that is too slow for a relay's thread. Answered by `handle_task`, with its result.
    Compute(TaskId, Job),
    /// Asks the backend which release it runs. Answered by `handle_task`, after any `ServerKnown`.
    AskRelease(TaskId),
    /// Asks the owner's files. Answered by `handle_task`.
    Consult(TaskId, Query),
    /// Answered by any number of `handle_tool_call`, and then `handle_turn_end`.
    StartTurn(Turn),
    AbortTurn(TurnId),
    ToolResult(TurnId, Value),
    /// Answered by `announce`.
    Admin(AdminRequest),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TaskId(pub u64);

pub type TaskOutput = Box<dyn Any + Send>;
pub type Job = Box<dyn FnOnce() -> TaskOutput + Send>;

#[derive(Clone, Debug, PartialEq)]
pub enum AdminRequest {
    Reload,
    Status,
    /// Erases the player with this name or UUID.
    Forget(String),
}

/// How short of CPU the proxy is. Warnings and answers never pause.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LoadLevel {
    #[default]
    Normal,
    /// Looking around pauses.
    High,
    /// Tips also use built-in text instead of a model turn.
    Sustained,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnId(pub u64);

/// One piece of work for the model.
#[derive(Debug)]
pub struct Turn {
    pub id: TurnId,
    pub who: Identity,
    /// Where the player was when the turn began.
    pub whereabouts: Option<Whereabouts>,
    pub language: Language,
    pub trigger: TurnTrigger,
    /// The assistant's tools that can work in this turn.
    pub tools: Vec<&'static Tool>,
}

impl Turn {
    /// Checks a model's call against the turn's tools. The error is for the model to read.
    pub fn accept(&self, name: &str, arguments: Option<&Value>) -> Result<ToolCall, String> {
        let tool = self.tools.iter().find(|tool| tool.name == name);
        let tool = tool.ok_or("no such tool is offered in this turn")?;
        Ok(ToolCall::Ability(tool, tool.accept(arguments)?))
    }
}

#[derive(Debug)]
pub enum TurnTrigger {
    Question {
        text: String,
        /// The entries of `allowed_commands` that this player could confirm now.
        proposable: Vec<String>,
        /// The commands that await the player's answer.
        pending: Vec<String>,
        /// Earlier questions with their answers, oldest first.
        history: Vec<(String, String)>,
        /// What the server said to the commands confirmed since the last question.
        replies: Vec<Value>,
        /// The player's state. `None` with perception off.
        snapshot: Option<Value>,
    },
    /// The data of a tip that the QuietPolicy has released, with the player's state as `snapshot`.
    Signal(Value),
}

#[derive(Clone, Debug)]
pub enum ToolCall {
    /// One of the turn's tools, with its arguments.
    Ability(&'static Tool, Value),
    /// The result of a tool that the agent ran itself. It comes back unchanged.
    Fetched(Value),
}

/// How a turn ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The model's text, which is empty if a proposal is its whole answer.
    Said(String),
    Silent,
    Failed,
    /// Today's tokens are spent: the player's own, or else the whole server's.
    OverBudget {
        is_own: bool,
    },
}
