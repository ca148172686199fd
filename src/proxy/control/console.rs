//! `--console`: `stop`, `reload` and `status` on standard input.
//!
//! Hosting panels stop a program by typing to it, and Windows has no SIGHUP.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::sync::mpsc;

use crate::proxy::Shared;
use crate::task::{self, spawn_blocking};

/// In bytes, and longer than any command. The rest of a line is dropped unread.
const MAX_LINE: u64 = 256;
/// How many lines may wait for their answers.
const MAX_WAITING: usize = 64;
const USAGE: &str =
    "The commands are stop, reload and status. This is Panda, not the game's server.";

#[derive(Debug, PartialEq)]
enum Command {
    Stop,
    Reload,
    Status,
    Unknown,
}

/// Starts to read, and returns a channel with one message for each `stop`. The end of the input
/// only closes the channel, since a service's input is closed from the start.
pub(super) fn start(shared: Arc<Shared>) -> Result<mpsc::Receiver<()>> {
    let (stop, stops) = mpsc::channel(MAX_WAITING);
    let (ask, questions) = mpsc::channel(MAX_WAITING);
    // A thread of its own, since the runtime would wait at exit for a read that never ends.
    let read = move || {
        let mut input = io::stdin().lock();
        while let Some(command) = next_command(&mut input) {
            // `stop` passes the others, so that a stuck reload or reader cannot hold it up.
            match command {
                Command::Stop => stop.try_send(()).ok(),
                other => ask.try_send(other).ok(),
            };
        }
    };
    let thread = std::thread::Builder::new().name("console".into());
    thread.spawn(read).context("--console: cannot start a thread")?;
    task::spawn(answer(shared, questions));
    Ok(stops)
}

/// Answers on standard output, in the order of the questions.
async fn answer(shared: Arc<Shared>, mut questions: mpsc::Receiver<Command>) {
    while let Some(command) = questions.recv().await {
        let english = shared.backend.settings().catalog.english();
        let text = match command {
            Command::Reload => shared.reloads.request().await.plain(&english),
            Command::Status => shared.describe().await.plain(&english),
            Command::Stop | Command::Unknown => USAGE.to_owned(),
        };
        spawn_blocking(move || writeln!(io::stdout(), "{text}")).await.ok();
    }
}

/// Passes over blank lines. `None` once the input has ended or failed.
fn next_command(input: &mut impl BufRead) -> Option<Command> {
    loop {
        let mut line = Vec::new();
        let length = input.take(MAX_LINE).read_until(b'\n', &mut line).ok()?;
        if length == 0 {
            return None;
        }
        if length as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Command::Unknown);
        }
        let text = encoding_rs::UTF_8.decode(&line).0.to_lowercase();
        return Some(match text.trim().trim_start_matches('/') {
            "" => continue,
            "stop" => Command::Stop,
            "reload" => Command::Reload,
            "status" => Command::Status,
            _ => Command::Unknown,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Command::{Reload, Status, Stop, Unknown};
    use super::*;

    fn commands(mut input: &[u8]) -> Vec<Command> {
        std::iter::from_fn(|| next_command(&mut input)).collect()
    }

    #[test]
    fn commands_are_read_as_terminals_and_panels_send_them() {
        let input = "\u{feff}status\r\n\n  /Reload \nSTOP";
        assert_eq!(commands(input.as_bytes()), [Status, Reload, Stop]);
    }

    #[test]
    fn only_a_whole_line_is_a_command() {
        let long = format!("{}stop\nstatus\n", " ".repeat(MAX_LINE as usize));
        assert_eq!(commands(long.as_bytes()), [Unknown, Status]);
        assert_eq!(commands(b"say stop\nstop now\n\xff\n"), [Unknown, Unknown, Unknown]);
    }
}
