//! JSON: an array of words, an object keyed by them, or either of those under a key.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::content::Take;
use super::header::word_header_rank;
use super::rows::is_number;
use crate::config::{Column, DictionarySettings};
use crate::dictionary::error::{LayoutRefusal, Refusal};
use crate::dictionary::report::Note;

/// An object with more keys than this is a list, rather than facts about one or its categories.
const MAX_WRAPPER_KEYS: usize = 100;

pub fn read(
    text: &str,
    settings: &DictionarySettings,
    notes: &mut Vec<Note>,
    take: &mut Take,
) -> Result<(), Refusal> {
    let whole: &RawValue = serde_json::from_str(text).map_err(|error| {
        LayoutRefusal::DamagedJson { line: error.line(), cause: error.to_string() }
    })?;
    let key = match &settings.column {
        Some(Column::Header(key)) => Some(key.as_str()),
        Some(Column::Number(_)) => {
            return Err(LayoutRefusal::NumberForKey.into());
        }
        None => None,
    };
    let chosen = key.map(|key| value_of(whole.get(), key)).transpose()?.flatten();
    let (mut list, mut is_key_found) = (chosen.unwrap_or(whole.get()), chosen.is_some());
    let is_guessing = settings.format.is_none();
    if is_guessing && list.starts_with('{') {
        list = unwrap(list)?;
    }
    if list.len() < whole.get().len() {
        notes.push(Note::UnderKey);
    }
    let is_numbered = is_guessing && list.starts_with('{') && is_numbered(list);
    if is_numbered {
        notes.push(Note::NumberedKeys);
    }

    let (mut counted, mut line) = (0, 1);
    for_each_item(list, |name, value| {
        let item = name.filter(|_| !is_numbered).unwrap_or(value);
        // Items borrow from the text, so their addresses say where they stand in it.
        let offset = item.as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        let field = if is_container(item) { word_field(item, key)? } else { None };
        is_key_found |= field.is_some() && item.starts_with('{');
        take(line, &string(field.unwrap_or(item)))
    })?;
    match key.filter(|_| !is_key_found) {
        Some(key) => Err(LayoutRefusal::NoSuchHeader(key.into()).into()),
        None => Ok(()),
    }
}

fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// The array or object under `key`.
fn value_of<'a>(json: &'a str, key: &str) -> Result<Option<&'a str>, Refusal> {
    let mut found = None;
    for_each_item(json, |name, value| {
        if is_container(value) && name.is_some_and(|name| string(name) == key) {
            found.get_or_insert(value);
        }
        Ok(())
    })?;
    Ok(found)
}

/// In a record the word goes by `key`, or else by the surest header. In a row such as
/// `["12", "cat"]` it is the first string, and a number only for want of another.
fn word_field<'a>(item: &'a str, key: Option<&str>) -> Result<Option<&'a str>, Refusal> {
    let mut best: Option<(usize, &str)> = None;
    for_each_item(item, |name, field| {
        let is_text = field.starts_with('"');
        let rank = match (name.map(string), key) {
            (Some(name), Some(key)) => (name == key).then_some(0),
            // Under a lesser header, such as `entry`, a number is an id.
            (Some(name), None) => word_header_rank(&name).filter(|&rank| is_text || rank == 0),
            (None, _) => is_text.then(|| usize::from(is_number(&string(field)))),
        };
        best = best.into_iter().chain(rank.zip(Some(field))).min_by_key(|&(rank, _)| rank);
        Ok(())
    })?;
    Ok(best.map(|(_, field)| field))
}

/// Whether an object is like `{"0": "cat", "1": "dog"}`, as pandas and PHP write lists.
fn is_numbered(object: &str) -> bool {
    let (mut has_text, mut has_other_key) = (false, false);
    let outcome = for_each_item(object, |name, value| {
        has_text |= value.starts_with(['"', '{']);
        has_other_key =
            has_other_key || name.map(string).unwrap_or_default().parse::<u64>().is_err();
        Ok(())
    });
    outcome.is_ok() && has_text && !has_other_key
}

/// The most items in `json` or in anything down to `depth` levels inside it.
fn max_items(json: &str, depth: usize) -> Result<usize, Refusal> {
    let (mut own, mut inner) = (0, 0);
    for_each_item(json, |_, value| {
        own += 1;
        if depth > 0 && is_container(value) {
            inner = max_items(value, depth - 1)?.max(inner);
        }
        Ok(())
    })?;
    Ok(inner.max(own))
}

/// The list inside an object like `{"words": [...]}`, or else the object itself.
fn unwrap(object: &str) -> Result<&str, Refusal> {
    let (mut keys, mut containers, mut longest, mut named) = (0, 0, 0, None);
    for_each_item(object, |name, value| {
        keys += 1;
        if is_container(value) {
            containers += 1;
            if keys <= MAX_WRAPPER_KEYS {
                longest = max_items(value, 3)?.max(longest);
            }
            let name = name.map(string).unwrap_or_default();
            let own = word_header_rank(&name).map(|rank| (rank, name == "words", value));
            named = named.into_iter().chain(own).min_by_key(|&(rank, ..)| rank);
        }
        Ok(())
    })?;
    let may_wrap = keys <= MAX_WRAPPER_KEYS;
    let mut is_doubtful = longest > keys;
    if let Some((_, is_plural, list)) = named {
        if max_items(list, 0)? > keys || may_wrap && is_plural && containers == 1 {
            return Ok(list);
        }
        is_doubtful |= is_plural || containers == 1;
    }
    if may_wrap && is_doubtful {
        return Err(LayoutRefusal::AmbiguousJson.into());
    }
    Ok(object)
}

/// The text of a string or a whole number. Any other value is an empty entry, and so is skipped.
fn string(json: &str) -> String {
    if json.bytes().all(|byte| byte.is_ascii_digit()) {
        return json.into();
    }
    serde_json::from_str(json).unwrap_or_default()
}

/// Visits the raw key, if any, and the raw value of each item of a valid array or object.
fn for_each_item<'a>(
    json: &'a str,
    visit: impl FnMut(Option<&'a str>, &'a str) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut items = Items { visit, refusal: None };
    let outcome = serde_json::Deserializer::from_str(json).deserialize_any(&mut items);
    outcome.map_err(|_| items.refusal.unwrap_or_else(|| LayoutRefusal::JsonScalar.into()))
}

struct Items<F> {
    visit: F,
    refusal: Option<Refusal>,
}

impl<'a, F: FnMut(Option<&'a str>, &'a str) -> Result<(), Refusal>> Items<F> {
    fn item<E: Error>(&mut self, key: Option<&'a RawValue>, value: &'a RawValue) -> Result<(), E> {
        self.refusal = (self.visit)(key.map(RawValue::get), value.get()).err();
        self.refusal.as_ref().map_or(Ok(()), |refusal| Err(E::custom(refusal)))
    }
}

impl<'a, F: FnMut(Option<&'a str>, &'a str) -> Result<(), Refusal>> Visitor<'a> for &mut Items<F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<(), A::Error> {
        while let Some(value) = array.next_element()? {
            self.item(None, value)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            self.item(Some(key), value)?;
        }
        Ok(())
    }
}
