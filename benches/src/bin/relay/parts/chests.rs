//! Players who walk around a store room, with and without having opened its chests.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::sleep;

use super::NEAR;
use crate::bench::Bench;
use crate::crowd::{Crowd, Play};
use crate::report::{Report, Table};
use crate::store_room::StoreRoom;
use crate::subject::Subject;

const PLAYERS: usize = 50;
/// The proxy stores chests 5 s after they are opened. That happens once, and is not what is measured.
const STORING: Duration = Duration::from_secs(6);
const ROWS: [(&str, bool); 2] = [("Panda, no chests", false), ("Panda, 300 chests each", true)];

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let columns = ["Median delay, µs", "99th percentile delay, µs", "CPU ms per player-second"];
    let mut table = Table::new("50 players beside a store room", &columns);
    let work = async |opens| {
        bench.with_crowd(Subject::Panda, async |crowd| turn(bench, crowd, opens).await).await
    };
    bench.take_turns(&mut table, &ROWS, work).await;
    report.ratio("CPU with remembered chests, over none", table.ratio(ROWS[1].0, ROWS[0].0, 2));
    report.add(table)
}

async fn turn(bench: &Bench, crowd: &mut Crowd<'_>, opens: bool) -> Result<Vec<f64>> {
    let room = &StoreRoom::new(&bench.traffic);
    crowd.join(PLAYERS, NEAR).await?;
    try_join_all(crowd.waiting().map(async |(client, server)| {
        room.enter(client, server).await?;
        if opens { room.open_all(client, server).await } else { Ok(()) }
    }))
    .await?;
    if opens {
        sleep(STORING).await;
    }
    crowd.proxy.settle().await?;
    let window = bench.watch(crowd, Play::Timed, "chests").await?;
    Ok(vec![window.delay(0.5), window.delay(0.99), window.cpu_per_player()])
}
