//! The one path by which requests leave, with or without `DISCORD_API_URL`.
//!
//! serenity builds each request and reqwest sends it. serenity's own `Http` will not do: its rate
//! limiter ignores a proxy, and without the limiter it drops the time to wait.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reqwest::multipart::{Form, Part};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::http::{LightMethod, Request, Route};

use super::BotError;
use crate::app::system_time;
use crate::calendar::Time;
use crate::protocol::{File, Message};
use crate::settings::Token;
use crate::store::{Store, StoreError};

pub const TIMEOUT: Duration = Duration::from_secs(8);
/// 40 requests a second from all processes together, under Discord's 50.
const SPACING: Duration = Duration::from_millis(25);
/// A request that is this late for its turn takes another, so that late ones cannot bunch up.
const TURN_SLACK: Duration = Duration::from_millis(150);
/// On a slow disk every turn is late, and the request has to go all the same.
const MOST_TURNS: usize = 3;
const LONGEST_QUEUE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {wait:?}")]
    Limited { wait: Duration, global: bool },
    #[error("{message} (HTTP {status}, code {code})")]
    Refused { status: u16, code: i64, message: String },
    /// The request may or may not have had its effect.
    #[error("{0}")]
    Unsure(String),
}

/// Errors are shown without their URL, which holds an interaction's token.
impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Self::Unsure(causes.last().map_or(String::new(), ToString::to_string))
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Unsure(format!("storage: {error}"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

#[derive(Clone)]
pub struct Call<'a> {
    request: Request<'a>,
    json: Option<Vec<u8>>,
    files: Vec<&'a File>,
    timeout: Duration,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self {
            request: Request::new(route, method),
            json: None,
            files: Vec::new(),
            timeout: TIMEOUT,
        }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self {
            json: Some(serde_json::to_vec(body).expect("request bodies are plain data")),
            ..self
        }
    }

    pub fn files(self, message: &'a Message) -> Self {
        Self { files: message.attachments().collect(), ..self }
    }

    pub fn query(self, pairs: Vec<(&'static str, String)>) -> Self {
        Self { request: self.request.params(Some(pairs)), ..self }
    }

    pub fn within(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }
}

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    api_url: Option<String>,
    /// Hands out turns. Absent only for a few checks made without a database.
    store: Option<Store>,
    pub requests: AtomicU64,
    pub failures: AtomicU64,
}

impl Rest {
    pub fn new(
        token: &Token,
        api_url: Option<String>,
        store: Option<Store>,
    ) -> Result<Self, BotError> {
        let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        let builder = if api_url.is_some() { builder.no_proxy() } else { builder };
        let client = builder.build().map_err(|error| BotError::Unreachable(error.to_string()))?;
        Ok(Self {
            client,
            authorization: token.header(),
            api_url,
            store,
            requests: 0.into(),
            failures: 0.into(),
        })
    }

    /// Sends at once. For answers to interactions, which the global limit exempts.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        self.requests.fetch_add(1, Ordering::Relaxed);
        self.exchange(call).await.inspect_err(|_| {
            self.failures.fetch_add(1, Ordering::Relaxed);
        })
    }

    /// Sends in its turn. A global 429 moves every process's next turn.
    pub async fn send_paced(&self, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        for _ in 0..MOST_TURNS {
            let turn = self.take_turn(system_time()).await?;
            match turn.since(system_time()) {
                wait if wait > LONGEST_QUEUE => {
                    return Err(Failure::Limited { wait, global: false });
                }
                wait => tokio::time::sleep(wait).await,
            }
            if system_time().since(turn) <= TURN_SLACK {
                break;
            }
        }
        let outcome = self.send(call).await;
        if let Err(Failure::Limited { wait, global: true }) = outcome {
            self.take_turn(system_time() + wait).await?;
        }
        outcome
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        let body = self.send_paced(call).await?;
        serde_json::from_slice(&body)
            .map_err(|error| Failure::Unsure(format!("an answer could not be read: {error}")))
    }

    async fn take_turn(&self, earliest: Time) -> Result<Time, StoreError> {
        let Some(store) = &self.store else { return Ok(earliest) };
        let mut db = store.write_shared().await?;
        let turn = db.take_turn(earliest.max(system_time()), SPACING).await?;
        db.commit().await?;
        Ok(turn)
    }

    async fn exchange(
        &self,
        Call { request, json, files, timeout }: Call<'_>,
    ) -> Result<Vec<u8>, Failure> {
        let build = |request: Request| {
            let built = request.build(&self.client, &self.authorization, self.api_url.as_deref());
            built.map_err(|_| Failure::Unsure("a request could not be built".into()))
        };
        let mut request = build(request.body(json.clone().filter(|_| files.is_empty())))?;
        if !files.is_empty() {
            // serenity numbers uploads only inside its own client, so the form is made here.
            let mut form = Form::new().text(
                "payload_json",
                String::from_utf8_lossy(&json.unwrap_or_default()).into_owned(),
            );
            for (index, file) in files.iter().enumerate() {
                let kind = if file.name.ends_with(".png") {
                    "image/png"
                } else {
                    "text/plain; charset=utf-8"
                };
                let part =
                    Part::bytes(file.bytes.to_vec()).file_name(file.name.clone()).mime_str(kind)?;
                form = form.part(format!("files[{index}]"), part);
            }
            let (client, built) = request.build_split();
            let mut built = built?;
            built.headers_mut().remove(reqwest::header::CONTENT_LENGTH);
            request = reqwest::RequestBuilder::from_parts(client, built).multipart(form);
        }
        let response = request.timeout(timeout).send().await?;
        let status = response.status();
        let header_wait = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse::<f64>().ok());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let Complaint { code, message, retry_after, global } =
            serde_json::from_slice(&body).unwrap_or_default();
        Err(match status.as_u16() {
            429 => {
                let wait = retry_after
                    .or(header_wait)
                    .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                Failure::Limited { wait: wait.unwrap_or(Duration::from_secs(1)), global }
            }
            408 | 500.. => Failure::Unsure(format!("HTTP {status}")),
            status => Failure::Refused { status, code, message },
        })
    }
}

/// Tries up to `tries` times: after a 429 as told, and after an unclear answer with a growing pause.
/// Only for requests that are safe to repeat.
pub async fn patiently<T, F: Future<Output = Result<T, Failure>>>(
    tries: u32,
    request: impl Fn() -> F,
) -> Result<T, Failure> {
    for tried in 0..tries - 1 {
        match request().await {
            Err(Failure::Limited { wait, .. }) => tokio::time::sleep(wait).await,
            Err(Failure::Unsure(_)) => {
                tokio::time::sleep(Duration::from_millis(200) * (1 << tried)).await
            }
            settled => return settled,
        }
    }
    request().await
}
