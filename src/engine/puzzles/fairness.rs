//! Finds every word that makes a fair puzzle with a given one, in a single search.

use std::ops::Range;

use super::PuzzleRules;
use crate::engine::budget::{Budget, Stop};
use crate::engine::filter::{Tier, Vocabulary};
use crate::engine::graph::Id;
use crate::engine::index::Index;
use crate::engine::scratch::{Scratch, Side};
use crate::engine::search::Origin;
use crate::engine::solver::Solver;

/// The shortest ladders to a word, over all words, hidden ones included.
#[derive(Clone, Copy, Default)]
struct Ways {
    /// How many, as far as a byte can say.
    count: u8,
    /// Whether one of them is all common words.
    common: bool,
}

impl Ways {
    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.common |= other.common;
    }
}

pub struct Surveyor<'r, 'a> {
    rules: &'r PuzzleRules<'a>,
    solver: Solver<'a, 'a>,
    /// The words with as many letters as a free end.
    shelf: Range<Id>,
    ways: Vec<Ways>,
    /// Words known to have nothing far enough away, so that asking too much fails at once.
    too_central: Vec<bool>,
}

impl<'r, 'a> Surveyor<'r, 'a> {
    pub fn new(
        index: &'a Index,
        rules: &'r PuzzleRules<'a>,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let mut solver = Solver::indexed(index, rules.moves, budget);
        solver.restrict(Vocabulary::All, &[])?;
        Ok(Self {
            rules,
            solver,
            shelf: index.words.shelf(rules.letters),
            ways: vec![Ways::default(); index.words.len()],
            too_central: vec![false; index.words.len()],
        })
    }

    /// The words at the right distance that common words reach as fast as any words do.
    pub fn partners(&mut self, origin: &Origin) -> Result<Vec<Id>, Stop> {
        if matches!(*origin, Origin::Listed(word) if self.too_central[word as usize]) {
            return Ok(Vec::new());
        }
        let (mut partners, mut visited) = (Vec::new(), Vec::new());
        let mut previous = 0..0;
        self.solver.start(Side::Begin, origin);
        for depth in 1..=*self.rules.steps.end() {
            visited.extend(self.solver.advance(Side::Begin)?);
            let layer = previous.end..visited.len();
            if layer.is_empty() {
                break;
            }
            let start = Ways { count: u8::from(depth == 1), common: depth == 1 };
            for &word in &visited[layer.clone()] {
                self.ways[word as usize] = start;
            }
            self.extend_ways(&visited[previous], depth)?;
            for &word in &visited[layer.clone()] {
                let ways = &mut self.ways[word as usize];
                ways.common &= self.solver.filter.tier(word) == Tier::Common;
                let is_fair = ways.common && (ways.count == 1 || !self.rules.unique);
                if is_fair && self.rules.steps.contains(&depth) && self.shelf.contains(&word) {
                    partners.push(word);
                }
            }
            if !visited[layer.clone()].iter().any(|&word| self.ways[word as usize].common) {
                break;
            }
            previous = layer;
        }
        if partners.is_empty() && matches!(origin, Origin::Listed(_)) {
            self.rule_out(visited)?;
        }
        Ok(partners)
    }

    /// Finishes a search that found nothing, to spare others the same: no word is farther from a
    /// possible end than its own depth plus that of the deepest such end.
    fn rule_out(&mut self, mut visited: Vec<Id>) -> Result<(), Stop> {
        let least = *self.rules.steps.start();
        let (mut deepest, mut measured) = (0, 0);
        while measured < visited.len() {
            let Solver { filter, scratch, .. } = &self.solver;
            let is_end =
                |word: &&Id| self.shelf.contains(word) && filter.tier(**word) == Tier::Common;
            let last_end = visited[measured..].iter().rfind(is_end);
            deepest = last_end.and_then(|&word| scratch.marks.depth(word)).unwrap_or(deepest);
            if deepest >= least {
                return Ok(());
            }
            measured = visited.len();
            visited.extend(self.solver.advance(Side::Begin)?);
        }
        for word in visited {
            let depth = self.solver.scratch.marks.depth(word);
            self.too_central[word as usize] |= depth.is_some_and(|depth| depth + deepest < least);
        }
        Ok(())
    }

    /// Passes the ways to each word of a layer on to its neighbours at `depth`, one deeper.
    fn extend_ways(&mut self, layer: &[Id], depth: u32) -> Result<(), Stop> {
        let Solver { graph, scratch, budget, .. } = &mut self.solver;
        let Scratch { marks, reached, .. } = &mut **scratch;
        let (deeper, first_group) = (marks.at(Side::Begin, depth), graph.first_group());
        let mut into_groups = Vec::new();
        for &word in layer {
            let ways = self.ways[word as usize];
            reached.clear();
            graph.links(&[word], reached, budget)?;
            for &link in reached.iter() {
                if link >= first_group {
                    into_groups.push((link, ways));
                } else if marks.of[link as usize] == deeper {
                    self.ways[link as usize].add(ways);
                }
            }
        }
        into_groups.sort_unstable_by_key(|&(group, _)| group);
        for entries in into_groups.chunk_by(|a, b| a.0 == b.0) {
            let mut ways = Ways::default();
            for &(_, more) in entries {
                ways.add(more);
            }
            for &word in graph.members(entries[0].0) {
                if marks.of[word as usize] == deeper {
                    self.ways[word as usize].add(ways);
                }
            }
        }
        Ok(())
    }
}
