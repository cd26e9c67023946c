//! A member who practises, and presses every button twice.

use std::cell::RefCell;
use std::collections::HashSet;

use serde_json::json;

use crate::support::member::Member;
use crate::support::process::World;
use crate::support::shown::Shown;

pub struct Practice {
    member: Member,
    /// The card that the last kill cut short.
    unfinished: RefCell<Option<Shown>>,
    /// A puzzle's number, and the points that the bot said it had earned.
    confirmed: RefCell<HashSet<(u64, i64)>>,
}

impl Practice {
    pub fn new(member: Member) -> Self {
        Self { member, unfinished: None.into(), confirmed: HashSet::new().into() }
    }

    pub fn confirmed(&self) -> usize {
        self.confirmed.borrow().len()
    }

    pub async fn play(&self) {
        let member = &self.member;
        loop {
            let left = self.unfinished.borrow().clone();
            let card = match left {
                Some(card) => card,
                None => member.practise().await,
            };
            self.unfinished.replace(Some(card.clone()));
            let number = card.text().split(['#', ' ']).find_map(|word| word.parse().ok()).unwrap();
            let confirm = |reply: &Shown, points| {
                assert!(reply.text().starts_with('✅'), "{}", reply.text());
                self.confirmed.borrow_mut().insert((number, points));
            };
            let (_twice, called) = (member.call(&card), member.call(&card));
            confirm(&called.await, 10);
            let prove = || member.run("answer", json!({"text": "1", "puzzle": number}));
            let (_twice, proved) = (prove(), prove());
            confirm(&proved.await, 20);
            self.unfinished.replace(None);
        }
    }

    /// Every confirmed answer has its points, and no more than a proof's. Returns their number.
    pub async fn check(&self, world: &World) -> usize {
        let told = self.confirmed.take();
        let rows: Vec<_> = told.iter().map(|row| format!("{row:?}")).collect();
        let kept = format!(
            "WITH told (number, points) AS (VALUES {}) SELECT COUNT(*) FROM told t
            JOIN puzzles p ON p.guild = {} AND p.number = t.number
            JOIN attempts a ON a.guild = p.guild AND a.puzzle = p.id AND a.member = {}
            WHERE a.points BETWEEN t.points AND 20",
            rows.join(","),
            self.member.guild,
            self.member.id
        );
        assert_eq!(world.number(&kept).await, told.len() as i64);
        told.len()
    }
}
