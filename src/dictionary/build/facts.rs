//! What a dictionary knows of its words, and the ways in which a layer may change that.

use std::collections::BTreeMap;

use crate::engine::words::{Id, Tier};

pub struct Facts {
    pub tiers: Vec<Tier>,
    /// Whether any layer has said which words are common.
    pub has_tiers: bool,
    pub ends: Option<Vec<bool>>,
    pub clues: BTreeMap<Id, String>,
}

impl Facts {
    /// Those of a plain list of this many words.
    pub fn all_common(count: usize) -> Self {
        Self {
            tiers: vec![Tier::Common; count],
            has_tiers: false,
            ends: None,
            clues: BTreeMap::new(),
        }
    }

    /// Makes these the only common words. Hidden words stay hidden.
    pub fn set_common(&mut self, words: impl IntoIterator<Item = Id>) {
        self.has_tiers = true;
        for tier in &mut self.tiers {
            *tier = (*tier).max(Tier::Standard);
        }
        for word in words {
            if self.tiers[word as usize] != Tier::Hidden {
                self.tiers[word as usize] = Tier::Common;
            }
        }
    }

    /// Makes these words no more freely offered than `tier`.
    pub fn demote(&mut self, words: impl IntoIterator<Item = Id>, tier: Tier) {
        for word in words {
            let own = &mut self.tiers[word as usize];
            *own = (*own).max(tier);
        }
    }

    /// Makes these the only ends.
    pub fn set_ends(&mut self, words: impl IntoIterator<Item = Id>) {
        let mut ends = vec![false; self.tiers.len()];
        for word in words {
            ends[word as usize] = true;
        }
        self.ends = Some(ends);
    }
}
