//! `/duel`: a short live contest for two, by invitation, with its own rating.

use std::cmp::Ordering;
use std::time::Duration;

use super::engine::{Run, attend_at_once};
use super::start::check_channel;
use super::{clash, plan, wording};
use crate::app::attempt::in_contest::enter;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::{App, Turn};
use crate::ids::{ContestId, GuildId, UserId};
use crate::protocol::markup::{clean_name, escaped, level_note};
use crate::protocol::options::{AnyGame, options};
use crate::protocol::{Message, Person, Request, Result, Tone, refusal, stale};
use crate::puzzle::Level;
use crate::score::Source;
use crate::score::points::Stakes;
use crate::score::rating::Contested;
use crate::store::{
    Contest, DuelResult, Duellist, Entry, Format, Phase, Pool, Reader, Subject, Transaction,
};

const ROUNDS: i64 = 3;
const SECONDS_A_LEVEL: i64 = 60;
const INVITATION_LIFE: Duration = Duration::from_mins(5);

options! {
    pub struct Duel {
        /// Your opponent
        member: Person,
        /// Default: a mix
        game: Option<AnyGame>,
        /// Default: 2
        level: Option<Level>,
    }
}

impl Slash for Duel {
    const PATH: &str = "duel";
    const ABOUT: &str = "Challenge a member to a short, rated match";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let (guild, opponent) = (request.guild, self.member);
        if opponent.bot || opponent.id == request.caller.id {
            return Err(refusal(
                "A duel needs another member, not yourself or a bot. To play against me, use `/play`.",
            ));
        }
        check_channel(request)?;
        let (game, level) = (self.game, self.level.unwrap_or(Level::nearest(2)));
        let slots = plan::slots(game, level, level, ROUNDS);
        let seconds = SECONDS_A_LEVEL * slots[0].level.number();
        let expires = app.now() + INVITATION_LIFE;
        let blank = plan::contest(app, request, Format::Duel, slots, seconds);
        let mut duel = Contest {
            phase: Phase::Lobby,
            opponent: Some(opponent.id),
            ends_at: expires,
            due_at: Some(expires),
            ..blank
        };

        let Turn { mut db, member, .. } = app.begin_exclusive(request).await?;
        for other in
            db.unfinished_contests(guild).await?.iter().filter(|other| other.format == Format::Duel)
        {
            if other.is_duellist(member.member)
                || other.is_duellist(opponent.id)
                || clash::compete(other, &duel)
            {
                return Err(refusal(format!(
                    "{} A member, and a channel, has one duel at a time: wait for it to end.",
                    wording::outline(other)
                )));
            }
        }
        db.greet(guild, opponent.id, &clean_name(&opponent.name)).await?;
        db.add_contest(&mut duel).await?;
        enter(&mut db, request, &member, &duel).await?;
        app.queue(&mut db, guild, Subject::Announcement(duel.id), duel.channel).await?;
        db.commit().await?;
        Ok(Message::new("✅ Your challenge is on its way to the channel.")
            .tone(Tone::Contest)
            .note(game.map_or(String::new(), |game| level_note(game, self.level))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Response {
    Accept,
    Decline,
    Withdraw,
}

pub async fn respond(
    app: &App,
    request: &Request,
    id: ContestId,
    response: Response,
) -> Result<Message> {
    let Turn { mut db, .. } = app.begin_exclusive(request).await?;
    let mut duel = db
        .contest(request.guild, id)
        .await?
        .filter(|duel| duel.format == Format::Duel)
        .ok_or_else(stale)?;
    let (entitled, objection) = match response {
        Response::Withdraw => (duel.starter, "Only the challenger can withdraw this duel."),
        _ => (duel.opponent, "This invitation is for someone else. `/duel` starts your own."),
    };
    if entitled != Some(request.caller.id) {
        return Err(refusal(objection));
    }
    if duel.phase != Phase::Lobby || request.at >= duel.ends_at {
        return Err(refusal("That invitation is no longer open. `/duel` sends a new one."));
    }
    let mut run = Run::resume(app, &mut db, &mut duel).await?;
    let done = match response {
        Response::Accept => {
            run.db.add_entry(request.guild, &Entry::new(id, request.caller.id)).await?;
            run.enter_round(0).await?;
            format!("✅ Accepted. The first puzzle appears in <#{}>.", run.contest.channel)
        }
        Response::Decline => {
            run.call_off(Phase::Declined).await?;
            "✅ You declined the duel.".into()
        }
        Response::Withdraw => {
            run.call_off(Phase::Cancelled).await?;
            "✅ You withdrew the challenge.".into()
        }
    };
    run.save().await?;
    db.commit().await?;
    attend_at_once(app, &duel).await;
    Ok(Message::new(done).tone(Tone::Contest))
}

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

/// Whether a member is in a duel that has begun.
pub async fn is_duelling(db: &mut Reader, guild: GuildId, member: UserId) -> Result<bool> {
    let playing = |duel: &Contest| duel.is_duellist(member) && duel.phase != Phase::Lobby;
    Ok(db.unfinished_contests(guild).await?.iter().any(playing))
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
