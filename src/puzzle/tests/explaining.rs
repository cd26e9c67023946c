use super::*;
use crate::picture;

const EDGES: [(&str, &str); 15] = [
    ("prime-sum", "1 1 1 1"),
    ("prime-sum", "4 4 4 6"),
    ("prime-sum", "1 1e18 1 1441"),
    ("prime-sum", "1 1e18 1 2000"),
    ("prime-sum", "1e18 1e18 1 1e18"),
    ("prime-sum", "1e18 1e18 1e18 1e18"),
    ("prime-sum", "1 20000 1 60"),
    ("prime-sum", "32000 150000 1 70"),
    ("divisor", "1"),
    ("divisor", "2"),
    ("divisor", "897612484786617600"),
    ("divisor-no-ones", "2"),
    ("divisor-no-ones", "2^59"),
    ("divisor-piles", "1 1"),
    ("divisor-piles", "1e18 9e17 8e17 7e17 6e17 5e17 4e17 999999999999999999"),
];

fn explained(position: &Position) -> Explanation {
    position.explain(position.solve().unwrap())
}

fn samples() -> Vec<Position> {
    let deals = levels().flat_map(|(game, level)| dealt(game, level, 6)).map(|deal| deal.position);
    EDGES.iter().map(|(id, numbers)| position(id, numbers)).chain(deals).collect()
}

#[test]
fn explanations_read_as_they_should() {
    let shown = [
        ("prime-sum", "3 8 2 4"),
        ("prime-sum", "2 4 3 4"),
        ("divisor", "12"),
        ("divisor", "9"),
        ("divisor-no-ones", "32"),
        ("divisor-no-ones", "12"),
        ("divisor-piles", "6 4"),
    ];
    let page = |(id, numbers): &(&str, &str)| {
        let position = position(id, numbers);
        let Explanation { text, steps, figure, .. } = explained(&position);
        format!(
            "== {position:?}\n{text}\n-- steps\n{}\n-- alt: {}\n-- hint: {}\n",
            steps.join("\n"),
            figure.alt,
            position.nudge()
        )
    };
    let edges = EDGES[..13].iter().map(|(id, numbers)| {
        format!("== {id} {numbers}\n{}\n", explained(&position(id, numbers)).text)
    });
    insta::assert_snapshot!(words::joined(shown.iter().map(page).chain(edges), "\n"));
}

#[test]
fn every_explanation_names_the_winner_and_has_a_picture() {
    for position in samples() {
        let Explanation { text, steps, figure, .. } = explained(&position);
        let winner = position.game.side(position.solve().unwrap().winner);
        assert!(
            text.starts_with(&format!("**{winner} wins")) && figure.title.starts_with(winner),
            "{position:?}"
        );
        assert!(
            text.chars().count() < 1_600 && (20..=1_024).contains(&figure.alt.len()),
            "{position:?}: {}",
            text.len()
        );
        assert!(steps.last().unwrap().contains(winner));
        let png = picture::png(&figure).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        assert!(reader.next_frame(&mut pixels).unwrap().width >= 600);
        // Only the title's letters are dark in the top band, so this shows that the font is there.
        assert!(
            pixels[..720 * 4 * 60].chunks(4).filter(|pixel| pixel[0] < 80).count() > 500,
            "{position:?}"
        );
    }
}

#[test]
fn every_line_of_a_prime_sum_proof_can_be_checked() {
    for position in samples().into_iter().filter(|position| position.game.id == "prime-sum") {
        let (Explanation { text, details, .. }, v) = (explained(&position), position.numbers());
        let lines = details
            .unwrap_or(words::joined(text.lines().filter(|line| line.starts_with("- ")), "\n"));
        let numbers = |line: &str| {
            line.split(|c: char| !c.is_ascii_digit())
                .filter_map(|n| n.parse().ok())
                .collect::<Vec<u64>>()
        };
        let rows: Vec<_> = lines.lines().map(numbers).collect();
        if let Some(x) = position.solve().unwrap().best {
            assert_eq!(
                rows.iter().map(|row| row[0]).collect::<Vec<_>>(),
                (x.value + v[2]..=x.value + v[3]).collect::<Vec<_>>()
            );
            assert!(rows.iter().all(|row| row[1] > 1 && row[2] > 1 && row[1] * row[2] == row[0]));
        } else if !rows.is_empty() {
            let mut next = v[0];
            for row in rows {
                let (from, to, prime) = (row[0], row[row.len() - 3], row[row.len() - 1]);
                assert!(
                    from == next
                        && machine_prime::is_prime(prime)
                        && prime - from <= v[3]
                        && prime - to >= v[2],
                    "{row:?}"
                );
                next = to + 1;
            }
            assert_eq!(next, v[1] + 1);
        }
    }
}

#[test]
fn hints_never_say_who_wins() {
    for (game, level) in levels() {
        for deal in dealt(game, level, 40) {
            let hints = format!("{} {}", game.tier(level).technique, deal.position.nudge());
            assert!(game.sides.iter().all(|side| !hints.contains(&format!("{side} wins"))
                && !hints.contains(&format!("{side} loses"))));
        }
    }
}

#[test]
fn reasons_and_typing_help_are_short() {
    for position in samples() {
        let reason = position.reason(position.solve().unwrap());
        assert!(reason.chars().count() <= 220, "{reason}");
        for level in [1, 2].map(Level::nearest) {
            let help = position.typing_help(level);
            assert!(help.chars().count() <= 100 && !help.contains(['`', '*']), "{help}");
        }
    }
    let help = |id, level| position(id, "12").typing_help(Level::nearest(level));
    assert!(!help("divisor", 1).contains("other than 1"));
    assert!(help("divisor", 2).contains("other than 1"));
    assert!(help("divisor-no-ones", 2).contains("other than 1"));
}
