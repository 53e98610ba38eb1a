//! Fair puzzles, their difficulty, and the orders and calendars that a seed names for good.
//!
//! Those are promises to games that have published them: no change in this folder may move a
//! puzzle or change its effort, and golden tests hold it to that. Only chains may change.

mod calendar;
mod chains;
mod effort;
mod ends;
mod fairness;
mod inflection;
mod partners;
mod picker;
mod rank;
mod rating;
mod rest;
mod rules;
mod sequence;

pub use calendar::{Calendar, CalendarRules, MAX_DAYS, Shortage};
pub use chains::{ChainRules, chains};
pub use effort::Level;
pub use rank::Ranking;
pub use rating::rate;
pub use rules::{FixedEnd, Puzzle, PuzzleRules};
pub use sequence::puzzles;
