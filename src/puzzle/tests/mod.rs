mod batch;
mod dealing;
mod explaining;
mod judging;
mod reading;

use rand::SeedableRng;

use super::problem::Problem;
use super::*;

fn game(id: &str) -> &'static Game {
    id.parse().unwrap()
}

fn position(id: &str, numbers: &str) -> Position {
    game(id).read(numbers).unwrap()
}

fn problem(id: &str, numbers: &str, level: i64) -> Problem {
    Problem::new(position(id, numbers), Level::nearest(level)).unwrap()
}

fn levels() -> impl Iterator<Item = (&'static Game, Level)> {
    games::ALL.iter().flat_map(|&game| game.tiers.iter().map(move |tier| (game, tier.level)))
}

fn dealt(game: &'static Game, level: Level, count: usize) -> Vec<Problem> {
    let mut rng = Rng::seed_from_u64(7);
    (0..count).map(|_| Problem::deal(game, level, &mut rng, |_| false)).collect()
}
