//! Marks a list's words from its tier files.

use super::bytes::Input;
use super::error::{LoadError, Refusal};
use super::report::{Note, Report};
use super::source::Source;
use super::words::{self, Loading};
use crate::config::DictionarySettings;
use crate::engine::graph::WordSet;
use crate::engine::words::{Tier, WordList};

/// The tier of each word. What there is to say about the files goes in the list's `report`.
pub fn read(
    source: &Source,
    listed: &WordList,
    words: &WordSet,
    loading: &Loading,
    report: &mut Report,
) -> Result<Vec<Tier>, LoadError> {
    let mut tiers = match (&source.common, source.settings.common_first) {
        (None, None) => vec![Tier::Common; words.len()],
        (Some(_), None) => vec![Tier::Standard; words.len()],
        (None, Some(count)) => first_as_common(listed, words, count.get()),
        (Some(file), Some(_)) => {
            let cause =
                format!("`common_first` is set, and {file} gives the common words too; keep one");
            return Err(LoadError::in_file(&source.list, cause));
        }
    };
    let files =
        [(&source.common, Tier::Common, "common"), (&source.hidden, Tier::Hidden, "hidden")];
    for (file, tier, name) in files {
        let Some(file) = file else { continue };
        // A tier file has its own layout, but its words must fold as the list's do.
        let mut settings = DictionarySettings {
            format: None,
            column: None,
            skip_capitalized: false,
            ..source.settings.clone()
        };
        settings.encoding.take_if(|_| file.is_utf8(loading.limits));
        let (keys, Report { mut notes, mut warnings, skipped, skipped_examples, .. }) =
            words::read(file, &settings, loading).map_err(|refusal| refused(file, &refusal))?;

        let mut matched = false;
        for word in keys.iter().filter_map(|key| words.find(key)) {
            tiers[word as usize] = tier;
            matched = true;
        }
        // An empty hidden file says that there is nothing to hide.
        if !matched && (tier == Tier::Common || !keys.is_empty()) {
            warnings.push(Note::NoWordListed);
        }
        // A single line lost here can put a slur in front of a player.
        if tier == Tier::Hidden {
            warnings.extend(notes.extract_if(.., |note| note.passes_over_text()));
            let first = skipped_examples.first();
            warnings.extend(first.map(|first| Note::NotHidden { skipped, line: first.line }));
        }
        let about = |note| Note::OfTierFile { tier: name, note: Box::new(note) };
        report.notes.extend(notes.into_iter().map(about));
        report.warnings.extend(warnings.into_iter().map(about));
    }
    Ok(tiers)
}

/// Makes the first `count` distinct words common, in the order that they were `listed`.
fn first_as_common(listed: &WordList, words: &WordSet, count: usize) -> Vec<Tier> {
    let mut tiers = vec![Tier::Standard; words.len()];
    let ids = listed.iter().filter_map(|key| words.find(key));
    let was_standard = ids.map(|word| std::mem::replace(&mut tiers[word as usize], Tier::Common));
    was_standard.filter(|&tier| tier == Tier::Standard).nth(count - 1);
    tiers
}

/// Refusals of a layout advise settings that a tier file doesn't have.
fn refused(file: &Input, refusal: &Refusal) -> LoadError {
    let advice = match refusal {
        Refusal::Layout(_) => {
            ". A tier file takes no `format` or `column`, so give this one a word a line, or a `word` header"
        }
        _ => "",
    };
    LoadError::in_file(file, format!("{refusal}{advice}"))
}
