//! What a search needs to know about a list of words.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::budget::{Budget, Stop};
use super::filter::Tier;
use super::moves::Moves;

/// A word or a group of a [`Graph`].
pub type Id = u32;

/// Converts a position to an id. The limits on lists keep every position in range.
#[inline]
pub fn id(position: usize) -> Id {
    Id::try_from(position).expect("lists are limited to 32-bit sizes")
}

/// Words and the moves between them.
///
/// A word links to its neighbours directly, or to a *group*: a set of words that are all one move
/// from each other, and too many to link in pairs. Two words are linked in at most one way, so
/// counting paths counts ladders.
pub trait Graph<'a> {
    /// Ids below this are words; the rest are groups.
    fn first_group(&self) -> Id;

    /// How many ids there are so far. It may grow with each call of [`Graph::links`].
    fn id_count(&self) -> usize;

    fn moves(&self) -> Moves;

    /// Appends the words and groups that each of `words` links to.
    fn links(&mut self, words: &[Id], out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop>;

    fn members(&self, group: Id) -> &[Id];

    /// The tier of each word. Words past the end are common.
    fn tiers(&self) -> &'a [Tier];

    /// Compares two words in word order.
    fn order(&self, a: Id, b: Id) -> Ordering;

    /// A listed word as answers show it.
    fn spelling(&self, word: Id) -> Cow<'a, str>;

    /// A word that the caller typed as answers show it.
    fn echo(&self, typed: &'a str) -> Cow<'a, str>;

    fn key<'t>(&self, typed: &'t str) -> Cow<'t, str>;

    fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop>;

    /// The listed words one of `moves` away from a word that is not listed itself.
    fn near(&mut self, key: &str, moves: Moves, budget: &Budget) -> Result<Vec<Id>, Stop>;
}
