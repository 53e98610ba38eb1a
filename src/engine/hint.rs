//! Rates every move from a word, with one search out of the end.

use std::borrow::Cow;

use super::budget::Stop;
use super::graph::Id;
use super::scratch::Side;
use super::search::{Meeting, Origin};
use super::solver::{NoLadder, Solver};

pub struct Hint<'a> {
    /// The steps of the shortest ladder from here.
    pub steps: Result<usize, NoLadder<'a>>,
    pub next: Option<Cow<'a, str>>,
    /// Each word that may be played, with the steps from there. The best come first.
    pub options: Vec<(Cow<'a, str>, Option<u32>)>,
}

impl<'a> Solver<'a, '_> {
    pub fn hint(&mut self, begin: &'a str, typed_end: &'a str) -> Result<Hint<'a>, Stop> {
        let key = self.graph.key(begin);
        let goal = self.goal(&key, typed_end)?;
        let end = goal.as_ref().ok().copied();
        let origin = self.origin(&key)?;
        let mut words = self.neighbours(&origin)?;
        words.retain(|&word| self.filter.allows(word) || Some(word) == end);

        let mut options: Vec<(Id, Option<u32>)> = match end {
            Some(end) => self.distances(end, &words)?,
            None => words.iter().map(|&word| (word, None)).collect(),
        };
        let nearest = options.iter().filter_map(|&(_, steps)| steps).min();
        let (steps, next) = match (goal, nearest) {
            (Err(why), _) => (Err(why), None),
            (Ok(end), _) if matches!(origin, Origin::Listed(word) if word == end) => (Ok(0), None),
            (Ok(_), None) => (Err(NoLadder::NotConnected), None),
            (Ok(end), Some(from_end)) => {
                let best = options.iter().filter(|&&(_, steps)| steps == nearest);
                self.scratch.met = best.map(|&(word, _)| word).collect();
                let layers = self.trace(Meeting { from_begin: 1, from_end }, end)?;
                (
                    Ok(layers.steps),
                    Some(self.best_middle(&layers).first().map_or(end, |&word| word)),
                )
            }
        };

        let rank =
            |&(word, steps): &(Id, Option<u32>)| (Some(word) != next, steps.is_none(), steps);
        options.sort_unstable_by(|a, b| {
            rank(a).cmp(&rank(b)).then_with(|| self.graph.order(a.0, b.0))
        });
        let show = |word| {
            if Some(word) == end { self.graph.echo(typed_end) } else { self.graph.spelling(word) }
        };
        let options = options.into_iter().map(|(word, steps)| (show(word), steps)).collect();
        Ok(Hint { steps, next: next.map(show), options })
    }

    /// Spreads from `end` until it has reached all of `words`, or everything.
    fn distances(&mut self, end: Id, words: &[Id]) -> Result<Vec<(Id, Option<u32>)>, Stop> {
        self.start(Side::End, &Origin::Listed(end));
        'spreading: for &word in words {
            while self.scratch.marks.depth(word).is_none() {
                if self.advance(Side::End)?.is_empty() {
                    break 'spreading;
                }
            }
        }
        Ok(words.iter().map(|&word| (word, self.scratch.marks.depth(word))).collect())
    }
}
