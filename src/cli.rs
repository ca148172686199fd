use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use crate::config::{Address, Config};

const DEFAULT_CONFIG: &str = "panda.yml";

#[derive(Parser)]
#[command(name = "panda-proxy", version, about)]
struct Args {
    /// The settings file [default: panda.yml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where players connect [default: 0.0.0.0:25565]
    #[arg(long, value_name = "ADDR")]
    listen: Option<Address>,
    /// The Minecraft server [default: 127.0.0.1:25566]
    #[arg(long, value_name = "ADDR")]
    backend: Option<Address>,
    /// Skip the account check, for a LAN or a test
    #[arg(long)]
    offline: bool,
}

/// Runs the proxy with the process's arguments until it is told to stop.
pub fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("panda-proxy: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<()> {
    let default = Path::new(DEFAULT_CONFIG);
    // A file that is there but unreadable is an error, not a reason to run on defaults.
    let found = default.symlink_metadata().is_ok().then_some(default);
    let mut config =
        args.config.as_deref().or(found).map_or(Ok(Config::default()), Config::load)?;
    config.proxy.listen = args.listen.unwrap_or(config.proxy.listen);
    config.proxy.backend = args.backend.unwrap_or(config.proxy.backend);
    config.proxy.online_mode &= !args.offline;

    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    tokio::runtime::Runtime::new()?.block_on(crate::proxy::serve(config))
}
