//! Why a list could not be loaded.

use std::fmt::Display;
use std::io;

use crate::wording::quoted;

/// Names the file or setting, the cause and what to do.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct LoadError {
    message: String,
    /// Whether it advises `format` or `column`.
    is_of_layout: bool,
}

impl LoadError {
    pub fn new(message: String) -> Self {
        Self { message, is_of_layout: false }
    }

    pub fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self::new(format!("{file}: {cause}"))
    }

    pub fn of_refusal(file: impl Display, refusal: &Refusal) -> Self {
        Self { is_of_layout: matches!(refusal, Refusal::Layout(_)), ..Self::in_file(file, refusal) }
    }

    /// The same error, for a file that has no settings of its own.
    #[must_use]
    pub fn of_side_file(mut self) -> Self {
        if self.is_of_layout {
            self.message += ". This file takes no `format` or `column`, so give it a word a line, or a `word` header";
        }
        self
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
    #[error("this is {0}; save the list as UTF-8 text, CSV, .xlsx or .ods")]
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
    #[error("the zip archive or workbook is damaged or cut short ({0})")]
    DamagedWorkbook(String),
    #[error(
        "line {0}: the text is garbled, as it was once opened in another encoding; go back to a good \
         copy, and import that as UTF-8"
    )]
    Garbled(usize),
    #[error(
        "line {0}: a spreadsheet has turned this word into a truth value; type it again, after an apostrophe"
    )]
    TruthValue(usize),
    #[error("line {0}: a quote opens here and takes in the rows below; close it, or remove it")]
    UnclosedQuote(usize),
    #[error(
        "line {0}: there are more cells than headings; put quotes around a clue with a comma in it"
    )]
    TooManyCells(usize),
    #[error(
        "line {0}: the table has two kinds of separator, as a spreadsheet opened it with the wrong \
         one; go back to a good copy, and import that with its own separator"
    )]
    TwoSeparators(usize),
    #[error(
        "this is no table of words and clues; give each row a word, a separator such as a comma, and its clue"
    )]
    NoClues,
    #[error("`spell_check` needs a .dic file with an .aff file beside it")]
    NoAffixes,
    #[error("the .aff file beside it can't be read ({0}); correct it, or move it away")]
    UnreadableAffixes(String),
    #[error(transparent)]
    Layout(#[from] LayoutRefusal),
}

impl Refusal {
    pub fn damaged_workbook(cause: impl Display) -> Self {
        Self::DamagedWorkbook(cause.to_string())
    }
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
    #[error(
        "line {0}: ambiguous: it has more than a word; give each word a line, set `column`, or set \
         `format = \"lines\"` to skip such lines"
    )]
    SeveralCells(usize),
    #[error(
        "line {0}: ambiguous: a row has several words; make one list of them, or set \
         `format = \"json\"` to read only the first of each row"
    )]
    RowsOfWords(usize),
    #[error(
        "line 1 counts {count} entries, but there are {found}, so the file seems cut short; if it is \
         whole, set `format = \"hunspell\"`"
    )]
    CutShort { found: usize, count: usize },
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
