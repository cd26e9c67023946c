//! The stand-in's REST API.

use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::discord::{Discord, Shown, State, TOKEN, bot_user};
use super::limits;

#[derive(Clone, Copy)]
pub enum Effect {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u64),
    Limit {
        seconds: f64,
        global: bool,
    },
    Hang,
    /// The request has its effect, and then the answer is a 502.
    LoseAnswer,
    /// The request has its effect, and then no answer comes.
    HangAfter,
}

pub struct Fault {
    pub pattern: String,
    pub times: usize,
    pub effect: Effect,
}

type Answer = (u16, Value);

pub fn matches(pattern: &str, line: &str) -> bool {
    pattern.split(' ').all(|word| line.contains(word))
}

fn error(status: u16, code: u64) -> Answer {
    (status, json!({"code": code, "message": "refused by the stand-in"}))
}

pub async fn serve(listener: TcpListener, discord: Discord) {
    let router = axum::Router::new().fallback(move |request| handle(discord.clone(), request));
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    axum::serve(listener, router.layer(DefaultBodyLimit::max(25 << 20))).await.unwrap();
}

async fn handle(discord: Discord, request: Request) -> Response {
    let (method, uri) = (request.method().to_string(), request.uri().clone());
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let path = uri.path().trim_start_matches("/api/v10/");
    // A body is cut short when the bot is killed.
    let Some(sent) = read_body(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (line, problems) = (format!("{method} {path}"), limits::check(&method, path, &sent));
    let (effect, (status, body)) = {
        let state = &mut *discord.state();
        if !path.starts_with("interactions") && !path.starts_with("webhooks") {
            count(state, &line);
        }
        let effect = state
            .faults
            .iter_mut()
            .find(|fault| fault.times > 0 && matches(&fault.pattern, &line))
            .map(|fault| {
                fault.times -= 1;
                fault.effect
            });
        state.violations.extend(problems.iter().map(|problem| format!("{line}: {problem}")));
        let answer = match effect {
            _ if !authorised => error(401, 0),
            _ if !problems.is_empty() => error(400, 50_035),
            Some(Effect::Refuse(status, code)) => error(status, code),
            Some(Effect::Limit { seconds, global }) => {
                (429, json!({"retry_after": seconds, "global": global}))
            }
            Some(Effect::Hang) => error(504, 0),
            _ => route(state, &method, path, uri.query().unwrap_or_default(), sent),
        };
        (effect, answer)
    };
    match effect {
        Some(Effect::Hang | Effect::HangAfter) => std::future::pending().await,
        Some(Effect::LoseAnswer) => (StatusCode::BAD_GATEWAY, "<html>").into_response(),
        _ if status == 204 => StatusCode::NO_CONTENT.into_response(),
        _ => (StatusCode::from_u16(status).unwrap(), axum::Json(body)).into_response(),
    }
}

async fn read_body(request: Request) -> Option<Shown> {
    let mut sent = Shown::default();
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some(Shown { body: serde_json::from_slice(&bytes).unwrap_or_default(), ..sent });
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(field) = form.next_field().await.ok()? {
        if field.name()? == "payload_json" {
            sent.body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?;
        } else if field.name()? == format!("files[{}]", sent.files.len()) {
            sent.files.push((field.file_name()?.into(), field.bytes().await.ok()?.into()));
        }
    }
    Some(sent)
}

fn count(state: &mut State, line: &str) {
    state.requests.push((Instant::now(), line.into()));
    if state
        .requests
        .iter()
        .rev()
        .nth(50)
        .is_some_and(|(at, _)| at.elapsed() < Duration::from_secs(1))
    {
        state.violations.push("more than 50 requests in a second".into());
    }
}

fn route(state: &mut State, method: &str, path: &str, query: &str, sent: Shown) -> Answer {
    let id = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["users", "@me"]) => (200, bot_user()),
        ("GET", ["gateway"]) => (200, json!({"url": state.gateway_url})),
        ("GET", ["gateway", "bot"]) => {
            let limit = json!({"total": 1_000, "remaining": state.remaining_logins, "reset_after": state.reset_after, "max_concurrency": 1});
            (200, json!({"url": state.gateway_url, "shards": 1, "session_start_limit": limit}))
        }
        ("PUT", ["applications", _, place @ .., "commands"]) => {
            state.commands.insert(place.last().map_or(0, |guild| id(guild)), sent.body);
            (200, json!([]))
        }
        ("POST", ["interactions", interaction, _, "callback"]) => {
            callback(state, id(interaction), sent)
        }
        (_, ["webhooks", _, token, ..]) => webhook(state, method, id(token), sent),
        ("POST", ["channels", channel, "messages"]) => create(state, id(channel), sent),
        ("GET", ["channels", channel, "messages"]) => {
            let before = query.split_once("before=").map_or(u64::MAX, |(_, before)| id(before));
            let posts = state
                .channels
                .get(&id(channel))
                .filter(|_| !state.unreadable.contains(&id(channel)));
            (
                200,
                posts
                    .into_iter()
                    .flatten()
                    .rev()
                    .filter(|post| post.id < before)
                    .take(100)
                    .map(|post| post.json(id(channel)))
                    .collect(),
            )
        }
        ("PATCH", ["channels", channel, "messages", message]) => {
            let Some(post) = state
                .channels
                .entry(id(channel))
                .or_default()
                .iter_mut()
                .find(|post| post.id == id(message))
            else {
                return error(404, 10_008);
            };
            for key in ["content", "components"] {
                post.body[key] = sent.body[key].clone();
            }
            post.files.retain(|_| sent.body["attachments"].is_null());
            (200, post.json(id(channel)))
        }
        ("GET", ["channels", channel]) => {
            let last = state
                .channels
                .get(&id(channel))
                .and_then(|posts| posts.last())
                .map(|post| post.id.to_string());
            let hidden = json!({"id": bot_user()["id"], "type": 1, "allow": "0", "deny": "65536"});
            let overwrites =
                Vec::from_iter(state.unreadable.contains(&id(channel)).then_some(hidden));
            (
                200,
                json!({"id": channel, "type": 0, "last_message_id": last, "permission_overwrites": overwrites}),
            )
        }
        ("POST", ["channels", _, "messages", message, "threads"]) => {
            (201, json!({"id": message, "type": 11}))
        }
        ("GET", ["guilds", guild, "roles"]) => (
            200,
            json!([
                {"id": guild, "name": "@everyone", "position": 0, "permissions": "117760"},
                {"id": "55", "name": "Solvers", "position": 1, "permissions": "0"},
                {"id": "56", "name": "Admins", "position": 2, "permissions": "8"},
                {"id": "57", "name": "Organisers", "position": 3, "permissions": "268435488"},
            ]),
        ),
        ("GET", ["guilds", _, "members", _]) => (200, json!({"roles": []})),
        ("PUT" | "DELETE", ["guilds", _, "members", _, "roles", _]) => (204, Value::Null),
        _ => {
            state.violations.push(format!("no such route: {method} {path}"));
            error(404, 0)
        }
    }
}

fn create(state: &mut State, channel: u64, sent: Shown) -> Answer {
    let nonce = sent.body["nonce"]
        .as_str()
        .filter(|_| sent.body["enforce_nonce"] == true)
        .map(String::from);
    let earlier = nonce.as_ref().and_then(|nonce| state.nonces.get(nonce)).copied();
    let post = Shown { id: earlier.unwrap_or_else(|| state.new_id()), ..sent };
    if earlier.is_none() {
        state.nonces.extend(nonce.map(|nonce| (nonce, post.id)));
        state.channels.entry(channel).or_default().push(post.clone());
    }
    (200, post.json(channel))
}

fn callback(state: &mut State, id: u64, sent: Shown) -> Answer {
    let Some(exchange) = state.exchanges.get_mut(&id) else { return error(404, 10_062) };
    let (kind, latency) = (sent.body["type"].as_u64().unwrap(), exchange.sent.elapsed());
    if exchange.first.is_some() {
        return error(400, 40_060);
    }
    let allowed: &[u64] =
        [&[4, 5, 9][..], &[4, 5, 6, 7, 9], &[8], &[4, 5, 6, 7]][exchange.kind as usize - 2];
    if latency > Duration::from_secs(3) || !allowed.contains(&kind) {
        state
            .violations
            .push(format!("answered type {} with type {kind} after {latency:?}", exchange.kind));
        return error(404, 10_062);
    }
    let body = sent.body["data"].clone();
    let shown = Shown {
        id,
        private: body["flags"] == 64 || matches!(kind, 6 | 7),
        body,
        first_answer: kind,
        latency,
        files: sent.files,
    };
    exchange.first = Some(Shown { body: Value::Null, files: Vec::new(), ..shown });
    if !matches!(kind, 5 | 6) {
        let _ = exchange.result.take().map(|result| result.send(shown));
    }
    (204, Value::Null)
}

fn webhook(state: &mut State, method: &str, id: u64, sent: Shown) -> Answer {
    let Some(exchange) = state.exchanges.get_mut(&id) else { return error(404, 10_015) };
    let Some(first) = exchange.first.clone() else { return error(404, 10_015) };
    if method == "DELETE" {
        exchange.deleted = true;
        return (204, Value::Null);
    }
    // Visibility is fixed by the acknowledgement; a follow-up takes the place of a loading message.
    let separate = method == "POST" && (exchange.deleted || first.first_answer != 5);
    let shown = Shown {
        private: if separate { sent.body["flags"] == 64 } else { first.private },
        body: sent.body,
        files: sent.files,
        ..first
    };
    let answer = shown.json(1);
    let _ = exchange.result.take().map(|result| result.send(shown));
    (200, answer)
}
