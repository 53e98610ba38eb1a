//! The types of request fields that need more than a derive.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::FromStr;

use num_bigint::BigUint;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::engine::puzzles::Level;
use crate::engine::words::{Move, Vocabulary, WordList};
use crate::wording::{listed, quoted};

const MAX_DIGITS: usize = 10_000;
/// Repeats are harmless, but no list may be endless.
pub const MAX_MOVES: usize = 100;

/// Each string goes straight into the list's one buffer, which is never larger than the body.
impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct List;
        struct Entry<'a>(&'a mut WordList);

        impl<'de> Visitor<'de> for List {
            type Value = WordList;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a list of strings")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<WordList, A::Error> {
                let mut list = WordList::default();
                while entries.next_element_seed(Entry(&mut list))?.is_some() {}
                Ok(list)
            }
        }

        impl<'de> DeserializeSeed<'de> for Entry<'_> {
            type Value = ();

            fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
                input.deserialize_str(self)
            }
        }

        impl Visitor<'_> for Entry<'_> {
            type Value = ();

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a string")
            }

            fn visit_str<E: Error>(self, word: &str) -> Result<(), E> {
                self.0.push(word);
                Ok(())
            }
        }

        input.deserialize_seq(List)
    }
}

/// The `words` field. Go sends an empty list as null, and that must not search English.
#[derive(Default, Deserialize)]
#[serde(from = "Option<WordList>")]
pub enum InlineWords {
    #[default]
    Absent,
    Null,
    List(WordList),
}

impl InlineWords {
    pub fn is_given(&self) -> bool {
        matches!(self, Self::List(_))
    }
}

impl From<Option<WordList>> for InlineWords {
    fn from(words: Option<WordList>) -> Self {
        words.map_or(Self::Null, Self::List)
    }
}

/// A struct that must come as a JSON object. serde would also fill one from an array.
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(fields))
            }
        }

        input.deserialize_map(Fields(PhantomData)).map(Self)
    }
}

/// A move by its name. It keeps serde and utoipa out of the library's public [`Move`].
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct MoveName(pub Move);

impl TryFrom<String> for MoveName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Move::named(name.trim()).map(Self).ok_or_else(|| {
            format!("{} is not one of {}", quoted(&name), listed(Move::all().map(Move::name)))
        })
    }
}

/// The level of a calendar's day, where `any` is none.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct DayLevel(pub Option<Level>);

impl DayLevel {
    pub const NAMES: [&str; 4] = ["easy", "medium", "hard", "any"];
}

impl TryFrom<String> for DayLevel {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if !Self::NAMES.contains(&name.as_str()) {
            return Err(format!("{} is not one of {}", quoted(&name), listed(Self::NAMES)));
        }
        Ok(Self(Level::ALL.into_iter().find(|level| level.name() == name)))
    }
}

/// Describes a type of the engine, which knows nothing of the spec, as one of some names.
macro_rules! schema_of_names {
    ($kind:ty as $name:literal, $names:expr, $about:expr) => {
        impl PartialSchema for $kind {
            fn schema() -> RefOr<Schema> {
                let text = ObjectBuilder::new().schema_type(Type::String);
                text.description($about).enum_values(Some($names)).into()
            }
        }

        impl ToSchema for $kind {
            fn name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }
        }
    };
}

schema_of_names!(MoveName as "Move", Move::all().map(Move::name), None::<&str>);
schema_of_names!(DayLevel as "DayLevel", DayLevel::NAMES, Some("A band of effort, or any."));
schema_of_names!(Level as "Level", Level::ALL.map(Level::name), Some("A band of effort."));
schema_of_names!(
    Vocabulary as "Vocabulary",
    Vocabulary::ALL.map(Vocabulary::name),
    Some("The tiers that may stand between the ends.")
);

/// Reads an optional whole number. Some JSON writers spell those as `5.0` or `1e3`.
pub fn whole<'de, D: Deserializer<'de>>(input: D) -> Result<Option<usize>, D::Error> {
    Ok(Option::deserialize(input)?.map(|Whole(number)| number))
}

struct Whole(usize);

impl<'de> Deserialize<'de> for Whole {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let expected = |cause: &dyn fmt::Display| {
            D::Error::custom(format!("{cause}; give a whole number from 0"))
        };
        let number = f64::deserialize(input).map_err(|cause| expected(&cause))?;
        if number < 0.0 || number.fract() != 0.0 {
            return Err(expected(&format!("it is {number}")));
        }
        Ok(Self(number as usize))
    }
}

/// The text of a string or of a number, so that no long number is rounded.
struct NumberText(String);

impl<'de> Deserialize<'de> for NumberText {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Text;

        impl<'de> Visitor<'de> for Text {
            type Value = String;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a whole number from 0, or a string")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
                Ok(text.into())
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<String, E> {
                Ok(number.to_string())
            }

            /// `serde_json` passes any other number this way, with its digits intact.
            fn visit_map<A: MapAccess<'de>>(self, number: A) -> Result<String, A::Error> {
                let number = serde_json::Number::deserialize(MapAccessDeserializer::new(number))?;
                let exact = |value: &f64| value.fract() == 0.0 && (0.0..9e15).contains(value);
                let whole = number.as_f64().filter(exact);
                Ok(whole.map_or_else(|| number.to_string(), |value| value.abs().to_string()))
            }
        }

        input.deserialize_any(Text).map(Self)
    }
}

fn digits<T: FromStr>(text: &str) -> Option<T> {
    let is_digits = text.len() <= MAX_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits { text.parse().ok() } else { None }
}

/// A whole number that may be too large for most JSON readers, and so may come as a string.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "NumberText")]
pub struct BigNumber(pub BigUint);

impl FromStr for BigNumber {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        digits(text).map(Self).ok_or_else(|| {
            format!("expected a whole number from 0, or a string of up to {MAX_DIGITS} digits")
        })
    }
}

impl TryFrom<NumberText> for BigNumber {
    type Error = String;

    fn try_from(text: NumberText) -> Result<Self, String> {
        text.0.parse()
    }
}

impl BigNumber {
    pub fn in_query() -> ObjectBuilder {
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.pattern(Some("^[0-9]+$")).max_length(Some(MAX_DIGITS))
    }

    pub fn in_body() -> Schema {
        let about = "How many ladders to pass over, such as a page's `next_offset`.";
        text_or_number(Self::in_query(), 0, about)
    }
}

fn text_or_number(text: ObjectBuilder, least: u8, about: &str) -> Schema {
    let number = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(least));
    let null = ObjectBuilder::new().schema_type(Type::Null);
    let forms = AnyOfBuilder::new().item(text).item(number).item(null);
    Schema::AnyOf(forms.description(Some(about)).build())
}

/// A number such as `4`, or a range such as `4-6`.
#[derive(Clone, Deserialize)]
#[serde(try_from = "NumberText")]
pub struct Span(pub RangeInclusive<u32>);

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match (digits(least), digits(most)) {
            (Some(least @ 1..), Some(most)) if least <= most => Ok(Self(least..=most)),
            _ => Err(format!("expected a number from 1 to {}, or a range such as 4-6", u32::MAX)),
        }
    }
}

impl TryFrom<NumberText> for Span {
    type Error = String;

    fn try_from(text: NumberText) -> Result<Self, String> {
        text.0.parse()
    }
}

impl Span {
    pub fn in_query() -> ObjectBuilder {
        ObjectBuilder::new().schema_type(Type::String).pattern(Some("^0*[1-9][0-9]*(-[0-9]+)?$"))
    }

    pub fn letters_in_body() -> Schema {
        let about = "The letters of every word but the fixed ends, such as `4` or `3-5`; if absent, `3-5`, or any number with `words`, `common_words`, `begin` or `end`.";
        text_or_number(Self::in_query(), 1, about)
    }

    pub fn steps_in_body() -> Schema {
        let about = "The par, such as `5` or `4-6`; if absent, `3-12` with a level or `ends`, and otherwise 4.";
        text_or_number(Self::in_query(), 1, about)
    }
}

/// A day as YYYY-MM-DD and in no other form, since a time or a zone would be silently dropped.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Date(pub jiff::civil::Date);

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let date = text.parse::<jiff::civil::Date>().ok();
        let date = date.filter(|date| date.year() >= 0 && date.to_string() == text);
        date.map(Self).ok_or_else(|| format!("{} is not a date such as 2027-01-04", quoted(&text)))
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(&self.0)
    }
}
