//! The solver beside primesieve, and dealing and drawing.

use std::process::Command;

use rand::SeedableRng;
use whowins::internals::{GAMES, Novelty, Problem, Rng, png};

use crate::support::process::{BINARY, output};
use crate::{quantile, timed};

const SPAN: u64 = 100_000_000;

/// Whole commands, taking turns, so that both pay for starting a process.
pub fn solver() {
    if Command::new("primesieve").arg("--version").output().is_err() {
        return println!("Skipped: install primesieve (Debian: primesieve-bin).");
    }
    println!("| From | Window | whowins ms | primesieve ms | Ratio |");
    for (from, width) in [(2_000_000_000, 280), (10_u64.pow(12), 480), (10_u64.pow(17), 900)] {
        let (to, mut ours, mut theirs) = (from + SPAN, Vec::new(), Vec::new());
        let position = format!("{from} {to} 1 {width}");
        for _ in 0..9 {
            ours.push(timed(|| {
                assert_eq!(
                    output(Command::new(BINARY).args(["solve", "prime-sum", &position]), "").1,
                    "Aoki\n"
                )
            }));
            let span = [from, to].map(|end| end.to_string());
            theirs.push(timed(|| {
                assert_eq!(
                    output(Command::new("primesieve").args(span).args(["-t1", "-q"]), "").0,
                    0
                )
            }));
        }
        let (ours, theirs) = (quantile(&ours, 0.5), quantile(&theirs, 0.5));
        println!("| {from:e} | {width} | {ours:.0} | {theirs:.0} | {:.2} |", ours / theirs);
    }
}

pub fn puzzles() {
    let mut rng = Rng::seed_from_u64(1);
    println!(
        "| Game | Level | Deal: median, worst of 2000 (ms) | Explain and draw: median, worst of 200 (ms) |"
    );
    for (game, tier) in
        GAMES.iter().flat_map(|&game| game.tiers.iter().map(move |tier| (game, tier)))
    {
        let mut deal = || Problem::deal(game, tier.level, &mut rng, |_| Novelty::Fresh);
        let dealing: Vec<_> = (0..2_000).map(|_| timed(&mut deal)).collect();
        let draw = |problem: Problem| {
            timed(|| png(&problem.position.explain(problem.solution()).figure).unwrap())
        };
        let drawing: Vec<_> = (0..200).map(|_| draw(deal())).collect();
        let [dealing, drawing] = [dealing, drawing]
            .map(|times| format!("{:.3}, {:.2}", quantile(&times, 0.5), quantile(&times, 1.0)));
        println!("| {game} | {} | {dealing} | {drawing} |", tier.level);
    }
    // The fullest picture of each kind.
    for (game, numbers) in [
        (0, "1 1e18 1 1441"),
        (0, "1 25 1 8"),
        (0, "1 1e18 1 2000"),
        (1, "999999999999999999"),
        (3, "1e18 2^59 3 4 5 6 7 8"),
    ] {
        let position = GAMES[game].read(numbers).unwrap();
        let figure = position.explain(position.solve().unwrap()).figure;
        let times: Vec<_> = (0..30).map(|_| timed(|| png(&figure).unwrap())).collect();
        println!(
            "Drawing {position:?}: median {:.1} ms, worst {:.1} ms",
            quantile(&times, 0.5),
            quantile(&times, 1.0)
        );
    }
}
