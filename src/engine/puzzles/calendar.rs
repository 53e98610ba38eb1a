//! A puzzle for each day, in which a ban changes only the days that it must.
//!
//! The *base* calendar is picked day by day with no regard to bans. It leaves one pair in six in
//! *reserve*, chosen by hash. A day that shows a banned word takes a reserved pair instead, which no
//! other day can have taken, and whose ends stay clear of the days before and after it.

use std::collections::HashSet;
use std::ops::Range;

use super::effort::Level;
use super::ends::FreeEnds;
use super::picker::{Accept, Demands, Picked, Picker, Rotation};
use super::rest::{Uses, has_accent_move, stretches};
use super::rules::{Anchor, Pair, Puzzle, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::graph::scramble;
use crate::engine::search::Search;
use crate::engine::words::{Id, id};

/// Ten years.
pub const MAX_DAYS: usize = 3660;
const PAIRS_FOR_ONE_RESERVED: u64 = 6;
/// These may take a reserved pair if there is no other, so that a very small list gets its week.
const FIRST_DAYS: usize = 7;

#[derive(Hash)]
pub struct CalendarRules<'a> {
    /// They repeat from the first day. There is at least one.
    pub levels: &'a [Level],
    /// A free end doesn't come back as an end for this many days.
    pub rest_days: usize,
    /// Whether three words in a row rest too, and no move may only change an accent.
    pub variety: bool,
}

/// The first day that could not be filled, and the rules that barred a pair from it.
#[derive(Clone, Copy)]
pub struct Shortage {
    pub day: usize,
    pub level: Level,
    pub by_exclude: bool,
    pub by_rest: bool,
    pub by_variety: bool,
}

/// The first days of a calendar, in a form that is small enough to keep and quick to show.
pub struct Calendar {
    days: Vec<Day>,
    pub shortage: Option<Shortage>,
}

#[derive(Clone, Copy)]
struct Day {
    /// None if it is the fixed end.
    anchor: Option<Id>,
    partner: Id,
    effort: Option<u32>,
}

impl Calendar {
    /// Fills this many days, or as many as can be.
    pub fn new(
        search: &mut Search,
        rules: &PuzzleRules,
        plan: &CalendarRules,
        length: usize,
    ) -> Result<Self, Stop> {
        let banned: HashSet<Id> = search.find_every_reading(rules.exclude)?.into_iter().collect();
        let ends = FreeEnds::new(search, rules)?;
        let anchors = Picker::anchors(search, rules, &ends)?;
        let mut planner = Planner {
            rules,
            plan,
            fixed: anchors.first().filter(|_| rules.fixed.is_some()),
            picker: Picker::new(rules, &ends, &anchors),
            ends: Uses::new(plan.rest_days),
            stretches: Uses::new(plan.rest_days),
        };
        // A replacement must know of every later day that it could clash with.
        let ahead =
            if banned.is_empty() { length } else { (length + plan.rest_days).max(FIRST_DAYS) };
        search.budget.reserve(1024 * ahead)?;
        let (base, shortage) = planner.fill(search, ahead.min(MAX_DAYS))?;

        let mut days = Vec::with_capacity(length);
        let is_banned = |word| banned.contains(&word);
        for (day, mut picked) in base.into_iter().enumerate().take(length) {
            let fixed = planner.fixed.and_then(|anchor| anchor.origin.id());
            if picked.path.iter().any(|&word| Some(word) != fixed && is_banned(word)) {
                picked = match planner.replace(search, day, &is_banned)? {
                    Ok(picked) => picked,
                    Err(shortage) => return Ok(Self { days, shortage: Some(shortage) }),
                };
            }
            let Pair { anchor, partner } = picked.pair;
            let effort = picked.effort.map(id);
            days.push(Day { anchor: rules.free_word(anchor), partner, effort });
        }
        Ok(Self { days, shortage: shortage.filter(|shortage| shortage.day < length) })
    }

    /// Whether a longer calendar would have no more of the days before `until`.
    pub fn reaches(&self, until: usize) -> bool {
        until <= self.days.len() || self.shortage.is_some()
    }

    /// The puzzles of those of `days` that it has. `rules` must be those that it was made with.
    pub fn puzzles(
        &self,
        search: &mut Search,
        rules: &PuzzleRules,
        days: Range<usize>,
    ) -> Result<Vec<Puzzle>, Stop> {
        let days = self.days.iter().take(days.end).skip(days.start);
        days.map(|&Day { anchor, partner, effort }| {
            let anchor = &rules.anchors(search, anchor.into_iter())?[0];
            rules.present(search, Pair { anchor, partner }, effort.map(|effort| effort as usize))
        })
        .collect()
    }
}

/// Picks the days, and remembers what the base calendar and the replacements show.
struct Planner<'r> {
    rules: &'r PuzzleRules<'r>,
    plan: &'r CalendarRules<'r>,
    fixed: Option<&'r Anchor>,
    picker: Picker<'r>,
    ends: Uses<Id>,
    stretches: Uses<[Id; 3]>,
}

type Outcome<'r> = Result<Result<Picked<'r>, Shortage>, Stop>;

impl<'r> Planner<'r> {
    /// Picks the base calendar as far as `length`.
    fn fill(
        &mut self,
        search: &mut Search,
        length: usize,
    ) -> Result<(Vec<Picked<'r>>, Option<Shortage>), Stop> {
        let rules = self.rules;
        let mut days = Vec::new();
        let mut rotations = Level::ALL.map(|level| Rotation::new(Some(level)));
        for day in 0..length {
            let level = self.level(day);
            let rotation = &mut rotations[level as usize];
            let mut outcome =
                self.pick(search, day, rotation, &|_, pair| Ok(!is_reserved(rules, pair)))?;
            if let (Err(first), true) = (&outcome, day < FIRST_DAYS) {
                let first = *first;
                let reserve = &mut Rotation::new(Some(level));
                outcome =
                    self.pick(search, day, reserve, &|_, pair| Ok(is_reserved(rules, pair)))?;
                if let Err(shortage) = &mut outcome {
                    shortage.by_rest |= first.by_rest;
                    shortage.by_variety |= first.by_variety;
                }
            }
            match outcome {
                Ok(picked) => days.push(picked),
                Err(shortage) => return Ok((days, Some(shortage))),
            }
        }
        Ok((days, None))
    }

    fn replace(
        &mut self,
        search: &mut Search,
        day: usize,
        is_banned: &dyn Fn(Id) -> bool,
    ) -> Outcome<'r> {
        let rules = self.rules;
        // Each day starts at its own anchor, so that one more ban seldom moves a replacement.
        let mut rotation = Rotation::new(Some(self.level(day)));
        rotation.start = Some(rules.ranking.of(&day.to_string()));
        let outcome = self.pick(search, day, &mut rotation, &|search, pair| {
            Ok(is_reserved(rules, pair) && !rules.shows(search, pair, is_banned)?)
        })?;
        Ok(outcome.map_err(|shortage| Shortage { by_exclude: true, ..shortage }))
    }

    fn pick(
        &mut self,
        search: &mut Search,
        day: usize,
        rotation: &mut Rotation,
        accept: Accept,
    ) -> Outcome<'r> {
        let rules = self.rules;
        let level = self.level(day);
        let variety = self.plan.variety;
        let fixed = self.fixed.and_then(|anchor| anchor.origin.id());
        let unlisted = self.fixed.filter(|_| fixed.is_none()).map(|anchor| anchor.key.as_str());
        let has_no_accent_move = &|path: &[Id]| !variety || !has_accent_move(rules, unlisted, path);
        let is_fresh = &|path: &[Id]| {
            let is_rested = |three| self.stretches.is_rested(&three, day);
            !variety || stretches(path, fixed).all(is_rested) && has_no_accent_move(path)
        };
        let demands =
            Demands { is_rested: &|word| self.ends.is_rested(&word, day), is_fresh, accept };
        let Some(picked) = self.picker.pick(search, rotation, demands)? else {
            // A rule is to blame only if there would be a pair without it.
            let no_rest = Demands { is_fresh: has_no_accent_move, accept, ..Demands::NONE };
            let no_variety = Demands { is_fresh: Demands::NONE.is_fresh, ..demands };
            let by_rest = self.picker.could_pick(search, rotation, no_rest)?;
            let by_variety = variety && self.picker.could_pick(search, rotation, no_variety)?;
            return Ok(Err(Shortage { day, level, by_exclude: false, by_rest, by_variety }));
        };
        self.ends.record(rules.free_ends(picked.pair), day);
        self.stretches.record(stretches(&picked.path, fixed).filter(|_| variety), day);
        Ok(Ok(picked))
    }

    fn level(&self, day: usize) -> Level {
        self.plan.levels[day % self.plan.levels.len()]
    }
}

fn is_reserved(rules: &PuzzleRules, pair: Pair) -> bool {
    let [anchor, partner] =
        [&pair.anchor.key, rules.words.key(pair.partner)].map(|key| rules.ranking.of(key));
    scramble(anchor ^ partner).is_multiple_of(PAIRS_FOR_ONE_RESERVED)
}
