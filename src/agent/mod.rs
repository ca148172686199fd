//! The turn loop. It runs in its own task, and reaches the player only through tool calls.

mod openai;
mod prompt;
mod tools;

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tracing::warn;

use crate::assistant::{Outcome, ToolCall, Turn, TurnId};
use crate::config::Config;
use openai::{Endpoint, ModelError};
use tools::Call;

/// What a turn tells the player's connection.
pub enum Report {
    ToolCall(TurnId, ToolCall, oneshot::Sender<Value>),
    End(TurnId, Outcome),
}

pub struct Agent {
    endpoint: Endpoint,
    timeout: Duration,
    max_steps: usize,
    max_tool_calls: usize,
}

impl Agent {
    /// `None` when no model is configured.
    pub fn new(config: &Config) -> Result<Option<Self>> {
        Ok(Endpoint::new(&config.model)?.map(|endpoint| Self {
            endpoint,
            timeout: config.model.timeout,
            max_steps: config.panda.agent.max_steps,
            max_tool_calls: config.panda.agent.max_tool_calls,
        }))
    }

    pub async fn run(&self, turn: Turn, reports: mpsc::Sender<Report>) {
        let result = tokio::time::timeout(self.timeout, self.converse(&turn, &reports)).await;
        let outcome =
            result.unwrap_or(Err(ModelError::Timeout(self.timeout))).unwrap_or_else(|error| {
                warn!("the model gave no answer: {error}");
                Outcome::Failed
            });
        // The player may have left.
        reports.send(Report::End(turn.id, outcome)).await.ok();
    }

    async fn converse(
        &self,
        turn: &Turn,
        reports: &mpsc::Sender<Report>,
    ) -> Result<Outcome, ModelError> {
        let mut messages = prompt::opening(turn);
        let schemas = tools::schemas(turn.abilities);
        let mut calls_left = self.max_tool_calls;
        for step in 1..=self.max_steps {
            let reply = self.endpoint.complete(&messages, &schemas, step).await?;
            if reply.calls.is_empty() {
                return reply.text.map(Outcome::Said).ok_or(ModelError::NoText);
            }
            messages.push(reply.message);
            for call in reply.calls {
                calls_left =
                    calls_left.checked_sub(1).ok_or(ModelError::Limit("max_tool_calls"))?;
                let result = match tools::parse(&call.name, call.arguments.as_ref(), turn.abilities)
                {
                    Ok(Call::StaySilent) => return Ok(Outcome::Silent),
                    Ok(Call::Assistant(call)) => {
                        let (sender, result) = oneshot::channel();
                        reports.send(Report::ToolCall(turn.id, call, sender)).await.ok();
                        let Ok(result) = result.await else { return Ok(Outcome::Failed) };
                        result
                    }
                    Err(error) => json!({ "error": error }),
                };
                messages.push(openai::tool_result(&call.id, &result));
            }
        }
        Err(ModelError::Limit("max_steps"))
    }
}
