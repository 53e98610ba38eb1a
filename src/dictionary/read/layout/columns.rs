//! Takes an entry from a row of a table, by the table's header.

use super::header::find_header;
use crate::dictionary::read::entry::{CLUE, Entry, unguarded};
use crate::dictionary::read::error::Refusal;
use crate::dictionary::read::rows::{Row, is_bare};

/// Where the words and the wanted cells are.
pub struct Columns {
    word: usize,
    wanted: Vec<(&'static str, usize)>,
    /// How many columns there are, as far as the last heading.
    width: usize,
}

impl Columns {
    pub fn new(word: usize, header: Option<&Row>, headings: &[&'static str]) -> Self {
        let Some(header) = header else { return Self { word, wanted: Vec::new(), width: 0 } };
        let found = headings.iter().filter_map(|&name| Some((name, find_header(header, name)?)));
        let last = (0..header.width()).rfind(|&column| !header.cell(column).is_empty());
        Self {
            word,
            wanted: found.filter(|&(_, column)| column != word).collect(),
            width: last.map_or(0, |last| last + 1),
        }
    }

    /// Of a table with no header, whose rows are a word and a sentence.
    pub fn of_sentences() -> Self {
        Self { word: 0, wanted: vec![(CLUE, 1)], width: 2 }
    }

    /// Whether the word and every wanted cell are empty.
    pub fn is_blank(&self, row: &Row) -> bool {
        let is_empty = |column| row.cell(column).is_empty();
        !self.wanted.is_empty()
            && is_empty(self.word)
            && self.wanted.iter().all(|&(_, column)| is_empty(column))
    }

    /// Whether a row that starts with `#` is a comment, unlike `#1 pet,cat`.
    pub fn is_comment(&self, row: &Row, keeps_punctuation: bool) -> bool {
        let is_remark = row.cell(0).starts_with("# ") && row.width() != self.width;
        // Such as `#NAME?`, which a spreadsheet leaves in place of a word.
        let is_error = row.cell(0).ends_with(['?', '!']) && !row.cell(0).contains(' ');
        let has_word =
            self.word > 0 || is_error || keeps_punctuation && !row.cell(0).starts_with("# ");
        row.has_hash && (row.filled().count() == 1 || is_remark || !has_word)
    }

    pub fn entry<'r>(&self, row: &'r Row) -> Result<Entry<'r>, Refusal> {
        refuse_swallowed_rows(row, self.word)?;
        let mut entry = Entry { row: Some(row), ..Entry::alone(row.line, row.cell(self.word)) };
        if !self.wanted.is_empty() {
            entry.word = unguarded(entry.word);
        }
        for &(heading, column) in &self.wanted {
            let cell =
                if heading == CLUE { self.clue(row, column)? } else { row.cell(column).into() };
            entry.cells.push((heading, unguarded(&cell).into()));
        }
        Ok(entry)
    }

    /// A clue with no quotes around it is cut up by its own commas.
    fn clue(&self, row: &Row, column: usize) -> Result<String, Refusal> {
        if column + 1 == self.width {
            return Ok(row.text_from(column));
        }
        let overflows = row.cells().skip(self.width).any(|cell| !cell.is_empty());
        let next = row.untrimmed(column + 1);
        let is_digit = |c: char| c.is_ascii_digit();
        let goes_on = next.starts_with(' ')
            || row.cell(column).ends_with(is_digit) && next.starts_with(is_digit);
        if overflows && (goes_on || column < self.word) {
            return Err(Refusal::TooManyCells(row.line));
        }
        Ok(row.cell(column).into())
    }
}

/// A cell may have several lines. If one of them looks like a row, two stray quotes made the cell.
pub fn refuse_swallowed_rows(row: &Row, word_column: usize) -> Result<(), Refusal> {
    let looks_like_row = |line: &str| {
        let cells: Vec<_> = line.split(row.separator.character()).collect();
        // In prose a space follows a comma.
        let is_tight = cells.get(1).is_some_and(|second| !second.starts_with(' '));
        let has_word = cells.get(word_column).is_none_or(|cell| is_bare(cell.trim()));
        has_word && (is_tight || cells.len() > 2 && cells.len() == row.width())
    };
    if row.cells().flat_map(|cell| cell.lines().skip(1)).any(looks_like_row) {
        return Err(Refusal::UnclosedQuote(row.line));
    }
    Ok(())
}
