//! The limits on one request's work, and how that work is stopped from outside.

use std::cell::Cell;

/// Why a question went unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The deadline passed, or the client left.
    OutOfTime,
    /// Too many other requests are waiting, or it has waited too long.
    Overloaded,
    /// The answer would hold more words than allowed.
    TooManyWords,
    /// The answer would be longer than allowed.
    TooManyBytes,
    /// Counting would need more memory than allowed.
    CountTooLarge,
    /// Other requests hold the memory that it needs.
    NoMemory,
}

/// About a tenth of a millisecond of work, so that reading the clock costs nothing.
const STEPS_BETWEEN_CHECKS: usize = 1 << 15;

/// Memory is claimed in steps of this much, and the first is free.
const CLAIM_BYTES: usize = 1 << 20;

/// Memory that a request uses again for each search, so that only its peak counts.
#[derive(Clone, Copy)]
pub enum Reused {
    Ladders,
    Counts,
    Subgraph,
    Detour,
    Solutions,
}

/// Whoever runs the work.
pub trait Supervisor {
    /// Reads the clock, sees whether the client is still there, and may pause for other work.
    fn may_go_on(&self) -> Result<(), Stop>;

    /// Raises the memory that the work may use to `bytes`, and may pause for it.
    fn claim(&self, bytes: usize) -> Result<(), Stop>;
}

struct Unsupervised;

impl Supervisor for Unsupervised {
    fn may_go_on(&self) -> Result<(), Stop> {
        Ok(())
    }

    fn claim(&self, _: usize) -> Result<(), Stop> {
        Ok(())
    }
}

/// How large an answer, and the partial sums of a count, may grow.
#[derive(Clone, Copy)]
pub struct SizeLimits {
    pub answer_words: usize,
    pub answer_bytes: usize,
    pub count_bytes: usize,
}

impl SizeLimits {
    pub const NONE: Self =
        Self { answer_words: usize::MAX, answer_bytes: usize::MAX, count_bytes: usize::MAX };
}

/// Every algorithm reports its work here, and stops with `?` when the budget says so.
///
/// A thread can't be interrupted, so this is how a deadline reaches the middle of a search: after
/// every few thousand steps the budget asks its [`Supervisor`] whether to go on. Likewise an
/// algorithm reserves memory before it allocates much, by an estimate that errs on the high side.
pub struct Budget<'a> {
    steps: Cell<usize>,
    /// What is left of each limit.
    left: Cell<SizeLimits>,
    reserved: Cell<usize>,
    peaks: [Cell<usize>; 5],
    supervisor: &'a dyn Supervisor,
}

impl<'a> Budget<'a> {
    pub fn new(limits: SizeLimits, supervisor: &'a dyn Supervisor) -> Self {
        Self {
            steps: Cell::new(0),
            left: Cell::new(limits),
            reserved: Cell::new(0),
            peaks: Default::default(),
            supervisor,
        }
    }

    pub fn without_deadline(limits: SizeLimits) -> Self {
        Self::new(limits, &Unsupervised)
    }

    pub fn unlimited() -> Self {
        Self::without_deadline(SizeLimits::NONE)
    }

    /// Accounts for `steps` small operations, such as following a link or hashing a letter.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<(), Stop> {
        let before = self.steps.replace(self.steps.get().wrapping_add(steps));
        let is_due = before % STEPS_BETWEEN_CHECKS + steps >= STEPS_BETWEEN_CHECKS;
        if is_due { self.supervisor.may_go_on() } else { Ok(()) }
    }

    /// Accounts for memory that is about to be allocated, and may be held until the request ends.
    #[inline]
    pub fn reserve(&self, bytes: usize) -> Result<(), Stop> {
        let total = self.reserved.get().saturating_add(bytes);
        let is_due = self.reserved.replace(total) / CLAIM_BYTES < total / CLAIM_BYTES;
        let claim = (total / CLAIM_BYTES + 1).saturating_mul(CLAIM_BYTES);
        if is_due { self.supervisor.claim(claim) } else { Ok(()) }
    }

    /// Like [`Self::reserve`], given all the bytes that `memory` needs just now.
    #[inline]
    pub fn reserve_peak(&self, memory: Reused, bytes: usize) -> Result<(), Stop> {
        let peak = &self.peaks[memory as usize];
        if bytes > peak.get() { self.reserve(bytes - peak.replace(bytes)) } else { Ok(()) }
    }

    /// The steps so far, by which an algorithm can tell what a part of its work cost.
    pub fn spent(&self) -> usize {
        self.steps.get()
    }

    /// Accounts for words that are about to join the answer, and the bytes of their text.
    pub fn add_to_answer(&self, words: usize, bytes: usize) -> Result<(), Stop> {
        let mut left = self.left.get();
        left.answer_words = left.answer_words.checked_sub(words).ok_or(Stop::TooManyWords)?;
        left.answer_bytes = left.answer_bytes.checked_sub(bytes).ok_or(Stop::TooManyBytes)?;
        self.left.set(left);
        self.reserve(16 * words + bytes)?;
        self.spend(8 * words + bytes)
    }

    pub fn max_count_bytes(&self) -> usize {
        self.left.get().count_bytes
    }
}
