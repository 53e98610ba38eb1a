//! What loading found in a file. It is served in public, so it holds no paths and no skipped entries.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::config::Format;
use crate::wording::quoted;

/// How a word file was read.
#[derive(Clone, Default, Serialize, ToSchema)]
pub struct Report {
    pub format: Format,
    /// A WHATWG name, such as `UTF-8` or `windows-1252`.
    pub encoding: &'static str,
    /// Entries that repeated an earlier word.
    pub duplicates: usize,
    /// Entries that were not words.
    pub skipped: usize,
    /// The first few skipped entries.
    pub skipped_examples: Vec<Skipped>,
    /// Choices made in reading, such as which column holds the words.
    #[schema(value_type = Vec<String>)]
    pub notes: Vec<Note>,
    /// What may have been misread, and the setting that changes it.
    #[schema(value_type = Vec<String>)]
    pub warnings: Vec<Note>,
}

/// An entry that was not loaded.
#[derive(Clone, Serialize, ToSchema)]
pub struct Skipped {
    pub line: usize,
    pub why: &'static str,
}

/// A note or a warning. Numbers are lines, unless they are named otherwise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Note {
    #[error(
        "the encoding was guessed as {encoding}, as line {line} is not UTF-8; correct that line, or set `encoding` to confirm or change it"
    )]
    GuessedEncoding { encoding: &'static str, line: usize },
    #[error("the text down to line {0} was passed over as a title")]
    Title(usize),
    #[error(
        "line {0} looks like a title or a header and was passed over; if it holds entries, set `header = false`, and if not, set `header = true` or put `#` before it"
    )]
    DoubtfulTitle(usize),
    #[error("line {0} was read as entries; if it is a title, put `#` before it")]
    DoubtfulEntries(usize),
    #[error("line {0} is the header")]
    Header(usize),
    #[error("line {0} was passed over as a header")]
    GuessedHeader(usize),
    #[error("line {0} was passed over as a total")]
    Total(usize),
    #[error("the words are in column {column}")]
    WordColumn { column: usize },
    #[error("the tiers, ends and clues were read from the table")]
    Lexicon,
    #[error(
        "line {0} has a number beside its word, and only the word was read; if it is a heading, put `#` before it"
    )]
    NumberBeside(usize),
    #[error(
        "line {0} has more than a word and was skipped; set `column`, or `format = \"tokens\"` to read every word"
    )]
    SeveralCells(usize),
    #[error(
        "the keys were read as the words; set `column` if the object is the record of one word, or `format = \"json\"` to confirm"
    )]
    MayBeRecord,
    #[error(
        "the `tier` column was passed over, so it hides nothing; a lexicon table has the headings word, tier, end and clue, and no `column` setting"
    )]
    UnusedTiers,
    #[error(
        "line {0} stands above the header and was passed over; if it is a word, give it a tier"
    )]
    TitleAboveLexicon(usize),
    #[error("the words are under a key of the outer object")]
    UnderKey,
    #[error("the lists under {} were passed over; set `column` to the key that holds the words, or `format = \"json\"` if the keys are the words", keys(.0))]
    OtherKeys(Vec<String>),
    #[error("the lists under {} were read as one; set `column` to read only one, or `format = \"json\"` if the keys are the words", keys(.0))]
    JoinedKeys(Vec<String>),
    #[error(
        "line {0} has a row of several words, and only the first of a row is read; make one list of them, or set `format = \"json\"` to confirm"
    )]
    FirstOfRow(usize),
    #[error(
        "every word of each line was read; set `column = 1` if only the first is an entry, or `format = \"tokens\"` to confirm"
    )]
    EveryWord,
    #[error(
        "most entries are numbers; set `column` if the words are elsewhere, or `format` to confirm"
    )]
    MostlyNumbers,
    #[error(
        "the first line counts {count} entries, but there are {found}; the file may be cut short"
    )]
    CutShort { found: usize, count: usize },
    #[error("the .aff file could not be read, so stems that are not words alone may have loaded")]
    UnreadableAffixes,
    #[error(
        "line {0} of the Hunspell dictionary has flags that can't be read, so it counts as a bare stem"
    )]
    UnreadableFlags(usize),
    #[error(
        "{0} stems are marked NOSUGGEST, and may be offered; set `spell_check` to this file to hide them"
    )]
    NoSuggest(usize),
    #[error("the keys are numbers, so the words are the values")]
    NumberedKeys,
    #[error("Hunspell stems only: affixes are not applied, so most inflected forms are missing")]
    StemsOnly,
    #[error("{skipped} of {entries} entries were skipped; {advice}")]
    ManySkipped { skipped: usize, entries: usize, advice: &'static str },
    #[error("none of its words is in the list")]
    NoWordListed,
    #[error("the list lacks {0} of its words")]
    Unlisted(usize),
    #[error("skipped entries hide nothing; there are {skipped}, from line {line}")]
    NotHidden { skipped: usize, line: usize },
    #[error(
        "it replaces the built-in {0} but has no hidden list, so any word may be offered; put \
         {0}.hidden.txt beside it, or set `hidden`"
    )]
    NoHiddenList(String),
    #[error("the {role} file: {note}")]
    OfSideFile { role: &'static str, note: Box<Self> },
}

/// The first few of them.
fn keys(names: &[String]) -> String {
    let shown: Vec<_> = names.iter().take(4).map(|name| quoted(name)).collect();
    shown.join(", ") + if names.len() > shown.len() { " and others" } else { "" }
}

impl Report {
    /// Adds what there is to say about a file that goes with the list.
    pub fn add(&mut self, role: &'static str, other: Self) {
        let about = |note| Note::OfSideFile { role, note: Box::new(note) };
        self.notes.extend(other.notes.into_iter().map(about));
        self.warnings.extend(other.warnings.into_iter().map(about));
    }
}

impl Note {
    /// Whether it tells of lines that a guess left out.
    pub fn passes_over_text(&self) -> bool {
        matches!(self, Self::Title(_) | Self::GuessedHeader(_) | Self::Total(_))
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}
