//! Rows of cells: CSV, TSV, words with counts, words with definitions.

use std::collections::HashSet;

use super::columns::Columns;
use super::content::{is_most, sample};
use super::glossary::is_sentence;
use super::header::{
    self, LONGEST_TITLE, find_header, is_answer_header, is_word_header, word_header_rank,
};
use super::tokens;
use crate::config::{Column, DictionarySettings, Format};
use crate::dictionary::read::entry::{CLUE, Entry, Take, Wanted};
use crate::dictionary::read::error::{LayoutRefusal, Refusal};
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::{MARKS, Row, Separator, is_bare, is_number, is_word};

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
    header: Option<Row>,
    /// Whether the header was guessed, and could as well be a row of words.
    may_be_data: bool,
    /// Whether it has no header, and only a sentence after each word.
    has_sentences: bool,
    /// The rows above this line are its title.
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
    /// A table whose header names its words and a wanted column, so that nothing need be guessed.
    /// Sorting a sheet can move the header, so every line is tried.
    pub fn under_headings(text: &str, wanted: Wanted) -> Result<Option<Self>, Refusal> {
        let settings = wanted.settings;
        if !matches!(settings.format, None | Some(Format::Table)) || settings.header == Some(false)
        {
            return Ok(None);
        }
        let is_wanted =
            |cell: &str| wanted.headings.iter().any(|own| own.eq_ignore_ascii_case(cell));
        let names_wanted = |line: &str| {
            line.contains(MARKS)
                && line.split(MARKS).any(|cell| is_wanted(cell.trim_matches([' ', '"'])))
        };
        for (number, line) in (1..).zip(text.split('\n')).filter(|(_, line)| names_wanted(line)) {
            for separator in MARKS.map(Separator::Mark) {
                let Some(mut header) = separator.rows(line).next() else { continue };
                header.line = number;
                let Some(column) = word_column(&header, text, settings) else { continue };
                // A spreadsheet that splits on another mark adds that to the end of each line.
                let is_spoilt =
                    |cell: &str| !is_wanted(cell) && is_wanted(cell.trim_end_matches(MARKS));
                if header.cells().any(|cell| is_spoilt(cell) && !cell.ends_with(':')) {
                    return Err(Refusal::TwoSeparators(number));
                }
                if header.cells().any(is_wanted) && !is_list_of_words(&header, text) {
                    return Ok(Some(Self {
                        separator,
                        joins_phrases: false,
                        column,
                        header: Some(header),
                        may_be_data: false,
                        has_sentences: false,
                        first_line: 0,
                    }));
                }
            }
        }
        Ok(None)
    }

    /// Finds the words, or gives `None` if `separator` sets off no column of them.
    pub fn survey(
        sample: &str,
        separator: Separator,
        settings: &DictionarySettings,
    ) -> Result<Option<Self>, Refusal> {
        let chosen = settings.column.as_ref();
        let has_header = settings.header;
        let joins_phrases = separator == Separator::Space && chosen.is_none();
        let rows: Vec<Row> =
            rows(sample, separator, joins_phrases).filter(|row| !row.has_hash).collect();
        let head = &rows[..rows.len().min(HEAD)];
        let contents = contents(&rows);
        let (header, first) = if let Some(Column::Header(name)) = chosen {
            let named = head.iter().position(|row| find_header(row, name).is_some());
            match named {
                Some(header) if has_header != Some(false) => (Some(header), header + 1),
                _ if separator != Separator::Space => return Ok(None),
                _ => return Err(LayoutRefusal::NoSuchHeader(name.clone()).into()),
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
                let count = contents.len();
                return Err(LayoutRefusal::NoSuchColumn { number: number.get(), count }.into());
            }
            Some(Column::Number(number)) => Some(number.get() - 1),
            None => find_words(header, &self::contents(&rows[first..]), first_line)?,
        };
        let Some(column) = column else { return Ok(None) };
        let header = header.cloned();
        let has_sentences = header.is_none()
            && column == 0
            && contents
                .iter()
                .skip(2)
                .all(|&content| matches!(content, Content::Nothing | Content::Prose))
            && is_most(
                rows.iter().filter(|row| is_sentence(&row.text_from(1))).count(),
                rows.len(),
            );
        Ok(Some(Self {
            separator,
            joins_phrases,
            column,
            header,
            may_be_data,
            has_sentences,
            first_line,
        }))
    }

    pub fn read(
        &self,
        text: &str,
        wanted: Wanted,
        report: &mut Report,
        take: &mut Take,
    ) -> Result<(), Refusal> {
        let settings = wanted.settings;
        let header_line = self.header.as_ref().map_or(0, |header| header.line);
        let columns = if self.has_sentences {
            Columns::of_sentences()
        } else {
            Columns::new(self.column, self.header.as_ref(), wanted.headings)
        };
        let is_comment = |row: &Row| {
            let is_among_data =
                row.line > header_line && (header_line > 0 || row.line > self.first_line);
            let may_be_row = is_among_data && self.separator != Separator::Space;
            row.has_hash && (!may_be_row || columns.is_comment(row, settings.keep_punctuation))
        };
        let is_header_near_top = header_line <= LONGEST_TITLE + 1;

        let mut title = None;
        let all = rows(text, self.separator, self.joins_phrases);
        let mut rows = all.filter(|row| !is_comment(row) && !self.is_header(row)).peekable();
        while let Some(row) = rows.next() {
            let is_above_header = row.line < header_line;
            if row.line < self.first_line || is_above_header && row.width() == 1 {
                title = Some(row.line);
                if self.header.is_none() && is_bare(row.cell(self.column)) {
                    report.warnings.push(Note::DoubtfulTitle(row.line));
                }
            } else if rows.peek().is_none()
                && settings.header != Some(false)
                && self.is_total(&row, text)
            {
                report.notes.push(Note::Total(row.line));
            } else if !columns.is_blank(&row) {
                let may_be_title =
                    is_above_header && (is_header_near_top || row.filled().count() == 1);
                take(Entry { may_be_title, ..columns.entry(&row)? })?;
            }
        }

        if let Some(line) = title {
            report.notes.push(Note::Title(line));
        }
        if let Some(header) = &self.header {
            let is_sure = settings.header.is_some() || header.cells().any(is_answer_header);
            let note = if is_sure { Note::Header } else { Note::GuessedHeader };
            report.notes.push(note(header.line));
        }
        if self.may_be_data {
            report.warnings.push(Note::DoubtfulTitle(header_line));
        }
        report.notes.push(Note::WordColumn { column: self.column + 1 });
        Ok(())
    }

    /// Files that were joined have their header more than once.
    fn is_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| {
            header.width() == row.width()
                && header.cells().zip(row.cells()).all(|(a, b)| a.eq_ignore_ascii_case(b))
        })
    }

    /// `total` is a word too, so the row must also add up.
    fn is_total(&self, last: &Row, text: &str) -> bool {
        let value = |row: &Row, column| {
            row.cell(column).replace([',', ' ', '%'], "").parse::<f64>().unwrap_or(0.0)
        };
        let adds_up = |column| {
            let data = rows(text, self.separator, self.joins_phrases)
                .filter(|row| !row.has_hash && (self.first_line..last.line).contains(&row.line));
            let values: Vec<_> =
                data.map(|row| value(&row, column)).filter(|&value| value > 0.0).collect();
            values.len() > 2
                && (value(last, column) / values.iter().sum::<f64>() - 1.0).abs() < 1e-4
        };
        ["total", "totals", "sum"].contains(&last.cell(self.column).to_lowercase().as_str())
            && (0..last.width().min(MAX_SUMMED_COLUMNS)).any(adds_up)
    }
}

fn rows(text: &str, separator: Separator, joins_phrases: bool) -> impl Iterator<Item = Row> {
    let rows = separator.rows_and_comments(text);
    rows.map(move |row| if joins_phrases { row.with_phrases() } else { row })
}

/// Where `header` has the words, if that agrees with the `column` setting. Below the top of a file
/// a row of the list could look like a header, so only `word` counts, and not with `clue` alone.
fn word_column(header: &Row, text: &str, settings: &DictionarySettings) -> Option<usize> {
    let ranked = header.cells().zip(0..).filter(|(cell, _)| is_answer_header(cell));
    let (name, column) =
        ranked.min_by_key(|(cell, _)| word_header_rank(cell).unwrap_or(usize::MAX))?;
    let is_at_top = || {
        let first_wide = header.separator.rows(text).find(|row| row.filled().count() > 1);
        first_wide.is_some_and(|row| row.line == header.line)
    };
    let agrees = match &settings.column {
        None => true,
        Some(Column::Number(number)) => number.get() == column + 1,
        Some(Column::Header(own)) => find_header(header, own) == Some(column),
    };
    let is_unmistakable = name.eq_ignore_ascii_case("word") && !header.filled().eq(["word", CLUE]);
    (agrees && (is_unmistakable || is_at_top())).then_some(column)
}

/// Whether the headings are only words, on a line of a list that has many to a line.
fn is_list_of_words(header: &Row, text: &str) -> bool {
    if header.separator.rows(text).nth(1).is_none() {
        return true;
    }
    let starts_as_header = header.line == 1 && is_word_header(header.cell(0));
    !starts_as_header && tokens::is_many_words_a_line(&sample(text), header.separator)
}

fn contents(rows: &[Row]) -> Vec<Content> {
    let mut columns = vec![Vec::new(); rows.iter().map(Row::width).max().unwrap_or(0)];
    for (cell, column) in rows.iter().flat_map(|row| row.cells().zip(0..)) {
        if !cell.is_empty() {
            columns[column].push(cell);
        }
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
    let cells = header.into_iter().flat_map(|header| header.cells().zip(0..));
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
