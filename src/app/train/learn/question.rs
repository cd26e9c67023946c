//! One round of a step, dealt. Its buttons carry what it was made from, so nothing is stored.

use rand::{RngExt, SeedableRng};

use super::quiz::Quiz;
use super::syllabus::{Round, Source, Step};
use crate::app::core::App;
use crate::app::core::pools::Lane;
use crate::protocol::press::{LearnPress, Maybe};
use crate::protocol::{AppError, Request, Result, stale};
use crate::puzzle::table::Table;
use crate::puzzle::{Game, Position, Rng};
use crate::store::Slot;

/// Every quiz suits at least one deal in eight.
const MOST_DEALS: usize = 200;

pub struct Question {
    step: &'static Step,
    pub round: usize,
    /// A seed, or a position with `;` for the `:` that an id cannot hold.
    pub case: String,
    pub form: Form,
}

pub enum Form {
    Table { position: Position, table: Table },
    Pattern(Table),
    Quiz(Quiz),
}

impl Question {
    /// The first round from `first` on that has something to ask. `last_case` is the round before's.
    pub async fn deal(
        app: &App,
        request: &Request,
        step: &'static Step,
        first: usize,
        last_case: &str,
    ) -> Result<Option<Self>> {
        for (round, &kind) in step.rounds().iter().enumerate().skip(first) {
            let case = match kind {
                Round::Drawn(_) => app.rng().random::<u32>().to_string(),
                Round::Table(source) | Round::Pattern(source) | Round::About(source, _) => {
                    match source {
                        Source::Fixed(position) => position.to_owned(),
                        Source::LastRound => last_case.to_owned(),
                        Source::Dealt(level) => {
                            let slot = Slot { game: step.game()?, level };
                            return Self::deal_until_suited(app, request, step, round, slot)
                                .await
                                .map(Some);
                        }
                    }
                }
            };
            if let Some(question) = Self::of(app, step, round, case).await? {
                return Ok(Some(question));
            }
        }
        Ok(None)
    }

    async fn deal_until_suited(
        app: &App,
        request: &Request,
        step: &'static Step,
        round: usize,
        slot: Slot,
    ) -> Result<Self> {
        for _ in 0..MOST_DEALS {
            let problem = app.deal(request.guild, slot, Some(request.caller.id)).await?;
            let case = problem.position.to_string().replace(':', ";");
            if let Some(question) = Self::of(app, step, round, case).await? {
                return Ok(question);
            }
        }
        Err(AppError::Fault(format!("no deal suits the course's step {}", step.id)))
    }

    /// `None` if the case does not suit the round.
    pub async fn of(
        app: &App,
        step: &'static Step,
        round: usize,
        case: String,
    ) -> Result<Option<Self>> {
        let (kind, game) = (*step.rounds().get(round).ok_or_else(stale)?, step.game()?);
        let make = move || Some(Self { form: Form::of(kind, game, &case)?, step, round, case });
        app.pools.run(Lane::Dealt, make).await
    }

    pub fn press(&self, pick: Option<u8>) -> LearnPress {
        LearnPress::Answer {
            step: self.step.id.into(),
            round: self.round as u8,
            case: self.case.clone(),
            pick: Maybe(pick),
        }
    }
}

impl Form {
    fn of(round: Round, game: &'static Game, case: &str) -> Option<Self> {
        let position = || game.restore(&case.replace(';', ":")).ok();
        match round {
            Round::Table(_) => {
                let position = position()?;
                Some(Self::Table { table: position.table()?, position })
            }
            Round::Pattern(_) => {
                position()?.table().filter(|table| table.patterns().is_some()).map(Self::Pattern)
            }
            Round::About(_, quiz) => quiz(&position()?).map(Self::Quiz),
            Round::Drawn(quiz) => {
                Some(Self::Quiz(quiz(&mut Rng::seed_from_u64(case.parse().ok()?))))
            }
        }
    }
}
