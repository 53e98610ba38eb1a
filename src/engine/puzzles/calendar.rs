//! A puzzle for each day, in which a ban changes only the days that it must.
//!
//! The *base* calendar is picked day by day with no regard to bans. It leaves one pair in six in
//! *reserve*, chosen by hash. A day that shows a banned word takes a reserved pair instead, which no
//! other day can have taken, and whose ends stay clear of the days before and after it.

use std::collections::{HashMap, HashSet};

use super::effort::Level;
use super::ends::FreeEnds;
use super::picker::{Picker, Rotation};
use super::rank::hash;
use super::rules::{Pair, Puzzle, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::graph::scramble;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// Ten years.
pub const MAX_DAYS: usize = 3660;
const PAIRS_FOR_ONE_RESERVED: u64 = 6;
/// These may take a reserved pair if there is no other, so that a very small list gets its week.
const FIRST_DAYS: usize = 7;

pub struct CalendarRules<'a> {
    /// They repeat from the first day. There is at least one.
    pub levels: &'a [Level],
    /// A free end doesn't come back as an end for this many days.
    pub rest_days: usize,
    pub offset: usize,
    pub days: usize,
}

/// The first day that could not be filled.
#[derive(Clone, Copy)]
pub struct Shortage {
    pub day: usize,
    pub level: Level,
    /// Whether the day had a puzzle, which showed a banned word.
    pub is_banned: bool,
    /// Whether some pairs were passed over because an end was resting.
    pub is_resting: bool,
}

/// The days that were asked for, as far as they can be filled.
pub fn calendar(
    search: &mut Search,
    rules: &PuzzleRules,
    plan: &CalendarRules,
) -> Result<(Vec<Puzzle>, Option<Shortage>), Stop> {
    let banned: HashSet<Id> = search.find_all(rules.exclude)?.into_iter().collect();
    let ends = FreeEnds::new(search, rules)?;
    let anchors = Picker::anchors(search, rules, &ends)?;
    let picker = Picker::new(rules, &ends, &anchors);
    let mut calendar = Calendar { rules, plan, picker, days: Vec::new(), uses: HashMap::new() };

    let until = plan.offset + plan.days;
    // A replacement must know of every later day that it could clash with.
    let ahead = if banned.is_empty() { until } else { (until + plan.rest_days).max(FIRST_DAYS) };
    let shortage = calendar.fill(search, ahead.min(MAX_DAYS))?;

    let (mut puzzles, is_banned) = (Vec::new(), |word| banned.contains(&word));
    for day in 0..until {
        let Some(mut pair) = calendar.days.get(day).copied() else {
            return Ok((puzzles, shortage));
        };
        if !banned.is_empty() && rules.shows(search, pair, is_banned)? {
            pair = match calendar.replace(search, day, &is_banned)? {
                Ok(pair) => pair,
                Err(shortage) => return Ok((puzzles, Some(shortage))),
            };
        }
        if day >= plan.offset {
            puzzles.push(rules.present(search, pair)?);
        }
    }
    Ok((puzzles, None))
}

struct Calendar<'r> {
    rules: &'r PuzzleRules<'r>,
    plan: &'r CalendarRules<'r>,
    picker: Picker<'r>,
    /// The base calendar.
    days: Vec<Pair<'r>>,
    /// The days on which each word is a free end, in the base calendar or in a replacement.
    uses: HashMap<Id, Vec<usize>>,
}

impl<'r> Calendar<'r> {
    /// Picks the base calendar as far as `days`.
    fn fill(&mut self, search: &mut Search, days: usize) -> Result<Option<Shortage>, Stop> {
        let rules = self.rules;
        let mut rotations = Level::ALL.map(|level| Rotation::new(Some(level)));
        for day in 0..days {
            let level = self.level(day);
            let rotation = &mut rotations[level as usize];
            let mut pair =
                self.pick(search, day, rotation, |_, pair| Ok(!is_reserved(rules, pair)))?;
            if pair.is_none() && day < FIRST_DAYS {
                let reserve = &mut Rotation::new(Some(level));
                pair = self.pick(search, day, reserve, |_, pair| Ok(is_reserved(rules, pair)))?;
            }
            let Some(pair) = pair else {
                return Ok(Some(Shortage {
                    day,
                    level,
                    is_banned: false,
                    is_resting: rotation.has_turns(),
                }));
            };
            self.days.push(pair);
        }
        Ok(None)
    }

    fn replace(
        &mut self,
        search: &mut Search,
        day: usize,
        is_banned: &dyn Fn(Id) -> bool,
    ) -> Result<Result<Pair<'r>, Shortage>, Stop> {
        let (rules, level) = (self.rules, self.level(day));
        // Each day starts at its own anchor, so that one more ban seldom moves a replacement.
        let mut rotation = Rotation::new(Some(level));
        rotation.start = Some(hash(day as u64, rules.seed));
        let pair = self.pick(search, day, &mut rotation, |search, pair| {
            Ok(is_reserved(rules, pair) && !rules.shows(search, pair, is_banned)?)
        })?;
        Ok(pair.ok_or(Shortage { day, level, is_banned: true, is_resting: rotation.has_turns() }))
    }

    fn pick(
        &mut self,
        search: &mut Search,
        day: usize,
        rotation: &mut Rotation,
        accept: impl Fn(&mut Search, Pair) -> Result<bool, Stop>,
    ) -> Result<Option<Pair<'r>>, Stop> {
        let is_far = |other: &usize| *other == day || other.abs_diff(day) > self.plan.rest_days;
        let is_rested =
            |word| self.uses.get(&word).is_none_or(|days| days.iter().rev().all(is_far));
        let pair = self.picker.pick(search, rotation, &is_rested, &accept)?;
        for word in pair.into_iter().flat_map(|pair| self.rules.free_ends(pair)) {
            self.uses.entry(word).or_default().push(day);
        }
        Ok(pair)
    }

    fn level(&self, day: usize) -> Level {
        self.plan.levels[day % self.plan.levels.len()]
    }
}

fn is_reserved(rules: &PuzzleRules, pair: Pair) -> bool {
    let [anchor, partner] =
        [&pair.anchor.key, rules.words.key(pair.partner)].map(|key| rules.ranking().of(key));
    scramble(anchor ^ partner).is_multiple_of(PAIRS_FOR_ONE_RESERVED)
}
