//! The order of words under a seed. They are ranked by a fixed hash of the seed and their text,
//! never by their place in the list, so editing a list moves few of them.

use std::ops::Range;

use super::inflection::is_inflected;
use super::rules::PuzzleRules;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::scramble;
use crate::engine::words::Id;

/// What the order needs to know of each word that may be a free end.
pub struct Ranking {
    seed: u64,
    ids: Range<Id>,
    words: Vec<Rank>,
}

#[derive(Clone, Copy)]
struct Rank {
    hash: u64,
    last: Option<char>,
    /// Whether it doesn't look like an inflection.
    is_plain: bool,
}

impl Ranking {
    pub fn new(rules: &PuzzleRules, budget: &Budget) -> Result<Self, Stop> {
        let (seed, ids) = (hash(0, rules.seed), rules.words.with_letters(rules.letters));
        let words = ids.clone().map(|word| {
            budget.spend(64)?;
            let key = rules.words.key(word);
            let is_plain = !is_inflected(rules.words, key);
            Ok(Rank { hash: hash(seed, key), last: key.chars().next_back(), is_plain })
        });
        Ok(Self { seed, words: words.collect::<Result<_, _>>()?, ids })
    }

    fn of(&self, word: Id) -> Rank {
        self.words[(word - self.ids.start) as usize]
    }

    pub fn is_plain(&self, word: Id) -> bool {
        self.of(word).is_plain
    }

    /// The words that are `wanted`, in the order in which they take turns to begin a puzzle.
    pub fn turn_order(&self, wanted: impl Fn(Id) -> bool) -> Vec<Id> {
        let mut words: Vec<Id> = self.ids.clone().filter(|&word| wanted(word)).collect();
        words.sort_unstable_by_key(|&word| (self.of(word).hash, word));
        words
    }

    /// The sort key of the partners of `key`. Those that end in another letter come first, since a
    /// shared ending makes a smaller puzzle.
    pub fn partner_order(&self, key: &str) -> impl Fn(&Id) -> (bool, u64, Id) + use<'_> {
        let (own, last) = (hash(self.seed, key), key.chars().next_back());
        move |&word| {
            let rank = self.of(word);
            (rank.last == last, scramble(own ^ rank.hash.rotate_left(32)), word)
        }
    }
}

/// FNV-1a from a given start, then scrambled. The same on every machine.
pub fn hash(start: u64, text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    scramble(text.bytes().fold(start ^ 0xcbf2_9ce4_8422_2325, step))
}
