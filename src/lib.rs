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

mod api;

mod service;

mod calendars;

mod dictionary;

mod telemetry;

mod config;

mod engine;

mod field_names;

mod wording;

// These need private items, so they are compiled as part of the library.
#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/targets.rs"]
pub mod fuzzing;
#[cfg(test)]
#[path = "../tests/direct/mod.rs"]
mod tests;

use std::borrow::Cow;

pub use cli::run;
use engine::budget::Budget;
use engine::graph::{Index, WordSet, Workers};
use engine::search::Search;
pub use engine::words::Move;
use engine::words::{Folding, Tier, WordList};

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
        let mut keys = WordList::default();
        let folding = Folding::default();
        for word in words {
            keys.push(&folding.key(word.as_ref()));
        }
        let index = WordSet::new(&keys, Workers::AllCores).and_then(|words| {
            let tiers = vec![Tier::Common; words.len()];
            Index::new(words, tiers, folding, moves.iter().copied().collect(), Workers::AllCores)
        });
        Self(index.expect("work on all cores has no deadline"))
    }

    /// The shortest ladder from `begin` to `end` in lower case, the first in word order if there
    /// are several. `end` must be in the dictionary; `begin` need not be.
    #[must_use]
    pub fn ladder<'a>(&'a self, begin: &'a str, end: &'a str) -> Option<Vec<Cow<'a, str>>> {
        let budget = Budget::unlimited();
        let search = &mut Search::indexed(&self.0, self.0.moves(), &budget);
        let ladders = engine::questions::shortest(search, begin, end).ok()?.ok()?;
        let rest = search.best(&ladders).into_iter().map(|word| self.0.spelling(word));
        Some(std::iter::once(search.graph.echo(begin)).chain(rest).collect())
    }
}
