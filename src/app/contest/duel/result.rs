//! How a duel ends: when it is decided, its rating, and its result in words.

use std::cmp::Ordering;

use crate::app::contest::wording;
use crate::ids::UserId;
use crate::protocol::Result;
use crate::protocol::markup::escaped;
use crate::score::Source;
use crate::score::points::Stakes;
use crate::score::rating::Contested;
use crate::store::{Contest, DuelResult, Duellist, Format, Pool, Reader, Transaction};

/// Whether a duel's remaining rounds could no longer change its winner.
pub async fn is_decided(db: &mut Reader, contest: &Contest) -> Result<bool> {
    if contest.format != Format::Duel {
        return Ok(false);
    }
    let remaining = contest.plan.0.iter().skip(contest.round as usize + 1);
    let reach: i64 = remaining.map(|slot| Stakes::of(slot.level, Source::Duel).swing()).sum();
    Ok(match &db.standings(contest.guild, contest.id).await?[..] {
        [one, other] => (one.sums.points - other.sums.points).abs() > reach,
        _ => true,
    })
}

/// Rates a finished duel, unless neither player answered anything.
pub async fn rate(db: &mut Transaction, contest: &Contest) -> Result<()> {
    if contest.format != Format::Duel {
        return Ok(());
    }
    let [one, other] = &db.standings(contest.guild, contest.id).await?[..] else { return Ok(()) };
    if one.sums.tried + other.sums.tried == 0 {
        return Ok(());
    }
    let results = match contest.scoring.merit(other.sums).cmp(&contest.scoring.merit(one.sums)) {
        Ordering::Less => [Contested::Won, Contested::Lost],
        Ordering::Equal => [Contested::Drawn; 2],
        Ordering::Greater => [Contested::Lost, Contested::Won],
    };
    Ok(db
        .rate_duel(
            contest.guild,
            contest.id,
            [
                Duellist { member: one.entry.member, result: results[0] },
                Duellist { member: other.entry.member, result: results[1] },
            ],
        )
        .await?)
}

/// `2 won, 0 drawn, 1 lost`, against one opponent or all.
pub fn record(duels: &[DuelResult], opponent: Option<UserId>) -> String {
    let count = |result: Contested| {
        let against = duels.iter().filter(|duel| opponent.is_none() || duel.opponent == opponent);
        format!("{} {result}", against.filter(|duel| duel.result == result).count())
    };
    [Contested::Won, Contested::Drawn, Contested::Lost].map(count).join(", ")
}

/// Who won, the new ratings and the head-to-head record.
pub async fn outcome(db: &mut Reader, duel: &Contest) -> Result<String> {
    let (Some(starter), Some(opponent)) = (duel.starter, duel.opponent) else {
        return Ok("It was not rated.".into());
    };
    let history = db.duels(duel.guild, starter).await?;
    let (one, other) = (name(db, duel, duel.starter).await?, name(db, duel, duel.opponent).await?);
    let headline =
        match history.iter().find(|rated| rated.contest == duel.id).map(|rated| rated.result) {
            Some(Contested::Won) => format!("**{one} wins.**"),
            Some(Contested::Lost) => format!("**{other} wins.**"),
            Some(Contested::Drawn) => "**A draw.**".into(),
            None => return Ok("Neither answered, so it was not rated.".into()),
        };
    let (first, second) = (
        db.rating(duel.guild, starter, Pool::Duel).await?,
        db.rating(duel.guild, opponent, Pool::Duel).await?,
    );
    Ok(format!(
        "{headline} Ratings: {one} {:.0}, {other} {:.0}.\n{one} against {other} so far: {}.",
        first.value,
        second.value,
        record(&history, Some(opponent))
    ))
}

/// A duellist's name, fit for a message.
pub async fn name(db: &mut Reader, duel: &Contest, member: Option<UserId>) -> Result<String> {
    let stored = match member {
        Some(member) => db.member(duel.guild, member).await?,
        None => None,
    };
    Ok(stored.map_or(wording::FORMER_MEMBER.into(), |member| escaped(&member.name)))
}
