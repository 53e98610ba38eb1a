//! Fair puzzles, their difficulty, their sequences and calendars, and chains.
//!
//! Golden tests keep sequences and efforts from changing by accident. Calendars and chains may change
//! freely, since a game keeps its days in a file.

mod calendar;
mod chains;
mod effort;
mod ends;
mod fairness;
mod graphemes;
mod inflection;
mod partners;
mod picker;
mod rank;
mod rating;
mod rules;
mod sequence;
mod solution;

pub use calendar::{
    Calendar, CalendarRules, Day as CalendarDay, KeptDay, MAX_DAYS, Request as CalendarRequest,
    Shortage,
};
pub use chains::{ChainRules, chains};
pub use effort::Level;
pub use graphemes::{Alphabet, GraphemeGraph, MAX_GRAPHEMES};
pub use rank::Ranking;
pub use rating::{Rating, rate};
pub use rules::{FixedEnd, Puzzle, PuzzleRules};
pub use sequence::puzzles;
