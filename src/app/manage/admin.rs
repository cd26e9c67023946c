//! `/admin`: exports, seasons, and taking a member off the boards.

use std::collections::BTreeMap;

use crate::app::core::command::{Command, Reach, Slash};
use crate::app::core::csv;
use crate::app::core::pools::Lane;
use crate::app::core::{App, Turn};
use crate::app::records::leaderboard;
use crate::calendar::Day;
use crate::ids::UserId;
use crate::protocol::markup::{clean_name, escaped};
use crate::protocol::options::{Choice, Text, options};
use crate::protocol::press::By;
use crate::protocol::{File, Message, Person, Request, Result, Tone, refusal};
use crate::puzzle::words::{counted, joined, quoted};
use crate::score::ledger::Ledger;
use crate::score::points::Period;
use crate::score::{Outcome, Source};
use crate::store::{AttemptRecord, Board};

const PODIUM: i64 = 3;
const MOST_ATTEMPTS: i64 = 50_000;

pub const COMMANDS: &[Command] =
    &[Command::of::<Export>(), Command::of::<RemoveMember>(), Command::of::<NewSeason>()];

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ExportKind {
    Attempts,
    Weeks,
}

impl Choice for ExportKind {
    fn names() -> Vec<&'static str> {
        vec!["attempts", "weeks"]
    }
}

options! {
    pub struct Export {
        /// Every attempt (the default), or members by week
        kind: Option<ExportKind>,
        /// The first day, such as 2027-01-11
        from: Option<Text<20>>,
        /// The last day
        to: Option<Text<20>>,
    }
}

impl Slash for Export {
    const PATH: &str = "admin export";
    const ABOUT: &str = "This server's results as CSV";
    const REACH: Reach = Reach::Managers;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let day = |name: &str, text: Option<String>, default: Day| match text {
            Some(text) => text.trim().parse::<jiff::civil::Date>().map(Day::from).map_err(|_| {
                refusal(format!(
                    "`{name}`: {} is not a date. Write it like `2027-01-11`.",
                    quoted(&text)
                ))
            }),
            None => Ok(default),
        };
        let (from, to) = (day("from", self.from, Day(0))?, day("to", self.to, Day::LAST)?);
        if from > to {
            return Err(refusal("`from` is after `to`. Give the earlier date as `from`."));
        }
        let mut records = app
            .store
            .read()
            .await?
            .server_records(request.guild, from, to, MOST_ATTEMPTS + 1)
            .await?;
        if records.len() as i64 > MOST_ATTEMPTS {
            return Err(refusal(format!(
                "That is more than {MOST_ATTEMPTS} attempts. Ask for fewer days with `from` and `to`."
            )));
        }
        // Managers play too.
        for open in records.iter_mut().filter(|record| !record.is_closed(request.at)) {
            open.attempt.proof = None;
            if open.attempt.contest.is_some() {
                open.position = "open".into();
            }
        }
        let message = Message::new(format!("✅ The file covers {}.", counted(records.len(), "attempt")))
        .note("Moves are left out while their puzzle is open. On the leaderboard, a member's day never counts below zero.");
        let weekly = self.kind == Some(ExportKind::Weeks);
        let write =
            move || if weekly { weeks(&records) } else { csv::attempts("attempts.csv", &records) };
        Ok(message.file(app.pools.run(Lane::Typed(request.caller.id), write).await??))
    }
}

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
        let Turn { mut db, mut server, .. } = app.begin_exclusive(request).await?;
        let old = server.season;
        let board = Board::Points {
            season: old,
            period: Period::All,
            today: Day(0),
            game: None,
            source: None,
        };
        let mut winners = db.board(request.guild, &board, request.caller.id, 1, PODIUM).await?;
        winners.retain(|line| line.line <= PODIUM);
        if winners.is_empty() {
            return Err(refusal(format!(
                "Nobody has points in season {old} yet, so it is as fresh as a new one."
            )));
        }
        let podium = winners.iter().map(|line| leaderboard::entry(By::Points, line));
        server.season += 1;
        db.save_server(&server).await?;
        db.commit().await?;
        Ok(Message::titled(Tone::Plain, format!("Season {} begins", server.season))
        .line(format!("The best of season {old}:\n{}", joined(podium, "\n")))
        .line(format!("Points start from zero; ratings and streaks carry on. `/leaderboard season:{old}` shows the last season.")))
    }
}

fn weeks(records: &[AttemptRecord]) -> Result<File> {
    let mut groups: BTreeMap<(Day, &str, UserId), Vec<&AttemptRecord>> = BTreeMap::new();
    for record in records {
        groups
            .entry((record.attempt.day.monday(), &record.name, record.attempt.member))
            .or_default()
            .push(record);
    }
    let row = |((monday, name, member), group): ((Day, &str, UserId), Vec<&AttemptRecord>)| {
        let attempts = || group.iter().map(|record| &record.attempt);
        let counts = [
            group.len(),
            attempts().filter(|attempt| attempt.outcome.called_right()).count(),
            attempts().filter(|attempt| attempt.outcome == Outcome::Solved).count(),
            attempts().filter(|attempt| attempt.source == Source::Daily).count(),
            attempts().filter(|attempt| attempt.source == Source::Contest).count(),
        ];
        let points = Ledger::replay(attempts()).points();
        (monday.date().to_string(), csv::id(member), csv::name(name), counts, points)
    };
    let columns = [
        "week_of",
        "member",
        "name",
        "attempts",
        "called",
        "proved",
        "dailies",
        "contest_puzzles",
        "points",
    ];
    csv::file("weeks.csv", &columns, groups.into_iter().map(row))
}
