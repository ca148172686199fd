//! The turn loop. It runs in its own task, and reaches the player only through tool calls.

mod openai;
mod prompt;
mod toolbox;
mod tools;

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tracing::warn;

use crate::assistant::{Outcome, ToolCall, Turn, TurnId};
use crate::config::Config;
use crate::sources::Sources;
use crate::store::Store;
use openai::{Endpoint, ModelError};
use prompt::Prompts;
use toolbox::{Step, Toolbox};

/// What a turn tells the player's connection.
pub enum Report {
    ToolCall(TurnId, ToolCall, oneshot::Sender<Value>),
    End(TurnId, Outcome),
}

pub struct Agent {
    endpoint: Endpoint,
    prompts: Prompts,
    toolbox: Toolbox,
    timeout: Duration,
    max_steps: usize,
    max_tool_calls: usize,
}

impl Agent {
    /// `None` when no model is configured.
    /// With no store, there are no budgets.
    pub async fn new(config: &Config, _store: Option<Store>) -> Result<Option<Self>> {
        let (prompts, toolbox) =
            (Prompts::new(config)?, Toolbox(Sources::new(&config.panda.sources)?));
        Ok(Endpoint::new(&config.model)?.map(|endpoint| Self {
            endpoint,
            prompts,
            toolbox,
            timeout: config.model.timeout,
            max_steps: config.panda.agent.max_steps,
            max_tool_calls: config.panda.agent.max_tool_calls,
        }))
    }

    /// Returns the tokens that the turn used.
    pub async fn run(&self, turn: Turn, reports: mpsc::Sender<Report>) -> u64 {
        let result = tokio::time::timeout(self.timeout, self.converse(&turn, &reports)).await;
        let outcome =
            result.unwrap_or(Err(ModelError::Timeout(self.timeout))).unwrap_or_else(|error| {
                warn!("the model gave no answer: {error}");
                Outcome::Failed
            });
        // The player may have left.
        reports.send(Report::End(turn.id, outcome)).await.ok();
        0
    }

    async fn converse(
        &self,
        turn: &Turn,
        reports: &mpsc::Sender<Report>,
    ) -> Result<Outcome, ModelError> {
        let opening = self.prompts.opening(turn);
        let mut messages = vec![
            json!({ "role": "system", "content": opening.system }),
            json!({ "role": "user", "content": opening.user }),
        ];
        let schemas = self.toolbox.schemas(turn);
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
                let result = match self
                    .toolbox
                    .call(turn, &call.name, call.arguments.as_ref(), reports)
                    .await
                {
                    Step::Result(result) => result,
                    Step::StaySilent => return Ok(Outcome::Silent),
                    Step::Abandoned => return Ok(Outcome::Failed),
                };
                messages.push(openai::tool_result(&call.id, &result));
            }
        }
        Err(ModelError::Limit("max_steps"))
    }
}
