//! The controls of contests and duels.

use super::presses;
use crate::ids::ContestId;

presses! { ContestPress:
    "start" Start { contest: ContestId }
    "join" Join { contest: ContestId }
    "begin" Begin { contest: ContestId }
    "review" Review { contest: ContestId, round: u8 }
    "accept" Accept { contest: ContestId }
    "decline" Decline { contest: ContestId }
    "withdraw" Withdraw { contest: ContestId }
    /// A page of `/contest list`, from 0.
    "contests" List { page: u8 }
}
