//! Reads the pairs of a query as a struct. A field's type says how its text is read.

use std::borrow::Cow;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

type Pairs<'q> = &'q [(Cow<'q, str>, Cow<'q, str>)];

pub fn deserializer(pairs: Pairs<'_>) -> impl Deserializer<'_, Error = Error> {
    // A name that comes again is one field. Reading stops at the first unknown name, so few are compared.
    let firsts = pairs.iter().enumerate().filter(|(position, (name, _))| {
        pairs.iter().position(|(other, _)| other == name) == Some(*position)
    });
    MapDeserializer::new(firsts.map(move |(_, (name, _))| (&**name, Field { name, pairs })))
}

/// The values that a query gives under one name.
#[derive(Clone, Copy)]
struct Field<'q> {
    name: &'q str,
    pairs: Pairs<'q>,
}

impl<'q> Field<'q> {
    fn values(self) -> impl Iterator<Item = &'q str> {
        self.pairs.iter().filter(move |(name, _)| name == self.name).map(|(_, value)| &**value)
    }

    fn only_value(self) -> Result<&'q str, Error> {
        let mut values = self.values();
        match (values.next(), values.next()) {
            (Some(value), None) => Ok(value),
            _ => Err(Error::custom("it is given twice")),
        }
    }
}

impl<'de> Deserializer<'de> for Field<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_borrowed_str(self.only_value()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    /// A flag takes any case, since Python writes `True`, and a ticked box of a form sends `on`.
    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.only_value()?.to_ascii_lowercase().as_str() {
            "true" | "on" => visitor.visit_bool(true),
            "false" | "" => visitor.visit_bool(false),
            _ => Err(Error::custom("expected true or false")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let text = self.only_value()?;
        match text.parse() {
            Ok(number) => visitor.visit_f64(number),
            Err(_) => visitor.visit_borrowed_str(text),
        }
    }

    /// A list has commas between its items, or repeats its name.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = |value: &'de str| value.strip_suffix(',').unwrap_or(value).split(',');
        visitor.visit_seq(SeqDeserializer::new(self.values().flat_map(items)))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 char str string bytes byte_buf unit unit_struct tuple
        newtype_struct tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de> for Field<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
