//! The fields of a request. One table of them drives the JSON reader, the query reader and the spec.

mod json;
mod query;
pub mod table;

use std::borrow::Cow;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::problem::Problem;
use crate::config::Limits;
use crate::engine::{Budget, Folding, Move, Moves, Vocabulary, letter_count, trim};
use crate::wording::{listed, nearest, quoted};

pub const MOST_DIGITS: usize = 10_000;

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

/// Reads and checks the fields of one route.
#[derive(Clone, Copy)]
pub struct Reader<'r> {
    pub known: &'static [Field],
    pub limits: &'r Limits,
    pub budget: &'r Budget<'r>,
}

impl Reader<'_> {
    /// The field that `name` stands for, if it has not been given yet.
    fn field(&self, name: &str, given: &Fields) -> Result<&'static Field, Problem> {
        let Some(field) = self.known.iter().find(|one| one.name == name || one.alias == Some(name))
        else {
            let names =
                self.known.iter().filter(|one| one.place != Place::Path).map(|one| one.name);
            let advice = match nearest(name, names.clone()) {
                Some(nearest) => format!("the nearest is `{nearest}`, of: {}", listed(names)),
                None => "this route takes none".into(),
            };
            return Err(Problem::invalid(format!("unknown field {}; {advice}", quoted(name))));
        };
        match given.get(field.name) {
            Some(_) => Err(Problem::invalid(format!("`{}` is given twice", field.name))),
            None => Ok(field),
        }
    }

    fn check_required(&self, given: &Fields) -> Result<(), Problem> {
        let is_absent = |field: &Field| matches!(given.get(field.name), None | Some(Value::Null));
        match self.known.iter().find(|field| field.required && is_absent(field)) {
            Some(field) => Err(Problem::invalid(format!("`{}` is missing", field.name))),
            None => Ok(()),
        }
    }

    /// A value that is not a list, from the text that a query would give for it.
    fn single<'a>(&self, field: &Field, text: Cow<'a, str>) -> Result<Value<'a>, Problem> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let value = match field.kind {
            _ if trim(&text).is_empty() => {
                return Err(Problem::invalid(format!("`{}` is blank", field.name)));
            }
            Kind::Word => return self.check_word(field, None, &text).map(|()| Value::Text(text)),
            Kind::Text => return Ok(Value::Text(text)),
            Kind::Flag { .. } => text.to_ascii_lowercase().parse().ok().map(Value::Flag),
            Kind::Vocabulary => Vocabulary::named(&text).map(Value::Vocabulary),
            Kind::Number { least, most } if is_digits(&text) => {
                match (text.parse().unwrap_or(usize::MAX), most) {
                    (number, Most::Set(Limit(name, most))) if number > most(self.limits) => {
                        let what = format!("`{}` is too large", field.name);
                        return Err(Problem::past_limit(&what, name, most(self.limits)));
                    }
                    (number, Most::Fixed(most)) if number > most => None,
                    (number, _) => (number >= least).then_some(Value::Number(number)),
                }
            }
            Kind::BigNumber if is_digits(&text) && text.len() <= MOST_DIGITS => {
                text.parse().ok().map(Value::BigNumber)
            }
            Kind::Range => {
                let (least, most) = text.split_once('-').unwrap_or((&text, &text));
                let [least, most] =
                    [least, most].map(|end| end.parse().ok().filter(|_| is_digits(end)));
                let range = least.zip(most).map(|(least, most)| least..=most);
                range.filter(|range| !range.is_empty() && *range.start() > 0).map(Value::Range)
            }
            _ => None,
        };
        value.ok_or_else(|| field.unfit(&quoted(&text)))
    }

    /// Checks one more entry of a list, before it takes up memory.
    #[inline]
    fn check_entry(&self, field: &Field, position: usize, entry: &str) -> Result<(), Problem> {
        self.check_room(field, position)?;
        self.spend(8 + entry.len())?;
        self.check_word(field, Some(position), entry)
    }

    #[inline]
    fn check_room(&self, field: &Field, position: usize) -> Result<(), Problem> {
        let Limit(name, most) = match field.kind {
            Kind::Words(limit) | Kind::Ladder(limit) | Kind::Pairs(limit) => limit,
            _ if position < 100 => return Ok(()),
            _ => return Err(field.unfit("a list of over 100")),
        };
        if position < most(self.limits) {
            return Ok(());
        }
        let what = format!("`{}` has too many entries", field.name);
        Err(Problem::past_limit(&what, name, most(self.limits)))
    }

    #[inline]
    fn check_word(
        &self,
        field: &Field,
        position: Option<usize>,
        word: &str,
    ) -> Result<(), Problem> {
        let most = self.limits.word_letters;
        if word.len() <= most {
            return Ok(());
        }
        self.spend(8 * word.len())?;
        if letter_count(&Folding::default().key(word)) <= most {
            return Ok(());
        }
        let index = position.map(|position| format!("[{position}]")).unwrap_or_default();
        let what = format!("`{}{index}` has too many letters", field.name);
        Err(Problem::past_limit(&what, "word_letters", most))
    }

    #[inline]
    fn spend(&self, steps: usize) -> Result<(), Problem> {
        self.budget.spend(steps).map_err(|stop| Problem::stopped(stop, self.limits))
    }
}

impl Field {
    /// A list's value, from entries that have been checked one by one.
    fn list<'a>(&self, entries: Vec<Cow<'a, str>>) -> Result<Value<'a>, Problem> {
        match self.kind {
            Kind::Moves | Kind::Ladder(_) if entries.is_empty() => Err(self.unfit("an empty list")),
            Kind::Moves => {
                let named = |name: &Cow<str>| {
                    Move::named(name.trim()).ok_or_else(|| self.unfit(&quoted(name)))
                };
                entries.iter().map(named).collect::<Result<_, _>>().map(Value::Moves)
            }
            Kind::Ladder(_) => match entries.iter().position(|word| trim(word).is_empty()) {
                Some(blank) => Err(Problem::invalid(format!("`{}[{blank}]` is blank", self.name))),
                None => Ok(Value::Words(entries)),
            },
            _ => Ok(Value::Words(entries)),
        }
    }

    fn unfit(&self, given: &str) -> Problem {
        let expected = match self.kind {
            Kind::Word | Kind::Text => "a string".into(),
            Kind::Flag { .. } => "true or false".into(),
            Kind::Vocabulary => format!("one of {}", listed(Vocabulary::NAMES)),
            Kind::Number { least, most: Most::Fixed(most) } => {
                format!("a whole number from {least} to {most}")
            }
            Kind::Number { least, .. } => format!("a whole number from {least}"),
            Kind::BigNumber => {
                format!("a whole number from 0, or a string of up to {MOST_DIGITS} digits")
            }
            Kind::Range => format!("a whole number from 1 to {}, or a range such as 4-6", u32::MAX),
            Kind::Moves => format!("a list of one or more of {}", listed(Move::NAMES)),
            Kind::Words(_) => "a list of strings".into(),
            Kind::Ladder(_) => "a list of one or more strings".into(),
            Kind::Pairs(_) => "a list of objects with `begin` and `end`".into(),
        };
        Problem::invalid(format!("`{}` must be {expected}, not {given}", self.name))
    }
}
