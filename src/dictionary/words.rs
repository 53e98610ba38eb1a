//! Stage four: entries to words. This runs the stages before it.

use std::sync::atomic::{AtomicUsize, Ordering};

use encoding_rs::UTF_8;

use super::bytes::Input;
use super::characters::is_whole_word;
use super::error::{LoadError, Refusal};
use super::hunspell::Affixes;
use super::report::{Note, Report, Skipped};
use super::{layout, text};
use crate::config::{DictionarySettings, Limits};
use crate::engine::words::{Folding, Replacements, WordList, letter_count, trim};

const MAX_EXAMPLES: usize = 10;

/// What every file of a load shares.
pub struct Loading<'a> {
    pub limits: &'a Limits,
    /// Counts the entries read so far, for whoever shows progress.
    pub progress: &'a AtomicUsize,
}

pub fn folding(settings: &DictionarySettings) -> Folding {
    let DictionarySettings { case_sensitive, fold_accents, .. } = *settings;
    let replacements =
        Replacements::new(settings.replace.iter().map(|(from, to)| (&*from.0, &**to)));
    Folding { case_sensitive, fold_accents, replacements }
}

/// Why an entry is not a word.
#[derive(Clone, Copy)]
enum Skip {
    Punctuation,
    Capitalized,
    TooLong,
    Empty,
    BoundStem,
}

impl Skip {
    /// Each reason, and what to do if it took much of a file.
    const TEXTS: [(&str, &str); 5] = [
        (
            "has something other than letters, marks and digits",
            "set `keep_punctuation` to keep such entries, or `format` if the layout was misjudged",
        ),
        ("starts with a capital", "turn off `skip_capitalized` to keep such entries"),
        ("has too many letters", "raise `limits.word_letters` to keep such entries"),
        ("is empty or not text", "set `column` if the words are elsewhere"),
        ("is forbidden, or no word alone", "move the .aff file away to keep such stems"),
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
    let affixes = Affixes::beside(input, limits, &mut report.warnings);
    // A list that was saved again as UTF-8 still has its old `.aff` beside it.
    let declared = affixes.as_ref().and_then(|affixes| affixes.encoding);
    let declared = declared.filter(|&own| own != UTF_8 && str::from_utf8(&bytes).is_err());
    let label = settings.encoding.as_deref().or(declared.map(encoding_rs::Encoding::name));
    let text = text::decode(&bytes, label, &mut report)?;
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');

    let (mut keys, mut skips, mut examples) = (WordList::default(), [0; 5], Vec::new());
    let checker = affixes.and_then(|affixes| affixes.checker(text, &mut report.warnings));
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
        let is_bound = || checker.as_ref().is_some_and(|checker| !checker.check(trim(entry)));
        let skip = why_skip(trim(entry), &key, settings, limits.word_letters);
        match skip.or_else(|| is_bound().then_some(Skip::BoundStem)) {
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
    if settings.format.is_none() && settings.column.is_none() && is_column_of_figures(&keys) {
        report.warnings.push(Note::MostlyNumbers);
    }
    Ok((keys, report))
}

/// Numbers can be words, as the codes of a lock are, but those are all of one length.
fn is_column_of_figures(keys: &WordList) -> bool {
    let is_number = |key: &&str| key.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = keys.iter().filter(is_number).count();
    numbers * 2 > keys.len()
        && (numbers < keys.len() || keys.iter().any(|key| key.len() != keys.get(0).len()))
}

fn why_skip(
    entry: &str,
    key: &str,
    settings: &DictionarySettings,
    max_letters: usize,
) -> Option<Skip> {
    let is_allowed = if settings.keep_punctuation {
        !key.contains(char::is_control)
    } else {
        is_whole_word(key)
    };
    if key.is_empty() {
        Some(Skip::Empty)
    } else if !is_allowed {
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
pub fn read_extra(
    input: &Input,
    settings: DictionarySettings,
    limits: &Limits,
) -> Result<(WordList, Report), LoadError> {
    let settings = DictionarySettings { case_sensitive: true, ..settings };
    read(input, &settings, &Loading { limits, progress: &AtomicUsize::new(0) })
        .map_err(|refusal| LoadError::in_file(input, refusal))
}
