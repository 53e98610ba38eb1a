//! Stage four: entries to words. This runs the stages before it.

use std::sync::atomic::Ordering;

use super::bytes::Input;
use super::characters::is_word_character;
use super::error::{LoadError, Refusal};
use super::report::{Report, Skipped};
use super::{Loading, folding, layout, text};
use crate::config::DictionarySettings;
use crate::engine::{Arena, letter_count, trim};

const MOST_EXAMPLES: usize = 10;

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
) -> Result<(Arena, Report), LoadError> {
    read_stages(input, settings, loading).map_err(|cause| LoadError::in_file(input, cause))
}

fn read_stages(
    input: &Input,
    settings: &DictionarySettings,
    loading: &Loading,
) -> Result<(Arena, Report), Refusal> {
    let Loading { limits, progress } = loading;
    let mut report = Report::default();
    let bytes = input.read(limits)?;
    let text = text::decode(&bytes, settings.encoding.as_deref(), &mut report)?;
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');

    let (mut keys, mut skips, mut examples) = (Arena::default(), [0; 4], Vec::new());
    let mut entries = 0;
    let mut take = |line: usize, entry: &str| {
        entries += 1;
        if entries > limits.file_words {
            let most = limits.file_words;
            return Err(Refusal::at(line, format!("more than {most} entries (limits.file_words)")));
        }
        if entries % 10_000 == 0 {
            progress.fetch_add(10_000, Ordering::Relaxed);
        }
        let key = folding(settings).key(entry);
        match why_skip(trim(entry), &key, settings, limits.word_letters) {
            None if keys.has_room_for(&key) => keys.push(&key),
            None => return Err(Refusal::at(line, "more than 4 GiB of words")),
            Some(skip) => {
                skips[skip as usize] += 1;
                if examples.len() < MOST_EXAMPLES {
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
            return Err(Refusal::new(format!("all {skipped} entries were skipped; {advice}")));
        }
        (_, skipped) if skipped * 10 > entries => {
            report.warnings.push(format!("{skipped} of {entries} entries were skipped; {advice}"));
        }
        _ => {}
    }
    Ok((keys, report))
}

fn why_skip(
    entry: &str,
    key: &str,
    settings: &DictionarySettings,
    most_letters: usize,
) -> Option<Skip> {
    let is_allowed = |c: char| is_word_character(c) || settings.keep_punctuation && !c.is_control();
    if key.is_empty() {
        Some(Skip::Empty)
    } else if !key.chars().all(is_allowed) {
        Some(Skip::Punctuation)
    } else if settings.skip_capitalized && entry.starts_with(char::is_uppercase) {
        Some(Skip::Capitalized)
    } else if key.len() > most_letters && letter_count(key) > most_letters {
        Some(Skip::TooLong)
    } else {
        None
    }
}
