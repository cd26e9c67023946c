use super::*;
use crate::puzzle::batch::{self, CASES};

#[test]
fn every_file_tells_every_slip_from_the_others_and_from_a_right_program() {
    let mut rng = Rng::seed_from_u64(11);
    for (game, level) in levels().flat_map(|pair| [pair; 3]) {
        let cases = batch::build(game, level, &mut rng);
        assert_eq!(cases.len(), CASES);
        let right: Vec<_> = cases.iter().map(|case| case.solve().unwrap().winner).collect();
        let marks = batch::mark(game, &cases, &right);
        assert!(marks.wrong.is_empty() && marks.slip.is_none());
        for slip in game.slips {
            let output: Vec<_> = cases.iter().map(|case| slip.winner_of(case)).collect();
            let marks = batch::mark(game, &cases, &output);
            assert!(!marks.wrong.is_empty());
            assert_eq!(marks.slip.map(|found| found.mistake), Some(slip.mistake), "{game} {level}");
        }
    }
}

#[test]
fn each_broken_solver_fails_its_known_case() {
    for (words, numbers) in [
        ("very end", "4 4 4 6"),
        ("squares", "1 3 1 1"),
        ("width", "1 1 1 1"),
        ("longer than", "1 3 1 1"),
        ("before B", "1 3 1 1"),
        ("before D", "1 1 1 1"),
        ("choose first", "1 3 1 2"),
        ("any sum", "1 3 1 1"),
        ("stops at 100", "1 97 1 8"),
        ("every odd", "1 7 1 2"),
        ("only 2, 3", "1 100 14 21"),
        ("2 is not", "1 1 1 1"),
    ] {
        let slip =
            game("prime-sum").slips.iter().find(|slip| slip.mistake.contains(words)).unwrap();
        let case = position("prime-sum", numbers);
        assert_ne!(slip.winner_of(&case), case.solve().unwrap().winner, "{words}");
        let fair = position("prime-sum", if words == "2 is not" { "3 8 2 4" } else { "2 2 3 5" });
        assert_eq!(slip.winner_of(&fair), fair.solve().unwrap().winner, "{words}");
    }
}

#[test]
fn output_is_read_however_it_was_printed() {
    let read = |text| batch::read_output(text, game("divisor"), 3);
    for text in [
        "Tom\nJerry\nTom",
        "Tom Wins\r\n\r\nJerry Wins\r\nTom Wins\r\n",
        "1 0 1",
        "[True, False, True]",
        "```text\ntom\njerry\ntom\n```",
        "Case #1: Tom\nCase #2: Jerry\nCase #3: Tom",
    ] {
        assert_eq!(read(text), Ok(vec![Side::First, Side::Second, Side::First]), "{text}");
    }
    assert!(read("Tom\nJerry").unwrap_err().0.contains("3 cases, but I found 2"));
    assert!(read("Tom\nmaybe\nTom").unwrap_err().0.starts_with("Line 2: `maybe`"));
}
