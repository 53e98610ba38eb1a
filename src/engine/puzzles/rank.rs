//! The order of puzzles. Words are ranked by a fixed hash of the seed and their text, never by
//! their place in the list, so editing a list moves few of them.

use std::ops::Range;

use super::PuzzleRules;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::Id;
use crate::engine::index::Index;
use crate::engine::shelf::scramble;

/// An ending, and what it replaces in the plain word: `cats`, `boxes`, `ruled`, `tried`, `making`.
const INFLECTIONS: [(&str, &str); 8] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
    ("ing", ""),
    ("ing", "e"),
];

pub struct Ranking {
    seed: u64,
    shelf: Range<Id>,
    /// For each word of the shelf, its hash and whether it is plain.
    words: Vec<(u64, bool)>,
}

impl Ranking {
    pub fn new(index: &Index, rules: &PuzzleRules, budget: &Budget) -> Result<Self, Stop> {
        let seed = hash(0, rules.seed);
        let shelf = index.words.shelf(rules.letters);
        let words = shelf.clone().map(|word| {
            let key = index.words.key(word);
            budget.spend(64).map(|()| (hash(seed, key), !is_inflected(index, key)))
        });
        Ok(Self { seed, words: words.collect::<Result<_, _>>()?, shelf })
    }

    fn of(&self, word: Id) -> (u64, bool) {
        self.words[(word - self.shelf.start) as usize]
    }

    pub fn is_plain(&self, word: Id) -> bool {
        self.of(word).1
    }

    pub fn turn_order(&self) -> impl Iterator<Item = Id> {
        let mut words: Vec<Id> = self.shelf.clone().collect();
        words.sort_unstable_by_key(|&word| (self.of(word).0, word));
        words.into_iter()
    }

    /// Partners that end in another letter come first: a shared ending makes a shorter puzzle.
    pub fn sort_partners(&self, index: &Index, key: &str, partners: &mut [Id]) {
        let (own, last) = (hash(self.seed, key), key.chars().next_back());
        partners.sort_by_cached_key(|&word| {
            let rhymes = index.words.key(word).chars().next_back() == last;
            (rhymes, scramble(own ^ self.of(word).0.rotate_left(32)), word)
        });
    }
}

/// FNV-1a from a given start, then scrambled. The same on every machine.
fn hash(start: u64, text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    scramble(text.bytes().fold(start ^ 0xcbf2_9ce4_8422_2325, step))
}

/// Whether `key` looks like another listed word with an ending.
fn is_inflected(index: &Index, key: &str) -> bool {
    let is_listed = |word: &str| index.words.find(word).is_some();
    // As in `hatted`.
    let doubles_a_word = |stem: &str| {
        stem.char_indices()
            .next_back()
            .is_some_and(|(at, last)| stem[..at].ends_with(last) && is_listed(&stem[..at]))
    };
    INFLECTIONS.iter().any(|&(ending, replaced)| {
        let stem = key.strip_suffix(ending).filter(|stem| stem.len() > 1 && !key.ends_with("ss"));
        stem.is_some_and(|stem| is_listed(&format!("{stem}{replaced}")) || doubles_a_word(stem))
    })
}
