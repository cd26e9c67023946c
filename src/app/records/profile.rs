//! `/profile`: ratings, accuracy, streak, a progress chart, and what to practise next.

use crate::app::contest;
use crate::app::core::App;
use crate::app::core::command::{Reach, Slash};
use crate::app::core::explanation::drawn;
use crate::app::core::pools::Lane;
use crate::app::train::practice;
use crate::calendar::Day;
use crate::protocol::markup::{clean_name, escaped, percent};
use crate::protocol::options::options;
use crate::protocol::press::{Maybe, TrainPress};
use crate::protocol::{Message, Person, Request, Result, Tone};
use crate::puzzle::figure::{Figure, Panel};
use crate::puzzle::words::{counted, joined};
use crate::puzzle::{Game, games};
use crate::score::rating::Rating;
use crate::store::{Pool, Slot, Tally};

const CHARTED: i64 = 60;

options! {
    pub struct Profile {
        /// Default: you
        member: Option<Person>,
    }
}

impl Slash for Profile {
    const PATH: &str = "profile";
    const ABOUT: &str = "Ratings, accuracy, streak and progress";
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, app: &App, request: &Request) -> Result<Message> {
        let (guild, caller) = (request.guild, &request.caller);
        let (id, name) =
            self.member.map_or((caller.id, caller.name.clone()), |person| (person.id, person.name));
        let mut db = app.store.read().await?;
        let (tallies, ratings) = (db.tallies(guild, id).await?, db.ratings(guild, id).await?);
        let rating = |pool: Pool| ratings.get(pool);
        let streak = db.member(guild, id).await?.map(|member| member.streak()).unwrap_or_default();
        let current = streak.current(db.last_delivered(guild, Day::LAST, app.now()).await?);
        let season = db.server(guild).await?.season;
        let points = db.season_points(guild, season, id).await?;

        let mut message = Message::titled(Tone::Plain, format!("{}", escaped(&clean_name(&name))))
            .line(format!(
                "{} this season · daily streak {current} (best {})",
                counted(points, "point"),
                streak.best
            ));
        for &game in games::ALL {
            message = message.line(game_lines(game, rating(Pool::Game(game)), &tallies));
        }
        if let Some(duelling) = rating(Pool::Duel) {
            let duels = db.duels(guild, id).await?;
            let between = Some(caller.id)
                .filter(|&asker| duels.iter().any(|duel| duel.opponent == Some(asker)));
            let against_you = between.map_or(String::new(), |asker| {
                format!(" · against you {}", contest::record(&duels, Some(asker)))
            });
            message = message.line(format!(
                "**Duels** · rating {:.0} · {}{against_you}",
                duelling.value,
                contest::record(&duels, None)
            ));
        }
        let labels = ["**Games against the bot** · won", "**Program checks** · passed"];
        let done = db.activity(guild, id).await?;
        for (label, (won, finished)) in
            labels.into_iter().zip([(done.games_won, done.games), (done.files_passed, done.files)])
        {
            if finished > 0 {
                message = message.line(format!("{label} {won} of {finished}"));
            }
        }

        let played = games::ALL.iter().filter_map(|&game| Some((game, rating(Pool::Game(game))?)));
        if let Some((game, rating)) =
            played.max_by_key(|(_, rating)| rating.games).filter(|(_, rating)| rating.games > 1)
        {
            let mut history = db.rating_history(guild, id, game, CHARTED + 1).await?;
            if rating.games <= CHARTED {
                history.insert(0, Rating::default().value);
            }
            let figure = chart(game, history);
            drop(db);
            message.picture =
                app.pools.run(Lane::Dealt, move || drawn("progress.png", &figure)).await?;
        }
        let solved = |slot: &Slot| {
            tallies
                .iter()
                .filter(|t| (t.game, t.level) == (slot.game, slot.level))
                .map(|t| t.solved)
                .sum::<i64>()
        };
        Ok(
            match practice::suitable(&ratings, None)
                .into_iter()
                .min_by_key(solved)
                .filter(|_| id == caller.id)
            {
                Some(Slot { game, level }) => message
                    .line(format!(
                        "**Practise next:** {}, level {level} ({}).",
                        game.title,
                        game.tier(level).topic
                    ))
                    .main(
                        "Practise",
                        TrainPress::Practice { game: Maybe(Some(game)), level: Maybe(Some(level)) },
                    ),
                None => message,
            },
        )
    }
}

fn game_lines(game: &'static Game, rating: Option<Rating>, tallies: &[Tally]) -> String {
    let level = |tally: &Tally| {
        let [called, solved] =
            [tally.called, tally.solved].map(|right| percent(right, tally.tried));
        format!(
            "- Level {}: {} tried, {called} called right, {solved} proved",
            tally.level, tally.tried
        )
    };
    let levels = joined(tallies.iter().filter(|tally| tally.game == game).map(level), "\n");
    if levels.is_empty() {
        return levels;
    }
    let rating = rating.map_or(String::new(), |rating| {
        format!(
            " · rating {:.0}{}",
            rating.value,
            if rating.is_settled() { "" } else { " (still settling)" }
        )
    });
    format!("**{}**{rating}\n{levels}", game.title)
}

/// `values` starts with the rating before the first puzzle that is charted.
fn chart(game: &Game, values: Vec<f64>) -> Figure {
    let (first, last) = (values.first().unwrap_or(&0.0), values.last().unwrap_or(&0.0));
    let summary = format!(
        "From {first:.0} to {last:.0} over the last {}.",
        counted(values.len().saturating_sub(1), "puzzle")
    );
    Figure {
        title: format!("Rating at {}", game.title),
        alt: format!("A line chart of the rating at {}. {summary}", game.title),
        notes: vec![summary],
        panel: Panel::Chart { values },
    }
}
