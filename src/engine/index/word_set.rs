//! The words of a preloaded list, numbered.

use std::ops::Range;

use rayon::prelude::*;

use crate::engine::arena::Arena;
use crate::engine::graph::{Id, id};
use crate::engine::word::letter_count;

/// Distinct keys, numbered by length and then in word order, so that ids don't depend on the order
/// of the list and a search among words of one length stays in one small stretch of memory.
pub struct WordSet {
    keys: Arena,
    /// The first id of each number of letters, and then the number of words.
    bounds: Vec<Id>,
}

impl WordSet {
    pub fn new(listed: &Arena) -> Self {
        let mut shelves: Vec<Vec<&str>> = Vec::new();
        for key in listed.iter().filter(|key| !key.is_empty()) {
            let letters = letter_count(key);
            if shelves.len() <= letters {
                shelves.resize_with(letters + 1, Vec::new);
            }
            shelves[letters].push(key);
        }
        shelves.par_iter_mut().with_max_len(1).for_each(|shelf| {
            #[expect(clippy::stable_sort_primitive, reason = "faster on nearly sorted lists")]
            shelf.sort();
            shelf.dedup();
        });
        let all = || shelves.iter().flatten();
        let mut keys = Arena::default();
        keys.reserve(all().count(), all().map(|key| key.len()).sum());
        let mut bounds = vec![0];
        for shelf in &shelves {
            for key in shelf {
                keys.push(key);
            }
            bounds.push(id(keys.len()));
        }
        Self { keys, bounds }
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
    pub fn shelf(&self, letters: usize) -> Range<Id> {
        match self.bounds.get(letters..) {
            Some(&[start, end, ..]) => start..end,
            _ => 0..0,
        }
    }

    /// Each number of letters from zero to the longest word's, with its words.
    pub fn shelves(&self) -> impl Iterator<Item = (usize, Range<Id>)> {
        self.bounds.windows(2).map(|pair| pair[0]..pair[1]).enumerate()
    }

    pub fn find(&self, key: &str) -> Option<Id> {
        let Range { mut start, mut end } = self.shelf(letter_count(key));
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
