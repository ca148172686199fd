//! `panda-proxy eval`: scores the configured model, through the real assistant and agent.

mod facts;
mod scenario;
mod stage;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::agent::{Agent, ProbeError};
use crate::config::Config;
use scenario::{Category, Scenario, Verdict};
use stage::Stage;

struct Mark {
    category: Category,
    locale: String,
    verdict: Verdict,
    tokens: u64,
}

/// Writes a line for each scenario as it ends, and then the score table.
pub async fn run(config: Config, out: &mut impl Write) -> Result<()> {
    let config = Arc::new(staged(config));
    let scenarios = Scenario::all()?;
    let locales = Vec::from_iter(Scenario::locales(&scenarios));
    let total = scenarios.len() * locales.len();
    match new_agent(&config)?.probe().await {
        Ok(()) => writeln!(out, "The model made a trial tool call.")?,
        Err(doubt @ ProbeError::NoCall) => writeln!(out, "Warning: {doubt}.")?,
        Err(fault) => return Err(fault).context("the model cannot be scored"),
    }
    let model = config.model.name.as_deref().unwrap_or_default();
    writeln!(out, "Running {total} model-labelled scenarios on {model}.")?;

    let mut marks: Vec<Mark> = Vec::new();
    for &locale in &locales {
        for scenario in &scenarios {
            let Scenario { name, category, .. } = scenario;
            // An agent pauses after failed or slow turns, which would fail untried scenarios.
            let agent = new_agent(&config)?;
            let play = async {
                Stage::set(config.clone(), scenario, locale)?.play(scenario, &agent).await
            };
            let turn = play.await.with_context(|| format!("the scenario \"{name}\""))?;
            let verdict = scenario.judge(&turn);
            let result = match &verdict {
                Verdict::Pass => "pass".into(),
                Verdict::Fail(reason) => format!("FAIL, {reason}"),
                Verdict::NoAnswer => "FAIL, no answer".into(),
            };
            writeln!(out, "[{:>2}/{total}] {locale} {name}: {result}", marks.len() + 1)?;
            marks.push(Mark {
                category: *category,
                locale: locale.into(),
                verdict,
                tokens: turn.tokens,
            });
        }
    }
    write_table(&marks, &locales, out)
}

/// Keeps the owner's model and prompts. The rest is as the labels assume, and the owner's other
/// services are not asked about a player who does not exist.
fn staged(mut config: Config) -> Config {
    config.permissions = Default::default();
    config.panda.perception = Default::default();
    config.panda.sources = Default::default();
    config.panda.command_awareness = Default::default();
    config.panda.command_awareness.allow_execution = true;
    config.panda.agent.proactive = true;
    config
}

fn new_agent(config: &Config) -> Result<Agent> {
    Agent::new(config)?.context(
        "no model is configured; set model.provider, model.base_url and model.name in panda.yml \
         or in the file named by --config",
    )
}

fn write_table(marks: &[Mark], locales: &[&str], out: &mut impl Write) -> Result<()> {
    let titles: String = locales.iter().map(|locale| format!("{locale:>9}")).collect();
    writeln!(out, "\n{:<24}{titles}{:>9}{:>10}", "", "All", "Tokens")?;
    for category in Category::ALL.map(Some).into_iter().chain([None]) {
        let row = marks.iter().filter(|mark| category.is_none_or(|only| only == mark.category));
        write!(out, "{:<24}", category.map_or("Total", Category::title))?;
        for locale in locales.iter().map(Some).chain([None]) {
            let cell = row.clone().filter(|mark| locale.is_none_or(|only| *only == mark.locale));
            let passed = cell.clone().filter(|mark| mark.verdict == Verdict::Pass).count();
            write!(out, "{:>9}", format!("{passed}/{}", cell.count()))?;
        }
        writeln!(out, "{:>10}", row.map(|mark| mark.tokens).fold(0, u64::saturating_add))?;
    }
    let unanswered = marks.iter().filter(|mark| mark.verdict == Verdict::NoAnswer).count();
    writeln!(out, "\nTurns with no answer, counted as failures: {unanswered}")?;
    Ok(())
}
