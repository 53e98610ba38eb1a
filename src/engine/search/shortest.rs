//! Every shortest ladder between two words at once, with no ladder listed.

use std::ops::Range;

use super::bfs::Meeting;
use super::scratch::{Scratch, Side};
use super::state::{Origin, Search};
use crate::engine::budget::{Reused, Stop};
use crate::engine::words::{Id, id};

/// A position in [`ShortestLadders::ids`].
pub type Node = usize;

/// The directed acyclic graph of the words that lie on a shortest ladder.
///
/// There can be 2^128 shortest ladders among a few hundred words, so they are never listed. One
/// pass over the arcs chooses the best, or counts them all. From `hit` to `cog`:
///
/// ```text
///            ┌→ dot → dog ─┐
/// hit → hot ─┤             ├→ cog
///            └→ lot → log ─┘
/// ```
pub struct ShortestLadders {
    /// The word or clique at each node.
    pub ids: Vec<Id>,
    /// Each points toward the end, and comes after every arc out of its target. A clique stands
    /// between two layers as a hub, so that a large bucket costs the sum of its sides, not their
    /// product.
    pub arcs: Vec<(u32, u32)>,
    pub steps: usize,
}

impl ShortestLadders {
    /// Its id means nothing, as the first word need not be listed.
    pub const BEGIN: Node = 0;
    pub const END: Node = 1;

    /// Its memory, with the arrays that choosing and counting keep for each node and arc.
    #[inline]
    fn bytes(&self) -> usize {
        96 * self.ids.len() + 12 * self.arcs.len()
    }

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

impl Search<'_> {
    /// Finds all the shortest ladders, if there are any.
    pub fn connect(&mut self, begin: &Origin, end: Id) -> Result<Option<ShortestLadders>, Stop> {
        if begin.id() == Some(end) {
            return Ok(Some(ShortestLadders { ids: vec![end, end], arcs: Vec::new(), steps: 0 }));
        }
        self.meet(begin, end)?.map(|meeting| self.trace(meeting, end)).transpose()
    }

    /// Follows the marks of a finished search from where it met out to both ends.
    pub fn trace(&mut self, meeting: Meeting, end: Id) -> Result<ShortestLadders, Stop> {
        let steps = (meeting.from_begin + meeting.from_end) as usize;
        let mut ladders =
            ShortestLadders { ids: Vec::with_capacity(64), arcs: Vec::with_capacity(128), steps };
        ladders.ids.extend([0, end]);
        self.scratch.cover(self.graph.first_clique() as usize);
        let mut middle = ShortestLadders::END..ShortestLadders::END + 1;
        if meeting.from_end > 0 {
            let Scratch { met, node_of, .. } = &mut *self.scratch;
            for &word in met.iter() {
                ladders.node(word, middle.end, node_of);
            }
            middle = middle.end..ladders.ids.len();
            self.trace_to(Side::End, meeting.from_end, middle.clone(), &mut ladders)?;
            ladders.arcs.reverse();
        }
        let toward_end = ladders.arcs.len();
        self.trace_to(Side::Begin, meeting.from_begin, middle, &mut ladders)?;
        for (from, to) in &mut ladders.arcs[toward_end..] {
            std::mem::swap(from, to);
        }
        self.budget.reserve_peak(Reused::Ladders, ladders.bytes())?;
        Ok(ladders)
    }

    /// Adds the layers between `layer` and the word of `side`, with arcs that point that way.
    fn trace_to(
        &mut self,
        side: Side,
        distance: u32,
        mut layer: Range<Node>,
        ladders: &mut ShortestLadders,
    ) -> Result<(), Stop> {
        let first_clique = self.graph.first_clique();
        let mut hub_arcs = Vec::new();
        for depth in (1..distance).rev() {
            let first = ladders.ids.len();
            let wanted = self.scratch.marks.at(side, depth);
            for from in layer.map(id) {
                self.budget.reserve_peak(Reused::Ladders, ladders.bytes() + 16 * hub_arcs.len())?;
                let Scratch { marks, reached, node_of, .. } = &mut *self.scratch;
                reached.clear();
                self.graph.links(&[ladders.ids[from as usize]], reached, self.budget)?;
                for &link in reached.iter() {
                    if link >= first_clique {
                        hub_arcs.push((link, from));
                    } else if marks.of[link as usize] == wanted {
                        let to = ladders.node(link, first, node_of);
                        ladders.arcs.push((from, to));
                    }
                }
            }
            layer = self.trace_cliques(&mut hub_arcs, wanted, first, ladders)?;
        }
        let last =
            id(if side == Side::Begin { ShortestLadders::BEGIN } else { ShortestLadders::END });
        ladders.arcs.extend(layer.map(|from| (id(from), last)));
        Ok(())
    }

    /// Completes the layer that starts at `first` with the words reached through cliques, given as
    /// `(clique, node that links to it)`. Returns the layer's words; its hubs come after them.
    fn trace_cliques(
        &mut self,
        hub_arcs: &mut Vec<(Id, u32)>,
        wanted: u32,
        first: Node,
        ladders: &mut ShortestLadders,
    ) -> Result<Range<Node>, Stop> {
        let Scratch { marks, node_of, .. } = &mut *self.scratch;
        hub_arcs.sort_unstable();
        let by_clique = || hub_arcs.chunk_by(|a, b| a.0 == b.0);
        let onward = |clique| {
            let members = self.graph.members(clique).iter();
            members.filter(|&&word| marks.of[word as usize] == wanted)
        };
        for arcs in by_clique() {
            self.budget.spend(self.graph.members(arcs[0].0).len())?;
            for &word in onward(arcs[0].0) {
                ladders.node(word, first, node_of);
            }
        }
        let words = first..ladders.ids.len();
        for arcs in by_clique().filter(|arcs| onward(arcs[0].0).next().is_some()) {
            let clique = arcs[0].0;
            let hub = id(ladders.ids.len());
            ladders.ids.push(clique);
            ladders.arcs.extend(arcs.iter().map(|&(_, from)| (from, hub)));
            ladders.arcs.extend(onward(clique).map(|&word| (hub, node_of[word as usize])));
        }
        hub_arcs.clear();
        Ok(words)
    }

    /// The ladder with the fewest uncommon words, and of those the first in word order. The first
    /// word is left out, as it may have no id.
    pub fn best(&self, ladders: &ShortestLadders) -> Vec<Id> {
        let first_clique = self.graph.first_clique();
        // For each node, the fewest uncommon words after it, and the next word on that way.
        let mut best: Vec<(u32, Node)> = vec![(u32::MAX, ShortestLadders::END); ladders.ids.len()];
        for &(from, to) in &ladders.arcs {
            let to = to as usize;
            let word = ladders.ids[to];
            let (cost, next) = match to {
                ShortestLadders::END => (0, to),
                _ if word >= first_clique => best[to],
                _ => (best[to].0 + u32::from(!self.filter.is_common(word)), to),
            };
            let held = &mut best[from as usize];
            let word_order = || self.graph.order(ladders.ids[next], ladders.ids[held.1]);
            if cost.cmp(&held.0).then_with(word_order).is_lt() {
                *held = (cost, next);
            }
        }
        let nodes = std::iter::successors(Some(ShortestLadders::BEGIN), |&node| Some(best[node].1));
        nodes.skip(1).take(ladders.steps).map(|node| ladders.ids[node]).collect()
    }
}
