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

use super::effort::{Level, effort};
use super::ends::FreeEnds;
use super::fairness::PartnerSearch;
use super::inflection::is_inflected;
use super::partners::{Partners, Wanted};
use super::rules::{Anchor, Pair, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, Moves, letters};

const MAX_INFLECTED: usize = 2;

/// Whether a word may be an end just now. A pair that fails only this is offered again later.
pub type IsRested<'f> = &'f dyn Fn(Id) -> bool;
/// Whether a pair is wanted at all. It must be the same on each pick from one rotation.
pub type Accept<'f> = &'f dyn Fn(&mut Search, Pair) -> Result<bool, Stop>;

pub struct Picker<'r> {
    rules: &'r PuzzleRules<'r>,
    anchors: &'r [Anchor],
    finder: PartnerSearch<'r>,
    picked: HashSet<(Id, Id)>,
}

/// How far the picks of one level have come.
pub struct Rotation {
    level: Option<Level>,
    /// Where among the anchors the turns start. Levels start apart, so that they share few ends.
    pub start: Option<u64>,
    /// The turns of each pass that has begun.
    passes: Vec<VecDeque<Turn>>,
}

struct Turn {
    anchor: usize,
    partners: Partners,
    /// Partners that were passed over because they were resting.
    waiting: Vec<Id>,
}

/// What a pass demands of a pair.
struct Pass {
    level: Option<Level>,
    steps: RangeInclusive<u32>,
    has_few_inflections: bool,
}

impl Rotation {
    pub fn new(level: Option<Level>) -> Self {
        Self { level, start: None, passes: Vec::new() }
    }

    /// Whether any pair may be left, perhaps with an end that is resting.
    pub fn has_turns(&self) -> bool {
        self.passes.iter().any(|turns| !turns.is_empty())
    }

    fn passes(&self, steps: &RangeInclusive<u32>) -> Vec<Pass> {
        let pass =
            |steps, has_few_inflections| Pass { level: self.level, steps, has_few_inflections };
        let Some(level) = self.level else { return vec![pass(steps.clone(), true)] };
        let longest_short = match level {
            Level::Easy => 5,
            Level::Medium => 6,
            Level::Hard => 8,
        };
        // An effort is at least the par.
        let most = u32::try_from(level.max_effort()).unwrap_or(u32::MAX).min(*steps.end());
        let short = *steps.start()..=most.min(longest_short);
        let long = (longest_short + 1).max(*steps.start())..=most;
        let passes = [true, false].map(|few| [pass(short.clone(), few), pass(long.clone(), few)]);
        passes.into_iter().flatten().filter(|pass| !pass.steps.is_empty()).collect()
    }
}

impl<'r> Picker<'r> {
    pub fn anchors(
        search: &mut Search,
        rules: &PuzzleRules,
        ends: &FreeEnds,
    ) -> Result<Vec<Anchor>, Stop> {
        rules.anchors(search, ends.in_turn.iter().copied().filter(|&word| ends.is_plain(word)))
    }

    pub fn new(rules: &'r PuzzleRules, ends: &'r FreeEnds, anchors: &'r [Anchor]) -> Self {
        Self { rules, anchors, finder: PartnerSearch::new(rules, ends), picked: HashSet::new() }
    }

    pub fn pick(
        &mut self,
        search: &mut Search,
        rotation: &mut Rotation,
        is_rested: IsRested,
        accept: Accept,
    ) -> Result<Option<Pair<'r>>, Stop> {
        for (number, pass) in rotation.passes(&self.rules.steps).iter().enumerate() {
            if rotation.passes.len() == number {
                search.budget.spend(4 * self.anchors.len())?;
                // A replacement's rotation is short-lived, and has its room among the anchors'.
                let kept = if rotation.start.is_none() { self.anchors.len() } else { 0 };
                search.budget.reserve(kept * size_of::<Turn>())?;
                rotation.passes.push(self.first_turns(rotation));
            }
            let turns = &mut rotation.passes[number];
            for _ in 0..turns.len() {
                let Some(mut turn) = turns.pop_front() else { break };
                search.budget.spend(8 + turn.waiting.len())?;
                if !self.rules.free_word(&self.anchors[turn.anchor]).is_none_or(is_rested) {
                    turns.push_back(turn);
                    continue;
                }
                let pair = self.take_turn(search, &mut turn, pass, is_rested, accept)?;
                if pair.is_some() || !turn.waiting.is_empty() {
                    turns.push_back(turn);
                }
                if let Some(pair) = pair {
                    self.picked.insert(self.rules.identity(pair));
                    return Ok(Some(pair));
                }
            }
        }
        Ok(None)
    }

    fn first_turns(&self, rotation: &Rotation) -> VecDeque<Turn> {
        let count = self.anchors.len();
        let start = match rotation.start {
            Some(hash) => (hash >> 32) as usize,
            None => count * rotation.level.map_or(0, |level| level as usize) / Level::ALL.len(),
        };
        let turn = |number| Turn {
            anchor: (start % count + number) % count,
            partners: Partners::default(),
            waiting: Vec::new(),
        };
        (0..count).map(turn).collect()
    }

    /// The anchor's first partner that is rested and suits.
    fn take_turn(
        &mut self,
        search: &mut Search,
        turn: &mut Turn,
        pass: &Pass,
        is_rested: IsRested,
        accept: Accept,
    ) -> Result<Option<Pair<'r>>, Stop> {
        let (rules, ends, anchor) = (self.rules, self.finder.ends, &self.anchors[turn.anchor]);
        let wanted = Wanted { anchor, steps: &pass.steps, keep: &|word| ends.is_plain(word) };
        // Those before this position in `waiting` are still resting.
        let mut position = 0;
        loop {
            if position == turn.waiting.len() {
                let next = turn.partners.next(search, &mut self.finder, rules, &wanted)?;
                let Some(partner) = next else { return Ok(None) };
                turn.waiting.push(partner);
            }
            if !is_rested(turn.waiting[position]) {
                position += 1;
                continue;
            }
            let pair = Pair { anchor, partner: turn.waiting.remove(position) };
            if !self.picked.contains(&rules.identity(pair))
                && accept(search, pair)?
                && pass.admits(search, rules, pair)?
            {
                return Ok(Some(pair));
            }
        }
    }
}

impl Pass {
    fn admits(&self, search: &mut Search, rules: &PuzzleRules, pair: Pair) -> Result<bool, Stop> {
        let Some(level) = self.level else { return Ok(true) };
        let (begin, begin_key, end) = rules.directed(pair);
        let rest = rules.solve(search, pair)?;
        let path: Vec<_> = std::iter::once(begin_key)
            .chain(rest.iter().map(|&word| rules.words.key(word)))
            .collect();
        search.budget.spend(64 * path.len())?;

        let inflected = path.iter().filter(|key| is_inflected(rules.words, key)).count();
        // Whoever asks for other moves wants to see them used.
        let is_change = |step: &[&str]| Moves::CHANGE.join(&letters(step[0]), &letters(step[1]));
        Ok(self.has_few_inflections == (inflected <= MAX_INFLECTED)
            && (search.graph.moves() == Moves::CHANGE || !path.windows(2).all(is_change))
            && Level::of(effort(search, (&begin, begin_key), end, rest.len(), level.max_effort())?)
                == level)
    }
}
