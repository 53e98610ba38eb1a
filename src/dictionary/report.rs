//! What loading found in a file. It is served in public, so it holds no paths and no skipped text.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::config::Format;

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
    #[error("the encoding was guessed as {0}; set `encoding` to confirm or change it")]
    GuessedEncoding(&'static str),
    #[error("the text down to line {0} was passed over as a title")]
    Title(usize),
    #[error("line {0} looks like a title; if it holds entries, move it to the end")]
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
    #[error("the words are under one key of the outer object")]
    UnderKey,
    #[error("the keys are numbers, so the words are the values")]
    NumberedKeys,
    #[error("Hunspell stems only: affixes are not applied, so most inflected forms are missing")]
    StemsOnly,
    #[error("{skipped} of {entries} entries were skipped; {advice}")]
    ManySkipped { skipped: usize, entries: usize, advice: &'static str },
    #[error("none of its words is in the list")]
    NoWordListed,
    #[error("skipped entries hide nothing; there are {skipped}, from line {line}")]
    NotHidden { skipped: usize, line: usize },
    #[error(
        "it replaces the built-in {0} but has no hidden list, so any word may be offered; put \
         {0}.hidden.txt beside it, or set `hidden`"
    )]
    NoHiddenList(String),
    #[error("the {tier} file: {note}")]
    OfTierFile { tier: &'static str, note: Box<Self> },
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
