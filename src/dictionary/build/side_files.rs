//! Reads the files that go with a list: its tiers, its ends and its clues.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicUsize;

use super::Loading;
use super::entries::Entries;
use super::words::Words;
use crate::config::{DictionarySettings, Limits};
use crate::dictionary::read::{Document, Input, LoadError, Note, Report};
use crate::engine::words::{Id, Tier, WordList};

/// What the words of a file are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Common,
    Hidden,
    Ends,
    /// Any other list, such as of bans.
    Plain,
}

impl Role {
    fn name(self) -> &'static str {
        ["common", "hidden", "ends", "word"][self as usize]
    }

    /// The words of a file that have this role: all of them, unless its own columns say otherwise.
    fn choose(self, entries: &Entries) -> WordList {
        let columns = &entries.columns;
        let has_role = |entry: usize| match (self, &columns.tiers, &columns.ends) {
            (Self::Common, Some(tiers), _) => tiers[entry] == Some(Tier::Common),
            (Self::Ends, _, Some(ends)) => ends[entry],
            _ => true,
        };
        entries
            .keys
            .iter()
            .enumerate()
            .filter(|&(entry, _)| has_role(entry))
            .map(|(_, key)| key)
            .collect()
    }
}

/// The words of a file that the command line names, such as a class list. Their case is kept, for
/// the dictionary that they go with to fold by its own rules.
pub fn read_words(
    input: &Input,
    role: Role,
    settings: DictionarySettings,
    limits: &Limits,
) -> Result<(WordList, Report), LoadError> {
    let settings = DictionarySettings { case_sensitive: true, ..settings };
    read(input, role, settings, &Loading { limits, progress: &AtomicUsize::new(0) })
}

fn read(
    input: &Input,
    role: Role,
    mut settings: DictionarySettings,
    loading: &Loading,
) -> Result<(WordList, Report), LoadError> {
    let (mut entries, mut report) = Entries::read(input, &settings, None, loading)?;
    // Such a file has no `header` setting, so a `word` header is the way to name its column.
    let Report { notes, warnings, .. } = &mut report;
    warnings.retain(
        |note| !matches!(note, Note::DoubtfulTitle(line) if notes.contains(&Note::Header(*line))),
    );

    // One line lost here can put a slur in front of a player, so a doubtful line is read too.
    if role == Role::Hidden && notes.iter().chain(&*warnings).any(Note::doubts_a_line) {
        settings.header = Some(false);
        (entries, report) = Entries::read(input, &settings, None, loading)?;
    }
    Ok((role.choose(&entries), report))
}

/// The list that they go with. What there is to say about them goes in its `report`.
pub struct SideFiles<'a> {
    pub words: &'a Words,
    pub settings: &'a DictionarySettings,
    pub loading: &'a Loading<'a>,
    pub report: &'a mut Report,
}

impl SideFiles<'_> {
    /// The listed words in a file of common words, hidden words or ends.
    pub fn words(&mut self, role: Role, path: &Path) -> Result<Vec<Id>, LoadError> {
        let file = Input::File(path.into());
        // It has its own layout, but its words must fold as the list's do.
        let settings = DictionarySettings {
            format: None,
            column: None,
            header: None,
            encoding: self.encoding_of(&file).map(String::from),
            keep_spelling: false,
            skip_capitalized: false,
            ..self.settings.clone()
        };
        let (keys, mut own) =
            read(&file, role, settings, self.loading).map_err(LoadError::of_side_file)?;
        let found: Vec<_> = keys.iter().filter_map(|key| self.words.set.find(key)).collect();
        // An empty hidden file says that there is nothing to hide.
        if role != Role::Hidden || !keys.is_empty() {
            count_unlisted(found.len(), keys.len(), &mut own);
        }
        self.report.add(role.name(), own);
        Ok(found)
    }

    pub fn clues(&mut self, path: &Path) -> Result<BTreeMap<Id, String>, LoadError> {
        let file = Input::File(path.into());
        let mut own = Report::default();
        let rows = Document::open(&file, self.encoding_of(&file), self.loading.limits, &mut own)
            .and_then(|document| document.clues(&mut own))
            .map_err(|refusal| LoadError::in_file(&file, refusal))?;
        let found = self.words.find_all(rows.iter().map(|(word, _)| word.as_str())).count();
        count_unlisted(found, rows.len(), &mut own);
        self.report.add("clues", own);
        Ok(self.words.texts(rows.iter().map(|(word, clue)| (word.as_str(), clue.as_str()))))
    }

    /// The list's own `encoding`, unless the file is UTF-8.
    fn encoding_of(&self, file: &Input) -> Option<&str> {
        let encoding = self.settings.encoding.as_deref()?;
        if file.is_utf8(self.loading.limits) { None } else { Some(encoding) }
    }
}

fn count_unlisted(found: usize, all: usize, report: &mut Report) {
    if found == 0 {
        report.warnings.push(Note::NoWordListed);
    } else if found < all {
        report.notes.push(Note::Unlisted(all - found));
    }
}
