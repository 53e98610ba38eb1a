//! The words of a preloaded list, numbered.

use std::cmp::Ordering;
use std::ops::Range;

use super::workers::Workers;
use crate::engine::budget::{Budget, Stop};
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
    has_char_letters: bool,
}

impl WordSet {
    pub fn new(listed: &WordList, workers: Workers) -> Result<Self, Stop> {
        // Sorting is quicker where the words that it compares lie together in memory.
        let mut by_length: Vec<WordList> = Vec::new();
        for key in listed.iter().filter(|key| !key.is_empty()) {
            let letters = letter_count(key);
            if by_length.len() <= letters {
                by_length.resize_with(letters + 1, WordList::default);
            }
            by_length[letters].push(key);
        }
        let by_length = workers.map(by_length, |keys, budget| {
            budget.spend(64 * keys.len())?;
            if keys.iter().is_sorted_by(|a, b| a.bytes().lt(b.bytes())) {
                return Ok(keys);
            }
            let mut sorted: Vec<_> = keys.iter().collect();
            #[expect(clippy::stable_sort_primitive, reason = "faster on nearly sorted lists")]
            sorted.sort();
            sorted.dedup();
            Ok(WordList::from_iter(sorted))
        })?;
        let count = by_length.iter().map(WordList::len).sum();
        let bytes = by_length.iter().map(|keys| keys.text().len()).sum();
        let mut keys = WordList::with_capacity(count, bytes);
        let mut bounds = vec![0];
        let mut letters = 0;
        for (each, keys_of_length) in by_length.into_iter().enumerate() {
            keys.append(&keys_of_length);
            bounds.push(id(keys.len()));
            letters += each * keys_of_length.len();
        }
        let has_char_letters = letters == keys.text().chars().count();
        Ok(Self { keys, bounds, has_char_letters })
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
        self.find_among(self.with_letters(letter_count(key)), 0, key)
    }

    /// The one of `words` that goes on from byte `at` with just `tail`. They must agree before `at`.
    fn find_among(&self, words: Range<Id>, at: usize, tail: &str) -> Option<Id> {
        let Range { mut start, mut end } = words;
        while start < end {
            let middle = start + (end - start) / 2;
            // Words are short: comparing in line beats a call to `memcmp`.
            match self.keys.bytes(middle)[at..].iter().cmp(tail.as_bytes()) {
                Ordering::Less => start = middle + 1,
                Ordering::Equal => return Some(middle),
                Ordering::Greater => end = middle,
            }
        }
        None
    }

    /// Whether every letter of every word is one `char`, as in most alphabets.
    pub fn has_char_letters(&self) -> bool {
        self.has_char_letters
    }

    /// Appends the words that are `key` with one letter changed, or else with one put in. Sorted
    /// words are a trie, so this follows `key` down it and tries each other branch on the way.
    /// Every letter, here and in `key`, must be one `char`.
    pub fn with_one_new_letter(
        &self,
        key: &str,
        is_change: bool,
        out: &mut Vec<Id>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut words = self.with_letters(key.chars().count() + usize::from(!is_change));
        let ends = key.char_indices().map(|(at, letter)| (at, at + letter.len_utf8()));
        for (at, next) in ends.chain((!is_change).then_some((key.len(), key.len()))) {
            let Range { mut start, end } = std::mem::take(&mut words);
            while start < end {
                budget.spend(64)?;
                let rest = &self.key(start)[at..];
                let letter = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
                let branch = start..self.end_of_branch(start..end, at, letter);
                start = branch.end;
                if *letter == key[at..next] {
                    words = branch;
                } else {
                    let tail = &key[if is_change { next } else { at }..];
                    out.extend(self.find_among(branch, at + letter.len(), tail));
                }
            }
        }
        Ok(())
    }

    /// Those of `words` that have `text` at byte `at`. They must agree before `at`.
    pub fn going_on_with(&self, words: Range<Id>, at: usize, text: &str) -> Range<Id> {
        let Range { mut start, mut end } = words;
        while start < end {
            let middle = start + (end - start) / 2;
            if self.key(middle)[at..] < *text {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        if start == words.end || !self.key(start)[at..].starts_with(text) {
            return start..start;
        }
        start..self.end_of_branch(start..words.end, at, text)
    }

    /// The first of `words` without `letter` at byte `at`, where the very first has it. The strides
    /// grow and then halve, so a short branch costs little.
    fn end_of_branch(&self, words: Range<Id>, at: usize, letter: &str) -> Id {
        let has_letter = |word| {
            word < words.end
                && letter.bytes().zip(&self.keys.bytes(word)[at..]).all(|(a, &b)| a == b)
        };
        let mut last = words.start;
        let mut stride = 1;
        while has_letter(last + stride) {
            last += stride;
            stride *= 8;
        }
        while stride > 1 {
            stride /= 2;
            last += stride * Id::from(has_letter(last + stride));
        }
        last + 1
    }
}
