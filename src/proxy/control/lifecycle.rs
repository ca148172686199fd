//! Signals: SIGHUP reloads, and SIGTERM or SIGINT stops the proxy after a countdown, as the
//! console's `stop` does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
#[cfg(windows)]
use tokio::signal::windows;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::info;

use super::console;
use super::roster::Notice;
use crate::i18n::Line;
use crate::proxy::Shared;

/// After the first warning, the seconds left at which players are told again.
const REMINDERS: [u64; 5] = [300, 60, 30, 10, 5];
/// How long clients get to read their disconnect message.
const DISCONNECT_WAIT: Duration = Duration::from_secs(3);
/// How long the store gets to finish its writes.
const CLOSE_WAIT: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(50);

pub async fn run(shared: &Arc<Shared>, mut signals: Signals) -> Result<()> {
    let mut stops = shared.source.console.then(|| console::start(shared.clone())).transpose()?;
    while next(&mut signals, &mut stops).await == Signal::Reload {
        shared.reloads.schedule();
    }
    shared.stopping.set(()).ok();
    let countdown = shared.backend.settings().config.proxy.countdown;
    info!(
        players = shared.roster.count(),
        "stopping within {countdown:?}; a second signal ends the wait"
    );
    tokio::select! {
        () = count_down(shared, countdown) => {}
        () = until(|| shared.roster.count() == 0) => {}
        () = async { while next(&mut signals, &mut stops).await != Signal::Stop {} } => {}
    }
    // A connection with no assistant cannot be sent a message, and ends with the process.
    let blind = shared.roster.members().iter().filter(|member| !member.has_assistant()).count();
    shared.roster.tell_all(&Notice::Stop);
    timeout(DISCONNECT_WAIT, until(|| shared.roster.count() <= blind)).await.ok();
    timeout(CLOSE_WAIT, shared.backend.store.close()).await.context("the store did not close")?;
    info!("stopped");
    Ok(())
}

/// The next signal, or `stop` from the console if there is one.
async fn next(signals: &mut Signals, stops: &mut Option<mpsc::Receiver<()>>) -> Signal {
    tokio::select! {
        signal = signals.next() => signal,
        Some(()) = async { stops.as_mut()?.recv().await } => Signal::Stop,
    }
}

async fn count_down(shared: &Shared, length: Duration) {
    let (end, seconds) = (Instant::now() + length, length.as_secs());
    let reminders = REMINDERS.into_iter().filter(|left| *left + 2 < seconds);
    for left in (seconds > 0).then_some(seconds).into_iter().chain(reminders) {
        sleep_until(end - Duration::from_secs(left)).await;
        shared
            .roster
            .tell_all(&Notice::Say(Line::new("stopping-in").with("seconds", left as usize)));
    }
    sleep_until(end).await;
}

async fn until(condition: impl Fn() -> bool) {
    while !condition() {
        sleep(POLL).await;
    }
}

#[derive(PartialEq)]
enum Signal {
    Reload,
    Stop,
}

#[cfg(unix)]
pub struct Signals([tokio::signal::unix::Signal; 3]);

#[cfg(unix)]
impl Signals {
    pub fn listen() -> Result<Self> {
        use tokio::signal::unix::{SignalKind as Kind, signal};
        Ok(Self([signal(Kind::hangup())?, signal(Kind::interrupt())?, signal(Kind::terminate())?]))
    }

    async fn next(&mut self) -> Signal {
        let [hangup, interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = hangup.recv() => Signal::Reload,
            _ = interrupt.recv() => Signal::Stop,
            _ = terminate.recv() => Signal::Stop,
        }
    }
}

/// Ctrl+C, Ctrl+Break, the window's closing and the machine's shutdown, which all mean stop.
#[cfg(windows)]
pub struct Signals(windows::CtrlC, windows::CtrlBreak, windows::CtrlClose, windows::CtrlShutdown);

#[cfg(windows)]
impl Signals {
    pub fn listen() -> Result<Self> {
        use windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        Ok(Self(ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?))
    }

    async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.0.recv() => Signal::Stop,
            _ = self.1.recv() => Signal::Stop,
            _ = self.2.recv() => Signal::Stop,
            _ = self.3.recv() => Signal::Stop,
        }
    }
}
