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
    #[error(
        "the keys were read as the words; set `column` if the object is the record of one word, or `format = \"json\"` to confirm"
    )]
    MayBeRecord,
    #[error("{count} lines were passed over as headings, from line {first}")]
    Headings { first: usize, count: usize },
    #[error("the `tier` column was passed over, as it has none of common, standard and hidden")]
    OtherTiers,
    #[error("the table gives these columns too: {0}")]
    Columns(String),
    #[error("line {0} has more than a word, and only the word was read")]
    OnlyTheWord(usize),
    #[error("the words are under a key of the outer object")]
    UnderKey,
    #[error("the lists under {} were passed over; set `column` to the key that holds the words, or `format = \"json\"` if the keys are the words", keys(.0))]
    OtherKeys(Vec<String>),
    #[error("the lists under {} were read as one; set `column` to read only one, or `format = \"json\"` if the keys are the words", keys(.0))]
    JoinedKeys(Vec<String>),
    #[error(
        "every word of each line was read; set `column = 1` if only the first is an entry, or `format = \"tokens\"` to confirm"
    )]
    EveryWord,
    #[error(
        "most entries are numbers; set `column` if the words are elsewhere, or `format` to confirm"
    )]
    MostlyNumbers,
    #[error(
        "line {0} of the Hunspell dictionary has flags that can't be read, so it counts as a bare stem"
    )]
    UnreadableFlags(usize),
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
    #[error("the list lacks {0} of the words in the `related` column")]
    UnlistedRelated(usize),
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
    /// Whether it tells of a line that a guess left out, and that could be words.
    pub fn doubts_a_line(&self) -> bool {
        matches!(self, Self::DoubtfulTitle(_) | Self::GuessedHeader(_))
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}
