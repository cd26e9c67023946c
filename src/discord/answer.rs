//! Answering an interaction within Discord's three seconds, however long the work takes.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde::Serialize;
use serenity::all::{ApplicationId, CreateAutocompleteResponse, Interaction, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::time::timeout;
use tracing::Instrument;

use super::health::Health;
use super::incoming;
use super::payload::{Payload, modal};
use super::rest::{Call, Failure, Rest, patiently};
use crate::app::{App, router};
use crate::ids::UserId;
use crate::protocol::{Manner, Message, Reply, Request};

/// Work that takes longer is acknowledged first. The rest of the three seconds is for two requests.
const WORK_TIME: Duration = Duration::from_millis(1_200);
const FIRST_REQUEST_TIME: Duration = Duration::from_millis(1_200);
const LONGEST_WORK: Duration = Duration::from_mins(2);
const TRIES: u32 = 5;
const ALREADY_ANSWERED: i64 = 40_060;
/// How many members' allowances are kept before the full ones are dropped.
const MEMBERS_REMEMBERED: usize = 10_000;

/// Discord's numbers for the kinds of first answer.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

#[derive(Serialize)]
struct Body<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Serialize)]
struct Flags {
    flags: MessageFlags,
}

/// Where a message goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Public,
    Private,
    Update,
}

pub struct Answerer {
    app: Arc<App>,
    rest: Arc<Rest>,
    health: Arc<Health>,
    limit: Option<(u32, DefaultKeyedRateLimiter<UserId>)>,
}

impl Answerer {
    pub fn new(app: Arc<App>, rest: Arc<Rest>, health: Arc<Health>, per_minute: u32) -> Self {
        let limit = NonZeroU32::new(per_minute)
            .map(|rate| (per_minute, RateLimiter::keyed(Quota::per_minute(rate))));
        Self { app, rest, health, limit }
    }

    pub async fn serve(&self, interaction: &Interaction) {
        self.health.interactions.fetch_add(1, Ordering::Relaxed);
        let exchange =
            Exchange { rest: &self.rest, interaction, application: interaction.application_id() };
        let outcome = match incoming::request(interaction) {
            Some(request) => self.answer(&exchange, request).await,
            None => {
                exchange
                    .first(
                        Place::Private,
                        &Reply::refusal("I work only inside a server. Use my commands there."),
                    )
                    .await
            }
        };
        if let Err(error) = outcome {
            self.health.unanswered.fetch_add(1, Ordering::Relaxed);
            tracing::warn!(interaction = %interaction.id(), %error, "an answer did not reach Discord");
        }
    }

    async fn answer(&self, exchange: &Exchange<'_>, request: Request) -> Result<(), Failure> {
        let manner = router::manner(&request);
        let place = match manner {
            Manner::Public => Place::Public,
            Manner::Update => Place::Update,
            _ => Place::Private,
        };
        if let Some(refusal) = self.over_limit(&request, &manner) {
            return exchange.first(place, &refusal).await;
        }
        let (app, span) = (
            Arc::clone(&self.app),
            tracing::info_span!("interaction", id = %request.id, guild = %request.guild),
        );
        // In a task of its own, so that it goes on during the acknowledgement, and a panic stays there.
        let mut work = tokio::spawn(
            async move { timeout(LONGEST_WORK, app.handle(&request)).await }.instrument(span),
        );
        let or_apology = |outcome: Result<Result<Reply, _>, _>| {
            outcome.ok().and_then(Result::ok).unwrap_or_else(Reply::apology)
        };
        match (timeout(WORK_TIME, &mut work).await, manner) {
            (Ok(outcome), _) => exchange.first(place, &or_apology(outcome)).await,
            (Err(_), Manner::Form(plain)) => exchange.first(place, &Reply::Form(plain)).await,
            (Err(_), Manner::Suggestions) => {
                exchange.first(place, &Reply::Suggestions(Vec::new())).await
            }
            (Err(_), _) => {
                self.health.deferred.fetch_add(1, Ordering::Relaxed);
                let acknowledged = exchange.acknowledge(place).await;
                let reply = or_apology(work.await);
                acknowledged?;
                exchange.later(place, &reply).await
            }
        }
    }

    fn over_limit(&self, request: &Request, manner: &Manner) -> Option<Reply> {
        let (rate, limiter) =
            self.limit.as_ref().filter(|_| !matches!(manner, Manner::Suggestions))?;
        if limiter.len() > MEMBERS_REMEMBERED {
            limiter.retain_recent();
        }
        limiter.check_key(&request.caller.id).err()?;
        Some(Reply::refusal(&format!(
            "That is more than {rate} commands and presses a minute. Wait a few seconds; no try was used."
        )))
    }
}

/// The requests that answer one interaction.
struct Exchange<'a> {
    rest: &'a Rest,
    interaction: &'a Interaction,
    application: ApplicationId,
}

impl Exchange<'_> {
    fn callback(&self, kind: Callback, data: Option<impl Serialize>) -> Call<'_> {
        let route = Route::InteractionResponse {
            interaction_id: self.interaction.id(),
            token: self.interaction.token(),
        };
        Call::new(LightMethod::Post, route)
            .json(&Body { r#type: kind as u8, data })
            .within(FIRST_REQUEST_TIME)
    }

    /// Repeats a first answer until it has arrived, by this try or an earlier one.
    async fn insist(&self, call: Call<'_>) -> Result<(), Failure> {
        match patiently(3, || self.rest.send(call.clone())).await {
            Ok(_) | Err(Failure::Refused { code: ALREADY_ANSWERED, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    async fn first(&self, place: Place, reply: &Reply) -> Result<(), Failure> {
        let (place, message) = match reply {
            Reply::Show(message) => (place, message),
            Reply::Refuse(message) => (Place::Private, message),
            Reply::Form(form) => {
                return self.insist(self.callback(Callback::Form, Some(modal(form)))).await;
            }
            Reply::Suggestions(names) => {
                let choices = names.iter().fold(CreateAutocompleteResponse::new(), |list, name| {
                    list.add_string_choice(name, name)
                });
                return self.insist(self.callback(Callback::Suggestions, Some(choices))).await;
            }
            Reply::Silence => return Ok(()),
        };
        let kind = if place == Place::Update { Callback::Update } else { Callback::Message };
        let call =
            self.callback(kind, Some(Payload::new(message).private(place == Place::Private)));
        match self.rest.send(call.files(message)).await {
            Err(Failure::Limited { wait, .. }) => tokio::time::sleep(wait).await,
            Err(Failure::Unsure(_)) => {}
            // During a deploy, the other process may have acknowledged what this one has stored.
            Err(Failure::Refused { code: ALREADY_ANSWERED, .. })
                if matches!(reply, Reply::Show(_)) =>
            {
                return self.edit(message).await;
            }
            settled => return settled.map(drop),
        }
        // A bare acknowledgement is quick, and the edit is right whether or not the first try arrived.
        self.acknowledge(place).await?;
        self.edit(message).await
    }

    async fn acknowledge(&self, place: Place) -> Result<(), Failure> {
        let kind = if place == Place::Update { Callback::Acknowledge } else { Callback::Thinking };
        self.insist(self.callback(
            kind,
            (place == Place::Private).then_some(Flags { flags: MessageFlags::EPHEMERAL }),
        ))
        .await
    }

    fn original(&self, method: LightMethod) -> Call<'_> {
        Call::new(
            method,
            Route::WebhookOriginalInteractionResponse {
                application_id: self.application,
                token: self.interaction.token(),
            },
        )
    }

    async fn edit(&self, message: &Message) -> Result<(), Failure> {
        let call = self.original(LightMethod::Patch).json(&Payload::new(message)).files(message);
        patiently(TRIES, || self.rest.send(call.clone())).await.map(drop)
    }

    /// The result after an acknowledgement, whose visibility can no longer change.
    async fn later(&self, place: Place, reply: &Reply) -> Result<(), Failure> {
        match (reply, place) {
            (Reply::Show(message), _) | (Reply::Refuse(message), Place::Private) => {
                self.edit(message).await
            }
            (Reply::Refuse(message), _) => {
                if place == Place::Public {
                    patiently(TRIES, || self.rest.send(self.original(LightMethod::Delete))).await?;
                }
                let route = Route::WebhookFollowupMessages {
                    application_id: self.application,
                    token: self.interaction.token(),
                };
                let call =
                    Call::new(LightMethod::Post, route).json(&Payload::new(message).private(true));
                patiently(TRIES, || self.rest.send(call.clone())).await.map(drop)
            }
            _ => Ok(()),
        }
    }
}
