//! Connects one player's codec and assistant to the clock, the store and the model.

mod effects;

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, Sleep, sleep_until};
use tracing::warn;

use self::effects::RunningTurn;
use super::wake_filter::WakeFilter;
use super::world::WorldTracker;
use crate::agent::Report;
use crate::assistant::{Assistant, ProposalOutcome};
use crate::assistant::{TaskId, TaskOutput, TurnId};
use crate::game::entities::EntityEvent;
use crate::game::terrain::TerrainEvent;
use crate::game::{Event, Time};
use crate::gamedata::Server;
use crate::i18n::Line;
use crate::monitor::Limit;
use crate::profile::{Identity, Profile, WriteOutcome};
use crate::protocol::{Codec, Deferred, Outboxes};
use crate::proxy::control::roster::{EntryName, Notice};
use crate::proxy::limits::Inflow;
use crate::proxy::{Backend, Settings, Shared};
use crate::task;
use crate::text::{Message, Span, Tone};
use crate::wire::Frame;
use crate::workers;

/// Those of two moves.
const MAX_WAITING_EVENTS: usize = 4;

thread_local! {
    /// Scratch space for `Driver::skim`.
    static SKIMMED: RefCell<Vec<EntityEvent>> = const { RefCell::new(Vec::new()) };
}

pub enum Input {
    Timeout,
    Loaded(Option<Profile>),
    Stored(WriteOutcome),
    StoreTask(TaskId, Option<TaskOutput>),
    Computed(TaskId, Option<TaskOutput>),
    ReleaseAsked(TaskId),
    Agent(Report),
    Notice(Notice),
}

pub struct Driver {
    codec: Codec,
    assistant: Assistant,
    /// What the assistant has yet to see. Between two frames, that is only the client's moves.
    events: Vec<Event>,
    is_move_due: bool,
    who: Identity,
    shared: Arc<Shared>,
    backend: Arc<Backend>,
    /// The backend's, or those of the player's world.
    settings: Arc<Settings>,
    world: WorldTracker,
    /// What the assistant has been told of the backend.
    known: Server,
    notices: Channel<Notice>,
    inflow: Inflow,
    /// Why the proxy is ending this connection.
    disconnect_reason: Option<Line>,
    /// The decode failures that the monitor has been told of.
    failures: u64,
    /// The wall clock is read once, so that setting it moves no deadline.
    started: (Instant, Time),
    /// As of the latest `wake`.
    now: Time,
    /// The assistant's next deadline, as of its last input.
    deadline: Option<Time>,
    is_deadline_stale: bool,
    /// Kept between inputs, since putting it off costs less than starting another.
    timer: Pin<Box<Sleep>>,
    /// The store's answers, which the assistant gets in the order that it asked.
    store_answers: VecDeque<Pin<Box<dyn Future<Output = Input> + Send>>>,
    /// Dropping it drops the jobs that have not begun.
    jobs: JoinSet<Input>,
    turns: HashMap<TurnId, RunningTurn>,
    reports: Channel<Report>,
    /// Until then nothing can report, and the channel is not polled.
    has_asked_model: bool,
    /// In front of all of the above.
    wakes: WakeFilter,
}

type Channel<T> = (mpsc::Sender<T>, mpsc::Receiver<T>);

impl Driver {
    pub fn new(
        mut codec: Codec,
        who: Identity,
        notices: Channel<Notice>,
        entry: EntryName,
        shared: &Arc<Shared>,
        backend: &Arc<Backend>,
    ) -> Self {
        let now = Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let (settings, data) = (backend.settings(), codec.data());
        codec.trigger_word.clone_from(&settings.config.panda.trigger_word);
        codec.palette = settings.config.panda.colors;
        if !settings.config.panda.perception.enabled {
            codec.disable_perception();
        }
        let assistant = Assistant::new(
            settings.config.clone(),
            settings.catalog.clone(),
            data,
            who.clone(),
            now,
        );
        let mut driver = Self {
            codec,
            assistant,
            events: Vec::new(),
            is_move_due: false,
            who,
            shared: shared.clone(),
            backend: backend.clone(),
            settings,
            world: WorldTracker::new(entry),
            known: Server::default(),
            notices,
            inflow: Inflow::default(),
            disconnect_reason: None,
            failures: 0,
            started: (Instant::now(), now),
            now,
            deadline: None,
            is_deadline_stale: true,
            timer: Box::pin(sleep_until(Instant::now())),
            store_answers: VecDeque::new(),
            jobs: JoinSet::new(),
            turns: HashMap::new(),
            // A question and a tip may be under way, each with one report outstanding.
            reports: mpsc::channel(2),
            has_asked_model: false,
            wakes: WakeFilter::default(),
        };
        driver.follow_backend();
        // A new assistant only asks for its profile, so nothing is written here.
        let (mut client, mut backend) = Default::default();
        driver.apply_effects(&mut Outboxes { client: &mut client, backend: &mut backend });
        driver
    }

    /// Reads the clock and the load, once for all the frames of a read.
    pub fn wake(&mut self) {
        self.now = self.started.1 + self.started.0.elapsed();
        self.assistant.set_load(self.shared.load.level());
    }

    /// How many bytes at the start are frames from the backend that have now been dealt with, but for
    /// forwarding them.
    pub fn skim(&mut self, bytes: &[u8]) -> usize {
        SKIMMED.with_borrow_mut(|events| {
            events.clear();
            let taken = self.codec.skim(bytes, self.assistant.carrier(), events);
            self.assistant.track(events);
            taken
        })
    }

    /// Takes a frame from the backend, unless it is too slow for a relay thread.
    pub fn try_clientbound(
        &mut self,
        frame: Frame<'_>,
        out: &mut Outboxes<'_>,
    ) -> Result<(), Deferred> {
        self.codec.offers_admin = self.assistant.is_admin();
        self.codec.try_clientbound(frame, self.assistant.wants_replies(), out, &mut self.events)?;
        self.catch_up(out);
        Ok(())
    }

    /// Takes a frame from the backend, however long that takes.
    pub fn clientbound(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) {
        self.codec.offers_admin = self.assistant.is_admin();
        self.codec.clientbound(frame, self.assistant.wants_replies(), out, &mut self.events);
        self.catch_up(out);
    }

    pub fn serverbound(&mut self, frame: Frame<'_>, out: &mut Outboxes<'_>) {
        if self.is_ending() {
            return;
        }
        let size = self.codec.inflated_size(frame);
        let limit = || self.settings.config.proxy.limits.inflated_mib_per_second;
        if size > 0 && !self.inflow.admit(size, limit(), self.now) {
            warn!("disconnected a client by proxy.limits.inflated_mib_per_second");
            self.shared.monitor.count_refusal(Limit::InflatedMibPerSecond);
            return self.disconnect(Line::new("sent-too-much"));
        }
        let waiting = self.events.len();
        self.codec.serverbound(frame, out, &mut self.events);
        if self.events.len() > MAX_WAITING_EVENTS || !self.events.iter().all(is_move) {
            self.dispatch_events(out);
        } else if self.events.len() > waiting {
            self.is_move_due = waiting > 0 || !self.assistant.postpone_move(self.now);
            self.is_deadline_stale = true;
        }
    }

    /// Whether `catch_up` is to be called once the client's moves have been sent on. If it is not, a
    /// move waits for the next input, since two together cost little more than one.
    pub fn is_move_due(&self) -> bool {
        self.is_move_due
    }

    #[inline]
    pub fn catch_up(&mut self, out: &mut Outboxes<'_>) {
        if !self.events.is_empty() {
            self.dispatch_events(out);
        }
    }

    /// Has the connection end, with this reason for the player.
    pub fn disconnect(&mut self, reason: Line) {
        self.disconnect_reason = Some(reason);
    }

    pub fn is_ending(&self) -> bool {
        self.disconnect_reason.is_some()
    }

    /// Whether the backend has told the client why the connection ends.
    pub fn is_dismissed(&self) -> bool {
        self.codec.is_dismissed()
    }

    /// Cancelling it loses nothing.
    pub async fn next_input(&mut self) -> Input {
        let (instant, time) = self.started;
        if std::mem::take(&mut self.is_deadline_stale) {
            let deadline = self.assistant.next_deadline();
            if let Some(at) = deadline.filter(|at| Some(*at) != self.deadline) {
                self.timer.as_mut().reset(instant + at.since(time));
                self.wakes.open();
            }
            self.deadline = deadline;
        }
        let any = async {
            tokio::select! {
                () = &mut self.timer, if self.deadline.is_some() => Input::Timeout,
                input = or_never(self.store_answers.front_mut()) => {
                    self.store_answers.pop_front();
                    input
                }
                Some(input) = next_output(&mut self.jobs), if !self.jobs.is_empty() => input,
                Some(report) = self.reports.1.recv(), if self.has_asked_model => Input::Agent(report),
                Some(notice) = self.notices.1.recv() => Input::Notice(notice),
            }
        };
        self.wakes.run(any).await
    }

    pub fn handle(&mut self, input: Input, out: &mut Outboxes<'_>) {
        self.wake();
        self.catch_up(out);
        let now = self.now;
        if matches!(
            input,
            Input::Loaded(None)
                | Input::StoreTask(_, None)
                | Input::Stored(WriteOutcome::Failed | WriteOutcome::Unknown)
        ) {
            self.shared.monitor.metrics.store_failures.inc();
        }
        match input {
            Input::Notice(Notice::Say(line)) => self.assistant.announce(&line),
            Input::Notice(Notice::Stop) => self.disconnect(Line::new("stopping")),
            Input::Notice(Notice::FalseOperatorLevel) => {
                if self.backend.lacks_operator_levels() {
                    self.assistant.handle_event(Event::OperatorLevelUnknown, now);
                }
            }
            Input::Notice(Notice::Reloaded) => {
                self.choose_settings();
                self.assistant.handle_config(
                    self.settings.config.clone(),
                    self.settings.catalog.clone(),
                    now,
                );
            }
            Input::Notice(Notice::Erased) => self.assistant.handle_event(Event::ErasedByAdmin, now),
            Input::Notice(Notice::ServerData) => self.follow_backend(),
            Input::ReleaseAsked(id) => {
                self.follow_backend();
                self.assistant.handle_task(id, None, now);
            }
            Input::Timeout => self.assistant.handle_timeout(now),
            Input::Loaded(profile) => self.assistant.handle_loaded(profile, now),
            Input::Stored(outcome) => self.assistant.handle_stored(outcome, now),
            Input::StoreTask(id, output) | Input::Computed(id, output) => {
                self.assistant.handle_task(id, output, now)
            }
            Input::Agent(Report::ToolCall(id, call, result)) => {
                if let Some(turn) = self.turns.get_mut(&id) {
                    turn.awaits_result = Some(result);
                    self.assistant.handle_tool_call(id, call, now);
                }
            }
            Input::Agent(Report::End(id, outcome)) => {
                self.turns.remove(&id);
                self.shared.monitor.count_turn(&outcome);
                self.assistant.handle_turn_end(id, outcome, now);
            }
        }
        self.apply_effects(out);
    }

    /// Ends the assistant after a fault. It touches only the activity log, since a panic may have
    /// left the rest half changed.
    pub fn abandon(mut self, out: &mut Outboxes<'_>) {
        self.shared.monitor.metrics.assistant_faults.inc();
        self.assistant.handle_end(ProposalOutcome::AssistantOff);
        self.report();
        self.codec.abandon(out);
    }

    /// Returns how many packets could not be decoded. With `reports_loss`, the player is told that
    /// the connection to the backend was lost.
    pub fn finish(mut self, reports_loss: bool, out: &mut Outboxes<'_>) -> u64 {
        let lost = reports_loss.then(|| Line::new("connection-lost"));
        if let Some(reason) = self.disconnect_reason.take().or(lost) {
            let words = Span::new(reason.render(&self.assistant.language()), Tone::Plain);
            self.codec.dismiss(&Message::from_panda([words]), out);
        }
        for write in self.assistant.handle_quit(self.now) {
            drop(self.backend.store.write(self.who.id, write));
        }
        self.assistant.handle_end(ProposalOutcome::Left);
        self.report();
        // Freeing a mod pack's recipes takes milliseconds, and players often leave all at once.
        let assistant = self.assistant;
        task::spawn(async { _ = workers::run_for_packet(0, move || drop(assistant)).await });
        self.failures
    }

    /// Passes new activity and decode failures to the monitor.
    pub fn report(&mut self) {
        let monitor = &self.shared.monitor;
        self.assistant.take_activity().into_iter().for_each(|it| monitor.record(&self.who, it));
        let new =
            self.codec.failures() - std::mem::replace(&mut self.failures, self.codec.failures());
        let new = new + self.assistant.take_chunk_failures();
        if new > 0 {
            monitor.count_decode_failures(self.codec.protocol(), new);
        }
    }

    fn choose_settings(&mut self) {
        self.settings = self.world.choose_settings(&self.shared, &self.backend);
        self.codec.trigger_word.clone_from(&self.settings.config.panda.trigger_word);
        self.codec.palette = self.settings.config.panda.colors;
    }

    /// Tells the assistant of any change in what is known of the backend.
    fn follow_backend(&mut self) {
        let known = self.backend.known();
        if known != self.known {
            self.known = known.clone();
            self.assistant.handle_event(Event::ServerKnown(known), self.now);
        }
    }

    fn dispatch_events(&mut self, out: &mut Outboxes<'_>) {
        self.is_move_due = false;
        #[cfg(test)]
        self.events.iter().for_each(crate::proxy::tests::sabotage);
        if self.events.iter().all(is_frequent) {
            self.assistant.handle_frequent(self.events.drain(..), self.now);
            return self.apply_effects(out);
        }
        let mut events = std::mem::take(&mut self.events);
        for mut event in events.drain(..) {
            if matches!(event, Event::OperatorLevel(it) if !self.backend.believes_operator_level(it))
            {
                event = Event::OperatorLevelUnknown;
            }
            if matches!(event, Event::Addressed(_) | Event::DialogAnswered(_)) {
                self.follow_backend();
            }
            if self.world.follow(&event) {
                self.choose_settings();
                self.assistant
                    .set_config(self.settings.config.clone(), self.settings.catalog.clone());
            }
            self.assistant.handle_event(event, self.now);
            self.apply_effects(out);
        }
        self.events = events;
    }
}

fn is_frequent(event: &Event) -> bool {
    matches!(event, Event::Moved(_) | Event::Terrain(_) | Event::Entity(_) | Event::Hud(_))
}

fn is_move(event: &Event) -> bool {
    matches!(event, Event::Moved(_) | Event::Terrain(TerrainEvent::Moved { .. }))
}

/// Passes over a job that panicked. `None` once there are none.
async fn next_output(jobs: &mut JoinSet<Input>) -> Option<Input> {
    loop {
        if let Ok(input) = jobs.join_next().await? {
            return Some(input);
        }
    }
}

async fn or_never<F: Future>(future: Option<F>) -> F::Output {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
