//! What showing a position's solution means for the puzzles that are still open.

use super::Progress;
use crate::app::core::{App, Turn};
use crate::calendar::DAY;
use crate::protocol::{Request, Result, refusal};
use crate::puzzle::Position;
use crate::score::Outcome;
use crate::store::Puzzle;

/// Where a position whose solution is about to be shown came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The member asked about it.
    Typed,
    /// The member set it for a contest.
    Authored,
    /// The bot chose it, so it tells nothing about anyone else's personal puzzles.
    Drawn,
}

/// Settles what showing this position's solution means: an open daily or contest puzzle is
/// refused, and a practice puzzle is given up. Returns a note on the latter.
pub async fn disclose(
    app: &App,
    request: &Request,
    mut turn: Turn,
    position: &Position,
    origin: Origin,
) -> Result<(Turn, String)> {
    let (guild, member, identity) = (request.guild, request.caller.id, position.identity());
    let facing = (origin == Origin::Drawn).then_some(member);
    if turn.db.is_secret(guild, &identity, app.now(), facing).await? {
        return Err(refusal(
            "That position is an open daily or contest puzzle in this server. Ask again when it has closed.",
        ));
    }
    let mut alike = turn.db.answerable_alike(guild, member, request.at, &identity).await?;
    // It is a miss only if they are likely to have seen the puzzle, and only once.
    let in_view = |puzzle: &Puzzle| {
        puzzle.dealer == Some(member)
            || puzzle.channel == request.channel
                && puzzle.opens_at.is_none_or(|at| request.at.since(at) < DAY)
    };
    alike.sort_by_key(|puzzle| !in_view(puzzle));
    let Some(first) = alike.first() else { return Ok((turn, String::new())) };
    let charged = (origin == Origin::Typed && in_view(first)).then_some(first.id);
    let note = format!(
        "This is puzzle #{}, so {}.",
        first.number,
        if charged.is_some() {
            "it counts as **Show solution** there"
        } else {
            "you can no longer answer that one"
        }
    );
    for puzzle in alike {
        let mut progress = Progress::at(app, request, turn, puzzle).await?;
        progress.give_up().await?;
        if charged != Some(progress.puzzle.id) && progress.attempt.outcome == Outcome::Skipped {
            (progress.attempt.counted, progress.attempt.rated) = (false, false);
        }
        turn = progress.save().await?.0;
    }
    Ok((turn, note))
}
