//! The listener. Each connection is one task, which drives every other layer.

mod auth;
mod bridge;
mod connection;
mod driver;
mod link;
mod load;
mod login;
mod notices;
mod proxy_protocol;
mod relay;
mod sealing;
mod status;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tracing::{Instrument, field, info, info_span, warn};

use crate::agent::Agent;
use crate::assistant::override_messages;
use crate::config::{Config, Forwarding};
use crate::gamedata::imported;
use crate::protocol::TreeCache;
use crate::store::Store;
use auth::Authenticator;
use bridge::Bridge;
use proxy_protocol::Route;
pub use status::ping;

/// Out of descriptors, `accept` fails at once, and would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const CLOSE_WAIT: Duration = Duration::from_secs(10);

/// What all connections share.
struct Shared {
    config: Arc<Config>,
    authenticator: Option<Authenticator>,
    secret: String,
    bridge: Option<Arc<Bridge>>,
    agent: Option<Arc<Agent>>,
    load: load::Load,
    store: Store,
    trees: Arc<TreeCache>,
}

pub async fn serve(config: Config) -> Result<()> {
    override_messages(&config.panda.message_files)?;
    imported::install_all(&config.storage.tables)?;
    let secret = config.proxy.read_secret()?;
    let listen = &config.proxy.listen;
    let listener = TcpListener::bind(listen.as_pair())
        .await
        .with_context(|| format!("proxy.listen: cannot listen on {listen}"))?;
    let address = listener.local_addr()?;
    notices::refuse_loop(&config, address).await?;
    let bridge = match config.proxy.forwarding {
        Forwarding::SessionBridge => Some(Bridge::start(&config.proxy).await?),
        _ => None,
    };
    let store = Store::open(&config.storage, &config.panda.server_id).await?;
    let shared = Arc::new(Shared {
        authenticator: Authenticator::new(&config.proxy)?,
        agent: Agent::new(&config, Some(store.clone())).await?.map(Arc::new),
        secret,
        bridge,
        store,
        load: load::Load::default(),
        trees: Arc::default(),
        config: Arc::new(config),
    });
    let measured = shared.clone();
    tokio::spawn(async move { measured.load.measure().await });
    let stop = stop_signal()?;
    notices::log(&shared.config, address, shared.bridge.as_deref());
    info!("listening on {address} for the backend at {}", shared.config.proxy.backend);

    tokio::select! {
        () = accept(listener, &shared) => {}
        () = stop => info!("stopping"),
    }
    tokio::time::timeout(CLOSE_WAIT, shared.store.close()).await.context("the store did not close")
}

async fn accept(listener: TcpListener, shared: &Arc<Shared>) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                let socket = Route::new(from, stream.local_addr().unwrap_or(from));
                let span = info_span!("client", from = field::Empty, name = field::Empty);
                tokio::spawn(connection::serve(stream, socket, shared.clone()).instrument(span));
            }
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
