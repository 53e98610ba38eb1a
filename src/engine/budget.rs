//! How work is stopped from outside.

use std::cell::Cell;

/// Why a question went unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The budget's owner said to stop.
    Interrupted,
    /// The answer would hold more words or text than allowed.
    AnswerTooLong,
    /// Counting would need more memory than allowed.
    CountTooLarge,
}

/// About a tenth of a millisecond of work, so that reading the clock costs nothing.
const STEPS_BETWEEN_CHECKS: usize = 1 << 15;

/// Every algorithm reports its work here, and now and then the owner is asked whether to go on.
/// That is where the deadline and the cancel flag are read.
pub struct Budget<'a> {
    steps: Cell<usize>,
    may_go_on: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(may_go_on: &'a dyn Fn() -> bool) -> Self {
        Self { steps: Cell::new(0), may_go_on }
    }

    pub fn unlimited() -> Self {
        Self::new(&|| true)
    }

    /// Accounts for `steps` small operations, such as following a link or hashing a letter.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<(), Stop> {
        self.steps.set(self.steps.get() + steps);
        if self.steps.get() >= STEPS_BETWEEN_CHECKS {
            self.steps.set(0);
            if !(self.may_go_on)() {
                return Err(Stop::Interrupted);
            }
        }
        Ok(())
    }
}
