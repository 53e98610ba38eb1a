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
use super::inflection::{is_inflected, is_key_inflected};
use super::partners::{Partners, Wanted};
use super::rules::{Anchor, Pair, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::{Id, Moves, letters};

const MAX_INFLECTED: usize = 2;

/// Whether a pair is wanted at all. It must be the same on each pick from one rotation.
pub type Accept<'f> = &'f dyn Fn(&mut Search, Pair) -> Result<bool, Stop>;

/// What one pick asks of a pair. One that is only not rested or not fresh is offered again later.
#[derive(Clone, Copy)]
pub struct Demands<'f> {
    /// Whether a word may be an end just now.
    pub is_rested: &'f dyn Fn(Id) -> bool,
    /// Whether a path, less an unlisted first word, may be shown just now.
    pub is_fresh: &'f dyn Fn(&[Id]) -> bool,
    pub accept: Accept<'f>,
}

impl Demands<'_> {
    pub const NONE: Self =
        Self { is_rested: &|_| true, is_fresh: &|_| true, accept: &|_, _| Ok(true) };
}

/// A pair, with what was worked out to judge it by a level. With no level, nothing was.
pub struct Picked<'r> {
    pub pair: Pair<'r>,
    /// Its path, less an unlisted first word.
    pub path: Vec<Id>,
    pub effort: Option<usize>,
}

enum Verdict<'r> {
    Take(Picked<'r>),
    Later,
    Never,
}

pub struct Picker<'r> {
    rules: &'r PuzzleRules<'r>,
    anchors: &'r [Anchor],
    finder: PartnerSearch<'r>,
    player: Player,
    picked: HashSet<(Id, Id)>,
}

/// How far the picks of one level have come.
#[derive(Clone)]
pub struct Rotation {
    level: Option<Level>,
    /// Where among the anchors the turns start. Levels start apart, so that they share few ends.
    pub start: Option<u64>,
    /// The turns of each pass that has begun.
    passes: Vec<VecDeque<Turn>>,
}

#[derive(Clone)]
struct Turn {
    anchor: usize,
    partners: Partners,
    /// Partners that were passed over for the time being.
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
        Self {
            rules,
            anchors,
            finder: PartnerSearch::new(rules, ends),
            player: Player::default(),
            picked: HashSet::new(),
        }
    }

    pub fn pick(
        &mut self,
        search: &mut Search,
        rotation: &mut Rotation,
        demands: Demands,
    ) -> Result<Option<Picked<'r>>, Stop> {
        let picked = self.find(search, rotation, demands)?;
        self.picked.extend(picked.as_ref().map(|picked| self.rules.identity(picked.pair)));
        Ok(picked)
    }

    /// Whether [`Self::pick`] would give a pair.
    pub fn could_pick(
        &mut self,
        search: &mut Search,
        rotation: &Rotation,
        demands: Demands,
    ) -> Result<bool, Stop> {
        Ok(self.find(search, &mut rotation.clone(), demands)?.is_some())
    }

    fn find(
        &mut self,
        search: &mut Search,
        rotation: &mut Rotation,
        demands: Demands,
    ) -> Result<Option<Picked<'r>>, Stop> {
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
                if !self.rules.free_word(&self.anchors[turn.anchor]).is_none_or(demands.is_rested) {
                    turns.push_back(turn);
                    continue;
                }
                let picked = self.take_turn(search, &mut turn, pass, demands)?;
                if picked.is_some() || !turn.waiting.is_empty() {
                    turns.push_back(turn);
                }
                if picked.is_some() {
                    return Ok(picked);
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
        demands: Demands,
    ) -> Result<Option<Picked<'r>>, Stop> {
        let rules = self.rules;
        let ends = self.finder.ends;
        let anchor = &self.anchors[turn.anchor];
        let wanted = Wanted { anchor, steps: &pass.steps, keep: &|word| ends.is_plain(word) };
        // Those before this position in `waiting` must wait longer.
        let mut position = 0;
        loop {
            if position == turn.waiting.len() {
                let next = turn.partners.next(search, &mut self.finder, rules, &wanted)?;
                let Some(partner) = next else { return Ok(None) };
                turn.waiting.push(partner);
            }
            let pair = Pair { anchor, partner: turn.waiting[position] };
            let verdict = if !(demands.is_rested)(pair.partner) {
                Verdict::Later
            } else if self.picked.contains(&rules.identity(pair))
                || !(demands.accept)(search, pair)?
            {
                Verdict::Never
            } else {
                pass.judge(search, &mut self.player, rules, pair, demands)?
            };
            if let Verdict::Later = verdict {
                position += 1;
                continue;
            }
            turn.waiting.remove(position);
            if let Verdict::Take(picked) = verdict {
                return Ok(Some(picked));
            }
        }
    }
}

impl Pass {
    fn judge<'r>(
        &self,
        search: &mut Search,
        player: &mut Player,
        rules: &PuzzleRules,
        pair: Pair<'r>,
        demands: Demands,
    ) -> Result<Verdict<'r>, Stop> {
        let Some(level) = self.level else {
            return Ok(Verdict::Take(Picked { pair, path: Vec::new(), effort: None }));
        };
        let (begin, begin_key, end) = rules.directed(pair);
        let rest = rules.solve(search, pair)?;
        search.budget.spend(64 * rest.len())?;

        let inflected = usize::from(is_key_inflected(search, rules.words, begin_key))
            + rest.iter().filter(|&&word| is_inflected(search, rules.words, word)).count();
        // Whoever asks for other moves wants to see them used.
        let keys = || rest.iter().map(|&word| rules.words.key(word));
        let is_change = |(a, b)| Moves::CHANGE.join(&letters(a), &letters(b));
        let has_only_changes =
            || std::iter::once(begin_key).chain(keys()).zip(keys()).all(is_change);
        if self.has_few_inflections != (inflected <= MAX_INFLECTED)
            || search.graph.moves() != Moves::CHANGE && has_only_changes()
        {
            return Ok(Verdict::Never);
        }
        let path = [begin.id().as_slice(), &rest].concat();
        if !(demands.is_fresh)(&path) {
            return Ok(Verdict::Later);
        }
        let effort =
            player.effort(search, (&begin, begin_key), end, rest.len(), level.max_effort())?;
        let picked = Picked { pair, path, effort: Some(effort) };
        Ok(if Level::of(effort) == level { Verdict::Take(picked) } else { Verdict::Never })
    }
}
