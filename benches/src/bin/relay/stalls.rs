//! How long a bystander waits while other players, or the owner, give the proxy heavy work.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use protocol_tests::packets::chat::{Seal, Utterance};
use protocol_tests::{Player, each, patiently};
use tokio::time::sleep;

use crate::bench::Bench;
use crate::bystander::Bystander;
use crate::peer::Peer;
use crate::report::{Report, Table};
use crate::subject::{Running, Setup, Subject};
use crate::traffic::{VERSION, framed};
use crate::{heavy, login};

const MOST_DELAY_MS: f64 = 100.0;
const MOST_TREE_MB: f64 = 300.0;
/// How many rejoin at once. More than this come in several waves, each after the last has left.
const WAVE: usize = 300;
const TEAM_PLAYERS: usize = 20;
const GOALS: [&str; 5] = ["piston", "anvil", "diamond_sword", "compass", "shield"];
/// How long the bystander is watched after the work, for what the proxy does late.
const AFTERMATH: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Trees,
    Teams,
    StalledLog,
    Reloads,
    Plans,
}

/// Each case's usual size, and what the size counts.
const CASES: [(Case, usize, &str); 5] = [
    (Case::Trees, WAVE, "rejoins with distinct 30,000-node command trees"),
    (Case::Teams, 5_000, "teams for each of 20 players"),
    (Case::StalledLog, 220, "joins with the log unread"),
    (Case::Reloads, 700, "SIGHUPs with 1.5 MB of regions"),
    (Case::Plans, 40, "players planning over 20,000 recipes"),
];

/// The client's end and the backend's, of each of several players.
type Ends = (Vec<Peer>, Vec<Peer>);

pub async fn run(bench: &Bench, scales: &[f64], report: &mut Report) -> Result<()> {
    let mut table =
        Table::new("Heavy work", &["Bystander's worst delay, ms", "Seconds", "Peak MB"]);
    let idle = async |_: &Running| {
        sleep(AFTERMATH).await;
        Ok(())
    };
    table.measure("None", watch(bench, Setup::default(), idle)).await;
    let largest = scales.iter().copied().fold(0.0, f64::max);
    let trees = heavy::command_trees(scaled(WAVE, largest).min(WAVE));
    for (case, usual, what) in CASES {
        for &scale in scales {
            let size = scaled(usual, scale);
            let name = &*format!("{size} {what}").leak();
            if !bench.plan.includes(name) {
                continue;
            }
            table.measure(name, measure(bench, case, size, &trees)).await;
            report.target(&format!("Worst delay, ms: {name}"), table.get(name, 0), MOST_DELAY_MS);
            if case == Case::Trees {
                report.target(&format!("Peak MB: {name}"), table.get(name, 2), MOST_TREE_MB);
            }
        }
    }
    report.add(table)
}

fn scaled(usual: usize, scale: f64) -> usize {
    (usual as f64 * scale).round().max(1.0) as usize
}

async fn measure(bench: &Bench, case: Case, size: usize, trees: &[Vec<u8>]) -> Result<Vec<f64>> {
    let (plain, joining) = (Setup::default(), &bench.traffic.joining[..]);
    match case {
        Case::Trees => {
            let work = async |proxy: &Running| {
                for done in (0..size).step_by(WAVE) {
                    let count = WAVE.min(size - done);
                    join_at_once(proxy, count, |number| [joining, &trees[number]]).await?;
                }
                Ok(())
            };
            watch(bench, plain, work).await
        }
        Case::Teams => {
            let teams = heavy::teams(size);
            let work = async |proxy: &Running| {
                join_at_once(proxy, TEAM_PLAYERS, |_| [joining, &teams]).await.map(drop)
            };
            watch(bench, plain, work).await
        }
        Case::StalledLog => {
            let work = async |proxy: &Running| {
                for _ in 0..size {
                    join_at_once(proxy, 1, |_| [joining, &[]]).await?;
                }
                Ok(())
            };
            watch(bench, Setup { stalls_log: true, ..plain }, work).await
        }
        Case::Reloads => {
            let work = async |proxy: &Running| {
                proxy.ask_to_reload(size).await?;
                join_at_once(proxy, 1, |_| [joining, &[]]).await?;
                patiently("a reload", async {
                    while !proxy.log()?.contains("reloaded") {
                        sleep(Duration::from_millis(10)).await;
                    }
                    Ok(())
                })
                .await
            };
            watch(bench, Setup { regions: Some(heavy::regions()), ..plain }, work).await
        }
        Case::Plans => {
            let recipes = heavy::recipes();
            let work = async |proxy: &Running| {
                let (clients, _servers) =
                    join_at_once(proxy, size, |_| [joining, &recipes]).await?;
                let clients = RefCell::new(clients);
                each(0..size, async |_| {
                    let mut client = clients.borrow_mut().pop().context("no client")?;
                    plan(&mut client).await
                })
                .await
            };
            watch(bench, plain, work).await
        }
    }
}

/// Gives a fresh proxy a bystander and then the work. Returns the table's figures.
async fn watch(
    bench: &Bench,
    setup: Setup,
    work: impl AsyncFnOnce(&Running) -> Result<()>,
) -> Result<Vec<f64>> {
    let proxy = bench.launcher.start_with(Subject::Panda, &setup).await?;
    let bystander = Bystander::join(&proxy, &bench.traffic).await?;
    proxy.fill_log()?;
    let start = Instant::now();
    let outcome = work(&proxy).await;
    let seconds = start.elapsed().as_secs_f64();
    sleep(AFTERMATH).await;
    let delay = bystander.worst_delay()?.as_secs_f64() * 1e3;
    let peak = proxy.memory("VmHWM")? * 1024.0 / 1e6;
    if let Err(error) = outcome {
        let first = format!("{error:#}").lines().next().unwrap_or_default().to_owned();
        anyhow::bail!("failed with a delay of {delay:.0} ms and {peak:.0} MB: {first}");
    }
    // A proxy that gave up on the input would have done no work.
    for complaint in ["not laid out", "assistant is off"] {
        ensure!(!proxy.log()?.contains(complaint), "the log says {complaint:?}");
    }
    Ok(vec![delay, seconds, peak])
}

/// Returns when every player has been sent their `world`, and has read it.
async fn join_at_once<'a>(
    proxy: &Running,
    count: usize,
    world: impl Fn(usize) -> [&'a [u8]; 2],
) -> Result<Ends> {
    let ends = RefCell::new(Ends::default());
    each(0..count, async |number| {
        let (player, world) = (Player::new(VERSION).numbered(number), world(number));
        // The backend's end may be another player's, which makes no difference.
        let both = async {
            tokio::try_join!(
                login::join(proxy.address, &player, &proxy.sessions.accounts, false),
                login::serve(proxy, &world),
            )
        };
        let (client, server) = patiently("a login", both).await?;
        let (clients, servers) = &mut *ends.borrow_mut();
        clients.push(client);
        servers.push(server);
        Ok(())
    })
    .await?;
    Ok(ends.into_inner())
}

/// Asks for each goal's recipe, and waits for its plan.
async fn plan(client: &mut Peer) -> Result<()> {
    for goal in GOALS {
        let text = format!("panda recipe {goal} 64");
        let command = Utterance { is_command: true, text, seal: Some(Seal::default()) };
        client.output.send(&framed(&command.write(VERSION))).await?;
        let mut last = String::new();
        let answer = async {
            while !last.contains("To make") {
                last = String::from_utf8_lossy(&client.input.whole_packet().await?).into_owned();
            }
            Ok(())
        };
        let outcome = patiently("a plan", answer).await;
        outcome.with_context(|| format!("the last packet for {goal} was {last:?}"))?;
    }
    Ok(())
}
