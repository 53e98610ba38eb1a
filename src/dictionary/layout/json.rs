//! JSON and JSON Lines: an array of words, an object keyed by them, or lists under keys.
//!
//! Values stay raw text, so a large file is never held as a tree.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::content::Take;
use super::header::{is_other_header, is_word_header, word_header_rank};
use super::rows::{is_number, is_word};
use crate::config::{Column, DictionarySettings};
use crate::dictionary::characters::without_invisibles;
use crate::dictionary::error::{LayoutRefusal, Refusal};
use crate::dictionary::report::{Note, Report};
use crate::engine::words::letter_count;

/// An object with more keys than this is a list, rather than facts about one or its categories.
const MAX_WRAPPER_KEYS: usize = 100;

/// Keys that tell of a list or of one word, and would hardly be the words themselves.
const METADATA: &str = "name title version author language lang locale license licence source url \
    date created updated type category tags comment count total size length rank score freq \
    frequency level tier difficulty";

/// The raw key, if there is one, and the raw value.
type Item<'a> = (Option<&'a str>, &'a str);

/// Gives the number of values in `text`: more than one in JSON Lines.
pub fn validate(text: &str) -> Result<usize, LayoutRefusal> {
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    values.try_fold(0, |count, value| value.map(|_| count + 1)).map_err(|error| {
        LayoutRefusal::DamagedJson { line: error.line(), cause: error.to_string() }
    })
}

pub fn read(
    text: &str,
    settings: &DictionarySettings,
    report: &mut Report,
    take: &mut Take,
) -> Result<(), Refusal> {
    let (whole, mut is_lines, is_guessing) =
        (text.trim(), validate(text)? > 1, settings.format.is_none());
    let key = match &settings.column {
        _ if !is_lines && !is_container(whole) => Err(LayoutRefusal::JsonScalar),
        Some(Column::Number(_)) => Err(LayoutRefusal::NumberForKey),
        Some(Column::Header(key)) => Ok(Some(key.as_str())),
        None => Ok(None),
    }?;
    // An object with a `word` may be JSON Lines of one line, or a glossary with an entry for "word".
    if !is_lines && (is_guessing || key.is_some()) && has_word_field(whole, key) {
        is_lines = key.is_some() || is_mostly_metadata(whole);
        let is_small = items(whole).nth(MAX_WRAPPER_KEYS).is_none();
        report.warnings.extend((!is_lines && is_small).then_some(Note::MayBeRecord));
    }
    let chosen = items(whole).find(|&(name, value)| {
        !is_lines && is_container(value) && key.is_some() && name.map(string).as_deref() == key
    });
    let (outer, mut is_key_found) = (chosen.map_or(whole, |(_, value)| value), chosen.is_some());
    let lists = if is_guessing && !is_lines && outer.starts_with('{') {
        lists_in(outer, &mut report.warnings)?
    } else {
        vec![outer]
    };
    report.notes.extend((lists[0].len() < whole.len()).then_some(Note::UnderKey));

    let (mut counted, mut line, mut crowded) = (0, 1, None);
    for list in lists {
        let is_numbered = is_guessing && !is_lines && is_numbered(list);
        report.notes.extend(is_numbered.then_some(Note::NumberedKeys));
        for (name, value) in values(list, is_lines) {
            let item = name.filter(|_| !is_numbered).unwrap_or(value);
            // Items borrow from the text, so their addresses say where they stand in it.
            let offset = item.as_ptr().addr() - text.as_ptr().addr();
            line += text[std::mem::replace(&mut counted, offset)..offset].matches('\n').count();
            let field = word_field(item, key);
            is_key_found |= field.is_some() && item.starts_with('{');
            crowded = crowded.or((is_guessing && words_in(item).nth(1).is_some()).then_some(line));
            take(line, &string(field.unwrap_or(item)))?;
        }
    }
    report.warnings.extend(crowded.map(Note::FirstOfRow));
    key.filter(|_| !is_key_found)
        .map_or(Ok(()), |key| Err(LayoutRefusal::NoSuchHeader(key.into()).into()))
}

fn has_word_field(json: &str, key: Option<&str>) -> bool {
    json.starts_with('{') && word_field(json, key).is_some_and(|field| is_word(&string(field)))
}

/// Whether, one key aside, at least two thirds of an object's keys could hardly be words of a list.
fn is_mostly_metadata(object: &str) -> bool {
    let is_metadata = |name: &String| {
        METADATA.split_whitespace().any(|own| own.eq_ignore_ascii_case(name))
            || is_other_header(name)
            || ["n", "id"].contains(&name.as_str())
            || name.contains('_')
    };
    let names = || items(object).filter_map(|(name, _)| name.map(string));
    3 * names().filter(is_metadata).count() + 2 >= 2 * names().count()
}

/// The lists of words in an object, or else the object itself, whose keys are the words.
fn lists_in<'a>(object: &'a str, warnings: &mut Vec<Note>) -> Result<Vec<&'a str>, Refusal> {
    let keys = items(object).count();
    let inner: Vec<_> = items(object)
        .filter(|(_, value)| is_container(value))
        .map(|(name, value)| (name.map(string).unwrap_or_default(), value))
        .collect();
    let word_lists: Vec<_> =
        inner.iter().filter(|(_, value)| words_in(value).next().is_some()).collect();
    let has_records = |list: &str| {
        list.starts_with('[') && items(list).any(|(_, item)| has_word_field(item, None))
    };
    let lists: Vec<_> = inner
        .iter()
        .filter(|(_, list)| words_in(list).next().is_some() || has_records(list))
        .collect();
    let names = |except: &str| -> Vec<_> {
        word_lists.iter().map(|list| list.0.clone()).filter(|name| name != except).take(5).collect()
    };
    let (may_wrap, is_alone) = (keys <= MAX_WRAPPER_KEYS, inner.len() == 1);
    let is_long = |value, depth| may_wrap && max_items(value, depth) > keys;
    let is_plural = |name: &str| name.strip_suffix('s').is_some_and(is_word_header);
    let ranked = inner.iter().filter_map(|entry| Some((word_header_rank(&entry.0)?, entry)));
    let named = ranked.min().map(|(_, entry)| entry);

    let is_chosen = |(name, list): &&(String, &str)| {
        max_items(list, 0) > keys || may_wrap && is_alone && is_plural(name)
    };
    if let Some((name, list)) =
        named.or(word_lists.first().copied().filter(|_| is_alone && may_wrap)).filter(is_chosen)
    {
        warnings.extend(Some(names(name)).filter(|names| !names.is_empty()).map(Note::OtherKeys));
        Ok(vec![list])
    } else if !inner.is_empty()
        && inner.len() == keys
        && inner.iter().all(|(name, list)| is_group(name, list))
    {
        Ok(inner.iter().map(|&(_, list)| list).collect())
    } else if word_lists.iter().any(|(_, list)| is_long(list, 0)) {
        warnings.push(Note::JoinedKeys(names("")));
        Ok(word_lists.iter().map(|&&(_, list)| list).collect())
    } else if let [(_, list)] = &lists[..]
        && inner.len() < keys
        && is_mostly_metadata(object)
    {
        Ok(vec![list])
    } else if inner.iter().any(|(_, value)| is_long(value, 3))
        || named.is_some_and(|(name, _)| may_wrap && (is_alone || name == "words"))
    {
        Err(LayoutRefusal::AmbiguousJson.into())
    } else {
        // Facts about words repeat their keys, while lists that are kept as objects don't.
        let fields = inner.iter().flat_map(|entry| items(entry.1)).filter_map(|(name, _)| name);
        let are_lists = may_wrap && fields.clone().collect::<HashSet<_>>().len() == fields.count();
        let nested = inner.iter().filter(|entry| are_lists && items(entry.1).nth(1).is_some());
        let mut lists = names("");
        lists.extend(nested.filter(|entry| entry.1.starts_with('{')).map(|entry| entry.0.clone()));
        warnings.extend((!lists.is_empty()).then_some(Note::OtherKeys(lists)));
        Ok(vec![object])
    }
}

/// Whether a key only files its words, by their first letters or by their length.
fn is_group(name: &str, list: &str) -> bool {
    let fits = |word: String| {
        word.to_lowercase().starts_with(&name.to_lowercase())
            || name.parse() == Ok(letter_count(&word))
    };
    let words =
        items(list).map(|(name, value)| string(name.or(word_field(value, None)).unwrap_or(value)));
    letter_count(name) <= 2
        && words.clone().filter(|word| !fits(word.clone())).count() * 10 <= words.count()
}

/// In a record the word goes by `key`, or else by the surest header. In a row such as
/// `["12", "cat"]` it is the first string, and a number only for want of another.
fn word_field<'a>(item: &'a str, key: Option<&str>) -> Option<&'a str> {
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

/// Whether an object is like `{"0": "cat", "1": "dog"}`, as pandas and PHP write lists.
fn is_numbered(json: &str) -> bool {
    items(json).all(|(name, _)| name.is_some_and(|name| string(name).parse::<u64>().is_ok()))
        && items(json).any(|(_, value)| value.starts_with(['"', '{']))
}

/// The most items in `json` or in anything down to `depth` levels inside it.
fn max_items(json: &str, depth: usize) -> usize {
    let inner = items(json).filter(|_| depth > 0).map(|(_, value)| max_items(value, depth - 1));
    inner.fold(items(json).count(), usize::max)
}

/// The items of an array that are single words.
fn words_in(json: &str) -> impl Iterator<Item = Item<'_>> {
    items(json).take_while(|(name, _)| name.is_none()).filter(|(_, value)| is_word(&string(value)))
}

fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// The text of a string or a whole number. Any other value is an empty entry, and so is skipped.
fn string(json: &str) -> String {
    let is_whole = json.bytes().all(|byte| byte.is_ascii_digit());
    let text = if is_whole { json.into() } else { serde_json::from_str(json).unwrap_or_default() };
    without_invisibles(Cow::Owned(text)).into_owned()
}

/// The items of a valid array or object. Any other value has none.
fn items(json: &str) -> impl Iterator<Item = Item<'_>> + Clone {
    values(json, false)
}

/// Like [`items`], or with `is_lines` each of the values that follow one another in `json`.
fn values(json: &str, is_lines: bool) -> impl Iterator<Item = Item<'_>> + Clone {
    let mut rest = if is_lines { json } else { json.strip_prefix(['[', '{']).unwrap_or_default() };
    let mut read = move || {
        rest = rest.trim_start_matches([' ', '\t', '\n', ',', ':']);
        let input = &mut Deserializer::from_str(Some(rest).filter(|rest| !rest.is_empty())?);
        let value = <&RawValue>::deserialize(input).ok()?.get();
        rest = &rest[value.len()..];
        Some(value)
    };
    let has_keys = !is_lines && json.starts_with('{');
    std::iter::from_fn(move || Some((if has_keys { Some(read()?) } else { None }, read()?)))
}
