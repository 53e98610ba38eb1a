//! The clues of a dictionary.

use crate::engine::words::{Id, WordList, id};

/// Few words have one, so they are found by a binary search.
#[derive(Default)]
pub struct Clues {
    words: Vec<Id>,
    texts: WordList,
}

impl Clues {
    /// A word's first clue counts.
    pub fn new(mut clues: Vec<(Id, String)>) -> Self {
        clues.sort_by_key(|&(word, _)| word);
        clues.dedup_by_key(|&mut (word, _)| word);
        let words = clues.iter().map(|&(word, _)| word).collect();
        Self { words, texts: clues.iter().map(|(_, text)| text).collect() }
    }

    pub fn of(&self, word: Id) -> Option<&str> {
        self.words.binary_search(&word).ok().map(|position| self.texts.get(id(position)))
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }
}
