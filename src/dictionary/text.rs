//! Stage two: bytes to text whose lines end in LF.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::error::Refusal;
use super::report::Report;
use crate::wording::quoted;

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

/// With fewer accented bytes than this, a guess at any but the commonest encoding is a coin toss.
const ENOUGH_EVIDENCE: usize = 64;

pub fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
    report: &mut Report,
) -> Result<Cow<'a, str>, Refusal> {
    let start = bytes.trim_ascii_start();
    for (magic, what) in NOT_LISTS {
        if start.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic)) {
            return Err(Refusal::new(format!(
                "this is {what}; save the list as UTF-8 text or CSV"
            )));
        }
    }
    let named = label.map(|label| {
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            let label = quoted(label);
            Refusal::new(format!(
                "`encoding` is {label}, not a WHATWG label such as \"windows-1252\""
            ))
        })
    });
    let (encoding, bytes) = match (Encoding::for_bom(bytes), named.transpose()?) {
        (Some((marked, length)), _) => (marked, &bytes[length..]),
        (None, Some(named)) => (named, bytes),
        (None, None) => (detect(bytes, report)?, bytes),
    };
    report.encoding = encoding.name();

    let (mut text, damaged) = encoding.decode_without_bom_handling(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let line_of = |c| text.split('\n').position(|line| line.contains(c)).map(|index| index + 1);
    if damaged {
        let cause = format!("not valid {}; mend the line, or set `encoding`", encoding.name());
        return Err(Refusal::at(line_of('\u{fffd}').unwrap_or(1), cause));
    }
    if text.contains('\0') {
        return Err(not_text(line_of('\0').unwrap_or(1)));
    }
    Ok(text)
}

fn not_text(line: usize) -> Refusal {
    Refusal::at(
        line,
        "not text, as it has control bytes; for UTF-16 with no byte-order mark, set `encoding = \"utf-16le\"`",
    )
}

fn detect(bytes: &[u8], report: &mut Report) -> Result<&'static Encoding, Refusal> {
    if str::from_utf8(bytes).is_ok() {
        return Ok(UTF_8);
    }
    let ending = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = || bytes.split(|&byte| byte == ending).zip(1..);
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    if let Some((_, line)) = lines().find(|(line, _)| line.iter().any(is_binary)) {
        return Err(not_text(line));
    }

    let (mut good, mut bad, mut first_bad) = (0, 0, None);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut evidence = 0;
    for (line, number) in lines().filter(|(line, _)| !line.is_ascii()) {
        if str::from_utf8(line).is_ok() {
            good += 1;
        } else {
            bad += 1;
            first_bad.get_or_insert(number);
        }
        if evidence < 1 << 18 {
            evidence += line.iter().filter(|byte| !byte.is_ascii()).count();
            detector.feed(line, false);
            detector.feed(b"\n", false);
        }
    }
    detector.feed(&[], true);
    let mut guess = detector.guess(None, Utf8Detection::Deny);
    let line = first_bad.unwrap_or(1);
    // Western text is almost never valid UTF-8 by chance, though East Asian text often is.
    if good >= bad || good > 0 && guess == WINDOWS_1252 {
        return Err(Refusal::at(
            line,
            "not UTF-8, though other lines are; mend it, or set `encoding`",
        ));
    }
    let read_as = |encoding: &'static Encoding| encoding.decode_without_bom_handling(bytes).0;
    if guess != WINDOWS_1252 && evidence < ENOUGH_EVIDENCE {
        if read_as(guess) != read_as(WINDOWS_1252) {
            let cause = format!(
                "the encoding is ambiguous: set `encoding` to \"windows-1252\", \"{}\" or the one it was saved in",
                guess.name()
            );
            return Err(Refusal::at(line, cause));
        }
        guess = WINDOWS_1252;
    }
    let name = guess.name();
    report.warnings.push(format!(
        "the encoding was guessed as {name}; set `encoding` to confirm or change it"
    ));
    Ok(guess)
}
