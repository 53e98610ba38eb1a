//! From a word file to an index: bytes, text, entries, words.

mod builtin;
mod bytes;
mod characters;
mod error;
mod file_name;
mod layout;
mod report;
mod sources;
mod text;
mod tiers;
mod words;

use std::fmt::Write;
use std::sync::atomic::AtomicUsize;

use sha2::{Digest, Sha256};

#[cfg(fuzzing)]
pub use self::bytes::Input;
pub use self::error::LoadError;
pub use self::report::Report;
pub use self::sources::{Source, find_sources};
use crate::config::{DictionarySettings, Limits};
use crate::engine::{Folding, Index, Move, Moves, Tier, WordSet};
use crate::wording::{listed, quoted};

/// What every file of a load shares.
pub struct Loading<'a> {
    pub limits: &'a Limits,
    /// Counts the entries read so far, for whoever shows progress.
    pub progress: &'a AtomicUsize,
}

/// A loaded list.
pub struct Dictionary {
    pub name: String,
    pub index: Index,
    pub fingerprint: String,
    /// How many words are common, standard and hidden.
    pub tier_counts: [usize; 3],
    pub report: Report,
}

impl Dictionary {
    pub fn load(source: &Source, loading: &Loading) -> Result<Self, LoadError> {
        let settings = &source.settings;
        let moves = indexed_moves(source)?;
        let (keys, mut report) = words::read(&source.list, settings, loading)?;
        if keys.len() == 0 {
            return Err(LoadError::in_file(&source.list, "has no words"));
        }
        let words = WordSet::new(&keys);
        report.duplicates = keys.len() - words.len();
        drop(keys);

        let tiers = tiers::read(source, &words, loading, &mut report)?;
        report.warnings.extend(source.warning.clone());

        let mut tier_counts = [0; 3];
        for &tier in &tiers {
            tier_counts[tier as usize] += 1;
        }
        let folding = folding(settings);
        Ok(Self {
            name: source.name.clone(),
            fingerprint: fingerprint(&words, &tiers, folding),
            index: Index::new(words, tiers, folding, moves),
            tier_counts,
            report,
        })
    }
}

fn folding(settings: &DictionarySettings) -> Folding {
    Folding { case_sensitive: settings.case_sensitive, fold_accents: settings.fold_accents }
}

fn indexed_moves(source: &Source) -> Result<Moves, LoadError> {
    let Some(names) = &source.settings.moves else { return Ok(Moves::ALL) };
    let refuse = |what: &str| {
        let (name, known) = (&source.name, listed(Move::NAMES));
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
fn fingerprint(words: &WordSet, tiers: &[Tier], folding: Folding) -> String {
    let mut hash = Sha256::new();
    hash.update([u8::from(folding.case_sensitive), u8::from(folding.fold_accents)]);
    for (key, &tier) in words.keys().zip(tiers) {
        hash.update(key);
        hash.update([0xff, tier as u8]); // UTF-8 never has 0xFF, so it marks the word's end.
    }
    hash.finalize().iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    })
}
