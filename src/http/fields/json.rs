//! Fields from a JSON body, in one pass that borrows its strings and stops at the first fault.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::table::PAIR;
use super::{Field, Fields, Kind, Reader, Value};
use crate::http::problem::{Code, Problem};
use crate::wording::quoted;

impl Reader<'_> {
    pub fn json<'a>(&self, body: &'a [u8]) -> Result<Fields<'a>, Problem> {
        let not_json = |cause: &dyn fmt::Display| {
            Code::InvalidJson.because(format!("the body is not JSON in UTF-8: {cause}"))
        };
        let text = str::from_utf8(body).map_err(|error| not_json(&error))?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);

        let fault = Fault::default();
        let mut input = serde_json::Deserializer::from_str(text);
        let read = input.deserialize_map(Object { reader: *self, fault: &fault });
        read.and_then(|fields| input.end().map(|()| fields)).map_err(|error| {
            // Broken JSON outranks a wrong field that comes before the break.
            match serde_json::from_str::<IgnoredAny>(text) {
                Err(error) => not_json(&error),
                Ok(_) if error.is_syntax() => not_json(&error),
                Ok(_) => fault
                    .0
                    .take()
                    .unwrap_or_else(|| Problem::invalid("the body must be a JSON object")),
            }
        })
    }
}

/// Carries the first problem past serde, whose errors hold only text.
#[derive(Default)]
struct Fault(Cell<Option<Problem>>);

impl Fault {
    fn raise<E: Error>(&self, problem: Problem) -> E {
        self.explain(E::custom("refused"), || problem)
    }

    /// Gives `error` a meaning, unless something deeper already has.
    #[cold]
    fn explain<E>(&self, error: E, meaning: impl FnOnce() -> Problem) -> E {
        self.0.set(Some(self.0.take().unwrap_or_else(meaning)));
        error
    }
}

/// A string, borrowed unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Clone, Copy)]
struct Object<'r> {
    reader: Reader<'r>,
    fault: &'r Fault,
}

impl<'a> DeserializeSeed<'a> for Object<'_> {
    type Value = Fields<'a>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Fields<'a>, D::Error> {
        input.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for Object<'_> {
    type Value = Fields<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Fields<'a>, A::Error> {
        let Self { reader, fault } = self;
        let mut fields = Fields::default();
        while let Some(Text(name)) = map.next_key()? {
            let field = reader.field(&name, &fields).map_err(|problem| fault.raise(problem))?;
            let value = match field.kind {
                Kind::Moves | Kind::Words(_) | Kind::Ladder(_) | Kind::Pairs(_) => map
                    .next_value_seed(List { object: self, field })
                    .map_err(|error| fault.explain(error, || field.unfit("something else")))?,
                _ => single(reader, field, map.next_value()?)
                    .map_err(|problem| fault.raise(problem))?,
            };
            fields.values.push((field.name, value));
        }
        reader.check_required(&fields).map_err(|problem| fault.raise(problem))?;
        Ok(fields)
    }
}

/// Reads from the raw text, so that no number is rounded.
fn single<'a>(reader: Reader, field: &Field, raw: &'a RawValue) -> Result<Value<'a>, Problem> {
    let raw = raw.get();
    let text = match (raw.as_bytes()[0], field.kind) {
        (b'n', _) => return Ok(Value::Null),
        (b'"', Kind::Word | Kind::Text | Kind::Vocabulary | Kind::BigNumber | Kind::Range) => {
            let text = serde_json::from_str(raw).map_err(|_| {
                Code::InvalidJson.because(format!("`{}` has half of a surrogate pair", field.name))
            });
            text.map(|Text(text)| text)?
        }
        (b't' | b'f', Kind::Flag { .. }) => raw.into(),
        (b'-' | b'0'..=b'9', Kind::Number { .. } | Kind::BigNumber | Kind::Range) => whole(raw),
        (b'"', _) => return Err(field.unfit("a string")),
        (b'[', _) => return Err(field.unfit("a list")),
        (b'{', _) => return Err(field.unfit("an object")),
        (b't' | b'f', _) => return Err(field.unfit(raw)),
        _ => return Err(field.unfit(&format!("the number {}", quoted(raw).replace('"', "")))),
    };
    reader.single(field, text)
}

/// Spells `5.0` and `1e3` as whole numbers, as far as a float is exact.
fn whole(number: &str) -> Cow<'_, str> {
    match number.parse::<f64>() {
        Ok(value) if value.fract() == 0.0 && (0.0..9e15).contains(&value) => {
            value.abs().to_string().into()
        }
        _ => number.into(),
    }
}

struct List<'r> {
    object: Object<'r>,
    field: &'static Field,
}

impl<'a> DeserializeSeed<'a> for List<'_> {
    type Value = Value<'a>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Value<'a>, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for List<'_> {
    type Value = Value<'a>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_unit<E: Error>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        let Self { object: Object { reader, fault }, field } = self;
        if let Kind::Pairs(_) = field.kind {
            return self.pairs(list).map(Value::Pairs);
        }
        let (mut entries, most) = (Vec::new(), reader.most_entries(field));
        loop {
            let position = entries.len();
            let not_text =
                || Problem::invalid(format!("`{}[{position}]` must be a string", field.name));
            let entry = list.next_element().map_err(|error| fault.explain(error, not_text))?;
            let Some(Text(entry)) = entry else { break };
            if position == most {
                return Err(fault.raise(reader.too_many(field)));
            }
            reader.spend(8 + entry.len()).map_err(|problem| fault.raise(problem))?;
            entries.push(entry);
        }
        reader.list(field, entries).map_err(|problem| fault.raise(problem))
    }
}

impl List<'_> {
    fn pairs<'a, A: SeqAccess<'a>>(&self, mut list: A) -> Result<Vec<Fields<'a>>, A::Error> {
        let Self { object: Object { reader, fault }, field } = *self;
        let pair = Object { reader: Reader { known: PAIR, ..reader }, fault };
        let mut pairs = Vec::new();
        loop {
            let next = list.next_element_seed(pair).map_err(|error| {
                let inner =
                    fault.0.take().unwrap_or_else(|| Problem::invalid("it must be an object"));
                let detail = format!("in `{}[{}]`, {inner}", field.name, pairs.len());
                fault.explain(error, || inner.code.because(detail))
            });
            let Some(next) = next? else { return Ok(pairs) };
            if pairs.len() == reader.most_entries(field) {
                return Err(fault.raise(reader.too_many(field)));
            }
            pairs.push(next);
        }
    }
}
