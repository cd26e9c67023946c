//! Interactions that have had their effect, so that a replay has none.

use super::prelude::*;
use crate::calendar::Time;
use crate::ids::InteractionId;
use crate::store::Store;

const ROWS_IN_A_STRETCH: i64 = 2_000;

/// Neighbouring rows, in the order of their ids. Both are absent past the last row.
struct Stretch {
    last: Option<i64>,
    oldest: Option<Time>,
}
row!(Stretch { last, oldest });

impl Transaction {
    /// False if this interaction has already had its effect.
    pub async fn first_handling(&mut self, id: InteractionId, now: Time) -> Result<bool> {
        let text = "INSERT INTO handled (id, handled_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql!(self, text, id, now).changed().await
    }

    /// Writes where every interaction does, under an id that none has. The value flips, as SQLite
    /// skips a write that changes no byte.
    pub(in crate::store) async fn touch_handled(&mut self) -> Result<()> {
        let text = "INSERT INTO handled (id, handled_at) VALUES (0, 0)
                    ON CONFLICT (id) DO UPDATE SET handled_at = 1 - handled.handled_at";
        sql!(self, text).run().await
    }
}

impl Store {
    /// An index on the time would cost every interaction a page. So a reader walks the table, and
    /// the writer is taken only for a stretch that has something to delete.
    pub(super) async fn prune_handled(&self, before: Time) -> Result<()> {
        let next = "SELECT MAX(id) AS last, MIN(handled_at) AS oldest
                    FROM (SELECT * FROM handled WHERE id > $1 ORDER BY id LIMIT $2) AS stretch";
        let delete = "DELETE FROM handled WHERE id > $1 AND id <= $2 AND handled_at < $3";
        let mut after = i64::MIN;
        loop {
            let stretch =
                sql!(self.read().await?, next, after, ROWS_IN_A_STRETCH).long().one().await?;
            let Stretch { last: Some(last), oldest: Some(oldest) } = stretch else { return Ok(()) };
            if oldest < before {
                let mut db = self.write_shared().await?;
                sql!(db, delete, after, last, before).long().run().await?;
                db.commit().await?;
            }
            after = last;
        }
    }
}
