//! Runs searches on tokio's blocking pool. A search keeps its thread until it ends, and pauses by
//! waiting on it, so none is ever started twice.
//!
//! A search runs only while it holds a *core*, and searches take turns at those. One that outlasts
//! its first turn is *long*, and also needs one of a few *places*, since a crowd that shared the
//! cores equally would all finish late. One that needs much memory is *large*, and waits until few
//! others are.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use super::memory::{Lease, Memory, Use};
use super::permits::{Job, Permit, Permits};
use crate::config::Limits;
use crate::engine::budget::{Budget, Stop, Supervisor};
use crate::telemetry::Metrics;

/// In processor time, so that a busy host doesn't make a short search long.
const FIRST_TURN: Duration = Duration::from_millis(5);
const LATER_TURN: Duration = Duration::from_millis(2);
const PLACES_A_CORE: usize = 3;
/// The least that a long search claims, for its thread and its scratch.
const LONG_BYTES: usize = 2 << 20;
const LARGE_BYTES: usize = 16 << 20;

pub struct Executor {
    cores: Arc<Permits>,
    places: Arc<Permits>,
    large: Arc<Permits>,
    limits: Limits,
    memory: Arc<Memory>,
}

impl Executor {
    pub fn new(limits: &Limits, memory: Arc<Memory>, metrics: &Metrics) -> Self {
        let (cores, queued) = (limits.search_threads(), &metrics.searches_queued);
        let permits =
            |count, held| Permits::new(count, limits.queued_searches, held, queued.clone());
        Self {
            cores: permits(cores, metrics.searches_running.clone()),
            places: permits(PLACES_A_CORE * cores, Gauge::default()),
            // A million words take about the memory of two search threads. Two such searches would
            // each get half way, and then one would be refused.
            large: permits((cores / 2).max(1), Gauge::default()),
            limits: limits.clone(),
            memory,
        }
    }

    /// The most searches that can have begun and not ended.
    pub fn max_threads(&self) -> usize {
        let paused = self.limits.queued_searches.saturating_mul(2);
        paused.saturating_add((2 + PLACES_A_CORE) * self.limits.search_threads())
    }

    /// When waiting has cost one client its answer, the newest are the likeliest to stay for theirs.
    fn note_outcome(&self, waited: Duration, is_abandoned: bool) {
        let patience = if is_abandoned { FIRST_TURN } else { self.limits.queue_timeout };
        for permits in [&self.places, &self.large].into_iter().filter(|_| waited > patience) {
            permits.serve_newest_for(self.limits.queue_timeout);
        }
    }

    /// Dropping the future stops the work. If the work panics, so does the future.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let (reply, outcome) = oneshot::channel();
        let (executor, arrived) = (Arc::clone(self), Instant::now());
        let job = move |core| {
            let is_abandoned = || reply.is_closed();
            let run = RefCell::new(Run::new(&executor, core, arrived, &is_abandoned));
            let is_late = is_abandoned() || run.borrow().waited > executor.limits.queue_timeout;
            let result = (!is_late).then(|| work(&Budget::new(executor.limits.sizes(), &run)));
            executor.note_outcome(run.borrow().waited, is_abandoned());
            // All is given back before the answer leaves, or its client's next request could be
            // refused for want of it.
            let next = run.into_inner().core.and_then(Permit::pass_on);
            drop(reply.send(result.ok_or(Stop::Overloaded)));
            next
        };
        if !self.cores.submit(Job(Box::new(job))) {
            return Err(Stop::Overloaded);
        }
        outcome.await.unwrap_or_else(|lost| std::panic::resume_unwind(Box::new(lost)))
    }
}

/// A search that has begun, and what it holds.
struct Run<'r> {
    executor: &'r Executor,
    is_abandoned: &'r dyn Fn() -> bool,
    arrived: Instant,
    waited: Duration,
    first_turn: Option<ThreadTime>,
    turn_began: Instant,
    memory: Lease,
    large: Option<Permit>,
    place: Option<Permit>,
    core: Option<Permit>,
}

impl<'r> Run<'r> {
    fn new(
        executor: &'r Executor,
        core: Permit,
        arrived: Instant,
        is_abandoned: &'r dyn Fn() -> bool,
    ) -> Self {
        let (turn_began, memory) = (Instant::now(), executor.memory.empty_lease(Use::Work));
        let (waited, core) = (turn_began - arrived, Some(core));
        let (first_turn, large, place) = (None, None, None);
        Self {
            executor,
            is_abandoned,
            arrived,
            waited,
            first_turn,
            turn_began,
            memory,
            large,
            place,
            core,
        }
    }

    /// Takes one of `permits`, and leaves its core to others if it must wait.
    fn acquire(&mut self, permits: &Arc<Permits>) -> Result<Permit, Stop> {
        let Executor { cores, limits, .. } = self.executor;
        if let Some(permit) = permits.try_acquire() {
            return Ok(permit);
        } else if permits.queue_length() >= limits.queued_searches {
            return Err(Stop::Overloaded);
        }
        (self.core, self.place) = (None, None);
        let permit = self.wait(permits)?;
        self.core = Some(self.wait(cores)?);
        Ok(permit)
    }

    fn wait(&mut self, permits: &Arc<Permits>) -> Result<Permit, Stop> {
        let began = Instant::now();
        let permit = permits.acquire(|| {
            let left =
                self.executor.limits.queue_timeout.checked_sub(self.waited + began.elapsed());
            left.filter(|_| !(self.is_abandoned)())
        });
        self.turn_began = Instant::now();
        self.waited += self.turn_began - began;
        permit.ok_or(Stop::Overloaded)
    }
}

impl Supervisor for RefCell<Run<'_>> {
    fn may_go_on(&self) -> Result<(), Stop> {
        let run = &mut *self.borrow_mut();
        let Executor { cores, places, limits, .. } = run.executor;
        if (run.is_abandoned)() || run.arrived.elapsed() > run.waited + limits.search_timeout {
            return Err(Stop::OutOfTime);
        } else if run.place.is_none() {
            if run.first_turn.get_or_insert_with(ThreadTime::now).elapsed() > FIRST_TURN {
                run.memory.grow(LONG_BYTES)?;
                run.place = Some(run.acquire(places)?);
            }
        } else if run.turn_began.elapsed() > LATER_TURN && cores.queue_length() > 0 {
            run.core = None;
            run.core = Some(run.wait(cores)?);
        }
        Ok(())
    }

    fn claim(&self, bytes: usize) -> Result<(), Stop> {
        let run = &mut *self.borrow_mut();
        if bytes > LARGE_BYTES && run.large.is_none() {
            run.large = Some(run.acquire(&run.executor.large)?);
        }
        run.memory.grow(bytes)
    }
}

#[cfg(test)]
#[path = "../../tests/direct/executor.rs"]
mod tests;
