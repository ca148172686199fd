//! A proxy that compresses for a backend that does not.

use anyhow::Result;

use super::LOADING_PLAYERS;
use crate::bench::Bench;
use crate::crowd::{Crowd, Play, Terrain};
use crate::frontier::Sharing::{self, *};
use crate::report::{Report, Table};
use crate::subject::Subject::{self, *};

const ROWS: [(&str, (Subject, Sharing)); 4] = [
    ("Panda, unshared", (PandaCompressing, Unshared)),
    ("Velocity, unshared", (Velocity, Unshared)),
    ("Panda, shared", (PandaCompressing, Shared)),
    ("Velocity, shared", (Velocity, Shared)),
];

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let columns = ["CPU s per GB in", "Bytes out per byte in", "MB/s in"];
    let mut table = Table::new("Compressing chunks for 32 players", &columns).charted(0);
    let rows: Vec<_> = ROWS.into_iter().filter(|(_, (subject, _))| bench.has(*subject)).collect();
    let work = async |(subject, sharing)| {
        bench.with_crowd(subject, async |crowd| turn(bench, crowd, sharing).await).await
    };
    bench.take_turns(&mut table, &rows, work).await;

    let unshared = |column| table.ratio(ROWS[0].0, ROWS[1].0, column);
    report.target("CPU to compress unshared chunks, over Velocity's", unshared(0), 1.0);
    report.target("Their size, over Velocity's", unshared(1), 1.1);
    let shared = table.ratio(ROWS[2].0, ROWS[3].0, 0);
    report.target("CPU to compress shared chunks, over Velocity's", shared, 0.2);
    report.add(table)
}

async fn turn(bench: &Bench, crowd: &mut Crowd<'_>, sharing: Sharing) -> Result<Vec<f64>> {
    crowd.join(LOADING_PLAYERS, Terrain::Uncompressed).await?;
    let window = bench.watch(crowd, Play::Advancing(sharing), "compression").await?;
    let input = window.tally.uncompressed_bytes;
    Ok(vec![
        window.cpu_per_gigabyte(input),
        window.tally.bytes as f64 / input as f64,
        window.megabytes_per_second(input),
    ])
}
