//! The core: it keeps what all features share, and passes each input to those that asked for it.

pub mod action_bar;
mod answers;
mod context;
mod feature;
mod memory;
mod pages;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub use context::{Context, TurnRecord};
pub use feature::{Deadline, Declaration, Feature, Reader, Registry, Reset};
pub use view::View;

use super::commands::REQUEST_COST;
use super::intents::Intents;
use super::proposals::Proposals;
use super::registry::REGISTRY;
use super::{Activity, Effect, LoadLevel, Outcome, ProposalOutcome};
use super::{TaskId, TaskOutput, ToolCall, TurnId};
use crate::config::Config;
use crate::consent::ConfirmedCommand;
use crate::game::entities::EntityEvent;
use crate::game::terrain::TerrainEvent;
use crate::game::{Event, EventKind, Player, ServerLine, Time};
use crate::gamedata::GameData;
use crate::i18n::{Catalog, Language, Line};
use crate::profile::{Identity, Profile, Write, WriteOutcome};
use crate::rate_limit::RateLimiter;
use crate::text::plain_line;
use action_bar::Priority;

/// How much of a player's work may come at once.
const BURST: Duration = Duration::from_secs(2);
/// The cost of forecasting one move. It allows twice as many as a client sends.
const FORECAST: Duration = Duration::from_millis(25);
/// Frequent events run the timers at most this often.
const FREQUENT_GAP: Duration = Duration::from_millis(125);
/// A move is not postponed once the timers have waited this long.
const POSTPONING_LIMIT: Duration = Duration::from_millis(175);
/// They run after this long if no further event comes.
const FREQUENT_DEADLINE: Duration = Duration::from_millis(250);
/// More than a decoded line can hold.
const MAX_LINE_CHARS: usize = 1000;

/// Limits the work that a client can ask for, which takes time from the players who share its
/// thread. A cost is how long the client waits to do the same again, once its burst is spent.
pub fn admit(limiter: &mut RateLimiter, cost: Duration, now: Time) -> bool {
    limiter.admit(cost, BURST, now.since(Time(0)))
}

/// After `new` and after each `handle_*`, call `poll_effect` until it gives `None`. Call
/// `handle_timeout` when `next_deadline` comes.
pub struct Assistant {
    cx: Context,
    forecasts: RateLimiter,
    gate_notices: RateLimiter,
    /// Whether a feature listens to the server's chat. Kept, since it is asked for every frame.
    wants_chat: bool,
    /// All that was due by this time has been done.
    advanced_to: Time,
    /// A frequent event since then may have made more due.
    is_behind: bool,
}

/// What an event may have made due, least urgent first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Nothing,
    Timers,
    Warning,
}

impl Assistant {
    /// It says nothing unasked until `handle_loaded` has given it the player's profile.
    pub fn new(
        config: Arc<Config>,
        catalog: Arc<Catalog>,
        data: GameData,
        who: Identity,
        now: Time,
    ) -> Self {
        let mut cx = Context::new(View::new(config, catalog, Player::new(data), who, now));
        if !cx.is_gated {
            cx.load_profile();
        }
        let (forecasts, gate_notices) = Default::default();
        Self { cx, forecasts, gate_notices, wants_chat: false, advanced_to: now, is_behind: false }
    }

    pub fn handle_event(&mut self, event: Event, now: Time) {
        self.cx.view.now = now;
        if self.apply(event) != Due::Nothing {
            self.advance();
        }
    }

    /// The same for events that come many times a second, such as moves and chunks. What they make due
    /// may wait for a later one, or for `FREQUENT_DEADLINE`. A warning never waits.
    pub fn handle_frequent(&mut self, events: impl IntoIterator<Item = Event>, now: Time) {
        self.cx.view.now = now;
        match events.into_iter().map(|event| self.apply(event)).max() {
            None | Some(Due::Nothing) => {}
            Some(Due::Timers) if now.since(self.advanced_to) < FREQUENT_GAP => {
                self.is_behind = true
            }
            Some(Due::Timers | Due::Warning) => self.advance(),
        }
    }

    /// Whether the player's next move may wait for the input after it, because it cannot bring a
    /// warning. If so, a deadline makes sure that there is such an input.
    pub fn postpone_move(&mut self, now: Time) -> bool {
        let can_wait = now.since(self.advanced_to) < POSTPONING_LIMIT
            && self.cx.view.player.terrain.get_mut().is_next_move_harmless();
        self.is_behind |= can_wait;
        can_wait
    }

    fn apply(&mut self, mut event: Event) -> Due {
        let now = self.cx.now;
        self.skip_needless_forecast(&mut event);
        let view = &mut self.cx.view;
        if let Event::Addressed(_) | Event::DialogAnswered(_) = event {
            view.is_dialog_answer = matches!(event, Event::DialogAnswered(_));
        }
        if let Event::DialogAnswered(text) = event {
            event = Event::Addressed(text);
        }
        view.previous_life = view.player.life;
        let is_seen = view.perceives() || !event.is_perception();
        let hazard = if is_seen { view.player.apply(&event, now) } else { None };
        if let Event::Settings { locale, .. } = &event {
            view.locale = Some(locale.clone());
            self.cx.with(Intents::load_language);
        }
        let view = &mut self.cx.view;
        if view.is_gated {
            self.wait_at_gate(&event);
            return Due::Nothing;
        }
        match event {
            Event::Joined(_) | Event::Left => {
                view.joined_at = now;
                self.cx.reset_all(Reset::ServerChanged);
            }
            Event::ActionBarUsed => view.action_bar.hold(Priority::Urgent, now),
            Event::Entity(EntityEvent::Died { .. }) => {}
            // Mobs are most of the traffic, and their moves matter at once only to a rider.
            Event::Entity(_) if view.player.entities.vehicle().is_none() => return Due::Nothing,
            // The scoreboard changes every tick, and is read only on request.
            Event::Hud(_) => return Due::Nothing,
            _ => {}
        }
        if let Some(hazard) = hazard {
            self.dispatch(&Event::Hazard(hazard));
        }
        self.dispatch(&event);
        if hazard.is_some() { Due::Warning } else { Due::Timers }
    }

    /// The entity whose moves are the player's too.
    pub fn carrier(&self) -> Option<i32> {
        self.cx.player.entities.carrier()
    }

    /// A short cut for the moves and metadata of any other entity, which no feature is shown.
    pub fn track(&mut self, events: &[EntityEvent]) {
        self.cx.view.player.entities.apply_all(events);
    }

    pub fn handle_timeout(&mut self, now: Time) {
        self.input(now, |_| {});
    }

    /// `None` means that the store could not be read.
    pub fn handle_loaded(&mut self, profile: Option<Profile>, now: Time) {
        self.input(now, |cx| cx.view.memory.end_load(profile, now));
    }

    pub fn handle_stored(&mut self, outcome: WriteOutcome, now: Time) {
        self.input(now, |cx| cx.end_write(outcome));
    }

    /// `None` means that the task failed.
    pub fn handle_task(&mut self, id: TaskId, output: Option<TaskOutput>, now: Time) {
        self.input(now, |cx| cx.end_task(id, output));
    }

    /// Answered by one `Effect::ToolResult`, at once or after the effects that the tool needs.
    pub fn handle_tool_call(&mut self, turn: TurnId, call: ToolCall, now: Time) {
        self.input(now, |cx| cx.call_tool(turn, call));
    }

    pub fn handle_turn_end(&mut self, turn: TurnId, outcome: Outcome, now: Time) {
        self.input(now, |cx| {
            if let Some(index) = cx.turns.iter().position(|open| open.id == turn) {
                let open = cx.turns.remove(index);
                (open.on_end)((outcome, open.record), cx);
            }
        });
    }

    pub fn handle_run(&mut self, command: ConfirmedCommand, was_sent: bool, now: Time) {
        self.input(now, |cx| {
            if was_sent {
                cx.view.player.apply(&Event::ChatSent, now);
            }
            cx.with(|proposals: &mut Proposals, cx| proposals.end_send(&command, was_sent, cx));
        });
    }

    pub fn handle_config(&mut self, config: Arc<Config>, catalog: Arc<Catalog>, now: Time) {
        self.input(now, |cx| {
            (cx.view.config, cx.view.catalog) = (config, catalog);
            cx.with(Intents::load_language);
        });
    }

    /// For settings that belong to the world of the next event. Nothing is run until that event, so
    /// they never apply to the world that is being left.
    pub fn set_config(&mut self, config: Arc<Config>, catalog: Arc<Catalog>) {
        (self.cx.view.config, self.cx.view.catalog) = (config, catalog);
        self.cx.with(Intents::load_language);
    }

    /// The connection has ended. Returns what the features had yet to store.
    pub fn handle_quit(&mut self, now: Time) -> Vec<Write> {
        self.cx.view.now = now;
        REGISTRY.quits.iter().for_each(|save| save(&mut self.cx));
        let writes = self.cx.effects.drain(..).filter_map(|effect| match effect {
            Effect::Store(write) | Effect::Flush(_, write) => Some(write),
            _ => None,
        });
        writes.collect()
    }

    /// The assistant is ending, and with it any proposal. No feature is called, since a panic may
    /// have left one half changed.
    pub fn handle_end(&mut self, outcome: ProposalOutcome) {
        self.cx.activity.end_offer(outcome);
        self.cx.activity.end_run(outcome);
    }

    /// Has the model answer even what code could, so that it can be judged.
    pub fn leave_questions_to_the_model(&mut self) {
        self.cx.with(|intents: &mut Intents, _| intents.turn_off());
    }

    pub fn set_load(&mut self, load: LoadLevel) {
        self.cx.view.load = load;
    }

    /// A line of the proxy's own, which quiet mode does not hold back.
    pub fn announce(&mut self, line: &Line) {
        if !self.cx.is_gated {
            self.cx.say(line.clone());
        }
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.cx.effects.pop_front()
    }

    /// How many chunks have proved unreadable since the last call.
    pub fn take_chunk_failures(&mut self) -> u64 {
        self.cx.view.player.terrain.get_mut().take_failures()
    }

    pub fn take_activity(&mut self) -> Vec<Activity> {
        self.cx.activity.take()
    }

    /// When `handle_timeout` is next due. An idle player has no deadline.
    pub fn next_deadline(&self) -> Option<Time> {
        if self.is_behind {
            return Some(self.advanced_to + FREQUENT_DEADLINE);
        }
        let mut next = Deadline::after(self.advanced_to);
        next.add(self.cx.memory.retry_at());
        REGISTRY.deadlines.iter().for_each(|deadline| deadline(&self.cx, &mut next));
        next.earliest()
    }

    /// Whether the server's chat is of any interest. At all other times it is not even decoded.
    pub fn wants_replies(&self) -> bool {
        self.cx.is_gated || self.wants_chat
    }

    pub fn is_admin(&self) -> bool {
        self.cx.is_admin()
    }

    pub fn language(&self) -> Language {
        self.cx.language()
    }

    #[cfg(test)]
    pub(super) fn view(&self) -> &View {
        &self.cx
    }

    #[cfg(test)]
    pub(super) fn take_runs(&mut self) -> Vec<(usize, serde_json::Value)> {
        std::mem::take(&mut self.cx.runs)
    }

    #[cfg(test)]
    pub(super) fn peek(
        &mut self,
        ability: &super::ability::Ability,
        arguments: &serde_json::Value,
    ) -> Option<serde_json::Value> {
        match (ability.handler)(&mut self.cx, arguments) {
            Ok(super::ability::Answer::Reply(reply)) => Some(reply.for_model(&self.cx.english())),
            _ => None,
        }
    }

    fn input(&mut self, now: Time, apply: impl FnOnce(&mut Context)) {
        self.cx.view.now = now;
        apply(&mut self.cx);
        self.advance();
    }

    fn dispatch(&mut self, event: &Event) {
        for handler in &REGISTRY.event_handlers[EventKind::from(event) as usize] {
            handler(event, &mut self.cx);
        }
    }

    /// Does all that has come due.
    fn advance(&mut self) {
        let cx = &mut self.cx;
        (self.advanced_to, self.is_behind) = (cx.now, false);
        if cx.memory.retry_at().is_some_and(|at| at <= cx.now) {
            cx.load_profile();
        }
        loop {
            while let Some(call) = cx.deferred.pop_front() {
                call((), cx);
            }
            REGISTRY.advances.iter().for_each(|advance| advance(cx));
            if cx.deferred.is_empty() {
                break;
            }
        }
        self.wants_chat = REGISTRY.chat_listeners.iter().any(|listens| listens(cx) == Some(true));
    }

    /// Takes the position out of a move that needs no forecast, or that comes too fast for one.
    pub(super) fn skip_needless_forecast(&mut self, event: &mut Event) {
        let view = &mut self.cx.view;
        if let Event::Terrain(TerrainEvent::Moved { to: to @ Some(_), .. }) = event
            && !(view.may_warn() && admit(&mut self.forecasts, FORECAST, view.now))
        {
            *to = None;
            view.player.apply(&Event::Terrain(TerrainEvent::Displaced), view.now);
        }
    }

    /// Until the gate opens, the world is followed, since the server sends it only once. No feature
    /// is shown an event, and the profile is not read.
    fn wait_at_gate(&mut self, event: &Event) {
        let cx = &mut self.cx;
        match event {
            Event::ServerLine(ServerLine(line)) => {
                let line = plain_line(&line.to_plain(), MAX_LINE_CHARS);
                if cx.config.panda.login_gate.iter().any(|gate| gate.matches(line.trim())) {
                    (cx.view.is_gated, cx.view.joined_at) = (false, cx.now);
                    cx.load_profile();
                }
            }
            Event::Addressed(_) | Event::AdminAddressed(_)
                if admit(&mut self.gate_notices, REQUEST_COST, cx.now) =>
            {
                cx.say(Line::new("log-in-first"));
            }
            _ => {}
        }
    }
}
