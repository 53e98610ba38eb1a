//! Stage four: entries to words. This runs the stages before it.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::bytes::Input;
use super::characters::is_word_character;
use super::error::{LoadError, Refusal};
use super::report::{Note, Report, Skipped};
use super::{layout, text};
use crate::config::{DictionarySettings, Limits};
use crate::engine::words::{Folding, WordList, letter_count, trim};

const MAX_EXAMPLES: usize = 10;

/// What every file of a load shares.
pub struct Loading<'a> {
    pub limits: &'a Limits,
    /// Counts the entries read so far, for whoever shows progress.
    pub progress: &'a AtomicUsize,
}

pub fn folding(settings: &DictionarySettings) -> Folding {
    Folding { case_sensitive: settings.case_sensitive, fold_accents: settings.fold_accents }
}

/// Why an entry is not a word.
#[derive(Clone, Copy)]
enum Skip {
    Punctuation,
    Capitalized,
    TooLong,
    Empty,
}

impl Skip {
    /// Each reason, and what to do if it took much of a file.
    const TEXTS: [(&str, &str); 4] = [
        (
            "has something other than letters, marks and digits",
            "set `keep_punctuation` to keep such entries, or `format` if the layout was misjudged",
        ),
        ("starts with a capital", "turn off `skip_capitalized` to keep such entries"),
        ("has too many letters", "raise `limits.word_letters` to keep such entries"),
        ("is empty or not text", "set `column` if the words are elsewhere"),
    ];
}

/// The keys of a file's words in the order listed, repeats included.
pub fn read(
    input: &Input,
    settings: &DictionarySettings,
    loading: &Loading,
) -> Result<(WordList, Report), Refusal> {
    let Loading { limits, progress } = loading;
    let mut report = Report::default();
    let bytes = input.read(limits)?;
    let text = text::decode(&bytes, settings.encoding.as_deref(), &mut report)?;
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');

    let (mut keys, mut skips, mut examples) = (WordList::default(), [0; 4], Vec::new());
    let (mut entries, folding) = (0, folding(settings));
    let mut take = |line: usize, entry: &str| {
        entries += 1;
        if entries > limits.file_words {
            return Err(Refusal::TooManyEntries { line, max: limits.file_words });
        }
        if entries % 10_000 == 0 {
            progress.fetch_add(10_000, Ordering::Relaxed);
        }
        let key = folding.key(entry);
        match why_skip(trim(entry), &key, settings, limits.word_letters) {
            None if keys.has_room_for(&key) => keys.push(&key),
            None => return Err(Refusal::TooMuchText(line)),
            Some(skip) => {
                skips[skip as usize] += 1;
                if examples.len() < MAX_EXAMPLES {
                    examples.push(Skipped { line, why: Skip::TEXTS[skip as usize].0 });
                }
            }
        }
        Ok(())
    };
    layout::read(text, settings, input.has_extension("dic"), &mut report, &mut take)?;

    report.skipped = skips.iter().sum();
    report.skipped_examples = examples;
    let main_reason = Skip::TEXTS.iter().zip(skips).max_by_key(|&(_, count)| count);
    let advice = main_reason.map_or("", |((_, advice), _)| advice);
    match (keys.len(), report.skipped) {
        (0, skipped @ 1..) => {
            return Err(Refusal::AllSkipped { count: skipped, advice });
        }
        (_, skipped) if skipped * 10 > entries => {
            report.warnings.push(Note::ManySkipped { skipped, entries, advice });
        }
        _ => {}
    }
    Ok((keys, report))
}

fn why_skip(
    entry: &str,
    key: &str,
    settings: &DictionarySettings,
    max_letters: usize,
) -> Option<Skip> {
    let is_allowed = |c: char| is_word_character(c) || settings.keep_punctuation && !c.is_control();
    if key.is_empty() {
        Some(Skip::Empty)
    } else if !key.chars().all(is_allowed) {
        Some(Skip::Punctuation)
    } else if settings.skip_capitalized && entry.starts_with(char::is_uppercase) {
        Some(Skip::Capitalized)
    } else if key.len() > max_letters && letter_count(key) > max_letters {
        Some(Skip::TooLong)
    } else {
        None
    }
}

/// The words of a file that the command line names, such as a class list. Their case is kept, for
/// the dictionary that they go with to fold by its own rules.
pub fn read_extra(input: &Input, limits: &Limits) -> Result<(WordList, Report), LoadError> {
    let settings = DictionarySettings { case_sensitive: true, ..DictionarySettings::default() };
    read(input, &settings, &Loading { limits, progress: &AtomicUsize::new(0) })
        .map_err(|refusal| LoadError::in_file(input, refusal))
}
