//! Dealing a problem that is new to whoever gets it.

use super::App;
use super::pools::Lane;
use crate::ids::{GuildId, UserId};
use crate::protocol::Result;
use crate::puzzle::problem::Problem;
use crate::store::{Slot, Transaction};

impl App {
    /// A random problem that is new to the member (or to the server), and gives no open puzzle away.
    /// It reads and waits for a pool, so it comes before a transaction, never inside one.
    pub(in crate::app) async fn deal(
        &self,
        guild: GuildId,
        slot: Slot,
        dealer: Option<UserId>,
    ) -> Result<Problem> {
        let known = self.store.read().await?.known_positions(guild, dealer, self.now()).await?;
        let mut rng = self.rng();
        let deal = move || {
            Problem::deal(slot.game, slot.level, &mut rng, |identity| known.novelty(identity))
        };
        self.pools.run(Lane::Dealt, deal).await
    }

    /// A random problem that the member (or the server) has not met lately, and that gives away
    /// no open daily or contest puzzle.
    pub(in crate::app) async fn fresh_problem(
        &self,
        db: &mut Transaction,
        guild: GuildId,
        slot: Slot,
        dealer: Option<UserId>,
    ) -> Result<Problem> {
        let known = db.known_positions(guild, dealer, self.now()).await?;
        let mut rng = self.rng();
        let deal = move || {
            Problem::deal(slot.game, slot.level, &mut rng, |identity| known.novelty(identity))
        };
        self.pools.run(Lane::Inside, deal).await
    }
}
