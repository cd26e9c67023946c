//! `/admin`: exports, seasons, and taking a member off the boards.

use std::collections::BTreeMap;

use super::commands::{Command, Kind, Opt};
use super::error::{Result, refusal};
use super::leaderboard::{self, By};
use super::request::required;
use super::text::{clean_name, escaped};
use super::work::Lane;
use super::{App, File, Message, Options, Request, Turn, export};
use crate::calendar::Day;
use crate::ids::UserId;
use crate::puzzle::words::{counted, joined, quoted};
use crate::score::points::Period;
use crate::score::{Outcome, Source};
use crate::store::{AttemptRecord, Board};

const PODIUM: i64 = 3;
const MOST_ATTEMPTS: i64 = 50_000;

pub static EXPORT: Command = Command {
    path: "admin export",
    about: "This server's results as CSV",
    options: &[
        Opt::optional(
            "kind",
            Kind::Choice(&["attempts", "weeks"]),
            "Every attempt (the default), or members by week",
        ),
        Opt::optional("from", Kind::Text(20), "The first day, such as 2027-01-11"),
        Opt::optional("to", Kind::Text(20), "The last day"),
    ],
    public: |_| false,
    run: |app, request, options| Box::pin(export(app, request, options)),
};

pub static REMOVE_MEMBER: Command = Command {
    path: "admin remove-member",
    about: "Take a member off the leaderboards and standings",
    options: &[
        Opt::required("member", Kind::Member, "Who. For someone who has left, paste their id"),
        Opt::optional("restore", Kind::Flag, "Put them back, with all their points"),
    ],
    public: |_| false,
    run: |app, request, options| Box::pin(remove_member(app, request, options)),
};

pub static NEW_SEASON: Command = Command {
    path: "admin new-season",
    about: "Start the points afresh. The old season stays readable",
    options: &[],
    public: |_| true,
    run: |app, request, _| Box::pin(new_season(app, request)),
};

async fn export(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let day = |name: &str, default: Day| match options.text(name) {
        Some(text) => text.trim().parse::<jiff::civil::Date>().map(Day::from).map_err(|_| {
            refusal(format!(
                "`{name}`: {} is not a date. Write it like `2027-01-11`.",
                quoted(&text)
            ))
        }),
        None => Ok(default),
    };
    let (from, to) = (day("from", Day(0))?, day("to", Day::LAST)?);
    if from > to {
        return Err(refusal("`from` is after `to`. Give the earlier date as `from`."));
    }
    let mut records =
        app.store.read().await?.server_records(request.guild, from, to, MOST_ATTEMPTS + 1).await?;
    if records.len() as i64 > MOST_ATTEMPTS {
        return Err(refusal(format!(
            "That is more than {MOST_ATTEMPTS} attempts. Ask for fewer days with `from` and `to`."
        )));
    }
    // Managers play too.
    for open in records.iter_mut().filter(|record| record.closes_at > request.at) {
        open.attempt.proof = None;
        if open.attempt.contest.is_some() {
            open.position = "open".into();
        }
    }
    let message = Message::new(format!("✅ The file covers {}.", counted(records.len(), "attempt")))
        .line("-# Moves are left out while their puzzle is open. On the leaderboard, a member's day never counts below zero.");
    let weekly = options.text("kind").is_some_and(|kind| kind == "weeks");
    let write =
        move || if weekly { weeks(&records) } else { export::attempts("attempts.csv", &records) };
    Ok(message.file(app.work.run(Lane::Typed(request.caller.id), write).await??))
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
        let mut days: BTreeMap<(i64, Day), i64> = BTreeMap::new();
        for attempt in attempts().filter(|attempt| attempt.counted) {
            *days.entry((attempt.season, attempt.day)).or_default() += attempt.points;
        }
        let counts = [
            group.len(),
            attempts().filter(|attempt| attempt.outcome.called_right()).count(),
            attempts().filter(|attempt| attempt.outcome == Outcome::Solved).count(),
            attempts().filter(|attempt| attempt.source == Source::Daily).count(),
            attempts().filter(|attempt| attempt.source == Source::Contest).count(),
        ];
        let points: i64 = days.values().map(|&sum| sum.max(0)).sum();
        (monday.date().to_string(), export::id(member), export::name(name), counts, points)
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
    export::csv("weeks.csv", &columns, groups.into_iter().map(row))
}

async fn remove_member(app: &App, request: &Request, options: &Options) -> Result<Message> {
    let (person, restore) = (required(options.member("member"))?, options.is_set("restore"));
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

async fn new_season(app: &App, request: &Request) -> Result<Message> {
    let Turn { mut db, mut server, .. } = app.begin_exclusive(request).await?;
    let old = server.season;
    let board =
        Board::Points { season: old, period: Period::All, today: Day(0), game: None, source: None };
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
    Ok(Message::new(format!("### Season {} begins", server.season))
        .line(format!("The best of season {old}:\n{}", joined(podium, "\n")))
        .line(format!("Points start from zero; ratings and streaks carry on. `/leaderboard season:{old}` shows the last season.")))
}
