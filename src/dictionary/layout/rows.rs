//! Splits text into rows of cells.
//!
//! The `csv` crate lets an unclosed quote swallow the lines after it in silence, and definitions
//! are full of stray quotes. Here a quote that doesn't close at a cell's end is just a character.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::content::{content_lines, is_most};
use crate::dictionary::characters::is_word_character;
use crate::engine::words::trim;

/// A quote that has not closed within this many bytes is taken not to.
const LONGEST_QUOTED_CELL: usize = 8 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(char),
    Space,
}

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }
}

impl Separator {
    pub const MARKS: [char; 5] = ['\t', ';', '|', ',', ':'];

    /// Those that split most rows, the one that tends to come first in a line first; then space.
    pub fn candidates(sample: &str) -> Vec<Self> {
        let splits_most = |&mark: &char| {
            let rows = || Self::Mark(mark).rows(sample);
            is_most(rows().filter(|row| row.cells.len() > 1).count(), rows().count())
        };
        let mut marks: Vec<char> = Self::MARKS.into_iter().filter(splits_most).collect();
        let firsts: Vec<char> = content_lines(sample)
            .filter_map(|(_, line)| line.chars().find(|c| marks.contains(c)))
            .collect();
        marks.sort_by_key(|mark| Reverse(firsts.iter().filter(|&first| first == mark).count()));
        marks.into_iter().map(Self::Mark).chain([Self::Space]).collect()
    }

    /// The rows that have something in them.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row<'_>> {
        let mut cells = self.cells(text).peekable();
        let rows = std::iter::from_fn(move || {
            let mut row = Row { line: cells.peek()?.0, cells: Vec::new() };
            while let Some((_, cell)) = cells.next_if(|&(line, _)| line == row.line) {
                if row.cells.len() < MAX_COLUMNS {
                    row.cells.push(cell);
                }
            }
            Some(row)
        });
        rows.filter(|row| row.filled().next().is_some())
    }

    /// Each trimmed cell, with the line that its row starts on. Comments are passed over.
    pub fn cells(self, mut rest: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        let (mut line, mut row_line, mut at_row_start) = (1, 1, true);
        std::iter::from_fn(move || {
            while at_row_start && trim_blanks(rest, None).starts_with('#') {
                rest = rest.split_once('\n')?.1;
                line += 1;
            }
            if at_row_start {
                if rest.is_empty() {
                    return None;
                }
                row_line = line;
            }
            let start = trim_blanks(rest, Some(self));
            let (cell, after) = self.quoted_cell(start).unwrap_or_else(|| {
                let (cell, after) =
                    start.split_at(start.find(|c| self.ends_cell(c)).unwrap_or(start.len()));
                (trim(cell).into(), after)
            });
            line += start[..start.len() - after.len()].matches('\n').count();
            let mut after = after.chars();
            at_row_start = matches!(after.next(), Some('\n') | None);
            line += usize::from(at_row_start);
            rest = after.as_str();
            Some((row_line, cell))
        })
    }

    fn ends_cell(self, c: char) -> bool {
        match self {
            Self::Mark(mark) => c == mark || c == '\n',
            Self::Space => c.is_whitespace(),
        }
    }

    /// A cell in quotes, and what follows it from its separator on.
    fn quoted_cell(self, text: &str) -> Option<(Cow<'_, str>, &str)> {
        let inside = text.strip_prefix('"')?;
        let mut bytes = inside.bytes().enumerate().take(LONGEST_QUOTED_CELL).peekable();
        let close = loop {
            let (at, _) = bytes.find(|&(_, byte)| byte == b'"')?;
            if bytes.next_if(|&(_, byte)| byte == b'"').is_none() {
                break at;
            }
        };
        let after = inside[close + 1..].trim_start_matches(|c| c == ' ' && !self.ends_cell(c));
        let cell = trim(&inside[..close]);
        let cell = if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() };
        after.chars().next().is_none_or(|c| self.ends_cell(c)).then_some((cell, after))
    }
}

/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

/// Drops leading space within a line, but not a tab that is the `separator`.
fn trim_blanks(text: &str, separator: Option<Separator>) -> &str {
    text.trim_start_matches(|c: char| {
        (c.is_whitespace() || c == '\u{feff}') && c != '\n' && separator != Some(Separator::Mark(c))
    })
}

/// Whether no blank line or comment parts these rows.
pub fn is_unbroken(rows: &[Row]) -> bool {
    rows.is_sorted_by(|above, below| above.line + 1 == below.line)
}

/// Whether the only gap among three or more rows is under the first.
pub fn is_first_set_apart(rows: &[Row]) -> bool {
    rows.len() > 2 && !is_unbroken(&rows[..2]) && is_unbroken(&rows[1..])
}

/// Whether a cell is a count, a rank, a share or a date, in any usual notation.
pub fn is_number(cell: &str) -> bool {
    let is_notation =
        |c: char| c.is_numeric() || c.is_whitespace() || ".,+-−%'’/:()$€£#".contains(c);
    let has_digit = |part: &str| part.contains(char::is_numeric) && part.chars().all(is_notation);
    cell.splitn(2, ['e', 'E']).all(has_digit)
}

/// Whether a cell is one word, perhaps one that will be skipped, such as `cat's`.
pub fn is_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_whitespace() || Separator::MARKS.contains(&c))
        && !is_number(cell)
}

/// Whether a cell is a word with nothing around it, unlike `/beɪk/` or `(n.)`.
pub fn is_bare(cell: &str) -> bool {
    is_word(cell) && cell.chars().all(|c| is_word_character(c) || "'’-".contains(c))
}
