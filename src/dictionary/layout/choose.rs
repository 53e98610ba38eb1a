//! Chooses a file's layout, and reads it that way.

use std::borrow::Cow;

use super::content::{Take, content_lines};
use super::rows::Separator;
use super::table::Table;
use super::{glossary, json, lines, tokens};
use crate::config::{DictionarySettings, Format};
use crate::dictionary::error::{LayoutRefusal, Refusal};
use crate::dictionary::literal;
use crate::dictionary::report::{Note, Report};

enum Layout {
    Json,
    Glossary,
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
    let may_be_code =
        matches!(settings.format, None | Some(Format::Json)) && json::validate(text).is_err();
    let code = may_be_code.then(|| literal::as_json(text)).flatten();
    let text = code.as_deref().unwrap_or(text);
    let layout = choose(text, settings, named_dic)?;
    // A table finds its own header. In other layouts it is one more line to pass over.
    let header = content_lines(text).next().map(|(number, _)| number).filter(|_| {
        settings.header == Some(true)
            && matches!(layout, Layout::Lines | Layout::Tokens(_) | Layout::Glossary)
    });
    report.notes.extend(header.map(Note::Header));
    let rest = header.map(|number| {
        "\n".repeat(number) + text.splitn(number + 1, '\n').nth(number).unwrap_or_default()
    });
    let text = rest.as_deref().unwrap_or(text);
    report.format = match layout {
        Layout::Json => json::read(text, settings, report, take).map(|()| Format::Json),
        Layout::Glossary => {
            report.notes.push(Note::WordColumn { column: 1 });
            glossary::read(text, take).map(|()| Format::Table)
        }
        Layout::Hunspell => lines::read_hunspell(text, report, take).map(|()| Format::Hunspell),
        Layout::Lines => lines::read(text, settings, report, take).map(|()| Format::Lines),
        Layout::Tokens(separator) => {
            tokens::read(text, separator, settings, report, take).map(|()| Format::Tokens)
        }
        Layout::Table(table) => table.read(text, report, take).map(|()| Format::Table),
    }?;
    Ok(())
}

fn choose(text: &str, settings: &DictionarySettings, named_dic: bool) -> Result<Layout, Refusal> {
    let sample = &*sample(text);
    let column = settings.column.as_ref();
    let Some((first_line, first)) = content_lines(text).next() else { return Ok(Layout::Lines) };
    let is_json = first.starts_with(['[', '{']) && !lines::is_bracketed_title(first);
    let format = match settings.format {
        None if is_json => Some(Format::Json),
        None if column.is_some() => Some(Format::Table),
        None if lines::is_hunspell(text, sample, named_dic) => Some(Format::Hunspell),
        None if lines::is_one_word_a_line(sample) => Some(Format::Lines),
        format => format,
    };
    let separators = match format {
        Some(Format::Json) => return Ok(Layout::Json),
        Some(Format::Table) | None => Separator::candidates(sample),
        Some(_) if column.is_some() => return Err(LayoutRefusal::ColumnWithoutTable.into()),
        Some(Format::Hunspell) => return Ok(Layout::Hunspell),
        Some(Format::Lines) => return Ok(Layout::Lines),
        Some(Format::Tokens) => return Ok(Layout::Tokens(Separator::candidates(sample)[0])),
    };
    let is_glossary = column.is_none() && glossary::is_glossary(sample);
    for separator in separators {
        if format.is_none() && tokens::is_many_words_a_line(sample, separator) {
            return Ok(if is_glossary { Layout::Glossary } else { Layout::Tokens(separator) });
        }
        if let Some(table) = Table::survey(sample, separator, settings)? {
            return Ok(Layout::Table(table));
        }
    }
    if is_glossary {
        Ok(Layout::Glossary)
    } else {
        Err(LayoutRefusal::Ambiguous(first_line).into())
    }
}

/// The start of the file and stretches from all through it, since a sorted list starts with its
/// oddest entries.
fn sample(text: &str) -> Cow<'_, str> {
    const PIECES: usize = 8;
    const PIECE: usize = 16 << 10;
    if text.len() <= PIECES * PIECE {
        return text.into();
    }
    let pieces = (0..PIECES).map(|piece| {
        let start = piece * (text.len() / PIECES);
        let boundary = |offset| (0..=offset).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let stretch = &text[boundary(start)..boundary(start + PIECE)];
        let stretch = stretch.rsplit_once('\n').map_or(stretch, |(lines, _)| lines);
        stretch.split_once('\n').filter(|_| piece > 0).map_or(stretch, |(_, lines)| lines)
    });
    pieces.collect::<Vec<_>>().join("\n").into()
}
