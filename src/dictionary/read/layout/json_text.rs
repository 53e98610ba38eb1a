//! Walks through JSON whose values stay raw text, so that a large file is never held as a tree.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::header::word_header_rank;
use crate::dictionary::read::characters::without_invisibles;
use crate::dictionary::read::error::LayoutRefusal;
use crate::dictionary::read::rows::{is_number, is_word};

/// The raw key, if there is one, and the raw value.
pub type Item<'a> = (Option<&'a str>, &'a str);

/// Gives the number of values in `text`: more than one in JSON Lines.
pub fn validate(text: &str) -> Result<usize, LayoutRefusal> {
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    values.try_fold(0, |count, value| value.map(|_| count + 1)).map_err(|error| {
        LayoutRefusal::DamagedJson { line: error.line(), cause: error.to_string() }
    })
}

pub fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// The text of a string or a whole number. Any other value is an empty entry, and so is skipped.
pub fn string(json: &str) -> String {
    let is_whole = json.bytes().all(|byte| byte.is_ascii_digit());
    let text = if is_whole { json.into() } else { serde_json::from_str(json).unwrap_or_default() };
    without_invisibles(text)
}

/// The items of a valid array or object. Any other value has none.
pub fn items(json: &str) -> impl Iterator<Item = Item<'_>> + Clone {
    values(json, false)
}

/// Like [`items`], or with `is_lines` each of the values that follow one another in `json`.
pub fn values(json: &str, is_lines: bool) -> impl Iterator<Item = Item<'_>> + Clone {
    let mut rest = if is_lines { json } else { json.strip_prefix(['[', '{']).unwrap_or_default() };
    let mut read = move || {
        rest = rest.trim_start_matches([' ', '\t', '\n', ',', ':']);
        if rest.is_empty() {
            return None;
        }
        let value = <&RawValue>::deserialize(&mut Deserializer::from_str(rest)).ok()?.get();
        rest = &rest[value.len()..];
        Some(value)
    };
    let has_keys = !is_lines && json.starts_with('{');
    std::iter::from_fn(move || {
        let key = if has_keys { Some(read()?) } else { None };
        Some((key, read()?))
    })
}

/// The items of an array that are single words.
pub fn words_in(json: &str) -> impl Iterator<Item = &str> {
    let values = items(json).take_while(|(name, _)| name.is_none()).map(|(_, value)| value);
    values.filter(|value| is_word(&string(value)))
}

pub fn has_word_field(json: &str, key: Option<&str>) -> bool {
    json.starts_with('{') && word_field(json, key).is_some_and(|field| is_word(&string(field)))
}

/// In a record the word goes by `key`, or else by the surest header. In a row such as
/// `["12", "cat"]` it is the first string, and a number only for want of another.
pub fn word_field<'a>(item: &'a str, key: Option<&str>) -> Option<&'a str> {
    let rank =
        |name: Option<&str>, field: &str| match (name.map(string), key, field.starts_with('"')) {
            (Some(name), Some(key), _) => (name == key).then_some(0),
            // Under a lesser header, such as `entry`, a number is an id.
            (Some(name), None, is_text) => {
                word_header_rank(&name).filter(|&rank| is_text || rank == 0)
            }
            (None, _, is_text) => is_text.then(|| usize::from(is_number(&string(field)))),
        };
    let ranked = items(item).filter_map(|(name, field)| Some((rank(name, field)?, field)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, field)| field)
}
