//! The layered graph: every shortest ladder between two words at once, with no ladder listed.

use std::ops::Range;

use super::budget::Stop;
use super::filter::Tier;
use super::graph::{Id, id};
use super::scratch::{Scratch, Side};
use super::search::Meeting;
use super::solver::Solver;

/// A position in [`Layers::ids`].
pub type Node = usize;

pub struct Layers {
    /// The word or group at each node.
    pub ids: Vec<Id>,
    /// Each points toward the end, and comes after every arc out of its target. A group stands
    /// between two layers as a hub, so that a large bucket costs the sum of its sides, not their
    /// product.
    pub arcs: Vec<(u32, u32)>,
    pub steps: usize,
}

impl Layers {
    /// Its id means nothing, as the first word need not be listed.
    pub const BEGIN: Node = 0;
    pub const END: Node = 1;

    /// The node of `word` among those from `first` on, added if need be.
    #[inline]
    fn node(&mut self, word: Id, first: Node, node_of: &mut [u32]) -> u32 {
        let known = node_of[word as usize];
        if known as usize >= first && self.ids.get(known as usize) == Some(&word) {
            return known;
        }
        node_of[word as usize] = id(self.ids.len());
        self.ids.push(word);
        node_of[word as usize]
    }
}

impl Solver<'_, '_> {
    /// Follows the marks of a finished search from where it met out to both ends.
    pub(super) fn trace(&mut self, meeting: Meeting, end: Id) -> Result<Layers, Stop> {
        let steps = (meeting.from_begin + meeting.from_end) as usize;
        let mut layers =
            Layers { ids: Vec::with_capacity(64), arcs: Vec::with_capacity(128), steps };
        layers.ids.extend([0, end]);
        let words = self.graph.first_group() as usize;
        if self.scratch.node_of.len() < words {
            self.scratch.node_of = vec![0; words];
        }
        let mut middle = Layers::END..Layers::END + 1;
        if meeting.from_end > 0 {
            let Scratch { met, node_of, .. } = &mut *self.scratch;
            for &word in met.iter() {
                layers.node(word, middle.end, node_of);
            }
            middle = middle.end..layers.ids.len();
            self.trace_to(Side::End, meeting.from_end, middle.clone(), &mut layers)?;
            layers.arcs.reverse();
        }
        let toward_end = layers.arcs.len();
        self.trace_to(Side::Begin, meeting.from_begin, middle, &mut layers)?;
        for (from, to) in &mut layers.arcs[toward_end..] {
            std::mem::swap(from, to);
        }
        Ok(layers)
    }

    /// Adds the layers between `layer` and the word of `side`, with arcs that point that way.
    fn trace_to(
        &mut self,
        side: Side,
        distance: u32,
        mut layer: Range<Node>,
        layers: &mut Layers,
    ) -> Result<(), Stop> {
        let first_group = self.graph.first_group();
        let mut hub_arcs = Vec::new();
        for depth in (1..distance).rev() {
            let first = layers.ids.len();
            let wanted = self.scratch.marks.at(side, depth);
            for from in layer.map(id) {
                let Scratch { marks, reached, node_of, .. } = &mut *self.scratch;
                reached.clear();
                self.graph.links(&[layers.ids[from as usize]], reached, self.budget)?;
                for &link in reached.iter() {
                    if link >= first_group {
                        hub_arcs.push((link, from));
                    } else if marks.of[link as usize] == wanted {
                        let to = layers.node(link, first, node_of);
                        layers.arcs.push((from, to));
                    }
                }
            }
            layer = self.trace_groups(&mut hub_arcs, wanted, first, layers)?;
        }
        let last = id(if side == Side::Begin { Layers::BEGIN } else { Layers::END });
        layers.arcs.extend(layer.map(|from| (id(from), last)));
        Ok(())
    }

    /// Completes the layer that starts at `first` with the words reached through groups, given as
    /// `(group, node that links to it)`. Returns the layer's words; its hubs come after them.
    fn trace_groups(
        &mut self,
        hub_arcs: &mut Vec<(Id, u32)>,
        wanted: u32,
        first: Node,
        layers: &mut Layers,
    ) -> Result<Range<Node>, Stop> {
        let Scratch { marks, node_of, .. } = &mut *self.scratch;
        hub_arcs.sort_unstable();
        let by_group = || hub_arcs.chunk_by(|a, b| a.0 == b.0);
        let onward = |group| {
            let members = self.graph.members(group).iter();
            members.filter(|&&word| marks.of[word as usize] == wanted)
        };
        for arcs in by_group() {
            self.budget.spend(self.graph.members(arcs[0].0).len())?;
            for &word in onward(arcs[0].0) {
                layers.node(word, first, node_of);
            }
        }
        let words = first..layers.ids.len();
        for arcs in by_group().filter(|arcs| onward(arcs[0].0).next().is_some()) {
            let (group, hub) = (arcs[0].0, id(layers.ids.len()));
            layers.ids.push(group);
            layers.arcs.extend(arcs.iter().map(|&(_, from)| (from, hub)));
            layers.arcs.extend(onward(group).map(|&word| (hub, node_of[word as usize])));
        }
        hub_arcs.clear();
        Ok(words)
    }

    /// The words between the ends of the ladder with the fewest uncommon ones, first in word order.
    pub(super) fn best_middle(&self, layers: &Layers) -> Vec<Id> {
        let first_group = self.graph.first_group();
        // For each node, the fewest uncommon words after it, and the next word on that way.
        let mut best: Vec<(u32, Node)> = vec![(u32::MAX, Layers::END); layers.ids.len()];
        for &(from, to) in &layers.arcs {
            let (to, word) = (to as usize, layers.ids[to as usize]);
            let (cost, next) = match to {
                Layers::END => (0, to),
                _ if word >= first_group => best[to],
                _ => (best[to].0 + u32::from(self.filter.tier(word) != Tier::Common), to),
            };
            let held = &mut best[from as usize];
            let word_order = || self.graph.order(layers.ids[next], layers.ids[held.1]);
            if cost.cmp(&held.0).then_with(word_order).is_lt() {
                *held = (cost, next);
            }
        }
        let nodes = std::iter::successors(Some(Layers::BEGIN), |&node| Some(best[node].1));
        nodes.take(layers.steps).skip(1).map(|node| layers.ids[node]).collect()
    }
}
