//! Runs a model's tool calls, whichever provider they came from.

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::Report;
use super::tools::{self, Call};
use crate::assistant::{ToolCall, Turn};
use crate::sources::Sources;

pub struct Toolbox(pub Sources);

pub enum Step {
    Result(Value),
    StaySilent,
    /// The turn was withdrawn, or the player left.
    Abandoned,
}

impl Toolbox {
    /// A `{name, description, parameters}` for each tool. Those that come and go are last.
    pub fn schemas(&self, turn: &Turn) -> Vec<Value> {
        self.0.schemas().into_iter().chain(tools::schemas(turn.abilities)).collect()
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
            None => match tools::parse(name, arguments, turn.abilities) {
                Ok(Call::Assistant(call)) => call,
                Ok(Call::StaySilent) => return Step::StaySilent,
                Err(error) => return Step::Result(json!({ "error": error })),
            },
        };
        let (sender, result) = oneshot::channel();
        reports.send(Report::ToolCall(turn.id, call, sender)).await.ok();
        result.await.map_or(Step::Abandoned, Step::Result)
    }
}
