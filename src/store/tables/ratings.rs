//! A member's present ratings.

use super::prelude::*;
use crate::ids::{GuildId, UserId};
use crate::score::rating::{Pool, PoolRating, Rating, Ratings};

text_column!(Pool);
row!(Rating { value, deviation, volatility, games });
row!(PoolRating { pool, rating: nested });

impl Reader {
    pub async fn ratings(&mut self, guild: GuildId, member: UserId) -> Result<Ratings> {
        let text = "SELECT pool, rating AS value, deviation, volatility, games FROM ratings WHERE guild = $1 AND member = $2";
        sql!(self, text, guild, member).all().await.map(Ratings)
    }

    pub async fn rating(&mut self, guild: GuildId, member: UserId, pool: Pool) -> Result<Rating> {
        Ok(self.ratings(guild, member).await?.get(pool).unwrap_or_default())
    }
}

impl Transaction {
    pub(super) async fn save_rating(
        &mut self,
        guild: GuildId,
        member: UserId,
        pool: Pool,
        rating: Rating,
    ) -> Result<()> {
        sql!(
            self,
            "INSERT INTO ratings (guild, member, pool, rating, deviation, volatility, games)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (guild, member, pool)
             DO UPDATE SET rating = $4, deviation = $5, volatility = $6, games = $7",
            guild,
            member,
            pool,
            rating.value,
            rating.deviation,
            rating.volatility,
            rating.games,
        )
        .run()
        .await
    }
}
