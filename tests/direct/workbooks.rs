//! `.xlsx` and `.ods` files as word lists.

use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;

use super::reader::{inspect, inspect_within, rows};

fn xlsx(cells: &[(u32, u16, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for &(row, column, text) in cells {
        match text.parse::<bool>() {
            Ok(truth) => sheet.write(row, column, truth).unwrap(),
            Err(_) => sheet.write(row, column, text).unwrap(),
        };
    }
    book.add_worksheet().write(0, 0, "elk").unwrap();
    book.save_to_buffer().unwrap()
}

/// `rows` is XML, with `<r` for a row and `<c` for a cell.
fn ods(rows: &str) -> Vec<u8> {
    let mut rows = rows.to_owned();
    for (short, name) in [("r", "table:table-row"), ("c", "table:table-cell"), ("p", "text:p")] {
        rows = rows.replace(&format!("<{short}"), &format!("<{name}"));
        rows = rows.replace(&format!("</{short}>"), &format!("</{name}>"));
    }
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let content =
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>");
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    for (name, text) in [("mimetype", kind), ("content.xml", &content)] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_first_sheet_is_read_as_its_csv_would_be_and_a_stray_cell_costs_nothing() {
    let expected =
        rows("word,clue,tier\npère,\"A \"\"dad\"\", & more\",common\ntrue,,hidden\n", "");
    let excel = xlsx(&[
        (1, 1, "Word"),
        (1, 2, "Clue"),
        (1, 3, "Tier"),
        (2, 1, "père"),
        (2, 2, "A \"dad\",\n& more"),
        (2, 3, "common"),
        (3, 1, "true"),
        (3, 3, "hidden"),
        (1_000_000, 16_000, "x"),
    ]);
    let open = ods(r#"<r><c><p>word</p></c><c><p>clue</p></c><c><p>tier</p></c></r>
        <r><c><office:annotation><p>A remark</p></office:annotation><p>p&#232;re</p></c>
           <c><p>A<text:s/>"dad",</p><p><text:span>&amp;</text:span> more</p></c><c><p>common</p></c></r>
        <r><c office:boolean-value="true"><p>TRUE</p></c><c/><c><p>hidden</p></c></r>
        <r table:number-rows-repeated="1000000"><c table:number-columns-repeated="16384"/></r>
        <r><c table:number-columns-repeated="16000"/><c><p>x</p></c></r>"#);
    assert_eq!(rows(excel, ""), expected);
    assert_eq!(rows(open, ""), expected);
}

#[test]
fn a_message_names_the_row_of_the_sheet() {
    let cells = [
        (0, 0, "word"),
        (0, 1, "tier"),
        (1, 0, "cat"),
        (1, 1, "common"),
        (6, 0, "cot"),
        (6, 1, "rare"),
    ];
    inspect(xlsx(&cells), "").refused(&["line 7", "rare"]);
    inspect(&xlsx(&cells)[..900], "").refused(&["cut short"]);
}

#[test]
fn the_limits_count_a_workbook_as_it_is_unpacked() {
    let repeated = ods(r#"<r table:number-rows-repeated="100000"><c><p>cat</p></c></r>"#);
    for limit in ["file_bytes", "file_words"] {
        let limits = toml::from_str(&format!("{limit} = 20000")).unwrap();
        inspect_within(&repeated, "", &limits).refused(&[limit]);
    }
    let long = "a".repeat(30_000);
    let limits = toml::from_str("file_bytes = 20000").unwrap();
    inspect_within(xlsx(&[(0, 0, &long)]), "", &limits).refused(&["unpacks to"]);
}

#[test]
fn a_word_that_became_a_truth_value_is_refused_where_its_place_shows_that() {
    let column = "word va vase veau vent ver vie vin voie vol vote vrac true vue".split(' ');
    let cells: Vec<_> = (0..).zip(column).map(|(row, word)| (row, 0, word)).collect();
    inspect(xlsx(&cells), "").refused(&["line 13", "truth value"]);
}
