//! Rows of CSV for a spreadsheet.

use std::fmt::Display;
use std::io::{self, Write};

use crate::dictionary::looks_like_formula;

pub fn write_row(out: &mut impl Write, cells: &[&dyn Display]) -> io::Result<()> {
    let cells: Vec<_> = cells.iter().map(|cell| escape(cell.to_string())).collect();
    writeln!(out, "{}", cells.join(","))
}

fn escape(mut text: String) -> String {
    // A spreadsheet would run this as a formula. An apostrophe marks it as text.
    if looks_like_formula(&text) {
        text.insert(0, '\'');
    }
    // Some spreadsheets split on semicolons or tabs, which could start a new cell, and a word
    // file's row that starts with `#` is a comment.
    if text.contains([',', ';', '\t', '"', '\n', '\r']) || text.starts_with('#') {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_stays_text() {
        let mut row = Vec::new();
        write_row(&mut row, &[&7, &"=a", &"+b", &"-c", &"@d", &"a-b", &"=\"x\",y", &"a;=b"])
            .unwrap();
        assert_eq!(str::from_utf8(&row), Ok("7,'=a,'+b,'-c,'@d,a-b,\"'=\"\"x\"\",y\",\"a;=b\"\n"));
    }
}
