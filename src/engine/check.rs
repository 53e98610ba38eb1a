//! Judges a player's ladder by the rules, not against a stored answer.

use std::borrow::Cow;
use std::collections::HashSet;

use super::budget::Stop;
use super::solver::Solver;
use super::word::letters;

/// What is wrong with a word of a ladder, in the order that it is looked for.
#[derive(Clone, Copy)]
pub enum Fault {
    NotListed,
    NotAllowed,
    NotOneMove,
    Repeated,
}

pub struct Verdict {
    /// The position of the first bad word, and what is wrong with it.
    pub fault: Option<(usize, Fault)>,
    pub complete: bool,
    pub par: Option<usize>,
}

impl Solver<'_, '_> {
    /// `path` must not be empty. With `any_tier` a player may use words that par does not.
    pub fn check(
        &mut self,
        path: &[Cow<str>],
        end: &str,
        any_tier: bool,
        allow_repeats: bool,
    ) -> Result<Verdict, Stop> {
        let par = self.layers(&path[0], end)?.ok().map(|layers| layers.steps);
        let ends = [self.graph.key(&path[0]), self.graph.key(end)];
        let mut used: HashSet<_> = self.find(&path[0])?.into_iter().collect();
        let mut previous = ends[0].clone();
        for (position, typed) in path.iter().enumerate().skip(1) {
            let key = self.graph.key(typed);
            let is_allowed = |solver: &Self, word| {
                ends.contains(&key)
                    || if any_tier {
                        !solver.filter.excludes(word)
                    } else {
                        solver.filter.allows(word)
                    }
            };
            let fault = match self.graph.find(&key, self.budget)? {
                None => Fault::NotListed,
                Some(word) if !is_allowed(self, word) => Fault::NotAllowed,
                _ if !self.graph.moves().join(&letters(&previous), &letters(&key)) => {
                    Fault::NotOneMove
                }
                Some(word) if !allow_repeats && !used.insert(word) => Fault::Repeated,
                Some(_) => {
                    previous = key;
                    continue;
                }
            };
            return Ok(Verdict { fault: Some((position, fault)), complete: false, par });
        }
        Ok(Verdict { fault: None, complete: previous == ends[1], par })
    }
}
