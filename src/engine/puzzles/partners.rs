//! The fair partners of one anchor, in the seed's order.

use std::ops::RangeInclusive;

use super::fairness::PartnerSearch;
use super::rules::{Anchor, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// About the cost of putting one word in order, in steps of the budget.
const RANKING_COST: usize = 8;
const MAX_PROBES: usize = 256;

/// A cursor over an anchor's partners. It holds only the next few and searches again for more,
/// since whole lists for every anchor would take the square of the list's size.
#[derive(Default)]
pub struct Partners {
    given: usize,
    /// Last first.
    ready: Vec<Id>,
    is_complete: bool,
}

/// Which partners a cursor gives. It must be the same on each call.
pub struct Wanted<'w> {
    pub anchor: &'w Anchor,
    pub steps: &'w RangeInclusive<u32>,
    pub keep: &'w dyn Fn(Id) -> bool,
}

impl Partners {
    pub fn next(
        &mut self,
        search: &mut Search,
        finder: &mut PartnerSearch,
        rules: &PuzzleRules,
        wanted: &Wanted,
    ) -> Result<Option<Id>, Stop> {
        search.budget.spend(32)?;
        if self.ready.is_empty() && !self.is_complete {
            let order = rules.ranking.partner_order(&wanted.anchor.key);
            if self.given == 0 {
                self.ready.extend(probe_for_first(search, finder, wanted, &order)?);
            }
            if self.ready.is_empty() {
                let mut all = finder.find(search, &wanted.anchor.origin, wanted.steps)?;
                all.retain(|&partner| (wanted.keep)(partner));
                let until = all.len().min(32 + 4 * self.given);
                search.budget.reserve(4 * (until - self.given))?;
                self.is_complete = until == all.len();
                self.ready = first_in_order(search, all, until, &order)?.split_off(self.given);
                self.ready.reverse();
            }
        }
        self.given += usize::from(!self.ready.is_empty());
        Ok(self.ready.pop())
    }
}

/// In a large list, a search for all partners costs far more than trying the free ends in order
/// until one is fair. Most anchors are asked for only one, so that is tried first, for a while.
fn probe_for_first<K: Ord>(
    search: &mut Search,
    finder: &PartnerSearch,
    wanted: &Wanted,
    order: impl Fn(Id) -> K,
) -> Result<Option<Id>, Stop> {
    let ends = &finder.ends.in_turn;
    let allowance = finder.cost(&wanted.anchor.origin) / 4;
    if allowance < RANKING_COST * ends.len() {
        return Ok(None);
    }
    let candidates = ends.iter().copied().filter(|&word| (wanted.keep)(word));
    let candidates = first_in_order(search, candidates, MAX_PROBES, order)?;
    let before = search.budget.spent();
    for candidate in candidates {
        if finder.probe(search, &wanted.anchor.origin, candidate, wanted.steps)? {
            return Ok(Some(candidate));
        } else if search.budget.spent().wrapping_sub(before) > allowance {
            break;
        }
    }
    Ok(None)
}

fn first_in_order<K: Ord>(
    search: &Search,
    words: impl IntoIterator<Item = Id>,
    count: usize,
    order: impl Fn(Id) -> K,
) -> Result<Vec<Id>, Stop> {
    let mut ranked: Vec<_> = words.into_iter().map(|word| (order(word), word)).collect();
    search.budget.spend(RANKING_COST * ranked.len())?;
    if count < ranked.len() {
        ranked.select_nth_unstable(count);
        ranked.truncate(count);
    }
    ranked.sort_unstable();
    Ok(ranked.iter().map(|&(_, word)| word).collect())
}
