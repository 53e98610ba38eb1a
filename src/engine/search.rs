//! Breadth-first search, a layer at a time: from both ends until the waves meet, or from one.

use super::budget::Stop;
use super::graph::Id;
use super::scratch::{Scratch, Side};
use super::solver::Solver;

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
            self.reach(side)?;

            let Scratch { marks, waves, reached, met, .. } = &mut *self.scratch;
            let goal = marks.at(other, waves[other as usize].depth);
            met.clear();
            met.extend(reached.iter().filter(|&&word| marks.of[word as usize] == goal));
            if !met.is_empty() {
                waves[side as usize].depth += 1;
                return Ok(Some(Meeting { from_begin: waves[0].depth, from_end: waves[1].depth }));
            }
            if self.settle(side).is_empty() {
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
        self.reach(side)?;
        Ok(self.settle(side))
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

    /// Gathers what lies one move beyond a frontier. A group is opened once a search.
    fn reach(&mut self, side: Side) -> Result<(), Stop> {
        let Scratch { marks, waves, reached, .. } = &mut *self.scratch;
        let wave = &mut waves[side as usize];
        reached.clear();
        reached.append(&mut wave.head_start);
        self.graph.links(&wave.frontier, reached, self.budget)?;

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

    /// Makes the unseen, allowed words among those reached the new frontier.
    fn settle(&mut self, side: Side) -> &[Id] {
        let Scratch { marks, waves, reached, .. } = &mut *self.scratch;
        let wave = &mut waves[side as usize];
        wave.depth += 1;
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
        std::mem::swap(&mut wave.frontier, reached);
        &wave.frontier
    }
}
