//! The daily challenge: `/daily`, its ping role, and one puzzle for each local day.

pub mod posts;
pub mod schedule;

use crate::app::core::command::{Command, Reach, Slash};
use crate::app::core::{App, Turn};
use crate::calendar::{Day, Minute, Time};
use crate::ids::{ChannelId, PuzzleId};
use crate::protocol::options::options;
use crate::protocol::press::DailyPress;
use crate::protocol::{ChatError, Manner, Message, Pressed, Reply, Request, Result, refusal};
use crate::puzzle::{Game, Level, games};
use crate::score::Source;
use crate::store::{Attempt, Puzzle, Schedule, Server, Slot, Subject, Transaction};

/// Monday to Sunday. Level 3 is the highest that can be done on paper.
const WEEK: [i64; 7] = [1, 1, 2, 2, 2, 3, 3];

pub const COMMANDS: &[Command] = &[Command::of::<Daily>()];

pub fn manner(_pressed: &Pressed, _press: &DailyPress) -> Manner {
    Manner::Private
}

pub async fn press(app: &App, request: &Request, press: DailyPress) -> Result<Reply> {
    match press {
        DailyPress::Share { .. } => Err(crate::protocol::stale()),
        DailyPress::Ping {} => ping(app, request, None).await.map(Reply::Show),
    }
}

options! {
    pub struct Daily {
        /// Join or leave the role that is pinged for it
        ping: Option<bool>,
    }
}

impl Slash for Daily {
    const PATH: &str = "daily";
    const ABOUT: &str = "Today's challenge, for double points and your streak";
    const REACH: Reach = Reach::Server;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        if let Some(wanted) = self.ping {
            return ping(app, request, Some(wanted)).await;
        }
        let (guild, now) = (request.guild, app.now());
        let mut turn = app.begin(request).await?;
        let mut schedule = turn.db.schedule(guild).await?;
        let latest = turn.db.latest_daily(guild).await?;
        let puzzle = match latest
            .filter(|latest| is_current(latest, &turn.server, schedule.as_ref(), now))
        {
            Some(current) => current,
            // Only the day's first asker needs the whole server's lock.
            None => {
                drop(turn);
                turn = app.begin_exclusive(request).await?;
                schedule = turn.db.schedule(guild).await?;
                let today = turn.server.zone.day(now);
                for_day(app, &mut turn.db, &turn.server, schedule.as_ref(), today, request.channel)
                    .await?
            }
        };
        let Turn { mut db, member, .. } = turn;
        // So that `/answer` knows that this is the puzzle in front of them.
        let attempt = db.attempt(guild, puzzle.id, member.member).await?;
        db.save_attempt(&Attempt {
            started_at: request.at,
            ..attempt.unwrap_or_else(|| Attempt::new(&puzzle, member.member, now))
        })
        .await?;
        let streak = member.streak().current(db.last_delivered(guild, Day::LAST, now).await?);
        let message = posts::card(&mut db, &puzzle, schedule.as_ref(), now).await?;
        db.commit().await?;
        Ok(message.note(format!("Your streak: {streak} (best {})", member.streak().best)))
    }
}

/// Until its hour, a scheduled server is still on yesterday's daily.
fn is_current(daily: &Puzzle, server: &Server, schedule: Option<&Schedule>, now: Time) -> bool {
    let today = server.zone.day(now);
    let early = schedule.is_some_and(|schedule| {
        now < schedule.next_at && server.zone.day(schedule.next_at) == today
    });
    today <= last_day_of(daily, server) || early && !daily.is_closed(now)
}

/// The daily for `day`, set now if there is none. Setting one closes the one before.
async fn for_day(
    app: &App,
    db: &mut Transaction,
    server: &Server,
    schedule: Option<&Schedule>,
    day: Day,
    channel: ChannelId,
) -> Result<Puzzle> {
    let (guild, now) = (server.guild, app.now());
    let previous = db.latest_daily(guild).await?;
    if let Some(latest) = previous.clone().filter(|latest| day <= last_day_of(latest, server)) {
        return Ok(latest);
    }
    let slot = slot_for(day, schedule, previous.as_ref().map(|previous| previous.problem.game()));
    if let Some(mut previous) = previous {
        previous.close_by(now);
        db.save_puzzle(&previous).await?;
        if let Some(post) =
            db.post(guild, Subject::Daily(previous.id)).await?.filter(|post| post.message.is_some())
        {
            db.refresh(guild, post.subject).await?;
            if let Some(schedule) = schedule {
                app.queue(db, guild, Subject::DailyReveal(previous.id), schedule.channel).await?;
            }
        }
    }
    let problem = app.fresh_problem(db, guild, slot, None).await?;
    let mut puzzle =
        Puzzle::new(guild, PuzzleId(app.new_id()), channel, Source::Daily, problem, now);
    puzzle.day = Some(day);
    if schedule.is_none() {
        (puzzle.delivered, puzzle.closes_at) = (true, Some(server.zone.at(day + 1, Minute(0))));
    }
    db.add_puzzle(&mut puzzle).await?;
    Ok(puzzle)
}

/// The last day that a daily stands for. After a change of zone, the day on which it opened may
/// be later than the one it was set for, and that day must not get a second puzzle.
fn last_day_of(daily: &Puzzle, server: &Server) -> Day {
    daily
        .opens_at
        .map(|at| server.zone.day(at - schedule::PAST_MIDNIGHT))
        .max(daily.day)
        .unwrap_or(Day(0))
}

fn slot_for(day: Day, schedule: Option<&Schedule>, yesterday: Option<&'static Game>) -> Slot {
    let level = schedule
        .and_then(|schedule| schedule.level)
        .unwrap_or(Level::nearest(WEEK[day.weekday() as usize]));
    let others: Vec<&Game> =
        games::with_level(level).filter(|&game| Some(game) != yesterday).collect();
    // The main game every other day, and the rest in turn between.
    let rotated = others
        .iter()
        .find(|&&game| game == games::default())
        .or(others.get((day.0 / 2) as usize % others.len().max(1)));
    let game = schedule.and_then(|schedule| schedule.game).or(rotated.copied());
    Slot { game: game.unwrap_or(games::default()), level }
}

/// Gives or takes the ping role. With nothing wanted, it changes what the member has.
pub async fn ping(app: &App, request: &Request, wanted: Option<bool>) -> Result<Message> {
    let schedule = app.store.read().await?.schedule(request.guild).await?;
    let role = match schedule {
        Some(Schedule { role: Some(role), joinable: true, .. }) => role,
        Some(Schedule { role: Some(role), .. }) => {
            return Err(refusal(format!(
                "I may not hand out <@&{role}>. Ask an organiser for it."
            )));
        }
        _ => {
            return Err(refusal(
                "The daily challenge pings no role here. An organiser can add one with `/setup daily`.",
            ));
        }
    };
    let held = wanted.unwrap_or(!request.caller.roles.contains(&role));
    match app.chat.set_role(request.guild, request.caller.id, role, held).await {
        Ok(()) if held => Ok(Message::new(format!(
            "🔔 You now have <@&{role}>, and will be pinged for each daily. Press again to leave."
        ))),
        Ok(()) => Ok(Message::new("🔕 You will no longer be pinged for the daily.")),
        Err(ChatError::Wait(_) | ChatError::Unsure(_)) => {
            Err(refusal("Discord did not answer. Please try again in a moment."))
        }
        Err(ChatError::Gone) => Err(refusal(
            "The ping role has been deleted. An organiser can choose another with `/setup daily`.",
        )),
        Err(_) => Err(refusal(format!(
            "I may not change <@&{role}>. I need Manage Roles and a role above it, and it must have no moderator's permission. Ask an organiser."
        ))),
    }
}
