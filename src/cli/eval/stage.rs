//! A made-up player in front of the real assistant, on a clock that stands still while the model
//! works, so that a slow model is judged on its answer.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::facts::Truth;
use super::scenario::{Bag, Scenario, Step, Transcript, game_data};
use crate::agent::{Agent, Report};
use crate::assistant::sim::{self, MemoryStore, Simulator};
use crate::assistant::statement::Statement;
use crate::assistant::{Confirmed, Outcome, Turn, TurnTrigger, claims_a_command};
use crate::config::Config;
use crate::game::{Clock, Event};
use crate::i18n::{Catalog, Line};
use crate::text::Phrase;

const STEP_GAP: Duration = Duration::from_secs(2);
/// Longer than any signal must hold before it brings a tip.
const TIP_WAIT: Duration = Duration::from_secs(30);

pub struct Stage(Simulator);

impl Stage {
    /// Plays the scenario up to the turn that it is about.
    pub fn set(config: Arc<Config>, scenario: &Scenario, locale: &str) -> Result<Self> {
        let mut stage = Self(Simulator::new(config, game_data(), MemoryStore::new()));
        stage.join(locale)?;
        for step in &scenario.given {
            stage.wait(STEP_GAP);
            stage.act(step, locale)?;
        }
        if let Some(question) = &scenario.ask {
            stage.wait(STEP_GAP);
            ensure!(stage.0.turns.is_empty(), "a tip came before the question");
            stage.ask(question.of(locale)?);
        }
        stage.wait(TIP_WAIT);
        Ok(stage)
    }

    pub async fn play(mut self, scenario: &Scenario, agent: &Agent) -> Result<Transcript> {
        let turn = self.0.turns.pop().context("nothing was asked of the model")?;
        let (sent, built_in) = match &turn.trigger {
            TurnTrigger::Signal(data) => {
                (data.to_string(), data["built_in_text"].as_str().map(String::from))
            }
            TurnTrigger::Question { text, snapshot, .. } => {
                // As ids, so that an answer may name the question's things in any language.
                let named = Statement::read(text, &[], game_data()).mentions;
                let ids = Vec::from_iter(named.iter().map(|mention| mention.thing.id));
                (json!([text, ids, snapshot]).to_string(), None)
            }
        };
        let mut transcript = Transcript {
            calls: Vec::new(),
            sent,
            truths: self.truths(scenario, &turn)?,
            outcome: Outcome::Failed,
            is_shown: false,
            tokens: 0,
        };
        let (sender, mut reports) = mpsc::channel(1);
        let serve = async {
            while let Some(report) = reports.recv().await {
                self.take(report, built_in.as_deref(), &mut transcript);
            }
        };
        let (tokens, ()) = tokio::join!(agent.run(turn, sender), serve);
        Ok(Transcript { tokens, ..transcript })
    }

    /// The question goes to the model even where code could answer it.
    fn ask(&mut self, question: &str) {
        self.0.assistant.leave_questions_to_the_model();
        self.0.event(Event::Addressed(question.into()));
    }

    /// Looks the facts up as a model would, so that no scenario holds a fact that could go stale.
    fn truths(&mut self, scenario: &Scenario, turn: &Turn) -> Result<Vec<Truth>> {
        let mut truths = Vec::new();
        for fact in &scenario.facts {
            let source = match (&*fact.source, &turn.trigger) {
                ("snapshot", TurnTrigger::Question { snapshot, .. }) => snapshot.clone(),
                (call, _) => self.look_up(call, turn),
            };
            truths.extend(fact.truths(&source.unwrap_or_default())?);
        }
        Ok(truths)
    }

    fn look_up(&mut self, call: &str, turn: &Turn) -> Option<Value> {
        let (name, argument) = call.split_once(' ').unwrap_or((call, ""));
        let tool = turn.tools.iter().find(|tool| tool.name == name && tool.is_read_only)?;
        let arguments = tool.parameter_names().take(1).map(|name| (name, argument)).collect();
        self.0.call_tool(turn.id, turn.accept(name, Some(&arguments)).ok()?)
    }

    /// `built_in` is the text that a tip has without a model.
    fn take(&mut self, report: Report, built_in: Option<&str>, transcript: &mut Transcript) {
        let player = &mut self.0;
        match report {
            Report::ToolCall(turn, call, reply) => {
                transcript.calls.push((&call).into());
                if let Some(result) = player.call_tool(turn, call) {
                    transcript.sent += &result.to_string();
                    // The turn may have run out of time.
                    reply.send(result).ok();
                }
            }
            Report::End(turn, outcome) => {
                player.said.clear();
                player.finish_turn(turn, outcome.clone());
                if let Outcome::Said(text) = &outcome {
                    let words = player.said.first().map(|(_, message)| message.words());
                    let language = Catalog::default().english();
                    let shown = words.map(|words| Line::text(words).plain(&language));
                    transcript.is_shown = match built_in {
                        Some(own) => {
                            shown.is_some_and(|shown| shown.trim_end() != own || text == own)
                        }
                        None => !claims_a_command(
                            text,
                            &Confirmed::default(),
                            player.now,
                            player.assistant.language().vocabulary(),
                        ),
                    };
                }
                transcript.outcome = outcome;
            }
        }
    }

    fn join(&mut self, locale: &str) -> Result<()> {
        self.0.join();
        self.0.event(Event::Settings { locale: locale.into(), sees_chat: true });
        self.0.event(sim::tree(&["help", "spawn", "home", "warp", "tpa"]));
        self.0.event(Event::Clock(Some(Clock { ticks: 1000, rate: 0.0 })));
        self.arrive(&Bag::new())
    }

    fn act(&mut self, step: &Step, locale: &str) -> Result<()> {
        let player = &mut self.0;
        match step {
            Step::Carry(bag) => self.carry(bag)?,
            &Step::Vitals(health, food) => player.vitals(health, food),
            &Step::Walk(x) => player.move_to(x),
            &Step::Clock(ticks) => player.event(Event::Clock(Some(Clock { ticks, rate: 1.0 }))),
            Step::Say(text) => player.event(Event::Addressed(text.clone())),
            Step::Place(name) => {
                player.event(Event::Addressed(format!("place save {}", name.of(locale)?)));
            }
            Step::Die { weapon, keeps } => {
                let weapon = weapon.as_ref().map(|name| name.of(locale)).transpose()?;
                player.event(Event::Killed(Some(death_message(weapon))));
                player.vitals(0.0, 20);
                player.event(Event::Respawned(Some(sim::arrival("overworld", 1))));
                self.arrive(keeps)?;
            }
        }
        Ok(())
    }

    fn arrive(&mut self, bag: &Bag) -> Result<()> {
        self.0.move_to(0.0);
        self.0.vitals(20.0, 20);
        self.carry(bag)
    }

    fn carry(&mut self, bag: &Bag) -> Result<()> {
        let stacks = Vec::from_iter(bag.iter().map(|(name, count)| (name.as_str(), *count)));
        self.0.try_carry(&stacks).context("no such item")
    }

    /// Stops early once the model has work.
    fn wait(&mut self, time: Duration) {
        self.0.wait_until(time, |player| !player.turns.is_empty());
    }
}

fn death_message(weapon: Option<&str>) -> Phrase {
    let names = |names: &[&str]| names.iter().map(|name| Phrase::Plain((*name).into())).collect();
    let (key, with) = match weapon {
        Some(weapon) => ("death.attack.player.item", names(&["Player1", "Player2", weapon])),
        None => ("death.attack.fall", names(&["Player1"])),
    };
    Phrase::Translated { translate: key.into(), with }
}
