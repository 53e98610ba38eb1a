//! What every question is given, and the checks that hold its fields to the limits.

use std::ops::RangeInclusive;

use super::error::Error;
use super::values::{MAX_MOVES, MoveName};
use crate::calendars::Published;
use crate::config::Limits;
use crate::dictionary::{Catalog, LoadedDictionary};
use crate::engine::budget::Budget;
use crate::engine::words::{Folding, Move, Moves, WordList, letter_count, trim};
use crate::service::Calendars;
use crate::wording::{listed, quoted};

const USUAL_LIMIT: usize = 100;
/// The longest emoji has 35.
const MAX_BYTES_A_LETTER: usize = 40;

/// The dictionaries as they were when the request began its work, and the bounds on that work.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub published: &'a Published,
    /// The calendars that have been drawn so far.
    pub drawn: &'a Calendars,
    pub limits: &'a Limits,
    pub budget: &'a Budget<'a>,
}

impl<'a> Context<'a> {
    /// The dictionary of this name, or else the default one.
    pub(super) fn dictionary(&self, name: Option<&str>) -> Result<&'a LoadedDictionary, Error> {
        let loaded = || listed(self.catalog.names());
        let Some(name) = name.or(self.catalog.default.as_deref()) else {
            return Err(Error::in_field(
                "dictionary",
                format!(
                    "`dictionary` is missing, and there is no default one; loaded: {}",
                    loaded()
                ),
            ));
        };
        self.catalog.get(not_blank("dictionary", name)?).ok_or_else(|| {
            let name = quoted(name);
            Error::UnknownDictionary(format!("no dictionary is named {name}; loaded: {}", loaded()))
        })
    }

    /// Checks a field that holds one word.
    pub(super) fn word<'t>(&self, field: &'static str, word: &'t str) -> Result<&'t str, Error> {
        if self.is_too_long(word)? {
            Err(self.too_long(field, field))
        } else {
            not_blank(field, word)
        }
    }

    pub(super) fn ends<'t>(
        &self,
        begin: &'t str,
        end: &'t str,
    ) -> Result<(&'t str, &'t str), Error> {
        Ok((self.word("begin", begin)?, self.word("end", end)?))
    }

    pub(super) fn optional_word<'t>(
        &self,
        field: &'static str,
        word: Option<&'t str>,
    ) -> Result<Option<&'t str>, Error> {
        word.map(|word| self.word(field, word)).transpose()
    }

    /// Checks a list that `limits.inline_words` bounds.
    pub(super) fn words(&self, field: &'static str, words: &WordList) -> Result<(), Error> {
        self.list(field, words, "inline_words", self.limits.inline_words)
    }

    /// Checks a list of pairs, which `limits.pairs` bounds.
    pub(super) fn pairs<'t>(
        &self,
        field: &'static str,
        pairs: impl ExactSizeIterator<Item = (&'t String, &'t String)>,
    ) -> Result<(), Error> {
        if pairs.len() > self.limits.pairs {
            let what = format!("`{field}` has too many entries");
            return Err(Error::past_limit(field, &what, "pairs", self.limits.pairs));
        }
        for (position, (begin, end)) in pairs.enumerate() {
            self.ends(begin, end).map_err(|error| error.within(field, position))?;
        }
        Ok(())
    }

    pub(super) fn exclude(&self, words: &WordList) -> Result<(), Error> {
        self.list("exclude", words, "excluded_words", self.limits.excluded_words)
    }

    fn list(
        &self,
        field: &'static str,
        words: &WordList,
        limit: &'static str,
        max: usize,
    ) -> Result<(), Error> {
        if words.len() > max {
            return Err(Error::past_limit(
                field,
                &format!("`{field}` has too many entries"),
                limit,
                max,
            ));
        }
        if words.longest_bytes() > self.limits.word_letters {
            for (position, word) in words.iter().enumerate() {
                if self.is_too_long(word)? {
                    return Err(self.too_long(field, &format!("{field}[{position}]")));
                }
            }
        }
        Ok(())
    }

    /// Checks a number that `limits.page_size` bounds.
    pub(super) fn page(
        &self,
        field: &'static str,
        size: usize,
        least: usize,
    ) -> Result<usize, Error> {
        bounded(field, size, least, "page_size", self.limits.page_size)
    }

    /// How many ladders a page may have.
    pub(super) fn limit(&self, limit: Option<usize>) -> Result<usize, Error> {
        self.page("limit", limit.unwrap_or(USUAL_LIMIT.min(self.limits.page_size)), 0)
    }

    pub(super) fn letters(&self, letters: Option<usize>) -> Result<Option<usize>, Error> {
        let max = self.limits.word_letters;
        letters.map(|letters| bounded("letters", letters, 1, "word_letters", max)).transpose()
    }

    /// Marks and spaces add bytes and no letters, so the bytes are bounded too. Or each search of a
    /// request could go through megabytes of one word.
    fn is_too_long(&self, word: &str) -> Result<bool, Error> {
        let max = self.limits.word_letters;
        // A letter has at least one byte, which clears nearly every word without counting.
        if word.len() <= max {
            return Ok(false);
        }
        if word.len() > MAX_BYTES_A_LETTER * max {
            return Ok(true);
        }
        self.budget.spend(8 * word.len())?;
        Ok(letter_count(&Folding::default().key(word)) > max)
    }

    /// `place` is the field, or one item of it.
    fn too_long(&self, field: &'static str, place: &str) -> Error {
        let what = format!("`{place}` has too many letters");
        Error::past_limit(field, &what, "word_letters", self.limits.word_letters)
    }
}

pub fn not_blank<'t>(field: &'static str, text: &'t str) -> Result<&'t str, Error> {
    if trim(text).is_empty() {
        Err(Error::in_field(field, format!("`{field}` is blank")))
    } else {
        Ok(text)
    }
}

/// Checks a number whose bounds are not settings.
pub fn within(
    field: &'static str,
    number: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, Error> {
    if range.contains(&number) {
        return Ok(number);
    }
    let (least, max) = range.into_inner();
    Err(Error::in_field(field, format!("`{field}` must be from {least} to {max}, not {number}")))
}

fn bounded(
    field: &'static str,
    number: usize,
    least: usize,
    limit: &'static str,
    max: usize,
) -> Result<usize, Error> {
    match number {
        _ if number > max => {
            Err(Error::past_limit(field, &format!("`{field}` is too large"), limit, max))
        }
        _ if number < least => {
            Err(Error::in_field(field, format!("`{field}` must be at least {least}")))
        }
        _ => Ok(number),
    }
}

/// The `moves` field as a set. A dictionary must have indexed them all.
pub fn moves(
    names: Option<&[MoveName]>,
    dictionary: Option<&LoadedDictionary>,
) -> Result<Moves, Error> {
    if names.is_some_and(|names| names.is_empty() || names.len() > MAX_MOVES) {
        return Err(Error::in_field(
            "moves",
            format!("`moves` must have from 1 to {MAX_MOVES} entries"),
        ));
    }
    let moves = names.map_or(Moves::CHANGE, |names| names.iter().map(|name| name.0).collect());
    if let Some(LoadedDictionary { name, index, .. }) = dictionary
        && let Some(kind) = moves.iter().find(|&kind| !index.moves().has(kind))
    {
        let kind = kind.name();
        let indexed = listed(index.moves().iter().map(Move::name));
        let cause = format!("{name} doesn't index the move {kind}; `moves` may have {indexed}");
        return Err(Error::in_field("moves", cause));
    }
    Ok(moves)
}
