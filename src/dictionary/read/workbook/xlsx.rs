//! Excel's workbooks.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::sheet::Sheet;
use crate::dictionary::read::error::Refusal;

/// Reads cell by cell, since a whole range would hold every cell between the farthest two.
pub fn read(bytes: &[u8], sheet: &mut Sheet) -> Result<(), Refusal> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(Refusal::damaged_workbook)?;
    let Some(first) = book.sheet_names().into_iter().next() else { return Ok(()) };
    let mut cells = book.worksheet_cells_reader(&first).map_err(Refusal::damaged_workbook)?;
    let mut order = Order::default();
    while let Some(cell) = cells.next_cell().map_err(Refusal::damaged_workbook)? {
        let (row, column) = cell.get_position();
        let value = Data::from(cell.get_value().clone());
        let is_truth = matches!(value, Data::Bool(_));
        let text = text_of(value);
        if column == 0 && row > 0 && order.is_broken_by(&text) && is_truth {
            return Err(Refusal::TruthValue(row as usize + 1));
        }
        sheet.set(row as usize, column as usize, &text)?;
    }
    Ok(())
}

/// A spreadsheet may turn `vrai` or `falso` into a truth value, and the file then doesn't say which
/// word it was. In a sorted column that shows, as `true` or `false` is out of order.
#[derive(Default)]
struct Order {
    last: String,
    sorted: usize,
    has_ended: bool,
}

impl Order {
    /// Whether `next` is the first out of order, after too many in order for that to be chance.
    fn is_broken_by(&mut self, next: &str) -> bool {
        if self.has_ended || next.is_empty() {
            return false;
        }
        self.has_ended = *next < *self.last;
        self.sorted += 1;
        next.clone_into(&mut self.last);
        self.has_ended && self.sorted > 10
    }
}

fn text_of(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
