//! Points that a manager has given or taken.

use super::prelude::*;
use crate::calendar::Day;
use crate::ids::{GuildId, UserId};
pub use crate::score::adjustment::Adjustment;
use crate::score::totals;

row!(Adjustment { guild, member, id, points, reason, manager, season, day, made_at });

/// An adjustment with what an export shows beside it.
pub struct AdjustmentRecord {
    pub adjustment: Adjustment,
    pub name: String,
}
row!(AdjustmentRecord { adjustment: nested, name });

macro_rules! records {
    ($condition:literal) => {
        concat!(
            "SELECT a.*, m.name FROM adjustments a JOIN members m ON m.guild = a.guild AND m.member = a.member
             WHERE a.guild = $1 AND ",
            $condition,
            " ORDER BY a.made_at, a.id"
        )
    };
}

impl Reader {
    pub async fn member_adjustments(
        &mut self,
        guild: GuildId,
        member: UserId,
    ) -> Result<Vec<AdjustmentRecord>> {
        sql!(self, records!("a.member = $2"), guild, member).all().await
    }

    pub async fn adjustments_made_by(
        &mut self,
        guild: GuildId,
        manager: UserId,
    ) -> Result<Vec<Adjustment>> {
        let text = "SELECT * FROM adjustments WHERE guild = $1 AND manager = $2 ORDER BY made_at";
        sql!(self, text, guild, manager).long().all().await
    }

    /// A server's adjustments between two days, oldest first.
    pub async fn server_adjustments(
        &mut self,
        guild: GuildId,
        from: Day,
        to: Day,
    ) -> Result<Vec<AdjustmentRecord>> {
        sql!(self, records!("a.day BETWEEN $2 AND $3"), guild, from, to).long().all().await
    }
}

impl Transaction {
    /// Stores an adjustment, with what it does to the totals.
    pub async fn adjust(&mut self, a: &Adjustment) -> Result<()> {
        sql!(
            self,
            "INSERT INTO adjustments (guild, member, id, points, reason, manager, season, day, made_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            a.guild, a.member, a.id, a.points, &a.reason, a.manager, a.season, a.day, a.made_at,
        )
        .run()
        .await?;
        self.add_totals(a.guild, a.member, totals::adjusted(a)).await
    }
}
