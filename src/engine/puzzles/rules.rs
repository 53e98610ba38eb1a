//! What a caller asks of puzzles, and what a puzzle is.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::effort::Player;
use super::rank::Ranking;
use crate::engine::budget::Stop;
use crate::engine::graph::WordSet;
use crate::engine::questions::count;
use crate::engine::search::{Origin, Search, ShortestLadders};
use crate::engine::words::{Id, WordList};

/// An end that the caller has chosen. The other end of each puzzle is *free*.
#[derive(Clone, Copy, Hash)]
pub enum FixedEnd<'a> {
    Begin(&'a str),
    End(&'a str),
}

impl<'a> FixedEnd<'a> {
    pub fn typed(self) -> &'a str {
        let (Self::Begin(typed) | Self::End(typed)) = self;
        typed
    }

    /// The same end, with another word.
    pub fn spelt(self, word: &str) -> FixedEnd<'_> {
        match self {
            Self::Begin(_) => FixedEnd::Begin(word),
            Self::End(_) => FixedEnd::End(word),
        }
    }
}

pub struct PuzzleRules<'a> {
    /// The words of the search that goes with these rules.
    pub words: &'a WordSet,
    /// The seed's order of those words.
    pub ranking: Ranking<'a>,
    /// Of the free ends; none for any number.
    pub letters: Option<usize>,
    pub steps: RangeInclusive<u32>,
    pub unique: bool,
    pub fixed: Option<FixedEnd<'a>>,
    /// The words to take the free ends from, in place of the common ones.
    pub theme: Option<&'a WordList>,
    /// A puzzle must not show these, unless as its fixed end.
    pub exclude: &'a WordList,
}

/// A word whose fair partners are drawn: the fixed end, or else each free word in turn.
pub struct Anchor {
    pub key: String,
    pub origin: Origin,
}

/// An anchor and one of its fair partners.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub anchor: &'a Anchor,
    pub partner: Id,
}

pub struct Puzzle {
    pub path: WordList,
    /// How many ladders are as short.
    pub count: BigUint,
    pub effort: usize,
}

impl PuzzleRules<'_> {
    /// The fixed end as the only anchor, or else `free_words`.
    pub fn anchors(
        &self,
        search: &mut Search,
        free_words: impl Iterator<Item = Id>,
    ) -> Result<Vec<Anchor>, Stop> {
        let Some(fixed) = self.fixed else {
            let anchor =
                |word| Anchor { key: self.words.key(word).into(), origin: Origin::Listed(word) };
            return Ok(free_words.map(anchor).collect());
        };
        Ok(match (fixed, search.origin(fixed.typed())?) {
            (FixedEnd::End(_), Origin::Unlisted(_)) => Vec::new(),
            (_, origin) => vec![Anchor { key: search.key(fixed.typed()).into(), origin }],
        })
    }

    /// The anchor's word, unless it is the fixed end.
    pub fn free_word(&self, anchor: &Anchor) -> Option<Id> {
        if self.fixed.is_some() { None } else { anchor.origin.id() }
    }

    pub fn free_ends(&self, pair: Pair) -> impl Iterator<Item = Id> + use<> {
        self.free_word(pair.anchor).into_iter().chain([pair.partner])
    }

    /// The same for a pair in either direction.
    pub fn identity(&self, pair: Pair) -> (Id, Id) {
        let other = self.free_word(pair.anchor).unwrap_or(Id::MAX);
        (other.min(pair.partner), other.max(pair.partner))
    }

    /// The first word, with its key, and the last.
    pub fn directed<'p>(&'p self, Pair { anchor, partner }: Pair<'p>) -> (Origin, &'p str, Id) {
        match (self.fixed, &anchor.origin) {
            (Some(FixedEnd::End(_)), &Origin::Listed(end)) => {
                (Origin::Listed(partner), self.words.key(partner), end)
            }
            (_, origin) => (origin.clone(), &anchor.key, partner),
        }
    }

    fn ladders(&self, search: &mut Search, pair: Pair) -> Result<ShortestLadders, Stop> {
        let (begin, _, end) = self.directed(pair);
        Ok(search.connect(&begin, end)?.expect("a fair pair has a common ladder"))
    }

    /// The ladder that `/ladder` gives for a pair, less its first word.
    pub fn solve(&self, search: &mut Search, pair: Pair) -> Result<Vec<Id>, Stop> {
        self.ladders(search, pair).map(|ladders| search.best(&ladders))
    }

    /// Whether a puzzle shows a word that is `banned`, a fixed end aside.
    pub fn shows(
        &self,
        search: &mut Search,
        pair: Pair,
        banned: impl Fn(Id) -> bool,
    ) -> Result<bool, Stop> {
        Ok(self.free_ends(pair).any(&banned)
            || self.solve(search, pair)?.into_iter().rev().skip(1).any(banned))
    }

    /// The effort is worked out unless it is `known`.
    pub fn present(
        &self,
        search: &mut Search,
        pair: Pair,
        known: Option<usize>,
    ) -> Result<Puzzle, Stop> {
        let (begin, key, end) = self.directed(pair);
        let ladders = self.ladders(search, pair)?;
        let rest = search.best(&ladders);
        Ok(Puzzle {
            path: match self.fixed {
                Some(FixedEnd::Begin(typed)) => search.spell_from(typed, &rest)?,
                _ => search.spell(&[begin.id().as_slice(), &rest].concat())?,
            },
            count: count(&ladders, search.budget)?,
            effort: match known {
                Some(effort) => effort,
                None => Player::default().effort(
                    search,
                    (&begin, key),
                    end,
                    ladders.steps,
                    usize::MAX,
                )?,
            },
        })
    }
}
