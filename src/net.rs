//! Listening sockets that outlast a flood.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream, ToSocketAddrs, lookup_host};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tracing::warn;

/// The default of 128 drops connections when everyone rejoins after a restart.
const BACKLOG: u32 = 1024;
/// Out of descriptors, `accept` fails at once, and would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const MAX_HTTP_CONNECTIONS: usize = 64;
const HTTP_WAIT: Duration = Duration::from_secs(10);

pub async fn listen(address: impl ToSocketAddrs) -> io::Result<TcpListener> {
    let bind = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two programs share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let none = Err(io::Error::other("the name has no address"));
    lookup_host(address).await?.fold(none, |bound, address| bound.or_else(|_| bind(address)))
}

/// Waits out any failure, and logs it once.
pub async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    let mut has_logged = false;
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) if !has_logged => warn!("cannot accept a connection: {error}"),
            Err(_) => {}
        }
        has_logged = true;
        sleep(ACCEPT_PAUSE).await;
    }
}

/// One request on each connection, and few at once, so that none can use up the players' descriptors.
pub async fn serve_http(listener: TcpListener, routes: Router) {
    let places = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, _) = accept(&listener).await;
        let service = TowerToHyperService::new(routes.clone());
        tokio::spawn(async move {
            let exchange = http1::Builder::new()
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            timeout(HTTP_WAIT, exchange).await.ok();
            drop(place);
        });
    }
}
