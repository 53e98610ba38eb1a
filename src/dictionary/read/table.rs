//! A table that is no word list, read by its headings.

use super::document::Document;
use super::entry::unguarded;
use super::error::{LoadError, Refusal};
use super::input::Input;
use super::layout::{find_header, refuse_swallowed_rows};
use super::report::Report;
use super::rows::{MARKS, Row, Separator, is_word};
use crate::config::Limits;
use crate::wording::listed;

pub struct Table<const N: usize> {
    pub rows: Vec<TableRow<N>>,
    pub other_headings: Vec<String>,
}

pub struct TableRow<const N: usize> {
    pub line: usize,
    /// Those under the wanted headings. None is empty.
    pub cells: [String; N],
    /// Those under the other headings.
    pub others: Vec<String>,
}

/// Where the wanted columns are.
struct Places<const N: usize> {
    separator: Separator,
    header: Option<Row>,
    columns: [usize; N],
}

impl<const N: usize> Table<N> {
    /// With `may_lack_headings`, the wanted columns may instead be the first ones.
    pub fn read(
        input: &Input,
        headings: [&str; N],
        may_lack_headings: bool,
        limits: &Limits,
    ) -> Result<Self, LoadError> {
        let refused = |cause: String| LoadError::in_file(input, cause);
        let document = Document::open(input, None, limits, &mut Report::default());
        let text = document.map_err(|refusal| refused(refusal.to_string()))?.text;
        let places = match Places::by_header(&text, headings) {
            Some(places) => places,
            None if may_lack_headings => Places::first_columns(&text),
            None => {
                let line = Separator::Space.rows(&text).next().map_or(1, |row| row.line);
                return Err(refused(format!(
                    "line {line}: the table needs the headings {}",
                    listed(headings)
                )));
            }
        };

        let header_line = places.header.as_ref().map_or(0, |header| header.line);
        let others: Vec<_> = places.other_columns().collect();
        let mut rows = Vec::new();
        for row in places.separator.rows_and_comments(&text) {
            let cells = places.columns.map(|column| unguarded(row.cell(column)));
            let empty = cells.iter().position(|cell| cell.is_empty());
            let is_header =
                cells.iter().zip(headings).all(|(cell, own)| cell.eq_ignore_ascii_case(own));
            // Above the header is a title, unless sorting has moved whole rows there.
            let is_title = row.line < header_line && empty.is_some();
            let is_comment = row.has_hash && (empty.is_some() || places.columns.contains(&0));
            if is_header || is_title || is_comment || cells.iter().all(|cell| cell.is_empty()) {
                continue;
            }
            if let Some(empty) = empty {
                return Err(refused(format!(
                    "line {}: its `{}` is empty",
                    row.line, headings[empty]
                )));
            }
            if rows.len() == limits.file_words {
                let too_many = Refusal::TooManyEntries { line: row.line, max: limits.file_words };
                return Err(refused(too_many.to_string()));
            }
            refuse_swallowed_rows(&row, places.columns[N - 1])
                .map_err(|refusal| refused(refusal.to_string()))?;
            let others =
                others.iter().map(|&(column, _)| unguarded(row.cell(column)).into()).collect();
            rows.push(TableRow { line: row.line, cells: cells.map(String::from), others });
        }
        Ok(Self {
            rows,
            other_headings: others.into_iter().map(|(_, heading)| heading.into()).collect(),
        })
    }
}

impl<const N: usize> Places<N> {
    fn by_header(text: &str, headings: [&str; N]) -> Option<Self> {
        let of_header = |header: Row| {
            let columns: Vec<_> =
                headings.iter().map_while(|name| find_header(&header, name)).collect();
            Some(Self {
                separator: header.separator,
                columns: columns.try_into().ok()?,
                header: Some(header),
            })
        };
        separators().find_map(|separator| separator.rows(text).find_map(of_header))
    }

    /// By the separator that gives most rows words in those columns.
    fn first_columns(text: &str) -> Self {
        let has_words = |row: &Row| (0..N).all(|column| is_word(row.cell(column)));
        let best =
            separators().max_by_key(|separator| separator.rows(text).filter(has_words).count());
        let separator = best.unwrap_or(Separator::Space);
        Self { separator, header: None, columns: std::array::from_fn(|column| column) }
    }

    /// Each with its heading.
    fn other_columns(&self) -> impl Iterator<Item = (usize, &str)> {
        let headings = self.header.iter().flat_map(Row::cells).enumerate();
        headings.filter(|(column, heading)| !heading.is_empty() && !self.columns.contains(column))
    }
}

fn separators() -> impl Iterator<Item = Separator> {
    MARKS.into_iter().map(Separator::Mark).chain([Separator::Space])
}
