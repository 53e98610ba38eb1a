//! `OpenDocument` spreadsheets.
//!
//! calamine reads these only as a whole rectangle, so one stray cell far from the rest would cost
//! it gigabytes. This goes through the XML cell by cell.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::sheet::Sheet;
use crate::dictionary::read::error::Refusal;

/// Equal cells side by side, as the file keeps them.
struct Run {
    text: String,
    count: usize,
}

/// Reads the first table of `content.xml`.
pub fn read(content: impl BufRead, sheet: &mut Sheet) -> Result<(), Refusal> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut rows = 0..0_usize;
    let mut runs = Vec::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(Refusal::damaged_workbook)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table-row" => {
                    let count = number(&tag, "table:number-rows-repeated");
                    rows = rows.end..rows.end.saturating_add(count);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let text = cell_text(&mut xml, &tag).map_err(Refusal::damaged_workbook)?;
                    runs.push(Run { text, count: number(&tag, "table:number-columns-repeated") });
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                if runs.iter().any(|run| !run.text.is_empty()) {
                    rows.clone().try_for_each(|row| fill_row(sheet, row, &runs))?;
                }
                runs.clear();
            }
            Event::End(tag) if tag.name().0 == "table:table" => return Ok(()),
            Event::Eof => return Err(Refusal::damaged_workbook("it has no whole sheet")),
            _ => {}
        }
    }
}

fn fill_row(sheet: &mut Sheet, row: usize, runs: &[Run]) -> Result<(), Refusal> {
    let mut columns = 0..0_usize;
    for run in runs {
        columns = columns.end..columns.end.saturating_add(run.count);
        if !run.text.is_empty() {
            columns.clone().try_for_each(|column| sheet.set(row, column, &run.text))?;
        }
    }
    Ok(())
}

/// Reads to the end of `cell`. A date gives its value, since it may be shown in any order.
fn cell_text(xml: &mut Reader<impl BufRead>, cell: &BytesStart) -> quick_xml::Result<String> {
    let mut escaped = String::new();
    let mut buffer = Vec::new();
    let mut is_in_paragraph = false;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => match tag.name().0 {
                "text:p" => {
                    is_in_paragraph = true;
                    escaped.push(' ');
                }
                "text:s" | "text:tab" | "text:line-break" => escaped.push(' '),
                "office:annotation" => {
                    xml.read_to_end_into(tag.name(), &mut Vec::new())?;
                }
                _ => {}
            },
            Event::Text(text) if is_in_paragraph => escaped += &text.xml10_content(),
            Event::GeneralRef(name) => escaped.extend(["&", &name.xml10_content(), ";"]),
            Event::End(tag) if tag.name().0 == "text:p" => is_in_paragraph = false,
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => break,
            _ => {}
        }
    }
    match attribute(cell, "office:date-value") {
        Some(value) => Ok(value),
        None => Ok(quick_xml::escape::unescape(escaped.trim())?.into_owned()),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// How many times a row or a cell is repeated.
fn number(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
