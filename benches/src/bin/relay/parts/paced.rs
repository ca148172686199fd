//! Explorers who are sent chunks at the game's own pace, among players in steady play.

use anyhow::Result;

use super::NEAR;
use crate::bench::Bench;
use crate::crowd::{Crowd, Play, Terrain};
use crate::journey::EXPLORERS;
use crate::report::{Report, Table};
use crate::subject::Subject::*;

const OTHERS_PER_EXPLORER: usize = 4;

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let columns = [
        "% of one core",
        "MB/s",
        "Median delay, µs",
        "99th percentile delay, µs",
        "% of ticks played",
    ];
    let mut table = Table::new("100 explorers among 400 in steady play", &columns).charted(0);
    let rows = bench.rows(&[Haproxy, Panda, PandaEncrypted, VelocityEncrypted]);
    let work =
        async |subject| bench.with_crowd(subject, async |crowd| turn(bench, crowd).await).await;
    bench.take_turns(&mut table, &rows, work).await;
    report
        .ratio("CPU with explorers, over HAProxy's", table.ratio(Panda.name(), Haproxy.name(), 0));
    report.add(table)
}

async fn turn(bench: &Bench, crowd: &mut Crowd<'_>) -> Result<Vec<f64>> {
    // Ticks are spread in the order of joining, so this keeps the explorers' apart.
    for explorer in 0..EXPLORERS {
        crowd.join(1, Terrain::Journey(explorer)).await?;
        crowd.join(OTHERS_PER_EXPLORER, NEAR).await?;
    }
    let window = bench.watch(crowd, Play::Steady, "paced").await?;
    Ok(vec![
        window.percent_of_core(),
        window.megabytes_per_second(window.tally.bytes),
        window.delay(0.5),
        window.delay(0.99),
        window.percent_played(EXPLORERS * (1 + OTHERS_PER_EXPLORER)),
    ])
}
