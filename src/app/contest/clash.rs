//! Whether a contest can run when and where it is planned.

use super::plan;
use crate::calendar::{DAY, Time, Zone};
use crate::protocol::markup::when;
use crate::protocol::{Result, refusal};
use crate::store::{Contest, Format, Phase};

const MOST_UNFINISHED: usize = 25;
/// A contest starts within a year. A year after that, two series have met every change of clocks.
const DAYS_AHEAD: u32 = 2 * 366;

/// Whether two contests need the same channel. One that posts each puzzle there shares it with no
/// other of its format.
pub fn compete(one: &Contest, other: &Contest) -> bool {
    matches!(one.format, Format::Live | Format::Duel)
        && one.format == other.format
        && one.channel == other.channel
        && one.id != other.id
}

/// Refuses a contest for which the server has no room.
pub fn check_room(unfinished: &[Contest]) -> Result<()> {
    if unfinished.iter().filter(|other| other.format != Format::Duel).count() >= MOST_UNFINISHED {
        return Err(refusal(format!(
            "This server has {MOST_UNFINISHED} contests running or planned, which is the most. \
             Stop one from `/contest list`."
        )));
    }
    Ok(())
}

/// Refuses a planned contest that would need its channel while another has it, in any week.
pub fn check_times(contest: &Contest, others: &[Contest], zone: &Zone, now: Time) -> Result<()> {
    for other in others.iter().filter(|other| compete(contest, other)) {
        let taken = spells(other, zone, now);
        let clash = spells(contest, zone, now)
            .into_iter()
            .find_map(|own| taken.iter().find(|it| it.start < own.end && own.start < it.end));
        if let Some(Spell { start, end }) = clash {
            return Err(refusal(format!(
                "This channel has room for one live contest at a time, and #{} has it from {} to \
                 {}. Choose another channel or time, or stop that one from `/contest list`.",
                other.number,
                when(*start),
                when(*end),
            )));
        }
    }
    Ok(())
}

/// A time for which a contest has its channel.
struct Spell {
    start: Time,
    end: Time,
}

fn spells(contest: &Contest, zone: &Zone, now: Time) -> Vec<Spell> {
    let length = plan::length(contest);
    if contest.phase != Phase::Scheduled {
        // It may have been paused. Its later weeks are another contest's by now.
        let end = (contest.starts_at + length).max(now + contest.window());
        return vec![Spell { start: contest.starts_at, end }];
    }
    let starts = plan::starts(contest, zone).take_while(|&start| start < now + DAY * DAYS_AHEAD);
    starts.map(|start| Spell { start, end: start + length }).collect()
}
