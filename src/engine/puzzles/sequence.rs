//! The plain sequence of puzzles.
//!
//! Every common word has a list of partners that make a fair puzzle with it. The words take turns,
//! in an order drawn from the seed, to give their next partner, so the ends vary. Pairs of plain
//! words all come before any pair with an inflected one.

use std::collections::{HashSet, VecDeque};

use super::fairness::PartnerSearch;
use super::rank::Ranking;
use super::rules::{Anchor, Puzzle, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// The puzzles from `offset` on: `count` of them, or as many as there are.
pub fn puzzles(
    search: &mut Search,
    rules: &PuzzleRules,
    mut offset: usize,
    count: usize,
) -> Result<Vec<Puzzle>, Stop> {
    let excluded: HashSet<_> = search.find_all(rules.exclude)?.into_iter().collect();
    let mut sequence = Sequence {
        rules,
        ranking: Ranking::new(rules, search.budget)?,
        partners: PartnerSearch::new(rules),
        pairs: HashSet::new(),
    };
    let mut puzzles = Vec::new();
    for plain in [true, false] {
        let mut turns = sequence.turns(search, plain)?;
        while let Some(mut turn) = turns.pop_front() {
            let Some(partner) = sequence.next_partner(search, &mut turn, plain)? else { continue };
            let anchor = &turn.anchor;
            // A pair is solved only to show it, or to see whether its ladder is excluded.
            let has_excluded_end = excluded.contains(&partner)
                || sequence.free_word(anchor).is_some_and(|word| excluded.contains(&word));
            if offset > 0 && excluded.is_empty() {
                offset -= 1;
            } else if !has_excluded_end {
                let solved = rules.solve(search, anchor, partner)?;
                if !rules.shown(&solved).any(|word| excluded.contains(&word)) {
                    match offset.checked_sub(1) {
                        Some(fewer) => offset = fewer,
                        None => puzzles.push(rules.present(search, &solved)?),
                    }
                }
            }
            if puzzles.len() == count {
                return Ok(puzzles);
            }
            turns.push_back(turn);
        }
    }
    Ok(puzzles)
}

/// An anchor that waits for its turn, and how far it has come through its partners.
struct Turn {
    anchor: Anchor,
    given: usize,
    /// The next few partners, last first. Whole lists would take the square of the list's size.
    ready: Vec<Id>,
    has_more: bool,
}

struct Sequence<'r> {
    rules: &'r PuzzleRules<'r>,
    ranking: Ranking,
    partners: PartnerSearch,
    /// The pairs given so far, lower id first.
    pairs: HashSet<(Id, Id)>,
}

impl Sequence<'_> {
    fn turns(&self, search: &mut Search, plain: bool) -> Result<VecDeque<Turn>, Stop> {
        let words = self.ranking.turn_order(|word| {
            search.filter.is_common(word) && (!plain || self.ranking.is_plain(word))
        });
        let turn = |anchor| Turn { anchor, given: 0, ready: Vec::new(), has_more: true };
        Ok(self.rules.anchors(search, || words)?.into_iter().map(turn).collect())
    }

    fn free_word(&self, anchor: &Anchor) -> Option<Id> {
        anchor.source.id().filter(|_| self.rules.fixed.is_none())
    }

    /// The next partner that hasn't already given this anchor as its own partner.
    fn next_partner(
        &mut self,
        search: &mut Search,
        turn: &mut Turn,
        plain: bool,
    ) -> Result<Option<Id>, Stop> {
        let free = self.free_word(&turn.anchor);
        loop {
            if turn.ready.is_empty() && turn.has_more {
                self.refill(search, turn, plain)?;
            }
            let Some(partner) = turn.ready.pop() else { return Ok(None) };
            turn.given += 1;
            search.budget.spend(32)?;
            if free.is_none_or(|word| self.pairs.insert((word.min(partner), word.max(partner)))) {
                return Ok(Some(partner));
            }
        }
    }

    fn refill(&mut self, search: &mut Search, turn: &mut Turn, plain: bool) -> Result<(), Stop> {
        let ranking = &self.ranking;
        let is_plain = self.free_word(&turn.anchor).is_none_or(|word| ranking.is_plain(word));
        let mut partners = self.partners.find(search, &turn.anchor.source, &self.rules.steps)?;
        partners.retain(|&partner| plain == (is_plain && ranking.is_plain(partner)));
        search.budget.spend(32 * partners.len())?;
        partners.sort_by_cached_key(ranking.partner_order(&turn.anchor.key));
        let until = partners.len().min(32 + 4 * turn.given);
        turn.ready = partners[turn.given..until].iter().rev().copied().collect();
        turn.has_more = until < partners.len();
        Ok(())
    }
}
