//! The command line, and the commands other than running the proxy.

mod check;
mod eval;
mod import;
mod init;
mod setup;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use tracing::level_filters::LevelFilter;

use crate::config::{Address, DEFAULT_FILE, LogFormat, Source};
use crate::logging;

/// How long the process waits at exit for blocking work, such as a reload that reads a stuck disk.
const EXIT_WAIT: Duration = Duration::from_secs(1);

#[derive(Parser)]
#[command(name = "panda-proxy", version, about)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// The settings file [default: panda.yml, if there is one]
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// Where players connect [default: $PANDA_LISTEN, the file, or 0.0.0.0:25565]
    #[arg(long, value_name = "ADDR")]
    listen: Option<Address>,
    /// The Minecraft server [default: $PANDA_BACKEND, the file, or 127.0.0.1:25566]
    #[arg(long, value_name = "ADDR")]
    backend: Option<Address>,
    /// Skip the account check, for a LAN or a test
    #[arg(long)]
    offline: bool,
    /// Take stop, reload and status on standard input, for a hosting panel or Windows
    #[arg(long)]
    console: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Validate the settings, then try the backend, the model and the store
    Check {
        /// Only validate: connect to nothing, and spend no tokens
        #[arg(long)]
        no_probe: bool,
    },
    /// Score the configured model on built-in scenarios. This spends tokens, outside any budget
    Eval,
    /// Write panda.yml, with every setting explained. It never overwrites
    Init {
        /// Fit the settings to the server in this folder, and print the edits that the server needs
        #[arg(long, value_name = "SERVER_FOLDER")]
        from: Option<PathBuf>,
    },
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
    let args = Args::parse();
    let log = match logging::Writer::start() {
        Ok(log) => log,
        Err(error) => {
            eprintln!("panda-proxy: cannot start a thread: {error}");
            return ExitCode::FAILURE;
        }
    };
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log.print(&format!("panda-proxy: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<()> {
    let Args { command, config: file, listen, backend, offline, console } = args;
    ensure!(
        command.is_none() || !console,
        "--console is for running the proxy, and does nothing here"
    );
    ensure!(
        matches!(command, None | Some(Command::Check { .. }))
            || (listen.is_none() && backend.is_none() && !offline),
        "--listen, --backend and --offline are for running the proxy, and do nothing here"
    );
    if let Some(Command::Init { from }) = &command {
        let file = file.as_deref().unwrap_or(Path::new(DEFAULT_FILE));
        return init::init(file, from.as_deref(), &mut std::io::stdout());
    }
    let source = Source { file, listen, backend, offline, console }.with_default_file();
    let config = source.load()?;
    let level = if command.is_some() { LevelFilter::WARN } else { LevelFilter::INFO };
    logging::subscribe(config.log.format == LogFormat::Json, level);
    // A player takes two descriptors, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!("cannot raise the limit on open files: {error}");
    }
    let out = &mut std::io::stdout();
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(async {
        match command {
            None => crate::proxy::serve(config, source).await,
            Some(Command::Check { no_probe }) => check::run(config, !no_probe, out).await,
            Some(Command::Eval) => eval::run(config, out).await,
            Some(Command::Import { dir, protocol }) => {
                import::run(&dir, protocol, &config, out).await
            }
            Some(Command::Init { .. }) => unreachable!("it runs before the config is read"),
            Some(Command::CopyStore { file }) => {
                Ok(writeln!(out, "{}", crate::store::copy(&file, &config.storage).await?)?)
            }
        }
    });
    runtime.shutdown_timeout(EXIT_WAIT);
    result
}
