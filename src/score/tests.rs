use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::points::{Period, Stakes, carried};
use super::rating::{Contested, Rating};
use super::standings::{Score, ranked};
use super::streak::Streak;
use super::*;
use crate::calendar::Day;
use crate::puzzle::problem::{Problem, Proof};
use crate::puzzle::{Level, Rng, Side, games};

fn level(number: i64) -> Level {
    Level::nearest(number)
}

#[test]
fn points_follow_the_table() {
    use Outcome::*;
    let all = [Open, Skipped, WrongCall, Called, WrongProof, Unproved, Solved];
    let points = |number, source, hints| {
        all.map(|outcome| Stakes::of(level(number), source).points(outcome, hints))
    };
    assert_eq!(points(1, Source::Practice, 0), [0, 0, 0, 10, 10, 10, 20]);
    assert_eq!(points(3, Source::Contest, 1), [0, 0, -40, 30, 30, 30, 60]);
    assert_eq!(points(3, Source::Practice, 2), [0, 0, -40, 15, 15, 15, 30]);
    assert_eq!(points(2, Source::Daily, 0), [0, 0, -40, 40, 40, 40, 80]);
    assert_eq!(Stakes::of(level(3), Source::Duel).swing(), 100);
    assert_eq!(all.map(Outcome::is_final), [false, true, true, false, true, true, true]);
    assert_eq!(all.map(Outcome::has_call), [false, false, true, true, true, true, true]);
    assert_eq!(all.map(Outcome::called_right), [false, false, false, true, true, true, true]);
}

#[test]
fn a_day_never_counts_below_zero() {
    assert_eq!(
        [carried(0, -40), carried(-40, 20), carried(20, -20), carried(20, 50)],
        [0, 20, -20, 30]
    );
    // Day 20,827 is Saturday 9 January 2027.
    assert_eq!(
        [Period::Day, Period::Week, Period::Month, Period::All]
            .map(|period| period.start(Day(20_827)).0),
        [20_827, 20_822, 20_819, 0]
    );
}

#[test]
fn only_a_delivered_daily_breaks_a_streak() {
    let two = Streak::default().extended(Day(1), None).extended(Day(2), Some(Day(1)));
    assert_eq!(two, Streak { length: 2, best: 2, last: Some(Day(2)) });
    assert_eq!(two.extended(Day(5), Some(Day(2))).length, 3);
    assert_eq!(
        two.extended(Day(5), Some(Day(4))),
        Streak { length: 1, best: 2, last: Some(Day(5)) }
    );
    assert_eq!(
        [two.current(None), two.current(Some(Day(2))), two.current(Some(Day(3)))],
        [2, 2, 0]
    );
}

#[test]
fn points_outrank_speed_and_ties_share_a_rank() {
    let one = |points, elapsed| Score { points, elapsed, members: 1 };
    let table = ranked(vec![one(20, 1), one(30, 900), one(20, 5), one(20, 1)], |&score| score);
    assert_eq!(table, [(1, one(30, 900)), (2, one(20, 1)), (2, one(20, 1)), (4, one(20, 5))]);
}

#[test]
fn a_teams_size_gives_no_edge() {
    let team = |points, elapsed, size| {
        (0..size).map(|_| Score { points, elapsed, members: 1 }).reduce(Score::plus).unwrap()
    };
    assert_eq!(team(30, 7, 5), Score { points: 150, elapsed: 35, members: 5 });
    assert!(team(40, 9, 2).order(team(30, 1, 9)).is_lt());
    assert!(team(30, 7, 2).order(team(30, 7, 9)).is_eq());
    assert!(team(30, 6, 9).order(team(30, 7, 2)).is_lt());
}

#[test]
fn ratings_move_with_the_result() {
    let fresh = Rating::default();
    let after = |outcome, hints| fresh.after(level(2), outcome, hints);
    let values = [
        after(Outcome::WrongCall, 0),
        after(Outcome::WrongProof, 0),
        after(Outcome::Solved, 2),
        after(Outcome::Solved, 1),
    ];
    assert!(
        values.is_sorted_by(|a, b| a.value < b.value)
            && values.iter().all(|rating| rating.games == 1)
    );
    assert_eq!(after(Outcome::Skipped, 0), after(Outcome::WrongProof, 0));
    assert_eq!(after(Outcome::Solved, 2).value, 1_500.0);
    assert!(
        fresh.against(Rating::fixed(1_500.0, 30.0), Contested::Won).value
            > fresh.against(fresh, Contested::Won).value
    );
    assert!((fresh.chance(level(1)) - 0.76).abs() < 0.005 && fresh.chance(level(2)) == 0.5);
    assert_eq!([9, 10].map(|games| Rating { games, ..fresh }.is_settled()), [false, true]);
    let suitable = |value| Rating::fixed(value, 60.0).suitable_level(games::default()).number();
    assert_eq!(
        [900.0, 1_500.0, 1_700.0, 1_900.0, 2_100.0, 3_000.0].map(suitable),
        [1, 1, 2, 3, 4, 5]
    );
}

#[test]
fn a_blind_guesser_earns_at_most_half_of_level_one_and_sinks() {
    const DAYS: i64 = 100;
    let mut rng = Rng::seed_from_u64(4);
    for (game, tier) in
        games::ALL.iter().flat_map(|&game| game.tiers.iter().map(move |tier| (game, tier)))
    {
        let (mut rating, mut earned) = (Rating::default(), 0);
        for _ in 0..DAYS {
            let mut day = 0;
            for _ in 0..10 {
                let problem = Problem::deal(game, tier.level, &mut rng);
                let moves = problem.to_prove().moves(usize::MAX);
                let outcome = loop {
                    match (
                        Side::toss(&mut rng) == problem.winner,
                        problem.judge(*moves.choose(&mut rng).unwrap()).unwrap(),
                    ) {
                        (_, Proof::TooEasy) => {}
                        (false, _) => break Outcome::WrongCall,
                        (true, Proof::Wins) => break Outcome::Solved,
                        (true, Proof::Loses) => break Outcome::WrongProof,
                    }
                };
                day += Stakes::of(tier.level, Source::Practice).points(outcome, 0);
                rating = rating.after(tier.level, outcome, 0);
            }
            earned += carried(0, day);
        }
        println!(
            "{game} {}: {} points a day, rating {:.0}",
            tier.level,
            earned / DAYS,
            rating.value
        );
        assert!(
            earned / DAYS <= 100 && rating.value < 1_200.0,
            "{game} {}: {earned} {rating:?}",
            tier.level
        );
    }
}

#[test]
fn players_of_known_skill_end_in_order_and_solve_about_three_in_four() {
    let mut rng = Rng::seed_from_u64(6);
    let mut ends = Vec::new();
    for skill in [1_500.0, 1_700.0, 1_900.0, 2_100.0, 2_300.0] {
        let (mut rating, mut solved) = (Rating::default(), 0);
        for _ in 0..400 {
            let level = rating.suitable_level(games::default());
            // One who does not know the answer guesses it.
            let outcome = match rng.random_bool(Rating::fixed(skill, 0.0).chance(level)) {
                true => Outcome::Solved,
                false if rng.random() => Outcome::WrongCall,
                false if rng.random_ratio(1, 5) => Outcome::Solved,
                false => Outcome::WrongProof,
            };
            solved += i32::from(outcome == Outcome::Solved);
            rating = rating.after(level, outcome, 0);
        }
        println!("skill {skill}: rating {:.0}, solved {}%", rating.value, solved / 4);
        assert!((68..=85).contains(&(solved / 4)), "{skill}: {solved}");
        ends.push(rating.value);
    }
    assert!(ends.is_sorted(), "{ends:?}");
}

#[test]
fn a_percentage_is_the_nearest_whole_one_and_never_negative() {
    for (part, whole, expected) in [(1, 3, 33), (2, 3, 67), (1, 8, 13), (-5, 40, 0), (0, 0, 0)] {
        assert_eq!(points::percentage(part, whole), expected, "{part} of {whole}");
    }
}

#[test]
fn ratings_agree_only_if_nothing_but_the_last_bits_differs() {
    let of = |rating| {
        rating::Ratings(vec![rating::PoolRating {
            pool: rating::Pool::Game(games::default()),
            rating,
        }])
    };
    let base = Rating::default();
    assert!(of(base).agrees_with(&of(Rating { value: base.value + 1e-9, ..base })));
    for other in [
        of(Rating { value: base.value + 1.0, ..base }),
        of(Rating { deviation: base.deviation + 1.0, ..base }),
        of(Rating { games: 1, ..base }),
        rating::Ratings(Vec::new()),
    ] {
        assert!(!of(base).agrees_with(&other) && !other.agrees_with(&of(base)));
    }
}
