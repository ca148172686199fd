//! Runs a model's tool calls, whichever provider they came from.

use std::sync::Arc;

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::{Report, is_tip};
use crate::assistant::{ToolCall, Turn};
use crate::sources::Sources;

pub const STAY_SILENT: &str = "stay_silent";

#[derive(Clone)]
pub struct Toolbox(pub Arc<Sources>);

pub enum Step {
    Result(Value),
    /// The result of one of the owner's sources.
    Fetched(Value),
    StaySilent,
    /// The turn was withdrawn, or the player left.
    Abandoned,
}

impl Toolbox {
    /// A `{name, description, parameters}` for each tool. An owner's lookup hides a built-in tool of
    /// its name, so that a new release never takes a name from them.
    pub fn schemas(&self, turn: &Turn) -> Vec<Value> {
        let mut schemas = self.0.schemas();
        let is_free = |name: &str| schemas.iter().all(|own| own["name"] != name);
        let built_in = turn.tools.iter().filter(|tool| is_free(tool.name));
        schemas.extend(built_in.map(|tool| tool.schema.clone()).collect::<Vec<_>>());
        if is_tip(turn) {
            schemas.push(json!({
                "name": STAY_SILENT,
                "description": "Say nothing about this signal.",
                "parameters": { "type": "object", "properties": {} },
            }));
        }
        schemas
    }

    /// `arguments` is `None` where the model sent broken JSON.
    pub async fn call(
        &self,
        turn: &Turn,
        name: &str,
        arguments: Option<&Value>,
        reports: &mpsc::Sender<Report>,
    ) -> Step {
        let call = match self.0.call(name, arguments, &turn.who, turn.whereabouts.as_ref()).await {
            Some(result) => ToolCall::Fetched(result),
            None if name == STAY_SILENT && is_tip(turn) => return Step::StaySilent,
            None => match turn.accept(name, arguments) {
                Ok(call) => call,
                Err(error) => return Step::Result(json!({ "error": error })),
            },
        };
        let step = if matches!(call, ToolCall::Fetched(_)) { Step::Fetched } else { Step::Result };
        let (sender, result) = oneshot::channel();
        reports.send(Report::ToolCall(turn.id, call, sender)).await.ok();
        result.await.map_or(Step::Abandoned, step)
    }
}
