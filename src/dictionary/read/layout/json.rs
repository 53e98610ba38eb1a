//! JSON and JSON Lines: an array of words or of records, an object keyed by words, or lists under keys.

use std::collections::HashSet;

use super::content::is_most;
use super::json_lists::{MAX_WRAPPER_KEYS, is_mostly_metadata, lists_in};
use super::json_text::{
    has_word_field, is_container, items, string, validate, values, word_field, words_in,
};
use crate::config::Column;
use crate::dictionary::read::entry::{Entry, Take, Wanted};
use crate::dictionary::read::error::{LayoutRefusal, Refusal};
use crate::dictionary::read::report::{Note, Report};

pub fn read(
    text: &str,
    wanted: Wanted,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let whole = text.trim();
    let is_guessing = wanted.settings.format.is_none();
    let mut is_lines = validate(text)? > 1;
    let key = match &wanted.settings.column {
        _ if !is_lines && !is_container(whole) => Err(LayoutRefusal::JsonScalar),
        Some(Column::Number(_)) => Err(LayoutRefusal::NumberForKey),
        Some(Column::Header(key)) => Ok(Some(key.as_str())),
        None => Ok(None),
    }?;
    // An object with a `word` may be JSON Lines of one line, or a glossary with an entry for "word".
    if !is_lines && (is_guessing || key.is_some()) && has_word_field(whole, key) {
        is_lines = key.is_some() || is_mostly_metadata(whole);
        if !is_lines && items(whole).nth(MAX_WRAPPER_KEYS).is_none() {
            report.warnings.push(Note::MayBeRecord);
        }
    }
    let chosen = if is_lines { None } else { key.and_then(|key| container_under(whole, key)) };
    let outer = chosen.unwrap_or(whole);
    let lists = if is_guessing && !is_lines && outer.starts_with('{') {
        lists_in(outer, &mut report.warnings)?
    } else {
        vec![outer]
    };
    if lists[0].len() < whole.len() {
        report.notes.push(Note::UnderKey);
    }

    let mut is_key_found = chosen.is_some();
    let mut lines = Lines { text, offset: 0, line: 1 };
    let mut later_words = LaterWords::default();
    for list in lists {
        let is_numbered = is_guessing && !is_lines && is_numbered(list);
        if is_numbered {
            report.notes.push(Note::NumberedKeys);
        }
        for (name, value) in values(list, is_lines) {
            let item = if is_numbered { value } else { name.unwrap_or(value) };
            let line = lines.line_of(item);
            let field = word_field(item, key);
            is_key_found |= field.is_some() && item.starts_with('{');
            later_words.add(line, item);
            let word = string(field.unwrap_or(item));
            take(Entry { cells: cells(value, wanted.headings), ..Entry::alone(line, &word) })?;
        }
    }
    if is_guessing && !later_words.are_tags() {
        return Err(LayoutRefusal::RowsOfWords(later_words.first_line).into());
    }
    match key {
        Some(key) if !is_key_found => Err(LayoutRefusal::NoSuchHeader(key.into()).into()),
        _ => Ok(()),
    }
}

fn container_under<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    let mut containers = items(object).filter(|(_, value)| is_container(value));
    containers
        .find(|(name, _)| name.is_some_and(|name| string(name) == key))
        .map(|(_, value)| value)
}

/// A record's values under these keys, as a table would have them.
fn cells(record: &str, headings: &[&'static str]) -> Vec<(&'static str, String)> {
    let cell = |(name, value): (Option<&str>, &str)| {
        let name = string(name?);
        let heading = headings.iter().find(|heading| heading.eq_ignore_ascii_case(&name))?;
        let text = match value {
            "true" => "yes".into(),
            "false" => "no".into(),
            _ if value.starts_with('[') => {
                items(value).map(|(_, item)| string(item)).collect::<Vec<_>>().join(" ")
            }
            _ => string(value).trim().into(),
        };
        Some((*heading, text))
    };
    items(record).filter_map(cell).collect()
}

/// Finds the line of each item. Items borrow from the text, so their addresses say where they stand.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    /// Items must come in order.
    fn line_of(&mut self, item: &str) -> usize {
        let offset = item.as_ptr().addr() - self.text.as_ptr().addr();
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.line
    }
}

/// The words after the first in rows such as `["cat", "noun"]`, which are not read.
#[derive(Default)]
struct LaterWords<'a> {
    first_line: usize,
    count: usize,
    distinct: HashSet<&'a str>,
}

impl<'a> LaterWords<'a> {
    fn add(&mut self, line: usize, row: &'a str) {
        for word in words_in(row).skip(1) {
            if self.count == 0 {
                self.first_line = line;
            }
            self.count += 1;
            self.distinct.insert(word);
        }
    }

    /// Whether they keep repeating, as parts of speech do, so that nothing is lost with them.
    fn are_tags(&self) -> bool {
        !is_most(self.distinct.len(), self.count)
    }
}

/// Whether an object is like `{"0": "cat", "1": "dog"}`, as pandas and PHP write lists.
fn is_numbered(json: &str) -> bool {
    items(json).all(|(name, _)| name.is_some_and(|name| string(name).parse::<u64>().is_ok()))
        && items(json).any(|(_, value)| value.starts_with(['"', '{']))
}
