//! Text that is about no game: pieces of English, and files as people save them. Pure.

pub mod file;
pub mod words;
