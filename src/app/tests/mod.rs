//! Conversations with the app, on a real database and a clock that the tests move.

mod boards;
mod bot;
mod calendar;
mod channels;
mod contests;
mod course;
mod cup;
mod daily;
mod delivery;
mod duels;
mod fairness;
mod grades;
mod growth;
mod hosting;
mod layers;
mod live;
mod manual;
mod podium;
mod practice;
mod records;
mod review;
mod rush;
mod setup;
mod streaks;
mod teaching;
