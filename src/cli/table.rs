//! Tables for a spreadsheet, in which every text stays text.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::dictionary::looks_like_formula;
use crate::engine::words::WordList;

#[derive(Clone)]
pub enum Cell {
    Text(String),
    Number(usize),
}

/// Rows that can be gone through twice, and so need not all be held at once.
pub trait Rows: Iterator<Item = Vec<Cell>> + Clone {}

impl<T: Iterator<Item = Vec<Cell>> + Clone> Rows for T {}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&WordList> for Cell {
    fn from(path: &WordList) -> Self {
        Self::Text(path.join(" "))
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

pub fn write_csv(out: &mut dyn Write, headings: &[&str], rows: impl Rows) -> io::Result<()> {
    // Some spreadsheets split on semicolons and tabs too, and a formula could follow one. The writer
    // quotes any cell with its mark for comments, and a table with a tab has all its texts quoted.
    let has_tab =
        rows.clone().flatten().any(|cell| matches!(cell, Cell::Text(text) if text.contains('\t')));
    let style = if has_tab { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().comment(Some(b';')).quote_style(style).from_writer(out);
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    };
    writer.write_record(headings).map_err(unwrapped)?;
    for row in rows {
        writer.write_record(row.into_iter().map(guarded)).map_err(unwrapped)?;
    }
    writer.flush()
}

/// An apostrophe marks as text what a spreadsheet would run as a formula.
fn guarded(cell: Cell) -> String {
    match cell {
        Cell::Text(text) if looks_like_formula(&text) => format!("'{text}"),
        Cell::Text(text) => text,
        Cell::Number(number) => number.to_string(),
    }
}

/// The bytes of an `.xlsx` file.
#[expect(clippy::cast_precision_loss, reason = "steps and efforts are small")]
pub fn workbook(headings: &[&str], rows: impl Rows) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row_with_format(0, 0, headings.iter().copied(), &Format::new().set_bold())?;
    sheet.set_freeze_panes(1, 0)?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(number) => sheet.write_number(row, column, number as f64)?,
            };
        }
    }
    sheet.autofit();
    book.save_to_buffer()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn csv(cells: &[&str]) -> String {
        let mut out = Vec::new();
        let row: Vec<_> = cells.iter().map(|&cell| cell.into()).collect();
        write_csv(&mut out, &vec!["x"; cells.len()], [row].into_iter()).unwrap();
        String::from_utf8(out).unwrap().lines().nth(1).unwrap().into()
    }

    #[test]
    fn every_cell_stays_text() {
        assert_eq!(
            csv(&["7", "=a", "+b", "-c", "@d", "a-b", "=\"x\",y", "a;=b"]),
            "7,'=a,'+b,'-c,'@d,a-b,\"'=\"\"x\"\",y\",\"a;=b\""
        );
        assert_eq!(csv(&["7", "a\t=b"]), "7,\"a\t=b\"");
    }
}
