//! Breadth-first search, a layer at a time: from both ends until the waves meet, or from one.

use super::budget::Stop;
use super::graph::Id;
use super::scratch::{Scratch, Side};
use super::solver::Solver;

/// The links of a whole layer of a dense list would take fifty times the memory of its words.
const WORDS_AT_A_TIME: usize = 256;

/// Where a wave starts.
pub enum Origin {
    Listed(Id),
    /// A word that isn't listed, known by its neighbours.
    Unlisted(Vec<Id>),
}

/// How far the words in `Scratch::met` are from each end.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub from_begin: u32,
    pub from_end: u32,
}

impl Solver<'_, '_> {
    /// Finds every word at which a shortest ladder crosses from one wave to the other.
    pub(super) fn meet(&mut self, begin: &Origin, end: Id) -> Result<Option<Meeting>, Stop> {
        self.start(Side::Begin, begin);
        self.plant(Side::End, &Origin::Listed(end));
        loop {
            // Ties go to the beginning, so it moves first and nothing need ever link to it.
            let [ahead, behind] = &self.scratch.waves;
            let (side, other) = if ahead.frontier.len() <= behind.frontier.len() {
                (Side::Begin, Side::End)
            } else {
                (Side::End, Side::Begin)
            };
            let goal = self.scratch.marks.at(other, self.scratch.waves[other as usize].depth);
            self.move_out(side, Some(goal))?;
            let Scratch { waves, met, .. } = &*self.scratch;
            if !met.is_empty() {
                return Ok(Some(Meeting { from_begin: waves[0].depth, from_end: waves[1].depth }));
            } else if waves[side as usize].frontier.is_empty() {
                return Ok(None);
            }
        }
    }

    /// Begins a new search with one wave.
    pub(super) fn start(&mut self, side: Side, origin: &Origin) {
        self.scratch.marks.forget(self.graph.id_count());
        self.plant(side, origin);
    }

    /// Moves a wave one layer out, and returns the words that it finds there.
    pub(super) fn advance(&mut self, side: Side) -> Result<&[Id], Stop> {
        self.move_out(side, None)?;
        Ok(&self.scratch.waves[side as usize].frontier)
    }

    fn plant(&mut self, side: Side, origin: &Origin) {
        let Scratch { marks, waves, .. } = &mut *self.scratch;
        let wave = &mut waves[side as usize];
        wave.depth = 0;
        wave.frontier.clear();
        wave.head_start.clear();
        match origin {
            &Origin::Listed(word) => {
                marks.of[word as usize] = marks.claim(side, 0);
                wave.frontier.push(word);
            }
            Origin::Unlisted(neighbours) => wave.head_start.extend(neighbours),
        }
    }

    /// Replaces a frontier with the next, unless it comes to words marked `goal`: those go in `met`.
    fn move_out(&mut self, side: Side, goal: Option<u32>) -> Result<(), Stop> {
        let Scratch { waves, reached, met, spare, .. } = &mut *self.scratch;
        let wave = &mut waves[side as usize];
        let mut frontier = std::mem::replace(&mut wave.frontier, std::mem::take(spare));
        wave.depth += 1;
        met.clear();
        reached.clear();
        reached.append(&mut wave.head_start);
        for start in (0..frontier.len().max(1)).step_by(WORDS_AT_A_TIME) {
            self.reach(&frontier[start..frontier.len().min(start + WORDS_AT_A_TIME)])?;
            let Scratch { marks, reached, met, .. } = &mut *self.scratch;
            if let Some(goal) = goal {
                met.extend(reached.iter().filter(|&&word| marks.of[word as usize] == goal));
            }
            if met.is_empty() {
                self.settle(side);
            }
            self.scratch.reached.clear();
        }
        frontier.clear();
        self.scratch.spare = frontier;
        Ok(())
    }

    /// Gathers what lies one move beyond `words`. A group is opened once a search.
    fn reach(&mut self, words: &[Id]) -> Result<(), Stop> {
        let Scratch { marks, reached, .. } = &mut *self.scratch;
        self.graph.links(words, reached, self.budget)?;

        let (first_group, ids) = (self.graph.first_group(), self.graph.id_count());
        if ids > first_group as usize {
            marks.of.resize(ids.max(marks.of.len()), 0);
            for position in 0..reached.len() {
                let link = reached[position];
                if link >= first_group && marks.of[link as usize] < marks.floor {
                    marks.of[link as usize] = marks.floor;
                    reached.extend(self.graph.members(link));
                }
            }
            self.budget.spend(reached.len())?;
        }
        Ok(())
    }

    /// Adds the unseen, allowed words among those reached to the frontier.
    fn settle(&mut self, side: Side) {
        let Scratch { marks, waves, reached, .. } = &mut *self.scratch;
        let wave = &mut waves[side as usize];
        let (floor, mark) = (marks.floor, marks.claim(side, wave.depth));
        let marks = marks.of.as_mut_slice();

        // Whether a word is new is a coin toss to the processor, so this loop doesn't branch on it.
        let mut fresh = 0;
        for position in 0..reached.len() {
            let word = reached[position];
            let old = marks[word as usize];
            marks[word as usize] = std::hint::select_unpredictable(old < floor, mark, old);
            reached[fresh] = word;
            fresh += usize::from(old < floor);
        }
        reached.truncate(fresh);
        reached.retain(|&word| {
            let allowed = self.filter.allows(word);
            if !allowed {
                marks[word as usize] = floor;
            }
            allowed
        });
        wave.frontier.extend_from_slice(reached);
    }
}
