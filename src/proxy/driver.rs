//! Connects one player's codec and assistant to the clock, the store and the model.

use std::collections::{HashMap, VecDeque};
use std::future::pending;
use std::time::SystemTime;

use serde_json::Value;
use tokio::sync::{mpsc, oneshot};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};
use tracing::Instrument;
use uuid::Uuid;

use super::Shared;
use crate::agent::Report;
use crate::assistant::{
    Assistant, Effect, Identity, Line, Message, Outcome, Profile, Turn, TurnId,
};
use crate::game::{Event, Time};
use crate::gamedata::GameData;
use crate::protocol::{Codec, Outboxes};
use crate::wire::Frame;

pub enum Input {
    Timeout,
    Loaded(Option<Profile>),
    Stored(bool),
    Agent(Report),
}

pub struct Driver<'a> {
    codec: Codec,
    assistant: Assistant,
    /// Empty between frames, and kept for its allocation.
    events: Vec<Event>,
    player: Uuid,
    shared: &'a Shared,
    /// The wall clock is read once, so that setting it moves no deadline.
    started: (Instant, Time),
    /// As of the latest `wake`.
    now: Time,
    load: Option<oneshot::Receiver<Profile>>,
    writes: VecDeque<oneshot::Receiver<()>>,
    turns: HashMap<TurnId, RunningTurn>,
    reports: (mpsc::Sender<Report>, mpsc::Receiver<Report>),
}

/// Dropping it stops the turn, so a player who leaves costs no further model call.
struct RunningTurn {
    task: AbortHandle,
    awaits_result: Option<oneshot::Sender<Value>>,
}

impl Drop for RunningTurn {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl<'a> Driver<'a> {
    pub fn new(codec: Codec, data: GameData, who: Identity, shared: &'a Shared) -> Self {
        let now = Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let player = who.id;
        let assistant = Assistant::new(shared.config.clone(), data, who, now);
        let load = (!assistant.is_gated()).then(|| shared.store.load(player));
        Self {
            codec,
            assistant,
            events: Vec::new(),
            player,
            shared,
            started: (Instant::now(), now),
            now,
            load,
            writes: VecDeque::new(),
            turns: HashMap::new(),
            // A question and a tip may be under way, each with one report outstanding.
            reports: mpsc::channel(2),
        }
    }

    /// Reads the clock and the load, once for all the frames of a read.
    pub fn wake(&mut self) {
        self.now = self.started.1 + self.started.0.elapsed();
        self.assistant.set_strain(self.shared.load.strain());
    }

    pub fn clientbound(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) {
        self.codec.clientbound(frame, self.assistant.wants_replies(), out, &mut self.events);
        self.handle_events(out);
    }

    pub fn serverbound(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) {
        self.codec.serverbound(frame, out, &mut self.events);
        self.handle_events(out);
    }

    /// Cancelling it loses nothing.
    pub async fn next_input(&mut self) -> Input {
        let (instant, time) = self.started;
        let deadline = self.assistant.next_deadline().map(|at| instant + at.since(time));
        tokio::select! {
            () = or_never(deadline.map(sleep_until)) => Input::Timeout,
            profile = or_never(self.load.as_mut()) => {
                self.load = None;
                Input::Loaded(profile.ok())
            }
            written = or_never(self.writes.front_mut()) => {
                self.writes.pop_front();
                Input::Stored(written.is_ok())
            }
            Some(report) = self.reports.1.recv() => Input::Agent(report),
        }
    }

    pub fn handle(&mut self, input: Input, out: &mut Outboxes<'_>) {
        self.wake();
        let now = self.now;
        match input {
            Input::Timeout => self.assistant.handle_timeout(now),
            Input::Loaded(profile) => self.assistant.handle_loaded(profile, now),
            Input::Stored(is_saved) => self.assistant.handle_stored(is_saved, now),
            Input::Agent(Report::ToolCall(id, call, result)) => {
                if let Some(turn) = self.turns.get_mut(&id) {
                    turn.awaits_result = Some(result);
                    self.assistant.handle_tool_call(id, call, now);
                }
            }
            Input::Agent(Report::End(id, outcome)) => {
                self.turns.remove(&id);
                self.assistant.handle_turn_end(id, outcome, now);
            }
        }
        self.apply_effects(out);
    }

    pub fn abandon(self, out: &mut Outboxes<'_>) {
        self.codec.abandon(out);
    }

    /// Returns how many packets could not be decoded.
    pub fn finish(mut self, backend_closed: bool, out: &mut Outboxes<'_>) -> u64 {
        if backend_closed {
            let reason = Line::new("connection-lost").render(self.assistant.language());
            self.codec.dismiss(&Message::from_panda(reason), out);
        }
        self.codec.failures()
    }

    fn handle_events(&mut self, out: &mut Outboxes<'_>) {
        let mut events = std::mem::take(&mut self.events);
        for event in events.drain(..) {
            self.assistant.handle_event(event, self.now);
            self.apply_effects(out);
        }
        self.events = events;
    }

    fn apply_effects(&mut self, out: &mut Outboxes<'_>) {
        while let Some(effect) = self.assistant.poll_effect() {
            match effect {
                Effect::Client(action) => self.codec.perform(action, out),
                Effect::Run(command) => {
                    let was_sent = self.codec.run(&command, out);
                    self.assistant.handle_run(command, was_sent, self.now);
                }
                Effect::Reload => self.load = Some(self.shared.store.load(self.player)),
                Effect::Store(write) => {
                    self.writes.push_back(self.shared.store.write(self.player, write))
                }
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

    fn start_turn(&mut self, turn: Turn) {
        let (id, reports) = (turn.id, self.reports.0.clone());
        let Some(agent) = self.shared.agent.clone() else {
            return self.assistant.handle_turn_end(id, Outcome::Failed, self.now);
        };
        let task = tokio::spawn(async move { agent.run(turn, reports).await }.in_current_span());
        self.turns.insert(id, RunningTurn { task: task.abort_handle(), awaits_result: None });
    }
}

async fn or_never<F: Future>(future: Option<F>) -> F::Output {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
