//! Replacing the settings while players play.
//!
//! One reload runs at a time, and all requests that come meanwhile share the next one.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::runtime::Handle;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep};
use tracing::{error, info, warn};

use super::roster::Notice;
use super::warnings::{log_flags, refuse_loop, warnings};
use crate::game::terrain::BUDGET;
use crate::i18n::Line;
use crate::lock::Lock;
use crate::monitor::ReloadOutcome;
use crate::proxy::{AllSettings, Settings, Shared, server_data};
use crate::task::spawn_blocking;
use crate::text::plain_line;

const MAX_REASON_CHARS: usize = 400;
/// The pause after a reload is as long as the reload took, within these bounds, so that a storm
/// of requests leaves CPU for the relay.
const MIN_PAUSE: Duration = Duration::from_millis(250);
const MAX_PAUSE: Duration = Duration::from_secs(5);

/// The requests that no reload has begun to serve.
#[derive(Default)]
pub struct Reloads {
    wanted: Notify,
    waiting: Lock<Waiting>,
}

/// `None` if no reload is wanted. A signal wants one and awaits no answer.
type Waiting = Option<Vec<oneshot::Sender<Line>>>;

impl Reloads {
    /// Asks for a reload that begins after this call.
    pub fn schedule(&self) {
        self.waiting.lock().get_or_insert_default();
        self.wanted.notify_one();
    }

    /// The same, and returns that reload's result in words for a player.
    pub async fn request(&self) -> Line {
        let (sender, answer) = oneshot::channel();
        self.waiting.lock().get_or_insert_default().push(sender);
        self.wanted.notify_one();
        answer.await.unwrap_or_else(|_| Line::new("stopping"))
    }
}

/// Runs for ever.
pub(in crate::proxy) async fn serve(shared: Arc<Shared>) {
    loop {
        shared.reloads.wanted.notified().await;
        let Some(waiting) = shared.reloads.waiting.lock().take() else { continue };
        let start = Instant::now();
        let answer = reload(&shared).await;
        for sender in waiting {
            sender.send(answer.clone()).ok();
        }
        sleep(start.elapsed().clamp(MIN_PAUSE, MAX_PAUSE)).await;
    }
}

/// Logs and counts the result, and returns it in words.
async fn reload(shared: &Arc<Shared>) -> Line {
    let (runtime, working) = (Handle::current(), shared.clone());
    // Not on the workers' pool, where players' jobs would wait behind a slow disk.
    let result = spawn_blocking(move || runtime.block_on(replace(&working))).await;
    let result = result.unwrap_or_else(|panic| Err(panic.into()));
    let outcome = if result.is_ok() { ReloadOutcome::Applied } else { ReloadOutcome::Refused };
    let answer = match result.map(|keys| keys.join(", ")) {
        Ok(keys) if keys.is_empty() => {
            info!("reloaded the settings");
            Line::new("admin-reloaded")
        }
        Ok(keys) => {
            warn!("reloaded the settings, except for these, which need a restart: {keys}");
            Line::new("admin-needs-restart").with("keys", &*keys)
        }
        Err(error) => {
            error!("kept the old settings: {error:#}");
            let reason = plain_line(&format!("{error:#}"), MAX_REASON_CHARS);
            Line::new("admin-not-reloaded").with("reason", &*reason)
        }
    };
    if matches!(outcome, ReloadOutcome::Applied) {
        server_data::refresh(shared);
    }
    shared.monitor.count_reload(outcome);
    answer
}

/// Returns the keys that keep their old values until a restart.
async fn replace(shared: &Arc<Shared>) -> Result<Vec<String>> {
    let (old, mut config) = (shared.backend.settings(), shared.source.load()?);
    let mut keys =
        Vec::from_iter(config.keep_restart_only(&old.config).into_iter().map(String::from));
    refuse_loop(&config).await?;
    let mut settings = Settings::load(config)?;
    settings.keep_budget(&shared.backend.store, Some(&old)).await;
    let (config, had_bridge) = (settings.config.clone(), shared.backends.bridge().is_some());
    let inherited = keys.clone();
    let all = AllSettings::load(settings, |entry| {
        let Some(running) = shared.backends.entry(&entry.panda.server_id) else { return };
        let kept = entry.keep_restart_only(&running.settings().config).into_iter();
        let own = kept.filter(|key| inherited.iter().all(|other| other != key));
        keys.extend(own.map(|key| format!("servers.{}.{key}", running.name)));
    })?;
    shared.apply(all).await?;

    let known = warnings(&old.config, shared.address.ip());
    for warning in warnings(&config, shared.address.ip()) {
        if !known.contains(&warning) {
            warn!("{warning}");
        }
    }
    if !had_bridge {
        log_flags(shared.backends.bridge());
    }
    BUDGET.set_limit(config.panda.perception.terrain_bytes());
    shared.roster.tell_all(&Notice::Reloaded);
    Ok(keys)
}
