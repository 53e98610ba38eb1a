//! Words, their neighbours and every algorithm over them. Nothing here does I/O.
//!
//! A [`Solver`] answers questions about one [`graph::Graph`]: an [`Index`] built ahead of time, or
//! an [`InlineList`] that indexes only what a search reaches.

mod arena;
mod budget;
mod chains;
mod check;
mod count;
mod filter;
mod graph;
mod hint;
mod index;
mod inline;
mod layers;
mod moves;
mod puzzles;
mod scratch;
mod search;
mod shelf;
mod solver;
mod stats;
mod word;

pub use arena::Arena;
pub use budget::{Budget, Stop};
pub use check::Fault;
pub use count::Page;
pub use filter::{Tier, Vocabulary};
pub use index::{Index, WordSet};
pub use inline::InlineList;
pub use moves::{Move, Moves};
pub use puzzles::{Anchor, Puzzle, PuzzleRules, puzzles};
pub use solver::{NoLadder, Path, Solver};
pub use stats::{Stats, stats};
pub use word::{Folding, letter_count, trim};
