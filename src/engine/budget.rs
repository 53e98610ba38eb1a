//! The limits on one request's work, and how that work is stopped from outside.

use std::cell::Cell;

/// Why a question went unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The deadline passed, or the client left.
    Interrupted,
    /// The answer would hold more words or text than allowed.
    AnswerTooLong,
    /// Counting would need more memory than allowed.
    CountTooLarge,
}

/// About a tenth of a millisecond of work, so that reading the clock costs nothing.
const STEPS_BETWEEN_CHECKS: usize = 1 << 15;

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
/// every few thousand steps the budget calls `may_go_on`, which reads the clock and sees whether the
/// client is still there.
pub struct Budget<'a> {
    steps: Cell<usize>,
    /// What is left of each limit.
    left: Cell<SizeLimits>,
    may_go_on: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: SizeLimits, may_go_on: &'a dyn Fn() -> bool) -> Self {
        Self { steps: Cell::new(0), left: Cell::new(limits), may_go_on }
    }

    pub fn without_deadline(limits: SizeLimits) -> Self {
        Self::new(limits, &|| true)
    }

    pub fn unlimited() -> Self {
        Self::without_deadline(SizeLimits::NONE)
    }

    /// Accounts for `steps` small operations, such as following a link or hashing a letter.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<(), Stop> {
        let before = self.steps.replace(self.steps.get().wrapping_add(steps));
        let is_due = before % STEPS_BETWEEN_CHECKS + steps >= STEPS_BETWEEN_CHECKS;
        if is_due && !(self.may_go_on)() { Err(Stop::Interrupted) } else { Ok(()) }
    }

    /// The steps so far, by which an algorithm can tell what a part of its work cost.
    pub fn spent(&self) -> usize {
        self.steps.get()
    }

    /// Accounts for words that are about to join the answer, and the bytes of their text.
    pub fn add_to_answer(&self, words: usize, bytes: usize) -> Result<(), Stop> {
        let mut left = self.left.get();
        left.answer_words = left.answer_words.checked_sub(words).ok_or(Stop::AnswerTooLong)?;
        left.answer_bytes = left.answer_bytes.checked_sub(bytes).ok_or(Stop::AnswerTooLong)?;
        self.left.set(left);
        self.spend(8 * words + bytes)
    }

    pub fn max_count_bytes(&self) -> usize {
        self.left.get().count_bytes
    }
}
