//! `/admin`: exports, seasons, and corrections to the boards.

mod export;
mod grades;

use crate::app::core::command::{Command, Reach, Slash};
use crate::app::core::{App, Turn};
use crate::app::records::leaderboard;
use crate::calendar::Day;
use crate::protocol::markup::{clean_name, escaped, one_line};
use crate::protocol::options::{Integer, Text, options};
use crate::protocol::press::By;
use crate::protocol::{Message, Person, Request, Result, Tone, refusal};
use crate::puzzle::words::{counted, joined};
use crate::score::points::Period;
use crate::score::totals::Total;
use crate::store::Adjustment;

const LARGEST_ADJUSTMENT: i64 = 100_000;
const LONGEST_REASON: u16 = 200;
/// A tie may put more than three on the podium.
const MOST_WINNERS_NAMED: usize = 10;

pub const COMMANDS: &[Command] = &[
    Command::of::<export::Export>(),
    Command::of::<RemoveMember>(),
    Command::of::<NewSeason>(),
    Command::of::<Adjust>(),
];

options! {
    pub struct RemoveMember {
        /// Who. For someone who has left, paste their id
        member: Person,
        /// Put them back, with all their points
        restore: Option<bool>,
    }
}

impl Slash for RemoveMember {
    const PATH: &str = "admin remove-member";
    const ABOUT: &str = "Take a member off the leaderboards and standings";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let (person, restore) = (self.member, self.restore.unwrap_or(false));
        let name = escaped(&clean_name(&person.name));
        let Turn { mut db, .. } = app.begin_exclusive(request).await?;
        if !db.hide(request.guild, person.id, !restore).await? {
            return Err(refusal(format!(
                "{name} has no record in this server, so there is nothing to change."
            )));
        }
        db.commit().await?;
        app.rankings.forget();
        Ok(Message::new(match restore {
            true => format!("✅ {name} is back on the boards."),
            false => format!(
                "✅ {name} is off the boards, and can still practise. `restore:true` undoes this."
            ),
        }))
    }
}

options! {
    pub struct NewSeason {}
}

impl Slash for NewSeason {
    const PATH: &str = "admin new-season";
    const ABOUT: &str = "Start the points afresh. The old season stays readable";
    const REACH: Reach = Reach::Managers;

    fn is_public(&self) -> bool {
        true
    }

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let mut db = app.store.read().await?;
        let old = db.server(request.guild).await?.season;
        let whole_season = Total::overall(old, Period::All, Day(0));
        let winners = leaderboard::best(&mut db, request.guild, whole_season).await?;
        drop(db);

        let Turn { mut db, mut server, .. } = app.begin_exclusive(request).await?;
        // Another manager may have been quicker.
        if winners.is_empty() || server.season != old {
            return Err(refusal(format!(
                "Nobody has points in season {} yet, so it is as fresh as a new one.",
                server.season
            )));
        }
        server.season += 1;
        db.save_server(&server).await?;
        db.commit().await?;
        app.rankings.forget();

        let (named, others) = winners.split_at(winners.len().min(MOST_WINNERS_NAMED));
        let mut podium =
            Vec::from_iter(named.iter().map(|line| leaderboard::entry(By::Points, line)));
        if !others.is_empty() {
            podium.push(format!("… and {} more", others.len()));
        }
        Ok(Message::titled(Tone::Plain, format!("Season {} begins", server.season))
            .line(format!("The best of season {old}:\n{}", joined(podium, "\n")))
            .line(format!(
                "Points start from zero; ratings and streaks carry on. \
                 `/leaderboard season:{old}` shows the last season."
            )))
    }
}

options! {
    pub struct Adjust {
        /// Whose points
        member: Person,
        /// How many to give, or with a minus sign to take
        points: Integer<{ -LARGEST_ADJUSTMENT }, LARGEST_ADJUSTMENT>,
        /// Why. It goes in the exports, and the member can read it
        reason: Text<LONGEST_REASON>,
    }
}

impl Slash for Adjust {
    const PATH: &str = "admin adjust";
    const ABOUT: &str = "Give a member points, or take some away";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let (guild, Self { member: person, points, reason }) = (request.guild, self);
        if person.bot {
            return Err(refusal("A bot has no points. Choose a member."));
        }
        if points == 0 {
            return Err(refusal("0 points would change nothing. Give 50 to add, or -50 to take."));
        }
        let reason = one_line(&reason, LONGEST_REASON.into())
            .ok_or_else(|| refusal("`reason` is blank. Say why, for the record."))?;
        let name = clean_name(&person.name);

        let Turn { mut db, server, .. } = app.begin_exclusive(request).await?;
        let stored = db.member(guild, person.id).await?;
        if stored.as_ref().is_none_or(|stored| stored.is_bare()) {
            db.greet(guild, person.id, &name).await?;
        }
        let adjustment = Adjustment {
            guild,
            member: person.id,
            id: request.id,
            points,
            reason,
            manager: Some(request.caller.id),
            season: server.season,
            day: server.zone.day(request.at),
            made_at: request.at,
        };
        db.adjust(&adjustment).await?;
        let total = db.season_points(guild, server.season, person.id).await?;
        db.commit().await?;
        app.rankings.forget();

        let (name, amount) = (escaped(&name), counted(points.abs(), "point"));
        let verb = if points > 0 { "gains" } else { "loses" };
        let mut message =
            Message::new(format!("✅ {name} {verb} {amount}, and has {total} this season."))
                .fact("Reason", escaped(&adjustment.reason));
        if stored.is_some_and(|stored| stored.hidden) {
            message = message.line("They are off the boards, so no board shows it.");
        }
        Ok(message.note(format!(
            "It counts today, this week and this month too. To undo it, adjust by {}.",
            -points
        )))
    }
}
