//! Fair puzzles, in an order that a seed names for good.
//!
//! The order is a promise to games that have published it: no change in this folder may move a
//! puzzle, and golden tests hold it to that.

mod fairness;
mod inflection;
mod rank;
mod rules;
mod sequence;

pub use rules::{FixedEnd, Puzzle, PuzzleRules};
pub use sequence::puzzles;
