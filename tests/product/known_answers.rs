//! Published cases from the folder that `WHOWINS_SHARED` names, and the programs in `/learn`.

use std::process::Command;

use serde_json::Value;

use crate::command_line::whowins;
use crate::support::process::output;

fn cases(file: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!(
        "{}/cases/{file}",
        std::env::var("WHOWINS_SHARED").unwrap()
    ))
    .unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn solved(arguments: &str) -> Value {
    serde_json::from_str(&whowins(&format!("solve {arguments} --json"), "").1).expect(arguments)
}

#[test]
#[ignore = "needs WHOWINS_SHARED"]
fn every_method_gives_the_published_answers() {
    let mut checked = 0;
    for row in cases("prime_sum.tsv") {
        let small = row[1].parse::<u64>().unwrap() + row[3].parse::<u64>().unwrap() <= 2_000_000;
        for method in ["jump", "runs", "sieve"].into_iter().take(if small { 3 } else { 1 }) {
            let answer = solved(&format!("prime-sum {} --method {method}", row[..4].join(" ")));
            assert_eq!(
                (answer["winner"].as_str().unwrap(), answer["move"].as_u64()),
                (&*row[4], row[5].parse().ok()),
                "{row:?}"
            );
            checked += 1;
        }
    }
    for row in cases("divisor.tsv") {
        for method in ["parity", "table"] {
            assert_eq!(solved(&format!("divisor {} --method {method}", row[0]))["winner"], row[1]);
            checked += 1;
        }
    }
    assert!(checked > 150);
}

#[test]
#[ignore = "needs WHOWINS_SHARED"]
fn each_record_gap_is_the_first_window_of_its_width() {
    let rows = cases("maximal_gaps.tsv");
    assert_eq!(rows.len(), 75);
    for row in &rows[1..] {
        let (width, prime) = (row[0].parse::<u64>().unwrap() - 1, row[1].parse::<u64>().unwrap());
        let c = 1 + prime.saturating_sub(10_u64.pow(18));
        assert_eq!(
            solved(&format!("prime-sum 1 1e18 {c} {}", c + width - 1))["move"],
            prime + 1 - c,
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn the_programs_in_the_lessons_are_right() {
    let mut programs = 0;
    for lesson in std::fs::read_dir("src/puzzle/games/lessons").unwrap() {
        let path = lesson.unwrap().path();
        let (game, text) =
            (path.file_stem().unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        let Some(program) = text.split("```").find_map(|part| part.strip_prefix("python")) else {
            continue;
        };
        programs += 1;
        let positions = whowins(&format!("generate {game} --level 2 --count 200 --seed 1"), "").1;
        let printed = output(Command::new("python3").args(["-c", program]), &positions).1;
        assert_eq!(printed, whowins(&format!("solve {game}"), positions).1, "{game}");
        assert_eq!(printed.lines().count(), 200);
    }
    // The mystery game's program is in the course, where `.ci/check-code` runs it.
    assert_eq!(programs, 4);
}
