//! The working memory of a search, kept between searches because making it costs more than using it.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::graph::Id;

/// The word that a wave spreads from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Begin,
    End,
}

/// The outer edge of what one side has reached.
#[derive(Default)]
pub struct Wave {
    pub frontier: Vec<Id>,
    /// How many moves the frontier is from the side's word.
    pub depth: u32,
    /// The neighbours of a word that isn't listed, and so can't be in the frontier.
    pub head_start: Vec<Id>,
}

/// What a search knows of each id. Marks only grow, so a new search starts by raising `floor`
/// rather than by clearing them.
#[derive(Default)]
pub struct Marks {
    pub of: Vec<u32>,
    /// Lower marks mean unseen. This one means seen and of no further use: a barred word, or a
    /// group already opened. Higher ones give a side and a depth.
    pub floor: u32,
    highest: u32,
}

impl Marks {
    pub fn forget(&mut self, ids: usize) {
        // A search uses at most two marks for each word, and lists have far fewer than 2^30.
        if self.of.len() < ids || self.highest > u32::MAX / 2 {
            self.of = vec![0; ids.max(self.of.len())];
            self.highest = 0;
        }
        self.floor = self.highest + 1;
        self.highest = self.floor;
    }

    pub fn at(&self, side: Side, depth: u32) -> u32 {
        self.floor + 1 + 2 * depth + side as u32
    }

    /// Like [`Self::at`], for a mark that is about to be written.
    pub fn claim(&mut self, side: Side, depth: u32) -> u32 {
        let mark = self.at(side, depth);
        self.highest = self.highest.max(mark);
        mark
    }

    /// How many moves `word` is from the side that reached it.
    pub fn depth(&self, word: Id) -> Option<u32> {
        Some(self.of[word as usize].checked_sub(self.floor + 1)? / 2)
    }
}

#[derive(Default)]
pub struct Scratch {
    pub marks: Marks,
    pub waves: [Wave; 2],
    /// An empty list, to become the next frontier.
    pub spare: Vec<Id>,
    /// Everything one move beyond part of a frontier, with repeats.
    pub reached: Vec<Id>,
    /// The words where the two waves met, with repeats.
    pub met: Vec<Id>,
    /// Where each id stands in the layered graph. Checked on reading, so never cleared.
    pub node_of: Vec<u32>,
}

thread_local! {
    /// A list, since a long search lends its thread to short ones.
    static SPARE: RefCell<Vec<Scratch>> = const { RefCell::new(Vec::new()) };
}

/// A [`Scratch`] that goes back to its thread's spares when dropped.
pub struct Borrowed(Scratch);

impl Borrowed {
    pub fn new() -> Self {
        Self(SPARE.with_borrow_mut(Vec::pop).unwrap_or_default())
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        // A thread that is ending has no spares to return it to.
        let _ = SPARE.try_with(|spare| spare.borrow_mut().push(std::mem::take(&mut self.0)));
    }
}

impl Deref for Borrowed {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.0
    }
}

impl DerefMut for Borrowed {
    fn deref_mut(&mut self) -> &mut Scratch {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_marks_are_forgotten_when_the_numbers_start_over() {
        let mut marks = Marks::default();
        for _ in 0..20 {
            marks.forget(1);
            assert_eq!(marks.depth(0), None);
            marks.of[0] = marks.claim(Side::End, 1 << 28);
            assert_eq!(marks.depth(0), Some(1 << 28));
        }
    }
}
