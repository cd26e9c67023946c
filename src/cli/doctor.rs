//! `whowins doctor`: each check on a line, and a remedy for each that fails.

use super::Failure;
use super::operate::{NO_TOKEN, open};
use crate::discord::{Inspector, Rest, invite_link};
use crate::ids::{Scope, Shards};
use crate::settings::Settings;
use crate::store::{Location, Schedule, Store};
use crate::text::words::counted;

#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    fn note(&mut self, check: &str, finding: Result<String, String>) {
        self.problems += usize::from(finding.is_err());
        match finding {
            Ok(text) => println!("ok    {check}: {text}"),
            Err(text) => println!("FAIL  {check}: {text}"),
        }
    }
}

pub async fn run(settings: &Settings) -> Result<(), Failure> {
    let mut report = Report::default();
    let commands = settings.guild.map_or("every server".into(), |guild| format!("server {guild}"));
    let limit = settings.member_rate_limit;
    report
        .note("settings", Ok(format!("commands in {commands}; a member's rate limit is {limit}")));

    let (mut store, mut schedules) = (None, Vec::new());
    let finding = match &settings.database {
        Location::Sqlite(path) if !path.exists() => {
            Ok(format!("{} will be created at the first start", path.display()))
        }
        location if awaits_upgrade(location).await => {
            Ok(format!("{location} is in an older format, and will be upgraded at the first start"))
        }
        location => match examine(location).await {
            Ok((opened, found)) => {
                (store, schedules) = (Some(opened), found);
                Ok(format!("{location} can be read and written"))
            }
            Err(failure) => Err(format!(
                "{failure}. Check DATABASE_URL, the file's permissions or the server, the free space, \
                 and that no other program holds a lock on it"
            )),
        },
    };
    report.note("database", finding);

    match &settings.token {
        None => report.note("token", Err(NO_TOKEN.into())),
        Some(token) => {
            let rest = Rest::new(token, settings.api_url.clone(), store.clone())?;
            check_discord(&Inspector(&rest), &schedules, &mut report).await;
        }
    }
    if let Some(store) = store {
        store.close().await;
    }
    match report.problems {
        0 => Ok(()),
        problems => Err(Failure::Trouble(format!("found {}", counted(problems, "problem")))),
    }
}

/// A check must not upgrade it, since the older release may still be running on it.
async fn awaits_upgrade(location: &Location) -> bool {
    let Ok(store) = Store::open_as_it_is(location).await else { return false };
    store.close().await;
    !store.is_blank() && !store.is_up_to_date()
}

async fn examine(location: &Location) -> Result<(Store, Vec<Schedule>), Failure> {
    let store = open(location).await?;
    store
        .probe_write()
        .await
        .map_err(|error| Failure::Trouble(format!("{location} cannot be written: {error}")))?;
    let everywhere = Scope::Shards(Shards { first: 0, last: 0, total: 1 });
    let schedules = store.read().await?.schedules(everywhere).await?;
    Ok((store, schedules))
}

async fn check_discord(discord: &Inspector<'_>, schedules: &[Schedule], report: &mut Report) {
    let account = match discord.account().await {
        Ok(account) => account,
        Err(error) => return report.note("token", Err(error.to_string())),
    };
    // The bot user has the id of its application, unless the application is very old.
    let link = invite_link(account.id.get().into());
    report.note("token", Ok(format!("accepted, as {}. Invite link: {link}", account.username)));
    for Schedule { guild, channel, .. } in schedules {
        let trouble = discord.channel_trouble(account.id, *guild, *channel).await;
        report.note(
            &format!("daily channel {channel} in server {guild}"),
            trouble.map_or(Ok("the bot can post".into()), Err),
        );
    }
}
