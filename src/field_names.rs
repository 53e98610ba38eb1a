//! What a struct's fields are called. serde is asked, so that no name is written down twice.

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use crate::wording::{listed, quoted};

/// The Jaro-Winkler similarity from which one name may be a slip for another.
const NEAR: f64 = 0.8;
/// What people call a field that is spelled nothing like it.
const SYNONYMS: [(&str, &str); 3] = [("from", "begin"), ("to", "end"), ("target", "end")];

/// The field of `T` that `name` is an alias of, or else `name`.
pub fn main_name<T: DeserializeOwned>(name: &str) -> &str {
    match probe::<T>(name) {
        Objection::Duplicate(main) => main,
        Objection::Unknown(_) | Objection::Other => name,
    }
}

/// If `name` is no field of `T`, says so and offers a near one. `kind` is what to call a field.
pub fn unknown_name<T: DeserializeOwned>(kind: &str, name: &str) -> Option<String> {
    let Objection::Unknown(known) = probe::<T>(name) else { return None };
    Some(format!("unknown {kind} {}; {}", quoted(name), advice(kind, name, known, main_name::<T>)))
}

fn advice(kind: &str, name: &str, known: &[&str], main_name: fn(&str) -> &str) -> String {
    let typed: String = name.chars().take(60).flat_map(char::to_lowercase).collect();
    let synonym = SYNONYMS.iter().find(|(other, own)| *other == typed && known.contains(own));
    let typed = synonym.map_or(typed.as_str(), |(_, own)| own);
    let all = listed(known.iter().copied().filter(|&name| main_name(name) == name));
    let likeness = |name: &str| strsim::jaro_winkler(typed, &name.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(name) if likeness(name) >= NEAR => {
            format!("the nearest is `{}`, of: {all}", main_name(name))
        }
        Some(_) => format!("the {kind}s are: {all}"),
        None => "this route takes none".into(),
    }
}

/// What serde says when a `T` is given this field twice.
fn probe<T: DeserializeOwned>(name: &str) -> Objection {
    let twice = MapDeserializer::new([(name, Blank), (name, Blank)].into_iter());
    T::deserialize(twice).err().unwrap_or(Objection::Other)
}

/// A serde error that keeps the names that it is given.
#[derive(Debug, thiserror::Error)]
#[error("not accepted")]
enum Objection {
    Unknown(&'static [&'static str]),
    Duplicate(&'static str),
    Other,
}

impl de::Error for Objection {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self::Other
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::Unknown(known)
    }

    fn duplicate_field(main: &'static str) -> Self {
        Self::Duplicate(main)
    }
}

/// A value that any text or optional field accepts.
struct Blank;

impl<'de> Deserializer<'de> for Blank {
    type Error = Objection;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Objection> {
        visitor.visit_str("")
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Objection> {
        visitor.visit_none()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Objection> for Blank {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
