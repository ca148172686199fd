//! Two builds of the proxy in one run. They take short turns, so that both meet the same noise.

use anyhow::Result;

use crate::bench::Bench;
use crate::crowd::{Crowd, Play, Terrain};
use crate::parts::{LOADING_PLAYERS, NEAR, STEADY_PLAYERS};
use crate::report::{Report, Table};
use crate::subject::{Launcher, Subject};
use crate::traffic::FULL_VIEW;

/// The most that this build may cost, as a multiple of the baseline's.
const MOST_RATIO: f64 = 1.05;

#[derive(Clone, Copy)]
enum Case {
    Loading(Subject),
    Steady,
}

/// Each case with the names of its figures. The first of them is held to `MOST_RATIO`.
const CASES: [(Case, &[&str]); 3] = [
    (Case::Loading(Subject::Panda), &["CPU s per GB"]),
    (Case::Loading(Subject::PandaEncrypted), &["CPU s per GB, encrypted"]),
    (Case::Steady, &["Steady play, CPU ms per player-second", "Steady play, median delay in µs"]),
];

pub async fn run(bench: &Bench, baseline: &Launcher, report: &mut Report) -> Result<()> {
    let mut table =
        Table::new("This build against the baseline", &["Baseline", "This build", "Ratio"]);
    for (case, names) in CASES.into_iter().filter(|(_, names)| bench.plan.includes(names[0])) {
        for round in 0..bench.plan.rounds {
            let mut pair = [Vec::new(), Vec::new()];
            // Each goes first in turn.
            for build in [round % 2, 1 - round % 2] {
                pair[build] = turn(bench, [baseline, &bench.launcher][build], case).await?;
            }
            for (at, name) in names.iter().enumerate() {
                let [old, new] = [pair[0][at], pair[1][at]];
                table.measure(name, async { Ok(vec![old, new, new / old]) }).await;
            }
        }
        let name = format!("{}, over the baseline's", names[0]);
        report.target(&name, table.get(names[0], 2), MOST_RATIO);
    }
    report.add(table)
}

async fn turn(bench: &Bench, launcher: &Launcher, case: Case) -> Result<Vec<f64>> {
    let (subject, players, terrain, play) = match case {
        Case::Loading(subject) => {
            (subject, LOADING_PLAYERS, Terrain::Own(FULL_VIEW), Play::Loading)
        }
        Case::Steady => (Subject::Panda, STEADY_PLAYERS, NEAR, Play::Steady),
    };
    let proxy = launcher.start(subject).await?;
    let mut crowd = Crowd::new(&proxy, &bench.traffic);
    crowd.join(players, terrain).await?;
    let window = bench.watch(&mut crowd, play, "compare").await?;
    Ok(match case {
        Case::Loading(_) => vec![window.cpu_per_gigabyte(window.tally.bytes)],
        Case::Steady => vec![window.cpu_per_player(), window.delay(0.5)],
    })
}
