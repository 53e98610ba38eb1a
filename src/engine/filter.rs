//! Which words may stand between the ends of a ladder.

use super::graph::Id;

/// How freely a word is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Common,
    Standard,
    /// Accepted when a caller types it, and otherwise never shown.
    Hidden,
}

impl Tier {
    pub const NAMES: [&str; 3] = ["common", "standard", "hidden"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    #[inline]
    pub(super) fn of(word: Id, tiers: &[Self]) -> Self {
        tiers.get(word as usize).copied().unwrap_or(Self::Common)
    }
}

/// The tiers that a caller accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Vocabulary {
    Common,
    #[default]
    Standard,
    All,
}

impl Vocabulary {
    pub const NAMES: [&str; 3] = ["common", "standard", "all"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Common, Self::Standard, Self::All];
        all.into_iter().find(|&one| Self::NAMES[one as usize] == name)
    }

    #[inline]
    pub fn includes(self, tier: Tier) -> bool {
        tier as u8 <= self as u8
    }
}

/// A vocabulary, less some excluded words.
pub struct Filter<'a> {
    pub vocabulary: Vocabulary,
    tiers: &'a [Tier],
    /// One bit a word, as far as the last excluded one.
    excluded: Vec<u64>,
}

impl<'a> Filter<'a> {
    pub fn new(tiers: &'a [Tier], vocabulary: Vocabulary) -> Self {
        Self { vocabulary, tiers, excluded: Vec::new() }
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
        Tier::of(word, self.tiers)
    }

    #[inline]
    pub fn allows(&self, word: Id) -> bool {
        self.vocabulary.includes(self.tier(word)) && !self.excludes(word)
    }
}
