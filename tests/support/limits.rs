//! Discord's documented limits and, when `WHOWINS_SHARED` names a folder that has it, its OpenAPI description.

use std::collections::HashSet;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use super::discord::Shown;

/// Every route on which the bot sends a body.
const ROUTES: [(&str, &str); 8] = [
    ("PUT", "/applications/{application_id}/commands"),
    ("PUT", "/applications/{application_id}/guilds/{guild_id}/commands"),
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    ("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    ("POST", "/webhooks/{webhook_id}/{webhook_token}"),
    ("POST", "/channels/{channel_id}/messages"),
    ("PATCH", "/channels/{channel_id}/messages/{message_id}"),
    ("POST", "/channels/{channel_id}/messages/{message_id}/threads"),
];

static SPECIFICATION: LazyLock<Vec<Validator>> = LazyLock::new(|| {
    let Ok(folder) = std::env::var("WHOWINS_SHARED") else { return Vec::new() };
    let api: Value =
        serde_json::from_slice(&std::fs::read(format!("{folder}/discord/openapi.json")).unwrap())
            .unwrap();
    let validator = |(method, path): (&str, &str)| {
        let mut schema =
            api["paths"][path][method.to_lowercase()]["requestBody"]["content"]["application/json"]
                ["schema"]
                .clone();
        assert!(schema.is_object(), "{path}");
        schema["components"] = json!({"schemas": api["components"]["schemas"]});
        jsonschema::draft202012::new(&schema).unwrap()
    };
    ROUTES.map(validator).into()
});

pub fn load_specification() {
    LazyLock::force(&SPECIFICATION);
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.encode_utf16().count())
}

/// Discord takes numbers and numeric strings alike for these two; its description does not say so.
fn coerced(value: &Value, key: &str) -> Value {
    match (key, value) {
        ("default_member_permissions", Value::String(bits)) => bits.parse::<u64>().unwrap().into(),
        ("id", Value::Number(id)) => id.to_string().into(),
        (_, Value::Array(all)) => all.iter().map(|item| coerced(item, "")).collect(),
        (_, Value::Object(all)) => {
            all.iter().map(|(key, item)| (key.clone(), coerced(item, key))).collect()
        }
        _ => value.clone(),
    }
}

#[derive(Default)]
struct Problems(Vec<String>);

impl Problems {
    fn require(&mut self, holds: bool, rule: &str) {
        self.0.extend((!holds).then(|| rule.to_owned()));
    }

    fn message(&mut self, body: &Value, files: &[(String, Vec<u8>)]) {
        let rows = items(&body["components"]);
        let buttons: Vec<_> = rows.iter().flat_map(|row| items(&row["components"])).collect();
        self.require(
            (1..=2_000).contains(&length(&body["content"])),
            "content has 1 to 2000 characters",
        );
        self.require(
            rows.len() <= 5
                && rows.iter().all(|row| (1..=5).contains(&items(&row["components"]).len())),
            "5 rows of 5",
        );
        self.require(
            buttons.iter().all(|b| {
                (1..=80).contains(&length(&b["label"]))
                    && (1..=100).contains(&length(&b["custom_id"]))
            }),
            "button sizes",
        );
        self.require(
            buttons.iter().map(|b| &b["custom_id"]).collect::<HashSet<_>>().len() == buttons.len(),
            "button ids are unique",
        );
        self.require(
            body["allowed_mentions"]["parse"] == json!([]),
            "mentions are not parsed from the text",
        );
        self.require(length(&body["nonce"]) <= 25, "a nonce has 25 characters");
        self.require(
            files.len() <= 10 && files.iter().all(|file| file.1.len() <= 10 << 20),
            "10 files of 10 MiB",
        );
        let listed = items(&body["attachments"]);
        self.require(
            listed
                .iter()
                .map(|a| a["filename"].as_str().unwrap())
                .eq(files.iter().map(|file| &file.0)),
            "attachments match the files",
        );
        self.require(
            listed.iter().all(|a| length(&a["description"]) <= 1_024),
            "alt text has 1024 characters",
        );
    }

    fn form(&mut self, body: &Value) {
        let input = &body["components"][0]["components"][0];
        self.require(
            (1..=45).contains(&length(&body["title"]))
                && (1..=45).contains(&length(&input["label"])),
            "titles and labels have 45",
        );
        self.require(
            length(&body["custom_id"]) <= 100 && length(&input["placeholder"]) <= 100,
            "ids and placeholders have 100",
        );
    }

    /// Returns the characters that count towards a command's 8000.
    fn command(&mut self, command: &Value) -> usize {
        let (name, options, choices) = (
            command["name"].as_str().unwrap(),
            items(&command["options"]),
            items(&command["choices"]),
        );
        self.require(
            name.len() <= 32
                && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'),
            name,
        );
        self.require(
            (1..=100).contains(&length(&command["description"])),
            &format!("{name}: a description has 1 to 100"),
        );
        self.require(
            options.len() <= 25 && options.is_sorted_by_key(|option| option["required"] != true),
            &format!("{name}: required options first"),
        );
        self.require(
            choices.len() <= 25 && (choices.is_empty() || command["autocomplete"] != true),
            &format!("{name}: choices"),
        );
        self.require(
            options.iter().map(|option| &option["name"]).collect::<HashSet<_>>().len()
                == options.len(),
            &format!("{name}: unique options"),
        );
        let own = name.len()
            + length(&command["description"])
            + choices.iter().map(|choice| 2 * length(&choice["name"])).sum::<usize>();
        own + options.iter().map(|option| self.command(option)).sum::<usize>()
    }
}

pub fn check(method: &str, path: &str, sent: &Shown) -> Vec<String> {
    let (body, mut problems) = (&sent.body, Problems::default());
    let parts: Vec<_> = path.split('/').collect();
    let fits = |template: &str| {
        let wanted: Vec<_> = template[1..].split('/').collect();
        wanted.len() == parts.len()
            && wanted
                .iter()
                .zip(&parts)
                .all(|(wanted, part)| wanted.starts_with('{') || wanted == part)
    };
    let Some(route) = ROUTES.iter().position(|&(verb, template)| verb == method && fits(template))
    else {
        return Vec::new();
    };
    match (parts[parts.len() - 1], body["type"].as_u64()) {
        ("commands", _) => {
            let commands = items(body);
            problems.require(
                commands.iter().map(|command| &command["name"]).collect::<HashSet<_>>().len()
                    == commands.len(),
                "unique commands",
            );
            for command in commands {
                let size = problems.command(command);
                problems.require(size <= 8_000, "a command has 8000 characters");
            }
        }
        ("callback", Some(4 | 7)) => problems.message(&body["data"], &sent.files),
        ("callback", Some(8)) => {
            problems.require(items(&body["data"]["choices"]).len() <= 25, "25 suggestions")
        }
        ("callback", Some(9)) => problems.form(&body["data"]),
        ("callback", _) => {}
        ("threads", _) => problems.require(length(&body["name"]) <= 100, "a thread's name has 100"),
        _ => problems.message(body, &sent.files),
    }
    if let Some(validator) = SPECIFICATION.get(route) {
        problems.0.extend(
            validator.iter_errors(&coerced(body, "")).map(|error| format!("OpenAPI: {error}")),
        );
    }
    problems.0
}
