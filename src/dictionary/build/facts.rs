//! What a dictionary knows of its words, and the ways in which a layer may change that.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::words::{Id, Tier};

pub struct Facts {
    pub tiers: Vec<Tier>,
    /// Whether any layer has said which words are common.
    pub has_tiers: bool,
    pub ends: Option<Vec<bool>>,
    pub clues: BTreeMap<Id, String>,
    /// The words that a puzzle may go to from each.
    pub related: BTreeMap<Id, BTreeSet<Id>>,
    pub sounds: BTreeMap<Id, String>,
}

impl Facts {
    /// Those of a plain list of this many words.
    pub fn all_common(count: usize) -> Self {
        Self {
            tiers: vec![Tier::Common; count],
            has_tiers: false,
            ends: None,
            clues: BTreeMap::new(),
            related: BTreeMap::new(),
            sounds: BTreeMap::new(),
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

    /// The related pairs in order of their ids. None shows a hidden word.
    pub fn related_pairs(&self) -> Vec<(Id, Id)> {
        let is_shown = |word: Id| self.tiers[word as usize] != Tier::Hidden;
        let pairs = self
            .related
            .iter()
            .flat_map(|(&begin, ends)| ends.iter().map(move |&end| (begin, end)));
        pairs.filter(|&(begin, end)| begin != end && is_shown(begin) && is_shown(end)).collect()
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
