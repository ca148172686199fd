//! Steady play in ever larger crowds.

use anyhow::Result;

use super::{NEAR, memory};
use crate::bench::Bench;
use crate::crowd::{Crowd, Play};
use crate::report::{Report, Table};

const ROWS: [(&str, usize); 4] =
    [("100 players", 100), ("500 players", 500), ("1,000 players", 1000), ("2,000 players", 2000)];

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let columns = [
        "CPU ms per player-second",
        "KiB per player",
        "99th percentile delay, µs",
        "% of ticks played",
    ];
    let mut table = Table::new("Steady play as the crowd grows", &columns);
    bench.take_turns(&mut table, &ROWS, async |players| turn(bench, players).await).await;
    for (column, name) in ["CPU", "Memory"].into_iter().enumerate() {
        let name = format!("{name} per player, 2,000 over 100");
        report.target(&name, table.ratio(ROWS[3].0, ROWS[0].0, column), 1.5);
    }
    report.add(table)
}

async fn turn(bench: &Bench, players: usize) -> Result<Vec<f64>> {
    let play = async |crowd: &mut Crowd<'_>| bench.watch(crowd, Play::Steady, "steady").await;
    let (held, window) = memory::growth(bench, players, NEAR, play).await?;
    Ok(vec![window.cpu_per_player(), held, window.delay(0.99), window.percent_played(players)])
}
