//! Marks a list's words from its tier files.

use super::layout::PASSED_OVER;
use super::{LoadError, Loading, Report, Source, words};
use crate::config::DictionarySettings;
use crate::engine::{Tier, WordSet};

/// The tier of each word. What there is to say about the files goes in the list's `report`.
pub fn read(
    source: &Source,
    words: &WordSet,
    loading: &Loading,
    report: &mut Report,
) -> Result<Vec<Tier>, LoadError> {
    let unmarked = if source.common.is_some() { Tier::Standard } else { Tier::Common };
    let mut tiers = vec![unmarked; words.len()];
    for (file, tier) in [(&source.common, Tier::Common), (&source.hidden, Tier::Hidden)] {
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
            words::read(file, &settings, loading).map_err(with_layout_advice)?;

        let mut matched = false;
        for word in keys.iter().filter_map(|key| words.find(key)) {
            tiers[word as usize] = tier;
            matched = true;
        }
        // An empty hidden file says that there is nothing to hide.
        if !matched && (tier == Tier::Common || keys.len() > 0) {
            warnings.push("none of its words is in the list".into());
        }
        // A single line lost here can put a slur in front of a player.
        if tier == Tier::Hidden {
            warnings.extend(notes.extract_if(.., |note| note.contains(PASSED_OVER)));
            warnings.extend(skipped_examples.first().map(|first| {
                format!(
                    "skipped entries hide nothing; there are {skipped}, from line {}",
                    first.line
                )
            }));
        }
        let about = |remark| format!("the {} file: {remark}", tier.name());
        report.notes.extend(notes.into_iter().map(about));
        report.warnings.extend(warnings.into_iter().map(about));
    }
    Ok(tiers)
}

/// Refusals of a layout advise settings that a tier file doesn't have.
fn with_layout_advice(error: LoadError) -> LoadError {
    let message = error.to_string();
    if !message.contains("`column`") && !message.contains("`format") {
        return error;
    }
    LoadError::new(format!(
        "{message}. A tier file takes no `format` or `column`, so give this one a word a line, or \
         a `word` header"
    ))
}
