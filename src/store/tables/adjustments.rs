//! Points that a manager has given or taken.
