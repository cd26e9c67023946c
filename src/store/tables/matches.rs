//! A knockout's matches.
