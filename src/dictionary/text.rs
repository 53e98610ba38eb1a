//! Stage two: bytes to text whose lines end in LF.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::characters::without_invisibles;
use super::error::Refusal;
use super::report::{Note, Report};

/// Files that people mistake for word lists, by their first bytes.
const NOT_LISTS: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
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
pub fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
    report: &mut Report,
) -> Result<Cow<'a, str>, Refusal> {
    let start = bytes.trim_ascii_start();
    for (magic, what) in NOT_LISTS {
        if start.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic)) {
            return Err(Refusal::OtherFileType(what));
        }
    }
    let expected = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Refusal::UnknownEncoding(label.into()))?,
        None => guess(bytes),
    };
    let (mut text, encoding, damaged) = expected.decode(bytes);
    report.encoding = encoding.name();
    if label.is_none() && encoding == expected && encoding != UTF_8 {
        let good = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let line = good.replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
        report.warnings.push(Note::GuessedEncoding { encoding: encoding.name(), line });
    }

    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let line_of = |c| text.split('\n').position(|line| line.contains(c)).unwrap_or(0) + 1;
    if text.contains('\0') {
        return Err(Refusal::NotText(line_of('\0')));
    } else if damaged {
        return Err(Refusal::WrongEncoding {
            line: line_of('\u{fffd}'),
            encoding: encoding.name(),
        });
    }
    Ok(without_invisibles(text))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector says the same of valid UTF-8, but takes longer than the rest of a load.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
