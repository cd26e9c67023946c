//! The controls of `/setup`. Discord does not guard these, so each handler checks the caller.

use super::presses;

presses! { ManagePress:
    "settings" Settings {}
}
