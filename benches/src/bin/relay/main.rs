//! Measures the proxy over loopback, beside other relays. docs/performance.md has the method.

mod bench;
mod bystander;
mod chart;
#[allow(dead_code)]
#[path = "../../../../src/wire/cipher/mod.rs"]
mod cipher;
mod compare;
mod crowd;
mod frontier;
mod heavy;
mod journey;
mod login;
mod machine;
mod online;
mod parts;
mod peer;
mod report;
mod soak;
mod spread;
mod stage;
mod stalls;
mod store_room;
mod subject;
mod traffic;
mod velocity;
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use tokio::task::LocalSet;

use bench::{Bench, Plan};
use machine::Cores;
use parts::LOADING_PLAYERS;
use report::Report;
use subject::Launcher;
use traffic::Traffic;
use velocity::Velocity;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const CAPTURES: &str = "protocol-tests/interop/node_modules/minecraft-packets/minecraft-packets/data/pc/1.20.1/from-server";

/// Measures panda-proxy over loopback, beside HAProxy and Infrarust where they are installed, and Velocity.
#[derive(Parser)]
struct Args {
    /// The parts to run [default: compare with --baseline, and otherwise all but soak and stalls]
    parts: Vec<Part>,
    /// The program to measure [default: a `release-lto` build, made now]
    #[arg(long, value_name = "FILE")]
    proxy: Option<PathBuf>,
    /// Another build of the proxy, which the part `compare` measures in turns with it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Velocity's jar. Without it, Velocity's rows are left out
    #[arg(long, value_name = "FILE")]
    velocity: Option<PathBuf>,
    /// The Java that runs Velocity [default: `java` on PATH]
    #[arg(long, value_name = "FILE", requires = "velocity")]
    java: Option<PathBuf>,
    /// Run only the rows with these names. Case, spaces and punctuation are ignored, as in `panda-encrypted`
    #[arg(long, value_name = "ROW,ROW", value_delimiter = ',')]
    only: Vec<String>,
    /// How many turns each row takes, except in soak and stalls
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// The sizes at which `stalls` runs each case, as multiples of the usual one
    #[arg(long, value_name = "N,N", value_delimiter = ',', default_value = "1,10", value_parser = scale)]
    scales: Vec<f64>,
    /// Leave out HAProxy and the other relays
    #[arg(long)]
    alone: bool,
    /// How many cores each proxy may use. The load generator gets the others
    #[arg(long, value_name = "N", default_value_t = 1)]
    cores: usize,
    /// How long each turn is measured for
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..=120))]
    seconds: u64,
    /// The length of the soak
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1440))]
    minutes: u64,
    /// Where results.md and results.svg go
    #[arg(long, value_name = "DIR", default_value = "target/relay")]
    out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Idle,
    Chunks,
    Steady,
    Paced,
    Compression,
    Chests,
    Memory,
    Scale,
    Soak,
    Stalls,
    Compare,
}

const USUAL: [Part; 8] = [
    Part::Idle,
    Part::Chunks,
    Part::Steady,
    Part::Paced,
    Part::Compression,
    Part::Chests,
    Part::Memory,
    Part::Scale,
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(cfg!(target_os = "linux"), "this benchmark reads /proc, so it needs Linux");
    let parts = match (&args.parts[..], &args.baseline) {
        ([], None) => &USUAL[..],
        ([], Some(_)) => &[Part::Compare],
        (parts, _) => parts,
    };
    ensure!(
        parts.contains(&Part::Compare) == args.baseline.is_some(),
        "--baseline and the part `compare` need each other"
    );
    let baseline = args.baseline.as_deref().map(locate).transpose()?;
    let java = args.java.as_deref().map_or(Ok("java".into()), locate)?;
    let velocity =
        args.velocity.as_deref().map(locate).transpose()?.map(|jar| Velocity { jar, java });
    let traffic = Traffic::load(&Path::new(ROOT).join(CAPTURES), LOADING_PLAYERS)?;
    let panda = locate(&args.proxy.clone().map_or_else(build, Ok)?)?;
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let heading = format!(
        "{}, of which each proxy had {}. A figure is the median of the turns, with the lowest and \
         highest in brackets. Ratios are taken round by round. Rounds: {}. Seconds in a turn: {}.",
        machine::describe()?,
        args.cores,
        args.rounds,
        args.seconds,
    );
    let launcher = Launcher { panda, velocity, cores: Cores::reserve(args.cores)? };
    let baseline = baseline.map(|panda| Launcher { panda, ..launcher.clone() });
    let plan = Plan {
        rounds: args.rounds.into(),
        turn: Duration::from_secs(args.seconds),
        only: args.only.clone(),
        alone: args.alone,
    };
    let (bench, tasks) = (Bench::new(launcher, traffic, plan), LocalSet::new());

    let mut report = Report::default();
    for (index, &part) in parts.iter().enumerate() {
        eprint!("[{}/{}] ", index + 1, parts.len());
        tasks.run_until(run(part, &bench, baseline.as_ref(), &args, &mut report)).await?;
        fs::write(args.out.join("results.md"), format!("{heading}\n\n{report}"))?;
        fs::write(args.out.join("results.svg"), chart::draw(&report.tables)?)?;
    }
    ensure!(!report.tables.is_empty(), "--only names no row of these parts");
    println!("\n{heading}\n\n{report}");
    eprintln!("The tables and the chart are in {}.", args.out.display());
    Ok(())
}

async fn run(
    part: Part,
    bench: &Bench,
    baseline: Option<&Launcher>,
    args: &Args,
    report: &mut Report,
) -> Result<()> {
    match part {
        Part::Idle => parts::idle::run(bench, report).await,
        Part::Chunks => parts::chunks::run(bench, report).await,
        Part::Steady => parts::steady::run(bench, report).await,
        Part::Paced => parts::paced::run(bench, report).await,
        Part::Compression => parts::compression::run(bench, report).await,
        Part::Chests => parts::chests::run(bench, report).await,
        Part::Memory => parts::memory::run(bench, report).await,
        Part::Scale => parts::scale::run(bench, report).await,
        Part::Soak => soak::run(bench, Duration::from_secs(60 * args.minutes), report).await,
        Part::Stalls => stalls::run(bench, &args.scales, report).await,
        Part::Compare => {
            compare::run(bench, baseline.context("there is no baseline")?, report).await
        }
    }
}

fn scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.parse().ok().filter(|scale| (0.01..=20.0).contains(scale));
    scale.ok_or("expected a number from 0.01 to 20")
}

fn locate(program: &Path) -> Result<PathBuf> {
    program.canonicalize().with_context(|| format!("cannot find {}", program.display()))
}

/// Builds the proxy as the archives do, in the target folder that this program is in.
fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let status = cargo
        .args(["build", "--profile", "release-lto", "-p", "panda-proxy"])
        .current_dir(ROOT)
        .status();
    ensure!(status.context("cannot run cargo")?.success(), "the proxy did not build");
    Ok(env::current_exe()?.with_file_name("../release-lto/panda-proxy"))
}
