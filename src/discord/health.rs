//! Which shards are connected, and the `/healthz` and `/metrics` endpoints.

use std::collections::{HashMap, HashSet};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use serenity::all::{ConnectionStage, ShardManager};

use super::Rest;
use crate::ids::{GuildId, Shards};
use crate::store::{Mark, Store};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// Heartbeats are about 41 seconds apart. A shard that hangs while reconnecting still reads as connected.
const SILENT_TOO_LONG: Duration = Duration::from_secs(150);
const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Health {
    links: RwLock<Links>,
    pub interactions: AtomicU64,
    pub deferred: AtomicU64,
    pub unanswered: AtomicU64,
}

#[derive(Clone, Default)]
struct Links {
    shards: Option<Shards>,
    connected: HashSet<u32>,
}

impl Health {
    pub fn hears(&self, guild: GuildId) -> bool {
        let links = self.links.read().unwrap_or_else(PoisonError::into_inner);
        links.shards.is_some_and(|shards| {
            links.connected.contains(&(((guild.0 >> 22) % u64::from(shards.total)) as u32))
        })
    }

    /// Keeps the list of connected shards current. Never returns.
    pub async fn watch(&self, manager: &ShardManager, shards: Shards) {
        let mut beats: HashMap<u32, (Option<Duration>, Instant)> = HashMap::new();
        loop {
            let mut connected = HashSet::new();
            for (id, runner) in manager.runners.lock().await.iter() {
                let beat = beats.entry(id.0).or_insert((runner.latency, Instant::now()));
                if beat.0 != runner.latency || runner.stage != ConnectionStage::Connected {
                    *beat = (runner.latency, Instant::now());
                }
                if runner.stage == ConnectionStage::Connected && beat.1.elapsed() < SILENT_TOO_LONG
                {
                    connected.insert(id.0);
                }
            }
            *self.links.write().unwrap_or_else(PoisonError::into_inner) =
                Links { shards: Some(shards), connected };
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }
}

#[derive(Clone)]
struct Probe {
    health: Arc<Health>,
    rest: Arc<Rest>,
    store: Store,
}

impl Probe {
    /// How many shards are connected, and whether that is all of them.
    fn gateway(&self) -> (usize, bool) {
        let links = self.health.links.read().unwrap_or_else(PoisonError::into_inner);
        (
            links.connected.len(),
            links.shards.is_some_and(|shards| links.connected.len() == shards.count() as usize),
        )
    }

    async fn database(&self) -> bool {
        let query = async { self.store.read().await?.mark(Mark::Pace).await };
        matches!(tokio::time::timeout(DATABASE_PATIENCE, query).await, Ok(Ok(_)))
    }
}

pub async fn serve(
    address: SocketAddr,
    health: Arc<Health>,
    rest: Arc<Rest>,
    store: Store,
) -> std::io::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await?;
    tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
    let router = Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics));
    tokio::spawn(
        axum::serve(listener, router.with_state(Probe { health, rest, store })).into_future(),
    );
    Ok(())
}

async fn healthz(State(probe): State<Probe>) -> (StatusCode, String) {
    let (gateway, database) = (probe.gateway().1, probe.database().await);
    let word = |up: bool| if up { "up" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway {}, database {}\n", word(gateway), word(database)))
}

async fn metrics(State(probe): State<Probe>) -> String {
    let count = |counter: &AtomicU64| counter.load(Ordering::Relaxed);
    let Probe { health, rest, .. } = &probe;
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
            probe.gateway().0 as u64,
        ),
        ("database_up", "Whether the database answers.", probe.database().await.into()),
    ];
    let lines = series.map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!(
            "# HELP whowins_{name} {help}\n# TYPE whowins_{name} {kind}\nwhowins_{name} {value}\n"
        )
    });
    lines.concat()
}
