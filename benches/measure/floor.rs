//! The floor: a bare serenity bot that answers everything with a constant.

use serenity::all::*;

pub const ARGUMENT: &str = "be-the-floor";

struct Constant;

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

#[tokio::main]
pub async fn run() {
    let [token, url] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    let http = HttpBuilder::new(token).proxy(url).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler(Constant)
        .await
        .unwrap();
    // On any failure above, serenity would have fallen back to the real Discord.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1"));
    client.start().await.unwrap();
}
