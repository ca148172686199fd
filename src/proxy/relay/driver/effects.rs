//! Carries out what the assistant asks for: packets, the store, workers and the model.

use serde_json::Value;
use tokio::sync::oneshot;
use tokio::task::AbortHandle;
use tracing::Instrument;

use super::{Driver, Input};
use crate::agent::Report;
use crate::assistant::{AdminRequest, Effect, Outcome, Turn};
use crate::i18n::Line;
use crate::profile::WriteOutcome;
use crate::protocol::Outboxes;
use crate::proxy::control::roster::Notice;
use crate::task;
use crate::workers;

/// Dropping it stops the turn, so a player who leaves costs no further model call.
pub(super) struct RunningTurn {
    task: AbortHandle,
    pub awaits_result: Option<oneshot::Sender<Value>>,
}

impl Drop for RunningTurn {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Driver {
    /// Every input to the assistant is followed by this.
    pub(super) fn apply_effects(&mut self, out: &mut Outboxes<'_>) {
        self.is_deadline_stale = true;
        while let Some(effect) = self.assistant.poll_effect() {
            self.wakes.open();
            match effect {
                Effect::Client(action) => self.codec.perform(action, out),
                Effect::Run(command) => {
                    let was_sent = self.codec.run(&command, out);
                    self.assistant.handle_run(command, was_sent, self.now);
                }
                Effect::Load => {
                    self.await_store(self.backend.store.load(self.who.id), Input::Loaded)
                }
                Effect::Store(write) => {
                    let answer = self.backend.store.write(self.who.id, write);
                    self.await_store(answer, |it| {
                        Input::Stored(it.unwrap_or(WriteOutcome::Failed))
                    });
                }
                Effect::Select(id, table) => {
                    let answer = self.backend.store.select(self.who.id, table);
                    let input = move |rows: Option<_>| {
                        Input::StoreTask(id, rows.map(|it| Box::new(it) as _))
                    };
                    self.await_store(answer, input);
                }
                Effect::Flush(id, write) => {
                    let answer = self.backend.store.write(self.who.id, write);
                    self.await_store(answer, move |outcome| {
                        let is_saved = outcome == Some(WriteOutcome::Saved);
                        Input::StoreTask(id, is_saved.then(|| Box::new(()) as _))
                    });
                }
                Effect::Compute(id, job) => {
                    self.jobs.spawn(async move { Input::Computed(id, workers::run(job).await) });
                }
                Effect::Consult(id, query) => {
                    let settings = self.settings.clone();
                    let answer = async move { settings.sources.consult(query).await };
                    self.jobs.spawn(async move { Input::Computed(id, answer.await) });
                }
                Effect::AskRelease(id) => {
                    let backend = self.backend.clone();
                    self.jobs.spawn(async move {
                        backend.learn_release().await;
                        Input::ReleaseAsked(id)
                    });
                }
                Effect::Admin(request) => self.administer(request),
                Effect::StartTurn(turn) => self.start_turn(turn),
                Effect::AbortTurn(id) => drop(self.turns.remove(&id)),
                Effect::ToolResult(id, result) => {
                    if let Some(sender) =
                        self.turns.get_mut(&id).and_then(|t| t.awaits_result.take())
                    {
                        sender.send(result).ok();
                    }
                }
            }
        }
    }

    fn await_store<T: Send + 'static>(
        &mut self,
        answer: oneshot::Receiver<T>,
        input: impl FnOnce(Option<T>) -> Input + Send + 'static,
    ) {
        self.store_answers.push_back(Box::pin(async { input(answer.await.ok()) }));
    }

    fn administer(&self, request: AdminRequest) {
        let (shared, notices) = (self.shared.clone(), self.notices.0.clone());
        let world = self.world.describe();
        let work = async move {
            let answer = match request {
                AdminRequest::Reload => shared.reloads.request().await,
                AdminRequest::Status => {
                    Line::join([shared.describe().await].into_iter().chain(world), "newline")
                }
                AdminRequest::Forget(player) => shared.forget(&player).await,
            };
            notices.try_send(Notice::Say(answer)).ok();
        };
        task::spawn(work.in_current_span());
    }

    fn start_turn(&mut self, turn: Turn) {
        let (id, reports) = (turn.id, self.reports.0.clone());
        let settings = self.settings.clone();
        self.has_asked_model = true;
        let work = async move {
            match &settings.agent {
                Some(agent) => _ = agent.run(turn, reports).await,
                None => _ = reports.send(Report::End(id, Outcome::Failed)).await,
            }
        };
        let task = task::spawn(work.in_current_span());
        self.turns.insert(id, RunningTurn { task: task.abort_handle(), awaits_result: None });
    }
}
