//! Keeps the entries of a file that are words, and counts the others.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::atomic::Ordering;

use super::Loading;
use super::columns::{self, Cells, Column, Columns, HEADINGS};
use super::spell_check::{SpellCheck, Verdict};
use crate::config::DictionarySettings;
use crate::dictionary::read::hunspell::{self, Affixes};
use crate::dictionary::read::{
    Document, Entry, Input, LoadError, Note, Refusal, Report, Skipped, is_garbled, is_whole_word,
    is_word,
};
use crate::engine::words::{Folding, Replacements, WordList, letter_count, nfc, trim};

const MAX_EXAMPLES: usize = 10;

pub fn folding(settings: &DictionarySettings) -> Folding {
    let DictionarySettings { case_sensitive, fold_accents, .. } = *settings;
    let replacements =
        Replacements::new(settings.replace.iter().map(|(from, to)| (&*from.0, &**to)));
    Folding { case_sensitive, fold_accents, replacements }
}

/// A file's words in the order listed, repeats included.
#[derive(Default)]
pub struct Entries {
    pub keys: WordList,
    /// Each entry as it is written. A plain list has no use for these, and keeps none.
    pub spellings: WordList,
    pub columns: Columns,
    /// With a spell check, one for each entry.
    pub verdicts: Vec<Verdict>,
    /// The words that the list's own `.aff` file marks `NOSUGGEST`.
    pub unsuggested: WordList,
}

impl Entries {
    pub fn read(
        input: &Input,
        settings: &DictionarySettings,
        spell_check: Option<&SpellCheck>,
        loading: &Loading,
    ) -> Result<(Self, Report), LoadError> {
        let refused = |refusal| LoadError::of_refusal(input, &refusal);
        let mut report = Report::default();
        let encoding = settings.encoding.as_deref();
        let document =
            Document::open(input, encoding, loading.limits, &mut report).map_err(refused)?;
        let mut intake =
            Intake::new(&document, settings, spell_check, loading, &mut report).map_err(refused)?;
        let take = &mut |entry: Entry| intake.take(&entry);
        document.entries(settings, &HEADINGS, &mut report, take).map_err(refused)?;

        let columns = std::mem::take(&mut intake.cells).interpret();
        intake.entries.columns = columns.map_err(|cause| LoadError::in_file(input, cause))?;
        let entries = intake.finish(&mut report).map_err(refused)?;
        Ok((entries, report))
    }

    /// Each entry as it is written, with its cell in a column.
    pub fn texts(&self, column: Column) -> impl Iterator<Item = (&str, &str)> {
        self.spellings.iter().zip(self.columns.texts(column))
    }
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

struct Intake<'a> {
    settings: &'a DictionarySettings,
    loading: &'a Loading<'a>,
    folding: Folding,
    affixes: Option<&'a Affixes>,
    stem_checker: Option<spellbook::Dictionary>,
    unsuggested_lines: HashSet<usize>,
    spell_check: Option<&'a SpellCheck>,
    entries: Entries,
    cells: Cells,
    /// How many entries it has been given, and how many it has skipped for each reason.
    count: usize,
    skips: [usize; Skip::TEXTS.len()],
    examples: Vec<Skipped>,
    /// The rows above the header that were passed over, and whether each could be a word.
    titles: Vec<(usize, bool)>,
    /// How many entries are not ASCII, and the lines of those of them that are garbled.
    accented: usize,
    garbled_lines: Vec<usize>,
}

impl<'a> Intake<'a> {
    fn new(
        document: &'a Document,
        settings: &'a DictionarySettings,
        spell_check: Option<&'a SpellCheck>,
        loading: &'a Loading,
        report: &mut Report,
    ) -> Result<Self, Refusal> {
        let mut stem_checker = None;
        let mut unsuggested_lines = HashSet::new();
        if let Some(affixes) = &document.affixes {
            stem_checker = affixes.stem_checker(&document.text, &mut report.notes)?;
            let is_unsuggested = affixes.is_unsuggested();
            let marked =
                hunspell::entries(&document.text).filter(|(_, entry)| is_unsuggested(entry));
            unsuggested_lines.extend(marked.map(|(line, _)| line));
        }
        Ok(Self {
            settings,
            loading,
            folding: folding(settings),
            affixes: document.affixes.as_ref(),
            stem_checker,
            unsuggested_lines,
            spell_check,
            entries: Entries::default(),
            cells: Cells::default(),
            count: 0,
            skips: Default::default(),
            examples: Vec::new(),
            titles: Vec::new(),
            accented: 0,
            garbled_lines: Vec::new(),
        })
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let line = entry.line;
        if self.count == 0 && columns::is_title(entry) {
            self.titles.push((line, is_word(entry.word)));
            return Ok(());
        }
        self.count_entry(entry)?;
        self.cells.inspect(entry, self.settings.keep_punctuation);

        let listed = trim(entry.word);
        let mut written = self.affixes.map_or(listed.into(), |affixes| affixes.written(listed));
        let mut key = self.folding.key(&written);
        if let Some(skip) = self.why_skip(listed, &written, &key) {
            self.skip(line, skip);
            return Ok(());
        }
        if let Some(spell_check) = self.spell_check {
            let judged = spell_check.judge(&nfc(written.clone()), self.settings.skip_capitalized);
            let Some((spelling, verdict)) = judged else {
                self.skip(line, Skip::Misspelled);
                return Ok(());
            };
            self.entries.verdicts.push(verdict);
            written = spelling.into();
            key = self.folding.key(&written);
        }
        self.keep(entry, &written, &key)
    }

    fn count_entry(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let Loading { limits, progress } = self.loading;
        self.count += 1;
        if self.count > limits.file_words {
            return Err(Refusal::TooManyEntries { line: entry.line, max: limits.file_words });
        }
        if self.count.is_multiple_of(10_000) {
            progress.fetch_add(10_000, Ordering::Relaxed);
        }
        if !entry.word.is_ascii() {
            self.accented += 1;
            if is_garbled(entry.word) {
                self.garbled_lines.push(entry.line);
            }
        }
        Ok(())
    }

    fn why_skip(&self, listed: &str, written: &str, key: &str) -> Option<Skip> {
        let max_letters = self.loading.limits.word_letters;
        let is_allowed = if self.settings.keep_punctuation {
            !key.contains(char::is_control)
        } else {
            is_whole_word(key)
        };
        if key.is_empty() {
            Some(Skip::Empty)
        } else if !is_allowed {
            Some(Skip::Punctuation)
        } else if self.settings.skip_capitalized && written.starts_with(char::is_uppercase) {
            Some(Skip::Capitalized)
        } else if key.len() > max_letters && letter_count(key) > max_letters {
            Some(Skip::TooLong)
        } else if self.stem_checker.as_ref().is_some_and(|stems| !stems.check(listed)) {
            Some(Skip::BoundStem)
        } else {
            None
        }
    }

    fn skip(&mut self, line: usize, skip: Skip) {
        self.skips[skip as usize] += 1;
        if self.examples.len() < MAX_EXAMPLES {
            self.examples.push(Skipped { line, why: Skip::TEXTS[skip as usize].0 });
        }
    }

    fn keep(&mut self, entry: &Entry, written: &str, key: &str) -> Result<(), Refusal> {
        let Entries { keys, spellings, unsuggested, .. } = &mut self.entries;
        let is_plain = entry.cells.is_empty()
            && spellings.is_empty()
            && !self.settings.keep_spelling
            && self.spell_check.is_none();
        if !is_plain {
            // The entries before the first that has a cell are known by their keys.
            if spellings.is_empty() {
                spellings.append(keys);
            }
            let spelling = nfc(Cow::Borrowed(written));
            if !spellings.has_room_for(&spelling) {
                return Err(Refusal::TooMuchText(entry.line));
            }
            spellings.push(&spelling);
        }
        if !keys.has_room_for(key) {
            return Err(Refusal::TooMuchText(entry.line));
        }
        keys.push(key);
        if self.affixes.is_some() && self.unsuggested_lines.contains(&entry.line) {
            unsuggested.push(written);
        }
        self.cells.keep(entry);
        Ok(())
    }

    fn finish(self, report: &mut Report) -> Result<Entries, Refusal> {
        // A list from the web has a few garbled entries of its own, among many good ones.
        let is_guess =
            report.warnings.iter().any(|note| matches!(note, Note::GuessedEncoding { .. }));
        if let Some(&line) = self.garbled_lines.first()
            && (is_guess || self.garbled_lines.len() * 2 > self.accented)
        {
            return Err(Refusal::Garbled(line));
        }
        for &(line, could_be_word) in &self.titles {
            report.notes.push(Note::Title(line));
            if could_be_word {
                report.warnings.push(Note::DoubtfulTitle(line));
            }
        }

        let skipped = self.skips.iter().sum();
        report.skipped = skipped;
        report.skipped_examples = self.examples;
        let main_reason = Skip::TEXTS.iter().zip(self.skips).max_by_key(|&(_, count)| count);
        let advice = main_reason.map_or("", |((_, advice), _)| advice);
        if self.entries.keys.is_empty() && skipped > 0 {
            return Err(Refusal::AllSkipped { count: skipped, advice });
        }
        if skipped * 10 > self.count {
            report.warnings.push(Note::ManySkipped { skipped, entries: self.count, advice });
        }
        let is_guessing = self.settings.format.is_none() && self.settings.column.is_none();
        if is_guessing && is_column_of_figures(&self.entries.keys) {
            report.warnings.push(Note::MostlyNumbers);
        }
        Ok(self.entries)
    }
}

/// Numbers can be words, as the codes of a lock are, but those are all of one length.
fn is_column_of_figures(keys: &WordList) -> bool {
    let is_number = |key: &&str| key.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = keys.iter().filter(is_number).count();
    numbers * 2 > keys.len()
        && (numbers < keys.len() || keys.iter().any(|key| key.len() != keys.get(0).len()))
}
