//! Keeps a backend's `ServerData` in step with its files.
//!
//! Each backend's loading has a thread of its own. On the workers' pool, players' packets would wait behind it.

use std::sync::{Arc, Once};
use std::time::Duration;

use tokio::runtime;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};
use tracing::{error, info, info_span, warn};

use super::control::roster::Notice;
use super::{Backend, Shared, status};
use crate::config::Config;
use crate::gamedata::ServerData;
use crate::lock::Lock;
use crate::packs::{self, BackendRelease, Loaded, Network};

/// How often the server's folder is looked at for added, removed and replaced files.
const WATCH_GAP: Duration = Duration::from_secs(60);
/// A download that fails is tried again after a wait that doubles between these.
const MIN_RETRY: Duration = Duration::from_secs(10);
const MAX_RETRY: Duration = Duration::from_secs(3600);

pub struct Holder {
    current: Lock<Option<Arc<ServerData>>>,
    /// Requests that come during a load share the next one.
    wanted: Notify,
    thread: Once,
}

impl Default for Holder {
    fn default() -> Self {
        Self { current: Lock::default(), wanted: Notify::new(), thread: Once::new() }
    }
}

impl Holder {
    /// `None` until the first load ends, and where there is nothing to load.
    pub fn current(&self) -> Option<Arc<ServerData>> {
        self.current.lock().clone()
    }
}

/// Has the files read again with the current settings, and returns at once.
pub(super) fn refresh(shared: &Arc<Shared>) {
    shared.all_backends().iter().for_each(|backend| refresh_one(shared, backend));
}

fn refresh_one(shared: &Arc<Shared>, backend: &Arc<Backend>) {
    let holder = &backend.server_data;
    if holder.thread.is_completed() {
        holder.wanted.notify_one();
    } else if backend.settings().config.panda.game_data.has_source() {
        holder.thread.call_once(|| {
            let (shared, backend) = (shared.clone(), backend.clone());
            let thread = std::thread::Builder::new().name("game-data".into());
            if let Err(error) = thread.spawn(move || run(&shared, &backend)) {
                error!("game data: cannot start a thread to read it: {error}");
            }
        });
    }
}

fn run(shared: &Shared, backend: &Backend) {
    let is_entry = backend.name != shared.backend.name;
    let _span = is_entry.then(|| info_span!("server", name = backend.name).entered());
    let runtime = match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime,
        Err(error) => return error!("game data: cannot start a runtime to read it: {error}"),
    };
    let mut watcher = Watcher { shared, backend, release: None, replaced: Vec::new() };
    loop {
        let watch = std::panic::AssertUnwindSafe(|| runtime.block_on(watcher.watch()));
        if std::panic::catch_unwind(watch).is_err() {
            error!("game data: reading it failed, and will be tried again at the next reload");
            watcher.publish(None);
            runtime.block_on(backend.server_data.wanted.notified());
        }
    }
}

struct Watcher<'a> {
    shared: &'a Shared,
    backend: &'a Backend,
    /// The backend's last answer, which outlasts its being down.
    release: Option<BackendRelease>,
    /// Held until players have let go of them, so that no relay's thread has to free one.
    replaced: Vec<Arc<ServerData>>,
}

impl Watcher<'_> {
    /// Runs for ever.
    async fn watch(&mut self) {
        let (backend, mut retry_gap) = (self.backend, MIN_RETRY);
        loop {
            let config = backend.settings().config.clone();
            let state = self.look(&config).await;
            let mut retry_at = None;
            if self.load(&config).await {
                retry_gap = MIN_RETRY;
            } else {
                retry_at = Some(Instant::now() + retry_gap);
                retry_gap = (2 * retry_gap).min(MAX_RETRY);
            }
            loop {
                let is_hurried = retry_at.is_some() || !self.replaced.is_empty();
                let gap = if is_hurried { MIN_RETRY } else { WATCH_GAP };
                let is_wanted = timeout(gap, backend.server_data.wanted.notified()).await.is_ok();
                self.replaced.retain(|data| Arc::strong_count(data) > 1);
                let is_due = retry_at.is_some_and(|at| at <= Instant::now());
                if is_wanted || is_due || self.look(&config).await != state {
                    break;
                }
            }
        }
    }

    /// A value that changes when the server's files or its release do.
    async fn look(&mut self, config: &Config) -> (u64, Option<BackendRelease>) {
        self.release = backend_release(config).await.or(self.release.take());
        (packs::fingerprint(&config.panda.game_data), self.release.clone())
    }

    /// Returns whether nothing is left to download.
    async fn load(&mut self, config: &Config) -> bool {
        if !config.panda.game_data.has_source() {
            self.publish(None);
            return true;
        }
        let start = Instant::now();
        let mut loaded = packs::load(config, self.release.as_ref(), Network::Forbidden).await;
        if !loaded.is_complete {
            // What is on disk serves while the rest is fetched.
            self.publish(loaded.data);
            loaded = packs::load(config, self.release.as_ref(), Network::Allowed).await;
        }
        let Loaded { data, report, is_complete } = loaded;
        self.publish(data);
        report.warnings().iter().for_each(|line| warn!("game data: {line}"));
        report.summary().iter().for_each(|line| info!("game data: {line}"));
        info!("game data: ready after {:.1} s", start.elapsed().as_secs_f64());
        is_complete
    }

    fn publish(&mut self, data: Option<ServerData>) {
        let data = data.map(Arc::new);
        if let Some(data) = &data {
            let clients = self.shared.roster.members().into_iter().map(|member| member.protocol);
            data.prepare(&self.backend.tables, clients);
        }
        let old = std::mem::replace(&mut *self.backend.server_data.current.lock(), data);
        self.replaced.extend(old);
        self.shared.roster.tell_all(&Notice::ServerData);
    }
}

/// Asks the backend, but only where a download may need the answer.
pub async fn backend_release(config: &Config) -> Option<BackendRelease> {
    let settings = &config.panda.game_data;
    if !settings.download || settings.release.is_some() {
        return None;
    }
    let status = status::ping(&config.proxy).await.ok().filter(|it| it.proxy().is_none())?;
    Some((status.release, status.protocol))
}
