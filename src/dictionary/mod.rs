//! From a word file to an index: bytes, text, entries, words.

mod builtin;
mod bytes;
mod error;
mod layout;
mod report;
mod sources;
mod text;
mod words;

use std::fmt::Write;
use std::sync::atomic::AtomicUsize;

use sha2::{Digest, Sha256};

#[cfg(fuzzing)]
pub use self::bytes::Input;
pub use self::error::LoadError;
pub use self::report::Report;
pub use self::sources::{Source, find_sources};
pub use self::words::read;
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
        let (keys, mut report) = read(&source.list, settings, loading)?;
        let words = WordSet::new(&keys);
        report.duplicates = keys.len() - words.len();
        drop(keys);

        let unmarked = if source.common.is_some() { Tier::Standard } else { Tier::Common };
        let mut tiers = vec![unmarked; words.len()];
        // A tier file has its own layout, but its words must fold as the list's do.
        let tier_settings = DictionarySettings {
            format: None,
            column: None,
            skip_capitalized: false,
            ..settings.clone()
        };
        for (file, tier) in [(&source.common, Tier::Common), (&source.hidden, Tier::Hidden)] {
            let Some(file) = file else { continue };
            let mut own = tier_settings.clone();
            own.encoding.take_if(|_| file.is_utf8(loading.limits));
            let (keys, tier_report) = read(file, &own, loading)?;
            let mut warnings = tier_report.warnings;
            let mut matched = false;
            for word in keys.iter().filter_map(|key| words.find(key)) {
                tiers[word as usize] = tier;
                matched = true;
            }
            if !matched {
                warnings.push("none of its words is in the list".into());
            }
            let about = |warning| format!("the {} file: {warning}", tier.name());
            report.warnings.extend(warnings.into_iter().map(about));
        }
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
