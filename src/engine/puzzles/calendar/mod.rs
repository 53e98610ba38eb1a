//! A puzzle for each day.
//!
//! A day depends only on the request and on the days that are *settled*: those that the caller
//! keeps, and those drawn before it. So the days so far are all the state there is, and a calendar
//! goes on from wherever it stopped.
//!
//! Bans come last. The *base* calendar is drawn with no regard to them, and leaves one pair in six in
//! *reserve*. A day that shows a banned word takes a reserved pair instead, so no other day moves.

mod judge;
mod ledger;
mod planner;

use std::collections::{BTreeMap, HashMap, HashSet};

use self::judge::Choice;
use self::ledger::Ledger;
use self::planner::{Planner, Pool, RelatedLevels};
use super::effort::Level;
use super::ends::FreeEnds;
use super::rules::{Puzzle, PuzzleRules};
use crate::engine::budget::Stop;
use crate::engine::search::Search;
use crate::engine::words::Id;

/// Ten years.
pub const MAX_DAYS: usize = 3660;
const USUAL_REST_DAYS: usize = 30;
/// These may take a reserved pair if there is no other, so that a very small list gets its week.
const FIRST_DAYS: usize = 7;

/// `rest_days` and `variety` are rules if they are given, and otherwise preferences.
#[derive(Clone, Copy, Hash)]
pub struct CalendarRules<'a> {
    /// They repeat from the first day, and none means any. There is at least one.
    pub levels: &'a [Option<Level>],
    /// A free end doesn't come back as an end for this many days.
    pub rest_days: Option<usize>,
    /// Whether three words in a row rest too, and no move may only change an accent.
    pub variety: Option<bool>,
}

impl CalendarRules<'_> {
    fn rest(&self) -> usize {
        self.rest_days.unwrap_or(USUAL_REST_DAYS)
    }

    pub fn level(&self, day: usize) -> Option<Level> {
        self.levels[day % self.levels.len()]
    }
}

/// A day that the caller has settled.
pub struct KeptDay {
    /// Counted from the first day, before which it may lie.
    pub day: isize,
    /// None if it is not listed.
    pub begin: Option<Id>,
    /// The other words of its ladder.
    pub rest: Vec<Id>,
}

/// All that a calendar is drawn from.
pub struct Request<'a> {
    pub rules: &'a PuzzleRules<'a>,
    pub plan: CalendarRules<'a>,
    pub kept: &'a [KeptDay],
    /// The first and last words of the pairs that come before any other, in order of their ids.
    pub related: &'a [(Id, Id)],
}

/// The first day that could not be filled, and the rules that barred a pair from it.
#[derive(Clone, Copy)]
pub struct Shortage {
    pub day: usize,
    pub by_exclude: bool,
    pub by_rest: bool,
    pub by_variety: bool,
}

#[derive(Clone, Copy)]
pub enum Day {
    Drawn(DrawnDay),
    /// The request has its words.
    Kept {
        is_related: bool,
    },
}

#[derive(Clone, Copy)]
pub struct DrawnDay {
    choice: Choice,
    effort: u16,
    pub is_related: bool,
}

impl DrawnDay {
    /// `rules` must be those that it was drawn with.
    pub fn puzzle(&self, search: &mut Search, rules: &PuzzleRules) -> Result<Puzzle, Stop> {
        let anchor = self.choice.anchor(search, rules)?;
        rules.present(search, self.choice.pair(&anchor), Some(self.effort.into()))
    }
}

/// The first days of a calendar.
#[derive(Clone, Default)]
pub struct Calendar {
    base: Vec<Day>,
    base_shortage: Option<Shortage>,
    /// How many days have been held to the bans, and so are final.
    length: usize,
    replacements: BTreeMap<usize, DrawnDay>,
    /// If it is known that there is no further day.
    pub shortage: Option<Shortage>,
    related_levels: RelatedLevels,
}

impl Calendar {
    pub fn len(&self) -> usize {
        self.length
    }

    /// How many days have been drawn, though bans may not have been applied to them all.
    pub fn progress(&self) -> usize {
        self.base.len()
    }

    /// Whether drawing on would give no more of the days before `until`.
    pub fn reaches(&self, until: usize) -> bool {
        until <= self.length || self.shortage.is_some()
    }

    pub fn day(&self, day: usize) -> Day {
        self.replacements.get(&day).copied().map_or(self.base[day], Day::Drawn)
    }

    /// Draws on as far as the day before `until`. If it is stopped, it has the days so far.
    pub fn extend(
        &mut self,
        search: &mut Search,
        request: &Request,
        until: usize,
    ) -> Result<(), Stop> {
        let Request { rules, plan, kept, .. } = request;
        let banned: HashSet<Id> = search.find_every_reading(rules.exclude)?.into_iter().collect();
        // A replacement must know of every later day that it could clash with.
        let ahead = if banned.is_empty() {
            until
        } else {
            (until + plan.rest()).clamp(FIRST_DAYS, MAX_DAYS)
        };
        search.budget.reserve(1024 * (ahead + kept.len()))?;

        let ends = FreeEnds::new(search, rules)?;
        let fixed = rules.anchors(search, std::iter::empty())?.pop();
        let ledger = Ledger::new(plan.rest(), fixed.as_ref().and_then(|anchor| anchor.origin.id()));
        let mut planner = Planner::new(search, request, &ends, fixed.as_ref(), ledger)?;
        for day in *kept {
            planner.ledger.record(day.day, day.begin, &day.rest);
        }
        // Only the days that are near enough to bear on a rest need their paths again.
        let first_open = if banned.is_empty() { self.base.len() } else { self.length };
        let first_near = first_open.saturating_sub(plan.rest());
        for (day, drawn) in self.base.iter().enumerate() {
            if let Day::Drawn(drawn) = drawn {
                planner.settle(search, day, drawn.choice, day >= first_near)?;
            }
        }

        let drawing = self.draw_base(search, &mut planner, request, ahead);
        if banned.is_empty() {
            self.length = self.base.len();
            self.shortage = self.base_shortage;
            return drawing;
        }
        drawing?;
        for (&day, drawn) in &self.replacements {
            planner.settle(search, day, drawn.choice, day >= first_near)?;
        }
        self.apply_bans(search, &mut planner, &banned, until)
    }

    fn draw_base(
        &mut self,
        search: &mut Search,
        planner: &mut Planner,
        request: &Request,
        length: usize,
    ) -> Result<(), Stop> {
        let kept: HashMap<_, _> = request.kept.iter().map(|kept| (kept.day, kept)).collect();
        while self.base.len() < length && self.base_shortage.is_none() {
            let day = self.base.len();
            if let Some(KeptDay { begin, rest, .. }) = kept.get(&day.cast_signed()) {
                let ends = begin.zip(rest.last().copied());
                let is_related =
                    ends.is_some_and(|ends| request.related.binary_search(&ends).is_ok());
                self.base.push(Day::Kept { is_related });
                continue;
            }
            let pool = if day < FIRST_DAYS { Pool::Whole } else { Pool::Unreserved };
            let drawn = match planner.draw_related(search, day, &mut self.related_levels)? {
                Some(drawn) => Ok(drawn),
                None => planner.draw(search, day, pool)?,
            };
            match drawn {
                Ok(drawn) => {
                    planner.settle(search, day, drawn.choice, true)?;
                    self.base.push(Day::Drawn(drawn));
                }
                Err(shortage) => self.base_shortage = Some(shortage),
            }
        }
        Ok(())
    }

    fn apply_bans(
        &mut self,
        search: &mut Search,
        planner: &mut Planner,
        banned: &HashSet<Id>,
        until: usize,
    ) -> Result<(), Stop> {
        while !self.reaches(until) {
            let day = self.length;
            let Some(&base) = self.base.get(day) else {
                self.shortage = self.base_shortage;
                break;
            };
            if let Day::Drawn(base) = base
                && planner.shows(search, base.choice, banned)?
            {
                match planner.draw(search, day, Pool::Reserve { banned })? {
                    Ok(drawn) => {
                        planner.settle(search, day, drawn.choice, true)?;
                        self.replacements.insert(day, drawn);
                    }
                    Err(shortage) => {
                        self.shortage = Some(Shortage { by_exclude: true, ..shortage });
                        break;
                    }
                }
            }
            self.length += 1;
        }
        Ok(())
    }
}
