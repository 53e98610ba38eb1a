//! Stage four: entries to words. This runs the stages before it.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::bytes::Input;
use super::characters::is_whole_word;
use super::error::{LoadError, Refusal};
use super::facts::Facts;
use super::hunspell::{self, Affixes};
use super::layout::Lexicon;
use super::report::{Note, Report, Skipped};
use super::spell_check::SpellCheck;
use super::{layout, text};
use crate::config::{DictionarySettings, Limits};
use crate::engine::words::{Folding, Replacements, WordList, letter_count, nfc, trim};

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
    Misspelled,
}

impl Skip {
    /// Each reason, and what to do if it took much of a file.
    const TEXTS: [(&str, &str); 6] = [
        (
            "has something other than letters, marks and digits",
            "set `keep_punctuation` to keep such entries, or `format` if the layout was misjudged",
        ),
        ("starts with a capital", "turn off `skip_capitalized` to keep such entries"),
        ("has too many letters", "raise `limits.word_letters` to keep such entries"),
        ("is empty or not text", "set `column` if the words are elsewhere"),
        ("is forbidden, or no word alone", "move the .aff file away to keep such stems"),
        (
            "is not accepted by the spell checker",
            "`spell_check` drops the entries that it doesn't accept",
        ),
    ];
}

/// A file's words in the order listed, repeats included.
#[derive(Default)]
pub struct Listed {
    pub keys: WordList,
    /// With `keep_spelling`, one for each key.
    pub spellings: WordList,
    /// From a lexicon table or a spell check, one for each key.
    pub facts: Vec<Facts>,
    pub is_lexicon: bool,
}

pub fn read(
    input: &Input,
    settings: &DictionarySettings,
    spell_check: Option<&SpellCheck>,
    loading: &Loading,
) -> Result<(Listed, Report), Refusal> {
    let mut report = Report::default();
    let bytes = input.read(loading.limits)?;
    let affixes = Affixes::beside(input, loading.limits, &mut report.warnings);
    let declared = affixes.as_ref().and_then(|affixes| affixes.encoding_of(&bytes));
    let text = text::decode(&bytes, settings.encoding.as_deref().or(declared), &mut report)?;
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');

    let mut intake = Intake {
        settings,
        loading,
        folding: folding(settings),
        stem_checker: affixes.as_ref().and_then(|affixes| affixes.stem_checker(text, &mut report)),
        affixes: affixes.as_ref(),
        spell_check,
        listed: Listed::default(),
        entries: 0,
        skips: [0; 6],
        examples: Vec::new(),
    };
    if let Some(lexicon) = Lexicon::find(text, settings) {
        if spell_check.is_some() {
            return Err(Refusal::UndoesLexicon("spell_check"));
        } else if settings.common_first.is_some() {
            return Err(Refusal::UndoesLexicon("common_first"));
        }
        intake.listed.is_lexicon = true;
        lexicon.read(text, &mut report, &mut |line, entry, facts| {
            intake.take(line, entry, Some(facts))
        })?;
    } else {
        let take = &mut |line, entry: &str| intake.take(line, entry, None);
        layout::read(text, settings, input.has_extension("dic"), &mut report, take)?;
    }
    if let Some(affixes) = affixes.as_ref().filter(|_| spell_check.is_none()) {
        let is_unsuggested = affixes.is_unsuggested();
        let count = hunspell::entries(text).filter(|(_, entry)| is_unsuggested(entry)).count();
        report.warnings.extend((count > 0).then_some(Note::NoSuggest(count)));
    }
    intake.finish(report)
}

/// Keeps the entries that are words, and counts the others.
struct Intake<'a> {
    settings: &'a DictionarySettings,
    loading: &'a Loading<'a>,
    folding: Folding,
    affixes: Option<&'a Affixes>,
    stem_checker: Option<spellbook::Dictionary>,
    spell_check: Option<&'a SpellCheck>,
    listed: Listed,
    entries: usize,
    skips: [usize; 6],
    examples: Vec<Skipped>,
}

impl Intake<'_> {
    fn take(&mut self, line: usize, entry: &str, mut facts: Option<Facts>) -> Result<(), Refusal> {
        let Self { settings, loading: Loading { limits, progress }, listed, .. } = self;
        self.entries += 1;
        if self.entries > limits.file_words {
            return Err(Refusal::TooManyEntries { line, max: limits.file_words });
        } else if self.entries.is_multiple_of(10_000) {
            progress.fetch_add(10_000, Ordering::Relaxed);
        }
        let entry = trim(entry);
        let written = self.affixes.map_or(entry.into(), |affixes| affixes.written(entry));
        let key = self.folding.key(&written);
        let mut skip = why_skip(&written, &key, settings, limits.word_letters);
        if skip.is_none() && self.stem_checker.as_ref().is_some_and(|stems| !stems.check(entry)) {
            skip = Some(Skip::BoundStem);
        }
        if let (None, Some(spell_check)) = (skip, self.spell_check) {
            facts = spell_check.judge(&nfc(written.clone()), !settings.skip_capitalized);
            skip = facts.is_none().then_some(Skip::Misspelled);
        }
        if let Some(skip) = skip {
            self.skips[skip as usize] += 1;
            if self.examples.len() < MAX_EXAMPLES {
                self.examples.push(Skipped { line, why: Skip::TEXTS[skip as usize].0 });
            }
            return Ok(());
        }
        let spelling = settings.keep_spelling.then(|| nfc(written.clone()));
        let has_room = spelling.as_ref().is_none_or(|text| listed.spellings.has_room_for(text));
        if !has_room || !listed.keys.has_room_for(&key) {
            return Err(Refusal::TooMuchText(line));
        }
        listed.keys.push(&key);
        listed.facts.extend(facts);
        if let Some(spelling) = spelling {
            listed.spellings.push(&spelling);
        }
        Ok(())
    }

    fn finish(self, mut report: Report) -> Result<(Listed, Report), Refusal> {
        let Self { settings, listed, entries, skips, examples, .. } = self;
        (report.skipped, report.skipped_examples) = (skips.iter().sum(), examples);
        let main_reason = Skip::TEXTS.iter().zip(skips).max_by_key(|&(_, count)| count);
        let (skipped, advice) = (report.skipped, main_reason.map_or("", |((_, advice), _)| advice));
        if listed.keys.is_empty() && skipped > 0 {
            return Err(Refusal::AllSkipped { count: skipped, advice });
        } else if skipped * 10 > entries {
            report.warnings.push(Note::ManySkipped { skipped, entries, advice });
        }
        if settings.format.is_none()
            && settings.column.is_none()
            && is_column_of_figures(&listed.keys)
        {
            report.warnings.push(Note::MostlyNumbers);
        }
        Ok((listed, report))
    }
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
    read(input, &settings, None, &Loading { limits, progress: &AtomicUsize::new(0) })
        .map(|(listed, report)| (listed.keys, report))
        .map_err(|refusal| LoadError::in_file(input, refusal))
}
