//! A dictionary that is ready to search.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::build::{Built, Loading, build, fingerprint};
use super::read::{LoadError, Report};
use super::sounds::Sounds;
use super::source::Source;
use super::texts::Texts;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::{Index, WordSet, Workers};
use crate::engine::questions::{self, Stats};
use crate::engine::words::{Folding, Id, Moves, Tier, Vocabulary, WordList};

/// A named index, with what was learned in loading it.
pub struct LoadedDictionary {
    pub name: String,
    pub index: Index,
    pub clues: Texts,
    pub sounds: Sounds,
    pub fingerprint: String,
    /// How many words are common, standard and hidden.
    pub tier_counts: [usize; 3],
    /// Whether anything said which words are common.
    pub has_tiers: bool,
    pub report: Report,
    /// The statistics worked out so far.
    stats: Mutex<HashMap<Scope, Arc<Stats>>>,
}

/// The letters, moves and vocabulary that statistics cover.
type Scope = (Option<usize>, Moves, Vocabulary);

impl LoadedDictionary {
    pub fn load(source: &Source, loading: &Loading) -> Result<Self, LoadError> {
        let Built { index, clues, sounds, has_tiers, report } = build(source, loading)?;
        Ok(Self {
            name: source.name.clone(),
            clues,
            sounds,
            has_tiers,
            report,
            ..Self::of_index(index)
        })
    }

    /// A dictionary of a request's own words, with no name. All are common unless `common` is given.
    pub fn of_request(
        listed: &WordList,
        common: Option<&WordList>,
        moves: Moves,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let folding = Folding::default();
        let workers = Workers::ThisThread(budget);
        // For sorting them, for the index, and for a search's marks and frontiers.
        budget.reserve(80 * listed.len() + listed.text().len())?;
        let words = WordSet::new(&*folding.keys(listed, budget)?, workers)?;
        let mut tiers = vec![common.map_or(Tier::Common, |_| Tier::Standard); words.len()];
        for typed in common.into_iter().flat_map(WordList::iter) {
            budget.spend(64 + typed.len())?;
            if let Some(word) = words.find(&folding.key(typed)) {
                tiers[word as usize] = Tier::Common;
            }
        }
        Ok(Self::of_index(Index::new(words, tiers, folding, moves, workers)?))
    }

    fn of_index(index: Index) -> Self {
        let mut tier_counts = [0; 3];
        for &tier in &index.tiers {
            tier_counts[tier as usize] += 1;
        }
        Self {
            name: String::new(),
            fingerprint: fingerprint(&index),
            index,
            clues: Texts::default(),
            sounds: Sounds::default(),
            tier_counts,
            has_tiers: false,
            report: Report::default(),
            stats: Mutex::default(),
        }
    }

    /// The clue of a word as someone typed it, or as an answer shows it.
    pub fn clue(&self, typed: &str) -> Option<&str> {
        self.clues.of(self.index.find(typed)?)
    }

    /// The listed words that a word's clue holds, as they are or in the plural.
    pub fn told_by(&self, word: Id) -> impl Iterator<Item = Id> {
        let tokens = self.clues.of(word).unwrap_or_default().split(|c: char| !c.is_alphanumeric());
        let forms = tokens.flat_map(|token| [Some(token), token.strip_suffix('s')]).flatten();
        forms.filter(|form| !form.is_empty()).filter_map(|form| self.index.find(form))
    }

    pub fn stats(&self, scope: Scope, budget: &Budget) -> Result<Arc<Stats>, Stop> {
        let known = || self.stats.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stats) = known().get(&scope) {
            return Ok(Arc::clone(stats));
        }
        // No lock is held meanwhile, as this search may be paused.
        let (letters, moves, vocabulary) = scope;
        let stats = questions::stats(&self.index, letters, moves, vocabulary, budget)?;
        Ok(Arc::clone(known().entry(scope).or_insert(Arc::new(stats))))
    }
}
