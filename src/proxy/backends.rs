//! The backends of the entries of `servers`, and the choice of one for a client.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::OnceCell;
use tracing::{Instrument, info, info_span};

use super::control::entries::AllSettings;
use super::control::roster::Notice;
use super::login::bridge::Bridge;
use super::{Backend, Settings, Shared};
use crate::config::{Forwarding, Proxy};
use crate::lock::Lock;
use crate::protocol::login::Handshake;
use crate::task;

#[derive(Default)]
pub struct Backends {
    /// Those that a reload has removed stay here, since players may still be on them.
    entries: Lock<Vec<Arc<Backend>>>,
    /// One bridge answers every backend.
    bridge: OnceCell<Arc<Bridge>>,
}

impl Backends {
    /// `None` unless this backend uses the session bridge, which starts at the first need.
    pub async fn bridge_for(&self, config: &Proxy) -> Result<Option<Arc<Bridge>>> {
        if config.forwarding != Forwarding::SessionBridge {
            return Ok(None);
        }
        self.bridge.get_or_try_init(|| Bridge::start(config)).await.cloned().map(Some)
    }

    pub fn bridge(&self) -> Option<&Bridge> {
        self.bridge.get().map(|bridge| &**bridge)
    }

    pub fn entry(&self, name: &str) -> Option<Arc<Backend>> {
        self.entries.lock().iter().find(|backend| backend.name == name).cloned()
    }
}

impl Shared {
    /// The top level's backend, and then those of the entries that are in the config now.
    pub(super) fn all_backends(&self) -> Vec<Arc<Backend>> {
        let config = self.backend.settings().config.clone();
        let entries = config.servers.backends().filter_map(|it| self.backends.entry(&it.name));
        [self.backend.clone()].into_iter().chain(entries).collect()
    }

    /// The backend for the host that a client asked for, and its fallbacks.
    pub(super) fn choose(&self, handshake: &Handshake) -> Choice {
        let config = self.backend.settings().config.clone();
        let find = |name: &str| self.backends.entry(name).unwrap_or_else(|| self.backend.clone());
        let mut entry = config.servers.for_host(handshake.host_and_marker().0);
        let first = entry.map_or_else(|| self.backend.clone(), |it| find(&it.name));
        let mut fallbacks: Vec<Arc<Backend>> = Vec::new();
        while let Some(name) = entry.and_then(|it| it.fallback.as_ref())
            && fallbacks.iter().chain([&first]).all(|tried| tried.name != *name)
        {
            fallbacks.push(find(name));
            entry = config.servers.named(name);
        }
        Choice { first, fallbacks }
    }

    pub(super) async fn any_backend_connects(&self, wait: Duration) -> bool {
        self.any_backend(|it| async move { it.connects_within(wait).await }).await
    }

    /// Asks all at once, and returns at the first yes.
    pub(super) async fn any_backend<F: Future<Output = bool>>(
        &self,
        ask: impl Fn(Arc<Backend>) -> F,
    ) -> bool {
        let answers = FuturesUnordered::from_iter(self.all_backends().into_iter().map(ask));
        answers.any(std::future::ready).await
    }

    /// Gives every backend its new settings, and opens those that are new. On failure, nothing has
    /// changed for players.
    pub(super) async fn apply(self: &Arc<Self>, all: AllSettings) -> Result<()> {
        let AllSettings { top_level, entries } = all;
        let mut bridges = Vec::new();
        for settings in &entries {
            bridges.push(self.backends.bridge_for(&settings.config.proxy).await?);
        }
        let old = self.backends.entries.lock().clone();
        for backend in old {
            if entries.iter().all(|it| it.config.panda.server_id != backend.name) {
                backend.replace_settings(with_admins_of(&top_level, &backend.settings()));
            }
        }
        for (settings, bridge) in entries.into_iter().zip(bridges) {
            match self.backends.entry(&settings.config.panda.server_id) {
                Some(backend) => backend.replace_settings(settings),
                None => self.open_entry(settings, bridge),
            }
        }
        // Last, since clients are routed by the top level's config.
        self.backend.replace_settings(top_level);
        Ok(())
    }

    fn open_entry(self: &Arc<Self>, settings: Settings, bridge: Option<Arc<Bridge>>) {
        let (address, top) = (settings.config.proxy.backend.clone(), &self.backend);
        let backend = Arc::new(Backend::new(settings, top.tables.clone(), &top.store, bridge));
        info!("servers.{}: the backend is at {address}", backend.name);
        let span = info_span!("server", name = backend.name);
        task::spawn(self.clone().watch_release(backend.clone()).instrument(span));
        self.backends.entries.lock().push(backend);
    }

    /// Runs for ever.
    pub(super) async fn watch_release(self: Arc<Self>, backend: Arc<Backend>) {
        backend.watch_release(|| self.roster.tell_all(&Notice::FalseOperatorLevel)).await;
    }
}

/// The backends to try for one client. None is there twice, so fallbacks cannot loop.
pub struct Choice {
    pub first: Arc<Backend>,
    pub fallbacks: Vec<Arc<Backend>>,
}

/// What a removed entry's players keep until they leave: its last settings, but today's admins.
fn with_admins_of(top_level: &Settings, removed: &Settings) -> Settings {
    let mut settings = removed.clone();
    Arc::make_mut(&mut settings.config).permissions.admin =
        top_level.config.permissions.admin.clone();
    for world in settings.worlds.values_mut() {
        *world = Arc::new(with_admins_of(top_level, world));
    }
    settings
}
