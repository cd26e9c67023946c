//! Which shards are connected, and how the answers are going.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicU64;
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use serenity::all::{ConnectionStage, ShardManager};
use tokio::time::{sleep, timeout};

use super::BotError;
use crate::ids::{GuildId, Shards};

const LOOK_EVERY: Duration = Duration::from_millis(200);
/// Heartbeats are about 41 seconds apart. A shard that hangs while reconnecting still reads as connected.
const SILENT_TOO_LONG: Duration = Duration::from_secs(150);
/// serenity connects with no time-out and cannot be made to start over, so only a new process mends
/// a connect that hangs. Restarts this far apart stay under Discord's 1,000 logins a day.
const LONGEST_OUTAGE: Duration = Duration::from_mins(3);
/// Discord takes one login every five seconds.
const LOGIN_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct Health {
    links: RwLock<Links>,
    pub interactions: AtomicU64,
    pub deferred: AtomicU64,
    pub unanswered: AtomicU64,
}

#[derive(Clone, Default)]
pub struct Links {
    shards: Option<Shards>,
    pub connected: HashSet<u32>,
}

impl Links {
    pub fn are_all_up(&self) -> bool {
        self.shards.is_some_and(|shards| self.connected.len() == shards.count() as usize)
    }
}

impl Health {
    pub fn hears(&self, guild: GuildId) -> bool {
        let links = self.links.read().unwrap_or_else(PoisonError::into_inner);
        links.shards.is_some_and(|shards| {
            links.connected.contains(&(((guild.0 >> 22) % u64::from(shards.total)) as u32))
        })
    }

    pub fn links(&self) -> Links {
        self.links.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Keeps the list of connected shards current. Returns only when one has been away for too long.
    pub async fn watch(&self, manager: &ShardManager, shards: Shards) -> BotError {
        let mut watch = Watch::new(shards, Instant::now());
        loop {
            let links = watch.look(&reports(manager).await, Instant::now());
            *self.links.write().unwrap_or_else(PoisonError::into_inner) = links;
            if let Some(shard) = watch.lost_shard(Instant::now()) {
                return BotError::Unreachable(format!(
                    "shard {shard} has had no gateway connection for minutes. A restart will try afresh"
                ));
            }
            sleep(LOOK_EVERY).await;
        }
    }
}

/// What serenity says of a shard that it holds to be connected.
struct Report {
    shard: u32,
    /// That of its latest heartbeat, so a change shows that there was another.
    latency: Option<Duration>,
}

async fn reports(manager: &ShardManager) -> Vec<Report> {
    let Ok(runners) = timeout(SILENT_TOO_LONG, manager.runners.lock()).await else {
        return Vec::new();
    };
    let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
    connected.map(|(id, runner)| Report { shard: id.0, latency: runner.latency }).collect()
}

struct Watch {
    shards: Shards,
    beats: HashMap<u32, Beat>,
    last_up: HashMap<u32, Instant>,
}

struct Beat {
    latency: Option<Duration>,
    at: Instant,
}

impl Watch {
    fn new(shards: Shards, now: Instant) -> Self {
        let last_up = (shards.first..=shards.last).map(|shard| (shard, now)).collect();
        Self { shards, beats: HashMap::new(), last_up }
    }

    fn look(&mut self, reports: &[Report], now: Instant) -> Links {
        let mut earlier = std::mem::take(&mut self.beats);
        let mut connected = HashSet::new();
        for &Report { shard, latency } in reports {
            let unchanged = earlier.remove(&shard).filter(|beat| beat.latency == latency);
            let beat = unchanged.unwrap_or(Beat { latency, at: now });
            if now - beat.at < SILENT_TOO_LONG {
                connected.insert(shard);
                self.last_up.insert(shard, now);
            }
            self.beats.insert(shard, beat);
        }
        Links { shards: Some(self.shards), connected }
    }

    fn lost_shard(&self, now: Instant) -> Option<u32> {
        let patience = LONGEST_OUTAGE + LOGIN_TIME * self.shards.count();
        self.last_up.iter().find(|&(_, &at)| now - at > patience).map(|(&shard, _)| shard)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The minute in which the second of two shards is given up, if that is within an hour.
    fn given_up(second: impl Fn(u64) -> Option<Report>) -> Option<u64> {
        let start = Instant::now();
        let mut watch = Watch::new(Shards { first: 0, last: 1, total: 2 }, start);
        (0..60).find(|&minute| {
            let now = start + Duration::from_mins(minute);
            let reports: Vec<_> = beating(0, minute).into_iter().chain(second(minute)).collect();
            watch.look(&reports, now);
            watch.lost_shard(now).inspect(|&shard| assert_eq!(shard, 1)).is_some()
        })
    }

    fn beating(shard: u32, beat: u64) -> Option<Report> {
        Some(Report { shard, latency: Some(Duration::from_millis(beat)) })
    }

    #[test]
    fn a_shard_that_never_connects_or_falls_silent_is_given_up() {
        assert_eq!(given_up(|_| None), Some(4));
        assert_eq!(given_up(|minute| beating(1, minute.min(10))), Some(16));
    }

    #[test]
    fn short_outages_are_waited_out() {
        assert_eq!(given_up(|minute| beating(1, minute).filter(|_| minute % 3 == 0)), None);
    }
}
