//! Scenarios on a virtual clock.

mod about;
mod agent;
mod commands;
mod components;
mod consent_properties;
mod containers;
mod coordinates;
mod deaths;
mod goals;
mod guidance;
mod help;
mod hours;
mod intents;
mod languages;
mod load;
mod look;
mod memory;
mod menu;
mod nightfall;
mod notes;
mod perception;
mod places;
mod portals;
mod proposals;
mod question_sets;
mod quiet_properties;
mod real_servers;
mod recipes;
mod registry;
mod sentences;
mod server_commands;
mod settings;
mod snapshot;
mod tips;
mod trades;
mod trail;
mod trust;
mod walking;
mod wear;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use proptest::test_runner::{Config as Cases, RngSeed};
use serde_json::{Value, json};

use super::registry::REGISTRY;
use super::sim::{MemoryStore, PROTOCOL, Simulator, tree};
use super::*;
use crate::config::Config;
use crate::game::terrain::{ChunkPos, Column, PackedChunk, Section, TerrainEvent, Unpack};
use crate::game::{Action, Arrival, Clock, Event, GameMode, Position, Time};
use crate::gamedata::GameData;
use crate::gamedata::blocks::StateId;
use crate::profile::{Profile, WriteOutcome};
use crate::text::{Click, Message, Tone};

const MODEL: &str = "model: {provider: openai, base_url: 'http://127.0.0.1:1', name: m}\n";
const NO_LIMITS: &str = "panda: {perception: {suggestion_seconds: 0, routine_per_half_hour: 99}}\n";

fn seeded(cases: u32) -> Cases {
    Cases { cases, rng_seed: RngSeed::Fixed(763), failure_persistence: None, ..Cases::default() }
}

/// The simulator, with shorthands that give what Panda said as text.
struct Game(Simulator);

impl Deref for Game {
    type Target = Simulator;

    fn deref(&self) -> &Simulator {
        &self.0
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Simulator {
        &mut self.0
    }
}

impl Game {
    /// A survival player and operator, greeted before, at the origin.
    fn new(yaml: &str) -> Self {
        Self::with_store(yaml, MemoryStore::new())
    }

    fn in_release(protocol: i32, yaml: &str) -> Self {
        let config = Arc::new(Config::parse(yaml.as_bytes()).unwrap());
        let mut game = Self(Simulator::new(config, GameData::of(protocol), MemoryStore::new()));
        game.join();
        game
    }

    /// With `None`, the store is down.
    fn with_profile(yaml: &str, profile: Option<Profile>) -> Self {
        let outcome = if profile.is_some() { WriteOutcome::Saved } else { WriteOutcome::Failed };
        let profile = profile.unwrap_or_default();
        Self::with_store(yaml, MemoryStore { profile, outcome, ..MemoryStore::new() })
    }

    fn with_store(yaml: &str, store: MemoryStore) -> Self {
        let config = Arc::new(Config::parse(yaml.as_bytes()).unwrap());
        let mut game = Self(Simulator::new(config, GameData::of(PROTOCOL), store));
        game.join();
        game
    }

    fn carry(&mut self, stacks: &[(&str, u32)]) {
        self.try_carry(stacks).unwrap();
    }

    fn die_and_respawn(&mut self) {
        self.vitals(20.0, 20);
        self.vitals(0.0, 20);
        self.event(Event::Respawned(arrival("overworld", 1)));
        self.move_to(0.0);
    }

    /// Says something to Panda and returns what it said back.
    fn say(&mut self, text: &str) -> String {
        self.heard_during(|game| game.event(Event::Addressed(text.into())))
    }

    /// The same, with every page of a long reply.
    fn say_in_full(&mut self, text: &str) -> String {
        let mut pages = vec![self.say(text)];
        while let Some(next) =
            buttons(&self.said.last().unwrap().1).into_iter().find(|it| it.starts_with("page "))
        {
            self.wait(1.0);
            pages.push(self.say(&next));
        }
        pages.join("\n")
    }

    fn wait(&mut self, seconds: f64) -> String {
        self.heard_during(|game| game.wait_until(Duration::from_secs_f64(seconds), |_| false))
    }

    /// Wakes the assistant although it named no deadline.
    fn wake(&mut self) {
        self.0.assistant.handle_timeout(self.0.now);
        self.pump();
    }

    fn turn(&self) -> TurnId {
        self.turns.last().map_or(TurnId(0), |turn| turn.id)
    }

    /// Calls a tool in the latest turn, whether or not it was offered there.
    fn call(&mut self, call: ToolCall) -> Value {
        let turn = self.turn();
        self.call_tool(turn, call).unwrap_or_default()
    }

    /// What a tool gives in a turn of its own. The settings must name a model.
    fn ask_tool(&mut self, name: &str, arguments: Value) -> Value {
        self.wait(5.0);
        self.say("a question");
        let result = self.call(tool(name, arguments));
        self.end_turn(said("An answer."));
        result
    }

    /// What a read-only tool would give now, with no turn and no time passing.
    fn peek(&mut self, name: &str) -> Option<Value> {
        let ToolCall::Ability(tool, arguments) = query(name) else { unreachable!() };
        self.assistant.peek(&REGISTRY.abilities[tool.ability], &arguments)
    }

    fn end_turn(&mut self, outcome: Outcome) -> String {
        let turn = self.turn();
        self.heard_during(|game| game.finish_turn(turn, outcome))
    }

    fn release_store(&mut self) -> String {
        self.store.is_hung = false;
        self.heard_during(|game| game.pump())
    }

    fn commands(&self) -> Vec<&str> {
        self.sent.iter().map(|(_, command)| command.as_str()).collect()
    }

    /// The lines that the action bar has shown.
    fn flashed(&self) -> Vec<String> {
        let flash = |action: &Action| match action {
            Action::Flash(message) => Some(plain(message)),
            _ => None,
        };
        self.actions.iter().filter_map(flash).collect()
    }

    /// Each state that the boss bar has been in.
    fn bars(&self) -> Vec<Option<(String, f32)>> {
        let bar = |action: &Action| match action {
            Action::BossBar(bar) => Some(bar.as_ref().map(|(title, share)| (plain(title), *share))),
            _ => None,
        };
        self.actions.iter().filter_map(bar).collect()
    }

    /// What the latest Confirm button says to Panda.
    fn button(&self) -> String {
        self.said.iter().rev().find_map(|(_, message)| confirm_button(message)).unwrap()
    }

    fn heard_during(&mut self, act: impl FnOnce(&mut Self)) -> String {
        let before = self.said.len();
        act(self);
        self.said[before..].iter().map(|(_, message)| plain(message)).collect::<Vec<_>>().join("\n")
    }
}

fn arrival(dimension: &str, hashed_seed: i64) -> Option<Arrival> {
    Some(sim::arrival(dimension, hashed_seed))
}

fn tool(name: &str, arguments: Value) -> ToolCall {
    let mut tools = REGISTRY.abilities.iter().filter_map(|ability| ability.tool.as_ref());
    let tool = tools.find(|tool| tool.name == name).unwrap();
    ToolCall::Ability(tool, tool.accept(Some(&arguments)).unwrap())
}

fn query(name: &str) -> ToolCall {
    tool(name, json!({}))
}

fn named(name: &str, argument: &str) -> ToolCall {
    tool(name, json!({ "name": argument }))
}

/// A chunk of one kind of block, from 48 up to 64.
#[derive(Debug)]
struct Layer(StateId);

impl Unpack for Layer {
    fn unpack(&self) -> Option<Column> {
        Some(Column { min_y: 48, sections: vec![Section::uniform(self.0)] })
    }

    fn size(&self) -> usize {
        0
    }
}

/// Loads the chunk that is `x` chunks east of the origin, with this block underfoot.
fn floor(x: i32, state: StateId) -> Event {
    let chunk = PackedChunk(Arc::new(Layer(state)));
    Event::Terrain(TerrainEvent::Loaded(ChunkPos { x, z: 0 }, chunk))
}

fn stopped_clock(ticks: i64) -> Event {
    Event::Clock(Some(Clock { ticks, rate: 0.0 }))
}

fn propose(command: &str) -> ToolCall {
    tool("propose_command", json!({ "command": command }))
}

fn respond(decision: &str) -> ToolCall {
    tool("respond_to_pending_action", json!({ "decision": decision }))
}

fn said(text: &str) -> Outcome {
    Outcome::Said(text.into())
}

fn plain(message: &Message) -> String {
    message.spans.iter().map(|span| span.phrase.to_plain()).collect()
}

fn confirm_button(message: &Message) -> Option<String> {
    message.spans.iter().find_map(|span| match &span.click {
        Some(Click::Run(command)) if command.starts_with("/panda confirm ") => {
            Some(command["/panda ".len()..].to_owned())
        }
        _ => None,
    })
}

/// What each of a message's buttons says to Panda.
fn buttons(message: &Message) -> Vec<String> {
    let said =
        message.spans.iter().filter(|span| span.is_button()).filter_map(|span| match &span.click {
            Some(Click::Run(command)) => command.strip_prefix("/panda ").map(String::from),
            _ => None,
        });
    said.collect()
}

macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let text = $text.to_string();
        assert!(text.contains($part), "expected {:?} in {text:?}", $part);
    }};
}
use assert_has;
