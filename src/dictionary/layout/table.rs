//! Rows of cells: CSV, TSV, words with counts, words with definitions.

use std::collections::HashSet;

use super::content::{Take, is_most};
use super::header::{self, find_header, is_word_header, word_header_rank};
use super::rows::{Row, Separator, is_bare, is_number, is_word};
use crate::config::{Column, DictionarySettings};
use crate::dictionary::error::{LayoutRefusal, Refusal};
use crate::dictionary::report::{Note, Report};

/// The header is looked for in this many rows.
const HEAD: usize = 30;
/// Checking a total reads the table again for each.
const MAX_SUMMED_COLUMNS: usize = 8;

/// Where in a table the words are.
pub struct Table {
    separator: Separator,
    /// Whether `ice cream 12` is two cells rather than three.
    joins_phrases: bool,
    column: usize,
    header_line: Option<usize>,
    /// Whether the header was guessed, and could as well be a row of words.
    may_be_data: bool,
    /// The `header` setting.
    has_header: Option<bool>,
    first_line: usize,
}

/// What most of a column's cells are.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    Numbers,
    Words,
    /// Pronunciations, or words with something around them.
    Marked,
    /// Words that keep repeating, such as parts of speech.
    Tags,
    Prose,
}

impl Table {
    /// Finds the words, or gives `None` if `separator` sets off no column of them.
    pub fn survey(
        sample: &str,
        separator: Separator,
        settings: &DictionarySettings,
    ) -> Result<Option<Self>, Refusal> {
        let (chosen, has_header) = (settings.column.as_ref(), settings.header);
        let joins_phrases = separator == Separator::Space && chosen.is_none();
        let rows: Vec<Row> = rows(sample, separator, joins_phrases).collect();
        let head = &rows[..rows.len().min(HEAD)];
        let contents = contents(&rows);
        let (header, first) = if let Some(Column::Header(name)) = chosen {
            let named = head.iter().position(|row| find_header(row, name).is_some());
            match named.filter(|_| has_header != Some(false)) {
                Some(header) => (Some(header), header + 1),
                None if separator != Separator::Space => return Ok(None),
                None => return Err(LayoutRefusal::NoSuchHeader(name.clone()).into()),
            }
        } else {
            let filled = contents.iter().filter(|&&content| content != Content::Nothing);
            let numbers = columns_of(&contents, Content::Numbers);
            match (has_header, header::find_start(head, filled.count(), &numbers)) {
                (Some(false), _) => (None, 0),
                (Some(true), (None, _)) if !head.is_empty() => (Some(0), 1),
                (_, found) => found,
            }
        };
        let may_be_data = has_header.is_none()
            && !matches!(chosen, Some(Column::Header(_)))
            && !contents.contains(&Content::Numbers)
            && header.is_some_and(|header| !header::is_plainly_header(&head[header..]));
        let header = header.map(|header| &rows[header]);
        let first_line = rows.get(first).map_or(usize::MAX, |row| row.line);
        let column = match chosen {
            Some(Column::Header(name)) => header.and_then(|header| find_header(header, name)),
            Some(Column::Number(number)) if number.get() > contents.len() => {
                let (number, count) = (number.get(), contents.len());
                return Err(LayoutRefusal::NoSuchColumn { number, count }.into());
            }
            Some(Column::Number(number)) => Some(number.get() - 1),
            None => find_words(header, &self::contents(&rows[first..]), first_line)?,
        };
        let Some(column) = column else { return Ok(None) };
        let header_line = header.map(|header| header.line);
        Ok(Some(Self {
            separator,
            joins_phrases,
            column,
            header_line,
            may_be_data,
            has_header,
            first_line,
        }))
    }

    pub fn read(&self, text: &str, report: &mut Report, take: &mut Take) -> Result<(), Refusal> {
        let Report { notes, warnings, .. } = report;
        let (mut header, mut title) = (None, None);
        let mut rows = rows(text, self.separator, self.joins_phrases).peekable();
        while let Some(row) = rows.next() {
            if Some(row.line) == self.header_line {
                header = Some(row.cells);
            } else if row.line < self.first_line {
                title = Some(row.line);
                let could_be_word = self.header_line.is_none() && is_bare(row.cell(self.column));
                warnings.extend(could_be_word.then_some(Note::DoubtfulTitle(row.line)));
            } else if rows.peek().is_none()
                && self.has_header != Some(false)
                && self.is_total(&row, text)
            {
                notes.push(Note::Total(row.line));
            } else if header.as_ref() != Some(&row.cells) {
                take(row.line, row.cell(self.column))?;
            }
        }
        notes.extend(title.map(Note::Title));
        if let Some((line, cells)) = self.header_line.zip(header) {
            let has_tiers = cells.iter().any(|cell| cell.eq_ignore_ascii_case("tier"));
            warnings.extend(has_tiers.then_some(Note::UnusedTiers));
            let is_sure =
                self.has_header.is_some() || cells.iter().any(|cell| is_word_header(cell));
            warnings.extend(self.may_be_data.then_some(Note::DoubtfulTitle(line)));
            notes.push(if is_sure { Note::Header(line) } else { Note::GuessedHeader(line) });
        }
        notes.push(Note::WordColumn { column: self.column + 1 });
        Ok(())
    }

    /// `total` is a word too, so the row must also add up.
    fn is_total(&self, last: &Row, text: &str) -> bool {
        let value = |row: &Row, column| {
            row.cell(column).replace([',', ' ', '%'], "").parse::<f64>().unwrap_or(0.0)
        };
        let adds_up = |column| {
            let data = rows(text, self.separator, self.joins_phrases)
                .filter(|row| (self.first_line..last.line).contains(&row.line));
            let values: Vec<_> =
                data.map(|row| value(&row, column)).filter(|&value| value > 0.0).collect();
            values.len() > 2
                && (value(last, column) / values.iter().sum::<f64>() - 1.0).abs() < 1e-4
        };
        ["total", "totals", "sum"].contains(&last.cell(self.column).to_lowercase().as_str())
            && (0..last.cells.len().min(MAX_SUMMED_COLUMNS)).any(adds_up)
    }
}

fn rows(text: &str, separator: Separator, joins_phrases: bool) -> impl Iterator<Item = Row<'_>> {
    separator.rows(text).map(move |mut row| {
        if joins_phrases {
            row.cells.retain(|cell| !cell.is_empty());
            row.cells.dedup_by(|next, cell| {
                let joins = !is_number(next) && !is_number(cell.rsplit(' ').next().unwrap_or(""));
                if joins {
                    cell.to_mut().extend([" ", next]);
                }
                joins
            });
        }
        row
    })
}

fn contents(rows: &[Row]) -> Vec<Content> {
    let mut columns = vec![Vec::new(); rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (cell, column) in rows.iter().flat_map(|row| row.cells.iter().zip(0..)) {
        columns[column].extend(Some(&**cell).filter(|cell| !cell.is_empty()));
    }
    let content = |cells: Vec<&str>| {
        let count = |is: fn(&str) -> bool| cells.iter().filter(|cell| is(cell)).count();
        // In a short table, the title and the header can be half of a column.
        let ends_in_number = cells.last().is_some_and(|cell| is_number(cell));
        if cells.len() * 2 < rows.len() {
            Content::Nothing
        } else if is_most(count(is_number) + usize::from(ends_in_number), cells.len()) {
            Content::Numbers
        } else if !is_most(count(is_word), cells.len()) {
            Content::Prose
        } else if cells.iter().collect::<HashSet<_>>().len() * 5 <= cells.len() {
            Content::Tags
        } else if is_most(
            count(|cell| !is_bare(cell) || cell.contains(|c| ('ɐ'..='˿').contains(&c))),
            cells.len(),
        ) {
            Content::Marked
        } else {
            Content::Words
        }
    };
    columns.into_iter().map(content).collect()
}

fn columns_of(contents: &[Content], wanted: Content) -> Vec<usize> {
    (0..contents.len()).filter(|&column| contents[column] == wanted).collect()
}

fn find_words(
    header: Option<&Row>,
    contents: &[Content],
    line: usize,
) -> Result<Option<usize>, Refusal> {
    let cells = header.into_iter().flat_map(|header| header.cells.iter().zip(0..));
    if let Some((_, column)) =
        cells.filter_map(|(cell, at)| Some((word_header_rank(cell)?, at))).min()
    {
        return Ok(Some(column));
    }
    let likeliest = [Content::Words, Content::Marked, Content::Tags]
        .into_iter()
        .find(|kind| contents.contains(kind));
    let words = columns_of(contents, likeliest.unwrap_or(Content::Words));
    match words[..] {
        [] => Ok(None),
        // After prose, a word is as likely the tail of a definition.
        [column] if header.is_none() && contents[..column].contains(&Content::Prose) => Ok(None),
        [column] => Ok(Some(column)),
        [first, second, ..] => {
            Err(LayoutRefusal::TwoWordColumns { line, first: first + 1, second: second + 1 }.into())
        }
    }
}
