//! Reads tables of pairs, with or without dates.

use std::collections::HashMap;

use jiff::civil::Date;

use super::dates::{self, DateError};
use crate::config::Limits;
use crate::dictionary::{Input, LoadError, Table, TableRow};
use crate::wording::quoted;

pub struct DatedPair {
    pub line: usize,
    pub date: Date,
    pub begin: String,
    pub end: String,
    /// Its cells under the table's other headings.
    pub others: Vec<String>,
}

/// The rows of a table of `begin` and `end`. With `may_lack_headings`, those may be its first two columns.
pub fn read_pairs(
    input: &Input,
    may_lack_headings: bool,
    limits: &Limits,
) -> Result<Vec<TableRow<2>>, LoadError> {
    Ok(Table::read(input, ["begin", "end"], may_lack_headings, limits)?.rows)
}

/// The days of a table of `date`, `begin` and `end` in order, and its other headings.
pub fn read_days(
    input: &Input,
    limits: &Limits,
) -> Result<(Vec<DatedPair>, Vec<String>), LoadError> {
    let Table { rows, other_headings } =
        Table::read(input, ["date", "begin", "end"], false, limits)?;
    let texts: Vec<_> = rows.iter().map(|row| row.cells[0].as_str()).collect();
    let dates = dates::read(&texts).map_err(|error| {
        let (position, cause) = match error {
            DateError::NoDate(position) => (position, "is no date in the form of those above it"),
            DateError::Ambiguous(position) => {
                (position, "is ambiguous, as its day could be its month")
            }
        };
        let line = rows[position].line;
        let text = quoted(texts[position]);
        LoadError::in_file(input, format!("line {line}: {text} {cause}; write dates as 2027-01-04"))
    })?;

    let mut line_of = HashMap::new();
    let mut days = Vec::new();
    for (TableRow { line, cells: [_, begin, end], others }, date) in rows.into_iter().zip(dates) {
        if let Some(first) = line_of.insert(date, line) {
            let cause = format!("line {line}: {date} comes twice, as it is on line {first} too");
            return Err(LoadError::in_file(input, cause));
        }
        days.push(DatedPair { line, date, begin, end, others });
    }
    days.sort_by_key(|day| day.date);
    Ok((days, other_headings))
}
