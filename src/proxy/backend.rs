//! One Minecraft server behind the proxy: its settings, its game tables and what is known of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tracing::warn;

use super::cached::Cached;
use super::link::Link;
use super::login::Mismatch;
use super::login::bridge::Bridge;
use super::server_data::Holder;
use super::{Settings, status};
use crate::gamedata::{Server, Tables};
use crate::lock::Lock;
use crate::store::Store;

/// The warning, at run time and from `check`, for a server that cannot say who its operators are.
pub const NO_OPERATOR_LEVELS: &str = "a server before 1.9 tells no operator levels, and ViaVersion \
    gives every newer client level 4, so nobody holds `ops`: list names or UUIDs in permissions";
/// The operator level that ViaVersion makes up on such a server.
const MADE_UP_LEVEL: u8 = 4;
/// The least time between two pings that ask for the server's release.
const RELEASE_PING_GAP: Duration = Duration::from_secs(10);
/// How long a player's question waits for the server to name its release, and how long that holds.
const RELEASE_WAIT: Duration = Duration::from_secs(1);
const RELEASE_AGE: Duration = Duration::from_secs(300);
/// How long a health check waits for a connection, and how long its result is reused.
const HEALTH_WAIT: Duration = Duration::from_secs(2);
const HEALTH_AGE: Duration = Duration::from_secs(1);
/// How long a verdict on the PROXY header is reused, so that a wave of logins causes few pings.
const DIAGNOSIS_AGE: Duration = Duration::from_secs(5);

/// All that differs between two servers. A connection reaches these things only through it.
pub struct Backend {
    /// Its `server_id`, which for an entry of `servers` is the entry's name.
    pub name: String,
    /// The address, forwarding mode, secret, `server_id` and the rest. A reload replaces them.
    settings: Lock<Arc<Settings>>,
    pub tables: Tables,
    /// The store, opened under this server's `server_id`.
    pub store: Store,
    /// Set only with `session_bridge` forwarding.
    pub bridge: Option<Arc<Bridge>>,
    pub server_data: Holder,
    health: Health,
}

#[derive(Default)]
struct Health {
    is_up: Cached<bool>,
    /// Wakes the listener when a player's connection to the server could not be made.
    connect_failed: Notify,
    header_mismatch: Cached<Option<Mismatch>>,
    /// The disagreement that ended a login, until a later login succeeds.
    last_mismatch: Lock<Option<Mismatch>>,
    /// The protocol of its own release, as its last status gave it.
    announced: Lock<Option<i32>>,
    asked_for_release: Cached<()>,
    lacks_operator_levels: AtomicBool,
    /// Wakes `watch_release` when a player is given `MADE_UP_LEVEL`.
    saw_suspect_level: Notify,
    has_warned_of_offline_ids: AtomicBool,
}

impl Backend {
    pub fn new(
        settings: Settings,
        tables: Tables,
        store: &Store,
        bridge: Option<Arc<Bridge>>,
    ) -> Self {
        let name = settings.config.panda.server_id.clone();
        Self {
            settings: Lock::new(Arc::new(settings)),
            tables,
            store: store.for_server(&name),
            name,
            bridge,
            server_data: Holder::default(),
            health: Health::default(),
        }
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.lock().clone()
    }

    pub fn replace_settings(&self, settings: Settings) {
        *self.settings.lock() = Arc::new(settings);
    }

    /// Whether the server takes connections. However many ask, it sees about one a second.
    pub async fn is_up(&self) -> bool {
        self.health.is_up.get(HEALTH_AGE, self.connects_within(HEALTH_WAIT)).await
    }

    /// Opens a connection and closes it, with nothing sent.
    pub async fn connects_within(&self, wait: Duration) -> bool {
        let address = self.settings().config.proxy.backend.clone();
        matches!(timeout(wait, Link::connect(&address)).await, Ok(Ok(_)))
    }

    pub fn note_connect_failure(&self) {
        self.health.connect_failed.notify_one();
    }

    /// Waits for `note_connect_failure`. It is meant for one waiter.
    pub async fn connect_failure(&self) {
        self.health.connect_failed.notified().await;
    }

    /// Finds out, by pings, whether the server disagrees with `proxy_protocol.send`.
    pub async fn header_mismatch(&self) -> Option<Mismatch> {
        let diagnose = async {
            let config = self.settings().config.clone();
            match status::ping(&config.proxy).await {
                Ok(_) => None,
                Err(error) => status::header_mismatch(&config.proxy, &error).await,
            }
        };
        self.health.header_mismatch.get(DIAGNOSIS_AGE, diagnose).await
    }

    pub fn last_mismatch(&self) -> Option<Mismatch> {
        *self.health.last_mismatch.lock()
    }

    pub fn set_last_mismatch(&self, mismatch: Option<Mismatch>) {
        *self.health.last_mismatch.lock() = mismatch;
    }

    /// Logs, once, that players come through the proxy in front with no account behind them.
    pub fn warn_of_offline_ids(&self) {
        if !self.health.has_warned_of_offline_ids.swap(true, Ordering::Relaxed) {
            warn!(
                "the backend knows players by offline UUIDs. If the proxy in front checks no \
                 accounts, only panda.login_gate keeps a player's places from others"
            );
        }
    }

    /// Whether an operator level that the server sent can be believed. A level that ViaVersion
    /// may have made up also has `watch_release` ask the server for its release.
    pub fn believes_operator_level(&self, level: u8) -> bool {
        if level == MADE_UP_LEVEL {
            self.health.saw_suspect_level.notify_one();
        }
        !self.lacks_operator_levels()
    }

    pub fn lacks_operator_levels(&self) -> bool {
        self.health.lacks_operator_levels.load(Ordering::Relaxed)
    }

    /// What is known now.
    pub fn known(&self) -> Server {
        Server { announced: *self.health.announced.lock(), files: self.server_data.current() }
    }

    /// Asks the server for its release, unless its files name it or it was asked lately.
    pub async fn learn_release(&self) {
        if self.server_data.current().is_some_and(|files| files.release.is_some()) {
            return;
        }
        let ask = async {
            let config = self.settings().config.clone();
            if let Ok(Ok(status)) = timeout(RELEASE_WAIT, status::ping(&config.proxy)).await {
                *self.health.announced.lock() = status.own_protocol();
            }
        };
        self.health.asked_for_release.get(RELEASE_AGE, ask).await;
    }

    /// Runs for ever. It calls `revoke` on learning that the levels sent so far were made up.
    pub async fn watch_release(&self, revoke: impl Fn()) {
        loop {
            self.health.saw_suspect_level.notified().await;
            let config = self.settings().config.clone();
            if let Ok(status) = status::ping(&config.proxy).await {
                *self.health.announced.lock() = status.own_protocol();
                let lacks = status.predates_operator_levels();
                let lacked = self.health.lacks_operator_levels.swap(lacks, Ordering::Relaxed);
                if lacks && !lacked {
                    revoke();
                    warn!("the backend runs {}: {NO_OPERATOR_LEVELS}", status.release);
                }
            }
            sleep(RELEASE_PING_GAP).await;
        }
    }
}
