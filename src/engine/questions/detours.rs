//! Ladders through a chosen word, or of a chosen length, that repeat no word.
//!
//! A depth-first search tries words in word order, and takes only those from which the goal is
//! near enough. Its own words can wall it in, which those distances don't know. So when it has
//! long found nothing, it backs up to where a ladder is still possible, and measures them again.

use std::cell::Cell;

use super::ladder::{NoLadder, goal};
use super::suggestions::suggestions;
use crate::engine::budget::{Reused, Stop};
use crate::engine::search::{Remainder, Search, Subgraph};
use crate::engine::words::{WordList, letter_count};

/// At least one of `via` and `steps` is given.
pub struct DetourRules<'a> {
    pub via: Option<&'a str>,
    pub steps: Option<usize>,
    pub offset: usize,
    pub limit: usize,
}

pub struct Detours {
    pub steps: usize,
    pub paths: Vec<WordList>,
    pub has_more: bool,
}

pub fn detours(
    search: &mut Search,
    (begin, end): (&str, &str),
    rules: &DetourRules,
) -> Result<Result<Detours, NoLadder>, Stop> {
    let goal = match goal(search, begin, end)? {
        Ok(goal) => goal,
        Err(why) => return Ok(Err(why)),
    };
    let via = rules.via.map(|via| search.find(via)).transpose()?.flatten();
    if let (Some(typed), None) = (rules.via, via) {
        let key = search.key(typed);
        let letters = letter_count(&search.key(begin));
        return Ok(Err(NoLadder::ViaNotListed {
            suggestions: suggestions(search, &key, Some(letters))?,
        }));
    }
    search.filter.admitted = [Some(goal), via];
    let origin = search.origin(begin)?;
    let mut words = Subgraph::new(search, &origin);
    words.expand_within(search, rules.steps.unwrap_or(usize::MAX))?;
    let Some(mut walk) = Walk::start(search, &words, rules.steps)? else {
        return Ok(Err(NoLadder::NoSuchLadder));
    };

    let mut paths = Vec::new();
    let mut found = 0;
    while found <= rules.offset + rules.limit && walk.advance()? {
        if (rules.offset..rules.offset + rules.limit).contains(&found) {
            let rest: Vec<_> = walk.path[1..].iter().map(|step| words.ids[step.node]).collect();
            paths.push(search.spell_ladder(begin, &rest, end)?);
        }
        found += 1;
    }
    let page = Detours { steps: walk.steps, paths, has_more: found > rules.offset + rules.limit };
    Ok(if found > 0 { Ok(page) } else { Err(NoLadder::NoSuchLadder) })
}

/// The depth-first search, with its stack in `path`.
struct Walk<'s> {
    search: &'s Search<'s>,
    words: &'s Subgraph,
    end: usize,
    via: Option<usize>,
    steps: usize,
    path: Vec<Step>,
    /// Whether each node is in `path`.
    used: Vec<bool>,
    /// Those measured for the first word, and then for longer and longer parts of `path`.
    distances: Vec<Distances>,
    /// The most neighbours that a word of the path has had.
    widest: Cell<usize>,
}

struct Step {
    node: usize,
    /// The words still to try after it, in reverse word order.
    untried: Vec<usize>,
}

/// They hold for as long as the first `words` of the path stay.
struct Distances {
    words: usize,
    to_end: Vec<u32>,
    /// Empty if `via` is not still to come.
    through_via: Vec<u32>,
}

impl<'s> Walk<'s> {
    /// None if it is plain that there is no ladder. The filter's admitted words are the end and `via`.
    fn start(
        search: &'s Search<'s>,
        words: &'s Subgraph,
        steps: Option<usize>,
    ) -> Result<Option<Self>, Stop> {
        let node = |word| words.find(search, word).filter(|&node| node != Subgraph::ROOT);
        let (end, via) = match search.filter.admitted.map(|word| word.map(node)) {
            [Some(Some(end)), None] => (end, None),
            [Some(Some(end)), Some(Some(via))] if via != end => (end, Some(via)),
            _ => return Ok(None),
        };
        let used = vec![false; words.len()];
        let mut walk = Self {
            search,
            words,
            end,
            via,
            steps: 0,
            path: Vec::new(),
            used,
            distances: Vec::new(),
            widest: Cell::new(0),
        };
        walk.push(Subgraph::ROOT)?;
        let left = walk.remainder();
        let steps = match (steps, via) {
            (None, Some(via)) => {
                left.fewest_steps(&left.distances_through(via, &left.distances(usize::MAX)?)?)
            }
            _ => steps,
        };
        walk.steps = steps.unwrap_or(0);
        if steps.is_none() || !walk.measure()? {
            return Ok(None);
        }
        walk.path[0].untried = walk.choices()?;
        Ok(Some(walk))
    }

    /// Makes `path` the next whole ladder, if there is one.
    fn advance(&mut self) -> Result<bool, Stop> {
        // About as much work as measuring takes.
        let patience = 64 + self.words.len() / 8;
        let mut tries = 0;
        while let Some(step) = self.path.last_mut() {
            match step.untried.pop() {
                None => self.pop(),
                Some(next) if !self.is_near_enough(next) => {}
                Some(next) => {
                    self.push(next)?;
                    if next == self.end {
                        return Ok(true);
                    }
                    let last = self.path.len() - 1;
                    let choices = self.choices()?;
                    self.path[last].untried = choices;
                    tries += 1;
                    while tries % patience == 0 && !self.measure()? {
                        self.pop();
                    }
                }
            }
        }
        Ok(false)
    }

    fn push(&mut self, node: usize) -> Result<(), Stop> {
        self.used[node] = true;
        self.path.push(Step { node, untried: Vec::new() });
        self.search.budget.spend(16)
    }

    fn pop(&mut self) {
        if let Some(step) = self.path.pop() {
            self.used[step.node] = false;
        }
        self.distances.pop_if(|distances| distances.words > self.path.len());
    }

    /// The steps that the path has yet to take.
    fn steps_left(&self) -> usize {
        self.steps + 1 - self.path.len()
    }

    fn via_to_come(&self) -> Option<usize> {
        self.via.filter(|&via| !self.used[via])
    }

    fn choices(&self) -> Result<Vec<usize>, Stop> {
        let graph = &self.search.graph;
        let ids = &self.words.ids;
        let mut choices: Vec<_> = self.words.neighbours(self.remainder().here).collect();
        self.search.budget.spend(16 * choices.len())?;
        self.widest.set(self.widest.get().max(choices.len()));
        let held = self.widest.get() * self.path.len() + self.words.len() * self.distances.len();
        self.search.budget.reserve_peak(Reused::Detour, 8 * held)?;
        choices.retain(|&next| !self.used[next] && self.is_near_enough(next));
        choices.sort_unstable_by(|&a, &b| graph.order(ids[b], ids[a]));
        Ok(choices)
    }

    fn is_near_enough(&self, next: usize) -> bool {
        let Some(Distances { to_end, through_via, .. }) = self.distances.last() else {
            return false;
        };
        let fewest = self.via_to_come().map_or(to_end, |_| through_via)[next];
        (fewest as usize) < self.steps_left() && (next == self.end) == (self.steps_left() == 1)
    }

    fn remainder(&self) -> Remainder<'_> {
        let here = self.path.last().map_or(Subgraph::ROOT, |step| step.node);
        Remainder {
            words: self.words,
            used: &self.used,
            here,
            end: self.end,
            budget: self.search.budget,
        }
    }

    /// Whether the path may still become a ladder, by each bound from the cheapest. If so, the
    /// distances are brought up to date.
    fn measure(&mut self) -> Result<bool, Stop> {
        if self.distances.last().is_some_and(|known| known.words == self.path.len()) {
            return Ok(true);
        }
        let left = self.remainder();
        let steps = self.steps_left();
        let via = self.via_to_come();
        let to_end = left.distances(steps)?;
        let through_via = via.map_or(Ok(Vec::new()), |via| left.distances_through(via, &to_end))?;
        let is_possible = match left.fewest_steps(via.map_or(&to_end, |_| &through_via)) {
            Some(fewest) if fewest < steps => left.corridor()?.fits(steps),
            fewest => fewest == Some(steps),
        };
        if is_possible {
            self.distances.push(Distances { words: self.path.len(), to_end, through_via });
        }
        Ok(is_possible)
    }
}
