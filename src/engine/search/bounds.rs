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

/// The words that lie on some ladder from `here` to `end`.
pub struct Corridor {
    has: Vec<bool>,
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
        let (words, first_steps) = (self.words, to_end[via]);
        let mut totals = vec![FAR; words.len()];
        if first_steps == FAR {
            return Ok(totals);
        }
        let (mut before, mut node) = (vec![NONE; words.len()], via);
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
        let (edges, count) = (self.edges()?, self.words.len());
        // When each node was reached, and the earliest node that its subtree has an edge to.
        let (mut times, mut lows) = (vec![0; count], vec![0; count]);
        let (mut is_odd, mut tree) = (vec![false; count], vec![(self.end, self.here)]);
        (times[self.here], times[self.end], lows[self.end]) = (1, 2, 2);
        let mut stack = vec![(self.end, edges.get(id(self.end)).iter())];
        while let Some((node, untried)) = stack.last_mut() {
            let node = *node;
            match untried.next().map(|&next| next as usize) {
                Some(next) if times[next] > 0 => lows[node] = lows[node].min(times[next]),
                Some(next) => {
                    tree.push((next, node));
                    (times[next], lows[next]) = (tree.len() + 1, tree.len() + 1);
                    is_odd[next] = !is_odd[node];
                    stack.push((next, edges.get(id(next)).iter()));
                }
                None => {
                    stack.pop();
                    if let Some(&(parent, _)) = stack.last() {
                        lows[parent] = lows[parent].min(lows[node]);
                    }
                }
            }
        }

        let mut corridor = Corridor { has: vec![false; count], max_steps: 0, parities: [false; 2] };
        for (node, parent) in tree {
            if node == self.end || corridor.has[parent] && lows[node] < times[parent] {
                corridor.has[node] = true;
                corridor.max_steps += 1;
                for other in edges.get(id(node)).iter().map(|&other| other as usize) {
                    if other == self.here {
                        corridor.parities[usize::from(!is_odd[node])] = true;
                    } else if corridor.has[other] && is_odd[other] == is_odd[node] {
                        corridor.parities = [true; 2]; // A cycle of odd length can be taken either way round.
                    }
                }
            }
        }
        Ok(corridor)
    }

    /// The edges among the words that are left. A clique becomes a ring with one triangle in it,
    /// which has the same doorways and the same parities.
    fn edges(&self) -> Result<IdLists, Stop> {
        let is_left = |node: &usize| !self.used[*node] || *node == self.here;
        let mut edges = Vec::new();
        for node in (0..self.words.len()).filter(is_left) {
            self.budget.spend(8 * self.words.links(node).len())?;
            let links = self.words.links(node).filter(is_left);
            if self.words.is_clique(node) {
                let ring: Vec<_> = links.map(id).collect();
                edges.extend(ring.windows(2).map(|pair| (pair[0], pair[1])));
                if let [first, _, third, ..] = ring[..] {
                    edges.extend([(first, third), (first, ring[ring.len() - 1])]);
                }
            } else {
                let later = links.filter(|&link| link > node && !self.words.is_clique(link));
                edges.extend(later.map(|link| (id(node), id(link))));
            }
        }
        Ok(IdLists::from_pairs(self.words.len(), edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)])))
    }
}
