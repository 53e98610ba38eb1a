//! Words of one length as rows of numbers, and the hashes that find their neighbours.
//!
//! A word's hash is the sum of each letter times a random weight for its position. So the hash
//! with one letter blanked, removed or inserted follows in constant time, and no masked string is
//! ever built. Hashes only propose neighbours; the letters confirm them.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use unicode_segmentation::UnicodeSegmentation;

use super::bucket_table::BucketTable;
use crate::engine::budget::{Budget, Stop};
use crate::engine::words::{Id, has_simple_letters, id};

/// A letter as a number.
pub type Code = u32;

/// Numbers letters: a lone `char` by its code point, and longer clusters from there up.
#[derive(Default)]
pub struct Alphabet {
    clusters: Mutex<HashMap<Box<str>, Code>>,
}

impl Alphabet {
    /// Appends the letters of `key`, and gives the memory that new ones among them took.
    #[inline]
    pub fn spell(&self, key: &str, out: &mut Vec<Code>) -> usize {
        let mut new_bytes = 0;
        if key.bytes().all(|byte| byte.is_ascii_graphic()) {
            out.extend(key.bytes().map(Code::from));
        } else if has_simple_letters(key) {
            out.extend(key.chars().map(Code::from));
        } else {
            out.extend(key.graphemes(true).map(|letter| self.code(letter, &mut new_bytes)));
        }
        new_bytes
    }

    fn code(&self, letter: &str, new_bytes: &mut usize) -> Code {
        if let Ok(lone) = letter.parse::<char>() {
            return lone.into();
        }
        let mut clusters = self.clusters.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = Code::from(char::MAX) + 1 + id(clusters.len());
        let known = clusters.get(letter).copied();
        known.unwrap_or_else(|| {
            *new_bytes += 112 + letter.len();
            *clusters.entry(letter.into()).or_insert(fresh)
        })
    }
}

/// The last step of `SplitMix64`: every bit of the result depends on every bit of `x`.
pub fn scramble(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// Words of one length, each a row of letter codes with its hash.
///
/// With weights `w`, `hot` hashes to `w0·h + w1·o + w2·t`. Taking away `w0·h` gives the hash of
/// the pattern `_ot`, which `dot` and `lot` share.
pub struct HashedWords {
    /// One for each position. Random, so that no caller can choose words that collide.
    weights: Vec<u64>,
    /// The rows, end to end.
    codes: Vec<Code>,
    hashes: Vec<u64>,
}

impl HashedWords {
    pub fn new(letters: usize, capacity: usize) -> Self {
        let random = RandomState::new();
        Self {
            weights: (0..letters).map(|position| random.hash_one(position)).collect(),
            codes: Vec::with_capacity(letters * capacity),
            hashes: Vec::with_capacity(capacity),
        }
    }

    /// Adds a row, and returns its hash.
    #[inline]
    pub fn push(&mut self, key: &str, alphabet: &Alphabet, budget: &Budget) -> Result<u64, Stop> {
        let start = self.codes.len();
        budget.reserve(alphabet.spell(key, &mut self.codes))?;
        let hash = self.hash(&self.codes[start..]);
        self.hashes.push(hash);
        Ok(hash)
    }

    /// Like [`Self::push`], for a key with one letter a byte, in one pass.
    #[inline]
    pub fn push_ascii(&mut self, key: &str) -> u64 {
        let mut hash = 0_u64;
        self.codes.extend(key.bytes().zip(&self.weights).map(|(letter, weight)| {
            hash = hash.wrapping_add(weight.wrapping_mul(letter.into()));
            Code::from(letter)
        }));
        self.hashes.push(hash);
        hash
    }

    pub fn pop(&mut self) {
        self.hashes.pop();
        self.codes.truncate(self.hashes.len() * self.letters());
    }

    pub fn letters(&self) -> usize {
        self.weights.len()
    }

    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    #[inline]
    pub fn row(&self, row: Id) -> &[Code] {
        &self.codes[row as usize * self.letters()..][..self.letters()]
    }

    #[inline]
    fn term(&self, letter: Code, position: usize) -> u64 {
        self.weights[position].wrapping_mul(letter.into())
    }

    #[inline]
    pub fn hash(&self, word: &[Code]) -> u64 {
        weighted_sum(word, &self.weights)
    }

    /// The hash of a word without the `letter` that it has at `position`.
    #[inline]
    pub fn blank(&self, hash: u64, letter: Code, position: usize) -> u64 {
        hash.wrapping_sub(self.term(letter, position))
    }

    #[inline]
    pub fn blank_hash(&self, row: Id, position: usize) -> u64 {
        let letter = self.codes[row as usize * self.letters() + position];
        self.blank(self.hashes[row as usize], letter, position)
    }

    /// A hash that ignores the order of the letters.
    pub fn anagram_hash(&self, word: &[Code]) -> u64 {
        let terms = word.iter().map(|&letter| scramble(self.term(letter, 0)));
        terms.fold(0, u64::wrapping_add)
    }

    /// Whether `row` starts with `before` and ends with `after`.
    #[inline]
    pub fn fits(&self, row: Id, before: &[Code], after: &[Code]) -> bool {
        // Words are short: comparing in line beats a call to `memcmp`.
        let same = |a: &[Code], b: &[Code]| a.iter().zip(b).fold(0, |d, (a, b)| d | (a ^ b)) == 0;
        let row = self.row(row);
        same(row, before) && same(&row[row.len() - after.len()..], after)
    }

    /// The row that is exactly `before` then `after`, given their hash and a table of [`Self::hashes`].
    #[inline]
    pub fn find(
        &self,
        whole: &BucketTable,
        hash: u64,
        before: &[Code],
        after: &[Code],
    ) -> Option<Id> {
        let mut rows = whole.candidates(hash);
        rows.find(|&row| self.hashes[row as usize] == hash && self.fits(row, before, after))
    }

    pub fn hashes(&self) -> impl ExactSizeIterator<Item = u64> {
        self.hashes.iter().copied()
    }

    pub fn blank_hashes(&self, position: usize) -> impl ExactSizeIterator<Item = u64> {
        let rows = self.hashes.iter().zip(self.codes.chunks_exact(self.letters()));
        rows.map(move |(&hash, row)| self.blank(hash, row[position], position))
    }

    pub fn anagram_hashes(&self) -> impl ExactSizeIterator<Item = u64> {
        self.codes.chunks_exact(self.letters()).map(|row| self.anagram_hash(row))
    }

    /// Calls `found` once with each row that is `longer` less one letter. A hash that fails
    /// `may_be_listed` is not looked up.
    #[inline]
    pub fn for_each_removal(
        &self,
        whole: &BucketTable,
        longer: &[Code],
        may_be_listed: impl Fn(u64) -> bool,
        mut found: impl FnMut(Id),
    ) {
        let mut hash = self.hash(&longer[1..]);
        for position in 0..longer.len() {
            if position > 0 {
                let kept = longer[position - 1];
                let removed = longer[position];
                if kept == removed {
                    continue; // Either of a double letter leaves the same word.
                }
                hash = self.blank(hash, removed, position - 1);
                hash = hash.wrapping_add(self.term(kept, position - 1));
            }
            if may_be_listed(hash)
                && let Some(row) =
                    self.find(whole, hash, &longer[..position], &longer[position + 1..])
            {
                found(row);
            }
        }
    }

    /// For each position, the blank hash of the rows that are `shorter` with a letter put there.
    pub fn insertion_hashes(&self, shorter: &[Code]) -> impl Iterator<Item = u64> {
        let mut hash = weighted_sum(shorter, &self.weights[1..]);
        let rest = shorter.iter().enumerate().map(move |(position, &letter)| {
            hash = self.blank(hash, letter, position + 1);
            hash = hash.wrapping_add(self.term(letter, position));
            hash
        });
        std::iter::once(hash).chain(rest)
    }
}

#[inline]
fn weighted_sum(word: &[Code], weights: &[u64]) -> u64 {
    let terms =
        word.iter().zip(weights).map(|(&letter, weight)| weight.wrapping_mul(letter.into()));
    terms.fold(0, u64::wrapping_add)
}
