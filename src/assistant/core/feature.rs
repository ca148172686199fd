//! What a feature is, and how it declares what it does.

use std::any::{Any, TypeId};
use std::marker::PhantomData;

use strum::EnumCount;
use tiny_sort::stable::sort_by_key;

use super::{Context, View};
use crate::assistant::ability::{Ability, Answer, PendingWrite};
use crate::assistant::arguments::{self, Arguments};
use crate::assistant::tips::{Reading, Signal, Tip};
use crate::game::{Event, EventKind, Time};
use crate::i18n::Line;

/// One player's state for one thing that Panda does. Its fields are its own: another feature can
/// only call its public methods, through `View::feature` or `Context::with`.
///
/// After each input the core calls the feature's event handler, if it asked for that kind of event,
/// and then its timer. A server switch or an erasure calls `reset` first.
pub trait Feature: Any + Default + Send {
    /// Called once in the life of the process.
    fn declare(feature: &mut Declaration<'_, Self>);

    /// Drops what no longer holds. It has no default, so that no feature can forget to.
    fn reset(&mut self, why: Reset, cx: &mut Context);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reset {
    /// Play ended, or began on what may be another server.
    ServerChanged,
    /// The player asked to be forgotten.
    Erased,
}

/// The earliest moment still to come at which a feature has something to do.
pub struct Deadline {
    after: Time,
    earliest: Option<Time>,
}

impl Deadline {
    pub(super) fn after(after: Time) -> Self {
        Self { after, earliest: None }
    }

    /// Moments that have been dealt with are ignored.
    pub fn add(&mut self, moments: impl IntoIterator<Item = Time>) {
        let to_come = moments.into_iter().filter(|at| *at > self.after);
        self.earliest = to_come.chain(self.earliest).min();
    }

    pub(super) fn earliest(self) -> Option<Time> {
        self.earliest
    }
}

type Hook = Box<dyn Fn(&mut Context) + Send + Sync>;
type EventHook = Box<dyn Fn(&Event, &mut Context) + Send + Sync>;
type DeadlineHook = Box<dyn Fn(&View, &mut Deadline) + Send + Sync>;
/// Reads one feature's state.
pub type Reader<T> = Box<dyn Fn(&View) -> Option<T> + Send + Sync>;

/// All that the features have declared.
pub struct Registry {
    pub features: Vec<Entry>,
    pub abilities: Vec<Ability>,
    /// Highest rank first.
    pub signals: Vec<Signal>,
    pub status_lines: Vec<Reader<Line>>,
    /// By the kind of event.
    pub(super) event_handlers: [Vec<EventHook>; EventKind::COUNT],
    pub(super) advances: Vec<Hook>,
    pub(super) quits: Vec<Hook>,
    pub(super) deadlines: Vec<DeadlineHook>,
    pub(super) chat_listeners: Vec<Reader<bool>>,
}

pub struct Entry {
    /// Its part of `Registry::abilities`.
    pub abilities: std::ops::Range<usize>,
    /// The key of what `/panda help` says after its subcommands.
    pub summary: Option<&'static str>,
    /// The key of the answer to one of its subcommands that was begun and not finished.
    pub usage: Option<&'static str>,
    pub(super) type_id: TypeId,
    pub(super) new: fn() -> Box<dyn Any + Send>,
    pub(super) reset: fn(Reset, &mut Context),
}

impl Default for Registry {
    fn default() -> Self {
        Self {
            features: Vec::new(),
            abilities: Vec::new(),
            signals: Vec::new(),
            status_lines: Vec::new(),
            event_handlers: std::array::from_fn(|_| Vec::new()),
            advances: Vec::new(),
            quits: Vec::new(),
            deadlines: Vec::new(),
            chat_listeners: Vec::new(),
        }
    }
}

impl Registry {
    pub fn with<F: Feature>(self) -> Self {
        let entry = Entry {
            abilities: 0..0,
            summary: None,
            usage: None,
            type_id: TypeId::of::<F>(),
            new: || Box::new(F::default()),
            reset: |why, cx| _ = cx.with(|feature: &mut F, cx| feature.reset(why, cx)),
        };
        self.add(entry, |registry, index| {
            F::declare(&mut Declaration { registry, index, feature: PhantomData });
        })
    }

    /// Registers one feature. It is not generic, so that it is compiled once.
    fn add(mut self, entry: Entry, declare: fn(&mut Self, usize)) -> Self {
        let (index, first_ability) = (self.features.len(), self.abilities.len());
        self.features.push(entry);
        declare(&mut self, index);
        self.features[index].abilities = first_ability..self.abilities.len();
        sort_by_key(&mut self.signals, |signal| std::cmp::Reverse(signal.rank));
        self
    }

    pub(super) fn index_of<F: Feature>(&self) -> Option<usize> {
        self.features.iter().position(|entry| entry.type_id == TypeId::of::<F>())
    }
}

/// What one feature adds to the registry.
pub struct Declaration<'a, F> {
    registry: &'a mut Registry,
    index: usize,
    feature: PhantomData<F>,
}

impl<F: Feature> Declaration<'_, F> {
    /// The feature is shown only these kinds of event.
    pub fn on(&mut self, kinds: &[EventKind], handler: fn(&mut F, &Event, &mut Context)) {
        let index = self.index;
        for kind in kinds {
            self.registry.event_handlers[*kind as usize].push(Box::new(move |event, cx| {
                cx.with_at(index, |feature, cx| handler(feature, event, cx));
            }));
        }
    }

    /// `advance` does what has come due. It runs after nearly every input, so it must be cheap.
    pub fn advance(&mut self, advance: fn(&mut F, &mut Context)) {
        let index = self.index;
        self.registry.advances.push(Box::new(move |cx| _ = cx.with_at(index, advance)));
    }

    /// `save` runs when the connection ends. Of what it does, only writes take effect.
    pub fn on_quit(&mut self, save: fn(&mut F, &mut Context)) {
        let index = self.index;
        self.registry.quits.push(Box::new(move |cx| _ = cx.with_at(index, save)));
    }

    /// `deadline` names the moments at which `advance` must run even if there is no input.
    pub fn deadline(&mut self, deadline: fn(&F, &View, &mut Deadline)) {
        let index = self.index;
        self.registry.deadlines.push(Box::new(move |view, next| {
            view.feature_at(index).into_iter().for_each(|it| deadline(it, view, next));
        }));
    }

    /// The server's chat is decoded into `Event::ServerLine` only while some feature listens.
    pub fn listens_to_chat(&mut self, is_listening: fn(&F, &View) -> bool) {
        let reader = self.reader(move |feature, view| Some(is_listening(feature, view)));
        self.registry.chat_listeners.push(reader);
    }

    /// Adds a line to `/panda status`.
    pub fn status(&mut self, line: fn(&F, &View) -> Option<Line>) {
        let reader = self.reader(line);
        self.registry.status_lines.push(reader);
    }

    pub fn summary(&mut self, key: &'static str) {
        self.registry.features[self.index].summary = Some(key);
    }

    pub fn usage(&mut self, key: &'static str) {
        self.registry.features[self.index].usage = Some(key);
    }

    /// A read-only ability. Only these are offered to a tip's turn.
    pub fn read<A: Arguments, T: Into<Answer> + 'static>(
        &mut self,
        handler: fn(&F, &View, A) -> Result<T, Line>,
    ) -> &mut Ability {
        let index = self.index;
        self.ability(true, move |cx, arguments| {
            let answer = handler(cx.feature_at(index)?, cx, arguments);
            Some(answer.map(|answer| answer.into().widen()))
        })
    }

    /// An ability that changes something, and so is only for a player who asked.
    pub fn change<A: Arguments, T: Into<Answer<PendingWrite>> + 'static>(
        &mut self,
        handler: fn(&mut F, &mut Context, A) -> Result<T, Line>,
    ) -> &mut Ability {
        let index = self.index;
        self.ability(false, move |cx, arguments| {
            cx.with_at(index, |feature, cx| handler(feature, cx, arguments).map(Into::into))
        })
    }

    /// A condition that is worth a tip. `name` is stored and labels a metric, so it never changes.
    /// `label` is the key of its name in `/panda status`. `tip` gives `None` while it is unsure.
    pub fn signal(
        &mut self,
        (name, rank, label): (&'static str, u8, &'static str),
        read: fn(&F, &View) -> Reading,
        tip: fn(&F, &View) -> Option<Tip>,
    ) -> &mut Signal {
        let (read, tip) = (self.reader(move |it, view| Some(read(it, view))), self.reader(tip));
        let signals = &mut self.registry.signals;
        signals.push(Signal::new(name, rank, label, read, tip));
        let last = signals.len() - 1;
        &mut signals[last]
    }

    fn ability<A: Arguments>(
        &mut self,
        is_read_only: bool,
        run: impl Fn(&mut Context, A) -> Option<Result<Answer<PendingWrite>, Line>>
        + Send
        + Sync
        + 'static,
    ) -> &mut Ability {
        let handler = move |cx: &mut Context, arguments: &serde_json::Value| {
            let answer = arguments::parse(arguments).ok().and_then(|arguments| run(cx, arguments));
            answer.unwrap_or_else(|| Err(Line::new("task-failed")))
        };
        let index = self.registry.abilities.len();
        self.registry.abilities.push(Ability::new::<A>(index, is_read_only, Box::new(handler)));
        &mut self.registry.abilities[index]
    }

    fn reader<T>(
        &self,
        read: impl Fn(&F, &View) -> Option<T> + Send + Sync + 'static,
    ) -> Reader<T> {
        let index = self.index;
        Box::new(move |view| read(view.feature_at(index)?, view))
    }
}
