//! Builds a dictionary from a list's entries and the files that go with it.
//!
//! [`layers::facts`] says in which order they win.

mod columns;
mod entries;
mod facts;
mod fingerprint;
mod layers;
mod side_files;
mod spell_check;
mod words;

use std::sync::atomic::AtomicUsize;

use self::entries::Entries;
pub use self::fingerprint::fingerprint;
pub use self::side_files::{Role, read_words};
use self::spell_check::SpellCheck;
use self::words::Words;
use super::read::{Input, LoadError, Report};
use super::sounds::Sounds;
use super::source::Source;
use super::texts::Texts;
use crate::config::Limits;
use crate::engine::graph::{Accents, Index, Workers};
use crate::engine::words::{Move, Moves};
use crate::wording::{listed, quoted};

/// What every file of a load shares.
pub struct Loading<'a> {
    pub limits: &'a Limits,
    /// Counts the entries read so far, for whoever shows progress.
    pub progress: &'a AtomicUsize,
}

/// What a source comes to.
pub struct Built {
    pub index: Index,
    pub clues: Texts,
    pub sounds: Sounds,
    /// Whether anything said which words are common.
    pub has_tiers: bool,
    pub report: Report,
}

pub fn build(source: &Source, loading: &Loading) -> Result<Built, LoadError> {
    let settings = &source.settings;
    let moves = indexed_moves(source)?;
    let mut checker_report = Report::default();
    let mut spell_check = None;
    if let Some(path) = &settings.spell_check {
        let file = Input::File(path.clone());
        let loaded = SpellCheck::load(&file, loading.limits, &mut checker_report);
        spell_check = Some(loaded.map_err(|refusal| LoadError::in_file(file, refusal))?);
    }
    let (entries, mut report) =
        Entries::read(&source.list, settings, spell_check.as_ref(), loading)?;
    report.add("spell_check", checker_report);
    if entries.keys.is_empty() {
        return Err(LoadError::in_file(&source.list, "has no words"));
    }

    let words = Words::of(&entries, settings);
    report.duplicates = entries.keys.len() - words.set.len();
    let facts = layers::facts(source, &entries, &words, loading, &mut report)?;
    drop(entries);

    let related = facts.related_pairs();
    let index = Index::new(words.set, facts.tiers, words.folding, moves, Workers::AllCores);
    let mut index = index.expect("loading has no deadline");
    index.ends = facts.ends;
    index.related = related;
    index.spellings = words.spellings;
    index.accents = Some(Accents::of(&index.words, &index.folding));
    let clues = Texts::new(&facts.clues);
    let sounds = Sounds::new(facts.sounds);
    Ok(Built { index, clues, sounds, has_tiers: facts.has_tiers, report })
}

fn indexed_moves(source: &Source) -> Result<Moves, LoadError> {
    let Some(names) = &source.settings.moves else { return Ok(Moves::all()) };
    let refuse = |what: &str| {
        let name = &source.name;
        let known = listed(Move::all().map(Move::name));
        LoadError::new(format!("dictionaries.{name}.moves {what}; the moves are {known}"))
    };
    if names.is_empty() {
        return Err(refuse("is empty"));
    }
    let named =
        |name: &String| Move::named(name).ok_or_else(|| refuse(&format!("has {}", quoted(name))));
    names.iter().map(named).collect()
}
