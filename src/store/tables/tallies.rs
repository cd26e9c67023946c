//! A member's running counts of tries, by game and level.

use super::prelude::*;
use crate::ids::{GuildId, UserId};
use crate::score::tally::Tally;

row!(Tally { game, level, tried, called, solved });

impl Reader {
    pub async fn tallies(&mut self, guild: GuildId, member: UserId) -> Result<Vec<Tally>> {
        sql!(
            self,
            "SELECT * FROM tallies WHERE guild = $1 AND member = $2 ORDER BY level",
            guild,
            member
        )
        .all()
        .await
    }
}

impl Transaction {
    pub(super) async fn add_tally(
        &mut self,
        guild: GuildId,
        member: UserId,
        tally: &Tally,
    ) -> Result<()> {
        sql!(
            self,
            "INSERT INTO tallies (guild, member, game, level, tried, called, solved)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (guild, member, game, level) DO UPDATE
             SET tried = tallies.tried + $5, called = tallies.called + $6, solved = tallies.solved + $7",
            guild, member, tally.game, tally.level, tally.tried, tally.called, tally.solved,
        )
        .run()
        .await
    }
}
