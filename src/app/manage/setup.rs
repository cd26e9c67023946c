//! `/setup`: the daily challenge and the server's settings.

use crate::app::contest;
use crate::app::core::command::{Command, Reach, Slash};
use crate::app::core::posting::remedy;
use crate::app::core::{App, Turn};
use crate::app::daily::schedule;
use crate::calendar::{Time, Zone, read};
use crate::ids::{ChannelId, PostId, RoleId};
use crate::protocol::markup::{level_note, relative, when};
use crate::protocol::options::{AnyGame, Choice, Integer, Text, ZoneName, options};
use crate::protocol::press::{DailyPress, ManagePress};
use crate::protocol::{
    ChatError, Manner, Message, Pressed, Reply, Request, Result, Role, Tone, refusal,
};
use crate::puzzle::problem::Problem;
use crate::puzzle::words::listed;
use crate::puzzle::{Level, games};
use crate::store::{Format, Reader, Schedule, Server, Starters};

pub const COMMANDS: &[Command] =
    &[Command::of::<Daily>(), Command::of::<Rules>(), Command::of::<Show>(), Command::of::<Off>()];

pub fn manner(pressed: &Pressed, _press: &ManagePress) -> Manner {
    pressed.in_place()
}

pub async fn press(app: &App, request: &Request, press: ManagePress) -> Result<Reply> {
    if !request.caller.manager {
        return Err(refusal("That needs the Manage Server permission. Ask an organiser."));
    }
    match press {
        ManagePress::Settings {} => Show {}.run(app, request).await.map(Reply::Show),
    }
}

impl Choice for Starters {
    fn names() -> Vec<&'static str> {
        vec!["everyone", "managers"]
    }
}

options! {
    pub struct Daily {
        /// Where to post it
        channel: ChannelId,
        /// Local time, such as 09:00, 9am or 21.30
        time: Text<20>,
        /// Such as Europe/Berlin. It also sets the leaderboard's days
        timezone: ZoneName,
        /// A role to ping
        role: Option<Role>,
        /// Default: the games take turns
        game: Option<AnyGame>,
        /// Default: rising from 1 on Monday to 3 at the weekend
        level: Option<Level>,
    }
}

impl Slash for Daily {
    const PATH: &str = "setup daily";
    const ABOUT: &str = "Post a challenge every day";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let minute = read::minute(&self.time)?;
        let zone = Zone::read(&self.timezone)?;
        let role = self.role;
        if role.is_some_and(|role| role.id.0 == request.guild.0) {
            return Err(refusal(
                "I do not ping everyone. Make a role that members can join, or leave `role` out.",
            ));
        }
        let mut schedule = Schedule {
            guild: request.guild,
            channel: self.channel,
            minute,
            role: role.map(|role| role.id),
            joinable: match role {
                Some(role) => may_hand_out(app, request, role).await?,
                None => false,
            },
            game: self.game,
            level: self.level,
            next_at: Time::NEVER,
        };
        try_channel(app, request, &schedule, &zone).await?;

        let Turn { mut db, server, .. } = app.begin_exclusive(request).await?;
        let server = Server { zone, failure: None, failed_at: None, ..server };
        db.save_server(&server).await?;
        let dropped =
            db.schedule(request.guild).await?.map_or(Vec::new(), |old| dropped(&old, &schedule));
        schedule.next_at = schedule::next_time(&mut db, &server, minute, app.now()).await?;
        db.save_schedule(&schedule).await?;
        db.commit().await?;

        let mut message = Message::new(format!("✅ {}", describe(&schedule, &server)))
            .line(format!(
                "The first post comes {}, {}. Until then, `/daily` works already.",
                when(schedule.next_at),
                relative(schedule.next_at)
            ))
            .note(schedule.game.map_or(String::new(), |game| level_note(game, schedule.level)));
        if !dropped.is_empty() {
            message = message.line(format!(
                "This drops the earlier {}. To keep an option, give it again.",
                listed(&dropped, "and")
            ));
        }
        if role.is_some_and(|role| !role.mentionable)
            && app
                .chat
                .access(request.guild, schedule.channel)
                .await
                .is_ok_and(|access| !access.pings_any_role)
        {
            message = message.line("That role cannot be mentioned, so nobody will be notified. Allow mentions in the role's settings.");
        }
        if role.is_some() && !schedule.joinable {
            message = message.line("Members cannot join the role through me: for that, you and I both need Manage Roles, and the role must be below our own and have no moderator's permission.");
        }
        Ok(message)
    }
}

options! {
    pub struct Rules {
        /// How many a day earn leaderboard points. At first 10
        practice_attempts: Option<Integer<0, 1_000>>,
        /// Who may start a contest. At first everyone
        contests: Option<Starters>,
        /// Let only this role and managers start contests
        contest_role: Option<Role>,
        /// Open a discussion thread under each daily
        threads: Option<bool>,
        /// For days, weeks, months and starting times. At first UTC
        timezone: Option<ZoneName>,
    }
}

impl Slash for Rules {
    const PATH: &str = "setup rules";
    const ABOUT: &str = "Change this server's settings";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let Turn { mut db, mut server, .. } = app.begin_exclusive(request).await?;
        let unchanged = matches!(
            self,
            Self {
                practice_attempts: None,
                contests: None,
                contest_role: None,
                threads: None,
                timezone: None
            }
        );
        server.practice_cap = self.practice_attempts.unwrap_or(server.practice_cap);
        server.threads = self.threads.unwrap_or(server.threads);
        match (self.contests, self.contest_role) {
            (Some(_), Some(_)) => {
                return Err(refusal("Give either `contests` or `contest-role`, not both."));
            }
            (Some(starters), None) => (server.starters, server.starter_role) = (starters, None),
            (None, Some(role)) => {
                (server.starters, server.starter_role) = (Starters::Role, Some(role.id))
            }
            (None, None) => {}
        }
        if let Some(zone) = self.timezone.clone() {
            server.zone = Zone::read(&zone)?;
            if let Some(mut schedule) = db.schedule(request.guild).await? {
                schedule.next_at =
                    schedule::next_time(&mut db, &server, schedule.minute, app.now()).await?;
                db.save_schedule(&schedule).await?;
            }
        }
        db.save_server(&server).await?;
        let message = settings(&mut db, &server).await?;
        db.commit().await?;
        Ok(message.line(match unchanged {
        true => "-# Change these with `practice-attempts`, `contests`, `contest-role`, `threads` and `timezone`.",
        false => "✅ Saved.",
    }))
    }
}

options! {
    pub struct Show {}
}

impl Slash for Show {
    const PATH: &str = "setup show";
    const ABOUT: &str = "The settings, the next post and the last failure";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let mut db = app.store.read().await?;
        let server = db.server(request.guild).await?;
        settings(&mut db, &server).await
    }
}

options! {
    pub struct Off {}
}

impl Slash for Off {
    const PATH: &str = "setup off";
    const ABOUT: &str = "Stop posting the daily challenge";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let Turn { mut db, server, .. } = app.begin_exclusive(request).await?;
        if !schedule::switch_off(&mut db, &server, app.now()).await? {
            return Err(refusal(
                "No daily challenge is being posted here. `/setup daily` starts one.",
            ));
        }
        let reveal = schedule::reveal_at_close(app, &mut db, request.guild).await?;
        db.commit().await?;
        Ok(Message::new("✅ The daily challenge will no longer be posted. Scores and streaks are kept, and `/daily` still works.")
        .line(reveal.map_or(String::new(), |time| format!("The open one runs until {}, when I post its solution.", when(time)))))
    }
}

/// A moderator's role goes to nobody on request, and no organiser opens up a role that they could
/// not give by hand.
async fn may_hand_out(app: &App, request: &Request, role: Role) -> Result<bool> {
    let caller = &request.caller;
    let allowed = role.harmless && request.bot.manages_roles && caller.manages_roles;
    if !allowed || caller.administrator {
        return Ok(allowed);
    }
    let roles = app.chat.roles(request.guild).await.map_err(|_| {
        refusal("Discord did not list this server's roles. Nothing was changed: please try again.")
    })?;
    let position = |id: &RoleId| roles.iter().find(|role| role.id == *id).map(|role| role.position);
    let highest = caller.roles.iter().filter_map(position).max().unwrap_or(0);
    Ok(position(&role.id).is_some_and(|position| position < highest))
}

/// The options that the earlier set-up had and this one lacks.
fn dropped(old: &Schedule, new: &Schedule) -> Vec<&'static str> {
    let options = [
        ("`role`", old.role.is_some() && new.role.is_none()),
        ("`game`", old.game.is_some() && new.game.is_none()),
        ("`level`", old.level.is_some() && new.level.is_none()),
    ];
    options.into_iter().filter_map(|(name, lost)| lost.then_some(name)).collect()
}

/// Posts a welcome with a picture and reads it back, which uses every permission that a daily needs.
async fn try_channel(app: &App, request: &Request, schedule: &Schedule, zone: &Zone) -> Result<()> {
    let (channel, nonce, since) = (schedule.channel, PostId(request.id.0), app.now());
    let game = schedule.game.unwrap_or(games::default());
    let example = Problem::new(game.read(game.example)?, Level::nearest(1))?;
    let mut welcome = Message::titled(Tone::Plain, "The daily challenge is here")
        .line(format!("Every day at {} ({zone}) I post one position. Call the winner, then prove it with a move; only you see your verdict.", schedule.minute))
        .line(format!("**An example.** {} {}.", example.position.rules(), example.summary()));
    welcome.picture.clone_from(&app.explained(&example).await?.picture);
    if schedule.joinable {
        welcome = welcome.quiet("Ping me", DailyPress::Ping {});
    }
    let failed =
        |error: &ChatError| refusal(format!("{} Nothing was changed.", remedy(channel, error)));
    let posted = app.chat.send(channel, &welcome, nonce).await.map_err(|error| failed(&error))?;
    let error = match app.chat.find(channel, since, nonce).await {
        Ok(Some(_)) => return Ok(()),
        Ok(None) => ChatError::Forbidden,
        Err(error) => error,
    };
    if let Err(error) = app
        .chat
        .edit(channel, posted, &Message::new("The daily challenge is not set up yet."))
        .await
    {
        tracing::warn!(%error, "a welcome could not be withdrawn");
    }
    Err(failed(&error))
}

fn describe(schedule: &Schedule, server: &Server) -> String {
    format!(
        "**Daily challenge:** in <#{}> at {} ({}), {}, {}{}.",
        schedule.channel,
        schedule.minute,
        server.zone,
        schedule.game.map_or("the games in turn", |game| game.title),
        schedule.level.map_or("rising through the week".into(), |level| format!("level {level}")),
        schedule.role.map_or(String::new(), |role| format!(", pinging <@&{role}>")),
    )
}

async fn settings(db: &mut Reader, server: &Server) -> Result<Message> {
    let daily = match db.schedule(server.guild).await? {
        Some(schedule) => format!(
            "{}\n**Next post:** {}, {}",
            describe(&schedule, server),
            when(schedule.next_at),
            relative(schedule.next_at)
        ),
        None => {
            "**Daily challenge:** not posted. `/setup daily` starts it; `/daily` works regardless."
                .into()
        }
    };
    let failure = server.failure.as_ref().zip(server.failed_at);
    let contests = db.unfinished_contests(server.guild).await?;
    let contests = contests.iter().filter(|contest| contest.format != Format::Duel).take(8);
    let message = Message::titled(Tone::Plain, "Settings")
        .line(daily)
        .line(format!("**Time zone:** {} · **Season:** {}", server.zone, server.season))
        .line(format!("**Practice attempts that earn points:** {} a day", server.practice_cap))
        .line(format!("**Who may start a contest:** {}", contest::starters(server)))
        .line(format!(
            "**A thread under each daily:** {}",
            if server.threads { "yes" } else { "no" }
        ))
        .line(failure.map_or("**Last failure:** none".into(), |(text, time)| {
            format!("**Last failure** ({}): {text}", when(time))
        }));
    Ok(contests.fold(message, |message, contest| {
        message.line(format!("- {}", contest::posts::outline(contest)))
    }))
}
