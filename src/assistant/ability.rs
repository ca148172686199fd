//! An ability: one thing that a player or a model can ask for. Its subcommands, their completion and
//! help, its intents and its tool all come from this one declaration.

use std::convert::Infallible;
use std::time::Duration;

use serde_json::{Value, json};

use super::arguments::{self, Arguments};
use super::commands::{Completer, Parser, Sentences, Subcommand};
use super::core::{Context, View};
use super::effect::{Job, TaskOutput};
use super::intents::{Binding, Slots};
use super::reply::Reply;
use crate::i18n::Line;
use crate::profile::{Record, Row, Write};
use crate::sources::Query;

/// What a handler gives. The `Err` beside it is a refusal. `W` is `PendingWrite` for an ability
/// that may change things, so that a read-only one has no way to.
pub enum Answer<W = Infallible> {
    Reply(Reply),
    Save(W),
    /// The answer needs a task's output first, which is `None` if the task failed.
    After(Task, Continuation<W>),
}

pub type Continuation<W> =
    Box<dyn FnOnce(Option<TaskOutput>, &View) -> Result<Answer<W>, Line> + Send>;

/// Work that the proxy does elsewhere, while play goes on.
pub enum Task {
    Select(&'static str),
    Flush(Write),
    Compute(Job),
    AskRelease,
    Consult(Query),
}

/// A write that the player asked for, and what to tell them once the store has answered.
pub struct PendingWrite {
    pub write: Write,
    pub saved: Line,
    pub failed: Line,
    /// What the player is asked first, if the write would lose something and only a match of their
    /// words called for it.
    pub question: Line,
}

pub type Handler =
    Box<dyn Fn(&mut Context, &Value) -> Result<Answer<PendingWrite>, Line> + Send + Sync>;

pub struct Ability {
    pub handler: Handler,
    pub tool: Option<Tool>,
    pub subcommands: Vec<Subcommand>,
    pub sentences: Vec<Sentences>,
    pub intents: Vec<Binding>,
    /// Refuses, with its reason, a player for whom the ability cannot work.
    pub requirement: fn(&View) -> Result<(), Line>,
    /// Charged to the player's rate limit, on top of what any request costs.
    pub cost: Duration,
    /// While this holds, the rate limit does not apply.
    pub is_free: fn(&View) -> bool,
    /// Whether a request waits for the player's earlier writes, so that it reads what they changed.
    pub waits_for_store: bool,
    /// Whether its sentences answer a proposal. They then count only as statements: "do it?" asks.
    pub is_answer: bool,
    pub parameters: Value,
    /// Its place in the registry.
    pub index: usize,
    pub is_read_only: bool,
    /// It needs a `Context` to show something, and changes nothing.
    pub only_shows: bool,
    /// Even as a subcommand, it asks before it deletes anything.
    pub asks_first: bool,
    check: fn(&Value) -> Result<(), String>,
}

/// An ability as a model sees it. Descriptions are terse, to fit a small model's context.
pub struct Tool {
    pub name: &'static str,
    pub is_read_only: bool,
    /// `{name, description, parameters}`.
    pub schema: Value,
    /// The ability's place in the registry.
    pub(super) ability: usize,
    pub(super) is_for_tips: bool,
    pub(super) is_enabled: fn(&View) -> bool,
    /// `None` if it does not come and go for one player.
    pub(super) condition: Option<fn(&View) -> bool>,
    check: fn(&Value) -> Result<(), String>,
}

impl Ability {
    pub(super) fn new<A: Arguments>(index: usize, is_read_only: bool, handler: Handler) -> Self {
        Self {
            handler,
            tool: None,
            subcommands: Vec::new(),
            sentences: Vec::new(),
            intents: Vec::new(),
            requirement: |_| Ok(()),
            cost: Duration::ZERO,
            is_free: |_| false,
            waits_for_store: true,
            is_answer: false,
            parameters: arguments::schema::<A>(),
            index,
            is_read_only,
            only_shows: false,
            asks_first: false,
            check: |arguments| arguments::parse::<A>(arguments).map(drop),
        }
    }

    pub fn tool(&mut self, name: &'static str, description: &str) -> &mut Self {
        self.tool = Some(Tool {
            name,
            is_read_only: self.is_read_only,
            schema: json!({ "name": name, "description": description, "parameters": self.parameters }),
            ability: self.index,
            is_for_tips: self.is_read_only,
            is_enabled: |_| true,
            condition: None,
            check: self.check,
        });
        self
    }

    /// Offers the tool only where the server's settings allow, though its subcommands work anywhere.
    pub fn offered_where(&mut self, is_enabled: fn(&View) -> bool) -> &mut Self {
        self.tool.iter_mut().for_each(|tool| tool.is_enabled = is_enabled);
        self
    }

    /// Offers the tool only while this holds for the player.
    pub fn offered_if(&mut self, condition: fn(&View) -> bool) -> &mut Self {
        self.tool.iter_mut().for_each(|tool| tool.condition = Some(condition));
        self
    }

    /// Keeps a read-only tool out of a tip's turn.
    pub fn only_for_questions(&mut self) -> &mut Self {
        self.tool.iter_mut().for_each(|tool| tool.is_for_tips = false);
        self
    }

    /// Adds a subcommand, such as `goal {item} {count?}`: its words, then the arguments' slots.
    pub fn command(&mut self, pattern: &'static str) -> &mut Self {
        self.command_with(pattern, json!({}))
    }

    /// Adds a subcommand that stands for these arguments.
    pub fn command_with(&mut self, pattern: &'static str, arguments: Value) -> &mut Self {
        self.subcommands.push(Subcommand::new(pattern, arguments));
        self
    }

    /// Has this function read the last subcommand's slots.
    pub fn parsed_by(&mut self, parser: Parser) -> &mut Self {
        self.subcommands.last_mut().into_iter().for_each(|it| it.parser = Some(parser));
        self
    }

    /// Has Tab offer these names for the last subcommand's first slot.
    pub fn completed_by(&mut self, completer: Completer) -> &mut Self {
        self.subcommands.last_mut().into_iter().for_each(|it| it.completer = Some(completer));
        self
    }

    /// Keeps the last subcommand out of help and completion.
    pub fn unlisted(&mut self) -> &mut Self {
        self.subcommands.last_mut().into_iter().for_each(|it| it.is_listed = false);
        self
    }

    /// Lets the sentences in a vocabulary's list reach the ability, with these arguments.
    pub fn sentences(&mut self, list: &'static str, arguments: Value) -> &mut Self {
        self.sentences.push(Sentences::new(list, arguments));
        self
    }

    /// Lets an intent of `sentences.yml` reach the ability, with no arguments.
    pub fn intent(&mut self, name: &'static str) -> &mut Self {
        self.intent_from(name, |_, _| Some(json!({})))
    }

    /// The same, with arguments that are made from the slots. `None` means that it does not apply.
    pub fn intent_from(
        &mut self,
        name: &'static str,
        arguments: fn(&Slots, &View) -> Option<Value>,
    ) -> &mut Self {
        self.intents.push(Binding { name, arguments, guess: None });
        self
    }

    /// Offers the last intent as a button when Panda is unsure. The label may have a `$name`.
    pub fn guessed_as(&mut self, label: &'static str) -> &mut Self {
        self.intents.last_mut().into_iter().for_each(|it| it.guess = Some(label));
        self
    }

    pub fn only_shows(&mut self) -> &mut Self {
        self.only_shows = true;
        self
    }

    /// For a button, which a player may hit by mistake.
    pub fn asks_first(&mut self) -> &mut Self {
        self.asks_first = true;
        self
    }

    pub fn answers_a_proposal(&mut self) -> &mut Self {
        self.is_answer = true;
        self
    }

    pub fn requires(&mut self, requirement: fn(&View) -> Result<(), Line>) -> &mut Self {
        self.requirement = requirement;
        self
    }

    pub fn costs(&mut self, cost: Duration) -> &mut Self {
        self.cost = cost;
        self
    }

    pub fn free_if(&mut self, is_free: fn(&View) -> bool) -> &mut Self {
        self.is_free = is_free;
        self
    }

    /// Answers without waiting for the store.
    pub fn at_once(&mut self) -> &mut Self {
        self.waits_for_store = false;
        self
    }
}

impl Tool {
    /// `arguments` is `None` where the model sent broken JSON. The error is for the model to read.
    pub(super) fn accept(&self, arguments: Option<&Value>) -> Result<Value, String> {
        let takes_none = self.parameter_names().next().is_none();
        let arguments = arguments.cloned().or_else(|| takes_none.then(|| json!({})));
        let arguments = arguments.ok_or("the arguments are not a JSON object")?;
        (self.check)(&arguments).map(|()| arguments)
    }

    pub fn parameter_names(&self) -> impl Iterator<Item = &str> {
        let properties = self.schema["parameters"]["properties"].as_object();
        properties.into_iter().flatten().map(|(name, _)| name.as_str())
    }
}

impl std::fmt::Debug for Tool {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl PendingWrite {
    pub fn new(write: Write, saved: Line) -> Self {
        Self { write, saved, failed: Line::new("store-failed"), question: Line::new("ask-change") }
    }

    pub fn asking(self, question: Line) -> Self {
        Self { question, ..self }
    }

    /// Stores a record, in place of any with the same id.
    pub fn put<R: Record>(record: &R, saved: Line) -> Result<Self, Line> {
        match serde_json::to_value(record) {
            Ok(Value::Object(row)) => Ok(Self::new(Write::Put { table: R::TABLE, row }, saved)),
            _ => Err(Line::new("store-failed")),
        }
    }
}

impl<W: 'static> Answer<W> {
    /// Answers from the player's records in `R`'s table, which are read now.
    pub fn select<R: Record, T: Into<Self>>(
        then: impl FnOnce(Vec<R>, &View) -> Result<T, Line> + Send + 'static,
    ) -> Self {
        let records = |output: TaskOutput| -> Option<Vec<R>> {
            let rows = output.downcast::<Vec<Row>>().ok()?;
            rows.into_iter().map(|row| serde_json::from_value(row.into()).ok()).collect()
        };
        let continuation = move |output: Option<TaskOutput>, view: &View| {
            let records = output.and_then(records).ok_or_else(|| Line::new("store-unread"))?;
            then(records, view).map(Into::into)
        };
        Self::After(Task::Select(R::TABLE), Box::new(continuation))
    }

    /// Answers once the backend has had the chance to name its release.
    pub fn with_release(then: impl FnOnce(&View) -> Result<Self, Line> + Send + 'static) -> Self {
        Self::After(Task::AskRelease, Box::new(|_, view| then(view)))
    }

    /// Answers from what the owner's files say. `O` is the query's type of result.
    pub fn consult<O: 'static>(
        query: Query,
        then: impl FnOnce(Option<O>, &View) -> Result<Reply, Line> + Send + 'static,
    ) -> Self {
        let continuation = move |output: Option<TaskOutput>, view: &View| {
            then(output.and_then(|it| Some(*it.downcast().ok()?)), view).map(Into::into)
        };
        Self::After(Task::Consult(query), Box::new(continuation))
    }

    /// Answers from the result of `work`, which runs off the relay's threads.
    pub fn compute<O: Send + 'static, T: Into<Self>>(
        work: impl FnOnce() -> O + Send + 'static,
        then: impl FnOnce(O, &View) -> Result<T, Line> + Send + 'static,
    ) -> Self {
        let continuation = move |output: Option<TaskOutput>, view: &View| {
            let output = output.and_then(|output| output.downcast().ok());
            then(*output.ok_or_else(|| Line::new("task-failed"))?, view).map(Into::into)
        };
        Self::After(Task::Compute(Box::new(|| Box::new(work()))), Box::new(continuation))
    }
}

impl Answer {
    /// The same answer, as the type that abilities of both kinds share.
    pub(super) fn widen(self) -> Answer<PendingWrite> {
        match self {
            Self::Reply(reply) => Answer::Reply(reply),
            Self::After(task, then) => {
                Answer::After(task, Box::new(|output, view| then(output, view).map(Self::widen)))
            }
        }
    }
}

impl<W> From<Reply> for Answer<W> {
    fn from(reply: Reply) -> Self {
        Self::Reply(reply)
    }
}

impl<W> From<Line> for Answer<W> {
    fn from(line: Line) -> Self {
        Self::Reply(line.into())
    }
}

impl From<PendingWrite> for Answer<PendingWrite> {
    fn from(write: PendingWrite) -> Self {
        Self::Save(write)
    }
}
