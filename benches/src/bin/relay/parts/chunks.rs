//! Players who are sent chunks as fast as the proxy takes them.

use anyhow::Result;

use super::LOADING_PLAYERS;
use crate::bench::Bench;
use crate::crowd::{Play, Terrain};
use crate::machine;
use crate::report::{Report, Table};
use crate::subject::Subject::{self, *};
use crate::traffic::FULL_VIEW;

const LONE: &str = "Panda, one encrypted player";
const OPENSSL: &str = "OpenSSL's cipher alone";

#[derive(Clone, Copy)]
enum Case {
    Players(Subject, usize),
    Openssl,
}

pub async fn run(bench: &Bench, report: &mut Report) -> Result<()> {
    let mut table = Table::new("32 players loading chunks", &["CPU s per GB", "MB/s"]).charted(0);
    let crowded = |subjects| {
        let rows = bench.rows(subjects).into_iter();
        rows.map(|(name, subject)| (name, Case::Players(subject, LOADING_PLAYERS)))
    };
    let rows: Vec<_> = crowded(&[Direct, Infrarust, Haproxy, Panda, PandaEncrypted, PandaBridged])
        .chain([(LONE, Case::Players(PandaEncrypted, 1)), (OPENSSL, Case::Openssl)])
        .chain(crowded(&[Velocity, VelocityEncrypted]))
        .collect();
    bench.take_turns(&mut table, &rows, async |case| turn(bench, case).await).await;

    let (plain, encrypted) = (Panda.name(), PandaEncrypted.name());
    let targets = [
        ("CPU per GB, over HAProxy's", plain, Haproxy.name(), 2.0),
        ("CPU per GB encrypted, over OpenSSL's cipher alone", encrypted, OPENSSL, 0.17),
        ("The same for one player", LONE, OPENSSL, 0.6),
        ("CPU per GB with the bridge, over encrypted", PandaBridged.name(), encrypted, 1.5),
    ];
    for (name, row, other, most) in targets {
        report.target(name, table.ratio(row, other, 0), most);
    }
    report.ratio("CPU per GB, over Velocity's", table.ratio(plain, Velocity.name(), 0));
    let both_encrypted = table.ratio(encrypted, VelocityEncrypted.name(), 0);
    report.ratio("CPU per GB encrypted, over Velocity's", both_encrypted);
    report.add(table)
}

async fn turn(bench: &Bench, case: Case) -> Result<Vec<f64>> {
    let Case::Players(subject, players) = case else {
        return machine::openssl_cost(&bench.launcher.cores).map(|cost| vec![cost, 1e3 / cost]);
    };
    let window = bench
        .with_crowd(subject, async |crowd| {
            crowd.join(players, Terrain::Own(FULL_VIEW)).await?;
            bench.watch(crowd, Play::Loading, "chunks").await
        })
        .await?;
    let bytes = window.tally.bytes;
    Ok(vec![window.cpu_per_gigabyte(bytes), window.megabytes_per_second(bytes)])
}
