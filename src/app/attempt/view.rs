//! The wording of puzzles, hints and verdicts.

use crate::app::core::explanation::Explained;
use crate::protocol::markup::{percent, relative};
use crate::protocol::press::{AttemptPress, ContestPress, Maybe, Press, TrainPress};
use crate::protocol::{Form, Message, Tone};
use crate::puzzle::words::counted;
use crate::puzzle::{InputError, Position, Side};
use crate::score::points::Stakes;
use crate::score::{Outcome, Source};
use crate::store::{Attempt, Contest, Count, Format, Puzzle};

/// How an attempt stands after a request.
pub struct Seen {
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    pub contest: Option<Contest>,
    pub closed: bool,
    /// Whether this member may see the explanation.
    pub revealed: bool,
    /// Whether the attempt had ended before this request.
    pub repeated: bool,
    /// Which practice attempt of the day this was, and how many count.
    pub allowance: Option<(i64, i64)>,
    pub streak: Option<i64>,
    /// The rating that this request has changed.
    pub rating_before: Option<f64>,
    pub note: String,
    /// Whether the move just given wins, but does not count at this level.
    pub too_easy: bool,
}

/// A puzzle as one message.
pub fn card(puzzle: &Puzzle, heading: &str) -> Message {
    let (problem, id) = (&puzzle.problem, puzzle.id);
    let game = problem.game();
    let Stakes { step, risk } = Stakes::of(problem.level, puzzle.source);
    let risk = if risk == 0 {
        "a wrong call costs no points".into()
    } else {
        format!("wrong call −{risk}")
    };
    let message = Message::titled(
        Tone::Puzzle,
        format!("{heading} · {} · level {}", game.title, problem.level),
    )
    .line(problem.position.rules())
    .position(&problem.position)
    .line("**Who wins if both play perfectly?**")
    .note(format!(
        "Topic: {} · right call +{step}, proof +{step}, {risk}",
        game.tier(problem.level).topic
    ));
    let sides = Side::BOTH.into_iter();
    let message = sides.fold(message, |message, side| {
        message.main(game.side(side), AttemptPress::Call { puzzle: id, side })
    });
    match puzzle.contest {
        Some(_) => {
            message.note("**Show solution** skips this puzzle: the solution comes when it closes.")
        }
        None => message.quiet("Hint", AttemptPress::Hint { puzzle: id, second: false }),
    }
    .quiet("Show solution", AttemptPress::Solution { puzzle: id })
}

/// The form for a move. Without the position it still works, but says less.
pub fn move_form(press: impl Into<Press>, position: Option<&Position>) -> Form {
    let press = press.into();
    Form {
        id: press.to_string(),
        title: if matches!(press, Press::Attempt(_)) { "Prove it" } else { "Your move" }.into(),
        label: position
            .map_or("Your move".into(), |p| format!("{}'s move", p.game.side(p.mover()))),
        placeholder: position.map_or(String::new(), |position| position.prompt().replace('`', "")),
        multiline: false,
    }
}

pub fn hint(seen: &Seen, second: bool) -> Message {
    let (problem, puzzle) = (&seen.puzzle.problem, seen.puzzle.id);
    let number = seen.puzzle.number;
    if second {
        let proving = seen.attempt.outcome == Outcome::Called;
        let position = if proving { problem.to_prove() } else { problem.position.clone() };
        return Message::new(format!(
            "💡 **Second hint for #{number}.** {}",
            position.nudge()
        ))
        .note("This puzzle now earns half its points, and a proof counts as a draw for your rating.");
    }
    Message::new(format!(
        "💡 **Hint for #{number}.** {}",
        problem.game().tier(problem.level).technique
    ))
    .note(format!("This hint is free, as is `/learn game:{}`. The second is about this position, and halves what you earn.", problem.game()))
    .quiet("Second hint", AttemptPress::Hint { puzzle, second: true })
}

pub fn try_again(puzzle: &Puzzle, error: &InputError) -> Message {
    proof_buttons(Message::new(format!("⚠️ {error} No try was used.")).tone(Tone::Warning), puzzle)
}

fn proof_buttons(message: Message, puzzle: &Puzzle) -> Message {
    message
        .main("Prove it", AttemptPress::Prove { puzzle: puzzle.id })
        .quiet("Show solution", AttemptPress::Solution { puzzle: puzzle.id })
}

pub fn verdict(seen: &Seen, explained: Option<&Explained>) -> Message {
    if seen.attempt.outcome == Outcome::Called && !seen.closed {
        return invitation_to_prove(seen);
    }
    let message = Message::new(headline(seen)).line(&seen.note);
    let message = match explained {
        Some(explained) => explained.under(message),
        None if seen.puzzle.closes_at.is_none() => message,
        None => message.line(format!(
            "The explanation comes when the puzzle closes, {}.",
            seen.puzzle.closes_at.map(relative).unwrap_or_default()
        )),
    };
    let message = onward(message.line(score_line(seen)), seen);
    match explained {
        Some(_) => {
            message.quiet("Step through", AttemptPress::Step { puzzle: seen.puzzle.id, step: 0 })
        }
        None => message,
    }
}

fn invitation_to_prove(seen: &Seen) -> Message {
    let (problem, attempt) = (&seen.puzzle.problem, &seen.attempt);
    let winner = problem.game().side(problem.winner);
    let called = format!(
        "✅ **Right: {winner} wins #{}.** Now prove it for {} more.",
        seen.puzzle.number, attempt.points
    );
    let position = problem.to_prove();
    let opening = problem
        .opening()
        .map_or(String::new(), |opening| format!("**{}**. ", problem.position.narrate(opening)));
    let caution = position.caveat(problem.level).map_or(String::new(), |text| format!(" {text}"));
    let task = format!("{opening}{}{caution}", position.prompt());
    let message = match seen.too_easy {
        true => Message::new("✅ Yes, that wins; find another winning move. No try was used.")
            .line(task),
        false => Message::new(called).line(&seen.note).line(task).line(score_line(seen)),
    };
    proof_buttons(message, &seen.puzzle)
}

fn headline(seen: &Seen) -> String {
    let (problem, number) = (&seen.puzzle.problem, seen.puzzle.number);
    let [winner, loser] =
        [problem.winner, problem.winner.other()].map(|side| problem.game().side(side));
    // While a contest is open, a refutation would give the solution away.
    let comment = seen.attempt.proof.filter(|_| seen.revealed).map_or(String::new(), |chosen| {
        let opening = problem
            .opening()
            .map_or(String::new(), |opening| format!("{}. ", problem.position.narrate(opening)));
        format!(" {opening}{}", problem.to_prove().comment(chosen))
    });
    let position = &problem.position;
    match seen.attempt.outcome {
        Outcome::Solved => format!("✅ **You proved #{number}.**{comment}"),
        Outcome::WrongProof => format!("❌ **Right winner, wrong move in #{number}.**{comment}"),
        Outcome::WrongCall => format!("❌ **{loser} does not win #{number}** (`{position}`)."),
        Outcome::Unproved => {
            format!("✅ **You called {winner} in #{number}**, and left the proof.")
        }
        Outcome::Called => {
            format!("✅ **You called {winner} in #{number}**, but it closed before your proof.")
        }
        Outcome::Skipped if seen.revealed => {
            format!("💡 **The solution of #{number}** (`{position}`).")
        }
        Outcome::Skipped => format!("⏭️ **You skipped #{number}.**"),
        Outcome::Open => {
            format!("⚠️ **#{number} has closed** (`{position}`), so it takes no more answers.")
        }
    }
}

fn score_line(seen: &Seen) -> String {
    let attempt = &seen.attempt;
    if attempt.outcome == Outcome::Open {
        return String::new();
    }
    let sign = if attempt.points > 0 { "+" } else { "" };
    let mut parts =
        vec![format!("**{sign}{}**", counted(attempt.points, "point").replace('-', "−"))];
    match (seen.allowance, attempt.source) {
        (Some((used, cap)), _) if used <= cap => {
            parts.push(format!("{used} of today's {cap} practice attempts"))
        }
        (_, Source::Practice) if attempt.rated && !attempt.counted => {
            parts.push("off the leaderboard: today's attempts are used".into())
        }
        (_, Source::Contest | Source::Duel) if !attempt.counted => {
            parts.push(format!("in this {} only", attempt.source))
        }
        _ if !attempt.counted => parts.push("not counted".into()),
        _ => {}
    }
    parts.extend(
        (attempt.counted && attempt.points < 0).then(|| "your day never counts below zero".into()),
    );
    parts.extend(
        (attempt.hints >= 2 && attempt.points > 0).then(|| "halved by the second hint".into()),
    );
    parts.extend(seen.streak.map(|days| format!("streak {}", counted(days, "day"))));
    let before = seen.rating_before.map_or(String::new(), |rating| format!("{rating:.0} → "));
    parts.extend(attempt.rating.map(|rating| format!("rating {before}{rating:.0}")));
    parts.extend(seen.repeated.then(|| "you finished this earlier".into()));
    parts.join(" · ")
}

fn onward(message: Message, seen: &Seen) -> Message {
    let puzzle = &seen.puzzle;
    let Some(contest) = &seen.contest else {
        let game = if puzzle.source == Source::Daily {
            Some(puzzle.problem.game())
        } else {
            puzzle.asked_game
        };
        return message.main(
            "Next",
            TrainPress::Practice { game: Maybe(game), level: Maybe(puzzle.asked_level) },
        );
    };
    let next = puzzle.round.unwrap_or(0) + 1;
    match contest.format {
        Format::Open if !seen.closed => {
            message.main("Next", ContestPress::Start { contest: contest.id })
        }
        _ if contest.phase.is_over() && next < contest.plan.0.len() as i64 => {
            message.main("Next", ContestPress::Review { contest: contest.id, round: next as u8 })
        }
        _ => message,
    }
}

/// How a puzzle went, in a sentence.
pub fn shares(Count { tried, called, solved, .. }: Count) -> String {
    match tried {
        0 => "Nobody tried it.".into(),
        _ => format!(
            "{tried} tried: {} called it right, {} proved it.",
            percent(called, tried),
            percent(solved, tried)
        ),
    }
}
