//! A contest's end: one message with the podium, solve rates and solutions, and the CSV.

use super::standings::{self, Standings};
use super::{duel, posts};
use crate::app::core::App;
use crate::app::core::csv;
use crate::app::core::pools::Lane;
use crate::ids::RoleId;
use crate::protocol::markup::percent;
use crate::protocol::press::ContestPress;
use crate::protocol::{File, Message, Result, Tone};
use crate::puzzle::words::joined;
use crate::store::{Contest, Format, Puzzle, Reader, Standing};

const LINES: usize = 5;
/// Past this many characters, the puzzles' lines leave their solutions to the file.
const ROOM_FOR_PUZZLES: usize = 950;

pub async fn post(app: &App, mut db: Reader, contest: &Contest) -> Result<Message> {
    let mut puzzles = db.contest_puzzles(contest.guild, contest.id).await?;
    puzzles.retain(|puzzle| puzzle.opens_at.is_some());
    let mut message =
        Message::titled(Tone::Contest, format!("Results of {}", posts::title(contest)));
    if contest.format == Format::Duel {
        message = message.line(duel::outcome(&mut db, contest).await?);
    }
    message = message.line(standings::load(&mut db, contest).await?.top(LINES));

    let mut rounds: Vec<(String, String)> = Vec::new();
    for (round, slot) in (0..).zip(&contest.plan.0) {
        let detail = match puzzles.iter().find(|puzzle| puzzle.round == Some(round)) {
            _ if contest.personal => format!("{}, level {}", slot.game.title, slot.level),
            Some(Puzzle { problem, .. }) => {
                format!("`{}`: {}", problem.position, problem.summary())
            }
            None => continue,
        };
        let count = db.round_count(contest.guild, contest.id, round).await?;
        let rate = match count.tried {
            0 => format!("{}. Nobody tried it", round + 1),
            tried => format!(
                "{}. {} proved it ({} of {tried})",
                round + 1,
                percent(count.solved, tried),
                count.solved
            ),
        };
        rounds.push((rate, detail));
    }
    drop(db);
    let full = joined(rounds.iter().map(|(rate, detail)| format!("{rate} · {detail}")), "\n");
    let lines = if full.len() <= ROOM_FOR_PUZZLES {
        full
    } else {
        joined(rounds.iter().map(|(rate, _)| rate), "\n")
    };
    if puzzles.is_empty() {
        return Ok(message);
    }
    let personal = contest.personal;
    let solutions = app
        .pools
        .run(Lane::Dealt, move || {
            joined(puzzles.iter().map(|puzzle| solution(puzzle, personal)), "\n")
        })
        .await?;
    Ok(message
        .line(format!("**The puzzles**\n{lines}"))
        .note(format!(
            "Every solution is in the file. `/contest results number:{}` has the whole table.",
            contest.number
        ))
        .file(File::new("solutions.txt", solutions))
        .main("My solutions", ContestPress::Review { contest: contest.id, round: 0 }))
}

/// Personal positions are too many to explain in one file; `My solutions` explains each.
fn solution(puzzle: &Puzzle, brief: bool) -> String {
    let problem = &puzzle.problem;
    let round = puzzle.round.unwrap_or(0) + 1;
    let line = format!(
        "{round}. #{} {} {}: {}",
        puzzle.number,
        problem.game(),
        problem.position,
        problem.summary()
    );
    if brief {
        return line;
    }
    let explanation = problem.position.explain(problem.solution());
    format!(
        "{line}\n{}\n{}",
        explanation.text.replace("**", ""),
        explanation.details.unwrap_or_default()
    )
}

/// A row for each entrant, with their points on each puzzle.
pub async fn csv(app: &App, mut db: Reader, contest: &Contest, table: &Standings) -> Result<File> {
    let records = db.contest_records(contest.guild, contest.id, None).await?;
    drop(db);
    // A team whose role is gone, or cannot be looked up just now, goes by its id.
    let roles = match contest.teams.0.is_empty() {
        true => Vec::new(),
        false => app.chat.roles(contest.guild).await.unwrap_or_default(),
    };
    let team = |id: RoleId| {
        let listed = roles.iter().find(|role| role.id == id);
        listed.map_or_else(|| format!("<@&{id}>"), |role| csv::name(&role.name))
    };
    let called = records.iter().filter(|record| record.attempt.called_at.is_some());
    let points: std::collections::HashMap<_, _> = called
        .map(|record| ((record.attempt.member, record.round), record.attempt.points))
        .collect();
    let rounds = 0..contest.plan.0.len() as i64;
    let row = |rank: Option<usize>, standing: &Standing| {
        let each: Vec<Option<&i64>> =
            rounds.clone().map(|round| points.get(&(standing.entry.member, Some(round)))).collect();
        let who = (
            csv::id(standing.entry.member),
            csv::name(&standing.name),
            standing.entry.team.map(team),
        );
        (rank, who, standing.sums.points, standing.sums.solved, standing.sums.elapsed / 1_000, each)
    };
    let ranked = table.members.iter().map(|(rank, standing)| row(Some(*rank), standing));
    let headings: Vec<String> =
        rounds.clone().map(|round| format!("puzzle_{}", round + 1)).collect();
    let fixed = ["rank", "member", "name", "team", "points", "proved", "seconds"];
    let columns: Vec<&str> = fixed.into_iter().chain(headings.iter().map(String::as_str)).collect();
    let rows = ranked.chain(table.others.iter().map(|standing| row(None, standing)));
    csv::file(&format!("contest-{}.csv", contest.number), &columns, rows)
}
