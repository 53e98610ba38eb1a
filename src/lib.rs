//! Finds the shortest ladder between two words, one letter at a time.
//!
//! This crate is mainly the `word-ladder` HTTP service. As a library it offers the core of it:
//!
//! ```
//! use word_ladder::{Dictionary, Move};
//!
//! let dictionary = Dictionary::new(["hot", "dot", "dog", "lot", "log", "cog"], &[Move::Change]);
//! assert_eq!(dictionary.ladder("hit", "cog").unwrap(), ["hit", "hot", "dot", "dog", "cog"]);
//! assert_eq!(dictionary.ladder("hit", "cat"), None);
//! ```

// Each module uses only those below it.
mod cli;

mod server;

mod http;

mod service;

mod dictionary;

mod engine;

mod telemetry;

mod config;

mod wording;

#[cfg(fuzzing)]
pub mod fuzzing;

use std::borrow::Cow;

pub use cli::run;
pub use engine::Move;
use engine::{Arena, Budget, Folding, Index, Solver, Tier, WordSet};

/// A list of words, indexed for searching. It never changes, so threads can share it.
pub struct Dictionary(Index);

impl Dictionary {
    /// Indexes `words` for `moves`. Words are trimmed, normalised and case-folded; blanks and
    /// repeats are ignored.
    ///
    /// # Panics
    ///
    /// If the words come to more than 4 GiB.
    pub fn new(words: impl IntoIterator<Item: AsRef<str>>, moves: &[Move]) -> Self {
        let (mut keys, folding) = (Arena::default(), Folding::default());
        for word in words {
            keys.push(&folding.key(word.as_ref()));
        }
        let words = WordSet::new(&keys);
        let tiers = vec![Tier::Common; words.len()];
        Self(Index::new(words, tiers, folding, moves.iter().copied().collect()))
    }

    /// The shortest ladder from `begin` to `end` in lower case, the first in word order if there
    /// are several. `end` must be in the dictionary; `begin` need not be.
    #[must_use]
    pub fn ladder<'a>(&'a self, begin: &'a str, end: &'a str) -> Option<Vec<Cow<'a, str>>> {
        let budget = Budget::unlimited();
        Solver::indexed(&self.0, self.0.moves(), &budget).ladder(begin, end).ok()?.ok()
    }
}
