//! Runs a search on the blocking pool, and holds it to its turns, its deadline and its memory.

use std::cell::RefCell;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::memory::{Lease, Memory, Shortage, Use};
use super::turns::{Job, Seat, Turns};
use crate::config::Limits;
use crate::engine::budget::{Budget, Stop, Supervisor};
use crate::telemetry::Metrics;

/// How long a search that must wait for memory rests before it asks again.
const MEMORY_WAIT: Duration = Duration::from_millis(10);

pub struct Executor {
    turns: Arc<Turns>,
    limits: Limits,
    memory: Arc<Memory>,
}

impl Executor {
    pub fn new(limits: &Limits, memory: Arc<Memory>, metrics: &Metrics) -> io::Result<Self> {
        Ok(Self { turns: Turns::new(limits, metrics)?, limits: limits.clone(), memory })
    }

    /// Dropping the future stops the work. If the work panics, so does the future.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let (reply, outcome) = oneshot::channel();
        let task = Task { executor: Arc::clone(self), arrived: Instant::now(), work, reply };
        self.turns.submit(Box::new(task));
        match outcome.await {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(panic)) => resume_unwind(panic),
            Err(_) => Err(Stop::Overloaded),
        }
    }
}

struct Task<W, T> {
    executor: Arc<Executor>,
    arrived: Instant,
    work: W,
    reply: oneshot::Sender<std::thread::Result<T>>,
}

impl<W: FnOnce(&Budget) -> T + Send, T: Send> Job for Task<W, T> {
    fn arrived(&self) -> Instant {
        self.arrived
    }

    fn is_abandoned(&self) -> bool {
        self.reply.is_closed()
    }

    fn run(self: Box<Self>, seat: Seat) {
        let Self { executor, arrived, work, reply } = *self;
        if reply.is_closed() {
            return;
        }
        let run = Run {
            limits: &executor.limits,
            arrived,
            is_abandoned: &|| reply.is_closed(),
            memory: RefCell::new(executor.memory.empty_lease(Use::Work)),
            seat: RefCell::new(seat),
        };
        let budget = Budget::new(executor.limits.sizes(), &run);
        let outcome = catch_unwind(AssertUnwindSafe(|| work(&budget)));
        // All is given back before the answer leaves, or its client's next request could be
        // refused for want of it.
        drop(run);
        drop(reply.send(outcome));
    }
}

/// A search that has started, and what it holds.
struct Run<'r> {
    limits: &'r Limits,
    arrived: Instant,
    is_abandoned: &'r dyn Fn() -> bool,
    memory: RefCell<Lease>,
    seat: RefCell<Seat>,
}

impl Run<'_> {
    /// Pauses until its next turn, unless it has waited too long in all or its client has left.
    fn take_turn(&self) -> Result<(), Stop> {
        let seat = &mut *self.seat.borrow_mut();
        let give_up_at = self.arrived + seat.had() + self.limits.queue_timeout;
        let is_wanted = || !(self.is_abandoned)() && Instant::now() < give_up_at;
        if !is_wanted() {
            return Err(Stop::Overloaded);
        }
        seat.take_turn(is_wanted)
    }
}

impl Supervisor for Run<'_> {
    fn may_go_on(&self) -> Result<(), Stop> {
        if (self.is_abandoned)() || self.seat.borrow().had() > self.limits.search_timeout {
            return Err(Stop::OutOfTime);
        }
        if self.seat.borrow().is_turn_over() {
            self.take_turn()?;
        }
        Ok(())
    }

    fn claim(&self, bytes: usize) -> Result<(), Stop> {
        loop {
            match self.memory.borrow_mut().grow(bytes) {
                Ok(()) => return Ok(()),
                Err(Shortage::NoRoom) => return Err(Stop::NoMemory),
                Err(Shortage::LargerGoesFirst) => self.seat.borrow_mut().rest(MEMORY_WAIT),
            }
            self.take_turn()?;
        }
    }
}

#[cfg(test)]
#[path = "../../tests/direct/executor.rs"]
mod tests;
