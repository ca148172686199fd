//! The listener on `admin.listen`: health checks, metrics and one read-only page.

mod access;
mod chart;
mod forget;
mod health;
mod page;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::get;
use tracing::info;

use crate::net;
use crate::proxy::Shared;
use crate::task;

const SAMPLE_GAP: Duration = Duration::from_secs(60);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub async fn start(address: SocketAddr, shared: Arc<Shared>) -> Result<()> {
    let listener = net::listen(address)
        .await
        .with_context(|| format!("admin.listen: cannot listen on {address}"))?;
    info!("the admin page is at http://{}/", listener.local_addr()?);
    // The health checks need no token: load balancers send none, and a ping would tell as much.
    let routes = Router::new()
        .route("/", get(page))
        .route("/metrics", get(metrics))
        .route_layer(from_fn_with_state(shared.clone(), access::guard))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .with_state(shared.clone());
    task::spawn(net::serve_http(listener, routes));
    task::spawn(async move {
        loop {
            shared.monitor.sample_tokens(shared.tokens_today().await);
            tokio::time::sleep(SAMPLE_GAP).await;
        }
    });
    Ok(())
}

/// Whether a load balancer should send players here. They can play without the store, so it is
/// not asked.
async fn readiness(State(shared): State<Arc<Shared>>) -> (StatusCode, &'static str) {
    if shared.is_stopping() {
        (StatusCode::SERVICE_UNAVAILABLE, "stopping\n")
    } else if !shared.any_backend(|backend| async move { backend.is_up().await }).await {
        (StatusCode::SERVICE_UNAVAILABLE, "the backend is down\n")
    } else {
        (StatusCode::OK, "ready\n")
    }
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (health, metrics) = (shared.health().await, &shared.monitor.metrics);
    let budget = shared.backend.settings().config.model.daily_tokens.total;
    for (gauge, value) in [
        (&metrics.players, shared.roster.count() as u64),
        (&metrics.backend_up, health.backend.into()),
        (&metrics.store_up, health.store.into()),
        (&metrics.tokens_today, health.tokens_today),
        (&metrics.token_budget, budget.unwrap_or(0)),
        (&metrics.load_level, shared.load.level() as u64),
    ] {
        gauge.set(value.try_into().unwrap_or(i64::MAX));
    }
    let servers = health.servers.iter().map(|it| (it.name.as_str(), it.is_up, it.players));
    ([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.encode(servers))
}

async fn page(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, page::render(&shared, shared.health().await).into_string())
}
