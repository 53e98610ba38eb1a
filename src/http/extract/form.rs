//! Reads the pairs of a query as a struct. A field's type says how its text is read.

use std::borrow::Cow;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

use crate::api::BodyOnly;

type Pairs<'q> = &'q [(Cow<'q, str>, Cow<'q, str>)];

pub fn deserializer(pairs: Pairs<'_>) -> impl Deserializer<'_, Error = Error> {
    // This stays short, as reading stops at the first unknown name.
    let mut seen = Vec::with_capacity(8);
    MapDeserializer::new(pairs.iter().filter_map(move |(name, _)| {
        let is_new = !seen.contains(&name);
        seen.extend(is_new.then_some(name));
        is_new.then_some((&**name, Field { name, pairs }))
    }))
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
        values
            .next()
            .filter(|_| values.next().is_none())
            .ok_or_else(|| Error::custom("it is given twice"))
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
        visitor.visit_f64(self.only_value()?.parse().map_err(Error::custom)?)
    }

    /// A list has commas between its items, or repeats its name.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = |value: &'de str| value.strip_suffix(',').unwrap_or(value).split(',');
        visitor.visit_seq(SeqDeserializer::new(self.values().flat_map(items)))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        if name == BodyOnly::NAME {
            return Err(Error::custom("it can't be in a query; POST it as JSON"));
        }
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 char str string bytes byte_buf unit unit_struct tuple
        tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de> for Field<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
