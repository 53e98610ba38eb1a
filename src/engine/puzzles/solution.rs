//! The ladder that a puzzle shows, and what makes it better or worse to read.

use super::inflection::{is_inflected, is_key_inflected};
use super::rules::{Pair, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, Moves, letters};

const MAX_INFLECTED: usize = 2;

pub struct Solution {
    /// The first word, if it is listed, and the others.
    pub begin: Option<Id>,
    pub rest: Vec<Id>,
    pub has_many_inflections: bool,
    /// Whoever allows other moves than `change` wants to see them used.
    pub lacks_other_moves: bool,
    /// Whether a move only adds, removes or changes an accent.
    pub has_accent_move: bool,
}

impl Solution {
    /// The pair must be fair.
    pub fn of(search: &mut Search, rules: &PuzzleRules, pair: Pair) -> Result<Self, Stop> {
        let (begin, begin_key, _) = rules.directed(pair);
        let rest = rules.solve(search, pair)?;
        search.budget.spend(64 * rest.len())?;

        let inflected = usize::from(is_key_inflected(search, rules.words, begin_key))
            + rest.iter().filter(|&&word| is_inflected(search, rules.words, word)).count();
        let keys = rest.iter().map(|&word| rules.words.key(word));
        let mut steps = std::iter::once(begin_key).chain(keys.clone()).zip(keys);
        let is_change = |(a, b)| Moves::CHANGE.join(&letters(a), &letters(b));
        let lacks_other_moves =
            search.graph.moves() != Moves::CHANGE && steps.clone().all(is_change);
        let folding = search.graph.folding();
        let has_accent_move = steps.any(|(a, b)| folding.bare(a) == folding.bare(b));
        Ok(Self {
            begin: begin.id(),
            has_many_inflections: inflected > MAX_INFLECTED,
            lacks_other_moves,
            has_accent_move,
            rest,
        })
    }

    /// Its listed words.
    pub fn path(&self) -> Vec<Id> {
        [self.begin.as_slice(), &self.rest].concat()
    }
}
