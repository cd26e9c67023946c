//! The lobby of a live contest or a knockout: `Join` and `Begin now`.

use super::engine::{Run, attend_at_once};
use super::lookup::Wanted;
use super::plan;
use crate::app::attempt::in_contest::enter;
use crate::app::core::{App, Turn};
use crate::ids::ContestId;
use crate::protocol::markup::relative;
use crate::protocol::press::ContestPress;
use crate::protocol::{Message, Request, Result, Tone, refusal, stale};
use crate::score::knockout::MOST_PLAYERS;
use crate::store::{Contest, Format, Phase, Reader};

pub async fn join(app: &App, request: &Request, id: ContestId) -> Result<Message> {
    let format = Wanted::Id(id).find(&mut app.store.read().await?, request).await?.format;
    let mut turn = match format {
        Format::Live => app.begin(request).await?,
        // Its places are counted.
        Format::Knockout => app.begin_exclusive(request).await?,
        Format::Open | Format::Duel => return Err(stale()),
    };
    let contest = Wanted::Id(id).find(&mut turn.db, request).await?;
    if contest.phase.is_over() || contest.phase == Phase::Scheduled {
        return Err(refusal("That contest is over. `/contest standings` shows how it went."));
    }
    if turn.db.entry(request.guild, id, request.caller.id).await?.is_none() {
        if format == Format::Knockout && contest.phase != Phase::Lobby {
            return Err(refusal(
                "The draw has been made, so it is too late to join. `/contest standings` shows the \
                 bracket.",
            ));
        }
        if format == Format::Knockout && turn.member.hidden {
            return Err(refusal(
                "A manager has taken you off the standings, so you cannot join a knockout.",
            ));
        }
        check_room(&mut turn.db, &contest).await?;
    }
    let entry = enter(&mut turn.db, request, &turn.member, &contest).await?;
    turn.db.commit().await?;

    let team = match entry.team {
        Some(team) => format!(", for <@&{team}>"),
        None if contest.teams.0.is_empty() => String::new(),
        None => ", on your own, since you have none of the teams' roles".into(),
    };
    let joined = format!("✅ You are in{team}. Each round appears in <#{}>", contest.channel);
    let message = match contest.phase {
        Phase::Lobby => Message::new(format!("{joined}, the first {}.", relative(contest.ends_at))),
        _ => Message::new(format!("{joined}.")).main("Play", ContestPress::Start { contest: id }),
    };
    Ok(message.tone(Tone::Contest))
}

/// Refuses one more player in a knockout's lobby that is full.
pub async fn check_room(db: &mut Reader, contest: &Contest) -> Result<()> {
    let is_gathering = contest.format == Format::Knockout && contest.phase == Phase::Lobby;
    if is_gathering && db.entrants(contest.guild, contest.id).await? >= MOST_PLAYERS {
        return Err(refusal(format!("That knockout is full, with {MOST_PLAYERS} players.")));
    }
    Ok(())
}

pub async fn begin_now(app: &App, request: &Request, id: ContestId) -> Result<Message> {
    let Turn { mut db, .. } = app.begin_exclusive(request).await?;
    let mut contest = Wanted::Id(id).find_own(&mut db, request).await?;
    if contest.phase != Phase::Lobby || contest.format == Format::Duel {
        return Err(refusal("That contest is no longer waiting for players."));
    }
    match db.entrants(request.guild, id).await? {
        0 => return Err(refusal("Nobody has joined yet. Press **Join**, or wait for others.")),
        joined if joined < plan::fewest_players(&contest) => {
            return Err(refusal("A knockout needs at least two players. Wait for another."));
        }
        _ => {}
    }
    let mut run = Run::resume(app, &mut db, &mut contest).await?;
    run.close_lobby().await?;
    run.save().await?;
    db.commit().await?;
    attend_at_once(app, &contest).await;
    Ok(Message::new("✅ The first round is on its way.").tone(Tone::Contest))
}
