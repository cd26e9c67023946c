//! Keeps the clocks of live contests true, however long the pass over due contests takes.

use std::time::Duration;

use crate::app::attempt::in_contest::OUTAGE;
use crate::app::core::App;
use crate::ids::Scope;
use crate::protocol::Result;
use crate::store::Contest;

/// A pass that keeps up comes round sooner than this, and leaves nothing to write here.
const OVERDUE: Duration = Duration::from_secs(2);

/// Notes that the bot is listening to the contests that a slow pass has not reached, so that their
/// wait is not taken for an outage. A contest last seen in the future, as the clock has been put
/// back, becomes due.
pub async fn keep_time(app: &App, scope: Scope) -> Result<()> {
    let ticking = app.store.read().await?.ticking_contests(scope).await?;
    let now = app.now();
    let is_ahead = |contest: &Contest| contest.seen_at.since(now) > OUTAGE;
    let is_waiting = |contest: &Contest| {
        (OVERDUE..=OUTAGE).contains(&now.since(contest.seen_at))
            && contest.paused_at.is_none()
            && app.chat.hears(contest.guild)
    };
    if !ticking.iter().any(|contest| is_ahead(contest) || is_waiting(contest)) {
        return Ok(());
    }
    let mut db = app.store.write_shared().await?;
    for contest in &ticking {
        if is_ahead(contest) {
            db.hasten(contest, now).await?;
        } else if is_waiting(contest) {
            db.mark_seen(contest, now).await?;
        }
    }
    Ok(db.commit().await?)
}
