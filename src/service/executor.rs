//! Runs searches on tokio's blocking pool: one a core, behind bounded queues, under a deadline.
//!
//! A search can't be paused, so long ones would starve short ones. Instead a search lends its
//! thread, for up to about half its time, to queued ones that have done less work. Each gets a
//! *trial*, measured in processor time so that a busy host doesn't count against it. One that
//! outlasts its trial starts again from the next [`Lane`].

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use super::job::{Job, Unfinished, Work};
use super::memory::{Lease, Memory, Use};
use crate::config::Limits;
use crate::engine::budget::{Budget, Supervisor};
use crate::telemetry::Metrics;

/// The trials of the new and the medium lane.
const TRIALS: [Duration; 2] = [Duration::from_millis(5), Duration::from_millis(80)];
/// How long a thread rests before it tries a search that found no memory again.
const PAUSE_FOR_MEMORY: Duration = Duration::from_millis(5);

/// The queue that a search waits in, by the work that it is known to need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    New,
    Medium,
    /// These get no trial: they wait for a thread of their own.
    Long,
}

pub struct Executor {
    queues: Mutex<Queues>,
    threads: usize,
    limits: Limits,
    memory: Arc<Memory>,
    running: Gauge,
    queued: Gauge,
}

#[derive(Default)]
struct Queues {
    lanes: [VecDeque<Ticket>; 3],
    workers: usize,
}

/// A job, and what is known of it.
struct Ticket {
    job: Box<dyn Job>,
    lane: Lane,
    arrived: Instant,
    /// When it last joined a queue.
    queued: Instant,
    /// What it asked for when it found no memory. It starts again only when it can have that.
    memory: usize,
}

impl Executor {
    pub fn new(limits: &Limits, memory: Arc<Memory>, metrics: &Metrics) -> Self {
        Self {
            queues: Mutex::default(),
            threads: limits.search_threads(),
            limits: limits.clone(),
            memory,
            running: metrics.searches_running.clone(),
            queued: metrics.searches_queued.clone(),
        }
    }

    /// Dropping the future stops the work. `work` may be started more than once, and the result of
    /// a run that was interrupted is never used.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Lane,
        work: impl Fn(&Budget) -> T + Send + 'static,
    ) -> Result<T, Unfinished> {
        let ((reply, outcome), now) = (oneshot::channel(), Instant::now());
        let job = Box::new(Work::new(work, reply));
        self.submit(Ticket { job, lane, arrived: now, queued: now, memory: 0 });
        outcome.await.unwrap_or(Err(Unfinished::Panicked))
    }

    fn submit(self: &Arc<Self>, ticket: Ticket) {
        let mut queues = self.lock();
        if queues.workers < self.threads {
            queues.workers += 1;
            self.running.inc();
            drop(queues);
            let executor = Arc::clone(self);
            tokio::task::spawn_blocking(move || executor.work(ticket));
            return;
        }
        let queue = &mut queues.lanes[ticket.lane as usize];
        if queue.len() >= self.limits.queued_searches {
            queue.retain(|ticket| !ticket.job.is_abandoned());
        }
        if queue.len() < self.limits.queued_searches {
            queue.push_back(ticket);
        } else {
            ticket.job.finish(Err(Unfinished::Overloaded));
        }
        self.count_queued(&queues);
    }

    /// Keeps its thread while there is work, since waking one costs more than most searches.
    fn work(self: &Arc<Self>, first: Ticket) {
        let mut next = Some(first);
        while let Some(mut ticket) = next {
            let outcome = self.attempt(&mut ticket, None);
            let finished =
                if outcome == Err(Unfinished::NoMemory) && self.may_wait_for_memory(&ticket) {
                    std::thread::sleep(PAUSE_FOR_MEMORY);
                    self.submit(Ticket { lane: Lane::Long, queued: Instant::now(), ..ticket });
                    None
                } else {
                    Some(ticket.job)
                };
            // The thread counts as free before the answer leaves, or its client's next request
            // could be refused for want of it.
            next = self.next_or_retire();
            if let Some(job) = finished {
                job.finish(outcome);
            }
        }
    }

    /// Memory that a search holds comes free soon, while that of slow clients may not.
    fn may_wait_for_memory(&self, ticket: &Ticket) -> bool {
        let is_free = || self.memory.lease(Use::Work, ticket.memory).is_some();
        self.memory.is_any_at_work() || is_free()
    }

    fn next_or_retire(&self) -> Option<Ticket> {
        let mut queues = self.lock();
        let waiting = queues.lanes.iter_mut().filter(|queue| !queue.is_empty());
        let next = waiting.min_by_key(|queue| queue[0].queued).and_then(VecDeque::pop_front);
        self.count_queued(&queues);
        if next.is_none() {
            queues.workers -= 1;
            self.running.dec();
        }
        next
    }

    /// Works until done, abandoned or told to stop.
    fn attempt(
        self: &Arc<Self>,
        ticket: &mut Ticket,
        trial: Option<Duration>,
    ) -> Result<(), Unfinished> {
        let started = Instant::now();
        if ticket.job.is_abandoned() || started - ticket.arrived > self.limits.queue_timeout {
            return Err(Unfinished::Overloaded);
        }
        let run = Run {
            executor: self,
            ticket,
            started,
            lent: Cell::default(),
            trial: trial.map(|length| (ThreadTime::now(), Cell::new(length))),
            lease: RefCell::default(),
            stopped: Cell::new(None),
            wanted: Cell::new(0),
        };
        if run.claim(ticket.memory) {
            let budget = Budget::new(self.limits.sizes(), &run);
            catch_unwind(AssertUnwindSafe(|| ticket.job.attempt(&budget)))
                .map_err(|_| Unfinished::Panicked)?;
        }
        let (stopped, wanted) = (run.stopped.get(), run.wanted.get());
        drop(run);
        ticket.memory = wanted;
        stopped.map_or(Ok(()), Err)
    }

    /// Gives the first search of `lane` its trial. False if there is none.
    fn try_next(self: &Arc<Self>, lane: Lane) -> bool {
        let mut queues = self.lock();
        let Some(mut ticket) = queues.lanes[lane as usize].pop_front() else { return false };
        self.count_queued(&queues);
        drop(queues);
        let next_lane = match self.attempt(&mut ticket, Some(TRIALS[lane as usize])) {
            Err(Unfinished::OutOfTime) if lane == Lane::New => Lane::Medium,
            Err(Unfinished::OutOfTime | Unfinished::NoMemory) => Lane::Long,
            outcome => {
                ticket.job.finish(outcome);
                return true;
            }
        };
        if !ticket.job.is_abandoned() {
            self.submit(Ticket { lane: next_lane, queued: Instant::now(), ..ticket });
        }
        true
    }

    fn count_queued(&self, queues: &Queues) {
        let count: usize = queues.lanes.iter().map(VecDeque::len).sum();
        self.queued.set(count.try_into().unwrap_or(i64::MAX));
    }

    fn lock(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One attempt at a job.
struct Run<'r> {
    executor: &'r Arc<Executor>,
    ticket: &'r Ticket,
    started: Instant,
    /// The time that its thread has spent on others.
    lent: Cell<Duration>,
    /// When its trial began, and how much of the thread's time may pass before that is over.
    trial: Option<(ThreadTime, Cell<Duration>)>,
    lease: RefCell<Option<Lease>>,
    stopped: Cell<Option<Unfinished>>,
    /// The memory that it last asked for.
    wanted: Cell<usize>,
}

impl Run<'_> {
    /// Lets others have their trials, if this has done more work than those allow.
    fn lend(&self, own: Duration) {
        let may_lend_to = |lane: Lane| {
            let is_longer = self.trial.is_none() && own > TRIALS[lane as usize] / 2;
            // A long search may lend ahead, or each one's start would hold up the rest.
            let credit = if self.trial.is_none() { 2 * TRIALS[1] } else { TRIALS[0] };
            (is_longer || lane < self.ticket.lane) && self.lent.get() < own + credit
        };
        let before = self.trial.as_ref().map(|(began, _)| began.elapsed());
        let executor = self.executor;
        while [Lane::New, Lane::Medium]
            .into_iter()
            .any(|lane| may_lend_to(lane) && executor.try_next(lane))
        {
            self.lent.set(self.started.elapsed().saturating_sub(own));
        }
        if let Some(((began, length), before)) = self.trial.as_ref().zip(before) {
            length.set(length.get() + began.elapsed().saturating_sub(before));
        }
    }
}

impl Supervisor for Run<'_> {
    fn may_go_on(&self) -> bool {
        let own = self.started.elapsed().saturating_sub(self.lent.get());
        let is_trial_over =
            self.trial.as_ref().is_some_and(|(began, length)| began.elapsed() > length.get());
        if is_trial_over
            || own > self.executor.limits.search_timeout
            || self.ticket.job.is_abandoned()
        {
            self.stopped.set(self.stopped.get().or(Some(Unfinished::OutOfTime)));
        } else if self.stopped.get().is_none() {
            self.lend(own);
        }
        self.stopped.get().is_none()
    }

    fn claim(&self, bytes: usize) -> bool {
        self.wanted.set(self.wanted.get().max(bytes));
        let (mut lease, memory) = (self.lease.borrow_mut(), &self.executor.memory);
        let has_room =
            bytes == 0 || lease.get_or_insert_with(|| memory.empty_lease(Use::Work)).grow(bytes);
        if !has_room {
            self.stopped.set(Some(Unfinished::NoMemory));
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_thread() -> Arc<Executor> {
        with(&Limits { running_searches: 1, ..Limits::default() })
    }

    fn with(limits: &Limits) -> Arc<Executor> {
        let metrics = Metrics::default();
        Arc::new(Executor::new(limits, Arc::new(Memory::new(limits, &metrics)), &metrics))
    }

    #[tokio::test]
    async fn one_client_in_sequence_needs_no_queue() {
        let executor =
            with(&Limits { running_searches: 1, queued_searches: 0, ..Limits::default() });
        for number in 0..5000 {
            assert_eq!(executor.run(Lane::New, move |_| number).await, Ok(number));
        }
    }

    #[tokio::test]
    async fn a_trial_counts_work_and_not_waiting() {
        let executor = one_thread();
        let endless = executor.run(Lane::Long, |budget| while budget.spend(1 << 20).is_ok() {});
        let held_up = executor.run(Lane::New, |budget| {
            std::thread::sleep(2 * TRIALS[1]);
            budget.spend(1 << 20)
        });
        tokio::select! {
            biased;
            _ = endless => panic!("the search that was held up had to wait for this one"),
            outcome = held_up => assert_eq!(outcome, Ok(Ok(()))),
        }
    }

    #[tokio::test]
    async fn searches_too_large_to_run_together_take_turns() {
        let executor = with(&Limits { running_searches: 2, ..Limits::default() });
        let turn = Arc::new(Mutex::new(()));
        let large = || {
            let turn = Arc::clone(&turn);
            executor.run(Lane::New, move |budget| {
                budget.reserve(300 << 20).ok()?;
                turn.try_lock().ok().map(|_held| std::thread::sleep(Duration::from_millis(30)))
            })
        };
        assert_eq!(tokio::join!(large(), large()), (Ok(Some(())), Ok(Some(()))));
        let _uploads = executor.memory.lease(Use::InFlight, 200 << 20);
        assert_eq!(large().await, Err(Unfinished::NoMemory));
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
