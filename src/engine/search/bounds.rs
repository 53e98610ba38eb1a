//! Bounds on the length of a ladder that repeats no word, so that a search for one can give up early.
//!
//! Each works on what is left of a [`Subgraph`] when the words of the ladder so far are `used`.

use std::collections::VecDeque;

use super::subgraph::Subgraph;
use crate::engine::budget::{Budget, Stop};
use crate::engine::graph::IdLists;
use crate::engine::words::id;

/// The distance of a node that can't be reached.
const FAR: u32 = u32::MAX;

pub struct Remainder<'a> {
    pub words: &'a Subgraph,
    pub used: &'a [bool],
    /// The last word of the ladder so far.
    pub here: usize,
    pub end: usize,
    pub budget: &'a Budget<'a>,
}

/// What the words that lie on some ladder from `here` to `end` allow.
pub struct Corridor {
    max_steps: usize,
    /// Whether a ladder may have an even, and an odd, number of steps.
    parities: [bool; 2],
}

impl Corridor {
    pub fn fits(&self, steps: usize) -> bool {
        steps <= self.max_steps && self.parities[steps % 2]
    }
}

impl Remainder<'_> {
    /// The steps from each node to the end, as far as `max_steps`.
    pub fn distances(&self, max_steps: usize) -> Result<Vec<u32>, Stop> {
        let mut distances = vec![FAR; self.words.len()];
        distances[self.end] = 0;
        let mut queue = VecDeque::from([self.end]);
        while let Some(node) =
            queue.pop_front().filter(|&node| distances[node] as usize <= max_steps)
        {
            self.budget.spend(self.words.links(node).len())?;
            for link in self.words.links(node) {
                if distances[link] != FAR || self.used[link] {
                    continue;
                }
                if self.words.is_clique(link) {
                    distances[link] = distances[node];
                    queue.push_front(link);
                } else {
                    distances[link] = distances[node] + 1;
                    queue.push_back(link);
                }
            }
        }
        Ok(distances)
    }

    /// The steps from each node through `via` to the end: the shortest pair of paths from `via`, one
    /// to the node and one to the end, that share no word. This is Suurballe's algorithm. The first
    /// path is the shortest to the end, and the second may undo parts of it, which makes the two
    /// swap their tails.
    pub fn distances_through(&self, via: usize, to_end: &[u32]) -> Result<Vec<u32>, Stop> {
        const NONE: usize = usize::MAX;
        let words = self.words;
        let first_steps = to_end[via];
        let mut totals = vec![FAR; words.len()];
        if first_steps == FAR {
            return Ok(totals);
        }
        let mut before = vec![NONE; words.len()];
        let mut node = via;
        while let Some(next) = words.neighbours(node).find(|&next| to_end[next] < to_end[node]) {
            before[next] = std::mem::replace(&mut node, next);
        }

        totals[via] = first_steps;
        let mut queue = VecDeque::from([(via, first_steps)]);
        while let Some((node, total)) = queue.pop_front() {
            if total > totals[node] {
                continue;
            }
            self.budget.spend(2 * words.links(node).len())?;
            let links = words.links(node).filter(|&link| !self.used[link] && link != via);
            let onward = links.map(|link| match before[link] {
                NONE => (link, total + u32::from(!words.is_clique(link))),
                // Stepping onto the first path undoes the step by which that came.
                earlier => (earlier, total),
            });
            let back = (before[node] != NONE).then(|| (before[node], total - 1));
            for (next, total) in onward.chain(back) {
                if total < totals[next] {
                    totals[next] = total;
                    queue.push_back((next, total));
                }
            }
        }
        Ok(totals)
    }

    /// The fewest steps from `here`, by one of the tables above. None if there is no way.
    pub fn fewest_steps(&self, distances: &[u32]) -> Option<usize> {
        let nearest = self.words.neighbours(self.here).map(|next| distances[next]).min();
        nearest.filter(|&steps| steps != FAR).map(|steps| steps as usize + 1)
    }

    /// Were `here` joined to `end`, the corridor would be the biconnected component of that edge.
    /// This is Tarjan's depth-first search for it. Whatever lies behind a single doorway word is
    /// left out, since a ladder could not come back.
    pub fn corridor(&self) -> Result<Corridor, Stop> {
        let words = self.words;
        let rings = self.rings()?;
        let count = self.words.len();
        let edges = |node| words.raw_links(node).iter().chain(rings.get(id(node)));
        let is_left = |&node: &usize| !self.used[node] && !words.is_clique(node);
        // When each node was reached, and the earliest node that its subtree has an edge to.
        // `here` is at time 1.
        let mut times = vec![0; count];
        let mut lows = vec![FAR; count];
        for next in words.neighbours(self.here) {
            lows[next] = 1;
        }
        let mut is_odd = vec![false; count];
        let mut tree = vec![(self.end, self.here)];
        times[self.end] = 2;
        let mut stack = vec![(self.end, edges(self.end))];
        while let Some((node, untried)) = stack.last_mut() {
            let node = *node;
            match untried.map(|&next| next as usize).find(is_left) {
                Some(next) if times[next] > 0 => lows[node] = lows[node].min(times[next]),
                Some(next) => {
                    self.budget.spend(8 * words.links(next).len())?;
                    tree.push((next, node));
                    (times[next], is_odd[next]) = (id(tree.len() + 1), !is_odd[node]);
                    stack.push((next, edges(next)));
                }
                None => {
                    stack.pop();
                    if let Some(&(parent, _)) = stack.last() {
                        lows[parent] = lows[parent].min(lows[node]);
                    }
                }
            }
        }

        let mut has = vec![false; count];
        let mut corridor = Corridor { max_steps: 0, parities: [false; 2] };
        for (node, parent) in tree {
            has[node] = node == self.end || has[parent] && lows[node] < times[parent];
            corridor.max_steps += usize::from(has[node]);
            let is_alike =
                |&other: &u32| has[other as usize] && is_odd[other as usize] == is_odd[node];
            if has[node] && edges(node).any(is_alike) {
                corridor.parities = [true; 2]; // A cycle of odd length can be taken either way round.
            }
        }
        for next in words.neighbours(self.here).filter(|&next| has[next]) {
            corridor.parities[usize::from(!is_odd[next])] = true;
        }
        Ok(corridor)
    }

    /// What is left of each clique, as a ring with one triangle in it. That has the same doorways
    /// and the same parities, in far fewer edges.
    fn rings(&self) -> Result<IdLists, Stop> {
        let mut edges = Vec::new();
        for clique in (0..self.words.len()).filter(|&node| self.words.is_clique(node)) {
            self.budget.spend(8 * self.words.links(clique).len())?;
            let ring: Vec<_> =
                self.words.links(clique).filter(|&word| !self.used[word]).map(id).collect();
            edges.extend(ring.windows(2).map(|pair| (pair[0], pair[1])));
            if let [first, _, third, ..] = ring[..] {
                edges.extend([(first, third), (first, ring[ring.len() - 1])]);
            }
        }
        Ok(IdLists::from_pairs(self.words.len(), edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)])))
    }
}
