//! What a pair is like as a puzzle, on whatever day. It is worked out once, and only if it is asked for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::engine::budget::{Reused, Stop};
use crate::engine::puzzles::effort::{Level, Player};
use crate::engine::puzzles::rules::{Anchor, Pair, PuzzleRules};
use crate::engine::puzzles::solution::Solution;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// A day that has nothing better goes through every pair, so only this many are remembered.
const MAX_KNOWN: usize = 100_000;

/// The two words of a puzzle, in a form that is small enough to keep.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Choice {
    /// None if it is the fixed end.
    pub anchor: Option<Id>,
    pub partner: Id,
}

impl Choice {
    pub fn anchor(self, search: &mut Search, rules: &PuzzleRules) -> Result<Anchor, Stop> {
        Ok(rules.anchors(search, self.anchor.into_iter())?.swap_remove(0))
    }

    pub fn pair(self, anchor: &Anchor) -> Pair<'_> {
        Pair { anchor, partner: self.partner }
    }
}

pub struct Judge<'r> {
    rules: &'r PuzzleRules<'r>,
    player: Player,
    solutions: HashMap<Choice, Solution>,
    efforts: HashMap<Choice, Effort>,
}

/// The player stops early once an effort is too great for the level that is wanted.
#[derive(Clone, Copy)]
enum Effort {
    Exactly(usize),
    Above(usize),
}

impl<'r> Judge<'r> {
    pub fn new(rules: &'r PuzzleRules<'r>) -> Self {
        Self {
            rules,
            player: Player::default(),
            solutions: HashMap::new(),
            efforts: HashMap::new(),
        }
    }

    /// The pair must be fair.
    pub fn solution(&mut self, search: &mut Search, choice: Choice) -> Result<&Solution, Stop> {
        if self.solutions.len() == MAX_KNOWN {
            self.solutions.clear();
            self.efforts.clear();
        }
        search.budget.reserve_peak(Reused::Solutions, 256 * self.solutions.len())?;
        Ok(match self.solutions.entry(choice) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let anchor = choice.anchor(search, self.rules)?;
                place.insert(Solution::of(search, self.rules, choice.pair(&anchor))?)
            }
        })
    }

    /// Its effort, if that is of `level`.
    pub fn effort(
        &mut self,
        search: &mut Search,
        choice: Choice,
        level: Option<Level>,
    ) -> Result<Option<usize>, Stop> {
        let ceiling = level.map_or(usize::MAX, Level::max_effort);
        let effort = match self.efforts.get(&choice) {
            Some(&Effort::Exactly(effort)) => effort,
            Some(&Effort::Above(least)) if least >= ceiling => return Ok(None),
            _ => self.play(search, choice, ceiling)?,
        };
        Ok(level.is_none_or(|level| Level::of(effort) == level).then_some(effort))
    }

    fn play(&mut self, search: &mut Search, choice: Choice, ceiling: usize) -> Result<usize, Stop> {
        let steps = self.solution(search, choice)?.rest.len();
        let anchor = choice.anchor(search, self.rules)?;
        let (begin, key, end) = self.rules.directed(choice.pair(&anchor));
        let effort = self.player.effort(search, (&begin, key), end, steps, ceiling)?;
        let known = if effort > ceiling { Effort::Above(ceiling) } else { Effort::Exactly(effort) };
        self.efforts.insert(choice, known);
        Ok(effort)
    }
}
