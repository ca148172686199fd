//! The memory that each further player takes.

use std::time::Duration;

use anyhow::Result;

use super::{LOADING_PLAYERS, STEADY_PLAYERS};
use crate::bench::Bench;
use crate::crowd::{Crowd, Play, TICK, Terrain};
use crate::report::{Report, Table};
use crate::subject::Subject;
use crate::traffic::FULL_VIEW;

const PLAY: Duration = Duration::from_secs(3);
const ROWS: [(&str, (usize, Terrain)); 3] = [
    ("No terrain", (STEADY_PLAYERS, Terrain::None)),
    ("441 chunks of their own", (LOADING_PLAYERS, Terrain::Own(FULL_VIEW))),
    ("The same 441 chunks", (LOADING_PLAYERS, Terrain::Shared(FULL_VIEW))),
];

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let mut table =
        Table::new("Memory for each further player", &["KiB held", "KiB of chunks sent"]);
    let chunks = bench.traffic.region(0).view(FULL_VIEW).len() as f64 / 1024.0;
    let turn = async |(players, terrain)| {
        let play = async |crowd: &mut Crowd<'_>| {
            crowd.play(Play::Steady);
            crowd.watch(PLAY).await
        };
        let (held, _) = growth(bench, players, terrain, play).await?;
        Ok(vec![held, if let Terrain::None = terrain { 0.0 } else { chunks }])
    };
    bench.take_turns(&mut table, &ROWS, turn).await;
    let [bare, own, same] = ROWS.map(|(name, _)| table.get(name, 0));
    report.target("KiB per player with no terrain", bare, 100.0);
    report.target("KiB per player with their own chunks", own, 3019.0);
    report.target("KiB per player with the same chunks", same, 0.25 * chunks + 300.0);
    report.add(table)
}

/// The KiB that each player has added by the end of `play`, and what `play` returns. The first
/// player pays for the tables that all share, so the rest are measured.
pub async fn growth<T>(
    bench: &Bench,
    players: usize,
    terrain: Terrain,
    play: impl AsyncFnOnce(&mut Crowd<'_>) -> Result<T>,
) -> Result<(f64, T)> {
    let work = async |crowd: &mut Crowd<'_>| {
        crowd.join(1, terrain).await?;
        crowd.play(Play::Steady);
        crowd.watch(10 * TICK).await?;
        let before = crowd.proxy.memory("RssAnon")?;
        crowd.join(players - 1, terrain).await?;
        let outcome = play(crowd).await?;
        Ok(((crowd.proxy.memory("RssAnon")? - before) / (players - 1) as f64, outcome))
    };
    bench.with_crowd(Subject::PandaEncrypted, work).await
}
