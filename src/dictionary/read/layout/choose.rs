//! Chooses a file's layout, and reads it that way.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::content::{content_lines, is_most, sample, without_lines};
use super::glossary::Glossary;
use super::table::Table;
use super::{headings, json, json_text, lines, literal, tokens};
use crate::config::Format;
use crate::dictionary::read::entry::{Take, Wanted};
use crate::dictionary::read::error::{LayoutRefusal, Refusal};
use crate::dictionary::read::report::{Note, Report};
use crate::dictionary::read::rows::{MARKS, Separator};

enum Layout {
    Json,
    Glossary(Glossary),
    Hunspell,
    Lines,
    Tokens(Separator),
    Table(Table),
}

pub fn read(
    text: &str,
    wanted: Wanted,
    is_named_dic: bool,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let settings = wanted.settings;
    let mut text = Cow::Borrowed(text);
    let layout = if let Some(json) = as_json(&text, settings.format) {
        text = json.into_owned().into();
        Layout::Json
    } else if let Some(table) = Table::under_headings(&text, wanted)? {
        Layout::Table(table)
    } else {
        let passed_over = headings::find(&text, settings);
        if let Some(&first) = passed_over.first() {
            report.notes.push(Note::Headings { first, count: passed_over.len() });
            text = without_lines(&text, &passed_over).into();
        }
        guess(&text, wanted, is_named_dic)?
    };

    // A table finds its own header. In other layouts it is one more line to pass over.
    let is_by_lines = matches!(layout, Layout::Lines | Layout::Tokens(_) | Layout::Glossary(_));
    let first_line = content_lines(&text).next().map(|(number, _)| number);
    if let (true, Some(true), Some(header)) = (is_by_lines, settings.header, first_line) {
        report.notes.push(Note::Header(header));
        text = without_lines(&text, &[header]).into();
    }

    report.format = layout.format();
    match layout {
        Layout::Json => json::read(&text, wanted, report, take),
        Layout::Glossary(glossary) => glossary.read(&text, report, take),
        Layout::Hunspell => lines::read_hunspell(&text, settings, report, take),
        Layout::Lines => lines::read(&text, settings, report, take),
        Layout::Tokens(separator) => tokens::read(&text, separator, settings, report, take),
        Layout::Table(table) => table.read(&text, wanted, report, take),
    }
}

impl Layout {
    fn format(&self) -> Format {
        match self {
            Self::Json => Format::Json,
            Self::Hunspell => Format::Hunspell,
            Self::Lines => Format::Lines,
            Self::Tokens(_) => Format::Tokens,
            Self::Glossary(_) | Self::Table(_) => Format::Table,
        }
    }
}

/// The text as JSON, if it is whole JSON already or a list in source code.
fn as_json(text: &str, format: Option<Format>) -> Option<Cow<'_, str>> {
    if !matches!(format, None | Some(Format::Json)) {
        return None;
    }
    match json_text::validate(text) {
        Ok(_) if starts_as_json(text) => Some(text.into()),
        Ok(_) => None,
        Err(_) => literal::as_json(text).map(Cow::Owned),
    }
}

fn starts_as_json(text: &str) -> bool {
    let first = content_lines(text).next().map_or("", |(_, line)| line);
    first.starts_with(['[', '{']) && !lines::is_bracketed_title(first)
}

fn guess(text: &str, wanted: Wanted, is_named_dic: bool) -> Result<Layout, Refusal> {
    let sample = &*sample(text);
    let column = wanted.settings.column.as_ref();
    let Some((first_line, _)) = content_lines(text).next() else { return Ok(Layout::Lines) };
    let format = match wanted.settings.format {
        None if starts_as_json(text) => Some(Format::Json),
        None if column.is_some() => Some(Format::Table),
        None if lines::is_hunspell(text, sample, is_named_dic) => Some(Format::Hunspell),
        None if lines::is_one_word_a_line(sample) => Some(Format::Lines),
        format => format,
    };
    let separators = match format {
        Some(Format::Json) => return Ok(Layout::Json),
        Some(Format::Table) | None => likely_separators(sample),
        Some(_) if column.is_some() => return Err(LayoutRefusal::ColumnWithoutTable.into()),
        Some(Format::Hunspell) => return Ok(Layout::Hunspell),
        Some(Format::Lines) => return Ok(Layout::Lines),
        Some(Format::Tokens) => return Ok(Layout::Tokens(likely_separators(sample)[0])),
    };
    let glossary = if column.is_none() { Glossary::of(sample) } else { None };
    for separator in separators {
        if format.is_none() && tokens::is_many_words_a_line(sample, separator) {
            return Ok(glossary.map_or(Layout::Tokens(separator), Layout::Glossary));
        }
        if let (Some(glossary), Separator::Space) = (glossary, separator) {
            return Ok(Layout::Glossary(glossary));
        }
        if let Some(table) = Table::survey(sample, separator, wanted.settings)? {
            return Ok(Layout::Table(table));
        }
    }
    Err(LayoutRefusal::Ambiguous(first_line).into())
}

/// The marks that split most rows, the one that tends to come first in a line first; then space.
fn likely_separators(sample: &str) -> Vec<Separator> {
    let splits_most = |&mark: &char| {
        let widths: Vec<_> = Separator::Mark(mark).rows(sample).map(|row| row.width()).collect();
        is_most(widths.iter().filter(|&&width| width > 1).count(), widths.len())
    };
    let mut marks: Vec<char> = MARKS.into_iter().filter(splits_most).collect();
    let firsts: Vec<char> = content_lines(sample)
        .filter_map(|(_, line)| line.chars().find(|c| marks.contains(c)))
        .collect();
    marks.sort_by_key(|mark| Reverse(firsts.iter().filter(|&first| first == mark).count()));
    marks.into_iter().map(Separator::Mark).chain([Separator::Space]).collect()
}
