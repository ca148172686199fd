//! The port that players connect to.
//!
//! In `passthrough` it refuses connections while every backend is down or the proxy is stopping, as
//! a backend's own port would. That is what makes BungeeCord try its next server.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::sleep;
use tracing::{Instrument, error, field, info, info_span, warn};

use super::link::proxy_protocol::Route;
use super::{Shared, connection};
use crate::config::Forwarding;
use crate::net;
use crate::task;

/// How long a probe waits for the backend. It is BungeeCord's own default.
const CONNECT_WAIT: Duration = Duration::from_secs(5);
/// The time between two probes of a backend that is down.
const RETRY_GAP: Duration = Duration::from_millis(250);

enum Port {
    Open(TcpListener),
    /// The socket is bound and not listening, which keeps the port from being given away.
    Closed(Option<TcpSocket>),
}

/// Returns once the port is open, or closed for a backend that is down.
pub async fn start(listener: TcpListener, shared: Arc<Shared>) {
    let config = shared.backend.settings().config.clone();
    if config.proxy.forwarding != Forwarding::Passthrough {
        task::spawn(async move { accept_forever(&listener, &shared).await });
    } else if config.proxy.backend_check_seconds.is_none()
        || shared.any_backend_connects(CONNECT_WAIT).await
    {
        task::spawn(mirror_backend(Port::Open(listener), shared));
    } else {
        task::spawn(mirror_backend(close(listener, &shared), shared));
    }
}

async fn mirror_backend(mut port: Port, shared: Arc<Shared>) {
    loop {
        port = match port {
            Port::Open(listener) => {
                tokio::select! {
                    () = accept_forever(&listener, &shared) => {}
                    () = until_down(&shared) => {}
                    _ = shared.stopping.wait() => {}
                }
                close(listener, &shared)
            }
            Port::Closed(reservation) => tokio::select! {
                biased;
                _ = shared.stopping.wait() => return,
                listener = reopen(reservation, &shared) => Port::Open(listener),
            },
        };
    }
}

async fn accept_forever(listener: &TcpListener, shared: &Arc<Shared>) {
    loop {
        let (stream, from) = net::accept(listener).await;
        serve(stream, from, shared);
    }
}

fn serve(stream: TcpStream, from: SocketAddr, shared: &Arc<Shared>) {
    let socket = Route::new(from, stream.local_addr().unwrap_or(from));
    let span =
        info_span!("client", from = field::Empty, name = field::Empty, server = field::Empty);
    tokio::spawn(connection::serve(stream, socket, shared.clone()).instrument(span));
}

async fn until_down(shared: &Shared) {
    let backend = &shared.backend;
    loop {
        let gap = backend.settings().config.proxy.backend_check_seconds;
        tokio::select! {
            () = backend.connect_failure() => {}
            // With no checks set, this only looks at the setting again, which a reload may change.
            () = sleep(Duration::from_secs(gap.unwrap_or(1).into())) => {
                if gap.is_none() {
                    continue;
                }
            }
        }
        if !shared.any_backend_connects(CONNECT_WAIT).await {
            return;
        }
    }
}

/// Connections that are waiting are served, since a reset would cost those players their fallback.
fn close(listener: TcpListener, shared: &Arc<Shared>) -> Port {
    net::close(listener).into_iter().for_each(|(stream, from)| serve(stream, from, shared));
    if !shared.is_stopping() {
        warn!("the backend is down: refusing connections, so that the proxy in front falls back");
    }
    Port::Closed(net::bind(shared.address).ok())
}

/// Waits for the backend, and then listens again.
async fn reopen(mut reservation: Option<TcpSocket>, shared: &Shared) -> TcpListener {
    let mut has_logged = false;
    loop {
        sleep(RETRY_GAP).await;
        if !shared.any_backend_connects(CONNECT_WAIT).await {
            continue;
        }
        let socket = reservation.take().map_or_else(|| net::bind(shared.address), Ok);
        match socket.and_then(|socket| socket.listen(net::BACKLOG)) {
            Ok(listener) => {
                info!("the backend is up: taking connections again");
                return listener;
            }
            Err(error) if !has_logged => {
                error!(
                    "proxy.listen: cannot take {} back, and will retry: {error}",
                    shared.address
                );
            }
            Err(_) => {}
        }
        has_logged = true;
    }
}
