//! The running proxy. Each connection is one task, which drives every other layer.

mod admin;
mod backend;
mod backends;
mod cached;
mod connection;
mod control;
mod limits;
mod link;
mod listener;
mod login;
mod memory;
mod relay;
mod server_data;
mod status;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use tokio::sync::SetOnce;
use tracing::info;

use crate::config::{Config, Source};
use crate::game::terrain::BUDGET;
use crate::gamedata::Tables;
use crate::monitor::Monitor;
use crate::protocol::{TreeCache, release_names};
use crate::store::Store;
use crate::task;
use backend::Backend;
pub use backend::NO_OPERATOR_LEVELS;
use backends::Backends;
use cached::Cached;
pub use control::entries::AllSettings;
use control::reload::{self, Reloads};
use control::roster::Roster;
pub use control::settings::Settings;
pub use control::warnings::{refuse_loop, warnings};
use control::{lifecycle, warnings};
use limits::ConnectionLimiter;
use login::auth::Authenticator;
pub use login::bridge::jvm_flags;
pub use login::trial::{Trial, try_login};
use relay::load;
pub use server_data::backend_release;
pub use status::{header_mismatch, ping};

/// What all connections share, whichever server they are on.
struct Shared {
    address: SocketAddr,
    started: Instant,
    source: Source,
    /// The top level's. Its settings also hold all that cannot differ between servers.
    backend: Arc<Backend>,
    backends: Backends,
    reloads: Reloads,
    /// Set by the first signal to stop.
    stopping: SetOnce<()>,
    authenticator: Option<Authenticator>,
    limiter: ConnectionLimiter,
    is_store_up: Cached<bool>,
    load: load::Load,
    monitor: Monitor,
    roster: Roster,
    trees: Arc<TreeCache>,
}

/// Runs until a signal stops it.
pub async fn serve(config: Config, source: Source) -> Result<()> {
    let signals = lifecycle::Signals::listen()?;
    lifecycle::run(&start(config, source).await?, signals).await
}

async fn start(config: Config, source: Source) -> Result<Arc<Shared>> {
    let tables = Tables::load(&config.storage.tables)?;
    let mut settings = Settings::load(config)?;
    let config = settings.config.clone();
    refuse_loop(&config).await?;
    let listen = &config.proxy.listen;
    let listener = crate::net::listen(listen.as_pair())
        .await
        .with_context(|| format!("proxy.listen: cannot listen on {listen}"))?;
    let address = listener.local_addr()?;
    BUDGET.set_limit(config.panda.perception.terrain_bytes());
    let authenticator = Authenticator::new(&config.proxy)?;
    let backends = Backends::default();
    let bridge = backends.bridge_for(&config.proxy).await?;
    let store = Store::open(&config.storage, &config.panda.server_id).await?;
    settings.keep_budget(&store, None).await;
    let all = AllSettings::load(settings, |_| {})?;
    let shared = Arc::new(Shared {
        address,
        started: Instant::now(),
        source,
        backend: Arc::new(Backend::new(all.top_level.clone(), tables, &store, bridge)),
        backends,
        reloads: Default::default(),
        stopping: SetOnce::new(),
        authenticator,
        limiter: Default::default(),
        is_store_up: Default::default(),
        load: Default::default(),
        monitor: Monitor::new(release_names::bundled().map(|(protocol, _)| protocol)),
        roster: Default::default(),
        trees: Arc::default(),
    });
    shared.apply(all).await?;
    if let Some(listen) = config.admin.listen {
        admin::start(listen.0, shared.clone()).await?;
    }
    let measured = shared.clone();
    task::spawn(async move { measured.load.measure().await });
    task::spawn(shared.clone().watch_release(shared.backend.clone()));
    task::spawn(crate::protocol::deflate_chunks());
    task::spawn(memory::trim_after_shrinkage());
    server_data::refresh(&shared);
    task::spawn(reload::serve(shared.clone()));
    listener::start(listener, shared.clone()).await;
    warnings::log(&config, address, shared.backends.bridge());
    info!("listening on {address} for the backend at {}", config.proxy.backend);
    Ok(shared)
}

impl Shared {
    fn is_stopping(&self) -> bool {
        self.stopping.initialized()
    }
}
