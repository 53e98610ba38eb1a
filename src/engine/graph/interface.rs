//! What a search needs to know about a list of words.

use std::borrow::Cow;
use std::cmp::Ordering;

use crate::engine::budget::{Budget, Stop};
use crate::engine::words::{Folding, Id, Moves};

/// Words and the moves between them.
///
/// A word links to its neighbours directly, or to a *clique*: a set of words that are all one move
/// from each other, and too many to link in pairs. 20,000 one-letter words would need 400 million
/// direct links, and as a clique they need 40,000. A word reaches each neighbour in exactly one
/// way, so counting paths counts ladders.
pub trait Graph {
    /// Ids below this are words; the rest are cliques.
    fn first_clique(&self) -> Id;

    /// How many ids there are so far. It may grow with each call of [`Graph::links`].
    fn id_count(&self) -> usize;

    fn moves(&self) -> Moves;

    /// Appends the words and cliques that each of `words` links to.
    fn links(&mut self, words: &[Id], out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop>;

    fn members(&self, clique: Id) -> &[Id];

    fn folding(&self) -> &Folding;

    fn key(&self, word: Id) -> &str;

    /// A listed word as answers show it.
    fn spelling(&self, word: Id) -> Cow<'_, str>;

    /// A word that the caller typed as answers show it.
    fn echo<'t>(&self, typed: &'t str) -> Cow<'t, str>;

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop>;

    /// The listed words one of `moves` away from a word that is not listed itself.
    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop>;

    /// Compares two words in word order.
    fn order(&self, a: Id, b: Id) -> Ordering {
        // Words are short: comparing in line beats a call to `memcmp`.
        self.key(a).bytes().cmp(self.key(b).bytes())
    }
}
