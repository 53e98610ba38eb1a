//! Splits text into rows of cells.
//!
//! To the `csv` crate an unclosed quote runs on through the lines below, and definitions are full
//! of stray quotes. So a line whose quotes don't enclose whole cells is read with quoting off.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord, Terminator};

use super::characters::is_word_character;
use crate::engine::words::trim;

/// The usual separators, apart from space.
pub const MARKS: [char; 5] = ['\t', ';', '|', ',', ':'];

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Mark(char),
    Space,
}

#[derive(Clone)]
pub struct Row {
    /// The line that it starts on.
    pub line: usize,
    pub separator: Separator,
    /// Whether it starts with `#`, as a comment does.
    pub has_hash: bool,
    cells: StringRecord,
}

impl Row {
    /// A cell, trimmed. Those past the end are empty.
    pub fn cell(&self, column: usize) -> &str {
        trim(self.untrimmed(column))
    }

    pub fn untrimmed(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(trim)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cells from `column` on, as the one text that its own commas or spaces have cut up.
    pub fn text_from(&self, column: usize) -> String {
        let parts = self.cells.iter().skip(column).filter(|part| !trim(part).is_empty());
        let gap = match self.separator {
            Separator::Mark('\t') | Separator::Space => ' ',
            Separator::Mark(mark) => mark,
        };
        trim(&parts.collect::<Vec<_>>().join(&gap.to_string())).into()
    }

    /// The same row, with each run of cells that are not numbers joined into a phrase.
    pub fn with_phrases(self) -> Self {
        let cells: Vec<_> = self.filled().collect();
        let phrases = cells.chunk_by(|a, b| !is_number(a) && !is_number(b));
        let cells = phrases.map(|words| words.join(" ")).collect();
        Self { cells, ..self }
    }
}

impl Separator {
    pub fn character(self) -> char {
        match self {
            Self::Mark(mark) => mark,
            Self::Space => ' ',
        }
    }

    /// The rows that have something in them, and are no comments.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        self.rows_and_comments(text).filter(|row| !row.has_hash)
    }

    pub fn rows_and_comments(self, text: &str) -> impl Iterator<Item = Row> {
        let text = match self {
            Self::Mark(mark) => without_space_before_quotes(text, mark),
            Self::Space => text.replace(|c: char| c.is_whitespace() && c != '\n', " ").into(),
        };
        let bytes = match text {
            Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
            Cow::Owned(text) => Cow::Owned(text.into_bytes()),
        };
        let reader = ReaderBuilder::new()
            .delimiter(self.character() as u8)
            .terminator(Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::new(bytes));
        Rows { reader, separator: self, line: 1 }.filter(|row| row.filled().next().is_some())
    }
}

struct Rows<'a> {
    reader: csv::Reader<Cursor<Cow<'a, [u8]>>>,
    separator: Separator,
    /// The line that the reader has come to.
    line: usize,
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut cells = StringRecord::new();
        let start = self.offset();
        if !self.reader.read_record(&mut cells).expect("the text is in memory, and is UTF-8") {
            return None;
        }
        let read = &self.reader.get_ref().get_ref()[start..self.offset()];
        let read = str::from_utf8(read).expect("a row ends between characters");
        let written = read.trim_start_matches('\n');
        let blank_lines = read.len() - written.len();
        let line = self.line + blank_lines;
        let has_hash = trim(written).starts_with('#');

        let mark = self.separator.character();
        let may_span_lines = self.separator != Separator::Space && !has_hash;
        let first_line = written.split_inclusive('\n').next().unwrap_or_default();
        if is_well_quoted(written, &cells, mark) && (may_span_lines || written == first_line) {
            self.line = line + written.matches('\n').count();
        } else {
            cells = first_line.split(mark).map(without_enclosing_quotes).collect();
            self.line = line + 1;
            let mut next_line = Position::new();
            next_line.set_byte((start + blank_lines + first_line.len()) as u64);
            self.reader.seek(next_line).expect("the text is in memory");
        }
        if self.separator == Separator::Space {
            cells = cells.iter().filter(|cell| !trim(cell).is_empty()).collect();
        }
        Some(Row { line, separator: self.separator, has_hash, cells })
    }
}

impl Rows<'_> {
    fn offset(&self) -> usize {
        usize::try_from(self.reader.position().byte()).expect("the text is in memory")
    }
}

/// Whether each of `cells` that opens with a quote in `written` also closes with one.
fn is_well_quoted(mut written: &str, cells: &StringRecord, mark: char) -> bool {
    for cell in cells {
        if let Some(inside) = written.strip_prefix('"') {
            let after = inside
                .strip_prefix(&cell.trim_end().replace('"', "\"\""))
                .and_then(|rest| rest.trim_start().strip_prefix('"'));
            let Some(after) = after else { return false };
            written = after;
        }
        written = written.split_once(mark).map_or("", |(_, rest)| rest);
    }
    true
}

fn without_enclosing_quotes(cell: &str) -> &str {
    let inside = trim(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell)
}

/// People write `"cat", "dog"`, but a quote opens a cell only as its very first character.
fn without_space_before_quotes(text: &str, mark: char) -> Cow<'_, str> {
    if !text.contains(" \"") {
        return text.into();
    }
    let mut tight = String::with_capacity(text.len());
    let mut pieces = text.split('"').peekable();
    while let Some(piece) = pieces.next() {
        let Some(next) = pieces.peek() else {
            tight += piece;
            break;
        };
        let trimmed = piece.trim_end_matches(' ');
        let starts_cell = trimmed.ends_with([mark, '\n']) || tight.is_empty() && trimmed.is_empty();
        // Two quotes in a row stand for one, inside a cell.
        let is_doubled = next.is_empty();
        tight += if starts_cell && !is_doubled { trimmed } else { piece };
        tight.push('"');
    }
    tight.into()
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
        && !cell.contains(|c: char| c.is_whitespace() || MARKS.contains(&c))
        && !is_number(cell)
}

/// Whether a cell is a word with nothing around it, unlike `/beɪk/` or `(n.)`.
pub fn is_bare(cell: &str) -> bool {
    is_word(cell) && cell.chars().all(|c| is_word_character(c) || "'’-".contains(c))
}
