//! Chooses a file's layout, and reads it that way.

use std::borrow::Cow;

use super::content::{Take, content_lines};
use super::rows::Separator;
use super::table::Table;
use super::{json, lines, tokens};
use crate::config::{DictionarySettings, Format};
use crate::dictionary::error::{LayoutRefusal, Refusal};
use crate::dictionary::report::Report;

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
            return Err(LayoutRefusal::ColumnWithoutTable.into());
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
    Err(LayoutRefusal::Ambiguous(first_line).into())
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
