//! An organiser who keeps changing a running contest. Edit n names it so, and ends it at minute n.

use std::cell::Cell;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp, Unit};
use serde_json::json;

use crate::support::member::Member;
use crate::support::process::World;

pub struct Edits<'w> {
    world: &'w World,
    organiser: Member,
    minute_0: Timestamp,
    confirmed: Cell<i64>,
}

impl<'w> Edits<'w> {
    pub async fn start(world: &'w World, organiser: Member) -> Self {
        let tomorrow = Timestamp::now() + SignedDuration::from_hours(24);
        let minute_0 = tomorrow.round(Unit::Minute).unwrap();
        organiser.run("contest start", json!({"minutes": 60})).await.says("✅");
        let edits = Self { world, organiser, minute_0, confirmed: 0.into() };
        edits.edit().await;
        edits
    }

    pub async fn play(&self) {
        self.assert_kept().await;
        loop {
            self.edit().await;
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    async fn edit(&self) {
        let number = self.confirmed.get() + 1;
        let ends = (self.minute_0 + SignedDuration::from_mins(number)).strftime("%F %R");
        let changes = json!({"name": format!("Edit {number}"), "ends": ends.to_string()});
        self.organiser.run("contest edit", changes).await.says("✅");
        self.confirmed.set(number);
    }

    /// The last confirmed edit, or the one after it, is stored whole: name, deadline and puzzles.
    async fn assert_kept(&self) {
        let minute = format!("((ends_at - {}) / 60000)", self.minute_0.as_millisecond());
        let whole = format!(
            "SELECT COALESCE(MAX({minute}), 0) FROM contests c
            WHERE guild = {} AND name = 'Edit ' || {minute} AND NOT EXISTS (
                SELECT 1 FROM puzzles p WHERE p.guild = c.guild AND p.closes_at <> c.ends_at)",
            self.organiser.guild
        );
        let (stored, told) = (self.world.number(&whole).await, self.confirmed.get());
        assert!(
            stored == told || stored == told + 1,
            "edit {told} was confirmed, {stored} is stored"
        );
    }

    /// The one announcement comes to show the last edit. Returns the number of edits.
    pub async fn check(&self) -> i64 {
        self.assert_kept().await;
        self.edit().await;
        let Member { discord, channel, .. } = &self.organiser;
        discord.post(*channel, &format!("Edit {}", self.confirmed.get())).await;
        assert_eq!(discord.posts(*channel, "").len(), 1);
        self.organiser.run("contest stop", json!({})).await.says("✅");
        self.confirmed.get()
    }
}
