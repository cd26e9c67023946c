//! `/privacy`: a member's own data, in every server.

use std::time::Duration;

use crate::app::contest;
use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::csv;
use crate::app::core::pools::Lane;
use crate::calendar::Time;
use crate::ids::UserId;
use crate::protocol::options::options;
use crate::protocol::press::RecordsPress;
use crate::protocol::{AppError, Message, Request, Result, Style, Tone, refusal, stale};
use crate::score::rating::PoolRating;
use crate::store::{Member, Reader};

const CONFIRM_WITHIN: Duration = Duration::from_mins(10);

options! {
    pub struct Export {}
}

impl Slash for Export {
    const PATH: &str = "privacy export";
    const ABOUT: &str = "Everything that I store about you, from every server";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let (user, mut facts, mut records) = (request.caller.id, Vec::new(), Vec::new());
        let mut db = app.store.snapshot().await?;
        for member in db.memberships(user).await? {
            facts.extend(facts_about(&mut db, &member).await?);
            records.extend(db.member_records(member.guild, user).await?);
        }
        facts.extend(
            db.forgotten_at(user)
                .await?
                .map(|time| (String::new(), "data deleted", csv::instant(time))),
        );
        drop(db);
        if facts.is_empty() {
            return Ok(Message::new("I store nothing about you."));
        }
        let write = move || {
            let attempts = csv::attempts("my-attempts.csv", &records)?;
            Ok::<_, AppError>([
                csv::file("my-data.csv", &["server", "kind", "value"], facts)?,
                attempts,
            ])
        };
        let files = app.pools.run(Lane::Typed(user), write).await??;
        Ok(Message {
            files: files.into(),
            ..Message::new(
                "✅ This is everything that I store about you, from every server. Point totals and accuracy are sums of the attempts.",
            )
        })
    }
}

options! {
    pub struct Delete {}
}

impl Slash for Delete {
    const PATH: &str = "privacy delete";
    const ABOUT: &str = "Delete everything that I store about you, in every server";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        Ok(confirmation(request.caller.id, app.now()))
    }
}

/// One stored fact: its server, its kind, and its value in words.
type Fact = (String, &'static str, String);

async fn facts_about(db: &mut Reader, member: &Member) -> Result<Vec<Fact>> {
    let (guild, user, streak) = (member.guild, member.member, member.streak());
    let mut facts = vec![
        ("id", csv::id(user)),
        ("name", csv::name(&member.name)),
        ("off the boards", member.hidden.to_string()),
        ("streak", format!("last {}, best {}", streak.length, streak.best)),
    ];
    for PoolRating { pool, rating } in db.ratings(guild, user).await?.0 {
        facts.push((
            "rating",
            format!("{pool}: {:.0} ± {:.0} after {}", rating.value, rating.deviation, rating.games),
        ));
    }
    for entry in db.entries_of(guild, user).await? {
        let team = entry.team.map_or("none".into(), |role| role.to_string());
        facts.push((
            "contest entry",
            format!("contest {}, team {team}, ranked {}", entry.contest, entry.ranked),
        ));
    }
    for duel in db.duels(guild, user).await? {
        let opponent = duel.opponent.map_or("a former member".into(), csv::id);
        facts.push(("duel", format!("{} duel {} against {opponent}", duel.result, duel.contest)));
    }
    for play in db.plays(guild, user).await? {
        let at = csv::instant(play.created_at);
        facts.push((
            "game",
            format!(
                "{} {} as {} at {at}, {}: {}",
                play.game, play.position, play.side, play.status, play.moves
            ),
        ));
    }
    for batch in db.batches(guild, user).await? {
        let at = csv::instant(batch.created_at);
        facts.push((
            "program check",
            format!("{} level {} at {at}, {}", batch.game, batch.level, batch.status),
        ));
    }
    let named = db.named_in(guild, user).await?;
    facts.extend(
        named.into_iter().map(|named| ("named in", format!("{} #{}", named.kind, named.number))),
    );
    Ok(facts.into_iter().map(|(kind, value)| (format!("server {guild}"), kind, value)).collect())
}

fn confirmation(member: UserId, now: Time) -> Message {
    Message::titled(Tone::Plain, "Delete all your data?")
        .line("Your attempts, points, ratings, streaks and games go from **every** server, and cannot be brought back. `/privacy export` gives you a copy first.")
        .line("I keep only your id and the time, for 30 days, so that puzzles set before now cannot be scored again.")
        .button(Style::Danger, "Delete my data", RecordsPress::Forget { member, asked: now.0 })
}

pub async fn forget(app: &App, request: &Request, member: UserId, asked: i64) -> Result<Message> {
    if member != request.caller.id {
        return Err(stale());
    }
    if Time(asked) < request.at - CONFIRM_WITHIN {
        return Err(refusal("That confirmation has expired. Use `/privacy delete` again."));
    }
    // First, so that no answer can slip in between the deletion and the note.
    let mut db = app.store.write_shared().await?;
    if !db.first_handling(request.id, app.now()).await? {
        return Err(AppError::Replayed);
    }
    let memberships = db.memberships(member).await?;
    for Member { guild, .. } in &memberships {
        // It would take the win from their opponent.
        if contest::is_duelling(&mut db, *guild, member).await? {
            return Err(refusal("You are in a duel. It ends within minutes: ask again then."));
        }
    }
    db.forget(member, app.now()).await?;
    db.commit().await?;
    for Member { guild, .. } in memberships {
        let mut db = app.store.write(guild).await?;
        db.erase_member(guild, member).await?;
        db.commit().await?;
    }
    Ok(Message::new(
        "✅ Your data is deleted. Messages already posted in channels stay, as Discord holds those.",
    ))
}
