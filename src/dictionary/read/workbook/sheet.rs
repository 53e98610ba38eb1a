//! Collects the cells of a sheet as text. An empty cell costs a tab, and an empty row a line end.

use crate::dictionary::read::error::Refusal;

/// As many as any spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
const MAX_ROWS: usize = 1 << 24;

pub struct Sheet {
    text: csv::Writer<Vec<u8>>,
    max_bytes: usize,
    /// The row that is being filled, from 0, and its cells so far.
    row: usize,
    cells: Vec<String>,
}

impl Sheet {
    pub fn new(max_bytes: usize) -> Self {
        let text =
            csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
        Self { text, max_bytes, row: 0, cells: Vec::new() }
    }

    /// Rows must come in order. Each stays one line, so that a message's line is the sheet's row.
    pub fn set(&mut self, row: usize, column: usize, cell: &str) -> Result<(), Refusal> {
        if cell.is_empty() {
            return Ok(());
        }
        if !(self.row..MAX_ROWS).contains(&row) || column >= MAX_COLUMNS {
            return Err(Refusal::damaged_workbook("a cell is out of place"));
        }
        while self.row < row {
            self.end_row()?;
        }
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = cell.replace(['\r', '\n'], " ");
        Ok(())
    }

    pub fn into_text(mut self) -> Result<Vec<u8>, Refusal> {
        self.end_row()?;
        self.text.into_inner().map_err(Refusal::damaged_workbook)
    }

    fn end_row(&mut self) -> Result<(), Refusal> {
        if self.cells.is_empty() {
            // The writer would put `""` on an empty line.
            self.cells.push(" ".into());
        }
        self.text.write_record(self.cells.drain(..)).map_err(Refusal::damaged_workbook)?;
        self.row += 1;
        // Cells may share one text, so a small file can stand for a great deal.
        if self.text.get_ref().len() > self.max_bytes {
            return Err(Refusal::TooManyBytes { verb: "unpacks to", max: self.max_bytes as u64 });
        }
        Ok(())
    }
}
