//! Recovering an interaction that serenity could not parse.
//!
//! serenity requires fields that Discord may leave out or null, and the bot reads none of those. So
//! the event is rebuilt from the fields that the bot does read, with placeholders for the rest.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::Interaction;

use super::Incoming;
use crate::discord::exchange::Address;
use crate::discord::outgoing::Look;

/// Makes one part of an event again, from the fields that the bot reads.
type Rebuild = fn(&Value) -> Value;

/// `None` if there is not even an address to apologise to.
pub fn interaction(raw: &Value) -> Option<Incoming> {
    let essentials = essentials(raw);
    match Interaction::deserialize(&essentials) {
        Ok(interaction) => {
            let field = unreadable_field(raw, &essentials, "");
            tracing::warn!(field, "an interaction could not be parsed, and was recovered");
            Some(Incoming::from(&interaction))
        }
        Err(error) => {
            tracing::warn!(%error, "an interaction could not be parsed or recovered");
            let address = Address::deserialize(raw).ok()?;
            Some(Incoming { address, look: Look::Markdown, request: None })
        }
    }
}

/// The deepest field under `path` that spoils the essentials when it is put back. Its value, which
/// may be a token or a member's text, stays out of the log.
fn unreadable_field(raw: &Value, essentials: &Value, path: &str) -> String {
    let fields = |event: &Value| event.pointer(path).and_then(Value::as_object).cloned();
    let (Some(sent), Some(kept)) = (fields(raw), fields(essentials)) else { return path.into() };
    let spoils = |name: &&String| {
        let mut trial = essentials.clone();
        if let Some(Value::Object(fields)) = trial.pointer_mut(path) {
            match sent.get(*name) {
                Some(value) => fields.insert((*name).clone(), value.clone()),
                None => fields.remove(*name),
            };
        }
        Interaction::deserialize(trial).is_err()
    };
    match sent.keys().chain(kept.keys()).find(spoils) {
        Some(name) => unreadable_field(raw, essentials, &format!("{path}/{name}")),
        None => path.into(),
    }
}

fn essentials(raw: &Value) -> Value {
    let mut event = rebuilt(
        raw,
        &[
            "id",
            "application_id",
            "type",
            "token",
            "guild_id",
            "channel_id",
            "app_permissions",
            "data",
        ],
        json!({
            "channel_id": raw["channel"]["id"], "version": 1, "locale": "en-US",
            "entitlements": [], "attachment_size_limit": 0,
        }),
    );
    let parts: [(&str, Rebuild); 4] =
        [("member", member), ("user", user), ("channel", channel), ("message", message)];
    for (name, part) in parts.into_iter().filter(|(name, _)| raw[name].is_object()) {
        event[name] = part(&raw[name]);
    }
    if let Some(resolved) = event.pointer_mut("/data/resolved") {
        *resolved = json!({
            "users": each(&resolved["users"], user),
            "members": each(&resolved["members"], |raw| rebuilt(raw, &["nick"], json!({"roles": []}))),
            "roles": each(&resolved["roles"], role),
        });
    }
    event
}

/// The placeholders, with those of the `read` fields that `raw` has written over them.
fn rebuilt(raw: &Value, read: &[&str], mut placeholders: Value) -> Value {
    for &name in read.iter().filter(|&&name| !raw[name].is_null()) {
        placeholders[name] = raw[name].clone();
    }
    placeholders
}

fn each(by_id: &Value, part: Rebuild) -> Value {
    let entries = by_id.as_object().into_iter().flatten();
    entries.map(|(id, raw)| (id.clone(), part(raw))).collect()
}

fn user(raw: &Value) -> Value {
    rebuilt(raw, &["id", "username", "global_name", "bot"], json!({"username": ""}))
}

fn member(raw: &Value) -> Value {
    let placeholders =
        json!({"user": user(&raw["user"]), "roles": [], "deaf": false, "mute": false, "flags": 0});
    rebuilt(raw, &["nick", "roles", "permissions"], placeholders)
}

fn role(raw: &Value) -> Value {
    // A role whose permissions are unknown counts as an administrator's, which is never handed out.
    let placeholders = json!({
        "name": "", "color": 0, "colors": {"primary_color": 0}, "hoist": false,
        "managed": false, "permissions": "8", "position": 0,
    });
    rebuilt(raw, &["id", "managed", "mentionable", "permissions"], placeholders)
}

fn channel(raw: &Value) -> Value {
    let mut channel = rebuilt(raw, &["id", "type", "parent_id"], json!({"type": 0}));
    if raw["thread_metadata"].is_object() {
        channel["thread_metadata"] = json!({"archived": false, "auto_archive_duration": 60});
    }
    channel
}

fn message(raw: &Value) -> Value {
    let placeholders = json!({
        "id": "1", "channel_id": "1", "author": {"id": "1", "username": ""}, "content": "",
        "timestamp": "2015-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "type": 0,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
    });
    rebuilt(raw, &["flags"], placeholders)
}
