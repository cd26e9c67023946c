//! The floors: a bare serenity bot that answers everything with a constant, and the same bot
//! storing one row on disk before each answer.

use std::sync::Mutex;

use rusqlite::Connection;
use serenity::all::*;

use crate::support::process::{Process, World};

#[derive(Clone, Copy, PartialEq)]
pub enum Floor {
    Bare,
    Committing,
}

impl Floor {
    /// What makes this program be that floor.
    fn argument(self) -> &'static str {
        match self {
            Self::Bare => "be-the-bare-floor",
            Self::Committing => "be-the-committing-floor",
        }
    }

    pub fn named(argument: &str) -> Option<Self> {
        [Self::Bare, Self::Committing].into_iter().find(|floor| floor.argument() == argument)
    }

    pub async fn start(self, world: &World) -> Process {
        let program = std::env::current_exe().unwrap();
        Process::spawn(world.command(program.to_str().unwrap()).arg(self.argument())).ready().await
    }

    #[tokio::main]
    pub async fn run(self) {
        let [token, url] =
            ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
        let http = HttpBuilder::new(token).proxy(url).ratelimiter_disabled(true).build();
        let database = (self == Self::Committing).then(|| Mutex::new(synced_database()));
        let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
            .event_handler(Constant { database })
            .await
            .unwrap();
        // On any failure above, serenity would have fallen back to the real Discord.
        assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1"));
        client.start().await.unwrap();
    }
}

fn synced_database() -> Connection {
    let database = Connection::open("floor.db").unwrap();
    let script = "PRAGMA journal_mode = wal; PRAGMA synchronous = full;
        CREATE TABLE handled (id INTEGER PRIMARY KEY)";
    database.execute_batch(script).unwrap();
    database
}

struct Constant {
    database: Option<Mutex<Connection>>,
}

#[async_trait]
impl EventHandler for Constant {
    async fn ready(&self, context: Context, _: Ready) {
        let option = |kind, name| CreateCommandOption::new(kind, name, name);
        let options = vec![
            option(CommandOptionType::String, "game"),
            option(CommandOptionType::Integer, "level"),
        ];
        Command::set_global_commands(
            &context,
            vec![CreateCommand::new("practice").description("practice").set_options(options)],
        )
        .await
        .unwrap();
        println!("commands are registered");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Some(database) = &self.database {
            let database = database.lock().unwrap();
            let mut insert = database.prepare_cached("INSERT INTO handled VALUES (?1)").unwrap();
            insert.execute([interaction.id().get() as i64]).unwrap();
        }
        let buttons = ["Takahashi", "Aoki"].map(|side| CreateButton::new(side).label(side));
        let message = CreateInteractionResponseMessage::new()
            .content("✅\n```\n2 4 3 4\n```")
            .allowed_mentions(CreateAllowedMentions::new());
        let response = CreateInteractionResponse::Message(
            message.components(vec![CreateActionRow::Buttons(buttons.into())]),
        );
        response.execute(&context, (interaction.id(), interaction.token())).await.unwrap();
    }
}
