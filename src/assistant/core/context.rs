//! What a feature may do. It reads through the `View` that this derefs to.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::Deref;

use serde_json::Value;

use super::action_bar::Priority;
use super::answers::PendingTask;
use super::pages::Pages;
use super::{Feature, Reset, View};
use crate::assistant::activity::ActivityLog;
use crate::assistant::registry::REGISTRY;
use crate::assistant::spots;
use crate::assistant::{Effect, Outcome, TaskId, Tool, Turn, TurnId, TurnTrigger};
use crate::game::{Action, Sound};
use crate::i18n::Line;
use crate::profile::{Write, switches};
use crate::text::{Message, Tone};

pub struct Context {
    pub activity: ActivityLog,
    pub(super) view: View,
    pub(super) effects: VecDeque<Effect>,
    pub(super) pages: Pages,
    pub(super) tasks: Vec<PendingTask>,
    pub(super) last_task: TaskId,
    pub(super) turns: Vec<OpenTurn>,
    last_turn: TurnId,
    pub(super) deferred: VecDeque<Callback<()>>,
    /// The index and the arguments of each ability that has been run.
    #[cfg(test)]
    pub(super) runs: Vec<(usize, Value)>,
}

pub(super) type Callback<T> = Box<dyn FnOnce(T, &mut Context) + Send>;

pub(super) struct OpenTurn {
    pub id: TurnId,
    pub is_question: bool,
    pub record: TurnRecord,
    pub on_end: Callback<(Outcome, TurnRecord)>,
}

/// What a turn's tool calls did.
#[derive(Default)]
pub struct TurnRecord {
    /// Code has told the player something.
    pub has_shown: bool,
    /// What the tools of a tip's turn gave the model.
    pub results: Vec<Value>,
}

impl Deref for Context {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

impl Context {
    pub(super) fn new(view: View) -> Self {
        Self {
            activity: ActivityLog::default(),
            view,
            effects: VecDeque::new(),
            pages: Pages::default(),
            tasks: Vec::new(),
            last_task: TaskId::default(),
            turns: Vec::new(),
            last_turn: TurnId::default(),
            deferred: VecDeque::new(),
            #[cfg(test)]
            runs: Vec::new(),
        }
    }

    /// Calls another feature. `None` if that feature is itself running, which is a bug.
    pub fn with<F: Feature, T>(&mut self, call: impl FnOnce(&mut F, &mut Self) -> T) -> Option<T> {
        self.with_at(REGISTRY.index_of::<F>()?, call)
    }

    pub(super) fn with_at<F: Feature, T>(
        &mut self,
        index: usize,
        call: impl FnOnce(&mut F, &mut Self) -> T,
    ) -> Option<T> {
        let mut state = self.take_state(index, std::any::type_name::<F>())?;
        let result = state.downcast_mut().map(|feature| call(feature, self));
        self.restore_state(index, state);
        result
    }

    /// Takes a feature's state while it runs. Not generic, so that it is compiled once.
    fn take_state(&mut self, index: usize, name: &str) -> Option<Box<dyn Any + Send>> {
        let state = self.view.features.get_mut(index)?.take();
        debug_assert!(state.is_some(), "{name} was called while running");
        state
    }

    fn restore_state(&mut self, index: usize, state: Box<dyn Any + Send>) {
        self.view.features[index] = Some(state);
    }

    /// Runs `call` as soon as no feature is running.
    pub fn defer(&mut self, call: impl FnOnce(&mut Self) + Send + 'static) {
        self.deferred.push_back(Box::new(|(), cx| call(cx)));
    }

    /// No feature may be running, so a feature calls this through `defer`.
    pub fn reset_all(&mut self, why: Reset) {
        if why == Reset::Erased {
            // An answer that is under way could store something afterwards.
            self.tasks.retain(|task| !task.is_answer());
        }
        self.pages = Pages::default();
        REGISTRY.features.iter().for_each(|entry| (entry.reset)(why, self));
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    /// Shows a line in the action bar. The caller has checked `ActionBar::free_at`.
    pub fn flash(&mut self, priority: Priority, line: &Line, tone: Tone) {
        self.view.action_bar.hold(priority, self.view.now);
        let message = Message::plain(line.render(&self.language()), tone);
        self.emit(Effect::Client(Action::Flash(message)));
    }

    /// Shows an urgent notice in the action bar, with its sound.
    pub fn alert(&mut self, line: &Line, tone: Tone) {
        self.flash(Priority::Urgent, line, tone);
        self.play(Sound::Urgent);
    }

    /// A sound needs a place, so there is none while the player's is unknown.
    pub fn play(&mut self, sound: Sound) {
        if let Some(at) = self.player.position.filter(|_| self.wants(switches::SOUND)) {
            self.emit(Effect::Client(Action::Play(sound, at)));
        }
    }

    /// Stores something of Panda's own accord. It holds at once, whatever the store says.
    pub fn record(&mut self, write: Write) {
        self.view.memory.apply(&write);
        self.view.memory.begin_write(write.clone(), None);
        self.emit(Effect::Store(write));
    }

    /// Reads the profile, for the first time or again.
    pub(super) fn load_profile(&mut self) {
        self.view.memory.begin_load();
        self.emit(Effect::Load);
    }

    /// Gives the model work. `on_end` is not called if the turn is aborted.
    pub fn start_turn<F: Feature>(
        &mut self,
        trigger: TurnTrigger,
        tools: Vec<&'static Tool>,
        on_end: fn(&mut F, Outcome, TurnRecord, &mut Self),
    ) -> TurnId {
        self.last_turn.0 += 1;
        let id = self.last_turn;
        self.turns.push(OpenTurn {
            id,
            is_question: matches!(trigger, TurnTrigger::Question { .. }),
            record: TurnRecord::default(),
            on_end: Box::new(move |(outcome, record), cx| {
                cx.with(|feature, cx| on_end(feature, outcome, record, cx));
            }),
        });
        let whereabouts = spots::whereabouts(self);
        let (who, language) = (self.who.clone(), self.language());
        self.emit(Effect::StartTurn(Turn { id, who, whereabouts, language, trigger, tools }));
        id
    }

    pub fn abort_turn(&mut self, id: TurnId) {
        self.turns.retain(|turn| turn.id != id);
        self.emit(Effect::AbortTurn(id));
    }
}
