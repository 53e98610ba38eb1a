//! Runs searches on tokio's blocking pool: one a core, behind bounded queues, under a deadline.
//!
//! A search can't be paused, so long ones would starve short ones. Instead a long search lends its
//! thread, for up to half its time, to newly queued ones. Each gets a short trial, and one that
//! outlasts it starts again from the queue of long searches.

use std::cell::Cell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use crate::config::Limits;
use crate::engine::budget::{Budget, SizeLimits};
use crate::telemetry::Metrics;

const TRIAL: Duration = Duration::from_millis(10);

/// The queue that a search waits in.
#[derive(Clone, Copy)]
pub enum Lane {
    New,
    /// For work that is known to outlast a trial.
    Long,
}

/// Why work gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    Overloaded,
    OutOfTime,
    Panicked,
}

pub struct Executor {
    queues: Mutex<Queues>,
    threads: usize,
    limits: Limits,
    running: Gauge,
    queued: Gauge,
}

#[derive(Default)]
struct Queues {
    lanes: [VecDeque<QueuedJob>; 2],
    workers: usize,
}

struct QueuedJob {
    job: Box<dyn Job>,
    arrived: Instant,
}

impl Executor {
    pub fn new(limits: &Limits, metrics: &Metrics) -> Self {
        Self {
            queues: Mutex::default(),
            threads: limits.search_threads(),
            limits: limits.clone(),
            running: metrics.searches_running.clone(),
            queued: metrics.searches_queued.clone(),
        }
    }

    /// Dropping the future stops the work. `work` may be started twice, and the result of a run
    /// that was interrupted is never used.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Lane,
        work: impl Fn(&Budget) -> T + Send + 'static,
    ) -> Result<T, Unfinished> {
        let (reply, outcome) = oneshot::channel();
        let job = Box::new(Work { work, result: Cell::new(None), reply });
        self.submit(lane, QueuedJob { job, arrived: Instant::now() });
        outcome.await.unwrap_or(Err(Unfinished::Panicked))
    }

    fn submit(self: &Arc<Self>, lane: Lane, queued: QueuedJob) {
        let mut queues = self.lock();
        if queues.workers < self.threads {
            queues.workers += 1;
            drop(queues);
            self.running.inc();
            let executor = Arc::clone(self);
            tokio::task::spawn_blocking(move || executor.work(queued));
            return;
        }
        let queue = &mut queues.lanes[lane as usize];
        if queue.len() >= self.limits.queued_searches {
            queue.retain(|queued| !queued.job.is_abandoned());
        }
        if queue.len() < self.limits.queued_searches {
            queue.push_back(queued);
        } else {
            queued.job.finish(Err(Unfinished::Overloaded));
        }
        self.count_queued(&queues);
    }

    /// Keeps its thread while there is work, since waking one costs more than most searches.
    fn work(self: &Arc<Self>, first: QueuedJob) {
        let mut next = Some(first);
        while let Some(queued) = next {
            self.run_to_end(queued);
            let mut queues = self.lock();
            let waiting = queues.lanes.iter_mut().filter(|queue| !queue.is_empty());
            next = waiting.min_by_key(|queue| queue[0].arrived).and_then(VecDeque::pop_front);
            self.count_queued(&queues);
            if next.is_none() {
                queues.workers -= 1;
                self.running.dec();
            }
        }
    }

    fn run_to_end(self: &Arc<Self>, QueuedJob { job, arrived }: QueuedJob) {
        let started = Instant::now();
        if job.is_abandoned() || started - arrived > self.limits.queue_timeout {
            return job.finish(Err(Unfinished::Overloaded));
        }
        let lent = Cell::new(Duration::ZERO);
        let outcome = job.attempt(self.limits.sizes(), &|| {
            let own = started.elapsed().saturating_sub(lent.get());
            while own > TRIAL / 4
                && lent.get() < own
                && let Some(queued) = self.take_new()
            {
                self.run_on_trial(queued);
                lent.set(started.elapsed().saturating_sub(own));
            }
            own < self.limits.search_timeout
        });
        job.finish(outcome);
    }

    fn run_on_trial(self: &Arc<Self>, queued: QueuedJob) {
        let until = Instant::now() + TRIAL.min(self.limits.search_timeout);
        match queued.job.attempt(self.limits.sizes(), &|| Instant::now() < until) {
            Err(Unfinished::OutOfTime) if !queued.job.is_abandoned() => {
                self.submit(Lane::Long, queued);
            }
            outcome => queued.job.finish(outcome),
        }
    }

    fn take_new(&self) -> Option<QueuedJob> {
        let mut queues = self.lock();
        let queued = queues.lanes[Lane::New as usize].pop_front();
        self.count_queued(&queues);
        queued
    }

    fn count_queued(&self, queues: &Queues) {
        let count: usize = queues.lanes.iter().map(VecDeque::len).sum();
        self.queued.set(count.try_into().unwrap_or(i64::MAX));
    }

    fn lock(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Work of any result type, and the caller who waits for it.
trait Job: Send {
    fn is_abandoned(&self) -> bool;

    /// Works until done, abandoned or told to stop.
    fn attempt(&self, sizes: SizeLimits, may_go_on: &dyn Fn() -> bool) -> Result<(), Unfinished>;

    fn finish(self: Box<Self>, outcome: Result<(), Unfinished>);
}

struct Work<F, T> {
    work: F,
    result: Cell<Option<T>>,
    reply: oneshot::Sender<Result<T, Unfinished>>,
}

impl<F: Fn(&Budget) -> T + Send, T: Send> Job for Work<F, T> {
    fn is_abandoned(&self) -> bool {
        self.reply.is_closed()
    }

    fn attempt(&self, sizes: SizeLimits, may_go_on: &dyn Fn() -> bool) -> Result<(), Unfinished> {
        let stopped = Cell::new(false);
        let may_go_on = || {
            stopped.set(stopped.get() || self.is_abandoned() || !may_go_on());
            !stopped.get()
        };
        let result =
            catch_unwind(AssertUnwindSafe(|| (self.work)(&Budget::new(sizes, &may_go_on))));
        match result {
            Err(_) => return Err(Unfinished::Panicked),
            Ok(_) if stopped.get() => return Err(Unfinished::OutOfTime),
            Ok(result) => self.result.set(Some(result)),
        }
        Ok(())
    }

    fn finish(self: Box<Self>, outcome: Result<(), Unfinished>) {
        let Self { work, result, reply } = *self;
        // Frees the request's body first, to make room for its answer.
        drop(work);
        let _ = reply.send(outcome.and_then(|()| result.into_inner().ok_or(Unfinished::Panicked)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_thread() -> Arc<Executor> {
        let limits = Limits { running_searches: 1, ..Limits::default() };
        Arc::new(Executor::new(&limits, &Metrics::default()))
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_job() {
        let executor = one_thread();
        assert_eq!(
            executor.run(Lane::New, |_| panic!("on purpose")).await,
            Err::<(), _>(Unfinished::Panicked)
        );
        assert_eq!(executor.run(Lane::New, |_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn a_panic_on_a_lent_thread_spares_the_lender() {
        let executor = one_thread();
        let done = Arc::new(std::sync::OnceLock::new());
        let seen = Arc::clone(&done);
        let lender =
            executor.run(
                Lane::New,
                move |budget| {
                    while seen.get().is_none() && budget.spend(1 << 20).is_ok() {}
                },
            );
        let borrower = async {
            let outcome = executor.run(Lane::New, |_| panic!("on purpose")).await;
            done.set(()).unwrap();
            outcome
        };
        assert_eq!(tokio::join!(lender, borrower), (Ok(()), Err::<(), _>(Unfinished::Panicked)));
    }
}
