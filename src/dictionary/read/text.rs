//! Bytes to text whose lines end in LF.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::characters::without_invisibles;
use super::error::Refusal;
use super::report::{Note, Report};

/// Files that people mistake for word lists, by their first bytes.
const NOT_LISTS: [(&[u8], &str); 11] = [
    (b"\xd0\xcf\x11\xe0", "an old Office document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text document"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh91AY", "a bzip2 archive"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "XML"),
    (b"version https://git-lfs", "a Git LFS pointer"),
];

/// With no `label` and no byte-order mark, the encoding is a guess.
pub fn decode(bytes: Vec<u8>, label: Option<&str>, report: &mut Report) -> Result<String, Refusal> {
    refuse_other_types(&bytes)?;
    let expected = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Refusal::UnknownEncoding(label.into()))?,
        None => guess(&bytes),
    };
    let (text, encoding, is_damaged) = expected.decode(&bytes);
    let mut text = text.into_owned();
    report.encoding = encoding.name();
    if label.is_none() && encoding == expected && encoding != UTF_8 {
        let good = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = good.replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
        report.warnings.push(Note::GuessedEncoding { encoding: encoding.name(), line });
    }
    drop(bytes);
    // A byte-order mark or UTF-16 may have hidden what it is.
    refuse_other_types(text.as_bytes())?;

    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let line_of = |c| text.split('\n').position(|line| line.contains(c)).unwrap_or(0) + 1;
    if text.contains('\0') {
        return Err(Refusal::NotText(line_of('\0')));
    }
    if is_damaged {
        let line = line_of('\u{fffd}');
        return Err(Refusal::WrongEncoding { line, encoding: encoding.name() });
    }
    // DOS editors end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    Ok(without_invisibles(text))
}

fn refuse_other_types(bytes: &[u8]) -> Result<(), Refusal> {
    let start = bytes.trim_ascii_start();
    for (magic, what) in NOT_LISTS {
        if start.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic)) {
            return Err(Refusal::OtherFileType(what));
        }
    }
    Ok(())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector takes longer than the rest of a load, and one bad byte turns it from UTF-8.
    if str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether at least half of the lines that are not ASCII are UTF-8, which chance doesn't bring about.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let valid = lines.clone().filter(|line| str::from_utf8(line).is_ok()).count();
    valid * 2 >= lines.count()
}
