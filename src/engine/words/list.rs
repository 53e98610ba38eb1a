//! Many words in one allocation.

use std::ops::Range;

use serde::{Serialize, Serializer};

/// The number of a word in its list.
pub type Id = u32;

/// Converts a position to an id. The limits on lists keep every position in range.
#[inline]
pub fn id(position: usize) -> Id {
    Id::try_from(position).expect("lists are limited to 32-bit sizes")
}

/// A sequence of words: a request's list, a dictionary's keys or a ladder.
///
/// A `Vec<String>` would cost an allocation and 24 bytes more for each word. Here the words share
/// one string, and each costs 4 bytes for the offset of its end:
///
/// ```text
/// text    "hotdotdog"
/// bounds  [0, 3, 6, 9]     word 1 is text[3..6], "dot"
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WordList {
    text: String,
    bounds: Vec<u32>,
}

impl Default for WordList {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl WordList {
    pub fn with_capacity(words: usize, bytes: usize) -> Self {
        let mut bounds = Vec::with_capacity(words + 1);
        bounds.push(0);
        Self { text: String::with_capacity(bytes), bounds }
    }

    pub fn has_room_for(&self, word: &str) -> bool {
        u32::try_from(self.text.len() + word.len()).is_ok()
    }

    #[inline]
    pub fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.bounds.push(id(self.text.len()));
    }

    pub fn append(&mut self, other: &Self) {
        let start = self.text.len();
        self.text.push_str(&other.text);
        self.bounds.extend(other.spans().map(|span| id(start + span.end)));
    }

    #[inline]
    pub fn get(&self, word: Id) -> &str {
        &self.text[self.bounds[word as usize] as usize..self.bounds[word as usize + 1] as usize]
    }

    /// Like [`Self::get`], without checking where characters start.
    #[inline]
    pub fn bytes(&self, word: Id) -> &[u8] {
        let start = self.bounds[word as usize];
        let end = self.bounds[word as usize + 1];
        &self.text.as_bytes()[start as usize..end as usize]
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn longest_bytes(&self) -> usize {
        self.bounds.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0) as usize
    }

    /// All the words, with nothing between them.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        self.bounds.windows(2).map(|pair| &self.text[pair[0] as usize..pair[1] as usize])
    }

    /// Where each word stands in [`Self::text`].
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> + DoubleEndedIterator {
        self.bounds.windows(2).map(|pair| pair[0] as usize..pair[1] as usize)
    }

    pub fn join(&self, separator: &str) -> String {
        self.iter().collect::<Vec<_>>().join(separator)
    }
}

impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut list = Self::default();
        for word in words {
            list.push(word.as_ref());
        }
        list
    }
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.iter())
    }
}
