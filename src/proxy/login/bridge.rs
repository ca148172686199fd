//! The session bridge: a session server on loopback, which confirms the logins that this proxy
//! makes to an online-mode backend.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::{Path, Query, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use reqwest::{Client, Url};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tracing::warn;
use uuid::Uuid;

use super::auth::HAS_JOINED;
use crate::config::Proxy;
use crate::http::{self, HttpError};
use crate::lock::Lock;
use crate::protocol::forwarding::Account;
use crate::task;

const PROFILE: &str = "/session/minecraft/profile";
const DISCOVERY: &str = "/discovery";
/// How long Mojang gets to answer. The backend itself waits five seconds.
const UPSTREAM_WAIT: Duration = Duration::from_secs(4);
const MAX_DOCUMENT: usize = 256 << 10;

pub struct Bridge {
    address: SocketAddr,
    /// The logins that the backend has yet to ask about, by server hash.
    pending: Lock<HashMap<String, Account>>,
    sessions: (Client, Url),
    discovery: (Client, Url),
}

/// A login that the bridge will confirm to the backend: once, and only until this is dropped.
pub struct PendingSession {
    bridge: Arc<Bridge>,
    hash: String,
}

impl Bridge {
    pub async fn start(config: &Proxy) -> Result<Arc<Self>> {
        let address = config.session_bridge.listen.0;
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("proxy.session_bridge.listen: cannot listen on {address}"))?;
        let upstream = |url: Url| http::client(&url).map(|client| (client, url));
        let bridge = Arc::new(Self {
            address: listener.local_addr()?,
            pending: Lock::default(),
            sessions: upstream(config.session_server.endpoint(HAS_JOINED))?,
            discovery: upstream(config.session_bridge.discovery_url.whole())?,
        });
        let routes = Router::new()
            .route(HAS_JOINED, get(has_joined))
            .route(&format!("{PROFILE}/{{id}}"), get(profile))
            .route(DISCOVERY, get(discovery))
            .with_state(bridge.clone());
        task::spawn(crate::net::serve_http(listener, routes));
        Ok(bridge)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Lets the backend verify the login that has this server hash.
    pub fn register(self: &Arc<Self>, hash: String, account: &Account) -> PendingSession {
        self.pending.lock().insert(hash.clone(), account.clone());
        PendingSession { bridge: self.clone(), hash }
    }
}

impl PendingSession {
    pub fn was_used(&self) -> bool {
        !self.bridge.pending.lock().contains_key(&self.hash)
    }
}

impl Drop for PendingSession {
    fn drop(&mut self) {
        self.bridge.pending.lock().remove(&self.hash);
    }
}

/// Each kind of backend, with what goes after `java` to make it ask a bridge at this address.
pub fn jvm_flags(address: SocketAddr) -> [(&'static str, String); 4] {
    let bridge = format!("http://{address}");
    // The game ignores a set that lacks any of its release's hosts.
    let hosts = [
        ("session", bridge.as_str()),
        ("auth", "https://authserver.mojang.com"),
        ("account", "https://api.mojang.com"),
        ("profiles", "https://api.mojang.com"),
        ("services", "https://api.minecraftservices.com"),
    ];
    let hosts = hosts.map(|(name, host)| format!("-Dminecraft.api.{name}.host={host}"));
    [
        ("1.16 to 26.2", hosts.join(" ")),
        ("26.3 and later", format!("-Dminecraft.api.discovery.host={bridge}{DISCOVERY}")),
        ("Velocity", format!("-Dmojang.sessionserver={bridge}{HAS_JOINED}")),
        (
            "Waterfall",
            format!("\"-Dwaterfall.auth.url={bridge}{HAS_JOINED}?username=%s&serverId=%s%s\""),
        ),
    ]
}

/// The query of `hasJoined`. Its `ip` is ignored, since the backend sees only the proxy's address.
#[derive(Deserialize)]
struct Login {
    username: String,
    #[serde(rename = "serverId")]
    hash: String,
}

async fn has_joined(State(bridge): State<Arc<Bridge>>, Query(login): Query<Login>) -> Response {
    let mut pending = bridge.pending.lock();
    let is_theirs = pending.get(&login.hash).is_some_and(|account| account.name == login.username);
    match is_theirs.then(|| pending.remove(&login.hash)) {
        Some(account) => document(StatusCode::OK, json!(account).to_string().into()),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Passes on a profile lookup. The game asks the session host for the skins of player heads.
async fn profile(
    State(bridge): State<Arc<Bridge>>,
    Path(id): Path<Uuid>,
    RawQuery(query): RawQuery,
) -> Response {
    let (client, has_joined) = &bridge.sessions;
    let Ok(mut url) = has_joined.join(&format!("profile/{}", id.simple())) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    url.set_query(query.as_deref());
    match fetch(client, url).await {
        Ok((status, body)) => document(status, body),
        Err(error) => unavailable("a profile", &error),
    }
}

/// Mojang's document, with this bridge as the place that verifies logins.
async fn discovery(State(bridge): State<Arc<Bridge>>) -> Response {
    let (client, url) = &bridge.discovery;
    let mut services: Value = match fetch(client, url.clone()).await {
        Ok((StatusCode::OK, body)) => serde_json::from_slice(&body).unwrap_or_default(),
        Ok((status, _)) => return unavailable("the discovery document", &status),
        Err(error) => return unavailable("the discovery document", &error),
    };
    let Some(verify) = services.pointer_mut("/discovery/session/endpoints/verify/uri") else {
        return unavailable("the discovery document", &"it names no session server");
    };
    *verify = format!("http://{}{HAS_JOINED}", bridge.address).into();
    document(StatusCode::OK, services.to_string().into())
}

async fn fetch(client: &Client, url: Url) -> Result<(StatusCode, Vec<u8>), HttpError> {
    let response = client.get(url).timeout(UPSTREAM_WAIT).send().await?;
    Ok((response.status(), http::body(response, MAX_DOCUMENT).await?))
}

fn document(status: StatusCode, json: Vec<u8>) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}

fn unavailable(what: &str, cause: &dyn std::fmt::Display) -> Response {
    warn!("the session bridge cannot get {what} for the backend: {cause}");
    StatusCode::BAD_GATEWAY.into_response()
}
