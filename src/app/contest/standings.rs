//! A contest's standings, ranked and worded.

use crate::ids::{RoleId, UserId};
use crate::protocol::Result;
use crate::protocol::markup::{escaped, medal};
use crate::score::standings::{Score, Scoring, Sums, ranked, ranked_by, team_score};
use crate::store::{Contest, Format, Placing, Reader, Standing};
use crate::text::words::{counted, joined, sampled};

/// How many members a message lists.
pub const LINES: usize = 10;
const DISQUALIFIED_NAMED: usize = 2;

pub struct Standings {
    contest: Contest,
    /// The members who have a place, best first, each with their rank.
    pub members: Vec<(usize, Standing)>,
    /// Everyone else who entered.
    pub others: Vec<Standing>,
}

struct Team {
    role: RoleId,
    score: Score,
}

impl Standings {
    /// It ranks every entrant, so it is never called inside a transaction.
    pub async fn load(db: &mut Reader, contest: &Contest) -> Result<Self> {
        let entrants = db.standings(contest.guild, contest.id).await?.into_iter();
        if contest.format == Format::Knockout {
            let matches = db.matches(contest).await?;
            let wins = |standing: &Standing| {
                matches.iter().filter(|played| played.winner == standing.entry.seed).count()
            };
            let (drawn, others) =
                entrants.partition(|it| it.entry.seed.is_some() && !it.entry.disqualified);
            let members = ranked_by(drawn, |one, other| wins(other).cmp(&wins(one)));
            return Ok(Self { contest: contest.clone(), members, others });
        }
        let merit = |standing: &Standing| contest.scoring.merit(standing.sums);
        let (placed, others) = entrants.partition(Standing::is_placed);
        let members = ranked_by(placed, |one, other| merit(other).cmp(&merit(one)));
        Ok(Self { contest: contest.clone(), members, others })
    }

    /// The first `count` members, then the teams and the disqualified.
    pub fn top(&self, count: usize) -> String {
        let mut lines: Vec<String> = self
            .members
            .iter()
            .take(count)
            .map(|(rank, own)| self.member_line(*rank, own))
            .collect();
        match self.members.len() {
            0 if self.contest.phase.is_over() => lines.push("No ranked member answered.".into()),
            0 => lines.push("Nobody has answered yet.".into()),
            all if all > count => lines.push(format!("… and {} more", all - count)),
            _ => {}
        }
        let teams = self.teams();
        lines.extend(teams.first().map(|_| "**Teams**".into()));
        lines.extend(teams.iter().map(|(rank, team)| self.team_line(*rank, team)));
        let disqualified = self.others.iter().filter(|other| other.entry.disqualified);
        let names: Vec<String> = disqualified.map(|other| escaped(&other.name)).collect();
        if !names.is_empty() {
            lines.push(format!("Disqualified: {}", sampled(&names, DISQUALIFIED_NAMED)));
        }
        joined(lines, "\n")
    }

    fn teams(&self) -> Vec<(usize, Team)> {
        let team = |&role: &RoleId| {
            let own = self.members.iter().filter(|(_, own)| own.entry.team == Some(role));
            let merits = own.map(|(_, own)| self.contest.scoring.merit(own.sums));
            Some(Team { role, score: team_score(merits, self.contest.team_best)? })
        };
        ranked(self.contest.teams.0.iter().filter_map(team).collect(), |team| team.score)
    }

    fn member_line(&self, rank: usize, standing: &Standing) -> String {
        let (place, name) = (self.place(rank, standing.sums.points), escaped(&standing.name));
        format!("{place} {name} · {}", result(self.contest.scoring, standing.sums))
    }

    fn team_line(&self, rank: usize, Team { role, score }: &Team) -> String {
        let points = match self.contest.team_best {
            Some(_) => counted(score.points, "point"),
            None => {
                let mean = score.points as f64 / score.members as f64;
                format!("a mean of {mean:.1} points, from {}", counted(score.members, "member"))
            }
        };
        format!("{} <@&{role}> · {points}", self.place(rank, score.points))
    }

    fn place(&self, rank: usize, points: i64) -> String {
        match medal(rank) {
            Some(medal) if self.contest.phase.is_over() && points > 0 => medal.into(),
            _ => format!("**{rank}.**"),
        }
    }
}

/// The points, and what breaks a tie on them.
fn result(scoring: Scoring, sums: Sums) -> String {
    let points = counted(scoring.merit(sums).points, "point").replace('-', "−");
    if scoring.is_at_floor(sums) || sums.points <= 0 && sums.elapsed == 0 {
        return format!("{points} · {} proved", sums.solved);
    }
    let (minutes, tenths) = (sums.elapsed / 60_000, sums.elapsed % 60_000 / 100);
    format!("{points} in {minutes}:{:02}.{}", tenths / 10, tenths % 10)
}

/// One member's place, found without loading the others.
pub async fn own_place(db: &mut Reader, contest: &Contest, member: UserId) -> Result<String> {
    let Some(own) = db.standing(contest, member).await? else { return Ok(String::new()) };
    let result = result(contest.scoring, own.sums);
    Ok(if own.is_placed() {
        let Placing { rank, among } = db.placing(contest, own.sums).await?;
        format!("Your place: {rank} of {among}, with {result}")
    } else if own.entry.disqualified {
        "You are disqualified from this contest.".into()
    } else if own.sums.tried > 0 {
        format!("You play unranked, with {result}")
    } else {
        String::new()
    })
}
