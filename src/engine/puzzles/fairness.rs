//! Finds the words that make a fair puzzle with a given one.
//!
//! A puzzle is fair if common words join its ends, and no ladder over all the words is shorter.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::ends::FreeEnds;
use super::rules::PuzzleRules;
use crate::engine::budget::Stop;
use crate::engine::graph::IdLists;
use crate::engine::questions::count;
use crate::engine::search::{Origin, Scratch, Search, Side};
use crate::engine::words::{Id, Vocabulary, id};

/// The partners of every word would take the square of the list's size, so only this many are kept.
const MAX_KNOWN_IDS: usize = 1 << 20;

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

/// A breadth-first search that carries [`Ways`] from each layer to the next, and so finds all of
/// a word's partners at once.
pub struct PartnerSearch<'e> {
    unique: bool,
    /// The steps that any puzzle may have.
    steps: RangeInclusive<u32>,
    pub ends: &'e FreeEnds,
    /// What the costliest search so far spent of the budget.
    max_cost: usize,
    /// The partners of the words searched so far, by their steps, since each level asks again.
    known: HashMap<Option<Id>, IdLists>,
    known_ids: usize,
    ways: Vec<Ways>,
    /// Words known to have nothing far enough away, so that asking too much fails at once.
    too_central: Vec<bool>,
}

impl<'e> PartnerSearch<'e> {
    pub fn new(rules: &PuzzleRules, ends: &'e FreeEnds) -> Self {
        Self {
            unique: rules.unique,
            steps: rules.steps.clone(),
            ends,
            max_cost: 0,
            known: HashMap::new(),
            known_ids: 0,
            ways: vec![Ways::default(); rules.words.len()],
            too_central: vec![false; rules.words.len()],
        }
    }

    /// The free ends that make a fair puzzle of these `steps` with `origin`.
    pub fn find(
        &mut self,
        search: &mut Search,
        origin: &Origin,
        steps: &RangeInclusive<u32>,
    ) -> Result<Vec<Id>, Stop> {
        let choose = |by_steps: &IdLists| {
            let layers = (1..).zip(by_steps.iter()).filter(|(depth, _)| steps.contains(depth));
            layers.flat_map(|(_, layer)| layer).copied().collect()
        };
        if origin.id().is_some_and(|word| self.too_central[word as usize]) {
            return Ok(Vec::new());
        } else if let Some(by_steps) = self.known.get(&origin.id()) {
            return Ok(choose(by_steps));
        }
        let before = search.budget.spent();
        let by_steps = search.with_vocabulary(Vocabulary::All, |all| self.spread(all, origin))?;
        self.max_cost = self.max_cost.max(search.budget.spent().wrapping_sub(before));
        let partners = choose(&by_steps);
        let size = by_steps.items() + by_steps.len() + 16;
        if self.known_ids + size <= MAX_KNOWN_IDS {
            search.budget.reserve(8 * size)?;
            self.known_ids += size;
            self.known.insert(origin.id(), by_steps);
        }
        Ok(partners)
    }

    /// About the most that [`Self::find`] would spend of the budget.
    pub fn cost(&self, origin: &Origin) -> usize {
        if self.known.contains_key(&origin.id()) { 0 } else { self.max_cost }
    }

    /// Whether [`Self::find`] would give `partner`, by a search between the two words alone.
    pub fn probe(
        &self,
        search: &mut Search,
        origin: &Origin,
        partner: Id,
        steps: &RangeInclusive<u32>,
    ) -> Result<bool, Stop> {
        search.with_vocabulary(Vocabulary::All, |all| {
            let ladders = all.connect(origin, partner)?;
            let Some(ladders) = ladders.filter(|ladders| steps.contains(&id(ladders.steps))) else {
                return Ok(false);
            };
            let best = all.best(&ladders);
            Ok(best.iter().all(|&word| word == partner || all.filter.is_common(word))
                && (!self.unique || count(&ladders, all.budget)? == 1_u8.into()))
        })
    }

    /// The partners that are one step from `origin`, two steps, and so on.
    fn spread(&mut self, search: &mut Search, origin: &Origin) -> Result<IdLists, Stop> {
        let mut by_steps = IdLists::default();
        let mut partners = Vec::new();
        let mut visited = Vec::new();
        let mut previous = 0..0;
        search.start(Side::Begin, origin);
        for depth in 1..=*self.steps.end() {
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
                if is_fair && self.steps.contains(&depth) && self.ends.contains(word) {
                    partners.push(word);
                }
                let leads_on = ways.common && search.filter.is_common(word);
                self.ways[word as usize].common = leads_on;
                has_common_way |= leads_on;
            }
            by_steps.push(&partners);
            partners.clear();
            if !has_common_way {
                break;
            }
            previous = layer;
        }
        if by_steps.items() == 0 && origin.id().is_some() {
            self.rule_out(search, visited)?;
        }
        Ok(by_steps)
    }

    /// Finishes a search that found nothing, to spare others the same: no word is farther from a
    /// possible end than its own depth plus that of the deepest such end.
    fn rule_out(&mut self, search: &mut Search, mut visited: Vec<Id>) -> Result<(), Stop> {
        let mut deepest = 0;
        let mut measured = 0;
        while measured < visited.len() {
            let last_end = visited[measured..].iter().rfind(|&&word| self.ends.contains(word));
            deepest =
                last_end.and_then(|&word| search.scratch.marks.depth(word)).unwrap_or(deepest);
            if deepest >= *self.steps.start() {
                return Ok(());
            }
            measured = visited.len();
            visited.extend(search.next_layer(Side::Begin)?);
        }
        for word in visited {
            let depth = search.scratch.marks.depth(word);
            self.too_central[word as usize] |=
                depth.is_some_and(|depth| depth + deepest < *self.steps.start());
        }
        Ok(())
    }

    /// Passes the ways to each word of a layer on to its neighbours at `depth`, one deeper.
    fn extend_ways(&mut self, search: &mut Search, layer: &[Id], depth: u32) -> Result<(), Stop> {
        let Search { graph, scratch, budget, .. } = search;
        let Scratch { marks, reached, .. } = &mut **scratch;
        let deeper = marks.at(Side::Begin, depth);
        let first_clique = graph.first_clique();
        let mut into_cliques = Vec::new();
        for &word in layer {
            let ways = self.ways[word as usize];
            if !ways.common && !self.unique {
                continue; // Only `unique` needs the count.
            }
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
