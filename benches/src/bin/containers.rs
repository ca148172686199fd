//! Measures `/panda find` and joining for a player with many chests. docs/performance.md has the method.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use protocol_tests::proxy::Launch;
use protocol_tests::{Game, Player, Stage, Version};
use tokio::time::{Instant, sleep};

const VERSION: Version = Version(769);
const MAX_FIND: Duration = Duration::from_millis(50);
const FINDS: usize = 9;
const JOINS: usize = 101;
/// Longer than the limit on a player's searches.
const SEARCH_GAP: Duration = Duration::from_millis(300);

/// Times `/panda find` over full double chests that all hold the item, and joins with and without them
#[derive(Parser)]
struct Args {
    #[arg(default_value_t = 2000, value_parser = clap::value_parser!(u16).range(2..=4000))]
    chests: u16,
    /// The program to measure
    #[arg(long, value_name = "FILE", default_value = "target/release/panda-proxy")]
    proxy: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    let stage = Stage::start(Launch::new(args.proxy.canonicalize()?)).await?;
    let [hoarder, newcomer, bystander] = [1, 2, 3].map(|it| Player::new(VERSION).numbered(it));
    let mut game = stage.join(hoarder.clone()).await?;
    for chest in 0..i32::from(args.chests) {
        // Stone, which is item 1, and 53 other kinds.
        let others = (1..54).map(|slot| 2 + (chest * 7 + slot * 13) % 1200);
        let at = [chest % 50 * 2, 64, chest / 50].map(i64::from);
        game.look_into_chest(at, &Vec::from_iter(others.chain([1]))).await?;
    }
    game.leave().await?;
    stage.join(newcomer.clone()).await?.leave().await?;
    let mut bystander = stage.join(bystander).await?;
    // This waits for the writes.
    find(&mut stage.enter(hoarder.clone()).await?, args.chests).await?;

    let mut joins = [Vec::new(), Vec::new()];
    for _ in 0..JOINS {
        for (player, times) in [&hoarder, &newcomer].into_iter().zip(&mut joins) {
            let began = Instant::now();
            let mut game = stage.enter(player.clone()).await?;
            game.sync().await?;
            times.push(began.elapsed());
            game.leave().await?;
        }
    }
    let [with, without] = joins.map(median);
    println!(
        "A join: {with:.2?} with chests, {without:.2?} without: {:.2}",
        with.div_duration_f64(without)
    );

    let (mut firsts, mut laters, is_over) = (Vec::new(), Vec::new(), Cell::new(false));
    let search = async {
        for _ in 0..FINDS {
            let mut game = stage.enter(hoarder.clone()).await?;
            for times in [&mut firsts, &mut laters] {
                sleep(SEARCH_GAP).await;
                times.push(find(&mut game, args.chests).await?);
            }
            game.leave().await?;
        }
        is_over.set(true);
        anyhow::Ok(())
    };
    let watch = async {
        let mut trips = Vec::new();
        while !is_over.get() {
            let began = Instant::now();
            bystander.sync().await?;
            trips.push(began.elapsed());
            sleep(Duration::from_millis(1)).await;
        }
        Ok(trips)
    };
    let ((), trips) = tokio::try_join!(search, watch)?;
    let worst = trips.iter().max().copied().unwrap_or_default();
    let (first, later) = (median(firsts), median(laters));
    println!("find, with the read of the store: {first:.1?}; after it: {later:.1?}");
    println!("A bystander's round trip meanwhile: median {:.2?}, worst {worst:.1?}", median(trips));
    ensure!(first.max(later) < MAX_FIND, "find took over {MAX_FIND:?}");
    Ok(())
}

/// The time from the command to the answer's first line.
async fn find(game: &mut Game, chests: u16) -> Result<Duration> {
    let began = Instant::now();
    game.client.say("/panda find stone").await?;
    let total = game.client.panda_says("containers").await?.to_string();
    let time = began.elapsed();
    ensure!(total.contains(&format!("{} in {chests} ", 64 * u32::from(chests))), "{total}");
    Ok(time)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
