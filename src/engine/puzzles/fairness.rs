//! Finds every word that makes a fair puzzle with a given one, in a single search.
//!
//! A puzzle is fair if common words join its ends, and no ladder over all the words is shorter.

use std::ops::{Range, RangeInclusive};

use super::rules::PuzzleRules;
use crate::engine::budget::Stop;
use crate::engine::search::{Scratch, Search, Side, Source};
use crate::engine::words::{Id, Vocabulary};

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

/// A breadth-first search that carries [`Ways`] from each layer to the next.
pub struct PartnerSearch {
    unique: bool,
    /// The fewest steps that any puzzle may have.
    least_steps: u32,
    /// The words with as many letters as a free end.
    ends: Range<Id>,
    ways: Vec<Ways>,
    /// Words known to have nothing far enough away, so that asking too much fails at once.
    too_central: Vec<bool>,
}

impl PartnerSearch {
    pub fn new(rules: &PuzzleRules) -> Self {
        Self {
            unique: rules.unique,
            least_steps: *rules.steps.start(),
            ends: rules.words.with_letters(rules.letters),
            ways: vec![Ways::default(); rules.words.len()],
            too_central: vec![false; rules.words.len()],
        }
    }

    /// The free ends that make a fair puzzle of these `steps` with `source`.
    pub fn find(
        &mut self,
        search: &mut Search,
        source: &Source,
        steps: &RangeInclusive<u32>,
    ) -> Result<Vec<Id>, Stop> {
        if source.id().is_some_and(|word| self.too_central[word as usize]) {
            return Ok(Vec::new());
        }
        let usual = std::mem::replace(&mut search.filter.vocabulary, Vocabulary::All);
        let (mut partners, mut visited) = (Vec::new(), Vec::new());
        let mut previous = 0..0;
        search.start(Side::Begin, source);
        for depth in 1..=*steps.end() {
            visited.extend(search.next_layer(Side::Begin)?);
            let layer = previous.end..visited.len();
            let start = Ways { count: u8::from(depth == 1), common: depth == 1 };
            for &word in &visited[layer.clone()] {
                self.ways[word as usize] = start;
            }
            self.extend_ways(search, &visited[previous], depth)?;
            let mut has_common_way = false;
            for &word in &visited[layer.clone()] {
                let ways = self.ways[word as usize];
                let is_fair = ways.common && (ways.count == 1 || !self.unique);
                if is_fair && steps.contains(&depth) && self.is_end(search, word) {
                    partners.push(word);
                }
                let leads_on = ways.common && search.filter.is_common(word);
                self.ways[word as usize].common = leads_on;
                has_common_way |= leads_on;
            }
            if !has_common_way {
                break;
            }
            previous = layer;
        }
        if partners.is_empty() && source.id().is_some() {
            self.rule_out(search, visited)?;
        }
        search.filter.vocabulary = usual;
        Ok(partners)
    }

    fn is_end(&self, search: &Search, word: Id) -> bool {
        self.ends.contains(&word) && search.filter.is_common(word)
    }

    /// Finishes a search that found nothing, to spare others the same: no word is farther from a
    /// possible end than its own depth plus that of the deepest such end.
    fn rule_out(&mut self, search: &mut Search, mut visited: Vec<Id>) -> Result<(), Stop> {
        let (mut deepest, mut measured) = (0, 0);
        while measured < visited.len() {
            let last_end = visited[measured..].iter().rfind(|&&word| self.is_end(search, word));
            deepest =
                last_end.and_then(|&word| search.scratch.marks.depth(word)).unwrap_or(deepest);
            if deepest >= self.least_steps {
                return Ok(());
            }
            measured = visited.len();
            visited.extend(search.next_layer(Side::Begin)?);
        }
        for word in visited {
            let depth = search.scratch.marks.depth(word);
            self.too_central[word as usize] |=
                depth.is_some_and(|depth| depth + deepest < self.least_steps);
        }
        Ok(())
    }

    /// Passes the ways to each word of a layer on to its neighbours at `depth`, one deeper.
    fn extend_ways(&mut self, search: &mut Search, layer: &[Id], depth: u32) -> Result<(), Stop> {
        let Search { graph, scratch, budget, .. } = search;
        let Scratch { marks, reached, .. } = &mut **scratch;
        let (deeper, first_clique) = (marks.at(Side::Begin, depth), graph.first_clique());
        let mut into_cliques = Vec::new();
        for &word in layer {
            let ways = self.ways[word as usize];
            reached.clear();
            graph.links(&[word], reached, budget)?;
            for &link in reached.iter() {
                if link >= first_clique {
                    into_cliques.push((link, ways));
                } else if marks.of[link as usize] == deeper {
                    self.ways[link as usize].add(ways);
                }
            }
        }
        into_cliques.sort_unstable_by_key(|&(clique, _)| clique);
        for entries in into_cliques.chunk_by(|a, b| a.0 == b.0) {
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
