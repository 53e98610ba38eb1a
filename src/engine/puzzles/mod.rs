//! Fair puzzles, in a sequence that a seed names for good.
//!
//! Every common word holds a hand of the words that make a fair puzzle with it. The words take
//! turns, in an order drawn from the seed, to deal the next of their hand, so the ends vary. Pairs
//! of plain words are all dealt before any pair with an inflected one.
//!
//! The sequence is a promise to games that have published it: nothing in this folder may change it.

mod fairness;
mod rank;

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use self::fairness::Surveyor;
use self::rank::Ranking;
use super::budget::{Budget, Stop};
use super::count::Page;
use super::filter::{Tier, Vocabulary};
use super::graph::Id;
use super::index::Index;
use super::moves::Moves;
use super::search::Origin;
use super::solver::{Path, Solver};

/// An end that the caller has fixed.
#[derive(Clone, Copy)]
pub enum Anchor<'a> {
    Begin(&'a str),
    End(&'a str),
}

pub struct PuzzleRules<'a> {
    pub seed: &'a str,
    pub moves: Moves,
    /// Of the free ends.
    pub letters: usize,
    pub steps: RangeInclusive<u32>,
    pub unique: bool,
    pub anchor: Option<Anchor<'a>>,
    pub exclude: &'a [Cow<'a, str>],
    pub offset: usize,
    pub count: usize,
    pub most_words: usize,
}

pub struct Puzzle<'a> {
    pub path: Path<'a>,
    /// How many ladders are as short.
    pub count: BigUint,
}

/// The partners that a word has yet to deal.
struct Hand<'a> {
    key: Cow<'a, str>,
    origin: Origin,
    dealt: usize,
    /// The next few, last first. Whole hands would take the square of the list's size.
    ready: Vec<Id>,
    has_more: bool,
}

/// The puzzles from `offset` on: `count` of them, or as many as there are.
pub fn puzzles<'a>(
    index: &'a Index,
    rules: &PuzzleRules<'a>,
    budget: &'a Budget<'a>,
) -> Result<Vec<Puzzle<'a>>, Stop> {
    let mut dealer = Dealer {
        index,
        rules,
        ranking: Ranking::new(index, rules, budget)?,
        surveyor: Surveyor::new(index, rules, budget)?,
        solver: Solver::indexed(index, rules.moves, budget),
        excluded: HashSet::new(),
        pairs: HashSet::new(),
        passed: 0,
        words: 0,
        puzzles: Vec::new(),
    };
    dealer.solver.restrict(Vocabulary::Standard, &[])?;
    for typed in rules.exclude {
        dealer.excluded.extend(dealer.solver.find(typed)?);
    }
    for plain in [true, false] {
        let mut hands = dealer.hands(plain)?;
        while dealer.puzzles.len() < rules.count
            && let Some(mut hand) = hands.pop_front()
        {
            if let Some(partner) = dealer.deal(&mut hand, plain)? {
                dealer.offer(&hand, partner)?;
                hands.push_back(hand);
            }
        }
    }
    Ok(dealer.puzzles)
}

struct Dealer<'r, 'a> {
    index: &'a Index,
    rules: &'r PuzzleRules<'a>,
    ranking: Ranking,
    surveyor: Surveyor<'r, 'a>,
    /// Solves puzzles as a plain search would.
    solver: Solver<'a, 'a>,
    excluded: HashSet<Id>,
    /// The pairs dealt so far, lower id first.
    pairs: HashSet<(Id, Id)>,
    /// How many puzzles before the offset have gone by.
    passed: usize,
    words: usize,
    puzzles: Vec<Puzzle<'a>>,
}

impl<'a> Dealer<'_, 'a> {
    /// The words that deal, in turn order.
    fn hands(&mut self, plain: bool) -> Result<VecDeque<Hand<'a>>, Stop> {
        let hand = |key, origin| Hand { key, origin, dealt: 0, ready: Vec::new(), has_more: true };
        let Some(anchor @ (Anchor::Begin(typed) | Anchor::End(typed))) = self.rules.anchor else {
            let words =
                self.ranking.turn_order().filter(|&word| !plain || self.ranking.is_plain(word));
            let words = words.filter(|&word| self.index.tiers[word as usize] == Tier::Common);
            return Ok(words
                .map(|word| hand(self.index.words.key(word).into(), Origin::Listed(word)))
                .collect());
        };
        let key = self.index.folding.key(typed);
        Ok(match (anchor, self.solver.origin(&key)?) {
            (Anchor::End(_), Origin::Unlisted(_)) => VecDeque::new(),
            (_, origin) => VecDeque::from([hand(key, origin)]),
        })
    }

    /// The next partner of a hand that hasn't already dealt this word as its own partner.
    fn deal(&mut self, hand: &mut Hand, plain: bool) -> Result<Option<Id>, Stop> {
        let free = match hand.origin {
            Origin::Listed(word) if self.rules.anchor.is_none() => Some(word),
            _ => None,
        };
        loop {
            if hand.ready.is_empty() && hand.has_more {
                let mut partners = self.surveyor.partners(&hand.origin)?;
                let is_plain = free.is_none_or(|word| self.ranking.is_plain(word));
                partners.retain(|&partner| plain == (is_plain && self.ranking.is_plain(partner)));
                self.solver.budget.spend(32 * partners.len())?;
                self.ranking.sort_partners(self.index, &hand.key, &mut partners);
                let until = partners.len().min(32 + 4 * hand.dealt);
                hand.ready = partners[hand.dealt..until].iter().rev().copied().collect();
                hand.has_more = until < partners.len();
            }
            let Some(partner) = hand.ready.pop() else { return Ok(None) };
            hand.dealt += 1;
            self.solver.budget.spend(32)?;
            if free.is_none_or(|word| self.pairs.insert((word.min(partner), word.max(partner)))) {
                return Ok(Some(partner));
            }
        }
    }

    /// Adds a puzzle to the answer, unless it is excluded or comes before the offset.
    fn offer(&mut self, hand: &Hand<'a>, partner: Id) -> Result<(), Stop> {
        let key = |word| self.index.words.key(word);
        let (begin, end, ends) = match (self.rules.anchor, &hand.origin) {
            (Some(Anchor::End(typed)), &Origin::Listed(end)) => {
                (&Origin::Listed(partner), end, (key(partner), typed))
            }
            (Some(Anchor::Begin(typed) | Anchor::End(typed)), begin) => {
                (begin, partner, (typed, key(partner)))
            }
            (None, begin @ &Origin::Listed(word)) if !self.excluded.contains(&word) => {
                (begin, partner, (key(word), key(partner)))
            }
            (None, _) => return Ok(()),
        };
        if self.excluded.contains(&partner) {
            return Ok(());
        }
        let is_early = self.passed < self.rules.offset;
        if is_early && self.excluded.is_empty() {
            self.passed += 1;
            return Ok(());
        }
        let layers = self.solver.connect(begin, end)?.expect("a fair pair has a common ladder");
        let middle = self.solver.best_middle(&layers);
        if middle.iter().any(|word| self.excluded.contains(word)) {
            return Ok(());
        }
        if is_early {
            self.passed += 1;
            return Ok(());
        }
        self.words += layers.steps + 1;
        if self.words > self.rules.most_words {
            return Err(Stop::AnswerTooLong);
        }
        self.puzzles.push(Puzzle {
            path: self.solver.path(ends.0, middle.into_iter(), ends.1, layers.steps),
            count: self.solver.count(&layers, &Page::COUNT_ONLY)?.0,
        });
        Ok(())
    }
}
