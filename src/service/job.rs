//! Work of any result type, and the caller who waits for it.

use std::cell::Cell;

use tokio::sync::oneshot;

use crate::engine::budget::Budget;

/// Why work gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    Overloaded,
    NoMemory,
    OutOfTime,
    Panicked,
}

pub trait Job: Send {
    /// Whether the caller has stopped waiting.
    fn is_abandoned(&self) -> bool;

    /// Does the work and keeps its result, in place of any earlier one.
    fn attempt(&self, budget: &Budget);

    /// Hands the caller the result, or else why there is none.
    fn finish(self: Box<Self>, outcome: Result<(), Unfinished>);
}

pub struct Work<F, T> {
    work: F,
    result: Cell<Option<T>>,
    reply: oneshot::Sender<Result<T, Unfinished>>,
}

impl<F, T> Work<F, T> {
    pub fn new(work: F, reply: oneshot::Sender<Result<T, Unfinished>>) -> Self {
        Self { work, result: Cell::new(None), reply }
    }
}

impl<F: Fn(&Budget) -> T + Send, T: Send> Job for Work<F, T> {
    fn is_abandoned(&self) -> bool {
        self.reply.is_closed()
    }

    fn attempt(&self, budget: &Budget) {
        self.result.set(Some((self.work)(budget)));
    }

    fn finish(self: Box<Self>, outcome: Result<(), Unfinished>) {
        let Self { work, result, reply } = *self;
        // Frees the request's body before its client can send another.
        drop(work);
        let _ = reply.send(outcome.and_then(|()| result.into_inner().ok_or(Unfinished::Panicked)));
    }
}
