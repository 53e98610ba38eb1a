//! The working memory of a search, kept between searches because making it costs more than using it.

use std::ops::{Deref, DerefMut};
use std::sync::{LazyLock, Mutex};

use crate::engine::words::Id;

/// The end of the ladder that a search spreads from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Begin,
    End,
}

/// The last layer that one side has reached.
#[derive(Default)]
pub struct Frontier {
    pub words: Vec<Id>,
    /// How many moves its words are from the side's own word.
    pub depth: u32,
    /// The neighbours of a word that isn't listed, which has no id to put in `words`.
    pub first_neighbours: Vec<Id>,
}

/// The visited set: one number for each id, which also says which side reached it, and how deep.
///
/// Marks only grow, so a new search starts by raising `floor` rather than by clearing them. With a
/// floor of 10:
///
/// ```text
/// under 10    not seen in this search
/// 10          seen and of no further use: a barred word, or a clique already opened
/// 11, 13, 15  0, 1, 2 moves from the beginning
/// 12, 14, 16  0, 1, 2 moves from the end
/// ```
#[derive(Default)]
pub struct Marks {
    pub of: Vec<u32>,
    pub floor: u32,
    highest: u32,
}

impl Marks {
    /// Makes all of this many ids unseen.
    pub fn reset(&mut self, ids: usize) {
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

/// Every buffer that a search writes to.
#[derive(Default)]
pub struct Scratch {
    pub marks: Marks,
    /// One for each [`Side`].
    pub frontiers: [Frontier; 2],
    /// An empty list, to become the next frontier.
    pub spare: Vec<Id>,
    /// Everything one move beyond part of a frontier, with repeats.
    pub reached: Vec<Id>,
    /// The words where the two sides met, with repeats.
    pub met: Vec<Id>,
    /// Where each id stands in the smaller graph that is being built, such as that of the shortest
    /// ladders. Checked on reading, so never cleared.
    pub node_of: Vec<u32>,
}

impl Scratch {
    /// Makes room in `node_of` for this many ids.
    #[inline]
    pub fn cover(&mut self, ids: usize) {
        if self.node_of.len() < ids {
            self.node_of.resize(ids, 0);
        }
    }
}

/// It is not kept by thread, since there is a thread for every search that is paused.
static POOL: Mutex<Vec<Scratch>> = Mutex::new(Vec::new());
static MAX_POOLED: LazyLock<usize> =
    LazyLock::new(|| 2 * std::thread::available_parallelism().map_or(1, usize::from));

/// A [`Scratch`] that goes back to the pool when dropped.
pub struct PooledScratch {
    scratch: Scratch,
    is_kept: bool,
}

impl PooledScratch {
    pub fn take() -> Self {
        let scratch = POOL.lock().ok().and_then(|mut pool| pool.pop());
        Self { scratch: scratch.unwrap_or_default(), is_kept: true }
    }

    /// For a request's own list. If that is large, its scratch must go when the request does.
    pub fn for_list_of(words: usize) -> Self {
        const MAX_POOLED_WORDS: usize = 1 << 16;
        if words > MAX_POOLED_WORDS {
            Self { scratch: Scratch::default(), is_kept: false }
        } else {
            Self::take()
        }
    }
}

impl Drop for PooledScratch {
    fn drop(&mut self) {
        if self.is_kept
            && let Ok(mut pool) = POOL.lock()
            && pool.len() < *MAX_POOLED
        {
            pool.push(std::mem::take(&mut self.scratch));
        }
    }
}

impl Deref for PooledScratch {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.scratch
    }
}

impl DerefMut for PooledScratch {
    fn deref_mut(&mut self) -> &mut Scratch {
        &mut self.scratch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_marks_are_forgotten_when_the_numbers_start_over() {
        let mut marks = Marks::default();
        for _ in 0..20 {
            marks.reset(1);
            assert_eq!(marks.depth(0), None);
            marks.of[0] = marks.claim(Side::End, 1 << 28);
            assert_eq!(marks.depth(0), Some(1 << 28));
        }
    }
}
