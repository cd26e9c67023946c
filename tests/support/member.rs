//! A member who sends interactions through the stand-in's gateway.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::discord::{APPLICATION, CHANNEL, Discord, Exchange, GUILD, Shown};

#[derive(Clone)]
pub struct Member {
    pub discord: Discord,
    pub id: u64,
    pub name: String,
    pub guild: u64,
    pub channel: u64,
    pub permissions: u64,
}

impl Discord {
    pub fn member(&self, number: u64, name: &str) -> Member {
        let id = 600_000_000_000_000_000 + number;
        Member {
            discord: self.clone(),
            id,
            name: name.into(),
            guild: GUILD,
            channel: CHANNEL,
            permissions: 0,
        }
    }

    /// With the top role, which gives Manage Server and Manage Roles.
    pub fn manager(&self) -> Member {
        Member { permissions: 1 << 5 | 1 << 28, ..self.member(0, "Boss") }
    }
}

/// An interaction that has been sent.
pub struct Pending {
    pub event: Value,
    pub result: oneshot::Receiver<Shown>,
}

impl IntoFuture for Pending {
    type Output = Shown;
    type IntoFuture = futures_util::future::BoxFuture<'static, Shown>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let result = tokio::time::timeout(Duration::from_secs(60), self.result).await;
            result.unwrap_or_else(|_| panic!("no reply to {}", self.event["data"])).unwrap()
        })
    }
}

impl Member {
    pub fn send(&self, kind: u64, data: Value, message: Option<&Shown>) -> Pending {
        let (sender, result) = oneshot::channel();
        let state = &mut *self.discord.state();
        let id = state.new_id();
        let user = json!({"id": self.id.to_string(), "username": "user", "global_name": self.name});
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "guild_id": self.guild.to_string(), "channel_id": self.channel.to_string(), "token": format!("secret-{id}"),
            "version": 1, "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20,
            "app_permissions": (117_760 | 1 << 28).to_string(),
            "member": {"user": user, "roles": if self.permissions == 0 { json!([]) } else { json!(["57"]) }, "deaf": false, "mute": false, "flags": 0, "permissions": self.permissions.to_string()},
        });
        if let Some(message) = message {
            event["message"] = message.json(self.channel);
        }
        state.exchanges.insert(
            id,
            Exchange {
                kind,
                sent: Instant::now(),
                first: None,
                deleted: false,
                result: Some(sender),
            },
        );
        state.dispatch(self.guild, "INTERACTION_CREATE", event.clone());
        Pending { event, result }
    }

    /// A registered command. Each option gets the type that its registration gives it.
    pub fn run(&self, path: &str, options: Value) -> Pending {
        let named = |list: &Value, name: &str| {
            list.as_array()?.iter().find(|item| item["name"] == name).cloned()
        };
        let (root, sub) =
            path.split_once(' ').map_or((path, None), |(root, sub)| (root, Some(sub)));
        let registered =
            self.discord.state().commands.values().find_map(|list| named(list, root)).expect(path);
        let declared =
            sub.map_or(registered.clone(), |sub| named(&registered["options"], sub).expect(path));
        let mut resolved = json!({"users": {}, "roles": {}});
        let option = |(name, value): (&String, &Value)| {
            let kind = named(&declared["options"], name).expect(name)["type"].as_u64().unwrap();
            let id = value.to_string();
            match kind {
                6 => resolved["users"][&id] = json!({"id": id, "username": "other"}),
                8 => {
                    resolved["roles"][&id] = json!({
                        "id": id, "name": "role", "color": 0, "colors": {"primary_color": 0}, "hoist": false,
                        "managed": false, "mentionable": true, "permissions": "0", "position": 1,
                    })
                }
                _ => {}
            }
            json!({"name": name, "type": kind, "value": if kind >= 6 { id.into() } else { value.clone() }})
        };
        let options: Value = options.as_object().unwrap().iter().map(option).collect();
        let options = sub
            .map_or(options.clone(), |sub| json!([{"name": sub, "type": 1, "options": options}]));
        self.send(
            2,
            json!({"id": "1", "name": root, "type": 1, "options": options, "resolved": resolved}),
            None,
        )
    }

    #[track_caller]
    pub fn press(&self, message: &Shown, label: &str) -> Pending {
        let id = message.button(label).unwrap_or_else(|| panic!("no {label} on {}", message.body));
        self.send(3, json!({"custom_id": id, "component_type": 2}), Some(message))
    }

    pub fn submit(&self, form: &Shown, text: &str) -> Pending {
        let input = json!({"type": 4, "custom_id": form.body["components"][0]["components"][0]["custom_id"], "value": text});
        self.send(5, json!({"custom_id": form.body["custom_id"], "components": [{"type": 1, "components": [input]}]}), None)
    }

    pub async fn fill(&self, message: &Shown, label: &str, text: &str) -> Shown {
        self.submit(&self.press(message, label).await, text).await
    }

    /// Deals a level-1 divisor puzzle.
    pub fn practise(&self) -> Pending {
        self.run("practice", json!({"game": "divisor", "level": 1}))
    }

    /// The right call on a divisor puzzle, by parity.
    pub fn call(&self, card: &Shown) -> Pending {
        self.press(
            card,
            if card.numbers().parse::<u64>().unwrap() % 2 == 0 { "Tom" } else { "Jerry" },
        )
    }
}
