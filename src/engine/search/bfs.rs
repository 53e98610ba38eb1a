//! Breadth-first search, a layer at a time: from both ends until they meet, or from one.

use super::scratch::{Scratch, Side};
use super::state::{Origin, Search};
use crate::engine::budget::Stop;
use crate::engine::words::Id;

/// The links of a whole layer of a dense list would take fifty times the memory of its words.
const WORDS_AT_A_TIME: usize = 256;

/// How far the words in [`Scratch::met`] are from each end.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub from_begin: u32,
    pub from_end: u32,
}

impl Search<'_> {
    /// Begins a new search from one word. [`Self::next_layer`] then takes it outward.
    pub fn start(&mut self, side: Side, origin: &Origin) {
        self.scratch.marks.reset(self.graph.id_count());
        self.add_origin(side, origin);
    }

    /// The allowed words one move farther out than the last layer. None means the search is over.
    pub fn next_layer(&mut self, side: Side) -> Result<&[Id], Stop> {
        self.expand(side, None)?;
        Ok(&self.scratch.frontiers[side as usize].words)
    }

    /// Searches from both ends, always growing the smaller frontier, since two shallow searches
    /// reach far fewer words than one deep one. Finds every word at which a shortest ladder
    /// crosses from one side to the other.
    pub(super) fn meet(&mut self, begin: &Origin, end: Id) -> Result<Option<Meeting>, Stop> {
        self.start(Side::Begin, begin);
        self.add_origin(Side::End, &Origin::Listed(end));
        loop {
            // Ties go to the beginning, so it moves first and nothing need ever link to it.
            let [ahead, behind] = &self.scratch.frontiers;
            let (side, other) = if ahead.words.len() <= behind.words.len() {
                (Side::Begin, Side::End)
            } else {
                (Side::End, Side::Begin)
            };
            let goal = self.scratch.marks.at(other, self.scratch.frontiers[other as usize].depth);
            self.expand(side, Some(goal))?;
            let Scratch { frontiers, met, .. } = &*self.scratch;
            if !met.is_empty() {
                let [from_begin, from_end] = frontiers.each_ref().map(|frontier| frontier.depth);
                return Ok(Some(Meeting { from_begin, from_end }));
            } else if frontiers[side as usize].words.is_empty() {
                return Ok(None);
            }
        }
    }

    fn add_origin(&mut self, side: Side, origin: &Origin) {
        let Scratch { marks, frontiers, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        frontier.depth = 0;
        frontier.words.clear();
        frontier.first_neighbours.clear();
        match origin {
            &Origin::Listed(word) => {
                marks.of[word as usize] = marks.claim(side, 0);
                frontier.words.push(word);
            }
            Origin::Unlisted(neighbours) => frontier.first_neighbours.extend(neighbours),
        }
    }

    /// Replaces a frontier with the next, unless it comes to words marked `goal`: those go in `met`.
    fn expand(&mut self, side: Side, goal: Option<u32>) -> Result<(), Stop> {
        let Scratch { frontiers, reached, met, spare, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let mut layer = std::mem::replace(&mut frontier.words, std::mem::take(spare));
        frontier.depth += 1;
        met.clear();
        reached.clear();
        reached.append(&mut frontier.first_neighbours);
        for start in (0..layer.len().max(1)).step_by(WORDS_AT_A_TIME) {
            self.reach(&layer[start..layer.len().min(start + WORDS_AT_A_TIME)])?;
            let Scratch { marks, reached, met, .. } = &mut *self.scratch;
            let marks = marks.of.as_slice();
            if let Some(goal) = goal {
                met.extend(reached.iter().filter(|&&word| marks[word as usize] == goal));
            }
            if met.is_empty() {
                self.visit_reached(side);
            }
            self.scratch.reached.clear();
        }
        layer.clear();
        self.scratch.spare = layer;
        Ok(())
    }

    /// Appends what lies one move beyond `words` to [`Scratch::reached`]. A clique is opened once
    /// a search, and its own id stays among the words, marked as of no further use.
    pub fn reach(&mut self, words: &[Id]) -> Result<(), Stop> {
        let Scratch { marks, reached, .. } = &mut *self.scratch;
        self.graph.links(words, reached, self.budget)?;

        let first_clique = self.graph.first_clique();
        let ids = self.graph.id_count();
        if ids > first_clique as usize {
            marks.of.resize(ids.max(marks.of.len()), 0);
            for position in 0..reached.len() {
                let link = reached[position];
                if link >= first_clique && marks.of[link as usize] < marks.floor {
                    marks.of[link as usize] = marks.floor;
                    reached.extend(self.graph.members(link));
                }
            }
            self.budget.spend(reached.len())?;
        }
        Ok(())
    }

    /// Marks the unseen words among those reached, and adds the allowed ones to the frontier.
    fn visit_reached(&mut self, side: Side) {
        let Scratch { marks, frontiers, reached, .. } = &mut *self.scratch;
        let frontier = &mut frontiers[side as usize];
        let floor = marks.floor;
        let mark = marks.claim(side, frontier.depth);
        let marks = marks.of.as_mut_slice();
        let words = reached.as_mut_slice();

        // The processor can't predict whether a word is new, so this loop doesn't branch on it.
        let mut fresh = 0;
        for position in 0..words.len() {
            let word = words[position];
            let old = marks[word as usize];
            marks[word as usize] = std::hint::select_unpredictable(old < floor, mark, old);
            words[fresh] = word;
            fresh += usize::from(old < floor);
        }
        reached.truncate(fresh);
        if !self.filter.allows_all() {
            for barred in reached.extract_if(.., |word| !self.filter.allows(*word)) {
                marks[barred as usize] = floor;
            }
        }
        frontier.words.extend_from_slice(reached);
    }
}
