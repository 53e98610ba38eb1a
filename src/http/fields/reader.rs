//! The checks on each field, whether it came in a body or in a query.

use std::borrow::Cow;

use super::{Field, Fields, Kind, Limit, MOST_DIGITS, MOST_MOVES, Most, Place, Value};
use crate::config::Limits;
use crate::engine::{Budget, Folding, Move, Vocabulary, letter_count, trim};
use crate::http::problem::Problem;
use crate::wording::{listed, nearest, quoted};

/// Reads and checks the fields of one route.
#[derive(Clone, Copy)]
pub struct Reader<'r> {
    pub known: &'static [Field],
    pub limits: &'r Limits,
    pub budget: &'r Budget<'r>,
}

impl Reader<'_> {
    /// The field that `name` stands for, if it has not been given yet.
    pub(super) fn field(&self, name: &str, given: &Fields) -> Result<&'static Field, Problem> {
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

    pub(super) fn check_required(&self, given: &Fields) -> Result<(), Problem> {
        let is_absent = |field: &Field| matches!(given.get(field.name), None | Some(Value::Null));
        match self.known.iter().find(|field| field.required && is_absent(field)) {
            Some(field) => Err(Problem::invalid(format!("`{}` is missing", field.name))),
            None => Ok(()),
        }
    }

    /// A value that is not a list, from the text that a query would give for it.
    pub(super) fn single<'a>(
        &self,
        field: &Field,
        text: Cow<'a, str>,
    ) -> Result<Value<'a>, Problem> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let value = match field.kind {
            _ if trim(&text).is_empty() => {
                return Err(Problem::invalid(format!("`{}` is blank", field.name)));
            }
            Kind::Word if self.is_too_long(&text)? => return Err(self.too_long(field.name)),
            Kind::Word | Kind::Text => return Ok(Value::Text(text)),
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

    /// How many entries a list may have. Readers stop there, before more take up memory.
    pub(super) fn most_entries(&self, field: &Field) -> usize {
        field.limit().map_or(MOST_MOVES, |Limit(_, most)| most(self.limits))
    }

    pub(super) fn too_many(&self, field: &Field) -> Problem {
        let Some(Limit(name, most)) = field.limit() else { return field.unfit("so long a list") };
        let what = format!("`{}` has too many entries", field.name);
        Problem::past_limit(&what, name, most(self.limits))
    }

    pub(super) fn list<'a>(
        &self,
        field: &Field,
        entries: Vec<Cow<'a, str>>,
    ) -> Result<Value<'a>, Problem> {
        match field.kind {
            _ if entries.len() > self.most_entries(field) => return Err(self.too_many(field)),
            Kind::Moves | Kind::Ladder(_) if entries.is_empty() => {
                return Err(field.unfit("an empty list"));
            }
            Kind::Moves => {
                let named = |name: &Cow<str>| {
                    Move::named(name.trim()).ok_or_else(|| field.unfit(&quoted(name)))
                };
                return entries.iter().map(named).collect::<Result<_, _>>().map(Value::Moves);
            }
            Kind::Ladder(_) => {
                if let Some(blank) = entries.iter().position(|word| trim(word).is_empty()) {
                    return Err(Problem::invalid(format!("`{}[{blank}]` is blank", field.name)));
                }
            }
            _ => {}
        }
        for (position, word) in entries.iter().enumerate() {
            if self.is_too_long(word)? {
                return Err(self.too_long(&format!("{}[{position}]", field.name)));
            }
        }
        Ok(Value::Words(entries))
    }

    /// The bytes rule out nearly every word, without a call.
    #[inline]
    fn is_too_long(&self, word: &str) -> Result<bool, Problem> {
        let most = self.limits.word_letters;
        Ok(word.len() > most && self.count_letters(word)? > most)
    }

    #[cold]
    fn count_letters(&self, word: &str) -> Result<usize, Problem> {
        self.spend(8 * word.len())?;
        Ok(letter_count(&Folding::default().key(word)))
    }

    fn too_long(&self, place: &str) -> Problem {
        let what = format!("`{place}` has too many letters");
        Problem::past_limit(&what, "word_letters", self.limits.word_letters)
    }

    #[inline]
    pub(super) fn spend(&self, steps: usize) -> Result<(), Problem> {
        self.budget.spend(steps).map_err(|stop| Problem::stopped(stop, self.limits))
    }
}

impl Field {
    fn limit(&self) -> Option<Limit> {
        match self.kind {
            Kind::Words(limit) | Kind::Ladder(limit) | Kind::Pairs(limit) => Some(limit),
            _ => None,
        }
    }

    pub(super) fn unfit(&self, given: &str) -> Problem {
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
