//! Conversations with the app, on a real database and a clock that the tests move.

mod bot;
mod channels;
mod contests;
mod daily;
mod duels;
mod growth;
mod layers;
mod live;
mod manual;
mod practice;
mod records;
mod teaching;
