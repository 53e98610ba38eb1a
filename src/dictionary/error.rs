//! Why a list could not be loaded.

use std::fmt::Display;
use std::io;

use crate::wording::quoted;

/// Names the file or setting, the cause and what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(String);

impl LoadError {
    pub(crate) fn new(message: String) -> Self {
        Self(message)
    }

    pub(super) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self(format!("{file}: {cause}"))
    }
}

/// What is wrong with a file, from a stage that doesn't know its name.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("{verb} more than {max} bytes (limits.file_bytes)")]
    TooManyBytes { verb: &'static str, max: u64 },
    #[error("the gzip data is damaged or cut short ({0})")]
    DamagedGzip(io::Error),
    #[error("this is {0}; save the list as UTF-8 text or CSV")]
    OtherFileType(&'static str),
    #[error("`encoding` is {}, not a WHATWG label such as \"windows-1252\"", quoted(.0))]
    UnknownEncoding(String),
    #[error("line {line}: not valid {encoding}; correct the line, or set `encoding`")]
    WrongEncoding { line: usize, encoding: &'static str },
    #[error(
        "line {0}: not text, as it has a zero byte; for UTF-16 with no byte-order mark, set `encoding = \"utf-16le\"`"
    )]
    NotText(usize),
    #[error("line {line}: more than {max} entries (limits.file_words)")]
    TooManyEntries { line: usize, max: usize },
    #[error("line {0}: more than 4 GiB of words")]
    TooMuchText(usize),
    #[error("all {count} entries were skipped; {advice}")]
    AllSkipped { count: usize, advice: &'static str },
    #[error("line {line}: the {heading} is {}, and must be {expected}", quoted(.value))]
    WrongValue { line: usize, heading: &'static str, value: String, expected: &'static str },
    #[error("`{0}` would undo the tiers and ends of this table; remove that setting")]
    UndoesLexicon(&'static str),
    #[error(
        "this is no table of words and clues; give each row a word, a separator such as a comma, and its clue"
    )]
    NoClues,
    #[error("`spell_check` needs a .dic file with a readable .aff file beside it{0}")]
    NoAffixes(String),
    #[error(transparent)]
    Layout(#[from] LayoutRefusal),
}

/// A refusal that `format` or `column` would settle.
#[derive(Debug, thiserror::Error)]
pub enum LayoutRefusal {
    #[error(
        "line {0}: the layout is ambiguous: set `column` to read one column, `format = \"tokens\"` \
         to read every word, or `format = \"lines\"` with `keep_punctuation` to read phrases"
    )]
    Ambiguous(usize),
    #[error(
        "line {line}: ambiguous: columns {first} and {second} both hold words; set `column` to a \
         header or a number, or `format = \"tokens\"` to read them all"
    )]
    TwoWordColumns { line: usize, first: usize, second: usize },
    #[error(
        "ambiguous: set `column` to the outer key that holds the words, or `format = \"json\"` if \
         the keys are the words"
    )]
    AmbiguousJson,
    #[error("line {line}: damaged JSON ({cause}); if it is not JSON, set `format`")]
    DamagedJson { line: usize, cause: String },
    #[error("the JSON is not an array or an object")]
    JsonScalar,
    #[error("in JSON, `column` is a key, not a number")]
    NumberForKey,
    #[error("`column` is {}, but no header or key says so", quoted(.0))]
    NoSuchHeader(String),
    #[error("`column` is {number}, but there are {count}")]
    NoSuchColumn { number: usize, count: usize },
    #[error("`column` needs `format` to be \"table\" or \"json\"")]
    ColumnWithoutTable,
}
