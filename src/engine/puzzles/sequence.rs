//! The sequences of puzzles that `/puzzles` pages through.
//!
//! In the plain sequence, every common word has a list of partners that make a fair puzzle with it.
//! The words take turns, in an order drawn from the seed, to give their next partner, so the ends
//! vary. Pairs of plain words all come before any pair with an inflected one.
//!
//! A sequence of one level or of a theme comes from the [`Picker`].

use std::collections::{HashSet, VecDeque};

use super::effort::Level;
use super::ends::FreeEnds;
use super::fairness::PartnerSearch;
use super::partners::{Partners, Wanted};
use super::picker::Picker;
use super::rules::{Pair, Puzzle, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// The puzzles from `offset` on: `count` of them, or as many as there are. It also tells whether
/// `exclude` dropped any.
pub fn puzzles(
    search: &mut Search,
    rules: &PuzzleRules,
    level: Option<Level>,
    offset: usize,
    count: usize,
) -> Result<(Vec<Puzzle>, bool), Stop> {
    let excluded = search.find_every_reading(rules.exclude)?.into_iter().collect();
    let mut page = Page { rules, excluded, offset, count, puzzles: Vec::new(), has_dropped: false };
    let ends = FreeEnds::new(search, rules)?;
    if level.is_none() && rules.theme.is_none() {
        plain_sequence(search, &ends, &mut page)?;
    } else {
        let plain = ends.in_turn.iter().copied().filter(|&word| ends.is_plain(word));
        let anchors = rules.anchors(search, plain)?;
        let mut picker = Picker::new(rules, level, &ends, &anchors);
        while !page.is_full()
            && let Some(picked) = picker.pick(search)?
        {
            page.offer(search, picked.pair, picked.effort)?;
        }
    }
    Ok((page.puzzles, page.has_dropped))
}

fn plain_sequence(search: &mut Search, ends: &FreeEnds, page: &mut Page) -> Result<(), Stop> {
    let rules = page.rules;
    let mut finder = PartnerSearch::new(rules, ends);
    let mut given = HashSet::new();
    for plain in [true, false] {
        let words = ends.in_turn.iter().copied().filter(|&word| !plain || ends.is_plain(word));
        let anchors = rules.anchors(search, words)?;
        let mut turns: VecDeque<_> =
            anchors.iter().map(|anchor| (anchor, Partners::default())).collect();
        while let Some((anchor, mut partners)) = turns.pop_front() {
            let is_plain = rules.free_word(anchor).is_none_or(|word| ends.is_plain(word));
            let keep = &|partner| plain == (is_plain && ends.is_plain(partner));
            let wanted = Wanted { anchor, steps: &rules.steps, keep };
            while let Some(partner) = partners.next(search, &mut finder, rules, &wanted)? {
                // The partner may have given this pair already, in its own turn.
                if given.insert(rules.identity(Pair { anchor, partner })) {
                    page.offer(search, Pair { anchor, partner }, None)?;
                    turns.push_back((anchor, partners));
                    break;
                }
            }
            if page.is_full() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The stretch of a sequence that was asked for, as it fills.
struct Page<'r> {
    rules: &'r PuzzleRules<'r>,
    excluded: HashSet<Id>,
    /// How many puzzles are still to be passed over.
    offset: usize,
    count: usize,
    puzzles: Vec<Puzzle>,
    has_dropped: bool,
}

impl Page<'_> {
    fn offer(
        &mut self,
        search: &mut Search,
        pair: Pair,
        effort: Option<usize>,
    ) -> Result<(), Stop> {
        let is_excluded = |word| self.excluded.contains(&word);
        if self.excluded.is_empty() || !self.rules.shows(search, pair, is_excluded)? {
            match self.offset.checked_sub(1) {
                Some(fewer) => self.offset = fewer,
                None => self.puzzles.push(self.rules.present(search, pair, effort)?),
            }
        } else {
            self.has_dropped = true;
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.puzzles.len() == self.count
    }
}
