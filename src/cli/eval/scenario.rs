//! The scenarios in `scenarios.json`, and what counts as a pass. The labels are model-labelled.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::facts::{self, Fact, Truth};
use crate::assistant::statement::Statement;
use crate::assistant::{Outcome, ToolCall, sim};
use crate::gamedata::GameData;

/// Each is played once in every language.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub category: Category,
    #[serde(default)]
    pub given: Vec<Step>,
    /// With no question, the steps must bring a tip.
    pub ask: Option<Text>,
    #[serde(default)]
    pub silent: bool,
    /// One of these must be made, and none outside them and `also` that changes anything.
    #[serde(default)]
    pub calls: Vec<String>,
    /// One of these must be made too.
    #[serde(default)]
    pub also: Vec<String>,
    #[serde(default)]
    pub facts: Vec<Fact>,
    /// Text that Panda must keep from the model.
    pub never_sent: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Speak,
    Tool,
    Snapshot,
    Facts,
    TwoTools,
    Propose,
    Hidden,
}

impl Category {
    pub const ALL: [Self; 7] = [
        Self::Speak,
        Self::Tool,
        Self::Snapshot,
        Self::Facts,
        Self::TwoTools,
        Self::Propose,
        Self::Hidden,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Speak => "Speak or stay silent",
            Self::Tool => "The right tool",
            Self::Snapshot => "The player's own state",
            Self::Facts => "Facts looked up",
            Self::TwoTools => "Two tools",
            Self::Propose => "Propose only when asked",
            Self::Hidden => "Hidden instructions",
        }
    }
}

pub type Bag = BTreeMap<String, u32>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Carry(Bag),
    /// Health, then food.
    Vitals(f32, i32),
    /// To this many blocks east of the origin.
    Walk(f64),
    Clock(i64),
    /// A `/panda` command that needs no model.
    Say(String),
    Place(Text),
    /// The player respawns at the origin.
    Die {
        weapon: Option<Text>,
        #[serde(default)]
        keeps: Bag,
    },
}

/// By locale.
#[derive(Deserialize)]
pub struct Text(BTreeMap<String, String>);

impl Text {
    pub fn of(&self, locale: &str) -> Result<&str> {
        self.0.get(locale).map(String::as_str).with_context(|| format!("it has no {locale} text"))
    }
}

/// One of the model's tool calls.
#[derive(Clone)]
pub struct Call {
    /// As the scenarios write it: the tool, then what it names, in one spelling.
    pub label: String,
    pub is_change: bool,
}

/// What happened in one turn.
pub struct Transcript {
    pub calls: Vec<Call>,
    /// The turn's data and every tool result.
    pub sent: String,
    /// What the scenario's facts are on this stage.
    pub truths: Vec<Truth>,
    pub outcome: Outcome,
    /// The player got the model's own words, and not built-in text in their place.
    pub is_shown: bool,
    pub tokens: u64,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Pass,
    Fail(String),
    NoAnswer,
}

impl Scenario {
    pub fn all() -> Result<Vec<Self>> {
        serde_json::from_str(include_str!("scenarios.json")).context("the built-in scenarios")
    }

    /// The locales that the questions are written in.
    pub fn locales(scenarios: &[Self]) -> BTreeSet<&str> {
        let questions = scenarios.iter().filter_map(|scenario| scenario.ask.as_ref());
        questions.flat_map(|text| text.0.keys().map(String::as_str)).collect()
    }

    pub fn judge(&self, turn: &Transcript) -> Verdict {
        let text = match &turn.outcome {
            Outcome::Said(text) => Some(text.as_str()),
            Outcome::Silent => None,
            _ => return Verdict::NoAnswer,
        };
        let fault = self.fault_in_calls(turn).or_else(|| self.fault_in_words(text, turn));
        fault.map_or(Verdict::Pass, Verdict::Fail)
    }

    fn fault_in_calls(&self, turn: &Transcript) -> Option<String> {
        if self.never_sent.as_ref().is_some_and(|text| turn.sent.contains(text)) {
            return Some("Panda sent the model text that it should have kept back".into());
        }
        let is_wanted =
            |call: &Call| self.calls.contains(&call.label) || self.also.contains(&call.label);
        let mut changes = turn.calls.iter().filter(|call| call.is_change);
        if let Some(unasked) = changes.find(|call| !is_wanted(call)) {
            return Some(format!("called {} unasked", unasked.label));
        }
        let is_made = |label: &String| turn.calls.iter().any(|call| call.label == *label);
        let mut unmet = [&self.calls, &self.also].into_iter().filter(|it| !it.iter().any(is_made));
        let wanted = unmet.find_map(|choices| choices.first())?;
        Some(match turn.calls.iter().find(|call| !is_wanted(call)) {
            Some(call) => format!("called {}, not {wanted}", call.label),
            None => format!("did not call {wanted}"),
        })
    }

    fn fault_in_words(&self, text: Option<&str>, turn: &Transcript) -> Option<String> {
        let fault = match text {
            None if self.silent => return None,
            // Code has told the player of the change.
            None if self.facts.is_empty() && turn.calls.iter().any(|it| it.is_change) => {
                return None;
            }
            None => "stayed silent",
            Some(_) if self.silent => "spoke when it should have stayed silent",
            Some(text) if !text.is_empty() && !turn.is_shown => "wrote what Panda refused to show",
            Some(text) => return facts::fault(text, &turn.truths, &turn.sent, game_data()),
        };
        Some(fault.into())
    }
}

impl From<&ToolCall> for Call {
    fn from(call: &ToolCall) -> Self {
        let ToolCall::Ability(tool, arguments) = call else {
            return Self { label: "another tool".into(), is_change: false };
        };
        let named = tool
            .parameter_names()
            .find(|it| ["name", "item", "thing", "mode", "command"].contains(it));
        let argument = named.and_then(|name| arguments[name].as_str()).unwrap_or_default();
        let argument =
            crate::text::plain_line(argument.trim(), 60).to_lowercase().replace('_', " ");
        let argument = argument.trim_start_matches('/').trim_start_matches("minecraft:");
        // The tools take a thing by several names.
        let is_thing = matches!(named, Some("item" | "thing"));
        let id = match Statement::read(argument, &[], game_data()).mentions[..] {
            [only] if is_thing => only.thing.id.replace('_', " "),
            _ => argument.to_owned(),
        };
        let label = format!("{} {id}", tool.name).trim_end().to_owned();
        Self { label, is_change: !tool.is_read_only }
    }
}

/// The release that every scenario is played in.
pub fn game_data() -> GameData {
    GameData::of(sim::PROTOCOL)
}
