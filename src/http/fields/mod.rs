//! The fields of a request. One table of them drives the JSON reader, the query reader and the spec.

mod json;
mod query;
mod reader;
pub mod table;

use std::borrow::Cow;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use self::reader::Reader;
use crate::config::Limits;
use crate::engine::{Moves, Vocabulary};

pub const MOST_DIGITS: usize = 10_000;
/// Repeats are harmless, but no list may be endless.
pub const MOST_MOVES: usize = 100;

pub struct Field {
    pub name: &'static str,
    /// Its name on `LeetCode`.
    pub alias: Option<&'static str>,
    pub kind: Kind,
    pub required: bool,
    pub place: Place,
    pub about: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    BodyOrQuery,
    Body,
    Path,
}

/// The name of a limit, and how to read it.
#[derive(Clone, Copy)]
pub struct Limit(pub &'static str, pub fn(&Limits) -> usize);

#[derive(Clone, Copy)]
pub enum Kind {
    Word,
    Text,
    Flag {
        default: bool,
    },
    Vocabulary,
    Number {
        least: usize,
        most: Most,
    },
    /// A whole number too large for most JSON readers, so it may come as a string.
    BigNumber,
    /// `4` or `4-6`.
    Range,
    Moves,
    /// Blank entries are passed over.
    Words(Limit),
    /// At least one word, and no blanks.
    Ladder(Limit),
    Pairs(Limit),
}

#[derive(Clone, Copy)]
pub enum Most {
    Fixed(usize),
    Set(Limit),
}

enum Value<'a> {
    Null,
    Text(Cow<'a, str>),
    Flag(bool),
    Vocabulary(Vocabulary),
    Number(usize),
    BigNumber(BigUint),
    Range(RangeInclusive<u32>),
    Moves(Moves),
    Words(Vec<Cow<'a, str>>),
    Pairs(Vec<Fields<'a>>),
}

/// The checked values of a request, borrowed from its text where they can be.
#[derive(Default)]
pub struct Fields<'a> {
    values: Vec<(&'static str, Value<'a>)>,
}

/// Defines a getter for one kind of value.
macro_rules! getter {
    ($name:ident, $variant:ident($value:ident) => $result:expr, $type:ty) => {
        pub fn $name(&self, field: &Field) -> Option<$type> {
            match self.get(field.name)? {
                Value::$variant($value) => Some($result),
                _ => None,
            }
        }
    };
}

impl<'a> Fields<'a> {
    getter!(text, Text(text) => text, &str);
    getter!(vocabulary, Vocabulary(vocabulary) => *vocabulary, Vocabulary);
    getter!(number, Number(number) => *number, usize);
    getter!(big_number, BigNumber(number) => number.clone(), BigUint);
    getter!(range, Range(range) => range.clone(), RangeInclusive<u32>);
    getter!(moves, Moves(moves) => *moves, Moves);
    getter!(words, Words(words) => words, &[Cow<'a, str>]);
    getter!(pairs, Pairs(pairs) => pairs, &[Self]);

    /// The text of a required field.
    pub fn word(&self, field: &Field) -> &str {
        self.text(field).unwrap_or_default()
    }

    pub fn flag(&self, field: &Field) -> bool {
        match self.get(field.name) {
            Some(&Value::Flag(flag)) => flag,
            _ => matches!(field.kind, Kind::Flag { default: true }),
        }
    }

    pub fn is_null(&self, field: &Field) -> bool {
        matches!(self.get(field.name), Some(Value::Null))
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.values.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }
}
