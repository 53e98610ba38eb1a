//! The first sheet of an `.xlsx` or `.ods` file, as lines with tabs between their cells.

mod ods;
mod sheet;
mod xlsx;

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use self::sheet::Sheet;
use super::error::Refusal;
use crate::config::Limits;

const ODS_TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn first_sheet(bytes: &[u8], limits: &Limits) -> Result<Vec<u8>, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Refusal::damaged_workbook)?;
    check_size(&mut archive, limits.file_bytes as u64)?;
    let mut sheet = Sheet::new(limits.file_bytes);
    if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx::read(bytes, &mut sheet)?;
    } else if is_ods(&mut archive) {
        let content = archive.by_name("content.xml").map_err(Refusal::damaged_workbook)?;
        ods::read(BufReader::new(content), &mut sheet)?;
    } else {
        return Err(Refusal::OtherFileType("a zip archive, or a document that is no workbook"));
    }
    sheet.into_text()
}

fn is_ods(archive: &mut Archive) -> bool {
    let Ok(file) = archive.by_name("mimetype") else { return false };
    io::read_to_string(file).is_ok_and(|kind| kind.starts_with(ODS_TYPE))
}

/// The sizes that an archive states may be false, so its files are unpacked and counted.
fn check_size(archive: &mut Archive, max: u64) -> Result<(), Refusal> {
    let mut total = 0;
    for number in 0..archive.len() {
        let file = archive.by_index(number).map_err(Refusal::damaged_workbook)?;
        total += io::copy(&mut file.take(max + 1 - total), &mut io::sink())
            .map_err(Refusal::damaged_workbook)?;
        if total > max {
            return Err(Refusal::TooManyBytes { verb: "unpacks to", max });
        }
    }
    Ok(())
}
