//! The controls that only a daily has.

use super::presses;

presses! { DailyPress:
    "ping" Ping {}
}
