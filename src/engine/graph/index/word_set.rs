//! The words of a preloaded list, numbered.

use std::ops::Range;

use super::workers::Workers;
use crate::engine::budget::Stop;
use crate::engine::words::{Id, WordList, id, letter_count};

/// Distinct keys, numbered by length and then in word order, so that ids don't depend on the order
/// of the list and a search among words of one length stays in one small stretch of memory.
///
/// ```text
/// keys    at cog dog clog
/// bounds  [0, 0, 0, 1, 3, 4]     the words of 3 letters are ids 1..3
/// ```
pub struct WordSet {
    keys: WordList,
    /// The first id of each number of letters, and then the number of words.
    bounds: Vec<Id>,
}

impl WordSet {
    pub fn new(listed: &WordList, workers: Workers) -> Result<Self, Stop> {
        let mut by_length: Vec<Vec<&str>> = Vec::new();
        for key in listed.iter().filter(|key| !key.is_empty()) {
            let letters = letter_count(key);
            if by_length.len() <= letters {
                by_length.resize_with(letters + 1, Vec::new);
            }
            by_length[letters].push(key);
        }
        workers.map(&mut by_length, |keys_of_length, budget| {
            budget.spend(64 * keys_of_length.len())?;
            #[expect(clippy::stable_sort_primitive, reason = "faster on nearly sorted lists")]
            keys_of_length.sort();
            keys_of_length.dedup();
            Ok(())
        })?;
        let all = || by_length.iter().flatten();
        let mut keys = WordList::with_capacity(all().count(), all().map(|key| key.len()).sum());
        let mut bounds = vec![0];
        for keys_of_length in &by_length {
            for key in keys_of_length {
                keys.push(key);
            }
            bounds.push(id(keys.len()));
        }
        Ok(Self { keys, bounds })
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn key(&self, word: Id) -> &str {
        self.keys.get(word)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter()
    }

    /// The words with this many letters.
    pub fn with_letters(&self, letters: usize) -> Range<Id> {
        match self.bounds.get(letters..) {
            Some(&[start, end, ..]) => start..end,
            _ => 0..0,
        }
    }

    /// Each number of letters from zero to the longest word's, with its words.
    pub fn lengths(&self) -> impl Iterator<Item = (usize, Range<Id>)> {
        self.bounds.windows(2).map(|pair| pair[0]..pair[1]).enumerate()
    }

    pub fn find(&self, key: &str) -> Option<Id> {
        let Range { mut start, mut end } = self.with_letters(letter_count(key));
        while start < end {
            let middle = start + (end - start) / 2;
            match self.key(middle).bytes().cmp(key.bytes()) {
                std::cmp::Ordering::Less => start = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => end = middle,
            }
        }
        None
    }
}
