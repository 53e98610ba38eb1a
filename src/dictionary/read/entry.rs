//! What every layout gives its caller.

use super::error::Refusal;
use super::rows::Row;
use crate::config::DictionarySettings;

/// The one heading whose cells are free text, and so may hold the separator.
pub const CLUE: &str = "clue";

/// How to read a file, and the headings whose cells are wanted beside each word.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub settings: &'a DictionarySettings,
    pub headings: &'a [&'static str],
}

/// Receives each entry.
pub type Take<'a> = dyn FnMut(Entry) -> Result<(), Refusal> + 'a;

/// What stands where a word should. It may yet prove to be a phrase, or empty.
pub struct Entry<'a> {
    pub line: usize,
    pub word: &'a str,
    /// Each wanted heading that the file has, with this entry's cell under it.
    pub cells: Vec<(&'static str, String)>,
    /// In a table, its whole row.
    pub row: Option<&'a Row>,
    /// Whether it stands above the header. It is then a title, or a row that sorting has moved.
    pub may_be_title: bool,
}

impl<'a> Entry<'a> {
    pub fn alone(line: usize, word: &'a str) -> Self {
        Self { line, word, cells: Vec::new(), row: None, may_be_title: false }
    }

    pub fn cell(&self, heading: &str) -> Option<&str> {
        self.cells.iter().find(|(own, _)| *own == heading).map(|(_, cell)| cell.as_str())
    }
}

/// Whether a cell needs an apostrophe before it, so that a spreadsheet doesn't run it. One that
/// seems to have such a guard already needs another, so that dropping one is always right.
pub fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}
