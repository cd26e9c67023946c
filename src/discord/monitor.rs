//! The `/healthz` and `/metrics` endpoints.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;

use super::Rest;
use super::commands::CommandIds;
use super::health::Health;
use crate::store::{Mark, Store, StoreError};

#[derive(Clone)]
pub struct Probe {
    pub health: Arc<Health>,
    pub rest: Arc<Rest>,
    pub commands: Arc<CommandIds>,
    pub store: Store,
}

impl Probe {
    /// Every answer needs a write, so a database that can only be read is down.
    async fn database(&self) -> Result<(), StoreError> {
        // A tiny write may fit where a member's did not. That failure is then reported once.
        let earlier = self.store.last_write_failure();
        self.store.probe_write().await?;
        self.store.read().await?.mark(Mark::Pace).await?;
        earlier.map_or(Ok(()), |cause| Err(StoreError::Refused(cause)))
    }
}

pub async fn serve(address: SocketAddr, probe: Probe) -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await?;
    tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
    let router = Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, router.with_state(probe)).into_future());
    Ok(())
}

async fn healthz(State(probe): State<Probe>) -> (StatusCode, String) {
    let database = probe.database().await;
    let (gateway, commands) = (probe.health.links().are_all_up(), probe.commands.are_registered());
    let word = |up: bool| if up { "up" } else { "down" };
    let mut report = format!(
        "gateway {}, database {}, commands {}\n",
        word(gateway),
        word(database.is_ok()),
        if commands { "registered" } else { "not registered" },
    );
    if let Err(cause) = &database {
        report += &format!("database: {cause}\n");
    }
    let well = gateway && commands && database.is_ok();
    (if well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, report)
}

async fn metrics(State(probe): State<Probe>) -> String {
    let count = |counter: &AtomicU64| counter.load(Ordering::Relaxed);
    let Probe { health, rest, commands, .. } = &probe;
    let series = [
        ("interactions_total", "Interactions received.", count(&health.interactions)),
        (
            "interactions_deferred_total",
            "Interactions acknowledged before their result was ready.",
            count(&health.deferred),
        ),
        (
            "interactions_unanswered_total",
            "Interactions whose answer did not reach Discord.",
            count(&health.unanswered),
        ),
        ("requests_total", "Requests to Discord.", count(&rest.requests)),
        (
            "requests_failed_total",
            "Requests to Discord that failed or were rate limited.",
            count(&rest.failures),
        ),
        (
            "shards_connected",
            "Shards of this process that are connected.",
            health.links().connected.len() as u64,
        ),
        (
            "database_up",
            "Whether the database takes writes.",
            probe.database().await.is_ok().into(),
        ),
        (
            "commands_registered",
            "Whether Discord has the commands.",
            commands.are_registered().into(),
        ),
    ];
    let lines = series.map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!(
            "# HELP whowins_{name} {help}\n# TYPE whowins_{name} {kind}\nwhowins_{name} {value}\n"
        )
    });
    lines.concat()
}
