//! What a caller asks of puzzles, and what a puzzle is.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::engine::budget::Stop;
use crate::engine::graph::WordSet;
use crate::engine::questions::count;
use crate::engine::search::{Search, ShortestLadders, Source};
use crate::engine::words::{Id, WordList};

/// An end that the caller has chosen. The other end of each puzzle is *free*.
#[derive(Clone, Copy)]
pub enum FixedEnd<'a> {
    Begin(&'a str),
    End(&'a str),
}

impl<'a> FixedEnd<'a> {
    pub fn typed(self) -> &'a str {
        let (Self::Begin(typed) | Self::End(typed)) = self;
        typed
    }
}

pub struct PuzzleRules<'a> {
    /// The words of the search that goes with these rules.
    pub words: &'a WordSet,
    pub seed: &'a str,
    /// Of the free ends.
    pub letters: usize,
    pub steps: RangeInclusive<u32>,
    pub unique: bool,
    pub fixed: Option<FixedEnd<'a>>,
    /// A puzzle must not show these, unless as its fixed end.
    pub exclude: &'a WordList,
}

/// A word whose fair partners are drawn: the fixed end, or else each free word in turn.
pub struct Anchor {
    pub key: String,
    pub source: Source,
}

/// A fair pair with the ladder that `/ladder` gives for it, not yet spelled out.
pub struct Solved {
    /// The first word, unless it is fixed.
    pub free_begin: Option<Id>,
    /// Every word but the first.
    pub rest: Vec<Id>,
    ladders: ShortestLadders,
}

pub struct Puzzle {
    pub path: WordList,
    /// How many ladders are as short.
    pub count: BigUint,
}

impl PuzzleRules<'_> {
    /// The fixed end as the only anchor, or else `free_words`.
    pub fn anchors(
        &self,
        search: &mut Search,
        free_words: impl FnOnce() -> Vec<Id>,
    ) -> Result<Vec<Anchor>, Stop> {
        let Some(fixed) = self.fixed else {
            let anchor =
                |word| Anchor { key: self.words.key(word).into(), source: Source::Listed(word) };
            return Ok(free_words().into_iter().map(anchor).collect());
        };
        Ok(match (fixed, search.source(fixed.typed())?) {
            (FixedEnd::End(_), Source::Unlisted(_)) => Vec::new(),
            (_, source) => vec![Anchor { key: search.key(fixed.typed()).into(), source }],
        })
    }

    /// `partner` must be a fair one for `anchor`.
    pub fn solve(&self, search: &mut Search, anchor: &Anchor, partner: Id) -> Result<Solved, Stop> {
        let (begin, end, free_begin) = match (self.fixed, &anchor.source) {
            (Some(FixedEnd::End(_)), &Source::Listed(end)) => {
                (&Source::Listed(partner), end, Some(partner))
            }
            (fixed, begin) => (begin, partner, begin.id().filter(|_| fixed.is_none())),
        };
        let ladders = search.connect(begin, end)?.expect("a fair pair has a common ladder");
        Ok(Solved { free_begin, rest: search.best(&ladders), ladders })
    }

    /// The words that a puzzle shows, a fixed end aside.
    pub fn shown<'s>(&self, solved: &'s Solved) -> impl Iterator<Item = Id> + use<'s> {
        let is_end_fixed = matches!(self.fixed, Some(FixedEnd::End(_)));
        let rest = &solved.rest[..solved.rest.len() - usize::from(is_end_fixed)];
        solved.free_begin.into_iter().chain(rest.iter().copied())
    }

    pub fn present(&self, search: &mut Search, solved: &Solved) -> Result<Puzzle, Stop> {
        let path = match self.fixed {
            Some(FixedEnd::Begin(typed)) => search.spell_from(typed, &solved.rest)?,
            _ => search.spell(&[solved.free_begin.as_slice(), &solved.rest].concat())?,
        };
        Ok(Puzzle { path, count: count(&solved.ladders, search.budget)? })
    }
}
