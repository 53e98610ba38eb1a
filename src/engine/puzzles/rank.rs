//! The order of words under a seed. They are ranked by a fixed hash of the seed and their text,
//! never by their place in the list, so editing a list moves few of them.

use crate::engine::graph::{WordSet, scramble};
use crate::engine::words::Id;

#[derive(Clone, Copy)]
pub struct Ranking<'r> {
    words: &'r WordSet,
    seed: u64,
}

impl<'r> Ranking<'r> {
    pub fn new(words: &'r WordSet, seed: &str) -> Self {
        Self { words, seed: hash(0, seed) }
    }

    /// Another order for each `number`.
    pub fn varied(self, number: usize) -> Self {
        Self { seed: scramble(self.seed.wrapping_add(number as u64)), ..self }
    }

    pub fn of(self, key: &str) -> u64 {
        hash(self.seed, key)
    }

    /// The sort key of the partners of `key`. Those that end in another letter come first, since a
    /// shared ending makes a smaller puzzle.
    pub fn partner_order(self, key: &str) -> impl Fn(Id) -> (bool, u64, Id) + use<'r> {
        let own = self.of(key);
        let last = key.chars().next_back();
        move |word| {
            let key = self.words.key(word);
            (key.chars().next_back() == last, scramble(own ^ self.of(key).rotate_left(32)), word)
        }
    }
}

/// FNV-1a from a given start, then scrambled. The same on every machine.
pub fn hash(start: u64, text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    scramble(text.bytes().fold(start ^ 0xcbf2_9ce4_8422_2325, step))
}
