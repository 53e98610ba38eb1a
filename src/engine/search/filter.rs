//! Which words may stand between the ends of a ladder.

use std::borrow::Cow;

use crate::engine::words::{Id, Tier, Vocabulary};

/// A vocabulary, less some excluded words. The graph never changes, so this is how one index
/// serves every request's rules.
pub struct Filter<'a> {
    pub vocabulary: Vocabulary,
    /// The tier of each word. Words past the end are common, so an inline list needs none.
    tiers: Cow<'a, [Tier]>,
    /// No word has a later tier than this.
    last_tier: Tier,
    /// The dictionary's ends, for as long as the common words are those that they came with.
    pub ends: Option<&'a [bool]>,
    /// One bit a word, as far as the last excluded one.
    excluded: Vec<u64>,
    /// Words that the caller named, such as the end. No other rule bars them.
    pub admitted: [Option<Id>; 2],
}

impl<'a> Filter<'a> {
    pub fn new(tiers: &'a [Tier], last_tier: Tier) -> Self {
        let vocabulary = Vocabulary::default();
        Self {
            vocabulary,
            tiers: tiers.into(),
            last_tier,
            ends: None,
            excluded: Vec::new(),
            admitted: [None; 2],
        }
    }

    /// Makes these the only common ones among `count` words. Hidden words stay hidden.
    pub fn set_common(&mut self, words: &[Id], count: usize) {
        self.last_tier = self.last_tier.max(Tier::Standard);
        self.ends = None;
        let tiers = self.tiers.to_mut();
        tiers.resize(count, Tier::Standard);
        for tier in tiers.iter_mut().filter(|tier| **tier == Tier::Common) {
            *tier = Tier::Standard;
        }
        for &word in words {
            if tiers[word as usize] != Tier::Hidden {
                tiers[word as usize] = Tier::Common;
            }
        }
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
    pub fn allows_all(&self) -> bool {
        self.vocabulary.includes(self.last_tier) && self.excluded.is_empty()
    }

    #[inline]
    pub fn allows(&self, word: Id) -> bool {
        self.vocabulary.includes(self.tier(word)) && !self.excludes(word)
            || self.admitted.contains(&Some(word))
    }
}
