//! A text for some of a dictionary's words, such as their clues.

use std::collections::BTreeMap;

use crate::engine::words::{Id, WordList, id};

/// Few words have one, so they are found by a binary search.
#[derive(Default)]
pub struct Texts {
    words: Vec<Id>,
    texts: WordList,
}

impl Texts {
    pub fn new(texts: &BTreeMap<Id, String>) -> Self {
        Self { words: texts.keys().copied().collect(), texts: texts.values().collect() }
    }

    pub fn of(&self, word: Id) -> Option<&str> {
        self.words.binary_search(&word).ok().map(|position| self.texts.get(id(position)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &str)> {
        self.words.iter().copied().zip(self.texts.iter())
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }
}
