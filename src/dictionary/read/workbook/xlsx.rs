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
    while let Some(cell) = cells.next_cell().map_err(Refusal::damaged_workbook)? {
        let (row, column) = cell.get_position();
        sheet.set(row as usize, column as usize, &text_of(cell.get_value().clone().into()))?;
    }
    Ok(())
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
