//! The Discord front end: serenity's gateway in, one REST path out.

mod answer;
mod chat;
mod commands;
mod gateway;
mod health;
mod incoming;
mod inspect;
mod payload;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use serenity::gateway::GatewayError;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

pub use inspect::{Inspector, invite_link};
pub use rest::Rest;

use crate::app::{App, scheduler, system_time};
use crate::ids::{Scope, Shards};
use crate::settings::{Settings, Token};
use crate::store::Store;
use health::Health;

/// The wait for work in hand after a signal. With the two closings it stays under 10 seconds.
const DRAIN: Duration = Duration::from_secs(6);
const CLOSING: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(
        "Discord rejected DISCORD_TOKEN. At https://discord.com/developers/applications open your \
         application, choose Bot, then Reset Token, and put the new token in .env"
    )]
    Token,
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("the gateway closed for good: {0}")]
    Gateway(GatewayError),
    #[error("METRICS_ADDR cannot be used: {0}")]
    Metrics(std::io::Error),
}

/// Runs the bot until `stop`.
pub async fn run(
    settings: &Settings,
    token: &Token,
    store: Store,
    stop: CancellationToken,
) -> Result<(), BotError> {
    let rest = Arc::new(Rest::new(token, settings.api_url.clone(), Some(store.clone()))?);
    let health = Arc::new(Health::default());
    if let Some(address) = settings.metrics {
        health::serve(address, Arc::clone(&health), Arc::clone(&rest), store.clone())
            .await
            .map_err(BotError::Metrics)?;
    }
    let Some(session) = stop.run_until_cancelled(inspect::prepare(&rest, settings.shards)).await
    else {
        return Ok(());
    };
    let (bot, url, shards): (_, _, Shards) = session?;

    let chat =
        Arc::new(chat::Channels { rest: Arc::clone(&rest), health: Arc::clone(&health), bot });
    let app = Arc::new(App::new(store.clone(), chat, Arc::new(system_time), rand::make_rng()));
    let answerer = answer::Answerer::new(
        Arc::clone(&app),
        Arc::clone(&rest),
        Arc::clone(&health),
        settings.member_rate_limit,
    );
    let registrar = commands::Registrar::new(rest, store.clone(), settings.guild);
    let handler = Arc::new(gateway::Handler::new(Arc::clone(&app), answerer, registrar));
    let work = handler.tasks.clone();
    work.spawn(scheduler::run(app, Scope::Shards(shards), stop.clone()));

    let (manager, ended) = gateway::connect(handler, token, url, shards);
    let outcome = tokio::select! {
        error = ended => Err(error),
        () = health.watch(&manager, shards) => Ok(()),
        () = stop.cancelled() => Ok(()),
    };
    stop.cancel();
    tracing::info!("stopping");
    work.close();
    // Whatever is cut short here is stored, and is taken up at the next start.
    let _ = timeout(CLOSING, manager.shutdown_all()).await;
    let _ = timeout(DRAIN, work.wait()).await;
    let _ = timeout(CLOSING, store.close()).await;
    outcome
}
