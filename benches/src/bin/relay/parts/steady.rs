//! Players who each get one small write a tick.

use std::time::Duration;

use anyhow::{Result, ensure};
use protocol_tests::patiently;

use super::{NEAR, STEADY_PLAYERS};
use crate::bench::Bench;
use crate::crowd::{Crowd, Play};
use crate::report::{Report, Table};
use crate::subject::Subject::{self, *};

const MEDIAN: usize = 0;
const TAIL: usize = 1;
const CPU: usize = 2;
const TROUBLES: [(&str, Trouble); 2] =
    [("Panda, model hanging", Trouble::ModelHangs), ("Panda, store locked", Trouble::StoreLocked)];

#[derive(Clone, Copy)]
enum Trouble {
    None,
    ModelHangs,
    StoreLocked,
}

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let columns = [
        "Median delay, µs",
        "99th percentile delay, µs",
        "CPU ms per player-second",
        "kB/s per player",
    ];
    let mut table = Table::new("200 players in steady play", &columns).charted(MEDIAN).charted(CPU);
    let untroubled = |subjects| {
        bench.rows(subjects).into_iter().map(|(name, subject)| (name, (subject, Trouble::None)))
    };
    let rows: Vec<(_, (Subject, _))> =
        untroubled(&[Infrarust, Direct, Haproxy, Panda, PandaEncrypted])
            .chain(TROUBLES.map(|(name, trouble)| (name, (Panda, trouble))))
            .chain(untroubled(&[Velocity, VelocityEncrypted]))
            .collect();
    let work = async |(subject, trouble)| {
        bench.with_crowd(subject, async |crowd| turn(bench, crowd, trouble).await).await
    };
    bench.take_turns(&mut table, &rows, work).await;

    let cpu_over = |other: Subject| table.ratio(Panda.name(), other.name(), CPU);
    report.target("CPU in steady play, over HAProxy's", cpu_over(Haproxy), 1.4);
    report.ratio("CPU in steady play, over Velocity's", cpu_over(Velocity));
    let added =
        |row, column| Some(table.get(row, column)?.minus(&table.get(Direct.name(), column)?));
    let delay = |row, column| Some(added(row, column)?.over(&added(Haproxy.name(), column)?));
    report.target("Added median delay, over HAProxy's", delay(Panda.name(), MEDIAN), 1.5);
    for row in [Panda.name(), TROUBLES[0].0, TROUBLES[1].0] {
        let name = format!("Added 99th percentile delay, over HAProxy's: {row}");
        report.target(&name, delay(row, TAIL), 2.0);
    }
    report.add(table)
}

async fn turn(bench: &Bench, crowd: &mut Crowd<'_>, trouble: Trouble) -> Result<Vec<f64>> {
    let proxy = crowd.proxy;
    crowd.join(STEADY_PLAYERS, NEAR).await?;
    let (play, _lock) = match trouble {
        Trouble::None => (Play::Steady, None),
        Trouble::ModelHangs => (Play::Commanding("panda why is the sky blue?"), None),
        Trouble::StoreLocked => (Play::Commanding("panda home set"), Some(proxy.lock_store()?)),
    };
    let window = bench.watch(crowd, play, "steady").await?;
    match trouble {
        Trouble::None => {}
        Trouble::ModelHangs => ensure!(!proxy.model.is_idle().await, "the model was not asked"),
        Trouble::StoreLocked => {
            // A write may wait for longer than a turn before it gives up.
            let complaint = async {
                while !proxy.log()?.contains("locked") {
                    crowd.watch(Duration::from_millis(100)).await?;
                }
                Ok(())
            };
            patiently("a write to meet the lock", complaint).await?;
        }
    }
    let kilobytes = window.tally.bytes as f64 / 1e3 / window.player_seconds();
    Ok(vec![window.delay(0.5), window.delay(0.99), window.cpu_per_player(), kilobytes])
}
