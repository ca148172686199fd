use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;

use crate::config::{Address, Config};

const DEFAULT_CONFIG: &str = "panda.yml";

#[derive(Parser)]
#[command(name = "panda-proxy", version, about)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The settings file [default: panda.yml, if there is one]
    #[arg(long, value_name = "FILE", global = true)]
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

#[derive(Subcommand)]
enum Command {
    /// Score the configured model on built-in scenarios. This spends tokens, outside any budget
    Eval,
    /// Write panda.yml, with every setting at its default and explained. It never overwrites
    Init,
    /// Add the tables of a new release or a modded server, from what its data generator wrote
    Import {
        /// The folder that holds `reports` and `data`
        dir: PathBuf,
        /// The release's protocol number [default: from DIR/version.json, or else the backend]
        #[arg(long, value_name = "N")]
        protocol: Option<i32>,
    },
    /// Copy a SQLite store into the empty PostgreSQL store that storage.url names
    CopyStore {
        /// The SQLite file, such as panda.db. It is not changed
        file: String,
    },
}

/// Does what the process's arguments ask. With no subcommand, that is to run the proxy.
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
    ensure!(
        args.command.is_none()
            || (args.listen.is_none() && args.backend.is_none() && !args.offline),
        "--listen, --backend and --offline are for running the proxy, and do nothing here"
    );
    let default = Path::new(DEFAULT_CONFIG);
    if let Some(Command::Init) = args.command {
        return crate::config::init(args.config.as_deref().unwrap_or(default));
    }
    // A file that is there but unreadable is an error, not a reason to run on defaults.
    let found = default.symlink_metadata().is_ok().then_some(default);
    let mut config =
        args.config.as_deref().or(found).map_or(Ok(Config::default()), Config::load)?;
    config.proxy.listen = args.listen.unwrap_or(config.proxy.listen);
    config.proxy.backend = args.backend.unwrap_or(config.proxy.backend);
    config.proxy.online_mode &= !args.offline;
    config.proxy.check()?;

    let level = if args.command.is_some() { LevelFilter::WARN } else { LevelFilter::INFO };
    let filter = EnvFilter::builder().with_default_directive(level.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
    // A player takes two descriptors, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!("cannot raise the limit on open files: {error}");
    }
    let runtime = tokio::runtime::Runtime::new()?;
    match args.command {
        None => runtime.block_on(crate::proxy::serve(config)),
        Some(Command::Eval) => runtime.block_on(crate::eval::run(config, &mut std::io::stdout())),
        Some(Command::Import { dir, protocol }) => {
            runtime.block_on(crate::import::run(&dir, protocol, &config, &mut std::io::stdout()))
        }
        Some(Command::Init) => unreachable!("it runs before the config is read"),
        Some(Command::CopyStore { file }) => {
            let summary = runtime.block_on(crate::store::copy(&file, &config.storage))?;
            println!("{summary}");
            Ok(())
        }
    }
}
