//! Measures the proxy over loopback, beside other relays. docs/performance.md has the method.

mod chart;
#[allow(dead_code)]
#[path = "../../../../src/wire/cipher/mod.rs"]
mod cipher;
mod crowd;
mod login;
mod machine;
mod parts;
mod peer;
mod report;
mod soak;
mod subject;
mod traffic;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use tokio::task::LocalSet;

use machine::Cores;
use parts::{Bench, LOADING_PLAYERS};
use report::Report;
use subject::{Launcher, Subject};
use traffic::Traffic;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const CAPTURES: &str = "protocol-tests/interop/node_modules/minecraft-packets/minecraft-packets/data/pc/1.20.1/from-server";

/// Measures panda-proxy over loopback, beside HAProxy, Infrarust and Gate where they are installed.
#[derive(Parser)]
struct Args {
    /// The parts to run [default: all but soak]
    parts: Vec<Part>,
    /// The program to measure [default: a release build, made now]
    #[arg(long, value_name = "FILE")]
    proxy: Option<PathBuf>,
    /// Leave out the baselines
    #[arg(long)]
    alone: bool,
    /// How many cores each proxy may use. The load generator gets the others
    #[arg(long, value_name = "N", default_value_t = 1)]
    cores: usize,
    /// The length of each of a measurement's five windows
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=20))]
    seconds: u64,
    /// The length of the soak
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1440))]
    minutes: u64,
    /// Where results.md and results.svg go
    #[arg(long, value_name = "DIR", default_value = "target/relay")]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Idle,
    Chunks,
    Steady,
    Memory,
    Scale,
    Soak,
}

const USUAL: [Part; 5] = [Part::Idle, Part::Chunks, Part::Steady, Part::Memory, Part::Scale];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    ensure!(cfg!(target_os = "linux"), "this benchmark reads /proc, so it needs Linux");
    let traffic = Rc::new(Traffic::load(&Path::new(ROOT).join(CAPTURES), LOADING_PLAYERS)?);
    let panda = args.proxy.map_or_else(build, Ok)?;
    let panda = panda.canonicalize().with_context(|| format!("cannot find {}", panda.display()))?;
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let heading = format!("{}, of which each proxy had {}.", machine::describe()?, args.cores);
    let baselines = [Subject::Direct, Subject::Haproxy, Subject::Infrarust, Subject::Gate];
    let baselines = baselines.into_iter().filter(|_| !args.alone);
    let bench = Bench {
        launcher: Launcher { panda, cores: Cores::reserve(args.cores)? },
        traffic,
        subjects: baselines.chain([Subject::Panda, Subject::PandaEncrypted]).collect(),
        window: Duration::from_secs(args.seconds),
    };
    let parts = if args.parts.is_empty() { &USUAL } else { &args.parts[..] };
    let soak = Duration::from_secs(60 * args.minutes);
    let report = LocalSet::new().run_until(run(&bench, parts, soak)).await?;

    let text = format!("{heading}\n\n{report}");
    fs::write(args.out.join("results.md"), &text)?;
    fs::write(args.out.join("results.svg"), chart::draw(&report.tables)?)?;
    println!("\n{text}");
    eprintln!("The tables and the chart are in {}.", args.out.display());
    Ok(())
}

async fn run(bench: &Bench, parts: &[Part], soak: Duration) -> Result<Report> {
    let mut report = Report::default();
    for (index, part) in parts.iter().enumerate() {
        eprint!("[{}/{}] ", index + 1, parts.len());
        match part {
            Part::Idle => bench.idle(&mut report).await?,
            Part::Chunks => bench.chunks(&mut report).await?,
            Part::Steady => bench.steady(&mut report).await?,
            Part::Memory => bench.memory(&mut report).await?,
            Part::Scale => bench.scale(&mut report).await?,
            Part::Soak => soak::run(bench, soak, &mut report).await?,
        }
    }
    Ok(report)
}

/// Builds the proxy as an owner would, which puts it beside this program's own release build.
fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let status = cargo.args(["build", "--release", "-p", "panda-proxy"]).current_dir(ROOT).status();
    ensure!(status.context("cannot run cargo")?.success(), "the proxy did not build");
    Ok(env::current_exe()?.with_file_name("../release/panda-proxy"))
}
