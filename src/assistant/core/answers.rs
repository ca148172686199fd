//! Takes an ability from its call to its reply, through any tasks and writes on the way. Nothing is
//! called saved until the store says so.

use std::sync::Arc;

use serde_json::{Value, json};

use super::context::Callback;
use super::memory::{InFlight, Request};
use super::{Context, Feature};
use crate::assistant::ability::{Ability, Answer, Continuation, PendingWrite, Task};
use crate::assistant::intents::{Intents, Question};
use crate::assistant::proposals::{Offer, Proposals};
use crate::assistant::registry::REGISTRY;
use crate::assistant::reply::Reply;
use crate::assistant::{Effect, TaskId, TaskOutput, ToolCall, TurnId};
use crate::i18n::Line;
use crate::profile::{Goal, Place, Write, WriteOutcome};
use crate::text::Click;

/// Of writes, and of tasks. One player must not fill the queues that all players share.
const MAX_IN_FLIGHT: usize = 16;
/// The keys of the refusals which say that an argument names nothing.
const UNRESOLVED: [&str; 6] = [
    "item-unknown",
    "item-misspelt",
    "place-unknown",
    "command-missing",
    "faq-nothing",
    "remind-usage",
];
/// The keys of the refusals which say that a list has no such number.
const UNNUMBERED: [&str; 2] = ["reminder-unknown", "note-unknown"];

/// Who an answer is for.
#[derive(Clone)]
enum Caller {
    Player,
    /// The player, who typed this subcommand. If its argument names nothing, it was a question.
    Subcommand(Arc<str>),
    /// The player, whose own words were matched. That is never enough to lose something.
    Understood,
    /// The model alone.
    ReadingTool(TurnId),
    /// The model, and the player too: they see a change in code's words, whatever the model goes on
    /// to make of it.
    ChangingTool(TurnId),
}

pub(super) struct PendingTask {
    id: TaskId,
    next: Next,
}

enum Next {
    Answer(Caller, Continuation<PendingWrite>),
    Request(Callback<Option<TaskOutput>>),
    Background(Callback<Option<TaskOutput>>),
}

impl PendingTask {
    pub fn is_answer(&self) -> bool {
        matches!(self.next, Next::Answer(..) | Next::Request(_))
    }
}

impl Caller {
    fn turn(&self) -> Option<TurnId> {
        match *self {
            Self::Player | Self::Subcommand(_) | Self::Understood => None,
            Self::ReadingTool(turn) | Self::ChangingTool(turn) => Some(turn),
        }
    }
}

impl Context {
    /// Runs an ability for the player.
    pub fn run(&mut self, ability: &Ability, arguments: &Value) {
        self.run_for(Caller::Player, ability, arguments);
    }

    /// Runs an ability for a subcommand that the player typed as `text`.
    pub fn run_typed(&mut self, ability: &Ability, arguments: &Value, text: &str) {
        let caller =
            if ability.asks_first { Caller::Understood } else { Caller::Subcommand(text.into()) };
        self.run_for(caller, ability, arguments);
    }

    /// Runs an ability for a match of the player's own words.
    pub fn run_understood(&mut self, ability: &Ability, arguments: &Value) {
        self.run_for(Caller::Understood, ability, arguments);
    }

    /// Runs a task for something that the player asked, so that their later requests wait for it.
    /// `then` gets its output, or `None` if it failed.
    pub fn request<F: Feature, T: 'static>(
        &mut self,
        task: Task,
        then: impl FnOnce(&mut F, Option<T>, &mut Self) + Send + 'static,
    ) {
        if self.tasks.len() >= MAX_IN_FLIGHT {
            return self.say(Line::new("store-busy"));
        }
        self.prepare(task, then);
    }

    /// The same for a task that requests need and nobody asked for. The caller runs one at a time.
    pub fn prepare<F: Feature, T: 'static>(
        &mut self,
        task: Task,
        then: impl FnOnce(&mut F, Option<T>, &mut Self) + Send + 'static,
    ) {
        self.start_task(task, Next::Request(callback(then)));
    }

    /// Stores records of Panda's own accord. `then` gets `None` unless they are known to be saved.
    pub fn flush<F: Feature>(&mut self, write: Write, then: fn(&mut F, Option<()>, &mut Self)) {
        self.start_task(Task::Flush(write), Next::Background(callback(then)));
    }

    /// Stores what the player asked for, and tells them how it went.
    pub fn save(&mut self, write: PendingWrite) {
        self.proceed(Caller::Player, Ok(write.into()));
    }

    /// Runs `work` off the relay's threads. `then` gets its result, or `None` if it panicked.
    pub fn compute<F: Feature, T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: fn(&mut F, Option<T>, &mut Self),
    ) {
        let task = Task::Compute(Box::new(|| Box::new(work())));
        self.start_task(task, Next::Background(callback(then)));
    }

    /// Whether an earlier request is unanswered, so that a new one could read stale data.
    pub fn is_answering(&self) -> bool {
        self.memory.is_stale() || self.tasks.iter().any(PendingTask::is_answer)
    }

    pub(super) fn call_tool(&mut self, turn: TurnId, call: ToolCall) {
        let is_question = self.turns.iter().find(|it| it.id == turn).map(|it| it.is_question);
        match (call, is_question) {
            _ if !self.may_use() => {
                self.finish(Caller::ReadingTool(turn), Err(Line::new("no-permission")));
            }
            (ToolCall::Fetched(result), Some(_)) => self.give_result(turn, result),
            (ToolCall::Ability(tool, arguments), Some(is_question))
                if is_question || tool.is_read_only =>
            {
                let caller =
                    if tool.is_read_only { Caller::ReadingTool } else { Caller::ChangingTool };
                self.run_for(caller(turn), &REGISTRY.abilities[tool.ability], &arguments);
            }
            _ => {
                self.give_result(turn, json!({ "error": "this tool cannot be used in this turn" }))
            }
        }
    }

    pub(super) fn end_task(&mut self, id: TaskId, output: Option<TaskOutput>) {
        let Some(index) = self.tasks.iter().position(|task| task.id == id) else { return };
        match self.tasks.remove(index).next {
            Next::Request(callback) | Next::Background(callback) => callback(output, self),
            Next::Answer(caller, then) => self.step(caller, |cx| then(output, cx)),
        }
    }

    pub(super) fn end_write(&mut self, outcome: WriteOutcome) {
        let Some(InFlight { write, request: Some(request) }) = self.view.memory.end_write() else {
            return;
        };
        let result = match outcome {
            WriteOutcome::Saved => {
                if !holds_at_once(&write) {
                    self.view.memory.apply(&write);
                }
                Ok(request.saved.into())
            }
            WriteOutcome::Failed => Err(request.failed),
            WriteOutcome::Unknown => {
                // This copy may now differ from the store.
                self.load_profile();
                Err(Line::new("store-unknown"))
            }
        };
        self.finish(request.turn.map_or(Caller::Player, Caller::ChangingTool), result);
    }

    fn run_for(&mut self, caller: Caller, ability: &Ability, arguments: &Value) {
        #[cfg(test)]
        self.runs.push((ability.index, arguments.clone()));
        self.step(caller, |cx| {
            (ability.requirement)(cx)?;
            (ability.handler)(cx, arguments)
        });
    }

    fn step(
        &mut self,
        caller: Caller,
        step: impl FnOnce(&mut Self) -> Result<Answer<PendingWrite>, Line>,
    ) {
        self.view.calling_turn = caller.turn();
        let answer = step(self);
        self.view.calling_turn = None;
        self.proceed(caller, answer);
    }

    fn proceed(&mut self, caller: Caller, answer: Result<Answer<PendingWrite>, Line>) {
        match answer {
            Err(refusal) => self.finish(caller, Err(refusal)),
            Ok(Answer::Reply(reply)) => self.finish(caller, Ok(reply)),
            Ok(Answer::Save(write))
                if matches!(caller, Caller::Understood) && self.would_lose(&write.write) =>
            {
                let (question, at_stake) = (write.question.clone(), self.at_stake(&write.write));
                let accept = Box::new(move |cx: &mut Self| {
                    if cx.at_stake(&write.write) == at_stake {
                        cx.save(write);
                    } else {
                        cx.say(Line::new("outdated"));
                    }
                });
                let offer = Offer { question, is_requested: true, accept };
                self.with(|proposals: &mut Proposals, cx| proposals.offer(offer, cx));
            }
            Ok(Answer::Save(write)) => self.start_write(caller, write),
            Ok(Answer::After(..)) if self.tasks.len() >= MAX_IN_FLIGHT => {
                self.finish(caller, Err(Line::new("store-busy")));
            }
            Ok(Answer::After(task, then)) => self.start_task(task, Next::Answer(caller, then)),
        }
    }

    /// Whether the write deletes or replaces something that the player has stored.
    fn would_lose(&self, write: &Write) -> bool {
        match write {
            Write::Places { remove, .. } => !remove.is_empty(),
            Write::Goal(_) => self.memory.profile().is_none_or(|profile| profile.goal.is_some()),
            Write::DropReminder(_) | Write::Delete { .. } | Write::Erase => true,
            Write::Batch(writes) => writes.iter().any(|write| self.would_lose(write)),
            // A record that a player asks for gets a new id.
            Write::Put { .. } | Write::Remind(_) | Write::Quiet(_) | Write::Switches(_) => false,
            Write::Greeted | Write::Death(_) | Write::Tip(_) | Write::Told { .. } => false,
        }
    }

    /// The records that the write would replace by name. They may change while an offer waits.
    fn at_stake(&self, write: &Write) -> (Option<Goal>, Vec<Place>) {
        match (write, self.memory.profile()) {
            (Write::Goal(_), Some(profile)) => (profile.goal.clone(), Vec::new()),
            (Write::Places { remove, add }, Some(profile)) => {
                let is_named =
                    |old: &&Place| remove.iter().chain(add).any(|it| it.key() == old.key());
                (None, profile.places.iter().filter(is_named).cloned().collect())
            }
            _ => Default::default(),
        }
    }

    fn start_write(&mut self, caller: Caller, pending: PendingWrite) {
        let PendingWrite { write, saved, failed, .. } = pending;
        if holds_at_once(&write) {
            self.view.memory.apply(&write);
        }
        if self.memory.writes_in_flight() >= MAX_IN_FLIGHT {
            return self.finish(caller, Err(failed));
        }
        let request = Request { saved, failed, turn: caller.turn() };
        self.view.memory.begin_write(write.clone(), Some(request));
        self.emit(Effect::Store(write));
    }

    fn start_task(&mut self, task: Task, next: Next) {
        self.last_task.0 += 1;
        let id = self.last_task;
        self.tasks.push(PendingTask { id, next });
        self.emit(match task {
            Task::Select(table) => Effect::Select(id, table),
            Task::Flush(write) => Effect::Flush(id, write),
            Task::Compute(job) => Effect::Compute(id, job),
            Task::AskRelease => Effect::AskRelease(id),
            Task::Consult(query) => Effect::Consult(id, query),
        });
    }

    fn finish(&mut self, caller: Caller, result: Result<Reply, Line>) {
        if let (Caller::Subcommand(text), Err(refusal)) = (&caller, &result)
            && is_question(text, refusal)
        {
            #[cfg(test)]
            self.runs.pop();
            let question =
                Question { text: (**text).into(), refusal: Some(retrying(refusal, text)) };
            self.with(|intents: &mut Intents, cx| intents.hear(question, cx));
            return;
        }
        let (is_ok, english) = (result.is_ok(), self.english());
        let reply = result.unwrap_or_else(Reply::from);
        match caller {
            Caller::Player | Caller::Subcommand(_) | Caller::Understood => self.say(reply),
            Caller::ChangingTool(turn) if reply.has_messages() => {
                let result = json!({ "ok": is_ok, "shown_to_player": reply.plain(&english) });
                self.say(reply);
                let open = self.turns.iter_mut().filter(|open| open.id == turn);
                open.for_each(|open| open.record.has_shown = true);
                self.give_result(turn, result);
            }
            Caller::ReadingTool(turn) | Caller::ChangingTool(turn) if is_ok => {
                self.give_result(turn, reply.for_model(&english));
            }
            Caller::ReadingTool(turn) | Caller::ChangingTool(turn) => {
                self.give_result(turn, json!({ "error": reply.plain(&english) }));
            }
        }
    }

    fn give_result(&mut self, turn: TurnId, result: Value) {
        let open = self.turns.iter_mut().find(|open| open.id == turn && !open.is_question);
        if let Some(open) = open
            && result.get("error").is_none()
        {
            open.record.results.push(result.clone());
        }
        self.emit(Effect::ToolResult(turn, result));
    }
}

fn callback<F: Feature, T: 'static>(
    then: impl FnOnce(&mut F, Option<T>, &mut Context) + Send + 'static,
) -> Callback<Option<TaskOutput>> {
    Box::new(move |output, cx| {
        let output = output.and_then(|output| output.downcast().ok()).map(|output| *output);
        cx.with(|feature, cx| then(feature, output, cx));
    })
}

/// Has each name that a refusal suggests repeat the subcommand `text`, with that name.
fn retrying(refusal: &Line, text: &str) -> Line {
    let mut words = text.split_whitespace();
    let verb = words.next().unwrap_or_default().to_lowercase();
    let count = words.find(|word| word.parse::<u32>().is_ok()).map(|it| format!(" {it}"));
    let (verb, count) = match &*verb {
        // This form asks before it replaces a goal.
        "goal" => ("goal track", count.or(Some(" 1".into()))),
        verb => (verb, count),
    };
    let mut refusal = refusal.clone();
    if ["recipe", "uses", "goal track", "bag", "find"].contains(&verb) {
        refusal.map_clicks(&|click| match click {
            Click::Run(about) => {
                Click::Run(about.replacen("about", verb, 1) + count.as_deref().unwrap_or_default())
            }
            other => other.clone(),
        });
    }
    refusal
}

/// Quiet mode takes effect when it is asked for, whether or not the store takes it.
fn holds_at_once(write: &Write) -> bool {
    matches!(write, Write::Quiet(_))
}

/// Whether a refused subcommand may be plain words. "note forget rent" is, and "note forget 9" is not.
fn is_question(text: &str, refusal: &Line) -> bool {
    let ends_in_a_word = text.trim_end().ends_with(|last: char| !last.is_ascii_digit());
    UNRESOLVED.contains(&refusal.key()) || UNNUMBERED.contains(&refusal.key()) && ends_in_a_word
}
