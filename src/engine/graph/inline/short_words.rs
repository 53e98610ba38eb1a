//! The quick way into the usual inline list: short ASCII words, one change apart.

use std::hash::{BuildHasher, RandomState};

use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::bucket_table::BucketTable;
use crate::engine::words::{Id, WordList, id};

pub const MAX_LETTERS: usize = 8;
/// The letters at even positions, and those at odd ones.
const HALVES: [u64; 2] = [0x00ff_00ff_00ff_00ff, 0xff00_ff00_ff00_ff00];
/// For each word, about as many rows can be tried in the time that the full tables take to build.
const TRIES_A_WORD: usize = 24;

/// The entries of one length, each packed into a number, a letter to a byte.
///
/// Words one change apart agree on all their even letters or on all their odd ones: `cold` shares
/// `c_l_` with `colt`, and `_o_d` with `cord`. So two tables do in place of one for each position,
/// and as repeats are dropped only when met, building them is a single pass.
///
/// The price is that a chain also holds words that are farther apart. In a dense list, or after
/// many searches, those tries add up, and the full tables take over.
pub struct ShortWords {
    /// Last entry first, so that each chain has the first entry of a word before its repeats.
    words: Vec<u64>,
    positions: Vec<Id>,
    by_half: [BucketTable; 2],
    /// Random and odd, so that no caller can choose words that collide.
    multiplier: u64,
    tries_left: usize,
}

impl ShortWords {
    /// All of `keys` must have one letter a byte.
    pub fn new(keys: &WordList, letters: usize, budget: &Budget) -> Result<Self, Stop> {
        budget.reserve(32 * keys.len())?;
        budget.spend(keys.len())?;
        let mut words = vec![0; keys.len()];
        let mut positions = vec![0; keys.len()];
        let text = keys.text().as_bytes();
        let mask = u64::MAX >> (64 - 8 * letters);
        let mut count = 0;
        for (position, span) in keys.spans().enumerate().rev() {
            // One load takes the word and what follows it. A word of another length is overwritten.
            let bytes = text[span.start..].first_chunk();
            words[count] = bytes
                .map_or_else(|| pack(&text[span.start..]), |&all| u64::from_le_bytes(all))
                & mask;
            positions[count] = id(position);
            count += usize::from(span.len() == letters);
        }
        words.truncate(count);
        let multiplier = RandomState::new().hash_one(0) | 1;
        let by_half = HALVES.map(|half| {
            BucketTable::of(words.iter().map(|word| (word & half).wrapping_mul(multiplier)))
        });
        Ok(Self { words, positions, by_half, multiplier, tries_left: TRIES_A_WORD * count + 256 })
    }

    /// Whether it is still quicker than building the full tables.
    pub fn is_worthwhile(&self) -> bool {
        self.tries_left > 0
    }

    pub fn find(&mut self, key: &str, budget: &Budget) -> Result<Option<Id>, Stop> {
        let word = pack(key.as_bytes());
        let mut tries = 0;
        let rows = self.by_half[0].candidates((word & HALVES[0]).wrapping_mul(self.multiplier));
        let mut found = None;
        for row in rows {
            tries += 1;
            if self.words[row as usize] == word {
                found = Some(row);
                break;
            }
        }
        self.count(tries, budget)?;
        Ok(found.map(|row| self.positions[row as usize]))
    }

    /// Appends the words that are one change from `key`.
    #[inline]
    pub fn link(&mut self, key: &str, out: &mut Vec<Id>, budget: &Budget) -> Result<(), Stop> {
        let word = pack(key.as_bytes());
        let first = out.len();
        let mut tries = 0;
        for (table, half) in self.by_half.iter().zip(HALVES) {
            for row in table.candidates((word & half).wrapping_mul(self.multiplier)) {
                let other = self.words[row as usize];
                let differing = word ^ other;
                tries += 1;
                // With no difference, the shift is by 0 and gives 0.
                if (1..=0xff).contains(&(differing >> (differing.trailing_zeros() / 8 % 8 * 8)))
                    && differing & half == 0
                {
                    tries += out.len() - first;
                    if !out[first..].iter().any(|&earlier| self.words[earlier as usize] == other) {
                        out.push(row);
                    }
                }
            }
        }
        for link in &mut out[first..] {
            *link = self.positions[*link as usize];
        }
        self.count(tries, budget)
    }

    fn count(&mut self, tries: usize, budget: &Budget) -> Result<(), Stop> {
        self.tries_left = self.tries_left.saturating_sub(tries);
        budget.spend(16 + tries)
    }
}

#[inline]
fn pack(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}
