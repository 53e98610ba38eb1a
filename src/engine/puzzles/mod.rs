//! Fair puzzles, their difficulty, and the orders and calendars that a seed names for good.
//!
//! Those are promises to games that have published them: no change in this folder may move a
//! puzzle or change its effort, and golden tests hold it to that.

mod calendar;
mod effort;
mod ends;
mod fairness;
mod inflection;
mod partners;
mod picker;
mod rank;
mod rating;
mod rules;
mod sequence;

pub use calendar::{CalendarRules, MAX_DAYS, Shortage, calendar};
pub use effort::Level;
pub use rating::rate;
pub use rules::{FixedEnd, Puzzle, PuzzleRules};
pub use sequence::puzzles;
