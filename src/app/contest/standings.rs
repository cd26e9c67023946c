//! A contest's standings, ranked and worded.

use crate::ids::{RoleId, UserId};
use crate::protocol::Result;
use crate::protocol::markup::escaped;
use crate::puzzle::words::{counted, joined};
use crate::score::standings::{Score, ranked, ranked_by, team_score};
use crate::store::{Contest, Reader, Standing};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub struct Standings {
    /// The ranked members who have answered something, best first.
    pub members: Vec<(usize, Standing)>,
    /// Everyone else who entered.
    pub others: Vec<Standing>,
    teams: Vec<(usize, (RoleId, Score))>,
    over: bool,
}

pub async fn load(db: &mut Reader, contest: &Contest) -> Result<Standings> {
    let all = db.standings(contest.guild, contest.id).await?;
    let (playing, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|standing| standing.is_placed());
    let merit = |standing: &Standing| contest.scoring.merit(standing.sums);
    let team = |&role: &RoleId| {
        let own = playing.iter().filter(|standing| standing.entry.team == Some(role));
        team_score(own.map(merit), contest.team_best).map(|score| (role, score))
    };
    let teams = ranked(contest.teams.0.iter().filter_map(team).collect(), |&(_, score)| score);
    Ok(Standings {
        members: ranked_by(playing, |a, b| merit(b).cmp(&merit(a))),
        others,
        teams,
        over: contest.phase.is_over(),
    })
}

fn result(standing: &Standing) -> String {
    let (minutes, tenths) = (standing.sums.elapsed / 60_000, standing.sums.elapsed % 60_000 / 100);
    let points = counted(standing.sums.points, "point").replace('-', "−");
    format!(
        "{points} · {} proved in {minutes}:{:02}.{}",
        standing.sums.solved,
        tenths / 10,
        tenths % 10
    )
}

impl Standings {
    fn place(&self, rank: usize, points: i64) -> String {
        MEDALS
            .get(rank - 1)
            .filter(|_| self.over && points > 0)
            .map_or(format!("**{rank}.**"), |medal| (*medal).to_owned())
    }

    /// The first `count` members, then the teams.
    pub fn top(&self, count: usize) -> String {
        if self.members.is_empty() {
            return if self.over {
                "No ranked member answered."
            } else {
                "Nobody has answered yet."
            }
            .into();
        }
        let member = |(rank, standing): &(usize, Standing)| {
            format!(
                "{} {} · {}",
                self.place(*rank, standing.sums.points),
                escaped(&standing.name),
                result(standing)
            )
        };
        let more = self
            .members
            .len()
            .checked_sub(count)
            .filter(|&more| more > 0)
            .map(|more| format!("… and {more} more"));
        let team = |(rank, (role, score)): &(usize, (RoleId, Score))| {
            let mean = score.points as f64 / score.members as f64;
            format!(
                "{} <@&{role}> · a mean of {mean:.1} points, from {}",
                self.place(*rank, score.points),
                counted(score.members, "member")
            )
        };
        joined(
            self.members
                .iter()
                .take(count)
                .map(member)
                .chain(more)
                .chain(self.teams.first().map(|_| "**Teams**".into()))
                .chain(self.teams.iter().map(team)),
            "\n",
        )
    }

    pub fn own(&self, member: UserId) -> String {
        let unranked = self
            .others
            .iter()
            .find(|standing| standing.entry.member == member && standing.sums.tried > 0);
        match (self.members.iter().find(|(_, standing)| standing.entry.member == member), unranked)
        {
            (Some((rank, own)), _) => {
                format!("Your place: {rank} of {}, with {}", self.members.len(), result(own))
            }
            (None, Some(own)) => format!("You play unranked, with {}", result(own)),
            (None, None) => String::new(),
        }
    }
}
