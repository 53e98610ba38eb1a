//! Reads the files that go with a list: its tiers, its ends and its clues.

use super::bytes::Input;
use super::error::{LoadError, Refusal};
use super::report::{Note, Report};
use super::words::{self, Loading};
use super::{layout, text};
use crate::config::DictionarySettings;
use crate::engine::graph::WordSet;
use crate::engine::words::Id;

/// The list that they go with. What there is to say about them goes in its `report`.
pub struct SideFiles<'a> {
    pub words: &'a WordSet,
    pub settings: &'a DictionarySettings,
    pub loading: &'a Loading<'a>,
    pub report: &'a mut Report,
}

impl SideFiles<'_> {
    /// The listed words in a file of common words, hidden words or ends.
    pub fn words(&mut self, role: &'static str, file: &Input) -> Result<Vec<Id>, LoadError> {
        // It has its own layout, but its words must fold as the list's do.
        let settings = DictionarySettings {
            format: None,
            column: None,
            header: None,
            encoding: self.encoding_of(file).map(String::from),
            common_first: None,
            keep_spelling: false,
            skip_capitalized: false,
            ..self.settings.clone()
        };
        let (listed, mut own) = words::read(file, &settings, None, self.loading)
            .map_err(|refusal| refused(file, &refusal))?;
        let found: Vec<_> = listed.keys.iter().filter_map(|key| self.words.find(key)).collect();
        // It has no `header` setting, so a `word` header is the way to name its column.
        let is_header = |line: &usize| own.notes.contains(&Note::Header(*line));
        own.warnings.retain(|note| *note != Note::UnusedTiers);
        own.warnings.retain(|note| !matches!(note, Note::DoubtfulTitle(line) if is_header(line)));
        // An empty hidden file says that there is nothing to hide.
        if role != "hidden" || !listed.keys.is_empty() {
            count_unlisted(found.len(), listed.keys.len(), &mut own);
        }
        // A single line lost here can put a slur in front of a player.
        if role == "hidden" {
            own.warnings.extend(own.notes.extract_if(.., |note| note.passes_over_text()));
            let (skipped, first) = (own.skipped, own.skipped_examples.first());
            own.warnings.extend(first.map(|first| Note::NotHidden { skipped, line: first.line }));
        }
        self.report.add(role, own);
        Ok(found)
    }

    /// The clues of listed words, in the order of their rows.
    pub fn clues(&mut self, file: &Input) -> Result<Vec<(Id, String)>, LoadError> {
        let (mut own, folding) = (Report::default(), words::folding(self.settings));
        let (mut clues, mut rows) = (Vec::new(), 0);
        let read = file.read(self.loading.limits).and_then(|bytes| {
            let text = text::decode(&bytes, self.encoding_of(file), &mut own)?;
            layout::clue_rows(&text, &mut own, |word, clue| {
                rows += 1;
                clues.extend(
                    self.words.find(&folding.key(word)).map(|word| (word, clue.to_owned())),
                );
            })
        });
        read.map_err(|refusal| LoadError::in_file(file, refusal))?;
        count_unlisted(clues.len(), rows, &mut own);
        self.report.add("clues", own);
        Ok(clues)
    }

    /// The list's own `encoding`, unless the file is UTF-8.
    fn encoding_of(&self, file: &Input) -> Option<&str> {
        self.settings.encoding.as_deref().filter(|_| !file.is_utf8(self.loading.limits))
    }
}

fn count_unlisted(found: usize, all: usize, report: &mut Report) {
    if found == 0 {
        report.warnings.push(Note::NoWordListed);
    } else if found < all {
        report.notes.push(Note::Unlisted(all - found));
    }
}

/// Refusals of a layout advise settings that a tier file doesn't have.
fn refused(file: &Input, refusal: &Refusal) -> LoadError {
    let advice = match refusal {
        Refusal::Layout(_) => {
            ". A file of tiers or ends takes no `format` or `column`, so give this one a word a line, or a `word` header"
        }
        _ => "",
    };
    LoadError::in_file(file, format!("{refusal}{advice}"))
}
