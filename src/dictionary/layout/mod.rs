//! Stage three: text to entries. A file has one layout, judged by most of its lines.

mod header;
mod json;
mod lines;
mod rows;
mod table;
mod tokens;

use std::borrow::Cow;

use self::rows::Separator;
use self::table::Table;
use super::error::Refusal;
use super::report::Report;
use crate::config::{DictionarySettings, Format};
use crate::engine::trim;

/// Receives each entry with its line.
pub type Take<'a> = dyn FnMut(usize, &str) -> Result<(), Refusal> + 'a;

/// Part of each note on lines that were left out by a guess.
pub const PASSED_OVER: &str = "was passed over as";

enum Layout {
    Json,
    Hunspell,
    Lines,
    Tokens(Separator),
    Table(Table),
}

pub fn read(
    text: &str,
    settings: &DictionarySettings,
    named_dic: bool,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let layout = choose(text, settings, named_dic)?;
    let notes = &mut report.notes;
    report.format = match layout {
        Layout::Json => json::read(text, settings, notes, take).map(|()| Format::Json),
        Layout::Hunspell => lines::read_hunspell(text, notes, take).map(|()| Format::Hunspell),
        Layout::Lines => {
            lines::read(text, settings.keep_punctuation, notes, take).map(|()| Format::Lines)
        }
        Layout::Tokens(separator) => {
            tokens::read(text, separator, report, take).map(|()| Format::Tokens)
        }
        Layout::Table(table) => table.read(text, notes, take).map(|()| Format::Table),
    }?;
    Ok(())
}

fn choose(text: &str, settings: &DictionarySettings, named_dic: bool) -> Result<Layout, Refusal> {
    let sample = &*sample(text);
    let column = settings.column.as_ref();
    let Some((first_line, first)) = content_lines(text).next() else { return Ok(Layout::Lines) };
    let format = match settings.format {
        None if first.starts_with(['[', '{']) && !lines::is_bracketed_title(first) => {
            Some(Format::Json)
        }
        None if column.is_some() => Some(Format::Table),
        None if lines::is_hunspell(text, sample, named_dic) => Some(Format::Hunspell),
        None if lines::is_one_word_a_line(sample) => Some(Format::Lines),
        format => format,
    };
    let separators = match format {
        Some(Format::Json) => return Ok(Layout::Json),
        Some(Format::Table) | None => Separator::candidates(sample),
        Some(_) if column.is_some() => {
            return Err(Refusal::new("`column` needs `format` to be \"table\" or \"json\""));
        }
        Some(Format::Hunspell) => return Ok(Layout::Hunspell),
        Some(Format::Lines) => return Ok(Layout::Lines),
        Some(Format::Tokens) => return Ok(Layout::Tokens(Separator::candidates(sample)[0])),
    };
    for separator in separators {
        if format.is_none() && tokens::is_many_words_a_line(sample, separator) {
            return Ok(Layout::Tokens(separator));
        }
        if let Some(table) = Table::survey(sample, separator, column)? {
            return Ok(Layout::Table(table));
        }
    }
    Err(Refusal::at(
        first_line,
        "the layout is ambiguous: set `column` to read one column, `format = \"tokens\"` to read \
         every word, or `format = \"lines\"` with `keep_punctuation` to read phrases",
    ))
}

/// The trimmed lines that are neither blank nor comments, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.split('\n').map(|line| trim(without_comment(line))))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A `#` after a space starts a comment too.
fn without_comment(line: &str) -> &str {
    let starts_comment = |pair: &[u8]| pair[1] == b'#' && pair[0].is_ascii_whitespace();
    line.as_bytes().windows(2).position(starts_comment).map_or(line, |at| &line[..at])
}

fn is_most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}

fn note_title(last_line: usize, notes: &mut Vec<String>) {
    notes.push(format!("the text down to line {last_line} {PASSED_OVER} a title"));
}

/// The start of the file and stretches from all through it, since a sorted list starts with its
/// oddest entries.
fn sample(text: &str) -> Cow<'_, str> {
    const PIECES: usize = 8;
    const PIECE: usize = 16 << 10;
    if text.len() <= PIECES * PIECE {
        return text.into();
    }
    let boundary = |offset| (0..=offset).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let pieces = (0..PIECES).map(|piece| {
        let start = piece * (text.len() / PIECES);
        let stretch = &text[boundary(start)..boundary(start + PIECE)];
        let stretch = stretch.rsplit_once('\n').map_or(stretch, |(whole_lines, _)| whole_lines);
        stretch
            .split_once('\n')
            .filter(|_| piece > 0)
            .map_or(stretch, |(_, whole_lines)| whole_lines)
    });
    pieces.collect::<Vec<_>>().join("\n").into()
}
