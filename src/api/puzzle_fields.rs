//! The fields that `/puzzles` and `/schedule` share, and the rules that they describe.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use super::context::{Context, not_blank};
use super::error::Error;
use super::ladder::{Reason, WhyNot};
use super::search_fields::{Drawn, ListFields};
use super::values::Span;
use crate::dictionary::LoadedDictionary;
use crate::engine::puzzles::{FixedEnd, PuzzleRules, Ranking};
use crate::engine::questions;
use crate::engine::search::{Origin, Search};
use crate::engine::words::{WordList, letter_count};

const USUAL_LETTERS: usize = 4;
const USUAL_STEPS: RangeInclusive<u32> = 4..=4;
/// A level or a theme narrows the puzzles enough by itself.
const ANY_STEPS: RangeInclusive<u32> = 3..=12;

/// The fields that choose puzzles.
pub struct PuzzleFields<'a> {
    pub list: ListFields<'a>,
    pub letters: Option<usize>,
    /// Whether `letters` is any number if it is absent, as the caller has named the free ends.
    pub has_own_ends: bool,
    pub steps: Option<&'a Span>,
    pub unique: bool,
    pub begin: Option<&'a str>,
    pub end: Option<&'a str>,
    pub ends: Option<&'a WordList>,
    pub exclude: Option<&'a WordList>,
}

/// The seed of a request that may leave it out.
pub fn seed_or_random(seed: Option<&String>) -> String {
    seed.cloned().unwrap_or_else(|| format!("{:016x}", RandomState::new().hash_one(0)))
}

/// Joins the remedies that apply into one piece of advice.
pub fn advice(remedies: &[(bool, &str)]) -> String {
    let apt = remedies.iter().filter(|(applies, _)| *applies).map(|(_, remedy)| *remedy);
    apt.collect::<Vec<_>>().join(", or ")
}

impl PuzzleFields<'_> {
    /// Checks the fields, and gives `draw` the search and the rules that they describe. With its
    /// outcome comes what is wrong with a fixed end.
    pub fn draw<T>(
        &self,
        context: Context,
        seed: &str,
        has_level: bool,
        draw: impl FnOnce(&mut Search, &PuzzleRules, &LoadedDictionary) -> Result<T, Error>,
    ) -> Result<Drawn<(T, WhyNot)>, Error> {
        let (list, moves) = self.list.choose(context)?;
        let fixed = self.fixed_end(context)?;
        let seed = not_blank("seed", seed)?;
        let letters = context.letters(self.letters)?;
        let exclude = &self.exclude.cloned().unwrap_or_default();
        context.exclude(exclude)?;
        if let Some(ends) = self.ends {
            context.words("ends", ends)?;
        }

        self.list.with_index(context, (list, moves), |search, dictionary| {
            let meant = search.meant_if_given(fixed.map(FixedEnd::typed))?;
            let fixed = fixed.zip(meant.as_deref()).map(|(fixed, meant)| fixed.spelt(meant));
            let fixed_letters = fixed.map(|fixed| letter_count(&search.key(fixed.typed())));
            if let (Some(letters), Some(fixed)) = (letters, fixed_letters)
                && letters != fixed
                && !moves.change_length()
            {
                let cause =
                    format!("`letters` is {letters}, but the fixed end has {fixed}; leave it out");
                return Err(Error::in_field("letters", cause));
            }
            let why_not = fixed.map(|fixed| why_not(search, fixed, letters)).transpose()?;
            let usual_steps =
                if has_level || self.ends.is_some() { ANY_STEPS } else { USUAL_STEPS };
            let usual_letters =
                (!self.has_own_ends).then(|| fixed_letters.unwrap_or(USUAL_LETTERS));
            let rules = PuzzleRules {
                words: &dictionary.index.words,
                ranking: Ranking::new(&dictionary.index.words, seed),
                letters: letters.or(usual_letters),
                steps: self.steps.map_or(usual_steps, |steps| steps.0.clone()),
                unique: self.unique,
                fixed,
                theme: self.ends,
                exclude,
            };
            Ok((draw(search, &rules, dictionary)?, why_not.unwrap_or_default()))
        })
    }

    fn fixed_end(&self, context: Context) -> Result<Option<FixedEnd<'_>>, Error> {
        let begin = context.optional_word("begin", self.begin)?.map(FixedEnd::Begin);
        let end = context.optional_word("end", self.end)?.map(FixedEnd::End);
        if begin.is_some() && end.is_some() {
            return Err(Error::invalid(
                "fix `begin` or `end`, not both; /rate judges a given pair",
            ));
        }
        Ok(begin.or(end))
    }
}

/// Suggestions for a fixed end that no puzzle can have. A `begin` need not be listed, if it has a
/// neighbour that a puzzle could go on to.
fn why_not(search: &mut Search, fixed: FixedEnd, letters: Option<usize>) -> Result<WhyNot, Error> {
    let Origin::Unlisted(near) = search.origin(fixed.typed())? else {
        return Ok(WhyNot::default());
    };
    let is_begin = matches!(fixed, FixedEnd::Begin(_));
    if is_begin && near.iter().any(|&word| search.filter.is_common(word)) {
        return Ok(WhyNot::default());
    }
    let key = search.key(fixed.typed());
    let suggestions = Some(questions::suggestions(search, &key, letters)?);
    Ok(WhyNot { reason: (!is_begin).then_some(Reason::EndNotInDictionary), suggestions })
}
