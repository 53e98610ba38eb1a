//! Which words may stand between the ends of a ladder.

use std::borrow::Cow;

use crate::engine::words::{Id, Tier, Vocabulary};

/// A vocabulary, less some excluded words. The graph never changes, so this is how one index
/// serves every request's rules.
pub struct Filter<'a> {
    pub vocabulary: Vocabulary,
    /// The tier of each word. Words past the end are common, so an inline list needs none.
    tiers: Cow<'a, [Tier]>,
    /// One bit a word, as far as the last excluded one.
    excluded: Vec<u64>,
}

impl<'a> Filter<'a> {
    pub fn new(tiers: &'a [Tier]) -> Self {
        Self { vocabulary: Vocabulary::default(), tiers: tiers.into(), excluded: Vec::new() }
    }

    pub fn exclude(&mut self, word: Id) {
        let block = word as usize / 64;
        if self.excluded.len() <= block {
            self.excluded.resize(block + 1, 0);
        }
        self.excluded[block] |= 1 << (word % 64);
    }

    #[inline]
    pub fn excludes(&self, word: Id) -> bool {
        let block = self.excluded.get(word as usize / 64);
        block.is_some_and(|bits| bits >> (word % 64) & 1 == 1)
    }

    #[inline]
    pub fn tier(&self, word: Id) -> Tier {
        self.tiers.get(word as usize).copied().unwrap_or(Tier::Common)
    }

    #[inline]
    pub fn is_common(&self, word: Id) -> bool {
        self.tier(word) == Tier::Common
    }

    #[inline]
    pub fn allows(&self, word: Id) -> bool {
        self.vocabulary.includes(self.tier(word)) && !self.excludes(word)
    }
}
