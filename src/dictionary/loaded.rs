//! A dictionary that is ready to search.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::bytes::Input;
use super::clues::Clues;
use super::error::LoadError;
use super::facts::{self, Knowledge};
use super::report::{Note, Report};
use super::side_files::SideFiles;
use super::source::Source;
use super::spell_check::SpellCheck;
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
    pub clues: Clues,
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
        let mut checker_report = Report::default();
        let spell_check = settings.spell_check.clone().map(Input::File).map(|file| {
            SpellCheck::load(&file, loading.limits, &mut checker_report)
                .map_err(|refusal| LoadError::in_file(file, refusal))
        });
        let (listed, mut report) =
            words::read(&source.list, settings, spell_check.transpose()?.as_ref(), loading)
                .map_err(|refusal| LoadError::in_file(&source.list, refusal))?;
        report.add("spell_check", checker_report);
        if listed.keys.is_empty() {
            return Err(LoadError::in_file(&source.list, "has no words"));
        }
        let words = WordSet::new(&listed.keys, Workers::AllCores).expect("loading has no deadline");
        report.duplicates = listed.keys.len() - words.len();

        let files = &mut SideFiles { words: &words, settings, loading, report: &mut report };
        let Knowledge { tiers, ends, spellings, clues } = facts::gather(source, &listed, files)?;
        drop(listed);
        if source.replaces_builtin && source.hidden.is_none() && !tiers.contains(&Tier::Hidden) {
            report.warnings.push(Note::NoHiddenList(source.name.clone()));
        }

        let index = Index::new(words, tiers, words::folding(settings), moves, Workers::AllCores);
        let mut index = index.expect("loading has no deadline");
        (index.ends, index.spellings) = (ends, spellings);
        Ok(Self { clues, ..Self::new(source.name.clone(), index, report) })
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
        Self {
            name,
            index,
            clues: Clues::default(),
            fingerprint,
            tier_counts,
            report,
            stats: Mutex::default(),
        }
    }

    /// The clue of a word as someone typed it, or as an answer shows it.
    pub fn clue(&self, typed: &str) -> Option<&str> {
        self.clues.of(self.index.find(typed)?)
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
fn fingerprint(Index { words, tiers, folding, ends, spellings, .. }: &Index) -> String {
    let mut hash = Sha256::new();
    hash.update([u8::from(folding.case_sensitive), u8::from(folding.fold_accents)]);
    // UTF-8 never has a byte from 0xFC up, so those mark where a text ends.
    for text in folding.replacements.iter().flat_map(<[_; 2]>::from) {
        hash.update([0xfe]);
        hash.update(text);
        hash.update([0xfe]);
    }
    for (key, &tier) in words.keys().zip(tiers) {
        hash.update(key);
        hash.update([0xff, tier as u8]);
    }
    if let Some(ends) = ends {
        hash.update([0xfd]);
        hash.update(ends.iter().map(|&is_end| u8::from(is_end)).collect::<Vec<_>>());
    }
    for spelling in spellings.iter().flat_map(WordList::iter) {
        hash.update([0xfc]);
        hash.update(spelling);
    }
    hash.finalize().iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    })
}
