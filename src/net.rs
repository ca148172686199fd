//! Listening sockets that keep working under a flood of connections.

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

use crate::task;

/// The length of the accept queue. The default of 128 is too short when everyone rejoins at once.
pub const BACKLOG: u32 = 1024;
/// The pause after `accept` fails. With no descriptors left it fails at once, and would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const MAX_HTTP_CONNECTIONS: usize = 64;
const HTTP_WAIT: Duration = Duration::from_secs(10);

/// Listens on the first of the name's addresses that can be bound.
pub async fn listen(address: impl ToSocketAddrs) -> io::Result<TcpListener> {
    let listen = |address| bind(address)?.listen(BACKLOG);
    let none = Err(io::Error::other("the name has no address"));
    lookup_host(address).await?.fold(none, |bound, address| bound.or_else(|_| listen(address)))
}

/// A socket that holds the port, and refuses connections until it is told to listen.
pub fn bind(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// Stops listening, and returns the connections that were waiting to be accepted.
pub fn close(listener: TcpListener) -> Vec<(TcpStream, SocketAddr)> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let accept = || {
        let (stream, from) = listener.accept()?;
        stream.set_nonblocking(true)?;
        io::Result::Ok((TcpStream::from_std(stream)?, from))
    };
    (0..BACKLOG).map_while(|_| accept().ok()).collect()
}

/// Accepts the next connection. It retries after any failure, and logs only the first.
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

/// Serves one request on each connection, and few connections at once, so that HTTP clients cannot
/// use up the descriptors that players need.
pub async fn serve_http(listener: TcpListener, routes: Router) {
    let slots = Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS));
    while let Ok(slot) = slots.clone().acquire_owned().await {
        let (stream, _) = accept(&listener).await;
        let service = TowerToHyperService::new(routes.clone());
        task::spawn(async move {
            let exchange = http1::Builder::new()
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            timeout(HTTP_WAIT, exchange).await.ok();
            drop(slot);
        });
    }
}
