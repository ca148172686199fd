//! The turn loop. It runs in its own task, and reaches the player only through tool calls.

mod api;
mod breaker;
mod budget;
mod conversation;
mod dialect;
mod endpoint;
mod error;
mod probe;
mod prompt;
mod queue;
mod reasoning;
#[cfg(test)]
mod tests;
mod toolbox;

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tracing::{debug, info, warn};
use uuid::Uuid;

use crate::assistant::{
    Outcome, TIP_WAIT, ToolCall, Turn, TurnId, TurnTrigger, is_proposal_complete,
};
use crate::config::Config;
use crate::config::model::DailyTokens;
use crate::lock::Lock;
use crate::sources::Sources;
use crate::store::Store;
use breaker::Breaker;
use budget::{Budget, Meter};
use conversation::{Conversation, Round};
use endpoint::Endpoint;
use error::ModelError;
pub use probe::ProbeError;
use prompt::Prompts;
use queue::{Priority, Queue};
use toolbox::{STAY_SILENT, Step, Toolbox};

/// What a turn tells the player's connection.
pub enum Report {
    ToolCall(TurnId, ToolCall, oneshot::Sender<Value>),
    End(TurnId, Outcome),
}

/// The model's most recent failure.
#[derive(Clone, Debug)]
pub struct LastError {
    /// In Panda's own words. It never quotes a key, a URL, the provider or a player.
    pub cause: String,
    pub at: SystemTime,
}

/// Clones share the provider's queue, its pauses and the budget.
#[derive(Clone)]
pub struct Agent {
    endpoint: Arc<Endpoint>,
    budget: Option<Budget>,
    queue: Arc<Queue>,
    breaker: Arc<Lock<Breaker>>,
    /// Pauses only tips, since a model may be too slow for those and still answer questions.
    tip_breaker: Arc<Lock<Breaker>>,
    /// When a tip counts as late: just before the assistant gives up on it and drops its turn.
    tip_is_late: Duration,
    last_error: Arc<Lock<Option<LastError>>>,
    prompts: Arc<Prompts>,
    toolbox: Toolbox,
    timeout: Duration,
    max_steps: usize,
    max_tool_calls: usize,
}

impl Agent {
    /// `None` when no model is configured.
    pub fn new(config: &Config) -> Result<Option<Self>> {
        Self::with_sources(config, Arc::new(Sources::new(&config.panda.sources)?))
    }

    /// Like `new`, with the owner's files already read.
    pub fn with_sources(config: &Config, sources: Arc<Sources>) -> Result<Option<Self>> {
        let (prompts, toolbox) = (Arc::new(Prompts::new(config)?), Toolbox(sources));
        let Some(endpoint) = Endpoint::new(&config.model)? else { return Ok(None) };
        Ok(Some(Self {
            endpoint: Arc::new(endpoint),
            budget: None,
            queue: Arc::new(Queue::new(config.model.max_concurrent)),
            breaker: Arc::default(),
            tip_breaker: Arc::default(),
            tip_is_late: TIP_WAIT.min(config.model.timeout) * 14 / 15,
            last_error: Arc::default(),
            prompts,
            toolbox,
            timeout: config.model.timeout,
            max_steps: config.panda.agent.max_steps,
            max_tool_calls: config.panda.agent.max_tool_calls,
        }))
    }

    /// The same model, with the prompts, sources and step limits of an entry of `servers`.
    pub fn for_entry(&self, config: &Config, sources: Arc<Sources>) -> Result<Self> {
        Ok(Self {
            prompts: Arc::new(Prompts::new(config)?),
            toolbox: Toolbox(sources),
            max_steps: config.panda.agent.max_steps,
            max_tool_calls: config.panda.agent.max_tool_calls,
            ..self.clone()
        })
    }

    /// Starts counting tokens against the limits, carrying on from the agent before a reload, if any.
    pub async fn keep_budget(&mut self, limits: DailyTokens, store: Store, old: Option<&Self>) {
        self.budget = Some(match old.and_then(|old| old.budget.as_ref()) {
            Some(budget) => budget.with_limits(limits),
            None => Budget::load(limits, store).await,
        });
    }

    pub async fn tokens_today(&self) -> u64 {
        match &self.budget {
            Some(budget) => budget.spent_today().await,
            None => 0,
        }
    }

    /// `None` if no turn has failed since the last one that succeeded.
    pub fn last_error(&self) -> Option<LastError> {
        self.last_error.lock().clone()
    }

    /// Returns the tokens that the turn used.
    pub async fn run(&self, turn: Turn, reports: mpsc::Sender<Report>) -> u64 {
        let mut meter = Meter::new(self.budget.as_ref(), turn.who.id);
        let answers = self.breaker.lock().answers();
        let work = async {
            let work = self.converse(&turn, &reports, &mut meter);
            if is_tip(&turn) { self.time_tip(work).await } else { work.await }
        };
        let work = tokio::time::timeout(self.timeout, work);
        let outcome = match work.await.unwrap_or(Err(ModelError::Timeout(self.timeout))) {
            Ok(outcome) => {
                *self.last_error.lock() = None;
                outcome
            }
            Err(ModelError::OverBudget { is_own }) => Outcome::OverBudget { is_own },
            Err(error @ ModelError::Paused) => {
                debug!("the model was not asked: {error}");
                Outcome::Failed
            }
            Err(error) => {
                warn!("the model gave no answer: {error}");
                // A provider that answered anyone meanwhile is slow or in demand, not hung.
                let has_hung = meter.abandon() && self.breaker.lock().answers() == answers;
                self.record(&error);
                self.count_failure(&error, has_hung, turn.who.id);
                Outcome::Failed
            }
        };
        // The player may have left.
        reports.send(Report::End(turn.id, outcome)).await.ok();
        meter.used()
    }

    fn record(&self, error: &ModelError) {
        *self.last_error.lock() =
            Some(LastError { cause: error.to_string(), at: SystemTime::now() });
    }

    /// Counts a failure towards a pause, unless other players' turns are likely to succeed.
    fn count_failure(&self, error: &ModelError, has_hung: bool, player: Uuid) {
        let mut breaker = self.breaker.lock();
        let is_repeat = error.may_be_one_players() && breaker.is_repeat_by(player);
        if (has_hung || error.is_outage() && !is_repeat)
            && let Some(pause) = breaker.note_failure(error.retry_after(), Instant::now())
        {
            warn!("the model will not be called for {pause:.0?}");
        }
    }

    /// Counts a late tip as a failure. Its turn is dropped long before the timeout would do so.
    async fn time_tip(
        &self,
        work: impl Future<Output = Result<Outcome, ModelError>>,
    ) -> Result<Outcome, ModelError> {
        if self.tip_breaker.lock().is_paused(Instant::now()) {
            return Err(ModelError::Paused);
        }
        let mut work = pin!(work);
        if let Ok(result) = tokio::time::timeout(self.tip_is_late, &mut work).await {
            return result.inspect(|_| self.tip_breaker.lock().note_success());
        }
        self.record(&ModelError::LateTip);
        if let Some(pause) = self.tip_breaker.lock().note_failure(None, Instant::now()) {
            warn!("the model is too slow for tips, which use built-in text for {pause:.0?}");
        }
        work.await
    }

    async fn converse(
        &self,
        turn: &Turn,
        reports: &mpsc::Sender<Report>,
        meter: &mut Meter<'_>,
    ) -> Result<Outcome, ModelError> {
        // Checked before the queue too, so that a refusal comes at once.
        meter.refresh().await;
        meter.check()?;
        self.check_pause()?;
        let priority = if is_tip(turn) { Priority::Tip } else { Priority::Question };
        let permit = self.queue.join(priority).ok_or(ModelError::QueueFull)?;
        permit.ready().await;
        self.check_pause()?;

        let opening = self.prompts.opening(turn);
        let mut conversation = Conversation {
            system: opening.system,
            history: opening.history,
            user: opening.user,
            tools: self.toolbox.schemas(turn),
            ..Conversation::default()
        };
        let mut calls_left = self.max_tool_calls;
        // Some models write their answer beside a tool call, and then end with an empty message.
        let mut earlier_text = None;
        for _ in 0..self.max_steps {
            let reply = match self.endpoint.complete(&mut conversation, meter).await {
                Err(ModelError::NoText) => return conclude(earlier_text, turn, &conversation),
                reply => reply?,
            };
            self.breaker.lock().note_success();
            if reply.calls.is_empty() {
                if reply.is_cut_off {
                    return Err(ModelError::CutOff);
                }
                return conclude(reply.text.or(earlier_text), turn, &conversation);
            }
            earlier_text = reply.text.or(earlier_text);
            let (mut ids, mut results, mut has_fetched) = (Vec::new(), Vec::new(), false);
            for call in reply.calls {
                calls_left =
                    calls_left.checked_sub(1).ok_or(ModelError::Limit("max_tool_calls"))?;
                let result = match self
                    .toolbox
                    .call(turn, &call.name, call.arguments.as_ref(), reports)
                    .await
                {
                    Step::Result(result) => result,
                    Step::Fetched(result) => {
                        has_fetched = true;
                        result
                    }
                    Step::StaySilent => return Ok(Outcome::Silent),
                    Step::Abandoned => return Ok(Outcome::Failed),
                };
                ids.push(call.id);
                results.push(result);
            }
            if !has_fetched && is_proposal_complete(&results) {
                return Ok(Outcome::Said(earlier_text.unwrap_or_default()));
            }
            let results =
                ids.into_iter().zip(results.iter().map(conversation::result_text)).collect();
            conversation.rounds.push(Round { message: reply.message, results });
        }
        Err(ModelError::Limit("max_steps"))
    }

    fn check_pause(&self) -> Result<(), ModelError> {
        if self.breaker.lock().is_paused(Instant::now()) { Err(ModelError::Paused) } else { Ok(()) }
    }
}

/// The outcome of a turn in which the model has stopped calling tools.
fn conclude(
    text: Option<String>,
    turn: &Turn,
    conversation: &Conversation,
) -> Result<Outcome, ModelError> {
    if let Some(text) = text {
        // A small model may write the tool's name in place of calling it.
        let words = text.trim_matches(|c: char| !c.is_alphanumeric()).replace(' ', "_");
        let is_silent = is_tip(turn) && words.eq_ignore_ascii_case(STAY_SILENT);
        return Ok(if is_silent { Outcome::Silent } else { Outcome::Said(text) });
    }
    if is_tip(turn) || conversation.rounds.is_empty() {
        return Err(ModelError::NoText);
    }
    // Not a failure, since a tool may have shown the player all that there is to say.
    info!("the model called tools, and then wrote no text that can be shown");
    Ok(Outcome::Silent)
}

fn is_tip(turn: &Turn) -> bool {
    matches!(turn.trigger, TurnTrigger::Signal(_))
}
