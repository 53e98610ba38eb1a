//! A dictionary that is ready to search.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::error::LoadError;
use super::report::{Note, Report};
use super::source::Source;
use super::tiers;
use super::words::{self, Loading};
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::{Index, WordSet, Workers};
use crate::engine::questions::{self, Stats};
use crate::engine::words::{Folding, Move, Moves, Tier, Vocabulary, WordList};
use crate::wording::{listed, quoted};

/// A named index, with what was learned in loading it.
pub struct LoadedDictionary {
    pub name: String,
    pub index: Index,
    pub fingerprint: String,
    /// How many words are common, standard and hidden.
    pub tier_counts: [usize; 3],
    pub report: Report,
    /// The statistics worked out so far.
    stats: Mutex<HashMap<Scope, Arc<Stats>>>,
}

/// The letters, moves and vocabulary that statistics cover.
type Scope = (Option<usize>, Moves, Vocabulary);

impl LoadedDictionary {
    pub fn load(source: &Source, loading: &Loading) -> Result<Self, LoadError> {
        let settings = &source.settings;
        let moves = indexed_moves(source)?;
        let (keys, mut report) = words::read(&source.list, settings, loading)
            .map_err(|refusal| LoadError::in_file(&source.list, refusal))?;
        if keys.is_empty() {
            return Err(LoadError::in_file(&source.list, "has no words"));
        }
        let words = WordSet::new(&keys, Workers::AllCores).expect("loading has no deadline");
        report.duplicates = keys.len() - words.len();

        let tiers = tiers::read(source, &keys, &words, loading, &mut report)?;
        drop(keys);
        if source.replaces_builtin && source.hidden.is_none() {
            report.warnings.push(Note::NoHiddenList(source.name.clone()));
        }

        let index = Index::new(words, tiers, words::folding(settings), moves, Workers::AllCores);
        Ok(Self::new(source.name.clone(), index.expect("loading has no deadline"), report))
    }

    /// A dictionary of a request's own words, with no name. All are common unless `common` is given.
    pub fn of_request(
        listed: &WordList,
        common: Option<&WordList>,
        moves: Moves,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (folding, workers) = (Folding::default(), Workers::ThisThread(budget));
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
        let index = Index::new(words, tiers, folding, moves, workers)?;
        Ok(Self::new(String::new(), index, Report::default()))
    }

    fn new(name: String, index: Index, report: Report) -> Self {
        let mut tier_counts = [0; 3];
        for &tier in &index.tiers {
            tier_counts[tier as usize] += 1;
        }
        let fingerprint = fingerprint(&index);
        Self { name, index, fingerprint, tier_counts, report, stats: Mutex::default() }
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

fn indexed_moves(source: &Source) -> Result<Moves, LoadError> {
    let Some(names) = &source.settings.moves else { return Ok(Moves::all()) };
    let refuse = |what: &str| {
        let (name, known) = (&source.name, listed(Move::all().map(Move::name)));
        LoadError::new(format!("dictionaries.{name}.moves {what}; the moves are {known}"))
    };
    if names.is_empty() {
        return Err(refuse("is empty"));
    }
    let named =
        |name: &String| Move::named(name).ok_or_else(|| refuse(&format!("has {}", quoted(name))));
    names.iter().map(named).collect()
}

/// Games store this to pin their puzzles, so what goes into it must never change.
fn fingerprint(Index { words, tiers, folding, .. }: &Index) -> String {
    let mut hash = Sha256::new();
    hash.update([u8::from(folding.case_sensitive), u8::from(folding.fold_accents)]);
    // UTF-8 never has 0xFE or 0xFF, so they mark where a text ends.
    for text in folding.replacements.iter().flat_map(<[_; 2]>::from) {
        hash.update([0xfe]);
        hash.update(text);
        hash.update([0xfe]);
    }
    for (key, &tier) in words.keys().zip(tiers) {
        hash.update(key);
        hash.update([0xff, tier as u8]);
    }
    hash.finalize().iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    })
}
