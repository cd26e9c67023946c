//! The post that opens a contest or invites to a duel, and the reminder before a deadline.

use crate::app::contest::standings::{LINES, Standings};
use crate::app::contest::{duel, wording};
use crate::protocol::markup::{relative, when};
use crate::protocol::{Message, Ping, Result, Tone};
use crate::score::knockout::MOST_PLAYERS;
use crate::store::{Contest, Format, Phase, Reader};

fn heading(contest: &Contest) -> Message {
    let tone = if contest.phase.is_over() { Tone::Closed } else { Tone::Contest };
    Message::titled(tone, wording::title(contest))
}

pub async fn announcement(db: &mut Reader, contest: &Contest) -> Result<Message> {
    if contest.format == Format::Duel {
        return invitation(db, contest).await;
    }
    let message = heading(contest).line(wording::terms(contest));
    let entrants = db.entrants(contest.guild, contest.id).await?;
    let (ends, countdown) = (when(contest.ends_at), relative(contest.ends_at));
    let message = match (contest.phase, contest.format) {
        (Phase::Running, Format::Open) => message
            .line(format!("**Ends {ends}**, {countdown}. {entrants} started."))
            .gap()
            .line(Standings::load(db, contest).await?.top(LINES)),
        (Phase::Lobby, Format::Knockout) => message.line(format!(
            "**The draw is {countdown}**, by duel rating. {entrants} of up to {MOST_PLAYERS} joined."
        )),
        (Phase::Lobby, _) => {
            message.line(format!("**The first puzzle comes {countdown}.** {entrants} joined."))
        }
        (Phase::Running, Format::Knockout) => {
            message.line(format!("**Under way**, with {entrants} in the draw."))
        }
        (Phase::Running | Phase::Pause, _) => message
            .line(format!("**Under way**, with {entrants} playing. To join late, answer a puzzle.")),
        (Phase::Ended, _) => message.line("**Ended.** The results are below."),
        _ => return Ok(message.line(format!("**Called off:** {}.", wording::cause(contest)))),
    };
    let message = message.note(wording::rules(contest)).ping(contest.role.map(Ping::Role));
    Ok(wording::way_in(message, contest))
}

async fn invitation(db: &mut Reader, duel: &Contest) -> Result<Message> {
    let challenger = duel::name(db, duel, duel.starter).await?;
    let opponent = duel::name(db, duel, duel.opponent).await?;
    let message =
        heading(duel).line(format!("{challenger} against {opponent}: {}", wording::terms(duel)));
    Ok(match duel.phase {
        Phase::Lobby => wording::way_in(message, duel)
            .ping(duel.opponent.map(Ping::Member))
            .line(format!(
                "{opponent}, do you accept? The invitation expires {}.",
                relative(duel.ends_at)
            ))
            .note(wording::rules(duel)),
        Phase::Running | Phase::Pause | Phase::Ended => message.line("**Accepted.**"),
        _ => message.line(format!("**Called off:** {}. It is not rated.", wording::cause(duel))),
    })
}

pub fn reminder(contest: &Contest) -> Message {
    let (title, countdown) = (wording::title(contest), relative(contest.ends_at));
    let message = match contest.phase.is_over() {
        true => Message::new(format!("⏰ **{title}** ended {countdown}.")).tone(Tone::Closed),
        false => Message::new(format!(
            "⏰ **{title}** ends {countdown}. There is still time to start, or to finish."
        ))
        .tone(Tone::Contest),
    };
    wording::way_in(message, contest)
}
