//! Picks fair pairs of a level or a theme, one at a time, and none twice.
//!
//! Anchors take turns, as in the plain sequence, and each gives its first partner that suits. The
//! better puzzles of a level come first, so there are four *passes* over the anchors:
//!
//! 1. a short par, and at most two inflected words in the path;
//! 2. a long par, and at most two;
//! 3. a short par, and more;
//! 4. a long par, and more.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use super::effort::{Level, Player};
use super::ends::FreeEnds;
use super::fairness::PartnerSearch;
use super::partners::{Partners, Wanted};
use super::rules::{Anchor, Pair, PuzzleRules};
use super::solution::Solution;
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// A pair, with its effort if that was worked out to judge its level.
pub struct Picked<'r> {
    pub pair: Pair<'r>,
    pub effort: Option<usize>,
}

pub struct Picker<'r> {
    rules: &'r PuzzleRules<'r>,
    level: Option<Level>,
    anchors: &'r [Anchor],
    finder: PartnerSearch<'r>,
    player: Player,
    picked: HashSet<(Id, Id)>,
    /// The pass that is under way, and those to come.
    passes: VecDeque<Pass>,
    /// The anchors that may have more to give in this pass, the next first.
    turns: VecDeque<(&'r Anchor, Partners)>,
}

/// What a pass demands of a pair.
#[derive(Clone)]
struct Pass {
    steps: RangeInclusive<u32>,
    has_many_inflections: bool,
}

/// Those of `steps` that are a short par for `level`, and those that are a long one.
pub fn short_and_long(
    level: Option<Level>,
    steps: &RangeInclusive<u32>,
) -> [RangeInclusive<u32>; 2] {
    let level = level.unwrap_or(Level::Hard);
    let longest_short = match level {
        Level::Easy => 5,
        Level::Medium => 6,
        Level::Hard => 8,
    };
    // An effort is at least the par.
    let most = u32::try_from(level.max_effort()).unwrap_or(u32::MAX).min(*steps.end());
    [*steps.start()..=most.min(longest_short), (longest_short + 1).max(*steps.start())..=most]
}

fn passes(level: Option<Level>, steps: &RangeInclusive<u32>) -> VecDeque<Pass> {
    if level.is_none() {
        return [Pass { steps: steps.clone(), has_many_inflections: false }].into();
    }
    let mut passes = VecDeque::new();
    for has_many_inflections in [false, true] {
        let pars = short_and_long(level, steps).into_iter().filter(|steps| !steps.is_empty());
        passes.extend(pars.map(|steps| Pass { steps, has_many_inflections }));
    }
    passes
}

impl<'r> Picker<'r> {
    pub fn new(
        rules: &'r PuzzleRules,
        level: Option<Level>,
        ends: &'r FreeEnds,
        anchors: &'r [Anchor],
    ) -> Self {
        let mut picker = Self {
            rules,
            level,
            anchors,
            finder: PartnerSearch::new(rules, ends),
            player: Player::default(),
            picked: HashSet::new(),
            passes: passes(level, &rules.steps),
            turns: VecDeque::new(),
        };
        picker.start_pass();
        picker
    }

    pub fn pick(&mut self, search: &mut Search) -> Result<Option<Picked<'r>>, Stop> {
        while let Some(pass) = self.passes.front().cloned() {
            while let Some((anchor, mut partners)) = self.turns.pop_front() {
                if let Some(picked) = self.take_turn(search, anchor, &mut partners, &pass)? {
                    self.turns.push_back((anchor, partners));
                    self.picked.insert(self.rules.identity(picked.pair));
                    return Ok(Some(picked));
                }
            }
            self.passes.pop_front();
            self.start_pass();
        }
        Ok(None)
    }

    /// Levels start apart among the anchors, so that they share few ends.
    fn start_pass(&mut self) {
        let start =
            self.anchors.len() * self.level.map_or(0, |level| level as usize) / Level::ALL.len();
        self.turns = self.anchors.iter().map(|anchor| (anchor, Partners::default())).collect();
        self.turns.rotate_left(start);
    }

    /// The anchor's next partner that suits.
    fn take_turn(
        &mut self,
        search: &mut Search,
        anchor: &'r Anchor,
        partners: &mut Partners,
        pass: &Pass,
    ) -> Result<Option<Picked<'r>>, Stop> {
        let rules = self.rules;
        let ends = self.finder.ends;
        let wanted = Wanted { anchor, steps: &pass.steps, keep: &|word| ends.is_plain(word) };
        while let Some(partner) = partners.next(search, &mut self.finder, rules, &wanted)? {
            let pair = Pair { anchor, partner };
            if self.picked.contains(&rules.identity(pair)) {
                continue;
            }
            let Some(level) = self.level else { return Ok(Some(Picked { pair, effort: None })) };
            let solution = Solution::of(search, rules, pair)?;
            if solution.has_many_inflections != pass.has_many_inflections
                || solution.lacks_other_moves
            {
                continue;
            }
            let (begin, key, end) = rules.directed(pair);
            let effort = self.player.effort(
                search,
                (&begin, key),
                end,
                solution.rest.len(),
                level.max_effort(),
            )?;
            if Level::of(effort) == level {
                return Ok(Some(Picked { pair, effort: Some(effort) }));
            }
        }
        Ok(None)
    }
}
