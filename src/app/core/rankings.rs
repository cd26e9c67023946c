//! A board's ranking. A large one is counted at most twice a minute, however many look at it.

use std::sync::Arc;
use std::time::Duration;

use crate::calendar::Time;
use crate::ids::{GuildId, UserId};
use crate::protocol::Result;
use crate::score::ranking::Ranking;
use crate::store::{Board, Reader};

/// A shorter board is counted for every look, which takes about a millisecond.
const LARGE: usize = 1_000;
const KEPT_FOR: Duration = Duration::from_secs(30);
const BOARDS_KEPT: usize = 32;

/// The large boards that were counted lately.
pub struct Rankings(quick_cache::sync::Cache<String, Counted>);

#[derive(Clone)]
pub struct Counted {
    pub ranking: Arc<Ranking>,
    pub at: Time,
}

impl Default for Rankings {
    fn default() -> Self {
        Self(quick_cache::sync::Cache::new(BOARDS_KEPT))
    }
}

impl Rankings {
    /// The asker's own score is always the present one.
    pub async fn get(
        &self,
        db: &mut Reader,
        guild: GuildId,
        board: &Board,
        asker: UserId,
        now: Time,
    ) -> Result<Counted> {
        let key = format!("{guild} {board:?}");
        let recent = self.0.get(&key).filter(|kept| (kept.at..kept.at + KEPT_FOR).contains(&now));
        let Some(mut kept) = recent else {
            let counted = Counted { ranking: Arc::new(db.ranking(guild, board).await?), at: now };
            if counted.ranking.all().len() >= LARGE {
                self.0.insert(key, counted.clone());
            }
            return Ok(counted);
        };
        let own = db.board_score(guild, board, asker).await?;
        if kept.ranking.of(asker) != own {
            Arc::make_mut(&mut kept.ranking).set(asker, own);
            // Unless it was forgotten meanwhile.
            let _ = self.0.replace(key, kept.clone(), true);
        }
        Ok(kept)
    }

    /// For a change that must show at once: a correction, a removal or a deletion.
    pub fn forget(&self) {
        self.0.clear();
    }
}
