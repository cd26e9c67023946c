//! Rated duels.

use sqlx::FromRow;

use super::session::sql;
use super::{Pool, Result, Session};
use crate::ids::{ContestId, GuildId, UserId};
use crate::score::rating::{Contested, Rating};

#[derive(Clone, Debug, FromRow)]
pub struct DuelResult {
    pub contest: ContestId,
    pub opponent: Option<UserId>,
    pub result: Contested,
    opponent_rating: f64,
    opponent_deviation: f64,
}

impl DuelResult {
    pub(super) fn opponent_was(&self) -> Rating {
        Rating::fixed(self.opponent_rating, self.opponent_deviation)
    }
}

impl Session {
    /// A member's duels, in the order that they were rated.
    pub async fn duels(&mut self, guild: GuildId, member: UserId) -> Result<Vec<DuelResult>> {
        sql!(
            self,
            "SELECT * FROM duels WHERE guild = $1 AND member = $2 ORDER BY rated_order",
            guild,
            member
        )
        .all()
        .await
    }

    /// Rates a duel for both players, each given with their result.
    pub async fn rate_duel(
        &mut self,
        guild: GuildId,
        contest: ContestId,
        players: [(UserId, Contested); 2],
    ) -> Result<()> {
        let before = [
            self.rating(guild, players[0].0, Pool::Duel).await?,
            self.rating(guild, players[1].0, Pool::Duel).await?,
        ];
        for (own, other) in [(0, 1), (1, 0)] {
            let (member, result) = players[own];
            let rating = before[own]
                .against(Rating::fixed(before[other].value, before[other].deviation), result);
            self.save_rating(guild, member, Pool::Duel, rating).await?;
            sql!(
                self,
                "INSERT INTO duels (guild, member, rated_order, contest, opponent, result, opponent_rating, opponent_deviation)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                guild, member, rating.games, contest, players[other].0, result, before[other].value, before[other].deviation,
            )
            .run()
            .await?;
        }
        Ok(())
    }
}
