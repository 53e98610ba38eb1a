//! Chooses the puzzle of one day.
//!
//! A day's candidates come in an order drawn from the seed and the day's number. The first that
//! gives up nothing is taken, or else the one that gives up least.

use std::collections::{HashMap, HashSet};

use super::judge::{Choice, Judge};
use super::ledger::Ledger;
use super::{CalendarRules, DrawnDay, Request, Shortage};
use crate::engine::budget::Stop;
use crate::engine::graph::scramble;
use crate::engine::puzzles::effort::Level;
use crate::engine::puzzles::ends::FreeEnds;
use crate::engine::puzzles::fairness::PartnerSearch;
use crate::engine::puzzles::picker::short_and_long;
use crate::engine::puzzles::rules::{Anchor, FixedEnd, PuzzleRules};
use crate::engine::search::{Origin, Search};
use crate::engine::words::Id;

const PAIRS_FOR_ONE_RESERVED: u64 = 6;
/// Each anchor first offers only this many partners. If none suits, its others seldom do.
const FIRST_PARTNERS: usize = 12;
/// How many more pairs are tried for a better one, once a pair keeps every preference, and once one
/// keeps the rules. A large list has too many to try them all every day.
const PATIENCE_FOR_STYLE: usize = 300;
const PATIENCE_FOR_PREFERENCES: usize = 20_000;

/// The pairs that a day may take.
#[derive(Clone, Copy)]
pub enum Pool<'b> {
    Unreserved,
    Whole,
    Reserve { banned: &'b HashSet<Id> },
}

/// What a day gives up by taking a pair, the dearest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "their order is the point")]
struct Concessions {
    /// By how many days an end comes back too soon.
    shortfall: usize,
    lacks_variety: bool,
    has_tired_move: bool,
    spends_reserve: bool,
    has_many_inflections: bool,
    is_long: bool,
}

impl Concessions {
    fn keeps_every_preference(self) -> bool {
        self.shortfall == 0 && !self.lacks_variety && !self.has_tired_move
    }
}

/// The level of each related pair that has been judged, or none if it is no puzzle. It is kept with
/// the calendar, or each new day would judge them all again.
pub type RelatedLevels = HashMap<Choice, Option<Level>>;

pub struct Planner<'r> {
    pub ledger: Ledger,
    rules: &'r PuzzleRules<'r>,
    plan: CalendarRules<'r>,
    related: &'r [(Id, Id)],
    /// Those of the related pairs that have the request's letters and its fixed end.
    first_choices: Vec<Choice>,
    fixed: Option<&'r Anchor>,
    /// The free ends that may begin a puzzle, or else the fixed end alone.
    anchors: Vec<Option<Id>>,
    finder: PartnerSearch<'r>,
    judge: Judge<'r>,
}

/// The search for one day's pair.
struct Draw<'d> {
    day: usize,
    pool: Pool<'d>,
    plan: CalendarRules<'d>,
    best: Option<(Concessions, DrawnDay)>,
    /// How many pairs have been tried since the best.
    tried: usize,
}

impl Draw<'_> {
    fn is_over(&self) -> bool {
        match self.best {
            None => false,
            Some((given_up, _)) if given_up == Concessions::default() => true,
            Some((given_up, _)) if given_up.keeps_every_preference() => {
                self.tried > PATIENCE_FOR_STYLE
            }
            Some(_) => self.tried > PATIENCE_FOR_PREFERENCES,
        }
    }

    /// Whether a pair that gives up this much keeps the rules, and would be the best so far.
    fn would_take(&self, given_up: Concessions) -> bool {
        let breaks_a_rule = given_up.shortfall > 0 && self.plan.rest_days.is_some()
            || given_up.lacks_variety && self.plan.variety == Some(true);
        !breaks_a_rule && self.best.is_none_or(|(least, _)| given_up < least)
    }
}

impl<'r> Planner<'r> {
    pub fn new(
        search: &Search,
        &Request { rules, plan, related, .. }: &'r Request<'r>,
        ends: &'r FreeEnds,
        fixed: Option<&'r Anchor>,
        ledger: Ledger,
    ) -> Result<Self, Stop> {
        search.budget.spend(16 * related.len())?;
        let fixed_word = fixed.and_then(|anchor| anchor.origin.id());
        let has_letters = |word| {
            rules.letters.is_none_or(|letters| rules.words.with_letters(letters).contains(&word))
        };
        let first_choice = |&(begin, end): &(Id, Id)| match rules.fixed {
            None if has_letters(begin) => Some(Choice { anchor: Some(begin), partner: end }),
            Some(FixedEnd::Begin(_)) if fixed_word == Some(begin) => {
                Some(Choice { anchor: None, partner: end })
            }
            Some(FixedEnd::End(_)) if fixed_word == Some(end) => {
                Some(Choice { anchor: None, partner: begin })
            }
            _ => None,
        };
        let anchors = match (rules.fixed, fixed) {
            (None, _) => ends
                .in_turn
                .iter()
                .filter(|&&word| ends.is_plain(word))
                .map(|&word| Some(word))
                .collect(),
            (Some(_), Some(_)) => vec![None],
            (Some(_), None) => Vec::new(),
        };
        Ok(Self {
            ledger,
            rules,
            plan,
            related,
            first_choices: related
                .iter()
                .filter_map(first_choice)
                .filter(|choice| has_letters(choice.partner))
                .collect(),
            fixed,
            anchors,
            finder: PartnerSearch::new(rules, ends),
            judge: Judge::new(rules),
        })
    }

    /// Enters a day in the ledger. One that `is_near` needs its path, for the rests.
    pub fn settle(
        &mut self,
        search: &mut Search,
        day: usize,
        choice: Choice,
        is_near: bool,
    ) -> Result<(), Stop> {
        if is_near {
            let solution = self.judge.solution(search, choice)?;
            self.ledger.record(day.cast_signed(), solution.begin, &solution.rest);
        } else {
            self.ledger.record_pair(self.anchor_word(choice), choice.partner);
        }
        Ok(())
    }

    /// Whether a pair's path has a banned word, a fixed end aside.
    pub fn shows(
        &mut self,
        search: &mut Search,
        choice: Choice,
        banned: &HashSet<Id>,
    ) -> Result<bool, Stop> {
        let fixed = self.fixed.and_then(|anchor| anchor.origin.id());
        let path = self.judge.solution(search, choice)?.path();
        Ok(path.into_iter().any(|word| Some(word) != fixed && banned.contains(&word)))
    }

    /// An unused related pair that is of the day's level and keeps every preference, if there is one.
    pub fn draw_related(
        &mut self,
        search: &mut Search,
        day: usize,
        levels: &mut RelatedLevels,
    ) -> Result<Option<DrawnDay>, Stop> {
        search.budget.spend(32 * self.first_choices.len())?;
        let wanted = self.plan.level(day);
        let may_suit = |choice: &Choice| match levels.get(choice) {
            Some(level) => level.is_some() && (wanted.is_none() || wanted == *level),
            None => true,
        };
        let mut choices: Vec<_> = self.first_choices.iter().copied().filter(may_suit).collect();
        let order = self.order_of(day);
        choices.sort_by_cached_key(|&choice| scramble(self.rank(choice).wrapping_add(order)));

        for choice in choices {
            if self.is_used(choice) || self.shortfall(choice, day) > 0 {
                continue;
            }
            if !levels.contains_key(&choice) && !self.is_puzzle(search, choice)? {
                levels.insert(choice, None);
                continue;
            }
            if !self
                .with_path(search, choice, day, self.plan, Concessions::default())?
                .keeps_every_preference()
            {
                continue;
            }
            let effort =
                self.judge.effort(search, choice, None)?.expect("every effort has a level");
            levels.insert(choice, Some(Level::of(effort)));
            if wanted.is_none_or(|wanted| wanted == Level::of(effort)) {
                return Ok(Some(self.drawn(choice, effort)));
            }
        }
        Ok(None)
    }

    pub fn draw(
        &mut self,
        search: &mut Search,
        day: usize,
        pool: Pool,
    ) -> Result<Result<DrawnDay, Shortage>, Stop> {
        let plan = self.plan;
        if let Some(drawn) = self.draw_under(search, day, pool, plan)? {
            return Ok(Ok(drawn));
        }
        // A rule is to blame only if there would be a pair without it.
        let by_rest = plan.rest_days.is_some()
            && self
                .draw_under(search, day, pool, CalendarRules { rest_days: None, ..plan })?
                .is_some();
        let by_variety = plan.variety == Some(true)
            && self
                .draw_under(search, day, pool, CalendarRules { variety: None, ..plan })?
                .is_some();
        Ok(Err(Shortage { day, by_exclude: false, by_rest, by_variety }))
    }

    fn draw_under(
        &mut self,
        search: &mut Search,
        day: usize,
        pool: Pool,
        plan: CalendarRules,
    ) -> Result<Option<DrawnDay>, Stop> {
        let mut draw = Draw { day, pool, plan, best: None, tried: 0 };
        let start = (self.order_of(day) >> 32) as usize;
        for round in [0..FIRST_PARTNERS, FIRST_PARTNERS..usize::MAX] {
            for turn in 0..self.anchors.len() {
                let anchor = self.anchors[(start + turn) % self.anchors.len()];
                let shortfall = anchor.map_or(0, |word| self.ledger.shortfall(word, day));
                if !draw.would_take(Concessions { shortfall, ..Concessions::default() }) {
                    continue;
                }
                let partners = self.partners(search, anchor, day)?;
                for (is_long, partner) in partners.into_iter().take(round.end).skip(round.start) {
                    self.offer(search, &mut draw, Choice { anchor, partner }, is_long)?;
                    if draw.is_over() {
                        return Ok(draw.best.map(|(_, drawn)| drawn));
                    }
                }
            }
        }
        Ok(draw.best.map(|(_, drawn)| drawn))
    }

    /// An anchor's fair partners in the day's order, with whether each has a long par. Those come last.
    fn partners(
        &mut self,
        search: &mut Search,
        anchor: Option<Id>,
        day: usize,
    ) -> Result<Vec<(bool, Id)>, Stop> {
        let (origin, key) = match (anchor, self.fixed) {
            (Some(word), _) => (Origin::Listed(word), self.rules.words.key(word)),
            (None, Some(fixed)) => (fixed.origin.clone(), fixed.key.as_str()),
            (None, None) => return Ok(Vec::new()),
        };
        let order = self.rules.ranking.varied(day).partner_order(key);
        let [short, long] = short_and_long(self.plan.level(day), &self.rules.steps);
        let mut all = Vec::new();
        // If no par may be short, a long one gives up nothing.
        for (is_long, steps) in [(false, short.clone()), (!short.is_empty(), long)] {
            let mut partners = self.finder.find(search, &origin, &steps)?;
            partners.retain(|&word| self.finder.ends.is_plain(word));
            search.budget.spend(32 + 16 * partners.len())?;
            partners.sort_by_cached_key(|&word| order(word));
            all.extend(partners.into_iter().map(|word| (is_long, word)));
        }
        Ok(all)
    }

    /// Makes a pair the best of a draw if it is. What is quickest to find out comes first.
    fn offer(
        &mut self,
        search: &mut Search,
        draw: &mut Draw,
        choice: Choice,
        is_long: bool,
    ) -> Result<(), Stop> {
        search.budget.spend(64)?;
        draw.tried += 1;
        let is_reserved = self.is_reserved(choice);
        let is_in_pool = match draw.pool {
            Pool::Unreserved => !is_reserved,
            Pool::Whole => true,
            Pool::Reserve { .. } => is_reserved,
        };
        let given_up = Concessions {
            shortfall: self.shortfall(choice, draw.day),
            spends_reserve: is_reserved && matches!(draw.pool, Pool::Whole),
            is_long,
            ..Concessions::default()
        };
        if !is_in_pool || !draw.would_take(given_up) || self.is_used(choice) {
            return Ok(());
        }
        let given_up = self.with_path(search, choice, draw.day, draw.plan, given_up)?;
        if !draw.would_take(given_up) || self.judge.solution(search, choice)?.lacks_other_moves {
            return Ok(());
        }
        if let Pool::Reserve { banned } = draw.pool
            && self.shows(search, choice, banned)?
        {
            return Ok(());
        }
        if let Some(effort) = self.judge.effort(search, choice, self.plan.level(draw.day))? {
            draw.best = Some((given_up, self.drawn(choice, effort)));
            draw.tried = 0;
        }
        Ok(())
    }

    /// Adds what a pair's path gives up to what its ends do.
    fn with_path(
        &mut self,
        search: &mut Search,
        choice: Choice,
        day: usize,
        plan: CalendarRules,
        mut given_up: Concessions,
    ) -> Result<Concessions, Stop> {
        let solution = self.judge.solution(search, choice)?;
        given_up.has_many_inflections = solution.has_many_inflections;
        if plan.variety != Some(false) {
            let path = solution.path();
            given_up.has_tired_move = self.ledger.has_tired_move(&path, day);
            // A stretch can only come back with its moves.
            given_up.lacks_variety = solution.has_accent_move
                || given_up.has_tired_move && self.ledger.has_tired_stretch(&path, day);
        }
        Ok(given_up)
    }

    /// Whether a related pair is fair, and fits the request.
    fn is_puzzle(&mut self, search: &mut Search, choice: Choice) -> Result<bool, Stop> {
        let anchor = choice.anchor(search, self.rules)?;
        Ok(self.finder.probe(search, &anchor.origin, choice.partner, &self.rules.steps)?
            && !self.judge.solution(search, choice)?.lacks_other_moves)
    }

    fn drawn(&self, choice: Choice, effort: usize) -> DrawnDay {
        let effort = effort.try_into().unwrap_or(u16::MAX);
        DrawnDay { choice, effort, is_related: self.is_related(choice) }
    }

    fn anchor_word(&self, choice: Choice) -> Option<Id> {
        choice.anchor.or_else(|| self.fixed?.origin.id())
    }

    fn is_used(&self, choice: Choice) -> bool {
        self.ledger.has_pair(self.anchor_word(choice), choice.partner)
    }

    fn shortfall(&self, choice: Choice, day: usize) -> usize {
        let of_anchor = choice.anchor.map_or(0, |word| self.ledger.shortfall(word, day));
        of_anchor.max(self.ledger.shortfall(choice.partner, day))
    }

    fn is_related(&self, choice: Choice) -> bool {
        let Some(anchor) = self.anchor_word(choice) else { return false };
        let is_to_anchor = matches!(self.rules.fixed, Some(FixedEnd::End(_)));
        let pair = if is_to_anchor { (choice.partner, anchor) } else { (anchor, choice.partner) };
        self.related.binary_search(&pair).is_ok()
    }

    /// The same in either direction. The reserve holds back no related pair.
    fn is_reserved(&self, choice: Choice) -> bool {
        let is_related = |anchor| {
            [(anchor, choice.partner), (choice.partner, anchor)]
                .iter()
                .any(|pair| self.related.binary_search(pair).is_ok())
        };
        scramble(self.rank(choice)).is_multiple_of(PAIRS_FOR_ONE_RESERVED)
            && !self.anchor_word(choice).is_some_and(is_related)
    }

    /// A hash of the seed and a pair's words, the same in either direction.
    fn rank(&self, choice: Choice) -> u64 {
        let of = |word| self.rules.ranking.of(self.rules.words.key(word));
        choice.anchor.map_or(0, of) ^ of(choice.partner)
    }

    fn order_of(&self, day: usize) -> u64 {
        self.rules.ranking.varied(day).of("")
    }
}
