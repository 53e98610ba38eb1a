//! JSON: an array of words, an object keyed by them, or either of those under a key.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::table::is_word_header;
use super::{Refusal, Take};
use crate::config::{Column, DictionarySettings};
use crate::wording::quoted;

pub fn read(
    text: &str,
    settings: &DictionarySettings,
    notes: &mut Vec<String>,
    take: &mut Take,
) -> Result<(), Refusal> {
    let whole: &RawValue = serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        Refusal::at(
            error.line(),
            format!("damaged JSON ({cause}); if it is not JSON, set `format`"),
        )
    })?;
    let key = match &settings.column {
        Some(Column::Header(key)) => Some(key.as_str()),
        Some(Column::Number(_)) => {
            return Err(Refusal::new("in JSON, `column` is a key, not a number"));
        }
        None => None,
    };
    let is_wanted = |name: &str| key.map_or_else(|| is_word_header(name), |key| key == name);
    let list = if whole.get().starts_with('{') && (key.is_some() || settings.format.is_none()) {
        unwrap(whole.get(), key, is_wanted)?
    } else {
        whole.get()
    };
    if list.len() < whole.get().len() {
        notes.push("the words are under one key of the outer object".into());
    }

    let (mut counted, mut line) = (0, 1);
    for_each_item(list, |name, value| {
        // Items borrow from the text, so their addresses say where they stand in it.
        let offset = name.unwrap_or(value).as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        let mut word = name.unwrap_or(value);
        if word.starts_with('{') {
            for_each_item(value, |name, field| {
                if word.starts_with('{') && name.is_some_and(|name| is_wanted(&string(name))) {
                    word = field;
                }
                Ok(())
            })?;
        }
        take(line, &string(word))
    })
}

/// The list inside an object like `{"words": [...]}`, or else the object itself.
fn unwrap<'a>(
    object: &'a str,
    key: Option<&str>,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<&'a str, Refusal> {
    let (mut keys, mut longest, mut wanted) = (0, 0, None);
    for_each_item(object, |name, value| {
        keys += 1;
        if value.starts_with(['[', '{']) {
            let mut items = 0;
            for_each_item(value, |_, _| {
                items += 1;
                Ok(())
            })?;
            longest = longest.max(items);
            if wanted.is_none() && name.is_some_and(|name| is_wanted(&string(name))) {
                wanted = Some((value, items));
            }
        }
        Ok(())
    })?;
    match (wanted, key) {
        (Some((list, items)), _) if key.is_some() || items > keys || keys == 1 => Ok(list),
        (_, Some(key)) => {
            Err(Refusal::new(format!("`column` is {}, but no list has that key", quoted(key))))
        }
        // A few keys over long lists may well be categories.
        _ if longest > keys && keys <= 100 => Err(Refusal::new(
            "ambiguous: set `column` to the key that holds the words, or `format = \"json\"` if the keys are the words",
        )),
        _ => Ok(object),
    }
}

/// The text of a JSON string. Any other value is an empty entry, which is counted as skipped.
fn string(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_default()
}

/// Visits the raw key, if any, and the raw value of each item of a valid array or object.
fn for_each_item<'a>(
    json: &'a str,
    visit: impl FnMut(Option<&'a str>, &'a str) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut items = Items { visit, refusal: None };
    let outcome = serde_json::Deserializer::from_str(json).deserialize_any(&mut items);
    outcome.map_err(|_| {
        items.refusal.unwrap_or_else(|| Refusal::new("the JSON is not an array or an object"))
    })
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
